#include "hal/tools/check/lanes.h"

#include <inttypes.h>
#include <string.h>

#define LACKS_CALLER "leaves out the calling lane"
#define NAMES_ABSENT "names lanes that do not make this call"

static void report_mask(const struct check_thread *thread, const struct check_site *site,
                        uint64_t mask, uint64_t lanes, const char *fault) {
    struct finding finding;
    if (!finding_begin(&finding, FINDING_MASK_MISMATCH, site->line_key, 0)) return;
    struct check_access access = thread_access(thread, site);
    describe_access(&finding, &access, "mask %#" PRIx64 " %s (lanes %#" PRIx64 " are here), passed",
                    mask, fault, lanes);
    finding_send(&finding);
}

void anyhip_check_name_lanes(struct check_thread *thread, const struct check_site *site,
                             uint64_t mask, uint64_t lanes) {
    if (!mask)
        report_mask(thread, site, mask, lanes, LACKS_CALLER);
    else if (mask & ~lanes)
        report_mask(thread, site, mask, lanes,
                    "names lanes that are elsewhere, have returned or do not exist");
}

void anyhip_check_gang_name_lanes(struct check_thread *threads, const struct check_site *site,
                                  uint64_t mask, uint64_t lanes) {
    anyhip_check_name_lanes(threads + __builtin_ctzll(lanes), site, mask, lanes);
}

void anyhip_check_gang_leave(struct check_thread *threads, uint64_t lanes) {
    threads->warp->alive &= ~lanes;
}

void anyhip_check_gang_match_mask(struct check_thread *threads, const struct check_site *site,
                                  uint64_t mask, uint64_t lanes) {
    if (lanes & ~mask)
        report_mask(threads + __builtin_ctzll(lanes & ~mask), site, mask, lanes, LACKS_CALLER);
    else if (mask & threads->warp->alive & ~lanes)
        report_mask(threads + __builtin_ctzll(lanes), site, mask, lanes, NAMES_ABSENT);
}

void anyhip_check_offer_mask(struct check_thread *thread, uint64_t mask) {
    thread->warp->masks[thread_lane(thread)] = mask;
}

/* What is wrong with a mask, or null. Here lanes that do not exist or have returned may be named,
 * as cooperative groups and CUDA do. */
static const char *judge_mask(const struct check_warp *warp, uint32_t lane, uint64_t lanes) {
    uint64_t mask = warp->masks[lane];
    uint64_t named = mask & warp->alive;
    if (!(named >> lane & 1)) return LACKS_CALLER;
    if (named & ~lanes) return NAMES_ABSENT;
    if (((warp->masks[__builtin_ctzll(named)] ^ mask) & warp->alive) ||
        ((warp->masks[MAX_LANES - 1 - __builtin_clzll(named)] ^ mask) & warp->alive))
        return "names lanes that pass another mask";
    return NULL;
}

void anyhip_check_match_mask(struct check_thread *thread, const struct check_site *site,
                             uint64_t lanes) {
    uint64_t mask = thread->warp->masks[thread_lane(thread)];
    const char *fault = mask ? judge_mask(thread->warp, thread_lane(thread), lanes) : NULL;
    if (fault) report_mask(thread, site, mask, lanes, fault);
}

/* Each member learns of the others, and of all that any of them knew. */
static void join_clocks(struct check_warp *warp, uint32_t members, uint32_t tick) {
    if (!warp->has_clocks) memset(warp->clocks, 0, sizeof warp->clocks);
    warp->has_clocks = true;
    uint32_t joined[CUDA_LANES] = {0};
    for (uint32_t rest = members; rest; rest &= rest - 1) {
        const uint32_t *clock = warp->clocks[__builtin_ctz(rest)];
        for (int i = 0; i < CUDA_LANES; i++)
            joined[i] = joined[i] > clock[i] ? joined[i] : clock[i];
        joined[__builtin_ctz(rest)] = tick;
    }
    for (uint32_t rest = members; rest; rest &= rest - 1)
        memcpy(warp->clocks[__builtin_ctz(rest)], joined, sizeof joined);
}

void anyhip_check_sync_lanes(struct check_thread *thread, uint64_t mask, uint64_t lanes) {
    struct check_warp *warp = thread->warp;
    if (!mask) mask = lanes | ~warp->alive;
    if (!(mask & lanes) || thread_lane(thread) != (uint32_t)__builtin_ctzll(mask & lanes)) return;
    uint32_t tick = block_tick(thread->block);
    if ((uint32_t)mask == UINT32_MAX)
        warp->synced_tick = tick;
    else
        join_clocks(warp, (uint32_t)mask, tick);
}

bool lanes_have_met(const struct check_thread *thread, const struct check_access *earlier) {
    const struct check_warp *warp = thread->warp;
    return earlier->tick < warp->synced_tick ||
           (warp->has_clocks &&
            earlier->tick < warp->clocks[thread_lane(thread)][earlier->thread % CUDA_LANES]);
}
