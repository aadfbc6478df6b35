#include "libs/common/cuda_library.h"

#include "base/diagnostic.h"
#include "base/memory.h"

#include <hipblas/hipblas.h>

#include <dlfcn.h>
#include <stdio.h>
#include <stdlib.h>

enum load_result cuda_library_load(struct cuda_library *library) {
    const enum part part = library->loader.part;
    enum load_result result = loader_load(&library->loader);
    if (result == LOAD_MISSING && !atomic_exchange(&library->reported, true))
        report_error("%s. Set ANYHIP_DEVICES=cpu, put the folder of %s in LD_LIBRARY_PATH, or %s",
                     library->missing, part_facts(part)->files[0], part_advice(part).text);
    return result;
}

static void *look_up(const struct cuda_library *library, const char *name) {
    static const char *const suffixes[] = {"_v2", ""};
    void *function = NULL;
    for (size_t i = 0; i < COUNT_OF(suffixes) && !function; i++) {
        char symbol[96];
        (void)snprintf(symbol, sizeof symbol, "%s%s%s", library->prefix, name, suffixes[i]);
        function = dlsym(library->loader.library, symbol);
    }
    return function;
}

/* dlsym takes about as long as a launch, and one of our calls can make a dozen of CUDA's. */
void *cuda_library_find(struct cuda_library *library, const char *name) {
    if (cuda_library_load(library) != LOAD_DONE) return NULL;
    pthread_mutex_lock(&library->loader.lock);
    void *function = string_map_get(&library->functions, name);
    pthread_mutex_unlock(&library->loader.lock);
    if (function) return function;
    function = look_up(library, name);
    pthread_mutex_lock(&library->loader.lock);
    /* Without memory, the next call looks it up again. */
    if (function) (void)!string_map_try_put(&library->functions, name, function);
    pthread_mutex_unlock(&library->loader.lock);
    return function;
}

int cuda_library_invoke(struct cuda_library *library, const char *name,
                        const intptr_t words[MAX_WORDS]) {
    void *function = cuda_library_find(library, name);
    if (function) return CALL_WITH_WORDS(int, function, words);
    return library->loader.result == LOAD_DONE ? library->not_supported : library->not_initialized;
}

struct cuda_handle *cuda_handle_create(struct cuda_library *library) {
    struct cuda_handle *handle = calloc(1, sizeof *handle);
    if (!handle) return NULL;
    handle->library = library;
    handle->references = 1;
    pthread_mutex_init(&handle->lock, NULL);
    return handle;
}

struct cuda_handle *cuda_handle_retain(struct cuda_handle *handle) {
    handle->references++;
    return handle;
}

void cuda_handle_release(struct cuda_handle *handle) {
    if (!handle || --handle->references > 0) return;
    if (handle->handle) CUDA_CALL(handle->library, "Destroy", handle->handle);
    pthread_mutex_destroy(&handle->lock);
    free(handle);
}

int cuda_handle_lock(struct cuda_handle *handle, void *driver_stream) {
    pthread_mutex_lock(&handle->lock);
    int status = handle->handle ? 0 : CUDA_CALL(handle->library, "Create", &handle->handle);
    if (status) handle->handle = NULL;
    if (status || !driver_stream) return status;
    return CUDA_CALL(handle->library, "SetStream", handle->handle, driver_stream);
}

void cuda_handle_unlock(struct cuda_handle *handle) { pthread_mutex_unlock(&handle->lock); }

int cuda_compute_type(int64_t compute) {
    static const int types[] = {
        [HIPBLAS_COMPUTE_16F] = 64,           [HIPBLAS_COMPUTE_16F_PEDANTIC] = 65,
        [HIPBLAS_COMPUTE_32F] = 68,           [HIPBLAS_COMPUTE_32F_PEDANTIC] = 69,
        [HIPBLAS_COMPUTE_32F_FAST_16F] = 74,  [HIPBLAS_COMPUTE_32F_FAST_16BF] = 75,
        [HIPBLAS_COMPUTE_32F_FAST_TF32] = 77, [HIPBLAS_COMPUTE_64F] = 70,
        [HIPBLAS_COMPUTE_64F_PEDANTIC] = 71,  [HIPBLAS_COMPUTE_32I] = 72,
        [HIPBLAS_COMPUTE_32I_PEDANTIC] = 73};
    return types[compute];
}
