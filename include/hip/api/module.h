/* Code objects, from `hipcc --genco` or hipRTC, loaded at run time. */
#ifndef ANYHIP_API_MODULE_H
#define ANYHIP_API_MODULE_H

#include "../linker_types.h"
#include "launch.h"

/* The keys of a launch's `extra` list, which passes the arguments packed in one buffer. */
#define HIP_LAUNCH_PARAM_BUFFER_POINTER ((void *)1)
#define HIP_LAUNCH_PARAM_BUFFER_SIZE ((void *)2)
#define HIP_LAUNCH_PARAM_END ((void *)3)

typedef struct ihipLinkState_t *hipLinkState_t;

typedef enum hipFunction_attribute {
    HIP_FUNC_ATTRIBUTE_MAX_THREADS_PER_BLOCK,
    HIP_FUNC_ATTRIBUTE_SHARED_SIZE_BYTES,
    HIP_FUNC_ATTRIBUTE_CONST_SIZE_BYTES,
    HIP_FUNC_ATTRIBUTE_LOCAL_SIZE_BYTES,
    HIP_FUNC_ATTRIBUTE_NUM_REGS,
    HIP_FUNC_ATTRIBUTE_PTX_VERSION,
    HIP_FUNC_ATTRIBUTE_BINARY_VERSION,
    HIP_FUNC_ATTRIBUTE_CACHE_MODE_CA,
    HIP_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES,
    HIP_FUNC_ATTRIBUTE_PREFERRED_SHARED_MEMORY_CARVEOUT,
    HIP_FUNC_ATTRIBUTE_CLUSTER_DIM_MUST_BE_SET,
    HIP_FUNC_ATTRIBUTE_REQUIRED_CLUSTER_WIDTH,
    HIP_FUNC_ATTRIBUTE_REQUIRED_CLUSTER_HEIGHT,
    HIP_FUNC_ATTRIBUTE_REQUIRED_CLUSTER_DEPTH,
    HIP_FUNC_ATTRIBUTE_NON_PORTABLE_CLUSTER_SIZE_ALLOWED,
    HIP_FUNC_ATTRIBUTE_CLUSTER_SCHEDULING_POLICY_PREFERENCE,
    HIP_FUNC_ATTRIBUTE_MAX
} hipFunction_attribute;

typedef struct hipFunctionLaunchParams_t {
    hipFunction_t function;
    unsigned gridDimX, gridDimY, gridDimZ, blockDimX, blockDimY, blockDimZ, sharedMemBytes;
    hipStream_t hStream;
    void **kernelParams;
} hipFunctionLaunchParams;

typedef struct HIP_LAUNCH_CONFIG_st {
    unsigned gridDimX, gridDimY, gridDimZ, blockDimX, blockDimY, blockDimZ, sharedMemBytes;
    hipStream_t hStream;
    hipLaunchAttribute *attrs;
    unsigned numAttrs;
} HIP_LAUNCH_CONFIG;

ANYHIP_BEGIN_API

hipError_t hipModuleLoad(hipModule_t *module, const char *path);
hipError_t hipModuleLoadData(hipModule_t *module, const void *image);
hipError_t hipModuleLoadDataEx(hipModule_t *module, const void *image, unsigned option_count,
                               hipJitOption *options, void **values);
hipError_t hipModuleLoadFatBinary(hipModule_t *module, const void *bundle);
hipError_t hipModuleUnload(hipModule_t module);
hipError_t hipModuleGetFunction(hipFunction_t *function, hipModule_t module, const char *name);
hipError_t hipModuleGetFunctionCount(unsigned *count, hipModule_t module);
hipError_t hipModuleGetGlobal(hipDeviceptr_t *address, size_t *bytes, hipModule_t module,
                              const char *name);

hipError_t hipGetFuncBySymbol(hipFunction_t *function, const void *kernel);
hipError_t hipFuncGetAttribute(int *value, hipFunction_attribute attribute, hipFunction_t function);
const char *hipKernelNameRef(hipFunction_t function);

/* Pass either `arguments` or `extra`. */
hipError_t hipModuleLaunchKernel(hipFunction_t function, unsigned grid_x, unsigned grid_y,
                                 unsigned grid_z, unsigned block_x, unsigned block_y,
                                 unsigned block_z, unsigned shared_bytes, hipStream_t stream,
                                 void **arguments, void **extra);
hipError_t hipDrvLaunchKernelEx(const HIP_LAUNCH_CONFIG *config, hipFunction_t function,
                                void **arguments, void **extra);
hipError_t hipModuleLaunchCooperativeKernel(hipFunction_t function, unsigned grid_x,
                                            unsigned grid_y, unsigned grid_z, unsigned block_x,
                                            unsigned block_y, unsigned block_z,
                                            unsigned shared_bytes, hipStream_t stream,
                                            void **arguments);
hipError_t hipModuleLaunchCooperativeKernelMultiDevice(hipFunctionLaunchParams *launches,
                                                       unsigned count, unsigned flags);

hipError_t hipModuleOccupancyMaxActiveBlocksPerMultiprocessor(int *blocks, hipFunction_t function,
                                                              int block_size, size_t shared_bytes);
hipError_t hipModuleOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(
    int *blocks, hipFunction_t function, int block_size, size_t shared_bytes, unsigned flags);
hipError_t hipModuleOccupancyMaxPotentialBlockSize(int *grid_size, int *block_size,
                                                   hipFunction_t function, size_t shared_bytes,
                                                   int block_size_limit);
hipError_t hipModuleOccupancyMaxPotentialBlockSizeWithFlags(int *grid_size, int *block_size,
                                                            hipFunction_t function,
                                                            size_t shared_bytes,
                                                            int block_size_limit, unsigned flags);

/* In ROCm these link only SPIR-V, which anyhip refuses. hiprtcLinkCreate links bitcode. */
hipError_t hipLinkCreate(unsigned option_count, hipJitOption *options, void **values,
                         hipLinkState_t *link);
hipError_t hipLinkAddData(hipLinkState_t link, hipJitInputType type, void *data, size_t bytes,
                          const char *name, unsigned option_count, hipJitOption *options,
                          void **values);
hipError_t hipLinkAddFile(hipLinkState_t link, hipJitInputType type, const char *path,
                          unsigned option_count, hipJitOption *options, void **values);
hipError_t hipLinkComplete(hipLinkState_t link, void **image, size_t *bytes);
hipError_t hipLinkDestroy(hipLinkState_t link);

ANYHIP_END_API

#endif
