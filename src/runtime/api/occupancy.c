/* The public calls about what a kernel needs, and how many of its blocks fit the current device. */
#include "runtime/api/launch_attributes.h"
#include "runtime/api/result.h"
#include "runtime/module/function_code.h"
#include "runtime/module/registry.h"

struct subject {
    struct function *function;
    struct device *device;
    hipError_t status; /* of finding the two */
};

/* The function that is passed a subject releases its reference. */
static struct subject of_kernel(const void *kernel) {
    struct subject subject = {0};
    subject.status = device_current(&subject.device);
    if (!subject.status) subject.status = registry_function(kernel, &subject.function);
    return subject;
}

static struct subject of_function(hipFunction_t handle) {
    struct subject subject = {0};
    subject.status = device_current(&subject.device);
    if (!subject.status) subject.status = function_acquire(handle, &subject.function);
    return subject;
}

static struct subject of_library_kernel(hipKernel_t handle, hipDevice_t device) {
    struct subject subject = {0};
    subject.status = device_find(device, &subject.device);
    if (!subject.status)
        subject.status = function_acquire((hipFunction_t)handle, &subject.function);
    return subject;
}

static hipError_t count_blocks(int *blocks, struct subject subject, int block_size,
                               size_t shared_bytes, unsigned flags) {
    SCOPED struct function *function = subject.function;
    if (!blocks || block_size <= 0 || flags > hipOccupancyDisableCachingOverride)
        return hipErrorInvalidValue;
    if (subject.status) return subject.status;
    struct kernel_usage usage;
    hipError_t status = function_usage(function, subject.device, block_size, shared_bytes, &usage);
    if (!status) *blocks = usage.resident_blocks;
    return status;
}

static hipError_t choose_block_size(int *grid_size, int *block_size, struct subject subject,
                                    size_t shared_bytes, int limit, unsigned flags) {
    SCOPED struct function *function = subject.function;
    if (!grid_size || !block_size || flags > hipOccupancyDisableCachingOverride)
        return hipErrorInvalidValue;
    if (subject.status) return subject.status;
    return function_best_block_size(function, subject.device, shared_bytes, limit, grid_size,
                                    block_size);
}

hipError_t hipOccupancyMaxActiveBlocksPerMultiprocessor(int *blocks, const void *kernel,
                                                        int block_size, size_t shared_bytes) {
    return api_result(count_blocks(blocks, of_kernel(kernel), block_size, shared_bytes, 0));
}

hipError_t hipOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(int *blocks, const void *kernel,
                                                                 int block_size,
                                                                 size_t shared_bytes,
                                                                 unsigned flags) {
    return api_result(count_blocks(blocks, of_kernel(kernel), block_size, shared_bytes, flags));
}

hipError_t hipModuleOccupancyMaxActiveBlocksPerMultiprocessor(int *blocks, hipFunction_t function,
                                                              int block_size, size_t shared_bytes) {
    return api_result(count_blocks(blocks, of_function(function), block_size, shared_bytes, 0));
}

hipError_t hipModuleOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(
    int *blocks, hipFunction_t function, int block_size, size_t shared_bytes, unsigned flags) {
    return api_result(count_blocks(blocks, of_function(function), block_size, shared_bytes, flags));
}

hipError_t hipOccupancyMaxPotentialBlockSize(int *grid_size, int *block_size, const void *kernel,
                                             size_t shared_bytes, int block_size_limit) {
    return api_result(choose_block_size(grid_size, block_size, of_kernel(kernel), shared_bytes,
                                        block_size_limit, 0));
}

hipError_t hipModuleOccupancyMaxPotentialBlockSize(int *grid_size, int *block_size,
                                                   hipFunction_t function, size_t shared_bytes,
                                                   int block_size_limit) {
    return api_result(choose_block_size(grid_size, block_size, of_function(function), shared_bytes,
                                        block_size_limit, 0));
}

hipError_t hipModuleOccupancyMaxPotentialBlockSizeWithFlags(int *grid_size, int *block_size,
                                                            hipFunction_t function,
                                                            size_t shared_bytes,
                                                            int block_size_limit, unsigned flags) {
    return api_result(choose_block_size(grid_size, block_size, of_function(function), shared_bytes,
                                        block_size_limit, flags));
}

static hipError_t find_available_shared(size_t *bytes, struct subject subject, int blocks,
                                        int block_size) {
    SCOPED struct function *function = subject.function;
    if (!bytes || blocks <= 0 || block_size <= 0) return hipErrorInvalidValue;
    if (subject.status) return subject.status;
    size_t low = 0, high = function_dynamic_shared_limit(function, subject.device);
    while (low < high) {
        size_t middle = high - ((high - low) / 2);
        struct kernel_usage usage;
        hipError_t status = function_usage(function, subject.device, block_size, middle, &usage);
        if (status) return status;
        if (usage.resident_blocks >= blocks)
            low = middle;
        else
            high = middle - 1;
    }
    *bytes = low;
    return hipSuccess;
}

hipError_t hipOccupancyAvailableDynamicSMemPerBlock(size_t *bytes, const void *kernel, int blocks,
                                                    int block_size) {
    return api_result(find_available_shared(bytes, of_kernel(kernel), blocks, block_size));
}

/* A cluster is one block. */
static hipError_t count_clusters(int *clusters, const void *kernel,
                                 const hipLaunchConfig_t *config) {
    if (!config) return hipErrorInvalidValue;
    hipError_t status = launch_attributes_read(config->attrs, config->numAttrs, &(bool){false});
    if (status) return status;
    struct subject subject = of_kernel(kernel);
    int threads = 0;
    if (__builtin_mul_overflow(config->blockDim.x, config->blockDim.y, &threads) ||
        __builtin_mul_overflow(threads, config->blockDim.z, &threads))
        threads = 0;
    status = count_blocks(clusters, subject, threads, config->dynamicSmemBytes, 0);
    if (!status) *clusters *= subject.device->properties.multiProcessorCount;
    return status;
}

hipError_t hipOccupancyMaxActiveClusters(int *clusters, const void *kernel,
                                         const hipLaunchConfig_t *config) {
    return api_result(count_clusters(clusters, kernel, config));
}

hipError_t hipOccupancyMaxPotentialClusterSize(int *blocks, const void *kernel,
                                               const hipLaunchConfig_t *config) {
    if (!config) return api_result(hipErrorInvalidValue);
    hipLaunchConfig_t without_cluster = *config;
    without_cluster.numAttrs = 0;
    hipError_t status = count_clusters(blocks, kernel, &without_cluster);
    if (!status) *blocks = *blocks > 0;
    return api_result(status);
}

/* ---- Attributes */

static size_t constant_bytes(const struct manifest *manifest) {
    size_t bytes = 0;
    for (size_t i = 0; i < manifest->variable_count; i++)
        if (manifest->variables[i].kind == MANIFEST_CONSTANT) bytes += manifest->variables[i].size;
    return bytes;
}

static hipError_t get_attributes(hipFuncAttributes *attributes, struct subject subject) {
    SCOPED struct function *function = subject.function;
    if (!attributes) return hipErrorInvalidValue;
    if (subject.status) return subject.status;
    struct kernel_usage usage;
    hipError_t status = function_usage(function, subject.device, 1, 0, &usage);
    if (status) return status;
    int version = subject.device->properties.major * 10 + subject.device->properties.minor;
    int dynamic_bytes = function->max_dynamic_shared_bytes, carveout = function->shared_carveout;
    if (dynamic_bytes < 0)
        dynamic_bytes = (int)function_dynamic_shared_limit(function, subject.device);
    *attributes = (hipFuncAttributes){
        .binaryVersion = version,
        .constSizeBytes = constant_bytes(function->module->manifest),
        .localSizeBytes = usage.private_bytes,
        .maxDynamicSharedSizeBytes = dynamic_bytes,
        .maxThreadsPerBlock = usage.max_block_threads,
        .numRegs = usage.registers,
        .preferredShmemCarveout = carveout,
        .ptxVersion = version,
        .sharedSizeBytes = function->kernel->static_shared_bytes,
    };
    return hipSuccess;
}

hipError_t hipFuncGetAttributes(hipFuncAttributes *attributes, const void *kernel) {
    return api_result(get_attributes(attributes, of_kernel(kernel)));
}

static hipError_t get_attribute(int *value, hipFunction_attribute attribute,
                                struct subject subject) {
    hipFuncAttributes all = {0};
    hipError_t status =
        get_attributes(value && attribute < HIP_FUNC_ATTRIBUTE_MAX ? &all : NULL, subject);
    const int values[HIP_FUNC_ATTRIBUTE_MAX] = {
        [HIP_FUNC_ATTRIBUTE_MAX_THREADS_PER_BLOCK] = all.maxThreadsPerBlock,
        [HIP_FUNC_ATTRIBUTE_SHARED_SIZE_BYTES] = (int)all.sharedSizeBytes,
        [HIP_FUNC_ATTRIBUTE_CONST_SIZE_BYTES] = (int)all.constSizeBytes,
        [HIP_FUNC_ATTRIBUTE_LOCAL_SIZE_BYTES] = (int)all.localSizeBytes,
        [HIP_FUNC_ATTRIBUTE_NUM_REGS] = all.numRegs,
        [HIP_FUNC_ATTRIBUTE_PTX_VERSION] = all.ptxVersion,
        [HIP_FUNC_ATTRIBUTE_BINARY_VERSION] = all.binaryVersion,
        [HIP_FUNC_ATTRIBUTE_CACHE_MODE_CA] = all.cacheModeCA,
        [HIP_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES] = all.maxDynamicSharedSizeBytes,
        [HIP_FUNC_ATTRIBUTE_PREFERRED_SHARED_MEMORY_CARVEOUT] = all.preferredShmemCarveout,
    };
    if (!status && value) *value = values[attribute];
    return status;
}

hipError_t hipFuncGetAttribute(int *value, hipFunction_attribute attribute,
                               hipFunction_t function) {
    return api_result(get_attribute(value, attribute, of_function(function)));
}

hipError_t hipKernelGetAttribute(int *value, hipFunction_attribute attribute, hipKernel_t kernel,
                                 hipDevice_t device) {
    return api_result(get_attribute(value, attribute, of_library_kernel(kernel, device)));
}

static hipError_t set_attribute(struct subject subject, hipFuncAttribute attribute, int value) {
    SCOPED struct function *function = subject.function;
    if (subject.status) return subject.status;
    if (attribute == hipFuncAttributeMaxDynamicSharedMemorySize && value >= 0 &&
        (size_t)value <= function_dynamic_shared_limit(function, subject.device))
        function->max_dynamic_shared_bytes = value;
    else if (attribute == hipFuncAttributePreferredSharedMemoryCarveout && value >= -1 &&
             value <= 100)
        function->shared_carveout = value;
    else
        return hipErrorInvalidValue;
    return hipSuccess;
}

hipError_t hipFuncSetAttribute(const void *kernel, hipFuncAttribute attribute, int value) {
    return api_result(set_attribute(of_kernel(kernel), attribute, value));
}

hipError_t hipKernelSetAttribute(hipFunction_attribute attribute, int value, hipKernel_t kernel,
                                 hipDevice_t device) {
    return api_result(kernel ? set_attribute(of_library_kernel(kernel, device),
                                             (hipFuncAttribute)attribute, value)
                             : hipErrorInvalidValue);
}

/* A device is free to ignore these preferences, and all do. */
static hipError_t accept_preference(struct subject subject, bool is_valid) {
    object_release(subject.function);
    return subject.status || is_valid ? subject.status : hipErrorInvalidValue;
}

hipError_t hipFuncSetCacheConfig(const void *kernel, hipFuncCache_t config) {
    return api_result(accept_preference(of_kernel(kernel), config <= hipFuncCachePreferEqual));
}

hipError_t hipFuncSetSharedMemConfig(const void *kernel, hipSharedMemConfig config) {
    return api_result(
        accept_preference(of_kernel(kernel), config <= hipSharedMemBankSizeEightByte));
}
