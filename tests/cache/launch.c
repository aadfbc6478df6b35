/* launch CODE_OBJECT BLOCK_SIZE...
 *
 * Runs the kernel `fill` once for each block size, prints the sum of what it wrote, and then from
 * where kernels were loaded. A size of - stands for those on standard input. */
#include <hip/hip_runtime_api.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_THREADS = 1024 };

static void check(hipError_t error) {
    if (error == hipSuccess) return;
    printf("failed with %s\n", hipGetErrorName(error));
    exit(1);
}

static void print_sum(hipFunction_t fill, int *numbers, unsigned threads) {
    check(hipModuleLaunchKernel(fill, 1, 1, 1, threads, 1, 1, 0, NULL, (void *[]){(void *)&numbers},
                                NULL));
    check(hipDeviceSynchronize());
    int sum = 0;
    for (unsigned i = 0; i < threads; i++) sum += numbers[i];
    printf("sum %d\n", sum);
}

static void print_sources(void) {
    FILE *maps = fopen("/proc/self/maps", "re");
    char line[4096];
    while (maps && fgets(line, sizeof line, maps)) {
        if (!strstr(line, " r-x")) continue;
        if (strstr(line, "memfd:anyhip-kernel")) puts("loaded from memory");
        if (strstr(line, ".anyhip\n")) puts("loaded from a file");
    }
    if (maps) fclose(maps);
}

int main(int count, char **arguments) {
    hipModule_t module = NULL;
    hipFunction_t fill = NULL;
    int *numbers = NULL;
    if (count < 3) return 2;
    check(hipModuleLoad(&module, arguments[1]));
    check(hipModuleGetFunction(&fill, module, "fill"));
    check(hipHostMalloc((void **)&numbers, MAX_THREADS * sizeof *numbers, 0));
    for (int i = 2; i < count; i++) {
        const unsigned threads = (unsigned)strtoul(arguments[i], NULL, 10);
        if (threads) print_sum(fill, numbers, threads);
        for (char line[32]; !threads && fgets(line, sizeof line, stdin);)
            print_sum(fill, numbers, (unsigned)strtoul(line, NULL, 10));
    }
    print_sources();
    check(hipHostFree(numbers));
    check(hipModuleUnload(module));
    return 0;
}
