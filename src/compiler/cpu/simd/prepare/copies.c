#include "compiler/cpu/simd/prepare/copies.h"

#include "compiler/cpu/simd/analysis/inspect.h"
#include "compiler/ir/cfg.h"
#include "compiler/ir/ir.h"

/* More pieces swell the code; with fewer, a struct is copied by a call for each lane. */
enum { MAX_STRAIGHT_PIECES = 16 };

static bool is_fill(LLVMValueRef call) { return ir_calls_intrinsic(call, "llvm.memset"); }

static uint64_t alignment_of(LLVMValueRef call, unsigned operand) {
    LLVMAttributeRef attribute = ir_attribute(call, operand + 1, "align");
    return attribute ? LLVMGetEnumAttributeValue(attribute) : 1;
}

static uint64_t size_of(LLVMValueRef call) {
    return LLVMConstIntGetZExtValue(LLVMGetOperand(call, 2));
}

unsigned copy_piece_bytes(LLVMValueRef call) {
    bool moves = ir_calls_intrinsic(call, "llvm.memmove");
    if (!moves && !is_fill(call) && !ir_calls_intrinsic(call, "llvm.memcpy")) return 0;
    bool is_volatile = !LLVMIsNull(LLVMGetOperand(call, 3));
    if (is_volatile || !LLVMIsAConstantInt(LLVMGetOperand(call, 2))) return 0;
    uint64_t factors = size_of(call) | alignment_of(call, 0) | 4;
    if (!is_fill(call)) factors |= alignment_of(call, 1);
    unsigned piece = (unsigned)(factors & -factors);
    return moves && size_of(call) / piece > MAX_STRAIGHT_PIECES ? 0 : piece;
}

bool copy_is_short(LLVMValueRef call) {
    unsigned piece = copy_piece_bytes(call);
    return piece && size_of(call) / piece <= MAX_STRAIGHT_PIECES;
}

static LLVMValueRef piece_address(struct unit *unit, LLVMValueRef call, unsigned operand,
                                  LLVMValueRef offset) {
    return LLVMBuildGEP2(unit->builder, unit->i8, LLVMGetOperand(call, operand), &offset, 1, "");
}

static LLVMValueRef read_piece(struct unit *unit, LLVMValueRef call, LLVMValueRef offset) {
    unsigned piece = copy_piece_bytes(call);
    LLVMTypeRef type = LLVMIntTypeInContext(unit->context, 8 * piece);
    if (is_fill(call)) {
        LLVMValueRef byte = LLVMBuildZExt(unit->builder, LLVMGetOperand(call, 1), type, "");
        return LLVMBuildMul(unit->builder, byte, ir_integer(type, 0x01010101U >> (32 - 8 * piece)),
                            "");
    }
    LLVMValueRef load =
        LLVMBuildLoad2(unit->builder, type, piece_address(unit, call, 1, offset), "");
    LLVMSetAlignment(load, piece);
    return load;
}

static void write_piece(struct unit *unit, LLVMValueRef call, LLVMValueRef offset,
                        LLVMValueRef value) {
    LLVMValueRef store = LLVMBuildStore(unit->builder, value, piece_address(unit, call, 0, offset));
    LLVMSetAlignment(store, copy_piece_bytes(call));
}

static void expand_straight(struct unit *unit, LLVMValueRef call) {
    uint64_t piece = copy_piece_bytes(call), count = size_of(call) / piece;
    LLVMValueRef values[MAX_STRAIGHT_PIECES];
    ir_position_before(unit, call);
    for (uint64_t i = 0; i < count; i++)
        values[i] = read_piece(unit, call, ir_integer(unit->i64, i * piece));
    for (uint64_t i = 0; i < count; i++)
        write_piece(unit, call, ir_integer(unit->i64, i * piece), values[i]);
}

static void expand_as_loop(struct unit *unit, LLVMValueRef call) {
    LLVMBuilderRef builder = unit->builder;
    LLVMBasicBlockRef before = cfg_split_before(unit, call), after = LLVMGetInstructionParent(call);
    LLVMBasicBlockRef body = LLVMInsertBasicBlockInContext(unit->context, after, "");
    LLVMSetSuccessor(LLVMGetBasicBlockTerminator(before), 0, body);
    LLVMPositionBuilderAtEnd(builder, body);
    LLVMValueRef offset = LLVMBuildPhi(builder, unit->i64, "");
    write_piece(unit, call, offset, read_piece(unit, call, offset));
    LLVMValueRef next =
        LLVMBuildAdd(builder, offset, ir_integer(unit->i64, copy_piece_bytes(call)), "");
    LLVMValueRef more =
        LLVMBuildICmp(builder, LLVMIntULT, next, ir_integer(unit->i64, size_of(call)), "");
    LLVMBuildCondBr(builder, more, body, after);
    LLVMAddIncoming(offset, (LLVMValueRef[]){ir_integer(unit->i64, 0), next},
                    (LLVMBasicBlockRef[]){before, body}, 2);
}

void copy_expand(struct unit *unit, LLVMValueRef call) {
    if (copy_is_short(call))
        expand_straight(unit, call);
    else
        expand_as_loop(unit, call);
    LLVMInstructionEraseFromParent(call);
}
