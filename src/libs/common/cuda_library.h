/* One of CUDA's libraries, which is loaded by the first call on a GPU, and its handles.
 *
 *     static struct cuda_library cusparse = {
 *         CUDA_LIBRARY("cusparse", PART_CUSPARSE),
 *         .missing = "hipSPARSE on an NVIDIA GPU needs cuSPARSE 12 or later",
 *         .not_initialized = 1, .not_supported = 10};
 *
 *     own->cuda = cuda_handle_create(&cusparse);          in hipsparseCreate
 *     command->cuda = cuda_handle_retain(own->cuda);      for each call, which outlives the handle
 *
 *     int status = cuda_handle_lock(command->cuda, driver_stream);           in the command's `run`
 *     if (!status) status = CUDA_CALL(&cusparse, "SpMV", command->cuda->handle, operation, ...);
 *     cuda_handle_unlock(command->cuda);
 *
 * An `int` here is a status of the CUDA library. */
#ifndef ANYHIP_LIBS_COMMON_CUDA_LIBRARY_H
#define ANYHIP_LIBS_COMMON_CUDA_LIBRARY_H

#include "base/map.h"
#include "libs/common/loader.h"
#include "libs/common/words.h"

#include <stddef.h>

struct cuda_library {
    struct loader loader;
    const char *prefix;  /* of the functions' names: "cublas" or "cusolverDn" */
    const char *missing; /* the start of the message, if the library is not installed */
    int not_initialized, not_supported; /* the statuses for a missing library and function */
    atomic_bool reported;
    struct string_map functions; /* those found so far, under the loader's lock */
};

#define CUDA_LIBRARY(name_prefix, part)                                                            \
    .loader = {(part), .lock = PTHREAD_MUTEX_INITIALIZER}, .prefix = (name_prefix)

/* Prints a message, once, if the library is not installed. The functions below also load. */
enum load_result cuda_library_load(struct cuda_library *library);

/* "Create" finds cublasCreate_v2 or, if there is no second version, cublasCreate. Else null. */
void *cuda_library_find(struct cuda_library *library, const char *name);

/* For a function whose parameters are all integers or pointers. */
int cuda_library_invoke(struct cuda_library *library, const char *name,
                        const intptr_t words[MAX_WORDS]);
#define CUDA_CALL(library, name, ...) cuda_library_invoke(library, name, WORDS(__VA_ARGS__))

/* The library's own handle, which one of ours shares with its queued and captured calls. It costs
 * nothing on the CPU, as it is made by the first call on a GPU. */
struct cuda_handle {
    struct cuda_library *library;
    atomic_uint references;
    pthread_mutex_t lock; /* any thread may launch a graph while the handle's thread makes a call */
    void *handle;         /* under the lock */
};

/* Null if there is no memory. */
struct cuda_handle *cuda_handle_create(struct cuda_library *library);
struct cuda_handle *cuda_handle_retain(struct cuda_handle *handle);
/* Accepts null. */
void cuda_handle_release(struct cuda_handle *handle);

/* Locks, even if it fails. Calls the library's Create if need be, and its SetStream unless the
 * stream is null. The stream is the driver's, and its context must be current. */
int cuda_handle_lock(struct cuda_handle *handle, void *driver_stream);
void cuda_handle_unlock(struct cuda_handle *handle);

/* cuBLAS's and cuSOLVER's values for valid ones of hipBLAS and hipSOLVER. A hipDataType
 * below 1000 is a cudaDataType. */
static inline int cuda_operation(int operation) { return operation - 111; }
static inline int cuda_fill(int fill) { return fill == 123 ? 2 : 122 - fill; }
int cuda_compute_type(int64_t compute);
static inline int cuda_side(int side) { return side - 141; }

#endif
