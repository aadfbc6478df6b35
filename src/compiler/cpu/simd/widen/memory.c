/* Widens loads and stores, each into the cheapest form that its address's shape allows.
 *
 *     a[n]        one scalar access
 *     a[t]        a vector access for each row
 *     a[t % n]    the same if the guess holds, else in pieces or as below
 *     a[k[t]]     a lookup in a small table, a gather, or a loop over the lanes */
#include "compiler/cpu/simd/analysis/vectors.h"
#include "compiler/cpu/simd/widen/widen.h"

/* A row is loaded whole and thinned out up to this stride, in elements. Beyond it, the shuffles
 * cost more than a gather. */
enum { MAX_DENSE_STEP = 4 };

/* LLVM thins out more bytes than these one by one. */
enum { MOST_THINNED_BYTES = 32 };

/* Lanes that are loaded one by one without a loop. More swell the code. */
enum { MOST_INSERTED = 8 };

struct gang_access {
    LLVMValueRef source, pointer;
    LLVMTypeRef type;
    struct shape shape; /* of the address */
    unsigned bytes;
    bool by_rows; /* a row's elements lie `step` elements apart in memory */
    int step;
    bool may_overshoot; /* the memory of inactive lanes can be read, and written back */
};

static struct gang_access describe(struct widener *w, LLVMValueRef source) {
    struct gang_access access = {.source = source, .type = accessed_type(source)};
    access.pointer = LLVMGetOperand(source, address_operand(source));
    access.shape = shape_of(&w->shapes, access.pointer);
    access.bytes = (unsigned)stored_bytes(w->unit, access.type);
    if (!is_plain_access(source) || !element_bytes(w->unit, access.type) ||
        access.shape.kind != SHAPE_LINEAR)
        return access;
    int64_t step = access.shape.stride / access.bytes;
    bool loads = LLVMIsALoadInst(source);
    access.by_rows = step * access.bytes == access.shape.stride && step >= -1 &&
                     step <= (loads ? MAX_DENSE_STEP : 1) && (loads || step != 0);
    access.step = access.by_rows ? (int)step : 0;
    /* Whole loads would reach past the last element of so short a row. */
    if (access.step > (int)w->row_length) access.by_rows = false;
    /* With one row, an active lane is near, and local memory has slack at both ends. */
    access.may_overshoot = w->rows == 1 && is_local_pointer(access.pointer);
    return access;
}

/* A shorter row would need its mask padded with zeros: masks.c says why that must not happen. */
static bool cpu_masks(const struct widener *w, const struct gang_access *access) {
    const struct isa *isa = w->unit->options.isa;
    return isa->masked_element_bytes && access->bytes >= isa->masked_element_bytes &&
           w->row_length >= 4 && w->row_length * access->bytes >= isa->masked_vector_bytes;
}

/* The lowest address of a row. */
static LLVMValueRef row_start(struct widener *w, const struct gang_access *access, unsigned row) {
    LLVMValueRef base = base_of(w, access->pointer, row);
    if (access->step >= 0) return base;
    LLVMValueRef back = ir_integer(w->unit->i64, access->shape.stride * (w->row_length - 1));
    return LLVMBuildGEP2(w->builder, w->unit->i8, base, &back, 1, "");
}

/* Brings a row of lanes into memory order, or back, for a step of 1 or -1. */
static LLVMValueRef in_memory_order(struct widener *w, const struct gang_access *access,
                                    LLVMValueRef row) {
    return access->step >= 0 ? row
                             : vector_strided(w->unit, row, w->row_length - 1, -1, w->row_length);
}

static LLVMValueRef load_plain(struct widener *w, const struct gang_access *access,
                               LLVMTypeRef type, LLVMValueRef address) {
    LLVMValueRef load = LLVMBuildLoad2(w->builder, type, address, "");
    LLVMSetAlignment(load, access->bytes < LLVMGetAlignment(access->source)
                               ? access->bytes
                               : LLVMGetAlignment(access->source));
    return load;
}

LLVMValueRef load_masked(struct widener *w, LLVMValueRef address, LLVMValueRef mask,
                         LLVMValueRef elsewhere) {
    return ir_call_intrinsic(w->unit, "llvm.masked.load",
                             (LLVMTypeRef[]){LLVMTypeOf(elsewhere), w->unit->ptr}, 2,
                             (LLVMValueRef[]){address, mask, elsewhere}, 3);
}

void store_masked(struct widener *w, LLVMValueRef address, LLVMValueRef mask, LLVMValueRef value) {
    ir_call_intrinsic(w->unit, "llvm.masked.store",
                      (LLVMTypeRef[]){LLVMTypeOf(value), w->unit->ptr}, 2,
                      (LLVMValueRef[]){value, address, mask}, 3);
}

/* A row with no active lane may have any address, and reads the stack instead. */
static LLVMValueRef safe_row_address(struct widener *w, LLVMValueRef pointer, unsigned row) {
    LLVMValueRef address = base_of(w, pointer, row);
    if (mask_is_full(w->mask) || !shape_of(&w->shapes, pointer).rows_differ) return address;
    return LLVMBuildSelect(w->builder, mask_any(w, row_mask(w, row)), address, w->nowhere, "");
}

static LLVMValueRef skip_elements(struct widener *w, const struct gang_access *access,
                                  LLVMValueRef address, unsigned count) {
    LLVMValueRef bytes = ir_integer(w->unit->i64, (uint64_t)count * access->bytes);
    return LLVMBuildGEP2(w->builder, w->unit->i8, address, &bytes, 1, "");
}

/* The last load overlaps the one before, rather than run past the last lane's element. */
static LLVMValueRef load_thinned(struct widener *w, const struct gang_access *access,
                                 LLVMValueRef address, unsigned length) {
    unsigned step = (unsigned)access->step, overlap = step - 1;
    if (access->bytes == 1 && length > MOST_THINNED_BYTES) {
        LLVMValueRef halves[] = {address, skip_elements(w, access, address, length * step / 2)};
        for (unsigned i = 0; i < 2; i++) halves[i] = load_thinned(w, access, halves[i], length / 2);
        return vector_join(w->unit, halves, 2);
    }
    LLVMTypeRef type = LLVMVectorType(access->type, length);
    LLVMValueRef parts[MAX_DENSE_STEP];
    unsigned last = overlap * length, picks[MAX_WIDTH];
    for (unsigned i = 0; i < MAX_DENSE_STEP; i++) {
        unsigned first = i < overlap ? i * length : last - overlap;
        parts[i] = i < step ? load_plain(w, access, type, skip_elements(w, access, address, first))
                            : LLVMGetPoison(type);
    }
    for (unsigned i = 0; i < length; i++) picks[i] = i * step + (i * step < last ? 0 : overlap);
    LLVMValueRef low = vector_join(w->unit, parts, 2), high = vector_join(w->unit, parts + 2, 2);
    return vector_pick(w->unit, low, high, picks, length);
}

static LLVMValueRef load_row(struct widener *w, const struct gang_access *access, unsigned row,
                             bool masked) {
    unsigned length = w->row_length;
    if (access->step == 0) {
        LLVMValueRef address = safe_row_address(w, access->pointer, row);
        return vector_splat(w->unit, load_plain(w, access, access->type, address), length);
    }
    LLVMValueRef address = row_start(w, access, row);
    if (access->step > 1) return load_thinned(w, access, address, length);
    LLVMTypeRef type = LLVMVectorType(access->type, length);
    LLVMValueRef loaded =
        masked ? load_masked(w, address, in_memory_order(w, access, row_mask(w, row)),
                             LLVMGetPoison(type))
               : load_plain(w, access, type, address);
    return in_memory_order(w, access, loaded);
}

static LLVMValueRef load_rows(struct widener *w, const struct gang_access *access, bool masked) {
    LLVMValueRef rows[MAX_ROWS];
    for (unsigned row = 0; row < w->rows; row++) rows[row] = load_row(w, access, row, masked);
    return vector_join(w->unit, rows, w->rows);
}

/* A lane loop's results go through memory, and a vector load waits long for such small stores. */
static LLVMValueRef load_by_elements(struct widener *w, const struct gang_access *access) {
    if (w->width > MOST_INSERTED || w->unlikely || !is_plain_access(access->source) ||
        !element_bytes(w->unit, access->type))
        return widen_by_lanes(w, access->source);
    const LLVMValueRef *addresses = lane_addresses(w, access->pointer);
    LLVMValueRef vector = LLVMGetPoison(wide_type(w, access->type));
    for (unsigned lane = 0; lane < w->width; lane++)
        vector = LLVMBuildInsertElement(w->builder, vector,
                                        load_plain(w, access, access->type, addresses[lane]),
                                        ir_integer(w->unit->i32, lane), "");
    return vector;
}

static LLVMValueRef load_anywhere(struct widener *w, const struct gang_access *access) {
    if (!can_gather(w, access->source)) return load_by_elements(w, access);
    LLVMValueRef entry = w->unlikely ? NULL : load_from_table(w, access->source);
    if (entry) return entry;
    if (has_pieces(w, access->source)) return load_in_pieces(w, access->source);
    return gather(w, access->source, indexed_address(w, access->pointer), w->mask);
}

static LLVMValueRef load_varying(struct widener *w, const struct gang_access *access) {
    if (!access->by_rows) return load_anywhere(w, access);
    bool partial = !mask_is_full(w->mask) && access->step != 0 && !access->may_overshoot;
    bool masked = partial && cpu_masks(w, access) && access->step <= 1;
    LLVMValueRef condition = guess_holds(w, access->pointer);
    if (partial && !masked) condition = both(w, condition, mask_all(w, w->mask));
    if (!condition) return load_rows(w, access, masked);
    struct likely_choice choice = choice_begin(w, condition);
    choice_else(w, &choice, load_rows(w, access, masked));
    return choice_end(w, &choice, load_anywhere(w, access));
}

LLVMValueRef load_alone(struct widener *w, LLVMValueRef load) {
    struct gang_access access = describe(w, load);
    if (access.by_rows && access.step == 1) prefetch_later_turn(w, load);
    prefetch_later_gang(w, load);
    return load_varying(w, &access);
}

void widen_load(struct widener *w, LLVMValueRef load) {
    struct shape shape = shape_of(&w->shapes, load);
    if (shape.kind != SHAPE_LINEAR) {
        if (!load_with_neighbours(w, load)) define_vector(w, load, load_alone(w, load));
        return;
    }
    for (unsigned row = 0; row < (shape.rows_differ ? w->rows : 1); row++) {
        LLVMValueRef address = safe_row_address(w, LLVMGetOperand(load, 0), row);
        LLVMValueRef copy = copy_for_row(w, load, row);
        LLVMSetOperand(copy, 0, address);
        wide_of(w, load)->bases[row] = copy;
    }
}

enum store_form { STORE_PLAIN, STORE_STREAMING, STORE_BLENDED, STORE_MASKED };

static void store_rows(struct widener *w, const struct gang_access *access, LLVMValueRef value,
                       enum store_form form) {
    for (unsigned row = 0; row < w->rows; row++) {
        LLVMValueRef address = row_start(w, access, row);
        LLVMValueRef part = in_memory_order(
            w, access, vector_slice(w->unit, value, row * w->row_length, w->row_length));
        LLVMTypeRef type = LLVMTypeOf(part);
        LLVMValueRef mask =
            form <= STORE_STREAMING ? NULL : in_memory_order(w, access, row_mask(w, row));
        if (form == STORE_MASKED) {
            store_masked(w, address, mask, part);
            continue;
        }
        if (mask) part = blend(w, mask, part, load_plain(w, access, type, address));
        LLVMValueRef store = LLVMBuildStore(w->builder, part, address);
        LLVMSetAlignment(store, form == STORE_STREAMING ? CACHE_LINE_BYTES : 1);
        if (form == STORE_STREAMING) make_streaming(w, store);
    }
}

/* Null if the store never bypasses the cache. */
static LLVMValueRef streams_now(struct widener *w, const struct gang_access *access) {
    if (access->bytes * w->row_length < CACHE_LINE_BYTES) return NULL;
    LLVMValueRef condition = NULL;
    for (unsigned row = 0; row < w->rows; row++)
        condition =
            both(w, condition, streaming_condition(w, access->source, row_start(w, access, row)));
    return condition;
}

static void store_or_stream(struct widener *w, const struct gang_access *access, LLVMValueRef value,
                            enum store_form form) {
    LLVMValueRef streams = form == STORE_BLENDED ? NULL : streams_now(w, access);
    if (!streams) {
        store_rows(w, access, value, form);
        return;
    }
    if (form == STORE_MASKED) streams = both(w, streams, mask_all(w, w->mask));
    struct likely_choice choice = choice_begin(w, LLVMBuildNot(w->builder, streams, ""));
    store_rows(w, access, value, form);
    choice_else(w, &choice, NULL);
    store_rows(w, access, value, STORE_STREAMING);
    choice_end(w, &choice, NULL);
}

/* The last active lane wins, as when threads run one after the other. */
static void store_to_one_place(struct widener *w, const struct gang_access *access) {
    LLVMValueRef source = LLVMGetOperand(access->source, 0), value = compact_of(w, source);
    if (!is_uniform(&w->shapes, source)) {
        LLVMValueRef bits = mask_bits(w, w->mask);
        LLVMTypeRef type = LLVMTypeOf(bits);
        LLVMValueRef above = ir_call_intrinsic(
            w->unit, "llvm.ctlz", &type, 1, (LLVMValueRef[]){bits, ir_integer(w->unit->i1, 1)}, 2);
        LLVMValueRef last = LLVMBuildSub(w->builder, ir_integer(type, w->width - 1), above, "");
        value = LLVMBuildExtractElement(w->builder, value, last, "");
    }
    LLVMValueRef copy = LLVMInstructionClone(access->source);
    LLVMSetOperand(copy, 0, value);
    LLVMSetOperand(copy, 1, base_of(w, access->pointer, 0));
    LLVMInsertIntoBuilder(w->builder, copy);
}

void store_alone(struct widener *w, LLVMValueRef store) {
    struct gang_access access = describe(w, store);
    if (shape_is_uniform(access.shape) && is_scalar_type(access.type)) {
        store_to_one_place(w, &access);
        return;
    }
    if (!access.by_rows) {
        widen_by_lanes(w, store);
        return;
    }
    LLVMValueRef value = vector_of(w, LLVMGetOperand(store, 0)),
                 condition = guess_holds(w, access.pointer);
    enum store_form form = STORE_PLAIN;
    /* Without mask registers a masked store is slow, and whole rows get a path of their own. */
    bool partial = !mask_is_full(w->mask);
    if (partial && access.may_overshoot) /* a later load would have to wait for a masked store */
        form = STORE_BLENDED;
    else if (partial && w->unit->options.isa->has_mask_registers && cpu_masks(w, &access))
        form = STORE_MASKED;
    else if (partial)
        condition = both(w, condition, mask_all(w, w->mask));
    if (!condition) {
        store_or_stream(w, &access, value, form);
        return;
    }
    struct likely_choice choice = choice_begin(w, condition);
    store_or_stream(w, &access, value, form);
    choice_else(w, &choice, NULL);
    if (!access.shape.guessed && cpu_masks(w, &access))
        store_rows(w, &access, value, STORE_MASKED);
    else if (has_pieces(w, store))
        store_in_pieces(w, store);
    else
        widen_by_lanes(w, store);
    choice_end(w, &choice, NULL);
}

void widen_store(struct widener *w, LLVMValueRef store) {
    if (!store_with_neighbours(w, store)) store_alone(w, store);
}
