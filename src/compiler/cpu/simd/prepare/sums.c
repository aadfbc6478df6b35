/* Keeps the sums of matrix products in the gang's private memory, where a product updates them in
 * place. A warp's sums fill more registers than a CPU has, so they would be copied at every step.
 *
 *     c = 0;                                    store 0 to slot;
 *     do c = matrix(a, b, c);       becomes     do matrix_in_place(a, b, slot);
 *     while (more);  *p = c;                    while (more);  *p = load slot;
 *
 * A tile is the scalars that a product gives, or as many phis of one block. Tiles that flow into
 * each other form a web, which gets one slot if no two of its tiles are needed at the same time.
 * Other products copy their sums through a common slot. Needs placed local memory, and keeps loops
 * simplified. */
#include "base/memory.h"
#include "compiler/cpu/simd/analysis/inspect.h"
#include "compiler/cpu/simd/analysis/layout.h"
#include "compiler/cpu/simd/prepare/passes.h"
#include "compiler/ir/cfg.h"
#include "compiler/ir/ir.h"
#include "compiler/ir/pass.h"
#include "compiler/matrix/product.h"
#include "contract/cpu_abi.h"

#include <string.h>

enum { MAX_SUMS = 32 };

struct tile {
    LLVMValueRef call; /* null for phis */
    LLVMValueRef sums[MAX_SUMS];
    struct tile *next; /* in its web */
};

struct web {
    struct unit *unit;
    const struct cfg *cfg;
    struct map *taken; /* the calls and the phis of all webs */
    struct map tiles;  /* by call and by phi */
    struct tile *first, *last;
    LLVMTypeRef type;
    unsigned count, offset; /* of a tile's sums; of the slot in private memory */
};

/* Element `index` of a vector that was put together from scalars; else null. */
static LLVMValueRef element_of(LLVMValueRef vector, unsigned index) {
    int64_t position;
    for (; LLVMIsAInsertElementInst(vector) && constant_of(LLVMGetOperand(vector, 2), &position);
         vector = LLVMGetOperand(vector, 0))
        if (position == index) return LLVMGetOperand(vector, 1);
    return LLVMIsConstant(vector) ? LLVMGetAggregateElement(vector, index) : NULL;
}

/* What a tile starts from: a product's C, or what its phis get along one edge. */
static unsigned source_count(const struct tile *tile) {
    return tile->call ? 1 : LLVMCountIncoming(tile->sums[0]);
}

static LLVMValueRef incoming_from(LLVMValueRef phi, LLVMBasicBlockRef block) {
    unsigned i = 0;
    while (LLVMGetIncomingBlock(phi, i) != block) i++;
    return LLVMGetIncomingValue(phi, i);
}

static void read_source(const struct web *web, const struct tile *tile, unsigned source,
                        LLVMValueRef *sums) {
    for (unsigned i = 0; i < web->count; i++)
        sums[i] = tile->call
                      ? element_of(matrix_operand_of(tile->call, MATRIX_C), i)
                      : incoming_from(tile->sums[i], LLVMGetIncomingBlock(tile->sums[0], source));
}

/* The call of which the scalars are the results, in order; else null. */
static LLVMValueRef call_giving(const struct web *web, const LLVMValueRef *sums) {
    LLVMValueRef call = LLVMIsAExtractElementInst(sums[0]) ? LLVMGetOperand(sums[0], 0) : NULL;
    if (!call || !is_matrix_call(call) || LLVMTypeOf(call) != LLVMVectorType(web->type, web->count))
        return NULL;
    int64_t position;
    for (unsigned i = 0; i < web->count; i++)
        if (!LLVMIsAExtractElementInst(sums[i]) || LLVMGetOperand(sums[i], 0) != call ||
            !constant_of(LLVMGetOperand(sums[i], 1), &position) || position != i)
            return NULL;
    return call;
}

static struct tile *tile_of(const struct web *web, const LLVMValueRef *sums) {
    LLVMValueRef call = call_giving(web, sums);
    struct tile *tile = map_get(&web->tiles, call ? call : sums[0]);
    return tile && (call || memcmp(tile->sums, sums, web->count * sizeof(LLVMValueRef)) == 0)
               ? tile
               : NULL;
}

static struct tile *add_tile(struct web *web, LLVMValueRef key) {
    struct tile *tile = unit_alloc(web->unit, 1, sizeof *tile);
    map_put(&web->tiles, key, tile);
    map_put(web->taken, key, tile);
    *(web->last ? &web->last->next : &web->first) = tile;
    return web->last = tile;
}

static void add_call(struct web *web, LLVMValueRef call) {
    if (map_get(web->taken, call) || !cfg_block_of(web->cfg, call)) return;
    struct tile *tile = add_tile(web, call);
    tile->call = call;
    for (LLVMUseRef use = LLVMGetFirstUse(call); use; use = LLVMGetNextUse(use))
        tile->sums[LLVMConstIntGetZExtValue(LLVMGetOperand(LLVMGetUser(use), 1))] =
            LLVMGetUser(use);
}

static bool are_new_phis(const struct web *web, const LLVMValueRef *sums) {
    for (unsigned i = 0; i < web->count; i++) {
        if (!LLVMIsAPHINode(sums[i]) || map_get(web->taken, sums[i]) ||
            LLVMGetInstructionParent(sums[i]) != LLVMGetInstructionParent(sums[0]))
            return false;
        for (unsigned j = 0; j < i; j++)
            if (sums[j] == sums[i]) return false;
    }
    return true;
}

static void add_if_tile(struct web *web, const LLVMValueRef *sums) {
    LLVMValueRef call = call_giving(web, sums);
    if (call) add_call(web, call);
    if (call || !are_new_phis(web, sums)) return;
    struct tile *tile = add_tile(web, sums[0]);
    for (unsigned i = 0; i < web->count; i++) map_put(web->taken, tile->sums[i] = sums[i], tile);
}

static LLVMValueRef phi_using(LLVMValueRef sum, LLVMBasicBlockRef block) {
    for (LLVMUseRef use = sum ? LLVMGetFirstUse(sum) : NULL; use; use = LLVMGetNextUse(use))
        if (LLVMIsAPHINode(LLVMGetUser(use)) && LLVMGetInstructionParent(LLVMGetUser(use)) == block)
            return LLVMGetUser(use);
    return NULL;
}

/* The product whose C the insertion is a part of; else null. */
static LLVMValueRef call_adding_to(const struct web *web, LLVMValueRef vector) {
    while (LLVMIsAInsertElementInst(vector) && LLVMGetFirstUse(vector)) {
        LLVMValueRef user = LLVMGetUser(LLVMGetFirstUse(vector));
        if (is_matrix_call(user) && matrix_operand_of(user, MATRIX_C) == vector)
            return LLVMTypeOf(user) == LLVMVectorType(web->type, web->count) ? user : NULL;
        vector = user;
    }
    return NULL;
}

static void add_neighbours(struct web *web, const struct tile *tile) {
    LLVMValueRef sums[MAX_SUMS] = {NULL};
    for (unsigned source = 0; source < source_count(tile); source++) {
        read_source(web, tile, source, sums);
        add_if_tile(web, sums);
    }
    for (LLVMUseRef use = tile->sums[0] ? LLVMGetFirstUse(tile->sums[0]) : NULL; use;
         use = LLVMGetNextUse(use)) {
        LLVMValueRef user = LLVMGetUser(use), call = call_adding_to(web, user);
        if (call) read_source(web, &(struct tile){.call = call}, 0, sums);
        if (call && tile_of(web, sums) == tile) add_call(web, call);
        if (!LLVMIsAPHINode(user)) continue;
        for (unsigned i = 0; i < web->count; i++)
            sums[i] = phi_using(tile->sums[i], LLVMGetInstructionParent(user));
        add_if_tile(web, sums);
    }
}

/* What the slot holds at the end of each block, found in the blocks' order. */
struct slot_history {
    const struct web *web;
    const struct tile **phis, **at_start, **at_end; /* by block; null for none */
    bool *overwritten; /* by block: sums from elsewhere are stored at its end, for a successor's
                          phis */
};

static const struct tile *source_of(const struct web *web, const struct tile *tile,
                                    unsigned source) {
    LLVMValueRef sums[MAX_SUMS] = {NULL};
    read_source(web, tile, source, sums);
    return tile_of(web, sums);
}

static bool note_phis(struct slot_history *history, const struct tile *tile) {
    const struct cfg *cfg = history->web->cfg;
    const unsigned index = cfg_block_of(cfg, tile->sums[0])->index;
    if (history->phis[index]) return false;
    history->phis[index] = tile;
    for (unsigned source = 0; source < source_count(tile); source++) {
        if (source_of(history->web, tile, source)) continue;
        bool *overwritten =
            &history
                 ->overwritten[cfg_find(cfg, LLVMGetIncomingBlock(tile->sums[0], source))->index];
        if (*overwritten) return false;
        *overwritten = true;
    }
    return true;
}

static bool follow_block(struct slot_history *history, const struct cfg_block *block) {
    const struct tile *held = NULL;
    for (unsigned i = 0, seen = 0; i < block->predecessor_count; i++) {
        if (cfg_is_back_edge(block->predecessors[i], block)) continue;
        const struct tile *brought = history->at_end[block->predecessors[i]->index];
        held = seen++ == 0 || brought == held ? brought : NULL;
    }
    if (history->phis[block->index]) held = history->phis[block->index];
    history->at_start[block->index] = held;
    for (LLVMValueRef at = LLVMGetFirstInstruction(block->ref); at;
         at = LLVMGetNextInstruction(at)) {
        const struct tile *tile = LLVMIsACallInst(at) ? map_get(&history->web->tiles, at) : NULL;
        if (!tile) continue;
        const struct tile *source = source_of(history->web, tile, 0);
        if (source && source != held) return false;
        held = tile;
    }
    history->at_end[block->index] = history->overwritten[block->index] ? NULL : held;
    return true;
}

/* A phi's source must be in the slot at the end of its edge, and a loop without phis of the web
 * must leave the slot as it found it. */
static bool edges_agree(const struct slot_history *history, const struct cfg_block *block) {
    const struct tile *phis = history->phis[block->index], *held = history->at_start[block->index];
    for (unsigned i = 0; phis && i < source_count(phis); i++) {
        const struct tile *source = source_of(history->web, phis, i);
        const struct cfg_block *from =
            cfg_find(history->web->cfg, LLVMGetIncomingBlock(phis->sums[0], i));
        if (source && source != history->at_end[from->index]) return false;
    }
    for (unsigned i = 0; !phis && held && i < block->predecessor_count; i++)
        if (history->at_end[block->predecessors[i]->index] != held) return false;
    return true;
}

static bool fits_one_slot(const struct web *web) {
    const unsigned count = web->cfg->count;
    const struct tile **tiles = unit_alloc(web->unit, 3 * (size_t)count, sizeof(struct tile *));
    struct slot_history history = {web, tiles, tiles + count, tiles + 2 * (size_t)count,
                                   unit_alloc(web->unit, count, sizeof(bool))};
    for (const struct tile *tile = web->first; tile; tile = tile->next)
        if (!tile->call && !note_phis(&history, tile)) return false;
    for (unsigned i = 0; i < count; i++)
        if (!follow_block(&history, web->cfg->blocks[i])) return false;
    for (unsigned i = 0; i < count; i++)
        if (!edges_agree(&history, web->cfg->blocks[i])) return false;
    return true;
}

static LLVMValueRef slot_of(const struct web *web) {
    return ir_offset(web->unit, placeholder_call(web->unit, PLACEHOLDER_PRIVATE), web->offset);
}

/* A slot is [element][lane of the warp]. */
static LLVMValueRef address_of_sum(const struct web *web, unsigned element) {
    struct unit *unit = web->unit;
    const struct gang_layout layout = layout_read(unit);
    LLVMValueRef index = ir_integer(unit->i32, (uint64_t)element * unit->options.warp_size);
    if (layout_rows(&layout) > 1)
        index = LLVMBuildAdd(unit->builder, placeholder_call(unit, PLACEHOLDER_ROW), index, "");
    if (layout.width > 1)
        index = LLVMBuildAdd(unit->builder, placeholder_call(unit, PLACEHOLDER_LANE), index, "");
    index = LLVMBuildMul(unit->builder, index, ir_integer(unit->i32, stored_bytes(unit, web->type)),
                         "");
    return LLVMBuildGEP2(unit->builder, unit->i8, slot_of(web), &index, 1, "");
}

static void store_source(const struct web *web, const struct tile *tile, unsigned source) {
    struct unit *unit = web->unit;
    LLVMValueRef sums[MAX_SUMS] = {NULL};
    read_source(web, tile, source, sums);
    ir_position_before(unit, tile->call ? tile->call
                                        : LLVMGetBasicBlockTerminator(
                                              LLVMGetIncomingBlock(tile->sums[0], source)));
    for (unsigned i = 0; i < web->count; i++) {
        if (!sums[i])
            sums[i] =
                LLVMBuildExtractElement(unit->builder, matrix_operand_of(tile->call, MATRIX_C),
                                        ir_integer(unit->i32, i), "");
        LLVMBuildStore(unit->builder, sums[i], address_of_sum(web, i));
    }
}

/* Loads follow every tile. Those that only led to another tile are left without a use. */
static void load_instead(const struct web *web, const struct tile *tile) {
    struct unit *unit = web->unit;
    if (tile->call) {
        ir_position_before(unit, tile->call);
        matrix_call_in_place(unit, tile->call, slot_of(web));
    } else {
        ir_position_after_phis(unit, LLVMGetInstructionParent(tile->sums[0]));
    }
    for (unsigned i = 0; i < web->count; i++)
        if (tile->sums[i])
            LLVMReplaceAllUsesWith(tile->sums[i], LLVMBuildLoad2(unit->builder, web->type,
                                                                 address_of_sum(web, i), ""));
}

static void move_to_slot(const struct web *web, bool is_shared) {
    for (const struct tile *tile = web->first; tile; tile = tile->next)
        for (unsigned source = 0; source < source_count(tile); source++)
            if (is_shared ? tile->call != NULL : !source_of(web, tile, source))
                store_source(web, tile, source);
    for (const struct tile *tile = web->first; tile; tile = tile->next)
        if (tile->call || !is_shared) load_instead(web, tile);
}

static unsigned reserve_slot(struct unit *unit, unsigned lane_bytes) {
    struct gang_layout layout = layout_read(unit);
    const unsigned offset = layout.private_bytes;
    layout.private_bytes +=
        align_up((size_t)lane_bytes * unit->options.warp_size, CPU_MEMORY_ALIGNMENT);
    layout_write(unit, &layout);
    return offset;
}

static struct values matrix_calls(struct unit *unit) {
    struct values instructions = ir_instructions(unit, unit->kernel), calls = {0};
    VALUES_FOR_EACH (instruction, instructions) {
        if (is_matrix_call(instruction)) values_push(unit, &calls, instruction);
    }
    return calls;
}

/* Leaves a call with no use but one extraction of each element. Gives the bytes of its result. */
static unsigned take_apart(struct unit *unit, LLVMValueRef call) {
    LLVMTypeRef type = LLVMTypeOf(call);
    LLVMValueRef sums[MAX_SUMS];
    ir_position_before(unit, LLVMGetNextInstruction(call));
    LLVMValueRef stand_in = LLVMBuildFreeze(unit->builder, LLVMGetPoison(type), "");
    LLVMReplaceAllUsesWith(call, stand_in);
    for (unsigned i = 0; i < LLVMGetVectorSize(type); i++)
        sums[i] = LLVMBuildExtractElement(unit->builder, call, ir_integer(unit->i32, i), "");
    ir_replace(stand_in, ir_build_aggregate(unit, type, sums, LLVMGetVectorSize(type)));
    return (unsigned)stored_bytes(unit, type);
}

bool simd_place_sums(struct unit *unit) {
    struct values calls = matrix_calls(unit);
    if (calls.count == 0) return true;
    unsigned most_bytes = 0;
    VALUES_FOR_EACH (call, calls) {
        const unsigned bytes = take_apart(unit, call);
        if (bytes > most_bytes) most_bytes = bytes;
    }
    if (!pass_run_llvm_on_function(unit, unit->kernel, "instsimplify,lcssa")) return false;
    const unsigned common = reserve_slot(unit, most_bytes);
    struct map taken = {0};
    struct cfg cfg;
    cfg_build(unit, unit->kernel, &cfg);
    calls = matrix_calls(unit);
    VALUES_FOR_EACH (call, calls) {
        if (map_get(&taken, call)) continue;
        struct web web = {unit, &cfg, &taken, .type = ir_scalar_type(LLVMTypeOf(call)),
                          .count = LLVMGetVectorSize(LLVMTypeOf(call))};
        add_call(&web, call);
        for (const struct tile *tile = web.first; tile; tile = tile->next)
            add_neighbours(&web, tile);
        const bool has_own = web.first != web.last && fits_one_slot(&web);
        web.offset =
            has_own ? reserve_slot(unit, (unsigned)stored_bytes(unit, LLVMTypeOf(call))) : common;
        move_to_slot(&web, !has_own);
        map_free(&web.tiles);
    }
    cfg_free(&cfg);
    map_free(&taken);
    return pass_run_llvm_on_function(unit, unit->kernel, "adce,early-cse," SIMD_TIDY);
}
