/* The passes of the PTX target, in order. neutral/math_calls.c has the example for ptx-math. */
#include "compiler/ptx/ptx.h"

#include "compiler/ir/emit.h"
#include "compiler/neutral/facts.h"
#include "compiler/neutral/fuse.h"
#include "compiler/neutral/math_calls.h"
#include "compiler/ptx/narrow_stores.h"
#include "compiler/ptx/passes.h"

static bool math(struct unit *unit) {
    return math_to_calls(unit, (struct math_hardware){.half_fma = true, .approximations = true});
}

static bool facts(struct unit *unit) {
    const struct values functions = ir_functions(unit);
    VALUES_FOR_EACH (function, functions)
        if (ptx_is_entry(function)) return facts_apply(unit, function);
    return true;
}

/* NVIDIA's assembler unrolls a loop further only if its count is unknown. So where the facts make
 * counts known, LLVM must go as far by itself, or the special version would be the slower one. */
static bool optimize(struct unit *unit) {
    if (!unit->variant.facts.known) return pass_run_llvm(unit, "default<O3>");
    pass_set_llvm_option("-unroll-allow-partial=false");
    if (!pass_run_llvm(unit, "default<O3>")) return false;
    pass_set_llvm_option("-unroll-allow-partial=true");
    pass_set_llvm_option("-unroll-partial-threshold=300");
    return pass_run_llvm(unit, "function(loop-unroll<O3;no-runtime>,early-cse," PASS_COMBINE
                               ",infer-alignment)");
}

static const struct pass passes[] = {
    {"ptx-target", ptx_target},
    {"ptx-variables", ptx_variables},   /* before anything drops or renames functions */
    {"ptx-subnormals", ptx_subnormals}, /* before constants fold in an entry, which has no mode */
    {"ptx-entries", ptx_entries},
    {"ptx-small-floats", ptx_small_floats},
    {"ptx-inline", ptx_inline},
    {"ptx-meetings", ptx_meetings},        /* needs inlined code with the control flow as written */
    {"ptx-turns", ptx_turns},              /* gives the meetings their masks, in some kernels */
    {"ptx-lockstep", ptx_lockstep},        /* and this in the others */
    {"ptx-sums", ptx_keep_subnormal_sums}, /* its loops need no lockstep */
    {"ptx-shared", ptx_shared},
    {"ptx-choose-constants", ptx_choose_constants}, /* needs inlined code, to see the indices */
    {"ptx-math", math},
    {"ptx-tensor-cores", ptx_tensor_cores},
    {"ptx-unrolling", ptx_unrolling},
    {"ptx-facts", facts},        /* after the choice of math functions; needs operations as calls */
    {"ptx-link", ptx_link},      /* defines the operations and the math functions */
    {"ptx-fuse", fuse_products}, /* before the facts can change which products a sum sees */
    {"ptx-optimize", optimize},
    {"ptx-relayouts", ptx_relayouts},     /* needs unrolled loops, with their sums in registers */
    {"ptx-copies", ptx_copies},           /* the optimiser does more with whole copies */
    {"ptx-bank", ptx_bank},               /* needs to see every use of a constant's address */
    {"ptx-segment", ptx_segment},         /* the optimiser does more with distinct variables */
    {"ptx-atomics", ptx_atomics},         /* needs to see which memory is the block's own */
    {"ptx-conversions", ptx_conversions}, /* hides them from the optimiser, so comes after it */
    {"ptx-approximations", ptx_approximations}, /* likewise */
    {"ptx-pointers", ptx_pointers},             /* needs to see which arrays remain */
    {"ptx-stack", ptx_stack},                   /* needs to see which calls remain */
    {"ptx-marks", ptx_marks},                   /* would be in the optimiser's way */
    {"ptx-order", ptx_order_blocks},
};

const struct pass_table ptx_passes = PASS_TABLE(passes);

bool ptx_compile(struct unit *unit) { return pass_run_table(unit, &ptx_passes); }

bool ptx_emit(struct unit *unit, struct text *output) {
    struct text printed = {0};
    const bool emitted = emit_module(unit, LLVMAssemblyFile, &printed);
    ptx_guard_narrow_stores(printed.data, output);
    text_free(&printed);
    return emitted;
}
