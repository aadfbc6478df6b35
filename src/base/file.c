#include "base/file.h"

#include <errno.h>
#include <fcntl.h>
#include <ftw.h>
#include <limits.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

enum { READ_BYTES = 16 * 1024, OPEN_FOLDER_LIMIT = 16 };

/* Returns whether the work and the close both succeeded, with errno from the first failure. */
static bool close_after(int descriptor, bool succeeded) {
    int error = errno;
    bool closed = close(descriptor) == 0;
    if (!succeeded) errno = error;
    return succeeded && closed;
}

bool file_read_descriptor(int descriptor, struct text *contents) {
    char buffer[READ_BYTES];
    text_append(contents, "");
    for (;;) {
        ssize_t size = read(descriptor, buffer, sizeof buffer);
        if (size == 0) return true;
        if (size < 0 && errno != EINTR) return false;
        if (size > 0) text_append_bytes(contents, buffer, (size_t)size);
    }
}

bool file_read(const char *path, struct text *contents) {
    int descriptor = open(path, O_RDONLY | O_CLOEXEC);
    return descriptor >= 0 && close_after(descriptor, file_read_descriptor(descriptor, contents));
}

bool file_write_descriptor(int descriptor, const void *data, size_t size) {
    for (size_t done = 0; done < size;) {
        ssize_t written = write(descriptor, (const char *)data + done, size - done);
        if (written < 0 && errno != EINTR) return false;
        if (written > 0) done += (size_t)written;
    }
    return true;
}

static bool write_and_close(int descriptor, const void *data, size_t size) {
    return descriptor >= 0 &&
           close_after(descriptor, file_write_descriptor(descriptor, data, size));
}

/* Unlike mkstemp, this lets the umask apply. The caller frees `*sibling`. */
static int create_sibling(const char *path, mode_t mode, char **sibling) {
    static atomic_uint serial;
    for (;;) {
        *sibling = xformat("%s.%d-%u.tmp", path, getpid(), atomic_fetch_add(&serial, 1));
        int descriptor = open(*sibling, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode);
        if (descriptor >= 0 || errno != EEXIST) return descriptor;
        free(*sibling);
    }
}

bool file_write(const char *path, const void *data, size_t size, mode_t mode) {
    struct stat status;
    if (stat(path, &status) == 0 && !S_ISREG(status.st_mode))
        return write_and_close(open(path, O_WRONLY | O_CLOEXEC), data, size);

    char *sibling = NULL;
    bool written = write_and_close(create_sibling(path, mode, &sibling), data, size) &&
                   rename(sibling, path) == 0;
    if (!written) {
        int error = errno;
        unlink(sibling);
        errno = error;
    }
    free(sibling);
    return written;
}

int file_in_memory(const char *name) {
    int descriptor = memfd_create(name, MFD_CLOEXEC);
    if (descriptor < 0 || descriptor > STDERR_FILENO) return descriptor;
    int higher = fcntl(descriptor, F_DUPFD_CLOEXEC, STDERR_FILENO + 1);
    close(descriptor);
    return higher;
}

bool file_size_allowed(uint64_t size) {
    struct rlimit limit;
    if (getrlimit(RLIMIT_FSIZE, &limit) != 0 || size <= limit.rlim_cur) return true;
    errno = EFBIG;
    return false;
}

bool file_exists(const char *path) { return access(path, F_OK) == 0; }

static bool create_one_folder(const char *path, mode_t mode) {
    if (mkdir(path, mode) == 0) return true;
    int error = errno == EEXIST ? ENOTDIR : errno;
    struct stat status;
    if (stat(path, &status) == 0 && S_ISDIR(status.st_mode)) return true;
    errno = error;
    return false;
}

bool folder_create(const char *path, mode_t mode) {
    if (create_one_folder(path, mode)) return true;
    if (errno != ENOENT || !*path) return false;
    char *parent = xstrdup(path);
    bool created = true;
    for (char *slash = strchr(parent + 1, '/'); slash && created; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        created = create_one_folder(parent, mode);
        *slash = '/';
    }
    free(parent);
    return created && create_one_folder(path, mode);
}

static char *create_temporary_in(const char *parent) {
    char absolute[PATH_MAX];
    if (!realpath(parent, absolute)) return NULL;
    char *path = xformat("%s/anyhip-XXXXXX", absolute);
    if (mkdtemp(path)) return path;
    free(path);
    return NULL;
}

char *folder_create_temporary(const char *parent) {
    if (parent) return create_temporary_in(parent);
    const char *preferred = secure_getenv("TMPDIR");
    char *path = preferred && *preferred ? create_temporary_in(preferred) : NULL;
    return path ? path : create_temporary_in("/tmp");
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *place) {
    (void)status, (void)kind, (void)place;
    return remove(path);
}

bool folder_remove(const char *path) {
    return nftw(path, remove_entry, OPEN_FOLDER_LIMIT, FTW_DEPTH | FTW_PHYS) == 0;
}
