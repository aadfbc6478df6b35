#include "compiler/warp/footprints.h"

#include "compiler/ir/ir.h"
#include "compiler/ir/operations.h"
#include "compiler/warp/interaction.h"
#include "compiler/warp/shared_pointers.h"

/* A set of memories has a bit for each shared variable, and three for the rest. */
enum {
    PLAIN_GLOBAL = 1 << SHARED_VARIABLE_BITS,
    ATOMIC_GLOBAL = PLAIN_GLOBAL << 1,
    VOLATILE_GLOBAL = PLAIN_GLOBAL << 2,
    MEMORY_BITS = SHARED_VARIABLE_BITS + 3,
    ALL_MEMORIES = (1 << MEMORY_BITS) - 1,
};

/* A set of accesses has one set of memories for each action, then a bit for each family. */
enum access_action { LOADS, STORES, UPDATES, ACTIONS };

/* An update is an atomic operation whose result is not used. Those of one family commute. */
enum update_family { ADDS, MINIMA, MAXIMA, ANDS, ORS, XORS, INCREMENTS, DECREMENTS, FAMILIES };

static access_set set_of(enum access_action action, unsigned memories) {
    return (access_set)memories << (action * MEMORY_BITS);
}

static access_set family_set(unsigned families) { return set_of(ACTIONS, families); }

static access_set any_action(unsigned memories) {
    return set_of(LOADS, memories) | set_of(STORES, memories) | set_of(UPDATES, memories);
}

bool is_ordered_anywhere(struct footprint footprint) {
    return (footprint.makes & ~any_action(PLAIN_GLOBAL)) != 0;
}

access_set writes_among(access_set accesses) { return accesses & ~set_of(LOADS, ALL_MEMORIES); }

access_set stores_among(access_set accesses) {
    return accesses & set_of(STORES, ALL_MEMORIES & ~(ATOMIC_GLOBAL | VOLATILE_GLOBAL));
}

access_set accesses_beside(access_set accesses) {
    unsigned memories = 0;
    for (enum access_action action = 0; action < ACTIONS; action++)
        memories |= (unsigned)(accesses >> (action * MEMORY_BITS)) & ALL_MEMORIES;
    return any_action(memories);
}

/* The memories that an access touches, and those whose other accesses it must stay in order
 * with. */
struct access_memories {
    unsigned touched, ordered_against;
};

static struct footprint load_from(struct access_memories where) {
    access_set writes = writes_among(any_action(where.ordered_against));
    return (struct footprint){set_of(LOADS, where.touched), writes, .reads = writes};
}

static struct footprint store_to(struct access_memories where) {
    return (struct footprint){set_of(STORES, where.touched),
                              .awaits = any_action(where.ordered_against)};
}

struct footprint footprint_anywhere(bool stores) {
    struct access_memories everywhere = {ALL_MEMORIES, ALL_MEMORIES};
    return stores ? store_to(everywhere) : load_from(everywhere);
}

static struct footprint joined(struct footprint a, struct footprint b) {
    return (struct footprint){a.makes | b.makes, a.awaits | b.awaits, a.reads | b.reads,
                              a.meets || b.meets, a.observes || b.observes};
}

/* FAMILIES for an operation that commutes with nothing. */
static enum update_family family_of(LLVMValueRef atomic) {
    if (!LLVMIsAAtomicRMWInst(atomic) || LLVMGetFirstUse(atomic)) return FAMILIES;
    switch (LLVMGetAtomicRMWBinOp(atomic)) {
    case LLVMAtomicRMWBinOpAdd:
    case LLVMAtomicRMWBinOpSub:
    case LLVMAtomicRMWBinOpFAdd:
    case LLVMAtomicRMWBinOpFSub: return ADDS;
    case LLVMAtomicRMWBinOpMin:
    case LLVMAtomicRMWBinOpUMin:
    case LLVMAtomicRMWBinOpFMin: return MINIMA;
    case LLVMAtomicRMWBinOpMax:
    case LLVMAtomicRMWBinOpUMax:
    case LLVMAtomicRMWBinOpFMax: return MAXIMA;
    case LLVMAtomicRMWBinOpAnd: return ANDS;
    case LLVMAtomicRMWBinOpOr: return ORS;
    case LLVMAtomicRMWBinOpXor: return XORS;
    case LLVMAtomicRMWBinOpUIncWrap: return INCREMENTS;
    case LLVMAtomicRMWBinOpUDecWrap: return DECREMENTS;
    default: return FAMILIES;
    }
}

static struct footprint update_of(LLVMValueRef atomic, struct access_memories where) {
    enum update_family family = family_of(atomic);
    struct footprint footprint = store_to(where);
    if (family == FAMILIES) {
        footprint.makes |= set_of(LOADS, where.touched);
        return footprint;
    }
    footprint.makes = set_of(UPDATES, where.touched) | family_set(1U << family);
    footprint.awaits &= ~set_of(UPDATES, ALL_MEMORIES);
    footprint.awaits |= family_set(((1U << FAMILIES) - 1) & ~(1U << family));
    return footprint;
}

static bool is_volatile(LLVMValueRef access) {
    return LLVMIsAMemIntrinsic(access) ? !LLVMIsNull(LLVMGetOperand(access, 3))
                                       : ir_is_volatile_access(access);
}

static struct access_memories memories_of(const struct shared_pointers *shared, LLVMValueRef access,
                                          LLVMValueRef pointer) {
    if (LLVMIsAAllocaInst(ir_base_of(pointer))) return (struct access_memories){0, 0};
    unsigned variables = shared_variables_of(shared, pointer);
    if (is_surely_shared(pointer)) return (struct access_memories){variables, variables};
    if (is_volatile(access))
        return (struct access_memories){variables | VOLATILE_GLOBAL,
                                        variables | VOLATILE_GLOBAL | ATOMIC_GLOBAL | PLAIN_GLOBAL};
    if (LLVMIsAtomic(access))
        return (struct access_memories){variables | ATOMIC_GLOBAL,
                                        variables | VOLATILE_GLOBAL | ATOMIC_GLOBAL};
    return (struct access_memories){variables | PLAIN_GLOBAL, variables | VOLATILE_GLOBAL};
}

static struct footprint access_footprint(const struct shared_pointers *shared, LLVMValueRef at) {
    if (LLVMIsAMemIntrinsic(at)) {
        struct footprint store = store_to(memories_of(shared, at, LLVMGetOperand(at, 0)));
        if (!ir_is_copy(at)) return store;
        return joined(store, load_from(memories_of(shared, at, LLVMGetOperand(at, 1))));
    }
    if (!is_public_access(at)) return (struct footprint){0};
    struct access_memories where = memories_of(shared, at, ir_address_of(at));
    if (LLVMIsALoadInst(at)) return load_from(where);
    return LLVMIsAStoreInst(at) ? store_to(where) : update_of(at, where);
}

static struct footprint own_footprint(const struct shared_pointers *shared, LLVMValueRef at) {
    if (is_own_fence(at))
        return (struct footprint){.awaits = ~(access_set)0, .meets = true, .observes = true};
    struct footprint footprint = access_footprint(shared, at);
    if (ir_is_volatile_access(at)) footprint.reads = footprint.awaits;
    footprint.observes = observes_others(at);
    return footprint;
}

struct footprint footprint_of(const struct footprints *footprints, LLVMValueRef value) {
    const struct footprint *known = map_get(&footprints->by_value, value);
    struct footprint footprint = known ? *known : (struct footprint){0};
    footprint.meets |= operation_traits_of(value).memory == OP_MEMORY_ORDERS;
    return footprint;
}

bool footprints_add(struct unit *unit, struct footprints *footprints, LLVMValueRef value,
                    struct footprint more) {
    struct footprint *known = map_get(&footprints->by_value, value);
    struct footprint before = known ? *known : (struct footprint){0}, after = joined(before, more);
    if (after.makes == before.makes && after.awaits == before.awaits &&
        after.reads == before.reads && after.meets == before.meets &&
        after.observes == before.observes)
        return false;
    if (!known) map_put(&footprints->by_value, value, known = unit_alloc(unit, 1, sizeof *known));
    *known = after;
    return true;
}

static void note(struct unit *unit, struct footprints *footprints, LLVMValueRef instruction,
                 struct footprint footprint) {
    if (!footprints_add(unit, footprints, instruction, footprint)) return;
    LLVMValueRef function = LLVMGetBasicBlockParent(LLVMGetInstructionParent(instruction));
    footprint.meets = false; /* the callee may do something first */
    if (!footprints_add(unit, footprints, function, footprint)) return;
    struct values calls = ir_calls_to(unit, function);
    VALUES_FOR_EACH (call, calls) note(unit, footprints, call, footprint);
}

void footprints_find(struct unit *unit, struct footprints *footprints) {
    *footprints = (struct footprints){0};
    struct shared_pointers shared;
    shared_pointers_find(unit, &shared);
    struct values instructions = ir_module_instructions(unit);
    VALUES_FOR_EACH (instruction, instructions)
        note(unit, footprints, instruction, own_footprint(&shared, instruction));
    shared_pointers_free(&shared);

    struct footprint of_any_callee = {0};
    struct values functions = ir_functions(unit);
    VALUES_FOR_EACH (function, functions) {
        if (LLVMGetFirstUse(function) && ir_is_local(function))
            of_any_callee = joined(of_any_callee, footprint_of(footprints, function));
    }
    VALUES_FOR_EACH (instruction, instructions) {
        if (ir_is_indirect_call(instruction)) note(unit, footprints, instruction, of_any_callee);
    }
}

void footprints_free(struct footprints *footprints) { map_free(&footprints->by_value); }
