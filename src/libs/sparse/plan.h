/* What one call leaves for a later one: the object behind the descriptors of SpSV, SpSM and SpGEMM
 * and the infos of the typed routines. Commands share a plan with the program by reference. */
#ifndef ANYHIP_LIBS_SPARSE_PLAN_H
#define ANYHIP_LIBS_SPARSE_PLAN_H

#include "libs/sparse/matrix.h"

#include <pthread.h>
#include <stdatomic.h>

enum plan_kind {
    PLAN_SPSV,
    PLAN_SPSM,
    PLAN_PRODUCT,
    PLAN_CSRGEMM,
    PLAN_CSRSM,
    PLAN_LU,
    PLAN_CHOLESKY
};

struct sparse_plan {
    enum plan_kind kind;
    atomic_uint references;
    /* The program's thread notes here the matrix that it has had analysed or computed. */
    bool has_matrix;
    struct sparse matrix;

    pthread_mutex_t lock;  /* held while a command runs; guards the rest */
    int pivot;             /* the first zero pivot or -1, unless `gpu` knows it */
    struct sparse product; /* on a CPU: the arrays belong to the plan */
    struct gpu_plan *gpu;
    void (*destroy_gpu)(struct gpu_plan *gpu);
};

/* Null unless `handle` is a live plan of that kind. */
struct sparse_plan *plan_find(const void *handle, enum plan_kind kind);
/* Both accept null. */
void plan_retain(struct sparse_plan *plan);
void plan_release(struct sparse_plan *plan);

void plan_drop_product(struct sparse_plan *plan);
void plan_drop_gpu(struct sparse_plan *plan);

#endif
