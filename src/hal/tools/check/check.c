/* The checker's device, with its hooks for memory and modules. queue.c has the other hooks. */
#include "hal/tools/check/check.h"

#include "base/demangle.h"
#include "base/hash.h"
#include "code/code.h"
#include "contract/settings.h"
#include "hal/cpu/platform.h"
#include "hal/tools/check/describe.h"
#include "hal/tools/check/device.h"
#include "hal/tools/check/guard.h"
#include "hal/tools/check/host.h"
#include "hal/tools/check/mapping.h"
#include "hal/tools/check/queue.h"
#include "hal/tools/check/refusal.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

/* ROCm's and CUDA's. The CPU's is far larger. */
enum { DEFAULT_STACK_LIMIT = 1024 };

struct checked_module {
    struct backend_module *inner;
    const struct manifest *manifest;
    char *variables; /* null if it has none */
};

/* The process that reports leaks. A child of fork takes over once it allocates. */
static _Atomic pid_t checking_process;

void check_ask_for_wide_run(void) { finding_ask_for_wide_run(settings()->check); }

static int probe(const char **why_not) {
    if (!finding_connect(settings()->check)) {
        *why_not = "ANYHIP_CHECK is set, but `anyhip check` is not listening";
        return 0;
    }
    if (!space_open()) {
        static char reason[160];
        (void)snprintf(reason, sizeof reason, "the checker cannot reserve its address space: %s",
                       strerror(errno));
        finding_out_of_memory();
        *why_not = reason;
        return 0;
    }
    checking_process = getpid();
    return cpu_platform.probe(why_not);
}

static enum region_kind region_kind_of(enum memory_kind kind) {
    if (kind == MEMORY_DEVICE) return REGION_DEVICE;
    return kind == MEMORY_MANAGED ? REGION_MANAGED : REGION_PINNED;
}

/* The wrapped allocation stays untouched, and so costs only addresses. */
static hipError_t allocate(struct backend_device *device, enum memory_kind kind, size_t bytes,
                           void **address) {
    struct check_region region = {
        .kind = region_kind_of(kind), .size = bytes, .allocated_at = trace_of_caller()};
    if (kind == MEMORY_DEVICE) region.device = (struct checked_device *)device;
    hipError_t error = WRAPPER_FORWARD(device, allocate, kind, bytes, &region.backing);
    if (error != hipSuccess) return error;
    if (!space_add(&region)) {
        WRAPPER_FORWARD(device, release, kind, region.backing, bytes);
        return hipErrorOutOfMemory;
    }
    checking_process = getpid();
    host_watch();
    *address = region.address;
    return hipSuccess;
}

static void remove_region(enum region_kind kind, const void *address,
                          struct check_region *removed) {
    struct trace trace = trace_of_caller();
    space_remove(kind, address, &trace, removed);
}

static void release(struct backend_device *device, enum memory_kind kind, void *address,
                    size_t bytes) {
    struct check_region region = {0};
    if (kind != MEMORY_DEVICE) guard_forget(space_offset(address), bytes);
    remove_region(region_kind_of(kind), address, &region);
    WRAPPER_FORWARD(device, release, kind, region.backing, bytes);
}

static hipError_t pin(struct backend_device *device, void *address, size_t bytes,
                      void **device_address) {
    (void)device;
    struct check_region region = {.kind = REGION_REGISTERED,
                                  .address = address,
                                  .size = bytes,
                                  .allocated_at = trace_of_caller()};
    *device_address = address;
    return space_add(&region) ? hipSuccess : hipErrorOutOfMemory;
}

static void unpin(struct backend_device *device, void *address) {
    (void)device;
    remove_region(REGION_REGISTERED, address, &(struct check_region){0});
}

static bool shadow_variables(struct backend_device *device, struct checked_module *module) {
    const struct manifest *manifest = module->manifest;
    if (!manifest->variable_count) return true;
    void *first = NULL;
    if (WRAPPER_FORWARD(device, variable_address, module->inner, 0, &first) != hipSuccess)
        return false;
    module->variables = (char *)first - manifest->variables[0].offset;
    return space_add(&(struct check_region){.kind = REGION_VARIABLES,
                                            .address = module->variables,
                                            .size = manifest->segment_bytes,
                                            .device = (struct checked_device *)device,
                                            .manifest = manifest});
}

static hipError_t module_load(struct backend_device *device, struct code_module *code,
                              struct backend_module **result) {
    struct checked_module *module = calloc(1, sizeof *module);
    if (!module) return finding_out_of_memory();
    module->manifest = code_module_manifest(code);
    hipError_t error = WRAPPER_FORWARD(device, module_load, code, &module->inner);
    if (error == hipSuccess && !shadow_variables(device, module)) {
        WRAPPER_FORWARD(device, module_unload, module->inner);
        error = hipErrorOutOfMemory;
    }
    if (error == hipSuccess)
        *result = (struct backend_module *)module;
    else
        free(module);
    return error == hipErrorOutOfMemory ? finding_out_of_memory() : error;
}

/* The wrapped module stays, as cells and regions point into its kernels. */
static void module_unload(struct backend_device *device, struct backend_module *handle) {
    (void)device;
    struct checked_module *module = (struct checked_module *)handle;
    if (module->variables)
        remove_region(REGION_VARIABLES, module->variables, &(struct check_region){0});
    free(module);
}

static hipError_t variable_address(struct backend_device *device, struct backend_module *module,
                                   size_t index, void **address) {
    return WRAPPER_FORWARD(device, variable_address, ((struct checked_module *)module)->inner,
                           index, address);
}

/* Else a program that ignores the launch's error would pass for one without faults. */
static void report_unchecked(const char *name) {
    struct finding finding;
    if (!finding_begin(&finding, FINDING_UNCHECKED_KERNEL, hash_bytes(name, strlen(name)).low, 0))
        return;
    struct trace trace = trace_of_caller();
    char *readable = try_demangle(name);
    finding_note(&finding, &trace, "%s cannot be compiled, and so is not checked",
                 readable ? readable : name);
    finding_send(&finding);
    free(readable);
}

static hipError_t kernel_load(struct backend_device *device, struct backend_module *handle,
                              size_t index, const struct variant *variant,
                              struct backend_kernel **result) {
    const struct checked_module *module = (struct checked_module *)handle;
    const struct manifest_kernel *entry = &module->manifest->kernels[index];
    struct checked_kernel *kernel = malloc(sizeof *kernel);
    char *name = try_demangle(entry->name);
    struct backend_kernel *inner = NULL;
    struct variant checked = *variant;
    checked.check = true;
    hipError_t error = kernel && name ? WRAPPER_FORWARD(device, kernel_load, module->inner, index,
                                                        &checked, &inner)
                                      : hipErrorOutOfMemory;
    if (error == hipSuccess) {
        *kernel = (struct checked_kernel){.inner = inner, .entry = entry, .name = name};
        *result = (struct backend_kernel *)kernel;
        return hipSuccess;
    }
    free(name);
    free(kernel);
    if (error == hipErrorOutOfMemory) return finding_out_of_memory();
    report_unchecked(entry->name);
    return error;
}

static struct kernel_engine kernel_engine(struct backend_device *device,
                                          struct backend_kernel *kernel) {
    return WRAPPER_FORWARD(device, kernel_engine, ((struct checked_kernel *)kernel)->inner);
}

static hipError_t kernel_usage(struct backend_device *device, struct backend_kernel *kernel,
                               int block_threads, size_t dynamic_shared_bytes,
                               struct kernel_usage *usage) {
    return WRAPPER_FORWARD(device, kernel_usage, ((struct checked_kernel *)kernel)->inner,
                           block_threads, dynamic_shared_bytes, usage);
}

static void notify(struct backend_device *device, struct notice notice) {
    (void)device;
    switch (notice.kind) {
    case NOTICE_REFUSED_RANGE: check_refused_range(notice.address, notice.bytes); break;
    case NOTICE_REFUSED_FREE: check_refused_free(notice.address); break;
    case NOTICE_HOST_WORK_BEGINS: host_deputy_begin(); break;
    case NOTICE_HOST_WORK_ENDS: host_deputy_end(); break;
    case NOTICE_WORD_AWAITED: /* any job so far may have set the word */
        host_learn_started();
        guard_lift();
        break;
    }
}

static bool can_reach(struct backend_device *device, struct backend_device *peer) {
    (void)device;
    (void)peer;
    return true;
}

static hipError_t set_access(struct backend_device *device, struct backend_device *peer,
                             bool enabled) {
    struct checked_device *user = (struct checked_device *)device;
    if (enabled)
        user->unreachable &= ~((struct checked_device *)peer)->bit;
    else
        user->unreachable |= ((struct checked_device *)peer)->bit;
    return hipSuccess;
}

static hipError_t get_limit(struct backend_device *device, enum hipLimit_t limit, size_t *value) {
    if (limit != hipLimitStackSize) return WRAPPER_FORWARD(device, get_limit, limit, value);
    *value = ((struct checked_device *)device)->stack_limit;
    return hipSuccess;
}

static hipError_t set_limit(struct backend_device *device, enum hipLimit_t limit, size_t value) {
    hipError_t error = WRAPPER_FORWARD(device, set_limit, limit, value);
    if (error == hipSuccess && limit == hipLimitStackSize)
        ((struct checked_device *)device)->stack_limit = value;
    return error;
}

static hipError_t reset(struct backend_device *device) {
    ((struct checked_device *)device)->stack_limit = DEFAULT_STACK_LIMIT;
    return wrapper_inner(device)->ops->reset(wrapper_inner(device));
}

static struct backend_device *wrap(struct wrapper *wrapper, struct backend_device *inner) {
    static const struct peer_ops peers = {can_reach, set_access};
    static const struct pinning_ops pinning = {pin, unpin};
    wrapper_init(wrapper, inner);
    wrapper->base.capabilities.follows_lifetimes = true;
    struct device_ops *table = &wrapper->ops;
    table->reset = reset;
    table->get_limit = get_limit;
    table->set_limit = set_limit;
    table->peers = &peers;
    table->allocate = allocate;
    table->release = release;
    table->module_load = module_load;
    table->module_unload = module_unload;
    table->variable_address = variable_address;
    table->kernel_load = kernel_load;
    table->kernel_engine = kernel_engine;
    table->mapping = &check_mapping;
    table->reservations = NULL;
    table->pinning = &pinning;
    if (table->kernel_usage) table->kernel_usage = kernel_usage;
    table->notify = notify;
    check_wrap_queues(table);
    return &wrapper->base;
}

static hipError_t open_device(int ordinal, struct backend_device **device,
                              hipDeviceProp_t *properties) {
    static unsigned opened; /* devices are opened one after the other */
    struct checked_device *checked = calloc(1, sizeof *checked);
    if (!checked || cpu_platform.open(ordinal, device, properties) != hipSuccess) {
        free(checked);
        return finding_out_of_memory();
    }
    checked->bit = 1U << opened++;
    checked->unreachable = ~checked->bit;
    checked->stack_limit = DEFAULT_STACK_LIMIT;
    space.has_several_devices = opened > 1;
    *device = wrap(&checked->wrapper, *device);
    /* A program that asks must not be told to use what would then be reported. */
    properties->pageableMemoryAccess = 0;
    properties->pageableMemoryAccessUsesHostPageTables = 0;
    properties->cooperativeMultiDeviceLaunch = 0; /* its barrier is in plain host memory */
    return hipSuccess;
}

const struct platform check_platform = {.probe = probe, .open = open_device};

static void report_leak(const struct check_region *region) {
    struct finding finding;
    if (region->kind > REGION_PINNED ||
        !finding_begin(&finding, FINDING_LEAK, trace_key(&region->allocated_at), 0))
        return;
    finding_note(&finding, &region->allocated_at, "%s of %s allocated here %s never freed",
                 phrase_bytes(region->size).text, region_name(region->kind),
                 region->size == 1 ? "is" : "are");
    finding_send(&finding);
}

/* A library's destructors run after those of everything that uses it. */
__attribute__((destructor)) static void report_leaks(void) {
    if (checking_process != getpid()) return;
    space_for_each_live(report_leak);
    finding_send_repeats();
}
