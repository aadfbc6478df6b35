#include "hal/cpu/module.h"

#include "base/memory.h"
#include "contract/image.h"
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
    code_release(&kernel->code);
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

static hipError_t load(struct cpu_module *module, const struct manifest_kernel *entry,
                       const struct variant *variant, struct cpu_loaded_kernel **result) {
    struct cpu_loaded_kernel *kernel = calloc(1, sizeof *kernel);
    if (!kernel) return hipErrorOutOfMemory;
    kernel->module = module;
    kernel->entry = entry;
    kernel->watched = variant->watched;
    void *compiled = NULL;
    enum code_status status = code_compile(module->code, entry->name, variant, &kernel->code);
    if (status == CODE_OK) status = code_load(&kernel->code, CPU_KERNEL_SYMBOL, &compiled);
    kernel->compiled = compiled;
    if (status == CODE_OK)
        *result = kernel;
    else
        cpu_kernel_unload(kernel);
    return code_error(status);
}

struct cpu_loaded_kernel *cpu_kernel_load_scalar(const struct cpu_loaded_kernel *kernel) {
    struct variant variant = {.target = TARGET_SCALAR};
    struct cpu_loaded_kernel *scalar = NULL;
    return load(kernel->module, kernel->entry, &variant, &scalar) == hipSuccess ? scalar : NULL;
}

hipError_t cpu_kernel_load(struct backend_device *device, struct backend_module *handle,
                           size_t index, const struct variant *variant,
                           struct backend_kernel **result) {
    (void)device;
    struct cpu_module *module = (struct cpu_module *)handle;
    const struct manifest_kernel *entry = &module->manifest->kernels[index];
    struct variant own = *variant;
    own.watched = !own.check && cpu_module_is_watched(module->code);
    struct cpu_loaded_kernel *kernel = NULL;
    hipError_t error = load(module, entry, &own, &kernel);
    if (error != hipSuccess) return error;
    kernel->next = module->kernels;
    module->kernels = kernel;
    *result = (struct backend_kernel *)kernel;
    return hipSuccess;
}

struct kernel_engine cpu_kernel_engine(struct backend_device *device,
                                       struct backend_kernel *kernel) {
    (void)device;
    const struct cpu_kernel *compiled = ((struct cpu_loaded_kernel *)kernel)->compiled;
    return (struct kernel_engine){compiled->engine == CPU_ENGINE_SIMD ? "simd" : "scalar",
                                  compiled->width};
}
