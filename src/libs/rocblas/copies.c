/* Copies of vectors and matrices to and from the device. A vector is a matrix of one row. */
#include "libs/rocblas/status.h"

static rocblas_status copy(int64_t rows, int64_t columns, int64_t element_bytes, const void *from,
                           int64_t from_lead, void *to, int64_t to_lead,
                           const hipStream_t *stream) {
    return status_for(
        anyhip_blas_copy(rows, columns, element_bytes, from, from_lead, to, to_lead, stream),
        from && to ? FAULT_SIZE : FAULT_POINTER);
}

#define DEFINE_COPIES(way, width, I)                                                               \
    rocblas_status rocblas_##way##_vector##width(I n, I elem_size, const void *x, I incx, void *y, \
                                                 I incy) {                                         \
        return copy(1, n, elem_size, x, incx, y, incy, NULL);                                      \
    }                                                                                              \
    rocblas_status rocblas_##way##_vector_async##width(I n, I elem_size, const void *x, I incx,    \
                                                       void *y, I incy, hipStream_t stream) {      \
        return copy(1, n, elem_size, x, incx, y, incy, &stream);                                   \
    }                                                                                              \
    rocblas_status rocblas_##way##_matrix##width(I rows, I cols, I elem_size, const void *a,       \
                                                 I lda, void *b, I ldb) {                          \
        return copy(rows, cols, elem_size, a, lda, b, ldb, NULL);                                  \
    }                                                                                              \
    rocblas_status rocblas_##way##_matrix_async##width(                                            \
        I rows, I cols, I elem_size, const void *a, I lda, void *b, I ldb, hipStream_t stream) {   \
        return copy(rows, cols, elem_size, a, lda, b, ldb, &stream);                               \
    }

DEFINE_COPIES(set, , rocblas_int)
DEFINE_COPIES(get, , rocblas_int)
DEFINE_COPIES(set, _64, int64_t)
DEFINE_COPIES(get, _64, int64_t)
