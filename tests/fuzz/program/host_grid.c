#include "fuzz/program/host_grid.h"

#include <stddef.h>
#include <ucontext.h>

enum { STACK_BYTES = 64 * 1024 };

enum fiber_state { AT_SITE, AT_BARRIER, FINISHED };

struct fiber {
    ucontext_t context;
    struct host_place place;
    enum fiber_state state;
    u64 given;
    u32 source_lane;
    struct host_exchange received;
};

struct host_place host_place;

static struct fiber fibers[FUZZ_MAX_BLOCK];
static char stacks[FUZZ_MAX_BLOCK][STACK_BYTES];
static struct fiber *running;
static ucontext_t scheduler;

static struct host_exchange wait_with(enum fiber_state state, u64 value) {
    running->state = state;
    running->given = value;
    running->place = host_place;
    swapcontext(&running->context, &scheduler);
    return running->received;
}

struct host_exchange host_exchange(u64 value, u32 source_lane) {
    running->source_lane = source_lane;
    return wait_with(AT_SITE, value);
}

u32 host_barrier(bool vote) { return (u32)wait_with(AT_BARRIER, vote).value; }

static void resume(struct fiber *fiber) {
    running = fiber;
    host_place = fiber->place;
    fiber->state = FINISHED; /* unless it waits again */
    swapcontext(&scheduler, &fiber->context);
}

static u64 lanes_at_lowest_site(const struct fiber *warp, u32 lanes) {
    u64 chosen = 0;
    u32 lowest = UINT32_MAX;
    for (u32 lane = 0; lane < lanes; lane++) {
        if (warp[lane].state != AT_SITE || warp[lane].place.site > lowest) continue;
        if (warp[lane].place.site < lowest) chosen = 0;
        lowest = warp[lane].place.site;
        chosen |= (u64)1 << lane;
    }
    return chosen;
}

static void run_warp_to_barrier(struct fiber *warp, u32 lanes) {
    for (u64 chosen; (chosen = lanes_at_lowest_site(warp, lanes)) != 0;) {
        u64 ballot = 0;
        for (u32 lane = 0; lane < lanes; lane++) ballot |= (u64)(warp[lane].given != 0) << lane;
        for (u32 lane = 0; lane < lanes; lane++) {
            if (!((chosen >> lane) & 1)) continue;
            u32 source = warp[lane].source_lane;
            warp[lane].received.value = (chosen >> source) & 1 ? warp[source].given : 0;
            warp[lane].received.ballot = ballot & chosen;
        }
        for (u32 lane = 0; lane < lanes; lane++)
            if ((chosen >> lane) & 1) resume(&warp[lane]);
    }
}

/* False if every thread has finished. */
static bool release_barrier(u32 threads) {
    u64 votes = 0;
    for (u32 i = 0; i < threads; i++)
        if (fibers[i].state == AT_BARRIER) votes += fibers[i].given;
    bool released = false;
    for (u32 i = 0; i < threads; i++) {
        if (fibers[i].state != AT_BARRIER) continue;
        fibers[i].received.value = votes;
        resume(&fibers[i]);
        released = true;
    }
    return released;
}

static u32 size_of(struct fuzz_shape shape) { return shape.x * shape.y * shape.z; }

static struct fuzz_shape position_in(struct fuzz_shape shape, u32 index) {
    return (struct fuzz_shape){index % shape.x, index / shape.x % shape.y,
                               index / shape.x / shape.y};
}

static void start_thread(u32 index, struct host_place place, void (*run_thread)(void)) {
    struct fiber *fiber = &fibers[index];
    fiber->place = place;
    fiber->place.thread = position_in(place.launch.block, index);
    fiber->place.lane = index % fuzz_warp_size;
    getcontext(&fiber->context);
    fiber->context.uc_stack = (stack_t){.ss_sp = stacks[index], .ss_size = STACK_BYTES};
    fiber->context.uc_link = &scheduler;
    makecontext(&fiber->context, run_thread, 0);
    resume(fiber);
}

void host_grid_run(const struct fuzz_launch *launch, void (*run_thread)(void)) {
    u32 threads = size_of(launch->block);
    for (u32 block = 0; block < size_of(launch->grid); block++) {
        struct host_place place = {.block = position_in(launch->grid, block), .launch = *launch};
        for (u32 i = 0; i < threads; i++) start_thread(i, place, run_thread);
        do {
            for (u32 first = 0; first < threads; first += fuzz_warp_size) {
                u32 left = threads - first;
                run_warp_to_barrier(&fibers[first], left < fuzz_warp_size ? left : fuzz_warp_size);
            }
        } while (release_barrier(threads));
    }
}
