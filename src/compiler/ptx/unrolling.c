/* Asks LLVM to unroll in full the loops that keep a small private array out of registers, as
 * nvcc and AMD's compiler do. By itself, LLVM gives up once the body has a few math calls.
 *
 *     for (j = 0; j < 8; j++) a[j] *= sin(x * j);    gains    llvm.loop.unroll.full
 *
 * Needs inlined code with locals in registers. */
#include "compiler/ir/private_loops.h"
#include "compiler/ptx/passes.h"

/* A larger array would not fit a thread's registers anyway. */
enum { LARGEST_ARRAY_BYTES = 512 };

static bool has_indexed_array(struct unit *unit, LLVMValueRef function) {
    const struct values instructions = ir_instructions(unit, function);
    VALUES_FOR_EACH (instruction, instructions)
        if (indexes_private_array(instruction)) return true;
    return false;
}

static void mark_loops(struct unit *unit, LLVMValueRef function) {
    struct cfg cfg;
    cfg_build(unit, function, &cfg);
    for (unsigned i = 0; i < cfg.count; i++) {
        const struct cfg_loop *loop = cfg.blocks[i]->loop;
        if (cfg_is_header(cfg.blocks[i]) && !loop_has_option(unit, loop, "unroll") &&
            loop_counts_through_private_array(unit, loop, LARGEST_ARRAY_BYTES))
            ir_set_loop_option(unit, loop_latch_branch(loop), "llvm.loop.unroll.full", 0);
    }
    cfg_free(&cfg);
}

bool ptx_unrolling(struct unit *unit) {
    const struct values functions = ir_functions(unit);
    VALUES_FOR_EACH (function, functions) {
        if (!has_indexed_array(unit, function)) continue;
        if (!cfg_make_natural(unit, function)) return false;
        mark_loops(unit, function);
    }
    return true;
}
