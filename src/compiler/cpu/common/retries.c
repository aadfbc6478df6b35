#include "compiler/cpu/common/retries.h"

#include "compiler/ir/ir.h"

static LLVMValueRef without_cast(LLVMValueRef value) {
    return LLVMIsABitCastInst(value) ? LLVMGetOperand(value, 0) : value;
}

/* The swap whose member the value is: 0 for what it found, and 1 for its success. */
static LLVMValueRef swap_with_member(LLVMValueRef value, unsigned member) {
    value = without_cast(value);
    if (!LLVMIsAExtractValueInst(value) || LLVMGetIndices(value)[0] != member) return NULL;
    return LLVMIsAAtomicCmpXchgInst(LLVMGetOperand(value, 0));
}

/* Whether the condition is `outcome` whenever the swap has succeeded. */
static bool follows_from_success(LLVMValueRef condition, bool outcome, LLVMValueRef swap) {
    if (swap_with_member(condition, 1) == swap) return outcome;
    LLVMValueRef decider = ir_integer(LLVMTypeOf(condition), outcome);
    LLVMOpcode opcode = LLVMGetInstructionOpcode(condition);
    if (opcode != LLVMXor && opcode != LLVMAnd && opcode != LLVMOr && opcode != LLVMSelect &&
        opcode != LLVMICmp && opcode != LLVMFCmp)
        return false;
    LLVMValueRef a = LLVMGetOperand(condition, 0), b = LLVMGetOperand(condition, 1);
    if (opcode == LLVMXor)
        return b == LLVMConstAllOnes(LLVMTypeOf(b)) && follows_from_success(a, !outcome, swap);
    if (opcode == LLVMSelect) {
        if (LLVMGetOperand(condition, outcome ? 1 : 2) != decider) return false;
        b = LLVMGetOperand(condition, outcome ? 2 : 1);
    }
    if (opcode == LLVMSelect || opcode == (outcome ? LLVMOr : LLVMAnd))
        return follows_from_success(a, outcome, swap) || follows_from_success(b, outcome, swap);
    bool compares = opcode == LLVMICmp
                        ? LLVMGetICmpPredicate(condition) == (outcome ? LLVMIntEQ : LLVMIntNE)
                        : opcode == LLVMFCmp && LLVMGetFCmpPredicate(condition) ==
                                                    (outcome ? LLVMRealOEQ : LLVMRealUNE);
    LLVMValueRef expected = without_cast(LLVMGetOperand(swap, 1));
    return compares && ((swap_with_member(a, 0) == swap && without_cast(b) == expected) ||
                        (swap_with_member(b, 0) == swap && without_cast(a) == expected));
}

static bool success_ends_loop(const struct cfg_loop *loop, LLVMValueRef swap) {
    for (const struct cfg_block *block = loop->last; block && cfg_loop_contains(loop, block);
         block = block->dominator)
        for (unsigned edge = 0; edge < 2 && block->successor_count == 2; edge++)
            if (!cfg_loop_contains(loop, block->successors[edge]) &&
                follows_from_success(LLVMGetCondition(LLVMGetBasicBlockTerminator(block->ref)),
                                     edge == 0, swap))
                return true;
    return false;
}

LLVMValueRef retried_swap(const struct cfg *cfg, const struct cfg_loop *loop) {
    for (LLVMValueRef phi = LLVMGetFirstInstruction(loop->header->ref); LLVMIsAPHINode(phi);
         phi = LLVMGetNextInstruction(phi)) {
        unsigned back = LLVMGetIncomingBlock(phi, 1) == loop->last->ref;
        LLVMValueRef swap = swap_with_member(LLVMGetIncomingValue(phi, back), 0);
        if (!swap || without_cast(LLVMGetOperand(swap, 1)) != phi) continue;
        const struct cfg_block *address = cfg_block_of(cfg, LLVMGetOperand(swap, 0));
        if (cfg_block_of(cfg, swap)->loop == loop &&
            !(address && cfg_loop_contains(loop, address)) && success_ends_loop(loop, swap))
            return swap;
    }
    return NULL;
}
