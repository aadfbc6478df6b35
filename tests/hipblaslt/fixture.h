/* Matrices of any type for the tests of hipBLASLt, with conversions of the tests' own. */
#ifndef ANYHIP_TESTS_HIPBLASLT_FIXTURE_H
#define ANYHIP_TESTS_HIPBLASLT_FIXTURE_H

#include "base/memory.h"
#include "harness/test.h"

#include <hipblaslt/hipblaslt.h>

/* One handle for the whole program. */
hipblasLtHandle_t lt(void);
bool on_cpu(void);

double decode(hipDataType type, const void *element);
/* The nearest value that the type has. */
double round_to(hipDataType type, double value);

struct shape {
    hipDataType type;
    int rows, columns, batch; /* a batch of 0 is 1 */
    bool by_rows, shared;     /* a shared matrix has a stride of 0 */
};

struct test_matrix {
    struct shape shape;
    int64_t lead, stride; /* both leave gaps */
    size_t bytes;
    char *host, *device;
    hipblasLtMatrixLayout_t layout;
};

/* The elements are small multiples of `unit`. A unit of NaN gives only NaNs. */
struct test_matrix matrix_create(struct shape shape, double unit);
void matrix_destroy(struct test_matrix *matrix);
/* These use the copy on the host. */
double matrix_get(const struct test_matrix *matrix, int item, int row, int column);
void matrix_put(struct test_matrix *matrix, int item, int row, int column, double value);
void matrix_upload(const struct test_matrix *matrix);
/* Expects the device to hold what the host does, in the gaps too. The tolerance is relative. */
void expect_as_on_host(const char *name, const struct test_matrix *matrix, double tolerance);

#define SET(descriptor, name, type, value)                                                         \
    EXPECT_OK(hipblasLtMatmulDescSetAttribute(descriptor, HIPBLASLT_MATMUL_DESC_##name,            \
                                              (const void *)&(type){value}, sizeof(type)))

#endif
