// The same calls, made directly of OpenBLAS, pocketfft and oneTBB. hipSPARSE has no library beneath
// it on the CPU, so the sparse product is a loop under OpenMP.
#pragma once

#include "libraries/jobs.h"

#include <cblas.h>
#include <pocketfft_hdronly.h>
#include <tbb/parallel_reduce.h>
#include <tbb/parallel_scan.h>
#include <tbb/parallel_sort.h>

#include <numeric>

extern "C" void dpotrf_(const char *part, const int *n, double *a, const int *step, int *info,
                        size_t part_length);

void nothing(int) {}

namespace library {

struct Gemm {
    void operator()(int n, const float *a, const float *b, float *c) const {
        cblas_sgemm(CblasColMajor, CblasNoTrans, CblasNoTrans, n, n, n, 1, a, n, b, n, 0, c, n);
    }
};

struct Fft {
    size_t n;

    explicit Fft(size_t n) : n(n) {}
    void operator()(float *in, float *out) const {
        using Complex = std::complex<float>;
        const pocketfft::stride_t strides = {ptrdiff_t(n * sizeof(Complex)), sizeof(Complex)};
        const size_t all_threads = 0;
        pocketfft::c2c({n, n}, strides, strides, {0, 1}, pocketfft::FORWARD,
                       reinterpret_cast<Complex *>(in), reinterpret_cast<Complex *>(out), 1.0F,
                       all_threads);
    }
};

struct Spmv {
    SparseProduct job;

    explicit Spmv(const SparseProduct &job) : job(job) {}
    void operator()() const {
#pragma omp parallel for
        for (int row = 0; row < job.rows; ++row) {
            double sum = 0;
            for (int at = job.starts[row]; at < job.starts[row + 1]; ++at)
                sum += job.values[at] * job.x[job.columns[at]];
            job.y[row] = sum;
        }
    }
};

struct Cholesky {
    int n;
    double *factor;

    Cholesky(int n, double *factor) : n(n), factor(factor) {}
    void operator()(const double *a) const {
        int info = 0;
        std::memcpy(factor, a, sizeof(double) * n * n);
        dpotrf_("L", &n, factor, &n, &info, 1);
    }
};

struct Primitives {
    using Range = tbb::blocked_range<int>;
    Primitive which;
    const unsigned *in;
    unsigned *out;
    int count;

    Primitives(Primitive which, const unsigned *in, unsigned *out, int count)
        : which(which), in(in), out(out), count(count) {}
    void operator()() const {
        const auto add = [this](Range range, unsigned sum) {
            return std::accumulate(in + range.begin(), in + range.end(), sum);
        };
        const auto scan = [&](Range range, unsigned sum, bool is_final) {
            if (!is_final) return add(range, sum);
            for (int i = range.begin(); i < range.end(); ++i) out[i] = sum += in[i];
            return sum;
        };
        if (which == SORT) tbb::parallel_sort(out, std::copy(in, in + count, out));
        if (which == SCAN) tbb::parallel_scan(Range(0, count), 0U, scan, std::plus<>());
        if (which == REDUCE) *out = tbb::parallel_reduce(Range(0, count), 0U, add, std::plus<>());
    }
};

} // namespace library
