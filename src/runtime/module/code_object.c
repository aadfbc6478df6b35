#include "runtime/module/code_object.h"

#include "base/file.h"
#include "runtime/core/target.h"
#include "runtime/module/module.h"

#include <errno.h>
#include <string.h>

hipError_t code_object_load(hipModule_t *handle, const void *data, size_t size,
                            const char *origin) {
    if (!handle || !data) return hipErrorInvalidValue;
    hipError_t status = runtime_start();
    if (status) return status;
    struct image image;
    status = target_find_image(data, size, origin, &image);
    if (status) return status;
    void *copy = malloc(image.size);
    if (!copy) return hipErrorOutOfMemory;
    struct module *module = module_create(memcpy(copy, image.bytes, image.size), copy);
    if (!module) return hipErrorOutOfMemory;
    status = module_open(module);
    if (status)
        module_close(module);
    else
        *handle = module->object.handle;
    return status;
}

hipError_t code_object_load_file(hipModule_t *handle, const char *path) {
    if (!handle || !path || !*path) return hipErrorInvalidValue;
    struct text contents = {0};
    hipError_t status = hipErrorFileNotFound;
    if (file_read(path, &contents))
        status = code_object_load(handle, text_string(&contents), contents.length, path);
    else if (errno == ENOMEM)
        status = hipErrorOutOfMemory;
    text_free(&contents);
    return status;
}
