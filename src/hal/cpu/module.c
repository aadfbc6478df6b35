#include "hal/cpu/module.h"

#include "base/memory.h"
#include "code/first_use.h"
#include "contract/image.h"
#include "contract/settings.h"
#include "hal/cpu/allocator.h"
#include "hal/cpu/machine.h"

#include <stdlib.h>

static size_t allocation_bytes(const struct manifest *manifest) {
    return manifest->segment_bytes + manifest->segment_alignment;
}

hipError_t cpu_module_load(struct backend_device *device, struct code_module *code,
                           struct backend_module **result) {
    (void)device;
    struct cpu_module *module = calloc(1, sizeof *module);
    if (!module) return hipErrorOutOfMemory;
    module->code = code;
    module->manifest = code_module_manifest(code);
    module->allocation = cpu_allocate_zeroed(allocation_bytes(module->manifest));
    if (!module->allocation) {
        free(module);
        return hipErrorOutOfMemory;
    }
    module->globals =
        (char *)align_up((uintptr_t)module->allocation, module->manifest->segment_alignment);
    manifest_fill_segment(module->manifest, module->globals, (uintptr_t)module->globals);
    *result = (struct backend_module *)module;
    return hipSuccess;
}

void cpu_kernel_unload(struct cpu_loaded_kernel *kernel) {
    if (kernel->successor) cpu_kernel_unload(kernel->successor);
    code_abandon(kernel->future);
    code_release(&kernel->code);
    pthread_mutex_destroy(&kernel->lock);
    free(kernel);
}

void cpu_module_unload(struct backend_device *device, struct backend_module *handle) {
    (void)device;
    struct cpu_module *module = (struct cpu_module *)handle;
    while (module->kernels) {
        struct cpu_loaded_kernel *kernel = module->kernels;
        module->kernels = kernel->next;
        cpu_kernel_unload(kernel);
    }
    cpu_release(module->allocation, allocation_bytes(module->manifest));
    free(module);
}

hipError_t cpu_variable_address(struct backend_device *device, struct backend_module *handle,
                                size_t index, void **address) {
    (void)device;
    const struct cpu_module *module = (struct cpu_module *)handle;
    *address = module->globals + module->manifest->variables[index].offset;
    return hipSuccess;
}

bool cpu_module_is_watched(const struct code_module *code) {
    bool scalar = code_target(code, &(struct variant){0}) == TARGET_SCALAR;
    return scalar && (code_module_image(code)->flags & IMAGE_DEBUG) && cpu_is_traced();
}

/* Takes the code over. */
static hipError_t load(struct cpu_module *module, const struct manifest_kernel *entry,
                       struct code *code, struct cpu_loaded_kernel **result) {
    struct cpu_loaded_kernel *kernel = calloc(1, sizeof *kernel);
    if (!kernel) {
        code_release(code);
        return hipErrorOutOfMemory;
    }
    kernel->module = module;
    kernel->entry = entry;
    kernel->code = *code;
    *code = (struct code){0};
    pthread_mutex_init(&kernel->lock, NULL);
    void *compiled = NULL;
    enum code_status status = code_load(&kernel->code, CPU_KERNEL_SYMBOL, &compiled);
    kernel->compiled = compiled;
    if (status == CODE_OK)
        *result = kernel;
    else
        cpu_kernel_unload(kernel);
    return code_error(status);
}

static struct backend_kernel *keep(struct cpu_loaded_kernel *kernel) {
    kernel->next = kernel->module->kernels;
    kernel->module->kernels = kernel;
    return (struct backend_kernel *)kernel;
}

struct cpu_loaded_kernel *cpu_kernel_load_scalar(const struct cpu_loaded_kernel *kernel) {
    const struct variant variant = {.target = TARGET_SCALAR};
    struct cpu_loaded_kernel *scalar = NULL;
    struct code code;
    if (code_compile(kernel->module->code, kernel->entry->name, &variant, &code) == CODE_OK)
        (void)load(kernel->module, kernel->entry, &code, &scalar);
    return scalar;
}

/* Under fast math, the two versions could give other bits. */
static bool may_start_on_quick_code(const struct code_module *code, const struct variant *variant) {
    return settings()->engine == ENGINE_SETTING_DEFAULT &&
           code_target(code, variant) == TARGET_SIMD &&
           !(code_module_image(code)->flags & IMAGE_FAST_MATH);
}

hipError_t cpu_kernel_load(struct backend_device *device, struct backend_module *handle,
                           size_t index, const struct variant *variant,
                           struct backend_kernel **result) {
    (void)device;
    struct cpu_module *module = (struct cpu_module *)handle;
    const struct manifest_kernel *entry = &module->manifest->kernels[index];
    struct variant own = *variant;
    own.watched = !own.check && cpu_module_is_watched(module->code);
    struct code code;
    struct code_future *better = NULL;
    struct cpu_loaded_kernel *kernel = NULL;
    hipError_t error = code_error(
        code_for_first_use(module->code, entry->name, &own, &code,
                           may_start_on_quick_code(module->code, &own) ? &better : NULL));
    if (!error) error = load(module, entry, &code, &kernel);
    if (!kernel) {
        code_abandon(better);
        return error;
    }
    kernel->watched = own.watched;
    kernel->future = better;
    *result = keep(kernel);
    return hipSuccess;
}

const struct cpu_loaded_kernel *cpu_kernel_best(struct cpu_loaded_kernel *kernel, bool patient) {
    if (kernel->future &&
        (patient ? pthread_mutex_lock : pthread_mutex_trylock)(&kernel->lock) == 0) {
        if (kernel->future && (patient || code_await(kernel->future, 0))) {
            struct code code;
            struct cpu_loaded_kernel *successor = NULL;
            if (code_collect(kernel->future, &code) == CODE_OK)
                (void)load(kernel->module, kernel->entry, &code, &successor);
            kernel->successor = successor;
            kernel->future = NULL;
        }
        pthread_mutex_unlock(&kernel->lock);
    }
    const struct cpu_loaded_kernel *successor = kernel->successor;
    return successor ? successor : kernel;
}

static bool complete_special(struct backend_device *device, const struct code_module *code,
                             struct variant *variant) {
    (void)device;
    variant->target = code_target(code, variant);
    for (size_t axis = 0; axis < COUNT_OF(variant->block); axis++)
        variant->block[axis] = (uint32_t)variant->facts.values[FACT_BLOCK + axis];
    return variant->target == TARGET_SIMD;
}

static hipError_t load_special(struct backend_device *device, struct backend_module *handle,
                               size_t index, const struct variant *variant, struct code *code,
                               struct backend_kernel **result) {
    (void)device;
    (void)variant;
    struct cpu_module *module = (struct cpu_module *)handle;
    struct cpu_loaded_kernel *kernel = NULL;
    const hipError_t error = load(module, &module->manifest->kernels[index], code, &kernel);
    if (kernel) *result = keep(kernel);
    return error;
}

const struct special_ops cpu_specials = {.complete = complete_special, .load = load_special};

struct kernel_engine cpu_kernel_engine(struct backend_device *device,
                                       struct backend_kernel *kernel) {
    (void)device;
    const struct cpu_kernel *compiled =
        cpu_kernel_best((struct cpu_loaded_kernel *)kernel, false)->compiled;
    return (struct kernel_engine){compiled->engine == CPU_ENGINE_SIMD ? "simd" : "scalar",
                                  compiled->width};
}
