/* Finds what no target can run, and blames only the kernels that reach it. The offending calls
 * become traps, so that the rest of the module can still be compiled. */
#include "compiler/common/neutral.h"
#include "compiler/common/operations.h"
#include "compiler/common/reach.h"
#include "support/demangle.h"

#include <stdlib.h>
#include <string.h>

struct problem {
    LLVMValueRef where;
    const char *text;
};

struct survey {
    struct unit *unit;
    struct map problems;    /* the first of each function or variable */
    struct values offences; /* calls */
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

static const char *problem_of_builtin(struct unit *unit, const char *name) {
    static const char *const matrix_families[] = {"mfma", "smfmac", "wmma", "swmmac"};
    for (size_t i = 0; i < COUNT_OF(matrix_families); i++)
        if (string_starts_with(name, matrix_families[i]))
            return unit_format(unit, "the matrix builtin __builtin_amdgcn_%s needs an AMD GPU",
                               name);
    return unit_format(unit, "__builtin_amdgcn_%s is not supported", name);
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

static const char *problem_of_call(struct unit *unit, LLVMValueRef call) {
    LLVMValueRef assembly = LLVMIsAInlineAsm(LLVMGetCalledValue(call));
    if (assembly) {
        size_t length = 0;
        const char *text = LLVMGetInlineAsmAsmString(assembly, &length);
        text = arena_copy(unit->arena, text, length);
        text += strspn(text, " \t\n");
        return unit_format(unit, "inline assembly (\"%.*s\") needs an AMD GPU",
                           (int)strcspn(text, "\n"), text);
    }
    LLVMValueRef callee = ir_callee(call);
    const char *builtin = callee ? string_after(ir_name(callee), NEUTRAL_BUILTIN_PREFIX) : NULL;
    if (callee && is_undefined(callee))
        return builtin ? problem_of_builtin(unit, builtin) : undefined(unit, "function", callee);
    if (LLVMIsFunctionVarArg(LLVMGetCalledFunctionType(call)))
        return "a variadic call through a pointer has no function that it could reach";
    if (has_bad_dimension(call)) return "a dimension must be the constant 0, 1 or 2";
    return NULL;
}

static void record(struct survey *survey, LLVMValueRef owner, LLVMValueRef where,
                   const char *text) {
    if (map_get(&survey->problems, owner)) return;
    struct problem *problem = ARENA_NEW(survey->unit->arena, struct problem, 1);
    *problem = (struct problem){where, text};
    map_put(&survey->problems, owner, problem);
}

static void survey_module(struct survey *survey) {
    struct unit *unit = survey->unit;
    struct values instructions = ir_module_instructions(unit);
    VALUES_FOR_EACH (call, instructions) {
        const char *text = LLVMIsACallInst(call) ? problem_of_call(unit, call) : NULL;
        if (!text) continue;
        record(survey, LLVMGetBasicBlockParent(LLVMGetInstructionParent(call)), call, text);
        values_push(unit, &survey->offences, call);
    }
    struct values variables = ir_variables(unit);
    VALUES_FOR_EACH (variable, variables) {
        if (!LLVMIsDeclaration(variable) || neutral_is_shared(variable)) continue;
        record(survey, variable, NULL, undefined(unit, "variable", variable));
        LLVMSetInitializer(variable, LLVMConstNull(LLVMGlobalGetValueType(variable)));
    }
}

static const struct problem *first_problem(const struct survey *survey, struct values owners) {
    VALUES_FOR_EACH (owner, owners) {
        const struct problem *problem = map_get(&survey->problems, owner);
        if (problem) return problem;
    }
    return NULL;
}

static void blame_kernels(const struct survey *survey) {
    struct unit *unit = survey->unit;
    struct reach_graph graph;
    reach_graph_init(&graph, unit);
    struct values functions = ir_functions(unit);
    VALUES_FOR_EACH (kernel, functions) {
        if (unit->kernel ? kernel != unit->kernel : !neutral_is_kernel(kernel)) continue;
        struct reach reach = reach_from(&graph, kernel);
        const struct problem *problem = first_problem(survey, reach.functions);
        if (!problem) problem = first_problem(survey, reach.variables);
        if (!problem) continue;
        if (unit->kernel)
            unit_error(unit, problem->where, "%s", problem->text);
        else
            ir_set_string_attribute(kernel, NEUTRAL_ERROR_ATTRIBUTE,
                                    unit_describe(unit, kernel, problem->where, problem->text));
    }
    reach_graph_destroy(&graph);
}

static void trap_instead(struct unit *unit, LLVMValueRef call) {
    ir_position_before(unit, call);
    operation_call(unit, OP_TRAP, NULL);
    ir_replace(call, LLVMGetFirstUse(call) ? LLVMGetPoison(LLVMTypeOf(call)) : NULL);
}

/* Only its address is taken. */
static void define_as_trap(struct unit *unit, LLVMValueRef function) {
    LLVMGlobalClearMetadata(function);
    LLVMAppendBasicBlockInContext(unit->context, function, "");
    ir_position_at_entry(unit, function);
    operation_call(unit, OP_TRAP, NULL);
    LLVMBuildUnreachable(unit->builder);
}

bool neutral_unsupported(struct unit *unit) {
    struct survey survey = {.unit = unit};
    survey_module(&survey);
    if (survey.problems.count > 0) blame_kernels(&survey);
    map_free(&survey.problems);
    VALUES_FOR_EACH (call, survey.offences) trap_instead(unit, call);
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
