#include "base/file.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdalign.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

enum { READ_BYTES = 16 * 1024, LISTING_BYTES = 1024 };

/* Returns whether the work and the close both succeeded, with errno from the first failure. */
static bool close_after(int descriptor, bool succeeded) {
    int error = errno;
    bool closed = close(descriptor) == 0;
    if (!succeeded) errno = error;
    return succeeded && closed;
}

static bool fail_with(int error) {
    errno = error;
    return false;
}

bool file_read_descriptor(int descriptor, struct text *contents) {
    char buffer[READ_BYTES];
    const size_t before = contents->length;
    for (;;) {
        ssize_t size = read(descriptor, buffer, sizeof buffer);
        if (size < 0 && errno == EINTR) continue;
        if (size < 0 || !text_try_append_bytes(contents, buffer, (size_t)size)) {
            text_truncate(contents, before);
            return fail_with(size < 0 ? errno : ENOMEM);
        }
        if (size == 0) return true;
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

/* Unlike mkstemp, this lets the umask apply. */
static int create_sibling(const char *path, mode_t mode, char sibling[PATH_MAX]) {
    static atomic_uint serial;
    for (;;) {
        if (snprintf(sibling, PATH_MAX, "%s.%d-%u.tmp", path, getpid(),
                     atomic_fetch_add(&serial, 1)) >= PATH_MAX) {
            errno = ENAMETOOLONG;
            return -1;
        }
        int descriptor = open(sibling, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode);
        if (descriptor >= 0 || errno != EEXIST) return descriptor;
    }
}

bool file_write(const char *path, const void *data, size_t size, mode_t mode) {
    struct stat status;
    if (stat(path, &status) == 0 && !S_ISREG(status.st_mode))
        return write_and_close(open(path, O_WRONLY | O_CLOEXEC), data, size);

    char sibling[PATH_MAX];
    int descriptor = create_sibling(path, mode, sibling);
    if (descriptor < 0) return false;
    if (write_and_close(descriptor, data, size) && rename(sibling, path) == 0) return true;
    int error = errno;
    unlink(sibling);
    return fail_with(error);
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
    return fail_with(EFBIG);
}

bool file_exists(const char *path) { return access(path, F_OK) == 0; }

static bool create_one_folder(const char *path, mode_t mode) {
    if (mkdir(path, mode) == 0) return true;
    int error = errno == EEXIST ? ENOTDIR : errno;
    struct stat status;
    if (stat(path, &status) == 0 && S_ISDIR(status.st_mode)) return true;
    return fail_with(error);
}

bool folder_create(const char *path, mode_t mode) {
    if (create_one_folder(path, mode)) return true;
    if (errno != ENOENT || !*path) return false;
    char parent[PATH_MAX];
    if (snprintf(parent, sizeof parent, "%s", path) >= PATH_MAX) return fail_with(ENAMETOOLONG);
    bool created = true;
    for (char *slash = strchr(parent + 1, '/'); slash && created; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        created = create_one_folder(parent, mode);
        *slash = '/';
    }
    return created && create_one_folder(path, mode);
}

static char *create_temporary_in(const char *parent) {
    char absolute[PATH_MAX];
    if (!realpath(parent, absolute)) return NULL;
    char *path = try_format("%s/anyhip-XXXXXX", absolute);
    if (path && mkdtemp(path)) return path;
    free(path);
    return NULL;
}

char *folder_create_temporary(const char *parent) {
    if (parent) return create_temporary_in(parent);
    const char *preferred = secure_getenv("TMPDIR");
    if (preferred && *preferred) {
        char *path = create_temporary_in(preferred);
        if (path || errno == ENOMEM) return path;
    }
    return create_temporary_in("/tmp");
}

static bool remove_entry(int parent, const char *name);

/* nftw and readdir allocate, and this must clean up after memory has run out. */
static bool empty_folder(int folder) {
    alignas(struct dirent64) char listing[LISTING_BYTES];
    ssize_t size = 0;
    while ((size = getdents64(folder, listing, sizeof listing)) > 0) {
        for (ssize_t at = 0; at < size;) {
            const struct dirent64 *entry = (const struct dirent64 *)(listing + at);
            bool is_dots = string_equals(entry->d_name, ".") || string_equals(entry->d_name, "..");
            if (!is_dots && !remove_entry(folder, entry->d_name)) return false;
            at += entry->d_reclen;
        }
    }
    return size == 0;
}

static bool remove_entry(int parent, const char *name) {
    if (unlinkat(parent, name, 0) == 0) return true;
    if (unlinkat(parent, name, AT_REMOVEDIR) == 0) return true;
    int folder = openat(parent, name, O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC);
    return folder >= 0 && close_after(folder, empty_folder(folder)) &&
           unlinkat(parent, name, AT_REMOVEDIR) == 0;
}

bool folder_remove(const char *path) { return remove_entry(AT_FDCWD, path); }
