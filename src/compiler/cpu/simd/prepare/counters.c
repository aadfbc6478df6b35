/* Gives a short loop one counter for all pointers that take constant steps through it.
 *
 *     for (; ...; p++, q++) *p = *q;    becomes    for (k = 0; ...; k++) p[k] = q[k];
 *
 * The later passes know walks only in that form. Needs the normalised kernel, and keeps it so. */
#include "compiler/cpu/simd/analysis/inspect.h"
#include "compiler/cpu/simd/prepare/passes.h"
#include "compiler/ir/ir.h"
#include "compiler/ir/pass.h"

static LLVMValueRef add_counter(struct unit *unit, const struct cfg_loop *loop) {
    ir_position_before(unit, LLVMGetFirstInstruction(loop->header->ref));
    LLVMValueRef counter = LLVMBuildPhi(unit->builder, unit->i64, "");
    ir_position_before(unit, LLVMGetBasicBlockTerminator(loop->last->ref));
    LLVMValueRef values[] = {ir_integer(unit->i64, 0),
                             LLVMBuildAdd(unit->builder, counter, ir_integer(unit->i64, 1), "")};
    LLVMAddIncoming(counter, values,
                    (LLVMBasicBlockRef[]){loop->header->dominator->ref, loop->last->ref}, 2);
    return counter;
}

/* Returns whether the loop has changed. */
static bool count_steps(struct unit *unit, const struct cfg_loop *loop) {
    LLVMValueRef counter = NULL;
    for (LLVMValueRef phi = LLVMGetFirstInstruction(loop->header->ref); LLVMIsAPHINode(phi);
         phi = LLVMGetNextInstruction(phi)) {
        struct recurrence pointer = recurrence_of(loop, phi);
        if (LLVMTypeOf(phi) != unit->ptr || !pointer.step || !LLVMIsAConstantInt(pointer.step))
            continue;
        if (!counter) counter = add_counter(unit, loop);
        ir_position_after_phis(unit, loop->header->ref);
        LLVMValueRef offset = LLVMBuildMul(unit->builder, counter, pointer.step, "");
        LLVMReplaceAllUsesWith(
            phi, LLVMBuildGEP2(unit->builder, unit->i8, pointer.first, &offset, 1, ""));
    }
    return counter != NULL;
}

bool simd_count_steps(struct unit *unit) {
    struct cfg cfg;
    cfg_build(unit, unit->kernel, &cfg);
    bool changed = false;
    for (unsigned i = 0; i < cfg.count; i++)
        if (cfg_is_header(cfg.blocks[i]) && cfg.blocks[i]->loop->last == cfg.blocks[i])
            changed |= count_steps(unit, cfg.blocks[i]->loop);
    cfg_free(&cfg);
    return !changed || pass_run_llvm_on_function(unit, unit->kernel, SIMD_TIDY);
}
