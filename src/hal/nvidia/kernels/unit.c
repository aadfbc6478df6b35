#include "hal/nvidia/kernels/unit.h"

#include "base/diagnostic.h"
#include "code/code.h"
#include "contract/ptx_abi.h"
#include "hal/nvidia/context/blame.h"
#include "hal/nvidia/context/heap.h"
#include "hal/nvidia/context/printer.h"
#include "hal/nvidia/context/storage.h"

#include <stdlib.h>

/* A program sizes its stack for AMD's frames, and NVIDIA's are larger where AMD keeps values in
 * scalar registers. Each KiB costs a quarter of a GiB on a large GPU, so the margin has a bound. */
enum { STACK_MARGIN_FACTOR = 3, LARGEST_STACK_MARGIN = 16 << 10 };

/* ---- The variables of contract/ptx_abi.h */

static int give_segment(struct gpu_kernel *kernel, void *value) {
    return gpu_segment_base(kernel->segment, (char **)value);
}

static int give_printer(struct gpu_kernel *kernel, void *value) {
    return gpu_printer_connect(kernel->gpu, value);
}

static int give_heap(struct gpu_kernel *kernel, void *value) {
    return gpu_heap_connect(kernel->gpu, value);
}

static int give_culprit(struct gpu_kernel *kernel, void *value) {
    return gpu_blame_connect(kernel->gpu, kernel->number, value);
}

static const struct setting {
    const char *symbol;
    size_t bytes;
    int (*give)(struct gpu_kernel *kernel, void *value); /* in the primary context */
} unit_settings[] = {
    {PTX_SEGMENT_SYMBOL, sizeof(char *), give_segment},
    {PTX_PRINTER_SYMBOL, sizeof(struct ptx_printer), give_printer},
    {PTX_HEAP_SYMBOL, sizeof(struct ptx_heap), give_heap},
    {PTX_CULPRIT_SYMBOL, sizeof(struct ptx_culprit), give_culprit},
};

static int obtain(struct gpu_kernel *kernel, int (*give)(struct gpu_kernel *, void *),
                  void *value) {
    GPU_VISIT visit = gpu_enter(kernel->gpu);
    return visit.status == DRIVER_OK ? give(kernel, value) : visit.status;
}

static int apply(const struct setting *setting, struct gpu_kernel *kernel,
                 const struct gpu_context *place, cu_module module) {
    union {
        char *segment;
        struct ptx_printer printer;
        struct ptx_heap heap;
        struct ptx_culprit culprit;
    } value = {.printer = {0}};
    void *variable = NULL;
    int status = driver.module_variable(&variable, NULL, module, setting->symbol);
    if (status == DRIVER_NOT_FOUND) return DRIVER_OK;
    if (status == DRIVER_OK) status = obtain(kernel, setting->give, &value);
    return status == DRIVER_OK ? gpu_upload(place, variable, &value, setting->bytes) : status;
}

static int find_bank(struct gpu_kernel *kernel, struct gpu_unit *unit) {
    char *segment = NULL;
    int status = driver.module_variable(&unit->bank.address, NULL, unit->module, PTX_BANK_SYMBOL);
    if (status == DRIVER_NOT_FOUND) return DRIVER_OK;
    if (status == DRIVER_OK) status = obtain(kernel, give_segment, (void *)&segment);
    if (status != DRIVER_OK) return status;
    return driver.module_function(&unit->bank.refresh, unit->module, PTX_REFRESH_SYMBOL);
}

/* ---- Loading */

static int assemble(const char *ptx, const char *name, cu_module *module) {
    char log[2048] = "";
    int options[] = {DRIVER_JIT_ERROR_LOG_BUFFER, DRIVER_JIT_ERROR_LOG_BUFFER_SIZE_BYTES};
    void *values[] = {log, (void *)(uintptr_t)(sizeof log - 1)};
    const int status = driver.module_load(module, ptx, COUNT_OF(options), options, values);
    if (status != DRIVER_OK && !driver_is_fault(status))
        report_error("the NVIDIA driver cannot load %s: %s%s%s", name, driver_error_text(status),
                     *log ? "\n" : "", log);
    return status;
}

/* Also opts in to all the shared memory that the function's static variables leave. */
static int describe(const struct gpu *gpu, struct gpu_unit *unit) {
    int threads = 0;
    int static_bytes = 0;
    const struct {
        int attribute, *value;
    } wanted[] = {
        {DRIVER_FUNC_ATTRIBUTE_MAX_THREADS_PER_BLOCK, &threads},
        {DRIVER_FUNC_ATTRIBUTE_SHARED_SIZE_BYTES, &static_bytes},
        {DRIVER_FUNC_ATTRIBUTE_NUM_REGS, &unit->registers},
        {DRIVER_FUNC_ATTRIBUTE_LOCAL_SIZE_BYTES, &unit->private_bytes},
    };
    for (size_t i = 0; i < COUNT_OF(wanted); i++) {
        const int status =
            driver.function_get(wanted[i].value, wanted[i].attribute, unit->function);
        if (status != DRIVER_OK) return status;
    }
    unit->max_threads = (uint32_t)threads;
    return driver.function_set(unit->function, DRIVER_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES,
                               (int)gpu->shared_bytes - static_bytes);
}

static int assemble_twin(const struct gpu_kernel *kernel, cu_module *module) {
    struct variant bounded = kernel->variant;
    bounded.bounded = true;
    struct code code;
    const enum code_status compiled =
        code_compile(kernel->code, kernel->entry->name, &bounded, &code);
    if (compiled != CODE_OK)
        return compiled == CODE_OUT_OF_MEMORY ? DRIVER_NO_HOST_MEMORY : DRIVER_INVALID_PTX;
    const int status = assemble(code.bytes, kernel->entry->name, module);
    code_release(&code);
    return status;
}

static int load_function(const struct gpu_kernel *kernel, bool twin, struct gpu_unit *unit) {
    char *symbol = ptx_try_symbol(kernel->entry->name);
    if (!symbol) return DRIVER_NO_HOST_MEMORY;
    int status = twin ? assemble_twin(kernel, &unit->module)
                      : assemble(kernel->ptx, kernel->entry->name, &unit->module);
    if (status == DRIVER_OK) status = driver.module_function(&unit->function, unit->module, symbol);
    free(symbol);
    return status;
}

static void unload(void *object) {
    struct gpu_unit *unit = object;
    if (unit->module) (void)driver.module_unload(unit->module);
    free(unit);
}

static int load(struct gpu_kernel *kernel, bool twin, const struct gpu_context *place,
                _Atomic(struct gpu_unit *) *loaded) {
    struct gpu_unit *unit = calloc(1, sizeof *unit);
    if (!unit) return DRIVER_NO_HOST_MEMORY;
    unit->leftover.object = unit;
    int status = load_function(kernel, twin, unit);
    if (status == DRIVER_OK) status = describe(kernel->gpu, unit);
    if (status == DRIVER_OK) status = find_bank(kernel, unit);
    for (size_t i = 0; i < COUNT_OF(unit_settings) && status == DRIVER_OK; i++)
        status = apply(&unit_settings[i], kernel, place, unit->module);
    if (status == DRIVER_OK)
        *loaded = unit;
    else
        unload(unit);
    return status;
}

void gpu_unit_discard(struct gpu *gpu, struct gpu_unit *unit) {
    if (unit) gpu_leave_over(gpu, unload, &unit->leftover);
}

/* ---- The stack. A launch that needs more than the context has would wait for an idle GPU. */

static size_t needed_stack(const struct gpu_kernel *kernel, const struct gpu_unit *unit) {
    const size_t limit = kernel->gpu->limits[hipLimitStackSize];
    return (size_t)unit->private_bytes + (kernel->has_open_stack ? limit : 0);
}

static size_t wanted_stack(const struct gpu_kernel *kernel, const struct gpu_unit *unit) {
    const size_t needed = needed_stack(kernel, unit);
    const size_t margin = STACK_MARGIN_FACTOR * (needed - (size_t)unit->private_bytes);
    return needed + (margin < LARGEST_STACK_MARGIN ? margin : LARGEST_STACK_MARGIN);
}

static int make_room(const struct gpu_kernel *kernel, const struct gpu_unit *unit,
                     struct gpu_context *place) {
    const size_t wanted = wanted_stack(kernel, unit);
    const size_t needed = needed_stack(kernel, unit);
    if (wanted <= place->stack_bytes) return DRIVER_OK;
    size_t present = 0;
    int status = driver.limit_get(&present, DRIVER_LIMIT_STACK_SIZE);
    if (status == DRIVER_OK && present < wanted &&
        driver.limit_set(DRIVER_LIMIT_STACK_SIZE, wanted) != DRIVER_OK && present < needed)
        status = driver.limit_set(DRIVER_LIMIT_STACK_SIZE, needed);
    if (status == DRIVER_OK) place->stack_bytes = present > wanted ? present : wanted;
    return status;
}

/* ---- Choosing */

static bool needs_twin(const struct gpu_kernel *kernel, const struct gpu_unit *plain,
                       uint32_t block_threads) {
    return block_threads > plain->max_threads && plain->max_threads < kernel->entry->max_threads;
}

struct gpu_unit *gpu_unit_find(const struct gpu_kernel *kernel, uint32_t block_threads) {
    struct gpu_unit *unit = kernel->versions.plain;
    if (unit && needs_twin(kernel, unit, block_threads)) unit = kernel->versions.twin;
    return unit && wanted_stack(kernel, unit) <= kernel->gpu->primary.stack_bytes ? unit : NULL;
}

int gpu_unit_prepare(struct gpu_kernel *kernel, uint32_t block_threads, struct gpu_context *place,
                     struct gpu_versions *versions, struct gpu_unit **unit) {
    int status = versions->plain ? DRIVER_OK : load(kernel, false, place, &versions->plain);
    if (status != DRIVER_OK) return status;
    const bool twin = needs_twin(kernel, versions->plain, block_threads);
    if (twin && !versions->twin) status = load(kernel, true, place, &versions->twin);
    *unit = twin ? versions->twin : versions->plain;
    return status == DRIVER_OK ? make_room(kernel, *unit, place) : status;
}
