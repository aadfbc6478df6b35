/* cuSOLVER, with cuBLAS and the driver for the steps that it lacks, and a pool for workspace. */
#ifndef ANYHIP_LIBS_SOLVER_CORE_NVIDIA_CUSOLVER_H
#define ANYHIP_LIBS_SOLVER_CORE_NVIDIA_CUSOLVER_H

#include "libs/common/cuda_library.h"
#include "libs/solver/core/problem.h"

/* What a handle shares with its queued and captured calls. It is filled by the first call on a
 * GPU. Null if there is no memory. */
struct cusolver *cusolver_create(void);
struct cusolver *cusolver_retain(struct cusolver *cusolver);
/* Accepts null. */
void cusolver_release(struct cusolver *cusolver);

hipsolverStatus_t cusolver_load(void);

enum { MAX_SCRATCH_BLOCKS = 8 };

/* One run of a call. After the first failure, the steps below do nothing. */
struct steps {
    struct cusolver *cusolver;
    void *stream, *handle; /* the driver's and cuSOLVER's */
    char type;
    hipsolverStatus_t status;
    void *scratch[MAX_SCRATCH_BLOCKS];
    int scratch_count;
};

/* The stream's context must be current. steps_end frees the scratch memory in the stream's order.
 */
struct steps steps_begin(struct cusolver *cusolver, void *stream, char type);
hipsolverStatus_t steps_end(struct steps *s);

void *steps_scratch(struct steps *s, size_t bytes);
void steps_free_scratch(struct steps *s);

void steps_solver(struct steps *s, char type, const char *name, const char *suffix,
                  const intptr_t words[MAX_WORDS]);
void steps_blas(struct steps *s, const char *name, const intptr_t words[MAX_WORDS]);
void steps_driver(struct steps *s, const char *name, const intptr_t words[MAX_WORDS]);

/* "getrf" calls cusolverDnSgetrf, its _bufferSize, or cublasSgetrf. The handle is implied. */
#define SOLVER(s, name, ...) steps_solver(s, (s)->type, name, "", WORDS((s)->handle, __VA_ARGS__))
#define SOLVER_SIZE(s, name, ...)                                                                  \
    steps_solver(s, (s)->type, name, "_bufferSize", WORDS((s)->handle, __VA_ARGS__))
#define BLAS(s, name, ...) steps_blas(s, name, WORDS(__VA_ARGS__))
/* These have all their arguments, and their whole name after "cusolverDn" or "cu". */
#define UNTYPED(s, name, ...) steps_solver(s, 0, name, "", WORDS(__VA_ARGS__))
#define DRIVER(s, name, ...) steps_driver(s, name, WORDS(__VA_ARGS__))

/* For a function that also takes one or two reals by value, of the type with the letter `type`.
 * They travel in registers of their own, so their place among the words does not matter. */
void steps_with_reals(struct steps *s, char type, const char *name, double first, double second,
                      const intptr_t words[MAX_WORDS]);

/* Destroys an object of cuSOLVER, even after a failure. Accepts null. */
void cusolver_destroy(const char *name, void *object);

#endif
