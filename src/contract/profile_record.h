/* What a profiled program appends to the file that ANYHIP_PROFILE names, for `anyhip profile` of
 * the same build to read: records, each followed by its name. */
#ifndef ANYHIP_CONTRACT_PROFILE_RECORD_H
#define ANYHIP_CONTRACT_PROFILE_RECORD_H

#include <stdint.h>

#define PROFILE_VARIABLE "ANYHIP_PROFILE"

struct profile_record {
    uint64_t start, duration; /* nanoseconds, on the monotonic clock */
    uint64_t bytes;           /* of a copy, a fill or a library call */
    uint32_t process, stream; /* streams are numbered as they are created */
    uint32_t grid[3], block[3];
    uint32_t width;      /* of a kernel: the threads that one instruction serves; else 0 */
    uint32_t name_bytes; /* with the final zero; a kernel's name is mangled */
    char engine[8];      /* of a kernel; zero-terminated */
};

#endif
