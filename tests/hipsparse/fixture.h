/* What the tests of hipSPARSE share. The reference is a small dense matrix on the host. */
#ifndef ANYHIP_TESTS_HIPSPARSE_FIXTURE_H
#define ANYHIP_TESTS_HIPSPARSE_FIXTURE_H

#include "base/memory.h"
#include "harness/test.h"

#include <hipsparse/hipsparse.h>

#include <complex.h>

enum { MAX_SIDE = 9, MAX_CELLS = MAX_SIDE * MAX_SIDE };
typedef double _Complex number;

struct matrix {
    int rows, columns;
    number at[MAX_SIDE][MAX_SIDE];
};

struct layout {
    hipDataType type;
    hipsparseFormat_t format;
    hipsparseIndexType_t outer, inner;
    hipsparseIndexBase_t base;
    hipsparseOrder_t order;
};

/* The layout of all matrices that are made or compared. Failures name it, and `variant`. */
extern struct layout layout;
extern int variant;
/* Steps through layouts that have every type with every format. Then leaves the plain one: CSR of
 * doubles, 32-bit indices from 0, and column-major. */
bool next_layout(void);

hipsparseHandle_t sparse(void);
bool on_nvidia(void);

/* Small whole numbers. With `holes`, half of them and all of row 2 are 0. */
struct matrix random_matrix(int rows, int columns, bool holes);
struct matrix transformed(struct matrix a, hipsparseOperation_t operation);
struct matrix product(struct matrix a, struct matrix b);
struct matrix combination(number alpha, struct matrix a, number beta, struct matrix b);
struct matrix not_numbers(int rows, int columns);
/* Adds to the diagonal, so that no pivot is small. */
struct matrix dominant(struct matrix a);
struct matrix triangle(struct matrix a, hipsparseFillMode_t fill, hipsparseDiagType_t diagonal);

/* Device memory and descriptors live until the program ends. */
void *upload(const void *values, size_t bytes);
void *device_room(void);
#define ON_DEVICE(type, ...) ((type *)upload((type[]){__VA_ARGS__}, sizeof((type[]){__VA_ARGS__})))
/* In host memory, in the layout's type; valid for the next few calls. */
const void *scalar(number value);
/* Drops the imaginary part if the layout's type has none. */
number representable(number value);

hipsparseSpMatDescr_t make_sparse(struct matrix a);
hipsparseSpMatDescr_t make_empty(int rows, int columns);
/* Gives a matrix from make_empty new arrays, with zeros. */
void give_arrays(hipsparseSpMatDescr_t a);
hipsparseDnMatDescr_t make_dense(struct matrix a);
hipsparseDnVecDescr_t make_vector(struct matrix a);

struct arrays {
    int64_t rows, columns, entries;
    void *outer, *inner, *values;
};
struct arrays arrays_of(hipsparseSpMatDescr_t a);

/* Also expects the entries to be sorted. */
struct matrix read_sparse(hipsparseSpMatDescr_t a);
struct matrix read_dense(hipsparseDnMatDescr_t a);
struct matrix read_vector(hipsparseDnVecDescr_t a);

void expect_same(const char *file, int line, struct matrix actual, struct matrix expected);
#define EXPECT_SAME(actual, expected) expect_same(__FILE__, __LINE__, actual, expected)

#define EXPECT_VALUES(type, device, ...)                                                           \
    do {                                                                                           \
        const type expected[] = {__VA_ARGS__};                                                     \
        type actual[COUNT_OF(expected)];                                                           \
        EXPECT_OK(hipMemcpy(actual, device, sizeof actual, hipMemcpyDeviceToHost));                \
        for (size_t i = 0; i < COUNT_OF(expected); i++) EXPECT_NEAR(actual[i], expected[i], 1e-5); \
    } while (0)

#define PLAIN HIPSPARSE_OPERATION_NON_TRANSPOSE
#define TRANSPOSE HIPSPARSE_OPERATION_TRANSPOSE
#define ADJOINT HIPSPARSE_OPERATION_CONJUGATE_TRANSPOSE

#endif
