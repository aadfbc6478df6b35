#include "hal/nvidia/kernels/module.h"

#include "code/first_use.h"
#include "contract/ptx_abi.h"
#include "hal/nvidia/context/blame.h"
#include "hal/nvidia/kernels/spare.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* Between attempts to make a spare context, each of which takes about as long. */
enum { SPARE_RETRY_US = 200000 };

struct gpu_module {
    struct gpu *gpu;
    const struct manifest *manifest;
    struct gpu_segment segment;
    struct gpu_kernel kernels[]; /* in the manifest's order */
};

static struct gpu_module *module_of(struct backend_module *module) {
    return (struct gpu_module *)module;
}

hipError_t gpu_module_load(struct backend_device *device, struct code_module *code,
                           struct backend_module **module) {
    const size_t count = code_module_manifest(code)->kernel_count;
    struct gpu_module *created = calloc(1, sizeof *created + (count * sizeof *created->kernels));
    if (!created) return hipErrorOutOfMemory;
    created->gpu = gpu_of(device);
    created->manifest = code_module_manifest(code);
    gpu_segment_init(&created->segment, created->gpu, created->manifest);
    for (size_t i = 0; i < count; i++) {
        created->kernels[i].gpu = created->gpu;
        created->kernels[i].code = code;
        created->kernels[i].segment = &created->segment;
        created->kernels[i].entry = &created->manifest->kernels[i];
    }
    *module = (struct backend_module *)created;
    return hipSuccess;
}

static void discard_code(struct gpu_kernel *kernel) {
    if (kernel->number) gpu_blame_remove_kernel(kernel->gpu, kernel->number);
    gpu_unit_discard(kernel->gpu, kernel->versions.plain);
    gpu_unit_discard(kernel->gpu, kernel->versions.twin);
    free(kernel->ptx);
    if (kernel->special) discard_code(kernel->special);
    free(kernel->special);
}

void gpu_module_unload(struct backend_device *device, struct backend_module *module) {
    (void)device;
    struct gpu_module *own = module_of(module);
    GPU_VISIT visit = gpu_enter(own->gpu);
    for (size_t i = 0; i < own->manifest->kernel_count; i++) discard_code(&own->kernels[i]);
    gpu_segment_destroy(&own->segment);
    if (visit.status == DRIVER_OK) (void)gpu_tidy(own->gpu, false);
    free(own);
}

/* ---- Variables */

hipError_t gpu_variable_address(struct backend_device *device, struct backend_module *module,
                                size_t index, void **address) {
    (void)device;
    struct gpu_module *own = module_of(module);
    char *segment = NULL;
    GPU_VISIT visit = gpu_enter(own->gpu);
    const int status =
        visit.status == DRIVER_OK ? gpu_segment_base(&own->segment, &segment) : visit.status;
    if (status == DRIVER_OK) *address = segment + own->manifest->variables[index].offset;
    return gpu_result(own->gpu, status);
}

void gpu_variable_expose(struct backend_device *device, struct backend_module *module,
                         size_t index) {
    (void)device;
    struct gpu_module *own = module_of(module);
    if (own->manifest->variables[index].kind == MANIFEST_CONSTANT)
        own->segment.constants.exposed = true;
}

/* ---- Kernels */

struct gpu_kernel *gpu_module_kernel(struct backend_module *module, size_t index) {
    return &module_of(module)->kernels[index];
}

void gpu_complete_variant(const struct gpu *gpu, struct variant *variant) {
    variant->target = TARGET_PTX;
    variant->isa = gpu->architecture;
}

bool gpu_kernel_describe(struct gpu_kernel *kernel, const char *ptx) {
    char *symbol = ptx_try_symbol(kernel->entry->name);
    kernel->number = symbol ? gpu_blame_add_kernel(kernel->gpu, kernel->entry->name) : 0;
    if (kernel->number) {
        kernel->reserved_bytes = ptx_reserved_bytes(ptx, symbol);
        kernel->has_open_stack = strstr(ptx, PTX_OPEN_STACK_COMMENT) != NULL;
    }
    free(symbol);
    return kernel->number != 0;
}

static hipError_t compile(struct gpu_kernel *kernel, const struct variant *variant) {
    kernel->variant = *variant;
    gpu_complete_variant(kernel->gpu, &kernel->variant);
    struct code code;
    const hipError_t error = code_error(
        code_for_first_use(kernel->code, kernel->entry->name, &kernel->variant, &code, NULL));
    if (error) return error;
    if (gpu_kernel_describe(kernel, code.bytes)) {
        kernel->ptx = code.bytes;
        code.bytes = NULL;
    }
    code_release(&code);
    return kernel->number ? hipSuccess : hipErrorOutOfMemory;
}

int gpu_kernel_unit(struct gpu_kernel *kernel, uint32_t block_threads, enum gpu_patience patience,
                    struct gpu_unit **unit) {
    struct gpu *gpu = kernel->gpu;
    *unit = gpu_unit_find(kernel, block_threads);
    if (*unit) return DRIVER_OK;
    if (!gpu_pause(gpu, patience)) return DRIVER_NOT_READY;
    const int status =
        gpu_unit_prepare(kernel, block_threads, &gpu->primary, &kernel->versions, unit);
    gpu_resume(gpu);
    return status;
}

int gpu_kernel_unit_or_spare(struct gpu_kernel *kernel, uint32_t block_threads,
                             struct gpu_unit **unit,
                             int (*use)(struct gpu_unit *unit, cu_stream stream, void *argument),
                             void *argument) {
    for (;; usleep(SPARE_RETRY_US)) {
        int status = gpu_kernel_unit(kernel, block_threads, GPU_PATIENCE_LAST_MS, unit);
        if (status == DRIVER_NOT_READY)
            status = gpu_spare_use(kernel, block_threads, use, argument);
        if (status != DRIVER_NOT_READY) return status;
    }
}

hipError_t gpu_kernel_load(struct backend_device *device, struct backend_module *module,
                           size_t index, const struct variant *variant,
                           struct backend_kernel **kernel) {
    (void)device;
    struct gpu *gpu = module_of(module)->gpu;
    struct gpu_kernel *own = &module_of(module)->kernels[index];
    const hipError_t error = own->ptx ? hipSuccess : compile(own, variant);
    if (error) return error;
    struct gpu_unit *unit = NULL;
    GPU_VISIT visit = gpu_enter(gpu);
    int status = visit.status;
    if (status == DRIVER_OK) status = gpu_kernel_unit(own, 1, GPU_PATIENCE_NONE, &unit);
    if (status == DRIVER_NOT_READY) status = DRIVER_OK; /* the kernel's first use will load it */
    if (status == DRIVER_OK) *kernel = (struct backend_kernel *)own;
    return gpu_result(gpu, status);
}

struct usage_query {
    const struct gpu_kernel *kernel;
    int block_threads;
    size_t dynamic_shared_bytes;
    struct kernel_usage *usage;
};

static int measure(struct gpu_unit *unit, cu_stream stream, void *argument) {
    (void)stream;
    const struct usage_query *question = argument;
    struct kernel_usage *usage = question->usage;
    *usage = (struct kernel_usage){.registers = unit->registers,
                                   .private_bytes = (size_t)unit->private_bytes,
                                   .max_block_threads = (int)question->kernel->entry->max_threads};
    if (question->block_threads <= 0 || question->block_threads > usage->max_block_threads)
        return DRIVER_OK;
    return driver.resident_blocks(&usage->resident_blocks, unit->function, question->block_threads,
                                  question->kernel->reserved_bytes +
                                      question->dynamic_shared_bytes);
}

hipError_t gpu_kernel_usage(struct backend_device *device, struct backend_kernel *kernel,
                            int block_threads, size_t dynamic_shared_bytes,
                            struct kernel_usage *usage) {
    (void)device;
    struct gpu_kernel *own = (struct gpu_kernel *)kernel;
    struct usage_query question = {own, block_threads, dynamic_shared_bytes, usage};
    struct gpu_unit *unit = NULL;
    GPU_VISIT visit = gpu_enter(own->gpu);
    int status = visit.status;
    if (status == DRIVER_OK)
        status = gpu_kernel_unit_or_spare(own, (uint32_t)block_threads, &unit, measure, &question);
    if (status == DRIVER_OK && unit) status = measure(unit, NULL, &question);
    return gpu_result(own->gpu, status);
}
