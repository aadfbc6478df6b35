#include "libs/rocfft/description.h"

#include "base/handles.h"

#include <math.h>
#include <stdlib.h>

struct described_side {
    rocfft_array_type type;
    struct fft_layout layout;
};

struct rocfft_plan_description_t {
    double scale;
    struct described_side in, out;
};

static const struct rocfft_plan_description_t defaults = {
    .scale = 1, .in.type = rocfft_array_type_unset, .out.type = rocfft_array_type_unset};

static struct handle_set descriptions = HANDLE_SET_INITIALIZER;

rocfft_status rocfft_plan_description_create(rocfft_plan_description *description) {
    if (!description) return rocfft_status_invalid_arg_value;
    rocfft_plan_description made = calloc(1, sizeof *made);
    if (!made || !handle_set_try_add(&descriptions, made)) {
        free(made);
        return rocfft_status_failure;
    }
    *made = defaults;
    *description = made;
    return rocfft_status_success;
}

rocfft_status rocfft_plan_description_destroy(rocfft_plan_description description) {
    if (description && !handle_set_remove(&descriptions, description))
        return rocfft_status_invalid_arg_value;
    free(description);
    return rocfft_status_success;
}

rocfft_status rocfft_plan_description_set_scale_factor(rocfft_plan_description description,
                                                       double scale_factor) {
    if (!handle_set_has(&descriptions, description) || !isfinite(scale_factor))
        return rocfft_status_invalid_arg_value;
    description->scale = scale_factor;
    return rocfft_status_success;
}

static struct described_side describe(rocfft_array_type type, const size_t *offsets,
                                      size_t stride_count, const size_t *strides, size_t distance) {
    bool planar =
        type == rocfft_array_type_complex_planar || type == rocfft_array_type_hermitian_planar;
    struct fft_layout layout = {.distance = distance, .planar = planar};
    if (offsets) layout.offsets[0] = offsets[0];
    if (offsets && planar) layout.offsets[1] = offsets[1];
    for (size_t axis = 0; strides && axis < stride_count && axis < FFT_MAX_RANK; axis++)
        layout.strides[layout.stride_count++] = strides[axis];
    return (struct described_side){type, layout};
}

rocfft_status rocfft_plan_description_set_data_layout(
    rocfft_plan_description description, rocfft_array_type in_array_type,
    rocfft_array_type out_array_type, const size_t *in_offsets, const size_t *out_offsets,
    size_t in_strides_size, const size_t *in_strides, size_t in_distance, size_t out_strides_size,
    const size_t *out_strides, size_t out_distance) {
    if (!handle_set_has(&descriptions, description)) return rocfft_status_invalid_arg_value;
    if (in_array_type > rocfft_array_type_unset || out_array_type > rocfft_array_type_unset)
        return rocfft_status_invalid_array_type;
    description->in = describe(in_array_type, in_offsets, in_strides_size, in_strides, in_distance);
    description->out =
        describe(out_array_type, out_offsets, out_strides_size, out_strides, out_distance);
    return rocfft_status_success;
}

/* `real_kind` is the kind of transform in which this side is real. */
static bool type_suits(rocfft_array_type type, enum fft_kind kind, enum fft_kind real_kind) {
    switch (type) {
    case rocfft_array_type_complex_interleaved:
    case rocfft_array_type_complex_planar: return kind == FFT_COMPLEX;
    case rocfft_array_type_real: return kind == real_kind;
    case rocfft_array_type_hermitian_interleaved:
    case rocfft_array_type_hermitian_planar: return kind != FFT_COMPLEX && kind != real_kind;
    case rocfft_array_type_unset: return true;
    }
    return false;
}

rocfft_status description_apply(rocfft_plan_description description, struct fft_problem *problem) {
    if (description && !handle_set_has(&descriptions, description))
        return rocfft_status_invalid_arg_value;
    const struct rocfft_plan_description_t *given = description ? description : &defaults;
    if (!type_suits(given->in.type, problem->kind, FFT_FROM_REAL) ||
        !type_suits(given->out.type, problem->kind, FFT_TO_REAL) ||
        (problem->in_place && given->in.layout.planar != given->out.layout.planar))
        return rocfft_status_invalid_array_type;
    problem->scale = given->scale;
    problem->in = given->in.layout;
    problem->out = given->out.layout;
    return rocfft_status_success;
}
