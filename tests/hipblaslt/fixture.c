#include "fixture.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

hipblasLtHandle_t lt(void) {
    static hipblasLtHandle_t handle;
    if (!handle) EXPECT_OK(hipblasLtCreate(&handle));
    return handle;
}

bool on_cpu(void) {
    int integrated = 0;
    EXPECT_OK(hipDeviceGetAttribute(&integrated, hipDeviceAttributeIntegrated, 0));
    return integrated;
}

struct format {
    hipDataType type;
    int bytes, mantissa_bits, bias;
    unsigned largest, nan; /* codes */
};

/* The mantissa has 0 bits for the types that C has. */
static struct format format_of(hipDataType type) {
    static const struct format formats[] = {{HIP_R_16F, 2, 10, 15, 0x7bff, 0x7fff},
                                            {HIP_R_16BF, 2, 7, 127, 0x7f7f, 0x7fff},
                                            {HIP_R_8F_E4M3, 1, 3, 7, 0x7e, 0x7f},
                                            {HIP_R_8F_E5M2, 1, 2, 15, 0x7b, 0x7f},
                                            {HIP_R_8F_E4M3_FNUZ, 1, 3, 8, 0x7f, 0x80},
                                            {HIP_R_8F_E5M2_FNUZ, 1, 2, 16, 0x7f, 0x80},
                                            {HIP_R_8I, 1, 0, 0, 0, 0},
                                            {HIP_R_64F, 8, 0, 0, 0, 0}};
    for (size_t i = 0; i < COUNT_OF(formats); i++)
        if (formats[i].type == type) return formats[i];
    return (struct format){.type = type, .bytes = 4};
}

static double value_of(struct format format, unsigned magnitude) {
    unsigned one = 1U << format.mantissa_bits;
    int exponent = (int)(magnitude / one);
    return ldexp(magnitude % one + (exponent ? one : 0),
                 (exponent ? exponent : 1) - format.bias - format.mantissa_bits);
}

double decode(hipDataType type, const void *element) {
    if (type == HIP_R_64F) return *(const double *)element;
    if (type == HIP_R_32F) return *(const float *)element;
    if (type == HIP_R_32I) return *(const int32_t *)element;
    if (type == HIP_R_8I) return *(const int8_t *)element;
    struct format format = format_of(type);
    unsigned code = 0, sign = format.bytes == 1 ? 0x80 : 0x8000;
    memcpy(&code, element, format.bytes);
    if (code == format.nan) return NAN;
    double value = value_of(format, code & ~sign);
    if ((code & ~sign) > format.largest)
        value = type != HIP_R_8F_E4M3 && (code & ~sign) == format.largest + 1 ? INFINITY : NAN;
    return code & sign ? -value : value;
}

/* Searches the codes, which rise with their values. */
static unsigned nearest_code(struct format format, double value) {
    if (isnan(value)) return format.nan;
    unsigned low = 0, high = format.largest;
    while (low < high) {
        unsigned middle = (low + high) / 2;
        double border = (value_of(format, middle) + value_of(format, middle + 1)) / 2;
        if (fabs(value) < border || (fabs(value) == border && middle % 2 == 0))
            high = middle;
        else
            low = middle + 1;
    }
    return value < 0 && low ? low | 1U << (8 * format.bytes - 1) : low;
}

static void encode(hipDataType type, void *element, double value) {
    struct format format = format_of(type);
    switch (type) {
    case HIP_R_64F: *(double *)element = value; break;
    case HIP_R_32F: *(float *)element = (float)value; break;
    case HIP_R_32I: *(int32_t *)element = isnan(value) ? 0 : (int32_t)rint(value); break;
    case HIP_R_8I: *(int8_t *)element = (int8_t)rint(fmax(-128, fmin(value, 127))); break;
    default: memcpy(element, &(unsigned){nearest_code(format, value)}, format.bytes); break;
    }
}

double round_to(hipDataType type, double value) {
    _Alignas(double) char element[sizeof(double)] = {0};
    encode(type, element, value);
    return decode(type, element);
}

static void set_layout(hipblasLtMatrixLayout_t layout, hipblasLtMatrixLayoutAttribute_t name,
                       int64_t value) {
    EXPECT_OK(hipblasLtMatrixLayoutSetAttribute(layout, name, &value, sizeof value));
}

struct test_matrix matrix_create(struct shape shape, double unit) {
    static uint32_t random = 1;
    shape.batch += !shape.batch;
    struct test_matrix made = {.shape = shape,
                               .lead = (shape.by_rows ? shape.columns : shape.rows) + 16};
    int64_t item = made.lead * (shape.by_rows ? shape.rows : shape.columns) + 32;
    size_t bytes = format_of(shape.type).bytes;
    made.stride = shape.shared ? 0 : item;
    made.bytes = item * shape.batch * bytes;
    made.host = malloc(made.bytes);
    if (!made.host) abort();
    for (size_t at = 0; at < made.bytes; at += bytes) {
        random = random * 1664525 + 1013904223;
        encode(shape.type, made.host + at, unit * ((int)((random >> 16) % 9) - 4));
    }
    EXPECT_OK(hipMalloc((void **)&made.device, made.bytes));
    matrix_upload(&made);
    EXPECT_OK(hipblasLtMatrixLayoutCreate(&made.layout, shape.type, shape.rows, shape.columns,
                                          made.lead));
    set_layout(made.layout, HIPBLASLT_MATRIX_LAYOUT_ORDER, shape.by_rows);
    set_layout(made.layout, HIPBLASLT_MATRIX_LAYOUT_BATCH_COUNT, shape.batch);
    set_layout(made.layout, HIPBLASLT_MATRIX_LAYOUT_STRIDED_BATCH_OFFSET, made.stride);
    return made;
}

void matrix_destroy(struct test_matrix *matrix) {
    EXPECT_OK(hipblasLtMatrixLayoutDestroy(matrix->layout));
    EXPECT_OK(hipFree(matrix->device));
    free(matrix->host);
}

static char *element_at(const struct test_matrix *matrix, int item, int row, int column) {
    int64_t offset =
        matrix->shape.by_rows ? row * matrix->lead + column : column * matrix->lead + row;
    return matrix->host + (item * matrix->stride + offset) * format_of(matrix->shape.type).bytes;
}

double matrix_get(const struct test_matrix *matrix, int item, int row, int column) {
    return decode(matrix->shape.type, element_at(matrix, item, row, column));
}

void matrix_put(struct test_matrix *matrix, int item, int row, int column, double value) {
    encode(matrix->shape.type, element_at(matrix, item, row, column), value);
}

void matrix_upload(const struct test_matrix *matrix) {
    EXPECT_OK(hipMemcpy(matrix->device, matrix->host, matrix->bytes, hipMemcpyHostToDevice));
}

void expect_as_on_host(const char *name, const struct test_matrix *matrix, double tolerance) {
    hipDataType type = matrix->shape.type;
    char *copy = calloc(1, matrix->bytes);
    if (!copy) abort();
    EXPECT_OK(hipMemcpy(copy, matrix->device, matrix->bytes, hipMemcpyDeviceToHost));
    size_t bytes = format_of(type).bytes;
    for (size_t at = 0; at < matrix->bytes; at += bytes) {
        double actual = decode(type, copy + at), expected = decode(type, matrix->host + at);
        if (actual == expected || (isnan(actual) && isnan(expected)) ||
            fabs(actual - expected) <= tolerance * (1 + fabs(expected)))
            continue;
        FAIL("%s: element %zu is %.9g, not %.9g", name, at / bytes, actual, expected);
        break;
    }
    free(copy);
}
