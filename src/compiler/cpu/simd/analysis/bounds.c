#include "compiler/cpu/simd/analysis/bounds.h"

#include "compiler/cpu/simd/analysis/inspect.h"
#include "compiler/ir/ir.h"

/* Deeper indices are rare, and each level may double the work. */
enum { MAX_DEPTH = 8 };

static uint64_t bound_at(const struct shapes *shapes, LLVMValueRef value, unsigned depth);

static uint64_t lesser(uint64_t a, uint64_t b) { return a < b ? a : b; }
static uint64_t greater(uint64_t a, uint64_t b) { return a < b ? b : a; }

static uint64_t bound_of_binary(LLVMValueRef value, uint64_t a, uint64_t b) {
    bool by_constant = LLVMIsAConstantInt(LLVMGetOperand(value, 1));
    uint64_t result;
    switch (opcode_of(value)) {
    case LLVMAnd: return lesser(a, b);
    case LLVMOr:
    case LLVMXor: return UINT64_MAX >> __builtin_clzll(a | b | 1);
    case LLVMAdd: return __builtin_add_overflow(a, b, &result) ? UINT64_MAX : result;
    case LLVMMul: return __builtin_mul_overflow(a, b, &result) ? UINT64_MAX : result;
    case LLVMShl:
        return b > 63 || __builtin_mul_overflow(a, 1ULL << b, &result) ? UINT64_MAX : result;
    case LLVMLShr: return by_constant && b < 64 ? a >> b : a;
    case LLVMUDiv: return by_constant && b ? a / b : a;
    case LLVMURem: return lesser(a, b - 1);
    default: return UINT64_MAX;
    }
}

static uint64_t bound_of_instruction(const struct shapes *shapes, LLVMValueRef value,
                                     unsigned depth) {
    if (placeholder_of_call(value) == PLACEHOLDER_LANE) return shapes->layout.row_length - 1;
    LLVMOpcode opcode = opcode_of(value);
    bool is_minimum = ir_calls_intrinsic(value, "llvm.umin");
    if (opcode == LLVMZExt || opcode == LLVMTrunc || opcode == LLVMSExt) {
        LLVMValueRef operand = LLVMGetOperand(value, 0);
        uint64_t bound = bound_at(shapes, operand, depth);
        unsigned bits = integer_bits(LLVMTypeOf(operand));
        if (bits > 64) return UINT64_MAX;
        return opcode == LLVMSExt && bound >> (bits - 1) ? UINT64_MAX : bound;
    }
    if (!LLVMIsABinaryOperator(value) && opcode != LLVMSelect && !is_minimum) return UINT64_MAX;
    uint64_t a = bound_at(shapes, LLVMGetOperand(value, opcode == LLVMSelect), depth);
    uint64_t b = bound_at(shapes, LLVMGetOperand(value, 1 + (opcode == LLVMSelect)), depth);
    if (is_minimum) return lesser(a, b);
    return opcode == LLVMSelect ? greater(a, b) : bound_of_binary(value, a, b);
}

static uint64_t bound_at(const struct shapes *shapes, LLVMValueRef value, unsigned depth) {
    unsigned bits = integer_bits(LLVMTypeOf(value));
    if (bits == 0 || bits > 64) return UINT64_MAX;
    if (LLVMIsAConstantInt(value)) return LLVMConstIntGetZExtValue(value);
    uint64_t any = UINT64_MAX >> (64 - bits);
    return depth < MAX_DEPTH ? lesser(bound_of_instruction(shapes, value, depth + 1), any) : any;
}

uint64_t upper_bound(const struct shapes *shapes, LLVMValueRef value) {
    return bound_at(shapes, value, 0);
}
