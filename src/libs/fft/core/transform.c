#include "libs/fft/core/transform.h"

#include <stdint.h>

size_t fft_array_span(const struct fft_array *array) {
    size_t bytes = array->element_bytes;
    for (int axis = 0; axis < FFT_AXES; axis++)
        bytes += (array->lengths[axis] - 1) * array->strides[axis];
    return bytes;
}

size_t fft_array_count(const struct fft_array *array) {
    size_t count = 1;
    for (int axis = 0; axis < FFT_AXES; axis++) count *= array->lengths[axis];
    return count;
}

/* Each axis must step over all that the faster axes reach. */
bool fft_array_is_distinct(const struct fft_array *array) {
    for (int axis = 0; axis < FFT_AXES; axis++) {
        size_t reach = array->element_bytes;
        for (int other = 0; other < FFT_AXES; other++)
            if (other != axis && array->strides[other] <= array->strides[axis])
                reach += (array->lengths[other] - 1) * array->strides[other];
        if (array->lengths[axis] > 1 && array->strides[axis] < reach) return false;
    }
    return true;
}

struct fft_array fft_array_packed(const struct fft_array *array, size_t real_bytes, char *memory) {
    struct fft_array packed = *array;
    packed.real = memory;
    packed.imaginary = array->imaginary ? memory + real_bytes : NULL;
    size_t stride = packed.element_bytes = array->imaginary ? 2 * real_bytes : real_bytes;
    for (int axis = 0; axis < FFT_AXES; axis++) {
        packed.strides[axis] = array->lengths[axis] > 1 ? stride : 0;
        stride *= array->lengths[axis];
    }
    return packed;
}

size_t fft_array_packed_bytes(const struct fft_array *array, size_t real_bytes) {
    return fft_array_count(array) * real_bytes * (array->imaginary ? 2 : 1);
}

static bool has_packed_rows(const struct fft_array *array) {
    return array->strides[0] == array->element_bytes || array->lengths[0] == 1;
}

bool fft_rows_coincide(const struct fft_transform *transform) {
    const struct fft_array *in = &transform->in, *out = &transform->out;
    if (in->real != out->real) return false;
    for (int axis = 1; axis < FFT_AXES; axis++)
        if (in->strides[axis] != out->strides[axis]) return false;
    if (transform->kind == FFT_COMPLEX)
        return in->imaginary == out->imaginary && in->strides[0] == out->strides[0];
    /* A packed real row lies within its complex row. */
    const struct fft_array *spectrum = in->imaginary ? in : out;
    return has_packed_rows(in) && has_packed_rows(out) &&
           spectrum->element_bytes > transform->real_bytes && fft_array_is_distinct(spectrum);
}

static bool overlap(const char *a, size_t a_bytes, const char *b, size_t b_bytes) {
    return a && b && (uintptr_t)a < (uintptr_t)b + b_bytes && (uintptr_t)b < (uintptr_t)a + a_bytes;
}

/* From the first byte to the last of the real parts alone, or of the imaginary parts. */
static size_t part_span(const struct fft_array *array, size_t real_bytes) {
    return fft_array_span(array) - array->element_bytes + real_bytes;
}

bool fft_sides_collide(const struct fft_transform *transform) {
    const char *ins[] = {transform->in.real, transform->in.imaginary};
    const char *outs[] = {transform->out.real, transform->out.imaginary};
    size_t in_bytes = part_span(&transform->in, transform->real_bytes);
    size_t out_bytes = part_span(&transform->out, transform->real_bytes);
    for (int i = 0; i < 2; i++)
        for (int j = 0; j < 2; j++)
            if (overlap(ins[i], in_bytes, outs[j], out_bytes)) return !fft_rows_coincide(transform);
    return false;
}
