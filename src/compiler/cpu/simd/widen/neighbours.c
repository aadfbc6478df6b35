/* Accesses of one thread to neighbouring elements, such as the fields of a struct. Each lane
 * fetches or stores FETCH_BYTES at once, and shuffles turn lanes of fields into fields of lanes.
 * That is several times faster than a gather, or a loop over the lanes, for each field. */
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

struct group {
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
           !map_get(&w->grouped, access);
}

static bool try_to_join(const struct widener *w, struct group *group, const struct terms *anchor,
                        LLVMValueRef access) {
    if (opcode_of(access) != opcode_of(group->anchor) || !gains_from_neighbours(w, access) ||
        stored_bytes(w->unit, accessed_type(access)) != group->bytes)
        return false;
    struct terms terms = terms_of_access(access);
    uint64_t offset = terms.constant - anchor->constant + (uint64_t)MAX_FIELDS * group->bytes;
    uint64_t position = offset / group->bytes;
    if (!terms_differ_by_constant(anchor, &terms) || offset % group->bytes ||
        position >= COUNT_OF(group->fields) || group->fields[position])
        return false;
    group->fields[position] = group->last = access;
    group->members++;
    if (position < group->first) group->first = position;
    if (position >= group->end) group->end = position + 1;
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
static bool stays_in_struct(const struct group *group, const struct terms *anchor,
                            LLVMValueRef store) {
    int64_t offset = (int64_t)(terms_of_access(store).constant - anchor->constant);
    int64_t first = ((int64_t)group->first - MAX_FIELDS) * group->bytes;
    int64_t end = ((int64_t)group->end - MAX_FIELDS) * group->bytes;
    if (offset < first) first = offset;
    if (offset + group->bytes > end) end = offset + group->bytes;
    return (uint64_t)(end - first) <= terms_spacing(anchor);
}

/* A load that passes a store also passes those that have moved down to it. */
static void pass_store(struct widener *w, struct values *passed, LLVMValueRef store) {
    const struct group *group = map_get(&w->grouped, store);
    values_push(w->unit, passed, store);
    if (!group || group->last != store) return;
    for (unsigned i = group->first; i < group->end; i++)
        if (group->fields[i]) values_push(w->unit, passed, group->fields[i]);
}

/* Loads move up to the first of them, and stores down to the last. Past a meeting, an access that
 * may be to shared memory moves only with the other stores to its struct. */
static struct group find_group(struct widener *w, LLVMValueRef anchor) {
    struct group group = {
        .first = MAX_FIELDS, .end = MAX_FIELDS + 1, .members = 1, .anchor = anchor, .last = anchor};
    group.bytes = (unsigned)stored_bytes(w->unit, accessed_type(anchor));
    group.fields[MAX_FIELDS] = anchor;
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
        if (loads && LLVMIsAStoreInst(at)) pass_store(w, &passed_stores, at);
        if (loads && !overlaps_any(w, at, passed_stores.items, passed_stores.count))
            try_to_join(w, &group, &terms, at);
        if (loads) continue;
        if ((!is_ordered || stays_in_struct(&group, &terms, at)) &&
            try_to_join(w, &group, &terms, at))
            continue;
        struct terms passed = terms_of_access(at);
        if ((is_ordered && terms_may_be_shared(&passed)) ||
            overlaps_any(w, at, group.fields, COUNT_OF(group.fields)))
            break;
    }
    return group;
}

static LLVMTypeRef field_type(const struct widener *w, const struct group *group) {
    return group->bytes == 4 ? w->unit->i32 : w->unit->i64;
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

/* Up to FETCH_BYTES of a group, and where each lane has them. */
struct chunk {
    const struct group *group;
    const LLVMValueRef *addresses; /* of the anchor */
    unsigned first, count;
};

static LLVMValueRef chunk_address(struct widener *w, const struct chunk *chunk, unsigned lane) {
    LLVMValueRef offset =
        ir_integer(w->unit->i64, ((int64_t)chunk->first - MAX_FIELDS) * chunk->group->bytes);
    return LLVMBuildGEP2(w->builder, w->unit->i8, chunk->addresses[lane], &offset, 1, "");
}

/* A field of all lanes fills `registers`, each of which holds a row of `squares` squares. */
struct tiling {
    unsigned size, squares, registers;
};

static struct tiling tiling_of(const struct widener *w, const struct group *group) {
    unsigned register_bytes = 4 * layout_native_width(w->unit);
    return (struct tiling){FETCH_BYTES / group->bytes, register_bytes / FETCH_BYTES,
                           w->width * group->bytes / register_bytes};
}

static LLVMValueRef fetch(struct widener *w, const struct chunk *chunk, unsigned lane) {
    unsigned size = FETCH_BYTES / chunk->group->bytes, picks[MAX_CHUNK_FIELDS];
    LLVMValueRef load =
        LLVMBuildLoad2(w->builder, LLVMVectorType(field_type(w, chunk->group), chunk->count),
                       chunk_address(w, chunk, lane), "");
    LLVMSetAlignment(load, 1);
    for (unsigned i = 0; i < size; i++) picks[i] = i < chunk->count ? i : chunk->count;
    return chunk->count == size ? load : vector_pick(w->unit, load, NULL, picks, size);
}

static void load_chunk(struct widener *w, const struct chunk *chunk) {
    const struct tiling tiling = tiling_of(w, chunk->group);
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
        LLVMValueRef load = chunk->group->fields[chunk->first + i];
        if (!load) continue;
        LLVMValueRef column = vector_join(w->unit, columns[i], tiling.registers);
        define_vector(w, load, reinterpret(w->unit, column, wide_type(w, LLVMTypeOf(load))));
    }
}

/* Gives each lane's part of the chunk. */
static void pack_chunk(struct widener *w, const struct chunk *chunk, LLVMValueRef *packed) {
    const struct tiling tiling = tiling_of(w, chunk->group);
    unsigned size = tiling.size, lanes = tiling.size * tiling.squares;
    LLVMTypeRef type = wide_type(w, field_type(w, chunk->group));
    LLVMValueRef columns[MAX_CHUNK_FIELDS], registers[MAX_CHUNK_FIELDS];
    for (unsigned i = 0; i < size; i++)
        columns[i] =
            i < chunk->count
                ? reinterpret(
                      w->unit,
                      vector_of(w, LLVMGetOperand(chunk->group->fields[chunk->first + i], 0)), type)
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
static LLVMValueRef *lane_addresses(struct widener *w, const struct group *group) {
    LLVMValueRef pointer = LLVMGetOperand(group->anchor, address_operand(group->anchor));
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
    struct indexed address = indexed_address(w, pointer);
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
static struct chunk next_chunk(const struct group *group, const LLVMValueRef *addresses,
                               unsigned position) {
    while (position < group->end && !group->fields[position]) position++;
    struct chunk chunk = {group, addresses, position, 0};
    for (unsigned i = 0; i < FETCH_BYTES / group->bytes && position + i < group->end; i++) {
        if (group->fields[position + i])
            chunk.count = i + 1;
        else if (LLVMIsAStoreInst(group->anchor))
            break;
    }
    return chunk;
}

static bool claim(struct widener *w, const struct group *group) {
    unsigned chunks = 0;
    for (struct chunk at = next_chunk(group, NULL, group->first); at.count;
         at = next_chunk(group, NULL, at.first + at.count))
        chunks++;
    if (chunks == group->members) return false;
    struct group *kept = unit_alloc(w->unit, 1, sizeof *kept);
    *kept = *group;
    for (unsigned i = group->first; i < group->end; i++)
        if (group->fields[i]) map_put(&w->grouped, group->fields[i], kept);
    return true;
}

bool load_with_neighbours(struct widener *w, LLVMValueRef load) {
    if (map_get(&w->grouped, load)) return true;
    if (!gains_from_neighbours(w, load)) return false;
    struct group group = find_group(w, load);
    if (!claim(w, &group)) return false;
    const LLVMValueRef *addresses = lane_addresses(w, &group);
    for (struct chunk at = next_chunk(&group, addresses, group.first); at.count;
         at = next_chunk(&group, addresses, at.first + at.count))
        load_chunk(w, &at);
    return true;
}

/* Lane by lane, so that a dense array is written in order. */
static void store_chunks(struct widener *w, const struct chunk *chunks,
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
static LLVMValueRef streams_now(struct widener *w, const struct group *group,
                                const struct chunk *first) {
    struct shape shape = shape_of(&w->shapes, LLVMGetOperand(group->anchor, 1));
    int64_t bytes = (int64_t)group->members * group->bytes;
    if (!shape_is_exact(shape) || shape.stride != bytes || bytes % FETCH_BYTES || w->rows > 1 ||
        group->end - group->first != group->members)
        return NULL;
    return streaming_condition(w, group->anchor, chunk_address(w, first, 0));
}

static void store_for_all_lanes(struct widener *w, const struct group *group) {
    const LLVMValueRef *addresses = lane_addresses(w, group);
    struct chunk chunks[COUNT_OF(group->fields) + 1] = {next_chunk(group, addresses, group->first)};
    LLVMValueRef(*packed)[MAX_WIDTH] = unit_alloc(w->unit, group->members, sizeof *packed);
    for (unsigned i = 0; chunks[i].count; i++) {
        pack_chunk(w, &chunks[i], packed[i]);
        chunks[i + 1] = next_chunk(group, addresses, chunks[i].first + chunks[i].count);
    }
    LLVMValueRef streams = streams_now(w, group, chunks);
    if (!streams) {
        store_chunks(w, chunks, packed, false);
        return;
    }
    struct choice choice = choice_begin(w, LLVMBuildNot(w->builder, streams, ""));
    store_chunks(w, chunks, packed, false);
    choice_else(w, &choice, NULL);
    store_chunks(w, chunks, packed, true);
    choice_end(w, &choice, NULL);
}

static void store_group(struct widener *w, const struct group *group) {
    LLVMValueRef mask = w->mask;
    if (mask_is_full(mask)) {
        store_for_all_lanes(w, group);
        return;
    }
    struct choice choice = choice_begin(w, mask_all(w, mask));
    w->mask = LLVMConstAllOnes(LLVMTypeOf(mask));
    store_for_all_lanes(w, group);
    w->mask = mask;
    choice_else(w, &choice, NULL);
    for (unsigned i = group->first; i < group->end; i++)
        if (group->fields[i]) store_alone(w, group->fields[i]);
    choice_end(w, &choice, NULL);
}

bool store_with_neighbours(struct widener *w, LLVMValueRef store) {
    if (gains_from_neighbours(w, store)) {
        struct group found = find_group(w, store);
        claim(w, &found);
    }
    const struct group *group = map_get(&w->grouped, store);
    if (group && group->last == store) store_group(w, group);
    return group != NULL;
}
