/* The tridiagonal solvers. Each system is a column of Z. Its diagonals are the same column of X, Y
 * and W, or the only one. */
#include "libs/sparse/api/descriptors.h"
#include "libs/sparse/api/submit.h"

static struct sparse_call systems(const char *name, enum sparse_routine routine, struct dense z,
                                  const void *lower, const void *middle, const void *upper) {
    if (z.rows < 2) return WRONG_ARGUMENTS;
    struct sparse_call op = {name, routine, z.type, .x = z, .z = z};
    if (routine == ROUTINE_tridiagonal || routine == ROUTINE_tridiagonal_no_pivot)
        op.x.columns = z.columns > 0;
    op.y = op.w = op.x;
    op.x.values = (void *)lower;
    op.y.values = (void *)middle;
    op.w.values = (void *)upper;
    return op;
}

/* Every algorithm is served by LU with pivoting. */
static struct sparse_call interleaved(struct sparse_call op, int algorithm) {
    op.x.row_major = op.y.row_major = op.w.row_major = op.z.row_major = true;
    return algorithm >= 0 && algorithm <= 3 ? op : WRONG_ARGUMENTS;
}

/* ROCm solves up to 512 rows in shared memory, with no buffer. */
static struct sparse_call unpivoted(const void *buffer, struct sparse_call op) {
    return op.z.rows > 512 ? with_buffer(buffer, op) : op;
}

#define SHARED(routine, type) systems(__func__, routine, dense_of(type, m, n, B, ldb), dl, d, du)
#define STRIDED(type)                                                                              \
    systems(__func__, ROUTINE_tridiagonal_strided, dense_of(type, m, batchCount, x, batchStride),  \
            dl, d, du)
#define INTERLEAVED(type)                                                                          \
    interleaved(systems(__func__, ROUTINE_tridiagonal_interleaved,                                 \
                        dense_of(type, m, batchCount, x, batchCount), dl, d, du),                  \
                algo)

#define DEFINE_SHARED(letter, T, type)                                                             \
    hipsparseStatus_t hipsparse##letter##gtsv2_bufferSizeExt(                                      \
        hipsparseHandle_t handle, int m, int n, const T *dl, const T *d, const T *du, const T *B,  \
        int ldb, size_t *bufferSize) {                                                             \
        return give_buffer_size(handle, SHARED(ROUTINE_tridiagonal, type), bufferSize);            \
    }                                                                                              \
    hipsparseStatus_t hipsparse##letter##gtsv2(hipsparseHandle_t handle, int m, int n,             \
                                               const T *dl, const T *d, const T *du, T *B,         \
                                               int ldb, void *pBuffer) {                           \
        return submit(handle, with_buffer(pBuffer, SHARED(ROUTINE_tridiagonal, type)));            \
    }                                                                                              \
    hipsparseStatus_t hipsparse##letter##gtsv2_nopivot_bufferSizeExt(                              \
        hipsparseHandle_t handle, int m, int n, const T *dl, const T *d, const T *du, const T *B,  \
        int ldb, size_t *bufferSize) {                                                             \
        return give_buffer_size(handle, SHARED(ROUTINE_tridiagonal_no_pivot, type), bufferSize);   \
    }                                                                                              \
    hipsparseStatus_t hipsparse##letter##gtsv2_nopivot(hipsparseHandle_t handle, int m, int n,     \
                                                       const T *dl, const T *d, const T *du, T *B, \
                                                       int ldb, void *pBuffer) {                   \
        return submit(handle, unpivoted(pBuffer, SHARED(ROUTINE_tridiagonal_no_pivot, type)));     \
    }
FOR_EACH_TYPE(DEFINE_SHARED)

#define DEFINE_BATCHED(letter, T, type)                                                            \
    hipsparseStatus_t hipsparse##letter##gtsv2StridedBatch_bufferSizeExt(                          \
        hipsparseHandle_t handle, int m, const T *dl, const T *d, const T *du, const T *x,         \
        int batchCount, int batchStride, size_t *bufferSize) {                                     \
        return give_buffer_size(handle, STRIDED(type), bufferSize);                                \
    }                                                                                              \
    hipsparseStatus_t hipsparse##letter##gtsv2StridedBatch(                                        \
        hipsparseHandle_t handle, int m, const T *dl, const T *d, const T *du, T *x,               \
        int batchCount, int batchStride, void *pBuffer) {                                          \
        return submit(handle, unpivoted(pBuffer, STRIDED(type)));                                  \
    }                                                                                              \
    hipsparseStatus_t hipsparse##letter##gtsvInterleavedBatch_bufferSizeExt(                       \
        hipsparseHandle_t handle, int algo, int m, const T *dl, const T *d, const T *du,           \
        const T *x, int batchCount, size_t *bufferSize) {                                          \
        return give_buffer_size(handle, INTERLEAVED(type), bufferSize);                            \
    }                                                                                              \
    hipsparseStatus_t hipsparse##letter##gtsvInterleavedBatch(hipsparseHandle_t handle, int algo,  \
                                                              int m, T *dl, T *d, T *du, T *x,     \
                                                              int batchCount, void *pBuffer) {     \
        return submit(handle, with_buffer(pBuffer, INTERLEAVED(type)));                            \
    }
FOR_EACH_TYPE(DEFINE_BATCHED)
