/* Reduces barriers and atomic scopes to what a CPU needs. A block runs on one thread, so a scope of
 * a block or less binds only the compiler, and any wider one is the whole system.
 *
 *     fence syncscope("workgroup")   becomes   fence syncscope("singlethread")
 *     n = barrier_count(p)           becomes   barrier; c = 0; barrier; c += p != 0; barrier; n = c
 *
 * Must precede cpu_place, since `c` is a new shared variable. Leaves a fence after each barrier. */
#include "compiler/cpu/common/passes.h"
#include "compiler/ir/conventions.h"
#include "compiler/ir/ir.h"
#include "compiler/ir/operations.h"

static void narrow_scope(struct unit *unit, LLVMValueRef atomic) {
    unsigned scope = LLVMGetAtomicSyncScopeID(atomic);
    LLVMSetAtomicSingleThread(atomic, scope == ir_scope(unit, "singlethread") ||
                                          scope == ir_scope(unit, "wavefront") ||
                                          scope == ir_scope(unit, "workgroup"));
}

static LLVMValueRef add_counter(struct unit *unit) {
    LLVMValueRef counter = LLVMAddGlobal(unit->module, unit->i32, "anyhip.barrier_count");
    LLVMSetInitializer(counter, LLVMGetUndef(unit->i32));
    LLVMSetLinkage(counter, LLVMInternalLinkage);
    LLVMSetSection(counter, NEUTRAL_SHARED_SECTION);
    return counter;
}

static LLVMValueRef make_atomic(LLVMValueRef access) {
    LLVMSetOrdering(access, LLVMAtomicOrderingMonotonic);
    LLVMSetAtomicSingleThread(access, true);
    return access;
}

/* Every thread clears the counter, since any one thread may have returned. The first barrier lets
 * all threads read the previous count before it is cleared. */
static void count_in_shared_memory(struct unit *unit, LLVMValueRef call, LLVMValueRef counter) {
    LLVMBuilderRef builder = unit->builder;
    LLVMValueRef zero = LLVMConstNull(unit->i32);
    ir_position_before(unit, call);
    operation_call(unit, OP_BARRIER, NULL);
    make_atomic(LLVMBuildStore(builder, zero, counter));
    operation_call(unit, OP_BARRIER, NULL);
    LLVMValueRef passes = LLVMBuildICmp(builder, LLVMIntNE, LLVMGetOperand(call, 0), zero, "");
    LLVMBuildAtomicRMW(builder, LLVMAtomicRMWBinOpAdd, counter,
                       LLVMBuildZExt(builder, passes, unit->i32, ""), LLVMAtomicOrderingMonotonic,
                       true);
    operation_call(unit, OP_BARRIER, NULL);
    ir_replace(call, make_atomic(LLVMBuildLoad2(builder, unit->i32, counter, "")));
}

bool cpu_ordering(struct unit *unit) {
    struct values instructions = ir_module_instructions(unit);
    VALUES_FOR_EACH (instruction, instructions) {
        if (LLVMIsAtomic(instruction)) narrow_scope(unit, instruction);
    }
    struct values counts = ir_calls_to(unit, operation_find(unit, OP_BARRIER_COUNT));
    LLVMValueRef counter = counts.count > 0 ? add_counter(unit) : NULL;
    VALUES_FOR_EACH (call, counts) count_in_shared_memory(unit, call, counter);
    operation_fence_barriers(unit);
    return true;
}
