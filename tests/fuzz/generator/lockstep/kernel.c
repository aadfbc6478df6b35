/* A kernel whose lanes meet through memory, as a whole. Most get one theme and one way to reach
 * memory, since a single volatile access or warp function makes an engine cautious about all else.
 */
#include "fuzz/generator/lockstep/grammar.h"
#include "fuzz/program/case.h"

#include <inttypes.h>

/* More statements hide each other's faults, and cost compile time on each engine. */
enum { MOST_STATEMENTS = 5, HELPER_STATEMENTS = 2 };
enum { MOST_BLOCKS = 3, SMALLEST_WARP = 32, LARGEST_WARP = 64 };

static const struct fuzz_shape block_shapes[] = {
    {32, 1, 1}, {32, 1, 1}, {64, 1, 1}, {64, 1, 1},  {96, 1, 1}, {128, 1, 1}, {20, 1, 1},
    {33, 1, 1}, {70, 1, 1}, {8, 8, 1},  {16, 6, 1},  {32, 3, 1}, {28, 8, 1},  {6, 16, 1},
    {14, 8, 1}, {30, 4, 1}, {5, 3, 7},  {7, 9, 1},   {12, 8, 1}, {33, 2, 1},  {1, 70, 1},
    {3, 11, 2}, {4, 4, 4},  {48, 2, 1}, {15, 15, 1}, {60, 2, 1}, {24, 2, 2},  {256, 1, 1},
};

static const struct theme {
    unsigned weight;
    const char *name;
    unsigned abilities;
    enum access access; /* of its cells, if it has any */
    unsigned separator_percent;
} themes[] = {
    {18, "volatile", EXCHANGES, ACCESS_VOLATILE, 10},
    {12, "atomic", EXCHANGES, ACCESS_ATOMIC, 25},
    {22, "fenced", EXCHANGES, ACCESS_PLAIN, 100},
    {8, "unfenced", EXCHANGES, ACCESS_PLAIN, 0},
    {3, "barriers", READS_OWN | WRITES_OWN | BLOCK_BARRIERS, ACCESS_PLAIN, 20},
    {12, "locks", .abilities = LOCKS},
    {18, "waits", .abilities = WAITS},
    {4, "floats", .abilities = FLOAT_SUMS},
    {3, "counts", .abilities = COUNTS},
};

static const char *const separators[] = {
    "__threadfence_block()",
    "__threadfence_block()",
    "__threadfence()",
    "__threadfence_system()",
    "__syncwarp()",
    "__builtin_amdgcn_wave_barrier()",
    "asm volatile(\"\" ::: \"memory\")",
};

static const char *const polls[] = {
    "LOAD(((volatile u32 *)f)[i])",
    "LOAD(((volatile u32 *)f)[i])",
    "ATOMIC_LOAD(f[i])",
    "ACQUIRE(f[i])",
    "ATOMIC(atomicAdd(f + i, 0U))",
    "ATOMIC(atomicCAS(f + i, 0U, 0U))",
    "ATOMIC(atomicMax(f + i, 0U))",
    "FENCED_LOAD(f[i])",
};

#define ONE_OF(generator, array) ((array)[below(generator, COUNT_OF(array))])

static const struct theme *choose_theme(struct generator *generator) {
    const struct theme *chosen = themes;
    unsigned total = 0;
    for (const struct theme *theme = themes; theme < themes + COUNT_OF(themes); theme++) {
        total += theme->weight;
        if (below(generator, total) < theme->weight) chosen = theme;
    }
    return chosen;
}

/* Returns the theme's abilities. */
static unsigned add_theme(struct lockstep *kernel) {
    struct generator *generator = &kernel->generator;
    const struct theme *theme = choose_theme(generator);
    text_format(&generator->result.features, " %s", theme->name);
    if (!(theme->abilities & READS_OWN)) return theme->abilities;
    if (chance(generator, theme->separator_percent))
        kernel->separator = ONE_OF(generator, separators);
    bool needs_shared = theme->access == ACCESS_PLAIN && theme->separator_percent < 100;
    struct cells *cells = &kernel->arrays[kernel->array_count++];
    *cells = (struct cells){theme->access, needs_shared || chance(generator, 60)};
    text_append(&generator->result.features, cells->is_shared ? "-shared" : "-global");
    return theme->abilities;
}

static unsigned choose_abilities(struct lockstep *kernel) {
    static const struct {
        unsigned ability, percent;
    } extras[] = {{READS_BACK, 40},    {VOTES, 4},         {BLOCK_BARRIERS, 10},
                  {EARLY_RETURNS, 20}, {HELPER, 25},       {PADDED, 35},
                  {WORD_CELLS, 70},    {GLOBAL_FLAGS, 55}, {LOWER_BLOCKS, 40}};
    struct generator *generator = &kernel->generator;
    unsigned abilities = WHOLE_BLOCK | add_theme(kernel);
    if (chance(generator, 15)) abilities |= add_theme(kernel);
    for (size_t i = 0; i < COUNT_OF(extras); i++)
        if (chance(generator, extras[i].percent)) abilities |= extras[i].ability;
    if (chance(generator, abilities & (LOCKS | WAITS) ? 25 : 4)) abilities |= RECURSION;
    if (!(abilities & EARLY_RETURNS)) abilities |= WHOLE_WARP;
    if (!(abilities & GLOBAL_FLAGS)) abilities &= ~LOWER_BLOCKS;
    for (unsigned i = 0; i < kernel->array_count; i++) {
        enum access access = kernel->arrays[i].access;
        if (access == ACCESS_ATOMIC) abilities |= WORD_CELLS;
        /* Any compiler hands a thread its own plain store back. */
        if (access == ACCESS_PLAIN && !kernel->separator) abilities &= ~READS_BACK;
    }
    return abilities;
}

static void write_row(struct lockstep *kernel, struct scope scope) {
    struct generator *generator = &kernel->generator;
    unsigned fewest = has(scope, WAITS) || has(scope, LOCKS) ? SMALLEST_WARP + 1 : 1;
    struct fuzz_shape block;
    do {
        block = ONE_OF(generator, block_shapes);
        if (chance(generator, 15)) {
            block.x = 1 + below(generator, 31);
            block.y = 1 + below(generator, 8);
            block.z = 1;
        }
        kernel->threads = block.x * block.y * block.z;
    } while (kernel->threads < fewest);
    text_format(&generator->result.row, "  {%s, %" PRIu64 "U, 1, {{{%u, 1, 1}, {%u, %u, %u}}}},\n",
                generator->name, generator->recipe->seed, 1 + below(generator, MOST_BLOCKS),
                block.x, block.y, block.z);
}

static const char *qualifier_of(const struct cells *cells) {
    return cells->access == ACCESS_VOLATILE ? "volatile " : "";
}

/* The pointers that the kernel hands to its helper, as parameters or as arguments. */
static void write_pointers(struct lockstep *kernel, struct scope scope, bool typed) {
    struct generator *generator = &kernel->generator;
    put(generator, typed ? "LOCKSTEP_PARAMETERS" : "LOCKSTEP_ARGUMENTS");
    for (unsigned i = 0; i < kernel->array_count; i++) {
        put(generator, ", ");
        if (typed) put(generator, "%s%s *", qualifier_of(&kernel->arrays[i]), kernel->cell_type);
        put(generator, "s%u", i);
    }
    if (has(scope, LOCKS))
        put(generator, typed ? ", u32 *locks, u32 *guarded" : ", locks, guarded");
    if (has(scope, WAITS)) put(generator, typed ? ", u32 *flags" : ", flags");
    if (has(scope, FLOAT_SUMS)) put(generator, typed ? ", f32 *sum" : ", sum");
}

struct team {
    unsigned width; /* 0 for a warp */
    bool is_padded;
};

static void write_indices(struct lockstep *kernel, struct team team) {
    struct generator *generator = &kernel->generator;
    new_line(generator);
    if (team.width)
        put(generator, "TEAM_INDICES(%u, ", team.width);
    else
        put(generator, "TEAM_INDICES(WARP, ");
    put(generator, "%s);", team.is_padded ? "tid + tid / width * width" : "tid");
}

static void write_body(struct lockstep *kernel, struct scope scope, unsigned statements) {
    kernel->statements_left = statements;
    while (kernel->statements_left > 0) write_lockstep_statement(&kernel->generator, scope);
}

static void write_recursion(struct generator *generator, struct scope scope) {
    struct open_part part = part_begin(generator, true);
    expand(generator, scope, "\nif (depth > 0) { ");
    write_helper_call(generator, scope, "depth - 1");
    put(generator, " x ^= x >> 3; }");
    part_end(generator, part);
}

static void write_helper(struct lockstep *kernel, struct scope scope, struct team team) {
    struct generator *generator = &kernel->generator;
    scope = without(scope, HELPER | WHOLE_BLOCK);
    if (chance(generator, 50)) scope = with(without(scope, WHOLE_WARP), EARLY_RETURNS);
    scope.nesting = 2;
    kernel->helper_needs = scope.abilities & (EXCHANGES | WHOLE_WARP);
    kernel->return_statement = "return x + 1;";
    put(generator, "#define %s_ARGUMENTS ", generator->name);
    write_pointers(kernel, scope, false);
    expand(generator, scope, "\n${DEVICE,NOINLINE}");
    put(generator, " u32 %s_helper(", generator->name);
    write_pointers(kernel, scope, true);
    put(generator, ", u32 x, u32 depth) {");
    generator->indent++;
    write_indices(kernel, team);
    bool recurses_first = chance(generator, 50);
    if (has(scope, RECURSION) && recurses_first) write_recursion(generator, scope);
    write_body(kernel, scope, 1 + below(generator, HELPER_STATEMENTS));
    if (has(scope, RECURSION) && !recurses_first) write_recursion(generator, scope);
    generator->indent--;
    expand(generator, scope, "\n  return x;\n}\n");
}

/* Returns whether a barrier must follow. */
static bool declare_cells(struct lockstep *kernel, struct scope scope, struct team team) {
    struct generator *generator = &kernel->generator;
    const struct cells *cells = &kernel->arrays[scope.variable];
    unsigned count = align_up(kernel->threads, LARGEST_WARP) * (team.is_padded ? 2 : 1);
    new_line(generator);
    put(generator, "%s%s", cells->is_shared ? "__shared__ " : "", qualifier_of(cells));
    expand(generator, scope, cells->is_shared ? "$T $a" : "$T *$a = ($T *)out->region");
    if (cells->is_shared)
        put(generator, "[%u];", count);
    else
        put(generator, "%u + bid * %u;", scope.variable, count);
    bool has_spare_cells =
        has(scope, PADDED) || kernel->threads % (team.width ? team.width : LARGEST_WARP) != 0;
    if (!cells->is_shared || !has_spare_cells) {
        expand(generator, scope, "\n$S($a[t], x); $|");
        return false;
    }
    new_line(generator);
    put(generator, "for (u32 i = tid; i < %u; i += threads) s%u[i] = i * 7;", count,
        scope.variable);
    return true;
}

static bool declare_words(struct generator *generator, struct scope scope, bool is_shared,
                          const char *shared, const char *global) {
    expand(generator, scope, is_shared ? shared : global);
    return is_shared;
}

/* Global memory starts as zeros. */
static void declare_memory(struct lockstep *kernel, struct scope scope, struct team team) {
    struct generator *generator = &kernel->generator;
    bool needs_barrier = false;
    for (unsigned i = 0; i < kernel->array_count; i++)
        needs_barrier |= declare_cells(kernel, with_array(generator, scope, i), team);
    if (has(scope, LOCKS))
        needs_barrier |= declare_words(generator, scope, chance(generator, 40),
                                       "\n__shared__ u32 locks[4];\nif (tid < 4) locks[tid] = 0;"
                                       "\nu32 *guarded = out->shifted + 256 * bid;",
                                       "\nu32 *locks = out->per_block, *guarded = out->shifted;");
    if (has(scope, WAITS))
        needs_barrier |= declare_words(generator, scope, !has(scope, GLOBAL_FLAGS),
                                       "\n__shared__ u32 flags[32];\nif (tid < 32) flags[tid] = 0;",
                                       "\nu32 *flags = out->own + 64 * bid;");
    if (has(scope, FLOAT_SUMS))
        needs_barrier |= declare_words(generator, scope, chance(generator, 40),
                                       "\n__shared__ f32 sum[1];\nif (tid == 0) *sum = 0;",
                                       "\nf32 *sum = &out->float_sums[2];");
    if (needs_barrier) expand(generator, scope, "\n__syncthreads();");
}

static void write_kernel(struct lockstep *kernel, struct scope scope, struct team team) {
    struct generator *generator = &kernel->generator;
    kernel->return_statement = "{ out->result[gid] = x; return; }";
    put(generator, "KERNEL void %s(FUZZ_PARAMETERS) {", generator->name);
    generator->indent++;
    write_indices(kernel, team);
    expand(generator, scope, "\nu32 x = ${in->words[gid],in->words[gid],gid * 77 + p0};");
    declare_memory(kernel, scope, team);
    if (has(scope, WAITS)) write_signal(generator, scope);
    write_body(kernel, scope, 1 + below(generator, has(scope, WAITS) ? 3 : MOST_STATEMENTS));
    for (unsigned i = 0; i < kernel->array_count; i++) {
        struct open_part part = part_begin(generator, true);
        expand(generator, with_array(generator, scope, i), "\n$|mix(x, $L($a[$r]));");
        part_end(generator, part);
    }
    generator->indent--;
    expand(generator, scope, "\n  out->result[gid] = x;\n}\n");
}

struct generated generate_lockstep_kernel(const struct recipe *recipe, const char *name) {
    static const char *const other_cell_types[] = {"u8", "u16", "u64"};
    static const unsigned team_widths[] = {0, 0, 0, 32, 32, 16, 8};
    struct lockstep kernel = {.generator = {.recipe = recipe,
                                            .name = name,
                                            .random = ~recipe->seed,
                                            .write_placeholder = write_lockstep_placeholder}};
    struct generator *generator = &kernel.generator;
    struct scope scope = {.abilities = choose_abilities(&kernel), .nesting = 3};
    kernel.cell_type = has(scope, WORD_CELLS) ? "u32" : ONE_OF(generator, other_cell_types);
    kernel.poll = ONE_OF(generator, polls);
    write_row(&kernel, scope);
    struct team team = {ONE_OF(generator, team_widths), has(scope, PADDED)};
    /* A lone team has room after its cells with no gap in the indices. */
    if (kernel.threads <= SMALLEST_WARP && chance(generator, 60)) {
        team = (struct team){SMALLEST_WARP, false};
        scope = with(scope, PADDED);
    }
    generator->result.may_fall_back = has(scope, RECURSION);
    if (has(scope, RECURSION)) text_append(&generator->result.features, " recursion");
    if (has(scope, HELPER)) write_helper(&kernel, scope, team);
    write_kernel(&kernel, scope, team);
    return generator->result;
}
