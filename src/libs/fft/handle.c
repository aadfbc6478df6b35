#include "libs/fft/handle.h"

#include "base/handles.h"
#include "libs/fft/core/plan.h"

#include <hipfft/hipfftXt.h>
#include <math.h>
#include <rocfft/rocfft-version.h>
#include <stdlib.h>

struct hipfftHandle_t {
    hipStream_t stream;
    double scale;
    hipfftType type;
    /* Null until the plan is made. Only a transform's pointers tell which of the two it needs. */
    struct fft_plan *out_of_place, *in_place;
};

static struct handle_set handles = HANDLE_SET_INITIALIZER;

static bool is_live(hipfftHandle plan) { return handle_set_has(&handles, plan); }
static bool is_made(hipfftHandle plan) { return is_live(plan) && plan->in_place; }

hipfftResult hipfftCreate(hipfftHandle *plan) {
    if (!plan) return HIPFFT_INVALID_VALUE;
    hipfftHandle made = calloc(1, sizeof *made);
    if (!made || !handle_set_try_add(&handles, made)) {
        free(made);
        return HIPFFT_ALLOC_FAILED;
    }
    made->scale = 1;
    *plan = made;
    return HIPFFT_SUCCESS;
}

hipfftResult hipfftDestroy(hipfftHandle plan) {
    if (!plan) return HIPFFT_SUCCESS;
    if (!handle_set_remove(&handles, plan)) return HIPFFT_INVALID_PLAN;
    fft_plan_release(plan->out_of_place);
    fft_plan_release(plan->in_place);
    free(plan);
    return HIPFFT_SUCCESS;
}

hipfftResult fft_handle_plan(hipfftHandle handle, const struct fft_request *request,
                             size_t *work_size) {
    if (!is_live(handle)) return HIPFFT_INVALID_PLAN;
    struct fft_problem problem;
    hipfftResult result = request_to_problem(request, &problem);
    if (result) return result;
    problem.scale = handle->scale;
    struct fft_plan *out_of_place = NULL, *in_place = NULL;
    enum fft_status status = fft_plan_create(&problem, &out_of_place);
    problem.in_place = true;
    if (!status) status = fft_plan_create(&problem, &in_place);
    if (status) {
        fft_plan_release(out_of_place);
        return result_of_status(status);
    }
    fft_plan_release(handle->out_of_place);
    fft_plan_release(handle->in_place);
    handle->out_of_place = out_of_place;
    handle->in_place = in_place;
    handle->type = request->type;
    if (work_size) *work_size = 0;
    return HIPFFT_SUCCESS;
}

hipfftResult hipfftExtPlanScaleFactor(hipfftHandle plan, double scalefactor) {
    if (!is_live(plan) || is_made(plan)) return HIPFFT_INVALID_PLAN;
    if (!isfinite(scalefactor)) return HIPFFT_INVALID_VALUE;
    plan->scale = scalefactor;
    return HIPFFT_SUCCESS;
}

hipfftResult hipfftSetStream(hipfftHandle plan, hipStream_t stream) {
    if (!is_live(plan)) return HIPFFT_INVALID_PLAN;
    plan->stream = stream;
    return HIPFFT_SUCCESS;
}

/* Plans ask for no work area: the back end is not known before a transform has its stream. */
hipfftResult hipfftGetSize(hipfftHandle plan, size_t *workSize) {
    if (!is_live(plan)) return HIPFFT_INVALID_PLAN;
    if (!workSize) return HIPFFT_INVALID_VALUE;
    *workSize = 0;
    return HIPFFT_SUCCESS;
}

hipfftResult hipfftSetAutoAllocation(hipfftHandle plan, int autoAllocate) {
    (void)autoAllocate;
    return is_live(plan) ? HIPFFT_SUCCESS : HIPFFT_INVALID_PLAN;
}

hipfftResult hipfftSetWorkArea(hipfftHandle plan, void *workArea) {
    (void)workArea;
    return is_live(plan) ? HIPFFT_SUCCESS : HIPFFT_INVALID_PLAN;
}

static hipfftResult execute(const char *name, hipfftHandle plan, hipfftType type, void *in,
                            void *out, int direction) {
    if (!is_made(plan) || plan->type != type) return HIPFFT_INVALID_PLAN;
    bool has_direction = direction == HIPFFT_FORWARD || direction == HIPFFT_BACKWARD;
    if (!in || !out || (!has_direction && (type == HIPFFT_C2C || type == HIPFFT_Z2Z)))
        return HIPFFT_INVALID_VALUE;
    struct fft_call call = {name, plan->stream, direction == HIPFFT_BACKWARD, &in, &out};
    return result_of_status(
        fft_plan_submit(in == out ? plan->in_place : plan->out_of_place, &call));
}

hipfftResult hipfftExecC2C(hipfftHandle plan, hipfftComplex *idata, hipfftComplex *odata,
                           int direction) {
    return execute(__func__, plan, HIPFFT_C2C, idata, odata, direction);
}

hipfftResult hipfftExecR2C(hipfftHandle plan, hipfftReal *idata, hipfftComplex *odata) {
    return execute(__func__, plan, HIPFFT_R2C, idata, odata, HIPFFT_FORWARD);
}

hipfftResult hipfftExecC2R(hipfftHandle plan, hipfftComplex *idata, hipfftReal *odata) {
    return execute(__func__, plan, HIPFFT_C2R, idata, odata, HIPFFT_BACKWARD);
}

hipfftResult hipfftExecZ2Z(hipfftHandle plan, hipfftDoubleComplex *idata,
                           hipfftDoubleComplex *odata, int direction) {
    return execute(__func__, plan, HIPFFT_Z2Z, idata, odata, direction);
}

hipfftResult hipfftExecD2Z(hipfftHandle plan, hipfftDoubleReal *idata, hipfftDoubleComplex *odata) {
    return execute(__func__, plan, HIPFFT_D2Z, idata, odata, HIPFFT_FORWARD);
}

hipfftResult hipfftExecZ2D(hipfftHandle plan, hipfftDoubleComplex *idata, hipfftDoubleReal *odata) {
    return execute(__func__, plan, HIPFFT_Z2D, idata, odata, HIPFFT_BACKWARD);
}

hipfftResult hipfftXtExec(hipfftHandle plan, void *input, void *output, int direction) {
    if (!is_made(plan)) return HIPFFT_INVALID_PLAN;
    return execute(__func__, plan, plan->type, input, output, direction);
}

hipfftResult hipfftGetVersion(int *version) {
    if (!version) return HIPFFT_INVALID_VALUE;
    *version = rocfft_version_major * 10000 + rocfft_version_minor * 100 + rocfft_version_patch;
    return HIPFFT_SUCCESS;
}

hipfftResult hipfftGetProperty(hipfftLibraryPropertyType type, int *value) {
    static const int parts[] = {rocfft_version_major, rocfft_version_minor, rocfft_version_patch};
    if (type > HIPFFT_PATCH_LEVEL) return HIPFFT_INVALID_TYPE;
    if (!value) return HIPFFT_INVALID_VALUE;
    *value = parts[type];
    return HIPFFT_SUCCESS;
}
