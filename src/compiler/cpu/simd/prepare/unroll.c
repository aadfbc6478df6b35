/* Unrolls short loops in which each thread walks along memory of its own, such as a matrix's row.
 *
 *     for (k = 0; k < n; k++) s += a[t * n + k];    becomes    a loop with four such loads a turn
 *
 * Widening then fetches the neighbouring elements together (widen/neighbours.c) instead of by one
 * gather each. Needs the layout, and keeps the kernel normalised. */
#include "compiler/cpu/simd/prepare/unroll.h"

#include "compiler/cpu/simd/analysis/inspect.h"
#include "compiler/cpu/simd/analysis/terms.h"
#include "compiler/cpu/simd/prepare/passes.h"
#include "compiler/ir/ir.h"
#include "compiler/ir/pass.h"
#include "compiler/warp/interaction.h"

/* Longer loops gain little from cheaper loads, and compile slowly when unrolled. */
enum { MAX_INSTRUCTIONS = 40 };

/* The count of turns that fills one fetch, or 0 if the load gains nothing. */
static unsigned turns_for(const struct shapes *shapes, const struct cfg_loop *loop,
                          LLVMValueRef load) {
    if (!LLVMIsALoadInst(load) || !is_plain_access(load)) return 0;
    uint64_t bytes = stored_bytes(shapes->unit, LLVMTypeOf(load));
    LLVMValueRef pointer = LLVMGetOperand(load, 0), step;
    struct shape shape = shape_of(shapes, pointer);
    if ((bytes != 4 && bytes != 8) ||
        (shape.kind == SHAPE_LINEAR && shape.stride <= (int64_t)bytes))
        return 0;
    struct terms terms = terms_of(pointer);
    const struct term *counter = terms_find_counter(&shapes->cfg, loop, &terms, &step);
    int64_t number;
    if (!counter || !constant_of(step, &number) || number * counter->scale != bytes) return 0;
    return FETCH_BYTES / bytes;
}

unsigned unroll_turns(const struct shapes *shapes, const struct cfg_loop *loop) {
    if (loop->header != loop->last) return 0;
    unsigned turns = 0, size = 0;
    for (LLVMValueRef at = LLVMGetFirstInstruction(loop->header->ref); at;
         at = LLVMGetNextInstruction(at)) {
        if (++size > MAX_INSTRUCTIONS || is_collective(at) || LLVMIsAStoreInst(at)) return 0;
        unsigned wanted = turns_for(shapes, loop, at);
        if (wanted > turns) turns = wanted;
    }
    return turns;
}

bool simd_unroll_walks(struct unit *unit) {
    struct gang_layout layout = layout_read(unit);
    struct shapes shapes;
    shapes_analyze(unit, &layout, &shapes);
    bool any = false;
    for (unsigned i = 0; i < shapes.cfg.count; i++) {
        const struct cfg_loop *loop = shapes.cfg.blocks[i]->loop;
        if (!cfg_is_header(shapes.cfg.blocks[i])) continue;
        unsigned turns = unroll_turns(&shapes, loop);
        ir_set_loop_option(unit, LLVMGetBasicBlockTerminator(loop->last->ref),
                           turns ? "llvm.loop.unroll.count" : "llvm.loop.unroll.disable", turns);
        any |= turns != 0;
    }
    shapes_free(&shapes);
    return !any || pass_run_llvm_on_function(unit, unit->kernel, "loop-unroll," SIMD_TIDY);
}
