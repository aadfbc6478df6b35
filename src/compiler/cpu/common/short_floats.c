/* Spells out rounding to bfloat16, and from doubles to either float of 16 bits. One back end calls
 * a library for each lane, and another rounds wide vectors of sums wrongly.
 *
 *     fadd bfloat a, b    becomes    s = float(a) + float(b);  (bits(s) + 0x7fff + odd) >> 16
 *
 * Float has over twice the digits, so an operation that is done in it still rounds correctly. */
#include "compiler/cpu/common/passes.h"
#include "compiler/ir/ir.h"

enum { DROPPED_BITS = 16, BELOW_HALF = 0x7fff, QUIET_BIT = 1 << 22, MAX_OPERANDS = 3 };

static bool is_bfloat(LLVMValueRef value) {
    return LLVMGetTypeKind(ir_scalar_type(LLVMTypeOf(value))) == LLVMBFloatTypeKind;
}

static LLVMValueRef cast_to(struct unit *unit, LLVMOpcode how, LLVMValueRef value,
                            LLVMTypeRef element) {
    return LLVMBuildCast(unit->builder, how, value, ir_type_like(LLVMTypeOf(value), element), "");
}

static LLVMValueRef float_of_bfloat(struct unit *unit, LLVMValueRef value) {
    LLVMValueRef bits =
        cast_to(unit, LLVMZExt, cast_to(unit, LLVMBitCast, value, unit->i16), unit->i32);
    bits = LLVMBuildShl(unit->builder, bits, ir_integer(LLVMTypeOf(bits), DROPPED_BITS), "");
    return cast_to(unit, LLVMBitCast, bits, unit->f32);
}

static LLVMValueRef bfloat_of_float(struct unit *unit, LLVMValueRef value) {
    LLVMBuilderRef builder = unit->builder;
    LLVMValueRef bits = cast_to(unit, LLVMBitCast, value, unit->i32);
    LLVMTypeRef type = LLVMTypeOf(bits);
    LLVMValueRef dropped = ir_integer(type, DROPPED_BITS);
    LLVMValueRef odd =
        LLVMBuildAnd(builder, LLVMBuildLShr(builder, bits, dropped, ""), ir_integer(type, 1), "");
    LLVMValueRef rounded = LLVMBuildAdd(builder, bits, ir_integer(type, BELOW_HALF), "");
    bits = LLVMBuildSelect(builder, LLVMBuildFCmp(builder, LLVMRealUNO, value, value, ""),
                           LLVMBuildOr(builder, bits, ir_integer(type, QUIET_BIT), ""),
                           LLVMBuildAdd(builder, rounded, odd, ""), "");
    bits = cast_to(unit, LLVMTrunc, LLVMBuildLShr(builder, bits, dropped, ""), unit->i16);
    return cast_to(unit, LLVMBitCast, bits, LLVMBFloatTypeInContext(unit->context));
}

/* An inexact float is made odd, so that rounding it again cannot meet a false tie. */
static LLVMValueRef odd_float_of_double(struct unit *unit, LLVMValueRef wide) {
    LLVMBuilderRef builder = unit->builder;
    LLVMTypeRef type = LLVMTypeOf(wide);
    LLVMValueRef nearest = cast_to(unit, LLVMFPTrunc, wide, unit->f32);
    LLVMValueRef back = cast_to(unit, LLVMFPExt, nearest, unit->f64);
    back = ir_call_intrinsic(unit, "llvm.fabs", &type, 1, &back, 1);
    wide = ir_call_intrinsic(unit, "llvm.fabs", &type, 1, &wide, 1);
    LLVMValueRef too_far = LLVMBuildFCmp(builder, LLVMRealOGT, back, wide, "");
    LLVMValueRef inexact = LLVMBuildFCmp(builder, LLVMRealONE, back, wide, "");
    LLVMValueRef bits = cast_to(unit, LLVMBitCast, nearest, unit->i32);
    bits = LLVMBuildSub(builder, bits, cast_to(unit, LLVMZExt, too_far, unit->i32), "");
    bits = LLVMBuildOr(builder, bits, cast_to(unit, LLVMZExt, inexact, unit->i32), "");
    return cast_to(unit, LLVMBitCast, bits, unit->f32);
}

static void narrow(struct unit *unit, LLVMValueRef narrowing) {
    LLVMValueRef wide = LLVMGetOperand(narrowing, 0);
    if (ir_scalar_type(LLVMTypeOf(wide)) == unit->f64)
        LLVMSetOperand(narrowing, 0, odd_float_of_double(unit, wide));
    if (is_bfloat(narrowing))
        ir_replace(narrowing, bfloat_of_float(unit, LLVMGetOperand(narrowing, 0)));
}

static bool rounds_its_result(LLVMValueRef value) {
    return LLVMIsABinaryOperator(value) || ir_calls_intrinsic(value, "llvm.fma") ||
           ir_calls_intrinsic(value, "llvm.sqrt");
}

static void compute_in_float(struct unit *unit, LLVMValueRef value) {
    LLVMValueRef operands[MAX_OPERANDS];
    const unsigned count = LLVMIsACallInst(value) ? LLVMGetNumArgOperands(value) : 2;
    for (unsigned i = 0; i < count; i++)
        operands[i] = float_of_bfloat(unit, LLVMGetOperand(value, i));
    LLVMTypeRef type = ir_type_like(LLVMTypeOf(value), unit->f32);
    LLVMValueRef result = count == 2
                              ? LLVMBuildBinOp(unit->builder, LLVMGetInstructionOpcode(value),
                                               operands[0], operands[1], "")
                              : ir_call_intrinsic(unit, count == 1 ? "llvm.sqrt" : "llvm.fma",
                                                  &type, 1, operands, count);
    ir_replace(value, bfloat_of_float(unit, result));
}

bool cpu_short_floats(struct unit *unit) {
    const struct values instructions = ir_module_instructions(unit);
    VALUES_FOR_EACH (value, instructions) {
        if (LLVMIsAFPTruncInst(value) && ir_scalar_type(LLVMTypeOf(value)) != unit->f32) {
            ir_position_before(unit, value);
            narrow(unit, value);
        } else if (is_bfloat(value) && rounds_its_result(value)) {
            ir_position_before(unit, value);
            compute_in_float(unit, value);
        }
    }
    return true;
}
