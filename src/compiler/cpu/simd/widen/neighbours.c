/* Widens together a thread's accesses to neighbouring elements, such as the fields of a struct.
 *
 *     x = p[k].x;  y = p[k].y;    becomes    for each lane: load <2 x float> from p[k]
 *     (two gathers)                          shuffle the results into x and y
 *
 * Such accesses form a run, which each lane fetches or stores in chunks of up to FETCH_BYTES. That
 * is several times faster than a gather, or a loop over the lanes, for each field. An array
 * of very small structs is accessed in whole registers instead. */
#include "base/memory.h"
#include "compiler/cpu/common/weights.h"
#include "compiler/cpu/simd/analysis/vectors.h"
#include "compiler/cpu/simd/widen/widen.h"

#include <string.h>

enum { MAX_CHUNK_FIELDS = FETCH_BYTES / 4 };

/* An array of structs with up to this many fields is accessed in whole registers. With more, the
 * shuffles cost more than chunks do. */
enum { MAX_DENSE_FIELDS = 3 };

static bool has_few_fields(int64_t bytes, struct shape address) {
    return address.kind == SHAPE_LINEAR && address.stride > 0 && address.stride % bytes == 0 &&
           address.stride <= MAX_DENSE_FIELDS * bytes;
}

bool gains_from_neighbours(int64_t bytes, struct shape address) {
    return bytes >= 4 || has_few_fields(bytes, address);
}

static LLVMValueRef anchor_address(const struct field_run *run) {
    return LLVMGetOperand(run->anchor, address_operand(run->anchor));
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
    return runs_field_address(w->unit, chunk->run, chunk->addresses[lane], chunk->first);
}

/* A field of all lanes fills `registers`, each of which holds a row of `squares` squares. */
struct field_tiling {
    unsigned size, squares, registers;
};

static struct field_tiling tiling_of(const struct widener *w, const struct field_run *run) {
    unsigned register_bytes = 4 * fitting_isa(w)->vector_lanes;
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

/* What each lane has fetched. A store of the same fields needs no shuffles there and back. */
struct fetched_chunk {
    LLVMValueRef loads[MAX_CHUNK_FIELDS], lanes[MAX_WIDTH];
};

static bool reuse_fetched(struct widener *w, const struct field_chunk *chunk,
                          LLVMValueRef *packed) {
    const LLVMValueRef *stores = &chunk->run->fields[chunk->first];
    const struct fetched_chunk *fetched = map_get(&w->fetched, LLVMGetOperand(stores[0], 0));
    for (unsigned i = 0; i < chunk->count; i++)
        if (!fetched || fetched->loads[i] != LLVMGetOperand(stores[i], 0)) return false;
    for (unsigned lane = 0; lane < w->width; lane++)
        packed[lane] = vector_slice(w->unit, fetched->lanes[lane], 0, chunk->count);
    return true;
}

static void load_chunk(struct widener *w, const struct field_chunk *chunk) {
    const struct field_tiling tiling = tiling_of(w, chunk->run);
    unsigned size = tiling.size, lanes = tiling.size * tiling.squares;
    LLVMValueRef columns[MAX_CHUNK_FIELDS][MAX_WIDTH], registers[MAX_CHUNK_FIELDS],
        parts[MAX_WIDTH];
    struct fetched_chunk *fetched = unit_alloc(w->unit, 1, sizeof *fetched);
    memcpy(fetched->loads, &chunk->run->fields[chunk->first], chunk->count * sizeof(LLVMValueRef));
    /* With an index that may wrap, the fetches are only one side of a choice. */
    if (!chunk->run->wrapping.extension) map_put(&w->fetched, fetched->loads[0], fetched);
    for (unsigned at = 0; at < tiling.registers; at++) {
        unsigned first = at * lanes;
        for (unsigned i = 0; i < size; i++) {
            for (unsigned part = 0; part < tiling.squares; part++) {
                unsigned lane = first + part * size + i;
                parts[part] = fetched->lanes[lane] = fetch(w, chunk, lane);
            }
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

static bool gains_from_chunks(const struct widener *w, const struct field_run *run) {
    if (run->bytes < 4 || w->width < fitting_isa(w)->vector_lanes) return false;
    unsigned chunks = 0;
    for (struct field_chunk at = next_chunk(run, NULL, run->first); at.count;
         at = next_chunk(run, NULL, at.first + at.count))
        chunks++;
    return chunks < run->members;
}

bool load_with_neighbours(struct widener *w, LLVMValueRef load) {
    if (map_get(&w->neighbours.runs, load)) return true;
    struct field_run run = runs_find(&w->neighbours, load);
    struct shape address = shape_of(&w->shapes, anchor_address(&run));
    bool thins_out_rows = run.members > 1 && mask_is_full(w->mask) && !address.has_steps &&
                          has_few_fields(run.bytes, address);
    if (thins_out_rows || !gains_from_chunks(w, &run)) return false;
    runs_claim(&w->neighbours, &run);
    prefetch_later_gang(w, load);
    LLVMValueRef holds = no_index_wraps(w, &run);
    struct likely_choice choice;
    if (holds) choice = choice_begin_weighted(w, holds, WEIGHT_NEARLY_ALWAYS);
    const LLVMValueRef *addresses = lane_addresses(w, anchor_address(&run));
    for (struct field_chunk at = next_chunk(&run, addresses, run.first); at.count;
         at = next_chunk(&run, addresses, at.first + at.count))
        load_chunk(w, &at);
    if (holds) else_load_wrapped(w, &run, &choice);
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

/* Whether the lanes' stores fill memory without a gap. */
static bool fills_structs(const struct widener *w, const struct field_run *run) {
    struct shape shape = shape_of(&w->shapes, anchor_address(run));
    return shape.kind == SHAPE_LINEAR && shape.stride == (int64_t)run->members * run->bytes &&
           run->end - run->first == run->members;
}

static bool is_dense(const struct widener *w, const struct field_run *run) {
    return run->members > 1 && run->members <= MAX_DENSE_FIELDS && fills_structs(w, run);
}

/* Null unless the lanes' chunks are whole and fill memory without a gap. */
static LLVMValueRef streams_now(struct widener *w, const struct field_run *run,
                                const struct field_chunk *first) {
    struct shape shape = shape_of(&w->shapes, anchor_address(run));
    if (!fills_structs(w, run) || shape.guessed || shape.stride % FETCH_BYTES || w->rows > 1)
        return NULL;
    return streaming_condition(w, run->anchor, chunk_address(w, first, 0));
}

static void store_in_chunks(struct widener *w, const struct field_run *run) {
    const LLVMValueRef *addresses = lane_addresses(w, anchor_address(run));
    struct field_chunk chunks[COUNT_OF(run->fields) + 1] = {next_chunk(run, addresses, run->first)};
    LLVMValueRef(*packed)[MAX_WIDTH] = unit_alloc(w->unit, run->members, sizeof *packed);
    for (unsigned i = 0; chunks[i].count; i++) {
        if (!reuse_fetched(w, &chunks[i], packed[i])) pack_chunk(w, &chunks[i], packed[i]);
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

static void store_dense_row(struct widener *w, const struct field_run *run, unsigned row) {
    unsigned length = w->row_length, count = length * run->members, picks[MAX_ELEMENTS];
    LLVMTypeRef type = wide_type(w, LLVMIntTypeInContext(w->unit->context, 8 * run->bytes));
    LLVMValueRef columns[MAX_DENSE_FIELDS + 1];
    for (unsigned i = 0; i < COUNT_OF(columns); i++) {
        LLVMValueRef column = i < run->members
                                  ? vector_of(w, LLVMGetOperand(run->fields[run->first + i], 0))
                                  : LLVMGetPoison(type);
        columns[i] =
            vector_slice(w->unit, reinterpret(w->unit, column, type), row * length, length);
    }
    for (unsigned i = 0; i < count; i++) picks[i] = i % run->members * length + i / run->members;
    LLVMValueRef low = vector_join(w->unit, columns, 2),
                 high = vector_join(w->unit, columns + 2, 2);
    LLVMValueRef address =
        runs_field_address(w->unit, run, base_of(w, anchor_address(run), row), run->first);
    LLVMSetAlignment(
        LLVMBuildStore(w->builder, vector_pick(w->unit, low, high, picks, count), address), 1);
}

static void store_for_all_lanes(struct widener *w, const struct field_run *run) {
    LLVMValueRef mask = w->mask;
    w->mask = LLVMConstAllOnes(LLVMTypeOf(mask));
    if (is_dense(w, run))
        for (unsigned row = 0; row < w->rows; row++) store_dense_row(w, run, row);
    else
        store_in_chunks(w, run);
    w->mask = mask;
}

static void store_run(struct widener *w, const struct field_run *run) {
    LLVMValueRef condition = is_dense(w, run) ? guess_holds(w, anchor_address(run)) : NULL;
    condition = both(w, condition, no_index_wraps(w, run));
    if (!mask_is_full(w->mask)) condition = both(w, condition, mask_all(w, w->mask));
    if (!condition) {
        store_for_all_lanes(w, run);
        return;
    }
    struct likely_choice choice = choice_begin(w, condition);
    store_for_all_lanes(w, run);
    choice_else(w, &choice, NULL);
    for (unsigned i = run->first; i < run->end; i++)
        if (run->fields[i]) store_alone(w, run->fields[i]);
    choice_end(w, &choice, NULL);
}

bool store_with_neighbours(struct widener *w, LLVMValueRef store) {
    struct field_run found = runs_find(&w->neighbours, store);
    if (is_dense(w, &found) || gains_from_chunks(w, &found)) runs_claim(&w->neighbours, &found);
    const struct field_run *run = map_get(&w->neighbours.runs, store);
    if (run && run->last == store) store_run(w, run);
    return run != NULL;
}
