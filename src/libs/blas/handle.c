#include "libs/blas/handle.h"

#include "base/handles.h"
#include "base/memory.h"
#include "runtime/api/library.h"

#include <stdlib.h>

static struct handle_set handles = HANDLE_SET_INITIALIZER;

struct handle *handle_find(hipblasHandle_t handle) {
    return handle_set_has(&handles, handle) ? handle : NULL;
}

struct blas_companion *anyhip_blas_companion(void *handle) {
    struct handle *own = handle_find(handle);
    return own ? &own->companion : NULL;
}

const char *hipblasStatusToString(hipblasStatus_t status) {
    switch (status) {
#define RETURN_NAME(name)                                                                          \
    case name: return #name;
        __ANYHIP_BLAS_STATUSES(RETURN_NAME)
#undef RETURN_NAME
    }
    return "<undefined hipblasStatus_t value>";
}

hipblasStatus_t hipblasCreate(hipblasHandle_t *handle) {
    if (!handle) return HIPBLAS_STATUS_HANDLE_IS_NULLPTR;
    int device = 0;
    hipError_t error = hipGetDevice(&device);
    if (error && error != hipErrorOutOfMemory) return HIPBLAS_STATUS_NOT_INITIALIZED;
    struct handle *made = error ? NULL : calloc(1, sizeof *made);
    if (!made) return HIPBLAS_STATUS_ALLOC_FAILED;
    made->cublas = cublas_create();
    if (!made->cublas || !handle_set_try_add(&handles, made)) {
        cuda_handle_release(made->cublas);
        free(made);
        return HIPBLAS_STATUS_ALLOC_FAILED;
    }
    *handle = made;
    return HIPBLAS_STATUS_SUCCESS;
}

hipblasStatus_t hipblasDestroy(hipblasHandle_t handle) {
    if (!handle_set_remove(&handles, handle)) return HIPBLAS_STATUS_NOT_INITIALIZED;
    const struct handle *own = handle;
    if (own->companion.object) own->companion.release(own->companion.object);
    cuda_handle_release(own->cublas);
    free(handle);
    return HIPBLAS_STATUS_SUCCESS;
}

/* A size that suits rocBLAS may be too small for cuBLAS, which would then fail. */
hipblasStatus_t hipblasSetWorkspace(hipblasHandle_t handle, void *addr, size_t size) {
    (void)addr;
    (void)size;
    return handle_find(handle) ? HIPBLAS_STATUS_SUCCESS : HIPBLAS_STATUS_NOT_INITIALIZED;
}

static hipblasStatus_t check_enum(bool is_valid) {
    return is_valid ? HIPBLAS_STATUS_SUCCESS : HIPBLAS_STATUS_INVALID_ENUM;
}

/* The modes after XF32 are cuBLAS's. */
static hipblasStatus_t check_math_mode(hipblasMath_t mode) {
    if (mode > HIPBLAS_XF32_XDL_MATH && anyhip_follows_rocm()) return HIPBLAS_STATUS_NOT_SUPPORTED;
    return check_enum(mode <= HIPBLAS_TENSOR_OP_MATH);
}

#define DEFINE_PROPERTY(name, type, field, parameter, check)                                       \
    hipblasStatus_t hipblasSet##name(hipblasHandle_t handle, type parameter) {                     \
        struct handle *own = handle_find(handle);                                                  \
        if (!own) return HIPBLAS_STATUS_NOT_INITIALIZED;                                           \
        hipblasStatus_t status = check;                                                            \
        if (status) return status;                                                                 \
        own->field = parameter;                                                                    \
        return HIPBLAS_STATUS_SUCCESS;                                                             \
    }                                                                                              \
    hipblasStatus_t hipblasGet##name(hipblasHandle_t handle, type *parameter) {                    \
        const struct handle *own = handle_find(handle);                                            \
        if (!own) return HIPBLAS_STATUS_NOT_INITIALIZED;                                           \
        if (!parameter) return HIPBLAS_STATUS_INVALID_VALUE;                                       \
        *parameter = own->field;                                                                   \
        return HIPBLAS_STATUS_SUCCESS;                                                             \
    }

DEFINE_PROPERTY(Stream, hipStream_t, stream, stream, HIPBLAS_STATUS_SUCCESS)
DEFINE_PROPERTY(PointerMode, hipblasPointerMode_t, modes.pointer, mode,
                check_enum(mode <= HIPBLAS_POINTER_MODE_DEVICE))
DEFINE_PROPERTY(MathMode, hipblasMath_t, modes.math, mode, check_math_mode(mode))
DEFINE_PROPERTY(AtomicsMode, hipblasAtomicsMode_t, modes.atomics, mode,
                check_enum(mode <= HIPBLAS_ATOMICS_ALLOWED))
