/* The two forms of a source value: a scalar base for each row, and a vector.
 *
 *     base b, stride 4    as a vector is    splat(b) + <0, 4, 8, ...>
 *
 * A linear value's vector is made only where it is needed, so that an index that only ever forms
 * addresses costs no vector register. */
#include "compiler/cpu/simd/analysis/vectors.h"
#include "compiler/cpu/simd/widen/widen.h"

struct wide_value *wide_of(struct widener *w, LLVMValueRef source) {
    struct wide_value *wide = map_get(&w->values, source);
    if (wide) return wide;
    wide = unit_alloc(w->unit, 1, sizeof *wide);
    map_put(&w->values, source, wide);
    if (!LLVMIsAInstruction(source)) wide->bases[0] = source;
    return wide;
}

LLVMTypeRef wide_type(const struct widener *w, LLVMTypeRef type) {
    if (is_scalar_type(type)) return LLVMVectorType(type, w->width);
    unsigned count = leaf_count(type);
    LLVMTypeRef *leaves = unit_alloc(w->unit, count, sizeof(LLVMTypeRef));
    leaf_types(type, leaves);
    for (unsigned i = 0; i < count; i++) leaves[i] = LLVMVectorType(leaves[i], w->width);
    return LLVMStructTypeInContext(w->unit->context, leaves, count, false);
}

LLVMValueRef base_of(struct widener *w, LLVMValueRef source, unsigned row) {
    return wide_of(w, source)->bases[shape_of(&w->shapes, source).rows_differ ? row : 0];
}

LLVMValueRef broadcast(struct widener *w, LLVMValueRef scalar) {
    LLVMTypeRef type = LLVMTypeOf(scalar);
    if (is_scalar_type(type)) return vector_splat(w->unit, scalar, w->width);
    unsigned count = leaf_count(type);
    LLVMValueRef *leaves = unit_alloc(w->unit, count, sizeof(LLVMValueRef));
    leaves_take(w->unit, scalar, leaves);
    LLVMValueRef wide = LLVMGetPoison(wide_type(w, type));
    for (unsigned i = 0; i < count; i++) wide = wide_with_leaf(w, wide, i, broadcast(w, leaves[i]));
    return wide;
}

LLVMValueRef blend(struct widener *w, LLVMValueRef mask, LLVMValueRef set, LLVMValueRef clear) {
    LLVMTypeRef type = LLVMTypeOf(set);
    if (LLVMGetTypeKind(type) == LLVMVectorTypeKind)
        return LLVMBuildSelect(w->builder, mask, set, clear, "");
    LLVMValueRef result = set;
    for (unsigned i = 0; i < LLVMCountStructElementTypes(type); i++)
        result = wide_with_leaf(w, result, i,
                                blend(w, mask, wide_leaf(w, set, i), wide_leaf(w, clear, i)));
    return result;
}

/* LLVM would set a mask register one bit at a time. */
static LLVMValueRef mask_from_rows(struct widener *w, LLVMValueRef source) {
    LLVMTypeRef type = LLVMIntTypeInContext(w->unit->context, w->width);
    LLVMValueRef bits = ir_integer(type, 0);
    for (unsigned row = 0; row < w->rows; row++) {
        /* An inactive row may hold poison, which must not spoil the others. */
        LLVMValueRef holds = LLVMBuildFreeze(w->builder, base_of(w, source, row), "");
        LLVMValueRef lanes = ir_integer(type, ((1ULL << w->row_length) - 1) << row * w->row_length);
        bits = LLVMBuildOr(w->builder, bits,
                           LLVMBuildSelect(w->builder, holds, lanes, ir_integer(type, 0), ""), "");
    }
    return LLVMBuildBitCast(w->builder, bits, wide_type(w, w->unit->i1), "");
}

LLVMValueRef vector_from_bases(struct widener *w, LLVMValueRef source) {
    struct shape shape = shape_of(&w->shapes, source);
    if (shape.rows_differ && w->rows > 1 && LLVMTypeOf(source) == w->unit->i1 &&
        w->unit->options.isa->has_mask_registers)
        return mask_from_rows(w, source);
    LLVMValueRef rows[MAX_ROWS], vector;
    if (shape.rows_differ) {
        for (unsigned row = 0; row < w->rows; row++)
            rows[row] = vector_splat(w->unit, base_of(w, source, row), w->row_length);
        vector = vector_join(w->unit, rows, w->rows);
    } else {
        vector = broadcast(w, base_of(w, source, 0));
    }
    if (shape.stride == 0) return vector;
    LLVMTypeRef type = LLVMTypeOf(source);
    bool is_pointer = type == w->unit->ptr;
    LLVMValueRef steps =
        vector_steps(is_pointer ? w->unit->i64 : type, w->width, w->row_length, shape.stride);
    return is_pointer ? LLVMBuildGEP2(w->builder, w->unit->i8, vector, &steps, 1, "")
                      : LLVMBuildAdd(w->builder, vector, steps, "");
}

LLVMValueRef vector_of(struct widener *w, LLVMValueRef source) {
    struct wide_value *wide = wide_of(w, source);
    if (wide->vector && (wide->scope == 0 || wide->scope == w->scope)) return wide->vector;
    struct shape shape = shape_of(&w->shapes, source);
    wide->vector = shape.guessed ? widen_arithmetic(w, source) : vector_from_bases(w, source);
    wide->scope = w->scope;
    return wide->vector;
}

LLVMValueRef compact_of(struct widener *w, LLVMValueRef source) {
    return is_uniform(&w->shapes, source) ? base_of(w, source, 0) : vector_of(w, source);
}

LLVMValueRef first_active(struct widener *w, LLVMValueRef source) {
    return LLVMBuildExtractElement(w->builder, vector_of(w, source), mask_first(w, w->mask), "");
}

LLVMValueRef guess_holds(struct widener *w, LLVMValueRef source) {
    LLVMValueRef check = wide_of(w, source)->check;
    return check ? LLVMBuildFreeze(w->builder, check, "") : NULL;
}

const struct isa *fitting_isa(const struct widener *w) {
    const struct isa *isa = w->unit->options.isa;
    while (isa->narrower && isa->vector_lanes > w->width) isa = isa->narrower;
    return isa;
}

void define_vector(struct widener *w, LLVMValueRef source, LLVMValueRef vector) {
    wide_of(w, source)->vector = vector;
}

void define_uniform(struct widener *w, LLVMValueRef source, LLVMValueRef scalar) {
    wide_of(w, source)->bases[0] = scalar;
}
