#include "backends/nvidia/module.h"

#include "backends/nvidia/ptx_text.h"
#include "runtime/code/code.h"
#include "support/diagnostic.h"
#include "support/ptx_abi.h"

#include <stdlib.h>

struct gpu_module {
    struct gpu *gpu;
    struct code_module *code;
    const struct manifest *manifest;
    pthread_mutex_t lock;       /* held while loading; guards the rest */
    cu_module joint;            /* null until a variable or a kernel needs it */
    struct gpu_kernel *kernels; /* in the manifest's order */
};

static struct gpu_module *module_of(struct backend_module *module) {
    return (struct gpu_module *)module;
}

/* One kernel, or the joint unit for a null name. */
static int compile(struct gpu_module *module, const char *kernel, struct code *code) {
    const struct code_request request = {.target = CODE_TARGET_PTX,
                                         .kernel = kernel,
                                         .architecture = module->gpu->architecture,
                                         .libdevice = ptx_libdevice()};
    switch (code_compile(module->code, &request, code)) {
    case CODE_OK: return DRIVER_OK;
    case CODE_INVALID_IMAGE: return DRIVER_INVALID_IMAGE;
    case CODE_UNSUPPORTED: return DRIVER_NO_BINARY_FOR_GPU;
    case CODE_OUT_OF_MEMORY: return DRIVER_OUT_OF_MEMORY;
    default: return DRIVER_OPERATING_SYSTEM;
    }
}

static int assemble(struct gpu *gpu, const char *ptx, const char *what, cu_module *unit) {
    char log[2048] = "";
    int options[] = {DRIVER_JIT_ERROR_LOG_BUFFER, DRIVER_JIT_ERROR_LOG_BUFFER_SIZE_BYTES};
    void *values[] = {log, (void *)(uintptr_t)(sizeof log - 1)};
    int status = driver.module_load(unit, ptx, COUNT_OF(options), options, values);
    if (status != DRIVER_OK && !driver_is_fault(status))
        report_error("the NVIDIA driver cannot load %s: %s%s%s", what, driver_error_text(status),
                     *log ? "\n" : "", log);
    if (status != DRIVER_OK) return status;
    status = gpu_printer_attach(gpu, *unit);
    if (status != DRIVER_OK) {
        (void)driver.module_unload(*unit);
        *unit = NULL;
    }
    return status;
}

/* Finds the entry, and opts in to all the shared memory that its static variables leave. */
static int find_function(const struct gpu_kernel *kernel, cu_module unit, const char *suffix,
                         cu_function *function) {
    char *symbol = ptx_symbol(kernel->entry->name);
    char *name = xformat("%s%s", symbol, suffix);
    int static_bytes = 0;
    int status = driver.module_function(function, unit, name);
    free(name);
    free(symbol);
    if (status == DRIVER_OK)
        status =
            driver.function_get(&static_bytes, DRIVER_FUNC_ATTRIBUTE_SHARED_SIZE_BYTES, *function);
    if (status != DRIVER_OK) return status;
    return driver.function_set(*function, DRIVER_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES,
                               (int)kernel->module->gpu->shared_bytes - static_bytes);
}

static int bind_kernel(struct gpu_kernel *kernel, cu_module unit, const char *ptx) {
    cu_function function = NULL;
    int threads = 0;
    int status = find_function(kernel, unit, "", &function);
    if (status == DRIVER_OK)
        status =
            driver.function_get(&threads, DRIVER_FUNC_ATTRIBUTE_MAX_THREADS_PER_BLOCK, function);
    if (status != DRIVER_OK) return status;
    char *symbol = ptx_symbol(kernel->entry->name);
    kernel->reserved_bytes = ptx_reserved_bytes(ptx, symbol);
    free(symbol);
    kernel->max_threads = (uint32_t)threads;
    kernel->function = function;
    return DRIVER_OK;
}

static bool needs_twin(const struct gpu_kernel *kernel) {
    return kernel->function && kernel->max_threads < kernel->entry->max_threads;
}

static void append_twin(struct text *output, const char *ptx, const struct gpu_kernel *kernel) {
    char *symbol = ptx_symbol(kernel->entry->name);
    (void)ptx_append_twin(output, ptx, symbol, kernel->entry->max_threads);
    free(symbol);
}

static int bind_twin(struct gpu_kernel *kernel, cu_module unit) {
    cu_function twin = NULL;
    const int status = find_function(kernel, unit, PTX_TWIN_SUFFIX, &twin);
    if (status == DRIVER_OK) atomic_store_explicit(&kernel->twin, twin, memory_order_release);
    return status;
}

static void unload_joint(struct gpu_module *module) {
    if (module->joint) (void)driver.module_unload(module->joint);
    module->joint = NULL;
    for (size_t i = 0; i < module->manifest->kernel_count; i++) {
        struct gpu_kernel *kernel = &module->kernels[i];
        if (!kernel->entry->uses_module_state) continue;
        kernel->function = NULL;
        atomic_store(&kernel->twin, NULL);
    }
}

/* Loads the text as the joint unit. Appends to `twins` those that its kernels lack. */
static int bind_joint(struct gpu_module *module, const char *ptx, struct text *twins) {
    int status =
        assemble(module->gpu, ptx, "a module's variables and their kernels", &module->joint);
    for (size_t i = 0; i < module->manifest->kernel_count && status == DRIVER_OK; i++) {
        struct gpu_kernel *kernel = &module->kernels[i];
        if (!kernel->entry->uses_module_state) continue;
        status = bind_kernel(kernel, module->joint, ptx);
        /* The compiler leaves out a kernel that it cannot translate. */
        if (status == DRIVER_NOT_FOUND) status = DRIVER_OK;
        if (needs_twin(kernel) && bind_twin(kernel, module->joint) != DRIVER_OK)
            append_twin(twins, ptx, kernel);
    }
    return status;
}

static int run_initializer(cu_module unit) {
    cu_function function = NULL;
    int status = driver.module_function(&function, unit, PTX_INITIALIZER_SYMBOL);
    if (status == DRIVER_NOT_FOUND) return DRIVER_OK;
    if (status == DRIVER_OK)
        status = driver.launch(function, 1, 1, 1, 1, 1, 1, 0, NULL, NULL, NULL);
    return status == DRIVER_OK ? driver.stream_synchronize(NULL) : status;
}

/* A twin must share the variables, so it cannot be added later, when they hold data. */
static int load_joint(struct gpu_module *module) {
    if (module->joint) return DRIVER_OK;
    struct code code;
    int status = compile(module, NULL, &code);
    if (status != DRIVER_OK) return status;
    struct text twins = {0};
    status = bind_joint(module, code.bytes, &twins);
    if (status == DRIVER_OK && twins.length != 0) {
        char *extended = xformat("%s%s", code.bytes, twins.data);
        unload_joint(module);
        status = bind_joint(module, extended, &twins);
        free(extended);
    }
    if (status == DRIVER_OK) status = run_initializer(module->joint);
    if (status != DRIVER_OK) unload_joint(module);
    text_free(&twins);
    code_release(&code);
    return status;
}

static int load_alone(struct gpu_kernel *kernel) {
    struct code code;
    int status = compile(kernel->module, kernel->entry->name, &code);
    if (status != DRIVER_OK) return status;
    if (!kernel->unit)
        status = assemble(kernel->module->gpu, code.bytes, kernel->entry->name, &kernel->unit);
    if (status == DRIVER_OK) status = bind_kernel(kernel, kernel->unit, code.bytes);
    code_release(&code);
    return status;
}

static int load_twin_alone(struct gpu_kernel *kernel) {
    struct code code;
    int status = compile(kernel->module, kernel->entry->name, &code);
    if (status != DRIVER_OK) return status;
    struct text extended = {0};
    text_append(&extended, code.bytes);
    append_twin(&extended, code.bytes, kernel);
    if (!kernel->twin_unit)
        status =
            assemble(kernel->module->gpu, extended.data, kernel->entry->name, &kernel->twin_unit);
    if (status == DRIVER_OK) status = bind_twin(kernel, kernel->twin_unit);
    text_free(&extended);
    code_release(&code);
    return status;
}

/* Compiling alone a kernel that the joint unit lacks prints the reason. */
static int explain_absence(struct gpu_kernel *kernel) {
    struct code code;
    const int status = compile(kernel->module, kernel->entry->name, &code);
    if (status != DRIVER_OK) return status;
    code_release(&code);
    return DRIVER_NOT_FOUND;
}

static int load_kernel(struct gpu_kernel *kernel) {
    if (kernel->function) return DRIVER_OK;
    if (!kernel->entry->uses_module_state) return load_alone(kernel);
    const int status = load_joint(kernel->module);
    return status != DRIVER_OK || kernel->function ? status : explain_absence(kernel);
}

int gpu_kernel_function(struct gpu_kernel *kernel, uint32_t block_threads, cu_function *function) {
    *function = block_threads <= kernel->max_threads || !needs_twin(kernel)
                    ? kernel->function
                    : atomic_load_explicit(&kernel->twin, memory_order_acquire);
    if (*function) return DRIVER_OK;
    if (kernel->entry->uses_module_state) return DRIVER_LAUNCH_OUT_OF_RESOURCES;
    pthread_mutex_lock(&kernel->module->lock);
    const int status = atomic_load(&kernel->twin) ? DRIVER_OK : load_twin_alone(kernel);
    pthread_mutex_unlock(&kernel->module->lock);
    *function = atomic_load(&kernel->twin);
    return status;
}

hipError_t gpu_module_load(struct backend_device *device, struct code_module *code,
                           struct backend_module **module) {
    struct gpu_module *created = xcalloc(1, sizeof *created);
    created->gpu = gpu_of(device);
    created->code = code;
    created->manifest = code_module_manifest(code);
    pthread_mutex_init(&created->lock, NULL);
    created->kernels = xcalloc(created->manifest->kernel_count, sizeof *created->kernels);
    for (size_t i = 0; i < created->manifest->kernel_count; i++) {
        created->kernels[i].module = created;
        created->kernels[i].entry = &created->manifest->kernels[i];
    }
    *module = (struct backend_module *)created;
    return hipSuccess;
}

static void forget_last_launch(struct gpu_module *module) {
    struct gpu *gpu = module->gpu;
    pthread_mutex_lock(&gpu->lock);
    const struct gpu_kernel *last = gpu->last_launched;
    if (last && last->module == module)
        atomic_compare_exchange_strong(&gpu->last_launched, &last, NULL);
    pthread_mutex_unlock(&gpu->lock);
}

void gpu_module_unload(struct backend_module *module) {
    struct gpu_module *own = module_of(module);
    forget_last_launch(own);
    if (gpu_enter(own->gpu) == DRIVER_OK) {
        unload_joint(own);
        for (size_t i = 0; i < own->manifest->kernel_count; i++) {
            if (own->kernels[i].unit) (void)driver.module_unload(own->kernels[i].unit);
            if (own->kernels[i].twin_unit) (void)driver.module_unload(own->kernels[i].twin_unit);
        }
    }
    pthread_mutex_destroy(&own->lock);
    free(own->kernels);
    free(own);
}

hipError_t gpu_variable_address(struct backend_module *module, size_t index, void **address) {
    struct gpu_module *own = module_of(module);
    int status = gpu_enter(own->gpu);
    pthread_mutex_lock(&own->lock);
    if (status == DRIVER_OK) status = load_joint(own);
    pthread_mutex_unlock(&own->lock);
    if (status != DRIVER_OK) return gpu_result(own->gpu, status);
    char *symbol = ptx_symbol(own->manifest->variables[index].name);
    status = driver.module_variable(address, NULL, own->joint, symbol);
    free(symbol);
    return gpu_result(own->gpu, status);
}

hipError_t gpu_kernel_load(struct backend_module *module, size_t index, const uint32_t *block,
                           struct backend_kernel **kernel) {
    (void)block;
    struct gpu_module *own = module_of(module);
    int status = gpu_enter(own->gpu);
    pthread_mutex_lock(&own->lock);
    if (status == DRIVER_OK) status = load_kernel(&own->kernels[index]);
    pthread_mutex_unlock(&own->lock);
    if (status == DRIVER_OK) *kernel = (struct backend_kernel *)&own->kernels[index];
    return gpu_result(own->gpu, status);
}

static int measure(struct gpu_kernel *kernel, int block_threads, size_t dynamic_shared_bytes,
                   struct kernel_usage *usage) {
    cu_function function = NULL;
    int private_bytes = 0;
    int status = gpu_kernel_function(kernel, (uint32_t)block_threads, &function);
    if (status == DRIVER_OK)
        status = driver.function_get(&usage->registers, DRIVER_FUNC_ATTRIBUTE_NUM_REGS, function);
    if (status == DRIVER_OK)
        status =
            driver.function_get(&private_bytes, DRIVER_FUNC_ATTRIBUTE_LOCAL_SIZE_BYTES, function);
    usage->private_bytes = (size_t)private_bytes;
    usage->max_block_threads = (int)kernel->entry->max_threads;
    usage->resident_blocks = 0;
    if (status != DRIVER_OK || block_threads <= 0 || block_threads > usage->max_block_threads)
        return status;
    return driver.resident_blocks(&usage->resident_blocks, function, block_threads,
                                  kernel->reserved_bytes + dynamic_shared_bytes);
}

hipError_t gpu_kernel_usage(struct backend_kernel *kernel, int block_threads,
                            size_t dynamic_shared_bytes, struct kernel_usage *usage) {
    struct gpu_kernel *own = (struct gpu_kernel *)kernel;
    int status = gpu_enter(own->module->gpu);
    if (status == DRIVER_OK) status = measure(own, block_threads, dynamic_shared_bytes, usage);
    return gpu_result(own->module->gpu, status);
}
