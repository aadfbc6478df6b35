/* QR, least squares, and the reductions by reflectors. */
#include "hipsolver/fixture.h"

enum { M = 11, N = 5, SIDES = 3 };

static void *vector(int count) { return upload(zeros(count, 1)).device; }

TYPED_TEST(qr_factors_and_applies) {
    struct matrix a = upload(random_matrix(M, N));
    void *tau = vector(N);
    SOLVES(CALL(Dn, geqrf, geqrf, M, N, ON_DEVICE(a), tau, NULL, 0, info));
    struct matrix r = triangle(download(a), HIPSOLVER_FILL_MODE_UPPER, 0),
                  q = upload(block(download(a), 0, M, M));
    SOLVES(CALL(Dn, orgqr, ungqr, M, M, N, ON_DEVICE(q), tau, NULL, 0, info));
    q = download(q);
    EXPECT_ORTHONORMAL(q);
    EXPECT_SAME(product(q, r), a);

    struct matrix left = upload(random_matrix(M, SIDES)), right = upload(random_matrix(SIDES, M));
    SOLVES(CALL(Dn, ormqr, unmqr, HIPSOLVER_SIDE_LEFT, adjoint_operation(), M, SIDES, N,
                ON_DEVICE(a), tau, ON_DEVICE(left), NULL, 0, info));
    EXPECT_SAME(download(left), product(adjoint(q), left));
    SOLVES(CALL(, ormqr, unmqr, HIPSOLVER_SIDE_RIGHT, HIPSOLVER_OP_N, SIDES, M, N, ON_DEVICE(a),
                tau, ON_DEVICE(right), NULL, 0, info));
    EXPECT_SAME(download(right), product(right, q));
}

static struct matrix solve(struct matrix a, struct matrix b, bool in_place) {
    int m = a.rows, n = a.columns;
    a = upload(a);
    b = upload(block(b, 0, in_place ? M : m, SIDES));
    struct matrix x = in_place ? b : upload(random_matrix(n, SIDES));
    SOLVES(CALL_TWICE(Dn, gels, m, n, SIDES, ON_DEVICE(a), ON_DEVICE(b), ON_DEVICE(x), NULL, 0,
                      NULL, info));
    if (!in_place) EXPECT_SAME(download(b), b);
    return block(download(x), 0, n, SIDES);
}

/* The best fit meets the normal equations, and the shortest solution is a sum of A's rows. */
TYPED_TEST(gels_finds_least_residual_or_norm) {
    for (int in_place = 0; in_place < 2; in_place++) {
        struct matrix tall = random_matrix(M, N), wide = adjoint(tall), b = random_matrix(M, SIDES);
        EXPECT_SAME(product(wide, product(tall, solve(tall, b, in_place))), product(wide, b));
        struct matrix shortest = product(tall, random_matrix(N, SIDES));
        EXPECT_SAME(solve(wide, product(wide, shortest), in_place), shortest);
        EXPECT_SAME(solve(zeros(0, N), b, in_place), zeros(N, SIDES));
    }
}

static struct matrix band(const void *d, const void *e, bool symmetric) {
    struct matrix b = diagonal(d, 0, N), off = diagonal(e, 0, N - 1);
    for (int i = 0; i < N - 1; i++) {
        AT(b, i, i + 1) = AT(off, i, i);
        if (symmetric) AT(b, i + 1, i) = AT(off, i, i);
    }
    return b;
}

TYPED_TEST(reduces_to_a_bidiagonal_matrix) {
    for (int wide = 0; wide < 2; wide++) {
        int m = wide ? N : M, n = wide ? M : N;
        struct matrix a = upload(random_matrix(m, n));
        void *d = vector(N), *e = vector(N), *tauq = vector(N), *taup = vector(N);
        SOLVES(CALL(Dn, gebrd, gebrd, m, n, ON_DEVICE(a), d, e, tauq, taup, NULL, 0, info));
        struct matrix q = upload(block(download(a), 0, m, N)),
                      p = upload(block(download(a), 0, N, n));
        SOLVES(CALL(Dn, orgbr, ungbr, HIPSOLVER_SIDE_LEFT, m, N, n, ON_DEVICE(q), tauq, NULL, 0,
                    info));
        SOLVES(
            CALL(, orgbr, ungbr, HIPSOLVER_SIDE_RIGHT, N, n, m, ON_DEVICE(p), taup, NULL, 0, info));
        struct matrix b = band(d, e, false);
        EXPECT_SAME(product(product(download(q), wide ? transpose(b) : b), download(p)), a);
    }
}

TYPED_TEST(reduces_to_a_tridiagonal_matrix) {
    FOR_EACH_FILL (uplo) {
        struct matrix whole = hermitian(N), a = upload(triangle(whole, uplo, 55));
        struct matrix c = upload(random_matrix(N, SIDES));
        void *d = vector(N), *e = vector(N), *tau = vector(N);
        SOLVES(CALL(Dn, sytrd, hetrd, uplo, N, ON_DEVICE(a), d, e, tau, NULL, 0, info));
        EXPECT_SAME(download(a), triangle(download(a), uplo, 55));
        SOLVES(CALL(Dn, ormtr, unmtr, HIPSOLVER_SIDE_LEFT, uplo, HIPSOLVER_OP_N, N, SIDES,
                    ON_DEVICE(a), tau, ON_DEVICE(c), NULL, 0, info));
        SOLVES(CALL(, orgtr, ungtr, uplo, N, ON_DEVICE(a), tau, NULL, 0, info));
        struct matrix q = download(a);
        EXPECT_SAME(product(product(q, band(d, e, true)), adjoint(q)), whole);
        EXPECT_SAME(download(c), product(q, c));
    }
}
