/* Hides from LLVM's combiner that two vectors of pointers, compared or subtracted, share a base.
 *
 *     icmp eq <8 x ptr> a, b   becomes   icmp eq (llvm.expect (ptrtoint a)), (ptrtoint b)
 *
 * LLVM 22 would compare their offsets instead, and in doing so replace a scalar pointer on the way
 * from the base by a vector. What that could gain, the code of one thread has gained already.
 * llvm.expect makes no instruction. Needs widened code. */
#include "compiler/cpu/simd/widen/passes.h"
#include "compiler/ir/ir.h"

static bool is_pointer_vector(const struct unit *unit, LLVMValueRef value) {
    return !LLVMIsAConstant(value) && LLVMTypeOf(value) != unit->ptr &&
           ir_scalar_type(LLVMTypeOf(value)) == unit->ptr;
}

static bool is_address_vector(const struct unit *unit, LLVMValueRef value) {
    if (LLVMIsATruncInst(value)) value = LLVMGetOperand(value, 0);
    if (LLVMIsAPtrToIntInst(value)) value = LLVMGetOperand(value, 0);
    return is_pointer_vector(unit, value);
}

static bool relates_two_values(LLVMValueRef instruction) {
    if (!LLVMIsAICmpInst(instruction)) return LLVMGetInstructionOpcode(instruction) == LLVMSub;
    const LLVMIntPredicate predicate = LLVMGetICmpPredicate(instruction);
    return predicate == LLVMIntEQ || predicate == LLVMIntNE;
}

static LLVMValueRef as_integers(struct unit *unit, LLVMValueRef value) {
    if (!is_pointer_vector(unit, value)) return value;
    return LLVMBuildPtrToInt(unit->builder, value, ir_type_like(LLVMTypeOf(value), unit->i64), "");
}

bool simd_hide_pointer_pairs(struct unit *unit) {
    const struct values instructions = ir_instructions(unit, unit->kernel);
    VALUES_FOR_EACH (pair, instructions) {
        if (!relates_two_values(pair) || !is_address_vector(unit, LLVMGetOperand(pair, 0)) ||
            !is_address_vector(unit, LLVMGetOperand(pair, 1)))
            continue;
        ir_position_before(unit, pair);
        LLVMValueRef left = as_integers(unit, LLVMGetOperand(pair, 0));
        LLVMTypeRef type = LLVMTypeOf(left);
        LLVMValueRef arguments[] = {left, LLVMConstNull(type)};
        LLVMSetOperand(pair, 0, ir_call_intrinsic(unit, "llvm.expect", &type, 1, arguments, 2));
        LLVMSetOperand(pair, 1, as_integers(unit, LLVMGetOperand(pair, 1)));
    }
    return true;
}
