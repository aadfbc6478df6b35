/* An image's variables and kernels on a CPU device. */
#ifndef ANYHIP_HAL_CPU_MODULE_H
#define ANYHIP_HAL_CPU_MODULE_H

#include "code/future.h"
#include "contract/cpu_abi.h"
#include "hal/backend.h"

#include <pthread.h>

struct cpu_module {
    struct code_module *code;
    const struct manifest *manifest;
    char *globals;
    void *allocation; /* holds `globals`, which may need more alignment than it has */
    struct cpu_loaded_kernel *kernels; /* touched only by the hooks, which never overlap */
};

/* Constant once it is loaded, but for the last group of fields. */
struct cpu_loaded_kernel {
    struct cpu_module *module;
    const struct manifest_kernel *entry;
    const struct cpu_kernel *compiled;
    bool watched; /* built for a debugger, and one is attached */

    struct cpu_loaded_kernel *next;
    struct code code;

    /* Quick code stands in until better code is compiled. Written under `lock`. */
    pthread_mutex_t lock;
    _Atomic(struct code_future *) future;
    _Atomic(struct cpu_loaded_kernel *) successor;
};

/* Hooks of struct device_ops. */
hipError_t cpu_module_load(struct backend_device *device, struct code_module *code,
                           struct backend_module **result);
void cpu_module_unload(struct backend_device *device, struct backend_module *handle);
hipError_t cpu_variable_address(struct backend_device *device, struct backend_module *handle,
                                size_t index, void **address);
hipError_t cpu_kernel_load(struct backend_device *device, struct backend_module *handle,
                           size_t index, const struct variant *variant,
                           struct backend_kernel **result);
struct kernel_engine cpu_kernel_engine(struct backend_device *device,
                                       struct backend_kernel *kernel);

extern const struct special_ops cpu_specials;

/* The kernel itself, or the better code that it stood in for. Waits for that if `patient`. */
const struct cpu_loaded_kernel *cpu_kernel_best(struct cpu_loaded_kernel *kernel, bool patient);

/* Whether the module's kernels can be debugged, and a debugger is attached. */
bool cpu_module_is_watched(const struct code_module *code);

/* The same kernel on the scalar engine, or null. It is the caller's to unload, not the module's. */
struct cpu_loaded_kernel *cpu_kernel_load_scalar(const struct cpu_loaded_kernel *kernel);
void cpu_kernel_unload(struct cpu_loaded_kernel *kernel);

#endif
