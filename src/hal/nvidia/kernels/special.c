#include "hal/nvidia/kernels/special.h"

#include "code/future.h"
#include "hal/nvidia/context/blame.h"
#include "hal/nvidia/kernels/module.h"

#include <dlfcn.h>
#include <stdlib.h>
#include <string.h>

static bool complete(struct backend_device *device, const struct code_module *code,
                     struct variant *variant) {
    (void)code;
    gpu_complete_variant(gpu_of(device), variant);
    return true;
}

/* The driver would load its assembler on demand, and exit would then destroy it in mid-work. */
static void hold_assembler(void) {
    (void)dlopen("libnvidia-ptxjitcompiler.so.1", RTLD_NOW | RTLD_LOCAL);
    code_await_at_exit();
}

/* Puts the machine code after the PTX and its zero byte. */
static bool append_binary(struct code *code, const void *binary, size_t bytes) {
    char *both = realloc(code->bytes, code->size + 1 + bytes);
    if (!both) return false;
    memcpy(both + code->size + 1, binary, bytes);
    code->bytes = both;
    code->size += 1 + bytes;
    return true;
}

static bool assemble(struct backend_device *device, struct code *code) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, hold_assembler);
    /* A reference of our own, as the program may reset the device meanwhile. */
    cu_context context = NULL;
    if (driver.context_retain(&context, gpu_of(device)->handle) != DRIVER_OK) return false;
    cu_link link = NULL;
    void *binary = NULL;
    size_t bytes = 0;
    int status = driver.context_enter(context);
    if (status == DRIVER_OK) status = driver.link_create(0, NULL, NULL, &link);
    if (status == DRIVER_OK)
        status = driver.link_add(link, DRIVER_JIT_INPUT_PTX, code->bytes, code->size + 1, NULL, 0,
                                 NULL, NULL);
    if (status == DRIVER_OK) status = driver.link_complete(link, &binary, &bytes);
    const bool assembled = status == DRIVER_OK && append_binary(code, binary, bytes);
    if (link) (void)driver.link_destroy(link);
    (void)driver.context_release(gpu_of(device)->handle);
    return assembled;
}

static int resident_blocks(const struct gpu_kernel *kernel, const struct gpu_unit *unit,
                           uint32_t threads) {
    int blocks = 0;
    (void)driver.resident_blocks(&blocks, unit->function, (int)threads, kernel->reserved_bytes);
    return blocks;
}

/* A program may count on as many blocks running at once as the general version has room for. In a
 * larger grid it cannot, and a few more registers are then worth their price. */
static bool keeps_occupancy(const struct gpu_kernel *general, const struct gpu_kernel *special,
                            uint32_t threads) {
    const struct gpu_unit *before = gpu_unit_find(general, threads),
                          *after = special->versions.plain;
    if (!before || threads > after->max_threads) return false;
    const uint64_t had = (uint64_t)resident_blocks(general, before, threads);
    const uint64_t has = (uint64_t)resident_blocks(special, after, threads);
    const struct launch_facts *facts = &special->variant.facts;
    uint64_t blocks = 1;
    for (size_t item = FACT_GRID; item < FACT_BLOCK; item++) {
        if (!facts_know(facts, item)) return has >= had;
        blocks *= facts->values[item];
    }
    const uint64_t processors = general->gpu->multiprocessors;
    return blocks <= has * processors || (blocks > had * processors && 2 * has >= had);
}

static int load_unit(struct gpu_kernel *general, struct gpu_kernel *special,
                     const struct code *code) {
    const size_t text_bytes = strlen(code->bytes) + 1;
    special->ptx = malloc(code->size - text_bytes);
    if (!special->ptx || !gpu_kernel_describe(special, code->bytes)) return DRIVER_NO_HOST_MEMORY;
    memcpy(special->ptx, code->bytes + text_bytes, code->size - text_bytes);
    struct gpu_unit *unit = NULL;
    const int status =
        gpu_unit_prepare(special, 1, &special->gpu->primary, &special->versions, &unit);
    if (status != DRIVER_OK) return status;
    const uint64_t *block = &special->variant.facts.values[FACT_BLOCK];
    const uint32_t threads = (uint32_t)(block[0] * block[1] * block[2]);
    return keeps_occupancy(general, special, threads) ? DRIVER_OK : DRIVER_NOT_SUPPORTED;
}

static hipError_t load(struct backend_device *device, struct backend_module *module, size_t index,
                       const struct variant *variant, struct code *code,
                       struct backend_kernel **kernel) {
    struct gpu *gpu = gpu_of(device);
    struct gpu_kernel *general = gpu_module_kernel(module, index);
    GPU_VISIT visit = gpu_enter(gpu);
    if (visit.status != DRIVER_OK) return gpu_result(gpu, visit.status);
    if (!gpu_pause(gpu, GPU_PATIENCE_NONE)) return hipErrorNotReady;
    struct gpu_kernel *special = malloc(sizeof *special);
    int status = DRIVER_NO_HOST_MEMORY;
    if (special) {
        *special = (struct gpu_kernel){gpu,
                                       general->code,
                                       general->segment,
                                       general->entry,
                                       .variant = *variant,
                                       .special = general->special};
        general->special = special;
        status = load_unit(general, special, code);
    }
    gpu_resume(gpu);
    *kernel = (struct backend_kernel *)special;
    return gpu_result(gpu, status);
}

const struct special_ops gpu_specials = {complete, assemble, load};
