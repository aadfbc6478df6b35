/* What a program sets before a call. Each field holds a valid value of its kind; whether the values
 * fit together is checked by the call. */
#ifndef ANYHIP_LIBS_BLASLT_DESCRIPTORS_H
#define ANYHIP_LIBS_BLASLT_DESCRIPTORS_H

#include <hipblaslt/hipblaslt.h>

struct lt_layout {
    hipDataType type;
    hipblasLtOrder_t order;
    int32_t batch_count;
    int64_t rows, columns, lead, batch_stride;
};

/* A matmul's descriptor. A transform's has only the first four fields set. */
struct lt_operation {
    hipDataType scale_type;
    hipblasLtPointerMode_t pointer_mode;
    hipblasOperation_t trans_a, trans_b;
    hipblasComputeType_t compute_type;
    hipblasLtEpilogue_t epilogue;
    hipDataType bias_type, aux_type, input_type_a, input_type_b; /* or HIPBLASLT_DATATYPE_INVALID */
    hipblasLtMatmulMatrixScale_t a_scale_mode, b_scale_mode;
    void *bias, *aux, *a_scale, *b_scale, *c_scale, *d_scale, *aux_scale, *amax;
    int64_t aux_lead, aux_batch_stride; /* 0 for dense */
    float clamp_low, clamp_high;
};

struct lt_preference {
    uint32_t search_mode;
    uint64_t max_workspace_bytes;
};

/* Null unless the descriptor is live and of this kind. */
const struct lt_layout *layout_find(hipblasLtMatrixLayout_t layout);
const struct lt_operation *matmul_find(hipblasLtMatmulDesc_t matmul);
const struct lt_operation *transform_find(hipblasLtMatrixTransformDesc_t transform);
const struct lt_preference *preference_find(hipblasLtMatmulPreference_t preference);

#endif
