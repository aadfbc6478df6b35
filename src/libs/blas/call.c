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

bool call_has_pointer_arrays(const struct call *call) {
    return call_find(call, ARGUMENT_BATCH) && !call_find(call, ARGUMENT_STRIDE);
}

static void advance(struct argument *argument, int64_t steps) {
    if (argument->address)
        argument->address = (const char *)argument->address + steps * (int64_t)argument->bytes;
}

static struct call item_of(const struct call *call, int64_t index) {
    struct call item = {
        .name = call->item_name, .item_name = call->item_name, .types = call->types};
    struct argument *next = item.arguments, *last_data = next;
    FOR_EACH_ARGUMENT (argument, call) {
        switch (argument->kind) {
        case ARGUMENT_STRIDE: advance(last_data, index * argument->number); break;
        case ARGUMENT_BATCH:
        case ARGUMENT_CUBLAS:
        case ARGUMENT_VERDICT: break;
        case ARGUMENT_DATA:
            last_data = next++;
            *last_data = *argument;
            if (argument->address && call_has_pointer_arrays(call))
                last_data->address = ((const void *const *)argument->address)[index];
            break;
        case ARGUMENT_SLICES:
        case ARGUMENT_RESULT:
        case ARGUMENT_POSITION:
            *next = *argument;
            advance(next++, index);
            break;
        default: *next++ = *argument; break;
        }
    }
    return item;
}

hipblasStatus_t call_for_each_item(const struct call *call,
                                   hipblasStatus_t (*run)(struct call *item, void *context),
                                   void *context) {
    const struct argument *batch = call_find(call, ARGUMENT_BATCH);
    hipblasStatus_t status = HIPBLAS_STATUS_SUCCESS;
    for (int64_t index = 0; index < (batch ? batch->number : 1) && !status; index++) {
        struct call item = item_of(call, index);
        if (call_has_pointer_arrays(call)) status = call_validate(&item); /* one may be null */
        if (!status) status = run(&item, context);
    }
    return status;
}
