/* The headers compute with 16-bit floats in code that suits any device, within functions of
 * agreed names. NVIDIA has instructions for those, which differ only in a NaN's payload.
 *
 *     __anyhip_bfloat16_of(x)           becomes   fptrunc x to bfloat
 *     __anyhip_atomic_add_half2(p, v)   becomes   atomicrmw fadd p, <2 x half> v
 *
 * Needs to run before anything is inlined. */
#include "compiler/ptx/passes.h"

static LLVMValueRef narrow(struct unit *unit, LLVMValueRef call, LLVMTypeRef type) {
    return LLVMBuildFPTrunc(unit->builder, LLVMGetOperand(call, 0), type, "");
}

static LLVMValueRef widen(struct unit *unit, LLVMValueRef call, LLVMTypeRef type) {
    LLVMValueRef value = LLVMBuildBitCast(unit->builder, LLVMGetOperand(call, 0), type, "");
    return LLVMBuildFPExt(unit->builder, value, unit->f32, "");
}

static LLVMValueRef add_atomically(struct unit *unit, LLVMValueRef call, LLVMTypeRef type) {
    LLVMValueRef value = LLVMBuildBitCast(unit->builder, LLVMGetOperand(call, 1), type, "");
    return LLVMBuildAtomicRMWSyncScope(unit->builder, LLVMAtomicRMWBinOpFAdd,
                                       LLVMGetOperand(call, 0), value, LLVMAtomicOrderingMonotonic,
                                       ir_scope(unit, "agent"));
}

static const struct small_float_function {
    const char *name;
    LLVMValueRef (*build)(struct unit *unit, LLVMValueRef call, LLVMTypeRef type);
    LLVMTypeRef (*element)(LLVMContextRef context);
    bool is_pair;
} functions[] = {
    {"__anyhip_bfloat16_of", narrow, LLVMBFloatTypeInContext, false},
    {"__anyhip_float_of_bfloat16", widen, LLVMBFloatTypeInContext, false},
    {"__anyhip_atomic_add_half", add_atomically, LLVMHalfTypeInContext, false},
    {"__anyhip_atomic_add_half2", add_atomically, LLVMHalfTypeInContext, true},
    {"__anyhip_atomic_add_bfloat16", add_atomically, LLVMBFloatTypeInContext, false},
    {"__anyhip_atomic_add_bfloat162", add_atomically, LLVMBFloatTypeInContext, true},
};

bool ptx_small_floats(struct unit *unit) {
    for (const struct small_float_function *row = functions; row < functions + COUNT_OF(functions);
         row++) {
        LLVMTypeRef element = row->element(unit->context);
        LLVMTypeRef type = row->is_pair ? LLVMVectorType(element, 2) : element;
        const struct values calls =
            ir_calls_to(unit, LLVMGetNamedFunction(unit->module, row->name));
        VALUES_FOR_EACH (call, calls) {
            ir_position_before(unit, call);
            LLVMValueRef result = row->build(unit, call, type);
            ir_replace(call, LLVMBuildBitCast(unit->builder, result, LLVMTypeOf(call), ""));
        }
    }
    return true;
}
