/* Widens a lookup in a small table into permutations of the table's registers.
 *
 *     t[k & 31], of bytes    becomes    k & 16 ? shuffle(t[16 .. 31], k) : shuffle(t[0 .. 15], k)
 *
 * The table is as long as the index could be, which may be longer than the array. So it is read
 * only if it lies in one page, or in local memory, which has slack at both ends. */
#include "compiler/cpu/simd/analysis/bounds.h"
#include "compiler/cpu/simd/analysis/vectors.h"
#include "compiler/cpu/simd/widen/widen.h"

enum { SMALLEST_PAGE_BYTES = 4096, SHUFFLED_BYTES = 16, LONGEST_BYTE_TABLE = 256 };

/* Of all lookups in a kernel. More make an unrolled cipher slow to compile. */
enum { MAX_PIECES = 600 };

struct table {
    LLVMValueRef start, index; /* the index is a source value, and counts elements */
    unsigned bytes;            /* of an element */
    unsigned pieces, piece_length;
};

static LLVMValueRef without_factor(LLVMValueRef index, int64_t *scale) {
    int64_t factor;
    LLVMOpcode opcode = opcode_of(index);
    if ((opcode != LLVMMul && opcode != LLVMShl) || !constant_of(LLVMGetOperand(index, 1), &factor))
        return index;
    *scale *= opcode == LLVMMul ? factor : 1LL << (factor & 31);
    return LLVMGetOperand(index, 0);
}

/* Has no pieces unless they cost less than a gather. */
static struct table find_table(struct widener *w, LLVMValueRef load) {
    const struct isa *isa = fitting_isa(w);
    struct table table = {.bytes = element_bytes(w->unit, LLVMTypeOf(load))};
    if (!can_gather(w, load) || (table.bytes != 1 && table.bytes != 4)) return table;
    struct indexed_address address = split_address(w, LLVMGetOperand(load, 0));
    if (!address.base || upper_bound(&w->shapes, address.index) > INT32_MAX) return table;
    table.start = address.base;
    table.index = without_factor(address.index, &address.scale);
    table.piece_length = table.bytes == 1 ? SHUFFLED_BYTES : isa->vector_lanes;
    uint64_t last_piece = upper_bound(&w->shapes, table.index) / table.piece_length;
    unsigned most = table.bytes == 1 ? LONGEST_BYTE_TABLE / SHUFFLED_BYTES : isa->table_registers;
    if (address.scale == table.bytes && last_piece < most && last_piece < w->width)
        table.pieces = (unsigned)last_piece + 1;
    return table;
}

static LLVMValueRef load_elements(struct widener *w, const struct table *table, unsigned first,
                                  unsigned count) {
    LLVMTypeRef type = table->bytes == 1 ? w->unit->i8 : w->unit->i32;
    LLVMValueRef skip = ir_integer(w->unit->i64, first);
    LLVMValueRef load =
        LLVMBuildLoad2(w->builder, LLVMVectorType(type, count),
                       LLVMBuildGEP2(w->builder, type, table->start, &skip, 1, ""), "");
    LLVMSetAlignment(load, 1);
    return load;
}

static LLVMValueRef repeated(struct widener *w, LLVMValueRef vector, unsigned length) {
    unsigned picks[MAX_ELEMENTS];
    for (unsigned i = 0; i < length; i++) picks[i] = i % vector_length(vector);
    return vector_pick(w->unit, vector, NULL, picks, length);
}

static LLVMValueRef look_up_bytes(struct widener *w, const struct table *table,
                                  LLVMValueRef indices) {
    unsigned lanes = vector_length(indices),
             length = lanes < SHUFFLED_BYTES ? SHUFFLED_BYTES : lanes;
    indices = repeated(w, indices, length);
    LLVMValueRef candidates[LONGEST_BYTE_TABLE / SHUFFLED_BYTES];
    LLVMValueRef within =
        LLVMBuildAnd(w->builder, indices, ir_integer(LLVMTypeOf(indices), SHUFFLED_BYTES - 1), "");
    for (unsigned i = 0; i < table->pieces; i++) {
        LLVMValueRef piece = load_elements(w, table, i * SHUFFLED_BYTES, SHUFFLED_BYTES);
        candidates[i] =
            fitting_isa(w)->build_byte_shuffle(w->unit, repeated(w, piece, length), within);
    }
    LLVMValueRef result =
        select_by_bits(w->unit, indices, SHUFFLED_BYTES, candidates, table->pieces);
    return vector_slice(w->unit, result, 0, lanes);
}

static LLVMValueRef look_up(struct widener *w, const struct table *table, LLVMTypeRef type) {
    const struct isa *isa = fitting_isa(w);
    LLVMTypeRef integers = wide_type(w, table->bytes == 1 ? w->unit->i8 : w->unit->i32);
    LLVMValueRef indices =
        LLVMBuildIntCast2(w->builder, vector_of(w, table->index), integers, false, "");
    indices = LLVMBuildFreeze(w->builder, indices, "");
    unsigned lanes = 4 * isa->vector_lanes / table->bytes;
    if (lanes > w->width) lanes = w->width;
    LLVMValueRef parts[MAX_WIDTH];
    unsigned count = 0;
    for (unsigned first = 0; first < w->width; first += lanes) {
        LLVMValueRef part = vector_slice(w->unit, indices, first, lanes);
        parts[count++] =
            table->bytes == 1
                ? look_up_bytes(w, table, part)
                : permute_register(w->unit, isa, load_elements(w, table, 0, table->pieces * lanes),
                                   part);
    }
    return reinterpret(w->unit, vector_join(w->unit, parts, count), wide_type(w, type));
}

static LLVMValueRef lies_in_one_page(struct widener *w, const struct table *table) {
    unsigned bytes = table->pieces * table->piece_length * table->bytes;
    if (LLVMIsAGlobalVariable(table->start) && LLVMGetAlignment(table->start) < bytes)
        LLVMSetAlignment(table->start, 1U << (32 - __builtin_clz(bytes - 1)));
    LLVMTypeRef i64 = w->unit->i64;
    LLVMValueRef offset =
        LLVMBuildAnd(w->builder, LLVMBuildPtrToInt(w->builder, table->start, i64, ""),
                     ir_integer(i64, SMALLEST_PAGE_BYTES - 1), "");
    return LLVMBuildICmp(w->builder, LLVMIntULE, offset,
                         ir_integer(i64, SMALLEST_PAGE_BYTES - bytes), "");
}

LLVMValueRef load_from_table(struct widener *w, LLVMValueRef load) {
    struct table table = find_table(w, load);
    if (table.pieces == 0 || w->table_pieces + table.pieces > MAX_PIECES) return NULL;
    w->table_pieces += table.pieces;
    if (is_local_pointer(LLVMGetOperand(load, 0))) return look_up(w, &table, LLVMTypeOf(load));
    struct likely_choice choice = choice_begin(w, lies_in_one_page(w, &table));
    choice_else(w, &choice, look_up(w, &table, LLVMTypeOf(load)));
    return choice_end(w, &choice, widen_by_lanes(w, load));
}
