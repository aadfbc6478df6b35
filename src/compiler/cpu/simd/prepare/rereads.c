/* Lets all warps read the partial results of a block's reduction before any warp overwrites them.
 *
 *     barrier; x = s[lane]; x = shuffles(x); ...; s[warp] = y
 *     becomes
 *     barrier; x = s[lane]; yield; x = shuffles(x); ...; s[warp] = y
 *
 * Two reductions that share a buffer and lack a barrier between them are a race, which real
 * programs have and a GPU never loses: its warps leave the barrier together. Here the first warp
 * would run far ahead of the second, every time. A yield changes no program that has no race.
 *
 * Needs addresses in normal form, and keeps loops simplified. */
#include "compiler/cpu/simd/analysis/layout.h"
#include "compiler/cpu/simd/prepare/passes.h"
#include "compiler/ir/cfg.h"
#include "compiler/ir/operations.h"

#include <llvm-c/Target.h>

/* What has happened since the last stop, in the order of the blocks. */
struct since_stop {
    bool was_barrier;
    unsigned furthest;        /* the last block that an edge has led to */
    struct map read;          /* the places of shared loads */
    LLVMValueRef after_reads; /* the first instruction after them that all warps pass */
    bool shuffled;            /* after the reads */
};

/* The constant part of a shared address, which tells one array from another. */
static bool find_shared_place(struct unit *unit, LLVMValueRef address, uint64_t *place) {
    for (*place = 0; LLVMIsAGetElementPtrInst(address); address = LLVMGetOperand(address, 0)) {
        uint64_t moved = *place;
        if (ir_add_constant_offset(LLVMGetModuleDataLayout(unit->module), address, &moved))
            *place = moved;
    }
    return operation_of_call(address) == OP_SHARED;
}

static void restart(struct since_stop *since, bool was_barrier) {
    map_free(&since->read);
    *since = (struct since_stop){.was_barrier = was_barrier};
}

static void visit(struct unit *unit, struct since_stop *since, const struct cfg_block *block,
                  LLVMValueRef instruction) {
    const enum operation operation = operation_of_call(instruction);
    if (is_stop(instruction)) restart(since, operation == OP_BARRIER);
    if (!since->was_barrier) return;
    if (since->read.count && !since->after_reads && since->furthest <= block->index &&
        !LLVMIsAPHINode(instruction))
        since->after_reads = instruction;
    since->shuffled |= since->after_reads && operation == OP_SHUFFLE;
    LLVMValueRef address = ir_address_of(instruction);
    uint64_t place = 0;
    if (!address || !find_shared_place(unit, address, &place)) return;
    if (LLVMIsALoadInst(instruction) && !since->shuffled) {
        map_put_integer(&since->read, place, instruction);
        since->after_reads = NULL;
    }
    if (!LLVMIsAStoreInst(instruction) || !since->shuffled || !map_get_integer(&since->read, place))
        return;
    ir_position_before(unit, since->after_reads);
    placeholder_call(unit, PLACEHOLDER_YIELD);
    restart(since, false);
}

bool simd_finish_reads(struct unit *unit) {
    if (unit->variant.check || layout_read(unit).gangs_per_block == 1 ||
        !operation_is_called(unit, OP_SHUFFLE))
        return true;
    struct cfg cfg;
    cfg_build(unit, unit->kernel, &cfg);
    struct since_stop since = {0};
    for (unsigned i = 0; i < cfg.count; i++) {
        const struct cfg_block *block = cfg.blocks[i];
        for (LLVMValueRef at = LLVMGetFirstInstruction(block->ref); at;
             at = LLVMGetNextInstruction(at))
            visit(unit, &since, block, at);
        for (unsigned k = 0; k < block->successor_count; k++)
            if (block->successors[k]->index > since.furthest)
                since.furthest = block->successors[k]->index;
    }
    restart(&since, false);
    cfg_free(&cfg);
    return true;
}
