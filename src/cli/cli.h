/* What the commands of `anyhip` share. */
#ifndef ANYHIP_CLI_CLI_H
#define ANYHIP_CLI_CLI_H

#include "base/memory.h"

enum { EXIT_USAGE = 2 };

/* `arguments` follow the command's name and end with a null pointer. Returns the exit status. */
#define COMMAND(name, usage, summary) int name##_command(int count, char **arguments);
#include "cli/commands.def"
#undef COMMAND

/* Prints the error and the running command's usage. Returns EXIT_USAGE. */
int usage_error(const char *format, ...) PRINTF_LIKE(1);

#endif
