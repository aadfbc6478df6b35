// Kernels of other kinds than the yardstick's, in the dialect that harness.h describes.

#include "varied/awkward_kernels.h"
#include "varied/particle.h"

// Compressed sparse rows, one row per thread.
KERNEL void spmv(GLOBAL float *y, GLOBAL const int *row_start, GLOBAL const int *column,
                 GLOBAL const float *value, GLOBAL const float *x, int rows) {
    INDEX row = GID_X;
    if (row >= rows) return;
    float sum = 0.0f;
    for (int j = row_start[row]; j < row_start[row + 1]; ++j) sum += value[j] * x[column[j]];
    y[row] = sum;
}

// A 5 x 5 filter; pixels outside the image count as zero.
KERNEL void convolution(GLOBAL float *out, GLOBAL const float *in, GLOBAL const float *filter,
                        int width, int height) {
    int x = GID_X, y = GID_Y;
    if (x >= width || y >= height) return;
    float sum = 0.0f;
    for (int dy = -2; dy <= 2; ++dy)
        for (int dx = -2; dx <= 2; ++dx) {
            int sx = x + dx, sy = y + dy;
            if (sx >= 0 && sx < width && sy >= 0 && sy < height)
                sum += filter[(dy + 2) * 5 + dx + 2] * in[sy * width + sx];
        }
    out[y * width + x] = sum;
}

// The stages of a bitonic sort from `first_size` to `last_size`, for strides within 512 keys.
KERNEL void bitonic_tile(GLOBAL unsigned *out, GLOBAL const unsigned *in, int first_size,
                         int last_size) {
    SHARED unsigned keys[512];
    INDEX t = TID_X, base = BID_X * 512;
    keys[t] = in[base + t];
    keys[t + 256] = in[base + t + 256];
    for (int size = first_size; size <= last_size; size <<= 1)
        for (int stride = min(size / 2, 256); stride > 0; stride >>= 1) {
            SYNC();
            INDEX low = 2 * t - (t & (stride - 1));
            unsigned a = keys[low], b = keys[low + stride];
            if ((a > b) == (((base + low) & size) == 0)) {
                keys[low] = b;
                keys[low + stride] = a;
            }
        }
    SYNC();
    out[base + t] = keys[t];
    out[base + t + 256] = keys[t + 256];
}

// One step of a bitonic sort with a stride that no tile holds.
KERNEL void bitonic_step(GLOBAL unsigned *keys, int size, int stride) {
    INDEX i = GID_X, low = 2 * i - (i & (stride - 1));
    unsigned a = keys[low], b = keys[low + stride];
    if ((a > b) == ((low & size) == 0)) {
        keys[low] = b;
        keys[low + stride] = a;
    }
}

// The assignment step. Points are stored feature by feature, centres one after the other.
KERNEL void kmeans(GLOBAL int *nearest, GLOBAL const float *points, GLOBAL const float *centres,
                   int n, int features, int clusters) {
    INDEX i = GID_X;
    if (i >= n) return;
    int best = 0;
    float best_distance = 1e30f;
    for (int c = 0; c < clusters; ++c) {
        float distance = 0.0f;
        for (int f = 0; f < features; ++f) {
            float d = points[f * n + i] - centres[c * features + f];
            distance += d * d;
        }
        if (distance < best_distance) {
            best_distance = distance;
            best = c;
        }
    }
    nearest[i] = best;
}

KERNEL void bfs_start(GLOBAL int *level, int n) {
    INDEX node = GID_X;
    if (node < n) level[node] = node == 0 ? 0 : -1;
}

// Threads that reach the same node race, but store the same level.
KERNEL void bfs_expand(GLOBAL int *level, GLOBAL const int *edge_start, GLOBAL const int *target,
                       int depth, int n) {
    INDEX node = GID_X;
    if (node >= n || level[node] != depth) return;
    for (int e = edge_start[node]; e < edge_start[node + 1]; ++e) {
        int next = target[e];
        if (level[next] < 0) level[next] = depth + 1;
    }
}

// Lattice Boltzmann, D2Q9: pulls from the neighbours on a periodic n x n grid, then collides.
KERNEL void lbm(GLOBAL float *out, GLOBAL const float *in, float omega, int n) {
    const int cx[9] = {0, 1, 0, -1, 0, 1, -1, -1, 1};
    const int cy[9] = {0, 0, 1, 0, -1, 1, 1, -1, -1};
    const float weight[9] = {4.0f / 9,  1.0f / 9,  1.0f / 9,  1.0f / 9, 1.0f / 9,
                             1.0f / 36, 1.0f / 36, 1.0f / 36, 1.0f / 36};
    int x = GID_X, y = GID_Y;
    if (x >= n || y >= n) return;
    float f[9];
    float density = 0.0f, ux = 0.0f, uy = 0.0f;
    for (int q = 0; q < 9; ++q) {
        int sx = (x - cx[q] + n) % n, sy = (y - cy[q] + n) % n;
        f[q] = in[(q * n + sy) * n + sx];
        density += f[q];
        ux += cx[q] * f[q];
        uy += cy[q] * f[q];
    }
    ux /= density;
    uy /= density;
    for (int q = 0; q < 9; ++q) {
        float cu = 3.0f * (cx[q] * ux + cy[q] * uy);
        float equilibrium =
            weight[q] * density * (1.0f + cu + 0.5f * cu * cu - 1.5f * (ux * ux + uy * uy));
        out[(q * n + y) * n + x] = f[q] + omega * (equilibrium - f[q]);
    }
}

// One block of 256 threads per row.
KERNEL void softmax(GLOBAL float *out, GLOBAL const float *in, int cols) {
    SHARED float partial[256];
    INDEX t = TID_X, base = BID_X * cols;
    float top = -1e30f;
    for (INDEX c = t; c < cols; c += 256) top = fmaxf(top, in[base + c]);
    partial[t] = top;
    SYNC();
    for (int step = 128; step > 0; step >>= 1) {
        if (t < step) partial[t] = fmaxf(partial[t], partial[t + step]);
        SYNC();
    }
    top = partial[0];
    SYNC();
    float sum = 0.0f;
    for (INDEX c = t; c < cols; c += 256) {
        float e = expf(in[base + c] - top);
        out[base + c] = e;
        sum += e;
    }
    partial[t] = sum;
    SYNC();
    for (int step = 128; step > 0; step >>= 1) {
        if (t < step) partial[t] += partial[t + step];
        SYNC();
    }
    for (INDEX c = t; c < cols; c += 256) out[base + c] /= partial[0];
}

// One partial dot product per block of 256 threads.
WARP_KERNEL void warpdot(GLOBAL float *out, GLOBAL const float *a, GLOBAL const float *b, int n) {
    SHARED float of_warp[8];
    INDEX t = TID_X, i = GID_X;
    float sum = warp_sum(i < n ? a[i] * b[i] : 0.0f);
    if (t % 32 == 0) of_warp[t / 32] = sum;
    SYNC();
    if (t < 32) {
        sum = warp_sum(t < 8 ? of_warp[t] : 0.0f);
        if (t == 0) out[BID_X] = sum;
    }
}

DEVICE unsigned rotate_left(unsigned x, int bits) { return x << bits | x >> (32 - bits); }

DEVICE unsigned sha1_mix(int step, unsigned b, unsigned c, unsigned d) {
    if (step < 20) return ((b & c) | (~b & d)) + 0x5a827999u;
    if (step < 40) return (b ^ c ^ d) + 0x6ed9eba1u;
    if (step < 60) return ((b & c) | (b & d) | (c & d)) + 0x8f1bbcdcu;
    return (b ^ c ^ d) + 0xca62c1d6u;
}

// The SHA-1 digest of each four-byte message, as a search for a nonce computes it.
KERNEL void sha1(GLOBAL unsigned *digest, GLOBAL const unsigned *message, int n) {
    INDEX i = GID_X;
    if (i >= n) return;
    unsigned w[16] = {message[i], 0x80000000u, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 32};
    unsigned a = 0x67452301u, b = 0xefcdab89u, c = 0x98badcfeu, d = 0x10325476u, e = 0xc3d2e1f0u;
#pragma unroll
    for (int r = 0; r < 80; ++r) {
        if (r >= 16)
            w[r & 15] =
                rotate_left(w[(r - 3) & 15] ^ w[(r - 8) & 15] ^ w[(r - 14) & 15] ^ w[r & 15], 1);
        unsigned next = rotate_left(a, 5) + sha1_mix(r, b, c, d) + e + w[r & 15];
        e = d;
        d = c;
        c = rotate_left(b, 30);
        b = a;
        a = next;
    }
    digest[5 * i] = a + 0x67452301u;
    digest[5 * i + 1] = b + 0xefcdab89u;
    digest[5 * i + 2] = c + 0x98badcfeu;
    digest[5 * i + 3] = d + 0x10325476u;
    digest[5 * i + 4] = e + 0xc3d2e1f0u;
}

// Xorshift; the result is in (0, 1].
DEVICE float next_uniform(unsigned *state) {
    *state ^= *state << 13;
    *state ^= *state >> 17;
    *state ^= *state << 5;
    return ((*state >> 8) + 1) * (1.0f / 16777216);
}

// The payoff of an Asian option along one random path per thread.
KERNEL void montecarlo(GLOBAL float *payoff, GLOBAL const unsigned *seed, float drift, float vol,
                       int steps, int n) {
    INDEX i = GID_X;
    if (i >= n) return;
    unsigned state = seed[i];
    float price = 1.0f, total = 0.0f;
    for (int step = 0; step < steps; ++step) {
        float radius = sqrtf(-2.0f * logf(next_uniform(&state)));
        float normal = radius * cosf(6.2831853f * next_uniform(&state));
        price *= expf(drift + vol * normal);
        total += price;
    }
    payoff[i] = fmaxf(total / steps - 1.0f, 0.0f);
}

// Moves an array of structs one step under gravity, above a floor.
KERNEL void particles(GLOBAL struct Particle *out, GLOBAL const struct Particle *in, float dt,
                      int n) {
    INDEX i = GID_X;
    if (i >= n) return;
    struct Particle p = in[i];
    if (p.z < 0.0f) {
        p.z = -p.z;
        p.vz = -0.5f * p.vz;
        ++p.bounces;
    }
    p.vz -= 9.81f * dt;
    p.x += p.vx * dt;
    p.y += p.vy * dt;
    p.z += p.vz * dt;
    out[i] = p;
}

// The cosine transform of each 8 x 8 tile, by a block of that shape.
KERNEL void dct(GLOBAL float *out, GLOBAL const float *in, GLOBAL const float *basis, int n) {
    SHARED float tile[8][8];
    SHARED float rows[8][8];
    INDEX tx = TID_X, ty = TID_Y, i = GID_Y * n + GID_X;
    tile[ty][tx] = in[i];
    SYNC();
    float sum = 0.0f;
    for (int k = 0; k < 8; ++k) sum += tile[ty][k] * basis[k * 8 + tx];
    rows[ty][tx] = sum;
    SYNC();
    sum = 0.0f;
    for (int k = 0; k < 8; ++k) sum += rows[k][tx] * basis[k * 8 + ty];
    out[i] = sum;
}

// Launched with one thread per block, as first tutorials do.
KERNEL void onethread(GLOBAL int *sum, GLOBAL const int *a, GLOBAL const int *b, int n) {
    INDEX i = BID_X;
    if (i < n) sum[i] = a[i] + b[i];
}

// The position of the first entry that is not below each key.
KERNEL void search(GLOBAL int *position, GLOBAL const int *keys, GLOBAL const int *table,
                   int entries, int n) {
    INDEX i = GID_X;
    if (i >= n) return;
    int key = keys[i], low = 0, high = entries;
    while (low < high) {
        int middle = (low + high) / 2;
        if (table[middle] < key)
            low = middle + 1;
        else
            high = middle;
    }
    position[i] = low;
}

// The textbook product, with no tiles.
KERNEL void matmul(GLOBAL float *c, GLOBAL const float *a, GLOBAL const float *b, int n) {
    INDEX col = GID_X, row = GID_Y;
    if (row >= n || col >= n) return;
    float sum = 0.0f;
    for (int k = 0; k < n; ++k) sum += a[row * n + k] * b[k * n + col];
    c[row * n + col] = sum;
}
