/* rocBLAS's complex numbers: a pair in C, and with arithmetic in HIP. Part of <rocblas/rocblas.h>.
 */
#pragma once

#if defined(__cplusplus) && defined(__HIPCC__)

#include <hip/hip_runtime_api.h>

#include <complex>
#include <ostream>

template <typename T> class rocblas_complex_num {
    using number = rocblas_complex_num;

  public:
    using value_type = T;
    T x, y;

    rocblas_complex_num() = default;
    __host__ __device__ constexpr rocblas_complex_num(T re, T im = 0) : x(re), y(im) {}
    __host__ __device__ constexpr rocblas_complex_num(const std::complex<T> &z)
        : x(z.real()), y(z.imag()) {}
    template <typename U>
    __host__ __device__ explicit constexpr rocblas_complex_num(const rocblas_complex_num<U> &z)
        : x(z.x), y(z.y) {}
    __host__ __device__ constexpr operator std::complex<T>() const { return {x, y}; }
    __host__ __device__ constexpr explicit operator bool() const { return x != 0 || y != 0; }

    __host__ __device__ constexpr T real() const { return x; }
    __host__ __device__ constexpr T imag() const { return y; }
    __host__ __device__ void real(T re) { x = re; }
    __host__ __device__ void imag(T im) { y = im; }

    friend __host__ __device__ constexpr number operator+(number a) { return a; }
    friend __host__ __device__ constexpr number operator-(number a) { return {-a.x, -a.y}; }
    friend __host__ __device__ constexpr number operator+(number a, number b) {
        return {a.x + b.x, a.y + b.y};
    }
    friend __host__ __device__ constexpr number operator-(number a, number b) {
        return {a.x - b.x, a.y - b.y};
    }
    friend __host__ __device__ constexpr number operator*(number a, number b) {
        return {(a.x * b.x) - (a.y * b.y), (a.x * b.y) + (a.y * b.x)};
    }
    /* Smith's method, in which no square can overflow. */
    friend __host__ __device__ number operator/(number a, number b) {
        if ((b.x < 0 ? -b.x : b.x) < (b.y < 0 ? -b.y : b.y)) {
            a = {a.y, -a.x};
            b = {b.y, -b.x};
        }
        const T ratio = b.y / b.x, scale = b.x + (b.y * ratio);
        return {(a.x + (a.y * ratio)) / scale, (a.y - (a.x * ratio)) / scale};
    }
    friend __host__ __device__ constexpr bool operator==(number a, number b) {
        return a.x == b.x && a.y == b.y;
    }
    friend __host__ __device__ constexpr bool operator!=(number a, number b) { return !(a == b); }
    __host__ __device__ number &operator+=(number b) { return *this = *this + b; }
    __host__ __device__ number &operator-=(number b) { return *this = *this - b; }
    __host__ __device__ number &operator*=(number b) { return *this = *this * b; }
    __host__ __device__ number &operator/=(number b) { return *this = *this / b; }

    friend std::ostream &operator<<(std::ostream &out, number z) {
        return out << std::complex<T>(z.x, z.y);
    }
};

using rocblas_float_complex = rocblas_complex_num<float>;
using rocblas_double_complex = rocblas_complex_num<double>;

#else

typedef struct {
    float x, y;
} rocblas_float_complex;
typedef struct {
    double x, y;
} rocblas_double_complex;

#endif
