/* Finds the phases, and the values that a gang must keep from one to the next.
 *
 *     A; barrier; B; if (c) { barrier; C; } D    has the phases    {A}, {B, D} and {C, D}
 *
 * Needs widened code, and changes it only by ending a block after each stop. */
#include "compiler/cpu/simd/drive/phases.h"

#include "base/memory.h"
#include "compiler/cpu/simd/analysis/inspect.h"
#include "compiler/cpu/simd/analysis/layout.h"

#include <llvm-c/Target.h>

/* Instructions that are worth running again to save keeping one value. More cost time at each stop;
 * with fewer, indices and their masks go through memory. */
enum { RECOMPUTE_BUDGET = 24 };

enum { STATE_ALIGNMENT = 64 };

static bool reads_arguments(LLVMValueRef load, const struct unit *unit) {
    LLVMValueRef pointer = ir_base_of(LLVMGetOperand(load, 0));
    for (unsigned i = 0; i < LLVMCountParams(unit->kernel); i++)
        if (pointer == LLVMGetParam(unit->kernel, i))
            return ir_attribute(unit->kernel, i + 1, "byref");
    return false;
}

static bool is_cheap(const struct unit *unit, LLVMValueRef instruction) {
    switch (opcode_of(instruction)) {
    case LLVMUDiv:
    case LLVMURem: return LLVMIsAConstantInt(LLVMGetOperand(instruction, 1));
    case LLVMSDiv:
    case LLVMSRem:
    case LLVMFDiv:
    case LLVMFRem: return false;
    case LLVMLoad: return reads_arguments(instruction, unit);
    case LLVMGetElementPtr:
    case LLVMICmp:
    case LLVMSelect:
    case LLVMFreeze:
    case LLVMInsertElement:
    case LLVMShuffleVector: return true;
    default: return LLVMIsABinaryOperator(instruction) || LLVMIsACastInst(instruction);
    }
}

/* Whether the value follows from the gang's place and the arguments alone, within the budget. */
static bool can_recompute(const struct unit *unit, LLVMValueRef value, int *budget) {
    if (!LLVMIsAInstruction(value) || LLVMIsAAllocaInst(value) || is_query(value)) return true;
    if (--*budget < 0 || !is_cheap(unit, value)) return false;
    for (int i = 0; i < LLVMGetNumOperands(value); i++)
        if (!can_recompute(unit, LLVMGetOperand(value, i), budget)) return false;
    return true;
}

LLVMTypeRef phases_kept_type(const struct unit *unit, LLVMTypeRef type) {
    bool is_mask = type != unit->i1 && ir_scalar_type(type) == unit->i1;
    return is_mask && !unit->options.isa->has_mask_registers ? ir_type_like(type, unit->i32) : type;
}

static void give_slot(struct phases *phases, LLVMValueRef value) {
    struct unit *unit = phases->unit;
    int budget = RECOMPUTE_BUDGET;
    if (can_recompute(unit, value, &budget)) return;
    uint64_t size = LLVMABISizeOfType(LLVMGetModuleDataLayout(unit->module),
                                      phases_kept_type(unit, LLVMTypeOf(value)));
    uint64_t *offset = unit_alloc(unit, 1, sizeof *offset);
    *offset = align_up(phases->state_bytes, size > 16 ? STATE_ALIGNMENT : 16);
    phases->state_bytes = *offset + size;
    map_put(&phases->slots, value, offset);
}

/* A walk from a value's uses back to its definition. */
struct liveness {
    struct phases *phases;
    LLVMValueRef *seen; /* by block: the last value found live at its start */
    const struct cfg_block **stack;
    bool crosses;
};

static void note_live(struct liveness *walk, LLVMValueRef value, const struct cfg_block *use) {
    const struct cfg_block *definition = cfg_block_of(&walk->phases->cfg, value);
    if (!use || use == definition || walk->seen[use->index] == value) return;
    unsigned depth = 0;
    walk->seen[use->index] = value;
    walk->stack[depth++] = use;
    while (depth > 0) {
        const struct cfg_block *block = walk->stack[--depth];
        for (unsigned edge = 0; edge < block->predecessor_count; edge++) {
            const struct cfg_block *from = block->predecessors[edge];
            struct phase *phase = walk->phases->after[from->index];
            if (phase) values_push(walk->phases->unit, &phase->live, value);
            walk->crosses |= phase != NULL;
            if (from == definition || walk->seen[from->index] == value) continue;
            walk->seen[from->index] = value;
            walk->stack[depth++] = from;
        }
    }
}

static void follow_uses(struct liveness *walk, LLVMValueRef value) {
    const struct cfg *cfg = &walk->phases->cfg;
    walk->crosses = false;
    for (LLVMUseRef use = LLVMGetFirstUse(value); use; use = LLVMGetNextUse(use)) {
        LLVMValueRef user = LLVMGetUser(use);
        if (!LLVMIsAPHINode(user)) {
            note_live(walk, value, cfg_block_of(cfg, user));
            continue;
        }
        for (unsigned i = 0; i < LLVMCountIncoming(user); i++)
            if (LLVMGetIncomingValue(user, i) == value)
                note_live(walk, value, cfg_find(cfg, LLVMGetIncomingBlock(user, i)));
    }
    if (walk->crosses) give_slot(walk->phases, value);
}

static void find_live_values(struct phases *phases) {
    struct unit *unit = phases->unit;
    const struct cfg *cfg = &phases->cfg;
    struct liveness walk = {phases, unit_alloc(unit, cfg->count, sizeof(LLVMValueRef)),
                            unit_alloc(unit, cfg->count, sizeof(struct cfg_block *)), false};
    for (unsigned i = 0; i < cfg->count; i++)
        for (LLVMValueRef at = LLVMGetFirstInstruction(cfg->blocks[i]->ref); at;
             at = LLVMGetNextInstruction(at))
            follow_uses(&walk, at);
    phases->state_bytes = align_up(phases->state_bytes, STATE_ALIGNMENT);
}

static void explore(struct phases *phases, struct phase *phase, const struct cfg_block **stack) {
    struct unit *unit = phases->unit;
    phase->holds = unit_alloc(unit, phases->cfg.count, sizeof *phase->holds);
    phase->exits = unit_alloc(unit, phases->count, sizeof(struct phase *));
    unsigned depth = 0;
    phase->holds[phase->start->index] = true;
    stack[depth++] = phase->start;
    while (depth > 0) {
        const struct cfg_block *block = stack[--depth];
        for (LLVMValueRef at = LLVMGetFirstInstruction(block->ref); at;
             at = LLVMGetNextInstruction(at))
            phases->instructions++;
        if (LLVMIsAReturnInst(LLVMGetBasicBlockTerminator(block->ref))) phase->returns = true;
        if (phases->after[block->index]) {
            phase->exits[phase->exit_count++] = phases->after[block->index];
            continue;
        }
        for (unsigned edge = 0; edge < block->successor_count; edge++) {
            const struct cfg_block *next = block->successors[edge];
            if (!phase->holds[next->index]) stack[depth++] = next;
            phase->holds[next->index] = true;
        }
    }
}

void phases_find(struct unit *unit, struct phases *phases) {
    *phases = (struct phases){.unit = unit, .count = 1};
    struct values stops = {0}, instructions = ir_instructions(unit, unit->kernel);
    VALUES_FOR_EACH (instruction, instructions) {
        if (!is_stop(instruction)) continue;
        cfg_split_before(unit, LLVMGetNextInstruction(instruction));
        values_push(unit, &stops, instruction);
    }
    cfg_build(unit, unit->kernel, &phases->cfg);
    phases->items = unit_alloc(unit, stops.count + 1, sizeof *phases->items);
    phases->after = unit_alloc(unit, phases->cfg.count, sizeof(struct phase *));
    phases->items[0].start = phases->cfg.blocks[0];
    VALUES_FOR_EACH (stop, stops) {
        const struct cfg_block *block = cfg_block_of(&phases->cfg, stop);
        if (!block) continue;
        struct phase *phase = phases->after[block->index] = &phases->items[phases->count];
        *phase = (struct phase){phases->count++, stop, .start = block->successors[0]};
    }
    const struct cfg_block **stack =
        unit_alloc(unit, phases->cfg.count, sizeof(struct cfg_block *));
    for (unsigned i = 0; i < phases->count; i++) explore(phases, &phases->items[i], stack);
    if (phases->count > 1) find_live_values(phases);
}

void phases_free(struct phases *phases) {
    cfg_free(&phases->cfg);
    map_free(&phases->slots);
}
