/* anyhip debug: gdb, with the settings and commands for kernels. */
#include "base/array.h"
#include "base/diagnostic.h"
#include "base/path.h"
#include "base/text.h"
#include "cli/cli.h"
#include "contract/parts.h"
#include "contract/settings.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* Only the CPU's scalar engine can be debugged. A list of several CPUs stays as it is. */
static void choose_scalar_engine(void) {
    bool only_cpus = settings()->device_count > 0;
    for (unsigned i = 0; i < settings()->device_count; i++)
        only_cpus &= settings()->devices[i] == DEVICE_SETTING_CPU;
    if (!only_cpus) (void)setenv("ANYHIP_DEVICES", "cpu", 1);
    (void)setenv("ANYHIP_ENGINE", "scalar", 1);
}

int debug_command(int count, char **arguments) {
    int options = 0;
    char **program = arguments;
    if (count > 0 && arguments[0][0] == '-') {
        while (options < count && !string_equals(arguments[options], "--")) options++;
        if (options == count) return usage_error("options for gdb must end with --");
        program = &arguments[options + 1];
    }
    if (!*program) return usage_error("no program was named");

    char *script = path_in_prefix("share/anyhip/gdb_commands.py");
    const char *start[] = {"gdb",  "--quiet",
                           "-iex", "set breakpoint pending on",
                           "-iex", "set print thread-events off",
                           "-ix",  script};
    string_array words = {0};
    for (size_t i = 0; i < COUNT_OF(start); i++) ARRAY_PUSH(&words, start[i]);
    for (int i = 0; i < options; i++) ARRAY_PUSH(&words, arguments[i]);
    ARRAY_PUSH(&words, "--args");
    for (; *program; program++) ARRAY_PUSH(&words, *program);
    ARRAY_PUSH(&words, NULL);

    choose_scalar_engine();
    (void)setenv(DEBUGGING_VARIABLE, "1", 1);
    execvp(words.items[0], (char *const *)words.items);
    if (errno == ENOENT)
        report_error("gdb is not installed; %s", part_advice(PART_GDB).text);
    else
        report_error("cannot run gdb: %s", strerror(errno));
    ARRAY_FREE(&words);
    free(script);
    return EXIT_FAILURE;
}
