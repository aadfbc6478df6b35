/* Singular values and eigenvalues. */
#include "hipsolver/fixture.h"

#include <math.h>

enum { N = 7 };

#define VECTORS HIPSOLVER_EIG_MODE_VECTOR
#define VALUES HIPSOLVER_EIG_MODE_NOVECTOR
#define LOWER HIPSOLVER_FILL_MODE_LOWER

static void *reals(int count) { return device_bytes(count * sizeof(double), NULL); }

static void expect_sorted(struct matrix values, int direction) {
    for (int i = 1; i < values.rows; i++)
        EXPECT(direction * creal(AT(values, i, i) - AT(values, i - 1, i - 1)) >= 0);
}

static void expect_svd(struct matrix a, struct matrix u, struct matrix s, struct matrix v) {
    expect_sorted(s, -1);
    EXPECT_ORTHONORMAL(u);
    EXPECT_ORTHONORMAL(v);
    EXPECT_SAME(product(product(u, block(s, 0, u.columns, v.columns)), adjoint(v)), a);
}

static void check_gesvd(int m, int n, signed char jobu, signed char jobv) {
    int count = m < n ? m : n;
    struct matrix a = upload(random_matrix(m, n)), u = upload(zeros(m, jobu == 'A' ? m : count));
    struct matrix vt = upload(zeros(jobv == 'A' ? n : count, n));
    void *s = reals(count), *alone = reals(count);
    SOLVES(CALL(Dn, gesvd, gesvd, jobu, jobv, m, n, ON_DEVICE(a), s, ON_DEVICE(u), ON_DEVICE(vt),
                NULL, 0, NULL, info));
    u = jobu == 'O' ? block(download(a), 0, m, count) : download(u);
    vt = jobv == 'O' ? block(download(a), 0, count, n) : download(vt);
    expect_svd(a, u, diagonal(s, 0, count), adjoint(vt));
    a = upload(a);
    SOLVES(CALL(, gesvd, gesvd, 'N', 'N', m, n, ON_DEVICE(a), alone, NULL, 1, NULL, 1, NULL, 0,
                NULL, info));
    EXPECT_SAME(diagonal(alone, 0, count), diagonal(s, 0, count));
}

TYPED_TEST(gesvd_with_each_job_and_shape) {
    for (const char *jobs = "AASSASOSSO"; *jobs; jobs += 2) {
        check_gesvd(10, 4, jobs[0], jobs[1]);
        check_gesvd(4, 10, jobs[0], jobs[1]);
    }
    check_gesvd(1, 1, 'A', 'A');
}

static void check_gesvdj(hipsolverGesvdjInfo_t params, int m, int n, int econ) {
    int count = m < n ? m : n;
    struct matrix a = upload(random_matrix(m, n)), u = upload(zeros(m, econ ? count : m)),
                  v = upload(zeros(n, econ ? count : n));
    void *s = reals(count), *alone = reals(count);
    SOLVES(CALL(Dn, gesvdj, gesvdj, VECTORS, econ, m, n, ON_DEVICE(a), s, ON_DEVICE(u),
                ON_DEVICE(v), NULL, 0, info, params));
    expect_svd(a, download(u), diagonal(s, 0, count), download(v));
    a = upload(a);
    SOLVES(CALL(, gesvdj, gesvdj, VALUES, econ, m, n, ON_DEVICE(a), alone, NULL, 1, NULL, 1, NULL,
                0, info, params));
    EXPECT_SAME(diagonal(alone, 0, count), diagonal(s, 0, count));
}

static void check_gesvdj_batch(hipsolverGesvdjInfo_t params, int m, int n) {
    int count = m < n ? m : n;
    struct matrix a = upload(random_matrix(m, n * BATCH)), u = upload(zeros(m, m * BATCH)),
                  v = upload(zeros(n, n * BATCH));
    void *s = reals(count * BATCH), *alone = reals(count * BATCH);
    SOLVES(CALL(Dn, gesvdjBatched, gesvdjBatched, VECTORS, m, n, ON_DEVICE(a), s, ON_DEVICE(u),
                ON_DEVICE(v), NULL, 0, info, params, BATCH));
    EXPECT_EQ(take_info(BATCH - 1), 0);
    for (int i = 0; i < BATCH; i++)
        expect_svd(block(a, i * n, m, n), block(download(u), i * m, m, m),
                   diagonal(s, i * count, count), block(download(v), i * n, n, n));
    a = upload(a);
    SOLVES(CALL(, gesvdjBatched, gesvdjBatched, VALUES, m, n, ON_DEVICE(a), alone, NULL, 1, NULL, 1,
                NULL, 0, info, params, BATCH));
    EXPECT_SAME(diagonal(alone, 0, count * BATCH), diagonal(s, 0, count * BATCH));
}

TYPED_TEST(gesvdj_alone_and_in_batches) {
    hipsolverGesvdjInfo_t params = NULL;
    int sweeps = -1;
    EXPECT_OK(hipsolverDnCreateGesvdjInfo(&params));
    for (int econ = 0; econ < 2; econ++) {
        check_gesvdj(params, 10, 4, econ);
        check_gesvdj(params, 4, 10, econ);
    }
    EXPECT_OK(hipsolverDnXgesvdjGetSweeps(handle, params, &sweeps));
    EXPECT(sweeps >= 0 && sweeps <= 100);
    check_gesvdj_batch(params, 3, 5);
    check_gesvdj_batch(params, 34, 3); /* more rows than cuSOLVER takes in a batch */
    EXPECT_EQ(hipsolverDnXgesvdjGetSweeps(handle, params, &sweeps), HIPSOLVER_STATUS_NOT_SUPPORTED);
    EXPECT_OK(hipsolverDnDestroyGesvdjInfo(params));
}

static void expect_eigen(struct matrix a, struct matrix vectors, struct matrix values) {
    expect_sorted(values, 1);
    EXPECT_ORTHONORMAL(vectors);
    EXPECT_SAME(product(a, vectors), product(vectors, values));
}

TYPED_TEST(syevd_reads_one_triangle) {
    FOR_EACH_FILL (uplo) {
        struct matrix whole = hermitian(N), a = upload(triangle(whole, uplo, NAN));
        void *w = reals(N), *alone = reals(N);
        SOLVES(CALL(Dn, syevd, heevd, VECTORS, uplo, N, ON_DEVICE(a), w, NULL, 0, info));
        expect_eigen(whole, download(a), diagonal(w, 0, N));
        a = upload(whole);
        SOLVES(CALL(, syevd, heevd, VALUES, uplo, N, ON_DEVICE(a), alone, NULL, 0, info));
        EXPECT_SAME(diagonal(alone, 0, N), diagonal(w, 0, N));
    }
}

/* The second differences, whose eigenvalue number k is 2 - 2 cos(k pi / (N + 1)). */
TYPED_TEST(syevdx_selects_by_value_and_by_index) {
    struct matrix whole = zeros(N, N), expected = zeros(3, 3);
    for (int i = 0; i < N; i++) {
        AT(whole, i, i) = 2;
        if (i) AT(whole, i, i - 1) = AT(whole, i - 1, i) = -1;
    }
    for (int k = 2; k <= 4; k++) AT(expected, k - 2, k - 2) = 2 - 2 * cos(k * M_PI / (N + 1));
    for (int range = HIPSOLVER_EIG_RANGE_V; range <= HIPSOLVER_EIG_RANGE_I; range++) {
        struct matrix a = upload(whole);
        void *w = reals(N);
        int found = 0;
        SOLVES(CALL(Dn, syevdx, heevdx, VECTORS, range, LOWER, N, ON_DEVICE(a), 0.5F, 2.5F, 2, 4,
                    &found, w, NULL, 0, info));
        EXPECT_EQ(found, 3);
        EXPECT_SAME(diagonal(w, 0, 3), expected);
        expect_eigen(whole, block(download(a), 0, N, 3), expected);
    }
}

TYPED_TEST(syevj_alone_and_in_batches) {
    hipsolverSyevjInfo_t params = NULL;
    double residual = -1;
    EXPECT_OK(hipsolverDnCreateSyevjInfo(&params));
    EXPECT_OK(hipsolverDnXsyevjSetTolerance(params, type == 'S' || type == 'C' ? 1e-6 : 1e-14));
    EXPECT_OK(hipsolverDnXsyevjSetMaxSweeps(params, 30));
    struct matrix a = upload(hermitian(N));
    void *w = reals(40 * BATCH);
    SOLVES(CALL(Dn, syevj, heevj, VECTORS, LOWER, N, ON_DEVICE(a), w, NULL, 0, info, params));
    expect_eigen(a, download(a), diagonal(w, 0, N));
    EXPECT_OK(hipsolverDnXsyevjGetResidual(handle, params, &residual));
    EXPECT(residual >= 0 && residual < 1e-4);

    for (int n = N; n <= 34; n += 34 - N) {
        struct matrix all = zeros(n, n * BATCH);
        for (int i = 0; i < BATCH; i++) {
            struct matrix one = hermitian(n);
            for (int j = 0; j < n * n; j++) all.host[i * n * n + j] = one.host[j];
        }
        all = upload(all);
        SOLVES(CALL(Dn, syevjBatched, heevjBatched, VECTORS, LOWER, n, ON_DEVICE(all), w, NULL, 0,
                    info, params, BATCH));
        for (int i = 0; i < BATCH; i++)
            expect_eigen(block(all, i * n, n, n), block(download(all), i * n, n, n),
                         diagonal(w, i * n, n));
    }
    EXPECT_OK(hipsolverDnDestroySyevjInfo(params));
}

static void expect_generalised(hipsolverEigType_t itype, struct matrix a, struct matrix b,
                               const void *w, int count) {
    struct matrix x = block(download(a), 0, N, count), scaled = product(x, diagonal(w, 0, count));
    if (itype == HIPSOLVER_EIG_TYPE_1)
        EXPECT_SAME(product(a, x), product(b, scaled));
    else
        EXPECT_SAME(product(itype == HIPSOLVER_EIG_TYPE_2 ? product(a, b) : product(b, a), x),
                    scaled);
    if (itype != HIPSOLVER_EIG_TYPE_3)
        EXPECT_SAME(product(adjoint(x), product(b, x)), identity(count));
}

TYPED_TEST(generalised_problems_of_each_kind) {
    void *w = reals(N);
    for (int itype = HIPSOLVER_EIG_TYPE_1; itype <= HIPSOLVER_EIG_TYPE_3; itype++)
        FOR_EACH_FILL (uplo) {
            struct matrix a = upload(hermitian(N)), b = upload(hermitian(N));
            SOLVES(CALL(Dn, sygvd, hegvd, itype, VECTORS, uplo, N, ON_DEVICE(a), ON_DEVICE(b), w,
                        NULL, 0, info));
            expect_generalised(itype, a, b, w, N);
        }

    hipsolverSyevjInfo_t params = NULL;
    int found = 0;
    EXPECT_OK(hipsolverCreateSyevjInfo(&params));
    struct matrix a = upload(hermitian(N)), b = upload(hermitian(N));
    SOLVES(CALL(, sygvj, hegvj, HIPSOLVER_EIG_TYPE_1, VECTORS, LOWER, N, ON_DEVICE(a), ON_DEVICE(b),
                w, NULL, 0, info, params));
    expect_generalised(HIPSOLVER_EIG_TYPE_1, a, b, w, N);
    EXPECT_OK(hipsolverDestroySyevjInfo(params));
    a = upload(a), b = upload(b);
    SOLVES(CALL(, sygvdx, hegvdx, HIPSOLVER_EIG_TYPE_1, VECTORS, HIPSOLVER_EIG_RANGE_I, LOWER, N,
                ON_DEVICE(a), ON_DEVICE(b), 0, 0, 3, 4, &found, w, NULL, 0, info));
    EXPECT_EQ(found, 2);
    expect_generalised(HIPSOLVER_EIG_TYPE_1, a, b, w, 2);

    AT(b, 2, 2) = -1;
    a = upload(a), b = upload(b);
    EXPECT_OK(CALL(, sygvd, hegvd, HIPSOLVER_EIG_TYPE_1, VALUES, LOWER, N, ON_DEVICE(a),
                   ON_DEVICE(b), w, NULL, 0, info));
    EXPECT_EQ(take_info(0), N + 3);
}

/* On a GPU the answer is cuSOLVER's. */
TYPED_TEST(values_that_are_not_finite_do_not_converge) {
    int on_host = 0;
    EXPECT_OK(hipDeviceGetAttribute(&on_host, hipDeviceAttributeIntegrated, 0));
    for (int i = 0; on_host && i < 2; i++) {
        struct matrix bad = hermitian(30), a;
        void *w = reals(30);
        AT(bad, 4, 1) = i ? INFINITY : NAN;
        a = upload(bad);
        EXPECT_OK(CALL(, syevd, heevd, VECTORS, LOWER, 30, ON_DEVICE(a), w, NULL, 0, info));
        EXPECT(take_info(0) > 0 && isnan(creal(diagonal(w, 0, 1).host[0])));
        a = upload(bad);
        EXPECT_OK(CALL(, gesvd, gesvd, 'O', 'N', 30, 30, ON_DEVICE(a), w, NULL, 1, NULL, 1, NULL, 0,
                       NULL, info));
        EXPECT(take_info(0) > 0);
    }
}
