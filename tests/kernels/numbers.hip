/* Directed rounding, and the floats of 4 to 16 bits. */
#include <hip/hip_bfloat16.h>
#include <hip/hip_complex.h>
#include <hip/hip_ext_ocp.h>

#include "kernel_test.h"

/* Whether the four roundings of `x` by `function` are the given ones. */
#define ROUNDS(function, x, nearest, towards_zero, down, up)                                       \
    (function##_rn(OPAQUE(x)) == (nearest) && function##_rz(OPAQUE(x)) == (towards_zero) &&        \
     function##_rd(OPAQUE(x)) == (down) && function##_ru(OPAQUE(x)) == (up))

KERNEL_TEST(conversions_round_as_named, 1, 2) {
    CHECK(ROUNDS(__float2int, -2.5F, -2, -2, -3, -2));
    CHECK(ROUNDS(__double2ull, 3.5, 4, 3, 3, 4));
    CHECK(ROUNDS(__float2uint, -7.0F, 0, 0, 0, 0));
    CHECK(ROUNDS(__float2int, 1e20F, INT_MAX, INT_MAX, INT_MAX, INT_MAX));
    CHECK(ROUNDS(__int2float, -0x1000003, -0x1000004, -0x1000002, -0x1000004, -0x1000002));
    CHECK(ROUNDS(__int2float, INT_MIN, -0x1p31F, -0x1p31F, -0x1p31F, -0x1p31F));
    CHECK(ROUNDS(__ull2float, ~0ULL, 0x1p64F, 0x1.fffffep63F, 0x1.fffffep63F, 0x1p64F));
    CHECK(ROUNDS(__ll2double, (1LL << 53) + 1, 0x1p53, 0x1p53, 0x1p53, 0x1p53 + 2));
    CHECK(ROUNDS(__double2float, -1e-60, 0, 0, -0x1p-149F, 0));
    CHECK(ROUNDS(__double2float, 1e60, INFINITY, __FLT_MAX__, __FLT_MAX__, INFINITY));
    CHECK(__hiloint2double(__double2hiint(OPAQUE(-0.1)), __double2loint(OPAQUE(-0.1))) == -0.1);
}

KERNEL_TEST(a_part_of_a_real_number_is_stored_as_bits, 1, 1) {
    struct __attribute__((packed)) record {
        char first;
        _Float16 small;
        float medium;
    };
    __shared__ volatile record packed;
    __shared__ volatile int low_word;
    packed.small = static_cast<_Float16>(OPAQUE(1.1F) * 3);
    packed.medium = OPAQUE(1.1F) * 3;
    low_word = __double2loint(OPAQUE(1.0) + 0x5p-52);
    CHECK(packed.small == static_cast<_Float16>(1.1F * 3) && packed.medium == 1.1F * 3);
    CHECK(low_word == 5);
}

KERNEL_TEST(exponents_of_special_numbers, 1, 2) {
    CHECK(ilogbf(OPAQUE(NAN)) == INT_MAX && ilogb(OPAQUE(double{NAN})) == INT_MAX);
    CHECK(ilogbf(OPAQUE(0.0F)) == INT_MIN && ilogb(OPAQUE(double{INFINITY})) == INT_MAX);
    CHECK(ilogbf(OPAQUE(0x1p-140F)) == -140);
}

KERNEL_TEST(small_floats_round_as_on_rocm, 1, 2) {
    using bf16 = __hip_bfloat16;
    CHECK(ROUNDS(__float2half, 2051.0F, half(2052), half(2050), half(2050), half(2052)));
    /* ROCm ignores the suffix between half and the integers. */
    CHECK(ROUNDS(__int2half, 2051, half(2052), half(2052), half(2052), half(2052)));
    CHECK(ROUNDS(__half2short, half(-1.5), -1, -1, -1, -1));
    CHECK(ROUNDS(__half2ull, half(1.75), 1, 1, 1, 1));
    CHECK(__half2short_rz(OPAQUE(half(60000))) == SHRT_MAX && __half2int_rn(HIPRT_NAN_FP16) == 0);
    CHECK(ROUNDS(__float2bfloat16, -257.0F, bf16(-256), bf16(-256), bf16(-258), bf16(-256)));
    /* Just above a tie, by less than a float can hold. */
    CHECK(half(OPAQUE(2049.0 + 1e-9)) == half(2050));
    CHECK(static_cast<float>(bf16(OPAQUE(0x40400001))) == 0x1.02p30F);
    CHECK(hip_bfloat16(OPAQUE(259.0F)) == 260.0F &&
          hip_bfloat16(259, hip_bfloat16::truncate) == 258.0F);
}

template <class One, class Two> static __device__ void check_arithmetic(verdict &test) {
    const One three = OPAQUE(One(3)), nan = OPAQUE(One(NAN));
    CHECK((three * three - One(1)) / One(4) + -three == One(-1));
    CHECK(__hfma(three, three, __hneg(three)) == One(6) && __habs(-three) == three);
    CHECK(__hadd_sat(three, three) == One(1) && __hmul_sat(three, -three) == One(0));
    CHECK(__hisnan(__hmul_sat(three, nan)));
    CHECK(__hmax(three, nan) == three && __hisnan(__hmin_nan(three, nan)));
    CHECK(__hne(three, nan) && __hneu(three, nan) && __hgeu(nan, three) && three != nan);
    CHECK(hsqrt(three * three) == three && hexp2(three) == One(8) && hrcp(One(4)) == One(0.25));

    Two pair(three, One(5));
    CHECK(pair++ == Two(One(3), One(5)));
    CHECK(__low2float(pair *= __lowhigh2highlow(pair)) == 24 && __high2float(-pair) == -24);
    CHECK(__hgt2(Two(three, One(30)), pair) == Two(One(0), One(1)) && __hble2(pair, pair));

    auto *total = reinterpret_cast<Two *>(&test.global[std::is_same<One, half>::value]);
    atomicAdd(total, Two(One(1), One(2)));
    __syncthreads();
    unsafeAtomicAdd(&total->y, One(1));
    __syncthreads();
    CHECK(*total == Two(One(40), One(120)));
}

KERNEL_TEST(half_arithmetic, 1, 40) {
    check_arithmetic<__half, __half2>(test);
    /* Rounding the product first would give 0. */
    const half near_one = OPAQUE(half(1 + 0x1p-10));
    CHECK(__hfma(near_one, near_one, half(-1 - 0x1p-9)) == half(0x1p-20));
    CHECK(__hadd_rn(__hmul_rn(near_one, near_one), half(-1 - 0x1p-9)) == half(0));
    CHECK(amd_mixed_dot(OPAQUE(half2(2, 3)), half2(4, 5), 0.5F, false) == 23.5F);
}

TEST(halves_are_assigned_from_volatile_bits) {
    volatile __half_raw source = half(3);
    half plain(0);
    volatile half shared = plain;
    plain = source;
    EXPECT(plain == half(3));
    plain = __half_raw(half(4));
    shared = plain;
    EXPECT_EQ(__half_raw(shared).x, 0x4400);
    shared = static_cast<volatile __half_raw &&>(source);
    EXPECT_EQ(__half_raw(shared).x, 0x4200);
}

KERNEL_TEST(bfloat16_arithmetic, 1, 40) {
    check_arithmetic<__hip_bfloat16, __hip_bfloat162>(test);
    CHECK(__hisinf(-HIPRT_INF_BF16) == -1);
    hip_bfloat16 older(OPAQUE(3.0F));
    CHECK(operator++(older, 0) == 3.0F && operator*=(older, -older) == -16.0F);
    CHECK(operator--(older) == -17.0F);
}

KERNEL_TEST(complex_arithmetic, 1, 2) {
    const hipComplex a = OPAQUE(make_hipComplex(3, 4)), b = make_hipComplex(1, -2);
    CHECK(hipCabsf(a) == 5 && hipCdivf(hipCmulf(a, b), b) == a);
    CHECK(hipCmulf(a, hipComplex(1)) == a);
    const std::complex<double> c(OPAQUE(3.0), 4);
    CHECK(c * c / c == c);
}

static __global__ void convert_halves(const float *in, half *out, float *back) {
    const unsigned i = blockIdx.x * blockDim.x + threadIdx.x;
    out[i] = in[i];
    back[i] = __ushort_as_half(i);
}

/* The host converts in software and the device in hardware, so each checks the other. The inputs
 * lie at and around the ties, over half's whole range and beyond. */
TEST(host_and_device_convert_halves_alike) {
    constexpr unsigned count = 1 << 18;
    const managed_array<float> in(count), back(count);
    const managed_array<half> out(count);
    for (unsigned i = 0; i < count; i++) {
        const unsigned bits =
            (i & 1) << 31 | ((100U << 23) + (i / 2 * 3 / 4 << 12) + i / 2 % 4 - 1);
        memcpy(&in[i], &bits, sizeof bits);
    }
    convert_halves<<<count / 256, 256>>>(in, out, back);
    EXPECT_OK(hipDeviceSynchronize());
    for (unsigned i = 0; i < count; i++) {
        if (!EXPECT_EQ(__half_as_ushort(out[i]), __half_as_ushort(__float2half(in[i])))) return;
        if (!EXPECT_NEAR(back[i], __half2float(__ushort_as_half(i)), 0)) return;
    }
}

template <class Fp8> static __device__ float from_code(unsigned code) {
    Fp8 number;
    number.__x = code;
    return number;
}

/* Thread i checks code i against its neighbour: order, the way back, and the tie between them. */
template <class Fp8>
static __device__ void check_fp8(verdict &test, float smallest, float largest, unsigned last_code) {
    CHECK(from_code<Fp8>(1) == smallest && from_code<Fp8>(last_code) == largest);
    CHECK(Fp8(OPAQUE(1e9F)).__x == last_code && Fp8(OPAQUE(-1e9)).__x == (last_code | 0x80));
    CHECK(isnan(static_cast<float>(Fp8(OPAQUE(NAN)))));
    CHECK(!isfinite(static_cast<float>(Fp8(OPAQUE(-INFINITY)))));
    const unsigned code = threadIdx.x;
    if (code >= last_code) return;
    const float own = from_code<Fp8>(code), next = from_code<Fp8>(code + 1), tie = (own + next) / 2;
    CHECK(own < next && Fp8(own).__x == code && Fp8(half(-next)).__x == code + 0x81);
    CHECK(Fp8(tie).__x == code + code % 2 && Fp8(tie * (1 + 1e-12)).__x == code + 1);
}

KERNEL_TEST(every_fp8_code, 1, 128) {
    check_fp8<__hip_fp8_e4m3>(test, 0x1p-9F, 448, 0x7e);
    check_fp8<__hip_fp8_e5m2>(test, 0x1p-16F, 57344, 0x7b);
    check_fp8<__hip_fp8_e4m3_fnuz>(test, 0x1p-10F, 240, 0x7f);
    check_fp8<__hip_fp8_e5m2_fnuz>(test, 0x1p-17F, 57344, 0x7f);
}

/* The formats without infinity and NaN. */
template <class Micro>
static __device__ void check_micro(verdict &test, float smallest, float largest, unsigned sign) {
    CHECK(from_code<Micro>(1) == smallest && from_code<Micro>(sign - 1) == largest);
    CHECK(Micro(OPAQUE(NAN)).__x == sign - 1 && Micro(OPAQUE(-1e9)).__x == 2 * sign - 1);
    const unsigned code = threadIdx.x;
    if (code >= sign - 1) return;
    const float own = from_code<Micro>(code), next = from_code<Micro>(code + 1);
    CHECK(own < next && Micro(half(-own)).__x == (code | sign));
    CHECK(Micro((own + next) / 2).__x == code + code % 2);
}

KERNEL_TEST(every_fp6_and_fp4_code, 1, 32) {
    check_micro<__hip_fp6_e2m3>(test, 0.125F, 7.5F, 32);
    check_micro<__hip_fp6_e3m2>(test, 0.0625F, 28, 32);
    check_micro<__hip_fp4_e2m1>(test, 0.5F, 6, 8);
}

TEST(fp6_takes_a_byte_and_fp4_half_of_one) {
    EXPECT_EQ(__hip_cvt_float2_to_fp4x2({1, -6}, __HIP_E2M1, hipRoundNearest), 0xf2);
    EXPECT_EQ(__hip_cvt_double2_to_fp6x2({1, -2}, __HIP_E2M3, hipRoundNearest), 0x3008);
    EXPECT(__half2(__hip_cvt_fp4x2_to_halfraw2(0xf2, __HIP_E2M1)) == __half2(1, -6));
    const float4 four = __hip_fp4x4_e2m1(float4(1, 2, -3, 9));
    const float4 six = __hip_fp6x4_e3m2(float4(1, 2, -3, 9));
    EXPECT(four == float4(1, 2, -3, 6) && six == float4(1, 2, -3, 8));
}

TEST(e8m0_is_an_exponent) {
    EXPECT_EQ(__hip_cvt_float_to_e8m0(-3, __HIP_NOSAT, hipRoundZero), 128);
    EXPECT_EQ(__hip_cvt_double_to_e8m0(2 + 1e-12, __HIP_NOSAT, hipRoundPosInf), 129);
    EXPECT_EQ(__hip_cvt_double_to_e8m0(1e99, __HIP_NOSAT, hipRoundZero), 0xff);
    EXPECT_EQ(__hip_cvt_float_to_e8m0(INFINITY, __HIP_SATFINITE, hipRoundZero), 0xfe);
    EXPECT_EQ(__hip_cvt_float_to_e8m0(NAN, __HIP_SATFINITE, hipRoundZero), 0xff);
    EXPECT(__bfloat162float(__hip_cvt_e8m0_to_bf16raw(0)) == 0x1p-127F);
}

KERNEL_TEST(scaled_conversions_pack_their_codes_without_gaps, 1, 1) {
    __amd_floatx32_storage_t in;
    for (int i = 0; i < 32; i++) in[i] = OPAQUE(1.0F) * (i % 16);
    const __hipext_ocp_fp6x32_e2m3 six(in, 3);
    const __amd_fp16x32_storage_t out = six.get_scaled_fp16x32(4);
    CHECK(six.__x[0] == (1 << 6 | 2 << 12 | 3 << 18 | 4 << 24 | 1 << 30));
    for (int i = 0; i < 32; i++) CHECK(out[i] == 2 * in[i]);
    CHECK(__hipext_ocp_fp4x2_e2m1(OPAQUE(4.0F), -100, 2).__x == 0xf2);
    CHECK(isnan(__amd_cvt_fp8_to_float_scale(OPAQUE(1), __AMD_OCP_E4M3, -128)));
}

KERNEL_TEST(stochastic_rounding_goes_up_as_often_as_the_fraction_says, 1, 64) {
    const unsigned seed = threadIdx.x << 26;
    const bool up = threadIdx.x >= 48;
    CHECK(__hipext_ocp_fp8_e4m3(OPAQUE(-8.25F), seed) == (up ? -9 : -8));
    CHECK(__amd_cvt_float_to_fp8_sr(OPAQUE(0x1p-18F), __AMD_OCP_E5M2, seed) == up);
    CHECK(__amd_cvt_float_to_fp16_sr(OPAQUE(1024.25F), seed) == (up ? 1025 : 1024));
    CHECK(__amd_cvt_float_to_bf16_sr(OPAQUE(128.25F), seed) == (up ? 129 : 128));
}

KERNEL_TEST(bfloat16_and_the_compilers_type_have_the_same_bits, 1, 1) {
    const __bf16 signalling = __ushort_as_bfloat16(OPAQUE(0x7f81));
    const __hip_bfloat162 pair = __bf16_2{signalling, 2};
    const __bf16_2 back = pair;
    CHECK(__bfloat16_as_ushort(back[0]) == 0x7f81 && back[1] == 2);
}

TEST(small_floats_cast_to_each_other) {
    EXPECT(static_cast<half>(hip_bfloat16(3)) == half(3) && half(__hip_bfloat16(3)) == half(3));
    EXPECT(static_cast<hip_bfloat16>(half(3)) == hip_bfloat16(3) &&
           __hip_bfloat16(half(3)) == __hip_bfloat16(3));
    EXPECT(static_cast<half>(__hip_fp8_e4m3(3)) == half(3));
    EXPECT(static_cast<__hip_bfloat16>(__hip_fp8_e5m2(half(3))) == __hip_bfloat16(3));
}

TEST(fp8_overflow_zero_and_packing) {
    EXPECT_EQ(__hip_cvt_float_to_fp8(-1e6F, __HIP_NOSAT, __HIP_E5M2), 0xfc);
    EXPECT_EQ(__hip_cvt_float_to_fp8(1e6F, __HIP_NOSAT, __HIP_E4M3), 0x7f);
    EXPECT_EQ(__hip_cvt_float_to_fp8(1e6F, __HIP_NOSAT, __HIP_E4M3_FNUZ), 0x80);
    EXPECT_EQ(__hip_cvt_float_to_fp8(-1e-9F, __HIP_NOSAT, __HIP_E4M3), 0x80);
    EXPECT_EQ(__hip_cvt_float_to_fp8(-1e-9F, __HIP_NOSAT, __HIP_E4M3_FNUZ), 0);
    EXPECT(__hisinf(__half(__hip_cvt_fp8_to_halfraw(0x7c, __HIP_E5M2))));
    EXPECT_EQ(__hip_cvt_float2_to_fp8x2({1, -2}, __HIP_SATFINITE, __HIP_E4M3), 0xc038);
    const float4 four = __hip_fp8x4_e5m2(float4(1, 2, -3, 9));
    EXPECT(four == float4(1, 2, -3, 8));
}

KERNEL_TEST(an_atomic_sum_keeps_subnormal_numbers, 1, 64) {
    auto *sums = reinterpret_cast<float *>(test.global);
    atomicAdd(&sums[0], OPAQUE(0x1p-140F));
    atomicAdd(&sums[0], OPAQUE(0.0F));
    if (threadIdx.x < 2) atomicAdd(&sums[1], OPAQUE(threadIdx.x ? 0x1.8p-126F : -0x1p-126F));
    __syncthreads();
    CHECK(atomicAdd(&sums[0], 0.0F) == 0x1p-134F && sums[1] == 0x1p-127F);
}

struct [[gnu::packed]] unaligned_floats {
    char padding;
    _Float16 small;
    float single;
    double wide;
};

KERNEL_TEST(narrow_stores_keep_the_bits_of_floats, 1, 1) {
    auto *words = reinterpret_cast<int *>(test.global);
    auto *shorts = reinterpret_cast<short *>(words + 1);
    auto *packed = reinterpret_cast<unaligned_floats *>(words + 2);
    const double wide = OPAQUE(1.1) * 2;
    const float single = OPAQUE(1.1F) * 2;
    const auto small = static_cast<_Float16>(single);
    *words = __double2loint(wide);
    *shorts = static_cast<short>(__float_as_int(single));
    packed->small = small;
    packed->single = single;
    packed->wide = wide;
    __threadfence();
    CHECK(*words == static_cast<int>(0x9999999a) && *shorts == static_cast<short>(0xcccd));
    CHECK(packed->small == small && packed->single == single && packed->wide == wide);
}

/* Every significand, with an even and an odd exponent, at both ends of the range and in its middle.
 * Rounding a double's root again is exact. */
KERNEL_TEST(square_roots_are_correctly_rounded, 256, 256) {
    const unsigned thread = (blockIdx.x * blockDim.x) + threadIdx.x;
    bool right = true;
    for (unsigned low = thread; low < 1U << 24; low += 1U << 16) {
        const unsigned exponents = low % 3 == 0 ? 0x1f800000 : 0x7e800000;
        for (const float x : {__uint_as_float(0x3f800000 + low), __uint_as_float(exponents + low)})
            right &= sqrtf(x) == static_cast<float>(sqrt(OPAQUE(static_cast<double>(x))));
    }
    CHECK(right);
    const bool is_rare = threadIdx.x == 7;
    CHECK(sqrtf(is_rare ? 0 : 4.0F) == (is_rare ? 0 : 2));
    CHECK(sqrtf(is_rare ? INFINITY : 4.0F) == (is_rare ? INFINITY : 2));
    CHECK(sqrtf(OPAQUE(0x1p-140F)) == 0x1p-70F);
}
