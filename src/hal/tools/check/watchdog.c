/* A deadlock means that every running block is in a loop that only a change of memory can end, no
 * block has changed memory for a while, and the host is waiting for the device. */
#include "hal/tools/check/watchdog.h"

#include "base/clock.h"
#include "hal/tools/check/describe.h"

#include <dirent.h>
#include <errno.h>
#include <stdio.h>
#include <unistd.h>

/* A block that has polled this long may be waiting for the host, which must then go on. */
#define STALL_NANOSECONDS (20 * NANOSECONDS_PER_MILLISECOND)
/* The short limit allows for blocks that are yet to get a thread. The patient limit is for a
 * program with other host threads, which may be about to end the wait. */
#define DEADLOCK_NANOSECONDS (1000 * NANOSECONDS_PER_MILLISECOND)
#define PATIENT_DEADLOCK_NANOSECONDS (60000 * NANOSECONDS_PER_MILLISECOND)
/* A block that has not polled for this long is doing something else. */
#define RECENT_NANOSECONDS (500 * NANOSECONDS_PER_MILLISECOND)

enum { POLLS_PER_LOOK = 1024 }; /* each look reads the clock */

static atomic_uint blocked_host_threads;
static _Atomic uint64_t host_blocked_since;

void watchdog_host_blocks(void) {
    host_blocked_since = clock_nanoseconds();
    blocked_host_threads++;
}

void watchdog_host_resumes(void) { blocked_host_threads--; }

struct spin_survey {
    uint64_t now;
    uint64_t quiet_since; /* the latest sign of life */
};

static void survey_block(const struct check_block *block, void *context) {
    struct spin_survey *survey = context;
    uint64_t since = block->spinning_since;
    if (block->last_poll + RECENT_NANOSECONDS < survey->now) since = survey->now;
    if (since > survey->quiet_since) survey->quiet_since = since;
}

static bool is_program_thread(const char *task) {
    char path[sizeof "/proc/self/task//comm" + NAME_MAX];
    char name[32] = "";
    (void)snprintf(path, sizeof path, "/proc/self/task/%s/comm", task);
    FILE *file = fopen(path, "re");
    if (!file) return errno == ENOMEM;
    bool named = fgets(name, sizeof name, file) != NULL;
    (void)fclose(file);
    return named && !string_starts_with(name, "anyhip-");
}

static bool all_host_threads_block(void) {
    DIR *tasks = opendir("/proc/self/task");
    if (!tasks) return false;
    unsigned count = 0;
    for (const struct dirent *task = readdir(tasks); task; task = readdir(tasks))
        count += task->d_name[0] != '.' && is_program_thread(task->d_name);
    closedir(tasks);
    return count <= blocked_host_threads;
}

static bool is_deadlocked(uint64_t now) {
    if (!blocked_host_threads || job_any_host_call_running()) return false;
    struct spin_survey survey = {.now = now, .quiet_since = host_blocked_since};
    block_for_each_running(survey_block, &survey);
    if (survey.quiet_since + DEADLOCK_NANOSECONDS > now) return false;
    return survey.quiet_since + PATIENT_DEADLOCK_NANOSECONDS <= now || all_host_threads_block();
}

static void find_last_block(const struct check_block *block, void *context) {
    struct check_access *last = context;
    if (&block->job->record == last->job && block->index > last->block) last->block = block->index;
}

/* Blocks start in rising order. If the last one is not running it may also have ended, so this is
 * only for an explanation. */
static bool last_block_is_absent(const struct job_record *job) {
    struct check_access last = {.job = job};
    block_for_each_running(find_last_block, &last);
    return last.block + 1 < (uint64_t)job->grid[0] * job->grid[1] * job->grid[2];
}

static void report_deadlock(const struct check_thread *thread, const struct check_site *site,
                            const struct check_target *target) {
    static atomic_flag reporting = ATOMIC_FLAG_INIT;
    struct finding finding;
    if (atomic_flag_test_and_set(&reporting) ||
        !finding_begin(&finding, FINDING_DEADLOCK, site->line_key, 0))
        return;
    struct check_access access = thread_access(thread, site);
    describe_access(&finding, &access, "deadlock: endless wait for a change of memory");
    if (target->kind == TARGET_SHADOWED) describe_memory(&finding, target->offset);
    if (!(site->flags & CHECK_ATOMIC))
        finding_note(&finding, NULL,
                     "the read is neither volatile nor atomic, so it may be made only once");
    else if (last_block_is_absent(access.job))
        finding_note(
            &finding, NULL,
            "not all blocks are running; one that does not fit starts only when another ends");
    else if (__builtin_popcountll(thread->warp->alive) > 1)
        finding_note(&finding, NULL,
                     "lanes that have left the loop wait for the rest of their warp");
    finding_send(&finding);
    finding_send_repeats();
    if (ftrylockfile(stdout) == 0) (void)fflush(stdout);
    _exit(EXIT_FAILURE);
}

void anyhip_check_enter_wait(struct check_thread *thread) { thread->block->may_move_on = true; }

void watchdog_poll(struct check_thread *thread, const struct check_site *site,
                   const struct check_target *target) {
    struct check_block *block = thread->block;
    block->may_move_on |= !(site->flags & CHECK_SPINS);
    if (++block->polls % POLLS_PER_LOOK) return;
    uint64_t now = clock_nanoseconds();
    if (block->made_progress || block->may_move_on) block->spinning_since = now;
    if (block->polls == POLLS_PER_LOOK) block->polling_since = now;
    block->made_progress = block->may_move_on = false;
    block->last_poll = now;
    if (now - block->polling_since > STALL_NANOSECONDS) job_stall(block->job);
    if (now - block->spinning_since > DEADLOCK_NANOSECONDS && is_deadlocked(now))
        report_deadlock(thread, site, target);
}
