/* Questions that several passes of the PTX target ask. */
#include "base/array.h"
#include "compiler/ir/conventions.h"
#include "compiler/ir/operations.h"
#include "compiler/ptx/passes.h"
#include "compiler/warp/interaction.h"

void ptx_find_dependents(LLVMValueRef value, struct map *reached) {
    ARRAY(LLVMValueRef) pending = {0};
    ARRAY_PUSH(&pending, value);
    while (pending.count != 0) {
        LLVMValueRef next = ARRAY_POP(&pending);
        if (LLVMIsAInstruction(next))
            next = LLVMGetBasicBlockParent(LLVMGetInstructionParent(next));
        if (map_get(reached, next)) continue;
        map_put(reached, next, next);
        for (LLVMUseRef use = LLVMGetFirstUse(next); use; use = LLVMGetNextUse(use))
            ARRAY_PUSH(&pending, LLVMGetUser(use));
    }
    ARRAY_FREE(&pending);
}

static bool derives_pointer(LLVMValueRef value) {
    if (!LLVMIsAConstantExpr(value) && !LLVMIsAInstruction(value)) return false;
    const LLVMOpcode opcode =
        LLVMIsAInstruction(value) ? LLVMGetInstructionOpcode(value) : LLVMGetConstOpcode(value);
    return opcode == LLVMGetElementPtr || opcode == LLVMAddrSpaceCast;
}

LLVMValueRef ptx_base_of(LLVMValueRef pointer) {
    while (derives_pointer(pointer)) pointer = LLVMGetOperand(pointer, 0);
    return pointer;
}

static bool is_launch_constant(LLVMValueRef function, LLVMValueRef base) {
    if (LLVMIsAGlobalVariable(base)) return LLVMIsGlobalConstant(base) || neutral_is_constant(base);
    for (unsigned i = 0; i < LLVMCountParams(function) && LLVMIsAArgument(base); i++)
        if (LLVMGetParam(function, i) == base) return ir_attribute(function, i + 1, "byval");
    return false;
}

static bool call_varies(LLVMValueRef call) {
    if (operation_traits_of(call).shape == OP_SHAPE_BLOCK) return false;
    LLVMValueRef callee = ir_callee(call);
    return !callee || !LLVMGetIntrinsicID(callee) ||
           !ir_attribute(callee, IR_FUNCTION, "speculatable");
}

/* Whether the result may differ between threads even where the operands do not. */
static bool varies_by_itself(LLVMValueRef function, LLVMValueRef instruction,
                             enum ptx_timing timing) {
    switch (LLVMGetInstructionOpcode(instruction)) {
    case LLVMPHI:
    case LLVMBr:
    case LLVMSwitch: return false;
    case LLVMCall: return call_varies(instruction);
    case LLVMLoad:
        if (timing == PTX_BETWEEN_WRITES && !observes_others(instruction)) return false;
        return !is_launch_constant(function, ptx_base_of(LLVMGetOperand(instruction, 0)));
    default: return !ir_only_computes(instruction);
    }
}

void ptx_mark_varying(struct unit *unit, LLVMValueRef value, struct map *varying) {
    struct values pending = {0};
    if (!map_get(varying, value)) values_push(unit, &pending, value);
    while (pending.count != 0) {
        LLVMValueRef next = pending.items[--pending.count];
        if (map_get(varying, next)) continue;
        map_put(varying, next, next);
        for (LLVMUseRef use = LLVMGetFirstUse(next); use; use = LLVMGetNextUse(use))
            values_push(unit, &pending, LLVMGetUser(use));
    }
}

void ptx_find_varying(struct unit *unit, LLVMValueRef function, enum ptx_timing timing,
                      struct map *varying) {
    for (unsigned i = 0; i < LLVMCountParams(function) && !ptx_is_entry(function); i++)
        ptx_mark_varying(unit, LLVMGetParam(function, i), varying);
    const struct values instructions = ir_instructions(unit, function);
    VALUES_FOR_EACH (instruction, instructions) {
        if (varies_by_itself(function, instruction, timing))
            ptx_mark_varying(unit, instruction, varying);
    }
}
