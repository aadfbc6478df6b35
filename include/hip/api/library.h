/* A library is a module by another name, and its kernels are that module's functions. Cast a kernel
 * to `const void *` for hipLaunchKernel, or to hipFunction_t. */
#ifndef ANYHIP_API_LIBRARY_H
#define ANYHIP_API_LIBRARY_H

#include "module.h"

typedef struct ihipLibrary_t *hipLibrary_t;
typedef struct ihipKernel_t *hipKernel_t;

ANYHIP_BEGIN_API

/* There must be no options for the compiler. */
hipError_t hipLibraryLoadData(hipLibrary_t *library, const void *image, hipJitOption *jit_options,
                              void **jit_values, unsigned jit_count, hipLibraryOption *options,
                              void **values, unsigned option_count);
hipError_t hipLibraryLoadFromFile(hipLibrary_t *library, const char *path,
                                  hipJitOption *jit_options, void **jit_values, unsigned jit_count,
                                  hipLibraryOption *options, void **values, unsigned option_count);
hipError_t hipLibraryUnload(hipLibrary_t library);

hipError_t hipLibraryGetKernel(hipKernel_t *kernel, hipLibrary_t library, const char *name);
hipError_t hipLibraryGetKernelCount(unsigned *count, hipLibrary_t library);
hipError_t hipLibraryEnumerateKernels(hipKernel_t *kernels, unsigned capacity,
                                      hipLibrary_t library);
hipError_t hipLibraryGetGlobal(void **address, size_t *bytes, hipLibrary_t library,
                               const char *name);
hipError_t hipLibraryGetManaged(void **address, size_t *bytes, hipLibrary_t library,
                                const char *name);

hipError_t hipKernelGetLibrary(hipLibrary_t *library, hipKernel_t kernel);
hipError_t hipKernelGetFunction(hipFunction_t *function, hipKernel_t kernel);
hipError_t hipKernelGetName(const char **name, hipKernel_t kernel);
hipError_t hipKernelGetParamInfo(hipKernel_t kernel, size_t index, size_t *offset, size_t *bytes);
hipError_t hipKernelGetAttribute(int *value, hipFunction_attribute attribute, hipKernel_t kernel,
                                 hipDevice_t device);
hipError_t hipKernelSetAttribute(hipFunction_attribute attribute, int value, hipKernel_t kernel,
                                 hipDevice_t device);

ANYHIP_END_API

#endif
