#include "base/shared_file.h"

#include "base/file.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/random.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

enum { NAME_BYTES = 96 };

static int close_and_fail(int descriptor, int error) {
    close(descriptor);
    errno = error;
    return -1;
}

/* A program may share thousands of buffers, and must not run out of descriptors for its own files.
 * Nor may ours stand in for a standard stream that the program has closed. */
static int settle(int descriptor) {
    struct rlimit limit;
    if (descriptor >= 0 && getrlimit(RLIMIT_NOFILE, &limit) == 0 &&
        (rlim_t)descriptor > limit.rlim_cur / 2 && limit.rlim_cur < limit.rlim_max) {
        limit.rlim_cur = limit.rlim_cur < limit.rlim_max / 2 ? limit.rlim_cur * 2 : limit.rlim_max;
        (void)setrlimit(RLIMIT_NOFILE, &limit);
    }
    if (descriptor < 0 || descriptor > STDERR_FILENO) return descriptor;
    int higher = fcntl(descriptor, F_DUPFD_CLOEXEC, STDERR_FILENO + 1);
    (void)close_and_fail(descriptor, errno);
    return higher;
}

int shared_file_create(const char *purpose, uint64_t bytes) {
    uint64_t token = 0;
    if (!file_size_allowed(bytes) || getrandom(&token, sizeof token, 0) != sizeof token) return -1;
    char name[NAME_BYTES];
    (void)snprintf(name, sizeof name, "anyhip-%s-%" PRIx64, purpose, token);
    int file = settle(memfd_create(name, MFD_CLOEXEC | MFD_ALLOW_SEALING));
    if (file < 0) return -1;
    if (ftruncate(file, (off_t)bytes) != 0) return close_and_fail(file, errno);
    /* Both only add to what /proc guarantees, and some sandboxes lack them. */
    (void)fchmod(file, S_IRUSR | S_IWUSR);
    (void)fcntl(file, F_ADD_SEALS, F_SEAL_SHRINK);
    return file;
}

bool shared_file_locate(int descriptor, const char *purpose, struct shared_file_place *place) {
    char path[NAME_BYTES], name[NAME_BYTES] = "", start[NAME_BYTES];
    (void)snprintf(path, sizeof path, "/proc/self/fd/%d", descriptor);
    size_t length = (size_t)snprintf(start, sizeof start, "/memfd:anyhip-%s-", purpose);
    if (readlink(path, name, sizeof name - 1) < 0 || strncmp(name, start, length) != 0)
        return false;
    *place = (struct shared_file_place){getpid(), descriptor, strtoull(name + length, NULL, 16)};
    return true;
}

int shared_file_reopen(int descriptor) {
    char path[NAME_BYTES];
    (void)snprintf(path, sizeof path, "/proc/self/fd/%d", descriptor);
    return settle(open(path, O_RDWR | O_CLOEXEC));
}

int shared_file_open(struct shared_file_place place, const char *purpose) {
    char path[NAME_BYTES];
    (void)snprintf(path, sizeof path, "/proc/%d/fd/%d", place.process, place.descriptor);
    /* By now the number may be a device's or a pipe's, which O_PATH leaves undisturbed. */
    int found = open(path, O_PATH | O_CLOEXEC);
    if (found < 0) return -1;
    struct shared_file_place actual;
    if (!shared_file_locate(found, purpose, &actual) || actual.token != place.token)
        return close_and_fail(found, ENOENT);
    int file = shared_file_reopen(found);
    (void)close_and_fail(found, errno);
    return file;
}
