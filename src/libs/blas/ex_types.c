#include "libs/blas/ex_types.h"

#include "base/memory.h"
#include "base/text.h"
#include "libs/common/elements.h"

#include <string.h>

hipDataType gemm_scalar_type(int64_t compute, hipDataType output) {
    if (compute < 0 || compute > HIPBLAS_COMPUTE_32I_PEDANTIC) return HIP_R_4U;
    if (compute >= HIPBLAS_COMPUTE_32I) return HIP_R_32I;
    if (compute >= HIPBLAS_COMPUTE_64F) return output == HIP_C_64F ? HIP_C_64F : HIP_R_64F;
    if (compute >= HIPBLAS_COMPUTE_32F) return output == HIP_C_32F ? HIP_C_32F : HIP_R_32F;
    return HIP_R_16F;
}

hipblasComputeType_t plain_compute_type(hipDataType scalar) {
    switch (scalar) {
    case HIP_R_16F: return HIPBLAS_COMPUTE_16F;
    case HIP_R_32I: return HIPBLAS_COMPUTE_32I;
    case HIP_R_64F:
    case HIP_C_64F: return HIPBLAS_COMPUTE_64F;
    default: return HIPBLAS_COMPUTE_32F;
    }
}

/* BLAS's letters, and B for bfloat16, H for half, b for int8 and i for int32. */
static char letter_of(hipDataType type) {
    switch (type) {
    case HIP_R_16BF: return 'B';
    case HIP_R_16F: return 'H';
    case HIP_R_8I: return 'b';
    case HIP_R_32I: return 'i';
    default: return element_letter(type) ? element_letter(type) : (char)'?';
    }
}

/* The combinations of rocBLAS. Each is spelt with the letters of the addresses, in the order of the
 * arguments, and then that of the execution. */
static const struct combinations {
    const char *routine;
    struct {
        const char *spellings, *becomes;
    } cases[8];
} table[] = {
    /* clang-format off */
    {"GemmEx", {{"HHHHHH SHHSHS SHHSSS SBBSBS SBBSSS ibbiii SSSSSS DDDDDD CCCCCC ZZZZZZ", "GemmEx"}}},
    {"GemmIntoEx", {{"HHHHHHH SHHSHHS SHHSSSS SBBSBBS SBBSSSS ibbiiii", "GemmIntoEx"},
                    {"SSSSSSS DDDDDDD CCCCCCC ZZZZZZZ", "GemmIntoEx"}}},
    {"AxpyEx", {{"BBBS SBBS HHHH HHHS SHHS", "AxpyEx"},
                {"SSSS", "Saxpy"}, {"DDDD", "Daxpy"}, {"CCCC", "Caxpy"}, {"ZZZZ", "Zaxpy"}}},
    {"DotEx", {{"HHHH HHHS BBBS SSDD", "DotEx"},
               {"SSSS", "Sdot"}, {"DDDD", "Ddot"}, {"CCCC", "Cdotu"}, {"ZZZZ", "Zdotu"}}},
    {"DotcEx", {{"HHHH HHHS BBBS SSDD", "DotEx"},
                {"SSSS", "Sdot"}, {"DDDD", "Ddot"}, {"CCCC", "Cdotc"}, {"ZZZZ", "Zdotc"}}},
    {"Nrm2Ex", {{"HHS BBS", "Nrm2Ex"},
                {"SSS", "Snrm2"}, {"DDD", "Dnrm2"}, {"CSS", "Scnrm2"}, {"ZDD", "Dznrm2"}}},
    {"RotEx", {{"HHHHS BBBBS", "RotEx"}, {"SSSSS", "Srot"}, {"DDDDD", "Drot"}, {"CCCCC", "Crot"},
               {"ZZZZZ", "Zrot"}, {"CCSSC", "Csrot"}, {"ZZDDZ", "Zdrot"}}},
    {"ScalEx", {{"HHH HHS SHS BBS SBS", "ScalEx"}, {"SSS", "Sscal"}, {"DDD", "Dscal"},
                {"CCC", "Cscal"}, {"ZZZ", "Zscal"}, {"SCC", "Csscal"}, {"DZZ", "Zdscal"}}},
    {"TrsmEx", {{"SSSS", "Strsm"}, {"DDDD", "Dtrsm"}, {"CCCC", "Ctrsm"}, {"ZZZZ", "Ztrsm"}}},
    /* clang-format on */
};

/* Null if there is no such combination. */
static const char *routine_for(const struct call *call) {
    char spelling[MAX_ARGUMENTS] = "", *next = spelling;
    FOR_EACH_ARGUMENT (argument, call)
        if (argument->kind >= ARGUMENT_EXECUTION) *next++ = letter_of(argument->type);
    const struct combinations *row = table;
    while (!string_equals(row->routine, call->name)) row++;
    for (size_t i = 0; i < COUNT_OF(row->cases) && row->cases[i].spellings; i++)
        if (strstr(row->cases[i].spellings, spelling)) return row->cases[i].becomes;
    return NULL;
}

/* ---- GemmIntoEx */

/* A matrix is its address, its lead and, in a strided batch, its stride. */
static int arguments_of_matrix(const struct call *call) {
    return call->form == FORM_STRIDED ? 3 : 2;
}

/* C follows alpha, A, B and beta. */
static struct argument *source_of(struct call *call) {
    return (struct argument *)call_find(call, ARGUMENT_DATA) +
           (2 * (ptrdiff_t)arguments_of_matrix(call)) + 1;
}

void gemm_drop_source(struct call *call) {
    struct argument *source = source_of(call);
    for (int i = 0; i < arguments_of_matrix(call); i++) call_remove(call, source);
    call->name = "GemmEx";
}

static bool is_zero(const struct argument *scalar) {
    static const char zeros[sizeof(hipDoubleComplex)];
    return scalar->address && memcmp(scalar->address, zeros, scalar->bytes) == 0;
}

/* Most calls need no copy: C is D, or is not read. */
static void simplify_gemm_into(struct call *call, bool scalars_on_host) {
    struct argument *c = source_of(call), *beta = c - 1, *d = c + arguments_of_matrix(call);
    if (c[1].invalid) return;
    if (c->address == d->address) {
        for (int i = 1; i < arguments_of_matrix(call); i++)
            d[i].invalid |= c[i].number != d[i].number;
        gemm_drop_source(call);
    } else if (scalars_on_host && is_zero(beta)) {
        gemm_drop_source(call);
    }
}

bool resolve_types(struct call *call, bool scalars_on_host) {
    struct argument *execution = (struct argument *)call_find(call, ARGUMENT_EXECUTION);
    if (!execution) return true;
    const char *routine = routine_for(call);
    if (!routine) return false;
    call->name = routine;
    call->compute = (hipblasComputeType_t)execution->number;
    call_remove(call, execution);
    if (string_equals(routine, "GemmIntoEx")) simplify_gemm_into(call, scalars_on_host);
    return true;
}
