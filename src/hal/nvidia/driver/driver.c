#include "hal/nvidia/driver/driver.h"

#include "base/file.h"

#include <dlfcn.h>
#include <errno.h>
#include <glob.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define DRIVER_LIBRARY "libcuda.so.1"

struct driver_api driver;

static char reason[512];

static const struct {
    const char *symbol;
    size_t offset;
} functions[] = {
#define DRIVER_FUNCTION(field, symbol, parameters) {#symbol, offsetof(struct driver_api, field)},
#include "hal/nvidia/driver/functions.def"
#undef DRIVER_FUNCTION
};

struct status_row {
    int status;
    hipError_t error;
    bool ruinous;
};

static const struct status_row statuses[] = {
#define DRIVER_STATUS(name, value, error, ruinous) {(value), (error), (ruinous)},
#include "hal/nvidia/driver/statuses.def"
#undef DRIVER_STATUS
    {DRIVER_NO_HOST_MEMORY, hipErrorOutOfMemory, false},
};

static bool file_starts_with(const char *folder, const char *name, const char *prefix) {
    char *path = try_format("%s/%s", folder, name);
    struct text contents = {0};
    const bool matches =
        path && file_read(path, &contents) && string_starts_with(text_string(&contents), prefix);
    text_free(&contents);
    free(path);
    return matches;
}

static bool bus_has_gpu(void) {
    static const char nvidia[] = "0x10de";
    static const char display_controller[] = "0x03";
    glob_t devices = {0};
    bool found = false;
    if (glob("/sys/bus/pci/devices/*", GLOB_NOSORT, NULL, &devices) == 0)
        for (size_t i = 0; i < devices.gl_pathc && !found; i++)
            found = file_starts_with(devices.gl_pathv[i], "vendor", nvidia) &&
                    file_starts_with(devices.gl_pathv[i], "class", display_controller);
    globfree(&devices);
    return found;
}

static const char *explain_missing_library(void) {
    if (errno == ENOMEM) return "there is too little memory to load the NVIDIA driver";
    const char *detail = dlerror();
    if (!file_exists("/proc/driver/nvidia"))
        return bus_has_gpu() ? "there is an NVIDIA GPU, but NVIDIA's driver is not installed"
                             : "there is no NVIDIA GPU or driver";
    (void)snprintf(reason, sizeof reason,
                   "NVIDIA's kernel module is loaded, but its library is not usable (%s); install "
                   "it (Debian: libcuda1), or start the container with its GPUs",
                   detail);
    return reason;
}

/* Gives the first symbol that the library lacks, or null. */
static const char *find_functions(void *library) {
    const char *missing = NULL;
    for (size_t i = 0; i < sizeof functions / sizeof *functions; i++) {
        void *address = dlsym(library, functions[i].symbol);
        memcpy((char *)&driver + functions[i].offset, (const void *)&address, sizeof address);
        if (!address && !missing) missing = functions[i].symbol;
    }
    return missing;
}

const char *driver_load(void) {
    errno = 0;
    /* Never closed: the driver keeps threads and exit handlers. */
    void *library = dlopen(DRIVER_LIBRARY, RTLD_NOW | RTLD_LOCAL);
    if (!library) return explain_missing_library();

    const char *missing = find_functions(library);
    int version = 0;
    if (driver.version && driver.version(&version) == DRIVER_OK &&
        version < DRIVER_OLDEST_VERSION) {
        (void)snprintf(reason, sizeof reason,
                       "the NVIDIA driver supports CUDA %d.%d, and anyhip needs %d.%d or later",
                       version / 1000, version % 1000 / 10, DRIVER_OLDEST_VERSION / 1000,
                       DRIVER_OLDEST_VERSION % 1000 / 10);
        return reason;
    }
    if (missing) {
        (void)snprintf(reason, sizeof reason, DRIVER_LIBRARY " has no %s", missing);
        return reason;
    }
    const int status = driver.init(0);
    if (status == DRIVER_OK) return NULL;
    (void)snprintf(reason, sizeof reason, "the NVIDIA driver did not start: %s (error %d)",
                   driver_error_text(status), status);
    return reason;
}

static const struct status_row *find_status(int status) {
    for (size_t i = 0; i < sizeof statuses / sizeof *statuses; i++)
        if (statuses[i].status == status) return &statuses[i];
    return NULL;
}

hipError_t driver_error(int status) {
    if (status == DRIVER_OK) return hipSuccess;
    const struct status_row *row = find_status(status);
    return row ? row->error : hipErrorUnknown;
}

const char *driver_error_text(int status) {
    const char *text = NULL;
    return driver.error_string(status, &text) == DRIVER_OK && text ? text : "unknown error";
}

bool driver_is_fault(int status) {
    const struct status_row *row = find_status(status);
    return row && row->ruinous;
}
