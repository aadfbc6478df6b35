/* Checking a launch and turning it into a command. */
#ifndef ANYHIP_RUNTIME_MODULE_LAUNCH_H
#define ANYHIP_RUNTIME_MODULE_LAUNCH_H

#include "runtime/core/work.h"
#include "runtime/module/function.h"

struct launch_shape {
    dim3 grid, block;
    size_t shared_bytes;
    hipStream_t stream;
};

struct launch {
    struct launch_shape shape;
    /* The address of each argument, or else a list with HIP_LAUNCH_PARAM_BUFFER_POINTER. */
    void **arguments, **extra;
    bool cooperative, grid_in_threads;
    hipEvent_t start, stop; /* optional, recorded around the kernel */
};

/* Writes the kernel's `argument_bytes` to `packed`. */
hipError_t launch_pack(const struct function *function, const struct launch *launch, void *packed);

/* Checks the shape, and gives it with the grid counted in blocks. */
hipError_t launch_check(struct function *function, struct device *device,
                        const struct launch *launch, struct launch_shape *shape);

/* Checks the shape, compiles if necessary, and fills `work`, which refers to `packed`. */
hipError_t launch_prepare(struct function *function, struct device *device,
                          const struct launch *launch, const void *packed, struct work *work);

/* Pack, prepare and submit a launch, by a kernel's host address or by a module's function. */
hipError_t launch_kernel(const void *kernel, const struct launch *launch);
hipError_t launch_function(hipFunction_t handle, const struct launch *launch);

#endif
