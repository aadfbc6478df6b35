#include "libs/sparse/plan.h"

#include "base/handles.h"

#include <stdlib.h>

static struct handle_set plans = HANDLE_SET_INITIALIZER;

struct sparse_plan *plan_find(const void *handle, enum plan_kind kind) {
    struct sparse_plan *plan = (struct sparse_plan *)handle;
    return handle_set_has(&plans, plan) && plan->kind == kind ? plan : NULL;
}

void plan_drop_product(struct sparse_plan *plan) {
    free(plan->product.outer.data);
    free(plan->product.inner.data);
    free(plan->product.values);
    plan->product = (struct sparse){0};
}

void plan_drop_gpu(struct sparse_plan *plan) {
    if (plan->gpu) plan->destroy_gpu(plan->gpu);
    plan->gpu = NULL;
}

void plan_retain(struct sparse_plan *plan) {
    if (plan) plan->references++;
}

void plan_release(struct sparse_plan *plan) {
    if (!plan || --plan->references > 0) return;
    plan_drop_product(plan);
    plan_drop_gpu(plan);
    pthread_mutex_destroy(&plan->lock);
    free(plan);
}

static struct sparse_plan *create(enum plan_kind kind) {
    struct sparse_plan *plan = malloc(sizeof *plan);
    if (!plan) return NULL;
    *plan = (struct sparse_plan){
        .kind = kind, .references = 1, .lock = PTHREAD_MUTEX_INITIALIZER, .pivot = -1};
    if (handle_set_try_add(&plans, plan)) return plan;
    free(plan);
    return NULL;
}

static hipsparseStatus_t destroy(void *handle, enum plan_kind kind) {
    if (!handle) return HIPSPARSE_STATUS_SUCCESS;
    if (!plan_find(handle, kind) || !handle_set_remove(&plans, handle))
        return HIPSPARSE_STATUS_INVALID_VALUE;
    plan_release(handle);
    return HIPSPARSE_STATUS_SUCCESS;
}

#define DEFINE_PLAN(creator, destroyer, type, name, kind)                                          \
    hipsparseStatus_t hipsparse##creator(type *name) {                                             \
        if (!name) return HIPSPARSE_STATUS_INVALID_VALUE;                                          \
        *name = (type)create(kind);                                                                \
        return *name ? HIPSPARSE_STATUS_SUCCESS : HIPSPARSE_STATUS_ALLOC_FAILED;                   \
    }                                                                                              \
    hipsparseStatus_t hipsparse##destroyer(type name) { return destroy(name, kind); }

DEFINE_PLAN(SpSV_createDescr, SpSV_destroyDescr, hipsparseSpSVDescr_t, descr, PLAN_SPSV)
DEFINE_PLAN(SpSM_createDescr, SpSM_destroyDescr, hipsparseSpSMDescr_t, descr, PLAN_SPSM)
DEFINE_PLAN(SpGEMM_createDescr, SpGEMM_destroyDescr, hipsparseSpGEMMDescr_t, descr, PLAN_PRODUCT)
DEFINE_PLAN(CreateCsrilu02Info, DestroyCsrilu02Info, csrilu02Info_t, info, PLAN_LU)
DEFINE_PLAN(CreateCsric02Info, DestroyCsric02Info, csric02Info_t, info, PLAN_CHOLESKY)
DEFINE_PLAN(CreateCsrgemm2Info, DestroyCsrgemm2Info, csrgemm2Info_t, info, PLAN_CSRGEMM)
DEFINE_PLAN(CreateCsrsm2Info, DestroyCsrsm2Info, csrsm2Info_t, info, PLAN_CSRSM)
