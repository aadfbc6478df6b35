/* What anyhip uses of glibc that came after 2.28. Builds against an older C library, as for the
 * wheel, include this header before every C file, so it brings in as few names as it can. */
#ifndef ANYHIP_BASE_OLD_GLIBC_H
#define ANYHIP_BASE_OLD_GLIBC_H

#include <features.h>
#include <sys/syscall.h>

/* The same on every processor. */
#ifndef SYS_pidfd_open
#define SYS_pidfd_open 434
#endif

#if !__GLIBC_PREREQ(2, 35)
#define MADV_POPULATE_READ 22
#define MADV_POPULATE_WRITE 23

struct dl_find_object {
    void *dlfo_map_start, *dlfo_map_end;
    struct link_map *dlfo_link_map;
};
int old_glibc_find_object(void *address, struct dl_find_object *object);
#define _dl_find_object old_glibc_find_object
#endif

#if !__GLIBC_PREREQ(2, 30)
#define gettid() ((int)syscall(SYS_gettid))
#define getdents64(...) syscall(SYS_getdents64, __VA_ARGS__)

struct timespec;
int old_glibc_wait_until(void *condition, void *lock, int clock, const struct timespec *deadline);
#define pthread_cond_clockwait old_glibc_wait_until
int old_glibc_take_until(void *semaphore, int clock, const struct timespec *deadline);
#define sem_clockwait old_glibc_take_until

void old_glibc_walk(const void *root, void (*action)(const void *, unsigned, void *),
                    void *closure);
#define twalk_r old_glibc_walk

/* Fails with ENOSYS where the program then runs on glibc 2.28. Only tests ask for a folder. */
int old_glibc_add_chdir(void *actions, const char *folder);
#define posix_spawn_file_actions_addchdir_np old_glibc_add_chdir
#endif

#endif
