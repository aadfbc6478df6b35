/* From an image to code for a device, through the kernel cache and the kernel compiler.
 *
 * Every function may be called from any thread. Nothing is remembered in memory but the manifest:
 * a back end keeps the code that it has loaded. */
#ifndef ANYHIP_CODE_CODE_H
#define ANYHIP_CODE_CODE_H

#include "contract/image.h"
#include "contract/manifest.h"

#include <hip/hip_runtime_api.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* After any status but CODE_OK, the reason has been printed to stderr. */
enum code_status {
    CODE_OK,
    CODE_INVALID_IMAGE, /* damaged, or from a newer release */
    CODE_UNSUPPORTED,   /* the kernel uses something that the target lacks */
    CODE_OUT_OF_MEMORY,
    CODE_SYSTEM_ERROR, /* the compiler is missing or crashed, or there is nowhere to write */
};

static inline hipError_t code_error(enum code_status status) {
    switch (status) {
    case CODE_OK: return hipSuccess;
    case CODE_INVALID_IMAGE: return hipErrorInvalidImage;
    case CODE_UNSUPPORTED: return hipErrorNoBinaryForGpu;
    case CODE_OUT_OF_MEMORY: return hipErrorOutOfMemory;
    default: return hipErrorSharedObjectInitFailed;
    }
}

struct code_module;

/* Gets the image's manifest, from the cache or the compiler. `size` is SIZE_MAX if only the image's
 * header knows it. The image must outlive the module. */
enum code_status code_module_open(const void *image, size_t size, struct code_module **module);
void code_module_close(struct code_module *module);
const struct image *code_module_image(const struct code_module *module);
const struct manifest *code_module_manifest(const struct code_module *module);

enum code_target {
    CODE_TARGET_CPU, /* the settings, the image and `check` choose the engine and instruction set */
    CODE_TARGET_PTX,
};

struct code_request {
    enum code_target target;
    const char *kernel; /* the mangled name */
    uint32_t block[3];  /* the shape to specialise for; all zero for any shape */

    bool check;    /* CPU: instrumented for the checker, on the scalar engine */
    bool scalar;   /* CPU: on the scalar engine, whatever the settings say */
    bool watched;  /* CPU: a debugger is attached, and blocks will run one after the other */
    bool assembly; /* CPU: assembly text instead of a shared object */

    const char *architecture; /* PTX: such as "sm_90" */
    const char *libdevice;    /* PTX: the path of libdevice, or null */
};

/* Compiled code whose checksum has been verified. */
struct code {
    char *bytes; /* followed by a zero byte, so that text is a string */
    size_t size;

    char *path;     /* from where a shared object can be, or was, loaded */
    void *library;  /* dlopen's handle, after code_load */
    int descriptor; /* keeps `path` alive where it is not in the cache; else 0 */
};

enum code_status code_compile(struct code_module *module, const struct code_request *request,
                              struct code *code);

/* Opens a shared object and gives the address of one of its symbols, or reports why it cannot. */
void *code_load(struct code *code, const char *symbol);

/* Also closes the shared object. */
void code_release(struct code *code);

/* The instruction set that CPU code is compiled for, as ANYHIP_ISA spells it. */
const char *code_isa(void);

/* Whether CPU code for this module is the same for every block shape. */
bool code_ignores_block_shape(const struct code_module *module, bool check);

#endif
