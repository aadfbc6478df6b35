/* From an image to code for a device, through the kernel cache and the kernel compiler.
 *
 * Every function may be called from any thread. Only the manifest stays in memory: a back end
 * keeps the code that it has loaded. */
#ifndef ANYHIP_CODE_CODE_H
#define ANYHIP_CODE_CODE_H

#include "code/status.h"
#include "contract/image.h"
#include "contract/manifest.h"
#include "contract/variant.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

struct code_module;

/* Gets the image's manifest, from the cache or the compiler. `size` is SIZE_MAX if only the image's
 * header tells the size. The image must outlive the module. */
enum code_status code_module_open(const void *image, size_t size, struct code_module **module);
void code_module_close(struct code_module *module);
const struct image *code_module_image(const struct code_module *module);
const struct manifest *code_module_manifest(const struct code_module *module);

/* Resolves TARGET_ANY_CPU for this module. Only TARGET_SIMD uses the block shape. */
enum variant_target code_target(const struct code_module *module, const struct variant *variant);

/* Compiled code whose checksum has been verified. */
struct code {
    char *bytes; /* followed by a zero byte, so that text is a string */
    size_t size;

    char *path;     /* the shared object's file, in the cache or in memory; may be null */
    void *library;  /* dlopen's handle, after code_load */
    int descriptor; /* keeps a file in memory alive; else 0 */
};

/* A shared object, or PTX, for the kernel of that mangled name. */
enum code_status code_compile(struct code_module *module, const char *kernel,
                              const struct variant *variant, struct code *code);

/* The same with assembly text in place of a shared object. */
enum code_status code_compile_to_text(struct code_module *module, const char *kernel,
                                      const struct variant *variant, struct code *code);

struct code_request {
    const char *kernel;
    struct variant variant;
    bool as_text;
    bool optional;     /* says nothing of a failure, and never falls back to another engine */
    bool cached_only;  /* implies `optional` */
    bool on_own_image; /* for a future */
};

/* The general form of the two above. */
enum code_status code_obtain(struct code_module *module, const struct code_request *request,
                             struct code *code);

/* Opens a shared object and gives the address of one of its symbols. */
enum code_status code_load(struct code *code, const char *symbol, void **address);

/* Also closes the shared object. */
void code_release(struct code *code);

#endif
