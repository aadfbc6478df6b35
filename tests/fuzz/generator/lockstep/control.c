/* The control flow around meetings. Lanes do nothing on their way out of a loop or a function,
 * since when they would do it is open. */
#include "fuzz/generator/lockstep/grammar.h"

static void write_block(struct generator *generator, struct scope scope, const char *opening) {
    scope.nesting--;
    put(generator, "%s", opening);
    generator->indent++;
    unsigned count = 1 + below(generator, 3);
    do write_lockstep_statement(generator, scope);
    while (--count > 0 && lockstep_of(generator)->statements_left > 0);
    generator->indent--;
    expand(generator, scope, "\n}");
}

static struct scope parted(struct scope scope) { return without(scope, WHOLE_BLOCK | WHOLE_WARP); }

static void write_if(struct generator *generator, struct scope scope) {
    expand(generator, scope, "if ($c) ");
    write_block(generator, parted(scope), "{");
}

/* The sides of a branch run in any order, so they all read, or all keep to their own cells, or only
 * one of them has cells. */
static void write_sides(struct generator *generator, struct scope scope, const char *const *heads,
                        unsigned count) {
    unsigned choice = below(generator, count + 2);
    for (unsigned side = 0; side < count; side++) {
        unsigned lost = side == choice ? 0 : EXCHANGES;
        if (choice == count) lost = WRITES_OWN | WRITES_OTHERS;
        if (choice == count + 1) lost = READS_OTHERS | WRITES_OTHERS;
        expand(generator, scope, heads[side]);
        write_block(generator, without(parted(scope), lost), "{");
    }
}

static void write_if_else(struct generator *generator, struct scope scope) {
    static const char *const heads[] = {"if ($c) ", " else "};
    write_sides(generator, scope, heads, COUNT_OF(heads));
}

static void write_switch(struct generator *generator, struct scope scope) {
    static const char *const heads[] = {"switch (${x,lane,tid / 3} % $(3,5)) {\ncase 0: ",
                                        " break;\ncase 1: ", " break;\n${default,case 2}: "};
    write_sides(generator, without(scope, LEAVES_LOOP), heads, COUNT_OF(heads));
    expand(generator, scope, "\n}");
}

static void write_if_for_warps(struct generator *generator, struct scope scope) {
    struct scope inner = without(scope, WHOLE_BLOCK);
    expand(generator, scope, "if (${warp % 2 == 0,warp + 1 == warps,few > 9,bid != 1}) ");
    write_block(generator, inner, "{");
    if (chance(generator, 50)) return;
    put(generator, " else ");
    write_block(generator, inner, "{");
}

static void write_section(struct generator *generator, struct scope scope) {
    struct open_part part = part_begin(generator, true);
    expand(generator, scope, "\n$|if (key ${==,==,==,!=,!=,!=,>,<=} $k) ");
    if (has(scope, READS_OWN) && chance(generator, 85)) {
        put(generator, "{ ");
        write_access(generator, with(parted(scope), SEPARATED));
        put(generator, "}");
    } else {
        write_block(generator, parted(scope), "{");
    }
    part_end(generator, part);
}

/* A run of `if`s on related conditions, which invites the compiler to thread them. */
static void write_sections(struct generator *generator, struct scope scope) {
    scope.label = chance(generator, 70) ? 0 : 1;
    generator->indent++;
    expand(generator, scope, "{ const u32 key = ${lane,lane,lane,tid,lane % 2,x % 3,tx};");
    for (unsigned left = 2 + below(generator, 3); left > 0; left--) write_section(generator, scope);
    generator->indent--;
    expand(generator, scope, "\n$|}");
}

static void write_loop(struct generator *generator, struct scope scope) {
    scope.counter = ++generator->last_name;
    if (chance(generator, 35)) {
        scope = without(scope, LEAVES_LOOP);
        expand(generator, scope, "for (u32 $n = 0; $n < ${2,3,1 + few % 3}; $n++) ");
    } else {
        scope = with(parted(scope), LEAVES_LOOP);
        expand(
            generator, scope,
            chance(generator, 70)
                ? "for (u32 $n = 0; $n < ${3,lane % 4,1 + tid % 3,1 + few % 3,tid / 5 % 3}; $n++) "
                : "for (u32 $n = ${x % 8,lane % 7}; $n > 0; $n /= 2) ");
    }
    write_block(generator, with(scope, HAS_COUNTER), "{ ROUND;");
}

static const struct rule compound_statements[] = {
    {5, 0, .write = write_if},     {3, 0, .write = write_if_else},
    {1, 0, .write = write_switch}, {2, 0, .write = write_if_for_warps},
    {7, 0, .write = write_loop},   {14, EXCHANGES, .write = write_sections},
};

void write_helper_call(struct generator *generator, struct scope scope, const char *depth) {
    put(generator, "x = CALL(%s_helper(%s_ARGUMENTS, x, ", generator->name, generator->name);
    expand(generator, scope, depth);
    put(generator, "));");
}

static void write_call(struct generator *generator, struct scope scope) {
    unsigned needs = lockstep_of(generator)->helper_needs;
    if (has(scope, needs))
        write_helper_call(generator, scope, needs & WHOLE_WARP ? "few % 3" : "${few,x,lane} % 3");
    else
        put(generator, "x ^= x >> 7;");
}

static void write_return(struct generator *generator, struct scope scope) {
    expand(generator, scope, "if (${x,tid,gid} % $(3,7) == 1) ");
    put(generator, "%s", lockstep_of(generator)->return_statement);
}

static const struct rule simple_statements[] = {
    {1, 0, .pattern = "mix(x, ${tid,few,in->words[gid],x >> 5});"},
    {20, READS_OWN, .write = write_exchange},
    {12, LOCKS, .write = write_lock},
    {12, WAITS, .write = write_wait},
    {14, HELPER, .write = write_call},
    {5, EARLY_RETURNS, .write = write_return},
    {4, LEAVES_LOOP, .pattern = "if ($c) ${break,continue};"},
    {5, VOTES, .pattern = "mix(x, __builtin_popcountll(VOTE($c)));"},
    {6, FLOAT_SUMS, .pattern = "CALL(add_in_chain(sum, &out->sums[1], in->floats[gid]));"},
    {2, FLOAT_SUMS, .pattern = "CALL(add_in_chain(sum, &out->sums[1], tid % 2 ? 1e7F : -0.3F));"},
    /* Equal terms give the same partial sums in any order. */
    {4, FLOAT_SUMS,
     .pattern = "atomicAdd(&out->sums[2], u32(bits_of(atomicAdd(&out->float_sums[0], 0.1F))));"},
    {2, FLOAT_SUMS, .pattern = "atomicAdd(&out->float_sums[1], 1.7F);"},
    {4, COUNTS, .pattern = "atomicAdd(&out->sums[${3,3 + x % 4}], u32($v));"},
    {2, COUNTS, .pattern = "if (tid % 8 == 0) add_by_swapping(&out->sums[7], x);"},
    {3, COUNTS,
     .pattern = "for (u32 j = 0; j < few; j++) {"
                " ROUND; if (ATOMIC_LOAD(in->words[tid + j]) % 4 == 0) break; x += j; }"},
};

void write_lockstep_statement(struct generator *generator, struct scope scope) {
    unsigned *left = &lockstep_of(generator)->statements_left;
    if (*left > 0) --*left;
    struct open_part part = part_begin(generator, true);
    new_line(generator);
    if (scope.nesting > 0 && chance(generator, 15 * scope.nesting))
        APPLY_ONE_OF(generator, scope, compound_statements);
    else
        APPLY_ONE_OF(generator, scope, simple_statements);
    part_end(generator, part);
}
