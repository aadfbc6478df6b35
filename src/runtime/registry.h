/* The images, kernels and variables that executables and shared libraries announce as they start.
 */
#ifndef ANYHIP_RUNTIME_REGISTRY_H
#define ANYHIP_RUNTIME_REGISTRY_H

#include "contract/image.h"
#include "runtime/function.h"

/* Finds a kernel by its host address, and takes a reference. */
hipError_t registry_function(const void *host_address, struct function **function);

/* Finds the current device's copy of a variable by its host address. */
hipError_t registry_variable(const void *host_address, void **address, size_t *bytes);

/* The architecture and warp size that the program was built for. */
struct image registry_target(void);

/* clang emits the calls to these. */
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
