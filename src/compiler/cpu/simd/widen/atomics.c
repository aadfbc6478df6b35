/* Widens atomic operations. Where all lanes have one address, the gang makes one operation:
 *
 *     atomicrmw add p, v     becomes   atomicrmw add p, (sum of the active lanes' v)
 *     atomicrmw fadd p, v    becomes   do { x = *p; for each lane: x += v; } while (!swap x into p)
 *
 * Other cases go lane by lane. Shared memory needs no lock, since one worker runs the whole
 * block. */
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

static LLVMValueRef unlocked_exchange(struct widener *w, LLVMValueRef atomic,
                                      const LLVMValueRef *operands, LLVMValueRef old) {
    LLVMValueRef matches = LLVMBuildICmp(w->builder, LLVMIntEQ, old, operands[1], "");
    LLVMBuildStore(w->builder, LLVMBuildSelect(w->builder, matches, operands[2], old, ""),
                   operands[0]);
    return leaves_assemble(w->unit, LLVMTypeOf(atomic), (LLVMValueRef[]){old, matches});
}

/* One operation on scalar operands. */
static LLVMValueRef perform(struct widener *w, LLVMValueRef atomic, const LLVMValueRef *operands) {
    if (is_local_pointer(LLVMGetOperand(atomic, 0))) {
        LLVMValueRef old = LLVMBuildLoad2(w->builder, accessed_type(atomic), operands[0], "");
        if (LLVMIsAAtomicCmpXchgInst(atomic)) return unlocked_exchange(w, atomic, operands, old);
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
    LLVMTypeRef bits =
        LLVMIntTypeInContext(w->unit->context, 8 * (unsigned)stored_bytes(w->unit, type));
    LLVMBasicBlockRef again = new_block(w), done = new_block(w);
    LLVMBuildBr(builder, again);
    LLVMPositionBuilderAtEnd(builder, again);
    LLVMValueRef old = LLVMBuildLoad2(builder, bits, address, "");
    LLVMSetOrdering(old, LLVMAtomicOrderingMonotonic);
    LLVMValueRef updated =
        apply_in_order(w, atomic, &input, LLVMBuildBitCast(builder, old, type, ""), &seen);
    LLVMValueRef exchange =
        LLVMBuildAtomicCmpXchg(builder, address, old, LLVMBuildBitCast(builder, updated, bits, ""),
                               LLVMGetOrdering(atomic), LLVMAtomicOrderingMonotonic, false);
    LLVMBuildCondBr(builder, LLVMBuildExtractValue(builder, exchange, 1, ""), done, again);
    LLVMPositionBuilderAtEnd(builder, done);
    return seen;
}

static LLVMValueRef perform_on_one_place(struct widener *w, LLVMValueRef atomic) {
    LLVMAtomicRMWBinOp operation = LLVMGetAtomicRMWBinOp(atomic);
    LLVMValueRef identity = identity_of(operation, LLVMTypeOf(atomic));
    if (identity) return perform_together(w, atomic, identity);
    bool adds_floats = operation == LLVMAtomicRMWBinOpFAdd && is_scalar_type(LLVMTypeOf(atomic));
    return adds_floats ? perform_in_order(w, atomic) : perform_by_lanes(w, atomic);
}

void widen_atomic(struct widener *w, LLVMValueRef atomic) {
    bool has_one_place =
        LLVMIsAAtomicRMWInst(atomic) && is_uniform(&w->shapes, LLVMGetOperand(atomic, 0));
    define_vector(w, atomic,
                  has_one_place ? perform_on_one_place(w, atomic) : perform_by_lanes(w, atomic));
}
