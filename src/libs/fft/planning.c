/* hipFFT's ways to make a plan, or to ask for the size of its work area. */
#include "base/memory.h"
#include "libs/fft/handle.h"

#include <hipfft/hipfftXt.h>

/* The request for packed data with these lengths. */
#define PACKED(its_type, its_batch, ...)                                                           \
    (&(struct fft_request){.rank = COUNT_OF(((int[]){__VA_ARGS__})),                               \
                           .lengths = (int[]){__VA_ARGS__},                                        \
                           .type = (its_type),                                                     \
                           .batch = (its_batch)})

/* The request of a routine with the parameters of hipfftPlanMany. */
#define MANY                                                                                       \
    (&(struct fft_request){rank,                                                                   \
                           n,                                                                      \
                           {inembed, istride, idist},                                              \
                           {onembed, ostride, odist},                                              \
                           type,                                                                   \
                           batch,                                                                  \
                           sizeof *n > sizeof(int)})

static hipfftResult create_and_plan(hipfftHandle *plan, const struct fft_request *request) {
    if (!plan) return HIPFFT_INVALID_VALUE;
    hipfftHandle made = NULL;
    hipfftResult result = hipfftCreate(&made);
    if (!result) result = fft_handle_plan(made, request, NULL);
    if (result)
        hipfftDestroy(made);
    else
        *plan = made;
    return result;
}

/* As in ROCm, the size does not depend on a handle. */
static hipfftResult estimate(const struct fft_request *request, size_t *work_size) {
    if (!work_size) return HIPFFT_INVALID_VALUE;
    hipfftResult result = request_to_problem(request, &(struct fft_problem){0});
    if (!result) *work_size = 0;
    return result;
}

hipfftResult hipfftPlan1d(hipfftHandle *plan, int nx, hipfftType type, int batch) {
    return create_and_plan(plan, PACKED(type, batch, nx));
}

hipfftResult hipfftPlan2d(hipfftHandle *plan, int nx, int ny, hipfftType type) {
    return create_and_plan(plan, PACKED(type, 1, nx, ny));
}

hipfftResult hipfftPlan3d(hipfftHandle *plan, int nx, int ny, int nz, hipfftType type) {
    return create_and_plan(plan, PACKED(type, 1, nx, ny, nz));
}

hipfftResult hipfftPlanMany(hipfftHandle *plan, int rank, int *n, int *inembed, int istride,
                            int idist, int *onembed, int ostride, int odist, hipfftType type,
                            int batch) {
    return create_and_plan(plan, MANY);
}

hipfftResult hipfftMakePlan1d(hipfftHandle plan, int nx, hipfftType type, int batch,
                              size_t *workSize) {
    return fft_handle_plan(plan, PACKED(type, batch, nx), workSize);
}

hipfftResult hipfftMakePlan2d(hipfftHandle plan, int nx, int ny, hipfftType type,
                              size_t *workSize) {
    return fft_handle_plan(plan, PACKED(type, 1, nx, ny), workSize);
}

hipfftResult hipfftMakePlan3d(hipfftHandle plan, int nx, int ny, int nz, hipfftType type,
                              size_t *workSize) {
    return fft_handle_plan(plan, PACKED(type, 1, nx, ny, nz), workSize);
}

hipfftResult hipfftMakePlanMany(hipfftHandle plan, int rank, int *n, int *inembed, int istride,
                                int idist, int *onembed, int ostride, int odist, hipfftType type,
                                int batch, size_t *workSize) {
    return fft_handle_plan(plan, MANY, workSize);
}

hipfftResult hipfftMakePlanMany64(hipfftHandle plan, int rank, long long *n, long long *inembed,
                                  long long istride, long long idist, long long *onembed,
                                  long long ostride, long long odist, hipfftType type,
                                  long long batch, size_t *workSize) {
    return fft_handle_plan(plan, MANY, workSize);
}

hipfftResult hipfftEstimate1d(int nx, hipfftType type, int batch, size_t *workSize) {
    return estimate(PACKED(type, batch, nx), workSize);
}

hipfftResult hipfftEstimate2d(int nx, int ny, hipfftType type, size_t *workSize) {
    return estimate(PACKED(type, 1, nx, ny), workSize);
}

hipfftResult hipfftEstimate3d(int nx, int ny, int nz, hipfftType type, size_t *workSize) {
    return estimate(PACKED(type, 1, nx, ny, nz), workSize);
}

hipfftResult hipfftEstimateMany(int rank, int *n, int *inembed, int istride, int idist,
                                int *onembed, int ostride, int odist, hipfftType type, int batch,
                                size_t *workSize) {
    return estimate(MANY, workSize);
}

hipfftResult hipfftGetSize1d(hipfftHandle plan, int nx, hipfftType type, int batch,
                             size_t *workSize) {
    (void)plan;
    return estimate(PACKED(type, batch, nx), workSize);
}

hipfftResult hipfftGetSize2d(hipfftHandle plan, int nx, int ny, hipfftType type, size_t *workSize) {
    (void)plan;
    return estimate(PACKED(type, 1, nx, ny), workSize);
}

hipfftResult hipfftGetSize3d(hipfftHandle plan, int nx, int ny, int nz, hipfftType type,
                             size_t *workSize) {
    (void)plan;
    return estimate(PACKED(type, 1, nx, ny, nz), workSize);
}

hipfftResult hipfftGetSizeMany(hipfftHandle plan, int rank, int *n, int *inembed, int istride,
                               int idist, int *onembed, int ostride, int odist, hipfftType type,
                               int batch, size_t *workSize) {
    (void)plan;
    return estimate(MANY, workSize);
}

hipfftResult hipfftGetSizeMany64(hipfftHandle plan, int rank, long long *n, long long *inembed,
                                 long long istride, long long idist, long long *onembed,
                                 long long ostride, long long odist, hipfftType type,
                                 long long batch, size_t *workSize) {
    (void)plan;
    return estimate(MANY, workSize);
}

hipfftResult hipfftXtMakePlanMany(hipfftHandle plan, int rank, long long *n, long long *inembed,
                                  long long istride, long long idist, hipDataType inputType,
                                  long long *onembed, long long ostride, long long odist,
                                  hipDataType outputType, long long batch, size_t *workSize,
                                  hipDataType executionType) {
    hipfftType type = HIPFFT_C2C;
    hipfftResult result = request_type_of(inputType, outputType, executionType, &type);
    return result ? result : fft_handle_plan(plan, MANY, workSize);
}

hipfftResult hipfftXtGetSizeMany(hipfftHandle plan, int rank, long long *n, long long *inembed,
                                 long long istride, long long idist, hipDataType inputType,
                                 long long *onembed, long long ostride, long long odist,
                                 hipDataType outputType, long long batch, size_t *workSize,
                                 hipDataType executionType) {
    (void)plan;
    hipfftType type = HIPFFT_C2C;
    hipfftResult result = request_type_of(inputType, outputType, executionType, &type);
    return result ? result : estimate(MANY, workSize);
}
