#include "compiler/neutral/relocate.h"

#include "base/map.h"

struct global_relocator {
    struct unit *unit;
    relocate_address *address_of;
    void *context;
    struct map computed; /* from a constant to its value in this function */
};

static LLVMValueRef compute(struct global_relocator *relocation, LLVMValueRef constant);

static LLVMValueRef compute_from_operands(struct global_relocator *relocation,
                                          LLVMValueRef constant) {
    struct unit *unit = relocation->unit;
    unsigned count = (unsigned)LLVMGetNumOperands(constant);
    LLVMValueRef *operands = ARENA_NEW(unit->arena, LLVMValueRef, count);
    bool changed = false;
    for (unsigned i = 0; i < count; i++) {
        operands[i] = compute(relocation, LLVMGetOperand(constant, i));
        changed |= operands[i] != LLVMGetOperand(constant, i);
    }
    return changed ? ir_build_like_constant(unit, constant, operands) : constant;
}

static LLVMValueRef compute(struct global_relocator *relocation, LLVMValueRef constant) {
    if (!ir_mentions_global(constant)) return constant;
    LLVMValueRef value = map_get(&relocation->computed, constant);
    if (value) return value;
    value = LLVMIsAGlobalValue(constant) ? relocation->address_of(relocation->context, constant)
                                         : compute_from_operands(relocation, constant);
    map_put(&relocation->computed, constant, value);
    return value;
}

void relocate_globals(struct unit *unit, LLVMValueRef function, relocate_address *address_of,
                      void *context) {
    if (LLVMIsDeclaration(function)) return;
    struct global_relocator relocation = {
        .unit = unit, .address_of = address_of, .context = context};
    struct values instructions = ir_instructions(unit, function);
    ir_position_at_entry(unit, function);
    VALUES_FOR_EACH (instruction, instructions) {
        unsigned count = (unsigned)LLVMGetNumOperands(instruction);
        if (LLVMIsACallInst(instruction)) count--; /* the callee */
        for (unsigned i = 0; i < count; i++) {
            LLVMValueRef operand = LLVMGetOperand(instruction, i);
            LLVMValueRef value = LLVMIsAConstant(operand) ? compute(&relocation, operand) : operand;
            if (value != operand) LLVMSetOperand(instruction, i, value);
        }
    }
    map_free(&relocation.computed);
}

void relocate_mark_invariant(struct unit *unit, LLVMValueRef pointer) {
    for (LLVMUseRef use = LLVMGetFirstUse(pointer); use; use = LLVMGetNextUse(use)) {
        LLVMValueRef user = LLVMGetUser(use);
        if (LLVMIsAGetElementPtrInst(user) ||
            (LLVMIsAConstantExpr(user) && LLVMGetConstOpcode(user) == LLVMGetElementPtr))
            relocate_mark_invariant(unit, user);
        else if (LLVMIsALoadInst(user) && !LLVMGetVolatile(user))
            ir_set_metadata(unit, user, "invariant.load",
                            LLVMMDNodeInContext2(unit->context, NULL, 0));
    }
}
