/* Gives each function its own copy of the registers that assembly names.
 *
 * A carry, m0 or a predicate may go from one statement to another, even in another function:
 *
 *     add_cc(a, b); addc(c, d);    where the two hold    add.cc.u32 ...    and    addc.u32 ...
 *
 * So functions are first inlined, until each read follows a write in its own function. */
#include "compiler/front/assembly/statement.h"
#include "compiler/ir/cfg.h"
#include "compiler/ir/conventions.h"
#include "compiler/ir/pass.h"

static struct values users_of(struct unit *unit, LLVMValueRef variable, bool only_reads) {
    struct values users = {0};
    for (LLVMUseRef use = LLVMGetFirstUse(variable); use; use = LLVMGetNextUse(use))
        if (!only_reads || LLVMIsALoadInst(LLVMGetUser(use)))
            values_push(unit, &users, LLVMGetUser(use));
    return users;
}

static bool reads_value_of_caller(struct unit *unit, LLVMValueRef function, LLVMValueRef variable) {
    struct cfg cfg;
    cfg_build(unit, function, &cfg);
    bool *is_written = ARENA_NEW(unit->arena, bool, cfg.count); /* at the end of each block */
    bool reads = false;
    for (unsigned i = 0; i < cfg.count; i++) {
        const struct cfg_block *block = cfg.blocks[i];
        is_written[i] = block->dominator && is_written[block->dominator->index];
        for (LLVMValueRef next = LLVMGetFirstInstruction(block->ref); next && !is_written[i];
             next = LLVMGetNextInstruction(next)) {
            if (ir_address_of(next) != variable) continue;
            is_written[i] = LLVMIsAStoreInst(next);
            reads |= !is_written[i];
        }
    }
    cfg_free(&cfg);
    return reads;
}

/* Marks each function that uses the register, or calls one that does, if a reader calls it. */
static bool mark_callees(struct unit *unit, LLVMValueRef variable, const struct map *readers) {
    struct values pending = helper_functions_of(unit, users_of(unit, variable, false));
    struct map seen = {0};
    bool marked = false;
    while (pending.count != 0) {
        LLVMValueRef function = pending.items[--pending.count];
        if (map_get(&seen, function)) continue;
        map_put(&seen, function, function);
        const struct values callers = helper_functions_of(unit, ir_calls_to(unit, function));
        VALUES_FOR_EACH (caller, callers) {
            if (map_get(readers, caller)) marked |= helper_force_inlining(unit, function);
            values_push(unit, &pending, caller);
        }
    }
    map_free(&seen);
    return marked;
}

static bool mark_for_inlining(struct unit *unit, LLVMValueRef variable) {
    const struct values functions = helper_functions_of(unit, users_of(unit, variable, true));
    struct map readers = {0};
    bool marked = false;
    VALUES_FOR_EACH (function, functions) {
        map_put(&readers, function, function);
        if (!neutral_is_kernel(function) && reads_value_of_caller(unit, function, variable))
            marked |= helper_force_inlining(unit, function);
    }
    marked |= mark_callees(unit, variable, &readers);
    map_free(&readers);
    return marked;
}

static void localise(struct unit *unit, LLVMValueRef variable) {
    LLVMTypeRef type = LLVMGlobalGetValueType(variable);
    const struct values accesses = users_of(unit, variable, false);
    struct map locals = {0};
    VALUES_FOR_EACH (access, accesses) {
        LLVMValueRef function = helper_function_of(access);
        if (!map_get(&locals, function)) {
            ir_position_at_entry(unit, function);
            map_put(&locals, function, LLVMBuildAlloca(unit->builder, type, ""));
            LLVMBuildStore(unit->builder, LLVMConstNull(type), map_get(&locals, function));
        }
        LLVMSetOperand(access, LLVMIsAStoreInst(access) ? 1 : 0, map_get(&locals, function));
    }
    map_free(&locals);
    LLVMDeleteGlobal(variable);
}

bool assembly_localise_registers(struct assembly_module *module) {
    struct unit *unit = module->unit;
    struct values registers = {0};
    const struct values variables = ir_variables(unit);
    VALUES_FOR_EACH (variable, variables) {
        if (ir_name_starts_with(variable, ASSEMBLY_REGISTER_PREFIX))
            values_push(unit, &registers, variable);
    }
    for (bool marked = module->carried.count != 0; marked;) {
        if (!pass_run_llvm(unit, "always-inline")) return false;
        marked = false;
        VALUES_FOR_EACH (variable, registers) {
            if (map_get(&module->carried, variable)) marked |= mark_for_inlining(unit, variable);
        }
    }
    VALUES_FOR_EACH (variable, registers) localise(unit, variable);
    return true;
}
