/* LU and Cholesky. */
#include "hipsolver/fixture.h"

enum { N = 9, SIDES = 3 };

/* P L U, from getrf's results. `pivots` is on the device, or null. */
static struct matrix unfactor(struct matrix factors, const int *pivots) {
    int count = factors.rows < factors.columns ? factors.rows : factors.columns, rows[64] = {0};
    struct matrix l =
        triangle(block(factors, 0, factors.rows, count), HIPSOLVER_FILL_MODE_LOWER, 0);
    for (int i = 0; i < count; i++) AT(l, i, i) = 1;
    struct matrix a = product(
        l, triangle(block(factors, 0, count, factors.columns), HIPSOLVER_FILL_MODE_UPPER, 0));
    if (!pivots) return a;
    EXPECT_OK(hipMemcpy(rows, pivots, count * sizeof *rows, hipMemcpyDeviceToHost));
    for (int i = count - 1; i >= 0 && EXPECT(rows[i] > i && rows[i] <= a.rows); i--)
        for (int j = 0; j < a.columns; j++) {
            double complex held = AT(a, i, j);
            AT(a, i, j) = AT(a, rows[i] - 1, j);
            AT(a, rows[i] - 1, j) = held;
        }
    return a;
}

/* Well conditioned, and in need of pivots unless `shift` is 0. */
static struct matrix dominant(int m, int n, int shift) {
    struct matrix a = random_matrix(m, n);
    for (int j = 0; j < m && j < n; j++) AT(a, (j + shift) % m, j) += 8;
    return a;
}

TYPED_TEST(getrf_factors_any_shape) {
    static const int shapes[][2] = {{1, 1}, {1, 4}, {4, 1}, {N, N}, {13, 6}, {6, 13}};
    for (int i = 0; i < 6; i++) {
        int m = shapes[i][0], n = shapes[i][1], lwork = 0;
        int *pivots = device_bytes((m < n ? m : n) * sizeof(int), NULL);
        struct matrix a = upload(dominant(m, n, 1)), b = upload(dominant(m, n, 0));
        EXPECT_OK(CALL(Dn, getrf_bufferSize, getrf_bufferSize, m, n, ON_DEVICE(a), &lwork));
        void *work = device_bytes(lwork * sizeof(hipDoubleComplex), NULL);
        SOLVES(CALL(Dn, getrf, getrf, m, n, ON_DEVICE(a), work, pivots, info));
        EXPECT_SAME(unfactor(download(a), pivots), a);
        SOLVES(CALL(, getrf, getrf, m, n, ON_DEVICE(b), NULL, 0, NULL, info));
        EXPECT_SAME(unfactor(download(b), NULL), b);
    }
}

TYPED_TEST(getrs_solves_with_each_operation) {
    for (int pivoted = 0; pivoted < 2; pivoted++) {
        int *pivots = pivoted ? device_bytes(N * sizeof(int), NULL) : NULL;
        struct matrix a = upload(dominant(N, N, pivoted)), x = random_matrix(N, SIDES);
        SOLVES(CALL(, getrf, getrf, N, N, ON_DEVICE(a), NULL, 0, pivots, info));
        const struct matrix operated[] = {a, transpose(a), adjoint(a)};
        for (int i = 0; i < 3; i++) {
            struct matrix b = upload(product(operated[i], x));
            SOLVES(CALL(Dn, getrs, getrs, HIPSOLVER_OP_N + i, N, SIDES, ON_DEVICE(a), pivots,
                        ON_DEVICE(b), info));
            EXPECT_SAME(download(b), x);
        }
    }
}

TYPED_TEST(gesv_solves_in_and_out_of_place) {
    int *pivots = device_bytes(N * sizeof(int), NULL), iterations = 0;
    struct matrix a = upload(dominant(N, N, 2)), x = random_matrix(N, SIDES);
    struct matrix b = upload(product(a, x)), solution = upload(zeros(N, SIDES));
    SOLVES(CALL_TWICE(Dn, gesv, N, SIDES, ON_DEVICE(a), pivots, ON_DEVICE(b), ON_DEVICE(solution),
                      NULL, 0, &iterations, info));
    EXPECT_SAME(download(solution), x);
    EXPECT_SAME(download(b), b);
    EXPECT_SAME(unfactor(download(a), pivots), a);
    a = upload(a);
    SOLVES(CALL_TWICE(, gesv, N, SIDES, ON_DEVICE(a), pivots, ON_DEVICE(b), ON_DEVICE(b), NULL, 0,
                      NULL, info));
    EXPECT_SAME(download(b), x);
}

TYPED_TEST(info_tells_of_a_singular_matrix) {
    int *pivots = device_bytes(N * sizeof(int), NULL);
    struct matrix singular = identity(N), b = upload(random_matrix(N, 1));
    AT(singular, 5, 5) = 0;
    struct matrix a = upload(singular);
    EXPECT_OK(CALL(Dn, getrf, getrf, N, N, ON_DEVICE(a), NULL, NULL, info));
    EXPECT_EQ(take_info(0), 6);
    a = upload(singular);
    EXPECT_OK(CALL_TWICE(, gesv, N, 1, ON_DEVICE(a), pivots, ON_DEVICE(b), ON_DEVICE(b), NULL, 0,
                         NULL, info));
    EXPECT_EQ(take_info(0), 6);
    a = upload(singular);
    EXPECT_OK(
        CALL_TWICE(, gels, N, N, 1, ON_DEVICE(a), ON_DEVICE(b), ON_DEVICE(b), NULL, 0, NULL, info));
    EXPECT_EQ(take_info(0), 6);
    EXPECT_SAME(download(b), b);
    a = upload(singular);
    EXPECT_OK(CALL(Dn, potrf, potrf, HIPSOLVER_FILL_MODE_LOWER, N, ON_DEVICE(a), NULL, 0, info));
    EXPECT_EQ(take_info(0), 6);
}

/* The diagonal is so large that every pivot is 1 x 1 and in its place. */
TYPED_TEST(sytrf_factors) {
    struct matrix root = dominant(N, N, 0), a = upload(product(root, transpose(root)));
    SOLVES(CALL(Dn, sytrf, sytrf, HIPSOLVER_FILL_MODE_LOWER, N, ON_DEVICE(a),
                device_bytes(N * sizeof(int), NULL), NULL, 0, info));
    struct matrix l = triangle(download(a), HIPSOLVER_FILL_MODE_LOWER, 0), d = zeros(N, N);
    for (int i = 0; i < N; i++) {
        AT(d, i, i) = AT(l, i, i);
        AT(l, i, i) = 1;
    }
    EXPECT_SAME(product(product(l, d), transpose(l)), a);
}

TYPED_TEST(cholesky_factors_solves_and_inverts) {
    FOR_EACH_FILL (uplo) {
        struct matrix whole = hermitian(N), a = upload(triangle(whole, uplo, 55));
        struct matrix x = random_matrix(N, SIDES), b = upload(product(whole, x));
        SOLVES(CALL(Dn, potrf, potrf, uplo, N, ON_DEVICE(a), NULL, 0, info));
        struct matrix f = triangle(download(a), uplo, 0);
        EXPECT_SAME(uplo == HIPSOLVER_FILL_MODE_UPPER ? product(adjoint(f), f)
                                                      : product(f, adjoint(f)),
                    whole);
        EXPECT_SAME(download(a), triangle(f, uplo, 55));
        SOLVES(CALL(, potrs, potrs, uplo, N, SIDES, ON_DEVICE(a), ON_DEVICE(b), NULL, 0, info));
        EXPECT_SAME(download(b), x);
        SOLVES(CALL(, potri, potri, uplo, N, ON_DEVICE(a), NULL, 0, info));
        struct matrix half = triangle(download(a), uplo, 0), inverse = adjoint(half);
        for (int i = 0; i < N * N; i++) inverse.host[i] += i % (N + 1) ? half.host[i] : 0;
        EXPECT_SAME(product(inverse, whole), identity(N));
    }
}

TYPED_TEST(cholesky_in_batches) {
    FOR_EACH_FILL (uplo) {
        struct matrix a[BATCH], b[BATCH], x = random_matrix(N, SIDES);
        void *matrices[BATCH], *sides[BATCH];
        for (int i = 0; i < BATCH; i++) {
            a[i] = hermitian(N);
            if (i == BATCH - 1) AT(a[i], 3, 3) = -1;
            a[i] = upload(a[i]);
            b[i] = upload(product(a[i], x));
            matrices[i] = a[i].device;
            sides[i] = b[i].device;
        }
        void *as = device_bytes(sizeof matrices, matrices), *bs = device_bytes(sizeof sides, sides);
        SOLVES(CALL(Dn, potrfBatched, potrfBatched, uplo, N, as, a->ld, info, BATCH));
        EXPECT_EQ(take_info(1), 0);
        EXPECT_EQ(take_info(2), 4);
        SOLVES(CALL(Dn, potrsBatched, potrsBatched, uplo, N, SIDES, as, a->ld, bs, b->ld, info, 2));
        EXPECT_SAME(download(b[0]), x);
        EXPECT_SAME(download(b[1]), x);
    }
}

TYPED_TEST(a_batch_keeps_the_other_triangle) {
    FOR_EACH_FILL (uplo) {
        for (int n = 5; n < 100; n *= 4) {
            struct matrix a = upload(triangle(hermitian(n), uplo, 55));
            void *pointer = device_bytes(sizeof a.device, &a.device);
            SOLVES(CALL(, potrfBatched, potrfBatched, uplo, n, pointer, a.ld, NULL, 0, info, 1));
            EXPECT_SAME(download(a), triangle(download(a), uplo, 55));
        }
    }
}

TYPED_TEST(forms_with_64_bits) {
    hipsolverDnParams_t params = NULL;
    hipDataType t = data_type();
    size_t bytes = 0, host_bytes = 1;
    int64_t *pivots = device_bytes(N * sizeof *pivots, NULL), first = 0;
    struct matrix a = upload(dominant(N, N, 2)), x = random_matrix(N, SIDES),
                  b = upload(product(a, x));
    EXPECT_OK(hipsolverDnCreateParams(&params));
    EXPECT_OK(hipsolverDnXgetrf_bufferSize(handle, params, N, N, t, ON_DEVICE(a), t, &bytes,
                                           &host_bytes));
    EXPECT_EQ(host_bytes, 0);
    SOLVES(hipsolverDnXgetrf(handle, params, N, N, t, ON_DEVICE(a), pivots, t,
                             device_bytes(bytes, NULL), bytes, NULL, 0, info));
    EXPECT_OK(hipMemcpy(&first, pivots, sizeof first, hipMemcpyDeviceToHost));
    EXPECT_EQ(first, 3);
    SOLVES(hipsolverDnXgetrs(handle, params, HIPSOLVER_OP_N, N, SIDES, t, ON_DEVICE(a), pivots, t,
                             ON_DEVICE(b), info));
    EXPECT_SAME(download(b), x);

    a = upload(hermitian(N));
    b = upload(product(a, x));
    SOLVES(hipsolverDnXpotrf(handle, params, HIPSOLVER_FILL_MODE_UPPER, N, t, ON_DEVICE(a), t, NULL,
                             0, NULL, 0, info));
    SOLVES(hipsolverDnXpotrs(handle, params, HIPSOLVER_FILL_MODE_UPPER, N, SIDES, t, ON_DEVICE(a),
                             t, ON_DEVICE(b), info));
    EXPECT_SAME(download(b), x);

    a = upload(x);
    SOLVES(hipsolverDnXgeqrf(handle, params, N, SIDES, t, ON_DEVICE(a), t, b.device, t, NULL, 0,
                             NULL, 0, info));
    struct matrix r = triangle(download(a), HIPSOLVER_FILL_MODE_UPPER, 0);
    EXPECT_SAME(product(adjoint(r), r), product(adjoint(x), x));
    EXPECT_EQ(hipsolverDnXpotrf(handle, params, HIPSOLVER_FILL_MODE_UPPER, 1, t, ON_DEVICE(a),
                                HIP_R_16F, NULL, 0, NULL, 0, info),
              HIPSOLVER_STATUS_INVALID_ENUM);
    EXPECT_OK(hipsolverDnDestroyParams(params));
}
