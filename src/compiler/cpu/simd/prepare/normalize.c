/* Narrows the simplified kernel to the few forms that the later passes know.
 *
 *     getelementptr float, p, i32 i    becomes    getelementptr i8, p, (4 * sext i)
 *     fadd <2 x float> a, b            becomes    two fadd float
 *
 * Short copies become loads and stores, and metadata and hints, which speak of a single thread, are
 * dropped. Declines a kernel that the engine cannot express. Needs lockstep_simplify, and leaves
 * loops in LCSSA form. */
#include "base/memory.h"
#include "compiler/cpu/simd/analysis/inspect.h"
#include "compiler/cpu/simd/analysis/layout.h"
#include "compiler/cpu/simd/prepare/copies.h"
#include "compiler/cpu/simd/prepare/passes.h"
#include "compiler/ir/ir.h"
#include "compiler/ir/pass.h"
#include "compiler/warp/interaction.h"

#include <llvm-c/DebugInfo.h>
#include <llvm-c/Target.h>
#include <string.h>

static bool is_hint(LLVMValueRef instruction) {
    static const char *const hints[] = {
        "llvm.lifetime.start",  "llvm.lifetime.end",  "llvm.assume",
        "llvm.invariant.start", "llvm.invariant.end", "llvm.experimental.noalias.scope.decl",
        "llvm.prefetch",        "llvm.sideeffect",    "llvm.donothing",
    };
    for (size_t i = 0; i < COUNT_OF(hints); i++)
        if (ir_calls_intrinsic(instruction, hints[i])) return true;
    return false;
}

static void drop_metadata(LLVMValueRef instruction) {
    if (!LLVMHasMetadata(instruction)) return;
    size_t count;
    LLVMValueMetadataEntry *entries =
        LLVMInstructionGetAllMetadataOtherThanDebugLoc(instruction, &count);
    for (unsigned i = 0; i < count; i++)
        LLVMSetMetadata(instruction, LLVMValueMetadataEntriesGetKind(entries, i), NULL);
    LLVMDisposeValueMetadataEntries(entries);
}

static LLVMValueRef add_bytes(struct unit *unit, LLVMValueRef pointer, LLVMValueRef bytes) {
    return LLVMIsNull(bytes) ? pointer
                             : LLVMBuildGEP2(unit->builder, unit->i8, pointer, &bytes, 1, "");
}

static void count_in_bytes(struct unit *unit, LLVMValueRef gep) {
    LLVMTargetDataRef data = LLVMGetModuleDataLayout(unit->module);
    LLVMTypeRef type = LLVMGetGEPSourceElementType(gep);
    LLVMValueRef pointer = LLVMGetOperand(gep, 0);
    ir_position_before(unit, gep);
    for (int i = 1; i < LLVMGetNumOperands(gep); i++) {
        LLVMValueRef index = LLVMGetOperand(gep, i), bytes;
        if (i > 1 && LLVMGetTypeKind(type) == LLVMStructTypeKind) {
            unsigned field = (unsigned)LLVMConstIntGetZExtValue(index);
            bytes = ir_integer(unit->i64, LLVMOffsetOfElement(data, type, field));
            type = LLVMStructGetTypeAtIndex(type, field);
        } else {
            if (i > 1) type = LLVMGetElementType(type);
            uint64_t size = LLVMABISizeOfType(data, type);
            bytes = LLVMBuildIntCast2(unit->builder, index, unit->i64, true, "");
            if (size != 1)
                bytes = LLVMBuildMul(unit->builder, bytes, ir_integer(unit->i64, size), "");
        }
        pointer = add_bytes(unit, pointer, bytes);
    }
    ir_replace(gep, pointer);
}

/* LLVM writes `t / 16 * 4` as `t >> 2 & ~3`, whose shift varies along a row where the result does
 * not. */
static void shift_out_masked_bits(struct unit *unit, LLVMValueRef masking) {
    LLVMValueRef shift = LLVMGetOperand(masking, 0);
    LLVMTypeRef type = LLVMTypeOf(masking);
    int64_t mask, distance;
    if ((opcode_of(shift) != LLVMLShr && opcode_of(shift) != LLVMShl) ||
        !is_query(LLVMGetOperand(shift, 0)) || !constant_of(LLVMGetOperand(masking, 1), &mask) ||
        mask <= 0 || mask % 2 || !constant_of(LLVMGetOperand(shift, 1), &distance))
        return;
    const int zeros = __builtin_ctzll(mask);
    if (opcode_of(shift) == LLVMShl) distance = -distance;
    if (distance + zeros <= 0 || distance + zeros >= integer_bits(type)) return;
    ir_position_before(unit, masking);
    LLVMValueRef high = LLVMBuildLShr(unit->builder, LLVMGetOperand(shift, 0),
                                      ir_integer(type, distance + zeros), "");
    high = LLVMBuildAnd(unit->builder, high, ir_integer(type, mask >> zeros), "");
    ir_replace(masking, LLVMBuildMul(unit->builder, high, ir_integer(type, 1ULL << zeros), ""));
}

static bool is_expressible(struct unit *unit, LLVMValueRef instruction) {
    LLVMBasicBlockRef block = LLVMGetInstructionParent(instruction);
    bool in_kernel = LLVMGetBasicBlockParent(block) == unit->kernel;
    /* A callee runs for one lane at a time and to its end, so no other lane or warp can act. */
    if (!in_kernel &&
        (is_collective(instruction) || is_own_fence(instruction) || observes_others(instruction)))
        return unit_decline(unit, instruction,
                            "a function that is not inlined deals with other threads");
    if (!in_kernel) return true;
    LLVMOpcode opcode = opcode_of(instruction);
    if (opcode == LLVMAlloca && !LLVMIsAConstantInt(LLVMGetOperand(instruction, 0)))
        return unit_decline(unit, instruction, "an array's size is not constant");
    if (opcode == LLVMAlloca && block != LLVMGetEntryBasicBlock(unit->kernel))
        return unit_decline(unit, instruction, "it allocates on the stack as it runs");
    if (opcode == LLVMIndirectBr || opcode == LLVMCallBr)
        return unit_decline(unit, instruction, "it jumps to a computed label");
    if (opcode == LLVMGetElementPtr && !is_scalar_type(LLVMTypeOf(instruction)))
        return unit_decline(unit, instruction, "it has a vector of pointers");
    return true;
}

bool simd_normalize(struct unit *unit) {
    if (!pass_run_llvm_on_function(unit, unit->kernel, "scalarizer<load-store>")) return false;
    struct values instructions = ir_module_instructions(unit);
    for (size_t i = 0; i < instructions.count; i++)
        if (!is_expressible(unit, instructions.items[i])) return false;
    LLVMStripModuleDebugInfo(unit->module);

    instructions = ir_instructions(unit, unit->kernel);
    for (size_t i = 0; i < instructions.count; i++) {
        LLVMValueRef instruction = instructions.items[i];
        if (!LLVMIsASelectInst(instruction)) drop_metadata(instruction); /* weights still hold */
        if (is_hint(instruction))
            ir_replace(instruction, LLVMGetFirstUse(instruction)
                                        ? LLVMGetPoison(LLVMTypeOf(instruction))
                                        : NULL);
        else if (opcode_of(instruction) == LLVMGetElementPtr)
            count_in_bytes(unit, instruction);
        else if (opcode_of(instruction) == LLVMAnd)
            shift_out_masked_bits(unit, instruction);
        else if (copy_is_short(instruction))
            copy_expand(unit, instruction);
    }
    return pass_run_llvm_on_function(unit, unit->kernel, "early-cse," SIMD_TIDY);
}
