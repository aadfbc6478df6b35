/* Copies of vectors and matrices to and from the device. A vector is a matrix of one row. */
#include "libs/blas/entry.h"

hipblasStatus_t anyhip_blas_copy(int64_t rows, int64_t columns, int64_t element_bytes,
                                 const void *from, int64_t from_lead, void *to, int64_t to_lead,
                                 const hipStream_t *stream) {
    if (rows == 0 || columns == 0) return HIPBLAS_STATUS_SUCCESS;
    if (rows < 0 || columns < 0 || element_bytes <= 0 || from_lead < rows || to_lead < rows ||
        !from || !to)
        return HIPBLAS_STATUS_INVALID_VALUE;
    int64_t extent = from_lead > to_lead ? from_lead : to_lead;
    if (__builtin_mul_overflow(extent, element_bytes, &extent) ||
        __builtin_mul_overflow(extent, columns, &extent))
        return HIPBLAS_STATUS_INVALID_VALUE;
    size_t width = (size_t)rows * element_bytes, height = columns;
    size_t from_pitch = (size_t)from_lead * element_bytes;
    size_t to_pitch = (size_t)to_lead * element_bytes;
    if (from_pitch == width && to_pitch == width) {
        from_pitch = to_pitch = width = width * height;
        height = 1;
    }
    hipError_t status =
        stream ? hipMemcpy2DAsync(to, to_pitch, from, from_pitch, width, height, hipMemcpyDefault,
                                  *stream)
               : hipMemcpy2D(to, to_pitch, from, from_pitch, width, height, hipMemcpyDefault);
    if (status == hipErrorOutOfMemory) return HIPBLAS_STATUS_ALLOC_FAILED;
    return status == hipSuccess ? HIPBLAS_STATUS_SUCCESS : HIPBLAS_STATUS_MAPPING_ERROR;
}

#define DEFINE_COPIES(way)                                                                         \
    hipblasStatus_t hipblas##way##Vector(int n, int elemSize, const void *x, int incx, void *y,    \
                                         int incy) {                                               \
        return anyhip_blas_copy(1, n, elemSize, x, incx, y, incy, NULL);                           \
    }                                                                                              \
    hipblasStatus_t hipblas##way##VectorAsync(int n, int elemSize, const void *x, int incx,        \
                                              void *y, int incy, hipStream_t stream) {             \
        return anyhip_blas_copy(1, n, elemSize, x, incx, y, incy, &stream);                        \
    }                                                                                              \
    hipblasStatus_t hipblas##way##Matrix(int rows, int cols, int elemSize, const void *A, int lda, \
                                         void *B, int ldb) {                                       \
        return anyhip_blas_copy(rows, cols, elemSize, A, lda, B, ldb, NULL);                       \
    }                                                                                              \
    hipblasStatus_t hipblas##way##MatrixAsync(int rows, int cols, int elemSize, const void *A,     \
                                              int lda, void *B, int ldb, hipStream_t stream) {     \
        return anyhip_blas_copy(rows, cols, elemSize, A, lda, B, ldb, &stream);                    \
    }

DEFINE_COPIES(Set)
DEFINE_COPIES(Get)
