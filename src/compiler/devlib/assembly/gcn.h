/* AMD's instructions, under their names on gfx9. A bool is a lane's bit in a mask such as vcc, or
 * for a scalar instruction scc. A function's name may go on with
 *
 *   _flag            the carry or scc, from the same sources
 *   _clamp           an integer instruction with that modifier
 *   _tied            the target's old value follows the sources
 *   _with_MODIFIER   the modifier's number comes last
 *   _both            the two operands are also the targets
 *
 * v_pk_NAME is v_NAME on each half, unless it is defined. */
#ifndef ANYHIP_COMPILER_DEVLIB_ASSEMBLY_GCN_H
#define ANYHIP_COMPILER_DEVLIB_ASSEMBLY_GCN_H

#include "common.h"

#define SYMBOL(name) __gcn_##name

#define ORDER_RELATIONS(prefix, T)                                                                 \
    RELATION(prefix##_lt, T, a < b)                                                                \
    RELATION(prefix##_le, T, a <= b)                                                               \
    RELATION(prefix##_eq, T, a == b)                                                               \
    RELATION(prefix##_ge, T, a >= b)                                                               \
    RELATION(prefix##_gt, T, a > b)                                                                \
    RELATION(prefix##_lg, T, (a < b) | (a > b))

/* The position of the first 1, from the top or the bottom; -1 if there is none. */
#define FIRST_FROM_TOP(x) __builtin_clzg(x, -1)
#define FIRST_FROM_BOTTOM(x) __builtin_ctzg(x, -1)

#endif
