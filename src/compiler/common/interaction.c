#include "compiler/common/interaction.h"

#include "compiler/common/ir.h"
#include "compiler/common/operations.h"

bool is_warp_operation(LLVMValueRef instruction) {
    enum operation operation = operation_of_call(instruction);
    return operation == OP_BALLOT || operation == OP_SHUFFLE || operation == OP_WARP_SYNC;
}

bool is_collective(LLVMValueRef instruction) {
    enum operation operation = operation_of_call(instruction);
    return operation != OP_NONE && operation_kind(operation) == OP_KIND_COLLECTIVE;
}

bool is_barrier(LLVMValueRef instruction) {
    enum operation operation = operation_of_call(instruction);
    return operation == OP_BARRIER || operation == OP_BARRIER_COUNT;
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
    if (operation_of_call(instruction) == OP_PAUSE) return true;
    return LLVMGetFirstUse(instruction) && is_public_access(instruction) &&
           (ir_is_volatile_access(instruction) || LLVMIsAtomic(instruction));
}

bool interacts(LLVMValueRef instruction) {
    return is_warp_operation(instruction) || observes_others(instruction) ||
           (ir_is_volatile_access(instruction) && is_public_access(instruction));
}
