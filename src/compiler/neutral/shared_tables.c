/* Builds in a local each constant table that holds addresses of shared variables, since those are
 * known only as a block runs. clang makes such a table for `int *halves[] = {a, b}`.
 *
 *     memcpy(halves, @table)    becomes    local = {a, b};  memcpy(halves, &local)
 *
 * Needs a flat module. */
#include "compiler/ir/conventions.h"
#include "compiler/ir/ir.h"
#include "compiler/neutral/passes.h"

static void build_for(struct unit *unit, LLVMValueRef table, LLVMValueRef user) {
    ir_position_at_entry(unit, LLVMGetBasicBlockParent(LLVMGetInstructionParent(user)));
    LLVMValueRef local = LLVMBuildAlloca(unit->builder, LLVMGlobalGetValueType(table), "table");
    if (LLVMGetAlignment(table) > LLVMGetAlignment(local))
        LLVMSetAlignment(local, LLVMGetAlignment(table));
    LLVMBuildStore(unit->builder, LLVMGetInitializer(table), local);
    for (int i = 0; i < LLVMGetNumOperands(user); i++)
        if (LLVMGetOperand(user, i) == table) LLVMSetOperand(user, i, local);
}

bool neutral_shared_tables(struct unit *unit) {
    struct values variables = ir_variables(unit);
    VALUES_FOR_EACH (table, variables) {
        if (!neutral_is_shared_table(table)) continue;
        for (LLVMUseRef use; (use = LLVMGetFirstUse(table));) {
            if (!LLVMIsAInstruction(LLVMGetUser(use)))
                return unit_error(unit, NULL, "'%s' holds the address of shared memory",
                                  ir_name(table));
            build_for(unit, table, LLVMGetUser(use));
        }
        LLVMDeleteGlobal(table);
    }
    return true;
}
