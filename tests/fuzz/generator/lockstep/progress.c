/* Locks, and waits for other warps and blocks.
 *
 * Nothing waits while it holds a lock. Each warp raises its flag, `flags[4 * warp + 2]`, before any
 * other statement, and until then waits only for a higher warp. So no wait is part of a cycle. */
#include "fuzz/generator/lockstep/grammar.h"

/* `locks[k]` guards `guarded[64 * k]` and the 63 words after it. */
static const struct rule locks[] = {
    /* A leader takes the lock for its warp. */
    {6, WHOLE_WARP,
     .pattern = "if (tid % WARP == 0) while (ATOMIC(atomicCAS(locks, 0U, gid + 1)) != 0) { ROUND; }"
                "\nORDER(__threadfence());"
                "\nSTORE(guarded[tid % WARP], LOAD(guarded[tid % WARP]) + x);"
                "\nORDER(__threadfence());"
                "\nif (tid % WARP == 0) ATOMIC(atomicExch(locks, 0U));"},
    {6, WHOLE_WARP,
     .pattern = "if (tid % WARP == 0) while (ATOMIC(atomicCAS(locks, 0U, gid + 1)) != 0) { ROUND; }"
                "\nORDER(__threadfence());"
                "\nif (tid % WARP ${!= 0,> 0,== 1,>= 0}) {"
                "\n  mix(x, ATOMIC_LOAD(*locks));"
                "\n  STORE(guarded[tid % WARP], LOAD(guarded[tid % WARP]) + x);\n}"
                "\nORDER(__threadfence());"
                "\nif (tid % WARP == 0) ATOMIC_STORE(*locks, 0);"},
    {4, WHOLE_WARP,
     .pattern = "if (tid % WARP == 0) while (ATOMIC(atomicCAS(locks, 0U, gid + 1)) != 0) { ROUND; }"
                "\nmix(x, ATOMIC_LOAD(*locks));"
                "\nif (tid % WARP == 0) ATOMIC(atomicExch(locks, 0U));"},
    /* One lane of each warp takes it for itself. */
    {3, 0,
     .pattern = "if (tid % WARP == ${0,0,1,(warp % 2 ? 0 : WARP - 1)}) {"
                "\n  while (ATOMIC(${atomicExch,atomicMax}(locks + 1, 1U)) != 0) { ROUND; }"
                "\n  CALL(add_then_unlock(locks + 1, guarded + 64, x));\n}"},
    {2, 0,
     .pattern = "if (tid % WARP == ${0,0,1,(warp % 2 ? 0 : WARP - 1)}) for (u32 tries = 0; tries < "
                "4000000000U; tries++) {"
                "\n  ROUND;\n  if (ATOMIC(atomicCAS(locks + 1, 0U, 1U)) != 0) continue;"
                "\n  CALL(add_then_unlock(locks + 1, guarded + 64, x));\n  break;\n}"},
    {12, RECURSION,
     .pattern = "if (tid % WARP == ${0,0,1,(warp % 2 ? 0 : WARP - 1)}) {"
                "\n  mix(x, CALL(lock_at_depth(locks + 1, ${few % 3,x % 3})));"
                "\n  CALL(add_then_unlock(locks + 1, guarded + 64, x));\n}"},
    /* Several lanes try, and the winner is done before the others try again. */
    {6, 0,
     .pattern =
         "for (bool done = tid % ${7,13} > 1; !done;) {\n  ROUND;"
         "\n  const u32 k = ${1,1 + tid % 3,1 + x % 2};"
         "\n  if (ATOMIC(atomicCAS(locks + k, 0U, 1U)) == 0) {"
         "\n    CALL(add_then_unlock(locks + k, guarded + 64 * k, x));\n    done = true;\n  }\n}"},
};

void write_lock(struct generator *generator, struct scope scope) {
    APPLY_ONE_OF(generator, scope, locks);
}

/* Each leaves the flag's value in `seen`. Of the four flags at `f`, only the third ever rises. */
static const struct rule waits[] = {
    {3, 0, .pattern = "while ((seen = $p) == 0) { ROUND; }"},
    {1, 0, .pattern = "do { ROUND; seen = $p; } while (seen ${== 0,< 1});"},
    {3, 0, .pattern = "for (u32 tries = 0; tries < $N && !seen; tries++) { ROUND; seen = $p; }"},
    {3, 0, .pattern = "for (u32 tries = 0; (seen = $p) == 0;) { ROUND; if (++tries > $N) break; }"},
    {2, 0, .pattern = "for (u32 left = $N; left > 0; left--) { ROUND; if ((seen = $p)) break; }"},
    {2, 0,
     .pattern =
         "while ((seen = $p) == 0) { ROUND; if (${never,in->bytes[tid] > 255 + few}) break; }"},
    {2, 0, .pattern = "while (!seen) { ROUND; i = 0; if ($p) break; i = 2; seen = $p; }"},
    {3, 0,
     .pattern = "for (u32 tries = 0; tries < $N; tries++) {"
                " ROUND; i = tries % 4; if ((seen = $p)) break; }"},
    {2, 0, .pattern = "while (!seen) { ROUND; for (i = 0; i < 4; i++) { ROUND; seen |= $p; } }"},
    {2, 0,
     .pattern = "for (u32 tries = 0; tries < $N && !seen; tries++) {"
                " ROUND; for (i = 0; i < ${4,3 + few % 2}; i++) { ROUND; seen += $p; } }"},
    {2, 0,
     .pattern = "for (u32 tries = 0; tries < $N && !seen; tries++) {"
                " ROUND; seen = CALL(look_at(f + 2)); }"},
    {12, RECURSION, .pattern = "seen = CALL(wait_at_depth(f + 2, ${few % 3,x % 3}, $N));"},
};

static const struct rule flag_arrays[] = {
    {3, 0, .pattern = "flags"},
    {2, GLOBAL_FLAGS, .pattern = "in->flags + 64 * bid"},
};

static void write_wait_for(struct generator *generator, struct scope scope, const char *offset) {
    expand(generator, scope, "if (${true,true,tid % WARP == 0,tid % 3 == 0}) {\n  u32 *f = ");
    APPLY_ONE_OF(generator, scope, flag_arrays);
    expand(generator, scope, offset);
    generator->indent++;
    expand(generator, scope, ", i = 2, seen = 0;\n");
    APPLY_ONE_OF(generator, scope, waits);
    generator->indent--;
    expand(generator, scope, "\n  mix(x, seen);\n}");
}

void write_wait(struct generator *generator, struct scope scope) {
    if (has(scope, LOWER_BLOCKS) && chance(generator, 70))
        write_wait_for(generator, scope, " - (bid > 0 ? 64 : 0) + 4 * ${0,warp,(warps - 1)}");
    else
        write_wait_for(
            generator, without(scope, LOWER_BLOCKS),
            " + 4 * (${warp + 1,warp + 1,warps - 1,warp + few,warp + lane}) % (4 * warps)");
}

static void write_first_wait(struct generator *generator, struct scope scope, const char *offset) {
    struct open_part part = part_begin(generator, true);
    write_wait_for(generator, without(scope, LOWER_BLOCKS), offset);
    part_end(generator, part);
}

void write_signal(struct generator *generator, struct scope scope) {
    const char *raise =
        chance(generator, 50)
            ? "if (tid % WARP == 0) ATOMIC_STORE(flags[4 * warp + 2], x | 1);"
            : "if (tid % WARP == 0) ATOMIC(atomicExch(&flags[4 * warp + 2], x | 1));";
    unsigned form = below(generator, 4);
    if (form == 0) { /* a chain from the last warp down */
        expand(generator, scope, "\nif (warp + 1 < warps) { ");
        write_first_wait(generator, scope, " + 4 * (warp + 1)");
        put(generator, " }");
    } else if (form == 1) { /* the wait and the signal on two sides of a branch */
        expand(generator, scope, "\nif (warp + 1 < warps) { ");
        write_first_wait(generator, scope, " + 4 * (warps - 1)");
        put(generator, " } else %s", raise);
    }
    new_line(generator);
    put(generator, "%s%s", form == 1 ? "if (warp + 1 < warps) " : "", raise);
}
