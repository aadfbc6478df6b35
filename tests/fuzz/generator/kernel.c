/* A kernel as a whole: its abilities, helpers, variables and launch shapes. */
#include "fuzz/generator/grammar.h"
#include "fuzz/program/case.h"

#include <inttypes.h>

/* More statements find little more, and every one costs compile time on each engine. */
enum { FEWEST_STATEMENTS = 6, MOST_STATEMENTS = 24, HELPER_STATEMENTS = 5 };
enum { SITES_PER_HELPER = 100 };

/* Each gives different threads different elements, below FUZZ_SLOTS. */
static const struct rule region_indices[] = {
    {4, 0, .pattern = "${gid,i32(gid),u64(gid)}"},
    {1, 0, .pattern = "gid + few"},
    {2, 0, .pattern = "total - 1 - gid"},
    {1, 0, .pattern = "gid * 2 + $(0,1)"},
    {1, 0, .pattern = "gid * 3 + $(0,2)"},
    {1, 0, .pattern = "gid * 4 + ($i & 3)"},
    {2, 0, .pattern = "($i & 3) * total + gid"},
    {1, 0, .pattern = "gid ^ 5"},
    {1, 0, .pattern = "(gid + few) % total"},
    {1, 0, .pattern = "in->permutation[gid]"},
    {1, 0, .pattern = "bid * threads + (tx * blockDim.y + ty) * blockDim.z + tz"},
    {6, WRAPPING, .pattern = "(gid & ~255U) + u8(gid + p0)"},
};

/* The same within a block, below FUZZ_MAX_BLOCK. */
static const struct rule shared_indices[] = {
    {4, 0, .pattern = "tid"},
    {1, 0, .pattern = "threads - 1 - tid"},
    {1, 0, .pattern = "tid ^ 1"},
    {1, 0, .pattern = "(tid + few) % threads"},
    {1, 0, .pattern = "(tx * blockDim.y + ty) * blockDim.z + tz"},
    {3, WRAPPING, .pattern = "(tid & ~255U) + u8(tid + 250)"},
};

static const struct fuzz_shape block_shapes[] = {
    {1, 1, 1},   {2, 1, 1},    {7, 1, 1},  {16, 1, 1},  {31, 1, 1},  {32, 1, 1},  {33, 1, 1},
    {64, 1, 1},  {64, 1, 1},   {96, 1, 1}, {100, 1, 1}, {128, 1, 1}, {128, 1, 1}, {256, 1, 1},
    {257, 1, 1}, {1024, 1, 1}, {8, 8, 1},  {16, 16, 1}, {32, 4, 1},  {4, 8, 1},   {64, 2, 1},
    {33, 2, 1},  {1, 40, 1},   {48, 3, 1}, {4, 4, 4},   {8, 2, 3},   {32, 1, 2},  {1, 1, 9},
};

static unsigned choose_abilities(struct generator *generator) {
    unsigned abilities = VARYING | TOGETHER;
    for (unsigned ability = ALL_WIDTHS; ability <= RETURNS; ability *= 2)
        if (chance(generator, 35)) abilities |= ability;
    if ((abilities & FLOATS) && chance(generator, 20)) abilities |= INEXACT;
    return abilities;
}

static enum type choose_variable_type(struct generator *generator, struct scope scope) {
    if (!has(scope, FLOATS) || chance(generator, 55)) return random_integer_type(generator, scope);
    return has(scope, ALL_WIDTHS) && chance(generator, 40) ? F64 : F32;
}

static void declare_variables(struct generator *generator, struct scope scope) {
    struct function *function = &generator->function;
    if (has(scope, INEXACT)) expand(generator, scope, "\nINEXACT");
    expand(generator, scope,
           "\nINDICES;\nu64 hash = 0;\nu32 u0 = few, u1 = ${bid,3,p0}, cell = 1;");
    function->variable_count = 2 + below(generator, MAX_VARIABLES - 1);
    for (unsigned i = 0; i < function->variable_count; i++) {
        scope.variable = i;
        scope.type = function->variables[i] = i == 0 ? U32 : choose_variable_type(generator, scope);
        expand(generator, scope,
               has(scope, IN_KERNEL) ? "\n$T $v = ${gid,tid,in->words[gid],in->bytes[tid],0,few};"
                                     : "\n$T $v = ${x,y,x ^ y,depth};");
    }
    scope.type = random_integer_type(generator, scope);
    if (has(scope, ARRAYS))
        expand(generator, scope, "\n$T array[5] = {$T(${1,tid}), 2, 3};\nu32 grid[2][3] = {};");
    if (has(scope, RECORDS))
        expand(generator, scope, "\nrecord one = in->records[${gid,few}], several[3] = {};");
    if (has(scope, VECTORS))
        expand(generator, scope,
               "\nuint4 quad = make_uint4(tid, 1, few, 3);\nu32x4 lanes = {p0, gid, 2, 3};");
    if (has(scope, VECTORS | FLOATS))
        expand(generator, scope,
               "\nfloat2 pair = make_float2(tid, 2);\nf32x3 triple = {1, f32(gid), -2};");
}

/* A pattern as a statement of its own, which shrinking may drop. */
static void write_optional(struct generator *generator, struct scope scope, const char *pattern) {
    struct open_part part = part_begin(generator, true);
    expand(generator, scope, pattern);
    part_end(generator, part);
}

static void mix_in_variables(struct generator *generator, struct scope scope) {
    for (scope.variable = 0; scope.variable < generator->function.variable_count; scope.variable++)
        write_optional(generator, scope, "\nmix(hash, $v);");
    write_optional(generator, scope, "\nmix(hash, u0 - u1 + cell);");
    if (has(scope, ARRAYS))
        write_optional(
            generator, scope,
            "\nfor (u32 i = 0; i < 6; i++) mix(hash, array[i % 5] ^ grid[i / 3][i % 3]);");
    if (has(scope, RECORDS))
        write_optional(generator, scope,
                       "\nmix(hash, one); mix(hash, several[${0,few % 3,tid % 3}]);");
    if (has(scope, VECTORS))
        write_optional(generator, scope,
                       "\nmix(hash, quad.x + quad.y - quad.z + quad.w + lanes.x - lanes.y + "
                       "lanes.z + lanes.w);");
    if (has(scope, VECTORS | FLOATS))
        write_optional(generator, scope,
                       "\nmix(hash, pair.x - pair.y); mix(hash, triple.x + triple.y - triple.z);");
}

static void write_body(struct generator *generator, struct scope scope) {
    while (generator->function.statements_left > 0) write_statement(generator, scope);
}

/* A helper either recurses, or works with its warp, or with its block, or does none of that. */
static void write_helper(struct generator *generator, struct scope scope) {
    unsigned number = generator->helper_count++;
    unsigned needs = 0;
    if (has(scope, WARPS) && chance(generator, 40))
        needs = WARPS;
    else if (has(scope, BARRIERS) && chance(generator, 40))
        needs = BARRIERS | TOGETHER;
    generator->helper_needs[number] = needs;
    scope = with(without(scope, WARPS | BARRIERS | TOGETHER | RETURNS), needs | POINTERS);
    if (!has(scope, BARRIERS)) scope = with(scope, RETURNS);
    scope.nesting = 2;
    generator->function = (struct function){.statements_left = HELPER_STATEMENTS,
                                            .site_step = 1,
                                            .return_pattern = "return hash + $i;"};

    expand(generator, scope, "${DEVICE,NOINLINE}");
    put(generator, " u32 %s_%u(HELPER_PARAMETERS) {", generator->name, number);
    generator->indent++;
    declare_variables(generator, scope);
    write_body(generator, scope);
    if (!needs && chance(generator, 40)) {
        struct open_part part = part_begin(generator, true);
        expand(generator, scope, "\nif (depth > 0) mix(hash, ");
        put(generator, "%s_%u", generator->name, number);
        expand(generator, scope, "(VALUES, 0, depth - 1, $i, y, ${p,&v0}));");
        part_end(generator, part);
    }
    mix_in_variables(generator, scope);
    generator->indent--;
    expand(generator, scope, "\n  return hash ^ (hash >> 32);\n}\n");
}

static void declare_regions(struct generator *generator, struct scope scope) {
    for (unsigned i = 0; i < REGIONS; i++) {
        const char *type = type_names[random_integer_type(generator, scope)];
        new_line(generator);
        put(generator, "%s *r%u = (%s *)region%u;", type, i, type, i);
        generator->region_indices[i] =
            choose(generator, scope, region_indices, COUNT_OF(region_indices))->pattern;
    }
}

static void declare_shared(struct generator *generator, struct scope scope) {
    scope.type = random_integer_type(generator, scope);
    generator->shared_index =
        choose(generator, scope, shared_indices, COUNT_OF(shared_indices))->pattern;
    expand(generator, scope,
           chance(generator, 70) ? "\n__shared__ $T shared[1024];"
                                 : "\nDYNAMIC_SHARED(dynamic); $T *shared = ($T *)dynamic;");
    expand(generator, scope,
           "\n__shared__ u32 shared_sums[8], broadcast;"
           "\nfor (u32 i = tid; i < 1024; i += threads) shared[i] = i;"
           "\nif (tid == 0) { broadcast = bid; __builtin_memset(shared_sums, 0, 32); }"
           "\n__syncthreads();");
}

static void write_kernel(struct generator *generator, struct scope scope) {
    scope = with(scope, IN_KERNEL);
    generator->function =
        (struct function){.statements_left = FEWEST_STATEMENTS +
                                             below(generator, MOST_STATEMENTS - FEWEST_STATEMENTS),
                          .site_step = SITES_PER_HELPER,
                          .return_pattern = "out->result[gid] = hash + $i; return;"};
    put(generator, "KERNEL void %s(FUZZ_PARAMETERS) {", generator->name);
    generator->indent++;
    declare_variables(generator, scope);
    expand(generator, scope, "\nu32 first_site = 0, *p = &${v0,cell};");
    declare_regions(generator, scope);
    if (has(scope, BARRIERS) && chance(generator, 75)) {
        declare_shared(generator, scope);
        scope = with(scope, SHARED_IDLE);
    }
    write_body(generator, scope);
    mix_in_variables(generator, scope);
    generator->indent--;
    expand(generator, scope, "\n  out->result[gid] = hash;\n}\n");
}

static struct fuzz_shape random_shape(struct generator *generator, u32 x, u32 y, u32 z) {
    struct fuzz_shape shape;
    shape.x = 1 + below(generator, x);
    shape.y = 1 + below(generator, y);
    shape.z = 1 + below(generator, z);
    return shape;
}

static struct fuzz_launch choose_launch(struct generator *generator) {
    struct fuzz_shape block = block_shapes[below(generator, COUNT_OF(block_shapes))];
    if (chance(generator, 10))
        block = random_shape(generator, 200, 1, 1);
    else if (chance(generator, 10))
        block = random_shape(generator, 20, 7, 3);
    u32 threads = block.x * block.y * block.z;
    for (;;) {
        u32 depth = chance(generator, 25) ? 3 : 1;
        struct fuzz_shape grid = random_shape(generator, threads < 16 ? 80 : 6, depth, depth);
        if (grid.x * grid.y * grid.z * threads <= FUZZ_MAX_THREADS)
            return (struct fuzz_launch){grid, block};
    }
}

/* Each shape is a compilation, so most kernels get one, and a few enough to use up the shapes
 * that the runtime specialises for. */
static void write_row(struct generator *generator) {
    unsigned count = chance(generator, 15) ? 2 : 1;
    if (chance(generator, 3)) count = FUZZ_MAX_LAUNCHES;
    struct text *row = &generator->result.row;
    text_format(row, "  {%s, %" PRIu64 "U, %u, {", generator->name, generator->recipe->seed, count);
    for (unsigned i = 0; i < count; i++) {
        struct fuzz_launch launch = choose_launch(generator);
        text_format(row, "{{%u, %u, %u}, {%u, %u, %u}}, ", launch.grid.x, launch.grid.y,
                    launch.grid.z, launch.block.x, launch.block.y, launch.block.z);
    }
    text_append(row, "}},\n");
}

struct generated generate_kernel(const struct recipe *recipe, const char *name) {
    if (recipe->lockstep) return generate_lockstep_kernel(recipe, name);
    struct generator generator = {.recipe = recipe,
                                  .name = name,
                                  .random = ~recipe->seed,
                                  .write_placeholder = write_placeholder};
    struct scope scope = {.abilities = choose_abilities(&generator),
                          .type = U32,
                          .expression_depth = 2,
                          .nesting = 4};
    generator.result.inexact = has(scope, INEXACT);
    write_row(&generator);
    if (has(scope, CALLS))
        for (unsigned left = 1 + below(&generator, MAX_HELPERS); left > 0; left--)
            write_helper(&generator, scope);
    write_kernel(&generator, scope);
    return generator.result;
}

void generated_free(struct generated *generated) {
    text_free(&generated->source);
    text_free(&generated->row);
    text_free(&generated->features);
    ARRAY_FREE(&generated->parts);
}
