/* Keeps the phases between stops from overlapping without bound.
 *
 *     if (a) barrier; if (b) barrier; if (c) barrier; rest
 *     becomes
 *     if (a) barrier; if (b) barrier; if (c) barrier; yield; rest
 *
 * The code after a stop that may be skipped belongs both to the phase before that stop and to the
 * phase after it, so `rest` would be copied four times. Every gang passes the yield, which
 * therefore ends all four phases. Needs simplified loops, and keeps them so. */
#include "compiler/cpu/simd/analysis/layout.h"
#include "compiler/cpu/simd/prepare/passes.h"
#include "compiler/ir/cfg.h"
#include "compiler/ir/ir.h"

/* With more, code is copied more often; with fewer, common kernels pay for stops that they do not
 * need. */
enum { MOST_OVERLAPPING_PHASES = 3 };

/* The barriers of a block's only gang are no stops. */
static bool has_stops(struct unit *unit) {
    if (layout_read(unit).gangs_per_block != 1) return true;
    struct values instructions = ir_instructions(unit, unit->kernel);
    VALUES_FOR_EACH (instruction, instructions) {
        if (is_stop(instruction) && placeholder_of_call(instruction) != PLACEHOLDER_NONE)
            return true;
    }
    return false;
}

bool simd_cut_phases(struct unit *unit) {
    if (!has_stops(unit)) return true;
    struct cfg cfg;
    cfg_build(unit, unit->kernel, &cfg);
    unsigned *phases = unit_alloc(unit, cfg.count, sizeof *phases); /* that hold a block's end */
    unsigned *stops_before = unit_alloc(unit, cfg.count + 1, sizeof *stops_before);
    for (unsigned i = 0; i < cfg.count; i++) {
        const struct cfg_block *block = cfg.blocks[i], *above = cfg_dominator_in_step(block);
        bool stops = cfg_block_has(block, is_stop);
        bool joins = above && !cfg_is_header(block) &&
                     (block->predecessor_count > 1 || above != block->dominator);
        phases[i] = above ? phases[above->index] : 1;
        if (joins) phases[i] += stops_before[i] - stops_before[above->index + 1];
        if (!stops && block->successor_count > 0 && phases[i] > MOST_OVERLAPPING_PHASES) {
            ir_position_after_phis(unit, block->ref);
            placeholder_call(unit, PLACEHOLDER_YIELD);
            stops = true;
        }
        if (stops) phases[i] = 1;
        stops_before[i + 1] = stops_before[i] + stops;
    }
    cfg_free(&cfg);
    return true;
}
