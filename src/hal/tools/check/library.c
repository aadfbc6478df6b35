#include "hal/tools/check/library.h"

#include "base/map.h"
#include "hal/tools/check/guard.h"
#include "hal/tools/check/host.h"
#include "hal/tools/check/locate.h"

#include <pthread.h>

const char *check_library_name(const struct library_call *call) {
    static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
    static struct string_map names;
    pthread_mutex_lock(&lock);
    char *name = string_map_get(&names, call->name);
    if (!name) {
        name = strdup(call->name);
        if (name && !string_map_try_put(&names, call->name, name)) {
            free(name);
            name = NULL;
        }
    }
    pthread_mutex_unlock(&lock);
    return name ? name : "a library";
}

/* Takes into the runs every axis along which they touch or overlap. */
static struct library_runs join_runs(struct library_runs runs, size_t span) {
    if (!runs.bytes) return (struct library_runs){.bytes = span};
    for (int round = 0; round < LIBRARY_RANGE_AXES; round++) {
        for (struct library_axis *axis = runs.axes; axis < runs.axes + LIBRARY_RANGE_AXES; axis++) {
            if (axis->count < 2 || axis->step > runs.bytes) continue;
            runs.bytes += (axis->count - 1) * axis->step;
            axis->count = 0;
        }
    }
    return runs;
}

struct library_operand {
    struct check_thread *thread;
    const struct check_site *site;
    struct library_runs runs;
};

static void record_runs(const struct library_operand *operand, uint64_t offset, int axes) {
    if (axes > 0) {
        struct library_axis axis = operand->runs.axes[axes - 1];
        for (size_t i = 0; i == 0 || i < axis.count; i++)
            record_runs(operand, offset + (i * axis.step), axes - 1);
        return;
    }
    bool writes = operand->site->action == CHECK_WRITE;
    if (writes)
        shadow_claim(operand->thread, operand->site, offset, operand->runs.bytes);
    else
        shadow_read(operand->thread, operand->site, offset, operand->runs.bytes);
    if (offset >= SPACE_HOST_START)
        guard_note(operand->thread->block->job, offset, operand->runs.bytes, writes);
}

/* Returns where the checker can read the operand; null if the library cannot use it. */
static const char *check_operand(struct check_thread *thread, const struct library_range *range) {
    const struct check_site *site = &host_sites[range->written ? HOST_SITE_WRITE : HOST_SITE_READ];
    struct check_target target = locate(thread, site, (char *)range->address, range->bytes);
    if (target.kind != TARGET_SHADOWED) return target.kind == TARGET_PLAIN ? target.data : NULL;
    if (!range->written) locate_check_written(thread, site, &target, range->bytes);
    struct library_operand operand = {thread, site, join_runs(range->runs, range->bytes)};
    record_runs(&operand, target.offset, LIBRARY_RANGE_AXES);
    if (space_offset(range->address) < SPACE_HOST_START) host_lend(target.offset);
    return target.data;
}

static bool check_range(struct check_thread *thread, const struct library_range *range) {
    if (range->on_host) return true;
    if (!range->target_bytes) return !range->bytes || check_operand(thread, range);
    const char *pointers =
        check_operand(thread, &(struct library_range){range->address, .bytes = range->bytes});
    bool usable = pointers != NULL;
    struct library_range item = *range;
    item.bytes = range->target_bytes;
    for (size_t at = 0; pointers && at < range->bytes; at += sizeof item.address) {
        memcpy((void *)&item.address, pointers + at, sizeof item.address);
        usable &= check_operand(thread, &item) != NULL;
    }
    return usable;
}

/* What a call writes comes first: an operand that is also the result, like C in a gemm with a beta
 * of 0, may well be unwritten. */
static bool check_ranges(struct check_thread *thread, const struct library_call *call) {
    bool usable = true;
    for (int written = 1; written >= 0; written--)
        for (size_t i = 0; i < call->range_count; i++)
            if (call->ranges[i].written == written) usable &= check_range(thread, &call->ranges[i]);
    return usable;
}

void check_run_library_call(struct check_job *job, const struct library_command *command) {
    struct check_thread *thread = block_begin_host_job(job);
    host_deputy_begin();
    bool usable = thread && check_ranges(thread, command->call);
    if (command->call->waits_for_peers) {
        /* Whatever the peers do afterwards follows this stream's earlier work. */
        host_learn(&job->clock);
        guard_lift();
    }
    if (usable || command->call->waits_for_peers) library_command_run(command, NULL);
    host_deputy_end();
    library_call_release(command->call);
}
