#include "hal/tools/check/describe.h"

#include "base/demangle.h"
#include "contract/manifest.h"

#include <inttypes.h>
#include <stdio.h>

struct phrase phrase_bytes(uint64_t count) {
    struct phrase phrase;
    (void)snprintf(phrase.text, sizeof phrase.text, "%" PRIu64 " byte%s", count,
                   count == 1 ? "" : "s");
    return phrase;
}

struct phrase phrase_action(const struct check_site *site, uint64_t size) {
    static const char *const actions[] = {
        [CHECK_READ] = "read", [CHECK_WRITE] = "write",         [CHECK_UPDATE] = "atomic update",
        [CHECK_OTHER] = "use", [CHECK_ALLOCATE] = "allocation", [CHECK_FREE] = "free",
    };
    struct phrase phrase;
    (void)snprintf(phrase.text, sizeof phrase.text, "%s%s%.32s", actions[site->action],
                   size ? " of " : "", size ? phrase_bytes(size).text : "");
    return phrase;
}

struct phrase phrase_position(int64_t offset, uint64_t size) {
    struct phrase phrase;
    if (offset < 0)
        (void)snprintf(phrase.text, sizeof phrase.text, "%.32s before",
                       phrase_bytes(-(uint64_t)offset).text);
    else if ((uint64_t)offset == size)
        (void)snprintf(phrase.text, sizeof phrase.text, "just past the end of");
    else if ((uint64_t)offset > size)
        (void)snprintf(phrase.text, sizeof phrase.text, "%.32s past the end of",
                       phrase_bytes((uint64_t)offset - size).text);
    else
        (void)snprintf(phrase.text, sizeof phrase.text, "at byte %" PRId64 " of", offset);
    return phrase;
}

const char *region_name(enum region_kind kind) {
    static const char *const names[] = {
        [REGION_DEVICE] = "device memory",
        [REGION_HEAP] = "device heap memory",
        [REGION_MAPPED] = "addresses for mapped memory",
        [REGION_MANAGED] = "managed memory",
        [REGION_PINNED] = "pinned memory",
        [REGION_SHARED] = "shared memory",
        [REGION_VARIABLES] = "a device variable",
        [REGION_REGISTERED] = "registered host memory",
        [REGION_CODE] = "constant data",
    };
    return names[kind];
}

static void append_index(struct text *text, uint64_t index, const uint32_t sizes[3]) {
    uint64_t x = index % sizes[0];
    uint64_t y = index / sizes[0] % sizes[1];
    uint64_t z = index / sizes[0] / sizes[1];
    text_try_format(text, "(%" PRIu64 ",%" PRIu64 ",%" PRIu64 ")", x, y, z);
}

static void append_thread(struct text *text, const struct check_access *access) {
    const struct job_record *job = access->job;
    text_try_append(text, access->whole_warp ? "the warp of thread " : "thread ");
    append_index(text, access->thread, job->block);
    text_try_append(text, " of block ");
    append_index(text, access->block, job->grid);
    text_try_format(text, " in %s", job->name);
}

void describe_access(struct finding *finding, const struct check_access *access, const char *format,
                     ...) {
    struct text text = {0};
    va_list arguments;
    va_start(arguments, format);
    text_try_vformat(&text, format, arguments);
    va_end(arguments);
    text_try_append(&text, " by ");

    struct trace trace = access->job->submitted_at;
    if (access->job->kind == JOB_LAUNCH) {
        append_thread(&text, access);
        trace = (struct trace){.place = access->site->place};
    } else {
        text_try_append(&text, access->job->name);
    }
    finding_note(finding, &trace, "%s", text_string(&text));
    finding->lines.failed |= text.failed;
    text_free(&text);
}

void describe_launch(struct finding *finding, const struct job_record *job) {
    if (job->kind == JOB_LAUNCH)
        finding_note(finding, &job->submitted_at, "%s was launched here", job->name);
}

uint64_t access_key(const struct check_access *access) {
    return access->job->kind == JOB_LAUNCH ? access->site->line_key
                                           : trace_key(&access->job->submitted_at);
}

void describe_variable(struct finding *finding, const char *name, int64_t offset, uint64_t size) {
    finding_note(finding, NULL, "the address is %s %s (%s)", phrase_position(offset, size).text,
                 name, phrase_bytes(size).text);
}

/* Names the variable that starts last at or before the offset. */
static void describe_segment(struct finding *finding, const struct manifest *manifest,
                             uint64_t offset) {
    const struct manifest_variable *best = NULL;
    for (size_t i = 0; i < manifest->variable_count; i++) {
        const struct manifest_variable *variable = &manifest->variables[i];
        if (variable->offset <= offset && (!best || variable->offset > best->offset))
            best = variable;
    }
    if (!best) return;
    char *name = try_demangle(best->name);
    char *words = name ? try_format("the device variable '%s'", name) : NULL;
    describe_variable(finding, words ? words : best->name, (int64_t)(offset - best->offset),
                      best->size);
    free(words);
    free(name);
}

static int64_t distance(const struct shared_variable *variable, int64_t offset) {
    int64_t inside = offset - (int64_t)variable->start;
    return inside < 0 ? -inside : inside - (int64_t)variable->size;
}

static void describe_shared(struct finding *finding, const shared_variable_array *variables,
                            int64_t offset) {
    const struct shared_variable *best = NULL;
    ARRAY_FOR_EACH (variable, variables) {
        if (!best || distance(variable, offset) < distance(best, offset)) best = variable;
    }
    if (best) describe_variable(finding, best->name, offset - (int64_t)best->start, best->size);
}

void describe_memory(struct finding *finding, uint64_t offset) {
    struct check_region region;
    if (!space_find_nearest(offset, &region)) return;
    int64_t inside = (int64_t)(offset - region.offset);
    if (region.kind == REGION_SHARED) {
        describe_shared(finding, region.backing, inside);
    } else if (region.kind == REGION_VARIABLES && !region.freed) {
        describe_segment(finding, region.manifest, (uint64_t)inside);
    } else {
        finding_note(finding, &region.allocated_at, "the address is %s %s of %s, %s here",
                     phrase_position(inside, region.size).text, phrase_bytes(region.size).text,
                     region_name(region.kind),
                     region.kind == REGION_REGISTERED ? "registered" : "allocated");
        if (region.freed || region.paused)
            finding_note(finding, &region.freed_at, "it was freed here");
    }
}
