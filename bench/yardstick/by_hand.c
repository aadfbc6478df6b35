#include "by_hand.h"

#include <math.h>
#include <stdlib.h>

static inline int min(int a, int b) { return a < b ? a : b; }

void triad(float *a, const float *b, const float *c, float s, int n) {
#pragma omp parallel for simd
    for (int i = 0; i < n; ++i) a[i] = b[i] + s * c[i];
}

void square(float *out, const float *in, int n) {
#pragma omp parallel for simd
    for (int i = 0; i < n; ++i) out[i] = in[i] * in[i];
}

static inline float sum_of(const float *in, int n) {
    float sum = 0;
#pragma omp simd reduction(+ : sum)
    for (int i = 0; i < n; ++i) sum += in[i];
    return sum;
}

void rowsum(float *out, const float *in, int rows, int cols) {
#pragma omp parallel for
    for (int row = 0; row < rows; ++row) out[row] = sum_of(in + row * cols, cols);
}

void stencil(double *out, const double *in, double c0, double c1, int n) {
#pragma omp parallel for
    for (int z = 1; z < n - 1; ++z)
        for (int y = 1; y < n - 1; ++y) {
            const double *p = in + (z * n + y) * n;
            double *q = out + (z * n + y) * n;
#pragma omp simd
            for (long x = 1; x < n - 1; ++x)
                q[x] = c0 * p[x] + c1 * (p[x - 1] + p[x + 1] + p[x - n] + p[x + n] + p[x - n * n] +
                                         p[x + n * n]);
        }
}

// Register tiles of 4 x 64; n is a multiple of 64.
void sgemm(float *c, const float *a, const float *b, int n) {
#pragma omp parallel for
    for (long j0 = 0; j0 < n; j0 += 64)
        for (long i0 = 0; i0 < n; i0 += 4) {
            float sum[4][64] = {0};
            for (long k = 0; k < n; ++k)
#pragma unroll
                for (int i = 0; i < 4; ++i)
#pragma omp simd
                    for (int j = 0; j < 64; ++j)
                        sum[i][j] += a[(i0 + i) * n + k] * b[k * n + j0 + j];
            for (int i = 0; i < 4; ++i)
                for (int j = 0; j < 64; ++j) c[(i0 + i) * n + j0 + j] = sum[i][j];
        }
}

void reduce(float *out, const float *in, int n) {
#pragma omp parallel for
    for (int base = 0; base < n; base += 256)
        out[base / 256] = sum_of(in + base, min(256, n - base));
}

void scan(int *out, const int *in, int n) {
#pragma omp parallel for
    for (int base = 0; base < n; base += 256)
        for (int i = base, end = min(base + 256, n), sum = 0; i < end; ++i) out[i] = sum += in[i];
}

// n is a multiple of 32.
void transpose(float *out, const float *in, int n) {
#pragma omp parallel for
    for (long y0 = 0; y0 < n; y0 += 32)
        for (long x0 = 0; x0 < n; x0 += 32)
            for (long y = y0; y < y0 + 32; ++y)
                for (long x = x0; x < x0 + 32; ++x) out[y * n + x] = in[x * n + y];
}

void nbody(float4 *accel, const float4 *body, float softening, int n) {
    float *x = malloc(4 * n * sizeof *x), *y = x + n, *z = y + n, *m = z + n;
    for (int i = 0; i < n; ++i)
        x[i] = body[i].x, y[i] = body[i].y, z[i] = body[i].z, m[i] = body[i].w;
#pragma omp parallel for
    for (int i = 0; i < n; ++i) {
        float ax = 0, ay = 0, az = 0;
#pragma omp simd reduction(+ : ax, ay, az)
        for (int j = 0; j < n; ++j) {
            float dx = x[j] - x[i], dy = y[j] - y[i], dz = z[j] - z[i];
            float inv = 1 / sqrtf(dx * dx + dy * dy + dz * dz + softening);
            float s = m[j] * inv * inv * inv;
            ax += dx * s, ay += dy * s, az += dz * s;
        }
        accel[i] = (float4){ax, ay, az, 0};
    }
    free(x);
}

static inline float normal_cdf(float d) {
    float k = 1 / (1 + 0.2316419f * fabsf(d));
    float poly =
        k * (0.31938153f +
             k * (-0.356563782f + k * (1.781477937f + k * (-1.821255978f + k * 1.330274429f))));
    float tail = 0.39894228f * expf(-0.5f * d * d) * poly;
    return d > 0 ? 1 - tail : tail;
}

void blackscholes(float *call, float *put, const float *spot, const float *strike,
                  const float *years, float rate, float vol, int n) {
#pragma omp parallel for simd
    for (int i = 0; i < n; ++i) {
        float s = spot[i], x = strike[i], t = years[i], spread = vol * sqrtf(t);
        float d1 = (logf(s / x) + (rate + 0.5f * vol * vol) * t) / spread;
        float n1 = normal_cdf(d1), n2 = normal_cdf(d1 - spread), discounted = x * expf(-rate * t);
        call[i] = s * n1 - discounted * n2;
        put[i] = discounted * (1 - n2) - s * (1 - n1);
    }
}

void mandelbrot(int *out, float x0, float y0, float step, int limit, int n) {
#pragma omp parallel for schedule(dynamic)
    for (int py = 0; py < n; ++py)
        for (int px = 0; px < n; ++px) {
            float cx = x0 + px * step, cy = y0 + py * step, x = 0, y = 0;
            int count = 0;
            for (; count < limit && x * x + y * y <= 4; ++count) {
                float next = x * x - y * y + cx;
                y = 2 * x * y + cy;
                x = next;
            }
            out[py * n + px] = count;
        }
}

void histogram(unsigned *bins, const unsigned char *in, int n) {
#pragma omp parallel for reduction(+ : bins[ : 256])
    for (int i = 0; i < n; ++i) ++bins[in[i]];
}

void nothing(int unused) {
#pragma omp parallel
    __asm__ volatile("" : : "r"(unused));
}
