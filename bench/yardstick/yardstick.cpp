// Twelve typical GPU kernels and an empty launch: their data, launches and checks.

#define KERNEL_FILE "yardstick/kernels.h"
#include "harness.h"

namespace {

using std::vector;

bool run_triad(Timer &timer) {
    const int n = 20000003;
    const float s = 1.7f;
    auto b = uniform<float>(n, -1, 1, 1), c = uniform<float>(n, -1, 1, 2);
    Buffer<float> d_a(n, NAN), d_b(b), d_c(c);
    timer.run([&] { LAUNCH(triad, dim3(blocks(n)), dim3(256), d_a.ptr, d_b.ptr, d_c.ptr, s, n); });
    auto a = d_a.read();
    for (int i = 0; i < n; ++i)
        if (!within(a[i], b[i] + double(s) * c[i], 1e-6)) return false;
    return true;
}

bool run_square(Timer &timer) {
    const int n = 20000003;
    auto in = uniform<float>(n, -8, 8, 3);
    Buffer<float> d_out(n, NAN), d_in(in);
    timer.run([&] { LAUNCH(square, dim3(512), dim3(256), d_out.ptr, d_in.ptr, n); });
    auto out = d_out.read();
    for (int i = 0; i < n; ++i)
        if (out[i] != in[i] * in[i]) return false;
    return true;
}

bool run_rowsum(Timer &timer) {
    const int rows = 16000, cols = 2000;
    auto in = uniform<float>(rows * cols, -1, 1, 4);
    Buffer<float> d_out(rows, NAN), d_in(in);
    timer.run(
        [&] { LAUNCH(rowsum, dim3(blocks(rows)), dim3(256), d_out.ptr, d_in.ptr, rows, cols); });
    auto out = d_out.read();
    for (int row = 0; row < rows; ++row) {
        double sum = 0;
        for (int col = 0; col < cols; ++col) sum += in[row * cols + col];
        if (!within(out[row], sum, 2e-3)) return false;
    }
    return true;
}

bool run_stencil(Timer &timer) {
    const int n = 256;
    const double c0 = 0.4, c1 = 0.1, untouched = -7;
    auto in = uniform<double>(n * n * n, -1, 1, 5);
    Buffer<double> d_out(in.size(), untouched), d_in(in);
    const dim3 grid(n / 16, n / 16, n), block(16, 16);
    timer.run([&] { LAUNCH(stencil, grid, block, d_out.ptr, d_in.ptr, c0, c1, n); });
    auto out = d_out.read();
    auto inner = [&](int v) { return v > 0 && v < n - 1; };
    for (int i = 0; i < n * n * n; ++i) {
        double want = untouched;
        if (inner(i % n) && inner(i / n % n) && inner(i / n / n)) {
            want = c0 * in[i];
            for (int step : {1, n, n * n}) want += c1 * (in[i - step] + in[i + step]);
        }
        if (!within(out[i], want, 1e-14)) return false;
    }
    return true;
}

bool run_sgemm(Timer &timer) {
    const int n = 768;
    auto a = uniform<float>(n * n, -1, 1, 6), b = uniform<float>(n * n, -1, 1, 7);
    Buffer<float> d_c(n * n, NAN), d_a(a), d_b(b);
    const dim3 grid(n / 16, n / 16), block(16, 16);
    timer.run([&] { LAUNCH(sgemm, grid, block, d_c.ptr, d_a.ptr, d_b.ptr, n); });
    auto c = d_c.read();
    for (int row = 0; row < n; ++row) {
        vector<double> want(n);
        for (int k = 0; k < n; ++k)
            for (int col = 0; col < n; ++col) want[col] += double(a[row * n + k]) * b[k * n + col];
        for (int col = 0; col < n; ++col)
            if (!within(c[row * n + col], want[col], 5e-4)) return false;
    }
    return true;
}

bool run_reduce(Timer &timer) {
    const int n = 20000003;
    auto in = uniform<float>(n, -1, 1, 8);
    Buffer<float> d_out(blocks(n), NAN), d_in(in);
    timer.run([&] { LAUNCH(reduce, dim3(blocks(n)), dim3(256), d_out.ptr, d_in.ptr, n); });
    auto out = d_out.read();
    for (int base = 0; base < n; base += 256) {
        double sum = 0;
        for (int i = base; i < std::min(base + 256, n); ++i) sum += in[i];
        if (!within(out[base / 256], sum, 1e-4)) return false;
    }
    return true;
}

bool run_scan(Timer &timer) {
    const int n = 10000003;
    auto in = uniform<int>(n, 0, 1000, 9);
    Buffer<int> d_out(n, -1), d_in(in);
    timer.run([&] { LAUNCH(scan, dim3(blocks(n)), dim3(256), d_out.ptr, d_in.ptr, n); });
    auto out = d_out.read();
    for (int i = 0, sum = 0; i < n; ++i) {
        sum = (i % 256 ? sum : 0) + in[i];
        if (out[i] != sum) return false;
    }
    return true;
}

bool run_transpose(Timer &timer) {
    const int n = 4000;
    auto in = uniform<float>(n * n, -1, 1, 10);
    Buffer<float> d_out(n * n, NAN), d_in(in);
    const dim3 grid(n / 16, n / 16), block(16, 16);
    timer.run([&] { LAUNCH(transpose, grid, block, d_out.ptr, d_in.ptr, n); });
    auto out = d_out.read();
    for (int y = 0; y < n; ++y)
        for (int x = 0; x < n; ++x)
            if (out[y * n + x] != in[x * n + y]) return false;
    return true;
}

bool run_nbody(Timer &timer) {
    const int n = 8192;
    const float softening = 0.01f;
    auto r = uniform<float>(4 * n, 0, 1, 11);
    vector<float4> body(n);
    for (int i = 0; i < n; ++i)
        body[i] = float4{r[4 * i], r[4 * i + 1], r[4 * i + 2], r[4 * i + 3]};
    Buffer<float4> d_accel(n, float4{NAN, NAN, NAN, NAN}), d_body(body);
    timer.run(
        [&] { LAUNCH(nbody, dim3(blocks(n)), dim3(256), d_accel.ptr, d_body.ptr, softening, n); });
    auto accel = d_accel.read();
    for (int i = 0; i < n; ++i) {
        double ax = 0, ay = 0, az = 0, scale = 0;
        for (const float4 &q : body) {
            double dx = q.x - body[i].x, dy = q.y - body[i].y, dz = q.z - body[i].z;
            double d2 = dx * dx + dy * dy + dz * dz + softening, d = std::sqrt(d2),
                   s = q.w / (d2 * d);
            ax += dx * s;
            ay += dy * s;
            az += dz * s;
            scale += d * s;
        }
        const double tolerance = 1e-5 * scale;
        if (!within(accel[i].x, ax, tolerance) || !within(accel[i].y, ay, tolerance) ||
            !within(accel[i].z, az, tolerance))
            return false;
    }
    return true;
}

bool run_blackscholes(Timer &timer) {
    const int n = 4000003;
    const float rate = 0.02f, vol = 0.3f;
    auto spot = uniform<float>(n, 5, 30, 12), strike = uniform<float>(n, 1, 100, 13),
         years = uniform<float>(n, 0.25, 10, 14);
    Buffer<float> d_call(n, NAN), d_put(n, NAN), d_spot(spot), d_strike(strike), d_years(years);
    timer.run([&] {
        LAUNCH(blackscholes, dim3(blocks(n)), dim3(256), d_call.ptr, d_put.ptr, d_spot.ptr,
               d_strike.ptr, d_years.ptr, rate, vol, n);
    });
    auto call = d_call.read(), put = d_put.read();
    auto cdf = [](double d) { return 0.5 * std::erfc(-d / std::sqrt(2.0)); };
    for (int i = 0; i < n; ++i) {
        double s = spot[i], x = strike[i], t = years[i], spread = vol * std::sqrt(t);
        double d1 = (std::log(s / x) + (rate + 0.5 * vol * vol) * t) / spread;
        double discounted = x * std::exp(-rate * t);
        double want = s * cdf(d1) - discounted * cdf(d1 - spread);
        if (!within(call[i], want, 1e-4) || !within(put[i], want - s + discounted, 1e-4))
            return false;
    }
    return true;
}

bool run_mandelbrot(Timer &timer) {
    const int n = 1024, limit = 256;
    const auto shift = uniform<float>(2, 0, 0.01, 15);
    const float x0 = -2 + shift[0], y0 = -1.25f + shift[1], step = 2.5f / n;
    Buffer<int> d_out(n * n, -1);
    const dim3 grid(n / 16, n / 16), block(16, 16);
    timer.run([&] { LAUNCH(mandelbrot, grid, block, d_out.ptr, x0, y0, step, limit, n); });
    auto out = d_out.read();
    int differing = 0;
    for (int i = 0; i < n * n; ++i) {
        const int px = i % n, py = i / n;
        double cx = x0 + px * step, cy = y0 + py * step, x = 0, y = 0;
        int count = 0;
        for (; count < limit && x * x + y * y <= 4; ++count) {
            double next = x * x - y * y + cx;
            y = 2 * x * y + cy;
            x = next;
        }
        if (out[i] < 0 || out[i] > limit) return false;
        differing += out[i] != count;
    }
    // Orbits near the boundary are chaotic, so rounding changes a few counts.
    return differing <= n * n / 400;
}

bool run_histogram(Timer &timer) {
    const int n = 20000003;
    auto in = uniform<unsigned char>(n, 0, 256, 16);
    Buffer<unsigned> d_bins(256, 0);
    Buffer<unsigned char> d_in(in);
    timer.run([&] { LAUNCH(histogram, dim3(512), dim3(256), d_bins.ptr, d_in.ptr, n); });
    vector<unsigned> want(256);
    for (unsigned char value : in) want[value] += timer.launches;
    return d_bins.read() == want;
}

bool run_launch(Timer &timer) {
    timer.run([] { LAUNCH(nothing, dim3(1), dim3(256), 0); }, 100);
    return true;
}

} // namespace

int main(int argc, char **argv) {
    const vector<Benchmark> benchmarks = {
        {"triad", run_triad},
        {"square", run_square},
        {"rowsum", run_rowsum},
        {"stencil", run_stencil},
        {"sgemm", run_sgemm},
        {"reduce", run_reduce},
        {"scan", run_scan},
        {"transpose", run_transpose},
        {"nbody", run_nbody},
        {"blackscholes", run_blackscholes},
        {"mandelbrot", run_mandelbrot},
        {"histogram", run_histogram},
        {"launch", run_launch},
    };
    return run_benchmarks(benchmarks, {argv + 1, argv + argc});
}
