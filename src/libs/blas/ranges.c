/* The arguments give a matrix's rows and a vector's step. The number of columns or elements depends
 * on the routine, and comes from a table:
 *
 *     Sgemv(N, m = 3, n = 2, A, lda = 10, x, incx = 1, y, incy = 2)
 *     A: (2 - 1) * 10 + 3 floats, read    x: 2 floats, read    y: (3 - 1) * 2 + 1 floats, written
 */
#include "libs/blas/ranges.h"

#include "base/memory.h"
#include "base/text.h"

enum { MAX_OPERANDS = 4 };

/* The call's sizes in the order of its arguments: m, n and k for gemm, and n and k for syrk. */
enum dimension { FIRST, SECOND, THIRD, LESSER_OF_TWO, TRIANGLE };

/* An operand's columns or elements. They may depend on the call's first or second choice of
 * operation or side: `plain` is for HIPBLAS_OP_N and HIPBLAS_SIDE_LEFT. */
struct length_rule {
    enum dimension plain, otherwise;
    int choice;
};
#define ALWAYS(dimension) {dimension, dimension, 0}

/* The last operand is written, unless the routine has a result. */
static const struct routine_shape {
    const char *endings[4];
    struct length_rule operands[MAX_OPERANDS];
    bool writes_all;
} shapes[] = {
    {{"gemm", "GemmEx", "GemmIntoEx"},
     .operands = {{THIRD, FIRST, 0}, {SECOND, THIRD, 1}, ALWAYS(SECOND), ALWAYS(SECOND)}},
    {{"gemv", "gbmv"}, .operands = {ALWAYS(SECOND), {SECOND, FIRST, 0}, {FIRST, SECOND, 0}}},
    {{"ger", "gerc", "geru"}, .operands = {ALWAYS(FIRST), ALWAYS(SECOND), ALWAYS(SECOND)}},
    {{"symm", "hemm", "trsm", "trmm"},
     .operands = {{FIRST, SECOND, 0}, ALWAYS(SECOND), ALWAYS(SECOND)}},
    {{"syrk", "herk"}, .operands = {{SECOND, FIRST, 0}, ALWAYS(FIRST)}},
    {{"2k", "kx"}, .operands = {{SECOND, FIRST, 0}, {SECOND, FIRST, 0}, ALWAYS(FIRST)}},
    {{"geam"}, .operands = {{SECOND, FIRST, 0}, {SECOND, FIRST, 1}, ALWAYS(SECOND)}},
    {{"dgmm"}, .operands = {ALWAYS(SECOND), {FIRST, SECOND, 0}, ALWAYS(SECOND)}},
    {{"pmv", "psv"}, .operands = {ALWAYS(TRIANGLE)}},
    {{"pr"}, .operands = {ALWAYS(FIRST), ALWAYS(TRIANGLE)}},
    {{"pr2"}, .operands = {ALWAYS(FIRST), ALWAYS(FIRST), ALWAYS(TRIANGLE)}},
    {{"getrs"}, .operands = {ALWAYS(FIRST), ALWAYS(SECOND)}},
    {{"geqrf"}, .operands = {ALWAYS(SECOND), ALWAYS(LESSER_OF_TWO)}, true},
    {{"gels"}, .operands = {ALWAYS(SECOND), ALWAYS(THIRD)}, true},
    {{"swap", "rot", "rotm", "RotEx"}, .writes_all = true},
    {{""}, .operands = {ALWAYS(FIRST), ALWAYS(FIRST), ALWAYS(FIRST)}},
};

static const struct routine_shape *shape_of(const struct call *call) {
    for (const struct routine_shape *shape = shapes;; shape++)
        for (size_t i = 0; i < COUNT_OF(shape->endings) && shape->endings[i]; i++)
            if (string_ends_with(call->name, shape->endings[i])) return shape;
}

struct call_sizes {
    size_t dimensions[TRIANGLE + 1], batch, operand_count;
    bool is_plain[2];
};

static struct call_sizes measure(const struct call *call) {
    struct call_sizes sizes = {.batch = 1};
    size_t *dimension = sizes.dimensions;
    bool *is_plain = sizes.is_plain;
    FOR_EACH_ARGUMENT (argument, call) {
        if (argument->kind == ARGUMENT_SIZE || argument->kind == ARGUMENT_DEPTH)
            *dimension++ = (size_t)argument->number;
        if (argument->choices == &operation_choices || argument->choices == &side_choices)
            *is_plain++ = argument->number == 0;
        if (argument->kind == ARGUMENT_BATCH) sizes.batch = (size_t)argument->number;
        sizes.operand_count += argument->kind == ARGUMENT_DATA;
    }
    size_t first = sizes.dimensions[FIRST], second = sizes.dimensions[SECOND];
    sizes.dimensions[LESSER_OF_TWO] = first < second ? first : second;
    sizes.dimensions[TRIANGLE] = first * (first + 1) / 2;
    return sizes;
}

/* Each item has `bytes` of the argument. `next` is its stride, if it has one. */
static struct library_range items_range(const struct call *call, const struct argument *argument,
                                        const struct argument *next, size_t bytes, size_t batch) {
    if (is_pointer_array(call, argument))
        return (struct library_range){argument->address, batch * sizeof(void *),
                                      .target_bytes = bytes};
    int64_t stride = next->kind == ARGUMENT_STRIDE ? next->number : 0;
    size_t spread = (batch - 1) * magnitude(stride) * argument->bytes;
    const char *lowest = (const char *)argument->address - (stride < 0 ? spread : 0);
    return (struct library_range){lowest, .bytes = bytes + spread,
                                  .runs = {bytes, {{batch, magnitude(stride) * argument->bytes}}}};
}

/* The data is followed by its step or lead, unless it is packed, and then by its stride. */
static struct library_range operand_range(const struct call *call, const struct argument *data,
                                          size_t length, size_t batch) {
    const struct argument *next = data + 1;
    size_t rows = 1, step = 1;
    if (next->is_lead) rows = (size_t)next->rows;
    if (next->kind == ARGUMENT_INTEGER) step = magnitude(next++->number);
    if (!length || !rows) return (struct library_range){0};
    struct library_range range =
        items_range(call, data, next, (((length - 1) * step) + rows) * data->bytes, batch);
    range.runs.bytes = rows * data->bytes;
    range.runs.axes[1] = (struct library_axis){length, step * data->bytes};
    return range;
}

/* For an argument that is no vector or matrix. No bytes if it is no memory of the stream's. */
static struct library_range other_range(const struct call *call, const struct argument *argument,
                                        size_t batch, bool on_device) {
    bool is_scalar = argument->kind == ARGUMENT_SCALAR;
    size_t bytes = (size_t)argument->rows * argument->bytes;
    if (!argument->address || !bytes || argument->kind == ARGUMENT_VERDICT ||
        (is_scalar && !on_device))
        return (struct library_range){0};
    if (!is_scalar && !argument->per_item && argument[1].kind != ARGUMENT_STRIDE) bytes *= batch;
    struct library_range range = items_range(call, argument, argument + 1, bytes, batch);
    /* Only getrf writes pivots, which are the slices that are not always needed. */
    range.written = argument->need == NEEDED_ALWAYS || string_ends_with(call->name, "getrf");
    range.on_host =
        !on_device && argument->kind >= ARGUMENT_SCALAR && argument->kind <= ARGUMENT_POSITION;
    return range;
}

size_t call_ranges(const struct call *call, bool on_device,
                   struct library_range ranges[MAX_RANGES]) {
    const struct routine_shape *shape = shape_of(call);
    struct call_sizes sizes = measure(call);
    bool has_result = call_find(call, ARGUMENT_RESULT) || call_find(call, ARGUMENT_POSITION);
    size_t count = 0, operand = 0;
    FOR_EACH_ARGUMENT (argument, call) {
        struct library_range range = other_range(call, argument, sizes.batch, on_device);
        if (argument->kind == ARGUMENT_DATA) {
            struct length_rule rule = shape->operands[operand++];
            size_t length =
                sizes.dimensions[sizes.is_plain[rule.choice] ? rule.plain : rule.otherwise];
            if (argument->address) range = operand_range(call, argument, length, sizes.batch);
            range.written = shape->writes_all || (operand == sizes.operand_count && !has_result);
        }
        if (range.address && range.bytes) ranges[count++] = range;
    }
    return count;
}
