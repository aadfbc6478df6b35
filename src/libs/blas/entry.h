/* The way from a public function, of hipBLAS or rocBLAS, to a command:
 *
 *     hipblasSaxpy, hipblasSaxpy_64, rocblas_saxpy, rocblas_saxpy_64
 *         call anyhip_blas_Saxpy (packers.c), which makes a `struct call`, and calls submit.
 *
 * libhipblas exports the functions named anyhip_blas_*, for librocblas alone. */
#ifndef ANYHIP_LIBS_BLAS_ENTRY_H
#define ANYHIP_LIBS_BLAS_ENTRY_H

#include "libs/blas/call.h"

/* rocBLAS has a status for each kind of bad argument. */
enum fault { FAULT_OTHER, FAULT_HANDLE, FAULT_OPTION, FAULT_SIZE, FAULT_POINTER };

struct blas_entry {
    hipblasHandle_t handle;
    const char *name; /* a literal */
    bool is_64;
    enum fault fault; /* is set if an argument is refused */
};

hipblasStatus_t submit(struct blas_entry *entry, struct call *call);

/* Copies to or from the device. Waits if there is no stream. */
hipblasStatus_t anyhip_blas_copy(int64_t rows, int64_t columns, int64_t element_bytes,
                                 const void *from, int64_t from_lead, void *to, int64_t to_lead,
                                 const hipStream_t *stream);

#endif
