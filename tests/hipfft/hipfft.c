/* hipFFT's transforms, plans and checks. */
#include "example.h"

#include <hipfft/hipfftXt.h>
#include <limits.h>
#include <math.h>

static hipfftType type_of(const struct example *example) {
    static const hipfftType types[][WAYS] = {{HIPFFT_C2C, HIPFFT_C2C, HIPFFT_R2C, HIPFFT_C2R},
                                             {HIPFFT_Z2Z, HIPFFT_Z2Z, HIPFFT_D2Z, HIPFFT_Z2D}};
    return types[example->is_double][example->way];
}

static int direction_of(const struct example *example) {
    return example->way == BACKWARD ? HIPFFT_BACKWARD : HIPFFT_FORWARD;
}

static int execute(hipfftHandle plan, const struct example *example, void *in, void *out) {
    switch (type_of(example)) {
    case HIPFFT_C2C: return hipfftExecC2C(plan, in, out, direction_of(example));
    case HIPFFT_R2C: return hipfftExecR2C(plan, in, out);
    case HIPFFT_C2R: return hipfftExecC2R(plan, in, out);
    case HIPFFT_Z2Z: return hipfftExecZ2Z(plan, in, out, direction_of(example));
    case HIPFFT_D2Z: return hipfftExecD2Z(plan, in, out);
    default: return hipfftExecZ2D(plan, in, out);
    }
}

static int execute_and_destroy(hipfftHandle plan, const struct example *example, void *in,
                               void *out) {
    int status = execute(plan, example, in, out);
    EXPECT_OK(hipfftDestroy(plan));
    return status;
}

static int run_packed(const struct example *example, void *in[2], void *out[2]) {
    int n[] = {example->lengths[2], example->lengths[1], example->lengths[0]};
    int rank = example->rank, batch = example->lengths[BATCH];
    hipfftType type = type_of(example);
    hipfftHandle plan = NULL;
    if (rank == 1)
        EXPECT_OK(hipfftPlan1d(&plan, n[2], type, batch));
    else if (batch > 1) /* without embeds, strides and distances mean nothing */
        EXPECT_OK(hipfftPlanMany(&plan, rank, n + 3 - rank, NULL, 9, 9, NULL, 0, 0, type, batch));
    else if (rank == 2)
        EXPECT_OK(hipfftPlan2d(&plan, n[1], n[2], type));
    else
        EXPECT_OK(hipfftPlan3d(&plan, n[0], n[1], n[2], type));
    return execute_and_destroy(plan, example, in[0], out[0]);
}

static void check_packed(int rank, const size_t lengths[AXES], bool is_double) {
    for (int i = 0; i < 2 * WAYS; i++) {
        struct example example = {i % WAYS,
                                  is_double,
                                  .in_place = i / WAYS,
                                  rank,
                                  {lengths[0], lengths[1], lengths[2], lengths[BATCH]}};
        example_pack(&example);
        example_check(&example, run_packed);
    }
}

static int rank_of(const size_t lengths[AXES]) { return 1 + !!lengths[1] + !!lengths[2]; }

TEST(packed_data_of_any_length) {
    static const size_t shapes[][AXES] = {
        {1, 0, 0, 3}, {2, 0, 0, 1}, {15, 0, 0, 5}, {64, 0, 0, 6}, {1009, 0, 0, 5}, {6, 5, 0, 1},
        {7, 4, 0, 3}, {1, 6, 0, 1}, {6, 1, 0, 2},  {4, 3, 5, 1},  {5, 2, 3, 2},    {4, 1, 3, 1}};
    for (size_t i = 0; i < 2 * sizeof shapes / sizeof *shapes; i++)
        check_packed(rank_of(shapes[i / 2]), shapes[i / 2], i % 2);
}

TEST(transforms_that_are_large_enough_for_several_threads) {
    check_packed(1, (size_t[]){3 * 5 * 7 * 7 * 9 * 11, 0, 0, 1}, false);
    check_packed(1, (size_t[]){1 << 16, 0, 0, 2}, true);
    check_packed(3, (size_t[]){50, 37, 40, 1}, false);
}

/* The test's own strides are turned into embeds. */
static void embed(const struct example *example, const struct placing *side, long long embeds[]) {
    embeds[0] = 0;
    for (int axis = 0; axis + 1 < example->rank; axis++)
        embeds[example->rank - 1 - axis] = side->strides[axis + 1] / side->strides[axis];
}

static int run_embedded(const struct example *example, void *in[2], void *out[2]) {
    const struct placing *from = &example->in, *to = &example->out;
    long long n[3], inembed[3], onembed[3];
    for (int axis = 0; axis < example->rank; axis++)
        n[example->rank - 1 - axis] = example->lengths[axis];
    embed(example, from, inembed);
    embed(example, to, onembed);
    hipDataType real = example->is_double ? HIP_R_64F : HIP_R_32F;
    hipDataType pair = example->is_double ? HIP_C_64F : HIP_C_32F;
    hipfftHandle plan = NULL;
    size_t work = 1;
    EXPECT_OK(hipfftCreate(&plan) || hipfftSetAutoAllocation(plan, 0));
    if (example->scale) EXPECT_OK(hipfftExtPlanScaleFactor(plan, example->scale));
    EXPECT_OK(hipfftXtMakePlanMany(
        plan, example->rank, n, inembed, from->strides[0], from->strides[BATCH],
        example->way == FROM_REAL ? real : pair, onembed, to->strides[0], to->strides[BATCH],
        example->way == TO_REAL ? real : pair, example->lengths[BATCH], &work, pair));
    EXPECT_EQ(work, 0);
    EXPECT_OK(hipfftSetWorkArea(plan, NULL));
    int status = hipfftXtExec(plan, in[0], out[0], direction_of(example));
    EXPECT_OK(hipfftDestroy(plan));
    return status;
}

TEST(layouts_with_strides_and_embeds) {
    static const struct example examples[] = {
        {.lengths = {12, 0, 0, 5}, .in.strides = {2, 0, 0, 31}, .out.strides = {3, 0, 0, 40}},
        /* The columns of a matrix, and its rows into columns. */
        {.lengths = {10, 0, 0, 6}, .in.strides = {6, 0, 0, 1}, .out.strides = {6, 0, 0, 1}},
        {.lengths = {9, 0, 0, 5}, .in.strides = {1, 0, 0, 9}, .out.strides = {5, 0, 0, 1}},
        {.lengths = {6, 5, 0, 2},
         .in.strides = {1, 8, 0, 48},
         .out.strides = {2, 14, 0, 75},
         .scale = 0.25},
        {.lengths = {5, 3, 4, 2}, .in.strides = {2, 12, 48, 200}, .out.strides = {1, 7, 35, 150}},
    };
    for (size_t i = 0; i < sizeof examples / sizeof *examples; i++)
        for (int variant = 0; variant < 2 * WAYS; variant++) {
            struct example example = examples[i];
            example.rank = rank_of(example.lengths);
            example.way = variant % WAYS;
            example.in_place = variant / WAYS;
            example.is_double = i % 2;
            example_check(&example, run_embedded);
        }
}

static int run_from_graph(const struct example *example, void *in[2], void *out[2]) {
    hipfftHandle plan = NULL;
    hipStream_t stream = NULL;
    hipGraph_t graph = NULL;
    hipGraphExec_t exec = NULL;
    EXPECT_OK(hipStreamCreate(&stream) || hipfftCreate(&plan) || hipfftSetStream(plan, stream));
    EXPECT_OK(
        hipfftMakePlan2d(plan, example->lengths[1], example->lengths[0], type_of(example), NULL));
    EXPECT_OK(hipStreamBeginCapture(stream, hipStreamCaptureModeGlobal));
    int status = execute_and_destroy(plan, example, in[0], out[0]);
    EXPECT_OK(hipStreamEndCapture(stream, &graph));
    EXPECT_OK(hipGraphInstantiateWithFlags(&exec, graph, 0) || hipGraphDestroy(graph));
    EXPECT_OK(hipGraphLaunch(exec, stream) || hipGraphExecDestroy(exec) ||
              hipStreamDestroy(stream));
    return status;
}

/* In place, a transform that also ran during the capture would give another result. */
TEST(a_graph_keeps_a_transform_whose_plan_is_gone) {
    struct example example = {FROM_REAL, .in_place = true, .rank = 2, .lengths = {8, 6}};
    example_pack(&example);
    example_check(&example, run_from_graph);
}

enum { STREAMS = 20, POINTS = 4096 };

/* More streams than the NVIDIA back end keeps plans for. Each transforms a constant. */
TEST(one_plan_serves_many_streams_at_once) {
    hipStream_t streams[STREAMS];
    hipfftHandle plan = NULL;
    hipfftComplex *data = NULL;
    EXPECT_OK(hipMalloc((void **)&data, sizeof(hipfftComplex[STREAMS][POINTS])));
    EXPECT_OK(hipfftPlan1d(&plan, POINTS, HIPFFT_C2C, 1));
    for (int i = 0; i < STREAMS; i++) {
        hipfftComplex *line = data + i * POINTS;
        EXPECT_OK(hipStreamCreate(&streams[i]) || hipfftSetStream(plan, streams[i]));
        EXPECT_OK(hipMemsetD32Async(line, 0x3f800000, 2 * POINTS, streams[i]));
        EXPECT_OK(hipfftExecC2C(plan, line, line, HIPFFT_FORWARD));
    }
    EXPECT_OK(hipfftDestroy(plan));
    for (int i = 0; i < STREAMS; i++) {
        hipfftComplex first[2];
        EXPECT_OK(hipMemcpy(first, data + i * POINTS, sizeof first, hipMemcpyDeviceToHost));
        EXPECT_NEAR(first[0].x, POINTS, 0.01);
        EXPECT_NEAR(first[1].y, 0, 0.01);
        EXPECT_OK(hipStreamDestroy(streams[i]));
    }
    EXPECT_OK(hipFree(data));
}

TEST(inputs_may_be_overlapping_windows) {
    const float signal[] = {1, 2, 4, 8, 16, 32},
                expected[] = {15, 0, -3, 6, -5, 0, 60, 0, -12, 24, -20, 0};
    float *data = NULL, result[12];
    hipfftHandle plan = NULL;
    EXPECT_OK(hipMalloc((void **)&data, sizeof signal + sizeof result));
    EXPECT_OK(hipMemcpy(data, signal, sizeof signal, hipMemcpyHostToDevice));
    EXPECT_OK(
        hipfftPlanMany(&plan, 1, (int[]){4}, (int[]){4}, 1, 2, (int[]){3}, 1, 3, HIPFFT_R2C, 2));
    EXPECT_OK(hipfftExecR2C(plan, data, (hipfftComplex *)(data + 6)));
    EXPECT_OK(hipMemcpy(result, data + 6, sizeof result, hipMemcpyDeviceToHost));
    for (int i = 0; i < 12; i++) EXPECT_NEAR(result[i], expected[i], 1e-4);
    EXPECT_OK(hipfftDestroy(plan) || hipFree(data));
}

TEST(a_wrong_plan_is_refused) {
    hipfftHandle plan = NULL;
    int n[] = {4, 4, 4, 4}, none[] = {4, 0};
    long long huge[] = {1LL << 40, 1LL << 40};
    size_t work = 1;
    EXPECT_EQ(hipfftPlan1d(NULL, 4, HIPFFT_C2C, 1), HIPFFT_INVALID_VALUE);
    EXPECT_EQ(hipfftPlan1d(&plan, 0, HIPFFT_C2C, 1), HIPFFT_INVALID_SIZE);
    EXPECT_EQ(hipfftPlan1d(&plan, 4, HIPFFT_C2C, -1), HIPFFT_INVALID_SIZE);
    EXPECT_EQ(hipfftPlan2d(&plan, -4, -4, HIPFFT_R2C), HIPFFT_INVALID_SIZE);
    EXPECT_EQ(hipfftPlan3d(&plan, INT_MAX, INT_MAX, INT_MAX, HIPFFT_C2C), HIPFFT_INVALID_SIZE);
    EXPECT_EQ(hipfftPlanMany(&plan, 4, n, NULL, 1, 0, NULL, 1, 0, HIPFFT_C2C, 1),
              HIPFFT_INVALID_VALUE);
    EXPECT_EQ(hipfftPlanMany(&plan, 1, n, n, 1, 4, NULL, 1, 4, HIPFFT_C2C, 1),
              HIPFFT_INVALID_VALUE);
    EXPECT_EQ(hipfftPlanMany(&plan, 1, n, n, -1, 4, n, 1, 4, HIPFFT_C2C, 1), HIPFFT_INVALID_VALUE);
    EXPECT_EQ(hipfftPlanMany(&plan, 1, n, n, 1, 4, n, 1, 3, HIPFFT_C2C, 2), HIPFFT_INVALID_VALUE);
    EXPECT_EQ(hipfftPlanMany(&plan, 2, n, none, 1, 0, n, 1, 0, HIPFFT_C2C, 1), HIPFFT_INVALID_SIZE);
    EXPECT_EQ(plan, NULL);
    EXPECT_EQ(hipfftMakePlan1d(plan, 4, HIPFFT_C2C, 1, &work), HIPFFT_INVALID_PLAN);
    EXPECT_OK(hipfftCreate(&plan));
    EXPECT_EQ(hipfftExtPlanScaleFactor(plan, NAN), HIPFFT_INVALID_VALUE);
    EXPECT_EQ(hipfftMakePlanMany64(plan, 2, huge, NULL, 1, 0, NULL, 1, 0, HIPFFT_C2C, 1, &work),
              HIPFFT_INVALID_SIZE);
    EXPECT_EQ(hipfftXtMakePlanMany(plan, 1, huge, NULL, 1, 0, HIP_R_32F, NULL, 1, 0, HIP_C_64F, 1,
                                   &work, HIP_C_64F),
              HIPFFT_INVALID_VALUE);
    EXPECT_EQ(hipfftXtMakePlanMany(plan, 1, huge, NULL, 1, 0, HIP_C_16F, NULL, 1, 0, HIP_C_16F, 1,
                                   &work, HIP_C_16F),
              HIPFFT_NOT_SUPPORTED);
    EXPECT_EQ(hipfftXtSetGPUs(plan, 2, n), HIPFFT_NOT_SUPPORTED);
    EXPECT_EQ(hipfftEstimate2d(4, 0, HIPFFT_C2C, &work), HIPFFT_INVALID_SIZE);
    EXPECT_EQ(work, 1);
    EXPECT_OK(hipfftGetSizeMany64(plan, 1, huge, NULL, 1, 0, NULL, 1, 0, HIPFFT_C2C, 1, &work));
    EXPECT_EQ(work, 0);
    EXPECT_OK(hipfftDestroy(plan));
    EXPECT_EQ(hipfftDestroy(plan), HIPFFT_INVALID_PLAN);
}

TEST(a_wrong_transform_is_refused) {
    hipfftHandle plan = NULL;
    hipfftComplex data[4];
    EXPECT_OK(hipfftCreate(&plan));
    EXPECT_EQ(hipfftExecC2C(plan, data, data, HIPFFT_FORWARD), HIPFFT_INVALID_PLAN);
    EXPECT_OK(hipfftMakePlan1d(plan, 4, HIPFFT_C2C, 1, NULL));
    EXPECT_EQ(hipfftExtPlanScaleFactor(plan, 2), HIPFFT_INVALID_PLAN);
    EXPECT_EQ(hipfftExecC2C(plan, data, data, 0), HIPFFT_INVALID_VALUE);
    EXPECT_EQ(hipfftExecC2C(plan, data, NULL, HIPFFT_FORWARD), HIPFFT_INVALID_VALUE);
    EXPECT_EQ(hipfftExecC2R(plan, data, &data->x), HIPFFT_INVALID_PLAN);
    EXPECT_OK(hipfftDestroy(plan));
}

TEST(the_version_is_that_of_rocm_7) {
    int version = 0, patch = 0;
    EXPECT_OK(hipfftGetVersion(&version) || hipfftGetProperty(HIPFFT_PATCH_LEVEL, &patch));
    EXPECT_EQ(version, 10034);
    EXPECT_EQ(patch, 34);
}
