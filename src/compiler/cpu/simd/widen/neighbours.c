/* Widens together a thread's accesses to neighbouring elements, such as the fields of a struct.
 *
 *     x = p[k].x;  y = p[k].y;    becomes    for each lane: load <2 x float> from p[k]
 *     (two gathers)                          shuffle the results into x and y
 *
 * Such accesses form a run, which each lane fetches or stores in chunks of up to FETCH_BYTES. That
 * is several times faster than a gather, or a loop over the lanes, for each field. */
#include "base/memory.h"
#include "compiler/cpu/simd/analysis/terms.h"
#include "compiler/cpu/simd/analysis/vectors.h"
#include "compiler/cpu/simd/widen/widen.h"
#include "compiler/ir/operations.h"

#include <stdlib.h>
#include <string.h>

/* In elements. A longer run is split, which costs only where a chunk straddles the cut. */
enum { MAX_FIELDS = 16 };

/* How many instructions are searched for neighbours. More make long blocks slow to compile. */
enum { WINDOW = 400 };

enum { MAX_CHUNK_FIELDS = FETCH_BYTES / 4 };

struct field_run {
    LLVMValueRef fields[2 * MAX_FIELDS]; /* by position; the first access found is in the middle */
    unsigned first, end, members;        /* the positions in use */
    unsigned bytes;                      /* of a field */
    LLVMValueRef anchor; /* the first access, whose address the others are taken from */
    LLVMValueRef last;
};

static bool gains_from_neighbours(const struct widener *w, LLVMValueRef access) {
    LLVMTypeRef type = accessed_type(access);
    uint64_t bytes = stored_bytes(w->unit, type);
    struct shape shape = shape_of(&w->shapes, LLVMGetOperand(access, address_operand(access)));
    return is_plain_access(access) && is_scalar_type(type) && (bytes == 4 || bytes == 8) &&
           integer_bits(type) % 32 == 0 && w->width >= layout_native_width(w->unit) &&
           (shape.kind != SHAPE_LINEAR || llabs(shape.stride) > (int64_t)bytes) &&
           !map_get(&w->field_runs, access);
}

static bool try_to_join(const struct widener *w, struct field_run *run, const struct terms *anchor,
                        LLVMValueRef access) {
    if (opcode_of(access) != opcode_of(run->anchor) || !gains_from_neighbours(w, access) ||
        stored_bytes(w->unit, accessed_type(access)) != run->bytes)
        return false;
    struct terms terms = terms_of_access(access);
    uint64_t offset = terms.constant - anchor->constant + (uint64_t)MAX_FIELDS * run->bytes;
    uint64_t position = offset / run->bytes;
    if (!terms_differ_by_constant(anchor, &terms) || offset % run->bytes ||
        position >= COUNT_OF(run->fields) || run->fields[position])
        return false;
    run->fields[position] = run->last = access;
    run->members++;
    if (position < run->first) run->first = position;
    if (position >= run->end) run->end = position + 1;
    return true;
}

static bool overlaps_any(const struct widener *w, LLVMValueRef access, const LLVMValueRef *others,
                         size_t count) {
    for (size_t i = 0; i < count; i++)
        if (others[i] && accesses_may_overlap(w->unit, access, others[i])) return true;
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
    int64_t offset = (int64_t)(terms_of_access(store).constant - anchor->constant);
    int64_t first = ((int64_t)run->first - MAX_FIELDS) * run->bytes;
    int64_t end = ((int64_t)run->end - MAX_FIELDS) * run->bytes;
    if (offset < first) first = offset;
    if (offset + run->bytes > end) end = offset + run->bytes;
    return (uint64_t)(end - first) <= terms_spacing(anchor);
}

/* A load that moves up past the last store of a run also passes the run's other stores, which have
 * moved down there. */
static void pass_store(struct widener *w, struct values *passed, LLVMValueRef store) {
    const struct field_run *run = map_get(&w->field_runs, store);
    values_push(w->unit, passed, store);
    if (!run || run->last != store) return;
    for (unsigned i = run->first; i < run->end; i++)
        if (run->fields[i]) values_push(w->unit, passed, run->fields[i]);
}

static void join_load(struct widener *w, struct field_run *run, const struct terms *terms,
                      struct values *passed_stores, LLVMValueRef access) {
    if (LLVMIsAStoreInst(access)) pass_store(w, passed_stores, access);
    if (!overlaps_any(w, access, passed_stores->items, passed_stores->count))
        try_to_join(w, run, terms, access);
}

/* Loads move up to the first of them, and stores down to the last. Past a meeting, an access that
 * may be to shared memory moves only with the other stores to its struct. */
static struct field_run find_run(struct widener *w, LLVMValueRef anchor) {
    struct field_run run = {
        .first = MAX_FIELDS, .end = MAX_FIELDS + 1, .members = 1, .anchor = anchor, .last = anchor};
    run.bytes = (unsigned)stored_bytes(w->unit, accessed_type(anchor));
    run.fields[MAX_FIELDS] = anchor;
    struct terms terms = terms_of_access(anchor);
    struct values passed_stores = {0};
    bool loads = LLVMIsALoadInst(anchor), is_ordered = false;
    LLVMValueRef at = LLVMGetNextInstruction(anchor);
    for (unsigned seen = 0; at && seen < WINDOW; at = LLVMGetNextInstruction(at), seen++) {
        if (operation_of_call(at) == OP_MEET)
            is_ordered = terms_may_be_shared(&terms);
        else if (ends_search(at))
            break;
        if (is_ordered && loads) break;
        if (address_operand(at) < 0) continue;
        if (loads) {
            join_load(w, &run, &terms, &passed_stores, at);
            continue;
        }
        if ((!is_ordered || stays_in_struct(&run, &terms, at)) && try_to_join(w, &run, &terms, at))
            continue;
        struct terms passed = terms_of_access(at);
        if ((is_ordered && terms_may_be_shared(&passed)) ||
            overlaps_any(w, at, run.fields, COUNT_OF(run.fields)))
            break;
    }
    return run;
}

static LLVMTypeRef field_type(const struct widener *w, const struct field_run *run) {
    return run->bytes == 4 ? w->unit->i32 : w->unit->i64;
}

/* Interleaves the low or the high halves of each FETCH_BYTES of two registers. */
static LLVMValueRef interleave(struct widener *w, LLVMValueRef a, LLVMValueRef b, unsigned size,
                               bool high) {
    unsigned picks[MAX_WIDTH], length = vector_length(a);
    for (unsigned i = 0; i < length; i++)
        picks[i] = i / size * size + i % size / 2 + (high ? size / 2 : 0) + (i % 2 ? length : 0);
    return vector_pick(w->unit, a, b, picks, length);
}

/* Transposes each square that `size` registers form. */
static void transpose(struct widener *w, LLVMValueRef *registers, unsigned size) {
    for (unsigned round = 1; round < size; round *= 2) {
        LLVMValueRef before[MAX_CHUNK_FIELDS];
        memcpy(before, registers, size * sizeof(LLVMValueRef));
        for (unsigned i = 0; i < size; i++)
            registers[i] = interleave(w, before[i / 2], before[i / 2 + size / 2], size, i % 2);
    }
}

/* Up to FETCH_BYTES of a run, and where each lane has them. */
struct field_chunk {
    const struct field_run *run;
    const LLVMValueRef *addresses; /* of the anchor */
    unsigned first, count;
};

static LLVMValueRef chunk_address(struct widener *w, const struct field_chunk *chunk,
                                  unsigned lane) {
    LLVMValueRef offset =
        ir_integer(w->unit->i64, ((int64_t)chunk->first - MAX_FIELDS) * chunk->run->bytes);
    return LLVMBuildGEP2(w->builder, w->unit->i8, chunk->addresses[lane], &offset, 1, "");
}

/* A field of all lanes fills `registers`, each of which holds a row of `squares` squares. */
struct field_tiling {
    unsigned size, squares, registers;
};

static struct field_tiling tiling_of(const struct widener *w, const struct field_run *run) {
    unsigned register_bytes = 4 * layout_native_width(w->unit);
    return (struct field_tiling){FETCH_BYTES / run->bytes, register_bytes / FETCH_BYTES,
                                 w->width * run->bytes / register_bytes};
}

static LLVMValueRef fetch(struct widener *w, const struct field_chunk *chunk, unsigned lane) {
    unsigned size = FETCH_BYTES / chunk->run->bytes, picks[MAX_CHUNK_FIELDS];
    LLVMValueRef load =
        LLVMBuildLoad2(w->builder, LLVMVectorType(field_type(w, chunk->run), chunk->count),
                       chunk_address(w, chunk, lane), "");
    LLVMSetAlignment(load, 1);
    for (unsigned i = 0; i < size; i++) picks[i] = i < chunk->count ? i : chunk->count;
    return chunk->count == size ? load : vector_pick(w->unit, load, NULL, picks, size);
}

static void load_chunk(struct widener *w, const struct field_chunk *chunk) {
    const struct field_tiling tiling = tiling_of(w, chunk->run);
    unsigned size = tiling.size, lanes = tiling.size * tiling.squares;
    LLVMValueRef columns[MAX_CHUNK_FIELDS][MAX_WIDTH], registers[MAX_CHUNK_FIELDS],
        parts[MAX_WIDTH];
    for (unsigned at = 0; at < tiling.registers; at++) {
        unsigned first = at * lanes;
        for (unsigned i = 0; i < size; i++) {
            for (unsigned part = 0; part < tiling.squares; part++)
                parts[part] = fetch(w, chunk, first + part * size + i);
            registers[i] = vector_join(w->unit, parts, tiling.squares);
        }
        transpose(w, registers, size);
        for (unsigned i = 0; i < size; i++) columns[i][at] = registers[i];
    }
    for (unsigned i = 0; i < chunk->count; i++) {
        LLVMValueRef load = chunk->run->fields[chunk->first + i];
        if (!load) continue;
        LLVMValueRef column = vector_join(w->unit, columns[i], tiling.registers);
        define_vector(w, load, reinterpret(w->unit, column, wide_type(w, LLVMTypeOf(load))));
    }
}

/* Gives each lane's part of the chunk. */
static void pack_chunk(struct widener *w, const struct field_chunk *chunk, LLVMValueRef *packed) {
    const struct field_tiling tiling = tiling_of(w, chunk->run);
    unsigned size = tiling.size, lanes = tiling.size * tiling.squares;
    LLVMTypeRef type = wide_type(w, field_type(w, chunk->run));
    LLVMValueRef columns[MAX_CHUNK_FIELDS], registers[MAX_CHUNK_FIELDS];
    for (unsigned i = 0; i < size; i++)
        columns[i] =
            i < chunk->count
                ? reinterpret(w->unit,
                              vector_of(w, LLVMGetOperand(chunk->run->fields[chunk->first + i], 0)),
                              type)
                : LLVMGetPoison(type);
    for (unsigned at = 0; at < tiling.registers; at++) {
        unsigned first = at * lanes;
        for (unsigned i = 0; i < size; i++)
            registers[i] = vector_slice(w->unit, columns[i], first, lanes);
        transpose(w, registers, size);
        for (unsigned square = 0; square < tiling.squares; square++)
            for (unsigned i = 0; i < size; i++)
                packed[first + square * size + i] =
                    vector_slice(w->unit, registers[i], square * size, chunk->count);
    }
}

/* The anchor's address in each lane. Inactive lanes get that of the first active one. */
static LLVMValueRef *lane_addresses(struct widener *w, const struct field_run *run) {
    LLVMValueRef pointer = LLVMGetOperand(run->anchor, address_operand(run->anchor));
    LLVMValueRef *addresses = unit_alloc(w->unit, w->width, sizeof(LLVMValueRef));
    struct shape shape = shape_of(&w->shapes, pointer);
    if (shape_is_exact(shape) && mask_is_full(w->mask)) {
        for (unsigned lane = 0; lane < w->width; lane++) {
            LLVMValueRef offset = ir_integer(w->unit->i64, shape.stride * (lane % w->row_length));
            addresses[lane] = LLVMBuildGEP2(
                w->builder, w->unit->i8, base_of(w, pointer, lane / w->row_length), &offset, 1, "");
        }
        return addresses;
    }
    struct indexed_address address = indexed_address(w, pointer);
    if (!mask_is_full(w->mask)) {
        LLVMValueRef spare =
            LLVMBuildExtractElement(w->builder, address.index, mask_first(w, w->mask), "");
        address.index = blend(w, w->mask, address.index, broadcast(w, spare));
    }
    struct lane_input input = lane_input_of_address(w, address);
    for (unsigned lane = 0; lane < w->width; lane++)
        addresses[lane] = lane_input_get(w, &input, ir_integer(w->unit->i64, lane));
    return addresses;
}

/* The next chunk from `position` on; one of stores has no gap. Its count is 0 at the end. */
static struct field_chunk next_chunk(const struct field_run *run, const LLVMValueRef *addresses,
                                     unsigned position) {
    while (position < run->end && !run->fields[position]) position++;
    struct field_chunk chunk = {run, addresses, position, 0};
    for (unsigned i = 0; i < FETCH_BYTES / run->bytes && position + i < run->end; i++) {
        if (run->fields[position + i])
            chunk.count = i + 1;
        else if (LLVMIsAStoreInst(run->anchor))
            break;
    }
    return chunk;
}

static bool claim(struct widener *w, const struct field_run *run) {
    unsigned chunks = 0;
    for (struct field_chunk at = next_chunk(run, NULL, run->first); at.count;
         at = next_chunk(run, NULL, at.first + at.count))
        chunks++;
    if (chunks == run->members) return false;
    struct field_run *kept = unit_alloc(w->unit, 1, sizeof *kept);
    *kept = *run;
    for (unsigned i = run->first; i < run->end; i++)
        if (run->fields[i]) map_put(&w->field_runs, run->fields[i], kept);
    return true;
}

bool load_with_neighbours(struct widener *w, LLVMValueRef load) {
    if (map_get(&w->field_runs, load)) return true;
    if (!gains_from_neighbours(w, load)) return false;
    struct field_run run = find_run(w, load);
    if (!claim(w, &run)) return false;
    const LLVMValueRef *addresses = lane_addresses(w, &run);
    for (struct field_chunk at = next_chunk(&run, addresses, run.first); at.count;
         at = next_chunk(&run, addresses, at.first + at.count))
        load_chunk(w, &at);
    return true;
}

/* Lane by lane, so that a dense array is written in order. */
static void store_chunks(struct widener *w, const struct field_chunk *chunks,
                         LLVMValueRef (*packed)[MAX_WIDTH], bool streaming) {
    for (unsigned lane = 0; lane < w->width; lane++)
        for (unsigned i = 0; chunks[i].count; i++) {
            LLVMValueRef store =
                LLVMBuildStore(w->builder, packed[i][lane], chunk_address(w, &chunks[i], lane));
            LLVMSetAlignment(store, streaming ? FETCH_BYTES : 1);
            if (streaming) make_streaming(w, store);
        }
}

/* Null unless the lanes' chunks are whole and fill memory without a gap. */
static LLVMValueRef streams_now(struct widener *w, const struct field_run *run,
                                const struct field_chunk *first) {
    struct shape shape = shape_of(&w->shapes, LLVMGetOperand(run->anchor, 1));
    int64_t bytes = (int64_t)run->members * run->bytes;
    if (!shape_is_exact(shape) || shape.stride != bytes || bytes % FETCH_BYTES || w->rows > 1 ||
        run->end - run->first != run->members)
        return NULL;
    return streaming_condition(w, run->anchor, chunk_address(w, first, 0));
}

static void store_for_all_lanes(struct widener *w, const struct field_run *run) {
    const LLVMValueRef *addresses = lane_addresses(w, run);
    struct field_chunk chunks[COUNT_OF(run->fields) + 1] = {next_chunk(run, addresses, run->first)};
    LLVMValueRef(*packed)[MAX_WIDTH] = unit_alloc(w->unit, run->members, sizeof *packed);
    for (unsigned i = 0; chunks[i].count; i++) {
        pack_chunk(w, &chunks[i], packed[i]);
        chunks[i + 1] = next_chunk(run, addresses, chunks[i].first + chunks[i].count);
    }
    LLVMValueRef streams = streams_now(w, run, chunks);
    if (!streams) {
        store_chunks(w, chunks, packed, false);
        return;
    }
    struct likely_choice choice = choice_begin(w, LLVMBuildNot(w->builder, streams, ""));
    store_chunks(w, chunks, packed, false);
    choice_else(w, &choice, NULL);
    store_chunks(w, chunks, packed, true);
    choice_end(w, &choice, NULL);
}

static void store_run(struct widener *w, const struct field_run *run) {
    LLVMValueRef mask = w->mask;
    if (mask_is_full(mask)) {
        store_for_all_lanes(w, run);
        return;
    }
    struct likely_choice choice = choice_begin(w, mask_all(w, mask));
    w->mask = LLVMConstAllOnes(LLVMTypeOf(mask));
    store_for_all_lanes(w, run);
    w->mask = mask;
    choice_else(w, &choice, NULL);
    for (unsigned i = run->first; i < run->end; i++)
        if (run->fields[i]) store_alone(w, run->fields[i]);
    choice_end(w, &choice, NULL);
}

bool store_with_neighbours(struct widener *w, LLVMValueRef store) {
    if (gains_from_neighbours(w, store)) {
        struct field_run found = find_run(w, store);
        claim(w, &found);
    }
    const struct field_run *run = map_get(&w->field_runs, store);
    if (run && run->last == store) store_run(w, run);
    return run != NULL;
}
