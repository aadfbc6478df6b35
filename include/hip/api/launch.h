/* Launching kernels and asking about them. A `kernel` is a __global__ function's host address. */
#ifndef ANYHIP_API_LAUNCH_H
#define ANYHIP_API_LAUNCH_H

#include "device.h"
#include "launch_attributes.h"
#include "registration.h"

#define hipOccupancyDefault 0
#define hipOccupancyDisableCachingOverride 1

#define hipCooperativeLaunchMultiDeviceNoPreSync 1
#define hipCooperativeLaunchMultiDeviceNoPostSync 2

#define hipExtAnyOrderLaunch 1

typedef struct hipFuncAttributes {
    int binaryVersion, cacheModeCA;
    size_t constSizeBytes, localSizeBytes;
    int maxDynamicSharedSizeBytes, maxThreadsPerBlock, numRegs, preferredShmemCarveout, ptxVersion;
    size_t sharedSizeBytes;
} hipFuncAttributes;

typedef enum hipFuncAttribute {
    hipFuncAttributeMaxDynamicSharedMemorySize = 8,
    hipFuncAttributePreferredSharedMemoryCarveout,
    hipFuncAttributeClusterDimMustBeSet,
    hipFuncAttributeRequiredClusterWidth,
    hipFuncAttributeRequiredClusterHeight,
    hipFuncAttributeRequiredClusterDepth,
    hipFuncAttributeNonPortableClusterSizeAllowed,
    hipFuncAttributeClusterSchedulingPolicyPreference,
    hipFuncAttributeMax
} hipFuncAttribute;

typedef struct hipLaunchParams_t {
    void *func;
    dim3 gridDim, blockDim;
    void **args;
    size_t sharedMem;
    hipStream_t stream;
} hipLaunchParams;

typedef struct hipLaunchConfig_st {
    dim3 gridDim, blockDim;
    size_t dynamicSmemBytes;
    hipStream_t stream;
    hipLaunchAttribute *attrs;
    unsigned numAttrs;
} hipLaunchConfig_t;

ANYHIP_BEGIN_API

/* `arguments` holds the address of each argument. */
hipError_t hipLaunchKernel(const void *kernel, dim3 grid, dim3 block, void **arguments,
                           size_t shared_bytes ANYHIP_DEFAULT(0),
                           hipStream_t stream ANYHIP_DEFAULT(nullptr));
/* The compiler needs one of the two for <<<...>>>, so neither declaration is renamed. */
hipError_t hipLaunchKernel_spt(const void *kernel, dim3 grid, dim3 block, void **arguments,
                               size_t shared_bytes ANYHIP_DEFAULT(0),
                               hipStream_t stream ANYHIP_DEFAULT(nullptr));
#ifdef HIP_API_PER_THREAD_DEFAULT_STREAM
#define hipLaunchKernel hipLaunchKernel_spt
#endif
hipError_t hipLaunchKernelExC(const hipLaunchConfig_t *config, const void *kernel,
                              void **arguments);
hipError_t hipExtLaunchKernel(const void *kernel, dim3 grid, dim3 block, void **arguments,
                              size_t shared_bytes, hipStream_t stream, hipEvent_t start,
                              hipEvent_t stop, int flags);
hipError_t hipExtLaunchMultiKernelMultiDevice(hipLaunchParams *launches, int count, unsigned flags);
/* All blocks run at once, so they can wait for each other. */
hipError_t hipLaunchCooperativeKernel(const void *kernel, dim3 grid, dim3 block, void **arguments,
                                      unsigned shared_bytes, hipStream_t stream);
hipError_t hipLaunchCooperativeKernelMultiDevice(hipLaunchParams *launches, int count,
                                                 unsigned flags);

/* A launch in three steps. */
hipError_t hipConfigureCall(dim3 grid, dim3 block, size_t shared_bytes ANYHIP_DEFAULT(0),
                            hipStream_t stream ANYHIP_DEFAULT(nullptr));
hipError_t hipSetupArgument(const void *argument, size_t bytes, size_t offset);
hipError_t hipLaunchByPtr(const void *kernel);

/* The compiler makes these from <<<...>>>. */
hipError_t __hipPushCallConfiguration(dim3 grid, dim3 block, size_t shared_bytes ANYHIP_DEFAULT(0),
                                      hipStream_t stream ANYHIP_DEFAULT(nullptr));
hipError_t __hipPopCallConfiguration(dim3 *grid, dim3 *block, size_t *shared_bytes,
                                     hipStream_t *stream);

hipError_t hipFuncGetAttributes(hipFuncAttributes *attributes, const void *kernel);
hipError_t hipFuncSetAttribute(const void *kernel, hipFuncAttribute attribute, int value);
hipError_t hipFuncSetCacheConfig(const void *kernel, hipFuncCache_t config);
hipError_t hipFuncSetSharedMemConfig(const void *kernel, hipSharedMemConfig config);
const char *hipKernelNameRefByPtr(const void *kernel, hipStream_t stream);

hipError_t hipOccupancyMaxActiveBlocksPerMultiprocessor(int *blocks, const void *kernel,
                                                        int block_size, size_t shared_bytes);
hipError_t hipOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(
    int *blocks, const void *kernel, int block_size, size_t shared_bytes,
    unsigned flags ANYHIP_DEFAULT(hipOccupancyDefault));
/* The block size that fills the device best, and the smallest grid that does. 0 is no limit. */
hipError_t hipOccupancyMaxPotentialBlockSize(int *grid_size, int *block_size, const void *kernel,
                                             size_t shared_bytes, int block_size_limit);

/* The most dynamic shared memory with which so many blocks fit a multiprocessor. */
hipError_t hipOccupancyAvailableDynamicSMemPerBlock(size_t *bytes, const void *kernel, int blocks,
                                                    int block_size);
hipError_t hipOccupancyMaxActiveClusters(int *clusters, const void *kernel,
                                         const hipLaunchConfig_t *config);
hipError_t hipOccupancyMaxPotentialClusterSize(int *blocks, const void *kernel,
                                               const hipLaunchConfig_t *config);

ANYHIP_END_API

#endif
