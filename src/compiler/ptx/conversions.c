/* Turns saturating conversions to integers into single instructions. NVIDIA's saturate by
 * themselves, but LLVM would surround them with comparisons.
 *
 *     llvm.fptosi.sat.i32.f32(x)    becomes    llvm.nvvm.f2i.rz(x)
 *
 * The optimiser knows less about the new form, so it must have run. */
#include "compiler/ptx/passes.h"

static LLVMValueRef convert(struct unit *unit, LLVMValueRef value, LLVMTypeRef to, bool is_signed) {
    const bool from_double = LLVMTypeOf(value) == unit->f64;
    const char *name = unit_format(unit, "llvm.nvvm.%c2%s%s.rz", from_double ? 'd' : 'f',
                                   is_signed ? "" : "u", to == unit->i64 ? "ll" : "i");
    LLVMValueRef result = ir_call_intrinsic(unit, name, NULL, 0, &value, 1);
    if (!from_double && to == unit->i32) return result;
    /* With 64 bits on either side, the instruction turns a NaN into the top bit instead of 0. */
    LLVMValueRef is_nan = LLVMBuildFCmp(unit->builder, LLVMRealUNO, value, value, "");
    return LLVMBuildSelect(unit->builder, is_nan, LLVMConstNull(to), result, "");
}

/* Null where LLVM's own code will do. */
static LLVMValueRef replacement_of(struct unit *unit, LLVMValueRef call, bool is_signed) {
    LLVMValueRef value = LLVMGetOperand(call, 0);
    LLVMTypeRef from = LLVMTypeOf(value);
    LLVMTypeRef to = LLVMTypeOf(call);
    /* LLVM can expand only the plain conversion to 128 bits, which does not saturate. */
    if (LLVMGetIntTypeWidth(ir_scalar_type(to)) > 64)
        return LLVMBuildCast(unit->builder, is_signed ? LLVMFPToSI : LLVMFPToUI, value, to, "");
    if ((from != unit->f32 && from != unit->f64) || (to != unit->i32 && to != unit->i64))
        return NULL;
    return convert(unit, value, to, is_signed);
}

bool ptx_conversions(struct unit *unit) {
    const struct values instructions = ir_module_instructions(unit);
    VALUES_FOR_EACH (call, instructions) {
        const bool is_signed = ir_calls_intrinsic(call, "llvm.fptosi.sat");
        if (!is_signed && !ir_calls_intrinsic(call, "llvm.fptoui.sat")) continue;
        ir_position_before(unit, call);
        LLVMValueRef replacement = replacement_of(unit, call, is_signed);
        if (replacement) ir_replace(call, replacement);
    }
    return true;
}
