#include "harness/starvation.h"

#include "base/file.h"

#include <dlfcn.h>
#include <errno.h>
#include <glob.h>
#include <limits.h>
#include <malloc.h>
#include <pthread.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

/* A run that takes longer is taken to hang. */
enum { RUN_SECONDS = 60 };

struct starvation_plan {
    long first_failure; /* from 1 */
    bool lasts;         /* to the end of the call */
};

static struct starvation_plan plan;
static atomic_bool in_call, failed_in_call;
static atomic_long allocations, live_blocks;

/* A sanitizer has its own malloc. */
#if !SANITIZED
static bool must_fail(void) {
    if (!in_call) return false;
    if (++allocations != plan.first_failure && !(plan.lasts && failed_in_call)) return false;
    failed_in_call = true;
    errno = ENOMEM;
    return true;
}

/* The C library keeps a block for each thread, and how many threads start is a matter of timing. */
static _Thread_local bool starts_thread;

static void *counted(void *block) {
    if (block && !starts_thread) live_blocks++;
    return block;
}

void *__libc_malloc(size_t size);
void *__libc_calloc(size_t count, size_t size);
void *__libc_realloc(void *block, size_t size);
void *__libc_memalign(size_t alignment, size_t size);
void __libc_free(void *block);

/* NOLINTBEGIN(readability-inconsistent-declaration-parameter-name): the C library's are reserved */
void *malloc(size_t size) { return must_fail() ? NULL : counted(__libc_malloc(size)); }

void *calloc(size_t count, size_t size) {
    return must_fail() ? NULL : counted(__libc_calloc(count, size));
}

void *realloc(void *block, size_t size) {
    if (!block) return malloc(size);
    return must_fail() ? NULL : __libc_realloc(block, size ? size : 1);
}

void *memalign(size_t alignment, size_t size) {
    return must_fail() ? NULL : counted(__libc_memalign(alignment, size));
}

void *aligned_alloc(size_t alignment, size_t size) { return memalign(alignment, size); }

int posix_memalign(void **result, size_t alignment, size_t size) {
    void *block = memalign(alignment, size);
    if (block) *result = block;
    return block ? 0 : ENOMEM;
}

void free(void *block) {
    if (block) live_blocks--;
    __libc_free(block);
}

int pthread_create(pthread_t *thread, const pthread_attr_t *attributes, void *(*run)(void *),
                   void *argument) {
    typedef int creator(pthread_t *, const pthread_attr_t *, void *(*)(void *), void *);
    creator *create = (creator *)dlsym(RTLD_NEXT, "pthread_create");
    starts_thread = true;
    int error = create(thread, attributes, run, argument);
    starts_thread = false;
    return error;
}
/* NOLINTEND(readability-inconsistent-declaration-parameter-name) */
#endif

void starvation_begin(void) {
    failed_in_call = false;
    in_call = true;
}

bool starvation_end(void) {
    in_call = false;
    return failed_in_call;
}

void starvation_give_up(void) { _exit(EXIT_FAILURE); }

/* What a run tells its parent, in shared memory. */
struct starvation_counts {
    long allocations, live_blocks;
};

/* A thread that is still on its way to sleep may yet free a block. */
static bool another_thread_runs(void) {
    glob_t files = {0};
    size_t running = 0;
    if (glob("/proc/self/task/*/stat", 0, NULL, &files) != 0) return false;
    for (size_t i = 0; i < files.gl_pathc; i++) {
        struct text line = {0};
        running += file_read(files.gl_pathv[i], &line) && strstr(text_string(&line), ") R ");
        text_free(&line);
    }
    globfree(&files);
    return running > 1;
}

/* Returns what went wrong, or NULL. */
static const char *run(void (*scenario)(void), struct starvation_counts *counts) {
    fflush(NULL);
    const pid_t child = fork();
    if (child == 0) {
        alarm(RUN_SECONDS);
        scenario();
        while (another_thread_runs()) usleep(100);
        *counts = (struct starvation_counts){allocations, live_blocks};
        _exit(test_has_failed());
    }
    int status = 0;
    if (child < 0 || waitpid(child, &status, 0) != child) return "cannot be run";
    if (WIFSIGNALED(status)) return WTERMSIG(status) == SIGALRM ? "hangs" : "crashes";
    return WEXITSTATUS(status) ? "goes wrong" : NULL;
}

static bool survives(void (*scenario)(void), struct starvation_counts *counts, long most_blocks) {
    const char *problem = run(scenario, counts);
    if (!problem && counts->live_blocks > most_blocks) problem = "leaks";
    if (!problem) return true;
    if (!plan.first_failure) return FAIL("the scenario %s with all its memory", problem);
    return FAIL("the scenario %s when allocation %ld fails%s", problem, plan.first_failure,
                plan.lasts ? ", and the rest of that call's" : "");
}

static void starve_each(void (*scenario)(void), enum leak_rule leaks,
                        struct starvation_counts *counts) {
    plan = (struct starvation_plan){0};
    if (!survives(scenario, counts, LONG_MAX)) return;
    const struct starvation_counts fed = *counts;
    if (!EXPECT(fed.allocations > 0)) return;
    for (plan.first_failure = 1; plan.first_failure <= fed.allocations; plan.first_failure++) {
        for (int lasts = 0; lasts < 2; lasts++) {
            plan.lasts = lasts;
            if (!survives(scenario, counts, leaks == LEAKS_FAIL ? fed.live_blocks : LONG_MAX))
                return;
        }
    }
    fprintf(stderr, "each of %ld allocations has failed\n", fed.allocations);
}

void starve(void (*scenario)(void), enum leak_rule leaks) {
    if (SANITIZED) {
        test_skip("the sanitizer owns malloc");
        return;
    }
    struct starvation_counts *counts =
        mmap(NULL, sizeof *counts, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    if (!EXPECT(counts != MAP_FAILED)) return;
    starve_each(scenario, leaks, counts);
    munmap(counts, sizeof *counts);
}
