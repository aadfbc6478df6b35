/* Takes the steps that its arguments name, for faults.c and profiling.c. lint: faulty on purpose */
#include <hip/hip_runtime.h>

#include <assert.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

__device__ bool is_culprit() { return blockIdx.x == 2 && blockIdx.y == 1 && threadIdx.x == 37; }

__global__ void store_through(int *good, int *wild) { *(is_culprit() ? wild : good) = 1; }

__device__ __noinline__ int descend(int *good, int depth) {
    volatile int frame[64];
    frame[depth % 64] = depth;
    return depth < 0 ? 0 : descend(good, depth + 1) + frame[*good];
}

__global__ void overflow(int *good) {
    __syncthreads();
    if (is_culprit()) *good = descend(good, 0);
}

__device__ __noinline__ int allocate_and_descend(int depth) {
    void *volatile block = malloc(2000);
    if (depth % 64) free(block);
    return depth < 0 ? 0 : allocate_and_descend(depth + 1) + (block != nullptr);
}

__global__ void overflow_in_malloc(int *good) {
    __syncthreads();
    if (is_culprit()) *good = allocate_and_descend(0);
}

/* A block of 1024 threads needs 1 TiB. */
__global__ void hoard(int *good) {
    volatile char array[1 << 30];
    array[*good] = 1;
    __syncthreads();
    *good = array[threadIdx.x];
}

__global__ void share_too_much(int *good) {
    __shared__ volatile char tile[(64 << 10) + 1];
    tile[threadIdx.x] = 1;
    *good = tile[0];
}

__global__ void overrun_heap(long bytes) {
    if (!is_culprit()) return;
    volatile char *first = static_cast<char *>(malloc(100));
    void *volatile second = malloc(2000);
    for (long i = 0; i < bytes; i += i < 4096 ? 1 : 1024) first[i] = 1;
    free(second);
}

__global__ void give_up(int how, int *good) {
    if (is_culprit() && how == 0) printf("last words\n");
    assert(how != 0 || !is_culprit());
    if (is_culprit() && how == 1) __builtin_trap();
    if (is_culprit() && how == 2) printf("%s\n", reinterpret_cast<char *>(0x40));
    if (is_culprit() && how == 3) free(good + 8);
}

__global__ void abandon(int *flag, int *wild) {
    if (is_culprit()) *flag = *wild;
    while (atomicAdd(flag, 0) == 0) {
    }
}

static int *const wild = reinterpret_cast<int *>(0x40);
static const dim3 grid(3, 2);
static int *good;

static void prepare() {
    if (hipMalloc(&good, 256) || hipMemset(good, 0, 256)) exit(1);
}

static void synchronize() { printf("synchronize: %s\n", hipGetErrorName(hipDeviceSynchronize())); }

static void run_sound_kernel() {
    store_through<<<grid, 64>>>(good, good);
    synchronize();
}

static void run_wild_kernel() {
    store_through<<<grid, 64>>>(good, wild);
    synchronize();
}

static void crash_host() {
    fflush(stdout);
    *static_cast<volatile int *>(wild) = 1;
}

static struct sigaction previous;

static void own_handler(int, siginfo_t *info, void *) {
    printf("own handler: %p\n", info->si_addr);
    exit(42);
}

static void chaining_handler(int number, siginfo_t *info, void *context) {
    printf("chaining handler\n");
    fflush(stdout);
    previous.sa_sigaction(number, info, context);
}

static void install(void (*handler)(int, siginfo_t *, void *)) {
    struct sigaction action = {};
    action.sa_sigaction = handler;
    action.sa_flags = SA_SIGINFO;
    sigaction(SIGSEGV, &action, &previous);
}

static void block_all_signals() {
    sigset_t all;
    sigfillset(&all);
    pthread_sigmask(SIG_BLOCK, &all, nullptr);
}

/* Only a thread that blocks nothing could take the signal away from sigwait. */
static void await_own_signal() {
    block_all_signals();
    kill(getpid(), SIGUSR1);
    usleep(20000);
    sigset_t wanted;
    sigemptyset(&wanted);
    sigaddset(&wanted, SIGUSR1);
    int number = 0;
    sigwait(&wanted, &number);
    printf("got own signal\n");
}

/* Each child looks at its memory only when the other has written to its own. */
static void fork_children() {
    int count = 0;
    int turns[2][2];
    if (hipGetDeviceCount(&count) || pipe(turns[0]) || pipe(turns[1])) exit(1);
    for (int child = 0; child < 2; child++) {
        if (fork() != 0) continue;
        char byte = 0;
        prepare();
        if (hipMemset(good, child + 1, 1) || hipDeviceSynchronize() ||
            write(turns[child][1], &byte, 1) != 1 || read(turns[!child][0], &byte, 1) != 1 ||
            hipMemcpy(&byte, good, 1, hipMemcpyDefault))
            exit(1);
        printf("child %d reads %d\n", child + 1, byte);
        store_through<<<grid, 64>>>(good, good);
        exit(0);
    }
    while (wait(nullptr) > 0) continue;
    exit(0);
}

static const struct {
    const char *name;
    void (*run)();
} steps[] = {
    {"sound", run_sound_kernel},
    {"wild", run_wild_kernel},
    {"unwatched", [] { store_through<<<grid, 64>>>(good, good); }},
    {"noncanonical",
     [] { store_through<<<grid, 64>>>(good, reinterpret_cast<int *>(1ULL << 60)); }},
    {"overflow", [] { overflow<<<grid, 64>>>(good); }},
    {"overflow-in-malloc", [] { overflow_in_malloc<<<grid, 64>>>(good); }},
    {"assert", [] { give_up<<<grid, 64>>>(0, good); }},
    {"trap", [] { give_up<<<grid, 64>>>(1, good); }},
    {"wild-string", [] { give_up<<<grid, 64>>>(2, good); }},
    {"bad-free", [] { give_up<<<grid, 64>>>(3, good); }},
    {"overrun-heap", [] { overrun_heap<<<grid, 64>>>(100000); }},
    {"leave-heap", [] { overrun_heap<<<grid, 64>>>(1L << 40); }},
    {"abandon", [] { abandon<<<grid, 64>>>(good, wild); }},
    {"hoard", [] { hoard<<<1024, 1024>>>(good); }},
    {"share-too-much", [] { share_too_much<<<1, 1>>>(good); }},
    {"last-error", [] { printf("last error: %s\n", hipGetErrorName(hipGetLastError())); }},
    {"synchronize", synchronize},
    {"reset", [] { hipDeviceReset() ? exit(1) : prepare(); }},
    {"crash", crash_host},
    {"raise", [] { raise(SIGSEGV); }},
    {"handle", [] { install(own_handler); }},
    {"chain", [] { install(chaining_handler); }},
    {"restore", [] { sigaction(SIGSEGV, &previous, nullptr); }},
    {"block", block_all_signals},
    {"sigwait", await_own_signal},
};

int main(int count, char **arguments) {
    if (count > 1 && strcmp(arguments[1], "fork") == 0) fork_children();
    prepare();
    for (int i = 1; i < count; i++)
        for (const auto &step : steps)
            if (strcmp(step.name, arguments[i]) == 0) step.run();
}
