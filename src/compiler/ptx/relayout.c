#include "compiler/ptx/relayout.h"

#include "base/text.h"
#include "compiler/matrix/product.h"

#include <string.h>

#define RELAYOUT_PREFIX "anyhip.relayout."

enum { LAST_LANE = 31, MAX_WORDS = 16 };

LLVMValueRef relayout_call(struct unit *unit, struct relayout relayout, LLVMValueRef words) {
    if (string_equals(relayout.from, relayout.to)) return words;
    LLVMTypeRef type = LLVMTypeOf(words);
    LLVMTypeRef result =
        LLVMVectorType(ir_scalar_type(type), matrix_step(relayout.to, ~0U).element + 1);
    const char *name = unit_format(unit, RELAYOUT_PREFIX "%s.%s.%s", relayout.from, relayout.to,
                                   ir_scalar_type(type) == unit->f32 ? "f32" : "i32");
    LLVMValueRef function = ir_declare(unit, name, LLVMFunctionType(result, &type, 1, false));
    ir_mark_pure(function);
    ir_add_attribute(function, IR_FUNCTION, "convergent", 0);
    return ir_call(unit, function, &words, 1);
}

bool is_relayout(LLVMValueRef value) {
    LLVMValueRef callee = ir_callee(value);
    return callee && ir_name_starts_with(callee, RELAYOUT_PREFIX);
}

struct relayout relayout_of(struct unit *unit, LLVMValueRef call) {
    char *rest = arena_string(unit->arena, string_after(ir_name(ir_callee(call)), RELAYOUT_PREFIX));
    const char *from = strsep(&rest, ".");
    return (struct relayout){from, strsep(&rest, ".")};
}

struct values relayouts_in(struct unit *unit, LLVMValueRef function) {
    struct values instructions = ir_instructions(unit, function), calls = {0};
    VALUES_FOR_EACH (instruction, instructions) {
        if (is_relayout(instruction)) values_push(unit, &calls, instruction);
    }
    return calls;
}

LLVMValueRef relayout_lane(struct unit *unit) {
    return ir_call_intrinsic(unit, "llvm.nvvm.read.ptx.sreg.laneid", NULL, 0, NULL, 0);
}

LLVMValueRef relayout_lane_bit(struct unit *unit, char bit) {
    LLVMValueRef mask = ir_integer(unit->i32, 1U << (bit - '0'));
    return LLVMBuildIsNotNull(unit->builder,
                              LLVMBuildAnd(unit->builder, relayout_lane(unit), mask, ""), "");
}

struct lane_words {
    LLVMValueRef items[MAX_WORDS];
    unsigned count;
};

/* Where the lane's bit is set, swaps the words whose numbers differ in the word's bit. */
static void swap_where(struct unit *unit, struct lane_words *words, char lane_bit, char word_bit) {
    LLVMValueRef swaps = relayout_lane_bit(unit, lane_bit);
    const struct lane_words before = *words;
    for (unsigned i = 0; i < words->count; i++)
        words->items[i] = LLVMBuildSelect(
            unit->builder, swaps, before.items[i ^ (1U << (word_bit - 'a'))], before.items[i], "");
}

static LLVMValueRef shuffle(struct unit *unit, LLVMValueRef word, LLVMValueRef lane) {
    LLVMValueRef arguments[] = {LLVMConstAllOnes(unit->i32), word, lane,
                                ir_integer(unit->i32, LAST_LANE)};
    return ir_call_intrinsic(unit,
                             LLVMTypeOf(word) == unit->f32 ? "llvm.nvvm.shfl.sync.idx.f32"
                                                           : "llvm.nvvm.shfl.sync.idx.i32",
                             NULL, 0, arguments, COUNT_OF(arguments));
}

/* Hands the second half of each lower lane's words to the upper half of the warp. The upper lanes'
 * own words would not do: rocWMMA gives them the depth in another order. */
static void spread_over_warp(struct unit *unit, struct lane_words *words, char *from) {
    LLVMValueRef is_upper = relayout_lane_bit(unit, '4');
    LLVMValueRef lower_lane =
        LLVMBuildAnd(unit->builder, relayout_lane(unit), ir_integer(unit->i32, LAST_LANE / 2), "");
    words->count /= 2;
    for (unsigned i = 0; i < words->count; i++) {
        LLVMValueRef handed = shuffle(unit, words->items[words->count + i], lower_lane);
        words->items[i] = LLVMBuildSelect(unit->builder, is_upper, handed, words->items[i], "");
    }
    *strchr(from, 'a' + __builtin_ctz(words->count)) = '4';
}

/* Each bit that leaves the words for the lanes trades places with one that comes from the lanes.
 * Gives the positions of the first kind in the two strings, and then those of the second. */
static unsigned find_trades(struct relayout relayout, unsigned *leaving, unsigned *coming) {
    unsigned count = 0;
    for (unsigned i = 0; relayout.from[i]; i++) {
        if (!is_lane_bit(relayout.from[i]) && is_lane_bit(relayout.to[i])) leaving[count++] = i;
        if (is_lane_bit(relayout.from[i]) && !is_lane_bit(relayout.to[i])) *coming++ = i;
    }
    return count;
}

/* One shuffle for each word is enough, since lanes first rotate their words by their own number, so
 * that in each round every lane has the word that some other lane wants. */
void relayout_by_shuffles(struct unit *unit, LLVMValueRef call) {
    LLVMBuilderRef builder = unit->builder;
    const struct relayout given = relayout_of(unit, call);
    char *from = arena_string(unit->arena, given.from), *to = arena_string(unit->arena, given.to);
    LLVMValueRef operand = LLVMGetOperand(call, 0);
    struct lane_words words = {.count = LLVMGetVectorSize(LLVMTypeOf(operand))};
    ir_position_before(unit, call);
    for (unsigned i = 0; i < words.count; i++)
        words.items[i] = LLVMBuildExtractElement(builder, operand, ir_integer(unit->i32, i), "");
    if (!strchr(from, '4')) spread_over_warp(unit, &words, from);

    unsigned leaving[MATRIX_MAX_BITS] = {0}, coming[MATRIX_MAX_BITS] = {0};
    const unsigned trades = find_trades((struct relayout){from, to}, leaving, coming);
    char *sources = arena_string(unit->arena, from), *results = arena_string(unit->arena, to);
    for (unsigned i = 0; i < trades; i++) {
        swap_where(unit, &words, from[coming[i]], from[leaving[i]]);
        sources[leaving[i]] = from[coming[i]];
        results[leaving[i]] = to[coming[i]];
    }
    LLVMValueRef first_lane = matrix_move_lane_bits(unit, relayout_lane(unit), to, sources);
    for (unsigned i = 0; i < words.count; i++) {
        const unsigned index = matrix_index_at(from, (struct matrix_place){0, i});
        LLVMValueRef step = ir_integer(unit->i32, matrix_step(sources, index).lane);
        words.items[i] = shuffle(unit, words.items[i], LLVMBuildXor(builder, first_lane, step, ""));
    }
    for (unsigned i = 0; i < trades; i++)
        swap_where(unit, &words, to[leaving[i]], from[leaving[i]]);

    LLVMValueRef placed[MAX_WORDS];
    for (unsigned i = 0; i < words.count; i++)
        placed[matrix_step(results, matrix_index_at(from, (struct matrix_place){0, i})).element] =
            words.items[i];
    ir_replace(call, ir_build_aggregate(unit, LLVMTypeOf(call), placed, words.count));
}
