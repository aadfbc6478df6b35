/* Pointers into shared and private memory, which have 32 bits on AMD. */
#include "kernel_test.h"

using shared_int = __attribute__((address_space(3))) int;
using private_int = __attribute__((address_space(5))) int;

// NOLINTBEGIN(performance-no-int-to-ptr, google-readability-casting)
template <class T> static __device__ unsigned address_of(T *pointer) {
    return static_cast<unsigned>(reinterpret_cast<size_t>(pointer));
}
template <class T> static __device__ T *at(unsigned address) { return (T *)size_t{address}; }
static __device__ shared_int *in_shared(int *pointer) { return (shared_int *)pointer; }
static __device__ private_int *in_private(int *pointer) { return (private_int *)pointer; }
static __device__ int *flat(shared_int *pointer) { return (int *)pointer; }

KERNEL_TEST(shared_addresses_survive_integers, 3, 64) {
    __shared__ int first[64], second[64];
    __shared__ unsigned short packed;
    const int thread = static_cast<int>(threadIdx.x);
    first[thread] = thread;
    second[thread] = 100 + thread;
    if (thread == 0) packed = address_of(in_shared(second));
    __syncthreads();
    CHECK(*at<shared_int>(packed + 4 * (63 - thread)) == 163 - thread);
    CHECK(flat(at<shared_int>(OPAQUE(address_of(in_shared(first))))) == first);
    CHECK(*at<shared_int>(OPAQUE(address_of(first)) + 4 * thread) == thread); /* from a flat one */
    CHECK(at<shared_int>(OPAQUE(address_of(in_shared(first)) - 4000))[1000 + thread] == thread);
    CHECK(in_shared(first + thread) - in_shared(first + 7) == thread - 7);
    CHECK(address_of(in_shared(first)) % alignof(int) == 0);

    const unsigned constants[] = {(unsigned)(size_t)(shared_int *)first,
                                  (unsigned)(size_t)(shared_int *)&second[5]};
    CHECK(*at<shared_int>(constants[thread % 2]) == (thread % 2 != 0 ? 105 : 0));

    /* Every block has the same addresses. */
    const unsigned before = atomicExch(&test.global[0], packed + 1U);
    CHECK(before == 0 || before == packed + 1U);
    __syncthreads();
    atomicAdd(flat(at<shared_int>(packed)), 1);
    __syncthreads();
    CHECK(second[0] == 164);
}

extern __shared__ int dynamic[];

KERNEL_TEST(dynamic_shared_memory_starts_at_zero, 2, 32, 32 * sizeof(int)) {
    CHECK(address_of(in_shared(dynamic)) == 0 && __builtin_amdgcn_groupstaticsize() == 0);
    *at<shared_int>(4 * threadIdx.x) = 7 * threadIdx.x;
    __syncthreads();
    CHECK(dynamic[31 - threadIdx.x] == 7 * (31 - static_cast<int>(threadIdx.x)));
}

KERNEL_TEST(dynamic_shared_memory_follows_the_static, 1, 32, 32 * sizeof(int)) {
    __shared__ int fixed[32];
    fixed[threadIdx.x] = 1;
    dynamic[threadIdx.x] = 2;
    __syncthreads();
    CHECK(__get_dynamicgroupbaseptr() == dynamic);
    CHECK(at<shared_int>(__builtin_amdgcn_groupstaticsize())[31 - threadIdx.x] == 2);
    CHECK(at<shared_int>(address_of(in_shared(fixed)))[31 - threadIdx.x] == 1);
}

struct cursor {
    shared_int *next;
    int step;
    shared_int *end;
};

static __device__ cursor idle = {nullptr, 9, nullptr};

static __device__ __attribute__((noinline)) cursor advance(cursor from) {
    from.next += from.step;
    return from;
}

KERNEL_TEST(shared_pointers_take_four_bytes_of_memory, 2, 32) {
    __shared__ int values[64];
    __shared__ cursor cursors[32];
    __shared__ shared_int *table[32];
    const int thread = static_cast<int>(threadIdx.x);
    values[thread] = thread;
    values[32 + thread] = 32 + thread;
    cursors[thread] = {in_shared(values + thread), 32, nullptr};
    table[thread] = in_shared(values + thread);
    __syncthreads();
    const int other = 31 - thread;
    CHECK(*advance(cursors[other]).next == 32 + other && !advance(cursors[other]).end);
    CHECK(*table[other] == other && table[other] < in_shared(values + 32));
    CHECK(address_of(&table[other]) - address_of(table) == other * sizeof(shared_int *));

    unsigned words[3];
    memcpy(words, &cursors[other], sizeof words);
    CHECK(sizeof(cursor) == sizeof words && words[1] == 32 && words[2] == ~0U);
    CHECK(words[0] == address_of(in_shared(values + other)));

    shared_int *const halves[] = {(shared_int *)values, nullptr, (shared_int *)&values[32]};
    CHECK(thread % 3 == 1 ? !halves[thread % 3] : *halves[thread % 3] == 16 * (thread % 3));
    CHECK(!idle.next && idle.step == 9 && address_of(idle.end) == ~0U);
    CHECK(!flat(at<shared_int>(OPAQUE(~0U))) &&
          address_of(in_shared(OPAQUE(static_cast<int *>(nullptr)))) == ~0U);
}

static __device__ __attribute__((noinline)) void increase(unsigned address) {
    *at<private_int>(address) += 10;
}

KERNEL_TEST(private_addresses_survive_integers_and_memory, 2, 40) {
    const int thread = static_cast<int>(threadIdx.x);
    int own[4] = {thread, 1, 2, 3};
    const unsigned address = OPAQUE(address_of(in_private(own)));
    private_int *table[] = {in_private(own + 3), nullptr, in_private(own + 1)};
    __syncthreads();
    increase(address + 4 * (thread % 4));
    CHECK(own[thread % 4] == 10 + (thread % 4 != 0 ? thread % 4 : thread));
    CHECK(table[OPAQUE(2)] == in_private(own + 1) && !table[OPAQUE(1)]);
    unsigned words[3];
    memcpy(words, static_cast<void *>(table), sizeof words);
    CHECK(words[0] == address + 12 && words[1] == ~0U && words[2] == address + 4);
}
// NOLINTEND(performance-no-int-to-ptr, google-readability-casting)
