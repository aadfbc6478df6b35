/* What a wave can ask AMD's hardware about itself. A multiprocessor stands for a compute unit. */
#include "builtins.h"

enum { MODE = 1, HW_ID = 4, XCC_ID = 20, HW_ID1 = 23, SHADER_CYCLES = 29 };

/* Round to nearest, keep subnormal numbers, clamp a NaN to 0, and follow IEEE. */
enum { USUAL_MODE = 0x3f0 };

static uint32_t whole_register(uint32_t number) {
    const uint32_t wave = (uint32_t)__ockl_get_local_linear_id() / WARP_SIZE;
    const uint32_t slot = wave / 4;
    const uint32_t simd = wave % 4;
    switch (number) {
    case MODE: return USUAL_MODE;
    case XCC_ID: return __anyhip_multiprocessor_id() / 64;
    case SHADER_CYCLES: return (uint32_t)__anyhip_clock() & 0xfffff;
    case HW_ID: {
        const uint32_t unit = __anyhip_multiprocessor_id();
        return slot | (simd << 4) | (unit % 16 << 8) | (unit / 16 % 4 << 13);
    }
    case HW_ID1: {
        const uint32_t unit = __anyhip_multiprocessor_id();
        return slot | (simd << 8) | (unit % 16 << 10) | (unit / 16 % 2 << 16) | (unit / 32 << 18);
    }
    default:
        __anyhip_refuse("s_getreg can read only MODE, HW_ID, HW_ID1, XCC_ID and SHADER_CYCLES");
    }
}

/* The field holds the register's number, the first bit, and the width less one. */
uint32_t __amdgcn_s_getreg(uint32_t field) {
    const uint32_t mask = UINT32_MAX >> (31 - (field >> 11 & 31));
    return whole_register(field & 63) >> (field >> 6 & 31) & mask;
}

uint64_t __amdgcn_s_sendmsg_rtn_i64(uint32_t message) {
    enum { GET_REALTIME = 0x83 };
    if (message != GET_REALTIME) __anyhip_refuse("s_sendmsg_rtn can ask only for the time");
    return __anyhip_wall_clock();
}

uint32_t __amdgcn_s_sendmsg_rtn_i32(uint32_t message) {
    return (uint32_t)__amdgcn_s_sendmsg_rtn_i64(message);
}
