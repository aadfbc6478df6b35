/* Texture variables. Binding one makes a texture object, and stores it in the device's copy. */
#ifndef ANYHIP_RUNTIME_TEXTURE_REFERENCE_H
#define ANYHIP_RUNTIME_TEXTURE_REFERENCE_H

#include "runtime/texture/texture.h"

/* Samples the resource as the reference's fields say now. Memory that is not aligned needs an
 * `offset`, as on a GPU, although sampling here can start at any texel and so it is always 0. */
hipError_t reference_bind(const textureReference *reference, hipResourceDesc resource,
                          size_t *offset);

#endif
