/* The driver shuts down in an exit handler of its own. Work that is left must finish before that,
 * and a destructor that runs afterwards must be able to clean up. */
#include <hip/hip_runtime.h>

#include <cstdio>
#include <unistd.h>

static __global__ void greet() { printf("last words\n"); }

static struct owner {
    void *memory = nullptr;
    hipStream_t stream = nullptr;

    ~owner() {
        if (hipStreamSynchronize(stream) == hipSuccess && hipFree(memory) == hipSuccess &&
            hipStreamDestroy(stream) == hipSuccess)
            puts("cleaned up");
    }
} older_than_the_driver;

int main() {
    owner &own = older_than_the_driver;
    if (hipMalloc(&own.memory, 1) || hipStreamCreate(&own.stream) ||
        hipLaunchHostFunc(own.stream, [](void *) { usleep(100000); }, nullptr))
        return 1;
    greet<<<1, 1, 0, own.stream>>>();
}
