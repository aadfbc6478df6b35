#include "runtime/api/registration.h"

#include "runtime/module/registry.h"

/* What clang passes to __hipRegisterFatBinary. */
struct image_wrapper {
    uint32_t magic, version;
    const void *image;
};

void **__hipRegisterFatBinary(const void *wrapper) {
    return (void **)registry_add_image(((const struct image_wrapper *)wrapper)->image);
}

void __hipUnregisterFatBinary(void **handle) {
    registry_retire_image((struct registration *)handle);
}

#define UNUSED __attribute__((unused))

void __hipRegisterFunction(void **handle, const void *host_address, UNUSED const char *unused_name,
                           const char *name, UNUSED unsigned thread_limit,
                           UNUSED void *thread_index, UNUSED void *block_index, UNUSED void *block,
                           UNUSED void *grid, UNUSED int *warp_size) {
    registry_add_kernel((struct registration *)handle, host_address, name);
}

void __hipRegisterVar(void **handle, void *host_address, UNUSED const char *unused_name,
                      const char *name, UNUSED int is_extern, UNUSED size_t bytes,
                      UNUSED int is_constant, UNUSED int is_global) {
    registry_add_variable((struct registration *)handle, host_address, name);
}

void __hipRegisterManagedVar(void **handle, void **storage, const void *initial, const char *name,
                             size_t bytes, unsigned alignment) {
    registry_add_managed((struct registration *)handle, name, storage, initial, bytes, alignment);
}

void __hipRegisterTexture(void **handle, void *host_address, const char *unused_name,
                          const char *name, int type, int normalized, int is_extern) {
    (void)type, (void)normalized;
    __hipRegisterVar(handle, host_address, unused_name, name, is_extern, sizeof(textureReference),
                     0, 0);
}
