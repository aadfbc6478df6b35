/* PTX's special registers, and its instructions for warps and blocks. A mask of 0 stands for the
 * active lanes, as in the operations. */
#include "ptx.h"

enum { LANES = 32, MOST_WARPS = 64, NANOSECONDS_PER_WALL_TICK = 10 };

#define AXES(name, operation)                                                                      \
    DEFINE0(register_##name##_x, u32, operation(0))                                                \
    DEFINE0(register_##name##_y, u32, operation(1))                                                \
    DEFINE0(register_##name##_z, u32, operation(2))
AXES(tid, __anyhip_thread_id)
AXES(ntid, __anyhip_block_dim)
AXES(ctaid, __anyhip_block_id)
AXES(nctaid, __anyhip_grid_dim)

DEFINE0(register_laneid, u32, __anyhip_lane_id())
DEFINE0(register_warpid, u32, __ockl_get_local_linear_id() / LANES)
DEFINE0(register_nwarpid, u32, MOST_WARPS)
DEFINE0(register_smid, u32, __anyhip_multiprocessor_id())
DEFINE0(register_lanemask_eq, u32, 1U << __anyhip_lane_id())
DEFINE0(register_lanemask_lt, u32, (1U << __anyhip_lane_id()) - 1)
DEFINE0(register_lanemask_le, u32, (2U << __anyhip_lane_id()) - 1)
DEFINE0(register_lanemask_ge, u32, UINT32_MAX << __anyhip_lane_id())
DEFINE0(register_lanemask_gt, u32, (UINT32_MAX - 1) << __anyhip_lane_id())
DEFINE0(register_clock, u32, __anyhip_clock())
DEFINE0(register_clock_hi, u32, __anyhip_clock() >> 32)
DEFINE0(register_clock64, u64, __anyhip_clock())
DEFINE0(register_globaltimer, u64, NANOSECONDS_PER_WALL_TICK *__anyhip_wall_clock())
DEFINE0(register_globaltimer_lo, u32, __ptx_register_globaltimer())
DEFINE0(register_globaltimer_hi, u32, __ptx_register_globaltimer() >> 32)

DEFINE1(nanosleep_b32, void, u32, __anyhip_pause())
DEFINE0(trap, void, __anyhip_trap())
DEFINE0(brkpt, void, __anyhip_trap())
DEFINE0(exit, void, __amdgcn_endpgm())

DEFINE1(isspacep_shared, bool, u64, __anyhip_is_shared((void *)a))
DEFINE1(isspacep_local, bool, u64, __anyhip_is_private((void *)a))
DEFINE1(isspacep_global, bool, u64, !__ptx_isspacep_shared(a) && !__ptx_isspacep_local(a))

/* `bounds` has the last lane in its low bits, or for "up" the first, and from bit 8 on the bits of
 * the lane that name its segment. A lane whose source lies beyond reads itself. */
#define SHUFFLE(mode, source, relation)                                                            \
    static s32 source_##mode(u32 operand, u32 bounds) {                                            \
        const s32 lane = (s32)__anyhip_lane_id();                                                  \
        const s32 other = (s32)(operand % LANES);                                                  \
        const s32 segment = (s32)((bounds >> 8) % LANES);                                          \
        const s32 limit = (lane & segment) | ((s32)(bounds % LANES) & ~segment);                   \
        return (source)relation limit ? (source) : -1;                                             \
    }                                                                                              \
    DEFINE4(shfl_##mode##_b32_flag, bool, u32, u32, u32, u32, source_##mode(b, c) >= 0)            \
    u32 __ptx_shfl_##mode##_b32(u32 value, u32 operand, u32 bounds, u32 mask) {                    \
        const s32 lane = source_##mode(operand, bounds);                                           \
        return __anyhip_shuffle(mask, value, lane < 0 ? __anyhip_lane_id() : (u32)lane);           \
    }
SHUFFLE(up, lane - other, >=)
SHUFFLE(down, lane + other, <=)
SHUFFLE(bfly, lane ^ other, <=)
SHUFFLE(idx, (lane & segment) | (other & ~segment), <=)

static u32 ballot(u32 mask, bool predicate) { return (u32)__anyhip_ballot(mask, predicate); }

DEFINE0(activemask_b32, u32, active_lanes())
DEFINE2(vote_ballot_b32, u32, bool, u32, ballot(b, a))
DEFINE2(vote_any_pred, bool, bool, u32, ballot(b, a) != 0)
DEFINE2(vote_all_pred, bool, bool, u32, ballot(b, !a) == 0)
DEFINE2(vote_uni_pred, bool, bool, u32, (ballot(b, a) == 0) | (ballot(b, !a) == 0))
DEFINE1(elect, u32, u32, __builtin_ctz(ballot(a, true)))
DEFINE1(elect_flag, bool, u32, __ptx_elect(a) == __anyhip_lane_id())
DEFINE1(bar_warp, void, u32, __anyhip_warp_sync(a))

static u32 read_b32(u32 mask, u32 value, u32 lane) { return __anyhip_shuffle(mask, value, lane); }
static u64 read_b64(u32 mask, u64 value, u32 lane) {
    return joined(read_b32(mask, (u32)(value >> 32), lane), read_b32(mask, (u32)value, lane));
}

#define MATCH(T)                                                                                   \
    u32 __ptx_match_any_##T(T value, u32 mask) {                                                   \
        u32 own = 0;                                                                               \
        for (u32 left = ballot(mask, true); left;) {                                               \
            const bool same = read_##T(mask, value, (u32)__builtin_ctz(left)) == value;            \
            const u32 group = ballot(mask, same);                                                  \
            own = same ? group : own;                                                              \
            left &= ~group;                                                                        \
        }                                                                                          \
        return own;                                                                                \
    }                                                                                              \
    DEFINE2(match_all_##T##_flag, bool, T, u32,                                                    \
            ballot(b, read_##T(b, a, __ptx_elect(b)) != a) == 0)                                   \
    DEFINE2(match_all_##T, u32, T, u32, ballot(b, true) & -(u32)__ptx_match_all_##T##_flag(a, b))
MATCH(b32)
MATCH(b64)

#define REDUCTION(name, T, identity, combined)                                                     \
    T __ptx_redux_##name##_##T(T value, u32 mask) {                                                \
        T a = identity;                                                                            \
        for (u32 left = ballot(mask, true); left; left &= left - 1) {                              \
            const T b = (T)read_b32(mask, (u32)value, (u32)__builtin_ctz(left));                   \
            a = combined;                                                                          \
        }                                                                                          \
        return a;                                                                                  \
    }
REDUCTION(add, b32, 0, a + b)
REDUCTION(and, b32, UINT32_MAX, (a & b))
REDUCTION(or, b32, 0, a | b)
REDUCTION(xor, b32, 0, a ^ b)
REDUCTION(min, u32, UINT32_MAX, MIN(a, b))
REDUCTION(max, u32, 0, MAX(a, b))
REDUCTION(min, s32, INT32_MAX, MIN(a, b))
REDUCTION(max, s32, INT32_MIN, MAX(a, b))

/* Without a count the whole block takes part, so the barrier's number does not matter. */
DEFINE1(bar, void, u32, __anyhip_barrier())
DEFINE2(bar_red_popc_b32, u32, u32, bool, __anyhip_barrier_count(b))
DEFINE2(bar_red_or_pred, bool, u32, bool, __anyhip_barrier_count(b) != 0)
DEFINE2(bar_red_and_pred, bool, u32, bool, __anyhip_barrier_count(!b) == 0)

typedef u32 plain_word __attribute__((may_alias));

static void copy_word(plain_word *target, const plain_word *source, u32 index, u32 size,
                      u32 available) {
    if (4 * index >= size) return;
    const u32 left = __builtin_elementwise_sub_sat(available, 4 * index);
    const u8 *bytes = (const u8 *)(source + index);
    u32 word = 0;
    if (left >= 4) word = source[index];
    if (left < 4 && left > 0)
        word = bytes[0] | (bytes[left / 2] << (8 * (left / 2))) |
               (bytes[left - 1] << (8 * (left - 1)));
    target[index] = word;
}

/* cp.async copies at once, so there is nothing to wait for. Zeros follow the available bytes. */
void __ptx_copy_to_shared(void *target, const void *source, u32 size, u32 available) {
    copy_word(target, source, 0, size, available);
    copy_word(target, source, 1, size, available);
    copy_word(target, source, 2, size, available);
    copy_word(target, source, 3, size, available);
}
