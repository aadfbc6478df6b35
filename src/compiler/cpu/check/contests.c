/* Proves that a read of shared memory cannot race: between the barriers around it, nothing writes
 * the variable. The checker then need not remember the read.
 *
 *     tile[t] = x;  barrier;  y = tile[k];  barrier;        the read is CHECK_UNCONTESTED
 *
 * Threads that wait at different barriers are reported as such. Needs classified accesses. */
#include "compiler/cpu/check/steps.h"
#include "compiler/ir/conventions.h"
#include "compiler/warp/interaction.h"

/* A set has a bit for each shared variable. The last stands for the dynamic ones, which all
 * overlap, and for those that are too many. */
typedef uint64_t variable_set;
enum { LAST_BIT = 63 };

struct contest_search {
    const struct cfg *cfg;
    struct map bits;   /* from a variable to its bit number plus one */
    struct map writes; /* from an instruction to its access that writes */
    /* By block, at its start: what may be written before the next barrier, and what since the last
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

static variable_set written_by(struct contest_search *search, LLVMValueRef instruction) {
    LLVMValueRef callee = ir_callee(instruction);
    if (callee && !LLVMIsDeclaration(callee)) return UINT64_MAX;
    const struct memory_access *write = map_get(&search->writes, instruction);
    if (!write) return 0;
    if (is_shared(&write->origin)) return bit_of(search, &write->origin);
    /* The host has no pointer into shared memory to pass. */
    bool is_elsewhere = write->origin.kind != ORIGIN_UNKNOWN ||
                        (write->origin.base && LLVMIsAArgument(write->origin.base));
    return is_elsewhere ? 0 : UINT64_MAX;
}

/* What may be written from this instruction on, before a barrier. */
static variable_set written_from(struct contest_search *search, const struct cfg_block *block,
                                 LLVMValueRef at) {
    variable_set written = 0;
    for (; at; at = LLVMGetNextInstruction(at)) {
        if (is_barrier(at)) return written;
        written |= written_by(search, at);
    }
    for (unsigned i = 0; i < block->successor_count; i++)
        written |= search->ahead[block->successors[i]->index];
    return written;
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
                          written_from(search, block, LLVMGetFirstInstruction(block->ref)));
        }
    }
}

/* Gives what is contested at the block's end, and marks those of `reads` that are not. */
static variable_set walk(struct contest_search *search, const struct cfg_block *block,
                         const struct map *reads) {
    variable_set contested = search->contested[block->index];
    for (LLVMValueRef at = LLVMGetFirstInstruction(block->ref); at;
         at = LLVMGetNextInstruction(at)) {
        if (is_barrier(at)) contested = written_from(search, block, LLVMGetNextInstruction(at));
        struct memory_access *read = reads ? map_get(reads, at) : NULL;
        if (read && !(contested & bit_of(search, &read->origin)))
            read->site.flags |= CHECK_UNCONTESTED;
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

void check_find_uncontested(struct unit *unit, const struct cfg *cfg, memory_accesses *accesses) {
    struct contest_search search = {
        cfg, .ahead = unit_alloc(unit, cfg->count, sizeof(variable_set)),
        .contested = unit_alloc(unit, cfg->count, sizeof(variable_set))};
    struct map reads = {0};
    ARRAY_FOR_EACH (access, accesses) {
        if (access->site.action != CHECK_READ)
            map_put(&search.writes, access->instruction, access);
        else if (is_shared(&access->origin) && !(access->site.flags & (CHECK_ATOMIC | CHECK_POLLS)))
            map_put(&reads, access->instruction, access);
    }
    if (reads.count) {
        find_ahead(&search);
        find_contested(&search);
        for (unsigned i = 0; i < cfg->count; i++) walk(&search, cfg->blocks[i], &reads);
    }
    map_free(&reads);
    map_free(&search.writes);
    map_free(&search.bits);
}
