/* Keeps the regions between stops from overlapping without bound.
 *
 * The code after a stop that may be skipped belongs both to the region before and to the one after
 * it, so n such stops in a row would copy the last part n times. A yield that none skips ends them
 * all:
 *
 *     if (a) barrier;  if (b) barrier;  ...  rest     becomes     ...  if (z) barrier;  yield; rest
 *
 * Needs simplified loops. */
#include "compiler/cpu/simd/analysis/layout.h"
#include "compiler/cpu/simd/prepare/passes.h"
#include "compiler/ir/cfg.h"
#include "compiler/ir/ir.h"

/* With more, code is copied more often; with fewer, common kernels pay for stops that they do not
 * need. */
enum { MOST_OVERLAPPING_REGIONS = 3 };

bool simd_cut_regions(struct unit *unit) {
    struct cfg cfg;
    cfg_build(unit, unit->kernel, &cfg);
    unsigned *regions = unit_alloc(unit, cfg.count, sizeof *regions); /* that hold a block's end */
    unsigned *stops_before = unit_alloc(unit, cfg.count + 1, sizeof *stops_before);
    for (unsigned i = 0; i < cfg.count; i++) {
        const struct cfg_block *block = cfg.blocks[i], *above = cfg_dominator_in_step(block);
        bool stops = cfg_block_has(block, is_stop);
        bool joins = above && !cfg_is_header(block) &&
                     (block->predecessor_count > 1 || above != block->dominator);
        regions[i] = above ? regions[above->index] : 1;
        if (joins) regions[i] += stops_before[i] - stops_before[above->index + 1];
        if (!stops && block->successor_count > 0 && regions[i] > MOST_OVERLAPPING_REGIONS) {
            ir_position_after_phis(unit, block->ref);
            mark_call(unit, MARK_YIELD);
            stops = true;
        }
        if (stops) regions[i] = 1;
        stops_before[i + 1] = stops_before[i] + stops;
    }
    cfg_free(&cfg);
    return true;
}
