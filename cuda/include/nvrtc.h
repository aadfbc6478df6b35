/* NVRTC, by way of hipRTC. Link with -lnvrtc. What it gives for PTX or a cubin is a code object of
 * anyhip's, which cuModuleLoadData takes. */
#pragma once

#define __NVRTC_H__

#include <anyhip/code_text.h>
#include <anyhip/version.h>

#include <anyhip/hip_begin.h>
#include <hip/hiprtc.h>
#include <anyhip/hip_end.h>

#include <anyhip/names/rtc.h>

static inline nvrtcResult nvrtcVersion(int *major, int *minor) {
    if (!major || !minor) return NVRTC_ERROR_INVALID_INPUT;
    *major = ANYHIP_CUDA_MAJOR;
    *minor = ANYHIP_CUDA_MINOR;
    return NVRTC_SUCCESS;
}

static inline const char *nvrtcGetErrorString(nvrtcResult result) {
#define __ANYHIP_RESULT(name)                                                                      \
    if (result == name) return #name;
    __ANYHIP_RESULT(NVRTC_SUCCESS)
    __ANYHIP_RESULT(NVRTC_ERROR_OUT_OF_MEMORY)
    __ANYHIP_RESULT(NVRTC_ERROR_PROGRAM_CREATION_FAILURE)
    __ANYHIP_RESULT(NVRTC_ERROR_INVALID_INPUT)
    __ANYHIP_RESULT(NVRTC_ERROR_INVALID_PROGRAM)
    __ANYHIP_RESULT(NVRTC_ERROR_INVALID_OPTION)
    __ANYHIP_RESULT(NVRTC_ERROR_COMPILATION)
    __ANYHIP_RESULT(NVRTC_ERROR_BUILTIN_OPERATION_FAILURE)
    __ANYHIP_RESULT(NVRTC_ERROR_NO_NAME_EXPRESSIONS_AFTER_COMPILATION)
    __ANYHIP_RESULT(NVRTC_ERROR_NO_LOWERED_NAMES_BEFORE_COMPILATION)
    __ANYHIP_RESULT(NVRTC_ERROR_NAME_EXPRESSION_NOT_VALID)
    __ANYHIP_RESULT(NVRTC_ERROR_INTERNAL_ERROR)
#undef __ANYHIP_RESULT
    return "NVRTC_ERROR unknown";
}

static inline int __anyhip_is_relocatable(const char *option) {
    option += strspn(option, "-");
    return !strcmp(option, "dc") || !strcmp(option, "device-c") || !strcmp(option, "rdc=true") ||
           !strcmp(option, "relocatable-device-code=true");
}

/* hipcc reads an option after -Xnvcc as nvcc would. hipRTC itself must know of relocatable code. */
static inline nvrtcResult nvrtcCompileProgram(nvrtcProgram program, int count,
                                              const char *const *options) {
    if (count < 0 || (count > 0 && !options)) return NVRTC_ERROR_INVALID_INPUT;
    const char **words = (const char **)malloc((2 * (size_t)count + 2) * sizeof *words);
    if (!words) return NVRTC_ERROR_OUT_OF_MEMORY;
    int used = 0;
    words[used++] = "-Xnvcc";
    words[used++] = "-D__CUDACC_RTC__";
    for (int i = 0; i < count; i++) {
        const int relocatable = options[i] && __anyhip_is_relocatable(options[i]);
        if (!relocatable) words[used++] = "-Xnvcc";
        words[used++] = relocatable ? "-fgpu-rdc" : options[i];
    }
    const nvrtcResult result = hiprtcCompileProgram(program, used, words);
    free((void *)words);
    return result;
}

/* Unlike hipRTC's, an empty log counts its terminating zero. */
static inline nvrtcResult nvrtcGetProgramLogSize(nvrtcProgram program, size_t *bytes) {
    const nvrtcResult result = hiprtcGetProgramLogSize(program, bytes);
    if (result == NVRTC_SUCCESS && *bytes == 0) *bytes = 1;
    return result;
}
static inline nvrtcResult nvrtcGetProgramLog(nvrtcProgram program, char *log) {
    if (log) *log = '\0';
    return hiprtcGetProgramLog(program, log);
}

static inline int __anyhip_has_bitcode(nvrtcProgram program) {
    size_t bytes = 0;
    return hiprtcGetBitcodeSize(program, &bytes) == NVRTC_SUCCESS && bytes > 0;
}
static inline nvrtcResult nvrtcGetCUBINSize(nvrtcProgram program, size_t *bytes) {
    return (__anyhip_has_bitcode(program) ? hiprtcGetBitcodeSize : hiprtcGetCodeSize)(program,
                                                                                      bytes);
}
static inline nvrtcResult nvrtcGetCUBIN(nvrtcProgram program, char *code) {
    return (__anyhip_has_bitcode(program) ? hiprtcGetBitcode : hiprtcGetCode)(program, code);
}

static inline nvrtcResult nvrtcGetPTXSize(nvrtcProgram program, size_t *bytes) {
    const nvrtcResult result = nvrtcGetCUBINSize(program, bytes);
    if (result == NVRTC_SUCCESS) *bytes = __anyhip_code_text_size(*bytes);
    return result;
}
static inline nvrtcResult nvrtcGetPTX(nvrtcProgram program, char *text) {
    size_t bytes = 0;
    nvrtcResult result = nvrtcGetCUBINSize(program, &bytes);
    if (result == NVRTC_SUCCESS) result = nvrtcGetCUBIN(program, text);
    if (result == NVRTC_SUCCESS) __anyhip_code_to_text(text, bytes);
    return result;
}
