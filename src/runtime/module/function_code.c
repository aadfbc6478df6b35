#include "runtime/module/function_code.h"

#include "base/memory.h"
#include "code/habit.h"
#include "runtime/core/exit.h"

#include <string.h>

static struct backend_kernel *find_version(const struct function_versions *versions,
                                           const uint32_t *block) {
    unsigned count = block ? versions->shaped_count : 0;
    for (unsigned i = 0; i < count; i++)
        if (memcmp(versions->shaped[i].block, block, sizeof versions->shaped[i].block) == 0)
            return versions->shaped[i].kernel;
    return versions->any_shape;
}

static hipError_t add_version(struct function *function, struct device *device,
                              const uint32_t *block, struct backend_kernel **kernel) {
    struct module *module = function->module;
    struct function_versions *versions = &function->versions[device->ordinal];
    struct backend_module *inner = NULL;
    hipError_t status =
        versions->failure ? versions->failure : module_load_on(module, device, &inner);
    if (status) return status;

    unsigned count = versions->shaped_count;
    struct variant variant = {0};
    if (!device_can(device).shaped_kernels || count == MAX_SHAPES ||
        code_target(module->code, &variant) != TARGET_SIMD)
        block = NULL;
    if (block) memcpy(variant.block, block, sizeof variant.block);
    size_t index = (size_t)(function->kernel - module->manifest->kernels);
    status = BACKEND_CALL(device->inner, kernel_load, inner, index, &variant, kernel);
    /* The driver may just have loaded its assembler, which queued launches still need. */
    if (device_can(device).has_driver) exit_wait_before_driver();
    if (device_can(device).has_driver && !status)
        code_note_launched(code_module_image(module->code), function->kernel->name);
    if (status) {
        if (status != hipErrorOutOfMemory) versions->failure = status;
    } else if (block) {
        memcpy(versions->shaped[count].block, block, sizeof versions->shaped[count].block);
        versions->shaped[count].kernel = *kernel;
        versions->shaped_count = count + 1;
    } else {
        versions->any_shape = *kernel;
    }
    return status;
}

hipError_t function_code(struct function *function, struct device *device, const uint32_t *block,
                         struct backend_kernel **kernel) {
    const struct function_versions *versions = &function->versions[device->ordinal];
    *kernel = find_version(versions, block);
    if (*kernel) return hipSuccess;
    pthread_mutex_lock(&function->module->lock);
    *kernel = find_version(versions, block);
    hipError_t status = *kernel ? hipSuccess : add_version(function, device, block, kernel);
    pthread_mutex_unlock(&function->module->lock);
    return status;
}

static size_t smaller(size_t left, size_t right) { return left < right ? left : right; }

/* Registers limit nothing on a device that gives no answer of its own. */
static struct kernel_usage usage_from_limits(const struct function *function,
                                             const struct device *device, size_t block_threads,
                                             size_t dynamic_shared_bytes) {
    const hipDeviceProp_t *limits = &device->properties;
    const struct manifest_kernel *kernel = function->kernel;
    size_t shared_bytes = kernel->static_shared_bytes + dynamic_shared_bytes;
    size_t blocks = (size_t)limits->maxThreadsPerMultiProcessor /
                    align_up(block_threads, function->module->warp_size);
    blocks = smaller(blocks, (size_t)limits->maxBlocksPerMultiProcessor);
    if (shared_bytes) blocks = smaller(blocks, limits->sharedMemPerMultiprocessor / shared_bytes);
    return (struct kernel_usage){
        .private_bytes = kernel->private_bytes,
        .max_block_threads = (int)smaller(kernel->max_threads, (size_t)limits->maxThreadsPerBlock),
        .resident_blocks = (int)blocks,
    };
}

hipError_t function_usage(struct function *function, struct device *device, int block_threads,
                          size_t dynamic_shared_bytes, struct kernel_usage *usage) {
    bool fits = function_shared_fits(function, device, dynamic_shared_bytes) &&
                block_threads <= device->properties.maxThreadsPerBlock;
    if (!fits) block_threads = 1;
    if (!fits) dynamic_shared_bytes = 0;
    if (device->inner->ops->kernel_usage) {
        struct backend_kernel *kernel = NULL;
        hipError_t status = function_code(function, device, NULL, &kernel);
        if (!status)
            status = BACKEND_CALL(device->inner, kernel_usage, kernel, block_threads,
                                  dynamic_shared_bytes, usage);
        if (status) return status;
    } else {
        *usage = usage_from_limits(function, device, (size_t)block_threads, dynamic_shared_bytes);
    }
    if ((uint32_t)usage->max_block_threads > function->kernel->max_threads)
        usage->max_block_threads = (int)function->kernel->max_threads;
    if (!fits || block_threads > usage->max_block_threads) usage->resident_blocks = 0;
    return hipSuccess;
}

hipError_t function_best_block_size(struct function *function, struct device *device,
                                    size_t shared_bytes, int limit, int *grid_size,
                                    int *block_size) {
    const hipDeviceProp_t *properties = &device->properties;
    struct kernel_usage usage;
    hipError_t status = function_usage(function, device, 1, 0, &usage);
    if (status) return status;

    int size = limit > 0 && limit < usage.max_block_threads ? limit : usage.max_block_threads;
    int most_threads = 0, warp = properties->warpSize;
    *grid_size = *block_size = 0;
    for (; size > 0 && most_threads < properties->maxThreadsPerMultiProcessor;
         size = (size - 1) / warp * warp) {
        status = function_usage(function, device, size, shared_bytes, &usage);
        if (status) return status;
        if (usage.resident_blocks * size <= most_threads) continue;
        most_threads = usage.resident_blocks * size;
        *grid_size = usage.resident_blocks * properties->multiProcessorCount;
        *block_size = size;
    }
    return hipSuccess;
}
