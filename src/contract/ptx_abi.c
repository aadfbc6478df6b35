#include "contract/ptx_abi.h"

#include "base/file.h"
#include "base/memory.h"
#include "base/text.h"
#include "contract/parts.h"

#include <limits.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static bool is_letter(char character) {
    return (character >= 'a' && character <= 'z') || (character >= 'A' && character <= 'Z');
}

char *ptx_try_symbol(const char *name) {
    struct text symbol = {0};
    /* A C++ name is safe as it is. Any other might be a word that PTX reserves. */
    if (!string_starts_with(name, "_Z")) text_try_append_char(&symbol, '$');
    for (const char *at = name; *at; at++) {
        if (is_letter(*at) || (*at >= '0' && *at <= '9') || *at == '_')
            text_try_append_char(&symbol, *at);
        else
            text_try_format(&symbol, "$%02x", (unsigned char)*at);
    }
    return text_try_take(&symbol);
}

static char libdevice[PATH_MAX]; /* empty until it is found; written under `pthread_once` */

static void look_in(const char *root, size_t root_length, const char *folder) {
    if (*libdevice) return;
    int length = snprintf(libdevice, sizeof libdevice, "%.*s/%s/libdevice/libdevice.10.bc",
                          (int)root_length, root, folder);
    if (length >= PATH_MAX || !file_exists(libdevice)) *libdevice = '\0';
}

static void look_in_toolkit(const char *root) {
    if (root && *root) look_in(root, strlen(root), "nvvm");
}

static void look_on_path(void) {
    const char *path = getenv("PATH");
    while (path && *path) {
        const size_t length = strcspn(path, ":");
        if (*path == '/') look_in(path, length, "../nvvm");
        path += length + (path[length] == ':');
    }
}

static void find_libdevice(void) {
    struct path near;
    if (part_find_near(PART_LIBDEVICE, "nvvm/libdevice", &near))
        memcpy(libdevice, near.text, sizeof libdevice);
    look_in_toolkit(getenv("CUDA_HOME"));
    look_in_toolkit(getenv("CUDA_PATH"));
    look_on_path();
    look_in_toolkit("/usr/local/cuda");
    look_in_toolkit("/opt/cuda");
    look_in_toolkit("/usr/lib/cuda");
    look_in("/usr/lib", strlen("/usr/lib"), "nvidia-cuda-toolkit");
}

const char *ptx_libdevice(void) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, find_libdevice);
    return *libdevice ? libdevice : NULL;
}

uint32_t ptx_reserved_bytes(const char *ptx, const char *entry) {
    const char *comment = strstr(ptx, PTX_RESERVE_COMMENT);
    const char *rest = comment ? string_after(comment + strlen(PTX_RESERVE_COMMENT), entry) : NULL;
    return rest && *rest == ' ' ? (uint32_t)strtoul(rest, NULL, 10) : 0;
}
