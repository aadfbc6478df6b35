/* Lets all warps read a result that the block shares before any warp overwrites it.
 *
 *     barrier; x = s[lane]; x = shuffles(x); ...; s[warp] = y
 *     becomes
 *     barrier; x = s[lane]; yield; x = shuffles(x); ...; s[warp] = y
 *
 * and likewise `barrier; x = s[0]; ...; s[thread] = y`, also if the store comes in a loop's next
 * turn. The missing barrier is a race, which real programs have and a GPU does not lose: its warps
 * leave the first barrier together. Here the first warp would run far ahead of the second, every
 * time. A yield changes no program that has no race.
 *
 * Needs addresses in normal form, and keeps loops simplified. */
#include "base/array.h"
#include "compiler/cpu/simd/analysis/layout.h"
#include "compiler/cpu/simd/prepare/passes.h"
#include "compiler/ir/cfg.h"
#include "compiler/ir/operations.h"

#include <llvm-c/Target.h>

/* The constant part of a shared address, which tells one array from another. */
struct shared_place {
    bool found, is_whole_address;
    uint64_t offset;
};

/* The shared loads that follow a barrier, by their places' offsets. */
struct early_reads {
    struct map all;
    struct map common;  /* every thread reads just this address */
    LLVMValueRef after; /* an instruction behind them that all warps pass once */
    bool outruns_after; /* a load has been found since */
};

/* A path from the reads. */
struct path_end {
    LLVMValueRef at;
    bool shuffled;
};

static struct shared_place place_of(struct unit *unit, LLVMValueRef access) {
    struct shared_place place = {.is_whole_address = true};
    LLVMValueRef address = ir_address_of(access);
    if (!address) return place;
    for (; LLVMIsAGetElementPtrInst(address); address = LLVMGetOperand(address, 0)) {
        uint64_t moved = place.offset;
        if (ir_add_constant_offset(LLVMGetModuleDataLayout(unit->module), address, &moved))
            place.offset = moved;
        else
            place.is_whole_address = false;
    }
    place.found = operation_of_call(address) == OP_SHARED;
    return place;
}

static bool ends_early_reads(struct unit *unit, LLVMValueRef at) {
    return is_stop(at) || operation_of_call(at) == OP_SHUFFLE ||
           (LLVMIsAStoreInst(at) && place_of(unit, at).found);
}

/* Reads on from `at` to its block's end. Returns false if the early reads end there. */
static bool note_reads(struct unit *unit, struct early_reads *reads, LLVMValueRef at,
                       bool all_pass) {
    for (; at; at = LLVMGetNextInstruction(at)) {
        if (reads->outruns_after && all_pass && !LLVMIsAPHINode(at)) {
            reads->after = at;
            reads->outruns_after = false;
        }
        if (ends_early_reads(unit, at)) return false;
        const struct shared_place place = place_of(unit, at);
        if (!LLVMIsALoadInst(at) || !place.found) continue;
        map_put_integer(&reads->all, place.offset, at);
        if (all_pass && place.is_whole_address) map_put_integer(&reads->common, place.offset, at);
        reads->outruns_after = true;
    }
    return true;
}

static void find_early_reads(struct unit *unit, const struct cfg *cfg, LLVMValueRef barrier,
                             struct early_reads *reads) {
    const struct cfg_block *first = cfg_block_of(cfg, barrier);
    const struct cfg_loop *loop = first->loop;
    unsigned furthest = 0; /* the last block that an edge has led to */
    for (unsigned i = first->index; i < cfg->count; i++) {
        const struct cfg_block *block = cfg->blocks[i];
        /* A tree's last barrier is in its loop, and its result is read after that. */
        for (; loop && i > loop->last->index; loop = loop->parent)
            if (reads->all.count) return;
        LLVMValueRef at =
            block == first ? LLVMGetNextInstruction(barrier) : LLVMGetFirstInstruction(block->ref);
        if (!note_reads(unit, reads, at, furthest <= i && block->loop == loop)) return;
        for (unsigned k = 0; k < block->successor_count; k++) {
            const unsigned next = block->successors[k]->index;
            if (next > furthest && (!loop || next <= loop->last->index)) furthest = next;
        }
    }
}

static bool overwrites(struct unit *unit, const struct early_reads *reads, struct path_end end) {
    if (!LLVMIsAStoreInst(end.at)) return false;
    const struct shared_place place = place_of(unit, end.at);
    return place.found &&
           map_get_integer(end.shuffled ? &reads->all : &reads->common, place.offset);
}

/* Follows every path from the reads to the next stop. */
static bool may_be_overwritten(struct unit *unit, const struct early_reads *reads) {
    ARRAY(struct path_end) open = {0};
    struct map seen[2] = {0}; /* blocks, without and with a shuffle before them */
    ARRAY_PUSH(&open, (struct path_end){reads->after, false});
    bool found = false;
    while (open.count && !found) {
        struct path_end end = ARRAY_POP(&open);
        for (; !found && !is_stop(end.at) && !LLVMIsATerminatorInst(end.at);
             end.at = LLVMGetNextInstruction(end.at)) {
            end.shuffled |= operation_of_call(end.at) == OP_SHUFFLE;
            found = overwrites(unit, reads, end);
        }
        for (unsigned k = 0; LLVMIsATerminatorInst(end.at) && k < LLVMGetNumSuccessors(end.at);
             k++) {
            LLVMBasicBlockRef next = LLVMGetSuccessor(end.at, k);
            if (map_get(&seen[end.shuffled], next)) continue;
            map_put(&seen[end.shuffled], next, next);
            ARRAY_PUSH(&open, (struct path_end){LLVMGetFirstInstruction(next), end.shuffled});
        }
    }
    ARRAY_FREE(&open);
    map_free(&seen[0]);
    map_free(&seen[1]);
    return found;
}

static void finish_reads_after(struct unit *unit, const struct cfg *cfg, LLVMValueRef barrier) {
    struct early_reads reads = {0};
    find_early_reads(unit, cfg, barrier, &reads);
    if (reads.after && may_be_overwritten(unit, &reads)) {
        ir_position_before(unit, reads.after);
        placeholder_call(unit, PLACEHOLDER_YIELD);
    }
    map_free(&reads.all);
    map_free(&reads.common);
}

bool simd_finish_reads(struct unit *unit) {
    if (unit->variant.check || layout_read(unit).gangs_per_block == 1 ||
        !operation_is_called(unit, OP_SHARED))
        return true;
    struct cfg cfg;
    cfg_build(unit, unit->kernel, &cfg);
    for (unsigned i = 0; i < cfg.count; i++)
        for (LLVMValueRef at = LLVMGetFirstInstruction(cfg.blocks[i]->ref); at;
             at = LLVMGetNextInstruction(at))
            if (operation_of_call(at) == OP_BARRIER) finish_reads_after(unit, &cfg, at);
    cfg_free(&cfg);
    return true;
}
