/* The image: what executables, objects and code objects hold of device code. It is a header and
 * then LLVM bitcode for one architecture of AMD's. Users store images, so every version stays
 * readable. The images of one source make a set, which is stored as a bundle. An image that stands
 * alone is a set too. */
#ifndef ANYHIP_CONTRACT_IMAGE_H
#define ANYHIP_CONTRACT_IMAGE_H

#include "base/hash.h"
#include "base/readable.h"
#include "base/text.h"
#include "contract/architecture.h"
#include "contract/bundle.h"

enum { IMAGE_VERSION = 1 };

enum image_flag {
    IMAGE_DEBUG = 1 << 0,       /* built with -g */
    IMAGE_UNOPTIMIZED = 1 << 1, /* built with -O0, or with -g and no -O */
    IMAGE_FAST_MATH = 1 << 2,
    IMAGE_RELOCATABLE = 1 << 3, /* built with -fgpu-rdc and not linked yet, so it cannot run */
    IMAGE_STRICT = 1 << 4,      /* built with --strict */
    IMAGE_CUDA = 1 << 5,        /* some of its source was CUDA */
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
#define IMAGE_SIZE_UNKNOWN SIZE_UNKNOWN

struct image {
    uint32_t flags; /* enum image_flag */
    uint32_t warp_size;
    char architecture[PROCESSOR_BYTES]; /* such as "gfx1030"; zero-terminated */
    uint32_t features;                  /* enum architecture_feature */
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

struct architecture image_architecture(const struct image *image);

/* Checks the image that fits the GPU best, of the set at the start of `data`, which needs no
 * alignment. Returns NULL, or why it is unusable as a clause such as "it is truncated". The header
 * has a checksum of its own, so a damaged size is never followed. */
const char *image_choose(const void *data, size_t size, const struct architecture *gpu,
                         struct image *image);
/* The same without a look at the bitcode, which may then be damaged or missing. */
const char *image_peek(const void *data, size_t size, const struct architecture *gpu,
                       struct image *image);
/* As image_choose, for the first with warps of 32, which runs on every back end, else the first. */
const char *image_read(const void *data, size_t size, struct image *image);

/* Goes through the headers of a set. */
struct image_walk {
    struct bundle_reader bundle;
    bool is_bundle;
    size_t count;
    const char *problem; /* why the walk ended early, or NULL */
};
struct image_walk image_walk(const void *data, size_t size);
bool image_next(struct image_walk *walk, struct image *image);

struct image_set {
    const void *bytes;
    size_t size;
};

/* Finds the next sound set in a program, object or archive, from `*offset` on, and moves `*offset`
 * past it. */
bool image_find_set(const void *data, size_t size, size_t *offset, struct image_set *set);
/* The same, for the image that image_read takes from the set. */
bool image_find(const void *data, size_t size, size_t *offset, struct image *image);

#endif
