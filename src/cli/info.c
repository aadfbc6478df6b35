/* anyhip info: what a program would find on this machine, with these settings. */
#include "base/path.h"
#include "cli/cli.h"
#include "cli/locate.h"
#include "contract/compiler_protocol.h"
#include "contract/settings.h"
#include "hal/nvidia/driver/driver.h"
#include "hal/nvidia/driver/probe.h"

#include <hip/hip_runtime_api.h>

#include <stdio.h>
#include <stdlib.h>

enum { KIB = 1 << 10, MIB = 1 << 20 };

static bool print_devices(void) {
    int count = 0;
    hipError_t error = hipGetDeviceCount(&count);
    puts("Devices");
    for (int i = 0; i < count && error == hipSuccess; i++) {
        hipDeviceProp_t device;
        error = hipGetDeviceProperties(&device, i);
        if (error != hipSuccess) break;
        printf("  %d: %s\n     %d multiprocessors, %zu MiB of memory, %zu KiB of shared memory per "
               "block, seen as %s\n",
               i, device.name, device.multiProcessorCount, device.totalGlobalMem / MIB,
               device.sharedMemPerBlock / KIB, device.gcnArchName);
    }
    if (error != hipSuccess) printf("  none: %s\n", hipGetErrorString(error));
    return error == hipSuccess;
}

static bool settings_allow_nvidia(void) {
    for (unsigned i = 0; i < settings()->device_count; i++)
        if (settings()->devices[i] == DEVICE_SETTING_NVIDIA) return true;
    return settings()->device_count == 0;
}

static void print_part(enum part part) {
    const struct part_facts *facts = part_facts(part);
    struct path path;
    if (locate_part(part, &path))
        printf("  %s: %s\n", facts->title, path.text);
    else
        printf("  %s: missing; for %s, %s\n", facts->title, facts->purpose, part_advice(part).text);
}

static void print_nvidia(void) {
    const struct gpu_survey *survey = gpu_survey();
    printf("NVIDIA\n  usable GPUs: %zu\n", survey->usable.count);
    if (survey->problem) printf("  why: %s\n", survey->problem);
    if (survey->usable.count != 0 && !settings_allow_nvidia())
        puts("  not used: ANYHIP_DEVICES does not name nvidia");
    int version = 0;
    if (driver.version && driver.version(&version) == DRIVER_OK)
        printf("  driver: CUDA %d.%d\n", version / 1000, version % 1000 / 10);
    print_part(PART_LIBDEVICE);
    /* Loading these takes seconds, for nothing where there is no GPU. */
    if (survey->usable.count == 0) return;
    static const enum part libraries[] = {PART_CUBLAS,   PART_CUBLASLT, PART_CUFFT,
                                          PART_CUSPARSE, PART_CUSOLVER, PART_NCCL};
    for (size_t i = 0; i < COUNT_OF(libraries); i++) print_part(libraries[i]);
}

static void print_toolchain(void) {
    printf("Toolchain\n  anyhip: " ANYHIP_VERSION " in %s\n", path_prefix());
    struct path compiler;
    const bool found = path_find(&compiler, "%s/" COMPILER_PATH, path_prefix());
    printf("  kernel compiler: %s%s\n", compiler.text,
           found ? "" : " is missing; install anyhip again");
    static const enum part parts[] = {PART_LLVM, PART_HOST_COMPILER, PART_LINKER, PART_OPENBLAS,
                                      PART_GLOO, PART_GDB,           PART_PERL};
    for (size_t i = 0; i < COUNT_OF(parts); i++) print_part(parts[i]);
}

int info_command(int count, char **arguments) {
    if (count != 0) return usage_error("'%s' was not expected", arguments[0]);
    const bool has_device = print_devices();
    print_nvidia();
    print_toolchain();
    printf("Kernel cache\n  %s\n",
           settings()->cache ? settings()->cache : "none; set ANYHIP_CACHE or HOME");
    return has_device ? EXIT_SUCCESS : EXIT_FAILURE;
}
