/* A place in a stream's sequence of commands. */
#ifndef ANYHIP_RUNTIME_CORE_POSITION_H
#define ANYHIP_RUNTIME_CORE_POSITION_H

#include <stdbool.h>
#include <stdint.h>

/* Reached when the stream has run that many commands. */
struct stream_position {
    const void *stream; /* the handle */
    uint64_t commands;
};

/* Whether a stream at `later` has reached `earlier` too. */
static inline bool position_covers(struct stream_position later, struct stream_position earlier) {
    return later.stream == earlier.stream && later.commands >= earlier.commands;
}

#endif
