/* Finds what no target can run, and blames only the kernels that reach it.
 *
 *     kernel { asm("s_rfe"); }    becomes    kernel "anyhip-error"="... not supported" { trap; }
 *
 * With options.kernel, the unit fails with that text instead. ROCm objects only to what is left
 * after optimising, and programs rely on that. So where there is a problem, a simplified copy of
 * the module decides whether it counts. Needs the device library linked. */
#include "base/array.h"
#include "base/demangle.h"
#include "compiler/front/assembly.h"
#include "compiler/ir/conventions.h"
#include "compiler/ir/operations.h"
#include "compiler/ir/pass.h"
#include "compiler/ir/reach.h"
#include "compiler/neutral/passes.h"

#include <stdlib.h>
#include <string.h>

struct offence {
    LLVMValueRef where;
    const char *text;
};

struct problem_survey {
    struct unit *unit;
    struct map problems;            /* the text of the first, by function or variable */
    ARRAY(struct offence) offences; /* all that are instructions */
};

static const char *undefined(struct unit *unit, const char *kind, LLVMValueRef global) {
    char *name = demangle(ir_name(global));
    const char *text = unit_format(
        unit,
        "the device %s '%s' is not defined (if another file defines it, build with -fgpu-rdc)",
        kind, name);
    free(name);
    return text;
}

/* The libraries call __anyhip_refuse with a reason, where only some operands are supported. */
static const char *reason_given(struct unit *unit, LLVMValueRef call) {
    LLVMValueRef variable = LLVMIsAGlobalVariable(LLVMGetOperand(call, 0));
    LLVMValueRef text = variable ? LLVMGetInitializer(variable) : NULL;
    if (!text || !LLVMIsAConstantDataArray(text)) return "an operand of a builtin is not supported";
    size_t length = 0;
    const char *reason = LLVMGetAsString(text, &length);
    return arena_copy(unit->arena, reason, length);
}

static const char *problem_of_undefined(struct unit *unit, LLVMValueRef call) {
    const char *name = ir_name(ir_callee(call));
    if (string_equals(name, "__anyhip_refuse")) return reason_given(unit, call);
    const char *builtin = string_after(name, NEUTRAL_BUILTIN_PREFIX);
    if (builtin) return unit_format(unit, "__builtin_amdgcn_%s is not supported", builtin);
    const char *product = string_after(name, "__anyhip_mma_");
    if (product) return unit_format(unit, "this form of mma is not supported: %s", product);
    return undefined(unit, "function", ir_callee(call));
}

static bool is_undefined(LLVMValueRef function) {
    return LLVMIsDeclaration(function) && !LLVMGetIntrinsicID(function) &&
           operation_of_function(function) == OP_NONE && !ir_name_starts_with(function, "__ocml_");
}

static bool has_bad_dimension(LLVMValueRef call) {
    enum operation operation = operation_of_call(call);
    if (operation != OP_THREAD_ID && operation != OP_BLOCK_ID && operation != OP_BLOCK_DIM &&
        operation != OP_GRID_DIM)
        return false;
    return !LLVMIsAConstantInt(LLVMGetOperand(call, 0)) || operation_dimension(call) > 2;
}

static bool changes_floating_point_mode(LLVMValueRef call) {
    return ir_calls_intrinsic(call, "llvm.set.rounding") ||
           ir_calls_intrinsic(call, "llvm.set.fpenv") ||
           ir_calls_intrinsic(call, "llvm.set.fpmode");
}

static const char *problem_of_call(struct unit *unit, LLVMValueRef call) {
    if (LLVMIsAInlineAsm(LLVMGetCalledValue(call))) return assembly_problem(unit, call);
    if (ir_callee(call) && is_undefined(ir_callee(call))) return problem_of_undefined(unit, call);
    if (LLVMIsFunctionVarArg(LLVMGetCalledFunctionType(call)))
        return "a variadic call through a pointer has no function that it could reach";
    if (changes_floating_point_mode(call))
        return "a kernel cannot change its rounding or its floating-point environment";
    if (has_bad_dimension(call)) return "a dimension must be the constant 0, 1 or 2";
    return NULL;
}

const char *unsupported_branch(LLVMValueRef instruction) {
    if (LLVMIsAIndirectBrInst(instruction)) return "a computed goto is not supported";
    return LLVMIsACallBrInst(instruction) ? "asm goto is not supported" : NULL;
}

static const char *problem_of(struct unit *unit, LLVMValueRef instruction) {
    return LLVMIsACallInst(instruction) ? problem_of_call(unit, instruction)
                                        : unsupported_branch(instruction);
}

static void record(struct problem_survey *survey, LLVMValueRef owner, const char *text) {
    if (!map_get(&survey->problems, owner)) map_put(&survey->problems, owner, (void *)text);
}

static struct problem_survey survey_module(struct unit *unit) {
    struct problem_survey survey = {.unit = unit};
    struct values instructions = ir_module_instructions(unit);
    VALUES_FOR_EACH (instruction, instructions) {
        const char *text = problem_of(unit, instruction);
        if (!text) continue;
        record(&survey, LLVMGetBasicBlockParent(LLVMGetInstructionParent(instruction)), text);
        ARRAY_PUSH(&survey.offences, (struct offence){instruction, text});
    }
    struct values variables = ir_variables(unit);
    VALUES_FOR_EACH (variable, variables) {
        if (LLVMIsDeclaration(variable) && !neutral_is_shared(variable))
            record(&survey, variable, undefined(unit, "variable", variable));
    }
    return survey;
}

static void survey_destroy(struct problem_survey *survey) {
    map_free(&survey->problems);
    ARRAY_FREE(&survey->offences);
}

static const char *first_problem(const struct problem_survey *survey, struct values owners) {
    VALUES_FOR_EACH (owner, owners) {
        const char *text = map_get(&survey->problems, owner);
        if (text) return text;
    }
    return NULL;
}

static bool is_to_be_compiled(const struct unit *unit, LLVMValueRef function) {
    if (unit->options.kernel) return string_equals(ir_name(function), unit->options.kernel);
    return neutral_is_kernel(function);
}

/* Maps the name of each kernel that reaches a problem to its text. */
static void find_guilty_kernels(struct unit *unit, struct string_map *guilty) {
    struct problem_survey survey = survey_module(unit);
    struct reach_graph graph;
    reach_graph_init(&graph, unit);
    struct values functions = ir_functions(unit);
    VALUES_FOR_EACH (kernel, functions) {
        if (!is_to_be_compiled(unit, kernel)) continue;
        struct reach reach = reach_from(&graph, kernel);
        const char *text = first_problem(&survey, reach.functions);
        if (!text) text = first_problem(&survey, reach.variables);
        if (text) string_map_put(guilty, ir_name(kernel), (void *)text);
    }
    reach_graph_destroy(&graph);
    survey_destroy(&survey);
}

static void judge_simplified_copy(struct unit *unit, struct string_map *guilty) {
    struct unit copy = *unit;
    copy.module = LLVMCloneModule(unit->module);
    unit_set_module(&copy, copy.module);
    neutral_prune(&copy);
    /* A device has no C library, whose functions LLVM would otherwise work out or drop. */
    LLVMSetTarget(copy.module, "amdgcn-amd-amdhsa");
    pass_run_llvm(&copy, "default<O1>");
    find_guilty_kernels(&copy, guilty);
    LLVMDisposeModule(copy.module);
}

void unsupported_find_kernels(struct unit *unit, struct string_map *problems) {
    struct problem_survey survey = survey_module(unit);
    if (survey.problems.count > 0) judge_simplified_copy(unit, problems);
    survey_destroy(&survey);
}

/* Where the kernel has that problem in the code as it was written. */
static LLVMValueRef place_of(const struct problem_survey *survey, const struct reach *reach,
                             const char *text) {
    ARRAY_FOR_EACH (offence, &survey->offences) {
        if (!string_equals(offence->text, text)) continue;
        VALUES_FOR_EACH (function, reach->functions) {
            if (function == LLVMGetBasicBlockParent(LLVMGetInstructionParent(offence->where)))
                return offence->where;
        }
    }
    return NULL;
}

static void blame_kernels(const struct problem_survey *survey) {
    struct unit *unit = survey->unit;
    struct string_map guilty = {0};
    judge_simplified_copy(unit, &guilty);
    struct reach_graph graph;
    reach_graph_init(&graph, unit);
    struct values functions = ir_functions(unit);
    VALUES_FOR_EACH (kernel, functions) {
        const char *text = string_map_get(&guilty, ir_name(kernel));
        if (!text) continue;
        struct reach reach = reach_from(&graph, kernel);
        LLVMValueRef where = place_of(survey, &reach, text);
        if (unit->kernel)
            unit_error(unit, where, "%s", text);
        else
            ir_set_string_attribute(kernel, NEUTRAL_ERROR_ATTRIBUTE,
                                    unit_describe(unit, kernel, where, text));
    }
    reach_graph_destroy(&graph);
    string_map_free(&guilty);
}

/* Such a call may be on an innocent kernel's path, since the optimiser drops it if it is unused. */
static bool only_computes(LLVMValueRef call) {
    LLVMValueRef callee = LLVMGetCalledValue(call);
    if (LLVMIsAInlineAsm(callee)) return !LLVMGetInlineAsmHasSideEffects(callee);
    return LLVMIsAFunction(callee) && ir_attribute(callee, IR_FUNCTION, "willreturn");
}

static void trap_instead(struct unit *unit, LLVMValueRef offence) {
    LLVMValueRef call = LLVMIsACallInst(offence);
    ir_position_before(unit, offence);
    if (!call || !only_computes(call)) operation_call(unit, OP_TRAP, NULL);
    if (call) ir_replace(call, LLVMGetFirstUse(call) ? LLVMConstNull(LLVMTypeOf(call)) : NULL);
}

/* For an undefined function of which only the address is taken. */
static void define_as_trap(struct unit *unit, LLVMValueRef function) {
    LLVMGlobalClearMetadata(function);
    LLVMAppendBasicBlockInContext(unit->context, function, "");
    ir_position_at_entry(unit, function);
    operation_call(unit, OP_TRAP, NULL);
    LLVMBuildUnreachable(unit->builder);
}

bool neutral_unsupported(struct unit *unit) {
    struct problem_survey survey = survey_module(unit);
    if (survey.problems.count > 0) blame_kernels(&survey);
    ARRAY_FOR_EACH (offence, &survey.offences) trap_instead(unit, offence->where);
    survey_destroy(&survey);
    struct values variables = ir_variables(unit);
    VALUES_FOR_EACH (variable, variables) {
        if (LLVMIsDeclaration(variable) && !neutral_is_shared(variable))
            LLVMSetInitializer(variable, LLVMConstNull(LLVMGlobalGetValueType(variable)));
    }
    struct values functions = ir_functions(unit);
    VALUES_FOR_EACH (function, functions) {
        if (!is_undefined(function)) continue;
        if (ir_is_used(function))
            define_as_trap(unit, function);
        else if (!LLVMGetFirstUse(function))
            LLVMDeleteFunction(function);
    }
    return unit->status == UNIT_OK;
}
