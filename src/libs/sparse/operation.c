#include "libs/sparse/operation.h"

#include "base/diagnostic.h"

/* One bit for each array or scalar of an operation, in the order of `list_parts`. */
enum {
    A_OUTER = 1 << 0,
    A_INNER = 1 << 1,
    A_VALUES = 1 << 2,
    B_OUTER = 1 << 3,
    B_INNER = 1 << 4,
    B_VALUES = 1 << 5,
    C_OUTER = 1 << 6,
    C_INNER = 1 << 7,
    C_VALUES = 1 << 8,
    X = 1 << 9,
    Y = 1 << 10,
    W = 1 << 11,
    Z = 1 << 12,
    PERMUTATION = 1 << 13,
    ALPHA = 1 << 14,
    BETA = 1 << 15,
    RESULT = 1 << 16,
    PART_COUNT = 17,

    A_PATTERN = A_OUTER | A_INNER,
    B_PATTERN = B_OUTER | B_INNER,
    C_PATTERN = C_OUTER | C_INNER,
    A_ALL = A_PATTERN | A_VALUES,
    B_ALL = B_PATTERN | B_VALUES,
    C_ALL = C_PATTERN | C_VALUES,
    SCALARS = ALPHA | BETA | RESULT,
};

static const struct {
    unsigned used, written;
} parts_of[] = {
#define ROUTINE(name, read, written) {(read) | (written), written},
#include "libs/sparse/routines.def"
#undef ROUTINE
};

hipsparseStatus_t not_supported(const char *name, const char *what) {
    report_error("%s does not support %s", name, what);
    return HIPSPARSE_STATUS_NOT_SUPPORTED;
}

static struct library_range span(const void *address, size_t count, int batch, int64_t stride,
                                 size_t bytes) {
    struct library_runs runs = {count * bytes, {{batch_size(batch), stride * bytes}}};
    if (count) count += (size_t)(batch_size(batch) - 1) * stride;
    return (struct library_range){.address = address, .bytes = count * bytes, .runs = runs};
}

static void list_sparse(const struct sparse *a, struct library_range parts[3]) {
    size_t outer = line_count(a) || a->outer.data ? outer_count(a) : 0;
    parts[0] = span(a->outer.data, outer, a->batch, a->outer_stride, index_bytes(a->outer));
    parts[1] = span(a->inner.data, a->entries, a->batch, a->entry_stride, index_bytes(a->inner));
    parts[2] = span(a->values, a->entries, a->batch, a->entry_stride, element_bytes(a->type));
}

static struct library_range dense_span(const struct dense *x) {
    size_t lines = x->row_major ? x->rows : x->columns,
           length = x->row_major ? x->columns : x->rows;
    size_t count = lines && length ? (lines - 1) * x->leading + length : 0;
    size_t element = element_bytes(x->type);
    struct library_range range = span(x->values, count, x->batch, x->stride, element);
    range.runs.bytes = length * element;
    range.runs.axes[1] = (struct library_axis){lines, x->leading * element};
    return range;
}

static void list_parts(const struct sparse_call *op, struct library_range parts[PART_COUNT]) {
    list_sparse(&op->a, parts);
    list_sparse(&op->b, parts + 3);
    list_sparse(&op->c, parts + 6);
    struct library_range *next = parts + 9;
    *next++ = dense_span(&op->x);
    *next++ = dense_span(&op->y);
    *next++ = dense_span(&op->w);
    *next++ = dense_span(&op->z);
    *next++ = span(op->permutation, op->permutation ? op->c.entries : 0, 1, 0, sizeof(int));
    *next++ = span(op->alpha, 1, 1, 0, element_bytes(op->type));
    *next++ = span(op->beta, 1, 1, 0, element_bytes(op->type));
    *next = span(op->result, 1, 1, 0, op->result_bytes);
}

bool operation_has_addresses(const struct sparse_call *op) {
    struct library_range parts[PART_COUNT];
    list_parts(op, parts);
    for (int i = 0; i < PART_COUNT; i++)
        if (parts_of[op->routine].used >> i & 1 && parts[i].bytes && !parts[i].address)
            return false;
    return true;
}

size_t operation_ranges(const struct sparse_call *op, struct library_range ranges[MAX_RANGES]) {
    struct library_range parts[PART_COUNT];
    list_parts(op, parts);
    unsigned used = parts_of[op->routine].used & ~(op->scalars_on_device ? 0 : SCALARS);
    size_t count = 0;
    for (int i = 0; i < PART_COUNT; i++) {
        parts[i].written = parts_of[op->routine].written >> i & 1;
        if (used >> i & 1 && parts[i].bytes) ranges[count++] = parts[i];
    }
    return count;
}

bool operation_answers_host(const struct sparse_call *op) {
    return op->entries_found || op->routine == ROUTINE_zero_pivot ||
           (op->result && !op->scalars_on_device);
}

static bool sparse_is_valid(const struct sparse *a) {
    return a->rows >= 0 && a->columns >= 0 && a->entries >= 0 &&
           a->base <= HIPSPARSE_INDEX_BASE_ONE && (a->rows || !a->entries);
}

static bool dense_is_valid(const struct dense *x) {
    return x->rows >= 0 && x->columns >= 0 && x->leading >= (x->row_major ? x->columns : x->rows);
}

static bool types_agree(const struct sparse_call *op) {
    const struct {
        unsigned part;
        hipDataType type;
    } operands[] = {{A_VALUES, op->a.type}, {B_VALUES, op->b.type}, {C_VALUES, op->c.type},
                    {X, op->x.type},        {Y, op->y.type},        {Z, op->z.type}};
    for (size_t i = 0; i < COUNT_OF(operands); i++)
        if (parts_of[op->routine].used & operands[i].part && operands[i].type != op->type)
            return false;
    return true;
}

/* An input may serve every item of a batch. The output may not. */
static bool batches_agree(const struct sparse_call *op) {
    const int inputs[] = {op->a.batch, op->b.batch, op->x.batch, op->y.batch};
    for (size_t i = 0; i < COUNT_OF(inputs); i++)
        if (inputs[i] > 1 && inputs[i] != operation_batch_size(op)) return false;
    return true;
}

hipsparseStatus_t operation_check(const struct sparse_call *op) {
    bool valid = sparse_is_valid(&op->a) && sparse_is_valid(&op->b) && sparse_is_valid(&op->c) &&
                 dense_is_valid(&op->x) && dense_is_valid(&op->z) && batches_agree(op) &&
                 op->first <= HIPSPARSE_OPERATION_CONJUGATE_TRANSPOSE &&
                 op->second <= HIPSPARSE_OPERATION_CONJUGATE_TRANSPOSE;
    if (!valid) return HIPSPARSE_STATUS_INVALID_VALUE;
    if (!element_letter(op->type) || !types_agree(op))
        return not_supported(op->name, "mixed types, or any but float, double and their complex");
    if (op->routine == ROUTINE_sample && (op->first == HIPSPARSE_OPERATION_CONJUGATE_TRANSPOSE ||
                                          op->second == HIPSPARSE_OPERATION_CONJUGATE_TRANSPOSE))
        return not_supported(op->name, "conjugation");
    if (operation_batch_size(op) > 1 && op->routine != ROUTINE_multiply &&
        op->routine != ROUTINE_sample)
        return not_supported(op->name, "batches");
    return HIPSPARSE_STATUS_SUCCESS;
}

int operation_batch_size(const struct sparse_call *op) {
    return batch_size(op->z.batch ? op->z.batch : op->c.batch);
}

static void *advance(void *address, int64_t count, size_t bytes) {
    return address ? (char *)address + count * bytes : NULL;
}

static void select_sparse(struct sparse *a, int item) {
    if (a->batch <= 1) return;
    a->outer.data = advance(a->outer.data, item * a->outer_stride, index_bytes(a->outer));
    a->inner.data = advance(a->inner.data, item * a->entry_stride, index_bytes(a->inner));
    a->values = advance(a->values, item * a->entry_stride, element_bytes(a->type));
}

static void select_dense(struct dense *x, int item) {
    if (x->batch > 1) x->values = advance(x->values, item * x->stride, element_bytes(x->type));
}

struct sparse_call operation_batch_item(const struct sparse_call *op, int item) {
    struct sparse_call one = *op;
    select_sparse(&one.a, item);
    select_sparse(&one.c, item);
    select_dense(&one.x, item);
    select_dense(&one.y, item);
    select_dense(&one.z, item);
    return one;
}

hipsparseStatus_t status_of_load(enum load_result result) {
    if (result == LOAD_DONE) return HIPSPARSE_STATUS_SUCCESS;
    return result == LOAD_MISSING ? HIPSPARSE_STATUS_NOT_INITIALIZED
                                  : HIPSPARSE_STATUS_ALLOC_FAILED;
}
