/* The builtins that other parts of the libraries call. */
#ifndef ANYHIP_COMPILER_DEVLIB_DEVICE_BUILTINS_H
#define ANYHIP_COMPILER_DEVLIB_DEVICE_BUILTINS_H

#include "device.h"

typedef _Float16 half;
typedef half half2 __attribute__((ext_vector_type(2)));
typedef __bf16 bfloat2 __attribute__((ext_vector_type(2)));
typedef float float2 __attribute__((ext_vector_type(2)));
typedef int16_t short2 __attribute__((ext_vector_type(2)));
typedef uint16_t ushort2 __attribute__((ext_vector_type(2)));
typedef uint32_t uint2 __attribute__((ext_vector_type(2)));
typedef uint32_t uint4 __attribute__((ext_vector_type(4)));

#define AS(Type, value) __builtin_bit_cast(Type, value)

/* The compiler replaces it by a constant, such as 0x942 for gfx942. */
uint32_t __amdgcn_architecture(void);

/* Nothing defines it. A kernel that may still call it after optimising fails with that reason. */
_Noreturn void __anyhip_refuse(const char *reason);

/* The compiler turns it into the kernel's return. */
_Noreturn void __amdgcn_endpgm(void);

/* integers.c */
uint32_t __amdgcn_ubfe_i32(uint32_t word, uint32_t offset, uint32_t width);
int32_t __amdgcn_sbfe_i32(int32_t word, uint32_t offset, uint32_t width);
uint32_t __amdgcn_alignbyte(uint32_t high, uint32_t low, uint32_t bytes);
uint32_t __amdgcn_perm(uint32_t high, uint32_t low, uint32_t selectors);
uint32_t __amdgcn_sad_u8(uint32_t a, uint32_t b, uint32_t sum);
uint32_t __amdgcn_sad_hi_u8(uint32_t a, uint32_t b, uint32_t sum);
uint32_t __amdgcn_msad_u8(uint32_t a, uint32_t b, uint32_t sum);
uint32_t __amdgcn_sad_u16(uint32_t a, uint32_t b, uint32_t sum);
uint32_t __amdgcn_lerp(uint32_t a, uint32_t b, uint32_t rounding);
int32_t __amdgcn_sudot4(bool a_signed, uint32_t a, bool b_signed, uint32_t b, int32_t sum,
                        bool clamp);
int32_t __amdgcn_sudot8(bool a_signed, uint32_t a, bool b_signed, uint32_t b, int32_t sum,
                        bool clamp);
int32_t __amdgcn_sdot2(short2 a, short2 b, int32_t sum, bool clamp);
int32_t __amdgcn_sdot4(uint32_t a, uint32_t b, int32_t sum, bool clamp);
int32_t __amdgcn_sdot8(uint32_t a, uint32_t b, int32_t sum, bool clamp);
uint32_t __amdgcn_udot2(ushort2 a, ushort2 b, uint32_t sum, bool clamp);
uint32_t __amdgcn_udot4(uint32_t a, uint32_t b, uint32_t sum, bool clamp);
uint32_t __amdgcn_udot8(uint32_t a, uint32_t b, uint32_t sum, bool clamp);
uint32_t __amdgcn_bitop3_i32(uint32_t a, uint32_t b, uint32_t c, uint32_t table);
int32_t __ockl_mul24_i32(int32_t a, int32_t b);
uint32_t __ockl_mul24_u32(uint32_t a, uint32_t b);

/* reals.c */
#define DECLARE_PARTS(suffix, Real)                                                                \
    Real __amdgcn_rcp_##suffix(Real x);                                                            \
    Real __amdgcn_rsq_##suffix(Real x);                                                            \
    Real __amdgcn_sqrt_##suffix(Real x);                                                           \
    Real __amdgcn_fract_##suffix(Real x);                                                          \
    Real __amdgcn_frexp_mant_##suffix(Real x);                                                     \
    int __amdgcn_frexp_exp_i32_##suffix(Real x);                                                   \
    Real __amdgcn_fmed3_##suffix(Real a, Real b, Real c);                                          \
    bool __amdgcn_class_##suffix(Real x, uint32_t classes);
#define DECLARE_FUNCTIONS(suffix, Real)                                                            \
    Real __amdgcn_exp2_##suffix(Real x);                                                           \
    Real __amdgcn_log_##suffix(Real x);                                                            \
    Real __amdgcn_sin_##suffix(Real x);                                                            \
    Real __amdgcn_cos_##suffix(Real x);
DECLARE_PARTS(f16, half)
DECLARE_PARTS(f32, float)
DECLARE_PARTS(f64, double)
DECLARE_FUNCTIONS(f16, half)
DECLARE_FUNCTIONS(f32, float)
half2 __amdgcn_cvt_pkrtz(float low, float high);
float __amdgcn_fdot2(half2 a, half2 b, float sum, bool clamp);
float __amdgcn_fdot2_f32_bf16(bfloat2 a, bfloat2 b, float sum, bool clamp);
half __amdgcn_fdot2_f16_f16(half2 a, half2 b, half sum);
float __amdgcn_fmul_legacy(float a, float b);

/* conversions.c */
#define DECLARE_BYTE_CONVERSIONS(format)                                                           \
    float __amdgcn_cvt_f32_##format(uint32_t bytes, uint32_t index);                               \
    float2 __amdgcn_cvt_pk_f32_##format(uint32_t bytes, bool high);                                \
    uint32_t __amdgcn_cvt_pk_##format##_f32(float a, float b, uint32_t old, bool high);
DECLARE_BYTE_CONVERSIONS(fp8)
DECLARE_BYTE_CONVERSIONS(bf8)
#define DECLARE_SCALED(format, Index, Packed)                                                      \
    float2 __amdgcn_cvt_scalef32_pk_f32_##format(uint32_t packed, float scale, Index index);       \
    half2 __amdgcn_cvt_scalef32_pk_f16_##format(uint32_t packed, float scale, Index index);        \
    bfloat2 __amdgcn_cvt_scalef32_pk_bf16_##format(uint32_t packed, float scale, Index index);     \
    Packed __amdgcn_cvt_scalef32_pk_##format##_f32(Packed old, float a, float b, float scale,      \
                                                   Index index);                                   \
    Packed __amdgcn_cvt_scalef32_pk_##format##_f16(Packed old, half2 x, float scale, Index index); \
    Packed __amdgcn_cvt_scalef32_pk_##format##_bf16(Packed old, bfloat2 x, float scale,            \
                                                    Index index);
DECLARE_SCALED(fp8, bool, short2)
DECLARE_SCALED(bf8, bool, short2)
DECLARE_SCALED(fp4, uint32_t, uint32_t)
short2 __amdgcn_cvt_pk_i16(int32_t low, int32_t high);
ushort2 __amdgcn_cvt_pk_u16(uint32_t low, uint32_t high);
short2 __amdgcn_cvt_pknorm_i16(float low, float high);
ushort2 __amdgcn_cvt_pknorm_u16(float low, float high);
uint32_t __amdgcn_cvt_pk_u8_f32(float x, uint32_t index, uint32_t old);
float __amdgcn_cvt_off_f32_i4(uint32_t nibble);

/* lanes.c */
uint32_t __amdgcn_mbcnt_lo(uint32_t mask, uint32_t sum);
uint32_t __amdgcn_mbcnt_hi(uint32_t mask, uint32_t sum);
uint32_t __amdgcn_readlane_i32(uint32_t value, uint32_t lane);
uint32_t __amdgcn_readfirstlane_i32(uint32_t value);
uint32_t __amdgcn_writelane_i32(uint32_t value, uint32_t lane, uint32_t old);
uint32_t __amdgcn_permlane16_i32(uint32_t old, uint32_t value, uint32_t low, uint32_t high,
                                 bool fetch_inactive, bool zero_fill);
uint32_t __amdgcn_permlanex16_i32(uint32_t old, uint32_t value, uint32_t low, uint32_t high,
                                  bool fetch_inactive, bool zero_fill);
uint32_t __amdgcn_permlane64_i32(uint32_t value);
uint2 __amdgcn_permlane16_swap_as_vector(uint32_t first, uint32_t second, bool fetch_inactive,
                                         bool zero_fill);
uint2 __amdgcn_permlane32_swap_as_vector(uint32_t first, uint32_t second, bool fetch_inactive,
                                         bool zero_fill);

/* launch.c and hardware.c */
uint64_t __ockl_get_local_linear_id(void);
uint32_t __amdgcn_s_getreg(uint32_t field);

#endif
