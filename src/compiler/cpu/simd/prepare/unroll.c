/* Unrolls short loops in which each thread walks along memory of its own, such as a matrix's row.
 *
 *     for (k = 0; k < n; k++) s += a[t * n + k];    becomes    a loop with four such loads a turn
 *
 * Widening then fetches the neighbouring elements together (widen/neighbours.c) instead of by one
 * gather each. If the loop writes one row and reads another, a test that they are apart comes
 * first, and a copy of the old loop serves where they are not. Needs the layout, and keeps the
 * kernel normalised. */
#include "compiler/cpu/simd/prepare/unroll.h"

#include "compiler/cpu/simd/analysis/inspect.h"
#include "compiler/cpu/simd/analysis/terms.h"
#include "compiler/cpu/simd/prepare/passes.h"
#include "compiler/ir/ir.h"
#include "compiler/ir/pass.h"
#include "compiler/warp/interaction.h"

#include <stdlib.h>

/* Of the unrolled loop. Longer ones gain little from cheaper accesses, and compile slowly. */
enum { MAX_INSTRUCTIONS = 200 };

/* Of one turn. Each pair may need a test. */
enum { MAX_ACCESSES = 8 };

/* Rows that start this many bytes apart do not meet within an unrolled loop and its remainder. */
enum { APART_BYTES = 8 * FETCH_BYTES };

static bool is_store(LLVMValueRef instruction) { return LLVMIsAStoreInst(instruction); }

struct walk {
    const struct shapes *shapes;
    const struct cfg_loop *loop;
    LLVMValueRef accesses[MAX_ACCESSES];
    struct terms terms[MAX_ACCESSES];
    unsigned count, turns;
};

/* The counter that takes the access to the next element in each turn, or null. */
static const struct term *counter_of(const struct walk *walk, LLVMValueRef access,
                                     const struct terms *terms) {
    LLVMValueRef step;
    int64_t number;
    const struct term *counter = terms_find_counter(&walk->shapes->cfg, walk->loop, terms, &step);
    unsigned bytes = element_bytes(walk->shapes->unit, accessed_type(access));
    return counter && bytes && is_plain_access(access) && constant_of(step, &number) &&
                   llabs((int64_t)(number * counter->scale)) == bytes
               ? counter
               : NULL;
}

/* An index that may wrap is no obstacle, unless the elements would have to become words. */
static struct terms terms_in(const struct walk *walk, LLVMValueRef access) {
    struct terms terms = terms_of_access(access);
    bool is_narrow = element_bytes(walk->shapes->unit, accessed_type(access)) < 4;
    return is_narrow || counter_of(walk, access, &terms) ? terms : terms_of_wrapping_access(access);
}

/* The count of turns that fills one fetch, or 0 if the access gains nothing. */
static unsigned turns_for(const struct walk *walk, LLVMValueRef access) {
    struct terms terms = terms_in(walk, access);
    if (!counter_of(walk, access, &terms)) return 0;
    unsigned bytes = element_bytes(walk->shapes->unit, accessed_type(access));
    struct shape shape = shape_of(walk->shapes, LLVMGetOperand(access, address_operand(access)));
    bool is_vector_access =
        (shape.kind == SHAPE_LINEAR && shape.stride <= bytes) || LLVMIsAAllocaInst(terms.root);
    return is_vector_access ? 0 : FETCH_BYTES / bytes;
}

/* Two accesses to one array that are apart in one turn may still meet in different turns. */
static bool needs_test(const struct walk *walk, unsigned a, unsigned b) {
    LLVMValueRef first = walk->accesses[a], second = walk->accesses[b];
    return (is_store(first) || is_store(second)) &&
           !terms_differ_by_constant(&walk->terms[a], &walk->terms[b]) &&
           (ir_base_of(ir_address_of(first)) == ir_base_of(ir_address_of(second)) ||
            accesses_may_overlap(walk->shapes->unit, first, second));
}

/* Returns false unless the distance between two accesses is the same in all turns. */
static bool find_distance(const struct walk *walk, unsigned a, unsigned b, struct terms *distance) {
    const struct term *first = counter_of(walk, walk->accesses[a], &walk->terms[a]);
    const struct term *second = counter_of(walk, walk->accesses[b], &walk->terms[b]);
    *distance = walk->terms[a];
    return first && second && first->value == second->value && first->scale == second->scale &&
           first->extension == second->extension && terms_subtract(distance, &walk->terms[b]);
}

static bool can_test(const struct walk *walk) {
    struct terms distance;
    for (unsigned a = 0; a < walk->count; a++)
        for (unsigned b = 0; b < a; b++)
            if (needs_test(walk, a, b) && !find_distance(walk, a, b, &distance)) return false;
    return true;
}

/* A loop without stores needs no test, and lists no accesses. */
static void find_walk(const struct shapes *shapes, const struct cfg_loop *loop, struct walk *walk) {
    *walk = (struct walk){shapes, .loop = loop};
    if (loop->header != loop->last || cfg_block_has(loop->header, is_collective)) return;
    unsigned turns = 0, size = 0, fewest = 2;
    bool stores = cfg_block_has(loop->header, is_store);
    for (LLVMValueRef at = LLVMGetFirstInstruction(loop->header->ref); at;
         at = LLVMGetNextInstruction(at), size++) {
        if (address_operand(at) < 0) continue;
        unsigned wanted = turns_for(walk, at);
        if (wanted > turns) turns = wanted;
        if (!stores) continue;
        if (walk->count == MAX_ACCESSES) return;
        walk->terms[walk->count] = terms_in(walk, at);
        walk->accesses[walk->count++] = at;
    }
    if (turns > 2) fewest = 4;
    while (turns * size > MAX_INSTRUCTIONS) turns /= 2;
    if (turns >= fewest && can_test(walk)) walk->turns = turns;
}

unsigned unroll_turns(const struct shapes *shapes, const struct cfg_loop *loop) {
    struct walk walk;
    find_walk(shapes, loop, &walk);
    return walk.turns;
}

/* In 32 bits, where it does not matter whether an index has wrapped. */
static LLVMValueRef test_apart(const struct walk *walk, unsigned a, unsigned b) {
    struct unit *unit = walk->shapes->unit;
    LLVMBuilderRef builder = unit->builder;
    struct terms terms;
    find_distance(walk, a, b, &terms);
    terms.constant += APART_BYTES;
    LLVMValueRef from = LLVMBuildPtrToInt(builder, walk->terms[b].root, unit->i32, "");
    LLVMValueRef to = LLVMBuildPtrToInt(builder, walk->terms[a].root, unit->i32, "");
    LLVMValueRef distance = LLVMBuildSub(builder, to, from, "");
    distance = LLVMBuildAdd(builder, distance, terms_build_sum(unit, &terms, unit->i32), "");
    return LLVMBuildICmp(builder, LLVMIntUGT, distance,
                         ir_integer(unit->i32, (uint64_t)2 * APART_BYTES), "");
}

static LLVMValueRef copy_of(const struct map *copies, LLVMValueRef value) {
    LLVMValueRef copy = map_get(copies, value);
    return copy ? copy : value;
}

/* Gives the phis of `block` an entry for the loop's copy, like the one for the loop. */
static void add_entries(const struct map *copies, LLVMBasicBlockRef block, LLVMBasicBlockRef loop) {
    LLVMBasicBlockRef from = LLVMValueAsBasicBlock(copy_of(copies, LLVMBasicBlockAsValue(loop)));
    for (LLVMValueRef phi = LLVMGetFirstInstruction(block); LLVMIsAPHINode(phi);
         phi = LLVMGetNextInstruction(phi))
        for (unsigned i = LLVMCountIncoming(phi); i-- > 0;) {
            LLVMValueRef value = copy_of(copies, LLVMGetIncomingValue(phi, i));
            if (LLVMGetIncomingBlock(phi, i) == loop)
                LLVMAddIncoming(copy_of(copies, phi), &value, &from, 1);
        }
}

static LLVMBasicBlockRef copy_loop(struct unit *unit, const struct cfg_loop *loop) {
    LLVMBasicBlockRef body = loop->header->ref;
    LLVMBasicBlockRef block = LLVMAppendBasicBlockInContext(unit->context, unit->kernel, "");
    struct map copies = {0};
    map_put(&copies, LLVMBasicBlockAsValue(body), LLVMBasicBlockAsValue(block));
    LLVMPositionBuilderAtEnd(unit->builder, block);
    for (LLVMValueRef at = LLVMGetFirstInstruction(body), copy; at;
         at = LLVMGetNextInstruction(at)) {
        if (LLVMIsAPHINode(at)) {
            struct recurrence counter = recurrence_of(loop, at);
            copy = LLVMBuildPhi(unit->builder, LLVMTypeOf(at), "");
            LLVMAddIncoming(copy, &counter.first, &counter.preheader, 1);
        } else {
            copy = LLVMInstructionClone(at);
            for (int i = 0; i < LLVMGetNumOperands(at); i++)
                LLVMSetOperand(copy, i, copy_of(&copies, LLVMGetOperand(at, i)));
            LLVMInsertIntoBuilder(unit->builder, copy);
        }
        map_put(&copies, at, copy);
    }
    for (unsigned edge = 0; edge < loop->header->successor_count; edge++)
        add_entries(&copies, loop->header->successors[edge]->ref, body);
    map_free(&copies);
    ir_set_loop_option(unit, LLVMGetBasicBlockTerminator(block), "llvm.loop.unroll.disable", 0);
    return block;
}

static void guard_walk(const struct walk *walk) {
    struct unit *unit = walk->shapes->unit;
    const struct cfg_block *header = walk->loop->header;
    LLVMValueRef entry = LLVMGetBasicBlockTerminator(header->dominator->ref), apart = NULL;
    ir_position_before(unit, entry);
    for (unsigned a = 0; a < walk->count; a++)
        for (unsigned b = 0; b < a; b++) {
            if (!needs_test(walk, a, b)) continue;
            LLVMValueRef test = test_apart(walk, a, b);
            apart = apart ? LLVMBuildAnd(unit->builder, apart, test, "") : test;
        }
    if (!apart) return;
    LLVMBasicBlockRef copy = copy_loop(unit, walk->loop);
    ir_position_before(unit, entry);
    LLVMBuildCondBr(unit->builder, apart, header->ref, copy);
    LLVMInstructionEraseFromParent(entry);
    for (unsigned a = 0; a < walk->count; a++) {
        unsigned family = 0;
        while (!terms_differ_by_constant(&walk->terms[a], &walk->terms[family])) family++;
        accesses_set_family(unit, walk->accesses[a], header->index, family);
    }
}

bool simd_unroll_walks(struct unit *unit) {
    struct gang_layout layout = layout_read(unit);
    struct shapes shapes;
    shapes_analyze(unit, &layout, &shapes);
    bool any = false;
    for (unsigned i = 0; i < shapes.cfg.count; i++) {
        const struct cfg_loop *loop = shapes.cfg.blocks[i]->loop;
        if (!cfg_is_header(shapes.cfg.blocks[i])) continue;
        struct walk walk;
        find_walk(&shapes, loop, &walk);
        unsigned turns = walk.turns;
        if (turns) guard_walk(&walk);
        ir_set_loop_option(unit, LLVMGetBasicBlockTerminator(loop->last->ref),
                           turns ? "llvm.loop.unroll.count" : "llvm.loop.unroll.disable", turns);
        any |= turns != 0;
    }
    shapes_free(&shapes);
    return !any ||
           pass_run_llvm_on_function(unit, unit->kernel, SIMD_TIDY ",loop-unroll," SIMD_TIDY);
}
