/* The cores, threads and memory that the CPU device takes. It is made on first use, so this is a
 * program of its own. */
#include "harness/shell.h"

#include <hip/hip_runtime_api.h>

#include <dirent.h>
#include <sched.h>
#include <stdlib.h>
#include <string.h>

TEST(there_are_as_many_workers_as_the_affinity_allows) {
    cpu_set_t one;
    CPU_ZERO(&one);
    CPU_SET((size_t)sched_getcpu(), &one);
    EXPECT_OK(sched_setaffinity(0, sizeof one, &one));
    EXPECT_OK(unsetenv("ANYHIP_THREADS"));

    int workers = 0;
    EXPECT_OK(hipDeviceGetAttribute(&workers, hipDeviceAttributeMultiprocessorCount, 0));
    EXPECT_EQ(workers, 1);
}

static int count_threads(void) {
    DIR *tasks = opendir("/proc/self/task");
    int count = 0;
    if (!EXPECT(tasks)) return 0;
    for (const struct dirent *task = readdir(tasks); task; task = readdir(tasks))
        count += task->d_name[0] != '.';
    closedir(tasks);
    return count;
}

static void count_call(void *calls) { ++*(int *)calls; }

/* A host function needs its stream's own thread. */
TEST(idle_streams_do_not_each_keep_a_thread) {
    enum { STREAMS = 1000 };
    static hipStream_t streams[STREAMS];
    int calls = 0;
    for (int i = 0; i < STREAMS; i++) {
        EXPECT_OK(hipStreamCreateWithFlags(&streams[i], hipStreamNonBlocking));
        EXPECT_OK(hipLaunchHostFunc(streams[i], count_call, &calls));
        EXPECT_OK(hipStreamSynchronize(streams[i]));
    }
    EXPECT_EQ(calls, STREAMS);
    EXPECT(count_threads() < STREAMS / 2);
    for (int i = 0; i < STREAMS; i++) EXPECT_OK(hipStreamDestroy(streams[i]));
}

static long resident_kibibytes(void) {
    const char *line = strstr(test_read_file("/proc/self/status"), "VmRSS:");
    return line ? strtol(line + strlen("VmRSS:"), NULL, 10) : 0;
}

/* Were it not used again, this memory would add up to a gigabyte. */
TEST(freed_device_memory_does_not_pile_up) {
#ifdef __SANITIZE_ADDRESS__
    test_skip("the sanitizer holds on to what is freed");
    return;
#endif
    long before = resident_kibibytes();
    for (size_t step = 0; step < 100000; step++) {
        size_t bytes = step % 1000 ? 1 + (step * 37 % 10000) : (step % 7000 + 2000) << 10;
        void *memory = NULL;
        EXPECT_OK(hipMalloc(&memory, bytes));
        EXPECT_OK(hipMemset(memory, 1, bytes));
        EXPECT_OK(hipFree(memory));
    }
    EXPECT(before > 0 && resident_kibibytes() - before < 64 << 10);
}
