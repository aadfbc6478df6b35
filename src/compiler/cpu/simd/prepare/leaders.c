/* Makes scalar code of the parts that at most one lane of a gang runs.
 *
 *     if (t == 0) { loop on x }    becomes    if (t == 0) { y = only_lane(x); loop on y }
 *
 * The result of only_lane is uniform, and so is all that follows from such values. Needs placed
 * local memory, and keeps loops simplified. */
#include "compiler/cpu/simd/analysis/leaders.h"

#include "compiler/cpu/simd/analysis/inspect.h"
#include "compiler/cpu/simd/prepare/passes.h"
#include "compiler/ir/ir.h"

struct leader_parts {
    struct shapes shapes;
    const struct cfg_block **starts;
};

static bool needs_narrowing(const struct leader_parts *parts, LLVMValueRef value) {
    return LLVMIsAInstruction(value) && is_scalar_type(LLVMTypeOf(value)) &&
           !is_uniform(&parts->shapes, value);
}

/* Such a result counts as varying whatever its operands are. */
static bool varies_by_itself(LLVMValueRef value) {
    return LLVMIsAAtomicRMWInst(value) || LLVMIsAExtractValueInst(value) ||
           (LLVMIsACallInst(value) && !is_pure_intrinsic(value));
}

static void narrow_operands(const struct leader_parts *parts, const struct cfg_block *start,
                            LLVMValueRef user, struct map *narrowed) {
    struct unit *unit = parts->shapes.unit;
    for (int i = 0; i < LLVMGetNumOperands(user); i++) {
        LLVMValueRef value = LLVMGetOperand(user, i), only = map_get(narrowed, value);
        if (!needs_narrowing(parts, value)) continue;
        bool inside = parts->starts[cfg_block_of(&parts->shapes.cfg, value)->index] == start;
        if (inside && !varies_by_itself(value)) continue;
        if (!only) {
            ir_position_before(unit, inside ? LLVMGetNextInstruction(value)
                                            : LLVMGetFirstInstruction(start->ref));
            only = placeholder_only_lane(unit, value);
            map_put(narrowed, value, only);
        }
        LLVMSetOperand(user, i, only);
    }
}

bool simd_narrow_leaders(struct unit *unit) {
    struct gang_layout layout = layout_read(unit);
    struct leader_parts parts;
    shapes_analyze(unit, &layout, &parts.shapes);
    parts.starts = leaders_find(&parts.shapes);
    const struct cfg *cfg = &parts.shapes.cfg;
    struct map *narrowed = unit_alloc(unit, cfg->count, sizeof *narrowed); /* by the part's start */
    struct values instructions = ir_instructions(unit, unit->kernel);
    VALUES_FOR_EACH (user, instructions) {
        const struct cfg_block *start = parts.starts[cfg_block_of(cfg, user)->index];
        if (start) narrow_operands(&parts, start, user, &narrowed[start->index]);
    }
    for (unsigned i = 0; i < cfg->count; i++) map_free(&narrowed[i]);
    shapes_free(&parts.shapes);
    return true;
}
