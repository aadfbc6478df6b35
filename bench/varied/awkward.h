// The data, launches and checks for awkward_kernels.h.
#pragma once

#include "harness.h"
#include "varied/link.h"

#include <array>
#include <functional>
#include <numeric>

using Bytes = std::vector<unsigned char>;

inline bool run_weighting(Timer &timer) {
    const int n = 10003, sites = 100;
    const auto x = uniform<float>(n, 0, 10, 50), exponent = uniform<float>(n, 0.5, 2, 51);
    const auto site = uniform<float>(sites, 0, 10, 52), height = uniform<float>(sites, 0, 1, 53);
    Buffer<float> d_out(n, NAN), d_x(x), d_exponent(exponent), d_site(site), d_height(height);
    timer.run([&] {
        LAUNCH(weighting, dim3(blocks(n)), dim3(256), d_out.ptr, d_x.ptr, d_exponent.ptr,
               d_site.ptr, d_height.ptr, sites, n);
    });
    const auto out = d_out.read();
    for (int i = 0; i < n; ++i) {
        double sum = 0, weights = 0;
        for (int j = 0; j < sites; ++j) {
            const double d = x[i] - site[j], weight = std::pow(d * d + 0.01, -exponent[i]);
            sum += weight * height[j];
            weights += weight;
        }
        if (!within(out[i], sum / weights, 1e-5)) return false;
    }
    return true;
}

inline bool run_bilateral(Timer &timer) {
    const int n = 200003, taps = 17;
    const float sharpness = 8;
    const auto in = uniform<float>(n + taps, 0, 1, 54);
    Buffer<float> d_out(n, NAN), d_in(in);
    timer.run(
        [&] { LAUNCH(bilateral, dim3(blocks(n)), dim3(256), d_out.ptr, d_in.ptr, sharpness, n); });
    const auto out = d_out.read();
    for (int i = 0; i < n; ++i) {
        double sum = 0, weights = 0;
        for (int j = 0; j < taps; ++j) {
            const float d = in[i + j] - in[i + taps / 2], weight = std::exp(-sharpness * d * d);
            sum += weight * in[i + j];
            weights += weight;
        }
        if (!within(out[i], sum / weights, 1e-5)) return false;
    }
    return true;
}

inline bool run_rates(Timer &timer) {
    const int n = 200003;
    const double order = 1.3;
    const auto temperature = uniform<double>(n, 0.5, 20, 55);
    Buffer<double> d_out(n, NAN), d_in(temperature);
    timer.run([&] { LAUNCH(rates, dim3(blocks(n)), dim3(256), d_out.ptr, d_in.ptr, order, n); });
    const auto out = d_out.read();
    for (int i = 0; i < n; ++i) {
        const double t = temperature[i];
        const double want = std::pow(t, order) * std::exp(-3 / t) / (1 + std::pow(t / 5, 0.7)) +
                            std::log10(t) / std::sqrt(t);
        if (!within(out[i], want, 1e-12)) return false;
    }
    return true;
}

// Interpolating the nodes themselves gives the identity.
inline bool run_lagrange(Timer &timer) {
    const int n = 100003, nodes = 48;
    const auto x = uniform<double>(n, -1, 1, 56);
    std::vector<double> node, weight;
    for (int j = 0; j < nodes; ++j) {
        const double angle = std::acos(-1.0) * (2 * j + 1) / (2 * nodes);
        node.push_back(std::cos(angle));
        weight.push_back(j % 2 ? -std::sin(angle) : std::sin(angle));
    }
    Buffer<double> d_out(n, NAN), d_x(x), d_node(node), d_weight(weight);
    timer.run([&] {
        LAUNCH(lagrange, dim3(blocks(n)), dim3(256), d_out.ptr, d_x.ptr, d_node.ptr, d_weight.ptr,
               nodes, n);
    });
    const auto out = d_out.read();
    return std::equal(out.begin(), out.end(), x.begin(),
                      [](double got, double want) { return within(got, want, 1e-12); });
}

inline bool run_pooling(Timer &timer) {
    const int images = 8, width = 55, height = 55, channels = 24;
    const int n = images * height * width * channels, line = 2 * width * channels;
    const auto in = uniform<float>(size_t{4} * n, -1, 1, 57);
    Buffer<float> d_out(n, NAN), d_in(in);
    timer.run([&] {
        LAUNCH(pooling, dim3(blocks(n)), dim3(256), d_out.ptr, d_in.ptr, width, height, channels,
               n);
    });
    std::vector<float> want;
    for (int top = 0; top < 4 * n; top += 2 * line)
        for (int left = top; left < top + line; left += 2 * channels)
            for (int at = left; at < left + channels; ++at)
                want.push_back(
                    std::max({in[at], in[at + channels], in[at + line], in[at + line + channels]}));
    return d_out.read() == want;
}

inline bool run_columns(Timer &timer) {
    const int rows = 1500, cols = 700, n = rows * cols;
    const auto in = uniform<float>(n, -1, 1, 58);
    Buffer<float> d_out(n, NAN), d_in(in);
    timer.run(
        [&] { LAUNCH(columns, dim3(blocks(n)), dim3(256), d_out.ptr, d_in.ptr, rows, cols); });
    std::vector<float> want;
    for (int col = 0; col < cols; ++col)
        for (int at = col; at < n; at += cols) want.push_back(in[at]);
    return d_out.read() == want;
}

// The links of each list lie scattered, and one in sixteen ends its list.
inline bool run_chase(Timer &timer) {
    const int count = 1 << 19;
    const auto value = uniform<int>(count, 0, 1024, 59);
    std::vector<Link> links(count);
    std::vector<int> head, want;
    for (int i = 0, at = 0, next = -1, sum = 0; i < count; ++i) {
        at = (at * 1237 + 12345) % count;
        links[at] = {next, value[i]};
        next = at;
        sum += value[i];
        if (value[i] % 16 != 0) continue;
        head.push_back(at);
        want.push_back(sum);
        next = -1;
        sum = 0;
    }
    const int n = int(head.size());
    Buffer<int> d_sum(n, -1), d_head(head);
    Buffer<Link> d_links(links);
    timer.run(
        [&] { LAUNCH(chase, dim3(blocks(n)), dim3(256), d_sum.ptr, d_head.ptr, d_links.ptr, n); });
    return d_sum.read() == want;
}

inline bool run_cipher(Timer &timer) {
    const int n = 50003;
    auto text = uniform<unsigned char>(size_t{16} * n, 0, 256, 60);
    const auto box = uniform<unsigned char>(256, 0, 256, 61);
    Buffer<unsigned char> d_out(text.size(), 0), d_in(text), d_box(box);
    timer.run(
        [&] { LAUNCH(cipher, dim3(blocks(n)), dim3(256), d_out.ptr, d_in.ptr, d_box.ptr, n); });
    for (int first = 0; first < 16 * n; first += 16)
        for (int round = 0; round < 8; ++round) {
            std::array<unsigned char, 16> next{};
            for (int j = 0; j < 16; ++j) next[j] = box[text[first + j * 5 % 16]];
            for (int j = 0; j < 16; ++j)
                text[first + j] = next[j] ^ 2 * next[(j + 1) % 16] ^ next[j] / 128 * 27 ^ round;
        }
    return d_out.read() == text;
}

inline bool run_base64(Timer &timer) {
    const int n = 1000003;
    const auto in = uniform<unsigned char>(size_t{3} * n, 0, 256, 62);
    const auto letters = uniform<unsigned char>(64, 33, 127, 63);
    Buffer<unsigned char> d_out(size_t{4} * n, 0), d_in(in), d_letters(letters);
    timer.run(
        [&] { LAUNCH(base64, dim3(blocks(n)), dim3(256), d_out.ptr, d_in.ptr, d_letters.ptr, n); });
    Bytes want;
    for (int i = 0; i < 3 * n; i += 3)
        for (int shift = 18; shift >= 0; shift -= 6)
            want.push_back(letters[(in[i] << 16 | in[i + 1] << 8 | in[i + 2]) >> shift & 63]);
    return d_out.read() == want;
}

inline bool run_sepia(Timer &timer) {
    const int n = 1920 * 1080;
    const int mix[3][3] = {{100, 197, 48}, {89, 176, 43}, {70, 137, 34}};
    const auto in = uniform<unsigned char>(size_t{3} * n, 0, 256, 64);
    Buffer<unsigned char> d_out(in.size(), 0), d_in(in);
    timer.run([&] { LAUNCH(sepia, dim3(blocks(n)), dim3(256), d_out.ptr, d_in.ptr, n); });
    Bytes want;
    for (int i = 0; i < 3 * n; i += 3)
        for (const auto &row : mix)
            want.push_back(std::min(std::inner_product(row, row + 3, &in[i], 0) / 256, 255));
    return d_out.read() == want;
}

inline bool run_mode(Timer &timer) {
    const int n = 200003, window = 25;
    const auto level = uniform<unsigned char>(n + window, 0, 8, 65);
    Buffer<unsigned char> d_level(level);
    Buffer<int> d_out(n, -1);
    timer.run([&] { LAUNCH(mode, dim3(blocks(n)), dim3(256), d_out.ptr, d_level.ptr, window, n); });
    std::vector<int> want;
    for (int i = 0; i < n; ++i) {
        std::array<int, 8> count{};
        for (int j = i; j < i + window; ++j) ++count[level[j]];
        want.push_back(int(std::max_element(count.begin(), count.end()) - count.begin()));
    }
    return d_out.read() == want;
}

inline bool run_rowfilter(Timer &timer) {
    const int rows = 2003, cols = 1024, n = rows * cols;
    const auto in = uniform<float>(n, -1, 1, 66);
    Buffer<float> d_out(n, NAN), d_in(in);
    timer.run([&] {
        LAUNCH(rowfilter, dim3(blocks(rows, 64)), dim3(64), d_out.ptr, d_in.ptr, rows, cols);
    });
    const auto out = d_out.read();
    for (int i = 0; i < n; ++i)
        if (!within(out[i], (i % cols ? 0.75 * out[i - 1] : 0) + in[i], 1e-6)) return false;
    return true;
}

inline bool run_sixthreads(Timer &timer) {
    const int systems = 50003, n = 6 * systems;
    const auto matrix = uniform<float>(size_t{6} * n, -1, 1, 67), x = uniform<float>(n, -1, 1, 68);
    Buffer<float> d_y(n, NAN), d_matrix(matrix), d_x(x);
    timer.run([&] { LAUNCH(sixthreads, dim3(systems), dim3(6), d_y.ptr, d_matrix.ptr, d_x.ptr); });
    const auto y = d_y.read();
    for (int i = 0; i < n; ++i) {
        double sum = 0;
        for (int k = i - i % 6; k < i - i % 6 + 6; ++k) sum += double(matrix[k * 6 + i % 6]) * x[k];
        if (!within(y[i], sum, 1e-5)) return false;
    }
    return true;
}

inline bool run_fivethreads(Timer &timer) {
    const int rings = 20003, n = 5 * rings, steps = 12;
    auto values = uniform<float>(n, -1, 1, 69);
    Buffer<float> d_out(n, NAN), d_in(values);
    timer.run([&] { LAUNCH(fivethreads, dim3(rings), dim3(5), d_out.ptr, d_in.ptr, steps); });
    for (int step = 0; step < steps; ++step) {
        const auto old = values;
        for (int first = 0; first < n; first += 5)
            for (int t = 0; t < 5; ++t)
                values[first + t] =
                    old[first + t] / 2 + (old[first + (t + 1) % 5] + old[first + (t + 4) % 5]) / 4;
    }
    const auto out = d_out.read();
    return std::equal(out.begin(), out.end(), values.begin(),
                      [](double got, double want) { return within(got, want, 1e-6); });
}

inline bool run_wavefront(Timer &timer) {
    const int pairs = 5003, length = 16, cells = pairs * length * length;
    const auto reward = uniform<int>(cells, -4, 5, 70);
    Buffer<int> d_score(pairs, -100), d_reward(reward);
    timer.run([&] { LAUNCH(wavefront, dim3(pairs), dim3(length), d_score.ptr, d_reward.ptr); });
    std::vector<int> want;
    for (int next = 0; next < cells;) {
        std::array<int, length + 1> row{};
        for (int x = 0; x <= length; ++x) row[x] = -x;
        for (int y = 1; y <= length; ++y) {
            const auto above = row;
            row[0] = -y;
            for (int x = 1; x <= length; ++x)
                row[x] = std::max({above[x - 1] + reward[next++], above[x] - 1, row[x - 1] - 1});
        }
        want.push_back(row[length]);
    }
    return d_score.read() == want;
}

inline bool run_leader(Timer &timer) {
    const int groups = 3001, size = 128, kept = 8, n = groups * size;
    const auto in = uniform<unsigned>(n, 0, 4294967296.0, 71);
    Buffer<unsigned> d_out(size_t{kept} * groups, 0), d_in(in);
    timer.run([&] { LAUNCH(leader, dim3(groups), dim3(size), d_out.ptr, d_in.ptr); });
    std::vector<unsigned> want;
    for (int first = 0; first < n; first += size) {
        std::array<unsigned, size> hashes{};
        unsigned hash = in[first];
        for (int i = 0; i < size; ++i) hashes[i] = hash = (hash ^ in[first + i]) * 16777619u;
        std::partial_sort(hashes.begin(), hashes.begin() + kept, hashes.end(), std::greater<>());
        want.insert(want.end(), hashes.begin(), hashes.begin() + kept);
    }
    return d_out.read() == want;
}

inline void stir(unsigned long *state, int round) {
    std::array<unsigned long, 25> parity{}, moved{};
    for (int j = 0; j < 25; ++j) parity[j % 5] ^= state[j];
    for (int j = 0; j < 25; ++j) {
        const unsigned long word = state[j] ^ parity[(j + 1) % 5];
        moved[j * 7 % 25] = word << (j + 1) | word >> (63 - j);
    }
    for (int j = 0; j < 25; ++j) state[j] = moved[j] ^ (~moved[(j + 1) % 25] & moved[(j + 2) % 25]);
    state[0] ^= round;
}

inline bool run_fewthreads(Timer &timer) {
    const int threads = 128, words = 25 * threads, rounds = 1000;
    auto state = uniform<unsigned long>(words, 0, 1e19, 72);
    Buffer<unsigned long> d_out(words, 0), d_in(state);
    timer.run(
        [&] { LAUNCH(fewthreads, dim3(threads / 32), dim3(32), d_out.ptr, d_in.ptr, rounds); });
    for (int first = 0; first < words; first += 25)
        for (int round = 0; round < rounds; ++round) stir(&state[first], round);
    return d_out.read() == state;
}
