#include "compiler/warp/interaction.h"

#include "compiler/ir/ir.h"
#include "compiler/ir/operations.h"

bool is_warp_operation(LLVMValueRef instruction) {
    return operation_traits_of(instruction).meets == OP_MEETS_MASK;
}

bool asks_for_active_lanes(LLVMValueRef instruction) {
    return operation_of_call(instruction) == OP_BALLOT &&
           LLVMIsNull(LLVMGetOperand(instruction, 0)) &&
           LLVMIsConstant(LLVMGetOperand(instruction, 1));
}

bool is_collective(LLVMValueRef instruction) {
    return operation_traits_of(instruction).meets != OP_MEETS_NOBODY;
}

bool is_barrier(LLVMValueRef instruction) {
    return operation_traits_of(instruction).meets == OP_MEETS_BLOCK;
}

bool is_own_fence(LLVMValueRef instruction) {
    if (!LLVMIsAFenceInst(instruction)) return false;
    while (LLVMIsAFenceInst(instruction)) instruction = LLVMGetPreviousInstruction(instruction);
    return !instruction || !is_barrier(instruction);
}

bool is_public_access(LLVMValueRef instruction) {
    LLVMValueRef address = ir_address_of(instruction);
    return address && !LLVMIsAAllocaInst(ir_base_of(address));
}

bool observes_others(LLVMValueRef instruction) {
    if (operation_traits_of(instruction).memory == OP_MEMORY_WATCHES) return true;
    return LLVMGetFirstUse(instruction) && is_public_access(instruction) &&
           (ir_is_volatile_access(instruction) || LLVMIsAtomic(instruction));
}

bool interacts(LLVMValueRef instruction) {
    return is_warp_operation(instruction) || observes_others(instruction) ||
           (ir_is_volatile_access(instruction) && is_public_access(instruction));
}
