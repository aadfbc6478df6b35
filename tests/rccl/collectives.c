/* Every operation, with one thread that drives a rank on each device. */
#include "harness/test.h"

#include <rccl/rccl.h>
#include <stdint.h>
#include <string.h>

/* The largest reduction takes several rounds on the CPU. */
enum { MAX_RANKS = 3, LARGE = 1200007, BUFFER_BYTES = MAX_RANKS * LARGE * 4, SMALL = 5 };

static int ranks;
static ncclComm_t comms[MAX_RANKS];
static hipStream_t streams[MAX_RANKS];
static char *inputs[MAX_RANKS], *outputs[MAX_RANKS];
static int32_t staged[BUFFER_BYTES / 4];

#define EACH_RANK for (int r = 0; r < ranks; r++)
#define ON_ALL(call)                                                                               \
    do {                                                                                           \
        EXPECT_OK(ncclGroupStart());                                                               \
        EACH_RANK EXPECT_OK(call);                                                                 \
        EXPECT_OK(ncclGroupEnd());                                                                 \
    } while (0)

static bool begin(void) {
    EXPECT_OK(hipGetDeviceCount(&ranks));
    if (ranks > MAX_RANKS) ranks = MAX_RANKS;
    if (!EXPECT_OK(ncclCommInitAll(comms, ranks, NULL))) return false;
    EACH_RANK {
        EXPECT_OK(hipSetDevice(r));
        EXPECT_OK(hipStreamCreate(&streams[r]));
        EXPECT_OK(ncclMemAlloc((void **)&inputs[r], BUFFER_BYTES));
        EXPECT_OK(ncclMemAlloc((void **)&outputs[r], BUFFER_BYTES));
    }
    return true;
}

static void end(void) {
    EACH_RANK {
        ncclResult_t error = ncclInternalError;
        EXPECT_OK(ncclCommGetAsyncError(comms[r], &error));
        EXPECT_OK(error);
        EXPECT_OK(ncclCommDestroy(comms[r]));
        EXPECT_OK(hipStreamDestroy(streams[r]));
        EXPECT_OK(ncclMemFree(inputs[r]));
        EXPECT_OK(ncclMemFree(outputs[r]));
    }
}

static void copy(int rank, void *to, const void *from, size_t bytes) {
    EXPECT_OK(hipMemcpyAsync(to, from, bytes, hipMemcpyDefault, streams[rank]));
    EXPECT_OK(hipStreamSynchronize(streams[rank]));
}

/* Element i of a rank's input is 1000 * rank + i. */
static void fill(int count) {
    EACH_RANK {
        for (int i = 0; i < count; i++) staged[i] = (1000 * r) + i;
        copy(r, inputs[r], staged, count * sizeof *staged);
    }
}

static void expect_line(const char *what, int at, const char *buffer, int count, int first,
                        int rise) {
    copy(at, staged, buffer, count * sizeof *staged);
    for (int i = 0; i < count; i++) {
        if (staged[i] == first + (i * rise)) continue;
        FAIL("%s: element %d of rank %d is %d, not %d", what, i, at, staged[i], first + (i * rise));
        return;
    }
}

/* The sum of element i of all inputs. */
static int sum_at(int i) { return (500 * ranks * (ranks - 1)) + (ranks * i); }

static void check_sums(int count, bool in_place) {
    char **results = in_place ? inputs : outputs;
    int root = ranks - 1, shift = in_place ? count * 4 : 0;
    fill(count);
    ON_ALL(ncclAllReduce(inputs[r], results[r], count, ncclInt, ncclSum, comms[r], streams[r]));
    EACH_RANK expect_line("all-reduce", r, results[r], count, sum_at(0), ranks);
    fill(count * ranks);
    ON_ALL(ncclReduceScatter(inputs[r], results[r] + (r * shift), count, ncclInt, ncclSum, comms[r],
                             streams[r]));
    EACH_RANK expect_line("reduce-scatter", r, results[r] + (r * shift), count, sum_at(r * count),
                          ranks);
    fill(count);
    ON_ALL(ncclReduce(inputs[r], r == root ? results[r] : NULL, count, ncclInt, ncclSum, root,
                      comms[r], streams[r]));
    expect_line("reduce", root, results[root], count, sum_at(0), ranks);
}

TEST(sums_of_any_length) {
    if (!begin()) return;
    const int counts[] = {0, 1, 2, 1001, LARGE};
    for (int i = 0; i < 10; i++) check_sums(counts[i / 2], i % 2);
    end();
}

static const int sizes[ncclNumTypes] = {1, 1, 4, 4, 8, 8, 2, 4, 8, 2, 1, 1};

/* The low bytes are the element. The value is a small integer, and positive if the type needs so.
 */
static uint64_t encode(ncclDataType_t type, int value) {
    static const struct {
        int mantissa, bias;
    } formats[] = {{10, 15}, {23, 127}, {52, 1023}, {7, 127}, {3, 7}, {2, 15}};
    if (type < ncclFloat16) return (uint64_t)value;
    int mantissa = formats[type - ncclFloat16].mantissa, bias = formats[type - ncclFloat16].bias;
    uint64_t size = value < 0 ? -value : value, sign = value < 0;
    int exponent = 63 - __builtin_clzll(size);
    return (sign << ((8 * sizes[type]) - 1)) + ((uint64_t)(exponent + bias - 1) << mantissa) +
           (size << mantissa >> exponent);
}

TEST(all_types_and_reductions) {
    /* The inputs, and then each operation's result for one, two and three ranks. */
    static const int values[2][6][MAX_RANKS] = {
        {{1, 3, 2}, {1, 4, 6}, {1, 3, 6}, {1, 3, 3}, {1, 1, 1}, {1, 2, 2}},
        {{-3, 1, -4}, {-3, -2, -6}, {-3, -3, 12}, {-3, 1, 1}, {-3, -3, -4}, {-3, -1, -2}}};
    if (!begin()) return;
    for (ncclDataType_t type = ncclInt8; type < ncclNumTypes; type++) {
        bool is_signed = type != ncclUint8 && type != ncclUint32 && type != ncclUint64;
        for (ncclRedOp_t op = ncclSum; op < ncclNumOps; op++) {
            enum { COUNT = 1000 };
            char *bytes = (char *)staged;
            EACH_RANK {
                for (int i = 0; i < COUNT; i++)
                    memcpy(bytes + (i * sizes[type]),
                           &(uint64_t){encode(type, values[is_signed && i % 3][0][r])},
                           sizes[type]);
                copy(r, inputs[r], bytes, COUNT * sizes[type]);
            }
            ON_ALL(ncclAllReduce(inputs[r], outputs[r], COUNT, type, op, comms[r], streams[r]));
            EACH_RANK {
                int wrong = 0;
                copy(r, bytes, outputs[r], COUNT * sizes[type]);
                for (int i = 0; i < COUNT; i++)
                    wrong += memcmp(bytes + (i * sizes[type]),
                                    &(uint64_t){encode(
                                        type, values[is_signed && i % 3][1 + op][ranks - 1])},
                                    sizes[type]) != 0;
                if (wrong) FAIL("type %d, operation %d: %d wrong on rank %d", type, op, wrong, r);
            }
        }
    }
    end();
}

static char *block(char *buffer, int index) { return buffer + (index * SMALL * 4); }

static void check_moves(bool in_place) {
    char **results = in_place ? inputs : outputs;
    int root = ranks - 1;
    fill(SMALL * ranks);
    ON_ALL(ncclBroadcast(inputs[r], results[r], SMALL, ncclInt, root, comms[r], streams[r]));
    EACH_RANK expect_line("broadcast", r, results[r], SMALL, 1000 * root, 1);
    fill(SMALL * ranks);
    ON_ALL(ncclAllGather(block(inputs[r], r), results[r], SMALL, ncclInt, comms[r], streams[r]));
    EACH_RANK for (int p = 0; p < ranks; p++)
        expect_line("all-gather", r, block(results[r], p), SMALL, (1000 + SMALL) * p, 1);
    fill(SMALL * ranks);
    ON_ALL(ncclScatter(r == root ? inputs[r] : NULL, block(results[r], r), SMALL, ncclInt, root,
                       comms[r], streams[r]));
    EACH_RANK expect_line("scatter", r, block(results[r], r), SMALL, (1000 * root) + (SMALL * r),
                          1);
    fill(SMALL * ranks);
    ON_ALL(ncclGather(block(inputs[r], r), r ? NULL : results[r], SMALL, ncclInt, 0, comms[r],
                      streams[r]));
    EACH_RANK expect_line("gather", 0, block(results[0], r), SMALL, (1000 + SMALL) * r, 1);
    hipDeviceProp_t device;
    EXPECT_OK(hipGetDeviceProperties(&device, 0));
    if (in_place && !strstr(device.name, "CPU")) return;
    fill(SMALL * ranks);
    ON_ALL(ncclAllToAll(inputs[r], results[r], SMALL, ncclInt, comms[r], streams[r]));
    EACH_RANK for (int p = 0; p < ranks; p++)
        expect_line("all-to-all", r, block(results[r], p), SMALL, (1000 * p) + (SMALL * r), 1);
}

TEST(moves) {
    if (!begin()) return;
    check_moves(false);
    check_moves(true);
    const size_t counts[] = {1, 2, 3}, offsets[] = {7, 0, 2}, places[] = {0, SMALL, 2 * SMALL};
    fill(2 * SMALL);
    ON_ALL(ncclAllToAllv(inputs[r], counts, offsets, outputs[r],
                         (size_t[]){counts[r], counts[r], counts[r]}, places, ncclInt, comms[r],
                         streams[r]));
    EACH_RANK for (int p = 0; p < ranks; p++)
        expect_line("uneven all-to-all", r, block(outputs[r], p), (int)counts[r],
                    (1000 * p) + (int)offsets[r], 1);
    end();
}

TEST(a_ring_of_sends_in_a_group_does_not_block) {
    if (!begin()) return;
    fill(LARGE);
    EXPECT_OK(ncclGroupStart());
    ON_ALL(ncclSend(inputs[r], LARGE, ncclInt, (r + 1) % ranks, comms[r], streams[r]));
    ON_ALL(ncclRecv(outputs[r], LARGE, ncclInt, (r + ranks - 1) % ranks, comms[r], streams[r]));
    EXPECT_OK(ncclGroupEnd());
    EACH_RANK expect_line("ring", r, outputs[r], LARGE, 1000 * ((r + ranks - 1) % ranks), 1);
    end();
}

TEST(a_graph_runs_a_collective_at_each_launch) {
    if (!begin()) return;
    hipGraph_t graphs[MAX_RANKS] = {0};
    hipGraphExec_t runs[MAX_RANKS] = {0};
    EACH_RANK EXPECT_OK(hipStreamBeginCapture(streams[r], hipStreamCaptureModeRelaxed));
    ON_ALL(ncclAllReduce(inputs[r], outputs[r], SMALL, ncclInt, ncclSum, comms[r], streams[r]));
    EACH_RANK EXPECT_OK(hipStreamEndCapture(streams[r], &graphs[r]));
    EACH_RANK EXPECT_OK(hipGraphInstantiate(&runs[r], graphs[r], NULL, NULL, 0));
    for (int launch = 0; launch < 2; launch++) {
        fill(SMALL);
        EACH_RANK EXPECT_OK(hipMemsetAsync(outputs[r], 0, SMALL * 4, streams[r]));
        EACH_RANK EXPECT_OK(hipGraphLaunch(runs[r], streams[r]));
        EACH_RANK expect_line("graph", r, outputs[r], SMALL, sum_at(0), ranks);
    }
    end();
    EACH_RANK EXPECT_OK(hipGraphExecDestroy(runs[r]));
    EACH_RANK EXPECT_OK(hipGraphDestroy(graphs[r]));
}

TEST(wrong_arguments_change_nothing) {
    if (!begin()) return;
    char *data = inputs[0];
    ncclComm_t comm = comms[0], others[2];
    EXPECT_EQ(ncclAllReduce(data, data, 1, ncclInt, ncclSum, NULL, NULL), ncclInvalidArgument);
    EXPECT_EQ(ncclAllReduce(data, NULL, 1, ncclInt, ncclSum, comm, NULL), ncclInvalidArgument);
    EXPECT_EQ(ncclAllReduce(data, data, 1, ncclNumTypes, ncclSum, comm, NULL), ncclInvalidArgument);
    EXPECT_EQ(ncclAllReduce(data, data, 1, ncclInt, ncclNumOps, comm, NULL), ncclInvalidArgument);
    EXPECT_EQ(ncclAllGather(data, data, SIZE_MAX / 2, ncclInt, comm, NULL), ncclInvalidArgument);
    EXPECT_EQ(ncclBcast(data, 1, ncclInt, ranks, comm, NULL), ncclInvalidArgument);
    EXPECT_EQ(ncclGroupEnd(), ncclInvalidUsage);
    EXPECT_OK(ncclGroupStart());
    EXPECT_OK(ncclRecv(data, 1, ncclInt, 0, comm, NULL));
    EXPECT_EQ(ncclSend(data, 1, ncclInt, -1, comm, NULL), ncclInvalidArgument);
    EXPECT_EQ(ncclGroupEnd(), ncclInvalidArgument);
    EXPECT_EQ(ncclCommInitAll(others, 2, (int[]){0, 0}), ncclInvalidUsage);
    EXPECT_EQ(ncclCommInitRank(others, 2, (ncclUniqueId){{0}}, 2), ncclInvalidArgument);
    check_sums(SMALL, false);
    end();
}
