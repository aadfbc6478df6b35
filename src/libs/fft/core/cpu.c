#include "libs/fft/core/cpu.h"

#include "libs/fft/core/threads.h"

#include <stdlib.h>

/* Folding a shorter line costs more in extra factors than vectors and threads gain. */
enum { MIN_FOLDED_LENGTH = 1 << 16 };
/* Fewer lines than this leave vectors and cores idle. Many more would fold batches in vain. */
enum { ENOUGH_LINES = 16 };

/* Into how many rows to fold long lines that are too few to fill vectors and cores, or 1. */
static size_t rows_to_fold_into(const struct fft_transform *transform) {
    const size_t *lengths = transform->lengths;
    if (lengths[0] < MIN_FOLDED_LENGTH || lengths[1] > 1 || lengths[2] > 1 ||
        lengths[FFT_BATCH] >= ENOUGH_LINES)
        return 1;
    size_t rows = 1;
    for (size_t divisor = ENOUGH_LINES; divisor * divisor <= lengths[0]; divisor++)
        if (lengths[0] % divisor == 0) rows = divisor;
    return rows;
}

static struct fft_array as_matrix(struct fft_array line, size_t rows) {
    line.lengths[0] /= rows;
    line.lengths[1] = rows;
    line.strides[1] = line.strides[0] * line.lengths[0];
    return line;
}

/* One step of Cooley and Tukey: a long line becomes a matrix. Its columns are transformed and
 * turned, then its rows, and the result is the transpose. */
static struct fft_transform fold(struct fft_transform transform, size_t rows) {
    transform.lengths[0] /= rows;
    transform.lengths[1] = rows;
    transform.in = as_matrix(transform.in, rows);
    transform.out = as_matrix(transform.out, rows);
    transform.out.strides[1] = transform.out.strides[0];
    transform.out.strides[0] *= rows;
    return transform;
}

static bool make_tables(struct fft_cpu *cpu, int axis, enum fft_kind kind, size_t real_bytes,
                        size_t length, size_t turn) {
    pthread_mutex_lock(&cpu->lock);
    if (!cpu->tables[axis]) cpu->tables[axis] = fft_tables_create(kind, real_bytes, length, turn);
    bool made = cpu->tables[axis];
    pthread_mutex_unlock(&cpu->lock);
    return made;
}

/* The axes in the order of their passes. A pass along an axis of length 1 only copies. */
static int choose_axes(const struct fft_transform *transform, bool axis_0_last, bool at_least_two,
                       int axes[FFT_MAX_RANK]) {
    int count = 0;
    if (!axis_0_last) axes[count++] = 0;
    if (transform->lengths[1] > 1 || (at_least_two && transform->lengths[2] == 1))
        axes[count++] = 1;
    if (transform->lengths[2] > 1) axes[count++] = 2;
    if (axis_0_last) axes[count++] = 0;
    return count;
}

/* The first pass reads the input and the last writes the output. In between, the data is complex,
 * and lies on the complex side if it may, or else in scratch memory. */
static bool run_by_axes(struct fft_cpu *cpu, const struct fft_transform *transform, bool folded) {
    const size_t *lengths = transform->lengths;
    bool to_real = transform->kind == FFT_TO_REAL, collides = fft_sides_collide(transform);
    int axes[FFT_MAX_RANK], count = choose_axes(transform, to_real || folded, collides, axes);
    for (int i = 0; i < count; i++)
        if (!make_tables(cpu, axes[i], axes[i] == 0 ? transform->kind : FFT_COMPLEX,
                         transform->real_bytes, lengths[axes[i]],
                         folded && axes[i] == 1 ? lengths[0] * lengths[1] : 0))
            return false;
    struct fft_array between = to_real ? transform->in : transform->out;
    char *scratch = NULL;
    if (collides || (to_real && count > 1 && !fft_rows_coincide(transform))) {
        scratch = malloc(fft_array_packed_bytes(&between, transform->real_bytes));
        if (!scratch) return false;
        between = fft_array_packed(&between, transform->real_bytes, scratch);
    }
    bool done = true;
    for (int i = 0; i < count && done; i++) {
        struct fft_pass pass = {.tables = cpu->tables[axes[i]],
                                .axis = axes[i],
                                .inverse = transform->inverse,
                                .scale = i == count - 1 ? transform->scale : 1,
                                .in = i == 0 ? &transform->in : &between,
                                .out = i == count - 1 ? &transform->out : &between};
        done = fft_pass_share(&pass, cpu->threads);
    }
    free(scratch);
    return done;
}

/* As `fold`, but real columns give only half of the rows. Their mirror images fill the gaps. */
static bool run_folded_real(struct fft_cpu *cpu, const struct fft_transform *transform,
                            size_t rows) {
    size_t columns = transform->lengths[0] / rows;
    bool inverse = transform->inverse;
    const struct fft_array *spectrum = inverse ? &transform->in : &transform->out;
    struct fft_array signal = as_matrix(inverse ? transform->out : transform->in, rows);
    struct fft_array between = *spectrum;
    between.lengths[0] = columns;
    between.lengths[1] = rows / 2 + 1;
    if (!make_tables(cpu, 0, FFT_COMPLEX, transform->real_bytes, columns, 0) ||
        !make_tables(cpu, 1, transform->kind, transform->real_bytes, rows, rows * columns))
        return false;
    char *scratch = malloc(fft_array_packed_bytes(&between, transform->real_bytes));
    if (!scratch) return false;
    between = fft_array_packed(&between, transform->real_bytes, scratch);
    struct fft_pass down = {.tables = cpu->tables[1],
                            .axis = 1,
                            .inverse = inverse,
                            .scale = transform->scale,
                            .in = inverse ? &between : &signal,
                            .out = inverse ? &signal : &between};
    struct fft_pass across = {.tables = cpu->tables[0],
                              .inverse = inverse,
                              .scale = 1,
                              .in = inverse ? spectrum : &between,
                              .out = inverse ? &between : spectrum,
                              .mirrored_rows = rows};
    bool done = fft_pass_share(inverse ? &across : &down, cpu->threads) &&
                fft_pass_share(inverse ? &down : &across, cpu->threads);
    free(scratch);
    return done;
}

static bool run(struct fft_cpu *cpu, const struct fft_transform *transform) {
    size_t rows = rows_to_fold_into(transform);
    if (rows == 1) return run_by_axes(cpu, transform, false);
    if (transform->kind != FFT_COMPLEX) return run_folded_real(cpu, transform, rows);
    struct fft_transform matrix = fold(*transform, rows);
    return run_by_axes(cpu, &matrix, true);
}

enum fft_status fft_cpu_run(struct fft_cpu *cpu, const struct fft_transform *transform) {
    return run(cpu, transform) ? FFT_OK : FFT_NO_MEMORY;
}

void fft_cpu_destroy(struct fft_cpu *cpu) {
    for (int axis = 0; axis < FFT_MAX_RANK; axis++) fft_tables_destroy(cpu->tables[axis]);
    pthread_mutex_destroy(&cpu->lock);
}
