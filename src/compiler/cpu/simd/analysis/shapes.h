/* How each value of the kernel differs between the lanes of a gang.
 *
 * A linear value is `base + stride * lane` in every active lane of a row, so scalar code can follow
 * it, and an address that is linear needs no gather. Where that is only likely, as for an index
 * that may wrap or is taken modulo a size, the shape is a guess, which code checks as it runs. */
#ifndef ANYHIP_COMPILER_CPU_SIMD_ANALYSIS_SHAPES_H
#define ANYHIP_COMPILER_CPU_SIMD_ANALYSIS_SHAPES_H

#include "compiler/cpu/simd/analysis/layout.h"
#include "compiler/cpu/simd/analysis/schedule.h"

enum shape_kind { SHAPE_UNKNOWN, SHAPE_LINEAR, SHAPE_VARYING };

struct shape {
    enum shape_kind kind;
    bool rows_differ;  /* each row has a base of its own */
    bool guessed;      /* it holds only if the checks of this value and its operands pass */
    bool has_steps;    /* where the guess fails, long runs are still likely */
    bool checked_here; /* this instruction adds a check */
    uint8_t zeros;     /* low bits of the base that are known to be zero */
    int64_t stride;    /* in bytes for a pointer */
};

struct shapes {
    struct unit *unit;
    struct gang_layout layout;
    struct cfg cfg;
    struct schedule schedule;
    struct map by_value;
    bool active_only; /* as shapes_analyze_active says */
};

/* Analyses the normalised kernel, before or after its lanes are numbered. */
void shapes_analyze(struct unit *unit, const struct gang_layout *layout, struct shapes *shapes);
/* For questions, not for code: `a + tid < b + tid` is uniform too, though the first lane's
 * sums, from which code would compute it, may overflow if that lane is not active. */
void shapes_analyze_active(struct unit *unit, const struct gang_layout *layout,
                           struct shapes *shapes);
void shapes_free(struct shapes *shapes);

/* An instruction made since the analysis counts as varying. */
struct shape shape_of(const struct shapes *shapes, LLVMValueRef value);

/* About the most 32-bit words that a lane holds in vectors at one time. */
unsigned shapes_pressure(const struct shapes *shapes);

/* The shape of an instruction that is no phi, from those of its operands. */
struct shape shape_derive(const struct shapes *shapes, LLVMValueRef instruction);

/* Whether no lane's offset carries into the base, and then how many low bits the offsets fill. */
bool shape_is_aligned(const struct shapes *shapes, struct shape shape, unsigned *offset_bits);

/* Whether the ends of each row can decide an integer comparison for all lanes between them. */
bool shapes_bound_comparison(const struct shapes *shapes, LLVMValueRef comparison);

/* Whether the block ends in a divergent branch on such comparisons, which few gangs will split. */
bool shapes_fork_on_indices(const struct shapes *shapes, const struct cfg_block *block);

static inline bool shape_is_exact(struct shape shape) {
    return shape.kind == SHAPE_LINEAR && !shape.guessed;
}

/* The same in every lane of the gang. */
static inline bool shape_is_uniform(struct shape shape) {
    return shape_is_exact(shape) && shape.stride == 0 && !shape.rows_differ;
}

static inline bool is_uniform(const struct shapes *shapes, LLVMValueRef value) {
    return shape_is_uniform(shape_of(shapes, value));
}

#endif
