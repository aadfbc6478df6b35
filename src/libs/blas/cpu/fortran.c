#include "libs/blas/cpu/fortran.h"

#include <string.h>

hipblasStatus_t fortran_load(void) { return status_of_load(openblas_load()); }

/* A number's address is also that of its low half, which is the int that Fortran reads. */
void fortran_prepare(struct call *item) {
    const struct argument *verdict = call_find(item, ARGUMENT_VERDICT);
    if (verdict) call_remove(item, (struct argument *)verdict);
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

/* A float, a double or a complex double is at the start of the two registers that return this. A
 * complex float is in one of them on some processors, and in both on others. */
struct floating_result {
    double registers[2];
};

static hipblasStatus_t invoke(char type, const char *name, const void *const words[MAX_ARGUMENTS],
                              const struct argument *result) {
    void *function = openblas_find(type, name);
    if (!function) return HIPBLAS_STATUS_NOT_SUPPORTED;
    if (result && result->kind == ARGUMENT_POSITION) {
        *(int *)result->address = CALL_WITH_WORDS(int, function, words);
        return HIPBLAS_STATUS_SUCCESS;
    }
    if (result && type == 'C' && result->bytes == sizeof(float _Complex)) {
        const float _Complex pair = CALL_WITH_WORDS(float _Complex, function, words);
        memcpy((void *)result->address, &pair, sizeof pair);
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
