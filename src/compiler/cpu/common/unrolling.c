/* Unrolls loops in full, as GPU compilers do, where that turns a private array into registers.
 *
 *     for (i = 0; i < 3; i++) a[i] = p[i];    becomes    a0 = p[0]; a1 = p[1]; a2 = p[2];
 *
 * Elsewhere `#pragma unroll` is followed only for a modest size: an instruction becomes several on
 * a CPU, and a tile loop that is unrolled for a GPU would take seconds to compile and overflow the
 * caches. */
#include "compiler/cpu/common/unrolling.h"

#include "compiler/cpu/common/gang_hooks.h"
#include "compiler/cpu/common/waits.h"
#include "compiler/ir/cfg.h"
#include "compiler/ir/ir.h"
#include "compiler/ir/pass.h"
#include "compiler/ir/private_loops.h"

/* The size of an unrolled loop, in LLVM's cost of about one for an instruction. The first is
 * LLVM's own limit. With less for the second, neighbouring accesses stay in different turns. */
#define FREEING_LIMIT "16384"
#define MODEST_LIMIT "1000"

/* LLVM ignores an option that it does not know, and keeps it with the loop. */
#define POSTPONED "anyhip.loop.postponed"
#define ENABLE "llvm.loop.unroll.enable"

#define UNROLL_AND_TIDY                                                                            \
    "function(loop(loop-unroll-full),sroa,early-cse<memssa>," PASS_COMBINE ",sroa,simplifycfg,"    \
    "adce)"

static bool uses_private_array(const struct cfg *cfg, const struct cfg_loop *loop) {
    for (unsigned i = loop->header->index; i <= loop->last->index; i++)
        if (cfg->blocks[i]->loop == loop && cfg_block_has(cfg->blocks[i], indexes_private_array))
            return true;
    return false;
}

static bool is_checked(const struct cfg *cfg, const struct cfg_loop *loop) {
    for (unsigned i = loop->header->index; i <= loop->last->index; i++)
        if (cfg_block_has(cfg->blocks[i], is_gang_access)) return true;
    return false;
}

static bool plan_first_round(struct unit *unit, const struct cfg *cfg,
                             const struct cfg_loop *loop) {
    if (wait_is_evident(unit, cfg, loop) || is_checked(cfg, loop)) {
        /* Other threads get to run on a wait's back edge, and hooks outweigh a loop's own cost. */
        ir_set_loop_option(unit, loop_latch_branch(loop), "llvm.loop.unroll.disable", 0);
        return false;
    }
    bool asked = loop_has_option(unit, loop, ENABLE);
    if (!asked && (loop_has_option(unit, loop, "unroll") || !uses_private_array(cfg, loop)))
        return false;
    bool frees = loop_counts_through_private_array(unit, loop, UINT64_MAX);
    ir_set_loop_option(unit, loop_latch_branch(loop), frees ? ENABLE : POSTPONED, 0);
    return !frees;
}

static bool plan_second_round(struct unit *unit, const struct cfg *cfg,
                              const struct cfg_loop *loop) {
    (void)cfg;
    if (!loop_has_option(unit, loop, POSTPONED)) return false;
    ir_set_loop_option(unit, loop_latch_branch(loop), ENABLE, 0);
    return true;
}

/* Returns whether `plan` returned true for any loop. */
static bool plan_loops(struct unit *unit,
                       bool (*plan)(struct unit *, const struct cfg *, const struct cfg_loop *)) {
    bool any = false;
    struct values functions = ir_functions(unit);
    VALUES_FOR_EACH (function, functions) {
        if (LLVMIsDeclaration(function)) continue;
        struct cfg cfg;
        cfg_build(unit, function, &cfg);
        for (unsigned i = 0; i < cfg.count; i++)
            if (cfg_is_header(cfg.blocks[i])) any |= plan(unit, &cfg, cfg.blocks[i]->loop);
        cfg_free(&cfg);
    }
    return any;
}

bool unrolling_run(struct unit *unit) {
    bool postponed = plan_loops(unit, plan_first_round);
    pass_set_llvm_option("-pragma-unroll-threshold=" FREEING_LIMIT);
    if (!pass_run_llvm(unit, UNROLL_AND_TIDY)) return false;
    if (!postponed || !plan_loops(unit, plan_second_round)) return true;
    pass_set_llvm_option("-pragma-unroll-threshold=" MODEST_LIMIT);
    return pass_run_llvm(unit, UNROLL_AND_TIDY);
}
