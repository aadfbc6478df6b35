/* Declines a CUDA kernel whose lanes count on going on apart from each other.
 *
 *     if (lane & 1) x = __shfl_sync(~0, a, 0); else x = __shfl_sync(~0, b, 1);
 *
 * CUDA takes the two for one shuffle, while a gang runs one side of a branch after the other.
 *
 *     for (n = 16; t < n; n /= 2) { __syncthreads(); x += s[t + n]; }    s[t] = x;
 *
 * CUDA's barrier waits for the lanes that have left the loop to end, while a gang's wait for the
 * loop to end. Needs the layout. */
#include "compiler/cpu/simd/analysis/shapes.h"
#include "compiler/cpu/simd/analysis/terms.h"
#include "compiler/cpu/simd/prepare/passes.h"
#include "compiler/ir/ir.h"
#include "compiler/ir/operations.h"
#include "compiler/warp/interaction.h"

static bool names_lanes(LLVMValueRef instruction) {
    return is_warp_operation(instruction) && !LLVMIsNull(LLVMGetOperand(instruction, 0));
}

/* The operations with a mask that only the lanes on this side of a branch reach. */
static struct values operations_below(const struct shapes *shapes, const struct cfg_block *side) {
    struct values found = {0};
    for (unsigned i = side->index; side->predecessor_count == 1 && i < shapes->cfg.count &&
                                   cfg_dominates(side, shapes->cfg.blocks[i]);
         i++)
        for (LLVMValueRef at = LLVMGetFirstInstruction(shapes->cfg.blocks[i]->ref); at;
             at = LLVMGetNextInstruction(at))
            if (names_lanes(at)) values_push(shapes->unit, &found, at);
    return found;
}

/* A mask that is computed on one side, or that differs by side, names only that side's lanes. A
 * side that leaves a loop rejoins the other before it goes on. */
static LLVMValueRef find_parted_meeting(const struct shapes *shapes, const struct cfg_block *fork) {
    if (fork->successor_count != 2 || fork->successors[0]->loop != fork->successors[1]->loop ||
        is_uniform(shapes, LLVMGetCondition(LLVMGetBasicBlockTerminator(fork->ref))))
        return NULL;
    const struct values first = operations_below(shapes, fork->successors[0]);
    if (first.count == 0) return NULL;
    const struct values second = operations_below(shapes, fork->successors[1]);
    LLVMValueRef mask = LLVMGetOperand(first.items[0], 0);
    VALUES_FOR_EACH (other, second)
        if (operation_of_call(other) == operation_of_call(first.items[0]) &&
            LLVMGetOperand(other, 0) == mask && is_uniform(shapes, mask))
            return other;
    return NULL;
}

/* The pointers that some addresses are offsets from. */
struct roots {
    struct values items;
    struct map seen;
};

static void add_roots(struct unit *unit, LLVMValueRef address, struct roots *roots) {
    LLVMValueRef base = ir_base_of(address);
    if (map_get(&roots->seen, base)) return;
    map_put(&roots->seen, base, base);
    if (!LLVMIsAPHINode(base) && !LLVMIsASelectInst(base)) {
        values_push(unit, &roots->items, base);
        return;
    }
    for (int i = LLVMIsASelectInst(base) ? 1 : 0; i < LLVMGetNumOperands(base); i++)
        add_roots(unit, LLVMGetOperand(base, (unsigned)i), roots);
}

/* What is read while lanes wait at `waiting`, from a barrier or its loops on. */
static struct values find_read_roots(const struct shapes *shapes, const struct cfg_block *barrier,
                                     const struct cfg_block *waiting) {
    unsigned first = barrier->index;
    for (const struct cfg_loop *loop = barrier->loop; loop && !cfg_loop_contains(loop, waiting);
         loop = loop->parent)
        first = loop->header->index;
    struct roots roots = {0};
    for (unsigned i = first; i < waiting->index; i++)
        for (LLVMValueRef at = LLVMGetFirstInstruction(shapes->cfg.blocks[i]->ref); at;
             at = LLVMGetNextInstruction(at))
            if (is_public_access(at) && !LLVMIsAStoreInst(at))
                add_roots(shapes->unit, ir_address_of(at), &roots);
    map_free(&roots.seen);
    return roots.items;
}

static bool may_write_to(struct unit *unit, LLVMValueRef instruction, const struct values *read) {
    if (!is_public_access(instruction) || LLVMIsALoadInst(instruction)) return false;
    struct roots written = {0};
    add_roots(unit, ir_address_of(instruction), &written);
    map_free(&written.seen);
    VALUES_FOR_EACH (target, written.items)
        VALUES_FOR_EACH (source, *read)
            if (roots_may_overlap(unit, target, source)) return true;
    return false;
}

/* A store of the lanes that wait, before any barrier of theirs, which the others may read. */
static LLVMValueRef find_held_store(const struct shapes *shapes, const struct cfg_block *barrier) {
    const struct cfg_block *waiting = schedule_first_waiting(&shapes->schedule, barrier);
    if (!waiting || !cfg_block_has(barrier, is_barrier)) return NULL;
    const struct values read = find_read_roots(shapes, barrier, waiting);
    bool *reached = unit_alloc(shapes->unit, shapes->cfg.count, sizeof *reached);
    LLVMValueRef held = NULL;
    for (unsigned i = waiting->index; i < shapes->cfg.count && !held; i++) {
        const struct cfg_block *later = shapes->cfg.blocks[i];
        reached[i] |= schedule_waits_at(&shapes->schedule, barrier, later);
        if (!reached[i] || cfg_block_has(later, is_barrier)) continue;
        for (LLVMValueRef at = LLVMGetFirstInstruction(later->ref); at;
             at = LLVMGetNextInstruction(at))
            if (may_write_to(shapes->unit, at, &read)) held = at;
        for (unsigned edge = 0; edge < later->successor_count; edge++)
            reached[later->successors[edge]->index] = true;
    }
    return held;
}

bool simd_check_parted_lanes(struct unit *unit) {
    if (!unit->is_cuda) return true;
    size_t masked = 0;
    const struct values instructions = ir_instructions(unit, unit->kernel);
    VALUES_FOR_EACH (instruction, instructions) masked += names_lanes(instruction);
    if (masked < 2 && !operation_is_called(unit, OP_BARRIER)) return true;

    const struct gang_layout layout = layout_read(unit);
    struct shapes shapes;
    shapes_analyze_active(unit, &layout, &shapes);
    LLVMValueRef parted = NULL, held = NULL;
    for (unsigned i = 0; i < shapes.cfg.count && !parted && !held; i++) {
        parted = find_parted_meeting(&shapes, shapes.cfg.blocks[i]);
        held = find_held_store(&shapes, shapes.cfg.blocks[i]);
    }
    shapes_free(&shapes);
    if (held) return unit_decline(unit, held, "lanes may store here while others are at a barrier");
    return !parted || unit_decline(unit, parted, "lanes may meet here from both sides of a branch");
}
