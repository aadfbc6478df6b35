/* pocketfft, for C: one-dimensional transforms of the lines along one axis of an array. */
#ifndef ANYHIP_LIBS_FFT_CORE_LINES_H
#define ANYHIP_LIBS_FFT_CORE_LINES_H

#include "libs/fft/core/transform.h"

#ifdef __cplusplus
extern "C" {
#endif

/* pocketfft's tables for one length. Threads may share them. */
struct fft_tables;

/* If `turn` is not 0, element k of a line that lies at j on axis 0 is multiplied by
 * exp(-2 pi i j k / turn), or by the conjugate in an inverse transform. That is done to the
 * results, or to the input if the results are real. Null without memory. */
struct fft_tables *fft_tables_create(enum fft_kind kind, size_t real_bytes, size_t length,
                                     size_t turn);
/* Accepts null. */
void fft_tables_destroy(struct fft_tables *tables);

/* A line of the output may overlap only its own line of the input. */
struct fft_pass {
    const struct fft_tables *tables;
    int axis;
    bool inverse;
    double scale;
    const struct fft_array *in, *out;
    /* If not 0, the output, or the input of an inverse, is the half spectrum of a long real line.
     * Line j holds the frequencies j + k * mirrored_rows, of which the upper half are mirrored. */
    size_t mirrored_rows;
};

/* Lines are numbered along the other axes, the fastest first. False if there is no memory. */
bool fft_pass_run(const struct fft_pass *pass, size_t first_line, size_t end_line);

#ifdef __cplusplus
}
#endif

#endif
