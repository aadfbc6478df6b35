// Times a program's kernels on one back end and checks every result.
//
// The program defines KERNEL_FILE and includes this file. Kernels are written once for HIP, CUDA
// and OpenCL, in a dialect that each back end defines:
//   KERNEL, DEVICE            function qualifiers
//   WARP_KERNEL, warp_sum()   a kernel that needs warps of 32, and the sum over their lanes
//   GLOBAL, SHARED, SYNC()    address spaces and the block barrier
//   INDEX                     type of a thread index: int in HIP
//   TID_*, BID_*, GID_*       thread index in the block, block index, thread index in the grid
//   GRID_THREADS_X            threads in the grid
#pragma once

#if defined(BENCH_OPENMP)
#include "backends/openmp.h"
#elif defined(BENCH_OPENCL)
#include "backends/opencl.h"
#else
#include "backends/hip.h"
#endif

#include <algorithm>
#include <chrono>
#include <cmath>
#include <cstdint>
#include <cstdio>
#include <cstring>
#include <vector>

// Device copy of a host vector.
template <class T> struct Buffer {
    const size_t size;
    const backend::Pointer<T> ptr;

    explicit Buffer(const std::vector<T> &host)
        : size(host.size()), ptr(backend::upload(host.data(), size * sizeof(T))) {}
    Buffer(size_t count, T fill) : Buffer(std::vector<T>(count, fill)) {}
    Buffer(const Buffer &) = delete;
    ~Buffer() { backend::release(ptr); }

    std::vector<T> read() const {
        std::vector<T> host(size);
        backend::download(host.data(), ptr, size * sizeof(T));
        return host;
    }
};

// Uniform in [low, high), the same on every platform.
template <class T> std::vector<T> uniform(size_t count, double low, double high, uint64_t seed) {
    std::vector<T> values(count);
    uint64_t state = seed * 0x9e3779b97f4a7c15u;
    for (T &value : values) {
        state = state * 6364136223846793005u + 1442695040888963407u;
        value = T(low + (high - low) * double(uint32_t(state >> 32)) / 4294967296.0);
    }
    return values;
}

// False for NaN, which marks output that was never written.
inline bool within(double got, double want, double tolerance) {
    return std::fabs(got - want) <= tolerance;
}

inline unsigned blocks(int threads, int block = 256) { return (threads + block - 1) / block; }

template <class F> double milliseconds(F action) {
    auto start = std::chrono::steady_clock::now();
    action();
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start)
        .count();
}

struct Timer {
    bool check_only = false;
    double first = 0;            // Includes any just-in-time compilation.
    std::vector<double> samples; // Sorted.
    unsigned launches = 0;

    // After one warm-up, samples launch + synchronize at least 3 times and for at least 200 ms.
    // A sample is the mean of `batch` launches.
    template <class F> void run(F launch, int batch = 1) {
        auto once = [&] {
            launch();
            backend::synchronize();
            ++launches;
        };
        first = milliseconds(once);
        if (check_only) {
            samples = {first};
            return;
        }
        for (double spent = 0; samples.size() < 3 || spent < 200;) {
            double ms = milliseconds([&] {
                for (int i = 0; i < batch; ++i) once();
            });
            samples.push_back(ms / batch);
            spent += ms;
        }
        std::sort(samples.begin(), samples.end());
    }
};

struct Benchmark {
    const char *name;
    bool (*run)(Timer &);
};

inline const Benchmark *find_benchmark(const std::vector<Benchmark> &all, const char *name) {
    for (const Benchmark &benchmark : all)
        if (std::strcmp(benchmark.name, name) == 0) return &benchmark;
    std::fprintf(stderr, "unknown kernel '%s'; choose from:", name);
    for (const Benchmark &benchmark : all) std::fprintf(stderr, " %s", benchmark.name);
    std::fprintf(stderr, "\n");
    return nullptr;
}

// Arguments: [--check] [name...]; --check launches each kernel only once.
// Prints the start-up time, then "name, best, ok|WRONG, median, first" per kernel, in milliseconds
// and separated by tabs. Returns 0 if all are right, 1 if any is wrong, 2 on a usage error.
inline int run_benchmarks(const std::vector<Benchmark> &all,
                          const std::vector<const char *> &arguments) {
    bool check_only = false;
    std::vector<Benchmark> chosen;
    for (const char *argument : arguments) {
        if (std::strcmp(argument, "--check") == 0) {
            check_only = true;
        } else if (const Benchmark *found = find_benchmark(all, argument)) {
            chosen.push_back(*found);
        } else {
            return 2;
        }
    }
    if (chosen.empty()) chosen = all;

    std::printf("startup\t%.5f\n", milliseconds(backend::initialize));
    bool all_ok = true;
    for (const Benchmark &benchmark : chosen) {
        Timer timer;
        timer.check_only = check_only;
        const bool ok = benchmark.run(timer);
        all_ok &= ok;
        std::printf("%s\t%.5f\t%s\t%.5f\t%.5f\n", benchmark.name, timer.samples.front(),
                    ok ? "ok" : "WRONG", timer.samples[timer.samples.size() / 2], timer.first);
        std::fflush(stdout);
    }
    return all_ok ? 0 : 1;
}
