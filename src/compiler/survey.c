/* Each distinct call of a builtin or of assembly is copied into a small kernel of its own, a probe,
 * and the neutral passes run on the probes alone. So the verdicts are those of a launch, and the
 * time hardly grows with the program. */
#include "compiler/survey.h"

#include "base/array.h"
#include "base/map.h"
#include "compiler/front/describe.h"
#include "compiler/front/helpers.h"
#include "compiler/ir/conventions.h"
#include "compiler/neutral/neutral.h"
#include "compiler/neutral/passes.h"

#include <llvm-c/DebugInfo.h>

struct surveyed_place {
    const char *place;
    const char *probe;   /* its name; null if the problem is plain to see */
    const char *problem; /* then this */
};

struct probe_survey {
    struct unit *unit;
    struct string_map probes; /* from a callee with its constant arguments to a probe's name */
    size_t probe_count;
    ARRAY(struct surveyed_place) places;
};

static bool needs_probe(LLVMValueRef instruction) {
    if (!LLVMIsACallInst(instruction)) return false;
    LLVMValueRef callee = LLVMGetCalledValue(instruction);
    return LLVMIsAInlineAsm(callee) || ir_name_starts_with(callee, "llvm.amdgcn.") ||
           ir_name_starts_with(callee, "llvm.set.");
}

/* Other arguments become parameters of the probe. */
static bool is_kept(LLVMValueRef argument) {
    return LLVMIsAConstantInt(argument) || LLVMIsAConstantFP(argument) ||
           LLVMGetTypeKind(LLVMTypeOf(argument)) == LLVMMetadataTypeKind;
}

static void copy_target_attributes(struct unit *unit, LLVMValueRef from, LLVMValueRef to) {
    static const char *const keys[] = {"target-cpu", "target-features"};
    for (size_t i = 0; i < COUNT_OF(keys); i++) {
        const char *text = ir_string_attribute(unit, from, keys[i]);
        if (text) ir_set_string_attribute(to, keys[i], text);
    }
}

/* The probe stores the result through its first parameter, so that the call stays. */
static void add_probe(struct unit *unit, LLVMValueRef call, const char *name) {
    const unsigned count = LLVMGetNumArgOperands(call);
    LLVMTypeRef *types = ARENA_NEW(unit->arena, LLVMTypeRef, count + 1);
    types[0] = unit->ptr;
    for (unsigned i = 0; i < count; i++)
        types[i + 1] =
            is_kept(LLVMGetOperand(call, i)) ? unit->i32 : LLVMTypeOf(LLVMGetOperand(call, i));
    LLVMValueRef probe = LLVMAddFunction(
        unit->module, name, LLVMFunctionType(unit->void_type, types, count + 1, false));
    ir_set_string_attribute(probe, NEUTRAL_KERNEL_ATTRIBUTE, "");
    copy_target_attributes(unit, helper_function_of(call), probe);
    LLVMAppendBasicBlockInContext(unit->context, probe, "");
    ir_position_at_entry(unit, probe);
    LLVMValueRef copy = LLVMInstructionClone(call);
    for (unsigned i = 0; i < count; i++)
        if (!is_kept(LLVMGetOperand(call, i))) LLVMSetOperand(copy, i, LLVMGetParam(probe, i + 1));
    LLVMInsertIntoBuilder(unit->builder, copy);
    if (LLVMTypeOf(call) != unit->void_type)
        LLVMBuildStore(unit->builder, copy, LLVMGetParam(probe, 0));
    LLVMBuildRetVoid(unit->builder);
}

static const char *probe_for(struct probe_survey *self, LLVMValueRef call) {
    struct text key = {0};
    text_format(&key, "%p", (void *)LLVMGetCalledValue(call));
    for (unsigned i = 0; i < LLVMGetNumArgOperands(call); i++) {
        LLVMValueRef argument = LLVMGetOperand(call, i);
        text_format(&key, " %p", is_kept(argument) ? (void *)argument : NULL);
    }
    char *name = string_map_get(&self->probes, key.data);
    if (!name) {
        name = unit_format(self->unit, NEUTRAL_OWN_PREFIX "probe.%zu", self->probe_count++);
        add_probe(self->unit, call, name);
        string_map_put(&self->probes, key.data, name);
    }
    text_free(&key);
    return name;
}

/* clang gives a function's computed gotos one branch without a line, to which each jumps. */
static const char *place_of(struct unit *unit, LLVMValueRef instruction) {
    LLVMUseRef jump = LLVMGetFirstUse(LLVMBasicBlockAsValue(LLVMGetInstructionParent(instruction)));
    if (LLVMIsAIndirectBrInst(instruction) && jump && LLVMIsAInstruction(LLVMGetUser(jump)))
        instruction = LLVMGetUser(jump);
    if (LLVMGetDebugLocLine(instruction) == 0) return "";
    unsigned length = 0;
    const char *file = LLVMGetDebugLocFilename(instruction, &length);
    return unit_format(unit, "%.*s:%u:%u", (int)length, file, LLVMGetDebugLocLine(instruction),
                       LLVMGetDebugLocColumn(instruction));
}

static void visit(struct probe_survey *self, LLVMValueRef instruction) {
    struct surveyed_place found = {.problem = unsupported_branch(instruction)};
    if (needs_probe(instruction)) found.probe = probe_for(self, instruction);
    if (!found.probe && !found.problem) return;
    found.place = place_of(self->unit, instruction);
    ARRAY_PUSH(&self->places, found);
}

static bool keep_only_probes(struct unit *unit) {
    const struct values functions = ir_functions(unit);
    VALUES_FOR_EACH (function, functions) {
        if (LLVMIsDeclaration(function) || ir_name_starts_with(function, NEUTRAL_OWN_PREFIX))
            continue;
        LLVMSetVisibility(function, LLVMDefaultVisibility);
        LLVMSetLinkage(function, LLVMInternalLinkage);
    }
    const struct values variables = ir_variables(unit);
    VALUES_FOR_EACH (variable, variables) {
        LLVMSetVisibility(variable, LLVMDefaultVisibility);
        if (!LLVMIsDeclaration(variable)) LLVMSetLinkage(variable, LLVMInternalLinkage);
    }
    LLVMStripModuleDebugInfo(unit->module);
    return pass_run_llvm(unit, "globaldce");
}

static bool judge_probes(struct unit *unit, struct string_map *problems) {
    if (!keep_only_probes(unit) || !describe_module(unit)) return false;
    for (const struct pass *pass = neutral_passes.passes; pass->run != neutral_unsupported; pass++)
        if (!pass_run(unit, pass)) return false;
    unsupported_find_kernels(unit, problems);
    return true;
}

/* Templates and macros repeat one place many times. */
static void write_problems(const struct probe_survey *self, const struct string_map *problems,
                           struct text *output) {
    struct string_map written = {0};
    ARRAY_FOR_EACH (found, &self->places) {
        const char *problem =
            found->probe ? string_map_get(problems, found->probe) : found->problem;
        if (!problem) continue;
        char *line = unit_format(self->unit, "%s\t%s\n", found->place, problem);
        if (!string_map_get(&written, line)) text_append(output, line);
        string_map_put(&written, line, line);
    }
    string_map_free(&written);
}

bool survey_run(struct unit *unit, struct text *output) {
    struct probe_survey self = {.unit = unit};
    const struct values instructions = ir_module_instructions(unit);
    VALUES_FOR_EACH (instruction, instructions) visit(&self, instruction);
    struct string_map problems = {0};
    const bool judged = self.probe_count == 0 || judge_probes(unit, &problems);
    if (judged) write_problems(&self, &problems, output);
    string_map_free(&problems);
    string_map_free(&self.probes);
    ARRAY_FREE(&self.places);
    return judged;
}
