/* The scalar intrinsics that HIP lacks, or has with other types or results. */
#pragma once

#define __ANYHIP_INTRINSIC __ANYHIP_REPLACEABLE __ANYHIP_DEVICE

__ANYHIP_INTRINSIC int __popc(unsigned x) { return __builtin_popcount(x); }
__ANYHIP_INTRINSIC int __popcll(unsigned long long x) { return __builtin_popcountll(x); }
__ANYHIP_INTRINSIC int __ffs(int x) { return __builtin_ctzg(static_cast<unsigned>(x), -1) + 1; }
__ANYHIP_INTRINSIC unsigned __umul24(unsigned x, unsigned y) {
    return (x & 0xffffff) * (y & 0xffffff);
}
__ANYHIP_INTRINSIC unsigned __fns(unsigned bits, unsigned base, int count) {
    return __fns32(bits, base, count);
}

/* A NaN gives 0. */
__ANYHIP_INTRINSIC float __saturatef(float x) { return x > 0 ? (x < 1 ? x : 1) : 0; }
/* A negative base gives a NaN. */
__ANYHIP_INTRINSIC float __powf(float x, float y) {
    return __builtin_amdgcn_exp2f(y * __builtin_amdgcn_logf(x));
}
__ANYHIP_INTRINSIC float __tanhf(float x) { return tanhf(x); }
#define __ANYHIP_IEEE_FMA(mode, unused)                                                            \
    __ANYHIP_INTRINSIC float __fmaf_ieee_##mode(float a, float b, float c) {                       \
        return __fmaf_##mode(a, b, c);                                                             \
    }
__ANYHIP_EACH_ROUNDING(__ANYHIP_IEEE_FMA, )

/* Any time from none to twice the argument is allowed. */
__ANYHIP_INTRINSIC void __nanosleep(unsigned) { __anyhip_pause(); }
__ANYHIP_INTRINSIC __attribute__((noreturn)) void __trap() { __anyhip_trap(); }
__ANYHIP_INTRINSIC void __brkpt() { __anyhip_trap(); }

/* The first kernel of such a pair has always ended before the second starts. */
__ANYHIP_INTRINSIC void cudaGridDependencySynchronize() {}
__ANYHIP_INTRINSIC void cudaTriggerProgrammaticLaunchCompletion() {}
