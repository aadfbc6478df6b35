#include "libs/blas/cpu/cpu.h"

#include "base/text.h"
#include "libs/blas/cpu/adapters.h"

struct method {
    const char *name_ending;
    hipblasStatus_t (*run)(const struct call *item);
    hipblasStatus_t (*check)(const struct call *item); /* optional */
};

static const struct method methods[] = {
    {"GemmEx", .run = adapt_gemm_ex}, {"Hgemm", .run = adapt_hgemm},
    {"DotEx", .run = adapt_sum},      {"Sdot", .run = adapt_sum},
    {"Cdotu", .run = adapt_sum},      {"Cdotc", .run = adapt_sum},
    {"Sasum", .run = adapt_sum},      {"Scasum", .run = adapt_sum},
    {"geam", adapt_geam, check_geam}, {"dgmm", adapt_dgmm, check_dgmm},
    {"trmm", adapt_trmm, check_trmm}, {"getrf", .run = adapt_getrf},
    {"getrs", .run = adapt_getrs},    {"getri", .run = adapt_getri},
    {"geqrf", .run = adapt_geqrf},    {"gels", .run = adapt_gels},
    {"", .run = fortran_run},
};

static const struct method *method_for(const struct call *call) {
    const struct method *method = methods;
    while (!string_ends_with(call->item_name, method->name_ending)) method++;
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

hipblasStatus_t cpu_check(const struct call *call) {
    hipblasStatus_t status = fortran_load();
    if (status) return status;
    const struct method *method = method_for(call);
    if (!method->check || call_has_pointer_arrays(call)) return HIPBLAS_STATUS_SUCCESS;
    return call_for_each_item(call, check_item, (void *)method);
}

hipblasStatus_t cpu_run(const struct call *call) {
    hipblasStatus_t status = fortran_load();
    if (status) return status;
    return call_for_each_item(call, run_item, (void *)method_for(call));
}
