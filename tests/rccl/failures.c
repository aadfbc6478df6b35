/* Ranks in several processes, and ranks that die, disagree or give up. */
#include "harness/test.h"

#include <rccl/rccl.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

enum { RANKS = 4, COUNT = 1 << 20 };

static ncclResult_t async_error(ncclComm_t comm) {
    ncclResult_t error = ncclInternalError;
    EXPECT_OK(ncclCommGetAsyncError(comm, &error));
    return error;
}

/* The last rank is killed in the middle of a series of all-reduces. */
static void be_rank(int rank, const int ids[2]) {
    ncclUniqueId id;
    ncclComm_t comm = NULL;
    int *data = NULL;
    alarm(60);
    if (rank == 0) EXPECT_OK(ncclGetUniqueId(&id));
    for (int peer = 1; rank == 0 && peer < RANKS; peer++)
        EXPECT_EQ(write(ids[1], &id, sizeof id), sizeof id);
    if (rank != 0) EXPECT_EQ(read(ids[0], &id, sizeof id), sizeof id);
    if (!EXPECT_OK(ncclCommInitRank(&comm, RANKS, id, rank))) return;
    if (!EXPECT_OK(hipHostMalloc((void **)&data, COUNT * sizeof *data, 0))) return;
    for (int i = 0; i < COUNT; i++) data[i] = i + rank;
    EXPECT_OK(ncclAllReduce(data, data, COUNT, ncclInt, ncclSum, comm, NULL));
    EXPECT_OK(hipDeviceSynchronize());
    for (int i = 0; i < COUNT && EXPECT_EQ(data[i], (4 * i) + 6);) i++;
    /* No rank gets past this one before all have finished the first. */
    EXPECT_OK(ncclAllReduce(data, data, 1, ncclInt, ncclSum, comm, NULL));
    EXPECT_OK(hipDeviceSynchronize());
    if (rank == RANKS - 1 && !test_has_failed()) ualarm(20000, 0);
    while (!ncclAllReduce(data, data, COUNT, ncclInt, ncclSum, comm, NULL))
        EXPECT_OK(hipDeviceSynchronize());
    EXPECT_EQ(async_error(comm), ncclRemoteError);
    EXPECT_OK(ncclCommAbort(comm));
}

/* It forks, so it comes before any case that uses HIP. */
TEST(four_processes_reduce_and_survive_the_death_of_one) {
    int ids[2];
    pid_t children[RANKS];
    if (!EXPECT_OK(pipe(ids))) return;
    for (int rank = 0; rank < RANKS; rank++) {
        children[rank] = fork();
        if (children[rank] != 0) continue;
        be_rank(rank, ids);
        _exit(test_has_failed());
    }
    for (int rank = 0; rank < RANKS; rank++) {
        int status = -1;
        EXPECT_EQ(waitpid(children[rank], &status, 0), children[rank]);
        EXPECT_EQ(status, rank == RANKS - 1 ? SIGALRM : 0);
    }
    close(ids[0]);
    close(ids[1]);
}

static void synchronize_both(void) {
    for (int device = 0; device < 2; device++) {
        EXPECT_OK(hipSetDevice(device));
        EXPECT_OK(hipDeviceSynchronize());
    }
}

TEST(abort_ends_a_call_that_waits_and_tells_the_peer) {
    ncclComm_t comms[2];
    static int data[2];
    if (!EXPECT_OK(ncclCommInitAll(comms, 2, NULL))) return;
    EXPECT_OK(ncclRecv(&data[0], 1, ncclInt, 1, comms[0], NULL));
    EXPECT_OK(ncclRecv(&data[1], 1, ncclInt, 0, comms[1], NULL));
    usleep(10000);
    EXPECT_EQ(hipStreamQuery(NULL), hipErrorNotReady);
    EXPECT_OK(ncclCommAbort(comms[0]));
    synchronize_both();
    EXPECT_EQ(async_error(comms[1]), ncclRemoteError);
    EXPECT_OK(ncclCommDestroy(comms[1]));
}

TEST(a_rank_may_leave_as_soon_as_it_has_sent) {
    ncclComm_t comms[2];
    static int sent[COUNT], received[COUNT];
    if (!EXPECT_OK(ncclCommInitAll(comms, 2, NULL))) return;
    sent[COUNT - 1] = 7;
    EXPECT_OK(ncclSend(sent, COUNT, ncclInt, 1, comms[0], NULL));
    EXPECT_OK(ncclRecv(received, COUNT, ncclInt, 0, comms[1], NULL));
    EXPECT_OK(ncclCommDestroy(comms[0]));
    EXPECT_OK(ncclCommFinalize(comms[1]));
    EXPECT_OK(async_error(comms[1]));
    EXPECT_EQ(received[COUNT - 1], 7);
    EXPECT_OK(ncclCommDestroy(comms[1]));
}

TEST(a_message_that_does_not_fit_is_an_error) {
    ncclComm_t comms[2];
    static int sent[2] = {1, 2}, received[2];
    if (!EXPECT_OK(ncclCommInitAll(comms, 2, NULL))) return;
    EXPECT_OK(ncclSend(sent, 2, ncclInt, 1, comms[0], NULL));
    EXPECT_OK(ncclRecv(received, 1, ncclInt, 0, comms[1], NULL));
    synchronize_both();
    EXPECT_EQ(async_error(comms[0]), ncclRemoteError);
    EXPECT_EQ(async_error(comms[1]), ncclInvalidUsage);
    EXPECT(received[0] == 0 && received[1] == 0);
    for (int rank = 0; rank < 2; rank++) EXPECT_OK(ncclCommDestroy(comms[rank]));
}

TEST(a_rank_needs_the_secret_and_a_place_of_its_own) {
    enum { IN_THE_SECRET = 16 };
    ncclUniqueId id;
    ncclComm_t comms[2];
    EXPECT_EQ(ncclCommInitRank(comms, 1, (ncclUniqueId){{0}}, 0), ncclInvalidArgument);
    if (!EXPECT_OK(ncclGetUniqueId(&id))) return;
    ncclUniqueId wrong = id;
    wrong.internal[IN_THE_SECRET] ^= 1;
    EXPECT_EQ(ncclCommInitRank(comms, 1, wrong, 0), ncclRemoteError);
    EXPECT_OK(ncclGroupStart());
    EXPECT_OK(ncclCommInitRank(&comms[0], 2, id, 0));
    EXPECT_EQ(ncclCommInitRank(&comms[1], 2, id, 1), ncclInvalidUsage);
    EXPECT_EQ(ncclGroupEnd(), ncclInvalidUsage);
    EXPECT_OK(ncclGroupStart());
    for (int i = 0; i < 2; i++) {
        EXPECT_OK(hipSetDevice(i));
        EXPECT_OK(ncclCommInitRank(&comms[i], 2, id, 0));
    }
    EXPECT_EQ(ncclGroupEnd(), ncclInvalidUsage);
}
