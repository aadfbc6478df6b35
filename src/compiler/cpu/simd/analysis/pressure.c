/* Estimates register pressure from one live interval for each value, over the blocks in lockstep
 * order. */
#include "compiler/cpu/common/weights.h"
#include "compiler/cpu/simd/analysis/inspect.h"
#include "compiler/cpu/simd/analysis/shapes.h"
#include "compiler/ir/ir.h"

struct pressure_timeline {
    const struct shapes *shapes;
    struct map times;    /* an instruction to its entry in `changes` */
    unsigned *block_end; /* by block: the time of its terminator */
    int *changes;        /* by time: bytes that become live, less those that die */
};

/* A value that a loop reads from outside could stay in memory, so it counts only up to there. */
static unsigned last_use(const struct pressure_timeline *line, LLVMValueRef value,
                         unsigned defined) {
    const struct cfg *cfg = &line->shapes->cfg;
    unsigned last = defined;
    for (LLVMUseRef use = LLVMGetFirstUse(value); use; use = LLVMGetNextUse(use)) {
        const int *entry = map_get(&line->times, LLVMGetUser(use));
        if (!entry) continue;
        unsigned time = (unsigned)(entry - line->changes);
        const struct cfg_block *block = cfg_block_of(cfg, LLVMGetUser(use));
        if (time <= defined && block->loop) time = line->block_end[block->loop->last->index];
        if (time > last) last = time;
    }
    return last;
}

/* Whether the value is only needed for special cases, given which of the later ones are. */
static bool is_rare(struct unit *unit, const struct map *rare, LLVMValueRef value) {
    for (LLVMUseRef use = LLVMGetFirstUse(value); use; use = LLVMGetNextUse(use)) {
        LLVMValueRef user = LLVMGetUser(use);
        if (map_get(rare, user)) continue;
        if (!LLVMIsASelectInst(user)) return false;
        bool if_true = LLVMGetOperand(user, 1) == value;
        if (LLVMGetOperand(user, 0) == value || !weights_expect(unit, user, !if_true)) return false;
    }
    return LLVMGetFirstUse(value);
}

unsigned shapes_pressure(const struct shapes *shapes) {
    struct unit *unit = shapes->unit;
    const struct cfg *cfg = &shapes->cfg;
    struct values order = {0};
    struct pressure_timeline line = {shapes,
                                     .block_end = unit_alloc(unit, cfg->count, sizeof(unsigned))};
    for (unsigned i = 0; i < cfg->count; i++) {
        for (LLVMValueRef at = LLVMGetFirstInstruction(cfg->blocks[i]->ref); at;
             at = LLVMGetNextInstruction(at))
            values_push(unit, &order, at);
        line.block_end[i] = (unsigned)order.count - 1;
    }
    line.changes = unit_alloc(unit, order.count, sizeof(int));
    struct map rare = {0};
    for (size_t time = order.count; time-- > 0;) {
        map_put(&line.times, order.items[time], &line.changes[time]);
        if (is_rare(unit, &rare, order.items[time])) map_put(&rare, order.items[time], unit);
    }
    int live = 0, most = 0;
    for (unsigned time = 0; time < order.count; time++) {
        LLVMValueRef value = order.items[time];
        LLVMTypeRef type = LLVMTypeOf(value);
        if (type != unit->void_type && type != unit->ptr && !map_get(&rare, value) &&
            shape_of(shapes, value).kind != SHAPE_LINEAR) {
            int bytes = type == unit->i1 ? 4 : (int)stored_bytes(unit, type);
            line.changes[time] += bytes;
            line.changes[last_use(&line, value, time)] -= bytes;
        }
        live += line.changes[time];
        if (live > most) most = live;
    }
    map_free(&rare);
    map_free(&line.times);
    return ((unsigned)most + 3) / 4;
}
