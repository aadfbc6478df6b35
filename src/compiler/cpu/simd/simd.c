/* The SIMD engine's passes. The first half (prepare/) works on the code of one thread, and computes
 * every thread index from gang, row and lane. The second (widen/, drive/) works on a gang's
 * code. */
#include "compiler/cpu/simd/simd.h"

#include "compiler/cpu/common/lockstep.h"
#include "compiler/cpu/common/passes.h"
#include "compiler/cpu/common/progress.h"
#include "compiler/cpu/common/waits.h"
#include "compiler/cpu/simd/analysis/layout.h"
#include "compiler/cpu/simd/drive/passes.h"
#include "compiler/cpu/simd/prepare/passes.h"
#include "compiler/cpu/simd/widen/passes.h"
#include "compiler/ir/pass.h"

/* Moves the variables that widening made for masks and phis into registers, and folds constants. */
static bool clean_up(struct unit *unit) {
    return pass_run_llvm_on_function(
        unit, unit->kernel, "sroa,early-cse,simplifycfg," PASS_COMBINE ",simplifycfg,adce,sink");
}

/* LLVM's standard pipeline takes several times as long on wide vectors, and finds little more. */
static bool optimize(struct unit *unit) {
    const char *unroll =
        layout_read(unit).unrolls
            ? "loop-unroll<no-partial;no-peeling;no-runtime;no-upperbound;full-unroll-max=0>,"
            : "";
    return pass_run_llvm(
        unit,
        unit_format(unit,
                    "always-inline,globaldce,function(sroa,simplifycfg,early-cse<memssa>,loop-"
                    "mssa(licm<no-allowspeculation>),%s" PASS_COMBINE ",simplifycfg)",
                    unroll));
}

static const struct pass passes[] = {
    {"simd-specialize", simd_specialize}, /* so that loops over the block's size unroll */
    {"simd-simplify", lockstep_simplify},
    {"simd-progress", progress_widen_waits}, /* any simplification would undo it */
    {"simd-landmarks", simd_check_landmarks},
    {"simd-waits", waits_slow_down},
    {"simd-normalize", simd_normalize},     /* LLVM's combiner would undo it, so none follows */
    {"simd-updates", simd_outline_updates}, /* so that they do not count as waits */
    {"simd-counters", simd_count_steps},
    {"simd-plan", simd_plan}, /* needs shapes, so normal forms */
    {"simd-parted-lanes", simd_check_parted_lanes},
    {"simd-unroll", simd_unroll_walks}, /* before a stop makes the loop convergent */
    {"simd-stops", simd_add_stops},     /* must still see which accesses are volatile */
    {"simd-rereads", simd_finish_reads},
    {"simd-number", simd_number_lanes},
    {"simd-small-arrays", simd_select_in_small_arrays}, /* must see a leader's parts */
    {"simd-local", simd_place_local_memory},
    {"simd-sums", simd_place_sums},
    {"simd-strides", simd_expose_strides},    /* needs to know which indices are aligned */
    {"simd-leaders", simd_narrow_leaders},    /* also narrows a private array's lane */
    {"simd-guesses", simd_guess_after_joins}, /* for what is still varying */
    {"simd-words", simd_join_words},          /* needs the final strides */
    {"simd-fast-paths", simd_add_fast_paths}, /* late, since it hides how values relate */
    {"simd-cuts", simd_cut_phases},
    {"simd-widen", simd_widen},
    {"simd-pointer-pairs", simd_hide_pointer_pairs},
    {"simd-clean", clean_up},               /* so that little is kept across a stop */
    {"simd-permutes", simd_lower_permutes}, /* needs constants folded */
    {"simd-drive", simd_drive},
    {"simd-optimize", optimize},
    {"simd-masks", simd_widen_masks}, /* any optimisation would undo it */
    {"simd-large", cpu_tame_large_kernel},
};

const struct pass_table simd_passes = PASS_TABLE(passes);

bool simd_compile(struct unit *unit) {
    if (!pass_run_table(unit, &simd_passes)) return false;
    /* To save registers, LLVM's scheduler would finish one register of a wide vector before it
     * starts on the next, and so undo the interleaving that the width was chosen for. */
    if (!layout_read(unit).spills) pass_set_llvm_option("-enable-misched=false");
    return true;
}
