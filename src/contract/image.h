/* The image: what executables, objects and code objects hold of device code. It is a header and
 * then LLVM bitcode for AMD's target. Users store images, so every version stays readable. */
#ifndef ANYHIP_CONTRACT_IMAGE_H
#define ANYHIP_CONTRACT_IMAGE_H

#include "base/hash.h"
#include "base/text.h"

enum { IMAGE_VERSION = 1, IMAGE_ARCHITECTURE_BYTES = 32 };

enum image_flag {
    IMAGE_DEBUG = 1 << 0,       /* built with -g */
    IMAGE_UNOPTIMIZED = 1 << 1, /* built with -O0, or with -g and no -O */
    IMAGE_FAST_MATH = 1 << 2,
    IMAGE_RELOCATABLE = 1 << 3, /* built with -fgpu-rdc and not linked yet, so it cannot run */
};

/* An attribute of every function that was built with --hipstdpar, where the bitcode also holds what
 * is meant for the host. */
#define IMAGE_STDPAR_ATTRIBUTE "anyhip-stdpar"

/* An attribute of every function that was written in CUDA. */
#define IMAGE_CUDA_ATTRIBUTE "anyhip-cuda"

/* Keeps LLVM from verifying bitcode with debug information as it reads. Under --hipstdpar, clang's
 * code for the host's thread_local variables is invalid until the address spaces are gone. */
#define IMAGE_READER_OPTION "--disable-auto-upgrade-debug-info"

/* For hipModuleLoadData and its kin, which are given no size. */
#define IMAGE_SIZE_UNKNOWN SIZE_MAX

struct image {
    uint32_t flags; /* enum image_flag */
    uint32_t warp_size;
    char architecture[IMAGE_ARCHITECTURE_BYTES]; /* such as "gfx1030"; zero-terminated */
    const void *bitcode;
    size_t bitcode_size;

    /* image_read sets these, and image_write ignores them. */
    struct hash hash;  /* covers all of the above */
    const void *bytes; /* the whole image, within the memory that was read */
    size_t size;
};

MUST_CHECK bool image_try_write(const struct image *image, struct text *output);
static inline void image_write(const struct image *image, struct text *output) {
    if (!image_try_write(image, output)) out_of_memory();
}

/* Checks the image at the start of `data`, which needs no alignment. Returns NULL, or why it is
 * unusable as a clause such as "it is truncated". The header has a checksum of its own, so a
 * damaged size is never followed. */
const char *image_read(const void *data, size_t size, struct image *image);

/* Finds the next sound image in a program, object or archive, from `*offset` on, and moves
 * `*offset` past it. */
bool image_find(const void *data, size_t size, size_t *offset, struct image *image);

#endif
