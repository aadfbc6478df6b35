/* cuRAND's device API, by way of hipRAND's. */
#pragma once

#include <curand.h>

#include <anyhip/hip_begin.h>
#include <hiprand/hiprand_kernel.h>
#include <anyhip/hip_end.h>

/* hipRAND's states have constructors, which a __device__ or __shared__ variable may not. */
#define __ANYHIP_RANDOM_STATE(name)                                                                \
    typedef struct curandState##name {                                                             \
        using __twin = hiprandState##name;                                                         \
        alignas(__twin) unsigned char __bytes[sizeof(__twin)];                                     \
    } curandState##name##_t;
__ANYHIP_RANDOM_STATE(XORWOW)
__ANYHIP_RANDOM_STATE(MRG32k3a)
__ANYHIP_RANDOM_STATE(Philox4_32_10)
__ANYHIP_RANDOM_STATE(Sobol32)
__ANYHIP_RANDOM_STATE(Sobol64)
__ANYHIP_RANDOM_STATE(ScrambledSobol32)
__ANYHIP_RANDOM_STATE(ScrambledSobol64)
typedef curandStateXORWOW curandState, curandState_t;

namespace __anyhip {

template <class T> __ANYHIP_ANYWHERE T twin_of(T argument) { return argument; }
template <class State, class Twin = typename State::__twin>
__ANYHIP_ANYWHERE Twin *twin_of(State *state) {
    return reinterpret_cast<Twin *>(state->__bytes);
}

} // namespace __anyhip

#define __ANYHIP_RANDOM(suffix)                                                                    \
    template <class... Arguments>                                                                  \
    __ANYHIP_ANYWHERE auto curand##suffix(Arguments... arguments)                                  \
        -> decltype(hiprand##suffix(__anyhip::twin_of(arguments)...)) {                            \
        return hiprand##suffix(__anyhip::twin_of(arguments)...);                                   \
    }
#define __ANYHIP_RANDOM_REALS(name)                                                                \
    __ANYHIP_RANDOM(name)                                                                          \
    __ANYHIP_RANDOM(name##4)                                                                       \
    __ANYHIP_RANDOM(name##_double)                                                                 \
    __ANYHIP_RANDOM(name##2_double)                                                                \
    __ANYHIP_RANDOM(name##4_double)
__ANYHIP_RANDOM(_init)
__ANYHIP_RANDOM()
__ANYHIP_RANDOM(4)
__ANYHIP_RANDOM_REALS(_uniform)
__ANYHIP_RANDOM_REALS(_normal)
__ANYHIP_RANDOM_REALS(_log_normal)
__ANYHIP_RANDOM(_normal2)
__ANYHIP_RANDOM(_log_normal2)
__ANYHIP_RANDOM(_poisson)
__ANYHIP_RANDOM(_poisson4)
__ANYHIP_RANDOM(_discrete)
__ANYHIP_RANDOM(_discrete4)

#define __ANYHIP_SKIP(name)                                                                        \
    template <class State> __ANYHIP_ANYWHERE void name(unsigned long long count, State *state) {   \
        __anyhip_own_##name(count, __anyhip::twin_of(state));                                      \
    }
__ANYHIP_SKIP(skipahead)
__ANYHIP_SKIP(skipahead_sequence)
__ANYHIP_SKIP(skipahead_subsequence)
