#include "libs/blas/call.h"

#include <string.h>

const struct choices operation_choices = {"NTC", {0, 1, 2}};
const struct choices fill_choices = {"UL", {1, 0}};
const struct choices diagonal_choices = {"NU", {0, 1}};
const struct choices side_choices = {"LR", {0, 1}};

const struct argument *call_find(const struct call *call, enum argument_kind kind) {
    FOR_EACH_ARGUMENT (argument, call)
        if (argument->kind == kind) return argument;
    return NULL;
}

void call_remove(struct call *call, struct argument *argument) {
    memmove(argument, argument + 1,
            (call->arguments + MAX_ARGUMENTS - (argument + 1)) * sizeof *argument);
}

static bool has_zero(const struct call *call, enum argument_kind kind) {
    FOR_EACH_ARGUMENT (argument, call)
        if (argument->kind == kind && argument->number == 0) return true;
    return false;
}

static bool is_needed(const struct call *call, enum need need) {
    if (need == MAY_BE_NULL || has_zero(call, ARGUMENT_BATCH)) return false;
    if (need == NEEDED_ALWAYS) return true;
    if (has_zero(call, ARGUMENT_SIZE)) return false;
    return need == NEEDED_FOR_WORK || !has_zero(call, ARGUMENT_DEPTH);
}

static hipblasStatus_t check_argument(const struct call *call, const struct argument *argument) {
    if (argument->choices && (uint64_t)argument->number >= strlen(argument->choices->letters))
        return HIPBLAS_STATUS_INVALID_ENUM;
    if (argument->invalid || (!argument->address && is_needed(call, argument->need)))
        return HIPBLAS_STATUS_INVALID_VALUE;
    return HIPBLAS_STATUS_SUCCESS;
}

hipblasStatus_t call_validate(const struct call *call) {
    const struct argument *verdict = call_find(call, ARGUMENT_VERDICT);
    if (verdict && !verdict->address) return HIPBLAS_STATUS_INVALID_VALUE;
    hipblasStatus_t status = HIPBLAS_STATUS_SUCCESS;
    int checked = 0;
    while (!status && call->arguments[checked].kind)
        status = check_argument(call, &call->arguments[checked++]);
    if (verdict) *(int *)verdict->address = status ? -checked : 0;
    return status;
}

bool call_has_work(const struct call *call) {
    FOR_EACH_ARGUMENT (argument, call)
        if (is_needed(call, argument->need)) return true;
    return false;
}

bool call_exceeds_int(const struct call *call) {
    FOR_EACH_ARGUMENT (argument, call)
        if (argument->kind != ARGUMENT_STRIDE && argument->number != (int)argument->number)
            return true;
    return false;
}

/* Where an item's share of the argument begins. */
static const void *address_in_item(const struct call *call, const struct argument *argument,
                                   int64_t index) {
    if (!argument->address || argument->kind == ARGUMENT_VERDICT) return argument->address;
    if (is_pointer_array(call, argument)) return ((const void *const *)argument->address)[index];
    const struct argument *next = argument + 1;
    if (next->kind == ARGUMENT_INTEGER) next++;
    int64_t stride = argument->kind == ARGUMENT_SCALAR ? 0 : argument->rows;
    if (next->kind == ARGUMENT_STRIDE) stride = next->number;
    return (const char *)argument->address + index * stride * (int64_t)argument->bytes;
}

static struct call item_of(const struct call *call, int64_t index) {
    struct call item = {call->name, FORM_PLAIN, .compute = call->compute};
    struct argument *next = item.arguments;
    FOR_EACH_ARGUMENT (argument, call) {
        if (argument->kind == ARGUMENT_STRIDE || argument->kind == ARGUMENT_BATCH) continue;
        *next = *argument;
        next++->address = address_in_item(call, argument, index);
    }
    return item;
}

static bool lacks_an_address(const struct call *item) {
    FOR_EACH_ARGUMENT (argument, item)
        if (!argument->address && is_needed(item, argument->need)) return true;
    return false;
}

hipblasStatus_t call_for_each_item(const struct call *call,
                                   hipblasStatus_t (*run)(struct call *item, void *context),
                                   void *context) {
    const struct argument *batch = call_find(call, ARGUMENT_BATCH);
    hipblasStatus_t status = HIPBLAS_STATUS_SUCCESS;
    for (int64_t index = 0; index < (batch ? batch->number : 1) && !status; index++) {
        struct call item = item_of(call, index);
        if (call->form == FORM_POINTERS && lacks_an_address(&item))
            return HIPBLAS_STATUS_INVALID_VALUE;
        status = run(&item, context);
    }
    return status;
}
