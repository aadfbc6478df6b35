#include "libs/rccl/cpu/combine.h"

#include "libs/common/elements.h"

#include <math.h>
#include <stdint.h>

#define EACH(value)                                                                                \
    for (size_t i = 0; i < count; i++) a[i] = (value)
#define LARGER(x, y) ((x) > (y) ? (x) : (y))
#define SMALLER(x, y) ((x) < (y) ? (x) : (y))

/* `wrapping` is a type in which sums and products cannot overflow. */
#define DEFINE_FOLD(name, type, wrapping, larger, smaller)                                         \
    static void name(void *into, const void *from, size_t count, ncclRedOp_t op, int divisor) {    \
        type *restrict a = into;                                                                   \
        const type *restrict b = from;                                                             \
        switch (b ? op : ncclNumOps) {                                                             \
        case ncclNumOps: EACH((type)(a[i] / divisor)); break;                                      \
        case ncclProd: EACH((type)((wrapping)a[i] * (wrapping)b[i])); break;                       \
        case ncclMax: EACH(larger(a[i], b[i])); break;                                             \
        case ncclMin: EACH(smaller(a[i], b[i])); break;                                            \
        default: EACH((type)((wrapping)a[i] + (wrapping)b[i])); break;                             \
        }                                                                                          \
    }

/* Each folds a row into another, or with no row to fold divides. */
DEFINE_FOLD(fold_int8, int8_t, uint8_t, LARGER, SMALLER)
DEFINE_FOLD(fold_uint8, uint8_t, uint8_t, LARGER, SMALLER)
DEFINE_FOLD(fold_int32, int32_t, uint32_t, LARGER, SMALLER)
DEFINE_FOLD(fold_uint32, uint32_t, uint32_t, LARGER, SMALLER)
DEFINE_FOLD(fold_int64, int64_t, uint64_t, LARGER, SMALLER)
DEFINE_FOLD(fold_uint64, uint64_t, uint64_t, LARGER, SMALLER)
DEFINE_FOLD(fold_float, float, float, fmaxf, fminf)
DEFINE_FOLD(fold_double, double, double, fmax, fmin)

static const struct arithmetic {
    void (*fold)(void *into, const void *from, size_t count, ncclRedOp_t op, int divisor);
    size_t bytes;
    hipDataType narrow; /* for a type with no `fold`, which is computed as float */
} arithmetics[ncclNumTypes] = {
    [ncclInt8] = {.fold = fold_int8, .bytes = 1},
    [ncclUint8] = {.fold = fold_uint8, .bytes = 1},
    [ncclInt32] = {.fold = fold_int32, .bytes = 4},
    [ncclUint32] = {.fold = fold_uint32, .bytes = 4},
    [ncclInt64] = {.fold = fold_int64, .bytes = 8},
    [ncclUint64] = {.fold = fold_uint64, .bytes = 8},
    [ncclFloat32] = {.fold = fold_float, .bytes = 4},
    [ncclFloat64] = {.fold = fold_double, .bytes = 8},
    [ncclFloat16] = {.bytes = 2, .narrow = HIP_R_16F},
    [ncclBfloat16] = {.bytes = 2, .narrow = HIP_R_16BF},
    [ncclFloat8e4m3] = {.bytes = 1, .narrow = HIP_R_8F_E4M3},
    [ncclFloat8e5m2] = {.bytes = 1, .narrow = HIP_R_8F_E5M2},
};

size_t type_bytes(ncclDataType_t type) {
    return (unsigned)type < ncclNumTypes ? arithmetics[type].bytes : 0;
}

static void combine_as_floats(char *rows, size_t count, int ranks, const struct arithmetic *type,
                              ncclRedOp_t op) {
    enum { BLOCK = 256 };
    float total[BLOCK], next[BLOCK];
    for (size_t first = 0; first < count; first += BLOCK) {
        ptrdiff_t length = (ptrdiff_t)SMALLER(count - first, (size_t)BLOCK);
        char *block = rows + (first * type->bytes);
        elements_widen(type->narrow, total, block, 1, length);
        for (int rank = 1; rank < ranks; rank++) {
            elements_widen(type->narrow, next, block + (rank * count * type->bytes), 1, length);
            fold_float(total, next, length, op, 0);
        }
        if (op == ncclAvg) fold_float(total, NULL, length, op, ranks);
        elements_narrow(type->narrow, block, total, length);
    }
}

void combine_rows(void *rows, size_t count, int ranks, ncclDataType_t type, ncclRedOp_t op) {
    const struct arithmetic *own = &arithmetics[type];
    if (ranks == 1) return;
    if (!own->fold) {
        combine_as_floats(rows, count, ranks, own, op);
        return;
    }
    for (int rank = 1; rank < ranks; rank++)
        own->fold(rows, (char *)rows + (rank * count * own->bytes), count, op, 0);
    if (op == ncclAvg) own->fold(rows, NULL, count, op, ranks);
}
