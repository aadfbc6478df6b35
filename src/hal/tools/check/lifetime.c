#include "hal/tools/check/lifetime.h"

#include "hal/tools/check/device.h"
#include "hal/tools/check/shadow.h"

static void begin(struct check_thread *thread, const struct check_region *region) {
    const struct check_job *job = thread->block->job;
    shadow_claim(thread, &host_sites[HOST_SITE_ALLOCATE], region->offset, region->size);
    space_resume(region->address, &job->record.submitted_at);
}

static void end(const struct check_job *job, const struct lifetime_command *lifetime) {
    struct check_region region;
    if (lifetime->event == LIFETIME_PAUSES)
        space_pause(lifetime->address, &job->record.submitted_at);
    else if (space_remove(REGION_DEVICE, lifetime->address, &job->record.submitted_at, &region))
        WRAPPER_FORWARD(&region.device->wrapper.base, release, MEMORY_DEVICE, region.backing,
                        region.size);
}

void check_run_lifetime(struct check_job *job, const struct lifetime_command *lifetime) {
    struct check_thread *thread = block_begin_host_job(job);
    struct check_region region;
    if (!space_find_nearest(space_offset(lifetime->address), &region) || region.freed ||
        region.address != lifetime->address)
        return;
    if (lifetime->event == LIFETIME_BEGINS) {
        if (thread) begin(thread, &region);
        return;
    }
    bool follows_all = job->horizon == job->record.base;
    if (thread && !follows_all && !region.paused)
        shadow_claim(thread, &host_sites[HOST_SITE_FREE], region.offset, region.size);
    end(job, lifetime);
}
