/* Declines a CUDA kernel in which the lanes of one mask may meet at different places in the code.
 *
 *     if (lane & 1) x = __shfl_sync(~0, a, 0); else x = __shfl_sync(~0, b, 1);
 *
 * CUDA takes the two for one shuffle, while a gang runs one side of a branch after the other. Needs
 * the layout. */
#include "compiler/cpu/simd/analysis/shapes.h"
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

bool simd_check_parted_lanes(struct unit *unit) {
    if (!unit->is_cuda) return true;
    size_t masked = 0;
    const struct values instructions = ir_instructions(unit, unit->kernel);
    VALUES_FOR_EACH (instruction, instructions) masked += names_lanes(instruction);
    if (masked < 2) return true;

    const struct gang_layout layout = layout_read(unit);
    struct shapes shapes;
    shapes_analyze(unit, &layout, &shapes);
    LLVMValueRef parted = NULL;
    for (unsigned i = 0; i < shapes.cfg.count && !parted; i++)
        parted = find_parted_meeting(&shapes, shapes.cfg.blocks[i]);
    shapes_free(&shapes);
    return !parted || unit_decline(unit, parted, "lanes may meet here from both sides of a branch");
}
