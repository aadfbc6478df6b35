/* anyhip info: what a program would find on this machine, with these settings. */
#include "base/file.h"
#include "base/path.h"
#include "cli/cli.h"
#include "contract/ptx_abi.h"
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

static void print_nvidia(void) {
    const struct gpu_survey *survey = gpu_survey();
    printf("NVIDIA\n  usable GPUs: %zu\n", survey->usable.count);
    if (survey->problem) printf("  why: %s\n", survey->problem);
    if (survey->usable.count != 0 && !settings_allow_nvidia())
        puts("  not used: ANYHIP_DEVICES does not name nvidia");
    int version = 0;
    if (driver.version && driver.version(&version) == DRIVER_OK)
        printf("  driver: CUDA %d.%d\n", version / 1000, version % 1000 / 10);
    printf("  libdevice: %s\n",
           ptx_libdevice() ? ptx_libdevice()
                           : "not found; for math functions on a GPU, " PTX_LIBDEVICE_ADVICE);
}

static void print_part(const char *what, char *path) {
    printf("  %s: %s%s\n", what, path, file_exists(path) ? "" : " (missing)");
    free(path);
}

int info_command(int count, char **arguments) {
    if (count != 0) return usage_error("'%s' was not expected", arguments[0]);
    const bool has_device = print_devices();
    print_nvidia();

    printf("Toolchain\n  anyhip: " ANYHIP_VERSION " in %s\n", path_prefix());
    print_part("kernel compiler", path_in_prefix("libexec/anyhip/anyhip-kc"));
    print_part("clang", path_of_llvm_tool("clang"));
    print_part("linker", path_of_llvm_tool("ld.lld"));

    printf("Kernel cache\n  %s\n",
           settings()->cache ? settings()->cache : "none; set ANYHIP_CACHE or HOME");
    return has_device ? EXIT_SUCCESS : EXIT_FAILURE;
}
