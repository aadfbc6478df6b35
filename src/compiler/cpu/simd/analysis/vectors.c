#include "compiler/cpu/simd/analysis/vectors.h"

#include "compiler/ir/ir.h"

unsigned vector_length(LLVMValueRef vector) { return LLVMGetVectorSize(LLVMTypeOf(vector)); }

LLVMValueRef vector_splat(struct unit *unit, LLVMValueRef scalar, unsigned length) {
    LLVMValueRef empty = LLVMGetPoison(LLVMVectorType(LLVMTypeOf(scalar), length));
    LLVMValueRef first =
        LLVMBuildInsertElement(unit->builder, empty, scalar, ir_integer(unit->i64, 0), "");
    return LLVMBuildShuffleVector(unit->builder, first, empty,
                                  LLVMConstNull(LLVMVectorType(unit->i32, length)), "");
}

LLVMValueRef vector_steps(LLVMTypeRef element, unsigned length, unsigned period, int64_t step) {
    LLVMValueRef elements[MAX_ELEMENTS];
    for (unsigned i = 0; i < length; i++)
        elements[i] = ir_integer(element, (uint64_t)step * (i % period));
    return LLVMConstVector(elements, length);
}

LLVMValueRef vector_pick(struct unit *unit, LLVMValueRef a, LLVMValueRef b, const unsigned *picks,
                         unsigned count) {
    LLVMValueRef positions[MAX_ELEMENTS];
    for (unsigned i = 0; i < count; i++) positions[i] = ir_integer(unit->i32, picks[i]);
    return LLVMBuildShuffleVector(unit->builder, a, b ? b : LLVMGetPoison(LLVMTypeOf(a)),
                                  LLVMConstVector(positions, count), "");
}

LLVMValueRef vector_strided(struct unit *unit, LLVMValueRef vector, unsigned first, int step,
                            unsigned count) {
    if (first == 0 && step == 1 && count == vector_length(vector)) return vector;
    unsigned picks[MAX_ELEMENTS];
    for (unsigned i = 0; i < count; i++) picks[i] = first + (unsigned)step * i;
    return vector_pick(unit, vector, NULL, picks, count);
}

LLVMValueRef vector_join(struct unit *unit, LLVMValueRef *parts, unsigned count) {
    for (; count > 1; count /= 2) {
        unsigned picks[MAX_ELEMENTS], length = 2 * vector_length(parts[0]);
        for (unsigned i = 0; i < length; i++) picks[i] = i;
        for (size_t i = 0; i < count / 2; i++)
            parts[i] = vector_pick(unit, parts[2 * i], parts[2 * i + 1], picks, length);
    }
    return parts[0];
}
