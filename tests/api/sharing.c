/* Memory and events that two processes share. The other process is this program again, with PEER
 * naming its part and a socket for its standard input. */
#include "common.h"

#include <dirent.h>
#include <errno.h>
#include <signal.h>
#include <spawn.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

enum { SMALL = 100, LARGE = 5 << 20 }; /* ints */

struct peer {
    pid_t process;
    int socket;
};

struct offer {
    hipIpcMemHandle_t memory;
    hipIpcEventHandle_t event;
    hipMemPoolPtrExportData from_pool;
    int pool; /* a descriptor that the peer has inherited */
};

static void send_offer(int socket, const struct offer *offer) {
    EXPECT_EQ(send(socket, offer, sizeof *offer, MSG_NOSIGNAL), sizeof *offer);
}

static struct offer receive_offer(int socket) {
    struct offer offer = {0};
    EXPECT_EQ(recv(socket, &offer, sizeof offer, MSG_WAITALL), sizeof offer);
    return offer;
}

static void tell(int socket) { send_offer(socket, &(struct offer){0}); }

static int *open_ints(hipIpcMemHandle_t handle) {
    void *address = NULL;
    EXPECT_OK(hipIpcOpenMemHandle(&address, handle, hipIpcMemLazyEnablePeerAccess));
    return address;
}

static hipEvent_t new_shared_event(hipIpcEventHandle_t *handle) {
    hipEvent_t event = NULL;
    EXPECT_OK(hipEventCreateWithFlags(&event, hipEventInterprocess | hipEventDisableTiming));
    EXPECT_OK(hipIpcGetEventHandle(handle, event));
    return event;
}

/* ---- The other process */

static void add_to_two_allocations(void) {
    for (int round = 0; round < 2; round++) {
        struct offer offer = receive_offer(STDIN_FILENO);
        int *values = open_ints(offer.memory);
        EXPECT_EQ(open_ints(offer.memory), values);
        EXPECT_OK(hipIpcCloseMemHandle(values));
        size_t bytes = 0;
        EXPECT_OK(hipMemGetAddressRange(NULL, &bytes, values));
        EXPECT_OK(launch_add(values + (bytes / sizeof *values) - 1, 1, 2, NULL));
        EXPECT_OK(hipIpcCloseMemHandle(values));
        EXPECT_EQ(hipIpcCloseMemHandle(values), hipErrorInvalidValue);
        tell(STDIN_FILENO);
        receive_offer(STDIN_FILENO);
        EXPECT_EQ(hipIpcOpenMemHandle((void **)&values, offer.memory, 1),
                  hipErrorInvalidDevicePointer);
    }
}

static void add_after_the_event(void) {
    struct offer offer = receive_offer(STDIN_FILENO);
    int *value = open_ints(offer.memory);
    hipEvent_t event = NULL;
    EXPECT_OK(hipIpcOpenEventHandle(&event, offer.event));
    EXPECT_EQ(hipEventQuery(event), hipErrorNotReady);
    EXPECT_OK(hipStreamWaitEvent(NULL, event, 0));
    EXPECT_OK(launch_add(value, 1, 2, NULL));
    EXPECT_OK(hipEventRecord(event, NULL));
    EXPECT_OK(hipEventDestroy(event));
    tell(STDIN_FILENO);
    EXPECT_OK(hipIpcCloseMemHandle(value));
}

/* Its child outlives it, as a data loader's would. */
static void offer_and_hang(void) {
    struct offer offer = {0};
    struct gate gate;
    int *value = device_ints(1);
    EXPECT_OK(hipMemsetD32(value, 40, 1));
    EXPECT_OK(hipDeviceSynchronize());
    EXPECT_OK(hipIpcGetMemHandle(&offer.memory, value));
    hipEvent_t event = new_shared_event(&offer.event);
    gate_close(&gate, NULL);
    EXPECT_OK(hipEventRecord(event, NULL));
    if (fork() != 0) send_offer(STDIN_FILENO, &offer);
    _exit((int)read(STDIN_FILENO, &offer, 1));
}

static void add_in_a_pool(void) {
    struct offer offer = receive_offer(STDIN_FILENO);
    hipMemPool_t pool = NULL;
    int *value = NULL;
    /* NOLINTNEXTLINE(performance-no-int-to-ptr): HIP passes a descriptor so */
    EXPECT_OK(hipMemPoolImportFromShareableHandle(&pool, (void *)(intptr_t)offer.pool,
                                                  hipMemHandleTypePosixFileDescriptor, 0));
    EXPECT_EQ(hipMallocFromPoolAsync((void **)&value, 4, pool, NULL), hipErrorInvalidValue);
    EXPECT_OK(hipMemPoolImportPointer((void **)&value, pool, &offer.from_pool));
    EXPECT_OK(launch_add(value, 1, 2, NULL));
    EXPECT_OK(hipFreeAsync(value, NULL));
    EXPECT_OK(hipMemPoolDestroy(pool));
}

static int open_descriptors(void) {
    DIR *folder = opendir("/proc/self/fd");
    int count = 0;
    while (folder && readdir(folder)) count++;
    if (EXPECT(folder)) closedir(folder);
    return count;
}

static void export_and_free(void) {
    int before = 0;
    for (int round = 0; round < 3; round++) {
        if (round == 1) before = open_descriptors();
        struct offer offer;
        void *address = NULL;
        EXPECT_OK(hipMalloc(&address, LARGE));
        EXPECT_OK(hipIpcGetMemHandle(&offer.memory, address));
        EXPECT_OK(hipEventDestroy(new_shared_event(&offer.event)));
        EXPECT_OK(hipFree(address));
    }
    EXPECT_EQ(open_descriptors(), before);
}

static void (*const parts[])(void) = {add_to_two_allocations, add_after_the_event, offer_and_hang,
                                      add_in_a_pool, export_and_free};

TEST(the_peer_plays_its_part) {
    const char *part = getenv("PEER");
    if (part) parts[*part - '0']();
}

static struct peer start_peer(void (*part)(void)) {
    char number[] = "0", name[] = "the_peer_plays";
    while (parts[*number - '0'] != part) ++*number;
    int ends[2] = {-1, -1};
    EXPECT_OK(socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends));
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, ends[1], STDIN_FILENO);
    struct peer peer = {.socket = ends[0]};
    setenv("PEER", number, true);
    EXPECT_OK(posix_spawn(&peer.process, program_invocation_name, &actions, NULL,
                          (char *[]){name, name, NULL}, environ));
    unsetenv("PEER");
    posix_spawn_file_actions_destroy(&actions);
    close(ends[1]);
    return peer;
}

static void finish(struct peer peer) {
    int status = -1;
    EXPECT_EQ(waitpid(peer.process, &status, 0), peer.process);
    EXPECT_EQ(status, 0);
    close(peer.socket);
}

/* ---- This process */

TEST(another_process_uses_small_and_large_memory_until_that_is_freed) {
    struct peer peer = start_peer(add_to_two_allocations);
    for (size_t count = SMALL; count <= LARGE; count += LARGE - SMALL) {
        struct offer offer = {0}, again = {0};
        int *neighbour = device_ints(SMALL), *values = device_ints(count);
        EXPECT_OK(hipMemsetD32(values + count - 1, 40, 1));
        EXPECT_OK(hipDeviceSynchronize());
        EXPECT_OK(hipIpcGetMemHandle(&offer.memory, values + 3));
        EXPECT_OK(hipIpcGetMemHandle(&again.memory, values));
        EXPECT_OK(memcmp(&offer.memory, &again.memory, sizeof offer.memory));
        send_offer(peer.socket, &offer);
        receive_offer(peer.socket);
        EXPECT_EQ(read_int(values + count - 1), 42);
        EXPECT_EQ(read_int(neighbour + SMALL - 1), 0);
        EXPECT_OK(hipFree(values));
        EXPECT_OK(hipFree(neighbour));
        tell(peer.socket);
    }
    finish(peer);
}

TEST(an_event_orders_the_streams_of_two_processes_both_ways) {
    struct peer peer = start_peer(add_after_the_event);
    struct offer offer = {0};
    struct gate gate;
    int *value = device_ints(1);
    hipEvent_t event = new_shared_event(&offer.event);
    EXPECT_OK(hipIpcGetMemHandle(&offer.memory, value));
    gate_close(&gate, NULL);
    EXPECT_OK(hipMemsetD32Async(value, 40, 1, NULL));
    EXPECT_OK(hipEventRecord(event, NULL));
    send_offer(peer.socket, &offer);
    receive_offer(peer.socket);
    EXPECT_EQ(hipEventQuery(event), hipErrorNotReady);
    gate_open(&gate);
    EXPECT_OK(hipEventSynchronize(event));
    EXPECT_EQ(read_int(value), 42);
    finish(peer);
    EXPECT_OK(hipEventDestroy(event));
    EXPECT_OK(hipFree(value));
}

TEST(a_process_that_is_killed_takes_nothing_with_it) {
    struct peer peer = start_peer(offer_and_hang);
    struct offer offer = receive_offer(peer.socket);
    int *value = open_ints(offer.memory);
    hipEvent_t event = NULL;
    EXPECT_OK(hipIpcOpenEventHandle(&event, offer.event));
    EXPECT_OK(hipStreamWaitEvent(NULL, event, 0));
    EXPECT_OK(launch_add(value, 1, 2, NULL));
    EXPECT_EQ(hipStreamQuery(NULL), hipErrorNotReady);
    EXPECT_OK(kill(peer.process, SIGKILL));
    EXPECT_EQ(hipEventSynchronize(event), hipErrorLaunchFailure);
    EXPECT_EQ(waitpid(peer.process, NULL, 0), peer.process);
    EXPECT_EQ(read_int(value), 42);
    close(peer.socket);
    EXPECT_OK(hipIpcCloseMemHandle(value));
    EXPECT_OK(hipEventDestroy(event));
    EXPECT_EQ(hipIpcOpenMemHandle((void **)&value, offer.memory, 1), hipErrorInvalidDevicePointer);
    EXPECT_EQ(hipIpcOpenEventHandle(&event, offer.event), hipErrorInvalidValue);
}

TEST(another_process_uses_an_allocation_of_an_exported_pool) {
    hipMemPoolProps properties = {hipMemAllocationTypePinned, hipMemHandleTypePosixFileDescriptor,
                                  .location = {hipMemLocationTypeDevice, 0}};
    hipMemPool_t pool = NULL;
    struct offer offer = {0};
    int *value = NULL, descriptor = -1;
    EXPECT_OK(hipMemPoolCreate(&pool, &properties));
    EXPECT_OK(hipMemPoolExportToShareableHandle(&descriptor, pool, properties.handleTypes, 0));
    offer.pool = dup(descriptor);
    struct peer peer = start_peer(add_in_a_pool);
    EXPECT_OK(hipMallocFromPoolAsync((void **)&value, sizeof *value, pool, NULL));
    EXPECT_OK(hipMemsetD32(value, 40, 1));
    EXPECT_OK(hipDeviceSynchronize());
    EXPECT_OK(hipMemPoolExportPointer(&offer.from_pool, value));
    send_offer(peer.socket, &offer);
    finish(peer);
    EXPECT_EQ(read_int(value), 42);
    EXPECT_OK(hipFree(value));
    EXPECT_OK(hipMemPoolDestroy(pool));
    close(offer.pool);
    close(descriptor);
}

TEST(a_process_imports_from_its_own_pool) {
    hipMemPoolProps properties = {hipMemAllocationTypePinned, hipMemHandleTypePosixFileDescriptor,
                                  .location = {hipMemLocationTypeDevice, 0}};
    hipMemPool_t pool = NULL, imported_pool = NULL;
    hipMemPoolPtrExportData shared;
    int *value = NULL, *imported = NULL, descriptor = -1;
    EXPECT_OK(hipMemPoolCreate(&pool, &properties));
    EXPECT_OK(hipMemPoolExportToShareableHandle(&descriptor, pool, properties.handleTypes, 0));
    /* NOLINTNEXTLINE(performance-no-int-to-ptr): HIP passes a descriptor so */
    EXPECT_OK(hipMemPoolImportFromShareableHandle(&imported_pool, (void *)(intptr_t)descriptor,
                                                  properties.handleTypes, 0));
    EXPECT_OK(hipMallocFromPoolAsync((void **)&value, sizeof *value, pool, NULL));
    EXPECT_OK(hipMemsetD32(value, 40, 1));
    EXPECT_OK(hipMemPoolExportPointer(&shared, value));
    for (int round = 1; round <= 2; round++) {
        if (!EXPECT_OK(hipMemPoolImportPointer((void **)&imported, imported_pool, &shared))) return;
        EXPECT_OK(launch_add(imported, 1, 1, NULL));
        EXPECT_OK(round == 1 ? hipFreeAsync(imported, NULL) : hipFree(imported));
        EXPECT_EQ(read_int(value), 40 + round);
    }
    EXPECT_OK(hipFree(value));
    EXPECT_EQ(hipMemPoolImportPointer((void **)&imported, imported_pool, &shared),
              hipErrorInvalidDevicePointer);
    EXPECT_OK(hipMemPoolDestroy(imported_pool));
    EXPECT_OK(hipMemPoolDestroy(pool));
    close(descriptor);
}

TEST(work_that_runs_during_an_export_loses_no_write) {
    enum { COUNT = 1 << 19, ROUNDS = 60 };
    hipIpcMemHandle_t handle;
    int *values = device_ints(COUNT), *copy = calloc(COUNT, sizeof *copy), wrong = 0;
    for (int round = 0; round < ROUNDS; round++) EXPECT_OK(launch_add(values, COUNT, 1, NULL));
    EXPECT_OK(hipIpcGetMemHandle(&handle, values));
    EXPECT_OK(hipMemcpy(copy, values, COUNT * sizeof *copy, hipMemcpyDeviceToHost));
    for (int i = 0; copy && i < COUNT; i++) wrong += copy[i] != ROUNDS;
    EXPECT_EQ(wrong, 0);
    free(copy);
    EXPECT_OK(hipFree(values));
}

/* In a process that launches no kernel, since compiling one in the background opens files too. */
TEST(freeing_what_was_exported_closes_its_descriptors) { finish(start_peer(export_and_free)); }

TEST(a_handle_that_names_nothing_foreign_is_refused) {
    struct offer offer = {0};
    void *address = NULL, *pinned = NULL;
    int *own = device_ints(1);
    hipEvent_t opened = NULL, event = NULL;
    EXPECT_EQ(hipIpcOpenMemHandle(&address, offer.memory, 1), hipErrorInvalidValue);
    EXPECT_EQ(hipIpcOpenEventHandle(&opened, offer.event), hipErrorInvalidValue);
    EXPECT_OK(hipHostMalloc(&pinned, 4, 0));
    EXPECT_EQ(hipIpcGetMemHandle(&offer.memory, pinned), hipErrorInvalidValue);
    EXPECT_OK(hipIpcGetMemHandle(&offer.memory, own));
    EXPECT_EQ(hipIpcOpenMemHandle(&address, offer.memory, 1), hipErrorInvalidContext);
    EXPECT_EQ(hipIpcCloseMemHandle(own), hipErrorInvalidValue);
    EXPECT_OK(hipEventCreate(&event));
    EXPECT_EQ(hipIpcGetEventHandle(&offer.event, event), hipErrorInvalidConfiguration);
    EXPECT_OK(hipEventDestroy(event));
    EXPECT_OK(hipHostFree(pinned));
    EXPECT_OK(hipFree(own));
}
