/* Finds the use of a local number or pointer that was never given a value. Each value that may come
 * from one gets a flag, which is tested where it decides a branch, forms an address, or reaches
 * global memory as a result.
 *
 *     float sum;                        sum = phi(0, next);  unset = phi(true, unset)
 *     for (...) sum += x[i];   becomes  ...
 *     out[0] = sum;                     anyhip.check.unset(unset);  out[0] = sum;
 *
 * Correct code passes such values through shared memory, shuffles and masks, which are not
 * followed; there only a result is tested that is unset on every path. Correct code also branches
 * on the unset part of a tile, so members of arrays and structs are followed apart and not tested
 * at branches. The marks must come before locals move into registers, and the following after. */
#include "compiler/cpu/check/steps.h"
#include "compiler/ir/conventions.h"
#include "compiler/ir/operations.h"

#include <llvm-c/Target.h>

#define UNSET_VALUE_PREFIX "anyhip.check.no_value."
#define UNSET_MEMBER_PREFIX "anyhip.check.no_member."

static bool is_number(LLVMTypeRef type) {
    LLVMTypeKind kind = LLVMGetTypeKind(type);
    return kind == LLVMIntegerTypeKind || kind == LLVMFloatTypeKind || kind == LLVMDoubleTypeKind ||
           kind == LLVMPointerTypeKind;
}

/* Stores a value that stands for none, as the variable's life starts. */
static void mark(struct unit *unit, const char *prefix, LLVMValueRef variable, uint64_t offset,
                 LLVMTypeRef type) {
    const char *name =
        unit_format(unit, "%s%d.%llu", prefix, LLVMGetTypeKind(type),
                    LLVMSizeOfTypeInBits(LLVMGetModuleDataLayout(unit->module), type));
    LLVMValueRef function = ir_declare(unit, name, LLVMFunctionType(type, NULL, 0, false));
    ir_mark_pure(function);
    const struct values births = check_find_births(unit, variable);
    VALUES_FOR_EACH (birth, births) {
        ir_position_before(unit, birth);
        LLVMValueRef address = offset ? ir_offset(unit, variable, offset) : variable;
        LLVMSetAlignment(LLVMBuildStore(unit->builder, ir_call(unit, function, NULL, 0), address),
                         1);
    }
}

static bool is_variable(LLVMValueRef instruction) {
    return LLVMIsAAllocaInst(instruction) && LLVMIsAConstantInt(LLVMGetOperand(instruction, 0));
}

void check_mark_unset_locals(struct unit *unit) {
    struct values instructions = ir_module_instructions(unit);
    VALUES_FOR_EACH (variable, instructions)
        if (is_variable(variable) && is_number(LLVMGetAllocatedType(variable)))
            mark(unit, UNSET_VALUE_PREFIX, variable, 0, LLVMGetAllocatedType(variable));
}

static bool is_aggregate(LLVMValueRef instruction) {
    return is_variable(instruction) && !is_number(LLVMGetAllocatedType(instruction));
}

/* Only where a number is loaded, so that the marks do not change how the variable is split. */
static void mark_members(struct unit *unit, const struct local_uses *uses) {
    LLVMTargetDataRef layout = LLVMGetModuleDataLayout(unit->module);
    struct map marked = {0};
    VALUES_FOR_EACH (load, uses->loads) {
        LLVMTypeRef type = LLVMTypeOf(load);
        const struct origin origin = check_origin(unit, ir_address_of(load));
        const uint64_t offset = (uint64_t)origin.offset;
        if (!is_number(type) || !check_is_within(&origin, LLVMStoreSizeOfType(layout, type)) ||
            map_get_integer(&marked, offset + 1))
            continue;
        map_put_integer(&marked, offset + 1, load);
        mark(unit, UNSET_MEMBER_PREFIX, uses->variable, offset, type);
    }
    map_free(&marked);
}

void check_mark_unset_members(struct unit *unit) {
    struct values instructions = ir_module_instructions(unit);
    VALUES_FOR_EACH (variable, instructions) {
        if (!is_aggregate(variable)) continue;
        const struct local_uses uses = check_find_local_uses(unit, variable);
        if (!uses.is_filled) mark_members(unit, &uses);
    }
}

static bool is_mark(LLVMValueRef value, const char *prefix) {
    return ir_callee(value) && ir_name_starts_with(ir_callee(value), prefix);
}

struct unset_values {
    struct unit *unit;
    bool of_members;
    ARRAY(struct local_uses) arrays; /* with notes */
    struct values all;               /* first the sources: marks, then loads from `arrays` */
    size_t mark_count, source_count;
    struct map flags;         /* from each of `all` to its flag, or at first to itself */
    struct map computed;      /* those that are more than a choice among marks and other values */
    struct map sometimes_set; /* the rest are unset on every path */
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
}

static void find_computed_elements(struct unset_values *unset, const struct local_uses *array) {
    bool holds_computed = false;
    VALUES_FOR_EACH (write, array->writes)
        holds_computed |=
            map_get(&unset->computed, LLVMGetOperand(write, 0)) && LLVMIsAStoreInst(write);
    if (!holds_computed) return;
    VALUES_FOR_EACH (load, array->loads) map_put(&unset->computed, load, load);
}

static void find_computed(struct unset_values *unset) {
    for (size_t known = SIZE_MAX; known != unset->computed.count;) {
        known = unset->computed.count;
        for (size_t at = unset->source_count; at < unset->all.count; at++) {
            LLVMValueRef value = unset->all.items[at];
            bool is_computed = !check_only_moves(value);
            for (int i = 0; i < LLVMGetNumOperands(value); i++)
                is_computed |= map_get(&unset->computed, LLVMGetOperand(value, i)) != NULL;
            if (is_computed) map_put(&unset->computed, value, value);
        }
        ARRAY_FOR_EACH (array, &unset->arrays) find_computed_elements(unset, array);
    }
}

static bool may_be_set(const struct unset_values *unset, LLVMValueRef value) {
    return !map_get(&unset->flags, value) || map_get(&unset->sometimes_set, value);
}

static bool may_result_be_set(const struct unset_values *unset, LLVMValueRef value) {
    const bool chooses = LLVMIsAPHINode(value) || LLVMIsASelectInst(value);
    for (int i = LLVMIsASelectInst(value) != NULL; i < LLVMGetNumOperands(value); i++)
        if (may_be_set(unset, LLVMGetOperand(value, i)) == chooses) return chooses;
    return !chooses;
}

static void find_set_elements(struct unset_values *unset, const struct local_uses *array) {
    bool holds_set = false;
    VALUES_FOR_EACH (write, array->writes) {
        LLVMValueRef value = LLVMGetOperand(write, 0);
        holds_set |= !LLVMIsAStoreInst(write) ||
                     (may_be_set(unset, value) && !is_mark(value, UNSET_MEMBER_PREFIX));
    }
    if (!holds_set) return;
    VALUES_FOR_EACH (load, array->loads) map_put(&unset->sometimes_set, load, load);
}

static void find_sometimes_set(struct unset_values *unset) {
    /* A struct may have a member that nothing ever sets or needs, as the w of a float4. */
    for (size_t at = 0; unset->of_members && at < unset->mark_count; at++)
        map_put(&unset->sometimes_set, unset->all.items[at], unset);
    for (size_t known = SIZE_MAX; known != unset->sometimes_set.count;) {
        known = unset->sometimes_set.count;
        for (size_t at = unset->source_count; at < unset->all.count; at++)
            if (may_result_be_set(unset, unset->all.items[at]))
                map_put(&unset->sometimes_set, unset->all.items[at], unset);
        ARRAY_FOR_EACH (array, &unset->arrays) find_set_elements(unset, array);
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
    if (LLVMIsABranchInst(user) || LLVMIsASwitchInst(user)) return !unset->of_members;
    LLVMValueRef address = ir_address_of(user);
    if (address == value) return true;
    if (!map_get(&unset->computed, value)) return false;
    if (may_be_set(unset, value)) return address && is_global(unset->unit, address);
    return address ? check_origin(unset->unit, address).kind != ORIGIN_PRIVATE
                   : operation_of_call(user) == OP_SHUFFLE;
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

static void add_source(struct unset_values *unset, LLVMValueRef value, LLVMValueRef flag) {
    values_push(unset->unit, &unset->all, value);
    map_put(&unset->flags, value, flag);
    unset->source_count++;
}

static void add_marks(struct unset_values *unset, const char *prefix) {
    struct values instructions = ir_module_instructions(unset->unit);
    VALUES_FOR_EACH (call, instructions)
        if (is_mark(call, prefix)) add_source(unset, call, LLVMConstAllOnes(unset->unit->i1));
    unset->mark_count = unset->source_count;
}

static void add_arrays(struct unset_values *unset) {
    struct unit *unit = unset->unit;
    struct values instructions = ir_module_instructions(unit);
    VALUES_FOR_EACH (variable, instructions) {
        if (!is_aggregate(variable)) continue;
        struct local_uses array = check_find_local_uses(unit, variable);
        if (!check_add_notes(unit, &array)) continue;
        ARRAY_PUSH(&unset->arrays, array);
        VALUES_FOR_EACH (load, array.loads)
            if (is_number(LLVMTypeOf(load)))
                add_source(unset, load, check_read_note(unit, &array, load));
    }
}

/* Frees what `unset` holds. */
static void follow(struct unset_values *unset) {
    spread(unset);
    find_computed(unset);
    find_sometimes_set(unset);
    ARRAY_FOR_EACH (array, &unset->arrays) {
        VALUES_FOR_EACH (write, array->writes)
            check_write_notes(unset->unit, array, write,
                              LLVMIsAStoreInst(write) ? flag_of(unset, LLVMGetOperand(write, 0))
                                                      : LLVMConstNull(unset->unit->i1));
    }
    VALUES_FOR_EACH (value, unset->all) test_uses(unset, value);
    for (size_t i = 0; i < unset->mark_count; i++)
        ir_replace(unset->all.items[i], LLVMConstNull(LLVMTypeOf(unset->all.items[i])));
    ARRAY_FREE(&unset->arrays);
    map_free(&unset->flags);
    map_free(&unset->computed);
    map_free(&unset->sometimes_set);
}

void check_follow_unset_locals(struct unit *unit) {
    struct unset_values numbers = {.unit = unit};
    add_marks(&numbers, UNSET_VALUE_PREFIX);
    follow(&numbers);
    struct unset_values members = {.unit = unit, .of_members = true};
    add_marks(&members, UNSET_MEMBER_PREFIX);
    add_arrays(&members);
    follow(&members);
}
