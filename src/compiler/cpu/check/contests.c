/* Proves that an access to shared memory cannot race, because between the barriers around it all
 * accesses to the variable are of one harmless kind. The checker then need not remember it.
 *
 *     barrier;  y = tile[k];            barrier;      all read
 *     barrier;  tile[t] += y;           barrier;      each thread uses its own element
 *     barrier;  atomicAdd(&bins[k], 1); barrier;      all add atomically
 *
 * Such accesses get CHECK_UNCONTESTED. Threads that wait at different barriers are reported as
 * such. Needs classified accesses. */
#include "compiler/cpu/check/steps.h"
#include "compiler/ir/conventions.h"
#include "compiler/ir/operations.h"
#include "compiler/warp/interaction.h"

#include <llvm-c/Target.h>

/* A set has a bit for each shared variable. The last stands for the dynamic ones, which all
 * overlap, and for those that are too many. */
typedef uint64_t variable_set;
enum { LAST_BIT = 63 };

struct contest_search {
    const struct cfg *cfg;
    struct map bits;   /* from a variable to its bit number plus one */
    struct map rivals; /* from an instruction that is not of the kind to the set that it uses */
    /* By block, at its start: what rivals may use before the next barrier, and what since the last
     * barrier that leads here, on any way from that barrier. */
    variable_set *ahead, *contested;
};

static bool is_shared(const struct origin *origin) {
    return origin->kind != ORIGIN_UNKNOWN && LLVMIsAGlobalVariable(origin->base) &&
           neutral_is_shared(origin->base);
}

static variable_set bit_of(struct contest_search *search, const struct origin *origin) {
    if (origin->kind == ORIGIN_DYNAMIC_SHARED) return UINT64_C(1) << LAST_BIT;
    uintptr_t number = (uintptr_t)map_get(&search->bits, origin->base);
    if (!number) map_put(&search->bits, origin->base, (void *)(number = search->bits.count + 1));
    return UINT64_C(1) << (number <= LAST_BIT ? number - 1 : LAST_BIT);
}

static variable_set variables_of(struct contest_search *search, const struct origin *origin) {
    if (is_shared(origin)) return bit_of(search, origin);
    /* The host has no pointer into shared memory to pass. */
    bool is_elsewhere =
        origin->kind != ORIGIN_UNKNOWN || (origin->base && LLVMIsAArgument(origin->base));
    return is_elsewhere ? 0 : UINT64_MAX;
}

static variable_set used_by(const struct contest_search *search, LLVMValueRef instruction) {
    LLVMValueRef callee = ir_callee(instruction);
    if (callee && !LLVMIsDeclaration(callee)) return UINT64_MAX;
    return (uintptr_t)map_get(&search->rivals, instruction);
}

/* What rivals may use from this instruction on, before a barrier. */
static variable_set used_from(struct contest_search *search, const struct cfg_block *block,
                              LLVMValueRef at) {
    variable_set used = 0;
    for (; at; at = LLVMGetNextInstruction(at)) {
        if (is_barrier(at)) return used;
        used |= used_by(search, at);
    }
    for (unsigned i = 0; i < block->successor_count; i++)
        used |= search->ahead[block->successors[i]->index];
    return used;
}

static bool grow(variable_set *set, variable_set more) {
    variable_set before = *set;
    *set |= more;
    return *set != before;
}

static void find_ahead(struct contest_search *search) {
    for (bool grown = true; grown;) {
        grown = false;
        for (unsigned i = search->cfg->count; i-- > 0;) {
            const struct cfg_block *block = search->cfg->blocks[i];
            grown |= grow(&search->ahead[i],
                          used_from(search, block, LLVMGetFirstInstruction(block->ref)));
        }
    }
}

/* Gives what is contested at the block's end, and marks those of `candidates` that are not. */
static variable_set walk(struct contest_search *search, const struct cfg_block *block,
                         const struct map *candidates) {
    variable_set contested = search->contested[block->index];
    for (LLVMValueRef at = LLVMGetFirstInstruction(block->ref); at;
         at = LLVMGetNextInstruction(at)) {
        if (is_barrier(at)) contested = used_from(search, block, LLVMGetNextInstruction(at));
        struct memory_access *access = candidates ? map_get(candidates, at) : NULL;
        if (access && !(contested & bit_of(search, &access->origin)))
            access->site.flags |= CHECK_UNCONTESTED;
    }
    return contested;
}

static void find_contested(struct contest_search *search) {
    search->contested[0] = search->ahead[0];
    for (bool grown = true; grown;) {
        grown = false;
        for (unsigned i = 0; i < search->cfg->count; i++) {
            const struct cfg_block *block = search->cfg->blocks[i];
            variable_set contested = walk(search, block, NULL);
            for (unsigned next = 0; next < block->successor_count; next++)
                grown |= grow(&search->contested[block->successors[next]->index], contested);
        }
    }
}

static bool is_read(struct unit *unit, const struct memory_access *access) {
    (void)unit;
    return access->site.action == CHECK_READ;
}

static bool is_addition(struct unit *unit, const struct memory_access *access) {
    (void)unit;
    return check_only_adds(access);
}

/* `variable[threadIdx.x]`, in a block of one dimension. */
static bool is_own_element(struct unit *unit, const struct memory_access *access) {
    LLVMValueRef pointer = ir_address_of(access->instruction);
    if (unit->variant.block[1] != 1 || unit->variant.block[2] != 1 || !pointer ||
        !LLVMIsAGetElementPtrInst(pointer) || access->origin.kind != ORIGIN_VARIABLE ||
        LLVMGetNumOperands(pointer) != 3)
        return false;
    LLVMValueRef base = access->origin.base, index = LLVMGetOperand(pointer, 2);
    LLVMTypeRef type = LLVMGlobalGetValueType(base);
    if (LLVMIsASExtInst(index) || LLVMIsAZExtInst(index)) index = LLVMGetOperand(index, 0);
    return LLVMGetOperand(pointer, 0) == base && LLVMGetGEPSourceElementType(pointer) == type &&
           LLVMGetTypeKind(type) == LLVMArrayTypeKind && LLVMIsNull(LLVMGetOperand(pointer, 1)) &&
           operation_of_call(index) == OP_THREAD_ID && operation_dimension(index) == 0 &&
           access->site.size <=
               LLVMABISizeOfType(LLVMGetModuleDataLayout(unit->module), LLVMGetElementType(type));
}

static void prove_for_kind(struct unit *unit, const struct cfg *cfg, memory_accesses *accesses,
                           bool (*is_of_kind)(struct unit *, const struct memory_access *)) {
    struct contest_search search = {
        cfg, .ahead = unit_alloc(unit, cfg->count, sizeof(variable_set)),
        .contested = unit_alloc(unit, cfg->count, sizeof(variable_set))};
    struct map candidates = {0};
    ARRAY_FOR_EACH (access, accesses) {
        bool orders =
            (access->site.flags & (CHECK_ATOMIC | CHECK_POLLS)) && !check_only_adds(access);
        if (is_of_kind(unit, access)) {
            if (is_shared(&access->origin) && !orders)
                map_put(&candidates, access->instruction, access);
            continue;
        }
        variable_set used = (uintptr_t)map_get(&search.rivals, access->instruction) |
                            variables_of(&search, &access->origin);
        if (used) map_put(&search.rivals, access->instruction, (void *)(uintptr_t)used);
    }
    if (candidates.count) {
        find_ahead(&search);
        find_contested(&search);
        for (unsigned i = 0; i < cfg->count; i++) walk(&search, cfg->blocks[i], &candidates);
    }
    map_free(&candidates);
    map_free(&search.rivals);
    map_free(&search.bits);
}

void check_find_uncontested(struct unit *unit, const struct cfg *cfg, memory_accesses *accesses) {
    prove_for_kind(unit, cfg, accesses, is_read);
    prove_for_kind(unit, cfg, accesses, is_own_element);
    prove_for_kind(unit, cfg, accesses, is_addition);
}
