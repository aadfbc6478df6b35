/* Widens an access whose address was guessed to be linear, where the guess has failed. Most of its
 * registers then still hold only one or two runs of neighbouring elements.
 *
 *     a[t / n * pitch + t % n]    becomes    for each register:
 *                                                if its lanes go on from the first or up to the
 * last, two masked loads, else a gather */
#include "compiler/cpu/simd/analysis/vectors.h"
#include "compiler/cpu/simd/widen/widen.h"

/* One register's turn in the loop. */
struct piece_loop {
    struct part_loop parts;
    LLVMTypeRef type;               /* a register of the elements */
    struct indexed_address address; /* with the register's indices */
    LLVMValueRef indices;           /* a buffer with those of the whole gang */
    LLVMValueRef mask;
    LLVMValueRef starts[2], masks[2]; /* of the runs from the first lane and up to the last */
    LLVMValueRef sound;               /* no index of a run has wrapped */
};

bool has_pieces(const struct widener *w, LLVMValueRef access) {
    const struct isa *isa = fitting_isa(w);
    unsigned bytes = element_bytes(w->unit, accessed_type(access));
    struct shape shape = shape_of(&w->shapes, LLVMGetOperand(access, address_operand(access)));
    return shape.has_steps && shape.stride == bytes && bytes >= 4 && is_plain_access(access) &&
           isa->masked_element_bytes && isa->build_gather && w->width >= isa->vector_lanes;
}

/* The lanes whose elements lie where they would if the register were linear through `lane`. */
static void find_piece(struct widener *w, struct piece_loop *loop, unsigned side) {
    LLVMBuilderRef builder = w->builder;
    struct unit *unit = w->unit;
    unsigned lane = side ? loop->parts.lanes - 1 : 0;
    int64_t bytes = element_bytes(unit, ir_scalar_type(loop->type)), scale = loop->address.scale;
    LLVMValueRef indices = loop->address.index;
    LLVMTypeRef type = ir_scalar_type(LLVMTypeOf(indices));
    LLVMValueRef own = LLVMBuildExtractElement(builder, indices, ir_integer(unit->i32, lane), "");
    LLVMValueRef start = LLVMBuildSub(builder, own, ir_integer(type, lane * bytes / scale), "");
    LLVMValueRef end =
        LLVMBuildAdd(builder, start, ir_integer(type, (loop->parts.lanes - 1) * bytes / scale), "");
    loop->sound = both(w, loop->sound, LLVMBuildICmp(builder, LLVMIntSLT, start, end, ""));
    LLVMValueRef linear =
        LLVMBuildAdd(builder, vector_splat(unit, start, loop->parts.lanes),
                     vector_steps(type, loop->parts.lanes, loop->parts.lanes, bytes / scale), "");
    loop->masks[side] =
        mask_and(w, loop->mask, LLVMBuildICmp(builder, LLVMIntEQ, indices, linear, ""));
    LLVMValueRef offset = LLVMBuildSExtOrBitCast(builder, start, unit->i64, "");
    offset = LLVMBuildMul(builder, offset, ir_integer(unit->i64, scale), "");
    loop->starts[side] = loop->address.base
                             ? LLVMBuildGEP2(builder, unit->i8, loop->address.base, &offset, 1, "")
                             : LLVMBuildIntToPtr(builder, offset, unit->ptr, "");
}

static struct piece_loop begin_pieces(struct widener *w, LLVMValueRef access) {
    LLVMBuilderRef builder = w->builder;
    struct unit *unit = w->unit;
    unsigned lanes = fitting_isa(w)->vector_lanes;
    struct piece_loop loop = {.type = LLVMVectorType(accessed_type(access), lanes)};
    loop.address = indexed_address(w, LLVMGetOperand(access, address_operand(access)));
    if (element_bytes(unit, accessed_type(access)) % loop.address.scale != 0)
        loop.address = address_in_bytes(w, loop.address);
    loop.indices = lane_buffer_of(w, LLVMBuildFreeze(builder, loop.address.index, ""));
    LLVMValueRef bits = LLVMBuildZExtOrBitCast(builder, mask_bits(w, w->mask), unit->i64, "");
    loop.parts = part_loop_begin(w, lanes);
    loop.address.index =
        part_read(w, &loop.parts, loop.indices, ir_scalar_type(LLVMTypeOf(loop.address.index)));
    LLVMTypeRef mask = ir_type_like(loop.type, unit->i1);
    bits = LLVMBuildTrunc(builder, LLVMBuildLShr(builder, bits, loop.parts.first, ""),
                          LLVMIntTypeInContext(unit->context, lanes), "");
    loop.mask =
        mask_is_full(w->mask) ? LLVMConstAllOnes(mask) : LLVMBuildBitCast(builder, bits, mask, "");
    for (unsigned side = 0; side < 2; side++) find_piece(w, &loop, side);
    return loop;
}

static LLVMValueRef pieces_cover_all(struct widener *w, const struct piece_loop *loop) {
    LLVMValueRef covered = LLVMBuildOr(w->builder, loop->masks[0], loop->masks[1], "");
    LLVMValueRef rest = LLVMBuildXor(w->builder, covered, loop->mask, "");
    return both(w, loop->sound, LLVMBuildNot(w->builder, mask_any(w, rest), ""));
}

LLVMValueRef load_in_pieces(struct widener *w, LLVMValueRef load) {
    LLVMValueRef results = lane_buffer(w, LLVMTypeOf(load));
    struct piece_loop loop = begin_pieces(w, load);
    struct likely_choice choice = choice_begin(w, pieces_cover_all(w, &loop));
    LLVMValueRef value = LLVMGetPoison(loop.type);
    for (unsigned side = 0; side < 2; side++)
        value = load_masked(w, loop.starts[side], loop.masks[side], value);
    choice_else(w, &choice, value);
    value = choice_end(w, &choice, gather(w, load, loop.address, loop.mask));
    part_write(w, &loop.parts, results, value);
    part_loop_end(w, &loop.parts);
    return lane_buffer_read(w, results, LLVMTypeOf(load));
}

/* The store of one register, which has no pieces. */
static void store_register_by_lanes(struct widener *w, const struct piece_loop *loop,
                                    LLVMValueRef values) {
    LLVMBasicBlockRef some = new_block(w), after = new_block(w);
    LLVMBuildCondBr(w->builder, mask_any(w, loop->mask), some, after);
    LLVMPositionBuilderAtEnd(w->builder, some);
    LLVMValueRef mask = w->mask;
    w->mask = loop->mask;
    struct lane_loop lanes = lane_loop_begin(w, w->unit->void_type);
    LLVMValueRef lane = LLVMBuildAdd(w->builder, lanes.lane, loop->parts.first, "");
    struct lane_input value = {ir_scalar_type(loop->type), .buffers = &values};
    LLVMValueRef indices = loop->indices;
    struct lane_input address = {w->unit->ptr, loop->address.base, loop->address.scale,
                                 .buffers = &indices};
    if (address.base) address.index_type = ir_scalar_type(LLVMTypeOf(loop->address.index));
    LLVMValueRef element = lane_input_get(w, &value, lane);
    LLVMSetAlignment(LLVMBuildStore(w->builder, element, lane_input_get(w, &address, lane)), 1);
    lane_loop_end(w, &lanes, NULL);
    w->mask = mask;
    LLVMBuildBr(w->builder, after);
    LLVMPositionBuilderAtEnd(w->builder, after);
}

/* Without mask registers a masked store is slow, so only a whole register counts as a piece. */
void store_in_pieces(struct widener *w, LLVMValueRef store) {
    LLVMValueRef values = lane_buffer_of(w, vector_of(w, LLVMGetOperand(store, 0)));
    struct piece_loop loop = begin_pieces(w, store);
    bool masks = w->unit->options.isa->has_mask_registers;
    struct likely_choice choice = choice_begin(
        w, masks ? pieces_cover_all(w, &loop) : both(w, loop.sound, mask_all(w, loop.masks[0])));
    LLVMValueRef value = part_read(w, &loop.parts, values, accessed_type(store));
    for (unsigned side = 0; side < 2 && masks; side++)
        store_masked(w, loop.starts[side], loop.masks[side], value);
    if (!masks) LLVMSetAlignment(LLVMBuildStore(w->builder, value, loop.starts[0]), 1);
    choice_else(w, &choice, NULL);
    store_register_by_lanes(w, &loop, values);
    choice_end(w, &choice, NULL);
    part_loop_end(w, &loop.parts);
}
