#include "hipblas/extensions.h"

#include <complex.h>
#include <stdlib.h>
#include <string.h>

size_t element_bytes_of(hipDataType type) {
    switch (type) {
    case HIP_R_8I: return 1;
    case HIP_R_16F:
    case HIP_R_16BF: return 2;
    case HIP_R_32F:
    case HIP_R_32I: return 4;
    case HIP_R_64F:
    case HIP_C_32F: return 8;
    case HIP_C_64F: return 16;
    default: return 0;
    }
}

static float from_bfloat16(uint16_t upper_half) {
    uint32_t bits = (uint32_t)upper_half << 16;
    float value = 0;
    memcpy(&value, &bits, sizeof value);
    return value;
}

static uint16_t to_bfloat16(float value) {
    uint32_t bits = 0;
    memcpy(&bits, &value, sizeof bits);
    if (__builtin_isnan(value)) return (uint16_t)(bits >> 16 | 0x40);
    return (uint16_t)((bits + 0x7fff + (bits >> 16 & 1)) >> 16); /* to nearest, ties to even */
}

static double complex load(hipDataType type, intptr_t data, int64_t index) {
    switch (type) {
    case HIP_R_8I: return ((const int8_t *)data)[index];
    case HIP_R_32I: return ((const int32_t *)data)[index];
    case HIP_R_16F: return (float)((const _Float16 *)data)[index];
    case HIP_R_16BF: return from_bfloat16(((const uint16_t *)data)[index]);
    case HIP_R_32F: return ((const float *)data)[index];
    case HIP_R_64F: return ((const double *)data)[index];
    case HIP_C_32F: return ((const float complex *)data)[index];
    default: return ((const double complex *)data)[index];
    }
}

static void store(hipDataType type, intptr_t data, int64_t index, double complex value) {
    switch (type) {
    case HIP_R_32I: ((int32_t *)data)[index] = (int32_t)(int64_t)creal(value); break;
    case HIP_R_16F: ((_Float16 *)data)[index] = (_Float16)creal(value); break;
    case HIP_R_16BF: ((uint16_t *)data)[index] = to_bfloat16((float)creal(value)); break;
    case HIP_R_32F: ((float *)data)[index] = (float)creal(value); break;
    case HIP_R_64F: ((double *)data)[index] = creal(value); break;
    case HIP_C_32F: ((float complex *)data)[index] = (float complex)value; break;
    default: ((double complex *)data)[index] = value; break;
    }
}

static int integer_at(intptr_t address) { return *(const int *)address; }
static char letter_at(intptr_t address) { return *(const char *)address; }

static const struct {
    hipDataType type;
    const char *gemm;
} blas_types[] = {
    {HIP_R_32F, "Sgemm"}, {HIP_R_64F, "Dgemm"}, {HIP_C_32F, "Cgemm"}, {HIP_C_64F, "Zgemm"}};

/* NULL for a type that BLAS lacks. */
static const char *gemm_of(hipDataType type) {
    for (size_t i = 0; i < COUNT_OF(blas_types); i++)
        if (blas_types[i].type == type) return blas_types[i].gemm;
    return NULL;
}

struct matrix {
    hipDataType type;
    intptr_t data;
    int rows, columns, lead;
};

/* `words` are the matrix's address and leading dimension; the shape is that after the operation. */
static struct matrix matrix_at(hipDataType type, const intptr_t *words, char operation, int rows,
                               int columns) {
    bool plain = operation == 'N';
    return (struct matrix){type, words[0], plain ? rows : columns, plain ? columns : rows,
                           integer_at(words[1])};
}

static void convert(const struct matrix *to, const struct matrix *from) {
    for (int64_t j = 0; j < from->columns; j++)
        for (int i = 0; i < from->rows; i++)
            store(to->type, to->data, i + j * to->lead,
                  load(from->type, from->data, i + j * from->lead));
}

/* Makes a dense, zeroed matrix of the same shape, and puts it in the place of `words`. */
static bool substitute(struct matrix *wide, hipDataType type, const struct matrix *narrow,
                       intptr_t *words) {
    void *data = calloc((size_t)narrow->rows * narrow->columns + 1, element_bytes_of(type));
    *wide = (struct matrix){type, (intptr_t)data, narrow->rows, narrow->columns,
                            narrow->rows ? narrow->rows : 1};
    words[0] = wide->data;
    words[1] = (intptr_t)&wide->lead;
    return data != NULL;
}

hipblasStatus_t mixed_gemm(const struct gemm_types *types,
                           const struct fortran_arguments *arguments) {
    enum { TRANS_A, TRANS_B, M, N, K, ALPHA, A, LDA, B, LDB, BETA, C };
    if (gemm_of(types->input)) return fortran_invoke(gemm_of(types->input), arguments);

    const intptr_t *given = arguments->words;
    int m = integer_at(given[M]), n = integer_at(given[N]), k = integer_at(given[K]);
    struct matrix a = matrix_at(types->input, given + A, letter_at(given[TRANS_A]), m, k);
    struct matrix b = matrix_at(types->input, given + B, letter_at(given[TRANS_B]), k, n);
    struct matrix c = matrix_at(types->output, given + C, 'N', m, n);

    hipDataType type = types->output == HIP_R_32I ? HIP_R_64F : HIP_R_32F;
    struct fortran_arguments widened = *arguments;
    union {
        float single;
        double twice;
    } alpha, beta;
    widened.words[ALPHA] = (intptr_t)&alpha;
    widened.words[BETA] = (intptr_t)&beta;
    store(type, widened.words[ALPHA], 0, load(types->scalar, given[ALPHA], 0));
    store(type, widened.words[BETA], 0, load(types->scalar, given[BETA], 0));

    struct matrix wide_a = {0}, wide_b = {0}, wide_c = {0};
    hipblasStatus_t status = HIPBLAS_STATUS_ALLOC_FAILED;
    if (substitute(&wide_a, type, &a, widened.words + A) &&
        substitute(&wide_b, type, &b, widened.words + B) &&
        substitute(&wide_c, type, &c, widened.words + C)) {
        convert(&wide_a, &a);
        convert(&wide_b, &b);
        convert(&wide_c, &c);
        status = fortran_invoke(gemm_of(type), &widened);
    }
    if (!status) convert(&c, &wide_c);
    free((void *)wide_a.data);
    free((void *)wide_b.data);
    free((void *)wide_c.data);
    return status;
}

/* With a negative step, BLAS starts at the far end. */
static int64_t place_of(int64_t index, int length, int step) {
    return (step < 0 ? index - (length - 1) : index) * step;
}

hipblasStatus_t mixed_dot(const struct gemm_types *types, const struct fortran_arguments *arguments,
                          const struct argument *result) {
    enum { N, X, INC_X, Y, INC_Y };
    const intptr_t *given = arguments->words;
    int n = integer_at(given[N]);
    double complex sum = 0;
    for (int i = 0; i < n; i++)
        sum += load(types->input, given[X], place_of(i, n, integer_at(given[INC_X]))) *
               load(types->input, given[Y], place_of(i, n, integer_at(given[INC_Y])));
    store(types->output, (intptr_t)result->address, 0, sum);
    return HIPBLAS_STATUS_SUCCESS;
}

/* A matrix whose factor is 0 is not read. */
static double complex term_at(const struct matrix *matrix, char operation, double complex factor,
                              int64_t i, int64_t j) {
    if (factor == 0) return 0;
    if (operation == 'N') return factor * load(matrix->type, matrix->data, i + j * matrix->lead);
    double complex value = load(matrix->type, matrix->data, j + i * matrix->lead);
    return factor * (operation == 'C' ? conj(value) : value);
}

hipblasStatus_t add_matrices(char letter, const struct fortran_arguments *arguments) {
    enum { TRANS_A, TRANS_B, M, N, ALPHA, A, LDA, BETA, B, LDB, C };
    hipDataType type = HIP_R_32F;
    for (size_t i = 0; i < COUNT_OF(blas_types); i++)
        if (blas_types[i].gemm[0] == letter) type = blas_types[i].type;
    const intptr_t *given = arguments->words;
    int m = integer_at(given[M]), n = integer_at(given[N]);
    char a_operation = letter_at(given[TRANS_A]), b_operation = letter_at(given[TRANS_B]);
    struct matrix a = matrix_at(type, given + A, a_operation, m, n);
    struct matrix b = matrix_at(type, given + B, b_operation, m, n);
    struct matrix c = matrix_at(type, given + C, 'N', m, n);
    double complex alpha = load(type, given[ALPHA], 0), beta = load(type, given[BETA], 0);
    if ((alpha != 0 && !a.data) || (beta != 0 && !b.data) ||
        (a.data == c.data && (a_operation != 'N' || a.lead != c.lead)) ||
        (b.data == c.data && (b_operation != 'N' || b.lead != c.lead)))
        return HIPBLAS_STATUS_INVALID_VALUE;
    for (int64_t j = 0; j < n; j++)
        for (int i = 0; i < m; i++)
            store(type, c.data, i + j * c.lead,
                  term_at(&a, a_operation, alpha, i, j) + term_at(&b, b_operation, beta, i, j));
    return HIPBLAS_STATUS_SUCCESS;
}
