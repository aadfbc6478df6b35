/* Defines what a GPU defines and LLVM leaves open, before the optimiser can use it to delete code.
 *
 *     udiv a, b           becomes   udiv a, (b == 0 ? 1 : b)     and INT_MIN / -1 wraps
 *     shl i32 a, n        becomes   shl a, (n & 31)
 *     fptosi x to i8      becomes   trunc(llvm.fptosi.sat.i32(x))
 *     llvm.ctlz(x, true)  becomes   llvm.ctlz(x, false)
 *
 * Each form folds away once its operand is known. */
#include "compiler/ir/ir.h"
#include "compiler/neutral/passes.h"

static unsigned width_of(LLVMTypeRef type) { return LLVMGetIntTypeWidth(ir_scalar_type(type)); }

static bool is_safe_divisor(LLVMValueRef divisor) {
    return LLVMIsAConstantInt(divisor) && width_of(LLVMTypeOf(divisor)) <= 64 &&
           LLVMConstIntGetSExtValue(divisor) != 0 && LLVMConstIntGetSExtValue(divisor) != -1;
}

static LLVMValueRef equals(struct unit *unit, LLVMValueRef left, LLVMValueRef right) {
    return LLVMBuildICmp(unit->builder, LLVMIntEQ, left, right, "");
}

/* The guard does not look at the dividend, so a divisor that is uniform stays uniform. */
static void guard_division(struct unit *unit, LLVMValueRef division, bool is_signed) {
    LLVMBuilderRef builder = unit->builder;
    LLVMValueRef divisor = LLVMGetOperand(division, 1);
    if (is_safe_divisor(divisor)) return;
    LLVMTypeRef type = LLVMTypeOf(division);
    LLVMValueRef one = ir_integer(type, 1);
    LLVMValueRef minus_one = LLVMConstAllOnes(type);
    ir_position_before(unit, division);
    LLVMValueRef traps = equals(unit, divisor, LLVMConstNull(type));
    LLVMValueRef negates = is_signed ? equals(unit, divisor, minus_one) : NULL;
    if (negates) traps = LLVMBuildOr(builder, traps, negates, "");
    LLVMValueRef safe = LLVMBuildSelect(builder, traps, one, divisor, "");
    if (LLVMGetInstructionOpcode(division) != LLVMSDiv) {
        LLVMSetOperand(division, 1, safe);
        return;
    }
    LLVMValueRef quotient = LLVMBuildSDiv(builder, LLVMGetOperand(division, 0), safe, "");
    LLVMValueRef sign = LLVMBuildSelect(builder, negates, minus_one, one, "");
    ir_replace(division, LLVMBuildMul(builder, quotient, sign, ""));
}

static void mask_shift(struct unit *unit, LLVMValueRef shift) {
    LLVMTypeRef type = LLVMTypeOf(shift);
    unsigned width = width_of(type);
    LLVMValueRef amount = LLVMGetOperand(shift, 1);
    ir_position_before(unit, shift);
    if (width & (width - 1))
        amount = LLVMBuildURem(unit->builder, amount, ir_integer(type, width), "");
    else
        amount = LLVMBuildAnd(unit->builder, amount, ir_integer(type, width - 1), "");
    LLVMSetOperand(shift, 1, amount);
}

/* GPUs have no conversion to fewer than 32 bits: they convert and then truncate. */
static void saturate_conversion(struct unit *unit, LLVMValueRef conversion, const char *intrinsic) {
    LLVMValueRef value = LLVMGetOperand(conversion, 0);
    LLVMTypeRef type = LLVMTypeOf(conversion);
    LLVMTypeRef overloads[] = {width_of(type) < 32 ? ir_type_like(type, unit->i32) : type,
                               LLVMTypeOf(value)};
    ir_position_before(unit, conversion);
    LLVMValueRef result = ir_call_intrinsic(unit, intrinsic, overloads, 2, &value, 1);
    ir_replace(conversion, LLVMBuildTruncOrBitCast(unit->builder, result, type, ""));
}

static void define_edge_case(struct unit *unit, LLVMValueRef call) {
    if (ir_calls_intrinsic(call, "llvm.ctlz") || ir_calls_intrinsic(call, "llvm.cttz") ||
        ir_calls_intrinsic(call, "llvm.abs"))
        LLVMSetOperand(call, 1, ir_integer(unit->i1, 0));
}

bool neutral_arithmetic(struct unit *unit) {
    struct values instructions = ir_module_instructions(unit);
    VALUES_FOR_EACH (instruction, instructions) {
        switch (LLVMGetInstructionOpcode(instruction)) {
        case LLVMUDiv:
        case LLVMURem: guard_division(unit, instruction, false); break;
        case LLVMSDiv:
        case LLVMSRem: guard_division(unit, instruction, true); break;
        case LLVMShl:
        case LLVMLShr:
        case LLVMAShr: mask_shift(unit, instruction); break;
        case LLVMFPToSI: saturate_conversion(unit, instruction, "llvm.fptosi.sat"); break;
        case LLVMFPToUI: saturate_conversion(unit, instruction, "llvm.fptoui.sat"); break;
        case LLVMCall: define_edge_case(unit, instruction); break;
        default: break;
        }
    }
    return true;
}
