/* The routines that take arrays. */
#include "hipsparse/fixture.h"

static hipsparseMatDescr_t properties(void) {
    static hipsparseMatDescr_t made;
    if (!made) EXPECT_OK(hipsparseCreateMatDescr(&made));
    EXPECT_OK(hipsparseSetMatIndexBase(made, layout.base));
    return made;
}

/* Every type, with both bases. */
static bool next_csr(void) {
    while (next_layout()) {
        layout.base = layout.outer == HIPSPARSE_INDEX_64I;
        layout.outer = layout.inner = HIPSPARSE_INDEX_32I;
        layout.order = HIPSPARSE_ORDER_COL;
        if (layout.format == HIPSPARSE_FORMAT_CSR) return true;
    }
    return false;
}

/* The routine for the layout's type. Its arrays must be given as void pointers. */
#define TYPED(name, ...)                                                                           \
    (layout.type == HIP_R_32F   ? hipsparseS##name(__VA_ARGS__)                                    \
     : layout.type == HIP_R_64F ? hipsparseD##name(__VA_ARGS__)                                    \
     : layout.type == HIP_C_32F ? hipsparseC##name(__VA_ARGS__)                                    \
                                : hipsparseZ##name(__VA_ARGS__))
#define CSR(arrays) (int)(arrays).entries, (arrays).values, (arrays).outer, (arrays).inner

static void *csr_with_room(int rows, int columns, int64_t entries, void *outer) {
    void *made = NULL;
    EXPECT_OK(hipsparseCreateCsr(&made, rows, columns, entries, outer, device_room(), device_room(),
                                 layout.outer, layout.inner, layout.base, layout.type));
    return made;
}

TEST(rows_of_coo_and_csr) {
    int *offsets = device_room(), *rows = device_room();
    EXPECT_OK(hipsparseXcoo2csr(sparse(), ON_DEVICE(int, 2, 2, 4), 3, 5, offsets,
                                HIPSPARSE_INDEX_BASE_ONE));
    EXPECT_VALUES(int, offsets, 1, 1, 3, 3, 4, 4);
    EXPECT_OK(hipsparseXcsr2coo(sparse(), offsets, 3, 5, rows, HIPSPARSE_INDEX_BASE_ONE));
    EXPECT_VALUES(int, rows, 2, 2, 4);
    EXPECT_OK(hipsparseXcoo2csr(sparse(), NULL, 0, 3, offsets, HIPSPARSE_INDEX_BASE_ONE));
    EXPECT_VALUES(int, offsets, 1, 1, 1, 1, 4);
}

TEST(csr2csc) {
    while (next_csr()) {
        struct matrix a = random_matrix(5, 7, true);
        struct arrays in = arrays_of(make_sparse(a));
        void *made = csr_with_room(7, 5, in.entries, device_room());
        struct arrays out = arrays_of(made);
        EXPECT_OK(TYPED(csr2csc, sparse(), 5, 7, CSR(in), out.values, out.inner, out.outer,
                        HIPSPARSE_ACTION_NUMERIC, layout.base));
        EXPECT_SAME(read_sparse(made), transformed(a, TRANSPOSE));
        EXPECT_OK(hipMemset(out.inner, 0, in.entries * sizeof(int)));
        EXPECT_OK(hipsparseCsr2cscEx2(sparse(), 5, 7, (int)in.entries, NULL, in.outer, in.inner,
                                      NULL, out.outer, out.inner, layout.type,
                                      HIPSPARSE_ACTION_SYMBOLIC, layout.base,
                                      HIPSPARSE_CSR2CSC_ALG1, device_room()));
        EXPECT_SAME(read_sparse(made), transformed(a, TRANSPOSE));
    }
}

TEST(coosort) {
    int *rows = ON_DEVICE(int, 2, 0, 2, 1, 0), *columns = ON_DEVICE(int, 3, 2, 0, 1, 0),
        *order = device_room();
    double *sorted = device_room();
    EXPECT_OK(hipsparseCreateIdentityPermutation(sparse(), 5, order));
    EXPECT_OK(hipsparseXcoosortByRow(sparse(), 3, 4, 5, rows, columns, order, device_room()));
    EXPECT_VALUES(int, rows, 0, 0, 1, 2, 2);
    EXPECT_VALUES(int, columns, 0, 2, 1, 0, 3);
    EXPECT_OK(hipsparseDgthr(sparse(), 5, ON_DEVICE(double, 23, 2, 20, 11, -1), sorted, order, 0));
    EXPECT_VALUES(double, sorted, -1, 2, 11, 20, 23);
    EXPECT_OK(hipsparseXcoosortByColumn(sparse(), 3, 4, 5, rows, columns, NULL, device_room()));
    EXPECT_VALUES(int, rows, 0, 2, 1, 0, 2);
    EXPECT_VALUES(int, columns, 0, 0, 1, 2, 3);
    double *back = device_room();
    EXPECT_OK(hipsparseDsctr(sparse(), 5, sorted, order, back, 0));
    EXPECT_VALUES(double, back, 23, 2, 20, 11, -1);
}

TEST(csrsort_and_cscsort) {
    int *offsets = ON_DEVICE(int, 0, 3, 3, 5), *inner = ON_DEVICE(int, 3, 0, 1, 2, 1),
        *order = ON_DEVICE(int, 0, 1, 2, 3, 4);
    EXPECT_OK(
        hipsparseXcsrsort(sparse(), 3, 4, 5, properties(), offsets, inner, order, device_room()));
    EXPECT_VALUES(int, inner, 0, 1, 3, 1, 2);
    EXPECT_VALUES(int, order, 1, 2, 0, 4, 3);
    inner = ON_DEVICE(int, 3, 0, 1, 2, 1);
    EXPECT_OK(
        hipsparseXcscsort(sparse(), 4, 3, 5, properties(), offsets, inner, NULL, device_room()));
    EXPECT_VALUES(int, inner, 0, 1, 3, 1, 2);
}

TEST(csrgeam2) {
    while (next_csr()) {
        for (variant = 0; variant < 3; variant++) {
            struct matrix none = {.rows = 5, .columns = 7};
            struct matrix a = variant < 1 ? random_matrix(5, 7, true) : none,
                          b = variant < 2 ? random_matrix(5, 7, true) : none;
            struct arrays left = arrays_of(make_sparse(a)), right = arrays_of(make_sparse(b));
            int count = -1, *offsets = device_room();
            EXPECT_OK(hipsparseXcsrgeam2Nnz(sparse(), 5, 7, properties(), (int)left.entries,
                                            left.outer, left.inner, properties(),
                                            (int)right.entries, right.outer, right.inner,
                                            properties(), offsets, &count, device_room()));
            void *made = csr_with_room(5, 7, count, offsets);
            struct arrays out = arrays_of(made);
            EXPECT_OK(TYPED(csrgeam2, sparse(), 5, 7, scalar(2 + I), properties(), CSR(left),
                            scalar(-3), properties(), CSR(right), properties(), out.values,
                            out.outer, out.inner, device_room()));
            EXPECT_SAME(read_sparse(made), combination(2 + I, a, -3, b));
        }
    }
}

/* The product of incomplete factors equals the matrix wherever that has an entry. */
static struct matrix at_entries(struct matrix whole, struct matrix a) {
    for (int i = 0; i < a.rows; i++)
        for (int j = 0; j < a.columns; j++)
            if (a.at[i][j] == 0) whole.at[i][j] = 0;
    return whole;
}

TEST(csrilu02) {
    while (next_csr()) {
        struct matrix a = dominant(random_matrix(8, 8, true));
        void *made = make_sparse(a);
        struct arrays own = arrays_of(made);
        csrilu02Info_t info = NULL;
        int bytes = 0, pivot = 0;
        EXPECT_OK(hipsparseCreateCsrilu02Info(&info));
#define ARGUMENTS                                                                                  \
    sparse(), 8, (int)own.entries, properties(), own.values, own.outer, own.inner, info
        EXPECT_OK(TYPED(csrilu02_bufferSize, ARGUMENTS, &bytes));
        EXPECT_EQ(TYPED(csrilu02, ARGUMENTS, 0, device_room()), HIPSPARSE_STATUS_INVALID_VALUE);
        EXPECT_OK(TYPED(csrilu02_analysis, ARGUMENTS, 0, device_room()));
        EXPECT_OK(TYPED(csrilu02, ARGUMENTS, 0, device_room()));
        EXPECT_OK(hipsparseXcsrilu02_zeroPivot(sparse(), info, &pivot));
        EXPECT_EQ(pivot, -1);
        struct matrix both = read_sparse(made);
        EXPECT_SAME(
            at_entries(product(triangle(both, HIPSPARSE_FILL_MODE_LOWER, HIPSPARSE_DIAG_TYPE_UNIT),
                               triangle(both, HIPSPARSE_FILL_MODE_UPPER, 0)),
                       a),
            a);
        EXPECT_OK(hipsparseDestroyCsrilu02Info(info));
    }
}

TEST(csric02) {
    while (next_csr()) {
        struct matrix half = triangle(random_matrix(8, 8, true), HIPSPARSE_FILL_MODE_LOWER, 0);
        struct matrix a = dominant(combination(1, half, 1, transformed(half, ADJOINT)));
        void *made = make_sparse(a);
        struct arrays own = arrays_of(made);
        csric02Info_t info = NULL;
        int pivot = 0;
        EXPECT_OK(hipsparseCreateCsric02Info(&info));
        EXPECT_OK(TYPED(csric02_analysis, ARGUMENTS, 0, device_room()));
        EXPECT_OK(TYPED(csric02, ARGUMENTS, 0, device_room()));
#undef ARGUMENTS
        EXPECT_OK(hipsparseXcsric02_zeroPivot(sparse(), info, &pivot));
        struct matrix lower = triangle(read_sparse(made), HIPSPARSE_FILL_MODE_LOWER, 0);
        EXPECT_SAME(at_entries(product(lower, transformed(lower, ADJOINT)), a), a);
        EXPECT_OK(hipsparseDestroyCsric02Info(info));
    }
}

TEST(zero_pivots) {
    const struct matrix missing = {3, 3, {{1, 1}, {1, 0, 1}, {0, 1, 1}}},
                        cancelled = {3, 3, {{1, 1}, {1, 1, 1}, {0, 1, 1}}};
    for (variant = 0; variant < 4; variant++) {
        layout.base = variant / 2;
        struct arrays own = arrays_of(make_sparse(variant % 2 ? cancelled : missing));
        csrilu02Info_t info = NULL;
        int pivot = 0;
        EXPECT_OK(hipsparseCreateCsrilu02Info(&info));
#define ARGUMENTS                                                                                  \
    sparse(), 3, (int)own.entries, properties(), own.values, own.outer, own.inner, info, 0,        \
        device_room()
        EXPECT_OK(hipsparseDcsrilu02_analysis(ARGUMENTS));
        if (variant % 2) EXPECT_OK(hipsparseXcsrilu02_zeroPivot(sparse(), info, &pivot));
        if (variant % 2) EXPECT_OK(hipsparseDcsrilu02(ARGUMENTS));
#undef ARGUMENTS
        EXPECT_EQ(hipsparseXcsrilu02_zeroPivot(sparse(), info, &pivot),
                  HIPSPARSE_STATUS_ZERO_PIVOT);
        EXPECT_EQ(pivot, 1 + layout.base);
        EXPECT_OK(hipsparseDestroyCsrilu02Info(info));
    }
    layout.base = 0;
}

static void *values_of(hipsparseDnMatDescr_t a) {
    void *values = NULL;
    EXPECT_OK(hipsparseDnMatGetValues(a, &values));
    return values;
}

enum { LEADING = MAX_SIDE + 1 };

/* The systems are the columns of the matrices. */
static struct matrix tridiagonal_product(const struct matrix diagonals[3], struct matrix x,
                                         bool shared) {
    struct matrix b = {.rows = x.rows, .columns = x.columns};
    for (int i = 0; i < x.rows; i++)
        for (int j = 0; j < x.columns; j++)
            for (int k = i ? 0 : 1; k < 3 && i + k <= x.rows; k++)
                b.at[i][j] += diagonals[k].at[i][shared ? 0 : j] * x.at[i + k - 1][j];
    return b;
}

TEST(gtsv2) {
    while (next_csr()) {
        for (variant = 0; variant < 3; variant++) {
            struct matrix diagonals[] = {random_matrix(7, 3, false), random_matrix(7, 3, false),
                                         random_matrix(7, 3, false)},
                          b = random_matrix(7, 3, false);
            for (int i = 0; i < 7 * 3; i++) diagonals[1].at[i / 3][i % 3] += 30;
            for (int j = 0; j < 3; j++) diagonals[0].at[0][j] = diagonals[2].at[6][j] = 0;
            if (variant == 0) diagonals[1].at[0][0] = 0; /* needs pivoting */
            void *middle = make_dense(diagonals[1]), *x = make_dense(b);
#define SYSTEMS                                                                                    \
    values_of(make_dense(diagonals[0])), values_of(middle), values_of(make_dense(diagonals[2])),   \
        values_of(x)
            if (variant == 0)
                EXPECT_OK(TYPED(gtsv2, sparse(), 7, 3, SYSTEMS, LEADING, device_room()));
            if (variant == 1)
                EXPECT_OK(TYPED(gtsv2_nopivot, sparse(), 7, 3, SYSTEMS, LEADING, NULL));
            if (variant == 2)
                EXPECT_OK(TYPED(gtsv2StridedBatch, sparse(), 7, SYSTEMS, 3, LEADING, NULL));
#undef SYSTEMS
            EXPECT_SAME(tridiagonal_product(diagonals, read_dense(x), variant < 2), b);
            EXPECT_SAME(read_dense(middle), diagonals[1]);
        }
    }
}

TEST(gtsv_interleaved) {
    float *x = ON_DEVICE(float, 4, 3, 8, 1, 8, 7);
    EXPECT_OK(hipsparseSgtsvInterleavedBatch(
        sparse(), 0, 3, ON_DEVICE(float, 0, 0, 1, 2, 1, 2), ON_DEVICE(float, 2, 4, 2, 4, 2, 3),
        ON_DEVICE(float, 1, 1, 1, 1, 0, 0), x, 2, device_room()));
    EXPECT_VALUES(float, x, 1, 1, 2, -1, 3, 3);
}

TEST(csrmv_and_csrmm2) {
    while (next_csr()) {
        for (variant = 0; variant < 4; variant++) {
            hipsparseOperation_t first = variant % 2, second = variant / 2;
            struct matrix a = random_matrix(5, 7, true), used = transformed(a, first);
            struct matrix b = random_matrix(used.columns, 3, false),
                          c = random_matrix(used.rows, 3, false);
            struct arrays own = arrays_of(make_sparse(a));
            void *out = make_dense(c);
            EXPECT_OK(TYPED(csrmm2, sparse(), first, second, 5, 3, 7, (int)own.entries, scalar(2),
                            properties(), own.values, own.outer, own.inner,
                            values_of(make_dense(transformed(b, second))), LEADING, scalar(-1),
                            values_of(out), LEADING));
            EXPECT_SAME(read_dense(out), combination(2, product(used, b), -1, c));
            b.columns = c.columns = 1;
            out = make_dense(c);
            EXPECT_OK(TYPED(csrmv, sparse(), first, 5, 7, (int)own.entries, scalar(2), properties(),
                            own.values, own.outer, own.inner, values_of(make_dense(b)), scalar(-1),
                            values_of(out)));
            EXPECT_SAME(read_dense(out), combination(2, product(used, b), -1, c));
        }
    }
}

TEST(csrgemm_and_csrgemm2) {
    csrgemm2Info_t info = NULL;
    EXPECT_OK(hipsparseCreateCsrgemm2Info(&info));
    while (next_csr()) {
        struct matrix a = random_matrix(5, 7, true), b = random_matrix(7, 6, true),
                      c = product(a, b);
        struct arrays left = arrays_of(make_sparse(a)), right = arrays_of(make_sparse(b));
        int count = -1, *offsets = device_room();
        EXPECT_OK(hipsparseXcsrgemm2Nnz(sparse(), 5, 6, 7, properties(), (int)left.entries,
                                        left.outer, left.inner, properties(), (int)right.entries,
                                        right.outer, right.inner, properties(), 0, NULL, NULL,
                                        properties(), offsets, &count, info, device_room()));
        void *made = csr_with_room(5, 6, count, offsets);
        struct arrays out = arrays_of(made);
        EXPECT_OK(TYPED(csrgemm2, sparse(), 5, 6, 7, scalar(3), properties(), CSR(left),
                        properties(), CSR(right), NULL, properties(), 0, NULL, NULL, NULL,
                        properties(), out.values, out.outer, out.inner, info, device_room()));
        EXPECT_SAME(read_sparse(made), combination(3, c, 0, c));
        EXPECT_OK(TYPED(csrgemm, sparse(), PLAIN, PLAIN, 5, 6, 7, properties(), CSR(left),
                        properties(), CSR(right), properties(), out.values, out.outer, out.inner));
        EXPECT_SAME(read_sparse(made), c);
    }
    EXPECT_OK(hipsparseDestroyCsrgemm2Info(info));
}

TEST(dense2csr_and_back) {
    while (next_csr()) {
        struct matrix a = random_matrix(5, 7, true);
        void *dense = values_of(make_dense(a)), *back = make_dense(not_numbers(5, 7));
        int count = -1, *counts = device_room();
        EXPECT_OK(TYPED(nnz, sparse(), HIPSPARSE_DIRECTION_ROW, 5, 7, properties(), dense, LEADING,
                        counts, &count));
        void *made = csr_with_room(5, 7, count, device_room());
        struct arrays out = arrays_of(made);
        EXPECT_OK(TYPED(dense2csr, sparse(), 5, 7, properties(), dense, LEADING, counts, out.values,
                        out.outer, out.inner));
        EXPECT_SAME(read_sparse(made), a);
        EXPECT_OK(TYPED(csr2dense, sparse(), 5, 7, properties(), out.values, out.outer, out.inner,
                        values_of(back), LEADING));
        EXPECT_SAME(read_dense(back), a);
    }
}

TEST(dense2csc_and_back) {
    float *dense = ON_DEVICE(float, 1, 2, 0, 0, 0, 3), *values = device_room(),
          *back = ON_DEVICE(float, 9, 9, 9, 9, 9, 9);
    int count = -1, *counts = device_room(), *rows = device_room(), *offsets = device_room();
    EXPECT_OK(hipsparseSnnz(sparse(), HIPSPARSE_DIRECTION_COLUMN, 2, 3, properties(), dense, 2,
                            counts, &count));
    EXPECT_VALUES(int, counts, 2, 0, 1);
    EXPECT_OK(
        hipsparseSdense2csc(sparse(), 2, 3, properties(), dense, 2, counts, values, rows, offsets));
    EXPECT_VALUES(int, offsets, 0, 2, 2, 3);
    EXPECT_VALUES(int, rows, 0, 1, 1);
    EXPECT_OK(hipsparseScsc2dense(sparse(), 2, 3, properties(), values, rows, offsets, back, 2));
    EXPECT_VALUES(float, back, 1, 2, 0, 0, 0, 3);
}

TEST(csr2csr_compress) {
    int *offsets = ON_DEVICE(int, 0, 2, 4), *columns = ON_DEVICE(int, 0, 1, 1, 2);
    int count = -1, *counts = device_room(), *new_offsets = device_room(),
        *new_columns = device_room();
    float *values = ON_DEVICE(float, 0.25F, -2, 3, 4), *kept = device_room();
    EXPECT_OK(
        hipsparseSnnz_compress(sparse(), 2, properties(), values, offsets, counts, &count, 0.5F));
    EXPECT_EQ(count, 3);
    EXPECT_OK(hipsparseScsr2csr_compress(sparse(), 2, 3, properties(), values, columns, offsets, 4,
                                         counts, kept, new_columns, new_offsets, 0.5F));
    EXPECT_VALUES(int, new_offsets, 0, 1, 3);
    EXPECT_VALUES(int, new_columns, 1, 1, 2);
    EXPECT_VALUES(float, kept, -2, 3, 4);
    hipDoubleComplex *pairs = (hipDoubleComplex *)ON_DEVICE(double, 0, 3, 1, 0, 0, 1, 5, 0);
    EXPECT_OK(hipsparseZnnz_compress(sparse(), 2, properties(), pairs, offsets, counts, &count,
                                     make_hipDoubleComplex(2, 0)));
    EXPECT_VALUES(int, counts, 1, 1);
}

TEST(csrsm2) {
    hipsparseMatDescr_t descr = NULL;
    csrsm2Info_t info = NULL;
    EXPECT_OK(hipsparseCreateMatDescr(&descr));
    EXPECT_OK(hipsparseCreateCsrsm2Info(&info));
    for (variant = 0; variant < 16; variant++) {
        hipsparseOperation_t first = variant % 2, second = variant / 2 % 2;
        hipsparseFillMode_t fill = variant / 4 % 2;
        hipsparseDiagType_t diagonal = variant / 8;
        struct matrix a = dominant(random_matrix(5, 5, true)), b = random_matrix(5, 3, false);
        struct arrays arrays = arrays_of(make_sparse(a));
        void *sides = make_dense(transformed(b, second)), *values = NULL;
        int64_t rows = 0, columns = 0, leading = 0;
        hipDataType type;
        hipsparseOrder_t order;
        size_t bytes = 0;
        EXPECT_OK(hipsparseDnMatGet(sides, &rows, &columns, &leading, &values, &type, &order));
        EXPECT_OK(hipsparseSetMatFillMode(descr, fill));
        EXPECT_OK(hipsparseSetMatDiagType(descr, diagonal));
#define ARGUMENTS(ldb)                                                                             \
    sparse(), 0, first, second, 5, 3, (int)arrays.entries, scalar(2), descr, arrays.values,        \
        arrays.outer, arrays.inner, values, (int)(ldb), info, HIPSPARSE_SOLVE_POLICY_NO_LEVEL
        EXPECT_OK(hipsparseDcsrsm2_bufferSizeExt(ARGUMENTS(leading), &bytes));
        EXPECT_OK(hipsparseDcsrsm2_analysis(ARGUMENTS(leading), device_room()));
        EXPECT_EQ(hipsparseDcsrsm2_solve(ARGUMENTS(rows - 1), device_room()),
                  HIPSPARSE_STATUS_INVALID_VALUE);
        EXPECT_OK(hipsparseDcsrsm2_solve(ARGUMENTS(leading), device_room()));
#undef ARGUMENTS
        EXPECT_SAME(product(transformed(triangle(a, fill, diagonal), first),
                            transformed(read_dense(sides), second)),
                    combination(2, b, 0, b));
    }
    EXPECT_OK(hipsparseDestroyCsrsm2Info(info));
    EXPECT_OK(hipsparseDestroyMatDescr(descr));
}
