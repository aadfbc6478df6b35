/* Decides once which products fuse with a sum, so that both engines round alike, and so do a
 * kernel's general and special versions.
 *
 *     fadd contract (fmul contract a, b), c    becomes    llvm.fma(a, b, c)
 *
 * A product fuses if the source allows it and the sum is its only use; on a GPU, where a fused
 * operation costs no more than a sum, also if it has other uses. On a target without the
 * instruction nothing fuses, since a call into the C library would cost fifty times the two
 * operations. Needs locals in registers. Leaves no arithmetic with `contract` and no llvm.fmuladd
 * for the back end to decide on. */
#include "compiler/neutral/fuse.h"

#include "compiler/ir/ir.h"

static bool may_contract(LLVMValueRef value) {
    return LLVMIsAInstruction(value) && LLVMCanValueUseFastMathFlags(value) &&
           (LLVMGetFastMathFlags(value) & LLVMFastMathAllowContract);
}

static LLVMFastMathFlags other_flags(LLVMValueRef value) {
    return LLVMGetFastMathFlags(value) & ~(unsigned)LLVMFastMathAllowContract;
}

static bool can_fuse_type(const struct unit *unit, LLVMTypeRef type) {
    type = ir_scalar_type(type);
    if (unit->variant.target == TARGET_PTX && type == LLVMHalfTypeInContext(unit->context))
        return true;
    return unit->options.has_fma && (type == unit->f32 || type == unit->f64);
}

static bool is_only_used_as(LLVMValueRef value, LLVMOpcode opcode) {
    return LLVMGetInstructionOpcode(value) == opcode && !LLVMGetNextUse(LLVMGetFirstUse(value));
}

static LLVMValueRef negated_if(struct unit *unit, bool negate, LLVMValueRef value) {
    return negate ? LLVMBuildFNeg(unit->builder, value, "") : value;
}

static void replace_by_fma(struct unit *unit, LLVMValueRef sum, LLVMValueRef *arguments) {
    LLVMTypeRef type = LLVMTypeOf(sum);
    LLVMValueRef fma = ir_call_intrinsic(unit, "llvm.fma", &type, 1, arguments, 3);
    LLVMSetFastMathFlags(fma, other_flags(sum));
    ir_replace(sum, fma);
}

/* With `shared`, the product may have other uses. */
static bool fuse_operand(struct unit *unit, LLVMValueRef sum, unsigned side, bool shared) {
    LLVMValueRef term = LLVMGetOperand(sum, side);
    bool negated = is_only_used_as(term, LLVMFNeg);
    LLVMValueRef product = negated ? LLVMGetOperand(term, 0) : term;
    if (!may_contract(product) || LLVMGetInstructionOpcode(product) != LLVMFMul ||
        (!shared && !is_only_used_as(product, LLVMFMul)))
        return false;

    bool subtracts = LLVMGetInstructionOpcode(sum) == LLVMFSub;
    ir_position_before(unit, sum);
    LLVMValueRef arguments[3];
    arguments[0] =
        negated_if(unit, negated != (subtracts && side == 1), LLVMGetOperand(product, 0));
    arguments[1] = LLVMGetOperand(product, 1);
    arguments[2] = negated_if(unit, subtracts && side == 0, LLVMGetOperand(sum, 1 - side));
    replace_by_fma(unit, sum, arguments);
    if (negated) ir_replace(term, NULL);
    if (!LLVMGetFirstUse(product)) ir_replace(product, NULL);
    return true;
}

static void decide_muladd(struct unit *unit, LLVMValueRef call) {
    LLVMValueRef arguments[] = {LLVMGetOperand(call, 0), LLVMGetOperand(call, 1),
                                LLVMGetOperand(call, 2)};
    ir_position_before(unit, call);
    if (can_fuse_type(unit, LLVMTypeOf(call))) {
        replace_by_fma(unit, call, arguments);
        return;
    }
    LLVMValueRef product = LLVMBuildFMul(unit->builder, arguments[0], arguments[1], "");
    ir_replace(call, LLVMBuildFAdd(unit->builder, product, arguments[2], ""));
}

/* The C API can add flags but not remove them, so the operation is built again. */
static void forbid_contraction(struct unit *unit, LLVMValueRef operation) {
    ir_position_before(unit, operation);
    LLVMValueRef copy =
        LLVMBuildBinOp(unit->builder, LLVMGetInstructionOpcode(operation),
                       LLVMGetOperand(operation, 0), LLVMGetOperand(operation, 1), "");
    if (LLVMIsAInstruction(copy)) LLVMSetFastMathFlags(copy, other_flags(operation));
    ir_replace(operation, copy);
}

bool fuse_products(struct unit *unit) {
    struct values sums = {0};
    struct values instructions = ir_module_instructions(unit);
    VALUES_FOR_EACH (instruction, instructions) {
        LLVMOpcode opcode = LLVMGetInstructionOpcode(instruction);
        if (ir_calls_intrinsic(instruction, "llvm.fmuladd"))
            decide_muladd(unit, instruction);
        else if ((opcode == LLVMFAdd || opcode == LLVMFSub) && may_contract(instruction) &&
                 can_fuse_type(unit, LLVMTypeOf(instruction)))
            values_push(unit, &sums, instruction);
    }
    VALUES_FOR_EACH (sum, sums) {
        const bool fused = fuse_operand(unit, sum, 0, false) || fuse_operand(unit, sum, 1, false);
        if (!fused && unit->variant.target == TARGET_PTX && !fuse_operand(unit, sum, 0, true))
            fuse_operand(unit, sum, 1, true);
    }
    instructions = ir_module_instructions(unit);
    VALUES_FOR_EACH (instruction, instructions) {
        if (LLVMIsABinaryOperator(instruction) && may_contract(instruction))
            forbid_contraction(unit, instruction);
    }
    return true;
}
