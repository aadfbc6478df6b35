/* Finds all shapes as a fixed point, starting with every value uniform. Values and branches affect
 * each other: a varying condition makes lanes wait, and a phi where they merge again varies in
 * turn. */
#include "compiler/cpu/simd/analysis/shapes.h"

#include "compiler/cpu/simd/analysis/inspect.h"

enum { MAX_TEST_DEPTH = 8 };

static const struct shape varying = {.kind = SHAPE_VARYING};

struct shape shape_of(const struct shapes *shapes, LLVMValueRef value) {
    if (LLVMIsAInstruction(value)) {
        const struct shape *shape = map_get(&shapes->by_value, value);
        return shape ? *shape : varying;
    }
    struct shape shape = {.kind = SHAPE_LINEAR};
    int64_t number;
    if (constant_of(value, &number)) shape.zeros = number ? __builtin_ctzll(number) : 64;
    return shape;
}

static struct shape join(struct shape a, struct shape b) {
    if (b.kind == SHAPE_UNKNOWN) return a;
    if (!shape_is_exact(b)) return varying;
    if (a.kind == SHAPE_UNKNOWN) return b;
    if (a.kind == SHAPE_VARYING || a.stride != b.stride) return varying;
    a.rows_differ |= b.rows_differ;
    if (b.zeros < a.zeros) a.zeros = b.zeros;
    return a;
}

/* Joins in the old shape too, so that a shape only ever moves towards varying and the analysis
 * ends. */
static struct shape phi_shape(const struct shapes *shapes, const struct cfg_block *block,
                              LLVMValueRef phi) {
    if (shapes->schedule.blocks[block->index].merges) return varying;
    struct shape shape = shape_of(shapes, phi);
    for (unsigned i = 0; i < LLVMCountIncoming(phi); i++)
        shape = join(shape, shape_of(shapes, LLVMGetIncomingValue(phi, i)));
    return shape;
}

static bool same_shape(struct shape a, struct shape b) {
    return a.kind == b.kind && a.stride == b.stride && a.zeros == b.zeros &&
           a.rows_differ == b.rows_differ && a.guessed == b.guessed && a.has_steps == b.has_steps &&
           a.checked_here == b.checked_here;
}

static bool update_block(struct shapes *shapes, const struct cfg_block *block) {
    bool changed = false;
    LLVMValueRef terminator = LLVMGetBasicBlockTerminator(block->ref);
    for (LLVMValueRef at = LLVMGetFirstInstruction(block->ref); at != terminator;
         at = LLVMGetNextInstruction(at)) {
        struct shape *known = map_get(&shapes->by_value, at);
        struct shape shape =
            LLVMIsAPHINode(at) ? phi_shape(shapes, block, at) : shape_derive(shapes, at);
        changed |= !same_shape(*known, shape);
        *known = shape;
    }
    if (block->successor_count == 2 && block->successors[0] != block->successors[1])
        shapes->schedule.blocks[block->index].divergent |=
            !is_uniform(shapes, LLVMGetCondition(terminator));
    return changed;
}

static void analyze(struct shapes *shapes) {
    struct unit *unit = shapes->unit;
    cfg_build(unit, unit->kernel, &shapes->cfg);
    schedule_init(unit, &shapes->cfg, &shapes->schedule);
    for (unsigned i = 0; i < shapes->cfg.count; i++)
        for (LLVMValueRef at = LLVMGetFirstInstruction(shapes->cfg.blocks[i]->ref); at;
             at = LLVMGetNextInstruction(at))
            map_put(&shapes->by_value, at, unit_alloc(unit, 1, sizeof(struct shape)));
    for (bool changed = true; changed;) {
        changed = false;
        for (unsigned i = 0; i < shapes->cfg.count; i++)
            changed |= update_block(shapes, shapes->cfg.blocks[i]);
        changed |= schedule_update(&shapes->schedule);
    }
}

void shapes_analyze(struct unit *unit, const struct gang_layout *layout, struct shapes *shapes) {
    *shapes = (struct shapes){.unit = unit, .layout = *layout};
    analyze(shapes);
}

void shapes_analyze_active(struct unit *unit, const struct gang_layout *layout,
                           struct shapes *shapes) {
    *shapes = (struct shapes){.unit = unit, .layout = *layout, .active_only = true};
    analyze(shapes);
}

void shapes_free(struct shapes *shapes) {
    cfg_free(&shapes->cfg);
    map_free(&shapes->by_value);
}

static bool tests_indices(const struct shapes *shapes, LLVMValueRef condition, unsigned depth) {
    if (shape_of(shapes, condition).kind == SHAPE_LINEAR) return true;
    LLVMOpcode opcode = opcode_of(condition);
    if (opcode == LLVMICmp) return shapes_bound_comparison(shapes, condition);
    if (depth > MAX_TEST_DEPTH ||
        (opcode != LLVMAnd && opcode != LLVMOr && opcode != LLVMSelect && opcode != LLVMXor))
        return false;
    for (int i = 0; i < LLVMGetNumOperands(condition); i++)
        if (!tests_indices(shapes, LLVMGetOperand(condition, i), depth + 1)) return false;
    return true;
}

bool shapes_fork_on_indices(const struct shapes *shapes, const struct cfg_block *block) {
    return shapes->schedule.blocks[block->index].divergent &&
           tests_indices(shapes, LLVMGetCondition(LLVMGetBasicBlockTerminator(block->ref)), 0);
}
