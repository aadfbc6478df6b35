/* The `anyhip` command: finds the subcommand in commands.def and runs it. */
#include "base/diagnostic.h"
#include "base/text.h"
#include "cli/cli.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const struct subcommand {
    const char *name, *usage, *summary;
    int (*run)(int count, char **arguments);
} subcommands[] = {
#define COMMAND(name, usage, summary) {#name, usage, summary, name##_command},
#include "cli/commands.def"
#undef COMMAND
};

static const struct subcommand *running;

static void print_usage(FILE *stream) {
    if (running) {
        (void)fprintf(stream, "Usage: anyhip %s%s%s\n  %s\n", running->name,
                      *running->usage ? " " : "", running->usage, running->summary);
        return;
    }
    (void)fputs("Usage: anyhip COMMAND [ARGUMENTS]\n\n", stream);
    for (size_t i = 0; i < COUNT_OF(subcommands); i++)
        (void)fprintf(stream, "  %-9s%s\n", subcommands[i].name, subcommands[i].summary);
    (void)fputs("\n`anyhip COMMAND --help` shows a command's arguments, and `anyhip --version` the "
                "version.\n",
                stream);
}

int usage_error(const char *format, ...) {
    struct text message = {0};
    va_list arguments;
    va_start(arguments, format);
    text_vformat(&message, format, arguments);
    va_end(arguments);
    report_error("%s", text_string(&message));
    text_free(&message);
    print_usage(stderr);
    return EXIT_USAGE;
}

static bool asks_for_help(const char *argument) {
    return argument && (string_equals(argument, "--help") || string_equals(argument, "-h"));
}

static int dispatch(int count, char **arguments) {
    if (count < 2) return usage_error("no command was given");
    if (string_equals(arguments[1], "--version")) {
        puts("anyhip " ANYHIP_VERSION);
        return EXIT_SUCCESS;
    }
    for (size_t i = 0; i < COUNT_OF(subcommands); i++)
        if (string_equals(arguments[1], subcommands[i].name)) running = &subcommands[i];
    if (asks_for_help(arguments[running ? 2 : 1])) {
        print_usage(stdout);
        return EXIT_SUCCESS;
    }
    if (!running) return usage_error("there is no command '%s'", arguments[1]);
    return running->run(count - 2, arguments + 2);
}

int main(int count, char **arguments) {
    const int status = dispatch(count, arguments);
    if (fflush(stdout) == 0 && !ferror(stdout)) return status;
    report_error("cannot write the output: %s", strerror(errno));
    return EXIT_FAILURE;
}
