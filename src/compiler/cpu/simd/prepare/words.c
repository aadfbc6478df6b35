/* Joins a thread's neighbouring accesses of one or two bytes into words of four.
 *
 *     a = p[k].x;  b = p[k].y;    becomes    w = load i32 from p[k];  a = trunc w;  b = w >> 16;
 *
 * An array of such words needs no shuffle, and longer runs of them are widened together
 * (widen/neighbours.c). Needs placed local memory, and keeps loops simplified. */
#include "compiler/cpu/simd/analysis/inspect.h"
#include "compiler/cpu/simd/analysis/runs.h"
#include "compiler/cpu/simd/analysis/terms.h"
#include "compiler/cpu/simd/prepare/passes.h"
#include "compiler/ir/ir.h"
#include "compiler/ir/pass.h"

#include <stdlib.h>

enum { WORD_BYTES = 4 };

/* Structs of two or three narrow fields are better shuffled as they are. */
static bool gains_from_words(int64_t bytes, struct shape address) {
    return bytes < WORD_BYTES &&
           (address.kind != SHAPE_LINEAR || address.stride % WORD_BYTES == 0 ||
            llabs(address.stride) > WORD_BYTES * bytes);
}

/* A load may take in bytes that lie between two fields, or in the aligned word of one. */
static bool starts_word(const struct field_run *run, unsigned first) {
    unsigned length = WORD_BYTES / run->bytes, present = 0;
    if (!run->fields[first]) return false;
    for (unsigned i = first; i < first + length && i < run->end; i++)
        present += run->fields[i] != NULL;
    if (LLVMIsAStoreInst(run->anchor) || present < 2) return present == length;
    return LLVMGetAlignment(run->fields[first]) >= WORD_BYTES ||
           (first + length <= run->end && run->fields[first + length - 1]);
}

static LLVMValueRef shift_of(struct unit *unit, const struct field_run *run, unsigned field) {
    return ir_integer(unit->i32, (uint64_t)8 * run->bytes * field);
}

static LLVMValueRef load_word(struct unit *unit, const struct field_run *run, unsigned first) {
    ir_position_before(unit, run->anchor);
    LLVMValueRef address = runs_field_address(unit, run, LLVMGetOperand(run->anchor, 0), first);
    LLVMValueRef word = LLVMBuildLoad2(unit->builder, unit->i32, address, "");
    for (unsigned i = 0; i < WORD_BYTES / run->bytes && first + i < run->end; i++) {
        LLVMValueRef load = run->fields[first + i];
        if (!load) continue;
        LLVMValueRef part = LLVMBuildLShr(unit->builder, word, shift_of(unit, run, i), "");
        part = LLVMBuildTrunc(unit->builder, part, run->bytes == 1 ? unit->i8 : unit->i16, "");
        LLVMReplaceAllUsesWith(load, reinterpret(unit, part, LLVMTypeOf(load)));
    }
    return word;
}

static LLVMValueRef placed_in_word(struct unit *unit, const struct field_run *run,
                                   LLVMValueRef store, unsigned field) {
    /* A field that was never set must not spoil its neighbours. */
    LLVMValueRef part = LLVMBuildFreeze(unit->builder, LLVMGetOperand(store, 0), "");
    part = reinterpret(unit, part, run->bytes == 1 ? unit->i8 : unit->i16);
    part = LLVMBuildZExt(unit->builder, part, unit->i32, "");
    return LLVMBuildShl(unit->builder, part, shift_of(unit, run, field), "");
}

static LLVMValueRef store_word(struct unit *unit, const struct field_run *run, unsigned first,
                               struct values *replaced) {
    LLVMBuilderRef builder = unit->builder;
    ir_position_before(unit, run->last);
    LLVMValueRef word = ir_integer(unit->i32, 0);
    for (unsigned i = 0; i < WORD_BYTES / run->bytes; i++) {
        LLVMValueRef store = run->fields[first + i];
        word = LLVMBuildOr(builder, word, placed_in_word(unit, run, store, i), "");
        values_push(unit, replaced, store);
    }
    return LLVMBuildStore(builder, word,
                          runs_field_address(unit, run, LLVMGetOperand(run->anchor, 1), first));
}

static bool is_array_of_words(int64_t bytes, struct shape address) {
    return bytes < WORD_BYTES && address.kind == SHAPE_LINEAR && address.stride == WORD_BYTES;
}

static unsigned position_of(const struct field_run *run, LLVMValueRef access) {
    unsigned position = run->first;
    while (position < run->end && run->fields[position] != access) position++;
    return position;
}

/* For stores that fill a word, with loads between them that might read it. Each stays where it is,
 * and writes the word as it then stands. No other thread may touch those bytes meanwhile. */
static void store_word_in_steps(struct unit *unit, const struct field_run *run,
                                struct values *replaced) {
    LLVMBuilderRef builder = unit->builder;
    ir_position_before(unit, run->anchor);
    LLVMValueRef address =
        runs_field_address(unit, run, LLVMGetOperand(run->anchor, 1), run->first);
    LLVMValueRef word = LLVMBuildLoad2(builder, unit->i32, address, "");
    LLVMSetAlignment(word, 1);
    word = LLVMBuildFreeze(builder, word, "");
    for (LLVMValueRef at = run->anchor; at != LLVMGetNextInstruction(run->last);
         at = LLVMGetNextInstruction(at)) {
        unsigned field = position_of(run, at) - run->first;
        if (field == run->members) continue;
        ir_position_before(unit, at);
        uint64_t bits = ((1ULL << 8 * run->bytes) - 1) << 8 * run->bytes * field;
        word = LLVMBuildAnd(builder, word, ir_integer(unit->i32, ~bits), "");
        word = LLVMBuildOr(builder, word, placed_in_word(unit, run, at, field), "");
        LLVMSetAlignment(LLVMBuildStore(builder, word, address), 1);
        values_push(unit, replaced, at);
    }
}

static bool join_in_steps(const struct run_finder *finder, LLVMValueRef store,
                          struct field_run *run, struct values *replaced) {
    struct run_finder lenient = *finder;
    lenient.suits = is_array_of_words;
    lenient.passes_loads = true;
    *run = runs_find(&lenient, store);
    if (run->members * run->bytes != WORD_BYTES || run->members < 2 ||
        run->end - run->first != run->members)
        return false;
    store_word_in_steps(finder->shapes->unit, run, replaced);
    return true;
}

/* Returns whether the run holds any word. */
static bool join_words(struct unit *unit, const struct field_run *run, struct values *replaced) {
    bool any = false;
    for (unsigned first = run->first; first < run->end; first++) {
        if (!starts_word(run, first)) continue;
        LLVMValueRef word = LLVMIsALoadInst(run->anchor) ? load_word(unit, run, first)
                                                         : store_word(unit, run, first, replaced);
        LLVMSetAlignment(word, 1);
        accesses_copy_family(unit, word, run->anchor);
        first += WORD_BYTES / run->bytes - 1;
        any = true;
    }
    return any;
}

/* The old accesses stay until the end, so that the analyses still know them. */
bool simd_join_words(struct unit *unit) {
    struct gang_layout layout = layout_read(unit);
    struct shapes shapes;
    shapes_analyze(unit, &layout, &shapes);
    struct run_finder finder = {&shapes, .suits = gains_from_words};
    struct values instructions = ir_instructions(unit, unit->kernel), replaced = {0};
    VALUES_FOR_EACH (access, instructions) {
        if (!is_plain_access(access)) continue;
        struct field_run run = runs_find(&finder, access);
        if ((run.members > 1 && join_words(unit, &run, &replaced)) ||
            (LLVMIsAStoreInst(access) && join_in_steps(&finder, access, &run, &replaced)))
            runs_claim(&finder, &run);
    }
    VALUES_FOR_EACH (store, replaced) LLVMInstructionEraseFromParent(store);
    bool changed = finder.runs.count > 0;
    map_free(&finder.runs);
    shapes_free(&shapes);
    return !changed || pass_run_llvm_on_function(unit, unit->kernel, SIMD_TIDY);
}
