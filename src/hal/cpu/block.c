/* Where a kernel has meeting points (barriers, warp operations and the like), each GPU thread is a
 * fiber, and this file decides which fiber runs.
 *
 * A lane runs until its next meeting point. When every lane of the warp is waiting or has returned,
 * the lanes furthest behind form a group: they do their operation together and go on, while
 * the others keep waiting. That is the order of a GPU, which runs a warp under a mask. A group at a
 * barrier stops its warp, and the barrier opens when no warp is left to run.
 *
 *     if (lane < 2) x = __shfl(x, 0);   lanes 0 and 1 stop here, and go on first
 *     y = __ballot(x);                  the other lanes wait here for them
 *
 * In a CUDA kernel, a group may stand aside and let lanes that are further on go first: one that
 * has polled for a while, one whose mask names lanes that are elsewhere, and one at a barrier.
 *
 * There is no scheduler fiber: the lane that stops picks the next one and switches to it. */
#include "hal/cpu/block.h"

#include "hal/cpu/matrix.h"
#include "hal/cpu/waiting.h"

#include <stdlib.h>
#include <string.h>

enum { SMALLEST_WARP = 32, MAX_WARPS = MAX_BLOCK_THREADS / SMALLEST_WARP };

/* The turns of a waiting loop after which its CUDA lanes let the others go on. With fewer, loops
 * that merely retry split their warps; with more, each lane takes that much longer to get a lock.
 */
enum { POLLS_BEFORE_STANDING_ASIDE = 16 };

/* A GPU's warps leave a barrier together, and real programs count on all of them reading a shared
 * result before the first overwrites it. So warps take turns at this many meetings after a barrier.
 * With fewer, a loop's exit uses them up; with more, fibers' stacks fall out of the cache. */
enum { MEETINGS_IN_STEP = 4 };

enum meeting {
    MEETING_START, /* the lane has not started */
    MEETING_PLAIN,
    MEETING_POLL,
    MEETING_BARRIER,
    MEETING_SYNC,
    MEETING_BALLOT,
    MEETING_SHUFFLE,
    MEETING_MATRIX,
    MEETING_END, /* the lane has returned */
};

struct cpu_lane {
    struct cpu_thread thread; /* first, so anyhip_current_thread is the lane */
    struct cpu_fiber *fiber;
    uint32_t position;
    enum meeting meeting;
    uint32_t value, source; /* the operands of a ballot or shuffle */
    uint64_t mask;          /* of any warp operation */
    uint64_t result;
    const struct cpu_product *product; /* the operands of a matrix product */
    void *registers;
};

/* The masks have a bit for each lane. */
struct cpu_warp {
    struct cpu_lane *lanes;
    uint64_t live;  /* have not returned */
    uint64_t ready; /* may run; for a warp at the barrier, once it opens */
    uint64_t aside; /* CUDA: have polled, and go on when no others can */
    uint32_t polls;
    uint32_t meetings_in_step; /* left until the warp keeps its turn again */
};

struct cpu_block {
    uint32_t warp_size;
    bool lanes_apart;
    uint32_t running, at_barrier; /* a bit for each warp that has live lanes */
    struct cpu_warp *warp;        /* whose turn it is */
    struct cpu_fiber *caller;
    struct cpu_warp warps[MAX_WARPS];
    struct cpu_lane lanes[MAX_BLOCK_THREADS];
};

/* For gdb_commands.py, which must work where this library has no debug information. */
extern const uintptr_t anyhip_debug_lane_layout[4];
const uintptr_t anyhip_debug_lane_layout[4] = {
    sizeof(struct cpu_lane), offsetof(struct cpu_lane, fiber), offsetof(struct cpu_lane, meeting),
    (uintptr_t)cpu_fiber_resume};

static unsigned lowest_bit(uint64_t mask) { return (unsigned)__builtin_ctzll(mask); }

#define FOR_EACH_LANE(lane, warp, mask)                                                            \
    for (uint64_t rest = (mask); rest && ((lane) = &(warp)->lanes[lowest_bit(rest)]);              \
         rest &= rest - 1)

static uint64_t lane_bit(const struct cpu_lane *lane) {
    return UINT64_C(1) << lane->thread.lane_id;
}

static size_t call_depth(const struct cpu_call *call) {
    size_t depth = 0;
    for (; call; call = call->outer) depth++;
    return depth;
}

/* Negative if the first lane is behind the second. The outermost difference decides. */
static int compare_places(const struct cpu_lane *first, const struct cpu_lane *second) {
    const struct cpu_call *left = &(struct cpu_call){first->thread.call, first->position};
    const struct cpu_call *right = &(struct cpu_call){second->thread.call, second->position};
    size_t left_depth = call_depth(left);
    size_t right_depth = call_depth(right);
    for (; left_depth > right_depth; left_depth--) left = left->outer;
    for (; right_depth > left_depth; right_depth--) right = right->outer;
    int order = 0;
    for (; left && right; left = left->outer, right = right->outer)
        if (left->position != right->position) order = left->position < right->position ? -1 : 1;
    return order;
}

static uint64_t furthest_behind(const struct cpu_warp *warp, uint64_t among) {
    const struct cpu_lane *best = &warp->lanes[lowest_bit(among)];
    const struct cpu_lane *lane = NULL;
    uint64_t group = 0;
    FOR_EACH_LANE(lane, warp, among) {
        bool in_calls = lane->thread.call || best->thread.call;
        int64_t order =
            in_calls ? compare_places(lane, best) : (int64_t)lane->position - best->position;
        if (order < 0) {
            best = lane;
            group = 0;
        }
        if (order <= 0) group |= lane_bit(lane);
    }
    return group;
}

/* The lanes that wait at the same kind of operation with the same mask. */
static uint64_t partners_of(const struct cpu_warp *warp, const struct cpu_lane *first) {
    const struct cpu_lane *lane = NULL;
    uint64_t partners = lane_bit(first);
    FOR_EACH_LANE(lane, warp, first->mask & warp->live) {
        if (lane->meeting == first->meeting && lane->mask == first->mask)
            partners |= lane_bit(lane);
    }
    return partners;
}

/* The lanes of the group whose partners are all there, and those partners. */
static uint64_t complete_masks(const struct cpu_warp *warp, uint64_t group) {
    const struct cpu_lane *lane = NULL;
    uint64_t named = 0, complete = 0;
    FOR_EACH_LANE(lane, warp, group) named |= lane->mask;
    if (!(named & warp->live & ~group)) return group;
    while (group) {
        const struct cpu_lane *first = &warp->lanes[lowest_bit(group)];
        const uint64_t partners = partners_of(warp, first);
        if (!(first->mask & warp->live & ~partners)) complete |= partners;
        group &= ~partners;
    }
    return complete;
}

/* __activemask() takes whichever lanes are there. Other operations without a mask come from HIP's
 * libraries, which count on lockstep. */
static bool only_counts_lanes(const struct cpu_warp *warp, uint64_t group) {
    const struct cpu_lane *lane = NULL;
    FOR_EACH_LANE(lane, warp, group) {
        if (lane->meeting != MEETING_BALLOT || !lane->value) return false;
    }
    return true;
}

/* Who goes on if the CUDA group's turn comes, with or without `others_behind`; 0 if it must wait.
 */
static uint64_t lanes_that_go(struct cpu_warp *warp, uint64_t group, bool others_behind) {
    const struct cpu_lane *first = &warp->lanes[lowest_bit(group)];
    switch (first->meeting) {
    case MEETING_PLAIN: return group;
    case MEETING_POLL:
        if (++warp->polls % POLLS_BEFORE_STANDING_ASIDE != 0) return group;
        warp->aside |= group;
        return 0;
    case MEETING_SYNC:
    case MEETING_BALLOT:
    case MEETING_SHUFFLE:
        if (first->mask) return complete_masks(warp, group);
        return !others_behind || only_counts_lanes(warp, group) ? group : 0;
    case MEETING_BARRIER: return 0; /* the others may still store and end */
    default: return others_behind ? 0 : group;
    }
}

/* If no group can go on, those that poll have their turn again. Without any, a mask names lanes
 * that will never come, and the operation is done without them. */
static uint64_t next_group_apart(struct cpu_warp *warp) {
    for (uint64_t rest = warp->live & ~warp->aside; rest;) {
        const uint64_t group = furthest_behind(warp, rest);
        if (group == warp->live) return group;
        const uint64_t going = lanes_that_go(warp, group, rest != warp->live);
        if (going) return going;
        rest &= ~group;
    }
    const uint64_t among = warp->aside ? warp->aside : warp->live;
    warp->aside = 0;
    return furthest_behind(warp, among);
}

static void ballot(struct cpu_warp *warp, uint64_t group) {
    struct cpu_lane *lane = NULL;
    uint64_t votes = 0;
    FOR_EACH_LANE(lane, warp, group) votes |= lane->value ? lane_bit(lane) : 0;
    FOR_EACH_LANE(lane, warp, group) lane->result = votes;
}

static void shuffle(struct cpu_warp *warp, uint64_t group, uint32_t warp_size) {
    struct cpu_lane *lane = NULL;
    FOR_EACH_LANE(lane, warp, group) {
        uint32_t source = lane->source & (warp_size - 1);
        lane->result = (group >> source) & 1 ? warp->lanes[source].value : 0;
    }
}

static void multiply(struct cpu_warp *warp, uint64_t group) {
    struct cpu_lane *lane = NULL;
    void *registers[CPU_MATRIX_LANES] = {NULL};
    FOR_EACH_LANE(lane, warp, group) registers[lane->thread.lane_id] = lane->registers;
    cpu_matrix_multiply(warp->lanes[lowest_bit(group)].product, registers);
}

static uint32_t own_bit(const struct cpu_block *block) {
    return 1U << (block->warp - block->warps);
}

/* Returns false if the block has ended. */
static bool pass_turn(struct cpu_block *block) {
    uint32_t later = block->running & ~((own_bit(block) << 1) - 1);
    if (!block->running) {
        block->running = block->at_barrier;
        block->at_barrier = 0;
    }
    if (!block->running) return false;
    block->warp = &block->warps[lowest_bit(later ? later : block->running)];
    return true;
}

/* No lane of the warp is ready. Readies the next group. True if the warp keeps its turn. */
static bool release_group(struct cpu_block *block) {
    struct cpu_warp *warp = block->warp;
    if (!warp->live) {
        block->running &= ~own_bit(block);
        return false;
    }
    warp->ready = block->lanes_apart ? next_group_apart(warp) : furthest_behind(warp, warp->live);
    switch (warp->lanes[lowest_bit(warp->ready)].meeting) {
    case MEETING_BALLOT: ballot(warp, warp->ready); break;
    case MEETING_SHUFFLE: shuffle(warp, warp->ready, block->warp_size); break;
    case MEETING_MATRIX: multiply(warp, warp->ready); break;
    case MEETING_POLL: cpu_launch_pause(); return false;
    case MEETING_BARRIER:
        block->running &= ~own_bit(block);
        block->at_barrier |= own_bit(block);
        warp->meetings_in_step = MEETINGS_IN_STEP;
        return false;
    default: break;
    }
    if (!warp->meetings_in_step) return true;
    warp->meetings_in_step--;
    return false;
}

/* Makes the next lane current. Null if the block has ended. */
static struct cpu_lane *next_lane(struct cpu_block *block) {
    if (!block->warp->ready && !release_group(block) && !pass_turn(block)) return NULL;
    struct cpu_warp *warp = block->warp;
    struct cpu_lane *lane = &warp->lanes[lowest_bit(warp->ready)];
    warp->ready &= warp->ready - 1;
    anyhip_current_thread = &lane->thread;
    return lane;
}

static struct cpu_lane *current_lane(void) { return (struct cpu_lane *)anyhip_current_thread; }

static void meet(enum meeting meeting, uint32_t position) {
    struct cpu_lane *lane = current_lane();
    lane->meeting = meeting;
    lane->position = position;
    const struct cpu_lane *next = next_lane(cpu_current_workspace()->block);
    if (next && next != lane) cpu_fiber_switch(&lane->fiber, next->fiber);
}

void anyhip_scalar_meet(uint32_t position) { meet(MEETING_PLAIN, position); }
void anyhip_scalar_poll(uint32_t position) { meet(MEETING_POLL, position); }
void anyhip_scalar_barrier(uint32_t position) { meet(MEETING_BARRIER, position); }

void anyhip_scalar_warp_sync(uint32_t position, uint64_t mask) {
    current_lane()->mask = mask;
    meet(MEETING_SYNC, position);
}

uint64_t anyhip_scalar_ballot(uint32_t position, uint64_t mask, uint32_t predicate) {
    struct cpu_lane *lane = current_lane();
    lane->mask = mask;
    lane->value = predicate;
    meet(MEETING_BALLOT, position);
    return mask ? lane->result & mask : lane->result;
}

uint32_t anyhip_scalar_shuffle(uint32_t position, uint64_t mask, uint32_t value, uint32_t source) {
    struct cpu_lane *lane = current_lane();
    lane->mask = mask;
    lane->value = value;
    lane->source = source;
    meet(MEETING_SHUFFLE, position);
    return (uint32_t)lane->result;
}

void anyhip_scalar_matrix(uint32_t position, uint64_t mask, const struct cpu_product *product,
                          void *registers) {
    (void)mask;
    struct cpu_lane *lane = current_lane();
    lane->product = product;
    lane->registers = registers;
    meet(MEETING_MATRIX, position);
}

static struct cpu_fiber *lane_main(void *argument) {
    struct cpu_workspace *workspace = argument;
    struct cpu_block *block = workspace->block;
    workspace->launch->kernel->compiled->run_thread(workspace->worker.arguments);
    current_lane()->meeting = MEETING_END;
    block->warp->live &= ~lane_bit(current_lane());
    const struct cpu_lane *next = next_lane(block);
    return next ? next->fiber : block->caller;
}

static void run_on_fibers(struct cpu_workspace *workspace) {
    struct cpu_block *block = workspace->block;
    struct cpu_thread thread = {.worker = &workspace->worker};
    block->warp_size = workspace->launch->kernel->compiled->warp_size;
    block->lanes_apart = workspace->launch->kernel->compiled->flags & CPU_KERNEL_LANES_APART;
    block->running = block->at_barrier = 0;
    for (uint32_t i = 0; i < workspace->launch->block_threads; i++) {
        struct cpu_lane *lane = &block->lanes[i];
        thread.lane_id = i & (block->warp_size - 1);
        lane->thread = thread;
        lane->meeting = MEETING_START;
        lane->fiber =
            cpu_fiber_create(cpu_stacks_top(&workspace->lane_stacks, i), lane_main, workspace);
        if (thread.lane_id == 0) {
            block->warp = i ? block->warp + 1 : block->warps;
            *block->warp = (struct cpu_warp){.lanes = lane};
            block->running |= own_bit(block);
        }
        block->warp->ready = block->warp->live |= lane_bit(lane);
        cpu_advance_index(thread.thread_id, workspace->worker.block_dim);
    }
    block->warp = block->warps;
    const struct cpu_lane *first = next_lane(block);
    if (first) cpu_fiber_switch(&block->caller, first->fiber);
    anyhip_current_thread = &workspace->thread;
}

static void run_one_by_one(struct cpu_workspace *workspace) {
    const struct cpu_kernel *compiled = workspace->launch->kernel->compiled;
    struct cpu_thread *thread = &workspace->thread;
    memset(thread->thread_id, 0, sizeof thread->thread_id);
    for (uint32_t i = 0; i < workspace->launch->block_threads; i++) {
        thread->lane_id = i & (compiled->warp_size - 1);
        compiled->run_thread(workspace->worker.arguments);
        cpu_advance_index(thread->thread_id, workspace->worker.block_dim);
    }
}

static bool needs_fibers(const struct cpu_launch *launch) {
    return launch->kernel->compiled->flags & CPU_KERNEL_MEETS;
}

bool cpu_block_prepare(struct cpu_workspace *workspace, const struct cpu_launch *launch,
                       bool essential) {
    if (!needs_fibers(launch)) return true;
    if (!workspace->block) workspace->block = calloc(1, sizeof *workspace->block);
    return workspace->block && cpu_stacks_reserve(&workspace->lane_stacks, launch->block_threads,
                                                  launch->thread_stack_bytes, essential);
}

void cpu_block_run(struct cpu_workspace *workspace) {
    if (needs_fibers(workspace->launch))
        run_on_fibers(workspace);
    else
        run_one_by_one(workspace);
}
