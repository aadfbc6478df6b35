/* rocFFT's plans and their execution, over the core that hipFFT also uses. */
#include "base/handles.h"
#include "libs/common/unsupported.h"
#include "libs/fft/core/plan.h"
#include "libs/rocfft/description.h"

#include <rocfft/rocfft-version.h>
#include <stdio.h>
#include <stdlib.h>

struct rocfft_plan_t {
    struct fft_problem problem;
    rocfft_transform_type type;
    struct fft_plan *core;
};

struct rocfft_execution_info_t {
    hipStream_t stream;
};

static const struct {
    enum fft_kind kind;
    const char *name;
} transform_types[] = {[rocfft_transform_type_complex_forward] = {FFT_COMPLEX, "complex forward"},
                       [rocfft_transform_type_complex_inverse] = {FFT_COMPLEX, "complex inverse"},
                       [rocfft_transform_type_real_forward] = {FFT_FROM_REAL, "real forward"},
                       [rocfft_transform_type_real_inverse] = {FFT_TO_REAL, "real inverse"}};

static struct handle_set plans = HANDLE_SET_INITIALIZER, infos = HANDLE_SET_INITIALIZER;

static rocfft_status translate(enum fft_status status) {
    if (status == FFT_BAD_SIZE) return rocfft_status_invalid_arg_value;
    if (status == FFT_BAD_LAYOUT) return rocfft_status_invalid_strides;
    return status ? rocfft_status_failure : rocfft_status_success;
}

/* All state belongs to plans, so there is nothing to set up or to clean up. */
rocfft_status rocfft_setup(void) { return rocfft_status_success; }
rocfft_status rocfft_cleanup(void) { return rocfft_status_success; }

rocfft_status rocfft_get_version_string(char *buf, size_t len) {
    char version[32];
    size_t length = snprintf(version, sizeof version, "%d.%d.%d.anyhip", rocfft_version_major,
                             rocfft_version_minor, rocfft_version_patch);
    if (!buf) return rocfft_status_failure;
    if (len <= length) return rocfft_status_invalid_arg_value;
    snprintf(buf, len, "%s", version);
    return rocfft_status_success;
}

static rocfft_status make_plan(rocfft_plan *plan, const struct fft_problem *problem,
                               rocfft_transform_type type) {
    struct fft_plan *core = NULL;
    enum fft_status status = fft_plan_create(problem, &core);
    if (status) return translate(status);
    rocfft_plan made = calloc(1, sizeof *made);
    if (!made || !handle_set_try_add(&plans, made)) {
        fft_plan_release(core);
        free(made);
        return rocfft_status_failure;
    }
    *made = (struct rocfft_plan_t){*problem, type, core};
    *plan = made;
    return rocfft_status_success;
}

rocfft_status rocfft_plan_create(rocfft_plan *plan, rocfft_result_placement placement,
                                 rocfft_transform_type transform_type, rocfft_precision precision,
                                 size_t dimensions, const size_t *lengths,
                                 size_t number_of_transforms, rocfft_plan_description description) {
    if (!plan || !lengths || placement > rocfft_placement_notinplace ||
        transform_type > rocfft_transform_type_real_inverse || precision > rocfft_precision_half)
        return rocfft_status_invalid_arg_value;
    if (dimensions < 1 || dimensions > FFT_MAX_RANK) return rocfft_status_invalid_dimensions;
    if (precision == rocfft_precision_half)
        return REFUSE(rocfft_status_failure, "rocfft_plan_create in half precision");
    struct fft_problem problem = {
        .kind = transform_types[transform_type].kind,
        .real_bytes = precision == rocfft_precision_double ? sizeof(double) : sizeof(float),
        .rank = dimensions,
        .batch = number_of_transforms,
        .in_place = placement == rocfft_placement_inplace};
    for (size_t axis = 0; axis < dimensions; axis++) problem.lengths[axis] = lengths[axis];
    rocfft_status status = description_apply(description, &problem);
    return status ? status : make_plan(plan, &problem, transform_type);
}

rocfft_status rocfft_plan_destroy(rocfft_plan plan) {
    if (!plan) return rocfft_status_success;
    if (!handle_set_remove(&plans, plan)) return rocfft_status_invalid_arg_value;
    fft_plan_release(plan->core);
    free(plan);
    return rocfft_status_success;
}

rocfft_status rocfft_plan_get_work_buffer_size(rocfft_plan plan, size_t *size_in_bytes) {
    if (!handle_set_has(&plans, plan) || !size_in_bytes) return rocfft_status_invalid_arg_value;
    *size_in_bytes = 0;
    return rocfft_status_success;
}

rocfft_status rocfft_plan_get_print(rocfft_plan plan) {
    if (!handle_set_has(&plans, plan)) return rocfft_status_invalid_arg_value;
    const struct fft_problem *problem = &plan->problem;
    printf("precision: %s\ntransform type: %s\nresult placement: %s\nlengths:",
           problem->real_bytes == sizeof(double) ? "double" : "single",
           transform_types[plan->type].name, problem->in_place ? "in-place" : "not in-place");
    for (size_t axis = 0; axis < problem->rank; axis++) printf(" %zu", problem->lengths[axis]);
    printf("\nbatch size: %zu\nscale factor: %g\n", problem->batch, problem->scale);
    return rocfft_status_success;
}

rocfft_status rocfft_execution_info_create(rocfft_execution_info *info) {
    if (!info) return rocfft_status_invalid_arg_value;
    rocfft_execution_info made = calloc(1, sizeof *made);
    if (!made || !handle_set_try_add(&infos, made)) {
        free(made);
        return rocfft_status_failure;
    }
    *info = made;
    return rocfft_status_success;
}

rocfft_status rocfft_execution_info_destroy(rocfft_execution_info info) {
    if (info && !handle_set_remove(&infos, info)) return rocfft_status_invalid_arg_value;
    free(info);
    return rocfft_status_success;
}

/* Plans ask for no work buffer, so any buffer will do. */
rocfft_status rocfft_execution_info_set_work_buffer(rocfft_execution_info info, void *work_buffer,
                                                    size_t size_in_bytes) {
    if (!handle_set_has(&infos, info)) return rocfft_status_invalid_arg_value;
    return work_buffer || !size_in_bytes ? rocfft_status_success
                                         : rocfft_status_invalid_work_buffer;
}

rocfft_status rocfft_execution_info_set_stream(rocfft_execution_info info, void *stream) {
    if (!handle_set_has(&infos, info)) return rocfft_status_invalid_arg_value;
    info->stream = stream;
    return rocfft_status_success;
}

static bool has_buffers(void *const buffers[], const struct fft_layout *layout) {
    return buffers && buffers[0] && (!layout->planar || buffers[1]);
}

rocfft_status rocfft_execute(rocfft_plan plan, void *in_buffer[], void *out_buffer[],
                             rocfft_execution_info info) {
    if (!handle_set_has(&plans, plan) || (info && !handle_set_has(&infos, info)))
        return rocfft_status_invalid_arg_value;
    struct fft_call call = {.name = __func__,
                            .stream = info ? info->stream : NULL,
                            .inverse = plan->type == rocfft_transform_type_complex_inverse,
                            .in = in_buffer,
                            .out = plan->problem.in_place ? in_buffer : out_buffer};
    if (!has_buffers(call.in, &plan->problem.in) || !has_buffers(call.out, &plan->problem.out))
        return rocfft_status_invalid_arg_value;
    return translate(fft_plan_submit(plan->core, &call));
}
