#include "contract/ptx_abi.h"

#include "base/file.h"
#include "base/memory.h"
#include "base/text.h"

#include <pthread.h>
#include <stdlib.h>
#include <string.h>

static bool is_letter(char character) {
    return (character >= 'a' && character <= 'z') || (character >= 'A' && character <= 'Z');
}

char *ptx_symbol(const char *name) {
    struct text symbol = {0};
    /* A C++ name is safe as it is. Any other might be a word that PTX reserves. */
    if (!string_starts_with(name, "_Z")) text_append_char(&symbol, '$');
    for (const char *at = name; *at; at++) {
        if (is_letter(*at) || (*at >= '0' && *at <= '9') || *at == '_')
            text_append_char(&symbol, *at);
        else
            text_format(&symbol, "$%02x", (unsigned char)*at);
    }
    return text_take(&symbol);
}

static char *libdevice;

static void try_path(char *path) {
    if (!libdevice && file_exists(path))
        libdevice = path;
    else
        free(path);
}

static void try_toolkit(const char *root) {
    if (root && *root) try_path(xformat("%s/nvvm/libdevice/libdevice.10.bc", root));
}

static void try_toolkits_on_path(void) {
    const char *path = getenv("PATH");
    while (path && *path) {
        const size_t length = strcspn(path, ":");
        if (*path == '/')
            try_path(xformat("%.*s/../nvvm/libdevice/libdevice.10.bc", (int)length, path));
        path += length + (path[length] == ':');
    }
}

static void find_libdevice(void) {
    try_toolkit(getenv("CUDA_HOME"));
    try_toolkit(getenv("CUDA_PATH"));
    try_toolkits_on_path();
    try_toolkit("/usr/local/cuda");
    try_toolkit("/opt/cuda");
    try_toolkit("/usr/lib/cuda");
    try_path(xstrdup("/usr/lib/nvidia-cuda-toolkit/libdevice/libdevice.10.bc"));
}

const char *ptx_libdevice(void) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, find_libdevice);
    return libdevice;
}

uint32_t ptx_reserved_bytes(const char *ptx, const char *entry) {
    const char *comment = strstr(ptx, PTX_RESERVE_COMMENT);
    const char *rest = comment ? string_after(comment + strlen(PTX_RESERVE_COMMENT), entry) : NULL;
    return rest && *rest == ' ' ? (uint32_t)strtoul(rest, NULL, 10) : 0;
}
