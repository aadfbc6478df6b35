#include "libs/blas/cpu/cpu.h"

#include "base/text.h"
#include "libs/blas/cpu/adapters.h"

struct method {
    const char *name_ending;
    hipblasStatus_t (*run)(const struct call *item);
    hipblasStatus_t (*check)(const struct call *item); /* optional */
};

static const struct method methods[] = {
    {"GemmEx", .run = adapt_gemm_ex},
    {"Hgemm", .run = adapt_gemm_ex},
    {"GemmIntoEx", .run = adapt_gemm_into},
    {"Csyr2", .run = adapt_syr2},
    {"Zsyr2", .run = adapt_syr2},
    {"syrkx", .run = adapt_syrkx},
    {"herkx", .run = adapt_syrkx},
    {"trtri", adapt_trtri, check_trtri},
    {"geam", adapt_geam, check_geam},
    {"dgmm", adapt_dgmm, check_dgmm},
    {"trmm", adapt_trmm, check_trmm},
    {"getrf", .run = adapt_getrf},
    {"getrs", .run = adapt_getrs},
    {"getri", .run = adapt_getri},
    {"geqrf", .run = adapt_geqrf},
    {"gels", .run = adapt_gels},
    {"", .run = fortran_run},
};

static const struct method *method_for(const struct call *call) {
    static const struct method level_1 = {.run = adapt_level_1};
    if (call->arguments[0].is_length) return &level_1;
    const struct method *method = methods;
    while (!string_ends_with(call->name, method->name_ending)) method++;
    return method;
}

static hipblasStatus_t check_item(struct call *item, void *argument) {
    const struct method *method = argument;
    fortran_prepare(item);
    return method->check ? method->check(item) : HIPBLAS_STATUS_SUCCESS;
}

static hipblasStatus_t run_item(struct call *item, void *method) {
    hipblasStatus_t status = check_item(item, method);
    return status ? status : ((const struct method *)method)->run(item);
}

/* OpenBLAS counts in ints. Only level 1 and batches are cut into pieces. */
static hipblasStatus_t check_sizes_and_load(const struct call *call) {
    FOR_EACH_ARGUMENT (argument, call) {
        if (argument->is_length) break;
        if (argument->kind == ARGUMENT_BATCH || argument->kind == ARGUMENT_STRIDE) continue;
        if (argument->number != (int)argument->number) return HIPBLAS_STATUS_NOT_SUPPORTED;
    }
    return fortran_load();
}

hipblasStatus_t cpu_check(const struct call *call) {
    hipblasStatus_t status = check_sizes_and_load(call);
    if (status) return status;
    const struct method *method = method_for(call);
    if (!method->check || call->form == FORM_POINTERS) return HIPBLAS_STATUS_SUCCESS;
    return call_for_each_item(call, check_item, (void *)method);
}

hipblasStatus_t cpu_run(const struct call *call) {
    hipblasStatus_t status = check_sizes_and_load(call);
    if (status) return status;
    return call_for_each_item(call, run_item, (void *)method_for(call));
}
