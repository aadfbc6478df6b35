/* The public calls that load code objects, and find kernels and variables. A module serves every
 * device. */
#include "runtime/module/module.h"
#include "contract/image.h"
#include "runtime/api/result.h"
#include "runtime/core/status.h"
#include "runtime/memory/allocation.h"
#include "runtime/module/code_object.h"
#include "runtime/module/registry.h"

hipError_t hipModuleLoad(hipModule_t *module, const char *path) {
    return api_result(code_object_load_file(module, path));
}

hipError_t hipModuleLoadData(hipModule_t *module, const void *image) {
    return api_result(code_object_load(module, image, IMAGE_SIZE_UNKNOWN, "the code object"));
}

hipError_t hipModuleLoadFatBinary(hipModule_t *module, const void *bundle) {
    return api_result(code_object_load(module, bundle, IMAGE_SIZE_UNKNOWN, "the code object"));
}

/* The options steer NVIDIA's compiler, and HIP documents them as ignored. */
hipError_t hipModuleLoadDataEx(hipModule_t *module, const void *image, unsigned option_count,
                               hipJitOption *options, void **values) {
    if (option_count && (!options || !values)) return api_result(hipErrorInvalidValue);
    return api_result(code_object_load(module, image, IMAGE_SIZE_UNKNOWN, "the code object"));
}

static hipError_t acquire(hipModule_t handle, struct module **module) {
    hipError_t status = runtime_start();
    if (status) return status;
    *module = object_acquire(OBJECT_MODULE, handle);
    return *module && (*module)->image_copy ? hipSuccess : hipErrorInvalidHandle;
}

static hipError_t unload(hipModule_t handle) {
    SCOPED struct module *module = NULL;
    hipError_t status = acquire(handle, &module);
    if (status)
        return handle ? status_replace(status, hipErrorInvalidHandle, hipErrorNotFound) : status;
    return module_close(module) ? hipSuccess : hipErrorNotFound;
}

hipError_t hipModuleUnload(hipModule_t module) { return api_result(unload(module)); }

static hipError_t get_function(hipFunction_t *function, hipModule_t module, const char *name) {
    SCOPED struct module *found = NULL;
    SCOPED struct function *kernel = NULL;
    hipError_t status = function && name && *name ? acquire(module, &found) : hipErrorInvalidValue;
    if (!status) status = module_function(found, name, &kernel);
    if (!status) *function = kernel->object.handle;
    return status;
}

hipError_t hipModuleGetFunction(hipFunction_t *function, hipModule_t module, const char *name) {
    return api_result(get_function(function, module, name));
}

hipError_t hipModuleGetFunctionCount(unsigned *count, hipModule_t module) {
    SCOPED struct module *found = NULL;
    hipError_t status = count ? acquire(module, &found) : hipErrorInvalidValue;
    if (!status) *count = (unsigned)found->manifest->kernel_count;
    return api_result(status);
}

static hipError_t get_global(void **address, size_t *bytes, hipModule_t handle, const char *name) {
    if ((!address && !bytes) || !name || !*name) return hipErrorInvalidValue;
    SCOPED struct module *module = NULL;
    struct device *device = NULL;
    hipError_t status = acquire(handle, &module);
    if (!status) status = device_current(&device);
    if (status) return status;
    void *unwanted_address = NULL;
    size_t unwanted_bytes = 0;
    status = module_variable(module, device, name, address ? address : &unwanted_address,
                             bytes ? bytes : &unwanted_bytes);
    if (!status && address) module_expose_variable(module, device, name);
    return status;
}

hipError_t hipModuleGetGlobal(hipDeviceptr_t *address, size_t *bytes, hipModule_t module,
                              const char *name) {
    return api_result(get_global(address, bytes, module, name));
}

hipError_t hipGetFuncBySymbol(hipFunction_t *function, const void *kernel) {
    SCOPED struct function *found = NULL;
    hipError_t status = function ? registry_function(kernel, &found) : hipErrorInvalidValue;
    if (!status) *function = found->object.handle;
    return api_result(status);
}

const char *hipKernelNameRef(hipFunction_t function) {
    SCOPED struct function *found = NULL;
    return function_acquire(function, &found) ? NULL : found->kernel->name;
}

const char *hipKernelNameRefByPtr(const void *kernel, hipStream_t stream) {
    (void)stream;
    SCOPED struct function *found = NULL;
    return registry_function(kernel, &found) ? NULL : found->kernel->name;
}

hipError_t hipGetSymbolAddress(void **address, const void *symbol) {
    size_t bytes = 0;
    return api_result(address ? registry_expose_variable(symbol, address, &bytes)
                              : hipErrorInvalidValue);
}

hipError_t hipGetSymbolSize(size_t *bytes, const void *symbol) {
    void *address = NULL;
    return api_result(bytes ? registry_variable(symbol, &address, bytes) : hipErrorInvalidValue);
}

/* ---- Libraries. Their handles are a module's and its functions'. */

/* The library's own options are hints. */
hipError_t hipLibraryLoadData(hipLibrary_t *library, const void *image, hipJitOption *jit_options,
                              void **jit_values, unsigned jit_count, hipLibraryOption *options,
                              void **values, unsigned option_count) {
    (void)jit_options, (void)jit_values, (void)options, (void)values, (void)option_count;
    return api_result(jit_count ? hipErrorInvalidValue
                                : code_object_load((hipModule_t *)library, image,
                                                   IMAGE_SIZE_UNKNOWN, "the library"));
}

hipError_t hipLibraryLoadFromFile(hipLibrary_t *library, const char *path,
                                  hipJitOption *jit_options, void **jit_values, unsigned jit_count,
                                  hipLibraryOption *options, void **values, unsigned option_count) {
    (void)jit_options, (void)jit_values, (void)options, (void)values, (void)option_count;
    hipError_t status =
        jit_count ? hipErrorInvalidValue : code_object_load_file((hipModule_t *)library, path);
    return api_result(status_replace(status, hipErrorFileNotFound, hipErrorInvalidValue));
}

hipError_t hipLibraryUnload(hipLibrary_t library) {
    return api_result(unload((hipModule_t)library));
}

hipError_t hipLibraryGetKernel(hipKernel_t *kernel, hipLibrary_t library, const char *name) {
    return api_result(library ? get_function((hipFunction_t *)kernel, (hipModule_t)library, name)
                              : hipErrorInvalidValue);
}

hipError_t hipLibraryGetKernelCount(unsigned *count, hipLibrary_t library) {
    return library ? hipModuleGetFunctionCount(count, (hipModule_t)library)
                   : api_result(hipErrorInvalidValue);
}

hipError_t hipLibraryEnumerateKernels(hipKernel_t *kernels, unsigned capacity,
                                      hipLibrary_t library) {
    SCOPED struct module *module = NULL;
    hipError_t status =
        kernels && library ? acquire((hipModule_t)library, &module) : hipErrorInvalidValue;
    for (unsigned i = 0; !status && i < capacity && i < module->manifest->kernel_count; i++)
        status = get_function((hipFunction_t *)&kernels[i], (hipModule_t)library,
                              module->manifest->kernels[i].name);
    return api_result(status);
}

hipError_t hipLibraryGetGlobal(void **address, size_t *bytes, hipLibrary_t library,
                               const char *name) {
    return api_result(get_global(address, bytes, (hipModule_t)library, name));
}

hipError_t hipLibraryGetManaged(void **address, size_t *bytes, hipLibrary_t library,
                                const char *name) {
    void *found = NULL;
    struct allocation allocation;
    hipError_t status = address || bytes ? get_global(&found, NULL, (hipModule_t)library, name)
                                         : hipErrorInvalidValue;
    if (!status && !(allocation_find(found, &allocation) && allocation.kind == MEMORY_MANAGED))
        status = hipErrorNotFound;
    return api_result(status ? status : get_global(address, bytes, (hipModule_t)library, name));
}

/* Acquires a kernel for a call that writes its answer to `answer`. */
static hipError_t inspect(hipKernel_t kernel, const void *answer, struct function **function) {
    return kernel && answer ? function_acquire((hipFunction_t)kernel, function)
                            : hipErrorInvalidValue;
}

hipError_t hipKernelGetLibrary(hipLibrary_t *library, hipKernel_t kernel) {
    SCOPED struct function *found = NULL;
    hipError_t status = inspect(kernel, (void *)library, &found);
    if (!status && !found->module->image_copy) status = hipErrorInvalidHandle;
    if (!status) *library = found->module->object.handle;
    return api_result(status);
}

hipError_t hipKernelGetFunction(hipFunction_t *function, hipKernel_t kernel) {
    SCOPED struct function *found = NULL;
    hipError_t status = inspect(kernel, (void *)function, &found);
    if (!status) *function = found->object.handle;
    return api_result(status);
}

hipError_t hipKernelGetName(const char **name, hipKernel_t kernel) {
    SCOPED struct function *found = NULL;
    hipError_t status = inspect(kernel, (void *)name, &found);
    if (!status) *name = found->kernel->name;
    return api_result(status);
}

hipError_t hipKernelGetParamInfo(hipKernel_t kernel, size_t index, size_t *offset, size_t *bytes) {
    SCOPED struct function *found = NULL;
    hipError_t status = inspect(kernel, offset, &found);
    if (!status && index >= found->kernel->argument_count) status = hipErrorInvalidValue;
    if (!status) *offset = found->kernel->arguments[index].offset;
    if (!status && bytes) *bytes = found->kernel->arguments[index].size;
    return api_result(status);
}
