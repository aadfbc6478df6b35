#include "runtime/core/command_log.h"

#include "base/diagnostic.h"

static void log_library_call(int device, const struct library_call *call) {
    for (size_t i = 0; i < call->range_count; i++) {
        const struct library_range *range = &call->ranges[i];
        const char *use = range->written ? "writes" : "reads";
        if (range->target_bytes)
            report("device %d calls %s, which %s %zu bytes at each of %zu pointers at %p", device,
                   call->name, use, range->target_bytes, range->bytes / sizeof(void *),
                   range->address);
        else
            report("device %d calls %s, which %s %zu bytes at %p", device, call->name, use,
                   range->bytes, range->address);
    }
}

void command_log(const struct stream *stream, const struct command *command) {
    const struct launch_command *launch = &command->launch;
    const struct copy_command *copy = &command->copy;
    const struct fill_command *fill = &command->fill;
    int device = stream->device->ordinal;
    if (command->kind == COMMAND_LAUNCH)
        report("device %d launches %s<<<(%u, %u, %u), (%u, %u, %u), %u>>>", device, launch->name,
               launch->grid[0], launch->grid[1], launch->grid[2], launch->block[0],
               launch->block[1], launch->block[2], launch->dynamic_shared_bytes);
    else if (command->kind == COMMAND_COPY)
        report("device %d copies %zu bytes from %p to %p", device,
               copy->width * copy->height * copy->depth, (void *)copy->from.address,
               (void *)copy->to.address);
    else if (command->kind == COMMAND_FILL)
        report("device %d fills %zu bytes at %p", device, fill->width * fill->height * fill->depth,
               (void *)fill->to.address);
    else if (command->kind == COMMAND_LIBRARY)
        log_library_call(device, command->library.call);
}
