#include "code/first_use.h"

#include "base/clock.h"
#include "base/demangle.h"
#include "base/processor.h"
#include "code/module.h"
#include "contract/settings.h"

#include <errno.h>
#include <stdlib.h>
#include <unistd.h>

enum {
    /* Sooner compiles ordinary kernels twice; later leaves the quick code too little time. */
    START_QUICK_AFTER_MS = 500,
    /* Quick code runs tens of times slower, and takes cores from the compiler. */
    USE_QUICK_AFTER_MS = 1500,
    EXPLAIN_AFTER_MS = 2000,
    POLL_MS = 20,
    /* A larger module is a library's, of which a program launches few kernels. */
    MAX_NEIGHBOURS = 24,
    NEIGHBOURS_AT_ONCE = 4,
};

/* Whether this is the first time that the kernel is wanted, by a launch or by a guess. */
static bool claim(struct code_module *module, const struct manifest_kernel *kernel) {
    const ptrdiff_t index = kernel - module->manifest->kernels;
    const uint32_t bit = index < MAX_NEIGHBOURS ? UINT32_C(1) << index : 0;
    return bit & ~atomic_fetch_or(&module->wanted, bit);
}

/* Guesses that the other kernels will be launched too, and in blocks of the same shape. */
static void start_neighbours(struct code_module *module, const struct variant *variant) {
    const struct manifest *manifest = module->manifest;
    if (manifest->kernel_count > MAX_NEIGHBOURS || !settings()->cache) return;
    const long idle = processor_allowed_count() - 1;
    int started = 0;
    for (size_t i = 0; i < manifest->kernel_count; i++) {
        if (started == idle || started == NEIGHBOURS_AT_ONCE) return;
        if (!claim(module, &manifest->kernels[i])) continue;
        code_abandon(code_start(
            module, &(struct code_order){manifest->kernels[i].name, *variant, .optional = true}));
        started++;
    }
}

static void explain(const char *kernel) {
    if (!isatty(STDERR_FILENO)) return;
    char *name = try_demangle(kernel);
    report("compiling kernel %s; later runs will find it in the cache", name ? name : kernel);
    free(name);
}

/* Returns the future of the quick code if that is to be used, and else null once `good` is done. */
static struct code_future *race(struct code_module *module, const char *kernel,
                                struct code_future *good, const struct variant *quick_variant) {
    const uint64_t start = clock_nanoseconds();
    struct code_future *quick = NULL;
    bool explained = false;
    while (!code_await(good, POLL_MS)) {
        const uint64_t waited = (clock_nanoseconds() - start) / NANOSECONDS_PER_MILLISECOND;
        if (quick_variant && !quick && waited >= START_QUICK_AFTER_MS)
            quick =
                code_start(module, &(struct code_order){kernel, *quick_variant, .optional = true});
        if (quick && waited >= USE_QUICK_AFTER_MS && code_await(quick, 0)) return quick;
        if (!explained && waited >= EXPLAIN_AFTER_MS) {
            explain(kernel);
            explained = true;
        }
    }
    code_abandon(quick);
    return NULL;
}

enum code_status code_for_first_use(struct code_module *module, const char *kernel,
                                    const struct variant *variant, struct code *code,
                                    struct code_future **better) {
    (void)claim(module, manifest_find_kernel(module->manifest, kernel));
    const struct code_request lookup = {kernel, *variant, .optional = true, .cached_only = true};
    errno = 0;
    const enum code_status found = code_obtain(module, &lookup, code);
    if (found != CODE_UNSUPPORTED) return found;
    /* If the lookup lacked memory, so would a thread. */
    struct code_future *good =
        errno == ENOMEM ? NULL
                        : code_start(module, &(struct code_order){kernel, .variant = *variant});
    if (!good) return code_compile(module, kernel, variant, code);
    start_neighbours(module, variant);
    const struct variant quick_variant = {TARGET_SCALAR, .check = variant->check,
                                          .quick = !variant->check};
    struct code_future *quick = race(module, kernel, good, better ? &quick_variant : NULL);
    if (!better || !quick || code_collect(quick, code) != CODE_OK) return code_collect(good, code);
    *better = good;
    return CODE_OK;
}
