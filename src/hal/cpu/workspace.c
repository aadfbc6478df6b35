#include "hal/cpu/workspace.h"

#include "base/memory.h"
#include "hal/cpu/device.h"
#include "hal/cpu/machine.h"

#include <pthread.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/mman.h>

enum {
    /* A GPU ignores stray accesses to shared memory. Untouched, the margins cost no memory. */
    MARGIN_BYTES = 1 << 20,
    /* Buffers grow in these steps, of whole pages. Smaller ones would be mapped anew more often. */
    GROWTH_BYTES = 128 << 10,
    /* The program's own fault handlers may run on the signal stack too. */
    SIGNAL_STACK_BYTES = 1 << 20,
    /* Workspaces left by threads that have exited. More hold on to memory; with fewer, each
     * cooperative launch maps its stacks anew. */
    MAX_SPARE = 64,
};

_Thread_local struct cpu_thread *anyhip_current_thread;

static pthread_key_t own_workspace;
static bool has_key;

static struct {
    pthread_mutex_t lock;
    struct cpu_workspace *items[MAX_SPARE]; /* under `lock` */
    size_t count;
} spare = {.lock = PTHREAD_MUTEX_INITIALIZER};

static void release_buffer(struct cpu_buffer *buffer) {
    if (buffer->data)
        munmap(buffer->data - MARGIN_BYTES, buffer->bytes + ((size_t)2 * MARGIN_BYTES));
    *buffer = (struct cpu_buffer){0};
}

static bool reserve_buffer(struct cpu_buffer *buffer, size_t bytes) {
    if (buffer->data && bytes <= buffer->bytes) return true;
    release_buffer(buffer);
    bytes = align_up(bytes + 1, GROWTH_BYTES);
    const size_t mapped = bytes + ((size_t)2 * MARGIN_BYTES);
    char *memory = mmap(NULL, mapped + CPU_SHARED_ALIGNMENT, PROT_READ | PROT_WRITE,
                        MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    if (memory == MAP_FAILED) return false;
    const size_t skipped = -(uintptr_t)(memory + MARGIN_BYTES) % CPU_SHARED_ALIGNMENT;
    if (skipped) munmap(memory, skipped);
    munmap(memory + skipped + mapped, CPU_SHARED_ALIGNMENT - skipped);
    *buffer = (struct cpu_buffer){memory + skipped + MARGIN_BYTES, bytes};
    return true;
}

static void destroy(struct cpu_workspace *workspace) {
    cpu_stacks_release(&workspace->stack);
    cpu_stacks_release(&workspace->signal_stack);
    cpu_stacks_release(&workspace->lane_stacks);
    release_buffer(&workspace->shared);
    release_buffer(&workspace->scratch);
    free(workspace->block);
    free(workspace);
}

/* A fault on an overflowing stack needs a signal stack. The program's own will do. */
static bool attach_signal_stack(struct cpu_workspace *workspace) {
    stack_t stack;
    if (sigaltstack(NULL, &stack) == 0 && !(stack.ss_flags & SS_DISABLE)) return true;
    if (!cpu_stacks_reserve(&workspace->signal_stack, 1, SIGNAL_STACK_BYTES, true)) return false;
    stack = (stack_t){.ss_sp = workspace->signal_stack.memory,
                      .ss_size = workspace->signal_stack.stride};
    return sigaltstack(&stack, NULL) == 0;
}

static void detach_signal_stack(const struct cpu_workspace *workspace) {
    stack_t stack;
    if (sigaltstack(NULL, &stack) == 0 && stack.ss_sp == workspace->signal_stack.memory)
        (void)sigaltstack(&(stack_t){.ss_flags = SS_DISABLE}, NULL);
}

static void give_up(void *argument) {
    struct cpu_workspace *workspace = argument;
    detach_signal_stack(workspace);
    if (workspace->lane_stacks.mappings) cpu_stacks_release(&workspace->lane_stacks);
    pthread_mutex_lock(&spare.lock);
    bool kept = spare.count < MAX_SPARE;
    if (kept) spare.items[spare.count++] = workspace;
    pthread_mutex_unlock(&spare.lock);
    if (!kept) destroy(workspace);
}

static void create_key(void) { has_key = pthread_key_create(&own_workspace, give_up) == 0; }

static struct cpu_workspace *adopt(void) {
    static atomic_uint created;
    pthread_mutex_lock(&spare.lock);
    struct cpu_workspace *workspace = spare.count ? spare.items[--spare.count] : NULL;
    pthread_mutex_unlock(&spare.lock);
    if (!workspace) {
        workspace =
            aligned_alloc(CPU_CACHE_LINE_BYTES, align_up(sizeof *workspace, CPU_CACHE_LINE_BYTES));
        if (!workspace) return NULL;
        *workspace = (struct cpu_workspace){.thread.worker = &workspace->worker,
                                            .number = atomic_fetch_add(&created, 1)};
    }
    if (attach_signal_stack(workspace) && pthread_setspecific(own_workspace, workspace) == 0)
        return workspace;
    give_up(workspace);
    return NULL;
}

struct cpu_workspace *cpu_workspace_acquire(const struct cpu_workspace_needs *needs) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, create_key);
    if (!has_key) return NULL;
    struct cpu_workspace *workspace = pthread_getspecific(own_workspace);
    if (!workspace) workspace = adopt();
    if (!workspace || !cpu_stacks_reserve(&workspace->stack, 1, needs->stack_bytes, true) ||
        !reserve_buffer(&workspace->shared, needs->shared_bytes) ||
        !reserve_buffer(&workspace->scratch, needs->scratch_bytes))
        return NULL;
    workspace->worker.shared = workspace->shared.data;
    workspace->worker.scratch = workspace->scratch.data;
    return workspace;
}
