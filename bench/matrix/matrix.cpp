// A product of half-precision matrices. OpenBLAS multiplies the same numbers as floats.

#ifdef __NVCC__
#include <mma.h> // before the harness, whose macros would change it
#endif

#define KERNEL_FILE "matrix/kernels.h"
#include "harness.h"

#ifdef BENCH_OPENBLAS
#include <cblas.h>

using Half = float;
constexpr int BLOCK_EDGE = 1, BLOCK_THREADS = 1;

void nothing(int) {}

static void hgemm(const float *a, const float *b, float *c, int n) {
    cblas_sgemm(CblasRowMajor, CblasNoTrans, CblasTrans, n, n, n, 1, a, n, b, n, 0, c, n);
}
#endif

namespace {

using std::vector;

// Multiples of 1/64, which halves hold exactly, and floats the sums of their products.
vector<Half> sixty_fourths(size_t count, uint64_t seed) {
    vector<Half> values;
    values.reserve(count);
    for (const int value : uniform<int>(count, -64, 64, seed))
        values.push_back(Half(float(value) / 64));
    return values;
}

bool run_hgemm(Timer &timer) {
    constexpr int n = 3072;
    constexpr size_t count = size_t{n} * n;
    const vector<Half> a = sixty_fourths(count, 1), b = sixty_fourths(count, 2);
    const Buffer<Half> device_a(a), device_b(b);
    const Buffer<float> device_c(count, NAN);
    timer.run([&] {
        LAUNCH(hgemm, dim3(n / BLOCK_EDGE, n / BLOCK_EDGE), dim3(BLOCK_THREADS), device_a.ptr,
               device_b.ptr, device_c.ptr, n);
    });
    const vector<float> c = device_c.read();
    for (size_t at = 0; at < count; at += 1021) {
        double want = 0;
        for (int k = 0; k < n; ++k)
            want += double(float(a[at / n * n + k])) * float(b[at % n * n + k]);
        if (!within(c[at], want, 1e-3)) return false;
    }
    return std::none_of(c.begin(), c.end(), [](float value) { return std::isnan(value); });
}

} // namespace

int main(int argc, char **argv) {
    const vector<Benchmark> benchmarks = {
        {"hgemm", run_hgemm},
    };
    return run_benchmarks(benchmarks, {argv + 1, argv + argc});
}
