#include "base/old_glibc.h"

#include "base/clock.h"

#include <dlfcn.h>
#include <errno.h>
#include <link.h>
#include <pthread.h>
#include <search.h>
#include <semaphore.h>
#include <stdbool.h>

#if !__GLIBC_PREREQ(2, 35)
struct object_query {
    uintptr_t address;
    struct dl_find_object *object;
};

/* dl_iterate_phdr holds the lock of the loader's list meanwhile. */
static int try_object(struct dl_phdr_info *info, size_t size, void *closure) {
    (void)size;
    const struct object_query *query = closure;
    uintptr_t start = UINTPTR_MAX;
    uintptr_t end = 0;
    for (int i = 0; i < info->dlpi_phnum; i++) {
        const ElfW(Phdr) *segment = &info->dlpi_phdr[i];
        const uintptr_t first = info->dlpi_addr + segment->p_vaddr;
        if (segment->p_type != PT_LOAD) continue;
        if (first < start) start = first;
        if (first + segment->p_memsz > end) end = first + segment->p_memsz;
    }
    if (query->address < start || query->address >= end) return 0;
    struct link_map *map = _r_debug.r_map;
    while (map && map->l_name != info->dlpi_name) map = map->l_next;
    *query->object = (struct dl_find_object){(void *)start, (void *)end, map};
    return map != NULL;
}

int old_glibc_find_object(void *address, struct dl_find_object *object) {
    return dl_iterate_phdr(try_object, &(struct object_query){(uintptr_t)address, object}) ? 0 : -1;
}
#endif

#if !__GLIBC_PREREQ(2, 30)
static uint64_t nanoseconds_of(const struct timespec *time) {
    return ((uint64_t)time->tv_sec * NANOSECONDS_PER_SECOND) + (uint64_t)time->tv_nsec;
}

/* The old functions wait by the wall clock, which may be set forward meanwhile. */
static struct timespec on_wall_clock(int clock, const struct timespec *deadline) {
    struct timespec now;
    struct timespec wall;
    clock_gettime(clock, &now);
    clock_gettime(CLOCK_REALTIME, &wall);
    const uint64_t end = nanoseconds_of(&wall) + nanoseconds_of(deadline) - nanoseconds_of(&now);
    return (struct timespec){(time_t)(end / NANOSECONDS_PER_SECOND),
                             (long)(end % NANOSECONDS_PER_SECOND)};
}

static bool is_ahead(int clock, const struct timespec *deadline) {
    struct timespec now;
    clock_gettime(clock, &now);
    return nanoseconds_of(&now) < nanoseconds_of(deadline);
}

int old_glibc_wait_until(void *condition, void *lock, int clock, const struct timespec *deadline) {
    const struct timespec wall = on_wall_clock(clock, deadline);
    const int error = pthread_cond_timedwait(condition, lock, &wall);
    return error == ETIMEDOUT && is_ahead(clock, deadline) ? 0 : error; /* a spurious wake-up */
}

int old_glibc_take_until(void *semaphore, int clock, const struct timespec *deadline) {
    for (;;) {
        const struct timespec wall = on_wall_clock(clock, deadline);
        const int result = sem_timedwait(semaphore, &wall);
        if (result == 0 || errno != ETIMEDOUT || !is_ahead(clock, deadline)) return result;
    }
}

/* One walk at a time uses these; under `walk_lock`. */
static pthread_mutex_t walk_lock = PTHREAD_MUTEX_INITIALIZER;
static void (*walk_action)(const void *, unsigned, void *);
static void *walk_closure;

static void visit(const void *node, VISIT order, int depth) {
    (void)depth;
    walk_action(node, order, walk_closure);
}

void old_glibc_walk(const void *root, void (*action)(const void *, unsigned, void *),
                    void *closure) {
    pthread_mutex_lock(&walk_lock);
    walk_action = action;
    walk_closure = closure;
    twalk(root, visit);
    pthread_mutex_unlock(&walk_lock);
}

int old_glibc_add_chdir(void *actions, const char *folder) {
    int (*add)(void *, const char *) = dlsym(RTLD_DEFAULT, "posix_spawn_file_actions_addchdir_np");
    return add ? add(actions, folder) : ENOSYS;
}
#endif
