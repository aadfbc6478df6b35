/* The main program of a file of generated kernels: `PROGRAM INDEX host|device` runs one of them and
 * writes a struct fuzz_output per launch to standard output. */
#include "base/memory.h"
#include "fuzz/program/case.h"
#include "fuzz/program/host_grid.h"
#include "fuzz/random.h"

#include <hip/hip_runtime_api.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/time.h>

/* A program that is only to run on devices is linked without the host's build. */
#pragma weak fuzz_host_cases

/* Of the program's own CPU time, which a busy machine and the kernel compiler do not use up. A
 * kernel takes milliseconds, but may spin while the system holds up the thread that it waits for.
 */
enum { SECONDS_UNTIL_HUNG = 2 };

static _Alignas(16) struct fuzz_input input;
static _Alignas(16) struct fuzz_output output;

/* The launch in progress. */
static struct {
    fuzz_kernel *kernel;
    u32 p0, few, count;
    u64 p1;
} call;

static void fill_input(u64 *random) {
    for (size_t i = 0; i < COUNT_OF(input.words); i++) input.words[i] = (u32)random_next(random);
    for (size_t i = 0; i < FUZZ_INPUTS; i++) {
        u64 bits = random_next(random);
        input.bytes[i] = (u8)bits;
        input.halves[i] = (u16)(bits >> 8);
        input.wides[i] = bits >> (bits % 64); /* of every magnitude */
        input.floats[i] = (f32)(i32)(bits >> 24) / 0x1p27F;
        input.doubles[i] = (f64)(i64)bits / 0x1p58;
    }
    memcpy(input.records, input.words, sizeof input.records);
    for (u32 i = 0; i < FUZZ_MAX_THREADS; i++) {
        u32 other = (u32)(random_next(random) % (i + 1));
        input.permutation[i] = input.permutation[other];
        input.permutation[other] = i;
    }
}

static void choose_arguments(const struct fuzz_launch *launch, u64 *random) {
    struct fuzz_shape grid = launch->grid, block = launch->block;
    u64 threads = (u64)grid.x * grid.y * grid.z * block.x * block.y * block.z;
    call.p0 = (u32)random_next(random);
    call.p1 = random_next(random);
    call.few = 1 + (u32)(random_next(random) % 40);
    call.count = (u32)(random_next(random) % (3 * threads));
}

static void run_host_thread(void) {
    call.kernel(&input, call.p0, call.p1, call.few, false, &output, output.region0, output.region1,
                call.count, NULL);
}

/* Runs in two orders, which checks the generator's promise of one result. */
static void run_on_host(const struct fuzz_launch *launch) {
    static struct fuzz_output first;
    input.flags = output.own;
    host_grid_run(launch, false, run_host_thread);
    first = output;
    memset(&output, 0, sizeof output);
    host_grid_run(launch, true, run_host_thread);
    if (memcmp((const char *)&first, (const char *)&output, sizeof output) == 0) return;
    fputs("the result depends on the order of the threads\n", stderr);
    exit(EXIT_FAILURE);
}

static void require(hipError_t status) {
    if (status == hipSuccess) return;
    fprintf(stderr, "%s\n", hipGetErrorName(status));
    exit(EXIT_FAILURE);
}

static void *upload(const void *data, size_t size) {
    void *copy = NULL;
    require(hipMalloc(&copy, size));
    require(hipMemcpy(copy, data, size, hipMemcpyHostToDevice));
    return copy;
}

static dim3 as_dim3(struct fuzz_shape shape) { return (dim3){shape.x, shape.y, shape.z}; }

static void run_on_device(const struct fuzz_launch *launch) {
    struct fuzz_output *out = upload(&output, sizeof output);
    input.flags = out->own;
    void *in = upload(&input, sizeof input);
    void *region0 = out->region0, *region1 = out->region1, *nowhere = NULL;
    bool never = false;
    void *arguments[] = {(void *)&in, &call.p0,        &call.p1,         &call.few,
                         &never,      (void *)&out,    (void *)&region0, (void *)&region1,
                         &call.count, (void *)&nowhere};
    require(hipLaunchKernel((const void *)call.kernel, as_dim3(launch->grid),
                            as_dim3(launch->block), arguments, FUZZ_DYNAMIC_SHARED_BYTES, NULL));
    require(hipMemcpy(&output, out, sizeof output, hipMemcpyDeviceToHost));
    require(hipFree(out));
    require(hipFree(in));
}

int main(int argc, char **argv) {
    unsigned long index = argc == 3 ? strtoul(argv[1], NULL, 10) : fuzz_case_count;
    if (index >= fuzz_case_count) {
        fprintf(stderr, "usage: %s INDEX host|device > OUTPUT\n", argv[0]);
        return 2;
    }
    bool on_host = strcmp(argv[2], "host") == 0;
    const struct fuzz_case *chosen = on_host ? &fuzz_host_cases[index] : &fuzz_device_cases[index];
    setitimer(ITIMER_VIRTUAL, &(struct itimerval){.it_value.tv_sec = SECONDS_UNTIL_HUNG}, NULL);
    u64 random = chosen->seed;
    fill_input(&random);
    call.kernel = chosen->kernel;
    for (u32 i = 0; i < chosen->launch_count; i++) {
        choose_arguments(&chosen->launches[i], &random);
        memset(&output, 0, sizeof output);
        if (on_host)
            run_on_host(&chosen->launches[i]);
        else
            run_on_device(&chosen->launches[i]);
        if (fwrite(&output, sizeof output, 1, stdout) != 1) return EXIT_FAILURE;
    }
    return EXIT_SUCCESS;
}
