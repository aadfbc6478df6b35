/* A library that compiles a kernel, as the tools meet it: subject SOURCE [OPTION...]
 * It runs the kernel `set` on one int, and prints the log and then the result. */
#include <hip/hip_runtime_api.h>
#include <hip/hiprtc.h>
#include <stdio.h>
#include <string.h>

static char bytes[1 << 20];

static int run(const char *symbol, int *result) {
    hipModule_t module = NULL;
    hipFunction_t kernel = NULL;
    void *device = NULL;
    void *arguments[] = {(void *)&device};
    return hipModuleLoadData(&module, bytes) || hipModuleGetFunction(&kernel, module, symbol) ||
           hipMalloc(&device, sizeof *result) ||
           hipModuleLaunchKernel(kernel, 1, 1, 1, 1, 1, 1, 0, NULL, arguments, NULL) ||
           hipMemcpy(result, device, sizeof *result, hipMemcpyDeviceToHost) || hipFree(device) ||
           hipModuleUnload(module);
}

int main(int count, char **words) {
    const char *const names[] = {"deep/twice.hpp", "deep/twice.h"};
    const char *const headers[] = {"__device__ int twice(int value) {\n    return 2 * value;\n}\n",
                                   "#include <deep/twice.hpp>\n"};
    hiprtcProgram program = NULL;
    const int given = count > 1 && strstr(words[1], "deep/") ? 2 : 0;
    if (count < 2 || hiprtcCreateProgram(&program, words[1], "set.hip", given, headers, names) ||
        hiprtcAddNameExpression(program, "set"))
        return 2;
    const char *symbol = NULL;
    size_t size = 0;
    int result = 0;
    int failed = hiprtcCompileProgram(program, count - 2, (const char *const *)words + 2) != 0;
    if (!hiprtcGetProgramLog(program, bytes)) printf("%s", bytes);
    failed = failed || hiprtcGetCodeSize(program, &size) || size > sizeof bytes ||
             hiprtcGetCode(program, bytes) || hiprtcGetLoweredName(program, "set", &symbol) ||
             run(symbol, &result);
    if (!failed) printf("result: %d\n", result);
    return hiprtcDestroyProgram(&program) || failed;
}
