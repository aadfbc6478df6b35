/* The $ letters of grammar.h. */
#include "fuzz/generator/grammar.h"

#include <assert.h>
#include <stdio.h>
#include <string.h>

enum { SITE_DIGITS = 6 };

const char *const type_names[] = {"u8",  "i8",  "u16", "i16", "u32",
                                  "i32", "u64", "i64", "f32", "f64"};

static unsigned next_site(struct generator *generator) {
    return generator->function.last_site += generator->function.site_step;
}

static void reserve_meeting(struct generator *generator, struct scope scope) {
    if (!has(scope, WARPS)) return;
    put(generator, "MEET(");
    generator->meeting_offset = generator->result.source.length;
    put(generator, "%*s), ", SITE_DIGITS, "");
}

void place_meeting(struct generator *generator, size_t offset) {
    char digits[16];
    snprintf(digits, sizeof digits, "%*u", SITE_DIGITS, next_site(generator));
    memcpy(generator->result.source.data + offset, digits, SITE_DIGITS);
}

static void write_unsigned(struct generator *generator, struct scope scope) {
    if (scope.type == U32 || scope.type == U64)
        expand(generator, scope, "$e");
    else
        expand(generator, scope, scope.type == I64 ? "u64($e)" : "u32($e)");
}

static void write_element(struct generator *generator, struct scope scope, const char *index) {
    put(generator, "[");
    expand(generator, scope, index);
    put(generator, "]");
}

static void write_region_element(struct generator *generator, struct scope scope) {
    unsigned region = below(generator, REGIONS);
    put(generator, "r%u", region);
    write_element(generator, scope, generator->region_indices[region]);
}

void write_placeholder(struct generator *generator, struct scope scope, char letter) {
    switch (letter) {
    case 'T': put(generator, "%s", type_names[scope.type]); break;
    case 'e': write_expression(generator, scope, scope.type); break;
    case 'w': write_unsigned(generator, scope); break;
    case 'i': write_expression(generator, scope, U32); break;
    case 'l': write_expression(generator, scope, U64); break;
    case 'f': write_expression(generator, scope, F32); break;
    case 'd': write_expression(generator, scope, F64); break;
    case 'x': write_expression(generator, scope, random_integer_type(generator, scope)); break;
    case 'c': write_condition(generator, scope); break;
    /* A folded exit could move a warp operation out of its natural loop. */
    case 'o': expand(generator, scope, has(scope, WARPS) ? "$c != never" : "$c"); break;
    case 'j': write_index(generator, scope); break;
    case 'v': put(generator, "v%u", scope.variable); break;
    case 'r': write_region_element(generator, scope); break;
    case 'h':
        put(generator, "shared");
        write_element(generator, scope, generator->shared_index);
        break;
    case 's': put(generator, "%u", next_site(generator)); break;
    case 'n': put(generator, "i%u_", scope.counter); break;
    case 'm': reserve_meeting(generator, scope); break;
    default: assert(!"unknown placeholder");
    }
}
