/* The GPU architecture that the program was built for, which every device then claims to be. */
#ifndef ANYHIP_RUNTIME_CORE_TARGET_H
#define ANYHIP_RUNTIME_CORE_TARGET_H

#include "base/memory.h"
#include "contract/image.h"

#include <hip/hip_runtime_api.h>

/* An executable or library brings a set of images as it starts, and withdraws it as it ends. */
MUST_CHECK bool target_add_image(const void *image);
void target_remove_image(const void *image);

/* Chooses as the runtime starts. Reports, and returns false, if the program has no code for the
 * architecture that the user has named. */
bool target_choose(struct architecture *target);

/* Whether to refuse the calls that ROCm refuses and CUDA allows: not if the program has CUDA code.
 */
bool target_follows_rocm(void);
void target_note_cuda(void);
/* Two of ROCm's calls refuse a list that is given and empty. */
static inline bool rocm_refuses_list(const void *list, size_t count) {
    return list && !count && target_follows_rocm();
}
/* Whether also to withhold what anyhip offers beyond ROCm: under ANYHIP_STRICT, or if the program
 * was built with --strict. Known once the runtime has started. */
bool target_is_strict(void);
/* Whether the target is strict, and its processor's name starts so. */
bool target_is_strictly(const char *processor);
/* AMD's GPUs from MI300 on have no texture units. */
static inline bool target_lacks_textures(void) {
    return target_is_strictly("gfx94") || target_is_strictly("gfx95");
}

/* The most shared memory that a block may have on the GPUs that the program was written for. */
size_t target_shared_bytes(void);

/* Finds the image of a set that the devices run. `size` may be IMAGE_SIZE_UNKNOWN, and `origin`
 * names the set in a message. */
hipError_t target_find_image(const void *set, size_t size, const char *origin, struct image *image);

/* The image that target_find_image will probably give, or NULL. Starts and reports nothing. */
const void *target_likely_image(const void *set);

#endif
