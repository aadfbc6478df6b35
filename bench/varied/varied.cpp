// Jobs of other kinds than the yardstick's: their data, launches and checks.

#define KERNEL_FILE "varied/kernels.h"
#include "harness.h"
#include "varied/awkward.h"
#include "varied/particle.h"

#include <array>

namespace {

using std::vector;

constexpr double pi = 3.14159265358979323846;

// Where each of `rows` rows starts, and the last one ends, for lengths in [shortest, longest].
vector<int> random_row_starts(int rows, int shortest, int longest, uint64_t seed) {
    vector<int> start = {0};
    for (int length : uniform<int>(rows, shortest, longest + 1, seed))
        start.push_back(start.back() + length);
    return start;
}

bool run_spmv(Timer &timer) {
    const int rows = 500003, band = 4000;
    const auto start = random_row_starts(rows, 4, 28, 21);
    auto column = uniform<int>(start.back(), 0, band, 22);
    for (int row = 0; row < rows; ++row)
        for (int j = start[row]; j < start[row + 1]; ++j) column[j] = (row + column[j]) % rows;
    const auto value = uniform<float>(start.back(), -1, 1, 23), x = uniform<float>(rows, -1, 1, 24);
    Buffer<int> d_start(start), d_column(column);
    Buffer<float> d_y(rows, NAN), d_value(value), d_x(x);
    timer.run([&] {
        LAUNCH(spmv, dim3(blocks(rows)), dim3(256), d_y.ptr, d_start.ptr, d_column.ptr, d_value.ptr,
               d_x.ptr, rows);
    });
    const auto y = d_y.read();
    for (int row = 0; row < rows; ++row) {
        double sum = 0;
        for (int j = start[row]; j < start[row + 1]; ++j) sum += double(value[j]) * x[column[j]];
        if (!within(y[row], sum, 1e-5)) return false;
    }
    return true;
}

bool run_convolution(Timer &timer) {
    const int width = 2500, height = 1500;
    const auto in = uniform<float>(width * height, 0, 1, 25),
               filter = uniform<float>(25, -1, 1, 26);
    Buffer<float> d_out(in.size(), NAN), d_in(in), d_filter(filter);
    const dim3 grid(blocks(width, 32), blocks(height, 8)), block(32, 8);
    timer.run([&] {
        LAUNCH(convolution, grid, block, d_out.ptr, d_in.ptr, d_filter.ptr, width, height);
    });
    const auto out = d_out.read();
    for (int i = 0; i < width * height; ++i) {
        double sum = 0;
        for (int tap = 0; tap < 25; ++tap) {
            const int x = i % width + tap % 5 - 2, y = i / width + tap / 5 - 2;
            if (x >= 0 && x < width && y >= 0 && y < height)
                sum += double(filter[tap]) * in[y * width + x];
        }
        if (!within(out[i], sum, 1e-5)) return false;
    }
    return true;
}

bool run_bitonic(Timer &timer) {
    const int n = 1 << 18, tile = 512;
    auto keys = uniform<unsigned>(n, 0, 4294967296.0, 27);
    Buffer<unsigned> d_out(n, 0), d_in(keys);
    const dim3 grid(n / tile), block(tile / 2);
    timer.run([&] {
        LAUNCH(bitonic_tile, grid, block, d_out.ptr, d_in.ptr, 2, tile);
        for (int size = 2 * tile; size <= n; size *= 2) {
            for (int stride = size / 2; stride >= tile; stride /= 2)
                LAUNCH(bitonic_step, grid, block, d_out.ptr, size, stride);
            LAUNCH(bitonic_tile, grid, block, d_out.ptr, d_out.ptr, size, size);
        }
    });
    std::sort(keys.begin(), keys.end());
    return d_out.read() == keys;
}

bool run_kmeans(Timer &timer) {
    const int n = 200003, features = 16, clusters = 20;
    const auto points = uniform<float>(n * features, 0, 1, 28),
               centres = uniform<float>(clusters * features, 0, 1, 29);
    Buffer<float> d_points(points), d_centres(centres);
    Buffer<int> d_nearest(n, -1);
    timer.run([&] {
        LAUNCH(kmeans, dim3(blocks(n)), dim3(256), d_nearest.ptr, d_points.ptr, d_centres.ptr, n,
               features, clusters);
    });
    const auto nearest = d_nearest.read();
    for (int i = 0; i < n; ++i) {
        std::array<double, clusters> distance{};
        for (int c = 0; c < clusters; ++c)
            for (int f = 0; f < features; ++f) {
                const double d = points[f * n + i] - centres[c * features + f];
                distance[c] += d * d;
            }
        const double least = *std::min_element(distance.begin(), distance.end());
        if (nearest[i] < 0 || nearest[i] >= clusters || !within(distance[nearest[i]], least, 1e-5))
            return false;
    }
    return true;
}

vector<int> levels_from_first_node(const vector<int> &start, const vector<int> &target) {
    vector<int> level(start.size() - 1, -1), queue = {0};
    level[0] = 0;
    for (size_t head = 0; head < queue.size(); ++head) {
        const int node = queue[head];
        for (int e = start[node]; e < start[node + 1]; ++e) {
            if (level[target[e]] >= 0) continue;
            level[target[e]] = level[node] + 1;
            queue.push_back(target[e]);
        }
    }
    return level;
}

bool run_bfs(Timer &timer) {
    const int n = 500003;
    const auto start = random_row_starts(n, 2, 10, 30);
    const auto target = uniform<int>(start.back(), 0, n, 31);
    const auto want = levels_from_first_node(start, target);
    const int deepest = *std::max_element(want.begin(), want.end());
    Buffer<int> d_level(n, -2), d_start(start), d_target(target);
    const dim3 grid(blocks(n)), block(256);
    timer.run([&] {
        LAUNCH(bfs_start, grid, block, d_level.ptr, n);
        for (int depth = 0; depth <= deepest; ++depth)
            LAUNCH(bfs_expand, grid, block, d_level.ptr, d_start.ptr, d_target.ptr, depth, n);
    });
    return d_level.read() == want;
}

bool run_lbm(Timer &timer) {
    const int n = 1000;
    const float omega = 1.2f;
    const int cx[] = {0, 1, 0, -1, 0, 1, -1, -1, 1}, cy[] = {0, 0, 1, 0, -1, 1, 1, -1, -1};
    const double weight_by_length[] = {4.0 / 9, 1.0 / 9, 1.0 / 36};
    const auto in = uniform<float>(9 * n * n, 0.05, 0.15, 32);
    Buffer<float> d_out(in.size(), NAN), d_in(in);
    const dim3 grid(blocks(n, 64), blocks(n, 4)), block(64, 4);
    timer.run([&] { LAUNCH(lbm, grid, block, d_out.ptr, d_in.ptr, omega, n); });
    const auto out = d_out.read();
    for (int cell = 0; cell < n * n; ++cell) {
        double f[9], density = 0, px = 0, py = 0;
        for (int q = 0; q < 9; ++q) {
            f[q] = in[(q * n + (cell / n - cy[q] + n) % n) * n + (cell % n - cx[q] + n) % n];
            density += f[q];
            px += cx[q] * f[q];
            py += cy[q] * f[q];
        }
        for (int q = 0; q < 9; ++q) {
            const double cp = cx[q] * px + cy[q] * py;
            const double equilibrium =
                weight_by_length[cx[q] * cx[q] + cy[q] * cy[q]] *
                (density + 3 * cp + (4.5 * cp * cp - 1.5 * (px * px + py * py)) / density);
            if (!within(out[q * n * n + cell], f[q] + omega * (equilibrium - f[q]), 1e-6))
                return false;
        }
    }
    return true;
}

bool run_softmax(Timer &timer) {
    const int rows = 4096, cols = 1000;
    const auto in = uniform<float>(rows * cols, -5, 5, 33);
    Buffer<float> d_out(in.size(), NAN), d_in(in);
    timer.run([&] { LAUNCH(softmax, dim3(rows), dim3(256), d_out.ptr, d_in.ptr, cols); });
    const auto out = d_out.read();
    for (int base = 0; base < rows * cols; base += cols) {
        double sum = 0;
        for (int i = base; i < base + cols; ++i) sum += std::exp(double(in[i]));
        for (int i = base; i < base + cols; ++i)
            if (!within(out[i] * sum / std::exp(double(in[i])), 1, 1e-5)) return false;
    }
    return true;
}

bool run_warpdot(Timer &timer) {
    const int n = 10000003;
    const auto a = uniform<float>(n, -1, 1, 34), b = uniform<float>(n, -1, 1, 35);
    Buffer<float> d_out(blocks(n), NAN), d_a(a), d_b(b);
    timer.run([&] { LAUNCH(warpdot, dim3(blocks(n)), dim3(256), d_out.ptr, d_a.ptr, d_b.ptr, n); });
    const auto out = d_out.read();
    for (int base = 0; base < n; base += 256) {
        double sum = 0;
        for (int i = base; i < std::min(base + 256, n); ++i) sum += double(a[i]) * b[i];
        if (!within(out[base / 256], sum, 1e-4)) return false;
    }
    return true;
}

std::array<unsigned, 5> sha1_of_word(unsigned word) {
    const auto rotated = [](unsigned x, int bits) { return x << bits | x >> (32 - bits); };
    unsigned w[80] = {word, 0x80000000u};
    w[15] = 32;
    for (int r = 16; r < 80; ++r) w[r] = rotated(w[r - 3] ^ w[r - 8] ^ w[r - 14] ^ w[r - 16], 1);
    const std::array<unsigned, 5> initial = {0x67452301u, 0xefcdab89u, 0x98badcfeu, 0x10325476u,
                                             0xc3d2e1f0u};
    const unsigned constant[] = {0x5a827999u, 0x6ed9eba1u, 0x8f1bbcdcu, 0xca62c1d6u};
    auto state = initial;
    for (int r = 0; r < 80; ++r) {
        const auto [a, b, c, d, e] = state;
        const unsigned mix[] = {d ^ (b & (c ^ d)), b ^ c ^ d, (b & c) ^ (b & d) ^ (c & d),
                                b ^ c ^ d};
        state = {rotated(a, 5) + mix[r / 20] + e + constant[r / 20] + w[r], a, rotated(b, 30), c,
                 d};
    }
    for (int i = 0; i < 5; ++i) state[i] += initial[i];
    return state;
}

bool run_sha1(Timer &timer) {
    const int n = 500003;
    const auto message = uniform<unsigned>(n, 0, 4294967296.0, 36);
    Buffer<unsigned> d_digest(5 * n, 0), d_message(message);
    timer.run(
        [&] { LAUNCH(sha1, dim3(blocks(n, 128)), dim3(128), d_digest.ptr, d_message.ptr, n); });
    vector<unsigned> want;
    for (unsigned word : message)
        for (unsigned part : sha1_of_word(word)) want.push_back(part);
    return d_digest.read() == want;
}

bool run_montecarlo(Timer &timer) {
    const int n = 50003, steps = 64;
    const float drift = 0.0002f, vol = 0.03f;
    const auto seed = uniform<unsigned>(n, 1, 4294967295.0, 37);
    Buffer<unsigned> d_seed(seed);
    Buffer<float> d_payoff(n, NAN);
    timer.run([&] {
        LAUNCH(montecarlo, dim3(blocks(n, 128)), dim3(128), d_payoff.ptr, d_seed.ptr, drift, vol,
               steps, n);
    });
    const auto payoff = d_payoff.read();
    for (int i = 0; i < n; ++i) {
        auto draw = [state = seed[i]]() mutable {
            state ^= state << 13;
            state ^= state >> 17;
            state ^= state << 5;
            return ((state >> 8) + 1) / 16777216.0;
        };
        double log_price = 0, total = 0;
        for (int step = 0; step < steps; ++step) {
            const double radius = std::sqrt(-2 * std::log(draw()));
            log_price += drift + vol * radius * std::cos(2 * pi * draw());
            total += std::exp(log_price);
        }
        if (!within(payoff[i], std::max(total / steps - 1, 0.0), 1e-4)) return false;
    }
    return true;
}

bool run_particles(Timer &timer) {
    const int n = 2000003;
    const float dt = 0.01f;
    const auto r = uniform<float>(6 * n, -0.25, 1, 38);
    vector<Particle> in;
    for (int i = 0; i < 6 * n; i += 6)
        in.push_back({r[i], r[i + 1], r[i + 2], r[i + 3], r[i + 4], r[i + 5], i % 5});
    Buffer<Particle> d_out(n, Particle{NAN, NAN, NAN, NAN, NAN, NAN, -1}), d_in(in);
    timer.run([&] { LAUNCH(particles, dim3(blocks(n)), dim3(256), d_out.ptr, d_in.ptr, dt, n); });
    const auto out = d_out.read();
    for (int i = 0; i < n; ++i) {
        const Particle &p = in[i], &got = out[i];
        const bool bounced = p.z < 0;
        const double vz = (bounced ? -0.5 : 1) * p.vz - 9.81 * dt;
        if (!within(got.x, p.x + p.vx * dt, 1e-6) || !within(got.y, p.y + p.vy * dt, 1e-6) ||
            !within(got.z, std::fabs(p.z) + vz * dt, 1e-6) || !within(got.vz, vz, 1e-6) ||
            got.vx != p.vx || got.vy != p.vy || got.bounces != p.bounces + int(bounced))
            return false;
    }
    return true;
}

bool run_dct(Timer &timer) {
    const int n = 2048;
    const auto in = uniform<float>(n * n, -1, 1, 39);
    vector<float> basis;
    for (int k = 0; k < 8; ++k)
        for (int u = 0; u < 8; ++u)
            basis.push_back(
                float(std::sqrt(u == 0 ? 0.125 : 0.25) * std::cos((2 * k + 1) * u * pi / 16)));
    Buffer<float> d_out(in.size(), NAN), d_in(in), d_basis(basis);
    timer.run(
        [&] { LAUNCH(dct, dim3(n / 8, n / 8), dim3(8, 8), d_out.ptr, d_in.ptr, d_basis.ptr, n); });
    const auto out = d_out.read();
    for (int i = 0; i < n * n; ++i) {
        const int u = i % 8, v = i / n % 8, corner = i - u - v * n;
        double sum = 0;
        for (int y = 0; y < 8; ++y)
            for (int x = 0; x < 8; ++x)
                sum += double(in[corner + y * n + x]) * basis[x * 8 + u] * basis[y * 8 + v];
        if (!within(out[i], sum, 1e-5)) return false;
    }
    return true;
}

bool run_onethread(Timer &timer) {
    const int n = 2000003;
    const auto a = uniform<int>(n, 0, 1000000, 40), b = uniform<int>(n, 0, 1000000, 41);
    Buffer<int> d_sum(n, -1), d_a(a), d_b(b);
    timer.run([&] { LAUNCH(onethread, dim3(n), dim3(1), d_sum.ptr, d_a.ptr, d_b.ptr, n); });
    const auto sum = d_sum.read();
    for (int i = 0; i < n; ++i)
        if (sum[i] != a[i] + b[i]) return false;
    return true;
}

bool run_search(Timer &timer) {
    const int n = 500003, entries = 100000;
    const auto keys = uniform<int>(n, 0, 1e9, 42);
    auto table = uniform<int>(entries, 0, 1e9, 43);
    std::sort(table.begin(), table.end());
    Buffer<int> d_position(n, -1), d_keys(keys), d_table(table);
    timer.run([&] {
        LAUNCH(search, dim3(blocks(n)), dim3(256), d_position.ptr, d_keys.ptr, d_table.ptr, entries,
               n);
    });
    const auto position = d_position.read();
    for (int i = 0; i < n; ++i)
        if (position[i] != std::lower_bound(table.begin(), table.end(), keys[i]) - table.begin())
            return false;
    return true;
}

bool run_matmul(Timer &timer) {
    const int n = 500;
    const auto a = uniform<float>(n * n, -1, 1, 44), b = uniform<float>(n * n, -1, 1, 45);
    Buffer<float> d_c(a.size(), NAN), d_a(a), d_b(b);
    const dim3 grid(blocks(n, 16), blocks(n, 16)), block(16, 16);
    timer.run([&] { LAUNCH(matmul, grid, block, d_c.ptr, d_a.ptr, d_b.ptr, n); });
    const auto c = d_c.read();
    for (int row = 0; row < n; ++row) {
        vector<double> want(n);
        for (int k = 0; k < n; ++k)
            for (int col = 0; col < n; ++col) want[col] += double(a[row * n + k]) * b[k * n + col];
        for (int col = 0; col < n; ++col)
            if (!within(c[row * n + col], want[col], 5e-4)) return false;
    }
    return true;
}

} // namespace

int main(int argc, char **argv) {
    const vector<Benchmark> benchmarks = {
        {"spmv", run_spmv},
        {"convolution", run_convolution},
        {"bitonic", run_bitonic},
        {"kmeans", run_kmeans},
        {"bfs", run_bfs},
        {"lbm", run_lbm},
        {"softmax", run_softmax},
        {"warpdot", run_warpdot},
        {"sha1", run_sha1},
        {"montecarlo", run_montecarlo},
        {"particles", run_particles},
        {"dct", run_dct},
        {"onethread", run_onethread},
        {"search", run_search},
        {"matmul", run_matmul},
        {"weighting", run_weighting},
        {"bilateral", run_bilateral},
        {"rates", run_rates},
        {"lagrange", run_lagrange},
        {"pooling", run_pooling},
        {"columns", run_columns},
        {"chase", run_chase},
        {"cipher", run_cipher},
        {"base64", run_base64},
        {"sepia", run_sepia},
        {"mode", run_mode},
        {"rowfilter", run_rowfilter},
        {"sixthreads", run_sixthreads},
        {"fivethreads", run_fivethreads},
        {"wavefront", run_wavefront},
        {"leader", run_leader},
        {"fewthreads", run_fewthreads},
    };
    return run_benchmarks(benchmarks, {argv + 1, argv + argc});
}
