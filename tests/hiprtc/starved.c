/* hipRTC when memory runs out. */
#include "base/file.h"
#include "contract/image.h"
#include "harness/shell.h"
#include "harness/starvation.h"

#include <hip/hiprtc.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define RTC(call) STARVED(call, HIPRTC_ERROR_OUT_OF_MEMORY)

/* There are many runs, so an empty header takes the place of the built-in one, which is slow. */
static hiprtcProgram create(const char *source) {
    const char *const names[] = {"hip/device/hiprtc_builtins.h", "value.h"};
    const char *const headers[] = {"", "#define VALUE 7"};
    hiprtcProgram program = NULL;
    RTC(hiprtcCreateProgram(&program, source, "source.hip", 2, headers, names));
    return program;
}

static void expect_kernel(const void *code, size_t size) {
    struct image image;
    EXPECT(!image_read(code, size, &image) && memmem(code, size, "_Z3setIiEvPT_", 13));
}

static void compile(void) {
    const char *const options[] = {"-nogpuinc", "-fgpu-rdc", "--gpu-architecture=gfx1100"};
    hiprtcProgram program =
        create("#include <value.h>\n#warning look\n"
               "template <class T> __attribute__((global)) void set(T *p) { *p = VALUE + EXTRA; }");
    RTC(hiprtcAddNameExpression(program, "set<int>"));
    RTC(hiprtcCompileProgram(program, 3, options));

    static char bytes[1 << 16];
    const char *name = NULL;
    size_t size = 0;
    RTC(hiprtcGetLoweredName(program, "set<int>", &name));
    EXPECT_STRING(name, "_Z3setIiEvPT_");
    RTC(hiprtcGetProgramLog(program, bytes));
    EXPECT_TIMES(bytes, "source.hip:2:2: warning: look", 1);
    RTC(hiprtcGetBitcodeSize(program, &size));
    if (!EXPECT(size <= sizeof bytes)) return;
    RTC(hiprtcGetBitcode(program, bytes));
    expect_kernel(bytes, size);
    EXPECT(file_write("kernel.bc", bytes, size, 0600));
    RTC(hiprtcDestroyProgram(&program));
}

static void link_file(void) {
    hiprtcLinkState state = NULL;
    void *code = NULL;
    size_t size = 0;
    RTC(hiprtcLinkCreate(0, NULL, NULL, &state));
    RTC(hiprtcLinkAddFile(state, hipJitInputLLVMBitcode, "kernel.bc", 0, NULL, NULL));
    RTC(hiprtcLinkComplete(state, &code, &size));
    expect_kernel(code, size);
    RTC(hiprtcLinkDestroy(state));
}

TEST(compiling_and_linking_give_an_error_or_the_right_code) {
    test_enter_scratch_folder();
    EXPECT(folder_create("temporary", 0700));
    setenv("TMPDIR", "temporary", true);
    setenv("HIPRTC_COMPILE_OPTIONS_APPEND", "-DEXTRA=1", true);
    unsetenv("ANYHIP_CACHE");
    unsetenv("XDG_CACHE_HOME");
    unsetenv("HOME");
    starve(compile, LEAKS_FAIL);
    starve(link_file, LEAKS_FAIL);

    setenv("ANYHIP_CACHE", "cache", true);
    compile();
    starve(compile, LEAKS_FAIL);
    EXPECT_OK(rmdir("temporary")); /* only if it is empty */
}
