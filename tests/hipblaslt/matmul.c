/* hipblasLtMatmul against plain loops. The inputs are so small that sums of products are exact. */
#include "fixture.h"

#include <math.h>
#include <stdio.h>

enum { M = 48, N = 32, K = 64 };
enum {
    RELU = 2,
    BIAS = 4,
    BGRAD = 16,
    GELU = 32,
    DGELU = 64,
    AUX = 128,
    BGRADA = 256,
    BGRADB = 512
};
enum { SIGMOID = 1024, SWISH = 65536, CLAMP = 131072 }; /* the bits of an epilogue */
enum { A_ROWS = 1, B_ROWS = 2, C_ROWS = 4, D_ROWS = 8, ALL_ROWS = 15 };
enum { SCALE_AB = 1, SCALE_VECTORS = 2, SCALE_C = 4, SCALE_D = 8, SCALE_AUX = 16 };

struct product {
    const char *name;
    hipDataType in, out, c_type, bias_type; /* the last two are `out` unless set; float is 0 */
    uint32_t epilogue;                      /* 0 leaves the default */
    hipblasLtPointerMode_t mode;
    int batch, orders, scales;
    bool trans_a, trans_b, shared_b, in_place, zero_alpha, zero_beta, no_depth, odd, captured;
    bool gpu_may_lack; /* then a GPU either refuses and changes nothing, or is right */
};

enum {
    A,
    B,
    C,
    D,
    ALPHA,
    BETA,
    BIASES,
    AUXILIARY,
    A_SCALE,
    B_SCALE,
    C_SCALE,
    D_SCALE,
    AUX_SCALE,
    AMAX,
    MATRICES
};

struct trial {
    struct product product;
    int m, n, k;
    struct test_matrix matrices[MATRICES];
    hipblasLtMatmulDesc_t descriptor;
};

static hipDataType scale_type_of(hipDataType in) {
    if (in == HIP_R_8I) return HIP_R_32I;
    return in == HIP_R_64F ? HIP_R_64F : HIP_R_32F;
}

static struct test_matrix scalars(hipDataType type, int count, double first) {
    struct test_matrix made =
        matrix_create((struct shape){.type = type, .rows = count, .columns = 1}, 1);
    matrix_put(&made, 0, 0, 0, first);
    matrix_upload(&made);
    return made;
}

static void create_matrices(struct trial *trial) {
    const struct product *p = &trial->product;
    struct test_matrix *all = trial->matrices;
    int m = trial->m, n = trial->n, k = trial->k;
    double unit = p->in == HIP_R_8I ? 3 : 0.125;
    hipDataType scale = scale_type_of(p->in);
    struct shape a = {p->in,    p->trans_a ? k : m, p->trans_a ? m : k,
                      p->batch, p->orders & A_ROWS, false};
    struct shape b = {p->in,    p->trans_b ? n : k, p->trans_b ? k : n,
                      p->batch, p->orders & B_ROWS, p->shared_b};
    struct shape c = {p->c_type ? p->c_type : p->out, m, n, p->batch, p->orders & C_ROWS, false};
    struct shape d = {p->out, m, n, p->batch, p->orders & D_ROWS, false};
    all[A] = matrix_create(a, p->zero_alpha && on_cpu() ? NAN : unit);
    all[B] = matrix_create(b, unit);
    all[C] = matrix_create(c, p->zero_beta ? NAN : unit);
    all[D] = matrix_create(d, p->in_place && !p->zero_beta ? unit : NAN);
    all[AUXILIARY] = matrix_create(d, 0.5);
    all[BIASES] = scalars(p->bias_type ? p->bias_type : p->out, p->epilogue & BGRADB ? n : m, 1);
    all[ALPHA] =
        scalars(scale, p->mode > HIPBLASLT_POINTER_MODE_DEVICE ? m : 1, p->zero_alpha ? 0 : 2);
    all[BETA] = scalars(scale, 1, p->zero_beta ? 0 : -1);
    all[A_SCALE] = scalars(scale, p->scales & SCALE_VECTORS ? m : 1, 0.25);
    all[B_SCALE] = scalars(scale, p->scales & SCALE_VECTORS ? n : 1, 2);
    all[C_SCALE] = scalars(scale, 1, 4);
    all[D_SCALE] = scalars(scale, 1, 8);
    all[AUX_SCALE] = scalars(scale, 1, 0.5);
    all[AMAX] = scalars(scale, 1, 1000);
}

static void describe(struct trial *trial) {
    const struct product *p = &trial->product;
    const struct test_matrix *all = trial->matrices;
    hipblasComputeType_t compute = p->in == HIP_R_64F ? HIPBLAS_COMPUTE_64F : HIPBLAS_COMPUTE_32F;
    EXPECT_OK(hipblasLtMatmulDescCreate(&trial->descriptor,
                                        p->in == HIP_R_8I ? HIPBLAS_COMPUTE_32I : compute,
                                        scale_type_of(p->in)));
    hipblasLtMatmulDesc_t it = trial->descriptor;
    SET(it, TRANSA, int32_t, p->trans_a ? HIPBLAS_OP_T : HIPBLAS_OP_N);
    SET(it, TRANSB, int32_t, p->trans_b ? HIPBLAS_OP_T : HIPBLAS_OP_N);
    SET(it, POINTER_MODE, int32_t, p->mode);
    if (p->epilogue) SET(it, EPILOGUE, uint32_t, p->epilogue);
    if (p->bias_type) SET(it, BIAS_DATA_TYPE, int32_t, p->bias_type);
    SET(it, BIAS_POINTER, void *, all[BIASES].device);
    SET(it, EPILOGUE_AUX_POINTER, void *, all[AUXILIARY].device);
    SET(it, EPILOGUE_AUX_LD, int64_t, all[AUXILIARY].lead);
    SET(it, EPILOGUE_AUX_BATCH_STRIDE, int64_t, all[AUXILIARY].stride);
    SET(it, EPILOGUE_ACT_ARG0_EXT, float, -0.5f);
    SET(it, EPILOGUE_ACT_ARG1_EXT, float, 1.5f);
    if (p->scales & (SCALE_AB | SCALE_VECTORS)) {
        SET(it, A_SCALE_POINTER, void *, all[A_SCALE].device);
        SET(it, B_SCALE_POINTER, void *, all[B_SCALE].device);
    }
    if (p->scales & SCALE_VECTORS) {
        SET(it, A_SCALE_MODE, int32_t, HIPBLASLT_MATMUL_MATRIX_SCALE_OUTER_VEC_32F);
        SET(it, B_SCALE_MODE, int32_t, HIPBLASLT_MATMUL_MATRIX_SCALE_OUTER_VEC_32F);
    }
    if (p->scales & SCALE_C) SET(it, C_SCALE_POINTER, void *, all[C_SCALE].device);
    if (p->scales & SCALE_D) SET(it, D_SCALE_POINTER, void *, all[D_SCALE].device);
    if (p->scales & SCALE_D) SET(it, AMAX_D_POINTER, void *, all[AMAX].device);
    if (p->scales & SCALE_AUX) SET(it, EPILOGUE_AUX_SCALE_POINTER, void *, all[AUX_SCALE].device);
}

/* The descriptor, and the host's scalars, are gone before a captured call runs. */
static hipblasStatus_t multiply(struct trial *trial, hipStream_t stream, void *workspace,
                                size_t workspace_bytes) {
    const struct product *p = &trial->product;
    const struct test_matrix *all = trial->matrices, *c = &all[p->in_place ? D : C];
    hipblasLtMatmulPreference_t preference = NULL;
    hipblasLtMatmulHeuristicResult_t found[2] = {0};
    int count = -1;
    EXPECT_OK(hipblasLtMatmulPreferenceCreate(&preference));
    EXPECT_OK(hipblasLtMatmulPreferenceSetAttribute(preference,
                                                    HIPBLASLT_MATMUL_PREF_MAX_WORKSPACE_BYTES,
                                                    &workspace_bytes, sizeof workspace_bytes));
    hipblasStatus_t promised =
        hipblasLtMatmulAlgoGetHeuristic(lt(), trial->descriptor, all[A].layout, all[B].layout,
                                        c->layout, all[D].layout, preference, 2, found, &count);
    EXPECT_OK(hipblasLtMatmulPreferenceDestroy(preference));
    EXPECT(count == !promised && found[0].workspaceSize <= workspace_bytes);
    uint64_t alpha = *(uint64_t *)all[ALPHA].host, beta = *(uint64_t *)all[BETA].host;
    hipblasStatus_t status =
        hipblasLtMatmul(lt(), trial->descriptor, p->mode ? (void *)all[ALPHA].device : &alpha,
                        all[A].device, all[A].layout, all[B].device, all[B].layout,
                        p->mode == HIPBLASLT_POINTER_MODE_DEVICE ? (void *)all[BETA].device : &beta,
                        c->device, c->layout, all[D].device, all[D].layout, &found[0].algo,
                        workspace, workspace_bytes, stream);
    if (status != promised)
        FAIL("%s: the heuristic says %d, and the call %d", p->name, promised, status);
    *(volatile uint64_t *)&alpha = *(volatile uint64_t *)&beta = 0;
    EXPECT_OK(hipblasLtMatmulDescDestroy(trial->descriptor));
    return status;
}

static hipblasStatus_t run(struct trial *trial) {
    enum { WORKSPACE_BYTES = 4 << 20 };
    void *workspace = NULL;
    hipStream_t stream = NULL;
    EXPECT_OK(hipMalloc(&workspace, WORKSPACE_BYTES) || hipStreamCreate(&stream));
    if (trial->product.captured)
        EXPECT_OK(hipStreamBeginCapture(stream, hipStreamCaptureModeGlobal));
    hipblasStatus_t status = multiply(trial, stream, workspace, WORKSPACE_BYTES);
    if (trial->product.captured) {
        hipGraph_t graph = NULL;
        hipGraphExec_t exec = NULL;
        EXPECT_OK(hipStreamEndCapture(stream, &graph));
        expect_as_on_host("D before the launch", &trial->matrices[D], 0);
        EXPECT_OK(hipGraphInstantiateWithFlags(&exec, graph, 0));
        EXPECT_OK(hipGraphLaunch(exec, stream));
        EXPECT_OK(hipGraphExecDestroy(exec) || hipGraphDestroy(graph));
    }
    EXPECT_OK(hipStreamSynchronize(stream));
    EXPECT_OK(hipStreamDestroy(stream) || hipFree(workspace));
    return status;
}

static double gelu(double x) {
    return x * (1 + tanh(sqrt(2 / M_PI) * (x + 0.044715 * x * x * x))) / 2;
}

static double activated(int epilogue, double x, double aux) {
    if (epilogue & RELU) return fmax(x, 0);
    if (epilogue & GELU) return gelu(x);
    if (epilogue & DGELU) return x * (gelu(aux + 1e-5) - gelu(aux - 1e-5)) / 2e-5;
    if (epilogue & SIGMOID) return (1 + tanh(x / 2)) / 2;
    if (epilogue & SWISH) return x * (1 + tanh(x / 2)) / 2;
    return epilogue & CLAMP ? fmin(fmax(x, -0.5), 1.5) : x;
}

static double a_at(const struct trial *trial, int item, int i, int l) {
    bool turned = trial->product.trans_a;
    return matrix_get(&trial->matrices[A], item, turned ? l : i, turned ? i : l);
}

static double b_at(const struct trial *trial, int item, int l, int j) {
    bool turned = trial->product.trans_b;
    return matrix_get(&trial->matrices[B], item, turned ? j : l, turned ? l : j);
}

static double factor(const struct trial *trial, int which, bool is_set, int index) {
    const struct test_matrix *vector = &trial->matrices[which];
    return is_set ? matrix_get(vector, 0, vector->shape.rows > 1 ? index : 0, 0) : 1;
}

static double before_activation(const struct trial *trial, int item, int i, int j) {
    const struct product *p = &trial->product;
    bool scaled = p->scales & (SCALE_AB | SCALE_VECTORS);
    double x = 0;
    for (int l = 0; l < trial->k && !p->zero_alpha; l++)
        x += a_at(trial, item, i, l) * b_at(trial, item, l, j);
    x *= factor(trial, ALPHA, true, i) * factor(trial, A_SCALE, scaled, i) *
         factor(trial, B_SCALE, scaled, j);
    if (!p->zero_beta)
        x -= factor(trial, C_SCALE, p->scales & SCALE_C, 0) *
             matrix_get(&trial->matrices[p->in_place ? D : C], item, i, j);
    return p->epilogue & BIAS ? x + factor(trial, BIASES, true, i) : x;
}

/* Gives the largest magnitude. */
static double compute_row(struct trial *trial, int item, int i) {
    const struct product *p = &trial->product;
    struct test_matrix *all = trial->matrices;
    double largest = 0, sum = 0;
    for (int j = 0; j < trial->n; j++) {
        double x = before_activation(trial, item, i, j);
        if ((p->epilogue & (AUX | DGELU)) == AUX)
            matrix_put(&all[AUXILIARY], item, i, j,
                       x * factor(trial, AUX_SCALE, p->scales & SCALE_AUX, 0));
        x = activated(p->epilogue, x, matrix_get(&all[AUXILIARY], item, i, j));
        matrix_put(&all[D], item, i, j, x * factor(trial, D_SCALE, p->scales & SCALE_D, 0));
        largest = fmax(largest, fabs(x));
        sum += x;
    }
    if (p->epilogue & BGRAD) matrix_put(&all[BIASES], 0, i, 0, sum);
    return largest;
}

static void compute_on_host(struct trial *trial) {
    const struct product *p = &trial->product;
    struct test_matrix *all = trial->matrices;
    double largest = 0;
    for (int item = 0; item < all[D].shape.batch; item++)
        for (int i = 0; i < trial->m; i++) largest = fmax(largest, compute_row(trial, item, i));
    if (p->scales & SCALE_D) matrix_put(&all[AMAX], 0, 0, 0, largest);
    for (int i = 0; p->epilogue & (BGRADA | BGRADB) && i < all[BIASES].shape.rows; i++) {
        double sum = 0;
        for (int l = 0; l < trial->k; l++)
            sum += p->epilogue & BGRADA ? a_at(trial, 0, i, l) : b_at(trial, 0, l, i);
        matrix_put(&all[BIASES], 0, i, 0, sum);
    }
}

/* A GPU's tanh is rough, and a GPU may round to D's type more than once. */
static double tolerance_of(const struct product *p) {
    bool smooth = p->epilogue & (GELU | DGELU | SIGMOID | SWISH);
    if (p->out == HIP_R_16BF || p->out == HIP_R_16F) return on_cpu() ? smooth * 0x1p-7 : 0x1p-5;
    return smooth * (on_cpu() ? 1e-6 : 5e-3);
}

static void check(struct product product) {
    struct trial trial = {.product = product,
                          .m = product.odd ? 259 : M,
                          .n = product.odd ? 3 : N,
                          .k = product.odd ? 5 : K};
    if (product.no_depth) trial.k = 0;
    create_matrices(&trial);
    describe(&trial);
    hipblasStatus_t status = run(&trial);
    if (!status)
        compute_on_host(&trial);
    else if (status == HIPBLAS_STATUS_NOT_SUPPORTED && product.gpu_may_lack && !on_cpu())
        printf("this GPU lacks: %s\n", product.name);
    else
        FAIL("%s: status %d", product.name, status);
    for (int i = 0; i < MATRICES; i++) {
        char name[200];
        (void)snprintf(name, sizeof name, "%s, matrix %d", product.name, i);
        expect_as_on_host(name, &trial.matrices[i], tolerance_of(&product));
        matrix_destroy(&trial.matrices[i]);
    }
}

#define CHECK(...) check((struct product){.name = #__VA_ARGS__, __VA_ARGS__})
#define TRY(...) check((struct product){.name = #__VA_ARGS__, .gpu_may_lack = true, __VA_ARGS__})
#define EPILOGUE(name) .epilogue = HIPBLASLT_EPILOGUE_##name
#define BF16 .in = HIP_R_16BF, .out = HIP_R_16BF

TEST(multiplies_each_type) {
    CHECK(.in = HIP_R_32F);
    CHECK(.in = HIP_R_64F, .out = HIP_R_64F, .trans_b = true);
    CHECK(.in = HIP_R_16F, .out = HIP_R_16F, .trans_a = true, .trans_b = true);
    CHECK(.in = HIP_R_16F, .out = HIP_R_32F);
    CHECK(BF16, .odd = true);
    CHECK(.in = HIP_R_8I, .out = HIP_R_32I, .trans_a = true);
    TRY(.in = HIP_R_8I, .out = HIP_R_8I, .trans_a = true);
    TRY(.in = HIP_R_8F_E4M3, .out = HIP_R_16F, .trans_a = true);
    TRY(.in = HIP_R_8F_E5M2, .out = HIP_R_8F_E5M2, .c_type = HIP_R_16F, .trans_a = true);
    TRY(.in = HIP_R_8F_E4M3_FNUZ, .out = HIP_R_8F_E4M3_FNUZ);
    TRY(.in = HIP_R_8F_E5M2_FNUZ, .out = HIP_R_32F, .captured = true);
}

TEST(takes_batches_and_orders) {
    CHECK(.batch = 3, .odd = true);
    CHECK(BF16, .batch = 2, .shared_b = true, .trans_a = true);
    CHECK(.orders = ALL_ROWS, .batch = 2);
    CHECK(.orders = A_ROWS, .trans_a = true);
    TRY(.orders = B_ROWS | C_ROWS);
    TRY(BF16, .orders = A_ROWS | D_ROWS, .odd = true, EPILOGUE(GELU_AUX_BIAS));
    TRY(.orders = ALL_ROWS, EPILOGUE(BGRADA));
}

TEST(reads_only_what_it_needs) {
    CHECK(.in_place = true);
    CHECK(BF16, .in_place = true, .batch = 2);
    CHECK(.zero_beta = true);
    CHECK(BF16, .zero_beta = true, .in_place = true);
    CHECK(.zero_alpha = true);
    CHECK(.no_depth = true, EPILOGUE(BIAS));
}

TEST(applies_each_epilogue) {
    CHECK(EPILOGUE(BIAS), .batch = 2);
    CHECK(EPILOGUE(RELU));
    CHECK(EPILOGUE(RELU_BIAS), .in = HIP_R_16F, .out = HIP_R_16F);
    CHECK(EPILOGUE(GELU));
    CHECK(EPILOGUE(GELU_BIAS), .in_place = true);
    CHECK(EPILOGUE(GELU_AUX_BIAS), BF16, .trans_a = true, .zero_beta = true);
    CHECK(EPILOGUE(DGELU), BF16, .zero_beta = true);
    CHECK(EPILOGUE(GELU_AUX), .batch = 2);
    CHECK(EPILOGUE(DGELU_BGRAD));
    CHECK(EPILOGUE(BGRADA), .odd = true);
    CHECK(EPILOGUE(BGRADB), BF16, .trans_b = true);
    TRY(EPILOGUE(BGRADB));
    TRY(EPILOGUE(BIAS), .bias_type = HIP_R_16F);
    TRY(EPILOGUE(RELU_AUX), .captured = true);
    TRY(EPILOGUE(RELU_AUX_BIAS), .odd = true);
    TRY(EPILOGUE(SIGMOID), .odd = true);
    TRY(EPILOGUE(SWISH_EXT), .odd = true);
    TRY(EPILOGUE(SWISH_BIAS_EXT), .odd = true);
    TRY(EPILOGUE(CLAMP_EXT));
    TRY(EPILOGUE(CLAMP_BIAS_EXT), .odd = true);
    TRY(EPILOGUE(CLAMP_AUX_EXT), .odd = true);
    TRY(EPILOGUE(CLAMP_AUX_BIAS_EXT), .odd = true);
}

TEST(applies_scales) {
    CHECK(.mode = HIPBLASLT_POINTER_MODE_DEVICE);
    TRY(.mode = HIPBLASLT_POINTER_MODE_ALPHA_DEVICE_VECTOR_BETA_HOST, .batch = 2);
    TRY(.in = HIP_R_8F_E4M3, .out = HIP_R_16BF, .trans_a = true, .scales = SCALE_AB,
        EPILOGUE(BIAS));
    TRY(.in = HIP_R_8F_E4M3, .out = HIP_R_16BF, .trans_a = true, .scales = SCALE_VECTORS);
    TRY(.in = HIP_R_8F_E4M3, .out = HIP_R_8F_E4M3, .c_type = HIP_R_16BF, .trans_a = true,
        .scales = SCALE_AB | SCALE_D);
    TRY(.scales = SCALE_AB | SCALE_C | SCALE_D, .batch = 2);
    TRY(.scales = SCALE_VECTORS | SCALE_AUX | SCALE_D, EPILOGUE(GELU_AUX_BIAS));
}

TEST(is_captured) {
    CHECK(.captured = true, EPILOGUE(RELU_BIAS));
    CHECK(.captured = true, BF16, .mode = HIPBLASLT_POINTER_MODE_DEVICE);
}
