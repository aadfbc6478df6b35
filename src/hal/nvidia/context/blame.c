#include "hal/nvidia/context/blame.h"

#include "base/demangle.h"
#include "base/diagnostic.h"
#include "base/map.h"
#include "base/text.h"
#include "hal/nvidia/context/storage.h"

#include <string.h>

enum {
    WORDS_PER_PAGE = 512,
    /* A wait that is forgotten may leave a finished kernel under suspicion. */
    REMEMBERED_WAITS = 8,
};

struct trail_wait {
    struct gpu_progress awaited;
    uint64_t launches_before;
};

struct gpu_trail {
    /* Of the last launch that is known to have started: its kernel's number in the upper half, and
     * the launch's number in the lower half. In pinned memory. */
    uint64_t *mark;
    _Atomic uint64_t launches, acquitted;
    /* Work of each kind comes before the launch of this number. */
    _Atomic uint64_t unmarked_until[GPU_UNMARKED_KINDS];

    /* Whoever gives the driver the queue's commands writes these. */
    uint32_t repeated; /* a kernel whose further launches need no mark, or 0 */
    bool waiting;      /* for another queue, since the last launch */
    struct trail_wait waits[REMEMBERED_WAITS];
    unsigned wait_count;
};

/* Under the GPU's lock. */
struct gpu_blame {
    struct map kernels; /* their names, by number */
    uint32_t last_number;
    ARRAY(struct gpu_trail *) trails, unused_trails; /* the second has room for all */
    ARRAY(uint64_t *) pages;
    size_t words_taken;
    uint32_t *culprit;
};

struct gpu_blame *gpu_blame_create(void) { return calloc(1, sizeof(struct gpu_blame)); }

static struct gpu_blame *lock_blame(struct gpu *gpu) {
    pthread_mutex_lock(&gpu->lock);
    return gpu->blame;
}

static int take_word(struct gpu_blame *blame, uint64_t **word) {
    if (blame->words_taken == blame->pages.count * WORDS_PER_PAGE) {
        if (!ARRAY_TRY_RESERVE(&blame->pages, blame->pages.count + 1)) return DRIVER_NO_HOST_MEMORY;
        void *page = NULL;
        const int status = gpu_allocate_pinned(WORDS_PER_PAGE * sizeof **word, &page);
        if (status != DRIVER_OK) return status;
        ARRAY_PUSH_RESERVED(&blame->pages, page);
    }
    *word = &ARRAY_LAST(&blame->pages)[blame->words_taken++ % WORDS_PER_PAGE];
    **word = 0;
    return DRIVER_OK;
}

/* ---- Trails */

static int add_trail(struct gpu_blame *blame) {
    const size_t count = blame->trails.count + 1;
    if (!ARRAY_TRY_RESERVE(&blame->trails, count) ||
        !ARRAY_TRY_RESERVE(&blame->unused_trails, count))
        return DRIVER_NO_HOST_MEMORY;
    struct gpu_trail *trail = calloc(1, sizeof *trail);
    const int status = trail ? take_word(blame, &trail->mark) : DRIVER_NO_HOST_MEMORY;
    if (status != DRIVER_OK) {
        free(trail);
        return status;
    }
    ARRAY_PUSH_RESERVED(&blame->trails, trail);
    ARRAY_PUSH_RESERVED(&blame->unused_trails, trail);
    return DRIVER_OK;
}

int gpu_trail_take(struct gpu *gpu, struct gpu_trail **trail) {
    struct gpu_blame *blame = lock_blame(gpu);
    const int status = blame->unused_trails.count ? DRIVER_OK : add_trail(blame);
    if (status == DRIVER_OK) *trail = ARRAY_POP(&blame->unused_trails);
    pthread_mutex_unlock(&gpu->lock);
    return status;
}

void gpu_trail_return(struct gpu *gpu, struct gpu_trail *trail) {
    struct gpu_blame *blame = lock_blame(gpu);
    ARRAY_PUSH_RESERVED(&blame->unused_trails, trail);
    pthread_mutex_unlock(&gpu->lock);
}

/* A mark takes the GPU a few hundred nanoseconds, which only the shortest kernels cannot hide. So
 * the host writes the mark for a launch that will start at once, and a repeated kernel writes only
 * its first. */
struct gpu_mark gpu_trail_begin_launch(struct gpu_trail *trail, uint32_t kernel) {
    const uint64_t launches = trail->launches;
    const uint64_t value = (uint64_t)kernel << 32 | (uint32_t)(launches + 1);
    if (trail->acquitted == launches && !trail->waiting) {
        __atomic_store_n(trail->mark, value, __ATOMIC_RELAXED);
        return (struct gpu_mark){0};
    }
    return (struct gpu_mark){kernel == trail->repeated ? NULL : trail->mark, value};
}

void gpu_trail_end_launch(struct gpu_trail *trail, uint32_t kernel) {
    trail->repeated = kernel;
    trail->waiting = false;
    trail->launches++;
}

struct gpu_progress gpu_trail_progress(struct gpu_trail *trail) {
    return (struct gpu_progress){trail, trail->launches};
}

struct gpu_progress gpu_trail_note_record(struct gpu_trail *trail) {
    trail->repeated = 0;
    return gpu_trail_progress(trail);
}

void gpu_trail_note_wait(struct gpu_trail *trail, struct gpu_progress awaited) {
    trail->repeated = 0;
    trail->waiting = true;
    if (awaited.trail)
        trail->waits[trail->wait_count++ % REMEMBERED_WAITS] =
            (struct trail_wait){awaited, trail->launches};
}

/* The work counts as a launch that leaves no mark. */
void gpu_trail_note_unmarked(struct gpu_trail *trail, enum gpu_unmarked kind) {
    trail->unmarked_until[kind] = ++trail->launches;
}

void gpu_trail_acquit(struct gpu_progress progress) {
    if (!progress.trail) return;
    uint64_t known = progress.trail->acquitted;
    while (known < progress.launches &&
           !atomic_compare_exchange_weak(&progress.trail->acquitted, &known, progress.launches))
        continue;
}

/* ---- Kernels */

uint32_t gpu_blame_add_kernel(struct gpu *gpu, const char *name) {
    struct gpu_blame *blame = lock_blame(gpu);
    const uint32_t kernel = ++blame->last_number;
    const bool added = map_try_put_integer(&blame->kernels, kernel, (void *)name);
    pthread_mutex_unlock(&gpu->lock);
    return added ? kernel : 0;
}

void gpu_blame_remove_kernel(struct gpu *gpu, uint32_t kernel) {
    map_remove_integer(&lock_blame(gpu)->kernels, kernel);
    pthread_mutex_unlock(&gpu->lock);
}

int gpu_blame_connect(struct gpu *gpu, uint32_t kernel, struct ptx_culprit *value) {
    struct gpu_blame *blame = lock_blame(gpu);
    uint64_t *word = NULL;
    const int status = blame->culprit ? DRIVER_OK : take_word(blame, &word);
    if (word) blame->culprit = (uint32_t *)word;
    *value = (struct ptx_culprit){blame->culprit, kernel};
    pthread_mutex_unlock(&gpu->lock);
    return status;
}

/* ---- The verdict */

struct suspects {
    ARRAY(uint32_t) kernels;
    bool unmarked[GPU_UNMARKED_KINDS];
    bool incomplete; /* memory ran out */
};

static void suspect_kernel(struct suspects *suspects, uint32_t number) {
    ARRAY_FOR_EACH (known, &suspects->kernels)
        if (*known == number) return;
    if (number && !ARRAY_TRY_PUSH(&suspects->kernels, number)) suspects->incomplete = true;
}

static uint64_t mark_of(const struct gpu_trail *trail) {
    return __atomic_load_n(trail->mark, __ATOMIC_RELAXED);
}

/* The mark may be that of a launch which the host has not counted yet. */
static uint64_t last_started(const struct gpu_trail *trail) {
    const uint64_t next = trail->launches + 1;
    return next - (uint32_t)(next - mark_of(trail));
}

/* A launch that has started proves that all it waited for has ended. */
static void acquit_awaited(const struct gpu_trail *trail) {
    for (size_t i = 0; i < REMEMBERED_WAITS; i++)
        if (last_started(trail) > trail->waits[i].launches_before)
            gpu_trail_acquit(trail->waits[i].awaited);
}

static void search_trails(const struct gpu_blame *blame, struct suspects *suspects) {
    ARRAY_FOR_EACH (trail, &blame->trails) acquit_awaited(*trail);
    ARRAY_FOR_EACH (at, &blame->trails) {
        const struct gpu_trail *trail = *at;
        const uint64_t started = last_started(trail);
        if (started > trail->acquitted) suspect_kernel(suspects, (uint32_t)(mark_of(trail) >> 32));
        for (size_t kind = 0; kind < GPU_UNMARKED_KINDS; kind++) {
            const uint64_t until = trail->unmarked_until[kind];
            suspects->unmarked[kind] |= until > trail->acquitted && until > started;
        }
    }
}

static void name_suspects(const struct gpu_blame *blame, const struct suspects *suspects,
                          struct text *names) {
    ARRAY_FOR_EACH (number, &suspects->kernels) {
        const char *mangled = map_get_integer(&blame->kernels, *number);
        if (!mangled) mangled = "that has been unloaded";
        char *name = try_demangle(mangled);
        text_try_format(names, "%skernel %s", names->length ? " or " : "", name ? name : mangled);
        free(name);
    }
    if (suspects->unmarked[GPU_GRAPH_WORK])
        text_try_format(names, "%sa kernel of a graph", names->length ? " or " : "");
    if (suspects->unmarked[GPU_LIBRARY_WORK] || names->length == 0)
        text_try_format(names, "%sa kernel of a library", names->length ? " or " : "");
}

void gpu_blame_report(struct gpu *gpu, int status, uint32_t suspect) {
    if (atomic_exchange(&gpu->fault_reported, true)) return;
    struct suspects suspects = {0};
    struct text names = {0};
    const struct gpu_blame *blame = lock_blame(gpu);
    if (blame->culprit)
        suspect_kernel(&suspects, __atomic_load_n(blame->culprit, __ATOMIC_RELAXED));
    if (suspects.kernels.count == 0) {
        suspect_kernel(&suspects, suspect);
        search_trails(blame, &suspects);
    }
    name_suspects(blame, &suspects, &names);
    pthread_mutex_unlock(&gpu->lock);
    report_error(
        "%s failed on NVIDIA GPU %d: %s; %swith ANYHIP_DEVICES=cpu, the message names the "
        "block and thread",
        names.failed || suspects.incomplete ? "a kernel" : names.data, gpu->handle,
        driver_error_text(status),
        suspects.kernels.count > 1
            ? "each was the last to start in its stream, and the driver does not say which; "
            : "");
    text_free(&names);
    ARRAY_FREE(&suspects.kernels);
}

hipError_t gpu_result(struct gpu *gpu, int status) {
    if (driver_is_fault(status)) gpu_blame_report(gpu, status, 0);
    return driver_error(status);
}

hipError_t gpu_wait_result(struct gpu *gpu, int status) {
    if (status == DRIVER_OK && gpu->lost_work) return hipErrorLaunchOutOfResources;
    return status == DRIVER_DEINITIALIZED ? hipSuccess : gpu_result(gpu, status);
}

void gpu_blame_reset(struct gpu *gpu) {
    struct gpu_blame *blame = lock_blame(gpu);
    ARRAY_FOR_EACH (trail, &blame->trails) free(*trail);
    blame->trails.count = blame->unused_trails.count = blame->words_taken = 0;
    blame->culprit = NULL;
    gpu->lost_work = false;
    pthread_mutex_unlock(&gpu->lock);
    while (blame->pages.count != 0) gpu_discard_pinned(gpu, ARRAY_POP(&blame->pages));
}
