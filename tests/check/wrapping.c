/* What only a long run reaches: the end of the address space, which is small here, and of cells. */
#include "hal/tools/check/job.h"
#include "hal/tools/check/space.h"
#include "harness/test.h"

static bool open_space(void) { return space.states || space_open(); }

static uint8_t state_at(uint64_t offset) { return space.states[offset / GRANULE_BYTES]; }

static void release(const struct check_region *region) {
    EXPECT(
        space_remove(region->kind, region->address, &(struct trace){0}, &(struct check_region){0}));
}

TEST(offsets_come_round_again_and_spare_what_is_live) {
    if (!EXPECT(open_space())) return;
    struct check_region kept = {.kind = REGION_DEVICE, .size = 1001};
    EXPECT(space_add(&kept));
    space.open_view[kept.offset + 1000] = 7;
    int laps = 0;
    for (uint64_t previous = 0; laps < 3;) {
        struct check_region passing = {.kind = REGION_DEVICE, .size = 3000000};
        if (!EXPECT(space_add(&passing))) return;
        EXPECT(passing.offset > kept.offset + kept.size && passing.offset < SPACE_HOST_START);
        EXPECT_EQ(state_at(passing.offset), STATE_EXISTS);
        EXPECT_EQ(space.writes[passing.offset / GRANULE_BYTES], 0);
        space.writes[passing.offset / GRANULE_BYTES] = 1;
        laps += passing.offset < previous;
        previous = passing.offset;
        release(&passing);
        EXPECT_EQ(state_at(passing.offset), 0);
    }
    EXPECT_EQ(space.open_view[kept.offset + 1000], 7);
    EXPECT_EQ(state_at(kept.offset + 1000), 0x10); /* one byte exists */
    release(&kept);
}

TEST(a_full_space_refuses_and_recovers) {
    if (!EXPECT(open_space())) return;
    struct check_region first = {.kind = REGION_PINNED, .size = SPACE_BYTES / 8};
    struct check_region second = first;
    EXPECT(space_add(&first));
    EXPECT(!space_add(&second));
    release(&first);
    EXPECT(space_add(&second));
    release(&second);
}

static struct job_record run_job(struct check_timeline *timeline, uint32_t grid_x,
                                 uint32_t grid_y) {
    static const struct check_site site = {.action = CHECK_READ};
    static const struct check_kernel kernel = {.sites = &site, .site_count = 1, .warp_size = 32};
    struct check_job *job = job_create(timeline, JOB_LAUNCH);
    job->record.grid[0] = grid_x;
    job->record.grid[1] = grid_y;
    job->record.block[0] = 1024;
    job_start(job, &kernel);
    struct job_record record = job->record;
    if (record.span) EXPECT_EQ(job->horizon, record.base);
    job_finish(job);
    job_await(job);
    return record;
}

TEST(the_shadow_is_wiped_before_cells_are_used_again) {
    if (!EXPECT(open_space())) return;
    struct check_timeline timeline;
    timeline_open(&timeline);
    struct job_record previous = run_job(&timeline, 1U << 30, 1);
    space.reads[1][5] = previous.base;
    struct job_record record = run_job(&timeline, 1U << 30, 1);
    for (; record.base > previous.base; record = run_job(&timeline, 1U << 30, 1)) {
        EXPECT(record.span && record.base >= previous.base + previous.span);
        EXPECT(space.reads[1][5] != 0);
        previous = record;
    }
    EXPECT_EQ(space.reads[1][5], 0);
    struct job_record found;
    EXPECT(job_find(record.base + record.span - 1, &found) && found.number == record.number);
    EXPECT_EQ(job_decode(&found, record.base + record.span - 1).block, (1U << 30) - 1);

    struct job_record enormous = run_job(&timeline, 1U << 30, 65535);
    EXPECT(!enormous.span && !job_find(enormous.base, &found));
    timeline_close(&timeline);
}
