#include "runtime/module/preload.h"

#include "code/habit.h"
#include "runtime/core/target.h"
#include "runtime/module/function_code.h"
#include "runtime/module/special.h"

/* A larger program may well use other kernels in each run. */
enum { MAX_MODULES = 8, MAX_KERNELS = 32 };

static void count_module(void *module, void *count) {
    (void)module;
    ++*(size_t *)count;
}

static void preload_kernel(struct module *module, const char *name, struct device *device) {
    SCOPED struct function *function = NULL;
    struct backend_kernel *kernel = NULL;
    if (code_was_launched(code_module_image(module->code), name) &&
        module_function(module, name, &function) == hipSuccess &&
        function_code(function, device, NULL, &kernel) == hipSuccess)
        special_recall(function, device);
}

static void preload_module(void *object, void *device) {
    struct module *module = object;
    const void *bytes = target_likely_image(module->image);
    struct image image;
    if (!bytes || image_read(bytes, IMAGE_SIZE_UNKNOWN, &image) || !code_was_launched(&image, "") ||
        module_open(module) || module->manifest->kernel_count > MAX_KERNELS)
        return;
    for (size_t i = 0; i < module->manifest->kernel_count; i++)
        preload_kernel(module, module->manifest->kernels[i].name, device);
}

void preload_kernels(void) {
    static atomic_bool done;
    struct device *device = NULL;
    if (done || atomic_exchange(&done, true) || device_current(&device) ||
        !device_can(device).has_driver)
        return;
    size_t modules = 0;
    object_for_each(OBJECT_MODULE, count_module, &modules);
    if (modules <= MAX_MODULES) object_for_each(OBJECT_MODULE, preload_module, device);
}
