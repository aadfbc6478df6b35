/* Widens an instruction that only computes into the same instruction on vectors.
 *
 *     add nsw i32 a, b    becomes    add <32 x i32> a, b
 *
 * Flags that could make poison are dropped; fast-math flags stay. */
#include "base/memory.h"
#include "compiler/cpu/simd/widen/widen.h"

/* An intrinsic that works on each lane by itself. `types` names the types in its full name: r for
 * the result, a digit for that argument. The last `scalars` arguments stay scalar. */
static const struct lanewise_intrinsic {
    const char *name, *types;
    unsigned scalars;
} lanewise[] = {
    {"llvm.fma", "r", 0},
    {"llvm.fmuladd", "r", 0},
    {"llvm.fabs", "r", 0},
    {"llvm.sqrt", "r", 0},
    {"llvm.copysign", "r", 0},
    {"llvm.canonicalize", "r", 0},
    {"llvm.minnum", "r", 0},
    {"llvm.maxnum", "r", 0},
    {"llvm.minimum", "r", 0},
    {"llvm.maximum", "r", 0},
    {"llvm.minimumnum", "r", 0},
    {"llvm.maximumnum", "r", 0},
    {"llvm.floor", "r", 0},
    {"llvm.ceil", "r", 0},
    {"llvm.trunc", "r", 0},
    {"llvm.rint", "r", 0},
    {"llvm.nearbyint", "r", 0},
    {"llvm.round", "r", 0},
    {"llvm.roundeven", "r", 0},
    {"llvm.is.fpclass", "0", 1},
    {"llvm.fptosi.sat", "r0", 0},
    {"llvm.fptoui.sat", "r0", 0},
    {"llvm.smin", "r", 0},
    {"llvm.smax", "r", 0},
    {"llvm.umin", "r", 0},
    {"llvm.umax", "r", 0},
    {"llvm.scmp", "r0", 0},
    {"llvm.ucmp", "r0", 0},
    {"llvm.abs", "r", 1},
    {"llvm.ctpop", "r", 0},
    {"llvm.ctlz", "r", 1},
    {"llvm.cttz", "r", 1},
    {"llvm.bswap", "r", 0},
    {"llvm.bitreverse", "r", 0},
    {"llvm.fshl", "r", 0},
    {"llvm.fshr", "r", 0},
    {"llvm.sadd.sat", "r", 0},
    {"llvm.uadd.sat", "r", 0},
    {"llvm.ssub.sat", "r", 0},
    {"llvm.usub.sat", "r", 0},
    {"llvm.sadd.with.overflow", "0", 0},
    {"llvm.uadd.with.overflow", "0", 0},
    {"llvm.ssub.with.overflow", "0", 0},
    {"llvm.usub.with.overflow", "0", 0},
    {"llvm.arithmetic.fence", "r", 0},
};

static LLVMValueRef call_lanewise(struct widener *w, LLVMValueRef call,
                                  const struct lanewise_intrinsic *as) {
    LLVMValueRef arguments[3];
    LLVMTypeRef types[2];
    unsigned count = LLVMGetNumArgOperands(call), type_count = 0;
    for (unsigned i = 0; i < count; i++) {
        LLVMValueRef argument = LLVMGetOperand(call, i);
        arguments[i] = i < count - as->scalars ? vector_of(w, argument) : argument;
    }
    for (const char *type = as->types; *type; type++)
        types[type_count++] =
            wide_type(w, LLVMTypeOf(*type == 'r' ? call : LLVMGetOperand(call, *type - '0')));
    return ir_call_intrinsic(w->unit, as->name, types, type_count, arguments, count);
}

static LLVMValueRef widen_intrinsic(struct widener *w, LLVMValueRef call) {
    LLVMValueRef root = widen_root(w, call);
    if (root) return root;
    for (size_t i = 0; i < COUNT_OF(lanewise); i++)
        if (ir_calls_intrinsic(call, lanewise[i].name)) return call_lanewise(w, call, &lanewise[i]);
    return NULL;
}

static LLVMValueRef widen_select(struct widener *w, LLVMValueRef select) {
    LLVMValueRef condition = compact_of(w, LLVMGetOperand(select, 0));
    LLVMValueRef a = vector_of(w, LLVMGetOperand(select, 1));
    return blend(w, condition, a, vector_of(w, LLVMGetOperand(select, 2)));
}

static LLVMValueRef widen_on_scalars(struct widener *w, LLVMValueRef source) {
    LLVMBuilderRef builder = w->builder;
    LLVMOpcode opcode = opcode_of(source);
    switch (opcode) {
    case LLVMCall: return widen_intrinsic(w, source);
    case LLVMUDiv:
    case LLVMSDiv:
    case LLVMURem:
    case LLVMSRem: return widen_division(w, source);
    case LLVMFRem: return NULL;
    case LLVMGetElementPtr: {
        LLVMValueRef pointer = compact_of(w, LLVMGetOperand(source, 0));
        LLVMValueRef bytes = compact_of(w, LLVMGetOperand(source, 1));
        return LLVMBuildGEP2(builder, w->unit->i8, pointer, &bytes, 1, "");
    }
    default: break;
    }
    LLVMValueRef a = vector_of(w, LLVMGetOperand(source, 0));
    if (opcode == LLVMFNeg) return LLVMBuildFNeg(builder, a, "");
    if (LLVMIsACastInst(source))
        return LLVMBuildCast(builder, extends_sign(source) ? LLVMSExt : opcode, a,
                             wide_type(w, LLVMTypeOf(source)), "");
    if (LLVMGetNumOperands(source) != 2) return NULL;
    LLVMValueRef b = vector_of(w, LLVMGetOperand(source, 1));
    if (opcode == LLVMICmp) return LLVMBuildICmp(builder, LLVMGetICmpPredicate(source), a, b, "");
    if (opcode == LLVMFCmp) return LLVMBuildFCmp(builder, LLVMGetFCmpPredicate(source), a, b, "");
    return LLVMIsABinaryOperator(source) ? LLVMBuildBinOp(builder, opcode, a, b, "") : NULL;
}

static bool has_scalar_operands(LLVMValueRef source) {
    for (int i = 0; i < LLVMGetNumOperands(source); i++)
        if (!is_scalar_type(LLVMTypeOf(LLVMGetOperand(source, i)))) return false;
    return true;
}

LLVMValueRef widen_arithmetic(struct widener *w, LLVMValueRef source) {
    LLVMOpcode opcode = opcode_of(source);
    if (opcode == LLVMFreeze)
        return LLVMBuildFreeze(w->builder, vector_of(w, LLVMGetOperand(source, 0)), "");
    if (opcode == LLVMSelect && is_scalar_type(LLVMTypeOf(LLVMGetOperand(source, 0))))
        return widen_select(w, source);
    if (!has_scalar_operands(source) || (opcode != LLVMCall && !is_scalar_type(LLVMTypeOf(source))))
        return widen_rearrangement(w, source);
    LLVMValueRef result = widen_on_scalars(w, source);
    if (!result || !LLVMIsAInstruction(result) || opcode_of(result) != opcode) return result;
    if (LLVMCanValueUseFastMathFlags(source) && LLVMCanValueUseFastMathFlags(result))
        LLVMSetFastMathFlags(result, LLVMGetFastMathFlags(source));
    if (opcode == LLVMUIToFP) LLVMSetNNeg(result, LLVMGetNNeg(source));
    return result;
}

LLVMValueRef widen_any(struct widener *w, LLVMValueRef source) {
    LLVMValueRef vector = widen_arithmetic(w, source);
    return vector ? vector : widen_by_lanes(w, source);
}
