#ifndef ANYHIP_TESTS_HIPRTC_PROGRAMS_H
#define ANYHIP_TESTS_HIPRTC_PROGRAMS_H

#include "base/text.h"
#include "harness/test.h"

#include <hip/hiprtc.h>
#include <stdlib.h>

static inline hiprtcProgram create(const char *source) {
    hiprtcProgram program = NULL;
    EXPECT_OK(hiprtcCreateProgram(&program, source, "my \"source\".cu", 0, NULL, NULL));
    return program;
}

/* The caller frees it. */
static inline char *log_of(hiprtcProgram program) {
    size_t size = 0;
    EXPECT_OK(hiprtcGetProgramLogSize(program, &size));
    char *log = xcalloc(size, 1);
    EXPECT_OK(hiprtcGetProgramLog(program, log));
    return log;
}

/* Expects a silent compilation, and returns the code, or with -fgpu-rdc the bitcode. */
static inline struct text compile(hiprtcProgram program, const char *option) {
    const char *options[] = {"-Wall", option};
    EXPECT_OK(hiprtcCompileProgram(program, 2, options));
    char *log = log_of(program);
    EXPECT_STRING(log, "");
    free(log);
    bool relocatable = string_equals(option, "-fgpu-rdc");
    struct text code = {0};
    EXPECT_OK((relocatable ? hiprtcGetBitcodeSize : hiprtcGetCodeSize)(program, &code.length));
    code.data = xcalloc(code.length, 1);
    EXPECT_OK((relocatable ? hiprtcGetBitcode : hiprtcGetCode)(program, code.data));
    return code;
}

#endif
