/* The notes that findings are made of: who did what, and to which memory. */
#ifndef ANYHIP_HAL_TOOLS_CHECK_DESCRIBE_H
#define ANYHIP_HAL_TOOLS_CHECK_DESCRIBE_H

#include "hal/tools/check/job.h"
#include "hal/tools/check/space.h"

/* The `backing` of a region of shared memory is an array of these. */
struct shared_variable {
    const char *name; /* as a message shows it */
    uint64_t start, size;
};
typedef ARRAY(struct shared_variable) shared_variable_array;

/* A note at the access's place: the text, then " by" and the thread or the copy that made it. */
void describe_access(struct finding *finding, const struct check_access *access, const char *format,
                     ...) PRINTF_LIKE(3);
/* A note at the host's call that submitted a launch. */
void describe_launch(struct finding *finding, const struct job_record *job);
/* Notes on where an offset lies in its region, and where that was allocated and freed. */
void describe_memory(struct finding *finding, uint64_t offset);
/* The same for a variable, whose name is in words. */
void describe_variable(struct finding *finding, const char *name, int64_t offset, uint64_t size);

/* Findings about accesses with the same key count as repeats. */
uint64_t access_key(const struct check_access *access);

/* Each returns a short text inside the struct, for use within one expression. */
struct phrase {
    char text[64];
};
/* "1 byte", "4 bytes" */
struct phrase phrase_bytes(uint64_t count);
/* "atomic write", or with a size other than 0 "read of 4 bytes" */
struct phrase phrase_action(const struct check_site *site, uint64_t size);
/* "4 bytes past the end of", "2 bytes before", "at byte 8 of" */
struct phrase phrase_position(int64_t offset, uint64_t size);
const char *region_name(enum region_kind kind);

#endif
