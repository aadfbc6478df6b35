// Kernels whose shapes suit vectors badly, in the dialect that harness.h describes.

#include "varied/link.h"

// Inverse distance weighting, with an exponent that each point chooses.
KERNEL void weighting(GLOBAL float *out, GLOBAL const float *x, GLOBAL const float *exponent,
                      GLOBAL const float *site, GLOBAL const float *height, int sites, int n) {
    INDEX i = GID_X;
    if (i >= n) return;
    float sum = 0.0f, weights = 0.0f;
    for (int j = 0; j < sites; ++j) {
        float d = x[i] - site[j], weight = 1.0f / powf(d * d + 0.01f, exponent[i]);
        sum += weight * height[j];
        weights += weight;
    }
    out[i] = sum / weights;
}

// A blur whose weights fall with the difference in value.
KERNEL void bilateral(GLOBAL float *out, GLOBAL const float *in, float sharpness, int n) {
    INDEX i = GID_X;
    if (i >= n) return;
    float sum = 0.0f, weights = 0.0f;
    for (int j = 0; j < 17; ++j) {
        float d = in[i + j] - in[i + 8], weight = expf(-sharpness * d * d);
        sum += weight * in[i + j];
        weights += weight;
    }
    out[i] = sum / weights;
}

// A rate of reaction, in double precision.
KERNEL void rates(GLOBAL double *out, GLOBAL const double *temperature, double order, int n) {
    INDEX i = GID_X;
    if (i >= n) return;
    double t = temperature[i];
    out[i] = pow(t, order) * exp(-3.0 / t) / (1.0 + pow(t / 5.0, 0.7)) + log10(t) / sqrt(t);
}

// Interpolates in Lagrange's form: a division in double precision for each node.
KERNEL void lagrange(GLOBAL double *out, GLOBAL const double *x, GLOBAL const double *node,
                     GLOBAL const double *weight, int nodes, int n) {
    INDEX i = GID_X;
    if (i >= n) return;
    double above = 0.0, below = 0.0;
    for (int j = 0; j < nodes; ++j) {
        double term = weight[j] / (x[i] - node[j]);
        above += term * node[j];
        below += term;
    }
    out[i] = above / below;
}

// Halves images of a batch by their maxima. One index is taken apart by sizes of the run.
KERNEL void pooling(GLOBAL float *out, GLOBAL const float *in, int width, int height, int channels,
                    int n) {
    int i = GID_X;
    if (i >= n) return;
    int c = i % channels, x = i / channels % width, y = i / channels / width % height;
    int image = i / channels / width / height;
    int corner = ((image * 2 * height + 2 * y) * 2 * width + 2 * x) * channels + c;
    int below = corner + 2 * width * channels;
    out[i] =
        fmaxf(fmaxf(in[corner], in[corner + channels]), fmaxf(in[below], in[below + channels]));
}

// The textbook transpose: neighbouring threads write down a column.
KERNEL void columns(GLOBAL float *out, GLOBAL const float *in, int rows, int cols) {
    INDEX i = GID_X;
    if (i < rows * cols) out[i % cols * rows + i / cols] = in[i];
}

// Sums linked lists of uneven length.
KERNEL void chase(GLOBAL int *sum, GLOBAL const int *head, GLOBAL const struct Link *links, int n) {
    INDEX i = GID_X;
    if (i >= n) return;
    int total = 0;
    for (int at = head[i]; at >= 0; at = links[at].next) total += links[at].value;
    sum[i] = total;
}

// Rounds of substitution and mixing on 16 bytes, as block ciphers have.
KERNEL void cipher(GLOBAL unsigned char *out, GLOBAL const unsigned char *in,
                   GLOBAL const unsigned char *box, int n) {
    INDEX i = GID_X;
    if (i >= n) return;
    unsigned char state[16], next[16];
    for (int j = 0; j < 16; ++j) state[j] = in[16 * i + j];
    for (int round = 0; round < 8; ++round) {
        for (int j = 0; j < 16; ++j) next[j] = box[state[j * 5 & 15]];
        for (int j = 0; j < 16; ++j)
            state[j] = next[j] ^ (next[(j + 1) & 15] << 1) ^ (next[j] >> 7) * 27 ^ round;
    }
    for (int j = 0; j < 16; ++j) out[16 * i + j] = state[j];
}

// Three bytes become four letters.
KERNEL void base64(GLOBAL unsigned char *out, GLOBAL const unsigned char *in,
                   GLOBAL const unsigned char *letters, int n) {
    INDEX i = GID_X;
    if (i >= n) return;
    unsigned char a = in[3 * i], b = in[3 * i + 1], c = in[3 * i + 2];
    out[4 * i] = letters[a >> 2];
    out[4 * i + 1] = letters[(a & 3) << 4 | b >> 4];
    out[4 * i + 2] = letters[(b & 15) << 2 | c >> 6];
    out[4 * i + 3] = letters[c & 63];
}

// Mixes the colours of pixels of three bytes.
KERNEL void sepia(GLOBAL unsigned char *out, GLOBAL const unsigned char *in, int n) {
    INDEX i = GID_X;
    if (i >= n) return;
    int r = in[3 * i], g = in[3 * i + 1], b = in[3 * i + 2];
    out[3 * i] = min((100 * r + 197 * g + 48 * b) >> 8, 255);
    out[3 * i + 1] = min((89 * r + 176 * g + 43 * b) >> 8, 255);
    out[3 * i + 2] = (70 * r + 137 * g + 34 * b) >> 8;
}

// The most frequent of eight levels in each window, counted in a private array.
KERNEL void mode(GLOBAL int *out, GLOBAL const unsigned char *level, int window, int n) {
    INDEX i = GID_X;
    if (i >= n) return;
    int count[8] = {0, 0, 0, 0, 0, 0, 0, 0}, best = 0;
    for (int j = 0; j < window; ++j) ++count[level[i + j]];
    for (int j = 1; j < 8; ++j)
        if (count[j] > count[best]) best = j;
    out[i] = best;
}

// Each thread smooths a long row of its own.
KERNEL void rowfilter(GLOBAL float *out, GLOBAL const float *in, int rows, int cols) {
    INDEX row = GID_X;
    if (row >= rows) return;
    float level = 0.0f;
    for (int col = 0; col < cols; ++col) {
        level = 0.75f * level + in[row * cols + col];
        out[row * cols + col] = level;
    }
}

// A block of six threads multiplies one 6 x 6 matrix by a vector.
KERNEL void sixthreads(GLOBAL float *y, GLOBAL const float *matrix, GLOBAL const float *x) {
    INDEX t = TID_X, first = BID_X * 6;
    float sum = 0.0f;
    for (int k = 0; k < 6; ++k) sum += matrix[(first + k) * 6 + t] * x[first + k];
    y[first + t] = sum;
}

// A block of five threads diffuses five values around a ring.
KERNEL void fivethreads(GLOBAL float *out, GLOBAL const float *in, int steps) {
    SHARED float ring[5];
    INDEX t = TID_X;
    float value = in[GID_X];
    for (int step = 0; step < steps; ++step) {
        ring[t] = value;
        SYNC();
        value = 0.5f * value + 0.25f * (ring[(t + 1) % 5] + ring[(t + 4) % 5]);
        SYNC();
    }
    out[GID_X] = value;
}

// The best score of an alignment of 16 x 16 letters, by 16 threads that move along diagonals.
KERNEL void wavefront(GLOBAL int *score, GLOBAL const int *reward) {
    SHARED int best[17][17];
    SHARED int gain[16][16];
    int t = TID_X;
    for (int y = 0; y < 16; ++y) gain[y][t] = reward[(BID_X * 16 + y) * 16 + t];
    best[0][t + 1] = best[t + 1][0] = -t - 1;
    if (t == 0) best[0][0] = 0;
    SYNC();
    for (int diagonal = 0; diagonal < 31; ++diagonal) {
        int y = diagonal - t;
        if (y >= 0 && y < 16)
            best[y + 1][t + 1] =
                max(best[y][t] + gain[y][t], max(best[y][t + 1], best[y + 1][t]) - 1);
        SYNC();
    }
    if (t == 0) score[BID_X] = best[16][16];
}

// The block fetches 128 keys, and its first thread alone keeps the eight largest in order.
KERNEL void leader(GLOBAL unsigned *out, GLOBAL const unsigned *in) {
    SHARED unsigned keys[128];
    INDEX t = TID_X;
    unsigned own = in[GID_X];
    keys[t] = own;
    SYNC();
    if (t != 0) return;
    unsigned top[8] = {0, 0, 0, 0, 0, 0, 0, 0}, hash = own;
    for (int i = 0; i < 128; ++i) {
        hash = (hash ^ keys[i]) * 16777619u;
        int at = 8;
        for (; at > 0 && top[at - 1] < hash; --at)
            if (at < 8) top[at] = top[at - 1];
        if (at < 8) top[at] = hash;
    }
    for (int i = 0; i < 8; ++i) out[BID_X * 8 + i] = top[i];
}

// A few threads each stir 25 long words for many rounds.
KERNEL void fewthreads(GLOBAL unsigned long *out, GLOBAL const unsigned long *in, int rounds) {
    INDEX i = GID_X;
    unsigned long a[25], b[25], parity[5];
    for (int j = 0; j < 25; ++j) a[j] = in[25 * i + j];
    for (int round = 0; round < rounds; ++round) {
#pragma unroll
        for (int x = 0; x < 5; ++x) parity[x] = a[x] ^ a[x + 5] ^ a[x + 10] ^ a[x + 15] ^ a[x + 20];
#pragma unroll
        for (int j = 0; j < 25; ++j) {
            unsigned long word = a[j] ^ parity[(j + 1) % 5];
            b[j * 7 % 25] = word << (j + 1) | word >> (63 - j);
        }
#pragma unroll
        for (int j = 0; j < 25; ++j) a[j] = b[j] ^ (~b[(j + 1) % 25] & b[(j + 2) % 25]);
        a[0] ^= round;
    }
    for (int j = 0; j < 25; ++j) out[25 * i + j] = a[j];
}
