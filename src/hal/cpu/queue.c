/* A queue's commands are numbered, and one thread at a time runs them: a thread that waits for the
 * queue, or else the queue's own thread, the executor. So a launch and a wait need no second
 * thread.
 *
 * While commands keep coming, the executor dozes: it wakes on a timer to look for work, which
 * spares each submission a system call. Later the executor sleeps until woken, and at last exits.
 *
 * A destroyed queue is kept for reuse and its numbering goes on, so a point in a queue stays
 * meaningful for ever. */
#include "hal/cpu/queue.h"

#include "base/background.h"
#include "base/clock.h"
#include "base/memory.h"
#include "contract/cpu_abi.h"
#include "hal/cpu/device.h"
#include "hal/cpu/launch.h"
#include "hal/cpu/plan.h"
#include "hal/cpu/spin.h"
#include "hal/cpu/transfer.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    /* The longest delay of work that nobody waits for. Less interrupts running kernels more. */
    DOZE_NANOSECONDS = 100000,
    /* About what sleeping and waking cost. Spinning longer takes a core from the workers. */
    SPIN_NANOSECONDS = 20000,
    /* A thread that lingers is only memory; one that exits early must be started again. */
    RETIRE_NANOSECONDS = 2000000000,
    /* With more idle executors, a program that uses thousands of streams in turn runs out of
     * threads or mappings; with fewer, one that uses hundreds starts a thread for each command. */
    MAX_LINGERING = 256,
    /* A submission beyond this waits, as on a GPU, so that a runaway loop has bounded memory. */
    MAX_PENDING = 16384,
    /* A full queue that stands still this long may be waiting for the submitter, and takes as many
     * again. Less lets a runaway loop of slow kernels grow; more holds up such a submitter. */
    STALL_NANOSECONDS = 1000000000,
    /* How many queues deep a thread follows waits to run their work itself, on its own stack. */
    MAX_NESTED_WAITS = 8,
};

/* Reached when the queue has finished `number` commands. */
struct point {
    struct cpu_queue *queue;
    uint64_t number;
};

struct cpu_marker {
    struct point point;
    bool timed;
    uint64_t nanoseconds;   /* written before the point is reached */
    atomic_uint references; /* the runtime's, and that of the command that will set the time */
};

struct cpu_task {
    struct cpu_task *next;
    struct command command;
    struct point awaited; /* of COMMAND_WAIT */
    char arguments[];     /* of COMMAND_LAUNCH, with room to align them */
};

enum executor_state { EXECUTOR_ABSENT, EXECUTOR_BUSY, EXECUTOR_DOZING, EXECUTOR_ASLEEP };

/* Written under `lock`. The atomics may be read without it. */
struct cpu_queue {
    struct cpu_device *device;
    struct cpu_queue *next_spare; /* under spare_lock */
    pthread_mutex_t lock;
    pthread_cond_t work_ready, progress;
    struct cpu_task *first, *last; /* not started yet */
    _Atomic uint64_t submitted, finished;
    bool running; /* a thread is inside a command */
    enum executor_state executor;
    unsigned waiters;
    bool expects_waiter; /* the last command was waited for, so the next likely will be */
    uint64_t excess;     /* commands allowed beyond MAX_PENDING; only `submit` uses it */
    uint64_t wake_at;    /* the lowest number that a sleeping waiter needs; 0 for none */
};

static pthread_mutex_t spare_lock = PTHREAD_MUTEX_INITIALIZER;
static struct cpu_queue *spare_queues;

static _Thread_local bool doing_device_work;

bool cpu_queue_is_interrupted(struct backend_device *device) {
    (void)device;
    return doing_device_work;
}

static void await(struct point point, unsigned depth);

static bool reached(struct point point) {
    return !point.queue ||
           atomic_load_explicit(&point.queue->finished, memory_order_acquire) >= point.number;
}

static void release_marker(struct cpu_marker *marker) {
    if (atomic_fetch_sub(&marker->references, 1) == 1) free(marker);
}

static void perform(struct cpu_device *device, const struct cpu_task *task, unsigned depth) {
    const struct command *command = &task->command;
    bool healthy = cpu_device_fault(device) == hipSuccess;
    switch (command->kind) {
    case COMMAND_LAUNCH:
        if (healthy) cpu_launch(device, &command->launch);
        break;
    case COMMAND_COPY:
        if (healthy) cpu_copy(&command->copy);
        break;
    case COMMAND_FILL:
        if (healthy) cpu_fill(&command->fill);
        break;
    case COMMAND_HOST_CALL: command->host.function(command->host.argument); break;
    case COMMAND_GRAPH: break; /* a CPU has no graph_ops */
    case COMMAND_LIBRARY:
        if (healthy) library_command_run(&command->library, NULL);
        library_call_release(command->library.call);
        break;
    case COMMAND_RECORD:
        ((struct cpu_marker *)command->marker)->nanoseconds = clock_nanoseconds();
        release_marker((struct cpu_marker *)command->marker);
        break;
    case COMMAND_WAIT: await(task->awaited, depth + 1); break;
    case COMMAND_LIFETIME:
    case COMMAND_PREFETCH: break;
    }
}

/* This and the following functions that take a queue are called with its lock held. */
static void run_first(struct cpu_queue *queue, unsigned depth) {
    struct cpu_task *task = queue->first;
    queue->first = task->next;
    queue->running = true;
    pthread_mutex_unlock(&queue->lock);
    bool outer = doing_device_work;
    doing_device_work = task->command.kind != COMMAND_HOST_CALL;
    perform(queue->device, task, depth);
    doing_device_work = outer;
    free(task);
    pthread_mutex_lock(&queue->lock);
    queue->running = false;
    queue->expects_waiter = queue->waiters > 0;
    uint64_t finished = atomic_load_explicit(&queue->finished, memory_order_relaxed) + 1;
    atomic_store_explicit(&queue->finished, finished, memory_order_release);
    if (queue->wake_at && finished >= queue->wake_at) {
        queue->wake_at = 0;
        pthread_cond_broadcast(&queue->progress);
    }
}

static bool startable(const struct cpu_queue *queue) { return queue->first && !queue->running; }

static void spin_for_change(struct cpu_queue *queue, const _Atomic uint64_t *counter,
                            uint64_t target) {
    pthread_mutex_unlock(&queue->lock);
    struct cpu_spin spin = {.nanoseconds = SPIN_NANOSECONDS};
    while (atomic_load_explicit(counter, memory_order_relaxed) < target && cpu_spin(&spin)) {
    }
    pthread_mutex_lock(&queue->lock);
}

/* Returns false if nobody cut the rest short. */
static bool rest(struct cpu_queue *queue, enum executor_state state, uint64_t nanoseconds) {
    struct timespec deadline = clock_deadline(nanoseconds);
    queue->executor = state;
    int status = pthread_cond_timedwait(&queue->work_ready, &queue->lock, &deadline);
    bool told_to_doze = state == EXECUTOR_ASLEEP && queue->executor == EXECUTOR_DOZING;
    if (told_to_doze) rest(queue, EXECUTOR_DOZING, DOZE_NANOSECONDS);
    queue->executor = EXECUTOR_BUSY;
    return status != ETIMEDOUT;
}

/* Returns false if nothing has woken the executor. */
static bool linger(struct cpu_queue *queue) {
    static atomic_uint lingering;
    bool may_stay = ++lingering <= MAX_LINGERING || queue->first;
    bool woken = may_stay && rest(queue, EXECUTOR_ASLEEP, RETIRE_NANOSECONDS);
    lingering--;
    return woken;
}

static void *executor_main(void *argument) {
    struct cpu_queue *queue = argument;
    uint64_t seen = 0;
    pthread_mutex_lock(&queue->lock);
    for (;;) {
        if (startable(queue)) {
            run_first(queue, 0);
            if (!queue->first && !queue->expects_waiter)
                spin_for_change(queue, &queue->submitted, queue->submitted + 1);
        } else if (seen != queue->submitted) {
            seen = queue->submitted;
            rest(queue, EXECUTOR_DOZING, DOZE_NANOSECONDS);
        } else if (!linger(queue) && seen == queue->submitted && !queue->first) {
            break;
        }
    }
    queue->executor = EXECUTOR_ABSENT;
    pthread_mutex_unlock(&queue->lock);
    return NULL;
}

static bool start_executor(struct cpu_queue *queue) {
    bool started = background_start("anyhip-stream", executor_main, queue, NULL);
    if (started) queue->executor = EXECUTOR_BUSY;
    return started;
}

/* Makes sure that pending commands get run: within a doze, or if `urgent` at once. */
static void rouse_executor(struct cpu_queue *queue, bool urgent) {
    if (!startable(queue)) return;
    if (queue->executor == EXECUTOR_ASLEEP || (urgent && queue->executor == EXECUTOR_DOZING)) {
        /* Else the executor might take the core and the work of a thread that is about to wait. */
        queue->executor = !urgent && queue->expects_waiter ? EXECUTOR_DOZING : EXECUTOR_BUSY;
        pthread_cond_signal(&queue->work_ready);
    } else if (queue->executor == EXECUTOR_ABSENT && !start_executor(queue)) {
        /* Without threads, a stream can still be synchronous. */
        while (startable(queue)) run_first(queue, 0);
    }
}

/* A host function never runs on a thread of the program, whose locks and state it must not share.
 */
static bool may_run_first(const struct cpu_queue *queue, unsigned depth) {
    return startable(queue) && queue->first->command.kind != COMMAND_HOST_CALL &&
           depth < MAX_NESTED_WAITS;
}

static void await(struct point point, unsigned depth) {
    if (reached(point)) return;
    struct cpu_queue *queue = point.queue;
    bool spun = false;
    pthread_mutex_lock(&queue->lock);
    queue->waiters++;
    while (!reached(point)) {
        if (may_run_first(queue, depth)) {
            run_first(queue, depth);
            continue;
        }
        rouse_executor(queue, true);
        if (!spun) {
            spun = true;
            spin_for_change(queue, &queue->finished, point.number);
        } else if (!reached(point)) {
            if (!queue->wake_at || point.number < queue->wake_at) queue->wake_at = point.number;
            pthread_cond_wait(&queue->progress, &queue->lock);
        }
    }
    queue->waiters--;
    rouse_executor(queue, true);
    pthread_mutex_unlock(&queue->lock);
}

static bool poll_point(struct point point) {
    if (reached(point)) return true;
    struct cpu_queue *queue = point.queue;
    pthread_mutex_lock(&queue->lock);
    while (startable(queue) && queue->first->command.kind == COMMAND_RECORD) run_first(queue, 0);
    rouse_executor(queue, true);
    pthread_mutex_unlock(&queue->lock);
    return reached(point);
}

static hipError_t wait_for(struct cpu_device *device, struct point point, bool block) {
    if (block)
        await(point, 0);
    else if (!poll_point(point))
        return hipErrorNotReady;
    if (atomic_load(&device->printed) && atomic_exchange(&device->printed, false))
        (void)fflush(stdout);
    return cpu_device_fault(device);
}

static struct point end_of(struct cpu_queue *queue) {
    return (struct point){queue, queue->submitted};
}

static struct cpu_task *make_task(const struct command *command) {
    bool launch = command->kind == COMMAND_LAUNCH;
    size_t extra = launch ? (size_t)command->launch.argument_bytes + CPU_MEMORY_ALIGNMENT : 0;
    struct cpu_task *task = malloc(sizeof *task + extra);
    if (!task) return NULL;
    task->next = NULL;
    task->command = *command;
    if (launch) {
        uintptr_t start = (uintptr_t)task->arguments;
        char *arguments = task->arguments + (align_up(start, CPU_MEMORY_ALIGNMENT) - start);
        if (command->launch.argument_bytes)
            memcpy(arguments, command->launch.arguments, command->launch.argument_bytes);
        task->command.launch.arguments = arguments;
    } else if (command->kind == COMMAND_LIBRARY) {
        library_command_keep(&task->command.library, command->awaited);
    } else if (command->kind == COMMAND_WAIT) {
        task->awaited = ((struct cpu_marker *)command->marker)->point;
    } else if (command->kind == COMMAND_RECORD) {
        atomic_fetch_add(&((struct cpu_marker *)command->marker)->references, 1);
    }
    return task;
}

/* Returns whether a command is needed, to read the clock. Even an idle queue leaves that for later,
 * so that the time until the next command starts is not counted as that command's. */
static bool place_marker(struct cpu_queue *queue, struct cpu_marker *marker) {
    marker->point = end_of(queue);
    marker->point.number += marker->timed;
    return marker->timed;
}

static bool needs_task(struct cpu_queue *queue, const struct command *command) {
    switch (command->kind) {
    case COMMAND_PREFETCH: return false;
    case COMMAND_RECORD: return place_marker(queue, (struct cpu_marker *)command->marker);
    case COMMAND_WAIT: return !reached(((struct cpu_marker *)command->marker)->point);
    default: return true;
    }
}

/* Runs nothing itself, as a kernel may be waiting for what the caller does next. */
static void wait_for_room(struct cpu_queue *queue) {
    uint64_t pending = queue->submitted - queue->finished;
    if (pending < MAX_PENDING) queue->excess = 0;
    if (pending < MAX_PENDING + queue->excess) return;
    struct point room = {queue, queue->finished + (MAX_PENDING / 2)};
    pthread_mutex_lock(&queue->lock);
    rouse_executor(queue, true);
    for (bool stalled = false; !stalled && !reached(room);) {
        uint64_t before = queue->finished;
        struct timespec deadline = clock_deadline(STALL_NANOSECONDS);
        if (!queue->wake_at || room.number < queue->wake_at) queue->wake_at = room.number;
        stalled = pthread_cond_clockwait(&queue->progress, &queue->lock, CLOCK_MONOTONIC,
                                         &deadline) == ETIMEDOUT &&
                  queue->finished == before;
    }
    if (!reached(room)) queue->excess += MAX_PENDING;
    pthread_mutex_unlock(&queue->lock);
}

/* Such a command may wait for what the submitter does next, so the submitter must not run it. */
static bool needs_executor(const struct command *command) {
    return command->kind == COMMAND_HOST_CALL ||
           (command->kind == COMMAND_LIBRARY && command->library.call->waits_for_peers) ||
           (command->kind == COMMAND_WAIT && !command->awaited);
}

hipError_t cpu_queue_submit(struct backend_device *device, struct backend_queue *handle,
                            const struct command *command) {
    (void)device;
    struct cpu_queue *queue = (struct cpu_queue *)handle;
    if (command->kind == COMMAND_LAUNCH && !cpu_launch_fits(&command->launch))
        return hipErrorLaunchOutOfResources;
    if (!needs_task(queue, command)) return hipSuccess;
    struct cpu_task *task = make_task(command);
    if (!task) return hipErrorOutOfMemory;
    wait_for_room(queue);

    pthread_mutex_lock(&queue->lock);
    if (queue->executor == EXECUTOR_ABSENT && needs_executor(command) && !start_executor(queue)) {
        pthread_mutex_unlock(&queue->lock);
        free(task);
        return hipErrorOutOfMemory;
    }
    *(queue->first ? &queue->last->next : &queue->first) = task;
    queue->last = task;
    atomic_store_explicit(&queue->submitted, queue->submitted + 1, memory_order_release);
    if (!command->awaited) rouse_executor(queue, false);
    pthread_mutex_unlock(&queue->lock);
    return hipSuccess;
}

hipError_t cpu_queue_wait(struct backend_device *device, struct backend_queue *handle, bool block) {
    struct cpu_queue *queue = (struct cpu_queue *)handle;
    return wait_for((struct cpu_device *)device, end_of(queue), block);
}

static struct cpu_queue *make_queue(void) {
    struct cpu_queue *queue = calloc(1, sizeof *queue);
    if (!queue) return NULL;
    pthread_condattr_t monotonic;
    pthread_condattr_init(&monotonic);
    pthread_condattr_setclock(&monotonic, CLOCK_MONOTONIC);
    pthread_mutex_init(&queue->lock, NULL);
    pthread_cond_init(&queue->work_ready, &monotonic);
    pthread_cond_init(&queue->progress, NULL);
    pthread_condattr_destroy(&monotonic);
    return queue;
}

/* Every queue has a thread of its own, so none waits behind another and priorities need no help. */
hipError_t cpu_queue_create(struct backend_device *device, int priority,
                            struct backend_queue **result) {
    (void)priority;
    pthread_mutex_lock(&spare_lock);
    struct cpu_queue *queue = spare_queues;
    if (queue) spare_queues = queue->next_spare;
    pthread_mutex_unlock(&spare_lock);
    if (!queue) queue = make_queue();
    if (!queue) return hipErrorOutOfMemory;
    queue->device = (struct cpu_device *)device;
    *result = (struct backend_queue *)queue;
    return hipSuccess;
}

void cpu_queue_destroy(struct backend_device *device, struct backend_queue *handle) {
    (void)device;
    struct cpu_queue *queue = (struct cpu_queue *)handle;
    pthread_mutex_lock(&spare_lock);
    queue->next_spare = spare_queues;
    spare_queues = queue;
    pthread_mutex_unlock(&spare_lock);
}

hipError_t cpu_marker_create(struct backend_device *device, bool timed,
                             struct backend_marker **result) {
    (void)device;
    struct cpu_marker *marker = malloc(sizeof *marker);
    if (!marker) return hipErrorOutOfMemory;
    *marker = (struct cpu_marker){.timed = timed, .references = 1};
    *result = (struct backend_marker *)marker;
    return hipSuccess;
}

void cpu_marker_destroy(struct backend_device *device, struct backend_marker *handle) {
    (void)device;
    release_marker((struct cpu_marker *)handle);
}

hipError_t cpu_marker_wait(struct backend_device *device, struct backend_marker *handle,
                           bool block) {
    const struct cpu_marker *marker = (struct cpu_marker *)handle;
    return wait_for((struct cpu_device *)device, marker->point, block);
}

hipError_t cpu_marker_elapsed(struct backend_device *device, struct backend_marker *start,
                              struct backend_marker *stop, float *milliseconds) {
    (void)device;
    uint64_t span =
        ((struct cpu_marker *)stop)->nanoseconds - ((struct cpu_marker *)start)->nanoseconds;
    *milliseconds = (float)((double)(int64_t)span / 1e6);
    return hipSuccess;
}
