/* The kernels of an image as LLVM's back end compiles them for an AMD GPU. */
#ifndef ANYHIP_CLI_DUMP_AMD_H
#define ANYHIP_CLI_DUMP_AMD_H

#include "base/arena.h"
#include "base/array.h"
#include "base/map.h"
#include "contract/image.h"

enum { AMD_RESOURCES = 8 };

struct amd_kernel {
    const char *name;
    const char *resources[AMD_RESOURCES]; /* as text; NULL for a kind that the GPU lacks */
};

struct amd_listing {
    struct arena arena;
    ARRAY(struct amd_kernel) kernels;
    struct string_map assembly; /* from each function's symbol to its text */
};

/* The image may have been built for another GPU. Reports a failure. Either way, the caller frees
 * the listing, which starts zeroed. */
bool amd_compile(const struct image *image, const struct architecture *gpu,
                 struct amd_listing *listing);

/* Appends the kernel's resources, its assembly, and that of the functions that it calls. */
void amd_describe_kernel(const struct amd_listing *listing, const struct amd_kernel *kernel,
                         struct text *text);

void amd_listing_free(struct amd_listing *listing);

#endif
