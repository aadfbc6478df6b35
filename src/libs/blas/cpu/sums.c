/* Long sums in single precision or less. BLAS adds term after term, which loses four digits over a
 * million of them, where a GPU's tree loses none. So it gets pieces, whose sums add up in double.
 */
#include "libs/blas/cpu/adapters.h"
#include "libs/common/elements.h"

#include <string.h>

/* Fewer elements make more calls; more lose digits, and widened copies leave the first cache. */
enum { PIECE = 2048 };

/* The arguments are a vector and its step. Makes them stand for `count` elements from `start` on.
 * With a negative step, the first element is at the far end. */
static void cut(struct argument *vector, int64_t length, int64_t start, int64_t count) {
    int64_t step = vector[1].number, lowest = step < 0 ? start + count - length : start;
    vector->address = (const char *)vector->address + lowest * step * (int64_t)vector->bytes;
}

/* The copy keeps the order in memory, so its step keeps the sign. */
static void widen(struct argument *vector, hipDataType type, int64_t count, float *copy) {
    int64_t step = vector[1].number;
    elements_widen(type, copy, vector->address, step < 0 ? -step : step, count);
    vector[0].address = copy;
    vector[1].number = step < 0 ? -1 : 1;
}

/* `parts` takes the real and the imaginary part. */
static hipblasStatus_t sum_piece(const struct call *item, int64_t start, float parts[2]) {
    struct call piece = *item;
    int64_t length = item->arguments[0].number,
            count = length - start < PIECE ? length - start : PIECE;
    piece.arguments[0].number = count;
    float copies[2][PIECE], (*next_copy)[PIECE] = copies;
    FOR_EACH_ARGUMENT (argument, &piece) {
        if (argument->kind == ARGUMENT_DATA) cut(argument, length, start, count);
        if (argument->kind == ARGUMENT_DATA && item->types)
            widen(argument, item->types->input, count, *next_copy++);
        if (argument->kind == ARGUMENT_RESULT) {
            argument->address = parts;
            if (item->types) argument->bytes = sizeof *parts;
        }
    }
    if (item->types) piece.name = "Sdot";
    fortran_prepare(&piece);
    return fortran_run(&piece);
}

hipblasStatus_t adapt_sum(const struct call *item) {
    double real = 0, imaginary = 0;
    for (int64_t start = 0; start < item->arguments[0].number; start += PIECE) {
        float parts[2] = {0};
        hipblasStatus_t status = sum_piece(item, start, parts);
        if (status) return status;
        real += parts[0];
        imaginary += parts[1];
    }
    const float sum[2] = {(float)real, (float)imaginary};
    const struct argument *result = call_find(item, ARGUMENT_RESULT);
    if (item->types)
        elements_narrow(item->types->output, (void *)result->address, sum, 1);
    else
        memcpy((void *)result->address, sum, result->bytes);
    return HIPBLAS_STATUS_SUCCESS;
}
