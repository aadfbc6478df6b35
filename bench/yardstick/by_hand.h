// The yardstick's jobs as a CPU programmer would write them.
#pragma once

typedef struct {
    float x, y, z, w;
} float4;

#ifdef __cplusplus
extern "C" {
#endif
void triad(float *a, const float *b, const float *c, float s, int n);
void square(float *out, const float *in, int n);
void rowsum(float *out, const float *in, int rows, int cols);
void stencil(double *out, const double *in, double c0, double c1, int n);
void sgemm(float *c, const float *a, const float *b, int n);
void reduce(float *out, const float *in, int n);
void scan(int *out, const int *in, int n);
void transpose(float *out, const float *in, int n);
void nbody(float4 *accel, const float4 *body, float softening, int n);
void blackscholes(float *call, float *put, const float *spot, const float *strike,
                  const float *years, float rate, float vol, int n);
void mandelbrot(int *out, float x0, float y0, float step, int limit, int n);
void histogram(unsigned *bins, const unsigned char *in, int n);
void nothing(int unused);
#ifdef __cplusplus
}
#endif
