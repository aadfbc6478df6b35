#include "libs/blaslt/descriptors.h"

#include "base/handles.h"
#include "base/memory.h"
#include "libs/blaslt/epilogues.h"

#include <stdlib.h>
#include <string.h>

static bool is_size(int64_t value) { return value >= 0; }
static bool is_count(int64_t value) { return value >= 1; }
static bool is_epilogue(int64_t value) { return epilogue_find(value); }
static bool is_operation(int64_t value) { return value >= HIPBLAS_OP_N && value <= HIPBLAS_OP_C; }
static bool is_scale_mode(int64_t value) {
    return value >= 0 && value < HIPBLASLT_MATMUL_MATRIX_SCALE_END;
}

static bool is_type(int64_t value) {
    return (value >= HIP_R_32F && value <= HIP_R_4F_E2M1) || value == HIP_R_8F_E4M3_FNUZ ||
           value == HIP_R_8F_E5M2_FNUZ;
}

static bool is_optional_type(int64_t value) {
    return is_type(value) || value == HIPBLASLT_DATATYPE_INVALID;
}

static bool is_order(int64_t value) {
    return value == HIPBLASLT_ORDER_COL || value == HIPBLASLT_ORDER_ROW ||
           (value >= HIPBLASLT_ORDER_COL16_4R16 && value <= HIPBLASLT_ORDER_COL16_4R2);
}

static bool is_scalar_mode(int64_t value) {
    return value == HIPBLASLT_POINTER_MODE_HOST || value == HIPBLASLT_POINTER_MODE_DEVICE;
}

static bool is_pointer_mode(int64_t value) {
    return is_scalar_mode(value) || value == HIPBLASLT_POINTER_MODE_ALPHA_DEVICE_VECTOR_BETA_HOST;
}

struct lt_attribute {
    unsigned name;
    size_t offset, bytes;           /* of the field; `bytes` is 4 or 8, and 0 ends a table */
    bool (*accepts)(int64_t value); /* null accepts all */
};

#define FIELD(structure, field)                                                                    \
    offsetof(struct structure, field), sizeof((struct structure *)0)->field
#define LAYOUT(name, field, accepts)                                                               \
    {HIPBLASLT_MATRIX_LAYOUT_##name, FIELD(lt_layout, field), accepts}
#define MATMUL(name, field, accepts)                                                               \
    {HIPBLASLT_MATMUL_DESC_##name, FIELD(lt_operation, field), accepts}
#define TRANSFORM(name, field, accepts)                                                            \
    {HIPBLASLT_MATRIX_TRANSFORM_DESC_##name, FIELD(lt_operation, field), accepts}

static const struct lt_attribute layout_attributes[] = {
    LAYOUT(BATCH_COUNT, batch_count, is_count),
    LAYOUT(STRIDED_BATCH_OFFSET, batch_stride, is_size),
    LAYOUT(TYPE, type, is_type),
    LAYOUT(ORDER, order, is_order),
    LAYOUT(ROWS, rows, is_size),
    LAYOUT(COLS, columns, is_size),
    LAYOUT(LD, lead, is_size),
    {0},
};

/* Only cuBLASLt has these. Our cublasLt.h gives them the numbers. */
enum { CUDA_SCALE_TYPE = 120, CUDA_COMPUTE_TYPE };

static bool is_compute_type(int64_t value) {
    return value >= HIPBLAS_COMPUTE_16F && value <= HIPBLAS_COMPUTE_32I_PEDANTIC;
}

static const struct lt_attribute matmul_attributes[] = {
    {CUDA_SCALE_TYPE, FIELD(lt_operation, scale_type), is_type},
    {CUDA_COMPUTE_TYPE, FIELD(lt_operation, compute_type), is_compute_type},
    MATMUL(TRANSA, trans_a, is_operation),
    MATMUL(TRANSB, trans_b, is_operation),
    MATMUL(EPILOGUE, epilogue, is_epilogue),
    MATMUL(BIAS_POINTER, bias, NULL),
    MATMUL(BIAS_DATA_TYPE, bias_type, is_optional_type),
    MATMUL(A_SCALE_POINTER, a_scale, NULL),
    MATMUL(B_SCALE_POINTER, b_scale, NULL),
    MATMUL(C_SCALE_POINTER, c_scale, NULL),
    MATMUL(D_SCALE_POINTER, d_scale, NULL),
    MATMUL(EPILOGUE_AUX_SCALE_POINTER, aux_scale, NULL),
    MATMUL(EPILOGUE_AUX_POINTER, aux, NULL),
    MATMUL(EPILOGUE_AUX_LD, aux_lead, is_size),
    MATMUL(EPILOGUE_AUX_BATCH_STRIDE, aux_batch_stride, is_size),
    MATMUL(POINTER_MODE, pointer_mode, is_pointer_mode),
    MATMUL(AMAX_D_POINTER, amax, NULL),
    MATMUL(EPILOGUE_AUX_DATA_TYPE, aux_type, is_optional_type),
    MATMUL(A_SCALE_MODE, a_scale_mode, is_scale_mode),
    MATMUL(B_SCALE_MODE, b_scale_mode, is_scale_mode),
    MATMUL(COMPUTE_INPUT_TYPE_A_EXT, input_type_a, is_optional_type),
    MATMUL(COMPUTE_INPUT_TYPE_B_EXT, input_type_b, is_optional_type),
    MATMUL(EPILOGUE_ACT_ARG0_EXT, clamp_low, NULL),
    MATMUL(EPILOGUE_ACT_ARG1_EXT, clamp_high, NULL),
    {0},
};

static const struct lt_attribute transform_attributes[] = {
    TRANSFORM(SCALE_TYPE, scale_type, is_type),
    TRANSFORM(POINTER_MODE, pointer_mode, is_scalar_mode),
    TRANSFORM(TRANSA, trans_a, is_operation),
    TRANSFORM(TRANSB, trans_b, is_operation),
    {0},
};

static const struct lt_attribute preference_attributes[] = {
    {HIPBLASLT_MATMUL_PREF_SEARCH_MODE, FIELD(lt_preference, search_mode), NULL},
    {HIPBLASLT_MATMUL_PREF_MAX_WORKSPACE_BYTES, FIELD(lt_preference, max_workspace_bytes), NULL},
    {0},
};

struct descriptor_kind {
    struct handle_set live;
    size_t bytes;
    const struct lt_attribute *attributes;
};

static struct descriptor_kind layouts = {HANDLE_SET_INITIALIZER, sizeof(struct lt_layout),
                                         layout_attributes};
static struct descriptor_kind matmuls = {HANDLE_SET_INITIALIZER, sizeof(struct lt_operation),
                                         matmul_attributes};
static struct descriptor_kind transforms = {HANDLE_SET_INITIALIZER, sizeof(struct lt_operation),
                                            transform_attributes};
static struct descriptor_kind preferences = {HANDLE_SET_INITIALIZER, sizeof(struct lt_preference),
                                             preference_attributes};

static void *find(struct descriptor_kind *kind, void *descriptor) {
    return handle_set_has(&kind->live, descriptor) ? descriptor : NULL;
}

const struct lt_layout *layout_find(hipblasLtMatrixLayout_t layout) {
    return find(&layouts, layout);
}

const struct lt_operation *matmul_find(hipblasLtMatmulDesc_t matmul) {
    return find(&matmuls, matmul);
}

const struct lt_operation *transform_find(hipblasLtMatrixTransformDesc_t transform) {
    return find(&transforms, transform);
}

const struct lt_preference *preference_find(hipblasLtMatmulPreference_t preference) {
    return find(&preferences, preference);
}

/* `result` is the address of the program's pointer. */
static hipblasStatus_t create(struct descriptor_kind *kind, void *result, const void *initial) {
    if (!result) return HIPBLAS_STATUS_INVALID_VALUE;
    void *made = malloc(kind->bytes);
    if (!made || !handle_set_try_add(&kind->live, memcpy(made, initial, kind->bytes))) {
        free(made);
        return HIPBLAS_STATUS_ALLOC_FAILED;
    }
    memcpy(result, &made, sizeof made);
    return HIPBLAS_STATUS_SUCCESS;
}

static hipblasStatus_t destroy(struct descriptor_kind *kind, void *descriptor) {
    if (!handle_set_remove(&kind->live, descriptor)) return HIPBLAS_STATUS_INVALID_VALUE;
    free(descriptor);
    return HIPBLAS_STATUS_SUCCESS;
}

static const struct lt_attribute *find_attribute(struct descriptor_kind *kind, void *descriptor,
                                                 unsigned name) {
    if (!find(kind, descriptor)) return NULL;
    for (const struct lt_attribute *attribute = kind->attributes; attribute->bytes; attribute++)
        if (attribute->name == name) return attribute;
    return NULL;
}

static int64_t read_integer(const void *buffer, size_t bytes) {
    union {
        int32_t narrow;
        int64_t wide;
    } value = {0};
    memcpy(&value, buffer, bytes);
    return bytes == sizeof value.wide ? value.wide : value.narrow;
}

/* As in ROCm, a buffer may be larger than the attribute. */
static hipblasStatus_t set(struct descriptor_kind *kind, void *descriptor, unsigned name,
                           const void *buffer, size_t bytes) {
    const struct lt_attribute *attribute = find_attribute(kind, descriptor, name);
    if (!attribute || !buffer || bytes < attribute->bytes ||
        (attribute->accepts && !attribute->accepts(read_integer(buffer, attribute->bytes))))
        return HIPBLAS_STATUS_INVALID_VALUE;
    memcpy((char *)descriptor + attribute->offset, buffer, attribute->bytes);
    return HIPBLAS_STATUS_SUCCESS;
}

static hipblasStatus_t get(struct descriptor_kind *kind, void *descriptor, unsigned name,
                           void *buffer, size_t bytes, size_t *written) {
    const struct lt_attribute *attribute = find_attribute(kind, descriptor, name);
    if (!attribute || (bytes ? !buffer || bytes < attribute->bytes : !written))
        return HIPBLAS_STATUS_INVALID_VALUE;
    if (bytes) memcpy(buffer, (char *)descriptor + attribute->offset, attribute->bytes);
    if (written) *written = attribute->bytes;
    return HIPBLAS_STATUS_SUCCESS;
}

#define DEFINE_ACCESS(name, attribute_type, parameter, kind)                                       \
    hipblasStatus_t name##Destroy(name##_t parameter) { return destroy(&kind, parameter); }        \
    hipblasStatus_t name##SetAttribute(name##_t parameter, attribute_type attr, const void *buf,   \
                                       size_t sizeInBytes) {                                       \
        return set(&kind, parameter, attr, buf, sizeInBytes);                                      \
    }                                                                                              \
    hipblasStatus_t name##GetAttribute(name##_t parameter, attribute_type attr, void *buf,         \
                                       size_t sizeInBytes, size_t *sizeWritten) {                  \
        return get(&kind, parameter, attr, buf, sizeInBytes, sizeWritten);                         \
    }

DEFINE_ACCESS(hipblasLtMatrixLayout, hipblasLtMatrixLayoutAttribute_t, matLayout, layouts)
DEFINE_ACCESS(hipblasLtMatmulDesc, hipblasLtMatmulDescAttributes_t, matmulDesc, matmuls)
DEFINE_ACCESS(hipblasLtMatrixTransformDesc, hipblasLtMatrixTransformDescAttributes_t, transformDesc,
              transforms)
DEFINE_ACCESS(hipblasLtMatmulPreference, hipblasLtMatmulPreferenceAttributes_t, pref, preferences)

hipblasStatus_t hipblasLtMatrixLayoutCreate(hipblasLtMatrixLayout_t *matLayout, hipDataType type,
                                            uint64_t rows, uint64_t cols, int64_t ld) {
    if (!is_type(type) || rows > INT64_MAX || cols > INT64_MAX || ld < 0)
        return HIPBLAS_STATUS_INVALID_VALUE;
    struct lt_layout initial = {.type = type,
                                .batch_count = 1,
                                .rows = (int64_t)rows,
                                .columns = (int64_t)cols,
                                .lead = ld};
    return create(&layouts, matLayout, &initial);
}

static struct lt_operation plain_operation(hipDataType scale_type) {
    return (struct lt_operation){.scale_type = scale_type,
                                 .trans_a = HIPBLAS_OP_N,
                                 .trans_b = HIPBLAS_OP_N,
                                 .epilogue = HIPBLASLT_EPILOGUE_DEFAULT,
                                 .bias_type = HIPBLASLT_DATATYPE_INVALID,
                                 .aux_type = HIPBLASLT_DATATYPE_INVALID,
                                 .input_type_a = HIPBLASLT_DATATYPE_INVALID,
                                 .input_type_b = HIPBLASLT_DATATYPE_INVALID};
}

hipblasStatus_t hipblasLtMatmulDescCreate(hipblasLtMatmulDesc_t *matmulDesc,
                                          hipblasComputeType_t computeType, hipDataType scaleType) {
    if (!is_type(scaleType) || computeType > HIPBLAS_COMPUTE_32I_PEDANTIC)
        return HIPBLAS_STATUS_INVALID_VALUE;
    struct lt_operation initial = plain_operation(scaleType);
    initial.compute_type = computeType;
    return create(&matmuls, matmulDesc, &initial);
}

hipblasStatus_t hipblasLtMatrixTransformDescCreate(hipblasLtMatrixTransformDesc_t *transformDesc,
                                                   hipDataType scaleType) {
    if (!is_type(scaleType)) return HIPBLAS_STATUS_INVALID_VALUE;
    struct lt_operation initial = plain_operation(scaleType);
    return create(&transforms, transformDesc, &initial);
}

hipblasStatus_t hipblasLtMatmulPreferenceCreate(hipblasLtMatmulPreference_t *pref) {
    return create(&preferences, pref, &(struct lt_preference){0});
}
