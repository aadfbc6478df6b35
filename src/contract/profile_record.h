/* What a profiled program appends to the file that ANYHIP_PROFILE names, for `anyhip profile` of
 * the same build to read: records, each followed by its name. */
#ifndef ANYHIP_CONTRACT_PROFILE_RECORD_H
#define ANYHIP_CONTRACT_PROFILE_RECORD_H

#include <stdint.h>

/* A range's two ends are a record each, so that a range which never ends is still seen. */
enum profile_kind {
    PROFILE_COMMAND, /* of a device; all others are the host's */
    PROFILE_COMPILE,
    PROFILE_MARK,
    PROFILE_PUSH,
    PROFILE_POP,
    PROFILE_START,
    PROFILE_STOP,
    PROFILE_PAUSE,
    PROFILE_RESUME,
    PROFILE_THREAD_NAME,
};

struct profile_record {
    uint64_t start, duration; /* nanoseconds, on the monotonic clock */
    uint64_t issued;          /* when the host asked for it */
    uint64_t bytes;           /* of a copy, a fill or a library call */
    uint64_t subject; /* the range that starts or stops; the thread that pauses, or 0 for all */
    enum profile_kind kind;
    uint32_t process, thread;
    uint32_t stream; /* streams are numbered as they are created */
    uint32_t grid[3], block[3];
    uint32_t width;      /* of a kernel: the threads that one instruction serves; else 0 */
    uint32_t name_bytes; /* with the final zero; a kernel's name is mangled */
    char engine[8];      /* of a kernel; zero-terminated */
};

/* Each writes a record for the calling thread, if the program is being profiled, and needs no
 * memory. A null name is an empty one. */
void profile_event(enum profile_kind kind, const char *name, uint64_t subject);
void profile_compilation(const char *name, uint64_t start); /* which ends now */

#endif
