#include "libs/sparse/api/descriptors.h"

#include "base/handles.h"
#include "libs/sparse/operation.h"

#include <stdlib.h>
#include <string.h>

static struct handle_set live[] = {HANDLE_SET_INITIALIZER, HANDLE_SET_INITIALIZER,
                                   HANDLE_SET_INITIALIZER, HANDLE_SET_INITIALIZER,
                                   [PROPERTIES] = HANDLE_SET_INITIALIZER};

void *descriptor_find(const void *handle, enum sparse_descriptor kind) {
    return handle_set_has(&live[kind], handle) ? (void *)handle : NULL;
}

hipsparseStatus_t descriptor_create(void *handle, enum sparse_descriptor kind, const void *contents,
                                    size_t bytes) {
    if (!handle) return HIPSPARSE_STATUS_INVALID_VALUE;
    void *made = malloc(bytes);
    if (!made || !handle_set_try_add(&live[kind], memcpy(made, contents, bytes))) {
        free(made);
        return HIPSPARSE_STATUS_ALLOC_FAILED;
    }
    memcpy(handle, &made, sizeof made);
    return HIPSPARSE_STATUS_SUCCESS;
}

hipsparseStatus_t descriptor_destroy(const void *handle, enum sparse_descriptor kind) {
    if (!handle_set_remove(&live[kind], handle)) return HIPSPARSE_STATUS_INVALID_VALUE;
    free((void *)handle);
    return HIPSPARSE_STATUS_SUCCESS;
}

hipsparseIndexBase_t base_of(hipsparseMatDescr_t descr) {
    const struct sparse_properties *own = descriptor_find(descr, PROPERTIES);
    return own ? own->base : HIPSPARSE_INDEX_BASE_ONE + 1;
}

hipsparseStatus_t require_general(const char *name, hipsparseMatDescr_t descr) {
    return hipsparseGetMatType(descr) == HIPSPARSE_MATRIX_TYPE_GENERAL
               ? HIPSPARSE_STATUS_SUCCESS
               : not_supported(name, "matrix types other than HIPSPARSE_MATRIX_TYPE_GENERAL");
}

hipsparseStatus_t hipsparseCreateMatDescr(hipsparseMatDescr_t *descrA) {
    return descriptor_create(descrA, PROPERTIES, &(struct sparse_properties){0},
                             sizeof(struct sparse_properties));
}

hipsparseStatus_t hipsparseDestroyMatDescr(hipsparseMatDescr_t descrA) {
    return descrA ? descriptor_destroy(descrA, PROPERTIES) : HIPSPARSE_STATUS_SUCCESS;
}

hipsparseStatus_t hipsparseCopyMatDescr(hipsparseMatDescr_t dest, hipsparseMatDescr_t src) {
    struct sparse_properties *to = descriptor_find(dest, PROPERTIES);
    const struct sparse_properties *from = descriptor_find(src, PROPERTIES);
    if (!to || !from) return HIPSPARSE_STATUS_INVALID_VALUE;
    *to = *from;
    return HIPSPARSE_STATUS_SUCCESS;
}

#define DEFINE_PROPERTY(name, type, field, parameter, last)                                        \
    hipsparseStatus_t hipsparseSetMat##name(hipsparseMatDescr_t descrA, type parameter) {          \
        struct sparse_properties *own = descriptor_find(descrA, PROPERTIES);                       \
        if (!own || parameter > last) return HIPSPARSE_STATUS_INVALID_VALUE;                       \
        own->field = parameter;                                                                    \
        return HIPSPARSE_STATUS_SUCCESS;                                                           \
    }                                                                                              \
    type hipsparseGetMat##name(hipsparseMatDescr_t descrA) {                                       \
        const struct sparse_properties *own = descriptor_find(descrA, PROPERTIES);                 \
        return own ? own->field : (type)0;                                                         \
    }

DEFINE_PROPERTY(Type, hipsparseMatrixType_t, type, type, HIPSPARSE_MATRIX_TYPE_TRIANGULAR)
DEFINE_PROPERTY(FillMode, hipsparseFillMode_t, fill, fillMode, HIPSPARSE_FILL_MODE_UPPER)
DEFINE_PROPERTY(DiagType, hipsparseDiagType_t, diagonal, diagType, HIPSPARSE_DIAG_TYPE_UNIT)
DEFINE_PROPERTY(IndexBase, hipsparseIndexBase_t, base, base, HIPSPARSE_INDEX_BASE_ONE)
