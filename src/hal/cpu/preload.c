/* gdb moves a breakpoint on a line without code to the next line that has some. Until a kernel is
 * loaded that is a line of the host, where the program would stop by mistake. */
#include "hal/cpu/preload.h"

#include "contract/image.h"
#include "contract/settings.h"
#include "hal/cpu/machine.h"
#include "hal/cpu/module.h"

#include <stdatomic.h>

/* For the whole process. Each costs a compilation the first time, and slows gdb a little. */
enum { MAX_PRELOADED_KERNELS = 200 };

/* The library stays open for ever. A launch opens the same file, and so gets this very copy. */
static void preload(struct code_module *module, const char *kernel) {
    struct code code;
    if (code_compile(module, kernel, &(struct variant){.watched = true}, &code) != CODE_OK) return;
    void *unused = NULL;
    if (code.path && code_load(&code, CPU_KERNEL_SYMBOL, &unused) == CODE_OK) code.library = NULL;
    code_release(&code);
}

void cpu_preload_for_debugger(const void *image) {
    static atomic_size_t preloaded;
    struct image header;
    struct code_module *module = NULL;
    if (!cpu_is_traced() || image_read(image, IMAGE_SIZE_UNKNOWN, &header) ||
        (header.flags & (IMAGE_DEBUG | IMAGE_RELOCATABLE)) != IMAGE_DEBUG || settings()->invalid ||
        code_module_open(image, IMAGE_SIZE_UNKNOWN, &module) != CODE_OK)
        return;
    const struct manifest *manifest = code_module_manifest(module);
    bool watched = cpu_module_is_watched(module);
    for (size_t i = 0; watched && i < manifest->kernel_count; i++)
        if (preloaded++ < MAX_PRELOADED_KERNELS) preload(module, manifest->kernels[i].name);
    code_module_close(module);
}
