/* Gives atomics and fences NVIDIA's scopes.
 *
 *     atomicrmw add syncscope("agent") acq_rel   becomes   fence; atomicrmw add, relaxed; fence
 *     atomicrmw add, for the whole system        becomes   asm "atom.sys.add.u32"
 *     atomicrmw fadd <2 x half>                  becomes   asm "atom.add.noftz.f16x2"
 *     load atomic i128                           becomes   asm "ld.relaxed.gpu.v2.u64"
 *
 * LLVM would write every read-modify-write as relaxed and for one GPU, whatever the IR says. Needs
 * shared variables in their address space, and the optimiser to have run, since one thread's fences
 * are dropped here. */
#include "compiler/ptx/passes.h"

#include <string.h>

enum atomic_scope { SCOPE_THREAD, SCOPE_BLOCK, SCOPE_DEVICE, SCOPE_SYSTEM };

static enum atomic_scope neutral_scope(struct unit *unit, LLVMValueRef instruction) {
    const unsigned id = LLVMGetAtomicSyncScopeID(instruction);
    if (id == ir_scope(unit, "singlethread")) return SCOPE_THREAD;
    if (id == ir_scope(unit, "wavefront") || id == ir_scope(unit, "workgroup")) return SCOPE_BLOCK;
    return id == ir_scope(unit, "agent") ? SCOPE_DEVICE : SCOPE_SYSTEM;
}

static unsigned nvidia_scope(struct unit *unit, enum atomic_scope scope) {
    static const char *const names[] = {"block", "block", "device", ""};
    return ir_scope(unit, names[scope]);
}

static void build_fence(struct unit *unit, LLVMAtomicOrdering ordering, enum atomic_scope scope) {
    if (scope == SCOPE_THREAD) return;
    LLVMBuildFenceSyncScope(unit->builder, ordering, nvidia_scope(unit, scope), "");
}

static void replace_ordering_with_fences(struct unit *unit, LLVMValueRef update,
                                         enum atomic_scope scope) {
    const LLVMAtomicOrdering ordering = LLVMGetOrdering(update);
    if (ordering == LLVMAtomicOrderingMonotonic) return;
    LLVMSetOrdering(update, LLVMAtomicOrderingMonotonic);
    ir_position_before(unit, update);
    if (ordering != LLVMAtomicOrderingAcquire) build_fence(unit, ordering, scope);
    ir_position_before(unit, LLVMGetNextInstruction(update));
    if (ordering != LLVMAtomicOrderingRelease) build_fence(unit, LLVMAtomicOrderingAcquire, scope);
}

/* Such as "add.u", to be followed by the width. Null where LLVM writes a loop around a
 * compare-and-swap, which keeps its scope. */
static const char *instruction_for(struct unit *unit, LLVMValueRef update) {
    LLVMTypeRef type = LLVMTypeOf(update);
    const LLVMAtomicRMWBinOp operation = LLVMGetAtomicRMWBinOp(update);
    if (type == unit->f32 || type == unit->f64)
        return operation == LLVMAtomicRMWBinOpFAdd ? "add.f" : NULL;
    if (type != unit->i32 && type != unit->i64) return NULL;
    switch (operation) {
    case LLVMAtomicRMWBinOpAdd:
    case LLVMAtomicRMWBinOpSub: return "add.u";
    case LLVMAtomicRMWBinOpXchg: return "exch.b";
    case LLVMAtomicRMWBinOpAnd: return "and.b";
    case LLVMAtomicRMWBinOpOr: return "or.b";
    case LLVMAtomicRMWBinOpXor: return "xor.b";
    case LLVMAtomicRMWBinOpMax: return "max.s";
    case LLVMAtomicRMWBinOpMin: return "min.s";
    case LLVMAtomicRMWBinOpUMax: return "max.u";
    case LLVMAtomicRMWBinOpUMin: return "min.u";
    case LLVMAtomicRMWBinOpUIncWrap: return type == unit->i32 ? "inc.u" : NULL;
    case LLVMAtomicRMWBinOpUDecWrap: return type == unit->i32 ? "dec.u" : NULL;
    default: return NULL;
    }
}

static LLVMValueRef call_assembly(struct unit *unit, LLVMTypeRef result, const char *text,
                                  const char *constraints, struct values operands) {
    LLVMTypeRef *types = ARENA_NEW(unit->arena, LLVMTypeRef, operands.count);
    const unsigned count = (unsigned)operands.count;
    for (unsigned i = 0; i < count; i++) types[i] = LLVMTypeOf(operands.items[i]);
    LLVMTypeRef signature = LLVMFunctionType(result, types, count, false);
    LLVMValueRef assembly =
        LLVMGetInlineAsm(signature, text, strlen(text), constraints, strlen(constraints), true,
                         false, LLVMInlineAsmDialectATT, false);
    return LLVMBuildCall2(unit->builder, signature, assembly, operands.items, count, "");
}

static void replace_with_system_atomic(struct unit *unit, LLVMValueRef update, const char *name) {
    LLVMTypeRef type = LLVMTypeOf(update);
    const bool wide = type == unit->i64 || type == unit->f64;
    const bool real = type == unit->f32 || type == unit->f64;
    const char holder = (real ? "fd" : "rl")[wide];
    const char *text = unit_format(unit, "atom.sys.%s%d $0, [$1], $2;", name, wide ? 64 : 32);
    const char *constraints = unit_format(unit, "=%c,l,%c,~{memory}", holder, holder);

    ir_position_before(unit, update);
    LLVMValueRef operands[] = {
        LLVMBuildPointerCast(unit->builder, LLVMGetOperand(update, 0), unit->ptr, ""),
        LLVMGetOperand(update, 1)};
    if (LLVMGetAtomicRMWBinOp(update) == LLVMAtomicRMWBinOpSub)
        operands[1] = LLVMBuildNeg(unit->builder, operands[1], "");
    ir_replace(update,
               call_assembly(unit, type, text, constraints, (struct values){operands, 2, 2}));
}

/* Null where the GPU has no instruction. LLVM knows only those for single numbers. */
static const char *pair_type_of(struct unit *unit, LLVMValueRef update) {
    LLVMTypeRef type = LLVMTypeOf(update);
    if (LLVMGetAtomicRMWBinOp(update) != LLVMAtomicRMWBinOpFAdd ||
        LLVMGetTypeKind(type) != LLVMVectorTypeKind || LLVMGetVectorSize(type) != 2)
        return NULL;
    const LLVMTypeKind kind = LLVMGetTypeKind(LLVMGetElementType(type));
    if (kind == LLVMHalfTypeKind) return "f16x2";
    return kind == LLVMBFloatTypeKind && ptx_architecture(unit) >= 90 ? "bf16x2" : NULL;
}

static void replace_with_pair_atomic(struct unit *unit, LLVMValueRef update, const char *pair,
                                     enum atomic_scope scope) {
    const char *text = unit_format(unit, "atom.%s.add.noftz.%s $0, [$1], $2;",
                                   scope == SCOPE_SYSTEM ? "sys" : "gpu", pair);
    ir_position_before(unit, update);
    LLVMValueRef operands[] = {
        LLVMBuildPointerCast(unit->builder, LLVMGetOperand(update, 0), unit->ptr, ""),
        LLVMBuildBitCast(unit->builder, LLVMGetOperand(update, 1), unit->i32, "")};
    LLVMValueRef old =
        call_assembly(unit, unit->i32, text, "=r,l,r,~{memory}", (struct values){operands, 2, 2});
    ir_replace(update, LLVMBuildBitCast(unit->builder, old, LLVMTypeOf(update), ""));
}

static bool stays_within_block(LLVMValueRef address) {
    LLVMValueRef base = ptx_base_of(address);
    return LLVMIsAAllocaInst(base) || LLVMGetPointerAddressSpace(LLVMTypeOf(base)) == PTX_SHARED;
}

static void lower_update(struct unit *unit, LLVMValueRef update, enum atomic_scope scope) {
    replace_ordering_with_fences(unit, update, scope);
    const char *name = instruction_for(unit, update);
    const char *pair = pair_type_of(unit, update);
    if (stays_within_block(LLVMGetOperand(update, 0))) return;
    if (pair)
        replace_with_pair_atomic(unit, update, pair, scope);
    else if (scope == SCOPE_SYSTEM && name)
        replace_with_system_atomic(unit, update, name);
}

static bool is_wide_access(LLVMValueRef instruction) {
    LLVMValueRef value = LLVMIsAStoreInst(instruction) ? LLVMGetOperand(instruction, 0)
                                                       : LLVMIsALoadInst(instruction);
    return value && LLVMGetTypeKind(LLVMTypeOf(value)) == LLVMIntegerTypeKind &&
           LLVMGetIntTypeWidth(LLVMTypeOf(value)) == 128;
}

/* LLVM has these only from sm_90 and PTX 8.3 on. Every GPU moves an aligned vector of 16 bytes in
 * one piece, as CUB's scans also assume. */
static void lower_wide_access(struct unit *unit, LLVMValueRef access, enum atomic_scope scope) {
    LLVMBuilderRef builder = unit->builder;
    const char *reach = scope == SCOPE_SYSTEM ? "sys" : "gpu";
    LLVMTypeRef halves = LLVMVectorType(unit->i64, 2);
    LLVMValueRef indices[] = {ir_integer(unit->i32, 0), ir_integer(unit->i32, 1)};
    replace_ordering_with_fences(unit, access, scope);
    ir_position_before(unit, access);
    LLVMValueRef operands[3] = {
        LLVMBuildPointerCast(builder, ir_address_of(access), unit->ptr, "")};
    if (LLVMIsAStoreInst(access)) {
        LLVMValueRef value = LLVMBuildBitCast(builder, LLVMGetOperand(access, 0), halves, "");
        for (unsigned i = 0; i < 2; i++)
            operands[i + 1] = LLVMBuildExtractElement(builder, value, indices[i], "");
        call_assembly(unit, unit->void_type,
                      unit_format(unit, "st.relaxed.%s.v2.u64 [$0], {$1, $2};", reach),
                      "l,l,l,~{memory}", (struct values){operands, 3, 3});
        ir_replace(access, NULL);
        return;
    }
    LLVMTypeRef pair =
        LLVMStructTypeInContext(unit->context, (LLVMTypeRef[]){unit->i64, unit->i64}, 2, false);
    LLVMValueRef loaded =
        call_assembly(unit, pair, unit_format(unit, "ld.relaxed.%s.v2.u64 {$0, $1}, [$2];", reach),
                      "=l,=l,l,~{memory}", (struct values){operands, 1, 1});
    LLVMValueRef value = LLVMGetPoison(halves);
    for (unsigned i = 0; i < 2; i++)
        value = LLVMBuildInsertElement(
            builder, value, LLVMBuildExtractValue(builder, loaded, i, ""), indices[i], "");
    ir_replace(access, LLVMBuildBitCast(builder, value, LLVMTypeOf(access), ""));
}

/* Code generation optimises too, and without the fence `noalias` would let it move accesses across
 * the barrier that precedes the fence. So `noalias` goes, except from pointers that are only
 * read. */
static void remove_fence(struct unit *unit, LLVMValueRef fence) {
    static const char promise[] = "noalias";
    const unsigned metadata = LLVMGetMDKindIDInContext(unit->context, promise, sizeof promise - 1);
    LLVMValueRef function = LLVMGetBasicBlockParent(LLVMGetInstructionParent(fence));
    for (unsigned i = 1; i <= LLVMCountParams(function); i++)
        if (!ir_attribute(function, i, "readonly")) ir_remove_attribute(function, i, promise);
    LLVMValueRef call = LLVMGetPreviousInstruction(fence);
    while (call && !LLVMIsACallInst(call)) call = LLVMGetPreviousInstruction(call);
    if (call) LLVMSetMetadata(call, metadata, NULL);
    ir_replace(fence, NULL);
}

/* A barrier orders the block's memory by itself. */
static bool touches_barrier(LLVMValueRef fence, LLVMValueRef (*step)(LLVMValueRef)) {
    LLVMValueRef neighbour = fence;
    while (LLVMIsAFenceInst(neighbour)) neighbour = step(neighbour);
    LLVMValueRef callee = neighbour ? ir_callee(neighbour) : NULL;
    return callee && ir_name_starts_with(callee, "llvm.nvvm.barrier.cta");
}

/* LLVM has no instruction for one thread's fence, and none is needed. */
static void lower_fence(struct unit *unit, LLVMValueRef fence, enum atomic_scope scope) {
    if (scope == SCOPE_THREAD ||
        (scope == SCOPE_BLOCK && (touches_barrier(fence, LLVMGetPreviousInstruction) ||
                                  touches_barrier(fence, LLVMGetNextInstruction))))
        remove_fence(unit, fence);
}

bool ptx_atomics(struct unit *unit) {
    const struct values instructions = ir_module_instructions(unit);
    VALUES_FOR_EACH (instruction, instructions) {
        if (!LLVMIsAtomic(instruction)) continue;
        const enum atomic_scope scope = neutral_scope(unit, instruction);
        LLVMSetAtomicSyncScopeID(instruction, nvidia_scope(unit, scope));
        if (LLVMIsAAtomicRMWInst(instruction))
            lower_update(unit, instruction, scope);
        else if (LLVMIsAFenceInst(instruction))
            lower_fence(unit, instruction, scope);
        else if (is_wide_access(instruction))
            lower_wide_access(unit, instruction, scope);
    }
    return true;
}
