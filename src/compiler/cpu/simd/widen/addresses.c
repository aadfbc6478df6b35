/* Splits an address that is not linear into a scalar base and a vector of indices, as narrow as
 * they can be, and builds the gathers that take them.
 *
 *     load a[n + sext k]    becomes    gather(base &a[n], 32-bit indices k, scale 4, mask) */
#include "compiler/cpu/simd/analysis/vectors.h"
#include "compiler/cpu/simd/widen/widen.h"

static LLVMValueRef add_scaled(struct widener *w, LLVMValueRef base, LLVMValueRef count,
                               int64_t scale) {
    LLVMValueRef bytes = LLVMBuildIntCast2(w->builder, count, w->unit->i64, true, "");
    if (scale != 1) bytes = LLVMBuildMul(w->builder, bytes, ir_integer(w->unit->i64, scale), "");
    return LLVMBuildGEP2(w->builder, w->unit->i8, base, &bytes, 1, "");
}

/* Moves constant factors and uniform terms out of the index. In local memory, where offsets have
 * 32 bits, nothing moves: a part alone might wrap. */
static LLVMValueRef peel(struct widener *w, struct indexed_address *address, LLVMValueRef index) {
    bool is_local = integer_bits(LLVMTypeOf(index)) == 32;
    while (LLVMIsABinaryOperator(index) && !is_local) {
        LLVMValueRef a = LLVMGetOperand(index, 0), b = LLVMGetOperand(index, 1);
        int64_t factor = 0;
        if (constant_of(b, &factor) && opcode_of(index) == LLVMShl)
            factor = (uint64_t)factor < 20 ? 1LL << factor : 0;
        else if (opcode_of(index) != LLVMMul)
            factor = 0;
        if (factor > 0 && factor < 1 << 20 && address->scale < 1 << 20) {
            address->scale *= factor;
            index = a;
        } else if (is_addition(index) && (is_uniform(&w->shapes, a) || is_uniform(&w->shapes, b))) {
            bool first = is_uniform(&w->shapes, a);
            address->base =
                add_scaled(w, address->base, base_of(w, first ? a : b, 0), address->scale);
            index = first ? b : a;
        } else {
            break;
        }
    }
    return index;
}

static LLVMValueRef narrow_index(struct widener *w, struct indexed_address *address,
                                 LLVMValueRef index) {
    LLVMOpcode opcode = opcode_of(index);
    if ((opcode != LLVMSExt && opcode != LLVMZExt) || integer_bits(LLVMTypeOf(index)) != 64)
        return vector_of(w, index);
    LLVMValueRef narrow = LLVMGetOperand(index, 0);
    unsigned bits = integer_bits(LLVMTypeOf(narrow));
    if (bits > 32) return vector_of(w, index);
    LLVMTypeRef type = wide_type(w, w->unit->i32);
    LLVMValueRef vector =
        LLVMBuildIntCast2(w->builder, vector_of(w, narrow), type, opcode == LLVMSExt, "");
    if (bits < 32 || extends_sign(index)) return vector;
    /* A gather takes indices as signed, so an unsigned one is counted from the middle of its range.
     */
    address->base =
        add_scaled(w, address->base, ir_integer(w->unit->i64, 1U << 31), address->scale);
    return LLVMBuildXor(w->builder, vector, ir_integer(type, 1U << 31), "");
}

struct indexed_address split_address(struct widener *w, LLVMValueRef pointer) {
    LLVMValueRef root = pointer, index = NULL;
    for (; LLVMIsAGetElementPtrInst(root) && !is_uniform(&w->shapes, root);
         root = LLVMGetOperand(root, 0)) {
        if (is_uniform(&w->shapes, LLVMGetOperand(root, 1))) continue;
        if (index) break;
        index = LLVMGetOperand(root, 1);
    }
    if (!index || !is_uniform(&w->shapes, root)) return (struct indexed_address){NULL, NULL, 1};
    struct indexed_address address = {base_of(w, root, 0), NULL, 1};
    for (; pointer != root; pointer = LLVMGetOperand(pointer, 0))
        if (is_uniform(&w->shapes, LLVMGetOperand(pointer, 1)))
            address.base =
                add_scaled(w, address.base, base_of(w, LLVMGetOperand(pointer, 1), 0), 1);
    address.index = peel(w, &address, index);
    return address;
}

struct indexed_address indexed_address(struct widener *w, LLVMValueRef pointer) {
    struct indexed_address address = split_address(w, pointer);
    address.index = address.base
                        ? narrow_index(w, &address, address.index)
                        : reinterpret(w->unit, vector_of(w, pointer), wide_type(w, w->unit->i64));
    return address;
}

LLVMValueRef *lane_addresses(struct widener *w, LLVMValueRef pointer) {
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

struct indexed_address address_in_bytes(struct widener *w, struct indexed_address address) {
    LLVMTypeRef type = ir_type_like(LLVMTypeOf(address.index), w->unit->i64);
    address.index = LLVMBuildIntCast2(w->builder, address.index, type, true, "");
    address.index = LLVMBuildMul(w->builder, address.index, ir_integer(type, address.scale), "");
    address.scale = 1;
    return address;
}

static LLVMValueRef gather_words(struct widener *w, struct indexed_address address,
                                 LLVMValueRef mask, LLVMTypeRef word) {
    struct unit *unit = w->unit;
    const struct isa *isa = fitting_isa(w);
    bool long_index = ir_scalar_type(LLVMTypeOf(address.index)) == unit->i64;
    unsigned lanes = isa->vector_lanes / (long_index || word == unit->i64 ? 2 : 1);
    LLVMValueRef parts[MAX_WIDTH];
    for (unsigned first = 0; first < vector_length(mask); first += lanes) {
        struct gather part = {LLVMVectorType(word, lanes), address.base,
                              .scale = (unsigned)address.scale};
        part.mask = vector_slice(unit, mask, first, lanes);
        part.indices = vector_slice(unit, address.index, first, lanes);
        parts[first / lanes] = isa->build_gather(unit, &part);
    }
    return vector_join(unit, parts, vector_length(mask) / lanes);
}

/* Gives each element in the low bits of a word. The aligned word around an element lies in the
 * element's page, and so can be read. */
static LLVMValueRef gather_around(struct widener *w, struct indexed_address address,
                                  LLVMValueRef mask) {
    LLVMBuilderRef builder = w->builder;
    LLVMTypeRef type = LLVMTypeOf(address.index), words = ir_type_like(type, w->unit->i32);
    LLVMValueRef skew = LLVMBuildPtrToInt(builder, address.base, w->unit->i32, "");
    skew = LLVMBuildAnd(builder, skew, ir_integer(w->unit->i32, 3), "");
    address.base = add_scaled(w, address.base, skew, -1);
    LLVMValueRef within = vector_splat(w->unit, skew, vector_length(mask));
    if (address.scale < 4) {
        /* The index is divided first, so that adding the skew cannot overflow. */
        LLVMValueRef low = LLVMBuildTruncOrBitCast(builder, address.index, words, "");
        low = LLVMBuildMul(builder, low, ir_integer(words, address.scale), "");
        within =
            LLVMBuildAdd(builder, within, LLVMBuildAnd(builder, low, ir_integer(words, 3), ""), "");
        LLVMValueRef carry = LLVMBuildLShr(builder, within, ir_integer(words, 2), "");
        address.index = LLVMBuildAdd(
            builder, LLVMBuildAShr(builder, address.index, ir_integer(type, 3 - address.scale), ""),
            LLVMBuildZExtOrBitCast(builder, carry, type, ""), "");
        address.scale = 4;
    }
    LLVMValueRef shift = LLVMBuildShl(builder, within, ir_integer(words, 3), "");
    shift = LLVMBuildAnd(builder, shift, ir_integer(words, 31), "");
    return LLVMBuildLShr(builder, gather_words(w, address, mask, w->unit->i32), shift, "");
}

bool can_gather(const struct widener *w, LLVMValueRef load) {
    const struct isa *isa = fitting_isa(w);
    unsigned bytes = element_bytes(w->unit, LLVMTypeOf(load));
    return isa->build_gather && w->width >= isa->vector_lanes && is_plain_access(load) && bytes &&
           (bytes >= 4 || LLVMGetAlignment(load) >= bytes);
}

LLVMValueRef gather(struct widener *w, LLVMValueRef load, struct indexed_address address,
                    LLVMValueRef mask) {
    struct unit *unit = w->unit;
    unsigned bytes = element_bytes(unit, LLVMTypeOf(load)), length = vector_length(mask);
    if (!address.base) address.base = LLVMConstNull(unit->ptr);
    if (address.scale > 8 || (address.scale & (address.scale - 1)))
        address = address_in_bytes(w, address);
    /* Local memory has slack after its end. */
    LLVMValueRef words = bytes < 4 && !is_local_pointer(LLVMGetOperand(load, 0))
                             ? gather_around(w, address, mask)
                             : gather_words(w, address, mask, bytes == 8 ? unit->i64 : unit->i32);
    LLVMTypeRef integers = LLVMVectorType(LLVMIntTypeInContext(unit->context, 8 * bytes), length);
    return reinterpret(unit, LLVMBuildTruncOrBitCast(w->builder, words, integers, ""),
                       LLVMVectorType(LLVMTypeOf(load), length));
}
