/* AMD's instructions across the lanes of a warp. Each comes down to ballots and shuffles.
 *
 * Every lane that enters a function here takes part in all of its shuffles: what a lane keeps is
 * chosen afterwards. */
#include "builtins.h"

enum { ROW = 16 };

uint64_t __amdgcn_ballot_i64(bool predicate) { return __anyhip_ballot(0, predicate); }
uint32_t __amdgcn_ballot_i32(bool predicate) { return (uint32_t)__anyhip_ballot(0, predicate); }
bool __amdgcn_inverse_ballot_i64(uint64_t mask) { return mask >> __anyhip_lane_id() & 1; }
bool __amdgcn_inverse_ballot_i32(uint32_t mask) { return __amdgcn_inverse_ballot_i64(mask); }

bool __ockl_wfany_i32(int predicate) { return __anyhip_ballot(0, predicate != 0) != 0; }
bool __ockl_wfall_i32(int predicate) { return __anyhip_ballot(0, predicate == 0) == 0; }
uint32_t __ockl_lane_u32(void) { return __anyhip_lane_id(); }

/* mbcnt adds the number of the mask's bits below the lane, in one half of a warp of 64. */
uint32_t __amdgcn_mbcnt_lo(uint32_t mask, uint32_t sum) {
    const uint32_t lane = __anyhip_lane_id();
    /* This is how programs ask for the lane, and the optimiser must see that it is. */
    if (mask == UINT32_MAX) return sum + (WARP_SIZE == 32 || lane < 32 ? lane : 32);
    return sum + (uint32_t)__builtin_popcount(lane < 32 ? mask & ((1U << lane) - 1) : mask);
}

uint32_t __amdgcn_mbcnt_hi(uint32_t mask, uint32_t sum) {
    const uint32_t lane = __anyhip_lane_id();
    if (WARP_SIZE == 32 || lane < 32) return sum;
    if (mask == UINT32_MAX) return sum + lane - 32;
    return sum + (uint32_t)__builtin_popcount(mask & ((1U << (lane - 32)) - 1));
}

uint32_t __ockl_activelane_u32(void) {
    const uint64_t active = active_lanes();
    return __amdgcn_mbcnt_hi((uint32_t)(active >> 32), __amdgcn_mbcnt_lo((uint32_t)active, 0));
}

/* The comparisons give a ballot, and take LLVM's numbers for their predicates. */
#define DEFINE_COMPARISON(bits)                                                                    \
    uint64_t __amdgcn_icmp_i64_i##bits(uint##bits##_t a, uint##bits##_t b, uint32_t predicate) {   \
        enum { EQUAL = 32, UNEQUAL, GREATER, AT_LEAST, LESS, AT_MOST, SIGNED = 4 };                \
        const bool is_signed = predicate > AT_MOST;                                                \
        const bool less = is_signed ? (int##bits##_t)a < (int##bits##_t)b : a < b;                 \
        const uint32_t kind = predicate - (is_signed ? SIGNED : 0);                                \
        const bool if_equal = kind == EQUAL || kind == AT_LEAST || kind == AT_MOST;                \
        const bool if_less = kind == UNEQUAL || kind == LESS || kind == AT_MOST;                   \
        const bool if_greater = kind == UNEQUAL || kind == GREATER || kind == AT_LEAST;            \
        return __anyhip_ballot(0, (if_equal & (a == b)) | (if_less & less) |                       \
                                      (if_greater & (a != b) & !less));                            \
    }
DEFINE_COMPARISON(32)
DEFINE_COMPARISON(64)

uint64_t __amdgcn_fcmp_i64_f64(double a, double b, uint32_t predicate) {
    const uint32_t relation =
        (a == b) | (a > b) << 1 | (a < b) << 2 | __builtin_isunordered(a, b) << 3;
    return __anyhip_ballot(0, (relation & predicate) != 0);
}

uint64_t __amdgcn_fcmp_i64_f32(float a, float b, uint32_t predicate) {
    return __amdgcn_fcmp_i64_f64(a, b, predicate);
}

uint32_t __amdgcn_readlane_i32(uint32_t value, uint32_t lane) { return read_lane(value, lane); }

uint32_t __amdgcn_readfirstlane_i32(uint32_t value) {
    return read_lane(value, (uint32_t)__builtin_ctzll(active_lanes()));
}

uint32_t __amdgcn_writelane_i32(uint32_t value, uint32_t lane, uint32_t old) {
    return __anyhip_lane_id() == lane % WARP_SIZE ? value : old;
}

uint32_t __amdgcn_ds_bpermute(uint32_t address, uint32_t value) {
    return read_lane(value, address / 4);
}

/* Each lane pushes its value. One ballot for each bit of the target finds the lanes that aim at
 * this one, of which the highest wins. */
uint32_t __amdgcn_ds_permute(uint32_t address, uint32_t value) {
    const uint32_t target = address / 4 % WARP_SIZE;
    const uint32_t lane = __anyhip_lane_id();
#define AGREE(bit) (__anyhip_ballot(0, target >> (bit) & 1) ^ ((uint64_t)(lane >> (bit) & 1) - 1))
    const uint64_t senders =
        active_lanes() & AGREE(0) & AGREE(1) & AGREE(2) & AGREE(3) & AGREE(4) & AGREE(5);
    const uint32_t received = read_lane(value, 63 - (uint32_t)__builtin_clzll(senders | 1));
    return senders ? received : 0;
}

static uint32_t within_quad(uint32_t lane, uint32_t selectors) {
    return (lane & ~3U) | (selectors >> (2 * (lane & 3)) & 3);
}

static uint32_t swizzled_lane(uint32_t lane, uint32_t pattern) {
    enum { QUAD_MODE = 0x8000, ROTATE_MODE = 0xc000, FFT_MODE = 0xe000, RIGHT = 0x400 };
    const uint32_t mask = pattern & 31;
    const uint32_t second = pattern >> 5 & 31;
    if (pattern >= FFT_MODE)
        return (__builtin_bitreverse32(lane & 31) >> 27 >> __builtin_popcount(mask)) |
               (lane & mask);
    if (pattern >= ROTATE_MODE)
        return (lane & mask) | ((pattern & RIGHT ? lane - second : lane + second) & ~mask);
    if (pattern >= QUAD_MODE) return within_quad(lane, pattern);
    return ((lane & mask) | second) ^ (pattern >> 10 & 31);
}

uint32_t __amdgcn_ds_swizzle(uint32_t value, uint32_t pattern) {
    const uint32_t lane = __anyhip_lane_id();
    return read_lane(value, (lane & 32) | (swizzled_lane(lane, pattern & 0xffff) & 31));
}

#define NO_LANE UINT32_MAX

static uint32_t within_row(uint32_t lane, uint32_t position) {
    return position < ROW ? (lane & ~(ROW - 1U)) | position : NO_LANE;
}

static uint32_t dpp_source_across_rows(uint32_t lane, uint32_t control) {
    switch (control) {
    case 0x130: return lane + 1 < WARP_SIZE ? lane + 1 : NO_LANE; /* wave_shl */
    case 0x134: return (lane + 1) % WARP_SIZE;                    /* wave_rol */
    case 0x138: return lane - 1;                                  /* wave_shr */
    case 0x13c: return (lane - 1) % WARP_SIZE;                    /* wave_ror */
    case 0x140: return lane ^ 15;                                 /* row_mirror */
    case 0x141: return lane ^ 7;                                  /* row_half_mirror */
    case 0x142: return (lane & ~(ROW - 1U)) - 1;                  /* row_bcast:15 */
    case 0x143: return lane >= 32 ? 31 : NO_LANE;                 /* row_bcast:31 */
    default: return NO_LANE;
    }
}

static uint32_t dpp_source(uint32_t lane, uint32_t control) {
    const uint32_t position = lane % ROW;
    const uint32_t amount = control % ROW;
    if (control < 0x100) return within_quad(lane, control);
    switch (control - amount) {
    case 0x100: return within_row(lane, position + amount);         /* row_shl */
    case 0x110: return within_row(lane, position - amount);         /* row_shr */
    case 0x120: return within_row(lane, (position - amount) % ROW); /* row_ror */
    case 0x150: return within_row(lane, amount);                    /* row_share */
    case 0x160: return lane ^ amount;                               /* row_xmask */
    default: return dpp_source_across_rows(lane, control);
    }
}

/* A lane without an active source gets zero if `zero_fill`, and else keeps `old`. */
static uint32_t read_or_keep(uint32_t old, uint32_t value, uint32_t source, bool zero_fill) {
    const uint32_t read = read_lane(value, source);
    const bool found = (source != NO_LANE) & (read_lane(1, source) != 0);
    const uint32_t otherwise = zero_fill ? 0 : old;
    return found ? read : otherwise;
}

uint32_t __amdgcn_update_dpp_i32(uint32_t old, uint32_t value, uint32_t control, uint32_t rows,
                                 uint32_t banks, bool zero_fill) {
    const uint32_t lane = __anyhip_lane_id();
    const uint32_t result = read_or_keep(old, value, dpp_source(lane, control), zero_fill);
    return (rows >> (lane / ROW)) & (banks >> (lane % ROW / 4)) & 1 ? result : old;
}

uint32_t __amdgcn_mov_dpp_i32(uint32_t value, uint32_t control, uint32_t rows, uint32_t banks,
                              bool zero_fill) {
    return __amdgcn_update_dpp_i32(0, value, control, rows, banks, zero_fill);
}

uint32_t __amdgcn_mov_dpp8_i32(uint32_t value, uint32_t selectors) {
    const uint32_t lane = __anyhip_lane_id();
    return read_lane(value, (lane & ~7U) | (selectors >> (3 * (lane & 7)) & 7));
}

uint32_t __anyhip_permlane16_source(uint32_t low, uint32_t high) {
    const uint32_t lane = __anyhip_lane_id();
    return within_row(lane, (lane & 8 ? high : low) >> (4 * (lane & 7)) & 15);
}

uint32_t __anyhip_permlanex16_source(uint32_t low, uint32_t high) {
    return __anyhip_permlane16_source(low, high) ^ ROW;
}

uint32_t __anyhip_permlane16_var_source(uint32_t position) {
    return within_row(__anyhip_lane_id(), position % ROW);
}

uint32_t __anyhip_permlanex16_var_source(uint32_t position) {
    return __anyhip_permlane16_var_source(position) ^ ROW;
}

/* Where `fetch_inactive` matters, the compiler calls the functions below instead. */
uint32_t __amdgcn_permlane16_i32(uint32_t old, uint32_t value, uint32_t low, uint32_t high,
                                 IGNORED bool fetch_inactive, bool zero_fill) {
    return read_or_keep(old, value, __anyhip_permlane16_source(low, high), zero_fill);
}

uint32_t __amdgcn_permlanex16_i32(uint32_t old, uint32_t value, uint32_t low, uint32_t high,
                                  IGNORED bool fetch_inactive, bool zero_fill) {
    return read_or_keep(old, value, __anyhip_permlanex16_source(low, high), zero_fill);
}

uint32_t __amdgcn_permlane16_var(uint32_t old, uint32_t value, uint32_t position,
                                 IGNORED bool fetch_inactive, bool zero_fill) {
    return read_or_keep(old, value, __anyhip_permlane16_var_source(position), zero_fill);
}

uint32_t __amdgcn_permlanex16_var(uint32_t old, uint32_t value, uint32_t position,
                                  IGNORED bool fetch_inactive, bool zero_fill) {
    return read_or_keep(old, value, __anyhip_permlanex16_var_source(position), zero_fill);
}

/* The lanes whose number has the bit `distance` trade their first value for the second value of the
 * lanes that far below. */
static uint2 swap_across(uint32_t first, uint32_t second, uint32_t distance, bool zero_fill) {
    const uint32_t lane = __anyhip_lane_id();
    const bool is_upper = lane & distance;
    const uint32_t given = is_upper ? first : second;
    const uint32_t taken = read_or_keep(given, given, lane ^ distance, zero_fill);
    return (uint2){is_upper ? taken : first, is_upper ? second : taken};
}

uint2 __amdgcn_permlane16_swap_as_vector(uint32_t first, uint32_t second,
                                         IGNORED bool fetch_inactive, bool zero_fill) {
    return swap_across(first, second, ROW, zero_fill);
}

uint2 __amdgcn_permlane32_swap_as_vector(uint32_t first, uint32_t second,
                                         IGNORED bool fetch_inactive, bool zero_fill) {
    return swap_across(first, second, 2 * ROW, zero_fill);
}

/* The warp moves a counter in shared memory by its number of active lanes, and all get the old
 * value. */
static uint32_t count_lanes(uint32_t *counter, int32_t direction) {
    const uint64_t active = active_lanes();
    const uint32_t leader = (uint32_t)__builtin_ctzll(active);
    uint32_t old = 0;
    if (__anyhip_lane_id() == leader)
        old =
            __atomic_fetch_add(counter, direction * __builtin_popcountll(active), __ATOMIC_RELAXED);
    return read_lane(old, leader);
}

uint32_t __amdgcn_ds_append_p3(uint32_t *counter, IGNORED bool is_volatile) {
    return count_lanes(counter, 1);
}

uint32_t __amdgcn_ds_consume_p3(uint32_t *counter, IGNORED bool is_volatile) {
    return count_lanes(counter, -1);
}

/* For front/inactive_lanes.c. */
uint32_t __anyhip_read_lane(uint32_t value, uint32_t lane) { return read_lane(value, lane); }

uint32_t __anyhip_read_lane_or(uint32_t value, uint32_t lane, uint32_t if_inactive) {
    return read_or_keep(if_inactive, value, lane % WARP_SIZE, false);
}

uint32_t __anyhip_copy_lanes(uint32_t *table, uint32_t value) {
    for (uint32_t lane = 0; lane < WARP_SIZE; lane++) table[lane] = read_lane(value, lane);
    return WARP_SIZE;
}

uint32_t __anyhip_copied_lane(const uint32_t *table, uint32_t lane) {
    return table[lane % WARP_SIZE];
}

uint32_t __amdgcn_permlane64_i32(uint32_t value) {
    return read_lane(value, __anyhip_lane_id() ^ 32);
}

/* clang moves other types as integers of 32 or 64 bits. */
uint64_t __amdgcn_update_dpp_i64(uint64_t old, uint64_t value, uint32_t control, uint32_t rows,
                                 uint32_t banks, bool zero_fill) {
    const uint64_t low =
        __amdgcn_update_dpp_i32((uint32_t)old, (uint32_t)value, control, rows, banks, zero_fill);
    const uint64_t high =
        __amdgcn_update_dpp_i32(old >> 32, value >> 32, control, rows, banks, zero_fill);
    return (high << 32) | low;
}

uint64_t __amdgcn_mov_dpp8_i64(uint64_t value, uint32_t selectors) {
    const uint64_t low = __amdgcn_mov_dpp8_i32((uint32_t)value, selectors);
    return ((uint64_t)__amdgcn_mov_dpp8_i32(value >> 32, selectors) << 32) | low;
}
