#include "hipcc/nvcc/reports.h"

#include "base/path.h"
#include "base/text.h"
#include "contract/cuda_architecture.h"

#include <stdio.h>
#include <stdlib.h>

static const char help[] =
    "usage: nvcc [OPTION...] FILE...\n"
    "\n"
    "Builds CUDA programs with anyhip, for any CPU and for NVIDIA GPUs.\n"
    "\n"
    "  -o FILE                 name the output\n"
    "  -c, -dc, -dlink, -lib   make an object, one with relocatable device code, the object\n"
    "                          that links such code, or an archive\n"
    "  -ptx, -cubin, -fatbin   make a code object for cuModuleLoad\n"
    "  -arch=sm_NN, -gencode   choose __CUDA_ARCH__\n"
    "  -O0 ... -O3, -g         optimisation and debug information for the host\n"
    "  -G, -lineinfo           debug information for kernels, without or with optimisation\n"
    "  --use_fast_math, -ftz=true, -fmad=false, --default-stream=per-thread\n"
    "  -Xcompiler FLAGS, -Xlinker FLAGS, --options-file FILE\n"
    "  -v, -dryrun             print the commands, and run them or not\n"
    "  --version, --help\n"
    "\n"
    "Options that steer NVIDIA's tools have no effect. Unknown ones go to clang.\n";

static void print_version(void) {
    printf("anyhip " ANYHIP_VERSION ", which is not NVIDIA's, in place of:\n"
           "nvcc: NVIDIA (R) Cuda compiler driver\n"
           "Cuda compilation tools, release %d.%d, V%d.%d.0\n",
           ANYHIP_CUDA_MAJOR, ANYHIP_CUDA_MINOR, ANYHIP_CUDA_MAJOR, ANYHIP_CUDA_MINOR);
}

static void print_architectures(const char *prefix) {
    static const unsigned capabilities[] = {50, 52, 53, 60, 61, 62, 70, 72, 75, 80, 86, 87, 89, 90};
    for (size_t i = 0; i < COUNT_OF(capabilities); i++) printf("%s_%u\n", prefix, capabilities[i]);
}

void nvcc_report(const char *name) {
    if (string_equals(name, "version"))
        print_version();
    else if (string_equals(name, "help"))
        fputs(help, stdout);
    else
        print_architectures(string_equals(name, "list-gpu-arch") ? "compute" : "sm");
}

/* CMake links with the first word of the last line that holds LIBRARIES. */
void nvcc_report_settings(unsigned capability) {
    const char *prefix = path_prefix();
    char *libraries = xformat("\"-L%s/cuda/lib64/stubs\" \"-L%s/cuda/lib64\"", prefix, prefix);
    fprintf(stderr,
            "#$ TOP=%s/cuda\n"
            "#$ NVVMIR_LIBRARY_DIR=%s/cuda/nvvm/libdevice\n"
            "#$ PATH=%s/cuda/bin\n"
            "#$ INCLUDES=\"-I%s/cuda/include\"\n"
            "#$ LIBRARIES=%s\n"
            "#$ nvcc -arch compute_%u\n"
            "#$ \"%s/bin/amdclang++\" %s -lcudadevrt -lcudart_static\n",
            prefix, prefix, prefix, prefix, libraries, capability, prefix, libraries);
    free(libraries);
}

/* CMake reads the first line that looks like a linker's command. It keeps only -L and -l, but
 * passes on a library's name that starts with a dash, so the program learns where our runtime is.
 */
void nvcc_report_libraries(void) {
    const char *prefix = path_prefix();
    fprintf(stderr, "ld \"-L%s/cuda/lib64\" \"-l-Wl,-rpath,'%s/lib'\" -lstdc++ -lm\n", prefix,
            prefix);
}
