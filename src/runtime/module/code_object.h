/* Makes a module from a code object: an image that the program loads as it runs. */
#ifndef ANYHIP_RUNTIME_MODULE_CODE_OBJECT_H
#define ANYHIP_RUNTIME_MODULE_CODE_OBJECT_H

#include <hip/hip_runtime_api.h>

/* Copies the image. `size` may be IMAGE_SIZE_UNKNOWN, and `origin` names the data in a message. */
hipError_t code_object_load(hipModule_t *handle, const void *data, size_t size, const char *origin);
hipError_t code_object_load_file(hipModule_t *handle, const char *path);

#endif
