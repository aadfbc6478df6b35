/* Copies and fills. */
#include "common.h"

#include <string.h>
#include <unistd.h>

TEST(bad_copies_and_fills_are_refused_and_change_nothing) {
    int host[5] = {1, 2, 3, 4, 5}, other[5], *values = device_ints(4), *freed = device_ints(4);
    EXPECT_OK(hipFree(freed));
    EXPECT_EQ(hipMemcpy(NULL, host, 4, hipMemcpyHostToDevice), hipErrorInvalidValue);
    EXPECT_EQ(hipMemcpy(values, NULL, 4, hipMemcpyHostToDevice), hipErrorInvalidValue);
    EXPECT_EQ(hipMemcpy(values, host, sizeof host, hipMemcpyHostToDevice), hipErrorInvalidValue);
    EXPECT_EQ(hipMemcpy(host, values + 1, 16, hipMemcpyDefault), hipErrorInvalidValue);
    EXPECT_EQ(hipMemcpy(other, host, 4, hipMemcpyHostToDevice), hipErrorInvalidValue);
    EXPECT_EQ(hipMemcpy(host, freed, 4, hipMemcpyDeviceToHost), hipErrorInvalidValue);
    EXPECT_EQ(hipMemcpy(values, (void *)4096, 4, hipMemcpyDeviceToDevice), hipErrorInvalidValue);
    EXPECT_EQ(hipMemcpy(values, host, 4, (hipMemcpyKind)7), hipErrorInvalidMemcpyDirection);
    EXPECT_EQ(hipMemcpy2D(values, 4, host, 8, 8, 2, hipMemcpyDefault), hipErrorInvalidPitchValue);
    EXPECT_EQ(hipMemcpy2D(values, SIZE_MAX / 2 + 1, host, 4, 4, 3, hipMemcpyDefault),
              hipErrorInvalidValue);
    EXPECT_EQ(hipMemset(host, 1, 4), hipErrorInvalidValue);
    EXPECT_EQ(hipMemset(values, 1, 17), hipErrorInvalidValue);
    EXPECT_EQ(hipMemsetD32(values, 1, SIZE_MAX / 4 + 2), hipErrorInvalidValue);
    EXPECT_OK(hipMemcpy(NULL, NULL, 0, hipMemcpyHostToDevice));
    EXPECT_EQ(read_int(values), 0);
    EXPECT_EQ(host[0], 1);
    EXPECT_OK(hipFree(values));
}

TEST(the_addresses_count_more_than_the_direction) {
    int sent = 77, received = 0, *values = device_ints(1);
    EXPECT_OK(hipMemcpy(values, &sent, sizeof sent, hipMemcpyDeviceToHost));
    EXPECT_OK(hipMemcpy(&received, values, sizeof sent, hipMemcpyDeviceToDevice));
    EXPECT_EQ(received, 77);
    EXPECT_OK(hipMemcpy(&sent, &(int){5}, sizeof sent, hipMemcpyHostToHost));
    EXPECT_EQ(sent, 5);
    EXPECT_OK(hipFree(values));
}

TEST(fills_have_patterns_of_three_widths) {
    int *values = device_ints(3);
    EXPECT_OK(hipMemset(values, 0x1ab, 3));
    EXPECT_OK(hipMemsetD16Async(values + 1, 0x1234, 2, NULL));
    EXPECT_OK(hipMemsetD32(values + 2, -2, 1));
    EXPECT_EQ(read_int(values), 0xababab);
    EXPECT_EQ(read_int(values + 1), 0x12341234);
    EXPECT_EQ(read_int(values + 2), -2);
    EXPECT_OK(hipFree(values));
}

TEST(pageable_memory_is_free_again_when_an_asynchronous_copy_returns) {
    int host = 1, *values = device_ints(1);
    EXPECT_OK(hipMemcpyAsync(values, &host, sizeof host, hipMemcpyHostToDevice, NULL));
    host = 2;
    EXPECT_OK(hipMemcpyAsync(&host, values, sizeof host, hipMemcpyDeviceToHost, NULL));
    EXPECT_EQ(host, 1);
    EXPECT_OK(hipFree(values));
}

static void set_late(void *value) {
    usleep(20000);
    *(int *)value = 5;
}

TEST(an_asynchronous_copy_within_pinned_memory_is_done_when_it_returns) {
    int *pinned = NULL;
    if (!EXPECT_OK(hipHostMalloc((void **)&pinned, 2 * sizeof *pinned, 0))) return;
    pinned[0] = pinned[1] = 0;
    EXPECT_OK(hipLaunchHostFunc(NULL, set_late, pinned));
    EXPECT_OK(hipMemcpyAsync(pinned + 1, pinned, sizeof *pinned, hipMemcpyHostToHost, NULL));
    EXPECT_EQ(pinned[1], 5);
    EXPECT_OK(hipHostFree(pinned));
}

TEST(work_on_device_and_pinned_memory_does_not_hold_the_host) {
    int *values = device_ints(2), *pinned = NULL;
    struct gate gate;
    if (!EXPECT_OK(hipHostMalloc((void **)&pinned, sizeof *pinned, 0))) return;
    *pinned = 0;
    gate_close(&gate, NULL);
    EXPECT_OK(hipMemsetD32(values, 8, 1));
    EXPECT_OK(hipMemcpy(values + 1, values, sizeof(int), hipMemcpyDeviceToDevice));
    EXPECT_OK(hipMemcpyAsync(pinned, values + 1, sizeof(int), hipMemcpyDeviceToHost, NULL));
    EXPECT_EQ(*pinned, 0);
    gate_open(&gate);
    EXPECT_OK(hipDeviceSynchronize());
    EXPECT_EQ(*pinned, 8);
    EXPECT_OK(hipHostFree(pinned));
    EXPECT_OK(hipFree(values));
}

enum { WIDTH = 7, HEIGHT = 4, DEPTH = 3, BACKGROUND = 0xee };

/* Copies a box from the host's corner to `at` in a filled volume, and compares the whole volume. */
static void check_box(hipPitchedPtr volume, hipPos at, hipExtent box) {
    unsigned char source[DEPTH][HEIGHT][WIDTH], expected[DEPTH][HEIGHT][WIDTH],
        result[DEPTH][HEIGHT][WIDTH];
    for (size_t i = 0; i < sizeof source; i++) ((unsigned char *)source)[i] = (unsigned char)i;
    memset(expected, BACKGROUND, sizeof expected);
    for (size_t z = 0; z < box.depth; z++)
        for (size_t y = 0; y < box.height; y++)
            memcpy(&expected[at.z + z][at.y + y][at.x], source[z][y], box.width);

    EXPECT_OK(hipMemset3D(volume, BACKGROUND, make_hipExtent(WIDTH, HEIGHT, DEPTH)));
    EXPECT_OK(hipMemcpy3D(&(hipMemcpy3DParms){.srcPtr = {source, WIDTH, WIDTH, HEIGHT},
                                              .dstPtr = volume,
                                              .dstPos = at,
                                              .extent = box,
                                              .kind = hipMemcpyHostToDevice}));
    EXPECT_OK(hipDrvMemcpy3D(&(HIP_MEMCPY3D){.srcMemoryType = hipMemoryTypeDevice,
                                             .srcDevice = volume.ptr,
                                             .srcPitch = volume.pitch,
                                             .dstMemoryType = hipMemoryTypeHost,
                                             .dstHost = result,
                                             .WidthInBytes = WIDTH,
                                             .Height = HEIGHT,
                                             .Depth = DEPTH}));
    if (memcmp(result, expected, sizeof result) != 0)
        FAIL("a box of %zu x %zu x %zu arrives wrong", box.width, box.height, box.depth);
}

TEST(boxes_of_every_shape_reach_their_place) {
    hipPitchedPtr pitched,
        dense = {device_ints((size_t)WIDTH * HEIGHT * DEPTH), WIDTH, WIDTH, HEIGHT};
    if (!EXPECT_OK(hipMalloc3D(&pitched, make_hipExtent(WIDTH, HEIGHT, DEPTH)))) return;
    EXPECT_EQ(pitched.pitch, 256);
    for (size_t width = 1; width <= WIDTH; width += 3)
        for (size_t height = 1; height <= HEIGHT; height++)
            for (size_t depth = 1; depth <= DEPTH; depth++) {
                hipPos at = {WIDTH - width, HEIGHT - height, DEPTH - depth};
                check_box(pitched, at, make_hipExtent(width, height, depth));
                check_box(dense, at, make_hipExtent(width, height, depth));
            }
    hipMemcpy3DParms beyond = {.srcPtr = dense,
                               .dstPtr = pitched,
                               .dstPos = {0, 0, DEPTH},
                               .extent = {1, 1, 1},
                               .kind = hipMemcpyDefault};
    EXPECT_EQ(hipMemcpy3D(&beyond), hipErrorInvalidValue);
    EXPECT_OK(hipFree(pitched.ptr));
    EXPECT_OK(hipFree(dense.ptr));
}

TEST(a_fill_of_rows_repeats_its_pattern_and_leaves_the_gaps) {
    int *grid = device_ints(6);
    EXPECT_OK(hipMemsetD2D16(grid, 3 * sizeof *grid, 0x0102, 2 * sizeof *grid, 2));
    for (int i = 0; i < 6; i++) EXPECT_EQ(read_int(grid + i), i % 3 < 2 ? 0x01020102 : 0);
    EXPECT_EQ(hipMemsetD2D32(grid, 3 * sizeof *grid, 1, 6, 2), hipErrorInvalidValue);
    EXPECT_OK(hipFree(grid));
}

TEST(a_batch_of_copies_is_taken_as_a_whole) {
    int *values = device_ints(2), *pinned = NULL, plain = 2;
    EXPECT_OK(hipHostMalloc((void **)&pinned, sizeof *pinned, 0));
    *pinned = 1;
    void *to[] = {values, values + 1}, *from[] = {&plain, pinned};
    size_t bytes[] = {4, 8}, starts[] = {0, 1}, failed = 0;
    hipMemcpyAttributes attributes[] = {{.srcAccessOrder = hipMemcpySrcAccessOrderStream},
                                        {.srcAccessOrder = hipMemcpySrcAccessOrderDuringApiCall}};
    EXPECT_EQ(hipMemcpyBatchAsync(to, from, bytes, 2, attributes, starts, 2, &failed, NULL),
              hipErrorInvalidValue);
    EXPECT_EQ(failed, 1);
    EXPECT_EQ(read_int(values), 0);
    bytes[1] = 4;
    EXPECT_OK(hipMemcpyBatchAsync(to, from, bytes, 2, attributes, starts, 2, &failed, NULL));
    *pinned = -1;
    EXPECT(read_int(values) == 2 && read_int(values + 1) == 1);
    EXPECT_OK(hipHostFree(pinned));
    EXPECT_OK(hipFree(values));
}

TEST(a_batch_of_boxes_counts_an_arrays_texels) {
    const hipChannelFormatDesc format = {.x = 32, .f = hipChannelFormatKindSigned};
    int rows[2][3] = {{1, 2, 0}, {3, 4, 0}}, back[4] = {0};
    hipArray_t array = NULL;
    EXPECT_OK(hipMallocArray(&array, &format, 4, 4, 0));
    const hipMemcpy3DOperand corner = {hipMemcpyOperandTypeArray, .op.array = {array, {1, 2, 0}}};
    hipMemcpy3DBatchOp in = {{hipMemcpyOperandTypePointer, .op.ptr = {rows, .rowLength = 3}},
                             corner,
                             {2, 2, 1},
                             .srcAccessOrder = hipMemcpySrcAccessOrderStream};
    EXPECT_OK(hipMemcpy3DBatchAsync(1, &in, NULL, 0, NULL));
    EXPECT_OK(hipMemcpy3DPeer(
        &(hipMemcpy3DPeerParms){array, {1, 2, 0}, .dstPtr = {back, 8, 2, 2}, .extent = {2, 2, 1}}));
    for (int i = 0; i < 4; i++) EXPECT_EQ(back[i], i + 1);
    EXPECT_OK(hipFreeArray(array));
}
