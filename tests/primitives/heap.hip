/* malloc and new under --hipstdpar-interpose-alloc. */
#include "harness/test.h"

#include <cstdlib>
#include <cstring>
#include <hip/hip_runtime.h>
#include <vector>

namespace {

__global__ void increment(char *byte) { ++*byte; }

void expect_reachable(void *block) {
    char *byte = static_cast<char *>(block);
    /* The device side is compiled with this variable too, though no kernel could use it. */
    thread_local char value = 0;
    *byte = ++value;
    increment<<<1, 1>>>(byte);
    EXPECT_OK(hipDeviceSynchronize());
    EXPECT_EQ(*byte, value + 1);
}

} // namespace

TEST(kernels_reach_what_the_program_allocates) {
    for (const size_t size : {1U, 100U, 1U << 20}) {
        std::vector<char> bytes(size);
        expect_reachable(&bytes.back());
        void *aligned = nullptr;
        if (!EXPECT_OK(posix_memalign(&aligned, 4096, size))) return;
        EXPECT_EQ(reinterpret_cast<uintptr_t>(aligned) % 4096, 0);
        expect_reachable(aligned);
        free(aligned);
    }
}

TEST(realloc_keeps_the_contents_also_of_the_c_librarys_blocks) {
    char *text = strdup("kept");
    for (const size_t size : {1U << 24, 1U << 25, 100U}) {
        char *resized = static_cast<char *>(realloc(text, size));
        if (!EXPECT(resized)) break;
        text = resized;
        EXPECT_STRING(text, "kept");
        expect_reachable(text + size - 1);
    }
    free(text);
}

TEST(a_size_that_overflows_is_refused) {
    const volatile size_t huge = SIZE_MAX - 3;
    void *volatile block = malloc(huge);
    EXPECT(!block);
    free(block);
    block = calloc(huge, 2);
    EXPECT(!block);
    free(block);
}
