/* Puts a stop on the back edge of two kinds of loop: one that may wait, so that the thread it waits
 * for gets to run, and one that strides over the grid, so that each turn of a group of blocks walks
 * one long run of memory.
 *
 *     while (!*flag) {}                    becomes    while (!*flag) poll;
 *     for (; i < n; i += grid) y[i] = 0;   becomes    for (; i < n; i += grid) { y[i] = 0; yield; }
 *
 * Needs the layout, and keeps loops simplified. */
#include "compiler/cpu/common/waits.h"
#include "compiler/cpu/simd/analysis/inspect.h"
#include "compiler/cpu/simd/analysis/shapes.h"
#include "compiler/cpu/simd/prepare/passes.h"
#include "compiler/ir/ir.h"
#include "compiler/ir/operations.h"

/* For a loop that is likely to end by itself. With fewer, a short search pays for stops; with more,
 * a wait with a low limit gives up before the other warps have come far. */
enum { TURNS_PER_POLL = 8 };

/* Each thread that yields keeps its private arrays, which beyond this cost more in memory and cache
 * than the order of the walk gains. */
enum { LARGEST_YIELDING_PRIVATE_BYTES = 256 };

/* Threads whose strides are walked together. More make longer runs of memory, but their saved state
 * must stay in the first-level cache, and small grids spread less evenly over the workers. */
enum { STRIDING_THREADS = 4096 };

/* How far a loop's step is searched for the grid's size. */
enum { MAX_DEPTH = 8 };

static bool any_in_loop(const struct cfg *cfg, const struct cfg_loop *loop,
                        bool (*matches)(LLVMValueRef)) {
    for (unsigned i = loop->header->index; i <= loop->last->index; i++)
        if (cfg_block_has(cfg->blocks[i], matches)) return true;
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

static uint64_t private_bytes(struct unit *unit) {
    uint64_t bytes = 0;
    for (LLVMValueRef at = LLVMGetFirstInstruction(LLVMGetEntryBasicBlock(unit->kernel)); at;
         at = LLVMGetNextInstruction(at))
        if (LLVMIsAAllocaInst(at)) bytes += allocated_bytes(unit, at);
    return bytes;
}

/* What a loop gets. */
struct back_edge_stop {
    enum wait_likelihood wait;
    bool yields;
};

static void add_stop(struct unit *unit, const struct cfg_loop *loop, struct back_edge_stop stop) {
    if (stop.wait == WAIT_NEVER && !stop.yields) return;
    if (stop.wait == WAIT_PERHAPS)
        cfg_position_every(unit, loop, TURNS_PER_POLL);
    else
        cfg_position_on_back_edge(unit, loop);
    placeholder_call(unit, stop.yields ? PLACEHOLDER_YIELD : PLACEHOLDER_POLL);
}

bool simd_add_stops(struct unit *unit) {
    struct gang_layout layout = layout_read(unit);
    struct shapes shapes;
    shapes_analyze(unit, &layout, &shapes);
    const struct cfg *cfg = &shapes.cfg;
    struct back_edge_stop *stops = unit_alloc(unit, cfg->count, sizeof *stops);
    bool may_yield =
        layout.order == ORDER_BY_BLOCK && private_bytes(unit) <= LARGEST_YIELDING_PRIVATE_BYTES;
    bool polls = false, strides = false;
    for (unsigned i = 0; i < cfg->count; i++) {
        const struct cfg_loop *loop = cfg->blocks[i]->loop;
        if (!cfg_is_header(cfg->blocks[i])) continue;
        stops[i].wait = wait_of_loop(unit, cfg, loop);
        stops[i].yields = stops[i].wait == WAIT_NEVER && may_yield && is_innermost(cfg, loop) &&
                          !any_in_loop(cfg, loop, is_stop) && strides_over_grid(&shapes, loop);
        polls |= stops[i].wait != WAIT_NEVER;
        strides |= stops[i].yields;
    }
    for (unsigned i = 0; i < cfg->count; i++) add_stop(unit, cfg->blocks[i]->loop, stops[i]);
    shapes_free(&shapes);

    bool independent =
        !polls && !operation_is_called(unit, OP_SHARED) && !operation_is_called(unit, OP_BARRIER);
    if (strides && independent && layout.gangs_per_block)
        layout.group_blocks = STRIDING_THREADS / (layout.gangs_per_block * layout.width);
    layout_write(unit, &layout);
    return true;
}
