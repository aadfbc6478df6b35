#include "libs/blas/cpu/fortran.h"

#include "base/diagnostic.h"
#include "contract/settings.h"

#include <dlfcn.h>
#include <pthread.h>
#include <string.h>

static void settle(void *library, const char *why_not) {
    if (!library) {
        report_error("hipBLAS on the CPU needs OpenBLAS (Debian: libopenblas0): %s", why_not);
        return;
    }
    void (*set_threads)(int) = (void (*)(int))dlsym(library, "openblas_set_num_threads");
    if (set_threads && settings()->threads) set_threads((int)settings()->threads);
}

static struct loader openblas = {(const char *const[]){"libopenblas.so.0", NULL}, settle,
                                 .lock = PTHREAD_MUTEX_INITIALIZER};

hipblasStatus_t fortran_load(void) { return status_of_load(loader_load(&openblas)); }

/* A number's address is also that of its low half, which is the int that Fortran reads. */
void fortran_prepare(struct call *item) {
    FOR_EACH_ARGUMENT (argument, item) {
        switch (argument->kind) {
        case ARGUMENT_INTEGER:
        case ARGUMENT_SIZE:
        case ARGUMENT_DEPTH: argument->address = &argument->number; break;
        case ARGUMENT_OPTION:
            argument->address = &argument->choices->letters[argument->number];
            break;
        default: break;
        }
    }
}

/* 'S' and "gemm" make sgemm_. Not by tolower, which makes no i of an I in a Turkish locale. */
static void *find(char type, const char *name) {
    char symbol[16] = {(char)(type - 'A' + 'a')};
    *stpcpy(symbol + 1, name) = '_';
    return dlsym(openblas.library, symbol);
}

/* Whatever a routine returns, from a float to a complex double, is at the start of the two
 * registers in which x86-64 returns this. */
struct floating_result {
    double registers[2];
};

static hipblasStatus_t invoke(char type, const char *name, const void *const words[MAX_ARGUMENTS],
                              const struct argument *result) {
    void *function = find(type, name);
    if (!function) return HIPBLAS_STATUS_NOT_SUPPORTED;
    if (result && result->kind == ARGUMENT_POSITION) {
        *(int *)result->address = CALL_WITH_WORDS(int, function, words);
        return HIPBLAS_STATUS_SUCCESS;
    }
    struct floating_result value = CALL_WITH_WORDS(struct floating_result, function, words);
    if (result) memcpy((void *)result->address, &value, result->bytes);
    return HIPBLAS_STATUS_SUCCESS;
}

hipblasStatus_t fortran_invoke(char type, const char *name,
                               const void *const words[MAX_ARGUMENTS]) {
    return invoke(type, name, words, NULL);
}

hipblasStatus_t fortran_run(const struct call *item) {
    const struct argument *result = NULL;
    const void *words[MAX_ARGUMENTS] = {0}, **next = words;
    FOR_EACH_ARGUMENT (argument, item) {
        if (argument->kind == ARGUMENT_RESULT || argument->kind == ARGUMENT_POSITION)
            result = argument;
        else
            *next++ = argument->address;
    }
    return invoke(item->name[0], item->name + 1, words, result);
}

static bool is_single(char type) { return type == 'S' || type == 'C'; }

const void *fortran_unit(char type, bool negative) {
    static const float singles[2][2] = {{1, 0}, {-1, 0}};
    static const double doubles[2][2] = {{1, 0}, {-1, 0}};
    return is_single(type) ? (const void *)singles[negative] : doubles[negative];
}

bool fortran_is_zero(char type, const void *scalar) {
    const float *singles = scalar;
    const double *doubles = scalar;
    int parts = type == 'C' || type == 'Z' ? 2 : 1;
    for (int i = 0; i < parts; i++)
        if ((is_single(type) ? singles[i] : doubles[i]) != 0) return false;
    return true;
}
