#include "hipblas/fortran.h"

#include "hipblas/extensions.h"
#include "support/diagnostic.h"
#include "support/settings.h"
#include "support/text.h"

#include <ctype.h>
#include <dlfcn.h>
#include <pthread.h>
#include <string.h>

static void *library; /* written once, under pthread_once */

static void load(void) {
    library = dlopen("libopenblas.so.0", RTLD_LAZY);
    if (!library) {
        report_error("hipBLAS on the CPU needs OpenBLAS (Debian: libopenblas0): %s", dlerror());
        return;
    }
    void (*set_threads)(int) = (void (*)(int))dlsym(library, "openblas_set_num_threads");
    if (set_threads && settings()->threads) set_threads((int)settings()->threads);
}

/* "SgemmBatched" is sgemm_, once for each item. */
static hipblasStatus_t find(const char *name, void **function) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, load);
    if (!library) return HIPBLAS_STATUS_NOT_INITIALIZED;
    char symbol[16] = {(char)tolower(name[0])};
    size_t length = 1;
    for (; name[length] && !isupper(name[length]); length++) symbol[length] = name[length];
    symbol[length] = '_';
    *function = dlsym(library, symbol);
    return *function ? HIPBLAS_STATUS_SUCCESS : HIPBLAS_STATUS_NOT_SUPPORTED;
}

/* Whatever a routine returns, from a float to a complex double, is at the start of the two
 * registers in which x86-64 returns this. */
struct floating_result {
    double registers[2];
};

static hipblasStatus_t invoke(const char *name, const struct fortran_arguments *arguments,
                              const struct argument *result) {
    void *function = NULL;
    hipblasStatus_t status = find(name, &function);
    if (status) return status;
    if (result && result->kind == ARGUMENT_POSITION) {
        *(int *)result->address = CALL_WITH_WORDS(int, function, arguments->words);
        return HIPBLAS_STATUS_SUCCESS;
    }
    struct floating_result value =
        CALL_WITH_WORDS(struct floating_result, function, arguments->words);
    if (result) memcpy((void *)result->address, &value, result->element_bytes);
    return HIPBLAS_STATUS_SUCCESS;
}

hipblasStatus_t fortran_invoke(const char *name, const struct fortran_arguments *arguments) {
    return invoke(name, arguments, NULL);
}

/* Returns the argument that takes the result, if there is one. A number is passed by the address of
 * its low half, which is where the int is. */
static const struct argument *pass_item(const struct call *call, int64_t item,
                                        struct fortran_arguments *passed) {
    const struct argument *result = NULL;
    intptr_t *next = passed->words, *last_data = next;
    size_t element_bytes = 0;
    for (size_t i = 0; i < call->count; i++) {
        const struct argument *argument = &call->arguments[i];
        switch (argument->kind) {
        case ARGUMENT_INTEGER:
        case ARGUMENT_SIZE:
        case ARGUMENT_DEPTH: *next++ = (intptr_t)&argument->number; break;
        case ARGUMENT_OPTION: *next++ = (intptr_t)&argument->letter; break;
        case ARGUMENT_DATA:
        case ARGUMENT_FACTOR:
        case ARGUMENT_TERM:
            last_data = next;
            element_bytes = argument->element_bytes;
            *next++ = (intptr_t)argument->address;
            break;
        case ARGUMENT_EACH: *next++ = ((const intptr_t *)argument->address)[item]; break;
        case ARGUMENT_STRIDE: *last_data += item * argument->number * (int64_t)element_bytes; break;
        case ARGUMENT_RESULT:
        case ARGUMENT_POSITION: result = argument; break;
        case ARGUMENT_BATCH:
        case ARGUMENT_CUBLAS: break;
        }
    }
    return result;
}

static hipblasStatus_t run_item(const struct call *call, int64_t item) {
    static const struct gemm_types halves = {HIP_R_16F, HIP_R_16F, HIP_R_16F};
    struct fortran_arguments arguments = {0};
    const struct argument *result = pass_item(call, item, &arguments);
    if (string_equals(call->name, "DotEx")) return mixed_dot(call->types, &arguments, result);
    if (call->types) return mixed_gemm(call->types, &arguments);
    if (string_starts_with(call->name, "Hgemm")) return mixed_gemm(&halves, &arguments);
    if (string_ends_with(call->name, "geam")) return add_matrices(call->name[0], &arguments);
    return invoke(call->name, &arguments, result);
}

hipblasStatus_t fortran_run(const struct call *call) {
    int64_t items = 1;
    for (size_t i = 0; i < call->count; i++)
        if (call->arguments[i].kind == ARGUMENT_BATCH) items = call->arguments[i].number;
    hipblasStatus_t status = HIPBLAS_STATUS_SUCCESS;
    for (int64_t item = 0; item < items && !status; item++) status = run_item(call, item);
    return status;
}
