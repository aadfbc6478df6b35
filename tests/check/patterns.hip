// Random accesses in random streams, for which the checker must find a race exactly where a plain
// comparison of all pairs does. The program listens to its own findings, in descriptor 99.
// lint: faulty on purpose
#include <hip/hip_runtime.h>

#include "harness/test.h"

#include <sys/mman.h>
#include <unistd.h>

namespace {

constexpr int blocks = 2, threads = 96, steps = 4, launches = 3;
constexpr int words = 1024; // of global memory, and of shared memory
constexpr int findings = 99;

enum Pattern { rising, falling, strided, one_word, indexed, pairs, quads, tiled, pattern_count };

struct Step {
    Pattern pattern;
    int base, block_step, stride;
    int first, end; // the threads that take part
    bool writes, in_shared, barrier;
};

struct Script {
    Step step[steps];
    unsigned serial; // makes every value new
    int stream;
    bool waited_for;
};

__host__ __device__ int words_of(Pattern pattern) {
    return pattern == quads ? 4 : 1 + (pattern == pairs);
}

// Each pattern has its own instruction, whose address has a shape of its own.
template <class Use>
__host__ __device__ void choose(const Step &step, int block, int x, int y, Use use) {
    const int t = y * 16 + x, base = step.base + block * step.block_step;
    switch (step.pattern) {
    case rising: return use(base + t, 0U);
    case falling: return use(base + threads - t, 0U);
    case strided: return use(base + 2 * t, 0U);
    case one_word: return use(base, 0U);
    case indexed: return use(base + t * step.stride % 128, 0U);
    case pairs: return use(base / 2 + t, 0ULL);
    case tiled: return use(base + y * (12 + step.stride) + x, 0U);
    default: return use(base / 4 + t, uint4{});
    }
}

__device__ void make(unsigned &value, unsigned from) { value = from; }
__device__ void make(unsigned long long &value, unsigned from) { value = from * 0x100000001ULL; }
__device__ void make(uint4 &value, unsigned from) { value = uint4{from, from, from, from}; }
__device__ unsigned fold(unsigned long long value) { return static_cast<unsigned>(value); }
__device__ unsigned fold(uint4 value) { return value.x + value.y + value.z + value.w; }

__global__ void perform(Script script, unsigned *global, unsigned *sums) {
    alignas(16) __shared__ unsigned shared[words];
    const int x = threadIdx.x, y = threadIdx.y, t = y * 16 + x;
    for (int i = t; i < words; i += threads) shared[i] = 0;
    __syncthreads();
    unsigned sum = 0;
    for (int i = 0; i < steps; i++) {
        const Step step = script.step[i];
        unsigned *memory = step.in_shared ? shared : global;
        const unsigned fresh = ((script.serial * steps + i) * blocks + blockIdx.x) * threads + t;
        if (t >= step.first && t < step.end)
            choose(step, blockIdx.x, x, y, [&](int index, auto value) {
                auto *elements = reinterpret_cast<decltype(value) *>(memory);
                make(value, fresh);
                if (step.writes)
                    elements[index] = value;
                else
                    sum += fold(elements[index]);
            });
        if (step.barrier) __syncthreads();
    }
    sums[(script.stream * blocks + blockIdx.x) * threads + t] = sum;
}

int below(int limit) {
    static unsigned long long state = 1;
    state = state * 6364136223846793005ULL + 1442695040888963407ULL;
    return static_cast<int>((state >> 33) % limit);
}

Step random_step() {
    const bool few = below(2);
    const int first = few ? below(threads) : 0;
    const Pattern pattern = static_cast<Pattern>(below(pattern_count));
    const bool writes = below(3) == 0;
    const int count = pattern == one_word && writes ? 1 + (below(8) == 0) : 1 + below(40);
    return {pattern,
            below(2) ? 16 * below(8) : below(128),
            below(8) ? 512 : below(64),
            1 + below(20),
            first,
            few || (pattern == one_word && writes) ? first + count : threads,
            writes,
            below(3) == 0,
            below(3) != 0};
}

struct Access {
    int launch, step, block, warp, interval;
    bool writes;
};

// The accesses to each word: global memory's, then those of each block's shared memory.
struct History {
    Access accesses[words * (1 + blocks)][launches * steps * blocks * 3];
    int counts[words * (1 + blocks)];
};

bool are_in_order(const Script *scripts, const Access &first, const Access &second) {
    if (first.launch == second.launch)
        return first.block == second.block &&
               (first.interval != second.interval ||
                (first.warp == second.warp && first.step != second.step));
    bool ordered = scripts[first.launch].stream == scripts[second.launch].stream;
    for (int i = first.launch; i < second.launch; i++) ordered |= scripts[i].waited_for;
    return ordered;
}

bool races_with_history(History &history, const Script *scripts, int word, const Access &access) {
    int &count = history.counts[word];
    for (int i = 0; i < count; i++) {
        const Access &old = history.accesses[word][i];
        const bool is_other_memory = word >= words && old.launch != access.launch;
        if ((old.writes || access.writes) && !is_other_memory &&
            !are_in_order(scripts, old, access))
            return true;
    }
    const Access *last = count ? &history.accesses[word][count - 1] : nullptr;
    if (!last || last->launch != access.launch || last->step != access.step ||
        last->block != access.block || last->warp != access.warp)
        history.accesses[word][count++] = access;
    return false;
}

bool has_race(const Script *scripts) {
    static History history;
    for (int &count : history.counts) count = 0;
    bool found = false;
    for (int i = 0, interval = 0; i < launches * steps && !found; i++) {
        const Step &step = scripts[i / steps].step[i % steps];
        for (int thread = 0; thread < blocks * threads; thread++) {
            const int block = thread / threads, t = thread % threads, size = words_of(step.pattern);
            const Access access = {i / steps, i, block, t / 32, interval, step.writes};
            if (t < step.first || t >= step.end) continue;
            choose(step, block, t % 16, t / 16, [&](int index, auto) {
                for (int word = index * size; word < (index + 1) * size && !found; word++)
                    found = races_with_history(history, scripts,
                                               word + (step.in_shared ? (1 + block) * words : 0),
                                               access);
            });
        }
        interval += step.barrier;
    }
    return found;
}

} // namespace

TEST(races_are_found_where_they_are_and_nowhere_else) {
    if (!EXPECT_EQ(dup2(memfd_create("findings", 0), findings), findings)) return;
    unsigned *global = nullptr, *sums = nullptr;
    hipStream_t streams[2];
    for (hipStream_t &stream : streams) EXPECT_OK(hipStreamCreate(&stream));
    EXPECT_OK(hipMalloc(&sums, 2 * blocks * threads * sizeof *sums));
    EXPECT_OK(hipMalloc(&global, words * sizeof *global));
    EXPECT_OK(hipMemset(global, 0, words * sizeof *global));
    int outcomes[2] = {};
    for (unsigned round = 0; round < 2000; round++) {
        Script scripts[launches];
        for (int i = 0; i < launches; i++) {
            for (Step &step : scripts[i].step) step = random_step();
            scripts[i].serial = 1 + round * launches + i;
            scripts[i].stream = below(4) == 0;
            scripts[i].waited_for = below(3) == 0;
        }
        EXPECT_OK(ftruncate(findings, 0));
        for (const Script &script : scripts) {
            perform<<<blocks, dim3(16, threads / 16), 0, streams[script.stream]>>>(script, global,
                                                                                   sums);
            if (script.waited_for) EXPECT_OK(hipDeviceSynchronize());
        }
        EXPECT_OK(hipDeviceSynchronize());
        const bool found = lseek(findings, 0, SEEK_END) > 0;
        if (found != has_race(scripts))
            FAIL("round %u: %s", round, found ? "false alarm" : "missed");
        outcomes[found]++;
    }
    EXPECT(outcomes[0] > 200 && outcomes[1] > 200);
}
