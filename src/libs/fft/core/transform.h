/* A batch of Fourier transforms and its data, as hipFFT, rocFFT and both back ends see them. */
#ifndef ANYHIP_LIBS_FFT_CORE_TRANSFORM_H
#define ANYHIP_LIBS_FFT_CORE_TRANSFORM_H

#include <stdbool.h>
#include <stddef.h>

/* Axis 0 is the fastest, unused axes have length 1, and the last axis is the batch. */
enum { FFT_MAX_RANK = 3, FFT_BATCH = FFT_MAX_RANK, FFT_AXES };

enum fft_kind { FFT_COMPLEX, FFT_FROM_REAL, FFT_TO_REAL };

enum fft_status { FFT_OK, FFT_NO_MEMORY, FFT_BAD_SIZE, FFT_BAD_LAYOUT, FFT_NO_CUFFT, FFT_FAILED };

struct fft_array {
    char *real, *imaginary; /* of the first element; `imaginary` is null for real data */
    size_t element_bytes;   /* in one buffer: those of a real number, if the data is planar */
    size_t lengths[FFT_AXES];
    size_t strides[FFT_AXES]; /* in bytes, and 0 where the length is 1 */
};

struct fft_transform {
    enum fft_kind kind;
    size_t real_bytes;
    size_t lengths[FFT_AXES]; /* those of the real side, if there is one */
    double scale;
    bool inverse;
    struct fft_array in, out;
};

/* From the first byte of one buffer to its last. */
size_t fft_array_span(const struct fft_array *array);
size_t fft_array_count(const struct fft_array *array);
/* True only if no two elements share an address. */
bool fft_array_is_distinct(const struct fft_array *array);
/* An array of the same elements at `memory`, interleaved and without gaps. */
struct fft_array fft_array_packed(const struct fft_array *array, size_t real_bytes, char *memory);
size_t fft_array_packed_bytes(const struct fft_array *array, size_t real_bytes);

/* Whether each row of the output takes just the place of the same row of the input. */
bool fft_rows_coincide(const struct fft_transform *transform);
/* Whether writing a row of the output may destroy another row of the input. */
bool fft_sides_collide(const struct fft_transform *transform);

#endif
