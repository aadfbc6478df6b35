#include "base/processor.h"

#include "base/file.h"

#include <sched.h>
#include <stdlib.h>
#include <unistd.h>

/* On AMD's processors the C library adds up the caches of all chiplets, so Linux is asked first. */
size_t processor_cache_bytes(void) {
    struct text size = {0};
    long bytes = 0;
    if (file_read("/sys/devices/system/cpu/cpu0/cache/index3/size", &size))
        bytes = strtol(text_string(&size), NULL, 10) * 1024;
    text_free(&size);
    if (bytes <= 0) bytes = sysconf(_SC_LEVEL3_CACHE_SIZE);
    if (bytes <= 0) bytes = sysconf(_SC_LEVEL2_CACHE_SIZE);
    return bytes > 0 ? (size_t)bytes : 0;
}

long processor_allowed_count(void) {
    enum { MAX_CPUS = 8192 };
    cpu_set_t sets[MAX_CPUS / CPU_SETSIZE];
    if (sched_getaffinity(0, sizeof sets, sets) == 0) return CPU_COUNT_S(sizeof sets, sets);
    return sysconf(_SC_NPROCESSORS_ONLN);
}
