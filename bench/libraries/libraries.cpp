// Large calls of ROCm's libraries. The peers call the libraries beneath them directly.

#define KERNEL_FILE "libraries/rocm.h"
#ifdef __NVCC__
#include "cuda/libraries.h" // before the harness, whose macros would change it
#endif
#include "harness.h"
#ifdef BENCH_OPENMP
#include "libraries/direct.h"
#endif

#include <complex>
#include <numeric>

namespace {

using std::vector;

constexpr int ITEMS = 1 << 24;

bool run_gemm(Timer &timer) {
    constexpr size_t n = 2048;
    const vector<float> a = uniform<float>(n * n, -1, 1, 1), b = uniform<float>(n * n, -1, 1, 2);
    const Buffer<float> device_a(a), device_b(b), device_c(n * n, NAN);
    const library::Gemm gemm;
    timer.run([&] { gemm(n, device_a.ptr, device_b.ptr, device_c.ptr); });
    const vector<float> c = device_c.read();
    for (size_t at = 0; at < n * n; at += 1021) {
        double want = 0;
        for (size_t k = 0; k < n; ++k) want += double(a[k * n + at % n]) * b[at / n * n + k];
        if (!within(c[at], want, 1e-3)) return false;
    }
    return true;
}

bool run_fft(Timer &timer) {
    constexpr size_t n = 2048;
    const vector<float> in = uniform<float>(2 * n * n, -1, 1, 3);
    const Buffer<float> device_in(in), device_out(2 * n * n, NAN);
    const library::Fft fft(n);
    timer.run([&] { fft(device_in.ptr, device_out.ptr); });
    const vector<float> out = device_out.read();
    constexpr size_t row = 7, column = 1300;
    std::complex<double> want = 0;
    for (size_t at = 0; at < n * n; ++at) {
        const size_t turn = (at / n * row + at % n * column) % n;
        want += std::complex<double>(in[2 * at], in[2 * at + 1]) *
                std::polar(1.0, -2 * M_PI * double(turn) / n);
    }
    const float *got = &out[2 * (row * n + column)];
    return within(got[0], want.real(), 0.01) && within(got[1], want.imag(), 0.01);
}

bool run_csrmv(Timer &timer) {
    constexpr int rows = 1 << 20, per_row = 16;
    vector<int> starts(rows + 1), columns = uniform<int>(size_t{rows} * per_row, 0, 256, 4);
    for (int row = 0; row <= rows; ++row) starts[row] = row * per_row;
    for (int at = 0; at < rows * per_row; ++at)
        columns[at] += std::min(at / per_row, rows - 256 * per_row) + at % per_row * 256;
    const vector<double> values = uniform<double>(columns.size(), -1, 1, 5);
    const vector<double> x = uniform<double>(rows, -1, 1, 6);
    const Buffer<int> device_starts(starts), device_columns(columns);
    const Buffer<double> device_values(values), device_x(x), device_y(rows, 0);
    const library::Spmv spmv({rows, rows * per_row, device_starts.ptr, device_columns.ptr,
                              device_values.ptr, device_x.ptr, device_y.ptr});
    timer.run([&] { spmv(); });
    const vector<double> y = device_y.read();
    for (int row = 0; row < rows; ++row) {
        double want = 0;
        for (int at = starts[row]; at < starts[row + 1]; ++at) want += values[at] * x[columns[at]];
        if (!within(y[row], want, 1e-12)) return false;
    }
    return true;
}

// The factor of the matrix min(i, j) + 1 is all ones. The time includes a copy of the input.
bool run_cholesky(Timer &timer) {
    constexpr size_t n = 3072;
    vector<double> a(n * n);
    for (size_t at = 0; at < n * n; ++at) a[at] = double(std::min(at / n, at % n) + 1);
    const Buffer<double> device_a(a), device_factor(a);
    const library::Cholesky cholesky(n, device_factor.ptr);
    timer.run([&] { cholesky(device_a.ptr); });
    const vector<double> factor = device_factor.read();
    for (size_t at = 0; at < n * n; ++at)
        if (at % n >= at / n && !within(factor[at], 1, 1e-9)) return false;
    return true;
}

template <class Check> bool run_primitive(Timer &timer, library::Primitive which, Check check) {
    const vector<unsigned> in = uniform<unsigned>(ITEMS, 0, 4294967296.0, 7);
    const Buffer<unsigned> device_in(in), device_out(ITEMS, 0);
    const library::Primitives primitives(which, device_in.ptr, device_out.ptr, ITEMS);
    timer.run([&] { primitives(); });
    return check(in, device_out.read());
}

bool run_radixsort(Timer &timer) {
    return run_primitive(timer, library::SORT, [](vector<unsigned> in, const auto &out) {
        std::sort(in.begin(), in.end());
        return in == out;
    });
}

bool run_prefixsum(Timer &timer) {
    return run_primitive(timer, library::SCAN, [](vector<unsigned> in, const auto &out) {
        std::partial_sum(in.begin(), in.end(), in.begin());
        return in == out;
    });
}

bool run_sum(Timer &timer) {
    return run_primitive(timer, library::REDUCE, [](const auto &in, const auto &out) {
        return out[0] == std::accumulate(in.begin(), in.end(), 0U);
    });
}

} // namespace

int main(int argc, char **argv) {
    const vector<Benchmark> benchmarks = {
        {"gemm", run_gemm},
        {"fft", run_fft},
        {"csrmv", run_csrmv},
        {"cholesky", run_cholesky},
        {"radixsort", run_radixsort},
        {"prefixsum", run_prefixsum},
        {"sum", run_sum},
    };
    return run_benchmarks(benchmarks, {argv + 1, argv + argc});
}
