/* Loads a compiled kernel: from the cache if that is safe and possible, since debuggers and
 * profilers want a lasting file, and otherwise from memory. */
#include "base/diagnostic.h"
#include "base/file.h"
#include "code/code.h"

#include <dlfcn.h>
#include <errno.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* A memory file stays open for debuggers only below this number: a program with thousands of
 * kernels and no cache must not run out of descriptors. */
enum { KEPT_DESCRIPTOR_LIMIT = 256 };

/* dlopen takes a path that it has seen before for the same library, and descriptors are reused. So
 * the bits of a serial number make each path unique: /proc/12/fd/.//./7 for serial number 5. */
static char *unique_path(int descriptor) {
    static atomic_ulong serial;
    char process[32] = "self";
    ssize_t length = readlink("/proc/self", process, sizeof process - 1);
    if (length > 0) process[length] = '\0';
    struct text path = {0};
    text_try_format(&path, "/proc/%s/fd/", process);
    for (unsigned long bits = serial++; bits; bits >>= 1)
        text_try_append(&path, bits & 1 ? "./" : "/");
    text_try_format(&path, "%d", descriptor);
    return text_try_take(&path);
}

static enum code_status cannot_load(const char *problem) {
    if (errno == ENOMEM) return code_out_of_memory();
    report_error("cannot load a compiled kernel: %s", problem);
    return CODE_SYSTEM_ERROR;
}

static enum code_status load_through(int descriptor, struct code *code) {
    free(code->path);
    code->path = unique_path(descriptor);
    if (!code->path) return code_out_of_memory();
    if (!file_size_allowed(code->size) ||
        !file_write_descriptor(descriptor, code->bytes, code->size))
        return cannot_load(strerror(errno));
    errno = 0; /* dlopen does not say that memory ran out, but malloc does */
    code->library = dlopen(code->path, RTLD_NOW | RTLD_LOCAL);
    if (code->library) return CODE_OK;
    return errno == ENOMEM ? code_out_of_memory() : cannot_load(dlerror());
}

static enum code_status load_from_memory(struct code *code) {
    int descriptor = file_in_memory("anyhip-kernel");
    if (descriptor < 0) return cannot_load(strerror(errno));
    enum code_status status = load_through(descriptor, code);
    if (descriptor < KEPT_DESCRIPTOR_LIMIT)
        code->descriptor = descriptor;
    else
        close(descriptor);
    return status;
}

enum code_status code_load(struct code *code, const char *symbol, void **address) {
    if (code->path) code->library = dlopen(code->path, RTLD_NOW | RTLD_LOCAL);
    enum code_status status = code->library ? CODE_OK : load_from_memory(code);
    if (status != CODE_OK) return status;
    errno = 0;
    *address = dlsym(code->library, symbol);
    return *address ? CODE_OK : cannot_load(dlerror());
}

void code_release(struct code *code) {
    if (code->library) dlclose(code->library);
    if (code->descriptor) close(code->descriptor);
    free(code->path);
    free(code->bytes);
    *code = (struct code){0};
}
