#include "runtime/module/special.h"

#include "base/clock.h"
#include "code/habit.h"
#include "contract/settings.h"
#include "runtime/module/launch_facts.h"
#include "runtime/module/module.h"
#include "runtime/module/special_state.h"

#include <limits.h>

enum {
    /* A smaller launch is over before its facts would be found. */
    FEWEST_THREADS = 1024,
    /* Launches are not timed, so a kernel earns a version by its threads, its launches, or the time
     * over which they come. Lower figures compile for kernels that do not matter. */
    FEWEST_LAUNCHES = 4,
    ENOUGH_LAUNCHES = 64,
    ENOUGH_THREADS = 1 << 24,
    ENOUGH_MS = 200,
    /* A program that ends sooner, or launches that contradict the facts sooner, cost nothing. */
    DELAY_MS = 100,
    /* For a version that an earlier run has left in the cache. Loading any kernel takes as long. */
    RECALL_MS = 20,
};

#define BLOCK_FACTS (UINT32_C(7) << FACT_BLOCK)

struct choice {
    struct function *function;
    struct device *device;
    struct specials *specials;
    struct launch_facts facts; /* of this launch */
};

static bool finish(const struct code_module *module, const struct code_order *order,
                   struct code *code) {
    struct backend_device *device = order->argument;
    if (device->ops->specials->assemble && !BACKEND_CALL(device, specials->assemble, code))
        return false;
    if (!order->cached_only) code_keep_habit(module, order->kernel, &order->variant);
    return true;
}

static bool complete(const struct choice *choice, struct variant *variant) {
    return BACKEND_CALL(choice->device->inner, specials->complete, choice->function->module->code,
                        variant);
}

static void order_version(const struct choice *choice, struct code_order order) {
    if ((order.variant.facts.known & BLOCK_FACTS) != BLOCK_FACTS ||
        !complete(choice, &order.variant))
        return;
    order.kernel = choice->function->kernel->name;
    order.optional = true;
    order.finish = finish;
    order.argument = choice->device->inner;
    choice->specials->wanted = order.variant;
    choice->specials->future = code_start(choice->function->module->code, &order);
}

/* Without a launch, there are no facts that the version would have to fit. */
static void recall(const struct choice *choice) {
    struct specials *specials = choice->specials;
    struct code_order order = {.cached_only = true};
    if (!complete(choice, &order.variant) ||
        !code_recall_habit(choice->function->module->code, choice->function->kernel->name,
                           &order.variant) ||
        (choice->facts.known && !facts_hold(&order.variant.facts, &choice->facts)))
        return;
    order_version(choice, order);
    if (specials->future) (void)code_await(specials->future, RECALL_MS);
}

static hipError_t load(const struct choice *choice, struct backend_kernel **kernel) {
    struct module *module = choice->function->module;
    /* Whoever holds the lock may be compiling, or waiting for ours. */
    if (pthread_mutex_trylock(&module->lock) != 0) return hipErrorNotReady;
    struct backend_module *inner = module->instances[choice->device->ordinal].inner;
    const size_t index = (size_t)(choice->function->kernel - module->manifest->kernels);
    const hipError_t status =
        inner ? BACKEND_CALL(choice->device->inner, specials->load, inner, index,
                             &choice->specials->wanted, &choice->specials->code, kernel)
              : hipErrorInvalidHandle;
    pthread_mutex_unlock(&module->lock);
    return status;
}

static void adopt_if_ready(const struct choice *choice) {
    struct specials *specials = choice->specials;
    if (specials->future && code_await(specials->future, 0)) {
        (void)code_collect(specials->future, &specials->code);
        specials->future = NULL;
    } else if (!specials->code.bytes) {
        return;
    }
    struct backend_kernel *kernel = NULL;
    const hipError_t status = specials->code.bytes ? load(choice, &kernel) : hipErrorNotSupported;
    if (status == hipErrorNotReady) return;
    code_release(&specials->code);
    specials->versions[specials->count++] =
        (struct special_version){specials->wanted.facts, status ? NULL : kernel};
    specials->launches = specials->threads = 0;
}

static bool has_earned_version(const struct specials *specials) {
    return specials->launches >= FEWEST_LAUNCHES &&
           (specials->launches >= ENOUGH_LAUNCHES || specials->threads >= ENOUGH_THREADS ||
            clock_nanoseconds() - specials->first_nanoseconds >=
                ENOUGH_MS * NANOSECONDS_PER_MILLISECOND);
}

static void learn(const struct choice *choice, uint64_t threads) {
    struct specials *specials = choice->specials;
    if (specials->launches++ == 0) {
        specials->steady = choice->facts;
        specials->first_nanoseconds = clock_nanoseconds();
        /* The last version takes no more chances. */
        for (size_t i = 0; specials->count == MAX_SPECIALS - 1 && i < specials->count; i++)
            facts_weaken(&specials->steady, &specials->versions[i].facts);
    }
    facts_weaken(&specials->steady, &choice->facts);
    specials->threads += threads;
    if (specials->future && !facts_hold(&specials->wanted.facts, &choice->facts)) {
        code_abandon(specials->future);
        specials->future = NULL;
    }
    if (!specials->future && !specials->code.bytes && has_earned_version(specials))
        order_version(choice,
                      (struct code_order){.variant.facts = specials->steady, .delay_ms = DELAY_MS});
}

static const struct special_version *find_version(const struct choice *choice) {
    for (size_t i = 0; i < choice->specials->count; i++)
        if (facts_hold(&choice->specials->versions[i].facts, &choice->facts))
            return &choice->specials->versions[i];
    return NULL;
}

/* For tests, and for those who time a single launch. */
static void compile_now(const struct choice *choice) {
    if (choice->specials->code.bytes) return;
    order_version(choice, (struct code_order){.variant.facts = choice->facts});
    while (choice->specials->future && !code_await(choice->specials->future, INT_MAX)) continue;
    adopt_if_ready(choice);
}

/* False if there is no memory. */
static bool begin(struct choice *choice) {
    struct specials **place = &choice->function->versions[choice->device->ordinal].specials;
    const bool is_first = !*place;
    if (is_first) *place = calloc(1, sizeof **place);
    choice->specials = *place;
    if (!choice->specials) return false;
    if (is_first && settings()->specialize != SPECIAL_SETTING_ALWAYS) recall(choice);
    adopt_if_ready(choice);
    return true;
}

static bool may_specialize(const struct function *function, const struct device *device) {
    return settings()->specialize != SPECIAL_SETTING_NEVER && device->inner->ops->specials &&
           !(code_module_image(function->module->code)->flags & IMAGE_FAST_MATH);
}

void special_recall(struct function *function, struct device *device) {
    if (!may_specialize(function, device) || pthread_mutex_trylock(&function->specials_lock) != 0)
        return;
    (void)begin(&(struct choice){function, .device = device});
    pthread_mutex_unlock(&function->specials_lock);
}

static const struct special_version *choose(struct choice *choice, uint64_t threads) {
    if (!begin(choice)) return NULL;
    const struct special_version *version = find_version(choice);
    if (version || choice->specials->count == MAX_SPECIALS) return version;
    if (settings()->specialize == SPECIAL_SETTING_ALWAYS)
        compile_now(choice);
    else
        learn(choice, threads);
    return find_version(choice);
}

void special_choose(struct function *function, struct device *device,
                    struct launch_command *launch) {
    uint64_t threads = (uint64_t)launch->block[0] * launch->block[1] * launch->block[2];
    for (size_t axis = 0; axis < FACT_BLOCK && threads < ENOUGH_THREADS; axis++)
        threads *= launch->grid[axis];
    if ((threads < FEWEST_THREADS && settings()->specialize != SPECIAL_SETTING_ALWAYS) ||
        launch->cooperative || !may_specialize(function, device))
        return;
    struct choice choice = {function, .device = device};
    launch_facts_find(function->kernel, launch, &choice.facts);
    if (pthread_mutex_trylock(&function->specials_lock) != 0) return;
    const struct special_version *version = choose(&choice, threads);
    if (version && version->kernel) launch->kernel = version->kernel;
    pthread_mutex_unlock(&function->specials_lock);
}
