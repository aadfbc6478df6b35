// The yardstick's kernels, in the dialect that harness.h describes.
// Those that use shared memory assume blocks of 256 or 16 x 16 threads.

KERNEL void triad(GLOBAL float *a, GLOBAL const float *b, GLOBAL const float *c, float s, int n) {
    INDEX i = GID_X;
    if (i < n) a[i] = b[i] + s * c[i];
}

KERNEL void square(GLOBAL float *out, GLOBAL const float *in, int n) {
    for (INDEX i = GID_X; i < n; i += GRID_THREADS_X) out[i] = in[i] * in[i];
}

KERNEL void rowsum(GLOBAL float *out, GLOBAL const float *in, int rows, int cols) {
    INDEX row = GID_X;
    if (row >= rows) return;
    float sum = 0.0f;
    for (int col = 0; col < cols; ++col) sum += in[row * cols + col];
    out[row] = sum;
}

KERNEL void stencil(GLOBAL double *out, GLOBAL const double *in, double c0, double c1, int n) {
    INDEX x = GID_X, y = GID_Y, z = GID_Z;
    if (x < 1 || y < 1 || z < 1 || x >= n - 1 || y >= n - 1 || z >= n - 1) return;
    INDEX i = (z * n + y) * n + x;
    out[i] = c0 * in[i] +
             c1 * (in[i - 1] + in[i + 1] + in[i - n] + in[i + n] + in[i - n * n] + in[i + n * n]);
}

// n is a multiple of 16.
KERNEL void sgemm(GLOBAL float *c, GLOBAL const float *a, GLOBAL const float *b, int n) {
    SHARED float tile_a[16][16];
    SHARED float tile_b[16][16];
    INDEX tx = TID_X, ty = TID_Y, col = GID_X, row = GID_Y;
    float sum = 0.0f;
    for (int base = 0; base < n; base += 16) {
        tile_a[ty][tx] = a[row * n + base + tx];
        tile_b[ty][tx] = b[(base + ty) * n + col];
        SYNC();
        for (int k = 0; k < 16; ++k) sum += tile_a[ty][k] * tile_b[k][tx];
        SYNC();
    }
    c[row * n + col] = sum;
}

// One partial sum per block.
KERNEL void reduce(GLOBAL float *out, GLOBAL const float *in, int n) {
    SHARED float partial[256];
    INDEX t = TID_X, i = GID_X;
    partial[t] = i < n ? in[i] : 0.0f;
    SYNC();
    for (int step = 128; step > 0; step >>= 1) {
        if (t < step) partial[t] += partial[t + step];
        SYNC();
    }
    if (t == 0) out[BID_X] = partial[0];
}

// Inclusive Hillis-Steele scan within each block.
KERNEL void scan(GLOBAL int *out, GLOBAL const int *in, int n) {
    SHARED int prefix[256];
    INDEX t = TID_X, i = GID_X;
    prefix[t] = i < n ? in[i] : 0;
    SYNC();
    for (int step = 1; step < 256; step <<= 1) {
        int left = t >= step ? prefix[t - step] : 0;
        SYNC();
        prefix[t] += left;
        SYNC();
    }
    if (i < n) out[i] = prefix[t];
}

// n is a multiple of 16.
KERNEL void transpose(GLOBAL float *out, GLOBAL const float *in, int n) {
    SHARED float tile[16][17];
    INDEX tx = TID_X, ty = TID_Y, x0 = BID_X * 16, y0 = BID_Y * 16;
    tile[ty][tx] = in[(y0 + ty) * n + x0 + tx];
    SYNC();
    out[(x0 + ty) * n + y0 + tx] = tile[tx][ty];
}

// body[i].w is the mass.
KERNEL void nbody(GLOBAL float4 *accel, GLOBAL const float4 *body, float softening, int n) {
    INDEX i = GID_X;
    if (i >= n) return;
    float4 p = body[i];
    float ax = 0.0f, ay = 0.0f, az = 0.0f;
    for (int j = 0; j < n; ++j) {
        float4 q = body[j];
        float dx = q.x - p.x, dy = q.y - p.y, dz = q.z - p.z;
        float inv = rsqrtf(dx * dx + dy * dy + dz * dz + softening);
        float s = q.w * inv * inv * inv;
        ax += dx * s;
        ay += dy * s;
        az += dz * s;
    }
    accel[i] = make_float4(ax, ay, az, 0.0f);
}

// Abramowitz and Stegun 26.2.17.
DEVICE float normal_cdf(float d) {
    float k = 1.0f / (1.0f + 0.2316419f * fabsf(d));
    float poly =
        k * (0.31938153f +
             k * (-0.356563782f + k * (1.781477937f + k * (-1.821255978f + k * 1.330274429f))));
    float tail = 0.39894228f * expf(-0.5f * d * d) * poly;
    return d > 0.0f ? 1.0f - tail : tail;
}

KERNEL void blackscholes(GLOBAL float *call, GLOBAL float *put, GLOBAL const float *spot,
                         GLOBAL const float *strike, GLOBAL const float *years, float rate,
                         float vol, int n) {
    INDEX i = GID_X;
    if (i >= n) return;
    float s = spot[i], x = strike[i], t = years[i];
    float spread = vol * sqrtf(t);
    float d1 = (logf(s / x) + (rate + 0.5f * vol * vol) * t) / spread;
    float n1 = normal_cdf(d1), n2 = normal_cdf(d1 - spread);
    float discounted = x * expf(-rate * t);
    call[i] = s * n1 - discounted * n2;
    put[i] = discounted * (1.0f - n2) - s * (1.0f - n1);
}

KERNEL void mandelbrot(GLOBAL int *out, float x0, float y0, float step, int limit, int n) {
    int px = GID_X, py = GID_Y;
    if (px >= n || py >= n) return;
    float cx = x0 + px * step, cy = y0 + py * step, x = 0.0f, y = 0.0f;
    int count = 0;
    while (count < limit && x * x + y * y <= 4.0f) {
        float next = x * x - y * y + cx;
        y = 2.0f * x * y + cy;
        x = next;
        ++count;
    }
    out[py * n + px] = count;
}

// Adds to bins.
KERNEL void histogram(GLOBAL unsigned *bins, GLOBAL const unsigned char *in, int n) {
    SHARED unsigned counts[256];
    INDEX t = TID_X;
    counts[t] = 0;
    SYNC();
    for (INDEX i = GID_X; i < n; i += GRID_THREADS_X) atomicAdd(&counts[in[i]], 1u);
    SYNC();
    atomicAdd(&bins[t], counts[t]);
}

KERNEL void nothing(int unused) { (void)unused; }
