/* Widens the few structs, arrays and vectors that simplification leaves. Each scalar in one is a
 * leaf, and gets a vector of its own.
 *
 *     {i32, [2 x float]}    becomes    {<32 x i32>, <32 x float>, <32 x float>} */
#include "compiler/cpu/simd/widen/widen.h"

static bool is_vector(LLVMTypeRef type) { return LLVMGetTypeKind(type) == LLVMVectorTypeKind; }

static unsigned part_count(LLVMTypeRef type) {
    if (is_vector(type)) return LLVMGetVectorSize(type);
    if (LLVMGetTypeKind(type) == LLVMArrayTypeKind) return (unsigned)LLVMGetArrayLength2(type);
    return LLVMCountStructElementTypes(type);
}

static LLVMTypeRef part_type(LLVMTypeRef type, unsigned part) {
    return LLVMGetTypeKind(type) == LLVMStructTypeKind ? LLVMStructGetTypeAtIndex(type, part)
                                                       : LLVMGetElementType(type);
}

unsigned leaf_count(LLVMTypeRef type) {
    if (is_scalar_type(type)) return 1;
    unsigned count = 0;
    for (unsigned i = 0; i < part_count(type); i++) count += leaf_count(part_type(type, i));
    return count;
}

void leaf_types(LLVMTypeRef type, LLVMTypeRef *leaves) {
    if (is_scalar_type(type)) {
        *leaves = type;
        return;
    }
    for (unsigned i = 0; i < part_count(type); leaves += leaf_count(part_type(type, i++)))
        leaf_types(part_type(type, i), leaves);
}

void leaves_take(struct unit *unit, LLVMValueRef value, LLVMValueRef *leaves) {
    LLVMTypeRef type = LLVMTypeOf(value);
    if (is_scalar_type(type)) {
        *leaves = value;
        return;
    }
    for (unsigned i = 0; i < part_count(type); leaves += leaf_count(part_type(type, i++))) {
        LLVMValueRef part = is_vector(type) ? LLVMBuildExtractElement(unit->builder, value,
                                                                      ir_integer(unit->i32, i), "")
                                            : LLVMBuildExtractValue(unit->builder, value, i, "");
        leaves_take(unit, part, leaves);
    }
}

LLVMValueRef leaves_assemble(struct unit *unit, LLVMTypeRef type, const LLVMValueRef *leaves) {
    if (is_scalar_type(type)) return *leaves;
    LLVMValueRef value = LLVMGetPoison(type);
    for (unsigned i = 0; i < part_count(type); leaves += leaf_count(part_type(type, i++))) {
        LLVMValueRef part = leaves_assemble(unit, part_type(type, i), leaves);
        value = is_vector(type) ? LLVMBuildInsertElement(unit->builder, value, part,
                                                         ir_integer(unit->i32, i), "")
                                : LLVMBuildInsertValue(unit->builder, value, part, i, "");
    }
    return value;
}

LLVMValueRef wide_leaf(struct widener *w, LLVMValueRef wide, unsigned leaf) {
    return is_vector(LLVMTypeOf(wide)) ? wide : LLVMBuildExtractValue(w->builder, wide, leaf, "");
}

LLVMValueRef wide_with_leaf(struct widener *w, LLVMValueRef wide, unsigned leaf,
                            LLVMValueRef part) {
    return is_vector(LLVMTypeOf(wide)) ? part
                                       : LLVMBuildInsertValue(w->builder, wide, part, leaf, "");
}

/* The first leaf of the part that an extraction or insertion names; -1 if it is not constant. */
static int64_t first_leaf(LLVMValueRef source) {
    LLVMTypeRef type = LLVMTypeOf(LLVMGetOperand(source, 0));
    int64_t first = 0;
    if (is_vector(type)) {
        bool known = constant_of(LLVMGetOperand(source, LLVMGetNumOperands(source) - 1), &first);
        return known && first < part_count(type) ? first : -1;
    }
    for (unsigned level = 0; level < LLVMGetNumIndices(source); level++) {
        unsigned part = LLVMGetIndices(source)[level];
        for (unsigned i = 0; i < part; i++) first += leaf_count(part_type(type, i));
        type = part_type(type, part);
    }
    return first;
}

static LLVMValueRef move_leaves(struct widener *w, LLVMValueRef source, bool inserts) {
    int64_t first = first_leaf(source);
    if (first < 0) return NULL;
    LLVMValueRef whole = vector_of(w, LLVMGetOperand(source, 0));
    LLVMValueRef named = inserts ? LLVMGetOperand(source, 1) : source;
    LLVMValueRef part =
        inserts ? vector_of(w, named) : LLVMGetPoison(wide_type(w, LLVMTypeOf(named)));
    for (unsigned i = 0; i < leaf_count(LLVMTypeOf(named)); i++) {
        if (inserts)
            whole = wide_with_leaf(w, whole, first + i, wide_leaf(w, part, i));
        else
            part = wide_with_leaf(w, part, i, wide_leaf(w, whole, first + i));
    }
    return inserts ? whole : part;
}

static LLVMTypeRef wide_integer(struct widener *w, unsigned bits) {
    return wide_type(w, LLVMIntTypeInContext(w->unit->context, bits));
}

/* Between a scalar and a short vector, through an integer that holds all the bits. */
static LLVMValueRef widen_bit_cast(struct widener *w, LLVMValueRef source) {
    LLVMTypeRef from = LLVMTypeOf(LLVMGetOperand(source, 0)), to = LLVMTypeOf(source);
    unsigned bits = 8 * (unsigned)stored_bytes(w->unit, to);
    if (bits > 64 || ir_scalar_type(from) == w->unit->i1 || ir_scalar_type(to) == w->unit->i1)
        return NULL;
    LLVMTypeRef all = wide_integer(w, bits);
    LLVMValueRef input = vector_of(w, LLVMGetOperand(source, 0)), whole = LLVMConstNull(all);
    for (unsigned at = 0, step = bits / leaf_count(from); at < bits; at += step) {
        LLVMValueRef part =
            LLVMBuildBitCast(w->builder, wide_leaf(w, input, at / step), wide_integer(w, step), "");
        /* An element that was never set must not spoil its neighbours. */
        part = LLVMBuildZExtOrBitCast(w->builder, LLVMBuildFreeze(w->builder, part, ""), all, "");
        whole = LLVMBuildOr(w->builder, whole,
                            LLVMBuildShl(w->builder, part, ir_integer(all, at), ""), "");
    }
    LLVMValueRef result = LLVMGetPoison(wide_type(w, to));
    for (unsigned at = 0, step = bits / leaf_count(to); at < bits; at += step) {
        LLVMValueRef part = LLVMBuildLShr(w->builder, whole, ir_integer(all, at), "");
        part = LLVMBuildTruncOrBitCast(w->builder, part, wide_integer(w, step), "");
        part = LLVMBuildBitCast(w->builder, part, wide_type(w, ir_scalar_type(to)), "");
        result = wide_with_leaf(w, result, at / step, part);
    }
    return result;
}

LLVMValueRef widen_rearrangement(struct widener *w, LLVMValueRef source) {
    switch (opcode_of(source)) {
    case LLVMExtractValue:
    case LLVMExtractElement: return move_leaves(w, source, false);
    case LLVMInsertValue:
    case LLVMInsertElement: return move_leaves(w, source, true);
    case LLVMBitCast: return widen_bit_cast(w, source);
    default: return NULL;
    }
}
