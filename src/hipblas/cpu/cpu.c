#include "hipblas/cpu/cpu.h"

#include "hipblas/cpu/adapters.h"
#include "support/text.h"

struct method {
    const char *name_ending;
    hipblasStatus_t (*run)(const struct call *item);
};

static const struct method methods[] = {
    {"GemmEx", adapt_gemm_ex}, {"Hgemm", adapt_hgemm}, {"DotEx", adapt_sum},
    {"Sdot", adapt_sum},       {"Cdotu", adapt_sum},   {"Cdotc", adapt_sum},
    {"Sasum", adapt_sum},      {"Scasum", adapt_sum},  {"geam", adapt_geam},
    {"dgmm", adapt_dgmm},      {"trmm", adapt_trmm},   {"getrf", adapt_getrf},
    {"getrs", adapt_getrs},    {"getri", adapt_getri}, {"geqrf", adapt_geqrf},
    {"gels", adapt_gels},      {"", fortran_run},
};

static hipblasStatus_t run_item(struct call *item, void *method) {
    fortran_prepare(item);
    return ((const struct method *)method)->run(item);
}

hipblasStatus_t cpu_run(const struct call *call) {
    if (!fortran_load()) return HIPBLAS_STATUS_NOT_INITIALIZED;
    const struct method *method = methods;
    while (!string_ends_with(call->item_name, method->name_ending)) method++;
    return call_for_each_item(call, run_item, (void *)method);
}
