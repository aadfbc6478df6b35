/* Spells out saturating conversions, and the minimum and maximum of halves, which a CPU's back end
 * would take apart lane by lane.
 *
 *     llvm.fptoui.sat.i32(x)    becomes    x >= 2^32 ? UINT_MAX : fptoui(x > 0 ? x : 0)
 *
 * The signed form also tests for NaN. Leaves neither intrinsic. */
#include "compiler/cpu/common/passes.h"
#include "compiler/ir/ir.h"

#include <math.h>

static LLVMValueRef real(LLVMTypeRef type, double value) {
    return ir_splat(type, LLVMConstReal(ir_scalar_type(type), value));
}

static LLVMValueRef choose(struct unit *unit, LLVMRealPredicate predicate, LLVMValueRef left,
                           LLVMValueRef right, LLVMValueRef yes, LLVMValueRef no) {
    LLVMValueRef holds = LLVMBuildFCmp(unit->builder, predicate, left, right, "");
    return LLVMBuildSelect(unit->builder, holds, yes, no, "");
}

static LLVMValueRef at_least_float(struct unit *unit, LLVMValueRef value) {
    LLVMTypeRef type = LLVMTypeOf(value);
    if (ir_scalar_type(type) == unit->f64) return value;
    return LLVMBuildFPCast(unit->builder, value, ir_type_like(type, unit->f32), "");
}

/* Both bounds are powers of two, and so exact. Above the upper one the plain conversion is poison,
 * which the select does not pass on. */
static void expand(struct unit *unit, LLVMValueRef call, bool is_signed) {
    LLVMBuilderRef builder = unit->builder;
    ir_position_before(unit, call);
    LLVMValueRef value = at_least_float(unit, LLVMGetOperand(call, 0));
    LLVMTypeRef from = LLVMTypeOf(value);
    LLVMTypeRef to = LLVMTypeOf(call);
    double limit = ldexp(1, (int)LLVMGetIntTypeWidth(ir_scalar_type(to)) - is_signed);
    LLVMValueRef lowest = real(from, is_signed ? -limit : 0);
    LLVMValueRef highest =
        LLVMBuildLShr(builder, LLVMConstAllOnes(to), ir_integer(to, is_signed), "");

    LLVMValueRef result = choose(unit, LLVMRealOGT, value, lowest, value, lowest);
    result = LLVMBuildCast(builder, is_signed ? LLVMFPToSI : LLVMFPToUI, result, to, "");
    result = choose(unit, LLVMRealOGE, value, real(from, limit), highest, result);
    if (is_signed) result = choose(unit, LLVMRealORD, value, value, result, LLVMConstNull(to));
    ir_replace(call, result);
}

/* Of two zeros the maximum is the positive one, as on a GPU. */
static void expand_extreme(struct unit *unit, LLVMValueRef call, bool is_maximum) {
    LLVMBuilderRef builder = unit->builder;
    ir_position_before(unit, call);
    LLVMValueRef a = LLVMGetOperand(call, 0), b = LLVMGetOperand(call, 1);
    LLVMTypeRef type = LLVMTypeOf(call), bits = ir_type_like(type, unit->i16);
    LLVMValueRef first = LLVMBuildBitCast(builder, a, bits, "");
    LLVMValueRef second = LLVMBuildBitCast(builder, b, bits, "");
    LLVMValueRef result = LLVMBuildBinOp(builder, is_maximum ? LLVMAnd : LLVMOr, first, second, "");
    result = choose(unit, LLVMRealOEQ, a, b, result, first);
    result = choose(unit, is_maximum ? LLVMRealOLT : LLVMRealOGT, a, b, second, result);
    result = choose(unit, LLVMRealUNO, a, a, second, result);
    ir_replace(call, LLVMBuildBitCast(builder, result, type, ""));
}

static bool is_half(LLVMValueRef value) {
    return LLVMGetTypeKind(ir_scalar_type(LLVMTypeOf(value))) == LLVMHalfTypeKind;
}

bool cpu_conversions(struct unit *unit) {
    struct values instructions = ir_module_instructions(unit);
    VALUES_FOR_EACH (call, instructions) {
        if (ir_calls_intrinsic(call, "llvm.fptosi.sat"))
            expand(unit, call, true);
        else if (ir_calls_intrinsic(call, "llvm.fptoui.sat"))
            expand(unit, call, false);
        else if (is_half(call) && ir_calls_intrinsic(call, "llvm.maxnum"))
            expand_extreme(unit, call, true);
        else if (is_half(call) && ir_calls_intrinsic(call, "llvm.minnum"))
            expand_extreme(unit, call, false);
    }
    return true;
}
