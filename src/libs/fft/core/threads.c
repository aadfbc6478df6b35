#include "libs/fft/core/threads.h"

#include "base/background.h"

#include <stdatomic.h>

/* With fewer elements a thread costs more to start than it saves; with more, cores idle. */
enum { ELEMENTS_PER_THREAD = 1 << 15, MAX_THREADS = 256 };
/* Fewer lines in a share would split vectors and cache lines; more would balance worse. */
enum { LINES_PER_SHARE = 16, SHARES_PER_THREAD = 4 };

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
bool fft_pass_share(const struct fft_pass *pass, size_t threads) {
    const struct fft_array *matrix = pass->mirrored_rows && pass->inverse ? pass->out : pass->in;
    size_t count = fft_array_count(matrix), lines = count / matrix->lengths[pass->axis];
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
