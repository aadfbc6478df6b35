/* The GPU architecture that the program was built for, which every device then claims to be. */
#ifndef ANYHIP_RUNTIME_CORE_TARGET_H
#define ANYHIP_RUNTIME_CORE_TARGET_H

#include "base/memory.h"
#include "contract/image.h"

/* An executable or library brings an image as it starts, and withdraws it as it ends. */
MUST_CHECK bool target_add_image(const void *image);
void target_remove_image(const void *image);

/* Only the architecture and the warp size of the result are meaningful. */
struct image target_of_program(void);

#endif
