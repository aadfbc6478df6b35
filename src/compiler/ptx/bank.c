/* Lets the kernel read __constant__ variables from copies in NVIDIA's constant bank.
 *
 *     load float, ptr @weights    becomes    load float, ptr addrspace(4) @__anyhip_bank + 32
 *
 * AMD keeps such variables in ordinary memory, so programs size and index them freely. The bank is
 * small, and serves one address a cycle. So ptx-choose-constants rules out each variable with an
 * index that differs between threads, and ptx-bank copies the rest, if they fit and are only read.
 * Needs ptx_variables. Adds the entry that refreshes the copies (library/refresh.c). */
#include "compiler/front/describe.h"
#include "compiler/ir/conventions.h"
#include "compiler/ptx/passes.h"
#include "contract/ptx_abi.h"

static void rule_out_scattered(struct unit *unit, LLVMValueRef function) {
    struct map varying = {0};
    ptx_find_varying(unit, function, PTX_ANY_TIME, &varying);
    const struct values instructions = ir_instructions(unit, function);
    VALUES_FOR_EACH (instruction, instructions) {
        if (!LLVMIsALoadInst(instruction)) continue;
        LLVMValueRef address = LLVMGetOperand(instruction, 0);
        LLVMValueRef base = ptx_base_of(address);
        if (map_get(&varying, address) && ptx_place_of(unit, base)) LLVMSetSection(base, "");
    }
    map_free(&varying);
}

/* Only the variables that may get a copy stay in the section of constants. */
bool ptx_choose_constants(struct unit *unit) {
    const struct values functions = ir_functions(unit);
    VALUES_FOR_EACH (function, functions) rule_out_scattered(unit, function);
    return true;
}

static bool passes_pointer_on(LLVMValueRef user) {
    return LLVMIsAGetElementPtrInst(user) || LLVMIsAPHINode(user) || LLVMIsASelectInst(user) ||
           (LLVMIsAConstantExpr(user) && LLVMGetConstOpcode(user) == LLVMGetElementPtr);
}

/* Gives the variable, the pointers that are made from it, and their comparisons. */
static struct values find_derived(struct unit *unit, LLVMValueRef variable, struct map *seen) {
    struct values derived = {0};
    values_push(unit, &derived, variable);
    map_put(seen, variable, variable);
    for (size_t i = 0; i < derived.count; i++) {
        if (LLVMIsAICmpInst(derived.items[i])) continue;
        for (LLVMUseRef use = LLVMGetFirstUse(derived.items[i]); use; use = LLVMGetNextUse(use)) {
            LLVMValueRef user = LLVMGetUser(use);
            if (map_get(seen, user) || !(passes_pointer_on(user) || LLVMIsAICmpInst(user)))
                continue;
            map_put(seen, user, user);
            values_push(unit, &derived, user);
        }
    }
    return derived;
}

static bool meets_other_pointer(struct unit *unit, LLVMValueRef value, const struct map *derived) {
    for (int i = 0; i < LLVMGetNumOperands(value); i++) {
        LLVMValueRef operand = LLVMGetOperand(value, (unsigned)i);
        if (LLVMTypeOf(operand) == unit->ptr && !map_get(derived, operand)) return true;
    }
    return false;
}

static bool only_reads(LLVMValueRef user, LLVMValueRef pointer) {
    if (LLVMIsAConstant(user)) return !LLVMIsAGlobalValue(user) && !ir_is_used(user);
    if (ir_is_copy(user)) return LLVMGetOperand(user, 0) != pointer;
    return LLVMIsALoadInst(user) && !LLVMGetVolatile(user) &&
           LLVMGetOrdering(user) == LLVMAtomicOrderingNotAtomic;
}

/* Whether the kernel cannot tell a copy from the variable. */
static bool is_only_read(struct unit *unit, LLVMValueRef variable) {
    struct map seen = {0};
    const struct values derived = find_derived(unit, variable, &seen);
    bool read = true;
    VALUES_FOR_EACH (value, derived) {
        read &= value == variable || !meets_other_pointer(unit, value, &seen);
        if (LLVMIsAICmpInst(value)) continue;
        for (LLVMUseRef use = LLVMGetFirstUse(value); use; use = LLVMGetNextUse(use))
            read &= map_get(&seen, LLVMGetUser(use)) || only_reads(LLVMGetUser(use), value);
    }
    map_free(&seen);
    return read;
}

static uint64_t offset_after(uint64_t used, LLVMValueRef variable) {
    return align_up(used, LLVMGetAlignment(variable));
}

static uint64_t padded_size(LLVMValueRef variable) {
    return align_up(describe_size(variable), PTX_BANK_GRAIN);
}

static LLVMValueRef add_bank(struct unit *unit, uint64_t bytes) {
    LLVMTypeRef type = LLVMArrayType2(unit->i8, bytes);
    LLVMValueRef bank =
        LLVMAddGlobalInAddressSpace(unit->module, type, PTX_BANK_SYMBOL, PTX_CONSTANT);
    LLVMSetInitializer(bank, LLVMConstNull(type));
    LLVMSetExternallyInitialized(bank, true);
    LLVMSetGlobalConstant(bank, true);
    return bank;
}

static bool add_refreshing_entry(struct unit *unit, struct values *rows) {
    for (int i = 0; i < 3; i++) values_push(unit, rows, ir_integer(unit->i64, 0));
    LLVMValueRef contents = LLVMConstArray2(unit->i64, rows->items, rows->count);
    LLVMSetInitializer(LLVMAddGlobalInAddressSpace(unit->module, LLVMTypeOf(contents),
                                                   PTX_BANK_TABLE_SYMBOL, PTX_GLOBAL),
                       contents);
    LLVMTypeRef parameters[] = {unit->ptr, unit->ptr};
    ir_declare(unit, PTX_REFRESH_SYMBOL,
               LLVMFunctionType(unit->void_type, parameters, COUNT_OF(parameters), false));
    if (!ptx_link_library(unit)) return false;
    LLVMSetLinkage(LLVMGetNamedFunction(unit->module, PTX_REFRESH_SYMBOL), LLVMExternalLinkage);
    return true;
}

static bool fill_bank(struct unit *unit, LLVMValueRef bank, const struct values *chosen) {
    struct values rows = {0};
    uint64_t used = 0;
    VALUES_FOR_EACH (variable, *chosen) {
        const uint64_t offset = offset_after(used, variable);
        used = offset + padded_size(variable);
        values_push(unit, &rows, ir_integer(unit->i64, offset));
        values_push(unit, &rows, ir_integer(unit->i64, ptx_place_of(unit, variable)->offset));
        values_push(unit, &rows, ir_integer(unit->i64, used - offset));
        if (LLVMGetAlignment(variable) > LLVMGetAlignment(bank))
            LLVMSetAlignment(bank, LLVMGetAlignment(variable));
        LLVMValueRef index = ir_integer(unit->i32, offset);
        LLVMReplaceAllUsesWith(
            variable,
            LLVMConstAddrSpaceCast(LLVMConstInBoundsGEP2(unit->i8, bank, &index, 1), unit->ptr));
        LLVMDeleteGlobal(variable);
    }
    return add_refreshing_entry(unit, &rows);
}

bool ptx_bank(struct unit *unit) {
    struct values chosen = {0};
    uint64_t used = 0;
    const struct values variables = ir_variables(unit);
    VALUES_FOR_EACH (variable, variables) {
        if (!neutral_is_constant(variable) || !ptx_place_of(unit, variable)) continue;
        const uint64_t size = padded_size(variable);
        const uint64_t end = offset_after(used, variable) + size;
        if (size == 0 || end > PTX_BANK_BYTES || !is_only_read(unit, variable)) continue;
        values_push(unit, &chosen, variable);
        used = end;
    }
    return chosen.count == 0 || fill_bank(unit, add_bank(unit, used), &chosen);
}
