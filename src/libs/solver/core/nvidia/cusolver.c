#include "libs/solver/core/nvidia/cusolver.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { NAME_BYTES = 48 };

static struct cuda_library solver = {
    CUDA_LIBRARY("cusolverDn", PART_CUSOLVER),
    .missing = "hipSOLVER on an NVIDIA GPU needs cuSOLVER of CUDA 12 or later",
    .not_initialized = 1, .not_supported = 9};
static struct cuda_library blas = {CUDA_LIBRARY("cublas", PART_CUBLAS),
                                   .missing = "hipSOLVER on an NVIDIA GPU needs cuBLAS 12 or later",
                                   .not_initialized = 1, .not_supported = 15};
static struct cuda_library driver = {CUDA_LIBRARY("cu", PART_DRIVER),
                                     .missing = "hipSOLVER on an NVIDIA GPU needs the driver",
                                     .not_initialized = 3, .not_supported = 801};

struct cusolver {
    atomic_uint references;
    struct cuda_handle *solver, *blas;
    void *pool; /* under the lock of `solver` */
};

struct cusolver *cusolver_create(void) {
    struct cusolver *made = calloc(1, sizeof *made);
    if (!made) return NULL;
    made->references = 1;
    made->solver = cuda_handle_create(&solver);
    made->blas = cuda_handle_create(&blas);
    if (made->solver && made->blas) return made;
    cusolver_release(made);
    return NULL;
}

struct cusolver *cusolver_retain(struct cusolver *cusolver) {
    cusolver->references++;
    return cusolver;
}

void cusolver_release(struct cusolver *cusolver) {
    if (!cusolver || --cusolver->references > 0) return;
    cuda_handle_release(cusolver->solver);
    cuda_handle_release(cusolver->blas);
    if (cusolver->pool) CUDA_CALL(&driver, "MemPoolDestroy", cusolver->pool);
    free(cusolver);
}

hipsolverStatus_t cusolver_load(void) {
    enum load_result result = cuda_library_load(&solver);
    if (result == LOAD_NO_MEMORY) return HIPSOLVER_STATUS_ALLOC_FAILED;
    return result == LOAD_DONE ? HIPSOLVER_STATUS_SUCCESS : HIPSOLVER_STATUS_NOT_INITIALIZED;
}

static hipsolverStatus_t from_solver(int status) {
    static const hipsolverStatus_t statuses[] = {HIPSOLVER_STATUS_SUCCESS,
                                                 HIPSOLVER_STATUS_NOT_INITIALIZED,
                                                 HIPSOLVER_STATUS_ALLOC_FAILED,
                                                 HIPSOLVER_STATUS_INVALID_VALUE,
                                                 HIPSOLVER_STATUS_ARCH_MISMATCH,
                                                 HIPSOLVER_STATUS_MAPPING_ERROR,
                                                 HIPSOLVER_STATUS_EXECUTION_FAILED,
                                                 HIPSOLVER_STATUS_INTERNAL_ERROR,
                                                 HIPSOLVER_STATUS_MATRIX_TYPE_NOT_SUPPORTED,
                                                 HIPSOLVER_STATUS_NOT_SUPPORTED,
                                                 HIPSOLVER_STATUS_ZERO_PIVOT};
    return (size_t)status < sizeof statuses / sizeof *statuses ? statuses[status]
                                                               : HIPSOLVER_STATUS_UNKNOWN;
}

/* Of cuBLAS and the driver, the program only needs to know whether memory ran out. */
static hipsolverStatus_t from_helper(int status, int out_of_memory) {
    if (!status) return HIPSOLVER_STATUS_SUCCESS;
    return status == out_of_memory ? HIPSOLVER_STATUS_ALLOC_FAILED
                                   : HIPSOLVER_STATUS_EXECUTION_FAILED;
}

void steps_solver(struct steps *s, char type, const char *name, const char *suffix,
                  const intptr_t words[MAX_WORDS]) {
    if (s->status) return;
    char whole[NAME_BYTES];
    (void)snprintf(whole, sizeof whole, "%.1s%s%s", &type, name, suffix);
    s->status = from_solver(cuda_library_invoke(&solver, whole, words));
}

/* A function reads a float from the low half of the register. */
static double in_register(char type, double value) {
    float narrow = (float)value;
    if (type == 'S' || type == 'C') memcpy(&value, &narrow, sizeof narrow);
    return value;
}

void steps_with_reals(struct steps *s, char type, const char *name, double first, double second,
                      const intptr_t words[MAX_WORDS]) {
    typedef int with_reals(double, double, WORD_TYPES_8, WORD_TYPES_8, WORD_TYPES_8);
    if (s->status) return;
    with_reals *function = (with_reals *)cuda_library_find(&solver, name);
    s->status = from_solver(function ? function(in_register(type, first), in_register(type, second),
                                                WORDS_12(words), WORDS_12(words + 12))
                                     : solver.not_supported);
}

void steps_blas(struct steps *s, const char *name, const intptr_t words[MAX_WORDS]) {
    enum { CUBLAS_ALLOC_FAILED = 3 };
    if (s->status) return;
    char whole[NAME_BYTES];
    (void)snprintf(whole, sizeof whole, "%c%s", s->type, name);
    int status = cuda_handle_lock(s->cusolver->blas, s->stream);
    intptr_t with_handle[MAX_WORDS] = {(intptr_t)s->cusolver->blas->handle};
    memcpy(with_handle + 1, words, sizeof with_handle - sizeof *words);
    if (!status) status = cuda_library_invoke(&blas, whole, with_handle);
    cuda_handle_unlock(s->cusolver->blas);
    s->status = from_helper(status, CUBLAS_ALLOC_FAILED);
}

void steps_driver(struct steps *s, const char *name, const intptr_t words[MAX_WORDS]) {
    enum { CUDA_OUT_OF_MEMORY = 2 };
    if (!s->status)
        s->status = from_helper(cuda_library_invoke(&driver, name, words), CUDA_OUT_OF_MEMORY);
}

void cusolver_destroy(const char *name, void *object) {
    if (object) CUDA_CALL(&solver, name, object);
}

/* The device's default pool would give its memory back whenever the program waits. */
static void create_pool(struct steps *s) {
    enum { PINNED = 1, ON_DEVICE = 1, RELEASE_THRESHOLD = 4 };
    struct {
        int allocation_type, handle_types, location_type, device;
        uint64_t unused[9];
    } properties = {.allocation_type = PINNED, .location_type = ON_DEVICE}; /* CUmemPoolProps */
    uint64_t never = UINT64_MAX;
    void *pool = NULL;
    DRIVER(s, "CtxGetDevice", &properties.device, NULL);
    DRIVER(s, "MemPoolCreate", &pool, &properties);
    if (!s->status) s->cusolver->pool = pool;
    DRIVER(s, "MemPoolSetAttribute", pool, RELEASE_THRESHOLD, &never);
}

void *steps_scratch(struct steps *s, size_t bytes) {
    void *block = NULL;
    if (!s->cusolver->pool) create_pool(s);
    DRIVER(s, "MemAllocFromPoolAsync", &block, bytes ? bytes : 1, s->cusolver->pool, s->stream);
    if (!s->status) s->scratch[s->scratch_count++] = block;
    return block;
}

struct steps steps_begin(struct cusolver *cusolver, void *stream, char type) {
    hipsolverStatus_t status = from_solver(cuda_handle_lock(cusolver->solver, stream));
    return (struct steps){cusolver, stream, cusolver->solver->handle, type, .status = status};
}

void steps_free_scratch(struct steps *s) {
    for (int i = 0; i < s->scratch_count; i++)
        CUDA_CALL(&driver, "MemFreeAsync", s->scratch[i], s->stream);
    s->scratch_count = 0;
}

hipsolverStatus_t steps_end(struct steps *s) {
    steps_free_scratch(s);
    cuda_handle_unlock(s->cusolver->solver);
    return s->status;
}
