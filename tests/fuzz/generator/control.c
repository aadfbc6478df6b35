/* Control flow. Every loop counts its rounds, and only threads that stay together meet a barrier.
 */
#include "fuzz/generator/grammar.h"

static void write_statements(struct generator *generator, struct scope scope, unsigned most) {
    generator->indent++;
    unsigned count = 1 + below(generator, most);
    do write_statement(generator, scope);
    while (--count > 0 && generator->function.statements_left > 0);
    generator->indent--;
}

static void write_block(struct generator *generator, struct scope scope) {
    scope.nesting--;
    put(generator, "{");
    write_statements(generator, scope, 4);
    expand(generator, scope, "\n}");
}

/* Where threads part, they may not jump out to where the others stay together. */
static struct scope parted(struct scope scope) {
    return has(scope, TOGETHER) ? without(scope, TOGETHER | CAN_JUMP) : scope;
}

/* The scope within a new construct. */
static struct scope enter(struct generator *generator, struct scope scope) {
    return chance(generator, has(scope, BARRIERS) ? 55 : 15) ? scope : parted(scope);
}

/* The scope of the values that steer the construct whose body has the scope `inner`. */
static struct scope steering(struct generator *generator, struct scope inner) {
    return has(inner, TOGETHER) || chance(generator, 25) ? without(inner, VARYING) : inner;
}

static const struct rule tests[] = {
    {8, 0, .pattern = "if ($o) "},
    {1, VARYING | WARPS, .pattern = "if (AT($s), ${__any,__all}($c) != never) "},
};

static void write_test(struct generator *generator, struct scope inner) {
    struct scope test = steering(generator, inner);
    APPLY_ONE_OF(generator, test, tests);
}

static void write_if(struct generator *generator, struct scope scope) {
    struct scope inner = enter(generator, scope);
    write_test(generator, inner);
    write_block(generator, inner);
    if (chance(generator, 60)) return;
    put(generator, " else ");
    write_block(generator, inner);
}

static const struct rule loop_heads[] = {
    {4, 0, .pattern = "for (${u32,i32,u64} $n = 0; $n < ($i & 3) + $(0,2); $m++$n) "},
    {2, 0, .pattern = "for (u32 $n = 0; $n < $(1,5); $m++$n) "},
    {3, 0, .pattern = "for (i32 $n = $i % 5; $n >= 0; $m--$n) "},
    {3, 0, .pattern = "for (u32 $n = 0; $n < 5 && $o; $m++$n) "},
    {2, 0, .pattern = "for (u32 $n = $i % 20; $n > 0; $m$n >>= 1) "},
    {2, 0, .pattern = "for (u32 $n = 0; $m$n++ < 4 && $o;) "},
    {2, WRAPPING, .pattern = "for (u8 $n = 253 + $i % 3; $n != 2; $m++$n) "},
    {2, VARYING,
     .pattern = "for (${u32,i32} $n = tid; $n < threads * 2 + few % threads; $m$n += threads) "},
};

/* The counter is not yet among the values: the head reads those before it has one. */
static struct scope with_new_counter(struct generator *generator, struct scope scope) {
    scope.outer_counter = has(scope, IN_LOOP) ? scope.counter : 0;
    scope.counter = ++generator->last_name;
    return without(scope, IN_LOOP);
}

static void write_loop_body(struct generator *generator, struct scope inner) {
    size_t meeting = generator->meeting_offset;
    write_block(generator, with(inner, IN_LOOP | CAN_BREAK | CAN_CONTINUE));
    if (has(inner, WARPS)) place_meeting(generator, meeting);
}

static void write_for(struct generator *generator, struct scope scope) {
    struct scope inner = with_new_counter(generator, enter(generator, scope));
    struct scope head = steering(generator, inner);
    APPLY_ONE_OF(generator, head, loop_heads);
    write_loop_body(generator, inner);
}

static void write_grid_stride(struct generator *generator, struct scope scope) {
    struct scope inner = with_new_counter(generator, parted(scope));
    expand(generator, inner,
           "for (${u32,i32,u64} item = gid, $n = 0; item < count; $m++$n, item += total) ");
    write_loop_body(generator, with(inner, GRID_STRIDE));
}

static void write_do(struct generator *generator, struct scope scope) {
    struct scope inner = with_new_counter(generator, enter(generator, scope));
    expand(generator, inner, "if (u32 $n = 0; true) do ");
    inner = with(inner, IN_LOOP);
    write_block(generator, with(inner, CAN_BREAK | CAN_CONTINUE));
    expand(generator, steering(generator, inner), " while ($m++$n < 4 && $o);");
    if (has(inner, WARPS)) place_meeting(generator, generator->meeting_offset);
}

static void write_switch(struct generator *generator, struct scope scope) {
    struct scope inner = enter(generator, scope);
    expand(generator, steering(generator, inner), "switch ($i % $(3,8)) {");
    unsigned count = 2 + below(generator, 3), default_case = below(generator, count + 1);
    for (unsigned i = 0, value = 0; i < count; i++, value++) {
        new_line(generator);
        if (i == default_case)
            put(generator, "default: ");
        else
            put(generator, "case %u: ", value);
        if (chance(generator, 25)) put(generator, "case %u: ", ++value);
        write_block(generator, with(inner, CAN_BREAK));
        if (chance(generator, 70)) put(generator, " break;");
    }
    expand(generator, scope, "\n}");
}

/* A block that a goto can leave from any depth. */
static void write_labelled_block(struct generator *generator, struct scope scope) {
    struct scope inner = with(enter(generator, scope), CAN_GOTO);
    inner.label = ++generator->last_name;
    write_block(generator, inner);
    put(generator, " label%u:;", inner.label);
}

/* A cycle with several entries. How lanes rejoin in it is open, so it holds no warp operation. */
static void write_irreducible(struct generator *generator, struct scope scope) {
    struct scope inner = with_new_counter(generator, without(enter(generator, scope), WARPS));
    unsigned count = 2 + below(generator, 2), first = generator->last_name + 1;
    generator->last_name += count;
    expand(generator, inner, "{ u32 $n = 0;");
    inner = with(inner, IN_LOOP);
    for (unsigned i = 1; i < count; i++) {
        expand(generator, steering(generator, inner), "\nif ($c) ");
        put(generator, "goto label%u;", first + i);
    }
    for (unsigned i = 0; i < count; i++) {
        new_line(generator);
        put(generator, "label%u: ", first + i);
        write_block(generator, inner);
        bool is_last = i == count - 1;
        if (!is_last && chance(generator, 50)) continue;
        expand(generator, steering(generator, inner), " if (++$n < 5 && $c) ");
        put(generator, "goto label%u;", first + below(generator, is_last ? i : count));
    }
    put(generator, " }");
}

/* What runs on the way out may run late, after the loop that it leaves: it stays to itself. */
static void write_exit_path(struct generator *generator, struct scope scope) {
    put(generator, "{");
    scope = without(scope, WARPS | TOGETHER | CAN_JUMP | RETURNS);
    scope.nesting = 0;
    if (chance(generator, 50)) write_statements(generator, scope, 2);
    put(generator, " ");
}

static void write_goto(struct generator *generator, struct scope scope) {
    put(generator, "goto label%u; }", scope.label);
}

static const struct rule jumps[] = {
    {3, CAN_BREAK, .pattern = "break; }"},
    {2, CAN_CONTINUE, .pattern = "continue; }"},
    {4, CAN_GOTO, .write = write_goto},
};

static void write_jump(struct generator *generator, struct scope scope) {
    write_test(generator, scope);
    write_exit_path(generator, scope);
    APPLY_ONE_OF(generator, scope, jumps);
}

static void write_return(struct generator *generator, struct scope scope) {
    /* Were half of the threads to leave each time, few would see the rest of the kernel. */
    if (has(scope, TOGETHER)) expand(generator, scope, "if ($i % $(2,5) == 1) ");
    write_test(generator, parted(scope));
    write_exit_path(generator, scope);
    expand(generator, scope, generator->function.return_pattern);
    put(generator, " }");
}

/* No thread leaves on the way, so each passes the barrier that follows its accesses. */
static void write_shared_exchange(struct generator *generator, struct scope scope) {
    struct scope inner = without(scope, SHARED_IDLE | CAN_JUMP | RETURNS);
    write_block(generator, with(inner, SHARED_WRITE));
    put(generator, " __syncthreads(); ");
    write_block(generator, with(inner, SHARED_READ));
    put(generator, " __syncthreads();");
}

static const struct rule compound_statements[] = {
    {10, 0, .write = write_if},
    {10, 0, .write = write_for},
    {2, 0, .write = write_do},
    {2, IN_KERNEL, .write = write_grid_stride},
    {5, SWITCHES, .write = write_switch},
    {4, GOTOS, .write = write_labelled_block},
    {4, GOTOS, .write = write_irreducible},
    {14, SHARED_IDLE | TOGETHER, .write = write_shared_exchange},
};

void write_statement(struct generator *generator, struct scope scope) {
    unsigned *left = &generator->function.statements_left;
    if (*left > 0) --*left;
    struct open_part part = part_begin(generator, true);
    new_line(generator);
    if ((scope.abilities & CAN_JUMP) && chance(generator, 25))
        write_jump(generator, scope);
    else if (has(scope, RETURNS) && chance(generator, 8))
        write_return(generator, scope);
    else if (scope.nesting > 0 && *left > 0 && chance(generator, 15 + (10 * scope.nesting)))
        APPLY_ONE_OF(generator, scope, compound_statements);
    else
        write_action(generator, scope);
    part_end(generator, part);
}
