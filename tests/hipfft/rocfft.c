/* What rocFFT has beyond hipFFT: planar data, offsets and any strides. */
#include "example.h"

#include <hip/hip_runtime_api.h>
#include <rocfft/rocfft.h>

static rocfft_array_type array_type(const struct example *example, enum way real_way, bool planar) {
    if (example->way == real_way) return rocfft_array_type_real;
    if (example->way < FROM_REAL)
        return planar ? rocfft_array_type_complex_planar : rocfft_array_type_complex_interleaved;
    return planar ? rocfft_array_type_hermitian_planar : rocfft_array_type_hermitian_interleaved;
}

static rocfft_plan make_plan(const struct example *example, rocfft_plan_description description) {
    rocfft_plan plan = NULL;
    EXPECT_OK(rocfft_plan_create(
        &plan, example->in_place ? rocfft_placement_inplace : rocfft_placement_notinplace,
        (rocfft_transform_type)example->way,
        example->is_double ? rocfft_precision_double : rocfft_precision_single, example->rank,
        example->lengths, example->lengths[BATCH], description));
    return plan;
}

static int run_plain(const struct example *example, void *in[2], void *out[2]) {
    rocfft_plan plan = make_plan(example, NULL);
    int status = rocfft_execute(plan, in, example->in_place ? NULL : out, NULL);
    EXPECT_OK(rocfft_plan_destroy(plan));
    return status;
}

TEST(rocfft_needs_neither_description_nor_info) {
    EXPECT_OK(rocfft_setup());
    for (int i = 0; i < 2 * WAYS; i++) {
        struct example example = {i % WAYS, .in_place = i / WAYS, .rank = 2, {6, 5, 0, 2}};
        example_pack(&example);
        example_check(&example, run_plain);
    }
    EXPECT_OK(rocfft_cleanup());
}

static int run_described(const struct example *example, void *in[2], void *out[2]) {
    const struct placing *from = &example->in, *to = &example->out;
    rocfft_plan_description description = NULL;
    rocfft_execution_info info = NULL;
    hipStream_t stream = NULL;
    size_t work = 1;
    EXPECT_OK(rocfft_plan_description_create(&description));
    EXPECT_OK(rocfft_plan_description_set_scale_factor(description, example->scale));
    EXPECT_OK(rocfft_plan_description_set_data_layout(
        description, array_type(example, FROM_REAL, from->planar),
        array_type(example, TO_REAL, to->planar), (size_t[]){from->offset, 2 * from->offset},
        (size_t[]){to->offset, 2 * to->offset}, example->rank, from->strides, from->strides[BATCH],
        example->rank, to->strides, to->strides[BATCH]));
    rocfft_plan plan = make_plan(example, description);
    EXPECT_OK(rocfft_plan_description_destroy(description));
    EXPECT_OK(rocfft_plan_get_work_buffer_size(plan, &work));
    EXPECT_OK(hipStreamCreate(&stream) || rocfft_execution_info_create(&info));
    EXPECT_OK(rocfft_execution_info_set_work_buffer(info, NULL, work));
    EXPECT_OK(rocfft_execution_info_set_stream(info, stream));
    int status = rocfft_execute(plan, in, out, info);
    EXPECT_OK(rocfft_execution_info_destroy(info) || rocfft_plan_destroy(plan));
    EXPECT_OK(hipStreamDestroy(stream));
    return status;
}

TEST(rocfft_takes_planar_and_other_layouts) {
    static const struct example examples[] = {
        {.rank = 1, {8, 0, 0, 5}, -2, {{1, 0, 0, 8}, 3, true}, {{1, 0, 0, 8}, 3, true}},
        {.rank = 2, {6, 4, 0, 2}, 1, {{1, 6, 0, 24}, 0, true}, {{1, 6, 0, 24}, 1, false}},
        /* Odd offsets, strides that divide nothing, and a transposed result. */
        {.rank = 1, {10, 0, 0, 1}, 0.5, {{1, 0, 0, 12}, 1, false}, {{1, 0, 0, 12}, 5, false}},
        {.rank = 3, {4, 3, 2, 2}, 3, {{2, 9, 29, 61}, 0, false}, {{6, 2, 1, 25}, 2, false}},
    };
    for (size_t i = 0; i < sizeof examples / sizeof *examples; i++)
        for (int variant = 0; variant < 2 * WAYS; variant++) {
            struct example example = examples[i];
            example.way = variant % WAYS;
            example.in_place = variant / WAYS;
            example.is_double = i % 2;
            example.in.planar &= example.way != FROM_REAL;
            example.out.planar &= example.way != TO_REAL;
            if (!example.in_place || example.in.planar == example.out.planar)
                example_check(&example, run_described);
        }
}

TEST(a_long_line_may_be_planar_strided_and_scaled) {
    for (enum way way = BACKWARD; way < WAYS; way++) {
        struct example example = {way,
                                  .rank = 1,
                                  {257 * 258, 0, 0, 1},
                                  0.5,
                                  {{2, 0, 0, 2}, 1, way != FROM_REAL},
                                  {{3, 0, 0, 2}, 2, way != TO_REAL}};
        example_check(&example, run_described);
    }
}

static rocfft_status plan_forward(rocfft_plan *plan, size_t rank, size_t length,
                                  rocfft_plan_description description) {
    return rocfft_plan_create(plan, rocfft_placement_inplace, rocfft_transform_type_complex_forward,
                              rocfft_precision_single, rank, (size_t[]){length, 1, 1, 1}, 1,
                              description);
}

static void set_output(rocfft_plan_description description, rocfft_array_type type, size_t stride) {
    EXPECT_OK(rocfft_plan_description_set_data_layout(description, rocfft_array_type_unset, type,
                                                      NULL, NULL, 0, NULL, 0, 1, &stride, 0));
}

TEST(rocfft_refuses_wrong_arguments) {
    rocfft_plan plan = NULL;
    rocfft_plan_description description = NULL;
    char version[32];
    EXPECT_EQ(plan_forward(&plan, 4, 8, NULL), rocfft_status_invalid_dimensions);
    EXPECT_EQ(plan_forward(&plan, 1, 0, NULL), rocfft_status_invalid_arg_value);
    EXPECT_OK(rocfft_plan_description_create(&description));
    set_output(description, rocfft_array_type_real, 1);
    EXPECT_EQ(plan_forward(&plan, 1, 8, description), rocfft_status_invalid_array_type);
    set_output(description, rocfft_array_type_complex_planar, 1);
    EXPECT_EQ(plan_forward(&plan, 1, 8, description), rocfft_status_invalid_array_type);
    set_output(description, rocfft_array_type_unset, -1);
    EXPECT_EQ(plan_forward(&plan, 1, 8, description), rocfft_status_invalid_strides);
    EXPECT_OK(rocfft_plan_description_destroy(description));
    EXPECT_EQ(plan_forward(&plan, 1, 8, description), rocfft_status_invalid_arg_value);
    EXPECT_EQ(plan, NULL);
    EXPECT_OK(plan_forward(&plan, 1, 8, NULL));
    EXPECT_EQ(rocfft_execute(plan, (void *[]){NULL}, NULL, NULL), rocfft_status_invalid_arg_value);
    EXPECT_OK(rocfft_plan_destroy(plan));
    EXPECT_EQ(rocfft_field_create(&(rocfft_field){NULL}), rocfft_status_failure);
    EXPECT_EQ(rocfft_get_version_string(version, 4), rocfft_status_invalid_arg_value);
    EXPECT_OK(rocfft_get_version_string(version, sizeof version));
    EXPECT_CONTAINS(version, "1.0.34.");
}
