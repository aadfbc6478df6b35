#include "compiler/cpu/simd/analysis/trials.h"

#include "compiler/cpu/simd/analysis/inspect.h"
#include "compiler/cpu/simd/analysis/layout.h"
#include "compiler/ir/operations.h"

/* Deeper expressions are rare, and each level may double the work. */
enum { MAX_DEPTH = 8 };

static bool fold_binary(LLVMOpcode opcode, uint64_t a, uint64_t b, uint64_t *result) {
    switch (opcode) {
    case LLVMAdd: *result = a + b; return true;
    case LLVMSub: *result = a - b; return true;
    case LLVMMul: *result = a * b; return true;
    case LLVMAnd: *result = a & b; return true;
    case LLVMOr: *result = a | b; return true;
    case LLVMXor: *result = a ^ b; return true;
    case LLVMShl: *result = a << (b & 63); return true;
    case LLVMLShr: *result = a >> (b & 63); return true;
    case LLVMUDiv: *result = b ? a / b : 0; return b != 0;
    case LLVMURem: *result = b ? a % b : 0; return b != 0;
    default: return false;
    }
}

static bool fold_call(LLVMValueRef call, const struct thread_place *place, uint64_t *result) {
    switch (placeholder_of_call(call)) {
    case PLACEHOLDER_GANG: *result = place->gang; return true;
    case PLACEHOLDER_ROW: *result = place->row; return true;
    case PLACEHOLDER_LANE: *result = place->lane; return true;
    default: break;
    }
    if (operation_of_call(call) != OP_THREAD_ID) return false;
    *result = place->id[operation_dimension(call)];
    return true;
}

static bool fold(LLVMValueRef value, const struct thread_place *place, unsigned depth,
                 uint64_t *result) {
    unsigned bits = integer_bits(LLVMTypeOf(value));
    if (bits == 0 || bits > 64 || depth > MAX_DEPTH) return false;
    if (LLVMIsACallInst(value)) return fold_call(value, place, result);
    if (LLVMIsAConstantInt(value)) {
        *result = LLVMConstIntGetZExtValue(value);
        return true;
    }
    bool converts = LLVMIsAZExtInst(value) || LLVMIsATruncInst(value);
    if (!converts && !LLVMIsABinaryOperator(value)) return false;
    uint64_t second;
    if (!fold(LLVMGetOperand(value, 0), place, depth + 1, result)) return false;
    if (!converts && !(fold(LLVMGetOperand(value, 1), place, depth + 1, &second) &&
                       fold_binary(opcode_of(value), *result, second, result)))
        return false;
    *result &= UINT64_MAX >> (64 - bits);
    return true;
}

bool trial_of(LLVMValueRef value, const struct thread_place *place, uint64_t *result) {
    return fold(value, place, 0, result);
}
