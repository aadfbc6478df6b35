/* Lowers the permutations of a warp's lanes that warp.c has left as calls.
 *
 *     anyhip.permute(v, <1, 0, 3, 2, ...>)    becomes    shufflevector
 *     anyhip.permute(v, lanes)                becomes    permutes of single registers, and selects
 *
 * Runs once LLVM has folded the widened code, so that most patterns are constant. */
#include "compiler/cpu/simd/analysis/layout.h"
#include "compiler/cpu/simd/analysis/vectors.h"
#include "compiler/cpu/simd/widen/passes.h"
#include "compiler/cpu/simd/widen/widen.h"
#include "compiler/ir/ir.h"

#include <assert.h>

#define PERMUTE_SYMBOL "anyhip.permute"

LLVMValueRef vector_permute(struct unit *unit, LLVMValueRef values, LLVMValueRef lanes) {
    LLVMTypeRef types[] = {LLVMTypeOf(values), LLVMTypeOf(values)};
    LLVMValueRef function =
        ir_declare(unit, PERMUTE_SYMBOL, LLVMFunctionType(types[0], types, 2, false));
    ir_mark_pure(function);
    ir_add_attribute(function, IR_FUNCTION, "nounwind", 0);
    return ir_call(unit, function, (LLVMValueRef[]){values, lanes}, 2);
}

static LLVMValueRef as_shuffle(struct unit *unit, LLVMValueRef values, LLVMValueRef lanes) {
    unsigned picks[MAX_WIDTH], width = vector_length(values);
    for (unsigned i = 0; i < width; i++) {
        LLVMValueRef lane = LLVMGetAggregateElement(lanes, i);
        picks[i] = LLVMIsAConstantInt(lane) ? LLVMConstIntGetZExtValue(lane) % width : 0;
    }
    return vector_pick(unit, values, NULL, picks, width);
}

static LLVMValueRef by_elements(struct unit *unit, LLVMValueRef values, LLVMValueRef lanes) {
    LLVMValueRef result = values;
    for (unsigned i = 0; i < vector_length(values); i++) {
        LLVMValueRef at = ir_integer(unit->i32, i);
        LLVMValueRef lane = LLVMBuildExtractElement(unit->builder, lanes, at, "");
        LLVMValueRef value = LLVMBuildExtractElement(unit->builder, values, lane, "");
        result = LLVMBuildInsertElement(unit->builder, result, value, at, "");
    }
    return result;
}

LLVMValueRef select_by_bits(struct unit *unit, LLVMValueRef indices, unsigned bit,
                            LLVMValueRef *candidates, unsigned count) {
    for (; count > 1; count = (count + 1) / 2, bit *= 2) {
        LLVMValueRef high = LLVMBuildIsNotNull(
            unit->builder,
            LLVMBuildAnd(unit->builder, indices, ir_integer(LLVMTypeOf(indices), bit), ""), "");
        for (unsigned i = 0; i < count; i += 2)
            candidates[i / 2] =
                i + 1 < count
                    ? LLVMBuildSelect(unit->builder, high, candidates[i + 1], candidates[i], "")
                    : candidates[i];
    }
    return candidates[0];
}

LLVMValueRef permute_register(struct unit *unit, const struct isa *isa, LLVMValueRef values,
                              LLVMValueRef lanes) {
    unsigned native = isa->vector_lanes, count = vector_length(values) / native;
    LLVMValueRef candidates[MAX_WIDTH] = {0};
    for (unsigned i = 0; i < count; i++)
        candidates[i] =
            isa->build_permute(unit, vector_slice(unit, values, i * native, native), lanes);
    return select_by_bits(unit, lanes, native, candidates, count);
}

static LLVMValueRef lower(struct unit *unit, LLVMValueRef values, LLVMValueRef lanes) {
    if (LLVMIsConstant(lanes) && !LLVMIsAConstantExpr(lanes))
        return as_shuffle(unit, values, lanes);
    unsigned native = layout_native_width(unit), width = vector_length(values);
    assert(native > 0);
    if (!unit->options.isa->build_permute || width < native)
        return by_elements(unit, values, lanes);
    LLVMValueRef parts[MAX_WIDTH];
    for (unsigned first = 0; first < width; first += native)
        parts[first / native] = permute_register(unit, unit->options.isa, values,
                                                 vector_slice(unit, lanes, first, native));
    return vector_join(unit, parts, width / native);
}

bool simd_lower_permutes(struct unit *unit) {
    struct values calls = ir_calls_to(unit, LLVMGetNamedFunction(unit->module, PERMUTE_SYMBOL));
    for (size_t i = 0; i < calls.count; i++) {
        LLVMValueRef call = calls.items[i];
        ir_position_before(unit, call);
        ir_replace(call, lower(unit, LLVMGetOperand(call, 0), LLVMGetOperand(call, 1)));
    }
    return true;
}
