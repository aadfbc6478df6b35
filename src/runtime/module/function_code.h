/* A function's compiled code on a device, and what that code needs of the device. */
#ifndef ANYHIP_RUNTIME_MODULE_FUNCTION_CODE_H
#define ANYHIP_RUNTIME_MODULE_FUNCTION_CODE_H

#include "runtime/module/function.h"
#include "runtime/module/module.h"

/* The code to run for a block shape, or for any if `block` is null. Compiles it if necessary. */
hipError_t function_code(struct function *function, struct device *device, const uint32_t *block,
                         struct backend_kernel **kernel);

hipError_t function_usage(struct function *function, struct device *device, int block_threads,
                          size_t dynamic_shared_bytes, struct kernel_usage *usage);

/* Of the block sizes that keep the most threads resident, chooses the largest. A `limit` of 0 is
 * none. */
hipError_t function_best_block_size(struct function *function, struct device *device,
                                    size_t shared_bytes, int limit, int *grid_size,
                                    int *block_size);

#endif
