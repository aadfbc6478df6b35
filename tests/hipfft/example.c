#include "example.h"

#include <complex.h>
#include <hip/hip_runtime_api.h>
#include <math.h>
#include <stdlib.h>

/* A longer signal is zero but for a few elements, which keeps the defining sum cheap. Its spectrum
 * has no zeros, so the inverse transform tries every position of the input. */
enum { MAX_DENSE = 256, IMPULSES = 3 };
enum { UNTOUCHED = 777, GUARD = 8 };

/* A side's numbers, by their places in its two buffers. NaN stands for any value. */
struct image {
    double *numbers;
    size_t plane; /* numbers in each buffer */
};

static size_t length_of(const struct example *example, int axis) {
    return example->lengths[axis] ? example->lengths[axis] : 1;
}

static size_t count_of(const struct example *example) {
    return length_of(example, 0) * length_of(example, 1) * length_of(example, 2);
}

static bool is_real(const struct example *example, const struct placing *side) {
    return example->way == (side == &example->in ? FROM_REAL : TO_REAL);
}

static size_t row_length(const struct example *example, const struct placing *side) {
    bool halved = example->way >= FROM_REAL && !is_real(example, side);
    return halved ? length_of(example, 0) / 2 + 1 : length_of(example, 0);
}

static void pack_side(const struct example *example, struct placing *side) {
    side->strides[0] = 1;
    side->strides[1] = is_real(example, side) && example->in_place
                           ? 2 * (length_of(example, 0) / 2 + 1)
                           : row_length(example, side);
    for (int axis = 2; axis < AXES; axis++)
        side->strides[axis] = side->strides[axis - 1] * length_of(example, axis - 1);
}

void example_pack(struct example *example) {
    pack_side(example, &example->in);
    pack_side(example, &example->out);
}

static double noise(void) { return 2 * drand48() - 1; }

static double complex root_of_unity(const struct example *example, size_t j, size_t k) {
    double turns = 0;
    for (int axis = 0; axis < example->rank; axis++) {
        size_t n = length_of(example, axis);
        turns += (double)(j % n * (k % n) % n) / (double)n;
        j /= n;
        k /= n;
    }
    return cexp(-2 * M_PI * I * turns);
}

static void make_pair(const struct example *example, double complex *signal,
                      double complex *spectrum) {
    size_t count = count_of(example);
    for (size_t i = 0; i < (count <= MAX_DENSE ? count : IMPULSES); i++) {
        size_t j = count <= MAX_DENSE ? i : (size_t)lrand48() % count;
        double complex value = noise() + (example->way >= FROM_REAL ? 0 : noise() * I);
        signal[j] += value;
        for (size_t k = 0; k < count; k++) spectrum[k] += value * root_of_unity(example, j, k);
    }
}

static size_t numbers_reached(const struct example *example, const struct placing *side) {
    size_t elements = 2 * side->offset + GUARD;
    for (int axis = 0; axis < AXES; axis++)
        elements += length_of(example, axis) * side->strides[axis];
    return side->planar || is_real(example, side) ? elements : 2 * elements;
}

static struct image filled_image(size_t plane, double value) {
    struct image image = {malloc(2 * plane * sizeof(double)), plane};
    for (size_t i = 0; i < 2 * plane; i++) image.numbers[i] = value;
    return image;
}

static void place(const struct example *example, const struct placing *side, struct image image,
                  const double complex *values, double factor) {
    for (size_t i = 0; i < count_of(example) * length_of(example, BATCH); i++) {
        if (i % length_of(example, 0) >= row_length(example, side)) continue;
        size_t at = side->offset, rest = i;
        for (int axis = 0; axis < AXES; rest /= length_of(example, axis++))
            at += rest % length_of(example, axis) * side->strides[axis];
        bool real = is_real(example, side);
        image.numbers[real || side->planar ? at : 2 * at] = factor * creal(values[i]);
        size_t imaginary_at = side->planar ? image.plane + side->offset + at : 2 * at + 1;
        if (!real) image.numbers[imaginary_at] = factor * cimag(values[i]);
    }
}

static size_t real_bytes(const struct example *example) {
    return example->is_double ? sizeof(double) : sizeof(float);
}

/* Frees the image. */
static void upload(const struct example *example, struct image image, void *buffers[2]) {
    size_t bytes = image.plane * real_bytes(example);
    float *narrow = malloc(2 * image.plane * sizeof *narrow);
    for (size_t i = 0; i < 2 * image.plane; i++) narrow[i] = (float)image.numbers[i];
    const void *source = example->is_double ? (void *)image.numbers : narrow;
    EXPECT_OK(hipMalloc(&buffers[0], 2 * bytes));
    EXPECT_OK(hipMemcpy(buffers[0], source, 2 * bytes, hipMemcpyHostToDevice));
    buffers[1] = (char *)buffers[0] + bytes;
    free(narrow);
    free(image.numbers);
}

static void compare(const struct example *example, int status, const void *result,
                    struct image expected) {
    size_t count = 2 * expected.plane;
    void *actual = calloc(count, real_bytes(example));
    EXPECT_OK(hipMemcpy(actual, result, count * real_bytes(example), hipMemcpyDeviceToHost));
    double largest = 0;
    for (size_t i = 0; i < count; i++)
        if (expected.numbers[i] != UNTOUCHED) largest = fmax(largest, fabs(expected.numbers[i]));
    double tolerance = largest * (example->is_double ? 1e-13 : 1e-5);
    for (size_t i = 0; i < count; i++) {
        double value = example->is_double ? ((double *)actual)[i] : ((float *)actual)[i];
        double wanted = expected.numbers[i];
        if (!status && (isnan(wanted) || fabs(value - wanted) <= tolerance)) continue;
        FAIL("way %d, double %d, in place %d, %zu x %zu x %zu, batch %zu, first strides %zu and "
             "%zu: status %d; number %zu is %.17g, not %.17g",
             example->way, example->is_double, example->in_place, length_of(example, 0),
             length_of(example, 1), length_of(example, 2), length_of(example, BATCH),
             example->in.strides[0], example->out.strides[0], status, i, value, wanted);
        break;
    }
    free(actual);
}

void example_check(const struct example *example,
                   int (*run)(const struct example *example, void *in[2], void *out[2])) {
    size_t count = count_of(example), total = count * length_of(example, BATCH);
    double complex *signal = calloc(2 * total, sizeof *signal), *spectrum = signal + total;
    for (size_t i = 0; i < total; i += count) make_pair(example, signal + i, spectrum + i);
    size_t in_plane = numbers_reached(example, &example->in);
    size_t out_plane = numbers_reached(example, &example->out);
    size_t plane = in_plane > out_plane ? in_plane : out_plane;
    struct image input = filled_image(plane, NAN);
    struct image expected = filled_image(plane, example->in_place ? NAN : UNTOUCHED);
    bool inverse = example->way == BACKWARD || example->way == TO_REAL;
    double factor = (example->scale ? example->scale : 1) * (inverse ? (double)count : 1);
    place(example, &example->in, input, inverse ? spectrum : signal, 1);
    place(example, &example->out, expected, inverse ? signal : spectrum, factor);

    void *in[2] = {NULL}, *own_out[2] = {NULL}, **out = example->in_place ? in : own_out;
    upload(example, input, in);
    if (!example->in_place) upload(example, filled_image(plane, UNTOUCHED), out);
    int status = run(example, in, out);
    EXPECT_OK(hipDeviceSynchronize());
    compare(example, status, out[0], expected);
    EXPECT_OK(hipFree(in[0]) || hipFree(own_out[0]));
    free(expected.numbers);
    free(signal);
}
