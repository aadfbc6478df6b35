/* The generic API against dense arithmetic, in many layouts. */
#include "hipsparse/fixture.h"

static const number alpha = 2 - I, beta = -3 + 2 * I;

static bool is_complex(void) { return representable(I) != 0; }

static void *buffer_of(size_t bytes) {
    EXPECT(bytes > 0 && bytes <= 1024);
    return device_room();
}

static void check_spmv(struct matrix a, hipsparseOperation_t operation, number scale) {
    struct matrix used = transformed(a, operation), x = random_matrix(used.columns, 1, false);
    struct matrix y = scale ? random_matrix(used.rows, 1, false) : not_numbers(used.rows, 1);
    void *in = make_vector(x), *out = make_vector(y), *matrix = make_sparse(a);
    size_t bytes = 0;
#define ARGUMENTS                                                                                  \
    sparse(), operation, scalar(alpha), matrix, in, scalar(scale), out, layout.type,               \
        HIPSPARSE_SPMV_ALG_DEFAULT
    EXPECT_OK(hipsparseSpMV_bufferSize(ARGUMENTS, &bytes));
    void *buffer = buffer_of(bytes);
    EXPECT_OK(hipsparseSpMV_preprocess(ARGUMENTS, buffer));
    EXPECT_OK(hipsparseSpMV(ARGUMENTS, buffer));
#undef ARGUMENTS
    EXPECT_SAME(read_vector(out), combination(alpha, product(used, x), scale, y));
}

TEST(spmv) {
    while (next_layout())
        for (variant = 0; variant < 6; variant++)
            check_spmv(random_matrix(5, 7, true), variant % 3, variant < 3 ? beta : 0);
}

TEST(spmv_without_entries) {
    for (variant = 0; variant < 2; variant++) {
        check_spmv((struct matrix){.rows = 3, .columns = 4}, PLAIN, variant ? beta : 0);
        check_spmv((struct matrix){.rows = 0, .columns = 4}, variant, beta);
    }
}

TEST(spmm) {
    while (next_layout()) {
        for (variant = 0; variant < 9; variant++) {
            hipsparseOperation_t first = variant % 3, second = variant / 3;
            number scale = variant % 2 ? beta : 0;
            struct matrix a = random_matrix(5, 7, true), b = random_matrix(7, 3, false);
            struct matrix c = scale ? random_matrix(5, 3, false) : not_numbers(5, 3);
            void *out = make_dense(c);
            EXPECT_OK(hipsparseSpMM(sparse(), first, second, scalar(alpha),
                                    make_sparse(transformed(a, first)),
                                    make_dense(transformed(b, second)), scalar(scale), out,
                                    layout.type, HIPSPARSE_SPMM_ALG_DEFAULT, NULL));
            EXPECT_SAME(read_dense(out), combination(alpha, product(a, b), scale, c));
        }
    }
}

TEST(spmm_of_a_batch) {
    void *a = NULL, *b = NULL, *c = NULL;
    double *out = ON_DEVICE(double, 0, 0, 9, 0, 0);
    EXPECT_OK(hipsparseCreateCsr(&a, 2, 2, 2, ON_DEVICE(int, 0, 1, 2), ON_DEVICE(int, 0, 1, 1, 0),
                                 ON_DEVICE(double, 1, 2, 3, 4), layout.outer, layout.inner, 0,
                                 HIP_R_64F));
    EXPECT_OK(hipsparseCreateDnMat(&b, 2, 1, 2, ON_DEVICE(double, 1, 10), HIP_R_64F, layout.order));
    EXPECT_OK(hipsparseCreateDnMat(&c, 2, 1, 2, out, HIP_R_64F, layout.order));
    EXPECT_OK(hipsparseCsrSetStridedBatch(a, 2, 0, 2));
#define ARGUMENTS sparse(), PLAIN, PLAIN, scalar(1), a, b, scalar(0), c, HIP_R_64F, 0, NULL
    EXPECT_EQ(hipsparseSpMM(ARGUMENTS), HIPSPARSE_STATUS_INVALID_VALUE);
    EXPECT_OK(hipsparseDnMatSetStridedBatch(c, 2, 3));
    EXPECT_OK(hipsparseSpMM(ARGUMENTS));
#undef ARGUMENTS
    EXPECT_VALUES(double, out, 1, 20, 9, 30, 4);
}

/* The entries outside the triangle, and a unit diagonal, hold numbers that must be skipped. */
static void *make_triangle(struct matrix a, hipsparseFillMode_t fill,
                           hipsparseDiagType_t diagonal) {
    void *made = make_sparse(a);
    EXPECT_OK(hipsparseSpMatSetAttribute(made, HIPSPARSE_SPMAT_FILL_MODE, &fill, sizeof fill));
    EXPECT_OK(
        hipsparseSpMatSetAttribute(made, HIPSPARSE_SPMAT_DIAG_TYPE, &diagonal, sizeof diagonal));
    return made;
}

TEST(spsv) {
    while (next_layout()) {
        for (variant = 0; variant < 12; variant++) {
            hipsparseOperation_t operation = variant % 3;
            if (operation == ADJOINT && is_complex() && layout.format == HIPSPARSE_FORMAT_CSC &&
                on_nvidia())
                continue;
            struct matrix a = dominant(random_matrix(5, 5, true)), x = random_matrix(5, 1, false);
            void *matrix = make_triangle(a, variant / 3 % 2, variant / 6), *in = make_vector(x);
            void *out = variant % 2 ? in : make_vector(not_numbers(5, 1));
            hipsparseSpSVDescr_t plan = NULL;
            size_t bytes = 0;
            EXPECT_OK(hipsparseSpSV_createDescr(&plan));
#define ARGUMENTS                                                                                  \
    sparse(), operation, scalar(alpha), matrix, in, out, layout.type, HIPSPARSE_SPSV_ALG_DEFAULT,  \
        plan
            EXPECT_OK(hipsparseSpSV_bufferSize(ARGUMENTS, &bytes));
            EXPECT_OK(hipsparseSpSV_analysis(ARGUMENTS, buffer_of(bytes)));
            EXPECT_OK(hipsparseSpSV_solve(ARGUMENTS));
#undef ARGUMENTS
            EXPECT_OK(hipsparseSpSV_destroyDescr(plan));
            EXPECT_SAME(product(transformed(triangle(a, variant / 3 % 2, variant / 6), operation),
                                read_vector(out)),
                        combination(alpha, x, 0, x));
        }
    }
}

TEST(spsm) {
    while (next_layout()) {
        for (variant = 0; variant < 8; variant++) {
            hipsparseOperation_t first = variant % 2, second = variant / 2 % 2;
            struct matrix a = dominant(random_matrix(5, 5, true)), b = random_matrix(5, 3, false);
            void *matrix = make_triangle(a, variant / 4, 0),
                 *in = make_dense(transformed(b, second)), *out = make_dense(not_numbers(5, 3));
            hipsparseSpSMDescr_t plan = NULL;
            EXPECT_OK(hipsparseSpSM_createDescr(&plan));
#define ARGUMENTS                                                                                  \
    sparse(), first, second, scalar(alpha), matrix, in, out, layout.type,                          \
        HIPSPARSE_SPSM_ALG_DEFAULT, plan
            EXPECT_OK(hipsparseSpSM_analysis(ARGUMENTS, device_room()));
            EXPECT_OK(hipsparseSpSM_solve(ARGUMENTS, NULL));
#undef ARGUMENTS
            EXPECT_OK(hipsparseSpSM_destroyDescr(plan));
            EXPECT_SAME(product(transformed(triangle(a, variant / 4, 0), first), read_dense(out)),
                        combination(alpha, b, 0, b));
        }
    }
}

TEST(solves_read_the_present_values) {
    for (variant = 0; variant < 4; variant++) {
        struct matrix a = dominant(random_matrix(6, 6, true));
        void *matrix = make_triangle(a, variant / 2, 0);
        struct arrays arrays = arrays_of(matrix);
        hipsparseSpSVDescr_t vector_plan = NULL;
        hipsparseSpSMDescr_t matrix_plan = NULL;
        EXPECT_OK(hipsparseSpSV_createDescr(&vector_plan));
        EXPECT_OK(hipsparseSpSM_createDescr(&matrix_plan));
        for (int round = 1; round <= 2; round++) {
            struct matrix used = transformed(triangle(a, variant / 2, 0), variant % 2);
            struct matrix x = random_matrix(6, 1, false), b = random_matrix(6, 2, false);
            void *y = make_vector(not_numbers(6, 1)), *c = make_dense(not_numbers(6, 2));
            if (round == 1) {
                EXPECT_OK(hipsparseSpSV_analysis(sparse(), variant % 2, scalar(1), matrix,
                                                 make_vector(x), y, layout.type, 0, vector_plan,
                                                 device_room()));
                EXPECT_OK(hipsparseSpSM_analysis(sparse(), variant % 2, PLAIN, scalar(1), matrix,
                                                 make_dense(b), c, layout.type, 0, matrix_plan,
                                                 device_room()));
            }
            EXPECT_OK(hipsparseSpSV_solve(sparse(), variant % 2, scalar(round), matrix,
                                          make_vector(x), y, layout.type, 0, vector_plan));
            EXPECT_SAME(product(used, read_vector(y)), combination(round, x, 0, x));
            EXPECT_OK(hipsparseSpSM_solve(sparse(), variant % 2, PLAIN, scalar(round), matrix,
                                          make_dense(b), c, layout.type, 0, matrix_plan, NULL));
            EXPECT_SAME(product(used, read_dense(c)), combination(round, b, 0, b));
            a = combination(3, a, 0, a);
            EXPECT_OK(hipMemcpy(arrays.values, arrays_of(make_sparse(a)).values,
                                arrays.entries * sizeof(double), hipMemcpyDeviceToDevice));
        }
        EXPECT_OK(hipsparseSpSV_destroyDescr(vector_plan));
        EXPECT_OK(hipsparseSpSM_destroyDescr(matrix_plan));
    }
}

TEST(sddmm) {
    while (next_layout()) {
        for (variant = 0; variant < 9; variant++) {
            hipsparseOperation_t first = variant % 3, second = variant / 3;
            struct matrix a = random_matrix(5, 4, false), b = random_matrix(4, 7, false),
                          c = random_matrix(5, 7, true);
            void *out = make_sparse(c);
            hipsparseStatus_t status = hipsparseSDDMM(
                sparse(), first, second, scalar(alpha), make_dense(transformed(a, first)),
                make_dense(transformed(b, second)), scalar(beta), out, layout.type,
                HIPSPARSE_SDDMM_ALG_DEFAULT, NULL);
            bool refused = first == ADJOINT || second == ADJOINT ||
                           (on_nvidia() && layout.format != HIPSPARSE_FORMAT_CSR);
            EXPECT_EQ(status, refused ? HIPSPARSE_STATUS_NOT_SUPPORTED : HIPSPARSE_STATUS_SUCCESS);
            struct matrix full = combination(alpha, product(a, b), beta, c);
            for (int i = 0; i < 5 * 7; i++)
                if (c.at[i / 7][i % 7] != 0 && !refused) c.at[i / 7][i % 7] = full.at[i / 7][i % 7];
            EXPECT_SAME(read_sparse(out), c);
        }
    }
}

/* The second copy adds to the first. */
static void check_spgemm(struct matrix a, struct matrix b) {
    void *left = make_sparse(a), *right = make_sparse(b), *out = make_empty(a.rows, b.columns);
    hipsparseSpGEMMDescr_t plan = NULL;
    size_t bytes = 0;
    EXPECT_OK(hipsparseSpGEMM_createDescr(&plan));
#define ARGUMENTS(scale)                                                                           \
    sparse(), PLAIN, PLAIN, scalar(alpha), left, right, scalar(scale), out, layout.type,           \
        HIPSPARSE_SPGEMM_DEFAULT, plan
    EXPECT_EQ(hipsparseSpGEMM_copy(ARGUMENTS(0)), HIPSPARSE_STATUS_INVALID_VALUE);
    EXPECT_OK(hipsparseSpGEMM_workEstimation(ARGUMENTS(0), &bytes, NULL));
    EXPECT_OK(hipsparseSpGEMM_workEstimation(ARGUMENTS(0), &bytes, buffer_of(bytes)));
    EXPECT_OK(hipsparseSpGEMM_compute(ARGUMENTS(0), &bytes, NULL));
    EXPECT_OK(hipsparseSpGEMM_compute(ARGUMENTS(0), &bytes, buffer_of(bytes)));
    give_arrays(out);
    struct matrix c = combination(alpha, product(a, b), 0, a);
    EXPECT_OK(hipsparseSpGEMM_copy(ARGUMENTS(0)));
    EXPECT_SAME(read_sparse(out), c);
    EXPECT_OK(hipsparseSpGEMM_copy(ARGUMENTS(beta)));
    EXPECT_SAME(read_sparse(out), combination(1, c, beta, c));
#undef ARGUMENTS
    EXPECT_OK(hipsparseSpGEMM_destroyDescr(plan));
}

TEST(spgemm) {
    while (next_layout()) {
        if (layout.format != HIPSPARSE_FORMAT_CSR) continue;
        check_spgemm(random_matrix(5, 7, true), random_matrix(7, 6, true));
        check_spgemm((struct matrix){.rows = 2, .columns = 7}, random_matrix(7, 6, true));
    }
}

TEST(dense_to_sparse_and_back) {
    while (next_layout()) {
        for (variant = 0; variant < 2; variant++) {
            struct matrix a =
                variant ? random_matrix(5, 7, true) : (struct matrix){.rows = 5, .columns = 7};
            void *in = make_dense(a), *out = make_empty(5, 7),
                 *back = make_dense(not_numbers(5, 7));
            size_t bytes = 0;
            EXPECT_OK(hipsparseDenseToSparse_bufferSize(sparse(), in, out, 0, &bytes));
            void *buffer = buffer_of(bytes);
            EXPECT_OK(hipsparseDenseToSparse_analysis(sparse(), in, out, 0, buffer));
            EXPECT_EQ(arrays_of(out).entries, arrays_of(make_sparse(a)).entries);
            give_arrays(out);
            EXPECT_OK(hipsparseDenseToSparse_convert(sparse(), in, out, 0, buffer));
            EXPECT_SAME(read_sparse(out), a);
            EXPECT_OK(hipsparseSparseToDense(sparse(), out, back, 0, buffer));
            EXPECT_SAME(read_dense(back), a);
        }
    }
}

TEST(sparse_vectors) {
    void *x = NULL, *y = NULL;
    float *entries = ON_DEVICE(float, 0, 0), *dense = ON_DEVICE(float, 1, 2, 3, 4), dot = 0;
    EXPECT_OK(hipsparseCreateSpVec(&x, 4, 2, ON_DEVICE(int64_t, 2, 4), entries, HIPSPARSE_INDEX_64I,
                                   HIPSPARSE_INDEX_BASE_ONE, HIP_R_32F));
    EXPECT_OK(hipsparseCreateDnVec(&y, 4, dense, HIP_R_32F));
    EXPECT_OK(hipsparseGather(sparse(), y, x));
    EXPECT_VALUES(float, entries, 2, 4);
    EXPECT_OK(hipsparseAxpby(sparse(), &(float){10}, x, &(float){2}, y));
    EXPECT_VALUES(float, dense, 2, 24, 6, 48);
    EXPECT_OK(hipsparseSpVV(sparse(), PLAIN, x, y, &dot, HIP_R_32F, device_room()));
    EXPECT_NEAR(dot, 240, 0);
    EXPECT_OK(hipsparseScatter(sparse(), x, y));
    EXPECT_VALUES(float, dense, 2, 2, 6, 4);
    EXPECT_OK(hipsparseDestroySpVec(x));
    EXPECT_OK(hipsparseDestroyDnVec(y));
}

enum { BIG = 3000, PER_ROW = 40, WIDTH = 4 };

static int big_column(int row, int k) { return row % 7 + 3 * k; }
static int big_length(int row) { return row % 5 == 0 || row >= BIG - 3 ? 0 : PER_ROW + row % 3; }

static int count_wrong_samples(const float *found) {
    int wrong = 0;
    for (int row = 0; row < BIG; row++) {
        for (int k = 0; k < big_length(row); k++) {
            int expected = row % 11;
            for (int j = 0; j < WIDTH; j++) expected += (row % 200 + j) * (big_column(row, k) + j);
            wrong += *found++ != (float)expected;
        }
    }
    return wrong;
}

/* Large enough for the CPU to use several threads. Element (i, j) of B is i % 200 + j. */
TEST(large_products) {
    static int offsets[BIG + 1], columns[BIG * (PER_ROW + 2)];
    static float values[COUNT_OF(columns)], dense[BIG * WIDTH], found[COUNT_OF(columns)];
    for (int row = 0; row < BIG; row++) {
        offsets[row + 1] = offsets[row] + big_length(row);
        for (int k = 0; k < big_length(row); k++) {
            columns[offsets[row] + k] = big_column(row, k);
            values[offsets[row] + k] = (float)(row % 11);
        }
    }
    for (int by_rows = 0; by_rows < 2; by_rows++) {
        int row_step = by_rows ? WIDTH : 1, column_step = by_rows ? 1 : BIG, wrong = 0;
        for (int i = 0; i < BIG; i++)
            for (int j = 0; j < WIDTH; j++)
                dense[i * row_step + j * column_step] = (float)(i % 200 + j);
        void *a = NULL, *b = NULL, *c = NULL, *out = upload(dense, sizeof dense),
             *entries = upload(values, sizeof values);
        EXPECT_OK(hipsparseCreateCsr(&a, BIG, BIG, offsets[BIG], upload(offsets, sizeof offsets),
                                     upload(columns, sizeof columns), entries, layout.outer,
                                     layout.inner, 0, HIP_R_32F));
        EXPECT_OK(hipsparseCreateDnMat(&b, BIG, WIDTH, row_step * column_step,
                                       upload(dense, sizeof dense), HIP_R_32F,
                                       HIPSPARSE_ORDER_COL + by_rows));
        EXPECT_OK(hipsparseCreateDnMat(&c, BIG, WIDTH, row_step * column_step, out, HIP_R_32F,
                                       HIPSPARSE_ORDER_COL + by_rows));

        EXPECT_OK(hipsparseSpMM(sparse(), PLAIN, PLAIN, &(float){1}, a, b, &(float){2}, c,
                                HIP_R_32F, 0, NULL));
        EXPECT_OK(hipMemcpy(found, out, sizeof dense, hipMemcpyDeviceToHost));
        for (int cell = 0; cell < BIG * WIDTH; cell++) {
            int row = cell / WIDTH, j = cell % WIDTH, expected = 2 * (row % 200 + j);
            for (int k = 0; k < big_length(row); k++)
                expected += row % 11 * (big_column(row, k) + j);
            wrong += found[row * row_step + j * column_step] != (float)expected;
        }
        EXPECT_EQ(wrong, 0);

        EXPECT_OK(hipsparseSDDMM(sparse(), PLAIN, TRANSPOSE, &(float){1}, b, b, &(float){1}, a,
                                 HIP_R_32F, 0, NULL));
        EXPECT_OK(hipMemcpy(found, entries, sizeof values, hipMemcpyDeviceToHost));
        EXPECT_EQ(count_wrong_samples(found), 0);
    }
}
