#include "libs/fft/request.h"

#include "base/memory.h"
#include "libs/common/unsupported.h"

#include <stdint.h>

static const struct transform_type {
    hipfftType type;
    enum fft_kind kind;
    size_t real_bytes;
    hipDataType input, output;
} types[] = {
    {HIPFFT_C2C, FFT_COMPLEX, sizeof(float), HIP_C_32F, HIP_C_32F},
    {HIPFFT_R2C, FFT_FROM_REAL, sizeof(float), HIP_R_32F, HIP_C_32F},
    {HIPFFT_C2R, FFT_TO_REAL, sizeof(float), HIP_C_32F, HIP_R_32F},
    {HIPFFT_Z2Z, FFT_COMPLEX, sizeof(double), HIP_C_64F, HIP_C_64F},
    {HIPFFT_D2Z, FFT_FROM_REAL, sizeof(double), HIP_R_64F, HIP_C_64F},
    {HIPFFT_Z2D, FFT_TO_REAL, sizeof(double), HIP_C_64F, HIP_R_64F},
};

/* The entry for an axis, where axis 0 is the fastest. */
static long long entry(const struct fft_request *request, const void *array, int axis) {
    int index = request->rank - 1 - axis;
    return request->wide ? ((const long long *)array)[index] : ((const int *)array)[index];
}

static hipfftResult read_side(const struct fft_request *request, const struct request_side *side,
                              struct fft_layout *layout) {
    if (!side->embed) return HIPFFT_SUCCESS;
    if (side->stride <= 0 || side->distance < 0) return HIPFFT_INVALID_VALUE;
    layout->stride_count = request->rank;
    layout->distance = side->distance;
    size_t stride = side->stride;
    for (int axis = 0; axis < request->rank; axis++) {
        layout->strides[axis] = stride;
        /* The slowest embed means nothing, and programs often give 0. */
        long long embed = entry(request, side->embed, axis);
        if (embed < (axis == request->rank - 1 ? 0 : 1)) return HIPFFT_INVALID_SIZE;
        if (__builtin_mul_overflow(stride, embed, &stride)) stride = SIZE_MAX;
    }
    return HIPFFT_SUCCESS;
}

hipfftResult request_to_problem(const struct fft_request *request, struct fft_problem *problem) {
    const struct transform_type *type = NULL;
    for (size_t i = 0; i < COUNT_OF(types); i++)
        if (types[i].type == request->type) type = &types[i];
    if (!type || request->rank < 1 || request->rank > FFT_MAX_RANK || !request->lengths ||
        !request->in.embed != !request->out.embed)
        return HIPFFT_INVALID_VALUE;
    /* A negative size becomes one that is too large. */
    *problem = (struct fft_problem){.kind = type->kind,
                                    .real_bytes = type->real_bytes,
                                    .rank = request->rank,
                                    .batch = request->batch,
                                    .scale = 1};
    for (int axis = 0; axis < request->rank; axis++)
        problem->lengths[axis] = entry(request, request->lengths, axis);
    hipfftResult result = read_side(request, &request->in, &problem->in);
    if (!result) result = read_side(request, &request->out, &problem->out);
    return result ? result
                  : result_of_status(fft_problem_resolve(problem, &(struct fft_transform){0}));
}

hipfftResult request_type_of(hipDataType input, hipDataType output, hipDataType execution,
                             hipfftType *type) {
    if (execution == HIP_C_16F) return REFUSE(HIPFFT_NOT_SUPPORTED, "hipFFT in half precision");
    for (size_t i = 0; i < COUNT_OF(types); i++) {
        hipDataType complex_side = types[i].kind == FFT_TO_REAL ? input : output;
        if (types[i].input != input || types[i].output != output || execution != complex_side)
            continue;
        *type = types[i].type;
        return HIPFFT_SUCCESS;
    }
    return HIPFFT_INVALID_VALUE;
}

hipfftResult result_of_status(enum fft_status status) {
    static const hipfftResult results[] = {[FFT_OK] = HIPFFT_SUCCESS,
                                           [FFT_NO_MEMORY] = HIPFFT_ALLOC_FAILED,
                                           [FFT_BAD_SIZE] = HIPFFT_INVALID_SIZE,
                                           [FFT_BAD_LAYOUT] = HIPFFT_INVALID_VALUE,
                                           [FFT_NO_CUFFT] = HIPFFT_SETUP_FAILED,
                                           [FFT_FAILED] = HIPFFT_EXEC_FAILED};
    return results[status];
}
