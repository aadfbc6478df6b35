/* The passes that both CPU engines need, in order. cpu.h says what they leave. */
#include "compiler/cpu/cpu.h"

#include "compiler/cpu/check/check.h"
#include "compiler/cpu/common/passes.h"
#include "compiler/cpu/common/retarget.h"
#include "compiler/ir/operations.h"
#include "compiler/neutral/fuse.h"
#include "compiler/neutral/indirect.h"

static bool indirect(struct unit *unit) {
    struct values dispatchers = indirect_to_dispatchers(unit);
    VALUES_FOR_EACH (dispatcher, dispatchers) cpu_set_function_target(unit, dispatcher);
    return true;
}

/* Leaves only the headers' own sampling. */
static bool drop_samplers(struct unit *unit) {
    static const enum operation operations[] = {OP_HAS_SAMPLERS, OP_SAMPLE};
    for (size_t i = 0; i < COUNT_OF(operations); i++) {
        const struct values calls = ir_calls_to(unit, operation_find(unit, operations[i]));
        VALUES_FOR_EACH (call, calls) ir_replace(call, ir_integer(unit->i32, 0));
    }
    return true;
}

static const struct pass passes[] = {
    {"samplers", drop_samplers},
    {"retarget", cpu_retarget},
    {"indirect", indirect},             /* before anything drops functions that are not called */
    {"check", check_instrument},        /* needs variables and scopes as they were written */
    {"inline-small", cpu_inline_small}, /* shows products and sums to each other */
    {"fuse", fuse_products},            /* before the math library, which rounds as it is written */
    {"subnormals", cpu_subnormals},     /* would keep products from their sums */
    {"ordering", cpu_ordering},         /* may add a shared variable */
    {"place", cpu_place},               /* needs every variable, and no indirect call */
    {"math-calls", cpu_math_calls},     /* sees constant exponents only after inlining */
    {"short-floats", cpu_short_floats}, /* after fusing, which must not join its steps */
    {"conversions", cpu_conversions},   /* also those that the math calls brought */
    {"math-library", cpu_math_library}, /* its tables are constants, so it may come last */
};

const struct pass_table cpu_passes = PASS_TABLE(passes);
