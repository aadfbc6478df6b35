#include "compiler/cpu/simd/analysis/runs.h"

#include "base/memory.h"
#include "compiler/cpu/simd/analysis/inspect.h"
#include "compiler/ir/ir.h"
#include "compiler/ir/operations.h"

#include <stdlib.h>

/* How many instructions are searched for neighbours. More make long blocks slow to compile. */
enum { WINDOW = 400 };

static bool is_free(const struct run_finder *finder, LLVMValueRef access) {
    if (!is_plain_access(access) || map_get(&finder->runs, access)) return false;
    struct shape address =
        shape_of(finder->shapes, LLVMGetOperand(access, address_operand(access)));
    int64_t bytes = element_bytes(finder->shapes->unit, accessed_type(access));
    return bytes && (address.kind != SHAPE_LINEAR || llabs(address.stride) > bytes) &&
           finder->suits(bytes, address);
}

static struct terms terms_like(const struct terms *anchor, LLVMValueRef access) {
    return anchor->may_wrap ? terms_of_wrapping_access(access) : terms_of_access(access);
}

static bool try_to_join(const struct run_finder *finder, struct field_run *run,
                        const struct terms *anchor, LLVMValueRef access) {
    if (opcode_of(access) != opcode_of(run->anchor) || !is_free(finder, access) ||
        stored_bytes(finder->shapes->unit, accessed_type(access)) != run->bytes)
        return false;
    struct terms terms = terms_like(anchor, access);
    uint64_t offset = terms.constant - anchor->constant + (uint64_t)MAX_FIELDS * run->bytes;
    uint64_t position = offset / run->bytes;
    if (!terms_differ_by_constant(anchor, &terms) || offset % run->bytes ||
        position >= COUNT_OF(run->fields) || run->fields[position])
        return false;
    run->fields[position] = run->last = access;
    run->steps[position] = (int)(terms.wrapping.constant - anchor->wrapping.constant);
    run->members++;
    if (position < run->first) run->first = position;
    if (position >= run->end) run->end = position + 1;
    return true;
}

static bool overlaps_any(const struct run_finder *finder, LLVMValueRef access,
                         const LLVMValueRef *others, size_t count) {
    for (size_t i = 0; i < count; i++)
        if (others[i] && accesses_may_overlap(finder->shapes->unit, access, others[i])) return true;
    return false;
}

/* No access may move past one that another thread, or a call, might take as a signal. */
static bool ends_search(LLVMValueRef instruction) {
    LLVMValueRef callee = ir_callee(instruction);
    if (callee) return !is_query(instruction) && !is_pure_intrinsic(instruction);
    return LLVMIsAFenceInst(instruction) ||
           (address_operand(instruction) >= 0 && !is_plain_access(instruction));
}

/* Whether two lanes that make both stores touch either the same fields or none in common. Which
 * lane wins then does not depend on the order of the fields. */
static bool stays_in_struct(const struct field_run *run, const struct terms *anchor,
                            LLVMValueRef store) {
    int64_t offset = (int64_t)(terms_like(anchor, store).constant - anchor->constant);
    int64_t first = ((int64_t)run->first - MAX_FIELDS) * run->bytes;
    int64_t end = ((int64_t)run->end - MAX_FIELDS) * run->bytes;
    if (offset < first) first = offset;
    if (offset + run->bytes > end) end = offset + run->bytes;
    return (uint64_t)(end - first) <= terms_spacing(anchor);
}

/* A load that moves up past the last store of a run also passes the run's other stores, which have
 * moved down there. */
static void pass_store(const struct run_finder *finder, struct values *passed, LLVMValueRef store) {
    const struct field_run *run = map_get(&finder->runs, store);
    values_push(finder->shapes->unit, passed, store);
    if (!run || run->last != store) return;
    for (unsigned i = run->first; i < run->end; i++)
        if (run->fields[i]) values_push(finder->shapes->unit, passed, run->fields[i]);
}

static void join_load(const struct run_finder *finder, struct field_run *run,
                      const struct terms *terms, struct values *passed_stores,
                      LLVMValueRef access) {
    if (LLVMIsAStoreInst(access)) pass_store(finder, passed_stores, access);
    if (!overlaps_any(finder, access, passed_stores->items, passed_stores->count))
        try_to_join(finder, run, terms, access);
}

/* For a run of stores. Returns false if the access ends the run. */
static bool join_or_pass(const struct run_finder *finder, struct field_run *run,
                         const struct terms *terms, bool is_ordered, LLVMValueRef access) {
    if ((!is_ordered || stays_in_struct(run, terms, access)) &&
        try_to_join(finder, run, terms, access))
        return true;
    if (finder->passes_loads) return LLVMIsALoadInst(access);
    struct terms passed = terms_of_access(access);
    return !(is_ordered && terms_may_be_shared(&passed)) &&
           !overlaps_any(finder, access, run->fields, COUNT_OF(run->fields));
}

/* Loads move up to the first of them, and stores down to the last. Past a meeting, an access that
 * may be to shared memory moves only with the other stores to its struct. */
static struct field_run search(const struct run_finder *finder, LLVMValueRef anchor,
                               bool may_wrap) {
    struct field_run run = {
        .first = MAX_FIELDS, .end = MAX_FIELDS + 1, .members = 1, .anchor = anchor, .last = anchor};
    run.bytes = (unsigned)stored_bytes(finder->shapes->unit, accessed_type(anchor));
    run.fields[MAX_FIELDS] = anchor;
    if (!is_free(finder, anchor)) return run;
    struct terms terms = may_wrap ? terms_of_wrapping_access(anchor) : terms_of_access(anchor);
    if (may_wrap && !terms.wrapping.extension) return run;
    run.wrapping = terms.wrapping;
    struct values passed_stores = {0};
    bool loads = LLVMIsALoadInst(anchor), is_ordered = false;
    LLVMValueRef at = LLVMGetNextInstruction(anchor);
    for (unsigned seen = 0; at && seen < WINDOW; at = LLVMGetNextInstruction(at), seen++) {
        if (operation_of_call(at) == OP_MEET)
            is_ordered = terms_may_be_shared(&terms);
        else if (ends_search(at))
            break;
        if (is_ordered && (loads || finder->passes_loads)) break;
        if (address_operand(at) < 0) continue;
        if (loads)
            join_load(finder, &run, &terms, &passed_stores, at);
        else if (!join_or_pass(finder, &run, &terms, is_ordered, at))
            break;
    }
    return run;
}

struct field_run runs_find(const struct run_finder *finder, LLVMValueRef anchor) {
    struct field_run exact = search(finder, anchor, false);
    if (!finder->may_wrap || (uint64_t)exact.members * exact.bytes >= FETCH_BYTES) return exact;
    struct field_run wrapping = search(finder, anchor, true);
    return wrapping.members > exact.members ? wrapping : exact;
}

void runs_claim(struct run_finder *finder, const struct field_run *run) {
    struct field_run *kept = unit_alloc(finder->shapes->unit, 1, sizeof *kept);
    *kept = *run;
    for (unsigned i = run->first; i < run->end; i++)
        if (run->fields[i]) map_put(&finder->runs, run->fields[i], kept);
}

LLVMValueRef runs_field_address(struct unit *unit, const struct field_run *run,
                                LLVMValueRef of_anchor, unsigned position) {
    LLVMValueRef offset = ir_integer(unit->i64, ((int64_t)position - MAX_FIELDS) * run->bytes);
    return LLVMBuildGEP2(unit->builder, unit->i8, of_anchor, &offset, 1, "");
}
