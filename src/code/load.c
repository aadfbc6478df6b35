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

/* The loader takes a name that it has seen for the same library, and descriptors are reused. So a
 * serial number is spelled into the path, in steps that lead nowhere. */
static char *unique_path(int descriptor) {
    static atomic_ulong serial;
    char process[32] = "self";
    ssize_t length = readlink("/proc/self", process, sizeof process - 1);
    if (length > 0) process[length] = '\0';
    struct text path = {0};
    text_format(&path, "/proc/%s/fd/", process);
    for (unsigned long bits = serial++; bits; bits >>= 1) text_append(&path, bits & 1 ? "./" : "/");
    text_format(&path, "%d", descriptor);
    return text_take(&path);
}

static const char *load_from_memory(struct code *code) {
    int descriptor = file_in_memory("anyhip-kernel");
    if (descriptor < 0) return strerror(errno);
    free(code->path);
    code->path = unique_path(descriptor);
    const char *problem = NULL;
    if (!file_size_allowed(code->size) ||
        !file_write_descriptor(descriptor, code->bytes, code->size))
        problem = strerror(errno);
    if (!problem) code->library = dlopen(code->path, RTLD_NOW | RTLD_LOCAL);
    if (!problem && !code->library) problem = dlerror();
    if (descriptor < KEPT_DESCRIPTOR_LIMIT)
        code->descriptor = descriptor;
    else
        close(descriptor);
    return problem;
}

void *code_load(struct code *code, const char *symbol) {
    if (code->path) code->library = dlopen(code->path, RTLD_NOW | RTLD_LOCAL);
    const char *problem = code->library ? NULL : load_from_memory(code);
    void *address = problem ? NULL : dlsym(code->library, symbol);
    if (!address) report_error("cannot load a compiled kernel: %s", problem ? problem : dlerror());
    return address;
}

void code_release(struct code *code) {
    if (code->library) dlclose(code->library);
    if (code->descriptor) close(code->descriptor);
    free(code->path);
    free(code->bytes);
    *code = (struct code){0};
}
