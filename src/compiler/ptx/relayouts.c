/* Avoids the moves between AMD's and NVIDIA's layouts where it can, and makes the rest by shuffles.
 * A sum stays in NVIDIA's layout from one product to the next, also around a loop:
 *
 *     do c = back(mma(a, b, there(c)));    becomes    z = there(c);
 *     while (more);                                   do z = mma(a, b, z); while (more);
 *                                                     c = back(z);
 *
 * All lanes of a warp run every product, and so every relayout. That is what shows where else the
 * whole warp must be. Needs optimised code, with the sums in registers. */
#include "base/text.h"
#include "compiler/ir/cfg.h"
#include "compiler/ir/pass.h"
#include "compiler/ptx/passes.h"
#include "compiler/ptx/relayout.h"
#include "compiler/ptx/tile_loads.h"

static bool undoes(struct unit *unit, LLVMValueRef later, LLVMValueRef earlier) {
    if (!is_relayout(later) || !is_relayout(earlier)) return false;
    const struct relayout first = relayout_of(unit, earlier), second = relayout_of(unit, later);
    return string_equals(first.to, second.from) && string_equals(first.from, second.to);
}

static bool is_same_everywhere(LLVMValueRef words) {
    for (unsigned i = 0; LLVMIsConstant(words) && i < LLVMGetVectorSize(LLVMTypeOf(words)); i++)
        if (LLVMGetAggregateElement(words, i) != LLVMGetAggregateElement(words, 0)) return false;
    return LLVMIsConstant(words) && LLVMGetAggregateElement(words, 0);
}

static void cancel_pairs(struct unit *unit, LLVMValueRef function) {
    struct values calls = relayouts_in(unit, function);
    VALUES_FOR_EACH (call, calls) {
        LLVMValueRef words = LLVMGetOperand(call, 0);
        if (undoes(unit, call, words))
            LLVMReplaceAllUsesWith(call, LLVMGetOperand(words, 0));
        else if (is_same_everywhere(words))
            LLVMReplaceAllUsesWith(call,
                                   ir_splat(LLVMTypeOf(call), LLVMGetAggregateElement(words, 0)));
    }
    for (size_t i = calls.count; i-- > 0;)
        if (!LLVMGetFirstUse(calls.items[i])) ir_replace(calls.items[i], NULL);
}

/* The one block that the loop leaves to, if `passed` runs before any way out; else null. */
static const struct cfg_block *exit_after(const struct cfg *cfg, const struct cfg_loop *loop,
                                          const struct cfg_block *passed) {
    const struct cfg_block *exit = NULL;
    for (unsigned i = loop->header->index; i <= loop->last->index; i++) {
        const struct cfg_block *block = cfg->blocks[i];
        for (unsigned edge = 0; edge < block->successor_count; edge++) {
            const struct cfg_block *next = block->successors[edge];
            if (cfg_loop_contains(loop, next)) continue;
            if ((exit && exit != next) || !cfg_dominates(passed, block)) return NULL;
            exit = next;
        }
    }
    return exit;
}

static bool is_used_in_loop_only_by(const struct cfg *cfg, const struct cfg_loop *loop,
                                    LLVMValueRef value, LLVMValueRef phi) {
    for (LLVMUseRef use = LLVMGetFirstUse(value); use; use = LLVMGetNextUse(use)) {
        const struct cfg_block *block = cfg_block_of(cfg, LLVMGetUser(use));
        if (LLVMGetUser(use) != phi && (!block || cfg_loop_contains(loop, block))) return false;
    }
    return true;
}

static void move_before(struct unit *unit, LLVMValueRef instruction, LLVMValueRef place) {
    LLVMInstructionRemoveFromParent(instruction);
    ir_position_before(unit, place);
    LLVMInsertIntoBuilder(unit->builder, instruction);
}

/* Puts `back` at the start of the exit block, in place of the phis there that only pass it on. */
static bool sink_to_exit(struct unit *unit, LLVMValueRef back, const struct cfg_block *exit) {
    struct values copies = {0};
    LLVMValueRef at = LLVMGetFirstInstruction(exit->ref);
    for (; LLVMIsAPHINode(at); at = LLVMGetNextInstruction(at)) {
        unsigned passed = 0;
        for (unsigned i = 0; i < LLVMCountIncoming(at); i++)
            passed += LLVMGetIncomingValue(at, i) == back;
        if (passed == LLVMCountIncoming(at))
            values_push(unit, &copies, at);
        else if (passed > 0)
            return false;
    }
    move_before(unit, back, at);
    VALUES_FOR_EACH (copy, copies) ir_replace(copy, back);
    return true;
}

/* A warp that enters the loop runs `back`, so the whole warp enters, and meets again at the exit.
 */
static bool keep_around_loop(struct unit *unit, const struct cfg *cfg, LLVMValueRef there) {
    LLVMValueRef phi = LLVMIsAPHINode(LLVMGetOperand(there, 0));
    const struct cfg_block *header = phi ? cfg_block_of(cfg, phi) : NULL;
    if (!header || !cfg_is_header(header) || LLVMCountIncoming(phi) != 2 ||
        LLVMGetNextUse(LLVMGetFirstUse(phi)))
        return false;
    const struct cfg_loop *loop = header->loop;
    const unsigned around = cfg_loop_contains(loop, cfg_find(cfg, LLVMGetIncomingBlock(phi, 1)));
    LLVMValueRef back = LLVMGetIncomingValue(phi, around);
    if (!undoes(unit, there, back) || !cfg_loop_contains(loop, cfg_block_of(cfg, back)) ||
        !is_used_in_loop_only_by(cfg, loop, back, phi))
        return false;
    const struct cfg_block *exit = exit_after(cfg, loop, cfg_block_of(cfg, back));
    if (!exit || !sink_to_exit(unit, back, exit)) return false;

    LLVMReplaceAllUsesWith(there, phi);
    move_before(unit, there, LLVMGetBasicBlockTerminator(LLVMGetIncomingBlock(phi, !around)));
    LLVMSetOperand(there, 0, LLVMGetIncomingValue(phi, !around));
    LLVMSetOperand(phi, !around, there);
    LLVMSetOperand(phi, around, LLVMGetOperand(back, 0));
    return true;
}

static void keep_native_sums(struct unit *unit, LLVMValueRef function) {
    struct cfg cfg;
    cfg_build(unit, function, &cfg);
    for (bool changed = !cfg.irreducible; changed;) {
        changed = false;
        cancel_pairs(unit, function);
        struct values calls = relayouts_in(unit, function);
        VALUES_FOR_EACH (call, calls) changed |= keep_around_loop(unit, &cfg, call);
    }
    cfg_free(&cfg);
}

static bool lower_relayouts(struct unit *unit, LLVMValueRef function) {
    if (!pass_run_llvm_on_function(unit, function,
                                   "infer-address-spaces,separate-const-offset-from-gep,early-cse,"
                                   "infer-alignment,loop-simplify"))
        return false;
    keep_native_sums(unit, function);
    struct values calls = relayouts_in(unit, function);
    VALUES_FOR_EACH (call, calls) {
        if (!tile_load_instead(unit, call)) relayout_by_shuffles(unit, call);
    }
    return pass_run_llvm_on_function(unit, function, "instsimplify,early-cse,loop-mssa(licm),adce");
}

bool ptx_relayouts(struct unit *unit) {
    const struct values functions = ir_functions(unit);
    VALUES_FOR_EACH (function, functions) {
        if (relayouts_in(unit, function).count > 0 && !lower_relayouts(unit, function))
            return false;
    }
    return true;
}
