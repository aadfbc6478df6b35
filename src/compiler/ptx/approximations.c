/* Keeps NVIDIA's assembler from working out an approximate instruction itself, which gives other
 * bits than the hardware. Else a result would depend on how much the assembler knows, and a special
 * version would differ from the general one.
 *
 *     rsqrt.approx(float(i))    becomes    rsqrt.approx(float(i) ^ zero)
 *
 * An operand that depends on the kernel's input, as most
 * do, stays as it is. Needs optimised code. */
#include "base/map.h"
#include "compiler/ptx/passes.h"

#include <llvm-c/Target.h>
#include <string.h>

static bool is_approximate(LLVMValueRef instruction) {
    if (!LLVMIsACallInst(instruction)) return false;
    LLVMValueRef callee = LLVMGetCalledValue(instruction);
    size_t length = 0;
    const char *text = LLVMIsAInlineAsm(callee) ? LLVMGetInlineAsmAsmString(callee, &length)
                                                : LLVMGetValueName2(callee, &length);
    return memmem(text, length, ".approx", strlen(".approx")) ||
           memmem(text, length, "div.full", strlen("div.full"));
}

/* The assembler inlines, unrolls and keeps small arrays in registers. `known` has the instructions
 * that it may then find constant. */
static bool may_be_known(const struct map *known, LLVMValueRef value) {
    if (LLVMIsAArgument(value)) return !ptx_is_entry(LLVMGetParamParent(value));
    return LLVMIsAInstruction(value) ? map_get(known, value) != NULL : true;
}

static bool one_operand_can_decide(LLVMValueRef instruction) {
    const LLVMOpcode opcode = LLVMGetInstructionOpcode(instruction);
    return LLVMGetTypeKind(LLVMTypeOf(instruction)) == LLVMIntegerTypeKind && opcode != LLVMAdd &&
           opcode != LLVMSub && opcode != LLVMXor;
}

static bool follows_from(const struct map *known, LLVMValueRef instruction) {
    if (LLVMIsALoadInst(instruction)) {
        LLVMValueRef base = ir_base_of(LLVMGetOperand(instruction, 0));
        return LLVMIsAAllocaInst(base) ||
               (LLVMIsAGlobalVariable(base) && LLVMIsGlobalConstant(base));
    }
    const bool is_call = LLVMIsACallInst(instruction);
    const unsigned count =
        is_call ? LLVMGetNumArgOperands(instruction) : (unsigned)LLVMGetNumOperands(instruction);
    const bool chooses = LLVMIsAPHINode(instruction) || LLVMIsASelectInst(instruction);
    bool all = count > 0;
    for (unsigned i = LLVMIsASelectInst(instruction) != NULL; i < count; i++) {
        LLVMValueRef operand = LLVMGetOperand(instruction, i);
        if (!may_be_known(known, operand))
            all = false;
        else if (chooses || (!LLVMIsAConstant(operand) && one_operand_can_decide(instruction)))
            return true;
    }
    return all;
}

static void find_known(struct unit *unit, struct map *known) {
    struct values work = ir_module_instructions(unit);
    for (size_t next = 0; next < work.count; next++) {
        LLVMValueRef instruction = work.items[next];
        if (map_get(known, instruction) || !follows_from(known, instruction)) continue;
        map_put(known, instruction, instruction);
        for (LLVMUseRef use = LLVMGetFirstUse(instruction); use; use = LLVMGetNextUse(use))
            values_push(unit, &work, LLVMGetUser(use));
    }
}

/* The top bit of the launch's size of dynamic shared memory, which the assembler cannot know. */
static LLVMValueRef build_zero(struct unit *unit, LLVMTypeRef bits) {
    LLVMValueRef bytes =
        ir_call_intrinsic(unit, "llvm.nvvm.read.ptx.sreg.dynamic_smem_size", NULL, 0, NULL, 0);
    LLVMValueRef zero = LLVMBuildLShr(unit->builder, bytes, ir_integer(unit->i32, 31), "");
    return LLVMBuildIntCast2(unit->builder, zero, bits, false, "");
}

static void hide(struct unit *unit, LLVMValueRef call, unsigned index) {
    LLVMValueRef operand = LLVMGetOperand(call, index);
    LLVMTypeRef type = LLVMTypeOf(operand);
    const unsigned long long size =
        LLVMSizeOfTypeInBits(LLVMGetModuleDataLayout(unit->module), type);
    if (size > 64 || LLVMGetTypeKind(type) == LLVMPointerTypeKind) return;
    LLVMTypeRef bits = LLVMIntTypeInContext(unit->context, (unsigned)size);
    ir_position_before(unit, call);
    LLVMValueRef zero = build_zero(unit, bits);
    LLVMValueRef hidden =
        LLVMBuildXor(unit->builder, LLVMBuildBitCast(unit->builder, operand, bits, ""), zero, "");
    LLVMSetOperand(call, index, LLVMBuildBitCast(unit->builder, hidden, type, ""));
}

bool ptx_approximations(struct unit *unit) {
    struct map known = {0};
    find_known(unit, &known);
    const struct values instructions = ir_module_instructions(unit);
    VALUES_FOR_EACH (call, instructions) {
        if (!is_approximate(call) || LLVMGetNumArgOperands(call) == 0) continue;
        /* Of a division, the divisor's reciprocal is what is approximate. */
        const unsigned last = LLVMGetNumArgOperands(call) - 1;
        if (may_be_known(&known, LLVMGetOperand(call, last))) hide(unit, call, last);
    }
    map_free(&known);
    return true;
}
