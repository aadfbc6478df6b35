#include "libs/solver/core/check.h"

enum access { READ, WRITTEN };

struct checker {
    const struct problem *p;
    struct operands *operands;
    bool invalid;
};

static void require(struct checker *c, bool holds) { c->invalid |= !holds; }

static size_t multiply(struct checker *c, size_t a, size_t b) {
    size_t product = 0;
    require(c, !__builtin_mul_overflow(a, b, &product) && product <= PTRDIFF_MAX);
    return product;
}

static void add(struct checker *c, struct library_range range) {
    if (!range.bytes) return;
    c->operands->has_null |= !range.address;
    c->operands->ranges[c->operands->count++] = range;
}

/* `count` elements for each item of the batch. */
static struct library_range items(struct checker *c, const void *address, size_t count,
                                  int64_t stride, size_t element_bytes, enum access access) {
    if (problem_is_empty(c->p) || !count) return (struct library_range){0};
    size_t bytes = multiply(c, multiply(c, c->p->batch - 1, stride) + count, element_bytes);
    return (struct library_range){
        address, bytes, access == WRITTEN,
        .runs = {count * element_bytes, {{c->p->batch, stride * element_bytes}}}};
}

static void vector(struct checker *c, const void *address, size_t count, int64_t stride,
                   size_t element_bytes, enum access access) {
    add(c, items(c, address, count, stride, element_bytes, access));
}

static void reals(struct checker *c, const void *address, int64_t count) {
    vector(c, address, most(count, 0), c->p->stride_W, problem_real_bytes(c->p), WRITTEN);
}

static void factors(struct checker *c, const void *address, int64_t count, enum access access) {
    vector(c, address, most(count, 0), c->p->stride_tau, problem_element_bytes(c->p), access);
}

static void pivots(struct checker *c, int64_t count, enum access access) {
    vector(c, c->p->pivots, count, 0, c->p->wide ? sizeof(int64_t) : sizeof(int), access);
}

/* The elements from a matrix's first to its last. */
static size_t span(struct checker *c, int64_t rows, int64_t columns, int64_t ld) {
    require(c, ld >= rows);
    return c->invalid || !rows || !columns ? 0 : multiply(c, columns - 1, ld) + rows;
}

static void matrix(struct checker *c, const void *address, int64_t rows, int64_t columns,
                   int64_t ld, enum access access) {
    const struct problem *p = c->p;
    size_t element = problem_element_bytes(p);
    size_t count = span(c, rows, columns, ld), bytes = multiply(c, count, element);
    struct library_range range = {0};
    if (!p->pointers)
        range = items(c, address, count, p->stride_A, element, access);
    else if (!problem_is_empty(p))
        range = (struct library_range){address, p->batch * sizeof(void *), access == WRITTEN,
                                       .target_bytes = bytes};
    range.runs.bytes = rows * element;
    range.runs.axes[1] = (struct library_axis){columns, ld * element};
    add(c, range);
}

static void square(struct checker *c, enum access access) {
    matrix(c, c->p->A, c->p->n, c->p->n, c->p->lda, access);
}

static void rectangle(struct checker *c) {
    matrix(c, c->p->A, c->p->m, c->p->n, c->p->lda, WRITTEN);
}

static void check_getrf(struct checker *c, const struct problem *p) {
    rectangle(c);
    if (p->pivots) pivots(c, least(p->m, p->n), WRITTEN);
}

static void check_solve(struct checker *c, const struct problem *p) {
    square(c, READ);
    matrix(c, p->B, p->n, p->nrhs, p->ldb, WRITTEN);
    if (p->pivots) pivots(c, p->n, READ);
}

/* Where X is B, ROCm ignores ldx. */
static void right_sides(struct checker *c, const struct problem *p, int64_t rows) {
    bool in_place = p->X && p->X == p->B;
    matrix(c, p->B, in_place ? most(rows, p->n) : rows, p->nrhs, p->ldb, in_place ? WRITTEN : READ);
    if (!in_place) matrix(c, p->X, p->n, p->nrhs, p->ldx, WRITTEN);
}

static void check_sytrf(struct checker *c, const struct problem *p) {
    square(c, WRITTEN);
    pivots(c, p->n, WRITTEN);
}

static void check_gesv(struct checker *c, const struct problem *p) {
    check_sytrf(c, p);
    right_sides(c, p, p->n);
}

static void check_cholesky(struct checker *c, const struct problem *p) {
    (void)p;
    square(c, WRITTEN);
}

static void check_geqrf(struct checker *c, const struct problem *p) {
    rectangle(c);
    factors(c, p->tau, least(p->m, p->n), WRITTEN);
}

static void check_orgqr(struct checker *c, const struct problem *p) {
    require(c, p->k <= p->n && p->n <= p->m);
    rectangle(c);
    factors(c, p->tau, p->k, READ);
}

static void check_apply(struct checker *c, const struct problem *p) {
    int64_t order = p->side == HIPSOLVER_SIDE_LEFT ? p->m : p->n;
    bool tridiagonal = p->routine == ORMTR;
    require(c, p->trans != (is_complex(p) ? HIPSOLVER_OP_T : HIPSOLVER_OP_C) && p->k <= order);
    matrix(c, p->A, order, tridiagonal ? order : p->k, p->lda, READ);
    factors(c, p->tau, tridiagonal ? order - 1 : p->k, READ);
    matrix(c, p->B, p->m, p->n, p->ldb, WRITTEN);
}

static void check_gels(struct checker *c, const struct problem *p) {
    rectangle(c);
    right_sides(c, p, p->m);
}

static bool is_job(char job) { return job == 'A' || job == 'S' || job == 'O' || job == 'N'; }

static void check_svd(struct checker *c, const struct problem *p) {
    char left = problem_job(p, p->jobu), right = problem_job(p, p->jobv);
    int64_t values = least(p->m, p->n), right_count = right == 'A' ? p->n : values;
    require(c, is_job(left) && is_job(right) && (left != 'O' || right != 'O'));
    require(c, p->ldu >= 1 && p->ldv >= 1);
    rectangle(c);
    reals(c, p->W, values);
    size_t bytes = problem_element_bytes(p);
    if (left == 'A' || left == 'S')
        vector(c, p->U, span(c, p->m, left == 'A' ? p->m : values, p->ldu), p->stride_U, bytes,
               WRITTEN);
    if (right != 'A' && right != 'S') return;
    size_t count = p->routine == GESVD ? span(c, right_count, p->n, p->ldv)
                                       : span(c, p->n, right_count, p->ldv);
    vector(c, p->V, count, p->stride_V, bytes, WRITTEN);
}

static void check_gebrd(struct checker *c, const struct problem *p) {
    check_geqrf(c, p);
    factors(c, p->taup, least(p->m, p->n), WRITTEN);
    reals(c, p->W, least(p->m, p->n));
    reals(c, p->E, least(p->m, p->n) - 1);
}

static void check_orgbr(struct checker *c, const struct problem *p) {
    bool left = p->side == HIPSOLVER_SIDE_LEFT;
    int64_t order = left ? p->m : p->n, vectors = left ? p->n : p->m;
    require(c, least(order, p->k) <= vectors && vectors <= order);
    rectangle(c);
    factors(c, p->tau, least(order, p->k), READ);
}

static void check_eigen(struct checker *c, const struct problem *p) {
    if (p->range == HIPSOLVER_EIG_RANGE_V) require(c, p->vl < p->vu);
    if (p->range == HIPSOLVER_EIG_RANGE_I)
        require(c, p->il >= 1 && p->iu >= 0 && p->iu <= p->n && (!p->n || p->il <= p->iu));
    if (p->routine == SYEVDX || p->routine == SYGVDX) c->operands->has_null |= !p->nev;
    square(c, WRITTEN);
    reals(c, p->W, p->n);
}

static void check_generalised(struct checker *c, const struct problem *p) {
    check_eigen(c, p);
    matrix(c, p->B, p->n, p->n, p->ldb, WRITTEN);
}

static void check_sytrd(struct checker *c, const struct problem *p) {
    check_eigen(c, p);
    reals(c, p->E, p->n - 1);
    factors(c, p->tau, p->n - 1, WRITTEN);
}

static void check_orgtr(struct checker *c, const struct problem *p) {
    square(c, WRITTEN);
    factors(c, p->tau, p->n - 1, READ);
}

static void (*const checks[ROUTINE_COUNT])(struct checker *, const struct problem *) = {
    [GETRF] = check_getrf,         [GETRS] = check_solve,         [GESV] = check_gesv,
    [SYTRF] = check_sytrf,         [POTRF] = check_cholesky,      [POTRF_BATCHED] = check_cholesky,
    [POTRS] = check_solve,         [POTRS_BATCHED] = check_solve, [POTRI] = check_cholesky,
    [GEQRF] = check_geqrf,         [ORGQR] = check_orgqr,         [ORMQR] = check_apply,
    [GELS] = check_gels,           [GESVD] = check_svd,           [GESVDJ] = check_svd,
    [GESVDJ_BATCHED] = check_svd,  [GEBRD] = check_gebrd,         [ORGBR] = check_orgbr,
    [SYEVD] = check_eigen,         [SYEVDX] = check_eigen,        [SYEVJ] = check_eigen,
    [SYEVJ_BATCHED] = check_eigen, [SYGVD] = check_generalised,   [SYGVDX] = check_generalised,
    [SYGVJ] = check_generalised,   [SYTRD] = check_sytrd,         [ORGTR] = check_orgtr,
    [ORMTR] = check_apply,
};

static bool between(unsigned value, unsigned first, unsigned last) {
    return value >= first && value <= last;
}

static bool has_valid_options(const struct problem *p) {
    return p->type && between(p->side, HIPSOLVER_SIDE_LEFT, HIPSOLVER_SIDE_RIGHT) &&
           between(p->uplo, HIPSOLVER_FILL_MODE_UPPER, HIPSOLVER_FILL_MODE_LOWER) &&
           between(p->trans, HIPSOLVER_OP_N, HIPSOLVER_OP_C) &&
           between(p->jobz, HIPSOLVER_EIG_MODE_NOVECTOR, HIPSOLVER_EIG_MODE_VECTOR) &&
           between(p->range, HIPSOLVER_EIG_RANGE_ALL, HIPSOLVER_EIG_RANGE_I) &&
           between(p->itype, HIPSOLVER_EIG_TYPE_1, HIPSOLVER_EIG_TYPE_3);
}

hipsolverStatus_t problem_check(const struct problem *p, struct operands *operands) {
    *operands = (struct operands){0};
    if (!has_valid_options(p)) return HIPSOLVER_STATUS_INVALID_ENUM;
    if ((p->m | p->n | p->k | p->nrhs | p->batch) < 0) return HIPSOLVER_STATUS_INVALID_VALUE;
    struct checker c = {p, operands, false};
    checks[p->routine](&c, p);
    if (!p->lacks_info)
        add(&c, (struct library_range){p->info, p->batch * sizeof(int), .written = true});
    return c.invalid ? HIPSOLVER_STATUS_INVALID_VALUE : HIPSOLVER_STATUS_SUCCESS;
}
