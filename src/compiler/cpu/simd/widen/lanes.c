/* Loops over the active lanes, for an instruction that has no vector form.
 *
 *     r = f(x)    becomes    in = x;  for each active lane l: out[l] = f(in[l]);  r = out
 *
 * `in` and `out` are buffers on the stack, which the next source instruction uses again. */
#include "compiler/cpu/simd/analysis/vectors.h"
#include "compiler/cpu/simd/widen/widen.h"

enum { LARGEST_ELEMENT = 16, BUFFER_ALIGNMENT = 64 };

/* Of a loop over all lanes. Fewer spend their time on the loop itself; more swell the code. */
enum { LANES_PER_TURN = 8 };

/* LLVM's time grows with the square of both: the uses of one buffer, and the loops that it unrolls
 * in one function. Lower figures cost stack and speed. */
enum { MOST_BUFFER_USES = 16, MOST_UNROLLED_LOOPS = 48 };

void lane_buffers_release(struct widener *w) {
    w->buffer_uses += w->buffers_in_use > 0;
    w->buffers_in_use = 0;
    if (w->buffer_uses < MOST_BUFFER_USES) return;
    w->buffer_uses = 0;
    w->buffers.count = 0;
}

LLVMValueRef stack_variable(struct widener *w, LLVMTypeRef type) {
    LLVMBasicBlockRef here = LLVMGetInsertBlock(w->builder);
    LLVMPositionBuilderBefore(w->builder, LLVMGetFirstInstruction(w->entry));
    LLVMValueRef variable = LLVMBuildAlloca(w->builder, type, "");
    LLVMPositionBuilderAtEnd(w->builder, here);
    return variable;
}

LLVMValueRef lane_buffer(struct widener *w, LLVMTypeRef element) {
    uint64_t bytes = stored_bytes(w->unit, element);
    bool reusable = bytes <= LARGEST_ELEMENT;
    if (reusable && w->buffers_in_use < w->buffers.count)
        return w->buffers.items[w->buffers_in_use++];
    uint64_t size = (reusable ? LARGEST_ELEMENT : 2 * bytes) * w->width;
    LLVMValueRef buffer = stack_variable(w, LLVMArrayType2(w->unit->i8, size));
    LLVMSetAlignment(buffer, BUFFER_ALIGNMENT);
    if (reusable) {
        values_push(w->unit, &w->buffers, buffer);
        w->buffers_in_use++;
    }
    return buffer;
}

/* A vector packs its elements, so those of an odd size are widened to one that an array has. */
static LLVMTypeRef buffered_type(const struct widener *w, LLVMTypeRef type) {
    if (LLVMGetTypeKind(type) != LLVMIntegerTypeKind) return type;
    unsigned bits = 8;
    while (bits < integer_bits(type)) bits *= 2;
    return LLVMIntTypeInContext(w->unit->context, bits);
}

static LLVMValueRef element_address(struct widener *w, LLVMValueRef buffer, LLVMTypeRef type,
                                    LLVMValueRef lane) {
    return LLVMBuildInBoundsGEP2(w->builder, buffered_type(w, type), buffer, &lane, 1, "");
}

LLVMValueRef lane_buffer_of(struct widener *w, LLVMValueRef vector) {
    LLVMTypeRef type = buffered_type(w, ir_scalar_type(LLVMTypeOf(vector)));
    LLVMValueRef buffer = lane_buffer(w, type);
    vector = LLVMBuildZExtOrBitCast(w->builder, vector, wide_type(w, type), "");
    LLVMSetAlignment(LLVMBuildStore(w->builder, vector, buffer), BUFFER_ALIGNMENT);
    return buffer;
}

LLVMValueRef lane_buffer_read(struct widener *w, LLVMValueRef buffer, LLVMTypeRef element) {
    LLVMValueRef vector =
        LLVMBuildLoad2(w->builder, wide_type(w, buffered_type(w, element)), buffer, "");
    LLVMSetAlignment(vector, BUFFER_ALIGNMENT);
    return LLVMBuildTruncOrBitCast(w->builder, vector, wide_type(w, element), "");
}

static LLVMValueRef read_element(struct widener *w, LLVMValueRef buffer, LLVMTypeRef type,
                                 LLVMValueRef lane) {
    LLVMValueRef value = LLVMBuildLoad2(w->builder, buffered_type(w, type),
                                        element_address(w, buffer, type, lane), "");
    return LLVMBuildTruncOrBitCast(w->builder, value, type, "");
}

static LLVMTypeRef *leaves_of(struct widener *w, LLVMTypeRef type) {
    LLVMTypeRef *types = unit_alloc(w->unit, leaf_count(type), sizeof(LLVMTypeRef));
    leaf_types(type, types);
    return types;
}

struct lane_input lane_input_of_vector(struct widener *w, LLVMTypeRef type, LLVMValueRef wide) {
    struct lane_input input = {.type = type};
    input.buffers = unit_alloc(w->unit, leaf_count(type), sizeof(LLVMValueRef));
    for (unsigned i = 0; i < leaf_count(type); i++)
        input.buffers[i] = lane_buffer_of(w, wide_leaf(w, wide, i));
    return input;
}

struct lane_input lane_input_of_address(struct widener *w, struct indexed_address address) {
    LLVMTypeRef ptr = w->unit->ptr, index_type = ir_scalar_type(LLVMTypeOf(address.index));
    if (!address.base)
        return lane_input_of_vector(w, ptr, reinterpret(w->unit, address.index, wide_type(w, ptr)));
    return (struct lane_input){ptr, address.base, address.scale,
                               lane_input_of_vector(w, index_type, address.index).buffers,
                               index_type};
}

struct lane_input lane_input_prepare(struct widener *w, LLVMValueRef source) {
    struct shape shape = shape_of(&w->shapes, source);
    LLVMTypeRef type = LLVMTypeOf(source);
    if (shape_is_exact(shape) && !shape.rows_differ)
        return (struct lane_input){type, base_of(w, source, 0), shape.stride, NULL, NULL};
    if (type != w->unit->ptr) return lane_input_of_vector(w, type, vector_of(w, source));
    return lane_input_of_address(w, indexed_address(w, source));
}

static LLVMValueRef stepped(struct widener *w, const struct lane_input *input, LLVMValueRef steps) {
    bool is_pointer = input->type == w->unit->ptr;
    LLVMTypeRef type = is_pointer ? w->unit->i64 : input->type;
    LLVMValueRef offset =
        LLVMBuildMul(w->builder, LLVMBuildIntCast2(w->builder, steps, type, true, ""),
                     ir_integer(type, input->stride), "");
    return is_pointer ? LLVMBuildGEP2(w->builder, w->unit->i8, input->base, &offset, 1, "")
                      : LLVMBuildAdd(w->builder, input->base, offset, "");
}

LLVMValueRef lane_input_get(struct widener *w, const struct lane_input *input, LLVMValueRef lane) {
    if (input->index_type)
        return stepped(w, input, read_element(w, input->buffers[0], input->index_type, lane));
    if (input->base && input->stride == 0) return input->base;
    if (input->base) {
        LLVMValueRef in_row = ir_integer(LLVMTypeOf(lane), w->row_length - 1);
        return stepped(w, input, w->rows > 1 ? LLVMBuildAnd(w->builder, lane, in_row, "") : lane);
    }
    LLVMTypeRef *types = leaves_of(w, input->type);
    LLVMValueRef *leaves = unit_alloc(w->unit, leaf_count(input->type), sizeof(LLVMValueRef));
    for (unsigned i = 0; i < leaf_count(input->type); i++)
        leaves[i] = read_element(w, input->buffers[i], types[i], lane);
    return leaves_assemble(w->unit, input->type, leaves);
}

struct lane_loop lane_loop_begin(struct widener *w, LLVMTypeRef result_type) {
    LLVMTypeRef i64 = w->unit->i64;
    struct lane_loop loop = {.result_type = result_type};
    if (result_type != w->unit->void_type) {
        LLVMTypeRef *types = leaves_of(w, result_type);
        loop.results = unit_alloc(w->unit, leaf_count(result_type), sizeof(LLVMValueRef));
        for (unsigned i = 0; i < leaf_count(result_type); i++)
            loop.results[i] = lane_buffer(w, types[i]);
    }
    bool counts = mask_is_full(w->mask) && !w->unlikely;
    LLVMValueRef first = counts
                             ? ir_integer(i64, 0)
                             : LLVMBuildZExtOrBitCast(w->builder, mask_bits(w, w->mask), i64, "");
    LLVMBasicBlockRef before = LLVMGetInsertBlock(w->builder);
    loop.header = new_block(w);
    LLVMBuildBr(w->builder, loop.header);
    LLVMPositionBuilderAtEnd(w->builder, loop.header);
    loop.lane = LLVMBuildPhi(w->builder, i64, "");
    LLVMAddIncoming(loop.lane, &first, &before, 1);
    if (counts) return loop;
    loop.remaining = loop.lane;
    LLVMValueRef arguments[] = {loop.remaining, ir_integer(w->unit->i1, 1)};
    loop.lane = ir_call_intrinsic(w->unit, "llvm.cttz", &i64, 1, arguments, 2);
    return loop;
}

static void write_result(struct widener *w, const struct lane_loop *loop, LLVMValueRef result) {
    LLVMValueRef *leaves = unit_alloc(w->unit, leaf_count(loop->result_type), sizeof(LLVMValueRef));
    leaves_take(w->unit, result, leaves);
    for (unsigned i = 0; i < leaf_count(loop->result_type); i++) {
        LLVMTypeRef type = LLVMTypeOf(leaves[i]);
        LLVMBuildStore(w->builder,
                       LLVMBuildZExtOrBitCast(w->builder, leaves[i], buffered_type(w, type), ""),
                       element_address(w, loop->results[i], type, loop->lane));
    }
}

static LLVMValueRef read_results(struct widener *w, const struct lane_loop *loop) {
    LLVMTypeRef *types = leaves_of(w, loop->result_type);
    LLVMValueRef wide = LLVMGetPoison(wide_type(w, loop->result_type));
    for (unsigned i = 0; i < leaf_count(loop->result_type); i++)
        wide = wide_with_leaf(w, wide, i, lane_buffer_read(w, loop->results[i], types[i]));
    return wide;
}

LLVMValueRef lane_loop_end(struct widener *w, struct lane_loop *loop, LLVMValueRef result) {
    if (loop->results) write_result(w, loop, result);
    LLVMValueRef state = loop->remaining ? loop->remaining : loop->lane;
    LLVMValueRef next =
        LLVMBuildAdd(w->builder, state, ir_integer(w->unit->i64, loop->remaining ? -1 : 1), "");
    if (loop->remaining) next = LLVMBuildAnd(w->builder, state, next, "");
    LLVMValueRef end = ir_integer(w->unit->i64, loop->remaining ? 0 : w->width);
    LLVMBasicBlockRef latch = LLVMGetInsertBlock(w->builder), after = new_block(w);
    LLVMAddIncoming(state, &next, &latch, 1);
    LLVMValueRef branch = LLVMBuildCondBr(
        w->builder, LLVMBuildICmp(w->builder, LLVMIntNE, next, end, ""), loop->header, after);
    if (!loop->remaining && w->unrolled_loops++ < MOST_UNROLLED_LOOPS) {
        ir_set_loop_option(w->unit, branch, "llvm.loop.unroll.count", LANES_PER_TURN);
        w->shapes.layout.unrolls = true;
    }
    LLVMPositionBuilderAtEnd(w->builder, after);
    return loop->results ? read_results(w, loop) : NULL;
}

LLVMValueRef widen_by_lanes(struct widener *w, LLVMValueRef source) {
    int count = LLVMGetNumOperands(source);
    struct lane_input *inputs = unit_alloc(w->unit, count, sizeof *inputs);
    for (int i = 0; i < count; i++) inputs[i] = lane_input_prepare(w, LLVMGetOperand(source, i));
    bool used = LLVMGetFirstUse(source);
    struct lane_loop loop = lane_loop_begin(w, used ? LLVMTypeOf(source) : w->unit->void_type);
    LLVMValueRef copy = LLVMInstructionClone(source);
    for (int i = 0; i < count; i++)
        LLVMSetOperand(copy, i, lane_input_get(w, &inputs[i], loop.lane));
    LLVMInsertIntoBuilder(w->builder, copy);
    return lane_loop_end(w, &loop, copy);
}

struct part_loop part_loop_begin(struct widener *w, unsigned lanes) {
    struct part_loop loop = {lanes, .before = LLVMGetInsertBlock(w->builder),
                             .header = new_block(w)};
    LLVMBuildBr(w->builder, loop.header);
    LLVMPositionBuilderAtEnd(w->builder, loop.header);
    loop.first = LLVMBuildPhi(w->builder, w->unit->i64, "");
    return loop;
}

void part_loop_end(struct widener *w, const struct part_loop *loop) {
    LLVMTypeRef i64 = w->unit->i64;
    LLVMValueRef next = LLVMBuildAdd(w->builder, loop->first, ir_integer(i64, loop->lanes), "");
    LLVMAddIncoming(loop->first, (LLVMValueRef[]){ir_integer(i64, 0), next},
                    (LLVMBasicBlockRef[]){loop->before, LLVMGetInsertBlock(w->builder)}, 2);
    LLVMBasicBlockRef after = new_block(w);
    LLVMValueRef more = LLVMBuildICmp(w->builder, LLVMIntNE, next, ir_integer(i64, w->width), "");
    LLVMBuildCondBr(w->builder, more, loop->header, after);
    LLVMPositionBuilderAtEnd(w->builder, after);
}

LLVMValueRef part_address(struct widener *w, const struct part_loop *loop, LLVMValueRef array,
                          LLVMTypeRef element) {
    LLVMValueRef first = loop->first;
    return LLVMBuildGEP2(w->builder, element, array, &first, 1, "");
}

LLVMValueRef part_read(struct widener *w, const struct part_loop *loop, LLVMValueRef array,
                       LLVMTypeRef element) {
    LLVMValueRef load = LLVMBuildLoad2(w->builder, LLVMVectorType(element, loop->lanes),
                                       part_address(w, loop, array, element), "");
    LLVMSetAlignment(load, 1);
    return load;
}

void part_write(struct widener *w, const struct part_loop *loop, LLVMValueRef array,
                LLVMValueRef vector) {
    LLVMValueRef address = part_address(w, loop, array, ir_scalar_type(LLVMTypeOf(vector)));
    LLVMSetAlignment(LLVMBuildStore(w->builder, vector, address), 1);
}
