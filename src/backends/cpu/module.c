#include "backends/cpu/module.h"

#include "backends/cpu/allocator.h"
#include "backends/cpu/machine.h"
#include "support/diagnostic.h"

#include <pthread.h>
#include <stdlib.h>
#include <string.h>

hipError_t cpu_module_load(struct backend_device *device, struct code_module *code,
                           struct backend_module **result) {
    (void)device;
    struct cpu_module *module = calloc(1, sizeof *module);
    if (!module) return hipErrorOutOfMemory;
    module->code = code;
    module->manifest = code_module_manifest(code);
    module->globals = cpu_allocate_zeroed(module->manifest->segment_bytes);
    if (!module->globals) {
        free(module);
        return hipErrorOutOfMemory;
    }
    manifest_fill_segment(module->manifest, module->globals, (uintptr_t)module->globals);
    *result = (struct backend_module *)module;
    return hipSuccess;
}

static void unload_kernel(struct cpu_loaded_kernel *kernel) {
    code_release(&kernel->code);
    free(kernel);
}

void cpu_module_unload(struct backend_module *handle) {
    struct cpu_module *module = (struct cpu_module *)handle;
    while (module->kernels) {
        struct cpu_loaded_kernel *kernel = module->kernels;
        module->kernels = kernel->next;
        unload_kernel(kernel);
    }
    cpu_release(module->globals, module->manifest->segment_bytes);
    free(module);
}

hipError_t cpu_variable_address(struct backend_module *handle, size_t index, void **address) {
    const struct cpu_module *module = (struct cpu_module *)handle;
    *address = module->globals + module->manifest->variables[index].offset;
    return hipSuccess;
}

static bool open_library(struct cpu_loaded_kernel *kernel) {
    kernel->compiled = code_load(&kernel->code, CPU_KERNEL_SYMBOL);
    if (!kernel->compiled) return false;
    kernel->watched = (kernel->compiled->flags & CPU_KERNEL_DEBUG) && cpu_is_traced();
    return true;
}

static hipError_t error_of(enum code_status status) {
    switch (status) {
    case CODE_OK: return hipSuccess;
    case CODE_INVALID_IMAGE: return hipErrorInvalidImage;
    case CODE_UNSUPPORTED: return hipErrorNoBinaryForGpu;
    case CODE_OUT_OF_MEMORY: return hipErrorOutOfMemory;
    default: return hipErrorSharedObjectInitFailed;
    }
}

hipError_t cpu_kernel_load(struct backend_module *handle, size_t index, const uint32_t *block,
                           struct backend_kernel **result) {
    struct cpu_module *module = (struct cpu_module *)handle;
    struct cpu_loaded_kernel *kernel = calloc(1, sizeof *kernel);
    if (!kernel) return hipErrorOutOfMemory;
    kernel->module = module;
    kernel->entry = &module->manifest->kernels[index];

    struct code_request request = {.target = CODE_TARGET_CPU, .kernel = kernel->entry->name};
    if (block && !code_ignores_block_shape(module->code, request.check))
        memcpy(request.block, block, sizeof request.block);
    hipError_t error = error_of(code_compile(module->code, &request, &kernel->code));
    if (error != hipSuccess) {
        free(kernel);
        return error;
    }
    if (!open_library(kernel)) {
        unload_kernel(kernel);
        return hipErrorSharedObjectInitFailed;
    }
    kernel->next = module->kernels;
    module->kernels = kernel;
    *result = (struct backend_kernel *)kernel;
    return hipSuccess;
}
