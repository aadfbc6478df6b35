#include "libs/common/openblas.h"

#include "base/diagnostic.h"
#include "contract/settings.h"

#include <dlfcn.h>
#include <string.h>

static void settle(void *library, const char *why_not) {
    if (!library) {
        report_error("linear algebra on the CPU needs OpenBLAS (%s); %s", why_not,
                     part_advice(PART_OPENBLAS).text);
        return;
    }
    void (*set_threads)(int) = (void (*)(int))dlsym(library, "openblas_set_num_threads");
    if (set_threads && settings()->threads) set_threads((int)settings()->threads);
}

static struct loader openblas = {PART_OPENBLAS, settle, .lock = PTHREAD_MUTEX_INITIALIZER};

enum load_result openblas_load(void) { return loader_load(&openblas); }

/* Not by tolower, which makes no i of an I in a Turkish locale. */
void *openblas_find(char type, const char *name) {
    char symbol[32] = {(char)(type - 'A' + 'a')};
    if (openblas.result != LOAD_DONE || strlen(name) > sizeof symbol - sizeof "s_") return NULL;
    *stpcpy(symbol + 1, name) = '_';
    return dlsym(openblas.library, symbol);
}

bool openblas_invoke(char type, const char *name, const void *const words[MAX_WORDS]) {
    void *function = openblas_find(type, name);
    if (function) CALL_WITH_WORDS(void, function, words);
    return function;
}

static bool is_single(char type) { return type == 'S' || type == 'C'; }

const void *fortran_unit(char type, bool negative) {
    _Alignas(16) static const float singles[2][2] = {{1, 0}, {-1, 0}};
    _Alignas(16) static const double doubles[2][2] = {{1, 0}, {-1, 0}};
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
