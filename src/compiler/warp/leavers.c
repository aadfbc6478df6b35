/* A barrier opens when every thread is there or has ended, so it orders the last stores of those
 * that end. A warp runs the sides of a branch in any order, and so gets a junction between them.
 *
 *     if (c) { s[t] = x; return; }               if (c) s[t] = x;
 *     barrier;                        becomes    meet;  if (c) return;
 *     y = s[t + 1];                              barrier;  y = s[t + 1];
 *
 * The meeting keeps LLVM from removing the junction. Code that the barrier's lanes reach too stays
 * where it is: there the lanes rejoin, as on AMD. Leaves switches, and loops that may need to be
 * simplified. */
#include "compiler/warp/leavers.h"

#include "compiler/ir/cfg.h"
#include "compiler/ir/operations.h"
#include "compiler/ir/pass.h"
#include "compiler/warp/interaction.h"

/* The sets of blocks have a flag for each index of `cfg`. */
struct leaver_search {
    struct unit *unit;
    const struct map *barrier_functions; /* that are a barrier or may call one */
    struct cfg cfg;
    bool *barriers;
    struct map last_stores; /* the blocks that store for others and lead to no barrier */
};

static void add_callers(struct unit *unit, LLVMValueRef function, struct map *functions) {
    if (!function || map_get(functions, function)) return;
    map_put(functions, function, function);
    const struct values calls = ir_calls_to(unit, function);
    VALUES_FOR_EACH (call, calls)
        add_callers(unit, LLVMGetBasicBlockParent(LLVMGetInstructionParent(call)), functions);
}

static bool has_barrier(const struct leaver_search *search, const struct cfg_block *block) {
    for (LLVMValueRef at = LLVMGetFirstInstruction(block->ref); at; at = LLVMGetNextInstruction(at))
        if (ir_callee(at) && map_get(search->barrier_functions, ir_callee(at))) return true;
    return false;
}

static bool may_store_for_others(LLVMValueRef instruction) {
    if (LLVMIsAMemIntrinsic(instruction))
        return !LLVMIsAAllocaInst(ir_base_of(LLVMGetOperand(instruction, 0)));
    LLVMValueRef callee = ir_callee(instruction); /* the checker's hooks store too */
    if (callee) return !LLVMGetIntrinsicID(callee) && operation_of_function(callee) == OP_NONE;
    return is_public_access(instruction) && !LLVMIsALoadInst(instruction);
}

static bool *new_set(const struct leaver_search *search) {
    return unit_alloc(search->unit, search->cfg.count, sizeof(bool));
}

static bool *spread_from(const struct leaver_search *search, const struct cfg_block *block,
                         enum cfg_direction direction) {
    bool *from = new_set(search);
    from[block->index] = true;
    return cfg_spread(search->unit, &search->cfg, from, direction, NULL);
}

static void survey(struct leaver_search *search, LLVMValueRef function) {
    cfg_free(&search->cfg);
    cfg_build(search->unit, function, &search->cfg);
    search->barriers = new_set(search);
    for (unsigned i = 0; i < search->cfg.count; i++)
        search->barriers[i] = has_barrier(search, search->cfg.blocks[i]);
}

static void find_last_stores(struct leaver_search *search) {
    const bool *before_barriers =
        cfg_spread(search->unit, &search->cfg, search->barriers, CFG_BACKWARD, NULL);
    for (unsigned i = 0; i < search->cfg.count; i++) {
        const struct cfg_block *block = search->cfg.blocks[i];
        if (!before_barriers[i] && block->successor_count > 0 &&
            cfg_block_has(block, may_store_for_others))
            map_put(&search->last_stores, block->ref, block->ref);
    }
}

static bool stores_last(const struct leaver_search *search, unsigned index) {
    return map_get(&search->last_stores, search->cfg.blocks[index]->ref) != NULL;
}

/* The last stores of lanes that turn off on the way to the barrier. Null if there are none. */
static bool *find_unordered(const struct leaver_search *search, const struct cfg_block *barrier) {
    const bool *before = spread_from(search, barrier, CFG_BACKWARD);
    const bool *after = spread_from(search, barrier, CFG_FORWARD);
    bool *found = cfg_spread(search->unit, &search->cfg, before, CFG_FORWARD, search->barriers),
         any = false;
    for (unsigned i = 0; i < search->cfg.count; i++) {
        found[i] = found[i] && !before[i] && !after[i] && stores_last(search, i);
        any |= found[i];
    }
    return any ? found : NULL;
}

/* In most kernels all last stores follow the last barrier, and so every barrier before it. Returns
 * the other barriers' blocks, as values. */
static struct values find_doubtful_barriers(const struct leaver_search *search) {
    struct values doubtful = {0};
    unsigned last = search->cfg.count - 1;
    while (last > 0 && !search->barriers[last]) last--;
    const bool *before = spread_from(search, search->cfg.blocks[last], CFG_BACKWARD);
    const bool *after = spread_from(search, search->cfg.blocks[last], CFG_FORWARD);
    bool all_follow = true;
    for (unsigned i = 0; i < search->cfg.count; i++)
        all_follow &= after[i] || !stores_last(search, i);
    for (unsigned i = 0; i <= last; i++) {
        if (search->barriers[i] && !(all_follow && before[i]))
            values_push(search->unit, &doubtful, LLVMBasicBlockAsValue(search->cfg.blocks[i]->ref));
    }
    return doubtful;
}

struct junction {
    LLVMBasicBlockRef block;
    LLVMValueRef choice, dispatch; /* a phi, and the switch on it */
    struct map numbers;            /* from a target to its value of `choice` */
};

static void lead_through(struct unit *unit, struct junction *junction, LLVMValueRef branch,
                         unsigned edge) {
    LLVMBasicBlockRef target = LLVMGetSuccessor(branch, edge);
    LLVMValueRef number = map_get(&junction->numbers, target);
    if (!number) {
        number = ir_integer(unit->i32, junction->numbers.count);
        map_put(&junction->numbers, target, number);
        if (junction->dispatch) {
            LLVMAddCase(junction->dispatch, number, target);
        } else {
            LLVMPositionBuilderAtEnd(unit->builder, junction->block);
            junction->dispatch = LLVMBuildSwitch(unit->builder, junction->choice, target, 1);
        }
    }
    LLVMBasicBlockRef way = cfg_split_edge(unit, branch, edge);
    LLVMSetSuccessor(LLVMGetBasicBlockTerminator(way), 0, junction->block);
    LLVMAddIncoming(junction->choice, &number, &way, 1);
}

/* Lanes pass the junction where they can no longer reach one of `stores`: after those, or on the
 * way to the barrier. No value may be in a register across blocks. */
static void add_junction(struct leaver_search *search, const struct cfg_block *barrier,
                         const bool *stores) {
    struct unit *unit = search->unit;
    const bool *to_stores = cfg_spread(search->unit, &search->cfg, stores, CFG_BACKWARD, NULL);
    const bool *from_stores = cfg_spread(search->unit, &search->cfg, stores, CFG_FORWARD, NULL);
    const bool *to_barrier = spread_from(search, barrier, CFG_BACKWARD);
    struct junction junction = {.block =
                                    LLVMInsertBasicBlockInContext(unit->context, barrier->ref, "")};
    LLVMPositionBuilderAtEnd(unit->builder, junction.block);
    LLVMSetCurrentDebugLocation2(unit->builder, NULL);
    junction.choice = LLVMBuildPhi(unit->builder, unit->i32, "");
    operation_call(unit, OP_MEET, NULL);
    for (unsigned i = 0; i < search->cfg.count; i++) {
        const struct cfg_block *from = search->cfg.blocks[i];
        for (unsigned edge = 0; to_stores[i] && edge < from->successor_count; edge++) {
            const unsigned to = from->successors[edge]->index;
            if (!to_stores[to] && (from_stores[i] || to_barrier[to]))
                lead_through(unit, &junction, LLVMGetBasicBlockTerminator(from->ref), edge);
        }
    }
    map_free(&junction.numbers);
}

static bool order_function(struct leaver_search *search, LLVMValueRef function, bool in_registers) {
    survey(search, function);
    find_last_stores(search);
    const struct values barriers = find_doubtful_barriers(search);
    bool changed = false;
    VALUES_FOR_EACH (label, barriers) {
        LLVMBasicBlockRef barrier = LLVMValueAsBasicBlock(label);
        if (!find_unordered(search, cfg_find(&search->cfg, barrier))) continue;
        if (!changed) {
            if (!pass_run_llvm_on_function(search->unit, function, "reg2mem")) return false;
            survey(search, function); /* it splits edges */
            changed = true;
        }
        const struct cfg_block *block = cfg_find(&search->cfg, barrier);
        add_junction(search, block, find_unordered(search, block));
        survey(search, function);
    }
    return !changed || !in_registers || pass_run_llvm_on_function(search->unit, function, "sroa");
}

bool leavers_go_first(struct unit *unit, bool in_registers) {
    struct map barrier_functions = {0};
    add_callers(unit, operation_find(unit, OP_BARRIER), &barrier_functions);
    add_callers(unit, operation_find(unit, OP_BARRIER_COUNT), &barrier_functions);
    bool sound = true;
    const struct values functions = ir_functions(unit);
    VALUES_FOR_EACH (function, functions) {
        if (LLVMIsDeclaration(function) || !map_get(&barrier_functions, function)) continue;
        struct leaver_search search = {.unit = unit, .barrier_functions = &barrier_functions};
        sound = sound && order_function(&search, function, in_registers);
        cfg_free(&search.cfg);
        map_free(&search.last_stores);
    }
    map_free(&barrier_functions);
    return sound;
}
