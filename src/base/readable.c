#include "base/readable.h"

#include <errno.h>
#include <string.h>
#include <sys/syscall.h>
#include <unistd.h>

enum { PAGE_BYTES = 4096 };

/* rt_sigprocmask reads its new mask before it refuses the invalid action, so EFAULT tells whether
 * the page can be read, with no signal. */
static bool is_readable_page(uintptr_t start) {
    return start &&
           (syscall(SYS_rt_sigprocmask, -1, start, NULL, sizeof(uint64_t)) == 0 || errno != EFAULT);
}

bool has_bytes(const void *data, size_t size, uint64_t wanted) {
    if (size != SIZE_UNKNOWN) return wanted <= size;
    uintptr_t skipped = (uintptr_t)data % PAGE_BYTES;
    for (uint64_t at = 0; at < wanted; at += PAGE_BYTES - ((skipped + at) % PAGE_BYTES))
        if (!is_readable_page(((uintptr_t)data + at) / PAGE_BYTES * PAGE_BYTES)) return false;
    return true;
}

bool begins_with(const void *data, size_t size, const char *start) {
    const size_t length = strlen(start);
    return has_bytes(data, size, length) && strncmp(data, start, length) == 0;
}
