/* The driver API's modules, libraries and linker, which take code as text too. */
#pragma once

#include <anyhip/code_text.h>

__ANYHIP_FORM(cuModuleGetGlobal,
              (CUdeviceptr * address, size_t *bytes, CUmodule module, const char *name),
              hipModuleGetGlobal((void **)address, bytes, module, name))

static inline CUresult cuModuleLoadDataEx(CUmodule *module, const void *image, unsigned count,
                                          CUjit_option *options, void **values) {
    size_t bytes = 0;
    void *code = image ? __anyhip_code_from_text((const char *)image, &bytes) : NULL;
    const hipError_t status =
        hipModuleLoadDataEx(module, code ? code : image, count, options, values);
    free(code);
    return __anyhip_driver_result(status);
}
static inline CUresult cuModuleLoadData(CUmodule *module, const void *image) {
    return cuModuleLoadDataEx(module, image, 0, NULL, NULL);
}
static inline CUresult cuModuleLoadFatBinary(CUmodule *module, const void *image) {
    return cuModuleLoadData(module, image);
}
static inline CUresult cuModuleLoad(CUmodule *module, const char *path) {
    char *text = path ? __anyhip_read_code_text(path) : NULL;
    const CUresult status =
        text ? cuModuleLoadData(module, text) : __anyhip_driver_result(hipModuleLoad(module, path));
    free(text);
    return status;
}

static inline CUresult cuLibraryLoadData(CUlibrary *library, const void *image,
                                         CUjit_option *jit_options, void **jit_values,
                                         unsigned jit_count, CUlibraryOption *options,
                                         void **values, unsigned count) {
    size_t bytes = 0;
    void *code = image ? __anyhip_code_from_text((const char *)image, &bytes) : NULL;
    const hipError_t status = hipLibraryLoadData(library, code ? code : image, jit_options,
                                                 jit_values, jit_count, options, values, count);
    free(code);
    return __anyhip_driver_result(status);
}
static inline CUresult cuLibraryLoadFromFile(CUlibrary *library, const char *path,
                                             CUjit_option *jit_options, void **jit_values,
                                             unsigned jit_count, CUlibraryOption *options,
                                             void **values, unsigned count) {
    char *text = path ? __anyhip_read_code_text(path) : NULL;
    const CUresult status =
        text ? cuLibraryLoadData(library, text, jit_options, jit_values, jit_count, options, values,
                                 count)
             : __anyhip_driver_result(hipLibraryLoadFromFile(library, path, jit_options, jit_values,
                                                             jit_count, options, values, count));
    free(text);
    return status;
}
__ANYHIP_FORM(cuLibraryGetGlobal,
              (CUdeviceptr * address, size_t *bytes, CUlibrary library, const char *name),
              hipLibraryGetGlobal((void **)address, bytes, library, name))
__ANYHIP_FORM(cuLibraryGetManaged,
              (CUdeviceptr * address, size_t *bytes, CUlibrary library, const char *name),
              hipLibraryGetManaged((void **)address, bytes, library, name))

/* hipRTC links relocatable code. The options tune NVIDIA's assembler. */
static inline CUresult __anyhip_link_result(hiprtcResult result) {
    if (result == HIPRTC_SUCCESS) return CUDA_SUCCESS;
    if (result == HIPRTC_ERROR_OUT_OF_MEMORY) return CUDA_ERROR_OUT_OF_MEMORY;
    return result == HIPRTC_ERROR_INVALID_INPUT ? CUDA_ERROR_INVALID_VALUE
                                                : CUDA_ERROR_INVALID_IMAGE;
}
static inline CUresult cuLinkCreate(unsigned count, CUjit_option *options, void **values,
                                    CUlinkState *link) {
    (void)count, (void)options, (void)values;
    return __anyhip_link_result(hiprtcLinkCreate(0, NULL, NULL, link));
}
static inline CUresult cuLinkAddData(CUlinkState link, CUjitInputType type, void *data,
                                     size_t bytes, const char *name, unsigned count,
                                     CUjit_option *options, void **values) {
    (void)count, (void)options, (void)values;
    const bool is_text = data && type == CU_JIT_INPUT_PTX;
    void *code = is_text ? __anyhip_code_from_text((const char *)data, &bytes) : NULL;
    const hiprtcResult result = hiprtcLinkAddData(link, hipJitInputLLVMBitcode, code ? code : data,
                                                  bytes, name, 0, NULL, NULL);
    free(code);
    return __anyhip_link_result(result);
}
static inline CUresult cuLinkAddFile(CUlinkState link, CUjitInputType type, const char *path,
                                     unsigned count, CUjit_option *options, void **values) {
    char *text = path ? __anyhip_read_code_text(path) : NULL;
    const CUresult status =
        text ? cuLinkAddData(link, type, text, strlen(text), path, count, options, values)
             : __anyhip_link_result(
                   hiprtcLinkAddFile(link, hipJitInputLLVMBitcode, path, 0, NULL, NULL));
    free(text);
    return status;
}
static inline CUresult cuLinkComplete(CUlinkState link, void **image, size_t *bytes) {
    return __anyhip_link_result(hiprtcLinkComplete(link, image, bytes));
}
static inline CUresult cuLinkDestroy(CUlinkState link) {
    return __anyhip_link_result(hiprtcLinkDestroy(link));
}
