/* Runs the LLVM tool by whose name it is called. It stands where ROCm has such tools, because a
 * link would tie the installation to the place of one machine's LLVM. */
#include "base/diagnostic.h"
#include "base/process.h"
#include "base/text.h"
#include "contract/parts.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { EXIT_NOT_FOUND = 127 };

/* The scanner reads a compiler's command line without running it, so it does not learn of a C++
 * library that hipcc has found outside the system's folders. */
static void pass_on_include_folders(void) {
    struct path compiler;
    if (!path_find(&compiler, "%s/bin/amdclang++", path_prefix())) return;
    const char *const arguments[] = {compiler.text, "-fsyntax-only", "-v",
                                     "-xc++",       "/dev/null",     NULL};
    struct text said = {0}, folders = {0};
    process_run(&(struct invocation){.arguments = arguments, .output = &said, .errors = &said});
    char *rest = said.data ? strstr(said.data, "<...> search starts here:") : NULL;
    strsep(&rest, "\n");
    for (const char *line = strsep(&rest, "\n"); line && *line == ' '; line = strsep(&rest, "\n"))
        text_format(&folders, "%s%s", folders.length ? ":" : "", line + 1);
    if (folders.length) setenv("CPLUS_INCLUDE_PATH", text_string(&folders), true);
    text_free(&said);
    text_free(&folders);
}

int main(int count, char **arguments) {
    if (count < 1) return EXIT_NOT_FOUND;
    const char *name = path_name(arguments[0]);
    diagnostic_set_program(name);
    if (string_starts_with(name, "clang-scan-deps")) pass_on_include_folders();
    struct path tool;
    if (path_find(&tool, "%s/bin/%s", path_toolchain(), name)) {
        arguments[0] = tool.text;
        execv(tool.text, arguments);
        report_error("cannot run %s: %s", tool.text, strerror(errno));
    } else {
        report_error("%s is missing; %s", tool.text, part_advice(PART_LLVM).text);
    }
    return EXIT_NOT_FOUND;
}
