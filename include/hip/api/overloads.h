/* C++ conveniences: typed pointers, variables as symbols, and kernels without a cast. */
#ifndef ANYHIP_API_OVERLOADS_H
#define ANYHIP_API_OVERLOADS_H

#include "copy.h"
#include "launch.h"
#include "memory_pool.h"

#ifdef __cplusplus
extern "C++" {

#ifndef __HIP_DISABLE_CPP_FUNCTIONS__
template <class T> hipError_t hipMalloc(T **address, size_t bytes) {
    return hipMalloc((void **)address, bytes);
}

template <class T>
hipError_t hipMallocPitch(T **address, size_t *pitch, size_t width, size_t height) {
    return hipMallocPitch((void **)address, pitch, width, height);
}

template <class T>
hipError_t hipMallocManaged(T **address, size_t bytes, unsigned flags = hipMemAttachGlobal) {
    return hipMallocManaged((void **)address, bytes, flags);
}

template <class T> hipError_t hipHostMalloc(T **address, size_t bytes, unsigned flags = 0) {
    return hipHostMalloc((void **)address, bytes, flags);
}

template <class T> hipError_t hipHostAlloc(T **address, size_t bytes, unsigned flags = 0) {
    return hipHostAlloc((void **)address, bytes, flags);
}

template <class T> hipError_t hipMallocHost(T **address, size_t bytes) {
    return hipMallocHost((void **)address, bytes);
}
#endif

template <class T> hipError_t hipMallocAsync(T **address, size_t bytes, hipStream_t stream) {
    return hipMallocAsync((void **)address, bytes, stream);
}

template <class T>
hipError_t hipMallocAsync(T **address, size_t bytes, hipMemPool_t pool, hipStream_t stream) {
    return hipMallocFromPoolAsync((void **)address, bytes, pool, stream);
}

template <class T>
hipError_t hipMallocFromPoolAsync(T **address, size_t bytes, hipMemPool_t pool,
                                  hipStream_t stream) {
    return hipMallocFromPoolAsync((void **)address, bytes, pool, stream);
}

template <class T> hipError_t hipGetSymbolAddress(void **address, const T &symbol) {
    return hipGetSymbolAddress(address, (const void *)&symbol);
}

template <class T> hipError_t hipGetSymbolSize(size_t *bytes, const T &symbol) {
    return hipGetSymbolSize(bytes, (const void *)&symbol);
}

template <class T>
hipError_t hipMemcpyToSymbol(const T &symbol, const void *from, size_t bytes, size_t offset = 0,
                             hipMemcpyKind kind = hipMemcpyHostToDevice) {
    return hipMemcpyToSymbol((const void *)&symbol, from, bytes, offset, kind);
}

template <class T>
hipError_t hipMemcpyToSymbolAsync(const T &symbol, const void *from, size_t bytes, size_t offset,
                                  hipMemcpyKind kind, hipStream_t stream = nullptr) {
    return hipMemcpyToSymbolAsync((const void *)&symbol, from, bytes, offset, kind, stream);
}

template <class T>
hipError_t hipMemcpyFromSymbol(void *to, const T &symbol, size_t bytes, size_t offset = 0,
                               hipMemcpyKind kind = hipMemcpyDeviceToHost) {
    return hipMemcpyFromSymbol(to, (const void *)&symbol, bytes, offset, kind);
}

template <class T>
hipError_t hipMemcpyFromSymbolAsync(void *to, const T &symbol, size_t bytes, size_t offset,
                                    hipMemcpyKind kind, hipStream_t stream = nullptr) {
    return hipMemcpyFromSymbolAsync(to, (const void *)&symbol, bytes, offset, kind, stream);
}

template <class Kernel>
hipError_t hipLaunchCooperativeKernel(Kernel kernel, dim3 grid, dim3 block, void **arguments,
                                      unsigned shared_bytes = 0, hipStream_t stream = nullptr) {
    return hipLaunchCooperativeKernel((const void *)kernel, grid, block, arguments, shared_bytes,
                                      stream);
}

template <class... Parameters>
hipError_t hipFuncGetAttributes(hipFuncAttributes *attributes, void (*kernel)(Parameters...)) {
    return hipFuncGetAttributes(attributes, (const void *)kernel);
}

template <class... Parameters>
hipError_t hipFuncSetAttribute(void (*kernel)(Parameters...), hipFuncAttribute attribute,
                               int value) {
    return hipFuncSetAttribute((const void *)kernel, attribute, value);
}

template <class... Parameters>
hipError_t hipFuncSetCacheConfig(void (*kernel)(Parameters...), hipFuncCache_t config) {
    return hipFuncSetCacheConfig((const void *)kernel, config);
}

namespace anyhip {
/* Calls `launch` with the addresses of the arguments, once they have the parameters' types. */
template <class... Parameters> struct kernel_arguments {
    template <class Launch> static hipError_t pass(Launch launch, Parameters... values) {
        void *addresses[] = {(void *)__builtin_addressof(values)..., nullptr};
        return launch(addresses);
    }
};
} // namespace anyhip

template <class... Parameters, class... Arguments>
hipError_t hipLaunchKernelEx(const hipLaunchConfig_t *config, void (*kernel)(Parameters...),
                             Arguments &&...arguments) {
    return anyhip::kernel_arguments<Parameters...>::pass(
        [&](void **addresses) {
            return hipLaunchKernelExC(config, (const void *)kernel, addresses);
        },
        static_cast<Arguments &&>(arguments)...);
}

template <class Kernel>
hipError_t hipOccupancyMaxActiveBlocksPerMultiprocessor(int *blocks, Kernel kernel, int block_size,
                                                        size_t shared_bytes) {
    return hipOccupancyMaxActiveBlocksPerMultiprocessor(blocks, (const void *)kernel, block_size,
                                                        shared_bytes);
}

template <class Kernel>
hipError_t
hipOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(int *blocks, Kernel kernel, int block_size,
                                                      size_t shared_bytes, unsigned flags) {
    return hipOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(blocks, (const void *)kernel,
                                                                 block_size, shared_bytes, flags);
}

template <class Kernel>
hipError_t hipOccupancyMaxPotentialBlockSize(int *grid_size, int *block_size, Kernel kernel,
                                             size_t shared_bytes = 0, int block_size_limit = 0) {
    return hipOccupancyMaxPotentialBlockSize(grid_size, block_size, (const void *)kernel,
                                             shared_bytes, block_size_limit);
}

template <class Kernel>
hipError_t hipOccupancyMaxPotentialBlockSizeWithFlags(int *grid_size, int *block_size,
                                                      Kernel kernel, size_t shared_bytes = 0,
                                                      int block_size_limit = 0,
                                                      unsigned /* flags */ = 0) {
    return hipOccupancyMaxPotentialBlockSize(grid_size, block_size, (const void *)kernel,
                                             shared_bytes, block_size_limit);
}

/* `shared_bytes_for` maps a block size to the dynamic shared memory that such a block needs. */
template <class Function, class Kernel>
hipError_t hipOccupancyMaxPotentialBlockSizeVariableSMemWithFlags(int *grid_size, int *block_size,
                                                                  Kernel kernel,
                                                                  Function shared_bytes_for,
                                                                  int block_size_limit = 0,
                                                                  unsigned flags = 0) {
    const void *address = (const void *)kernel;
    if (!grid_size || !block_size || !address) return hipErrorInvalidValue;
    int device = 0, warp = 0, multiprocessors = 0;
    hipFuncAttributes attributes;
    hipError_t status = hipGetDevice(&device);
    if (!status) status = hipDeviceGetAttribute(&warp, hipDeviceAttributeWarpSize, device);
    if (!status)
        status =
            hipDeviceGetAttribute(&multiprocessors, hipDeviceAttributeMultiprocessorCount, device);
    if (!status) status = hipFuncGetAttributes(&attributes, address);
    if (status) return status;

    int size = attributes.maxThreadsPerBlock, most_threads = 0;
    if (block_size_limit > 0 && block_size_limit < size) size = block_size_limit;
    *grid_size = *block_size = 0;
    for (; size > 0 && !status; size = (size - 1) / warp * warp) {
        int blocks = 0;
        status = hipOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(
            &blocks, address, size, shared_bytes_for(size), flags);
        if (blocks * size <= most_threads) continue;
        most_threads = blocks * size;
        *grid_size = blocks * multiprocessors;
        *block_size = size;
    }
    return status;
}

template <class Function, class Kernel>
hipError_t hipOccupancyMaxPotentialBlockSizeVariableSMem(int *grid_size, int *block_size,
                                                         Kernel kernel, Function shared_bytes_for,
                                                         int block_size_limit = 0) {
    return hipOccupancyMaxPotentialBlockSizeVariableSMemWithFlags(
        grid_size, block_size, kernel, shared_bytes_for, block_size_limit);
}
}
#endif

#endif
