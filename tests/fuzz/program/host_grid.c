/* A fortified longjmp refuses to jump to another stack. */
#undef _FORTIFY_SOURCE

#include "fuzz/program/host_grid.h"

#include <assert.h>
#include <setjmp.h>
#include <stddef.h>
#include <ucontext.h>

enum { STACK_BYTES = 64 * 1024, LONG_TURN = 3 };

enum fiber_state { AT_SITE, AT_BARRIER, FINISHED };

/* swapcontext would make a system call at each access of each thread. */
typedef jmp_buf jump_buffer;

struct fiber {
    jump_buffer jump;
    bool exists;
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
static jump_buffer scheduler;
static void (*thread_function)(void);
static bool runs_backwards;

static void create_running_fiber(void);

/* A null target is the running fiber, which does not exist yet. */
static void save_and_jump(jump_buffer own, jump_buffer target) {
    if (_setjmp(own) != 0) return;
    if (target) _longjmp(target, 1);
    create_running_fiber();
}

/* Hides the callee from GCC, which would keep values in the registers that it seems to spare. */
static void (*volatile switch_fiber)(jump_buffer, jump_buffer) = save_and_jump;

static struct host_exchange wait_with(enum fiber_state state, u64 value) {
    running->state = state;
    running->given = value;
    running->place = host_place;
    switch_fiber(running->jump, scheduler);
    return running->received;
}

struct host_exchange host_exchange(u64 value, u32 source_lane) {
    running->source_lane = source_lane;
    return wait_with(AT_SITE, value);
}

void host_meet(u32 site) {
    host_place.sites[host_place.nesting] = site;
    host_exchange(0, 0);
}

void host_enter(u32 site) {
    host_place.sites[host_place.nesting++] = site;
    assert(host_place.nesting < HOST_MAX_NESTING);
}

void host_leave(void) {
    host_meet(UINT32_MAX);
    host_place.nesting--;
}

u32 host_barrier(bool vote) { return (u32)wait_with(AT_BARRIER, vote).value; }

static void run_fiber(void) {
    for (;;) {
        thread_function();
        wait_with(FINISHED, 0);
    }
}

static void create_running_fiber(void) {
    ucontext_t context;
    getcontext(&context);
    context.uc_stack = (stack_t){.ss_sp = stacks[running - fibers], .ss_size = STACK_BYTES};
    context.uc_link = NULL;
    makecontext(&context, run_fiber, 0);
    running->exists = true;
    setcontext(&context);
}

static void resume(struct fiber *fiber) {
    running = fiber;
    host_place = fiber->place;
    switch_fiber(scheduler, fiber->exists ? fiber->jump : NULL);
}

static u32 in_turn(u32 index, u32 count) { return runs_backwards ? count - 1 - index : index; }

static int compare_sites(const struct host_place *left, const struct host_place *right) {
    for (u32 i = 0; i <= left->nesting && i <= right->nesting; i++)
        if (left->sites[i] != right->sites[i]) return left->sites[i] < right->sites[i] ? -1 : 1;
    return 0;
}

static u64 lanes_at_lowest_site(const struct fiber *warp, u32 lanes) {
    u64 chosen = 0;
    const struct host_place *lowest = NULL;
    for (u32 lane = 0; lane < lanes; lane++) {
        if (warp[lane].state != AT_SITE) continue;
        int order = lowest ? compare_sites(&warp[lane].place, lowest) : -1;
        if (order > 0) continue;
        if (order < 0) chosen = 0;
        lowest = &warp[lane].place;
        chosen |= (u64)1 << lane;
    }
    return chosen;
}

/* False if all lanes have finished or are at a barrier. */
static bool step_warp(struct fiber *warp, u32 lanes) {
    u64 chosen = lanes_at_lowest_site(warp, lanes), ballot = 0;
    for (u32 lane = 0; lane < lanes; lane++) ballot |= (u64)(warp[lane].given != 0) << lane;
    for (u32 lane = 0; lane < lanes; lane++) {
        if (!((chosen >> lane) & 1)) continue;
        u32 source = warp[lane].source_lane;
        warp[lane].received.value = (chosen >> source) & 1 ? warp[source].given : 0;
        warp[lane].received.ballot = ballot & chosen;
    }
    for (u32 i = 0; i < lanes; i++)
        if ((chosen >> in_turn(i, lanes)) & 1) resume(&warp[in_turn(i, lanes)]);
    return chosen != 0;
}

/* Warps get turns of uneven length, so that one that overtakes another shows. */
static void run_warps_to_barrier(u32 threads) {
    u32 warps = (threads + fuzz_warp_size - 1) / fuzz_warp_size;
    for (bool moved = true; moved;) {
        moved = false;
        for (u32 i = 0; i < warps; i++) {
            u32 first = in_turn(i, warps) * fuzz_warp_size, left = threads - first;
            for (u32 steps = i == 0 ? LONG_TURN : 1; steps > 0; steps--)
                moved |= step_warp(&fibers[first], left < fuzz_warp_size ? left : fuzz_warp_size);
        }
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

static void start_thread(u32 index, struct host_place place) {
    struct fiber *fiber = &fibers[index];
    fiber->place = place;
    fiber->place.thread = position_in(place.launch.block, index);
    fiber->place.lane = index % fuzz_warp_size;
    resume(fiber);
}

void host_grid_run(const struct fuzz_launch *launch, bool backwards, void (*run_thread)(void)) {
    thread_function = run_thread;
    runs_backwards = backwards;
    u32 threads = size_of(launch->block);
    for (u32 block = 0; block < size_of(launch->grid); block++) {
        struct host_place place = {.block = position_in(launch->grid, block), .launch = *launch};
        for (u32 i = 0; i < threads; i++) start_thread(in_turn(i, threads), place);
        do run_warps_to_barrier(threads);
        while (release_barrier(threads));
    }
}
