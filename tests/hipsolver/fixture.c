#include "hipsolver/fixture.h"

#include "base/memory.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

enum { PADDING = 2, MAX_BLOCKS = 8192 };
static const double padding_value = -77;

hipsolverHandle_t handle;
char type;
int *info;

static void *host_blocks[MAX_BLOCKS], *device_blocks[MAX_BLOCKS];
static int host_count, device_count;

static void *host_bytes(size_t bytes) {
    if (host_count == MAX_BLOCKS) abort();
    return host_blocks[host_count++] = xcalloc(bytes + 1, 1);
}

void *device_bytes(size_t bytes, const void *contents) {
    void *made = NULL;
    if (!EXPECT_OK(hipMalloc(&made, bytes ? bytes : 1)) || device_count == MAX_BLOCKS) abort();
    if (contents) EXPECT_OK(hipMemcpy(made, contents, bytes, hipMemcpyHostToDevice));
    return device_blocks[device_count++] = made;
}

void for_each_type(void (*run)(void)) {
    if (!handle) EXPECT_OK(hipsolverDnCreate(&handle));
    for (const char *letter = "SDCZ"; *letter; letter++) {
        type = *letter;
        info = device_bytes(BATCH * sizeof *info, (const int[BATCH]){-9, -9, -9});
        run();
        if (test_has_failed()) printf("    that ends the type %c\n", type);
        while (host_count) free(host_blocks[--host_count]);
        while (device_count) EXPECT_OK(hipFree(device_blocks[--device_count]));
    }
}

int take_info(int index) {
    int value = -9, spoiled = -9;
    EXPECT_OK(hipMemcpy(&value, info + index, sizeof value, hipMemcpyDeviceToHost));
    EXPECT_OK(hipMemcpy(info + index, &spoiled, sizeof value, hipMemcpyHostToDevice));
    return value;
}

bool is_complex(void) { return type == 'C' || type == 'Z'; }
static bool is_single(void) { return type == 'S' || type == 'C'; }
static int parts(void) { return is_complex() ? 2 : 1; }
static size_t real_bytes(void) { return is_single() ? sizeof(float) : sizeof(double); }

hipDataType data_type(void) {
    if (is_complex()) return is_single() ? HIP_C_32F : HIP_C_64F;
    return is_single() ? HIP_R_32F : HIP_R_64F;
}

hipsolverOperation_t adjoint_operation(void) {
    return is_complex() ? HIPSOLVER_OP_C : HIPSOLVER_OP_T;
}

#define FOR_EACH_ENTRY(a)                                                                          \
    for (int j = 0; j < (a).columns; j++)                                                          \
        for (int i = 0; i < (a).rows; i++)

struct matrix zeros(int rows, int columns) {
    return (struct matrix){rows, columns, rows + PADDING,
                           host_bytes(sizeof(double complex) * rows * columns), NULL};
}

struct matrix identity(int order) {
    struct matrix a = zeros(order, order);
    for (int i = 0; i < order; i++) AT(a, i, i) = 1;
    return a;
}

/* In [-1, 1), and exact as a float. */
static double random_real(void) {
    static uint32_t state = 1;
    state = state * 1664525 + 1013904223;
    return (state >> 20) / 2048.0 - 1;
}

struct matrix random_matrix(int rows, int columns) {
    struct matrix a = zeros(rows, columns);
    FOR_EACH_ENTRY (a) {
        AT(a, i, j) = random_real();
        if (is_complex()) AT(a, i, j) += I * random_real();
    }
    return a;
}

struct matrix hermitian(int order) {
    struct matrix root = random_matrix(order, order), a = product(root, adjoint(root));
    FOR_EACH_ENTRY (a) AT(a, i, j) = i == j ? 1 + creal(AT(a, i, j)) / order : AT(a, i, j) / order;
    return a;
}

struct matrix product(struct matrix a, struct matrix b) {
    struct matrix c = zeros(a.rows, b.columns);
    if (!EXPECT_EQ(a.columns, b.rows)) return c;
    FOR_EACH_ENTRY (c) {
        for (int k = 0; k < a.columns; k++) AT(c, i, j) += AT(a, i, k) * AT(b, k, j);
    }
    return c;
}

struct matrix transpose(struct matrix a) {
    struct matrix t = zeros(a.columns, a.rows);
    FOR_EACH_ENTRY (a) AT(t, j, i) = AT(a, i, j);
    return t;
}

struct matrix adjoint(struct matrix a) {
    struct matrix t = transpose(a);
    FOR_EACH_ENTRY (t) AT(t, i, j) = conj(AT(t, i, j));
    return t;
}

struct matrix block(struct matrix a, int first_column, int rows, int columns) {
    struct matrix b = zeros(rows, columns);
    FOR_EACH_ENTRY (b)
        AT(b, i, j) = i < a.rows && first_column + j < a.columns ? AT(a, i, first_column + j) : 0;
    return b;
}

struct matrix triangle(struct matrix a, hipsolverFillMode_t uplo, double rest) {
    struct matrix t = zeros(a.rows, a.columns);
    FOR_EACH_ENTRY (a) {
        bool inside = uplo == HIPSOLVER_FILL_MODE_UPPER ? i <= j : i >= j;
        AT(t, i, j) = inside ? AT(a, i, j) : rest;
    }
    return t;
}

static double get(const void *reals, int index) {
    return is_single() ? ((const float *)reals)[index] : ((const double *)reals)[index];
}

static void set(void *reals, int index, double value) {
    if (is_single())
        ((float *)reals)[index] = (float)value;
    else
        ((double *)reals)[index] = value;
}

static const void *fetch(const void *reals, int count) {
    void *copy = host_bytes(count * real_bytes());
    EXPECT_OK(hipMemcpy(copy, reals, count * real_bytes(), hipMemcpyDeviceToHost));
    return copy;
}

struct matrix diagonal(const void *reals, int first, int count) {
    const void *values = fetch(reals, first + count);
    struct matrix d = zeros(count, count);
    for (int i = 0; i < count; i++) AT(d, i, i) = get(values, first + i);
    return d;
}

struct matrix upload(struct matrix a) {
    int count = a.ld * a.columns * parts();
    void *reals = host_bytes(count * real_bytes());
    for (int i = 0; i < count; i++) set(reals, i, padding_value);
    FOR_EACH_ENTRY (a) {
        set(reals, (i + j * a.ld) * parts(), creal(AT(a, i, j)));
        if (is_complex()) set(reals, (i + j * a.ld) * 2 + 1, cimag(AT(a, i, j)));
    }
    a.device = device_bytes(count * real_bytes(), reals);
    return a;
}

struct matrix download(struct matrix a) {
    const void *reals = fetch(a.device, a.ld * a.columns * parts());
    struct matrix b = zeros(a.rows, a.columns);
    FOR_EACH_ENTRY (a) {
        int at = (i + j * a.ld) * parts();
        AT(b, i, j) = get(reals, at) + (is_complex() ? I * get(reals, at + 1) : 0);
    }
    int overwritten = 0;
    for (int i = 0; i < a.ld * a.columns; i++)
        overwritten += i % a.ld >= a.rows && get(reals, i * parts()) != padding_value;
    EXPECT_EQ(overwritten, 0);
    return b;
}

void expect_same(const char *file, int line, struct matrix actual, struct matrix expected) {
    double tolerance = is_single() ? 1e-3 : 1e-11;
    if (!EXPECT_EQ(actual.rows, expected.rows) || !EXPECT_EQ(actual.columns, expected.columns))
        return;
    FOR_EACH_ENTRY (actual) {
        double complex a = AT(actual, i, j), e = AT(expected, i, j);
        if (cabs(a - e) <= tolerance) continue;
        test_fail(file, line, "entry (%d, %d) of %d x %d is %g%+gi, not %g%+gi", i, j, actual.rows,
                  actual.columns, creal(a), cimag(a), creal(e), cimag(e));
        return;
    }
}
