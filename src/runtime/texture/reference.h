/* Texture variables. Binding one makes a texture object, and stores it in the device's copy. */
#ifndef ANYHIP_RUNTIME_TEXTURE_REFERENCE_H
#define ANYHIP_RUNTIME_TEXTURE_REFERENCE_H

#include "runtime/texture/texture.h"

/* Samples the resource as the reference's fields say now. Memory that is not aligned needs an
 * `offset`, as on a GPU, although sampling here can start at any texel and so it is always 0. */
hipError_t reference_bind(const textureReference *reference, hipResourceDesc resource,
                          size_t *offset);

/* Lends a host side to a code object's texture variable, for as long as the module lives. */
hipError_t reference_of_module(textureReference **reference, hipModule_t module, const char *name);
/* The address of the current device's copy. */
hipError_t reference_find_on_device(const textureReference *reference, char **address);
/* Each device has its own binding, so the former one is read from there. Takes `object` over. */
hipError_t reference_store_binding(const textureReference *reference, hipTextureObject_t object);

#endif
