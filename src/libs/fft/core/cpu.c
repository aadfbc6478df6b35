#include "libs/fft/core/cpu.h"

#include "base/background.h"
#include "libs/fft/core/lines.h"

#include <stdatomic.h>
#include <stdlib.h>

/* With fewer elements a thread costs more to start than it saves; with more, cores idle. */
enum { ELEMENTS_PER_THREAD = 1 << 15, MAX_THREADS = 256 };
/* Fewer lines in a share would split vectors and cache lines; more would balance worse. */
enum { LINES_PER_SHARE = 16, SHARES_PER_THREAD = 4 };
/* Folding a shorter line costs more in extra factors than vectors and threads gain. */
enum { MIN_FOLDED_LENGTH = 1 << 16 };

struct shared_pass {
    const struct fft_pass *pass;
    size_t lines, share;
    atomic_size_t next_line; /* any thread claims a share */
    atomic_bool failed;
};

static size_t smaller(size_t a, size_t b) { return a < b ? a : b; }

static void *run_shares(void *argument) {
    struct shared_pass *shared = argument;
    for (;;) {
        size_t first = atomic_fetch_add(&shared->next_line, shared->share);
        if (first >= shared->lines) return NULL;
        if (!fft_pass_run(shared->pass, first, smaller(first + shared->share, shared->lines)))
            shared->failed = true;
    }
}

/* The calling thread takes the shares of any helper that cannot start. */
static bool run_pass(const struct fft_pass *pass, size_t threads) {
    size_t count = fft_array_count(pass->in), lines = count / pass->in->lengths[pass->axis];
    threads = smaller(smaller(threads, MAX_THREADS), smaller(lines, count / ELEMENTS_PER_THREAD));
    if (threads <= 1) return fft_pass_run(pass, 0, lines);
    size_t even_share = (lines + threads - 1) / threads;
    size_t share = (even_share / SHARES_PER_THREAD / LINES_PER_SHARE + 1) * LINES_PER_SHARE;
    struct shared_pass shared = {.pass = pass, .lines = lines, .share = smaller(share, even_share)};
    pthread_t helpers[MAX_THREADS];
    size_t started = 0;
    while (started + 1 < threads &&
           background_start("anyhip-fft", run_shares, &shared, &helpers[started]))
        started++;
    run_shares(&shared);
    while (started) pthread_join(helpers[--started], NULL);
    return !shared.failed;
}

/* Into how many rows to fold long lines that are too few to fill vectors and cores, or 1. */
static size_t rows_to_fold_into(const struct fft_transform *transform) {
    const size_t *lengths = transform->lengths;
    if (transform->kind != FFT_COMPLEX || lengths[0] < MIN_FOLDED_LENGTH || lengths[1] > 1 ||
        lengths[2] > 1 || lengths[FFT_BATCH] >= LINES_PER_SHARE)
        return 1;
    size_t rows = 1;
    for (size_t divisor = LINES_PER_SHARE; divisor * divisor <= lengths[0]; divisor++)
        if (lengths[0] % divisor == 0) rows = divisor;
    return rows;
}

/* One step of Cooley and Tukey: a long line becomes a matrix. Its columns are transformed and
 * turned, then its rows, and the result is the transpose. */
static void fold(struct fft_transform *transform, size_t rows) {
    struct fft_array *in = &transform->in, *out = &transform->out;
    size_t columns = transform->lengths[0] / rows;
    transform->lengths[0] = in->lengths[0] = out->lengths[0] = columns;
    transform->lengths[1] = in->lengths[1] = out->lengths[1] = rows;
    in->strides[1] = in->strides[0] * columns;
    out->strides[1] = out->strides[0];
    out->strides[0] *= rows;
}

static const struct fft_tables *
tables_for(struct fft_cpu *cpu, const struct fft_transform *transform, int axis, bool folded) {
    const size_t *lengths = transform->lengths;
    pthread_mutex_lock(&cpu->lock);
    if (!cpu->tables[axis])
        cpu->tables[axis] =
            fft_tables_create(axis == 0 ? transform->kind : FFT_COMPLEX, transform->real_bytes,
                              lengths[axis], folded && axis == 1 ? lengths[0] * lengths[1] : 0);
    const struct fft_tables *tables = cpu->tables[axis];
    pthread_mutex_unlock(&cpu->lock);
    return tables;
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
enum fft_status fft_cpu_run(struct fft_cpu *cpu, const struct fft_transform *wanted) {
    struct fft_transform transform = *wanted;
    size_t rows = rows_to_fold_into(&transform);
    if (rows > 1) fold(&transform, rows);
    bool to_real = transform.kind == FFT_TO_REAL, collides = fft_sides_collide(&transform);
    int axes[FFT_MAX_RANK];
    int count = choose_axes(&transform, to_real || rows > 1, collides, axes);
    struct fft_array between = to_real ? transform.in : transform.out;
    char *scratch = NULL;
    if (collides || (to_real && count > 1 && !fft_rows_coincide(&transform))) {
        scratch = malloc(fft_array_packed_bytes(&between, transform.real_bytes));
        if (!scratch) return FFT_NO_MEMORY;
        between = fft_array_packed(&between, transform.real_bytes, scratch);
    }
    bool done = true;
    for (int i = 0; i < count && done; i++) done = tables_for(cpu, &transform, axes[i], rows > 1);
    for (int i = 0; i < count && done; i++) {
        struct fft_pass pass = {.tables = cpu->tables[axes[i]],
                                .axis = axes[i],
                                .inverse = transform.inverse,
                                .scale = i == count - 1 ? transform.scale : 1,
                                .in = i == 0 ? &transform.in : &between,
                                .out = i == count - 1 ? &transform.out : &between};
        done = run_pass(&pass, cpu->threads);
    }
    free(scratch);
    return done ? FFT_OK : FFT_NO_MEMORY;
}

void fft_cpu_destroy(struct fft_cpu *cpu) {
    for (int axis = 0; axis < FFT_MAX_RANK; axis++) fft_tables_destroy(cpu->tables[axis]);
    pthread_mutex_destroy(&cpu->lock);
}
