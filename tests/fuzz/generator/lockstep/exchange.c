/* Statements in which the lanes of a team exchange values through cells. Lanes that store to one
 * cell at once store the same value, or the statement wipes out which of them won. */
#include "fuzz/generator/lockstep/grammar.h"

#include <assert.h>

static const struct rule cells_to_read[] = {
    {1, READS_OWN, .pattern = "t"},
    {4, READS_OTHERS, .pattern = "t ^ ${1,1,2,7,(width - 1),(width - 1),(width / 2)}"},
    {2, READS_OTHERS, .pattern = "base + (lane + ${1,3,few,width - 1}) % width"},
    {3, READS_OTHERS, .pattern = "base + ${0,0,1,7,width - 1}"},
    {1, READS_OTHERS, .pattern = "base + x % width"},
    {5, READS_OTHERS | PADDED, .pattern = "t + ${1,1,2,4}"},
};

static const struct rule cells_to_write[] = {
    {6, WRITES_OWN, .pattern = "t"},
    {2, WRITES_OTHERS, .pattern = "t ^ ${1,3,(width - 1)}"},
    {1, WRITES_OTHERS, .pattern = "base + (lane + ${1,few}) % width"},
    {3, WRITES_OTHERS | PADDED, .pattern = "t + ${1,1,2}"},
};

static const struct rule values[] = {
    {6, 0, .pattern = "x + $(1,99)"},
    {2, 0, .pattern = "${tid,gid,p0} + $(100,199)"},
    {1, 0, .pattern = "$(1,99)"},
    {2, HAS_COUNTER, .pattern = "x + $n"},
};

static const struct rule conditions[] = {
    {3, 0, .pattern = "lane ${==,!=,<,>=} ${0,1,5,16,few % 8}"},
    {3, 0, .pattern = "${tid,lane,tx,gid} % $(2,5) ${==,!=} $(0,1)"},
    {3, 0, .pattern = "(x >> $(0,9) & ${1,3}) ${==,!=} 0"},
    {1, 0, .pattern = "${gid < count,tid < few,ty % 2 == 0,tid != 0,!never}"},
    {2, HAS_COUNTER, .pattern = "(lane + $n) % $(2,3) == 0"},
};

struct scope with_array(struct generator *generator, struct scope scope, unsigned array) {
    scope.variable = array;
    bool is_atomic = lockstep_of(generator)->arrays[array].access == ACCESS_ATOMIC;
    return is_atomic ? with(scope, ATOMIC_CELLS) : without(scope, ATOMIC_CELLS);
}

static void write_separator(struct generator *generator, struct scope scope) {
    const char *separator = lockstep_of(generator)->separator;
    if (separator && !has(scope, SEPARATED)) put(generator, "ORDER(%s); ", separator);
}

void write_lockstep_placeholder(struct generator *generator, struct scope scope, char letter) {
    const struct lockstep *kernel = lockstep_of(generator);
    const char *prefix = has(scope, ATOMIC_CELLS) ? "ATOMIC_" : "";
    switch (letter) {
    case 'T': put(generator, "%s", kernel->cell_type); break;
    case 'a': put(generator, "s%u", scope.variable); break;
    case 'L': put(generator, "%sLOAD", prefix); break;
    case 'S': put(generator, "%sSTORE", prefix); break;
    case '|': write_separator(generator, scope); break;
    case 'r': APPLY_ONE_OF(generator, scope, cells_to_read); break;
    case 'w': APPLY_ONE_OF(generator, scope, cells_to_write); break;
    case 'v': APPLY_ONE_OF(generator, scope, values); break;
    case 'c': APPLY_ONE_OF(generator, scope, conditions); break;
    case 'n': put(generator, "i%u", scope.counter); break;
    case 'k': put(generator, "%u", scope.label); break;
    case 'p': put(generator, "%s", kernel->poll); break;
    /* The system may hold up another block's thread for long. A failure takes all the tries. */
    case 'N':
        expand(generator, scope, has(scope, LOWER_BLOCKS) ? "4000000000U" : "${1,5}000000");
        break;
    default: assert(!"unknown placeholder");
    }
}

static const struct rule accesses[] = {
    {8, READS_OWN, .pattern = "$|mix(x, $L($a[$r])); $|"},
    {7, WRITES_OWN, .pattern = "$|$S($a[$w], $v); $|"},
    {1, WRITES_OTHERS, .pattern = "$|$S($a[base + ${0,1,7}], ${p0,few,bid} + $(1,99)); $|"},
    {4, WRITES_OTHERS | ATOMIC_CELLS,
     .pattern = "$|ATOMIC(atomic${Add,Add,Xor,Max}(&$a[base + ${0,0,7,x % 4}], $T($v))); $|"},
    {3, READS_OWN | WRITES_OWN | ATOMIC_CELLS,
     .pattern = "$|mix(x, ATOMIC(atomic${Add,Exch}(&$a[$w], $T($v)))); $|"},
    {3, READS_OTHERS | ATOMIC_CELLS,
     .pattern = "$|mix(x, ATOMIC(atomicAdd(&$a[base + ${0,0,7}], $T(0)))); $|"},
};

static const struct rule exchanges[] = {
    {14, READS_OWN, .write = write_access},
    {8, READS_OWN | WRITES_OWN, .pattern = "$|$S($a[$w], $v); $|mix(x, $L($a[$r])); $|"},
    {3, READS_OWN | WRITES_OWN, .pattern = "{ $|$T y = $L($a[$r]); $|$S($a[$w], y + x); $|}"},
    {2, EXCHANGES,
     .pattern = "$|mix(x, $L($a[t ^ 1])); $|$S($a[t], $v); $|mix(x, $L($a[t ^ 1])); $|"},

    /* Stores that overlap. */
    {2, EXCHANGES, .pattern = "$|$S($a[t], $v); $|$S($a[$w], $v); $|mix(x, $L($a[t])); $|"},
    {3, EXCHANGES | PADDED, .pattern = "$|$S($a[t], $v); $|$S($a[t + 1], $v); $|"},
    {2, EXCHANGES | PADDED, .pattern = "$|$S($a[t + 1], $v); $|$S($a[t], $v); $|"},
    {2, EXCHANGES | PADDED,
     .pattern = "for (u32 j = 0; j < ${2,4,few % 5}; j++) { ROUND; $|$S($a[t + j], x + j); $|}"},
    {2, EXCHANGES, .pattern = "if (lane + 1 < width) { $|$S($a[t], $v); $|$S($a[t + 1], $v); $|}"},

    /* Reductions and scans. */
    {2, EXCHANGES,
     .pattern = "for (u32 d = width / 2; d > 0; d /= 2) {\n  ROUND;"
                "\n  if (lane < d) { $|$T y = $L($a[t]) + $L($a[t + d]); $|$S($a[t], y); $|}"
                "\n}\n$|mix(x, $L($a[base])); $|"},
    {2, EXCHANGES | PADDED,
     .pattern = "{ $|$T y = $L($a[t]) + $L($a[t + 2]); $|$S($a[t], y);"
                "\n  $|y = $L($a[t]) + $L($a[t + 1]); $|$S($a[t], y); $|}"},
    {2, EXCHANGES,
     .pattern = "for (u32 d = 1; d < ${4,width}; d *= 2) {\n  ROUND;"
                "\n  $|$T y = lane >= d ? $L($a[t - d]) : 0;"
                "\n  y += $L($a[t]); $|$S($a[t], y); $|\n}"},

    /* An election has one winner for each cell. */
    {10, EXCHANGES | READS_BACK,
     .pattern = "{ const u32 at = base + ${0,lane % 3,x % 4,lane / 2};"
                "\n  $|$S($a[at], lane); $|const bool won = $L($a[at]) == lane; $|$S($a[at], 1); $|"
                "\n  if (won) atomicAdd(&out->sums[0], at + 1); }"},
    {10, EXCHANGES | READS_BACK,
     .pattern =
         "{ const u32 at = base + ${0,lane % 3,x % 4,lane / 2}; $|const $T old = $L($a[at]);"
         "\n  $|$S($a[at], lane); $|const bool won = $L($a[at]) == lane; $|$S($a[at], old); $|"
         "\n  for (u32 j = 0; j < 2; j++) { ROUND;"
         "\n    if (won && lane % 2 == j) { $|$T y = $L($a[at]); $|$S($a[at], y + 1); $|} } }"},
    {10, EXCHANGES | READS_BACK | WORD_CELLS,
     .pattern = "{ const u32 at = base + ${x % 8,x % width,lane / 4}; u32 tagged;"
                "\n  do { ROUND;"
                "\n    $|tagged = lane << 26 | (($L($a[at]) + ${1,tid}) & 0xffffff);"
                "\n    $|$S($a[at], tagged); $|"
                "\n  } while ($L($a[at]) != tagged);"
                "\n  $|tagged = $L($a[at]) & 0xffffff; $|$S($a[at], tagged); $|}"},

    {12, READS_OWN | WRITES_OWN | BLOCK_BARRIERS | WHOLE_BLOCK,
     .pattern = "__syncthreads(); mix(x, $L($a[(tid + ${1,37,few}) % threads])); __syncthreads();"},
};

static struct scope with_any_array(struct generator *generator, struct scope scope) {
    return with_array(generator, scope, below(generator, lockstep_of(generator)->array_count));
}

void write_access(struct generator *generator, struct scope scope) {
    scope = with_any_array(generator, scope);
    APPLY_ONE_OF(generator, scope, accesses);
}

void write_exchange(struct generator *generator, struct scope scope) {
    scope = with_any_array(generator, scope);
    APPLY_ONE_OF(generator, scope, exchanges);
}
