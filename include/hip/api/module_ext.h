/* The launches of a module's kernel that count the grid in threads, not blocks. */
#ifndef ANYHIP_API_MODULE_EXT_H
#define ANYHIP_API_MODULE_EXT_H

#include "module.h"

ANYHIP_BEGIN_API

hipError_t hipExtModuleLaunchKernel(hipFunction_t function, uint32_t threads_x, uint32_t threads_y,
                                    uint32_t threads_z, uint32_t block_x, uint32_t block_y,
                                    uint32_t block_z, size_t shared_bytes, hipStream_t stream,
                                    void **arguments, void **extra,
                                    hipEvent_t start ANYHIP_DEFAULT(nullptr),
                                    hipEvent_t stop ANYHIP_DEFAULT(nullptr),
                                    uint32_t flags ANYHIP_DEFAULT(0));
hipError_t hipHccModuleLaunchKernel(hipFunction_t function, uint32_t threads_x, uint32_t threads_y,
                                    uint32_t threads_z, uint32_t block_x, uint32_t block_y,
                                    uint32_t block_z, size_t shared_bytes, hipStream_t stream,
                                    void **arguments, void **extra,
                                    hipEvent_t start ANYHIP_DEFAULT(nullptr),
                                    hipEvent_t stop ANYHIP_DEFAULT(nullptr));

ANYHIP_END_API

#endif
