/* Widens atomic operations. Where all lanes have one address, the gang makes one operation:
 *
 *     atomicrmw add p, v     becomes   atomicrmw add p, (sum of the active lanes' v)
 *     atomicrmw fadd p, v    becomes   do { x = *p; for each lane: x += v; } while (!swap x into p)
 *
 * Neighbouring elements are updated several at a time, and other cases go lane by lane. Shared
 * memory needs no lock, since one worker runs the whole block. */
#include "compiler/cpu/simd/analysis/vectors.h"
#include "compiler/cpu/simd/widen/widen.h"

static LLVMValueRef call_on_pair(struct widener *w, const char *name, LLVMValueRef a,
                                 LLVMValueRef b) {
    LLVMTypeRef type = LLVMTypeOf(a);
    return ir_call_intrinsic(w->unit, name, &type, 1, (LLVMValueRef[]){a, b}, 2);
}

static LLVMValueRef wrapping_step(struct widener *w, bool up, LLVMValueRef old,
                                  LLVMValueRef limit) {
    LLVMBuilderRef builder = w->builder;
    LLVMValueRef one = ir_integer(LLVMTypeOf(old), 1), zero = ir_integer(LLVMTypeOf(old), 0);
    if (up)
        return LLVMBuildSelect(builder, LLVMBuildICmp(builder, LLVMIntUGE, old, limit, ""), zero,
                               LLVMBuildAdd(builder, old, one, ""), "");
    /* Zero comes round to the largest number, so one minimum serves both ways out of range. */
    return call_on_pair(w, "llvm.umin", LLVMBuildSub(builder, old, one, ""), limit);
}

/* What the operation leaves in memory, for scalars or vectors; null for one that is not known. */
static LLVMValueRef combine(struct widener *w, LLVMAtomicRMWBinOp operation, LLVMValueRef a,
                            LLVMValueRef b) {
    switch (operation) {
    case LLVMAtomicRMWBinOpXchg: return b;
    case LLVMAtomicRMWBinOpAdd: return LLVMBuildAdd(w->builder, a, b, "");
    case LLVMAtomicRMWBinOpSub: return LLVMBuildSub(w->builder, a, b, "");
    case LLVMAtomicRMWBinOpAnd: return LLVMBuildAnd(w->builder, a, b, "");
    case LLVMAtomicRMWBinOpOr: return LLVMBuildOr(w->builder, a, b, "");
    case LLVMAtomicRMWBinOpXor: return LLVMBuildXor(w->builder, a, b, "");
    case LLVMAtomicRMWBinOpMax: return call_on_pair(w, "llvm.smax", a, b);
    case LLVMAtomicRMWBinOpMin: return call_on_pair(w, "llvm.smin", a, b);
    case LLVMAtomicRMWBinOpUMax: return call_on_pair(w, "llvm.umax", a, b);
    case LLVMAtomicRMWBinOpUMin: return call_on_pair(w, "llvm.umin", a, b);
    case LLVMAtomicRMWBinOpFAdd: return LLVMBuildFAdd(w->builder, a, b, "");
    case LLVMAtomicRMWBinOpFSub: return LLVMBuildFSub(w->builder, a, b, "");
    case LLVMAtomicRMWBinOpFMax: return call_on_pair(w, "llvm.maxnum", a, b);
    case LLVMAtomicRMWBinOpFMin: return call_on_pair(w, "llvm.minnum", a, b);
    case LLVMAtomicRMWBinOpUIncWrap: return wrapping_step(w, true, a, b);
    case LLVMAtomicRMWBinOpUDecWrap: return wrapping_step(w, false, a, b);
    default: return NULL;
    }
}

/* The operand that changes nothing; null if operands cannot be combined beforehand. Floats cannot,
 * since each addition rounds. */
static LLVMValueRef identity_of(LLVMAtomicRMWBinOp operation, LLVMTypeRef type) {
    unsigned bits = integer_bits(type);
    if (!is_scalar_type(type) || bits > 64) return NULL;
    switch (operation) {
    case LLVMAtomicRMWBinOpAdd:
    case LLVMAtomicRMWBinOpSub:
    case LLVMAtomicRMWBinOpOr:
    case LLVMAtomicRMWBinOpXor:
    case LLVMAtomicRMWBinOpUMax: return LLVMConstNull(type);
    case LLVMAtomicRMWBinOpAnd:
    case LLVMAtomicRMWBinOpUMin: return LLVMConstAllOnes(type);
    case LLVMAtomicRMWBinOpMax: return ir_integer(type, 1ULL << (bits - 1));
    case LLVMAtomicRMWBinOpMin: return ir_integer(type, (1ULL << (bits - 1)) - 1);
    default: return NULL;
    }
}

/* One operation on scalar operands. */
static LLVMValueRef perform(struct widener *w, LLVMValueRef atomic, const LLVMValueRef *operands) {
    if (is_local_pointer(LLVMGetOperand(atomic, 0))) {
        if (LLVMIsAAtomicCmpXchgInst(atomic)) return build_plain_swap(w->unit, atomic, operands);
        LLVMValueRef old = LLVMBuildLoad2(w->builder, accessed_type(atomic), operands[0], "");
        LLVMValueRef updated = combine(w, LLVMGetAtomicRMWBinOp(atomic), old, operands[1]);
        if (updated) {
            LLVMBuildStore(w->builder, updated, operands[0]);
            return old;
        }
    }
    LLVMValueRef copy = LLVMInstructionClone(atomic);
    for (int i = 0; i < LLVMGetNumOperands(atomic); i++) LLVMSetOperand(copy, i, operands[i]);
    LLVMInsertIntoBuilder(w->builder, copy);
    return copy;
}

static LLVMValueRef shifted_up(struct widener *w, LLVMValueRef vector, LLVMValueRef fill,
                               unsigned distance) {
    unsigned picks[MAX_WIDTH];
    for (unsigned i = 0; i < w->width; i++) picks[i] = i < distance ? w->width : i - distance;
    return vector_pick(w->unit, vector, fill, picks, w->width);
}

static LLVMValueRef reduced(struct widener *w, LLVMAtomicRMWBinOp operation, LLVMValueRef vector) {
    for (unsigned half = w->width / 2; half > 0; half /= 2) {
        LLVMValueRef low = vector_slice(w->unit, vector, 0, half);
        vector = combine(w, operation, low, vector_slice(w->unit, vector, half, half));
    }
    return LLVMBuildExtractElement(w->builder, vector, ir_integer(w->unit->i32, 0), "");
}

/* Each lane gets what it would have, had the lanes gone in rising order with nobody between. */
static LLVMValueRef perform_together(struct widener *w, LLVMValueRef atomic,
                                     LLVMValueRef identity) {
    LLVMAtomicRMWBinOp operation = LLVMGetAtomicRMWBinOp(atomic);
    LLVMAtomicRMWBinOp among =
        operation == LLVMAtomicRMWBinOpSub ? LLVMAtomicRMWBinOpAdd : operation;
    LLVMValueRef nothing = broadcast(w, identity);
    LLVMValueRef values = blend(w, w->mask, vector_of(w, LLVMGetOperand(atomic, 1)), nothing);
    LLVMValueRef operands[3] = {base_of(w, LLVMGetOperand(atomic, 0), 0)};
    if (!LLVMGetFirstUse(atomic)) {
        operands[1] = reduced(w, among, values);
        perform(w, atomic, operands);
        return NULL;
    }
    for (unsigned distance = 1; distance < w->width; distance *= 2)
        values = combine(w, among, shifted_up(w, values, nothing, distance), values);
    operands[1] =
        LLVMBuildExtractElement(w->builder, values, ir_integer(w->unit->i32, w->width - 1), "");
    LLVMValueRef old = broadcast(w, perform(w, atomic, operands));
    return combine(w, operation, old, shifted_up(w, values, nothing, 1));
}

static LLVMValueRef perform_by_lanes(struct widener *w, LLVMValueRef atomic) {
    struct lane_input inputs[3];
    LLVMValueRef operands[3] = {0};
    int count = LLVMIsAAtomicCmpXchgInst(atomic) ? 3 : 2;
    for (int i = 0; i < count; i++) inputs[i] = lane_input_prepare(w, LLVMGetOperand(atomic, i));
    struct lane_loop loop =
        lane_loop_begin(w, LLVMGetFirstUse(atomic) ? LLVMTypeOf(atomic) : w->unit->void_type);
    for (int i = 0; i < count; i++) operands[i] = lane_input_get(w, &inputs[i], loop.lane);
    return lane_loop_end(w, &loop, perform(w, atomic, operands));
}

/* Applies the active lanes' operands to `start` in rising order. Gives what is left, and in `seen`
 * what each lane found. */
static LLVMValueRef apply_in_order(struct widener *w, LLVMValueRef atomic,
                                   const struct lane_input *input, LLVMValueRef start,
                                   LLVMValueRef *seen) {
    LLVMTypeRef type = LLVMTypeOf(atomic);
    LLVMBasicBlockRef before = LLVMGetInsertBlock(w->builder);
    struct lane_loop loop = lane_loop_begin(w, LLVMGetFirstUse(atomic) ? type : w->unit->void_type);
    LLVMPositionBuilderBefore(w->builder, LLVMGetFirstInstruction(loop.header));
    LLVMValueRef old = LLVMBuildPhi(w->builder, type, "");
    LLVMPositionBuilderAtEnd(w->builder, loop.header);
    LLVMValueRef updated =
        combine(w, LLVMGetAtomicRMWBinOp(atomic), old, lane_input_get(w, input, loop.lane));
    LLVMAddIncoming(old, (LLVMValueRef[]){start, updated},
                    (LLVMBasicBlockRef[]){before, loop.header}, 2);
    *seen = lane_loop_end(w, &loop, old);
    return updated;
}

/* do { old = *address; ... } while (the new value cannot be swapped in); */
struct swap_loop {
    LLVMValueRef address, old;
    LLVMBasicBlockRef again;
};

/* The first look may be stale or torn, since the swap checks it. */
static struct swap_loop swap_loop_begin(struct widener *w, LLVMValueRef address, LLVMTypeRef type) {
    struct swap_loop loop = {address, .again = new_block(w)};
    LLVMBuildBr(w->builder, loop.again);
    LLVMPositionBuilderAtEnd(w->builder, loop.again);
    loop.old = LLVMBuildLoad2(w->builder, type, address, "");
    LLVMSetVolatile(loop.old, true);
    return loop;
}

static void swap_loop_end(struct widener *w, const struct swap_loop *loop, LLVMValueRef updated,
                          LLVMAtomicOrdering ordering) {
    unsigned bytes = (unsigned)stored_bytes(w->unit, LLVMTypeOf(updated));
    LLVMTypeRef bits = LLVMIntTypeInContext(w->unit->context, 8 * bytes);
    LLVMValueRef expected = reinterpret(w->unit, loop->old, bits);
    LLVMValueRef swap = LLVMBuildAtomicCmpXchg(w->builder, loop->address, expected,
                                               reinterpret(w->unit, updated, bits), ordering,
                                               LLVMAtomicOrderingMonotonic, false);
    LLVMBasicBlockRef done = new_block(w);
    LLVMBuildCondBr(w->builder, LLVMBuildExtractValue(w->builder, swap, 1, ""), done, loop->again);
    LLVMPositionBuilderAtEnd(w->builder, done);
}

static LLVMValueRef perform_in_order(struct widener *w, LLVMValueRef atomic) {
    LLVMBuilderRef builder = w->builder;
    LLVMValueRef address = base_of(w, LLVMGetOperand(atomic, 0), 0), seen = NULL;
    struct lane_input input = lane_input_prepare(w, LLVMGetOperand(atomic, 1));
    LLVMTypeRef type = LLVMTypeOf(atomic);
    if (is_local_pointer(LLVMGetOperand(atomic, 0))) {
        LLVMValueRef old = LLVMBuildLoad2(builder, type, address, "");
        LLVMBuildStore(builder, apply_in_order(w, atomic, &input, old, &seen), address);
        return seen;
    }
    struct swap_loop loop = swap_loop_begin(w, address, type);
    swap_loop_end(w, &loop, apply_in_order(w, atomic, &input, loop.old, &seen),
                  LLVMGetOrdering(atomic));
    return seen;
}

static LLVMValueRef perform_on_one_place(struct widener *w, LLVMValueRef atomic) {
    LLVMAtomicRMWBinOp operation = LLVMGetAtomicRMWBinOp(atomic);
    LLVMValueRef identity = identity_of(operation, LLVMTypeOf(atomic));
    if (identity) return perform_together(w, atomic, identity);
    bool adds_floats = operation == LLVMAtomicRMWBinOpFAdd && is_scalar_type(LLVMTypeOf(atomic));
    return adds_floats ? perform_in_order(w, atomic) : perform_by_lanes(w, atomic);
}

/* Whether each lane's element follows that of the lane before, and vectors can do the operation. */
static bool updates_row(struct widener *w, LLVMValueRef atomic) {
    if (!LLVMIsAAtomicRMWInst(atomic) || w->rows > 1) return false;
    LLVMAtomicRMWBinOp operation = LLVMGetAtomicRMWBinOp(atomic);
    unsigned bytes = element_bytes(w->unit, LLVMTypeOf(atomic));
    struct shape shape = shape_of(&w->shapes, LLVMGetOperand(atomic, 0));
    return bytes && shape.kind == SHAPE_LINEAR && shape.stride == bytes &&
           (operation == LLVMAtomicRMWBinOpFAdd || identity_of(operation, LLVMTypeOf(atomic)));
}

/* Inactive lanes write back what they have read, which local memory has the slack for. */
static LLVMValueRef update_local_row(struct widener *w, LLVMValueRef atomic) {
    LLVMValueRef address = base_of(w, LLVMGetOperand(atomic, 0), 0);
    LLVMValueRef old = LLVMBuildLoad2(w->builder, wide_type(w, LLVMTypeOf(atomic)), address, "");
    LLVMSetAlignment(old, 1);
    LLVMValueRef updated =
        combine(w, LLVMGetAtomicRMWBinOp(atomic), old, vector_of(w, LLVMGetOperand(atomic, 1)));
    LLVMSetAlignment(LLVMBuildStore(w->builder, blend(w, w->mask, updated, old), address), 1);
    return old;
}

/* For a full mask and an aligned row. One swap serves several lanes, and costs about as much as
 * two of their own. */
static LLVMValueRef update_global_row(struct widener *w, LLVMValueRef atomic) {
    LLVMTypeRef type = LLVMTypeOf(atomic);
    unsigned lanes = w->unit->options.isa->swapped_bytes / element_bytes(w->unit, type);
    LLVMValueRef values = lane_buffer_of(w, vector_of(w, LLVMGetOperand(atomic, 1)));
    LLVMValueRef results = lane_buffer(w, type);
    struct part_loop parts = part_loop_begin(w, lanes);
    struct swap_loop loop =
        swap_loop_begin(w, part_address(w, &parts, base_of(w, LLVMGetOperand(atomic, 0), 0), type),
                        LLVMVectorType(type, lanes));
    LLVMValueRef updated =
        combine(w, LLVMGetAtomicRMWBinOp(atomic), loop.old, part_read(w, &parts, values, type));
    swap_loop_end(w, &loop, updated, LLVMGetOrdering(atomic));
    if (LLVMGetFirstUse(atomic)) part_write(w, &parts, results, loop.old);
    part_loop_end(w, &parts);
    return LLVMGetFirstUse(atomic) ? lane_buffer_read(w, results, type) : NULL;
}

static LLVMValueRef update_row(struct widener *w, LLVMValueRef atomic) {
    LLVMValueRef pointer = LLVMGetOperand(atomic, 0), condition = guess_holds(w, pointer);
    unsigned swapped = w->unit->options.isa->swapped_bytes;
    bool is_local = is_local_pointer(pointer);
    if (is_local && !condition) return update_local_row(w, atomic);
    if (!is_local) {
        if (w->width * element_bytes(w->unit, LLVMTypeOf(atomic)) < swapped)
            return perform_by_lanes(w, atomic);
        LLVMValueRef skew = LLVMBuildPtrToInt(w->builder, base_of(w, pointer, 0), w->unit->i64, "");
        skew = LLVMBuildAnd(w->builder, skew, ir_integer(w->unit->i64, swapped - 1), "");
        LLVMValueRef aligned =
            LLVMBuildFreeze(w->builder, LLVMBuildIsNull(w->builder, skew, ""), "");
        condition = both(w, both(w, condition, aligned), mask_all(w, w->mask));
    }
    struct likely_choice choice = choice_begin(w, condition);
    LLVMValueRef old = is_local ? update_local_row(w, atomic) : update_global_row(w, atomic);
    choice_else(w, &choice, old);
    return choice_end(w, &choice, perform_by_lanes(w, atomic));
}

void widen_atomic(struct widener *w, LLVMValueRef atomic) {
    if (LLVMIsAAtomicRMWInst(atomic) && is_uniform(&w->shapes, LLVMGetOperand(atomic, 0)))
        define_vector(w, atomic, perform_on_one_place(w, atomic));
    else
        define_vector(w, atomic,
                      (updates_row(w, atomic) ? update_row : perform_by_lanes)(w, atomic));
}

static void call_update(struct widener *w, LLVMValueRef call, const struct lane_input *inputs,
                        LLVMValueRef lane, LLVMValueRef variable) {
    unsigned count = LLVMGetNumArgOperands(call);
    LLVMValueRef *arguments = unit_alloc(w->unit, count, sizeof(LLVMValueRef));
    arguments[0] = variable;
    for (unsigned i = 1; i < count; i++) arguments[i] = lane_input_get(w, &inputs[i], lane);
    ir_call(w->unit, ir_callee(call), arguments, count);
}

/* With one address, all lanes update the copy before one swap. Else each lane has a swap. */
void widen_update(struct widener *w, LLVMValueRef call) {
    LLVMValueRef pointer = LLVMGetOperand(call, 0);
    if (is_local_pointer(pointer)) {
        widen_by_lanes(w, call);
        return;
    }
    struct lane_input *inputs = unit_alloc(w->unit, LLVMGetNumArgOperands(call), sizeof *inputs);
    for (unsigned i = 0; i < LLVMGetNumArgOperands(call); i++)
        inputs[i] = lane_input_prepare(w, LLVMGetOperand(call, i));
    LLVMTypeRef type = LLVMIntTypeInContext(w->unit->context, 8 * update_bytes(w->unit, call));
    LLVMValueRef copy = stack_variable(w, type), address = inputs[0].base;
    bool together = is_uniform(&w->shapes, pointer);
    struct lane_loop lanes;
    if (!together) {
        lanes = lane_loop_begin(w, w->unit->void_type);
        address = lane_input_get(w, &inputs[0], lanes.lane);
    }
    struct swap_loop loop = swap_loop_begin(w, address, type);
    LLVMBuildStore(w->builder, loop.old, copy);
    if (together) lanes = lane_loop_begin(w, w->unit->void_type);
    call_update(w, call, inputs, lanes.lane, copy);
    if (together) lane_loop_end(w, &lanes, NULL);
    swap_loop_end(w, &loop, LLVMBuildLoad2(w->builder, type, copy, ""),
                  LLVMAtomicOrderingMonotonic);
    if (!together) lane_loop_end(w, &lanes, NULL);
}
