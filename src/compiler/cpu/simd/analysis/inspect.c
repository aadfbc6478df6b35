#include "compiler/cpu/simd/analysis/inspect.h"

#include "base/memory.h"
#include "compiler/ir/ir.h"

#include <llvm-c/Target.h>

LLVMOpcode opcode_of(LLVMValueRef value) { return LLVMGetInstructionOpcode(value); }

bool constant_of(LLVMValueRef value, int64_t *number) {
    if (!LLVMIsAConstantInt(value)) return false;
    unsigned bits = integer_bits(LLVMTypeOf(value));
    if (bits == 0 || bits > 64) return false;
    *number = LLVMConstIntGetSExtValue(value);
    return true;
}

bool is_addition(LLVMValueRef value) {
    return opcode_of(value) == LLVMAdd || (opcode_of(value) == LLVMOr && LLVMGetIsDisjoint(value));
}

bool extends_sign(LLVMValueRef value) {
    return opcode_of(value) == LLVMSExt || (opcode_of(value) == LLVMZExt && LLVMGetNNeg(value));
}

bool cannot_overflow(LLVMValueRef value, bool is_signed) {
    switch (opcode_of(value)) {
    case LLVMOr: return LLVMGetIsDisjoint(value);
    case LLVMShl:
    case LLVMAdd:
    case LLVMSub:
    case LLVMMul: return is_signed ? LLVMGetNSW(value) : LLVMGetNUW(value);
    default: return false;
    }
}

struct recurrence recurrence_of(const struct cfg_loop *loop, LLVMValueRef phi) {
    unsigned back = LLVMGetIncomingBlock(phi, 1) == loop->last->ref;
    struct recurrence found = {.first = LLVMGetIncomingValue(phi, !back),
                               .next = LLVMGetIncomingValue(phi, back),
                               .preheader = LLVMGetIncomingBlock(phi, !back)};
    if (opcode_of(found.next) != LLVMAdd && opcode_of(found.next) != LLVMGetElementPtr)
        return found;
    for (unsigned side = 0; side < 2; side++)
        if (LLVMGetOperand(found.next, side) == phi) found.step = LLVMGetOperand(found.next, !side);
    return found;
}

bool is_pure_intrinsic(LLVMValueRef call) {
    LLVMValueRef callee = ir_callee(call);
    LLVMAttributeRef memory = callee ? ir_attribute(callee, IR_FUNCTION, "memory") : NULL;
    return memory && LLVMGetIntrinsicID(callee) && LLVMGetEnumAttributeValue(memory) == 0;
}

bool is_scalar_type(LLVMTypeRef type) {
    LLVMTypeKind kind = LLVMGetTypeKind(type);
    return kind != LLVMVoidTypeKind && kind != LLVMStructTypeKind && kind != LLVMArrayTypeKind &&
           kind != LLVMVectorTypeKind;
}

unsigned integer_bits(LLVMTypeRef type) {
    switch (LLVMGetTypeKind(type)) {
    case LLVMIntegerTypeKind: return LLVMGetIntTypeWidth(type);
    case LLVMPointerTypeKind: return 64;
    default: return 0;
    }
}

int address_operand(LLVMValueRef instruction) {
    switch (opcode_of(instruction)) {
    case LLVMLoad:
    case LLVMAtomicRMW:
    case LLVMAtomicCmpXchg: return 0;
    case LLVMStore: return 1;
    default: return -1;
    }
}

LLVMTypeRef accessed_type(LLVMValueRef access) {
    if (opcode_of(access) == LLVMLoad) return LLVMTypeOf(access);
    return LLVMTypeOf(LLVMGetOperand(access, opcode_of(access) == LLVMStore ? 0 : 1));
}

uint64_t stored_bytes(const struct unit *unit, LLVMTypeRef type) {
    return LLVMStoreSizeOfType(LLVMGetModuleDataLayout(unit->module), type);
}

unsigned element_bytes(const struct unit *unit, LLVMTypeRef type) {
    if (!is_scalar_type(type)) return 0;
    uint64_t bytes = stored_bytes(unit, type), bits = integer_bits(type);
    bool packs = (bits == 0 || bits == 8 * bytes) && bytes <= 8 && (bytes & (bytes - 1)) == 0;
    return packs ? (unsigned)bytes : 0;
}

uint64_t allocated_bytes(const struct unit *unit, LLVMValueRef alloca) {
    uint64_t size =
        LLVMABISizeOfType(LLVMGetModuleDataLayout(unit->module), LLVMGetAllocatedType(alloca));
    return align_up(size * LLVMConstIntGetZExtValue(LLVMGetOperand(alloca, 0)),
                    LLVMGetAlignment(alloca));
}

bool is_plain_access(LLVMValueRef instruction) {
    LLVMOpcode opcode = opcode_of(instruction);
    return (opcode == LLVMLoad || opcode == LLVMStore) && !LLVMGetVolatile(instruction) &&
           !LLVMIsAtomic(instruction);
}

LLVMValueRef build_plain_swap(struct unit *unit, LLVMValueRef swap, const LLVMValueRef *operands) {
    LLVMBuilderRef builder = unit->builder;
    LLVMValueRef old = LLVMBuildLoad2(builder, accessed_type(swap), operands[0], "");
    LLVMValueRef matches = LLVMBuildICmp(builder, LLVMIntEQ, old, operands[1], "");
    LLVMBuildStore(builder, LLVMBuildSelect(builder, matches, operands[2], old, ""), operands[0]);
    return ir_build_aggregate(unit, LLVMTypeOf(swap), (LLVMValueRef[]){old, matches}, 2);
}

LLVMValueRef reinterpret(struct unit *unit, LLVMValueRef value, LLVMTypeRef type) {
    LLVMTypeRef from = LLVMTypeOf(value);
    if (from == type) return value;
    if (ir_scalar_type(from) == unit->ptr)
        value = LLVMBuildPtrToInt(unit->builder, value, ir_type_like(from, unit->i64), "");
    if (ir_scalar_type(type) != unit->ptr) return LLVMBuildBitCast(unit->builder, value, type, "");
    value = LLVMBuildBitCast(unit->builder, value, ir_type_like(type, unit->i64), "");
    return LLVMBuildIntToPtr(unit->builder, value, type, "");
}
