/* Puts a stop on the back edge of two kinds of loop: one that polls, so that the thread it waits
 * for gets to run, and one that strides over the grid, so that each turn of a group of blocks walks
 * one long run of memory. Needs the layout, and keeps loops simplified. */
#include "compiler/simd/stops.h"

#include "compiler/common/ir.h"
#include "compiler/common/operations.h"
#include "compiler/cpu/lockstep.h"
#include "compiler/simd/inspect.h"
#include "compiler/simd/passes.h"
#include "compiler/simd/shapes.h"

/* Threads whose strides are walked together. More make longer runs of memory, but their saved state
 * must stay in the first-level cache, and small grids spread less evenly over the workers. */
enum { STRIDING_THREADS = 4096 };

/* How far a search follows operands. What lies deeper is assumed to be the worse case. */
enum { MAX_DEPTH = 8 };

static bool any_in_loop(const struct cfg *cfg, const struct cfg_loop *loop,
                        bool (*matches)(LLVMValueRef)) {
    for (unsigned i = loop->header->index; i <= loop->last->index; i++)
        if (cfg_block_has(cfg->blocks[i], matches)) return true;
    return false;
}

/* A fence makes a plain load read memory anew. */
static bool watches_memory(LLVMValueRef instruction) {
    return lockstep_observes_others(instruction) || lockstep_calls_interacting(instruction) ||
           lockstep_is_own_fence(instruction) ||
           (LLVMIsAFenceInst(instruction) && !LLVMIsAtomicSingleThread(instruction));
}

struct count_search {
    struct unit *unit;
    const struct cfg *cfg;
    const struct cfg_loop *loop;
    struct values counters;
};

/* Whether the value is computed from the loop's counters alone. */
static bool only_counts(struct count_search *search, LLVMValueRef value, unsigned depth) {
    const struct cfg_block *block = cfg_block_of(search->cfg, value);
    if (!block || !cfg_loop_contains(search->loop, block) || is_query(value)) return true;
    if (depth > MAX_DEPTH || address_operand(value) >= 0 || LLVMIsACallInst(value)) return false;
    if (LLVMIsAPHINode(value)) {
        if (block != search->loop->header) return false;
        for (size_t i = 0; i < search->counters.count; i++)
            if (search->counters.items[i] == value) return true;
        values_push(search->unit, &search->counters, value);
    }
    for (int i = 0; i < LLVMGetNumOperands(value); i++)
        if (!only_counts(search, LLVMGetOperand(value, i), depth + 1)) return false;
    return true;
}

static bool may_leave(const struct cfg_loop *loop, const struct cfg_block *block) {
    return block->successor_count == 2 && !(cfg_loop_contains(loop, block->successors[0]) &&
                                            cfg_loop_contains(loop, block->successors[1]));
}

/* Whether each turn passes a test that ends the loop whatever other threads do. */
static bool is_counted(struct unit *unit, const struct cfg *cfg, const struct cfg_loop *loop) {
    for (const struct cfg_block *block = loop->last; block != loop->header->dominator;
         block = block->dominator) {
        if (!may_leave(loop, block)) continue;
        struct count_search search = {unit, cfg, loop, {0}};
        LLVMValueRef condition = LLVMGetCondition(LLVMGetBasicBlockTerminator(block->ref));
        if (only_counts(&search, condition, 0) && search.counters.count > 0) return true;
    }
    return false;
}

static bool watches_one_place(struct unit *unit, const struct cfg *cfg, const struct cfg_loop *loop,
                              const struct cfg_block *block) {
    for (LLVMValueRef at = LLVMGetFirstInstruction(block->ref); at;
         at = LLVMGetNextInstruction(at)) {
        if (address_operand(at) < 0 || !lockstep_observes_others(at)) continue;
        struct count_search search = {unit, cfg, loop, {0}};
        LLVMValueRef address = LLVMGetOperand(at, address_operand(at));
        if (only_counts(&search, address, 0) && search.counters.count == 0) return true;
    }
    return false;
}

/* Whether it watches one place and has a way out besides the count, which is then a time limit. */
static bool waits_with_limit(struct unit *unit, const struct cfg *cfg,
                             const struct cfg_loop *loop) {
    bool watches = false, ends_early = false;
    for (unsigned i = loop->header->index; i <= loop->last->index; i++) {
        const struct cfg_block *block = cfg->blocks[i];
        watches |= watches_one_place(unit, cfg, loop, block);
        if (!may_leave(loop, block)) continue;
        struct count_search search = {unit, cfg, loop, {0}};
        ends_early |=
            !only_counts(&search, LLVMGetCondition(LLVMGetBasicBlockTerminator(block->ref)), 0);
    }
    return watches && ends_early;
}

static bool loop_polls(struct unit *unit, const struct cfg *cfg, const struct cfg_loop *loop) {
    return any_in_loop(cfg, loop, watches_memory) &&
           (!is_counted(unit, cfg, loop) || waits_with_limit(unit, cfg, loop));
}

bool any_loop_polls(struct unit *unit, const struct cfg *cfg) {
    for (unsigned i = 0; i < cfg->count; i++)
        if (cfg_is_header(cfg->blocks[i]) && loop_polls(unit, cfg, cfg->blocks[i]->loop))
            return true;
    return false;
}

static bool uses_grid_size(LLVMValueRef value, unsigned depth) {
    if (operation_of_call(value) == OP_GRID_DIM) return true;
    if (depth > MAX_DEPTH || !(LLVMIsABinaryOperator(value) || LLVMIsACastInst(value)))
        return false;
    for (int i = 0; i < LLVMGetNumOperands(value); i++)
        if (uses_grid_size(LLVMGetOperand(value, i), depth + 1)) return true;
    return false;
}

static bool strides_over_grid(const struct shapes *shapes, const struct cfg_loop *loop) {
    for (LLVMValueRef phi = LLVMGetFirstInstruction(loop->header->ref); LLVMIsAPHINode(phi);
         phi = LLVMGetNextInstruction(phi)) {
        if (is_uniform(shapes, phi)) continue;
        struct recurrence counter = recurrence_of(loop, phi);
        if (shape_of(shapes, counter.first).stride != 0 && uses_grid_size(counter.next, 0))
            return true;
    }
    return false;
}

static bool is_innermost(const struct cfg *cfg, const struct cfg_loop *loop) {
    for (unsigned i = loop->header->index; i <= loop->last->index; i++)
        if (cfg->blocks[i]->loop != loop) return false;
    return true;
}

static void stop_on_back_edge(struct unit *unit, const struct cfg_loop *loop, enum mark mark) {
    LLVMValueRef branch = LLVMGetBasicBlockTerminator(loop->last->ref);
    unsigned edge = LLVMGetSuccessor(branch, 0) != loop->header->ref;
    ir_position_before(unit, LLVMGetBasicBlockTerminator(cfg_split_edge(unit, branch, edge)));
    mark_call(unit, mark);
}

static bool exchanges(LLVMValueRef instruction) {
    return LLVMIsAAtomicCmpXchgInst(instruction) ||
           (LLVMIsAAtomicRMWInst(instruction) &&
            LLVMGetAtomicRMWBinOp(instruction) == LLVMAtomicRMWBinOpXchg);
}

/* A callee runs for one lane at a time and to its end, so no thread of the block could end a wait
 * in it. A loop that takes a lock or retries an update needs none. */
static bool waits_as_callee(struct unit *unit, LLVMValueRef function) {
    if (function == unit->kernel || LLVMIsDeclaration(function)) return false;
    bool waits = false;
    struct cfg cfg;
    cfg_build(unit, function, &cfg);
    for (unsigned i = 0; i < cfg.count; i++) {
        const struct cfg_loop *loop = cfg.blocks[i]->loop;
        waits |= cfg_is_header(cfg.blocks[i]) && loop_polls(unit, &cfg, loop) &&
                 !any_in_loop(&cfg, loop, exchanges);
    }
    cfg_free(&cfg);
    return waits;
}

bool simd_mark_stops(struct unit *unit) {
    struct values functions = ir_functions(unit);
    VALUES_FOR_EACH (function, functions) {
        if (waits_as_callee(unit, function))
            return unit_decline(unit, function,
                                "a function that is not inlined waits for a thread");
    }
    struct layout layout = layout_read(unit);
    struct shapes shapes;
    shapes_analyze(unit, &layout, &shapes);
    const struct cfg *cfg = &shapes.cfg;
    enum mark *marks = unit_alloc(unit, cfg->count, sizeof *marks);
    bool polls = false, strides = false;
    for (unsigned i = 0; i < cfg->count; i++) {
        const struct cfg_loop *loop = cfg->blocks[i]->loop;
        marks[i] = MARK_NONE;
        if (!cfg_is_header(cfg->blocks[i])) continue;
        if (loop_polls(unit, cfg, loop))
            marks[i] = MARK_POLL;
        else if (layout.order == ORDER_BY_BLOCK && is_innermost(cfg, loop) &&
                 !any_in_loop(cfg, loop, is_stop) && strides_over_grid(&shapes, loop))
            marks[i] = MARK_YIELD;
        polls |= marks[i] == MARK_POLL;
        strides |= marks[i] == MARK_YIELD;
    }
    for (unsigned i = 0; i < cfg->count; i++)
        if (marks[i] != MARK_NONE) stop_on_back_edge(unit, cfg->blocks[i]->loop, marks[i]);
    shapes_free(&shapes);

    bool independent =
        !polls && !operation_is_called(unit, OP_SHARED) && !operation_is_called(unit, OP_BARRIER);
    if (strides && independent && layout.gangs_per_block)
        layout.group_blocks = STRIDING_THREADS / (layout.gangs_per_block * layout.width);
    layout_write(unit, &layout);
    return true;
}
