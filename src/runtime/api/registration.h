/* The calls that clang emits, with which a program announces its device code as it starts. */
#ifndef ANYHIP_RUNTIME_API_REGISTRATION_H
#define ANYHIP_RUNTIME_API_REGISTRATION_H

#include <hip/hip_runtime_api.h>

ANYHIP_BEGIN_API
void **__hipRegisterFatBinary(const void *wrapper);
void __hipUnregisterFatBinary(void **handle);
void __hipRegisterFunction(void **handle, const void *host_address, const char *unused_name,
                           const char *name, unsigned thread_limit, void *thread_index,
                           void *block_index, void *block, void *grid, int *warp_size);
void __hipRegisterVar(void **handle, void *host_address, const char *unused_name, const char *name,
                      int is_extern, size_t bytes, int is_constant, int is_global);
void __hipRegisterManagedVar(void **handle, void **storage, const void *initial, const char *name,
                             size_t bytes, unsigned alignment);
void __hipRegisterTexture(void **handle, void *host_address, const char *unused_name,
                          const char *name, int type, int normalized, int is_extern);
ANYHIP_END_API

#endif
