/* Allocates nothing: the survey is made once, and a limit that it missed would be lost for good. */
#include "hal/cpu/machine.h"

#include "base/processor.h"
#include "base/text.h"
#include "contract/settings.h"

#include <fcntl.h>
#include <limits.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { UNKNOWN_CLOCK_KHZ = 1000000 };

static struct cpu_machine machine; /* written once, under pthread_once */

/* Reads as much of the file as fits, as a string, which is empty if there is no such file. */
static char *read_start(const char *path, char *buffer, size_t size) {
    int descriptor = open(path, O_RDONLY | O_CLOEXEC);
    size_t length = 0;
    for (ssize_t got = descriptor >= 0; got > 0; length += got > 0 ? (size_t)got : 0)
        got = read(descriptor, buffer + length, size - 1 - length);
    if (descriptor >= 0) close(descriptor);
    buffer[length] = '\0';
    return buffer;
}

/* The number after `label` and any separators in an early line of the file; 0 if there is none. */
static double read_labelled_number(const char *path, const char *label) {
    char start[1024];
    for (char *lines = read_start(path, start, sizeof start); lines;) {
        const char *rest = string_after(strsep(&lines, "\n"), label);
        if (rest) return strtod(rest + strspn(rest, " \t:"), NULL);
    }
    return 0;
}

/* A control file holds an amount, perhaps followed by a period to divide it by. */
static double read_cgroup_value(const char *folder, const char *name) {
    char path[PATH_MAX];
    char contents[64];
    if (snprintf(path, sizeof path, "%s/%s", folder, name) >= PATH_MAX) return 0;
    char *rest = NULL;
    double value = strtod(read_start(path, contents, sizeof contents), &rest);
    double period = strtod(rest, NULL);
    return period > 0 ? value / period : value;
}

static void lower_limit(double *limit, double value) {
    if (value > 0 && value < *limit) *limit = value;
}

struct allowance {
    double cpus, bytes;
};

/* Tries the files of both versions of cgroups: those of the other one are simply absent. */
static void apply_cgroup_folder(const char *folder, struct allowance *allowance) {
    lower_limit(&allowance->cpus, read_cgroup_value(folder, "cpu.max"));
    lower_limit(&allowance->bytes, read_cgroup_value(folder, "memory.max"));
    lower_limit(&allowance->bytes, read_cgroup_value(folder, "memory.limit_in_bytes"));
    double period = read_cgroup_value(folder, "cpu.cfs_period_us");
    if (period > 0)
        lower_limit(&allowance->cpus, read_cgroup_value(folder, "cpu.cfs_quota_us") / period);
}

/* A line is "ID:CONTROLLERS:PATH". Every ancestor's limit holds too, and in a container only the
 * root may be visible. */
static void apply_cgroup_line(char *line, struct allowance *allowance) {
    (void)strsep(&line, ":");
    const char *controllers = strsep(&line, ":");
    if (!line) return;
    if (*controllers && !strstr(controllers, "cpu") && !strstr(controllers, "memory")) return;
    for (;;) {
        char folder[PATH_MAX];
        if (snprintf(folder, sizeof folder, "/sys/fs/cgroup/%s%s", controllers, line) < PATH_MAX)
            apply_cgroup_folder(folder, allowance);
        char *slash = strrchr(line, '/');
        if (!slash) return;
        *slash = '\0';
    }
}

static void apply_cgroups(struct allowance *allowance) {
    static char groups[16 << 10];
    for (char *lines = read_start("/proc/self/cgroup", groups, sizeof groups); lines;)
        apply_cgroup_line(strsep(&lines, "\n"), allowance);
}

static unsigned read_clock_khz(void) {
    double khz = read_labelled_number("/sys/devices/system/cpu/cpu0/cpufreq/cpuinfo_max_freq", "");
    if (khz < 1) khz = 1000 * read_labelled_number("/proc/cpuinfo", "cpu MHz");
    return khz >= 1 ? (unsigned)khz : UNKNOWN_CLOCK_KHZ;
}

static void survey(void) {
    struct allowance allowance = {
        .cpus = (double)processor_allowed_count(),
        .bytes = (double)sysconf(_SC_PHYS_PAGES) * CPU_PAGE_BYTES,
    };
    apply_cgroups(&allowance);
    machine.workers = settings()->threads;
    if (!machine.workers)
        machine.workers = allowance.cpus > 1 ? (unsigned)(allowance.cpus + 0.99) : 1;
    machine.memory_bytes = (size_t)allowance.bytes;

    size_t cache = processor_cache_bytes();
    machine.cache_bytes = cache <= INT_MAX ? cache : 0;
    machine.clock_khz = read_clock_khz();
    cpu_read_model(machine.model, sizeof machine.model);
}

const struct cpu_machine *cpu_machine(void) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, survey);
    return &machine;
}

bool cpu_is_traced(void) { return read_labelled_number("/proc/self/status", "TracerPid") > 0; }
