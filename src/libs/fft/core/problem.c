#include "libs/fft/core/problem.h"

/* More than any address space holds, and so small that sums of a few such sizes cannot wrap. */
static const size_t too_many_bytes = (size_t)1 << 56;

static size_t capped_product(size_t a, size_t b) {
    size_t product = 0;
    return __builtin_mul_overflow(a, b, &product) || product > too_many_bytes ? too_many_bytes
                                                                              : product;
}

/* False if the array cannot fit in memory. */
static bool lay_out(struct fft_array *array, const struct fft_problem *problem,
                    const size_t lengths[FFT_AXES], const struct fft_layout *layout, bool is_real) {
    array->element_bytes = problem->real_bytes * (is_real || layout->planar ? 1 : 2);
    size_t packed = array->element_bytes;
    for (size_t axis = 0; axis < FFT_AXES; axis++) {
        size_t length = lengths[axis], room = length, stride = packed;
        if (axis == 0 && problem->kind != FFT_COMPLEX) {
            if (!is_real) room = length = length / 2 + 1;
            if (is_real && problem->in_place) room = 2 * (length / 2 + 1);
        }
        if (axis < layout->stride_count && axis < problem->rank)
            stride = capped_product(layout->strides[axis], array->element_bytes);
        if (axis == FFT_BATCH && layout->distance)
            stride = capped_product(layout->distance, array->element_bytes);
        if (capped_product(stride, length - 1) == too_many_bytes) return false;
        array->lengths[axis] = length;
        array->strides[axis] = length > 1 ? stride : 0;
        packed = capped_product(stride, room);
    }
    return capped_product(layout->offsets[0] | layout->offsets[1], array->element_bytes) <
           too_many_bytes;
}

enum fft_status fft_problem_resolve(const struct fft_problem *problem,
                                    struct fft_transform *transform) {
    *transform = (struct fft_transform){.kind = problem->kind,
                                        .real_bytes = problem->real_bytes,
                                        .lengths = {1, 1, 1, problem->batch},
                                        .scale = problem->scale};
    size_t bytes = capped_product(problem->batch, 2 * problem->real_bytes);
    for (size_t axis = 0; axis < problem->rank; axis++) {
        transform->lengths[axis] = problem->lengths[axis];
        bytes = capped_product(bytes, problem->lengths[axis]);
    }
    if (bytes == 0 || bytes == too_many_bytes) return FFT_BAD_SIZE;
    struct fft_array *in = &transform->in, *out = &transform->out;
    if (!lay_out(in, problem, transform->lengths, &problem->in, problem->kind == FFT_FROM_REAL) ||
        !lay_out(out, problem, transform->lengths, &problem->out, problem->kind == FFT_TO_REAL))
        return FFT_BAD_LAYOUT;
    /* Inputs may share addresses, as overlapping windows of a signal do. Results may not. */
    return fft_array_span(out) < fft_array_count(out) * out->element_bytes ? FFT_BAD_LAYOUT
                                                                           : FFT_OK;
}

static void bind_array(struct fft_array *array, const struct fft_layout *layout, size_t real_bytes,
                       void *const buffers[]) {
    array->real = (char *)buffers[0] + layout->offsets[0] * array->element_bytes;
    if (layout->planar)
        array->imaginary = (char *)buffers[1] + layout->offsets[1] * array->element_bytes;
    else if (array->element_bytes > real_bytes)
        array->imaginary = array->real + real_bytes;
}

void fft_problem_bind(const struct fft_problem *problem, struct fft_transform *transform,
                      void *const in[], void *const out[]) {
    bind_array(&transform->in, &problem->in, problem->real_bytes, in);
    bind_array(&transform->out, &problem->out, problem->real_bytes, out);
}
