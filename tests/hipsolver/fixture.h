/* Matrices in double complex on the host, with a copy on the device in the type under test. Results
 * are judged by plain loops over the host's copy. */
#ifndef ANYHIP_TESTS_HIPSOLVER_FIXTURE_H
#define ANYHIP_TESTS_HIPSOLVER_FIXTURE_H

#include "harness/test.h"

#include <complex.h>
#include <hipsolver/hipsolver.h>

extern hipsolverHandle_t handle;
extern char type; /* S, D, C or Z */
extern int *info; /* on the device, with room for a batch */

enum { BATCH = 3 };

/* A case that runs once for each type. All its memory is freed afterwards. */
#define TYPED_TEST(name)                                                                           \
    static void name(void);                                                                        \
    TEST(name) { for_each_type(name); }                                                            \
    static void name(void)
void for_each_type(void (*run)(void));

/* CALL(Dn, orgqr, ungqr, ...) is hipsolverDnSorgqr(handle, ...) or its like. */
#define CALL(form, real, other, ...)                                                               \
    (type == 'S'   ? hipsolver##form##S##real(handle, __VA_ARGS__)                                 \
     : type == 'D' ? hipsolver##form##D##real(handle, __VA_ARGS__)                                 \
     : type == 'C' ? hipsolver##form##C##other(handle, __VA_ARGS__)                                \
                   : hipsolver##form##Z##other(handle, __VA_ARGS__))
#define CALL_TWICE(form, name, ...)                                                                \
    (type == 'S'   ? hipsolver##form##SS##name(handle, __VA_ARGS__)                                \
     : type == 'D' ? hipsolver##form##DD##name(handle, __VA_ARGS__)                                \
     : type == 'C' ? hipsolver##form##CC##name(handle, __VA_ARGS__)                                \
                   : hipsolver##form##ZZ##name(handle, __VA_ARGS__))
/* The call succeeds, and sets `info` to 0. */
#define SOLVES(call) test_holds(EXPECT_OK(call) && EXPECT_EQ(take_info(0), 0))

#define FOR_EACH_FILL(uplo)                                                                        \
    for (hipsolverFillMode_t uplo = HIPSOLVER_FILL_MODE_UPPER; uplo <= HIPSOLVER_FILL_MODE_LOWER;  \
         uplo++)

/* On the device, each column is followed by padding, which must not change. */
struct matrix {
    int rows, columns, ld;
    double complex *host;
    void *device;
};
#define AT(a, i, j) (a).host[(i) + (j) * (a).rows]
#define ON_DEVICE(a) (a).device, (a).ld

bool is_complex(void);
hipDataType data_type(void);
hipsolverOperation_t adjoint_operation(void);

void *device_bytes(size_t bytes, const void *contents);
/* Reads an entry of `info`, and then spoils it for the next call. */
int take_info(int index);

/* These only make the host's copy. */
struct matrix zeros(int rows, int columns);
struct matrix identity(int order);
struct matrix random_matrix(int rows, int columns);
struct matrix hermitian(int order); /* and positive definite */
struct matrix product(struct matrix a, struct matrix b);
struct matrix adjoint(struct matrix a);
struct matrix transpose(struct matrix a);
struct matrix block(struct matrix a, int first_column, int rows, int columns);
/* The other triangle is set to `rest`. */
struct matrix triangle(struct matrix a, hipsolverFillMode_t uplo, double rest);
/* From reals on the device. */
struct matrix diagonal(const void *reals, int first, int count);

struct matrix upload(struct matrix a);
struct matrix download(struct matrix a);

#define EXPECT_SAME(actual, expected) expect_same(__FILE__, __LINE__, actual, expected)
#define EXPECT_ORTHONORMAL(q) EXPECT_SAME(product(adjoint(q), q), identity((q).columns))
void expect_same(const char *file, int line, struct matrix actual, struct matrix expected);

#endif
