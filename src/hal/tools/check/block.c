/* The life of blocks and threads, and the depth of their calls. */
#include "hal/tools/check/block.h"

#include "hal/cpu/device.h"
#include "hal/cpu/escape.h"
#include "hal/cpu/workspace.h"
#include "hal/tools/check/device.h"
#include "hal/tools/check/space.h"

#include <dlfcn.h>
#include <pthread.h>
#include <string.h>

enum { SHARED_CAPACITY = 2 * MAX_BLOCK_SHARED_BYTES }; /* with room for gaps and alignment */

/* A worker keeps one `struct check_block` for all the blocks of a job that it runs. */
static pthread_mutex_t blocks_lock = PTHREAD_MUTEX_INITIALIZER;
static struct check_block *attached, *spare;

/* The last answer of find_block on this thread. */
static _Thread_local struct {
    uint64_t job_number;
    const struct cpu_worker *worker;
    struct check_block *block;
} recent __attribute__((tls_model("initial-exec")));

void block_leave_kernel(void) {
    finding_out_of_memory();
    cpu_fault_raise(&(struct cpu_fault){.kind = CPU_FAULT_RESOURCES});
}

void block_give_up(const struct check_job *job) {
    if (job->record.kind == JOB_LAUNCH) block_leave_kernel();
    finding_out_of_memory();
    hipError_t none = hipSuccess;
    struct cpu_device *device = (struct cpu_device *)job->device->wrapper.inner;
    atomic_compare_exchange_strong(&device->fault, &none, cpu_fault_error(CPU_FAULT_RESOURCES));
}

static struct check_block *create_block(void) {
    struct check_block *block = calloc(1, sizeof *block);
    if (!block) return NULL;
    struct check_region shared = {
        .kind = REGION_SHARED, .size = SHARED_CAPACITY, .backing = &block->shared_variables};
    if (!space_add(&shared)) {
        free(block);
        return NULL;
    }
    block->shared.offset = shared.offset;
    space_erase(shared.offset, SHARED_CAPACITY);
    return block;
}

_Static_assert(sizeof(struct check_thread) == CHECK_THREAD_BYTES, "kernels step through threads");
_Static_assert(+GRANULE_BYTES == +CHECK_STATE_BYTES, "kernels read states");

static void lay_out_cells(struct check_block *block) {
    const struct check_job *job = block->job;
    const struct job_record *record = &job->record;
    /* Without cells of its own, a job takes every access for an earlier one. */
    block->horizon = record->span ? job->horizon : UINT64_MAX;
    block->forgettable = job->forgettable;
    block->span = UINT64_C(1) << record->block_shift;
    block->last_tick = (1U << (record->block_shift - record->tick_shift)) - 1;
    block->thread_shift = record->thread_shift;
    uint64_t in_lockstep = record->is_cuda ? 1 : record->warp_size;
    uint64_t below_tick = (UINT64_C(1) << record->tick_shift) - 1;
    block->warp_bits = below_tick & -(in_lockstep << record->thread_shift);
    block->lane_bits = below_tick & (in_lockstep - 1) << record->thread_shift;
    block->lane_field = (uint64_t)record->thread_shift << LANE_FIELD_SHIFT |
                        block->lane_bits >> record->thread_shift << LANE_FIELD_MASK_SHIFT;
    block->mark = (record->base + record->span - (1 << CELL_SITE_SHIFT)) | LINE_MARK;
}

static void prepare_threads(struct check_block *block) {
    const struct check_job *job = block->job;
    for (uint32_t index = 0; index < block->thread_count; index++)
        block->threads[index] = (struct check_thread){
            .dynamic_shared_bytes = job->dynamic_shared_bytes,
            .shared_states = (uintptr_t)(space.states + (block->shared.offset / GRANULE_BYTES)) -
                             ((uintptr_t)block->shared.start / GRANULE_BYTES),
            .block = block,
            .warp = &block->warps[index / job->record.warp_size],
            .identity = (uint64_t)index << job->record.thread_shift,
            .index = index,
        };
}

/* Called with the lock held. */
static struct check_block *attach_block(struct check_job *job, const struct cpu_worker *worker) {
    struct check_block *block = spare ? spare : create_block();
    if (!block) return NULL;
    spare = block->next;
    block->next = attached;
    attached = block;

    const struct job_record *record = &job->record;
    block->job = job;
    block->worker = worker;
    block->live_threads = 0;
    block->thread_count = record->block[0] * record->block[1] * record->block[2];
    block->warp_count = (block->thread_count + record->warp_size - 1) / record->warp_size;
    lay_out_cells(block);
    block->unreachable = job->unreachable;
    space_erase(block->shared.offset, block->shared.size);
    block->shared.start = worker ? worker->shared : NULL;
    block->shared.size = worker ? job->dynamic_shared_offset + job->dynamic_shared_bytes : 0;
    block->variables = block->registered = block->constants = block->scratch = (struct window){0};
    prepare_threads(block);
    memset(block->others, 0, sizeof block->others);
    return block;
}

/* Null if memory runs out. */
static struct check_block *find_block(struct check_job *job, const struct cpu_worker *worker) {
    if (recent.job_number == job->record.number && recent.worker == worker) return recent.block;
    pthread_mutex_lock(&blocks_lock);
    struct check_block *block = attached;
    while (block && (block->job != job || block->worker != worker)) block = block->next;
    if (!block) block = attach_block(job, worker);
    pthread_mutex_unlock(&blocks_lock);
    if (!block) return NULL;
    recent.job_number = job->record.number;
    recent.worker = worker;
    recent.block = block;
    return block;
}

bool block_release_all(const struct check_job *job) {
    bool unfinished = false;
    pthread_mutex_lock(&blocks_lock);
    for (struct check_block **link = &attached; *link;) {
        struct check_block *block = *link;
        if (block->job == job) {
            unfinished |= block->live_threads > 0;
            *link = block->next;
            block->next = spare;
            spare = block;
        } else {
            link = &block->next;
        }
    }
    pthread_mutex_unlock(&blocks_lock);
    return unfinished;
}

void block_for_each_running(void (*function)(const struct check_block *block, void *context),
                            void *context) {
    pthread_mutex_lock(&blocks_lock);
    for (const struct check_block *block = attached; block; block = block->next)
        if (block->live_threads) function(block, context);
    pthread_mutex_unlock(&blocks_lock);
}

static void add_shared(struct check_block *block, struct shared_variable variable) {
    if (!ARRAY_TRY_PUSH(&block->shared_variables, variable)) block_leave_kernel();
    space_renew(block->shared.offset + variable.start, variable.size);
}

static void begin_block(struct check_block *block, uint64_t index) {
    const struct job_record *record = &block->job->record;
    block->index = index;
    block->base = block->now = record->base + (record->span ? index << record->block_shift : 0);
    block->settled = 0;
    block->shared_mark = block->base | LINE_MARK;
    block->tick = block->fenced_tick = block->polls = 0;
    block->fenced_system = false;
    block->made_progress = true;
    block->waiting = block->passed = (struct arrival){0};
    atomic_store_explicit(&block->last_poll, 0, memory_order_relaxed);
    for (uint32_t i = 0; i < block->warp_count; i++) {
        uint32_t lanes = block->thread_count - (i * record->warp_size);
        if (lanes > record->warp_size) lanes = record->warp_size;
        memset(&block->warps[i], 0, offsetof(struct check_warp, stores));
        block->warps[i].alive = UINT64_MAX >> (MAX_LANES - lanes);
    }
    block->shared_variables.count = 0;
    memset(&space.lines[block->shared.offset / LINE_BYTES], 0,
           align_up(block->shared.size, LINE_BYTES) / LINE_BYTES * sizeof *space.lines);
    if (block->job->dynamic_shared_bytes)
        add_shared(block, (struct shared_variable){"the dynamic shared memory",
                                                   block->job->dynamic_shared_offset,
                                                   block->job->dynamic_shared_bytes});
    atomic_store_explicit(&block->live_threads, block->thread_count, memory_order_relaxed);
}

const struct check_site host_sites[HOST_SITES] = {
    {.index = HOST_SITE_READ, .alignment = 1, .action = CHECK_READ},
    {.index = HOST_SITE_WRITE, .alignment = 1, .action = CHECK_WRITE},
    {.index = HOST_SITE_ALLOCATE, .alignment = 1, .action = CHECK_ALLOCATE},
    {.index = HOST_SITE_FREE, .alignment = 1, .action = CHECK_FREE},
};

struct check_thread *block_begin_host_job(struct check_job *job) {
    static const struct check_kernel kernel = {
        .sites = host_sites, .site_count = HOST_SITES, .warp_size = 1};
    struct check_block *block = job_start(job, &kernel) ? find_block(job, NULL) : NULL;
    if (!block) {
        block_give_up(job);
        return NULL;
    }
    begin_block(block, 0);
    return block->threads;
}

static uint64_t linear_index(const uint32_t index[3], const uint32_t sizes[3]) {
    return ((((uint64_t)index[2] * sizes[1]) + index[1]) * sizes[0]) + index[0];
}

/* Kernels may hand each other pointers to their string literals and other constants. */
static bool admit_constants(const struct check_kernel *kernel) {
    struct check_region region;
    struct dl_find_object object;
    if (space_find_outside(kernel, &region) || _dl_find_object((void *)kernel, &object) != 0)
        return true;
    char *start = object.dlfo_map_start;
    uint64_t size = (uint64_t)((char *)object.dlfo_map_end - start);
    return space_add(&(struct check_region){.kind = REGION_CODE, .address = start, .size = size});
}

static struct check_thread *enter(const struct check_kernel *kernel, uint32_t index) {
    const struct cpu_worker *worker = anyhip_current_thread->worker;
    struct check_job *job = NULL;
    memcpy((void *)&job, (const char *)worker->arguments + kernel->launch_offset, sizeof job);
    if (!job->started && !(admit_constants(kernel) && job_start(job, kernel))) block_leave_kernel();
    struct check_block *block = find_block(job, worker);
    if (!block) block_leave_kernel();
    if (!atomic_load_explicit(&block->live_threads, memory_order_relaxed)) {
        begin_block(block, linear_index(worker->block_id, worker->grid_dim));
        block->first_thread = index;
    }
    return &block->threads[index];
}

struct check_thread *anyhip_check_enter(const struct check_kernel *kernel, char *frame) {
    const struct cpu_thread *place = anyhip_current_thread;
    struct check_thread *thread =
        enter(kernel, (uint32_t)linear_index(place->thread_id, place->worker->block_dim));
    thread->frame = frame;
    return thread;
}

struct check_thread *anyhip_check_gang_enter(const struct check_kernel *kernel, uint32_t thread) {
    struct check_thread *threads = enter(kernel, thread);
    const struct cpu_buffer *scratch = &cpu_current_workspace()->scratch;
    threads->block->scratch = (struct window){.start = scratch->data, .size = scratch->bytes};
    return threads;
}

void anyhip_check_shared(struct check_thread *thread, const char *address, uint64_t size,
                         const char *name) {
    struct check_block *block = thread->block;
    if (thread->index == block->first_thread)
        add_shared(block,
                   (struct shared_variable){name, (uint64_t)(address - block->shared.start), size});
}

void anyhip_check_gang_shared(struct check_thread *threads, const char *address, uint64_t size,
                              const char *name) {
    anyhip_check_shared(threads, address, size, name);
}

/* A worker finishes a block before it starts another, so its latest block is the thread's. */
struct check_thread *anyhip_check_self(void) {
    cpu_stack_probe(); /* for the hooks of this call, which take locks */
    const struct cpu_thread *place = anyhip_current_thread;
    return &recent.block->threads[linear_index(place->thread_id, place->worker->block_dim)];
}

void anyhip_check_gang_exit(struct check_thread *threads, uint64_t lanes) {
    struct check_block *block = threads->block;
    threads->warp->alive &= ~lanes;
    block->made_progress = true;
    uint32_t live = atomic_load_explicit(&block->live_threads, memory_order_relaxed);
    atomic_store_explicit(&block->live_threads, live - (uint32_t)__builtin_popcountll(lanes),
                          memory_order_relaxed);
}

void anyhip_check_exit(struct check_thread *thread) {
    anyhip_check_gang_exit(thread, UINT64_C(1) << thread_lane(thread));
}

uint32_t block_tick(struct check_block *block) {
    if (block->tick == block->last_tick) {
        block->settled = block->span;
        block->shared_mark = (block->base + block->span) | LINE_MARK;
        return block->tick + 1;
    }
    block->now += UINT64_C(1) << block->job->record.tick_shift;
    return ++block->tick;
}

static void report_overflow(const struct check_thread *thread, const struct check_site *site) {
    struct finding finding;
    if (!finding_begin(&finding, FINDING_STACK_OVERFLOW, site->line_key, 0)) return;
    struct check_access access = thread_access(thread, site);
    describe_access(&finding, &access, "stack overflow: recursion past the limit of %s",
                    phrase_bytes(thread->block->job->stack_limit).text);
    finding_note(&finding, NULL, "hipDeviceSetLimit(hipLimitStackSize, ...) raises the limit");
    describe_launch(&finding, access.job);
    finding_send(&finding);
}

void anyhip_check_call(struct check_thread *thread, const struct check_site *site, uint64_t bytes) {
    uint64_t limit = thread->block->job->stack_limit;
    if (thread->stack_bytes <= limit && thread->stack_bytes + bytes > limit)
        report_overflow(thread, site);
    thread->stack_bytes += bytes;
}

void anyhip_check_return(struct check_thread *thread, uint64_t bytes) {
    thread->stack_bytes -= bytes;
}
