/* Compiles a kernel with hipRTC, and launches it. */
#include <hip/hip_runtime_api.h>
#include <hip/hiprtc.h>

#include <stdio.h>

static const char source[] = "extern \"C\" __global__ void root(float *x) { *x = sqrtf(*x); }";

int main(void) {
    static char code[1 << 20];
    hiprtcProgram program = NULL;
    size_t size = 0;
    if (hiprtcCreateProgram(&program, source, "root.hip", 0, NULL, NULL)) return 1;
    if (hiprtcCompileProgram(program, 0, NULL)) {
        if (!hiprtcGetProgramLog(program, code)) puts(code);
        return 1;
    }
    hipModule_t module = NULL;
    hipFunction_t kernel = NULL;
    float *device = NULL;
    float value = 49;
    if (hiprtcGetCodeSize(program, &size) || size > sizeof code || hiprtcGetCode(program, code) ||
        hipModuleLoadData(&module, code) || hipModuleGetFunction(&kernel, module, "root") ||
        hipMalloc((void **)&device, sizeof value) ||
        hipMemcpy(device, &value, sizeof value, hipMemcpyHostToDevice) ||
        hipModuleLaunchKernel(kernel, 1, 1, 1, 1, 1, 1, 0, NULL, (void *[]){(void *)&device},
                              NULL) ||
        hipMemcpy(&value, device, sizeof value, hipMemcpyDeviceToHost))
        return 1;
    printf("root %.0f\n", value);
    return 0;
}
