/* Keeps the order that kernels count on where the processor would reorder accesses.
 *
 *     load volatile flag            becomes    the same; fence acquire
 *     n = atomicrmw add monotonic   becomes    n = atomicrmw add acq_rel
 *
 * A GPU does not load ahead of a branch. So much code fences only where it writes: the last block
 * to count itself reads the others' results with no fence between. An atomic whose result is unused
 * tells its thread nothing and stays relaxed, unless it is an exchange, which may open a lock.
 * In a checked kernel every such write releases: the checker has just noted what the write signals.
 *
 * Comes after all optimisation, when the accesses that only one worker makes are plain. */
#include "compiler/cpu/common/weak_order.h"
#include "compiler/ir/ir.h"

static LLVMAtomicOrdering at_least(LLVMAtomicOrdering present, LLVMAtomicOrdering wanted) {
    return present == LLVMAtomicOrderingSequentiallyConsistent ? present : wanted;
}

static void order_load(struct unit *unit, LLVMValueRef load) {
    if (LLVMIsAtomic(load) && !LLVMIsAtomicSingleThread(load)) {
        LLVMSetOrdering(load, at_least(LLVMGetOrdering(load), LLVMAtomicOrderingAcquire));
    } else if (LLVMGetVolatile(load)) {
        ir_position_before(unit, LLVMGetNextInstruction(load));
        LLVMBuildFence(unit->builder, LLVMAtomicOrderingAcquire, false, "");
    }
}

static void order_store(struct unit *unit, LLVMValueRef store) {
    if (!unit->variant.check || (!LLVMIsAtomic(store) && !LLVMGetVolatile(store))) return;
    ir_position_before(unit, store);
    LLVMBuildFence(unit->builder, LLVMAtomicOrderingRelease, false, "");
}

static void order_update(const struct unit *unit, LLVMValueRef update) {
    if (unit->variant.check || LLVMGetFirstUse(update) ||
        LLVMGetAtomicRMWBinOp(update) == LLVMAtomicRMWBinOpXchg)
        LLVMSetOrdering(update,
                        at_least(LLVMGetOrdering(update), LLVMAtomicOrderingAcquireRelease));
}

static void order_swap(LLVMValueRef swap) {
    LLVMSetCmpXchgSuccessOrdering(
        swap, at_least(LLVMGetCmpXchgSuccessOrdering(swap), LLVMAtomicOrderingAcquireRelease));
    LLVMSetCmpXchgFailureOrdering(
        swap, at_least(LLVMGetCmpXchgFailureOrdering(swap), LLVMAtomicOrderingAcquire));
}

void cpu_weak_order(struct unit *unit) {
    struct values instructions = ir_module_instructions(unit);
    VALUES_FOR_EACH (access, instructions) {
        if (LLVMIsALoadInst(access)) order_load(unit, access);
        if (LLVMIsAStoreInst(access)) order_store(unit, access);
        if (!LLVMIsAtomic(access) || LLVMIsAtomicSingleThread(access)) continue;
        if (LLVMIsAAtomicRMWInst(access)) order_update(unit, access);
        if (LLVMIsAAtomicCmpXchgInst(access)) order_swap(access);
    }
}
