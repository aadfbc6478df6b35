/* Turns inline assembly, AMD's GCN and NVIDIA's PTX, into ordinary code.
 *
 *     asm("v_add_f32 %0, %1, -%2")         becomes    %0 = __gcn_v_add_f32(%1, -%2)
 *     asm("ld.volatile.u32 %0, [%1+4];")   becomes    %0 = load volatile i32, %1 + 4
 *     asm volatile("" ::: "memory")        becomes    fence syncscope("singlethread")
 *
 * assembly/reader.h says how. For an NVIDIA GPU, PTX stays as it is. Needs a flat module without
 * the device library. Leaves a statement that it cannot read for the pass `unsupported`. */
#include "compiler/front/assembly.h"

#include "compiler/front/assembly/gcn.h"
#include "compiler/front/assembly/statement.h"
#include "compiler/front/load.h"
#include "compiler/front/passes.h"

#include <string.h>

/* An attribute of each call that this pass leaves. The text is empty if the call is passed on. */
#define VERDICT "anyhip-assembly"

static bool is_assembly(LLVMValueRef instruction) {
    return LLVMIsACallInst(instruction) && LLVMIsAInlineAsm(LLVMGetCalledValue(instruction));
}

static LLVMAttributeRef verdict_on(LLVMValueRef instruction) {
    if (!is_assembly(instruction)) return NULL;
    return LLVMGetCallSiteStringAttribute(instruction, IR_FUNCTION, VERDICT, strlen(VERDICT));
}

static void give_verdict(struct unit *unit, LLVMValueRef call, const char *problem) {
    LLVMAddCallSiteAttribute(call, IR_FUNCTION,
                             LLVMCreateStringAttribute(unit->context, VERDICT, strlen(VERDICT),
                                                       problem, (unsigned)strlen(problem)));
}

const char *assembly_problem(struct unit *unit, LLVMValueRef instruction) {
    if (!is_assembly(instruction)) return NULL;
    LLVMAttributeRef verdict = verdict_on(instruction);
    if (!verdict) return "inline assembly is not supported";
    unsigned length = 0;
    const char *text = LLVMGetStringAttributeValue(verdict, &length);
    return length ? arena_copy(unit->arena, text, length) : NULL;
}

bool assembly_is_passed_on(struct unit *unit) {
    const struct values instructions = ir_module_instructions(unit);
    VALUES_FOR_EACH (instruction, instructions) {
        if (verdict_on(instruction)) return true;
    }
    return false;
}

/* PTX ends an instruction with a semicolon, with which GCN starts a comment. */
static bool is_ptx(struct unit *unit, LLVMValueRef call) {
    const char *text = assembly_text(unit, LLVMGetCalledValue(call));
    return text[strspn(text, " \t\r\n")] != ';' && strpbrk(text, ";{}") && !gcn_appears_in(text);
}

/* Returns the calls that are left. */
static struct values translate_all(struct assembly_module *module, struct values calls) {
    struct unit *unit = module->unit;
    struct values left = {0};
    VALUES_FOR_EACH (call, calls) {
        const bool in_ptx = is_ptx(unit, call);
        LLVMValueRef passed_on =
            in_ptx && unit->variant.target == TARGET_PTX ? assembly_pass_on(unit, call) : NULL;
        if (passed_on) {
            give_verdict(unit, passed_on, "");
            continue;
        }
        const char *problem = statement_translate(module, call, in_ptx);
        if (!problem) continue;
        give_verdict(unit, call, problem);
        values_push(unit, &left, call);
    }
    return left;
}

bool front_assembly(struct unit *unit) {
    LLVMSetModuleInlineAsm2(unit->module, "", 0);
    struct values calls = {0};
    const struct values instructions = ir_module_instructions(unit);
    VALUES_FOR_EACH (instruction, instructions) {
        if (is_assembly(instruction)) values_push(unit, &calls, instruction);
    }
    if (calls.count == 0) return true;
    struct assembly_module module = {.unit = unit};
    /* A statement may use a register that a later one in the module declares. */
    translate_all(&module, translate_all(&module, calls));
    const bool done = assembly_localise_registers(&module) &&
                      (!module.has_lane_masks || assembly_fold_lane_masks(unit));
    map_free(&module.carried);
    return (!module.library || load_link_library(unit, module.library)) && done &&
           unit->status == UNIT_OK;
}
