/* Level 1, in pieces. There are three reasons to cut a vector:
 *
 * - OpenBLAS counts in ints.
 * - It lacks half and bfloat16, so it gets widened copies.
 * - It adds term after term, which in float loses four digits over a million of them, where a GPU's
 *   tree loses none. The sums of the pieces add up in double. */
#include "base/memory.h"
#include "base/text.h"
#include "libs/blas/cpu/adapters.h"
#include "libs/common/elements.h"

#include <math.h>
#include <string.h>

/* Fewer elements make more calls; more lose digits, and widened copies leave the first cache. */
enum { SHORT_PIECE = 2048 };
/* The elements that a piece may span: OpenBLAS counts the two parts of a complex one. */
enum { MAX_SPAN = INT32_MAX / 2 };

union copy {
    float singles[SHORT_PIECE];
    double doubles[SHORT_PIECE];
};

union value {
    float singles[2];
    double doubles[2];
    int position;
};

/* How the pieces of an item run. */
struct piece_plan {
    const char *routine;
    bool widens, is_double;
    const struct argument *result; /* or null */
    int64_t piece;
};

static bool is_written(const struct call *item, const struct piece_plan *plan,
                       const struct argument *vector) {
    return !plan->result && (!vector[2].kind || string_equals(item->name, "RotEx"));
}

static struct piece_plan plan_for(const struct call *item) {
    static const char *const widened[][2] = {{"AxpyEx", "Saxpy"},
                                             {"ScalEx", "Sscal"},
                                             {"RotEx", "Srot"},
                                             {"DotEx", "Sdot"},
                                             {"Nrm2Ex", "Snrm2"}};
    struct piece_plan plan = {item->name, .result = call_find(item, ARGUMENT_RESULT),
                              .piece = MAX_SPAN};
    plan.is_double =
        plan.result && (plan.result->type == HIP_R_64F || plan.result->type == HIP_C_64F);
    for (size_t i = 0; i < COUNT_OF(widened); i++) {
        if (!string_equals(item->name, widened[i][0])) continue;
        plan.routine = plan.is_double ? "Ddot" : widened[i][1];
        plan.widens = true;
    }
    if (plan.widens || (plan.result && !plan.is_double && !string_ends_with(item->name, "nrm2")))
        plan.piece = SHORT_PIECE;
    if (!plan.result) plan.result = call_find(item, ARGUMENT_POSITION);
    FOR_EACH_ARGUMENT (vector, item) {
        if (vector->kind != ARGUMENT_DATA) continue;
        size_t step = magnitude(vector[1].number);
        if (step && MAX_SPAN / step < (size_t)plan.piece) plan.piece = (int64_t)(MAX_SPAN / step);
        if (!plan.piece || (!step && plan.widens && is_written(item, &plan, vector)))
            plan.piece = 1;
    }
    return plan;
}

/* The arguments are a vector and its step. Makes them stand for `count` elements from `start` on.
 * With a negative step, the first element is at the far end. */
static void cut(struct argument *vector, int64_t length, int64_t start, int64_t count) {
    int64_t step = vector[1].number, lowest = step < 0 ? start + count - length : start;
    vector->address = (const char *)vector->address + lowest * step * (int64_t)vector->bytes;
    if (count == 1) vector[1].number = 1;
}

/* The copy keeps the order in memory, so its step keeps the sign. */
static void widen(struct argument *vector, int64_t count, bool to_double, union copy *copy) {
    ptrdiff_t step = (ptrdiff_t)magnitude(vector[1].number);
    if (to_double)
        for (ptrdiff_t i = 0; i < count; i++)
            copy->doubles[i] = ((const float *)vector->address)[i * step];
    else
        elements_widen(vector->type, copy, vector->address, step, count);
    vector[0].address = copy;
    vector[1].number = vector[1].number < 0 ? -1 : 1;
}

static void narrow(const struct argument *vector, int64_t count, const float *copy) {
    size_t step = magnitude(vector[1].number);
    int64_t run = step == 1 ? count : 1;
    for (int64_t i = 0; i < count; i += run)
        elements_narrow(vector->type, (char *)vector->address + (i * step * vector->bytes),
                        copy + i, run);
}

static hipblasStatus_t run_widened(const struct call *piece, const struct piece_plan *plan) {
    int64_t count = piece->arguments[0].number;
    union copy copies[2], *copy = copies;
    float scalars[2], *scalar = scalars;
    struct call wide = *piece;
    wide.name = plan->routine;
    FOR_EACH_ARGUMENT (argument, &wide) {
        if (argument->kind == ARGUMENT_DATA) widen(argument, count, plan->is_double, copy++);
        if (argument->kind != ARGUMENT_SCALAR) continue;
        elements_widen(argument->type, scalar, argument->address, 1, 1);
        argument->address = scalar++;
    }
    fortran_prepare(&wide);
    hipblasStatus_t status = fortran_run(&wide);
    copy = copies;
    FOR_EACH_ARGUMENT (argument, piece) {
        if (status || argument->kind != ARGUMENT_DATA) continue;
        if (is_written(piece, plan, argument)) narrow(argument, count, copy->singles);
        copy++;
    }
    return status;
}

static hipblasStatus_t run_piece(const struct call *item, const struct piece_plan *plan,
                                 int64_t start, union value *value) {
    struct call piece = *item;
    int64_t length = item->arguments[0].number;
    int64_t count = length - start < plan->piece ? length - start : plan->piece;
    piece.arguments[0].number = count;
    FOR_EACH_ARGUMENT (argument, &piece) {
        if (argument->kind == ARGUMENT_DATA) cut(argument, length, start, count);
        if (argument->kind != ARGUMENT_RESULT && argument->kind != ARGUMENT_POSITION) continue;
        argument->address = value;
        if (argument->bytes < sizeof(float)) argument->bytes = sizeof(float);
    }
    if (plan->widens) return run_widened(&piece, plan);
    fortran_prepare(&piece);
    return fortran_run(&piece);
}

/* ---- Results */

struct total {
    double parts[2];
    int64_t position;
};

/* |re| + |im|, at a position from 1. */
static double size_at(const struct argument *vector, int64_t position) {
    const void *element = (const char *)vector->address +
                          ((position - 1) * vector[1].number * (int64_t)vector->bytes);
    const float *single = element;
    const double *twice = element;
    switch (vector->type) {
    case HIP_R_32F: return fabsf(single[0]);
    case HIP_C_32F: return fabsf(single[0]) + fabsf(single[1]);
    case HIP_R_64F: return fabs(twice[0]);
    default: return fabs(twice[0]) + fabs(twice[1]);
    }
}

static void add_position(const struct call *item, int64_t position, struct total *total) {
    if (total->position) {
        double old = size_at(&item->arguments[1], total->position),
               new = size_at(&item->arguments[1], position);
        if (!(string_ends_with(item->name, "max") ? new > old : new < old)) return;
    }
    total->position = position;
}

static void add_value(const struct piece_plan *plan, const union value *value,
                      struct total *total) {
    bool is_norm = string_ends_with(plan->routine, "nrm2");
    for (size_t i = 0; i < COUNT_OF(total->parts); i++) {
        double part = plan->is_double ? value->doubles[i] : value->singles[i];
        total->parts[i] = is_norm ? hypot(total->parts[i], part) : total->parts[i] + part;
    }
}

/* An int is the low half of an int64_t. */
static void store(const struct piece_plan *plan, const struct total *total) {
    const struct argument *result = plan->result;
    const float singles[2] = {(float)total->parts[0], (float)total->parts[1]};
    void *address = (void *)result->address;
    if (result->kind == ARGUMENT_POSITION)
        memcpy(address, &total->position, result->bytes);
    else if (result->bytes < sizeof(float))
        elements_narrow(result->type, address, singles, 1);
    else
        memcpy(address, plan->is_double ? (const void *)total->parts : singles, result->bytes);
}

hipblasStatus_t adapt_level_1(const struct call *item) {
    struct piece_plan plan = plan_for(item);
    struct total total = {0};
    for (int64_t start = 0; start < item->arguments[0].number; start += plan.piece) {
        union value value = {.doubles = {0}};
        hipblasStatus_t status = run_piece(item, &plan, start, &value);
        if (status) return status;
        if (!plan.result) continue;
        if (plan.result->kind == ARGUMENT_POSITION)
            add_position(item, start + value.position, &total);
        else
            add_value(&plan, &value, &total);
    }
    if (plan.result) store(&plan, &total);
    return HIPBLAS_STATUS_SUCCESS;
}
