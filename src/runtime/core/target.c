#include "runtime/core/target.h"

#include "base/array.h"
#include "base/diagnostic.h"
#include "contract/limits.h"
#include "contract/settings.h"
#include "hal/tools/check/check.h"

#include <pthread.h>
#include <stdatomic.h>

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static ARRAY(const void *) images; /* oldest first; under `lock` */

/* Written once, as the runtime starts. */
static struct architecture chosen;
static bool is_binding; /* the user or the program's own code has decided, and not a default */
static bool strict;

static atomic_bool has_cuda; /* set by any thread that loads CUDA code */

static uint32_t flags_of(const void *set) {
    struct image_walk walk = image_walk(set, IMAGE_SIZE_UNKNOWN);
    struct image first;
    return image_next(&walk, &first) ? first.flags : 0;
}

void target_note_cuda(void) { has_cuda = true; }

bool target_add_image(const void *image) {
    if (flags_of(image) & IMAGE_CUDA) target_note_cuda();
    pthread_mutex_lock(&lock);
    bool added = ARRAY_TRY_PUSH(&images, image);
    pthread_mutex_unlock(&lock);
    return added;
}

/* Images mostly leave in the reverse order of their coming, so the search starts at the end. */
void target_remove_image(const void *image) {
    pthread_mutex_lock(&lock);
    size_t place = images.count;
    while (place > 0 && images.items[place - 1] != image) place--;
    for (size_t i = place; place > 0 && i < images.count; i++)
        images.items[i - 1] = images.items[i];
    if (place > 0) images.count--;
    pthread_mutex_unlock(&lock);
}

static bool best_in(const void *set, const struct architecture *wish, struct architecture *best) {
    struct image image;
    if (image_peek(set, IMAGE_SIZE_UNKNOWN, wish, &image)) return false;
    *best = image_architecture(&image);
    return true;
}

/* Libraries register before the executable, so the last set is the program's own. */
static const void *own_set(void) {
    struct architecture any;
    for (size_t i = images.count; i-- > 0;)
        if (best_in(images.items[i], &build_settings()->native, &any)) return images.items[i];
    return NULL;
}

/* 2 if every set has code for the GPU, 1 if every set has code with its warp size. */
static unsigned support_for(const struct architecture *gpu) {
    unsigned support = 2;
    ARRAY_FOR_EACH (set, &images) {
        struct architecture best;
        if (!best_in(*set, gpu, &best)) continue;
        if (best.warp_size != gpu->warp_size) return 0;
        if (!architecture_runs_on(&best, gpu)) support = 1;
    }
    return support;
}

/* What the libraries agree with comes first, and then the wanted warp size. */
static struct architecture choose_from(const void *own, unsigned warp_size) {
    struct architecture best = {0};
    unsigned best_rank = 0;
    struct image_walk walk = image_walk(own, IMAGE_SIZE_UNKNOWN);
    for (struct image image; image_next(&walk, &image);) {
        const struct architecture gpu = image_architecture(&image);
        const unsigned support = support_for(&gpu);
        const unsigned rank =
            1 + (8U * (support > 0)) + (4U * (gpu.warp_size == warp_size)) + support;
        if (rank <= best_rank) continue;
        best_rank = rank;
        best = gpu;
    }
    return best;
}

static void report_missing(const void *set, size_t size, const char *origin,
                           const struct architecture *gpu) {
    struct text names = {0};
    struct image_walk walk = image_walk(set, size);
    for (struct image image; image_next(&walk, &image);) {
        const struct architecture code = image_architecture(&image);
        text_try_format(&names, "%s%s", names.length ? ", " : "", architecture_name(&code).text);
    }
    report_error("%s has no code for %s%s; it was built for %s", origin,
                 architecture_name(gpu).text,
                 build_settings()->names_architecture ? ", which ANYHIP_ARCH names" : "",
                 text_string(&names));
    text_free(&names);
}

static bool choose_named(const void *own) {
    struct architecture best;
    if (!own || !best_in(own, &chosen, &best)) return true;
    const bool found = architecture_runs_on(&best, &chosen);
    if (!found) report_missing(own, IMAGE_SIZE_UNKNOWN, "the program", &chosen);
    chosen.warp_size = best.warp_size;
    return found;
}

static void choose_unnamed(const void *own) {
    const bool wide = settings()->wide_warps;
    if (own)
        chosen = choose_from(own, wide ? 64 : 32);
    else if (wide)
        chosen = (struct architecture){.processor = "gfx90a", .warp_size = 64};
    if (own && settings()->check && choose_from(own, 64).warp_size != chosen.warp_size)
        check_ask_for_wide_run();
}

bool target_choose(struct architecture *target) {
    const bool named = build_settings()->names_architecture;
    bool found = true;
    pthread_mutex_lock(&lock);
    const void *own = own_set();
    chosen = build_settings()->native;
    is_binding = named || own;
    strict = build_settings()->strict || flags_of(own) & IMAGE_STRICT;
    if (named)
        found = choose_named(own);
    else
        choose_unnamed(own);
    pthread_mutex_unlock(&lock);
    *target = chosen;
    return found;
}

bool target_follows_rocm(void) { return !has_cuda; }

bool target_is_strict(void) { return strict && !has_cuda; }

bool target_is_strictly(const char *processor) {
    return target_is_strict() && string_starts_with(chosen.processor, processor);
}

/* AMD's are from LLVM's AMDGPUUsage. */
size_t target_shared_bytes(void) {
    if (has_cuda) return MAX_BLOCK_SHARED_BYTES;
    return (size_t)(string_starts_with(chosen.processor, "gfx950") ? 160 : 64) << 10;
}

static bool has_wider_image(const void *set, size_t size, const struct image *image) {
    struct image wide;
    return !image_peek(set, size, &(struct architecture){.warp_size = 64}, &wide) &&
           wide.warp_size > image->warp_size;
}

hipError_t target_find_image(const void *set, size_t size, const char *origin,
                             struct image *image) {
    const char *problem = image_choose(set, size, &chosen, image);
    if (problem) {
        report_error("cannot load %s: %s", origin, problem);
        return hipErrorInvalidImage;
    }
    if (!is_binding && settings()->check && has_wider_image(set, size, image))
        check_ask_for_wide_run();
    const struct architecture code = image_architecture(image);
    if (!is_binding || !target_is_strict() || architecture_runs_on(&code, &chosen))
        return hipSuccess;
    report_missing(set, size, origin, &chosen);
    return hipErrorNoBinaryForGpu;
}

const void *target_likely_image(const void *set) {
    const struct build_settings *wanted = build_settings();
    const struct architecture usual = {.warp_size = 32};
    struct image image;
    const struct architecture *wish = wanted->names_architecture ? &wanted->native : &usual;
    return image_peek(set, IMAGE_SIZE_UNKNOWN, wish, &image) ? NULL : image.bytes;
}
