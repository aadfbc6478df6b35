/* Finds the use of a local number or pointer that was never given a value. Each value that may come
 * from one gets a flag, which is tested where it decides a branch, forms an address, or reaches
 * global memory as a result.
 *
 *     float sum;                        sum = phi(0, next);  unset = phi(true, unset)
 *     for (...) sum += x[i];   becomes  ...
 *     out[0] = sum;                     anyhip.check.unset(unset);  out[0] = sum;
 *
 * Correct code passes such values through shared memory, shuffles and masks, which are not
 * followed. The first half must come before locals move into registers, and the second after. */
#include "compiler/cpu/check/steps.h"
#include "compiler/ir/conventions.h"

#include <llvm-c/Target.h>

#define UNSET_VALUE_PREFIX "anyhip.check.no_value."

static bool is_number(LLVMTypeRef type) {
    LLVMTypeKind kind = LLVMGetTypeKind(type);
    return kind == LLVMIntegerTypeKind || kind == LLVMFloatTypeKind || kind == LLVMDoubleTypeKind ||
           kind == LLVMPointerTypeKind;
}

void check_mark_unset_locals(struct unit *unit) {
    struct values instructions = ir_module_instructions(unit);
    VALUES_FOR_EACH (alloca, instructions) {
        LLVMTypeRef type = LLVMIsAAllocaInst(alloca) ? LLVMGetAllocatedType(alloca) : NULL;
        if (!type || !is_number(type) || !LLVMIsAConstantInt(LLVMGetOperand(alloca, 0))) continue;
        const char *name =
            unit_format(unit, UNSET_VALUE_PREFIX "%d.%llu", LLVMGetTypeKind(type),
                        LLVMSizeOfTypeInBits(LLVMGetModuleDataLayout(unit->module), type));
        LLVMValueRef function = ir_declare(unit, name, LLVMFunctionType(type, NULL, 0, false));
        ir_mark_pure(function);
        LLVMValueRef next = alloca;
        while (LLVMIsAAllocaInst(next)) next = LLVMGetNextInstruction(next);
        ir_position_before(unit, next);
        LLVMBuildStore(unit->builder, ir_call(unit, function, NULL, 0), alloca);
    }
}

static bool is_mark(LLVMValueRef value) {
    return ir_callee(value) && ir_name_starts_with(ir_callee(value), UNSET_VALUE_PREFIX);
}

struct unset_values {
    struct unit *unit;
    struct values all;   /* the marks first */
    struct map flags;    /* from each of them to its flag, or at first to itself */
    struct map computed; /* those that are more than a choice among marks and other values */
};

static bool takes_after(LLVMValueRef user, LLVMValueRef value) {
    LLVMOpcode opcode = LLVMGetInstructionOpcode(user);
    LLVMValueRef callee = ir_callee(user);
    if (!is_number(LLVMTypeOf(user)) || opcode == LLVMAnd || opcode == LLVMOr) return false;
    if (opcode == LLVMSelect) return LLVMGetOperand(user, 0) != value;
    return opcode == LLVMPHI || ir_only_computes(user) || (callee && LLVMGetIntrinsicID(callee));
}

static void spread(struct unset_values *unset) {
    for (size_t i = 0; i < unset->all.count; i++) {
        LLVMValueRef value = unset->all.items[i];
        for (LLVMUseRef use = LLVMGetFirstUse(value); use; use = LLVMGetNextUse(use)) {
            LLVMValueRef user = LLVMGetUser(use);
            if (!takes_after(user, value) || map_get(&unset->flags, user)) continue;
            map_put(&unset->flags, user, user);
            values_push(unset->unit, &unset->all, user);
        }
    }
    for (size_t known = SIZE_MAX; known != unset->computed.count;) {
        known = unset->computed.count;
        VALUES_FOR_EACH (value, unset->all) {
            bool is_computed = !is_mark(value) && !check_only_moves(value);
            for (int i = 0; i < LLVMGetNumOperands(value); i++)
                is_computed |= map_get(&unset->computed, LLVMGetOperand(value, i)) != NULL;
            if (is_computed) map_put(&unset->computed, value, value);
        }
    }
}

static LLVMValueRef flag_of(struct unset_values *unset, LLVMValueRef value);

static LLVMValueRef flag_of_phi(struct unset_values *unset, LLVMValueRef phi) {
    ir_position_before(unset->unit, phi);
    LLVMValueRef flag = LLVMBuildPhi(unset->unit->builder, unset->unit->i1, "");
    map_put(&unset->flags, phi, flag);
    for (unsigned i = 0; i < LLVMCountIncoming(phi); i++) {
        LLVMValueRef incoming = flag_of(unset, LLVMGetIncomingValue(phi, i));
        LLVMBasicBlockRef block = LLVMGetIncomingBlock(phi, i);
        LLVMAddIncoming(flag, &incoming, &block, 1);
    }
    return flag;
}

static LLVMValueRef flag_of(struct unset_values *unset, LLVMValueRef value) {
    struct unit *unit = unset->unit;
    LLVMValueRef flag = map_get(&unset->flags, value);
    if (flag != value) return flag ? flag : LLVMConstNull(unit->i1);
    if (LLVMIsAPHINode(value)) return flag_of_phi(unset, value);
    struct values parts = ir_operands(unit, value);
    for (size_t i = LLVMIsASelectInst(value) != NULL; i < parts.count; i++)
        parts.items[i] = flag_of(unset, parts.items[i]);
    /* A phi in a loop may have led back here. */
    if (map_get(&unset->flags, value) != value) return map_get(&unset->flags, value);
    ir_position_before(unit, value);
    flag = LLVMConstNull(unit->i1);
    if (LLVMIsASelectInst(value)) {
        flag = LLVMBuildSelect(unit->builder, parts.items[0], parts.items[1], parts.items[2], "");
    } else {
        VALUES_FOR_EACH (part, parts) {
            if (!LLVMIsNull(part))
                flag = LLVMIsNull(flag) ? part : LLVMBuildOr(unit->builder, flag, part, "");
        }
    }
    map_put(&unset->flags, value, flag);
    return flag;
}

static bool is_global(struct unit *unit, LLVMValueRef pointer) {
    struct origin origin = check_origin(unit, pointer);
    if (origin.kind == ORIGIN_VARIABLE) return !neutral_is_shared(origin.base);
    return origin.kind == ORIGIN_UNKNOWN && origin.base && LLVMIsAArgument(origin.base) &&
           LLVMGetParamParent(origin.base) == unit->kernel;
}

static bool matters_to(const struct unset_values *unset, LLVMValueRef user, LLVMValueRef value) {
    if (LLVMIsABranchInst(user) || LLVMIsASwitchInst(user)) return true;
    LLVMValueRef address = ir_address_of(user);
    return address == value ||
           (address && map_get(&unset->computed, value) && is_global(unset->unit, address));
}

static void test_uses(struct unset_values *unset, LLVMValueRef value) {
    struct unit *unit = unset->unit;
    struct values users = {0};
    for (LLVMUseRef use = LLVMGetFirstUse(value); use; use = LLVMGetNextUse(use))
        if (matters_to(unset, LLVMGetUser(use), value)) values_push(unit, &users, LLVMGetUser(use));
    VALUES_FOR_EACH (user, users) {
        LLVMValueRef flag = flag_of(unset, value);
        LLVMValueRef test = ir_declare(unit, CHECK_UNSET_SYMBOL,
                                       LLVMFunctionType(unit->void_type, &unit->i1, 1, false));
        ir_position_before(unit, user);
        ir_call(unit, test, &flag, 1);
    }
}

void check_follow_unset_locals(struct unit *unit) {
    struct unset_values unset = {.unit = unit};
    struct values instructions = ir_module_instructions(unit);
    VALUES_FOR_EACH (call, instructions) {
        if (!is_mark(call)) continue;
        values_push(unit, &unset.all, call);
        map_put(&unset.flags, call, LLVMConstAllOnes(unit->i1));
    }
    size_t marks = unset.all.count;
    spread(&unset);
    VALUES_FOR_EACH (value, unset.all) test_uses(&unset, value);
    for (size_t i = 0; i < marks; i++)
        ir_replace(unset.all.items[i], LLVMConstNull(LLVMTypeOf(unset.all.items[i])));
    map_free(&unset.flags);
    map_free(&unset.computed);
}
