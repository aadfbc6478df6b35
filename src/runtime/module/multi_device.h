/* A team is one launch on each of several devices. All are checked and compiled before any starts.
 */
#ifndef ANYHIP_RUNTIME_MODULE_MULTI_DEVICE_H
#define ANYHIP_RUNTIME_MODULE_MULTI_DEVICE_H

#include "runtime/core/stream.h"
#include "runtime/module/launch.h"

struct team_part {
    struct launch launch;
    struct function *function; /* a reference */
    struct stream *stream;     /* a reference */
    void *packed;
    struct work work;
};

struct team {
    struct team_part parts[MAX_DEVICES];
    unsigned count, flags;
    bool cooperative;
};

/* `launches` is the program's list. */
hipError_t team_check_size(const void *launches, const struct team *team);
/* `status` is that of filling in the team's launches and functions, which this releases. */
hipError_t team_run(struct team *team, hipError_t status);

#endif
