/* Spells out a function's mode for subnormal numbers. A processor's own switch does too much: a
 * CPU's also flushes doubles, and the one of LLVM's PTX also flushes halves and negations.
 *
 *     r = a * b   becomes   r = flush(flush(a) * flush(b))
 *                           where flush(x) = |x| < smallest normal ? copysign(0, x) : x
 *
 * As on AMD, what only moves or inspects bits is left alone. A math function counts as one
 * operation. Needs products fused, and the math library not yet linked. */
#include "compiler/neutral/subnormals.h"

#include "base/map.h"
#include "base/text.h"
#include "compiler/ir/ir.h"

#include <float.h>
#include <math.h>

struct flusher {
    struct unit *unit;
    flushing_instruction hardware;
    struct subnormal_mode mode;
    struct map flushed; /* results that cannot be subnormal */
};

static LLVMTypeKind kind_of(LLVMValueRef value) {
    return LLVMGetTypeKind(ir_scalar_type(LLVMTypeOf(value)));
}

static struct flushing flushing_of(const struct flusher *self, LLVMValueRef value) {
    switch (kind_of(value)) {
    case LLVMFloatTypeKind:
    case LLVMBFloatTypeKind: return self->mode.single;
    case LLVMDoubleTypeKind:
    case LLVMHalfTypeKind: return self->mode.other;
    default: return (struct flushing){0};
    }
}

static double smallest_normal(LLVMValueRef value) {
    if (kind_of(value) == LLVMHalfTypeKind) return 0x1p-14;
    return kind_of(value) == LLVMDoubleTypeKind ? DBL_MIN : FLT_MIN;
}

static bool may_be_subnormal(const struct flusher *self, LLVMValueRef value) {
    if (LLVMIsAConstantFP(value)) {
        const double size = fabs(LLVMConstRealGetDouble(value, &(LLVMBool){false}));
        return size > 0 && size < smallest_normal(value);
    }
    if (LLVMIsASIToFPInst(value) || LLVMIsAUIToFPInst(value)) return false;
    return !map_get(&self->flushed, value);
}

static LLVMValueRef build_flush(struct unit *unit, LLVMValueRef value) {
    LLVMTypeRef type = LLVMTypeOf(value);
    LLVMValueRef limit =
        ir_splat(type, LLVMConstReal(ir_scalar_type(type), smallest_normal(value)));
    LLVMValueRef size = ir_call_intrinsic(unit, "llvm.fabs", &type, 1, &value, 1);
    LLVMValueRef is_tiny = LLVMBuildFCmp(unit->builder, LLVMRealOLT, size, limit, "");
    LLVMValueRef zero = ir_call_intrinsic(unit, "llvm.copysign", &type, 1,
                                          (LLVMValueRef[]){LLVMConstNull(type), value}, 2);
    return LLVMBuildSelect(unit->builder, is_tiny, zero, value, "");
}

static void flush_operands(struct flusher *self, LLVMValueRef operation) {
    ir_position_before(self->unit, operation);
    for (int i = 0; i < LLVMGetNumOperands(operation); i++) {
        LLVMValueRef operand = LLVMGetOperand(operation, i);
        if (flushing_of(self, operand).operands && may_be_subnormal(self, operand))
            LLVMSetOperand(operation, i, build_flush(self->unit, operand));
    }
}

static void flush_result(struct flusher *self, LLVMValueRef operation) {
    struct unit *unit = self->unit;
    if (!flushing_of(self, operation).results) return;
    ir_position_before(unit, operation);
    LLVMValueRef copy = LLVMInstructionClone(operation);
    LLVMInsertIntoBuilder(unit->builder, copy);
    LLVMValueRef result = build_flush(unit, copy);
    ir_replace(operation, result);
    map_put(&self->flushed, result, result);
}

static bool call_computes(LLVMValueRef callee) {
    static const char *const on_bits[] = {
        "llvm.fabs.",       "llvm.copysign.",    "llvm.is.fpclass.",   "llvm.arithmetic.fence.",
        "llvm.masked.",     "__ocml_fabs_",      "__ocml_copysign_",   "__ocml_signbit_",
        "__ocml_isnormal_", "__ocml_nextafter_", "__ocml_fpclassify_",
    };
    if (!callee || (!LLVMGetIntrinsicID(callee) && !ir_name_starts_with(callee, "__ocml_")))
        return false;
    for (size_t i = 0; i < COUNT_OF(on_bits); i++)
        if (ir_name_starts_with(callee, on_bits[i])) return false;
    return true;
}

bool subnormals_matter_to(LLVMValueRef instruction) {
    switch (LLVMGetInstructionOpcode(instruction)) {
    case LLVMFAdd:
    case LLVMFSub:
    case LLVMFMul:
    case LLVMFDiv:
    case LLVMFRem:
    case LLVMFCmp: return true;
    case LLVMFPExt:
    case LLVMFPTrunc: /* between float and bfloat16, AMD shifts bits */
        return kind_of(instruction) != LLVMBFloatTypeKind &&
               kind_of(LLVMGetOperand(instruction, 0)) != LLVMBFloatTypeKind;
    case LLVMCall: return call_computes(ir_callee(instruction));
    default: return false;
    }
}

static bool takes_floats(LLVMValueRef operation) {
    return kind_of(LLVMGetOperand(operation, 0)) == LLVMFloatTypeKind;
}

static bool use_hardware(struct flusher *self, LLVMValueRef operation) {
    if (!self->hardware || !takes_floats(operation) || !self->mode.single.operands ||
        !self->mode.single.results)
        return false;
    ir_position_before(self->unit, operation);
    LLVMValueRef result = self->hardware(self->unit, operation);
    if (!result) return false;
    ir_replace(operation, result);
    map_put(&self->flushed, result, result);
    return true;
}

static void flush_operations(struct flusher *self, LLVMValueRef function) {
    const struct values instructions = ir_instructions(self->unit, function);
    VALUES_FOR_EACH (instruction, instructions) {
        if (!subnormals_matter_to(instruction) || use_hardware(self, instruction)) continue;
        flush_operands(self, instruction);
        flush_result(self, instruction);
    }
}

static void flush_atomic(struct flusher *self, LLVMValueRef atomic) {
    const struct flushing flushing = flushing_of(self, atomic);
    const LLVMAtomicRMWBinOp operation = LLVMGetAtomicRMWBinOp(atomic);
    if ((!flushing.operands && !flushing.results) || operation == LLVMAtomicRMWBinOpXchg) return;
    if (operation != LLVMAtomicRMWBinOpFAdd && operation != LLVMAtomicRMWBinOpFSub) {
        flush_operands(self, atomic);
        return;
    }
    flush_operations(self,
                     subnormals_expand_atomic_sum(self->unit, atomic, smallest_normal(atomic)));
}

static void flush_function(struct flusher *self, LLVMValueRef function) {
    flush_operations(self, function);
    const struct values instructions = ir_instructions(self->unit, function);
    VALUES_FOR_EACH (instruction, instructions) {
        if (LLVMIsAAtomicRMWInst(instruction)) flush_atomic(self, instruction);
    }
    map_free(&self->flushed);
}

bool subnormals_flush(struct unit *unit, flushing_instruction hardware) {
    const struct values functions = ir_functions(unit);
    VALUES_FOR_EACH (function, functions) {
        struct flusher self = {unit, hardware, subnormals_mode_of(unit, function), {0}};
        if (!subnormals_are_flushed(self.mode)) continue;
        ir_remove_string_attribute(function, SUBNORMALS_ATTRIBUTE);
        ir_remove_string_attribute(function, SUBNORMALS_FLOAT_ATTRIBUTE);
        flush_function(&self, function);
    }
    return true;
}
