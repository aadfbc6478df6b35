/* The line that ANYHIP_LOG prints for each command. */
#ifndef ANYHIP_RUNTIME_CORE_COMMAND_LOG_H
#define ANYHIP_RUNTIME_CORE_COMMAND_LOG_H

#include "runtime/core/stream.h"

void command_log(const struct stream *stream, const struct command *command);

#endif
