#include "cli/bundle/copier.h"

#include "base/diagnostic.h"
#include "base/file.h"
#include "base/path.h"
#include "base/process.h"
#include "cli/quote.h"

#include <errno.h>
#include <string.h>

#define TOOL_LIBRARIES "libexec/anyhip/lib"

static const char *inside(struct copier *copier, const char *relative) {
    return arena_format(&copier->arena, "%s/%s", copier->folder, relative);
}

static const char *folder_of(struct copier *copier, const char *path) {
    return arena_copy(&copier->arena, path, (size_t)(path_name(path) - path));
}

bool copier_has(struct copier *copier, const char *to) { return file_exists(inside(copier, to)); }

static bool make_room(struct copier *copier, const char *to) {
    return folder_create(folder_of(copier, inside(copier, to)), 0777) ||
           report_error("cannot make a folder for %s: %s", to, strerror(errno));
}

bool copier_write(struct copier *copier, const char *to, const char *contents, bool executable) {
    return make_room(copier, to) &&
           (file_write(inside(copier, to), contents, strlen(contents), executable ? 0777 : 0666) ||
            report_error("cannot write %s: %s", to, strerror(errno)));
}

/* What the command printed. After a failure, reports its first line and returns null. */
static char *run(struct copier *copier, const char *const *arguments, const char *subject) {
    struct text output = {0};
    const struct process_result result = process_run(
        &(struct invocation){.arguments = arguments, .output = &output, .errors = &output});
    char *printed = arena_string(&copier->arena, text_string(&output));
    text_free(&output);
    if (process_succeeded(result)) return printed;
    printed += strspn(printed, "\t ");
    printed[strcspn(printed, "\n")] = '\0';
    if (*printed)
        report_error("cannot bundle %s: %s", subject, printed);
    else
        report_error("cannot bundle %s: %s %s", subject, arguments[0], process_clause(result).text);
    return NULL;
}

bool copier_add(struct copier *copier, const char *from, const char *to) {
    if (copier_has(copier, to)) return true;
    char real[PATH_MAX];
    if (!realpath(from, real)) return report_error("cannot bundle %s: %s", from, strerror(errno));
    const char *in_prefix = string_after(real, path_prefix());
    if (!in_prefix || *in_prefix != '/')
        ARRAY_PUSH(&copier->foreign, arena_string(&copier->arena, real));
    const char *const arguments[] = {"cp", "-RL", real, inside(copier, to), NULL};
    return make_room(copier, to) && run(copier, arguments, from);
}

/* These must match the other machine's loader or kernel. */
static bool belongs_to_machine(const char *name) {
    static const char *const names[] = {"libc.so.",       "libm.so.",  "libmvec.so.", "libdl.so.",
                                        "libpthread.so.", "librt.so.", "libutil.so.", "libanl.so.",
                                        "libresolv.so.",  "ld-linux",  "libcuda.so.", "libnvidia-"};
    for (size_t i = 0; i < COUNT_OF(names); i++)
        if (string_starts_with(path_name(name), names[i])) return true;
    return false;
}

/* ldd prints "NAME => PATH (ADDRESS)" or "NAME => not found". */
static bool add_listed_library(struct copier *copier, const char *file, char *line,
                               const char *to) {
    static const char arrow[] = " => ";
    char *path = strstr(line, arrow);
    if (!path) return true;
    *path = '\0';
    path += strlen(arrow);
    const char *name = line + strspn(line, "\t ");
    if (belongs_to_machine(name)) return true;
    char *address = strrchr(path, '(');
    if (!address) return report_error("%s needs %s, which was not found", file, name);
    address[-1] = '\0';
    return copier_add(copier, path, arena_format(&copier->arena, "%s/%s", to, name));
}

bool copier_add_libraries(struct copier *copier, const char *file, const char *to) {
    char *lines = run(copier, (const char *const[]){"ldd", "--", file, NULL}, file);
    if (!lines) return false;
    while (lines)
        if (!add_listed_library(copier, file, strsep(&lines, "\n"), to)) return false;
    return true;
}

bool copier_add_launcher(struct copier *copier, const char *to, const char *program,
                         const char *libraries) {
    struct text script = {0};
    text_append(&script, "#!/bin/sh\nself=$(readlink -f -- \"$0\")\nbundle=${self%");
    for (const char *at = to; at; at = strchr(at + 1, '/')) text_append(&script, "/*");
    char *word = quote_for_shell(program);
    text_format(&script,
                "}\nexport LD_LIBRARY_PATH=\"$bundle/%s${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}\"\n"
                "exec \"$bundle\"/%s \"$@\"\n",
                libraries, word);
    const bool written = copier_write(copier, to, script.data, true);
    free(word);
    text_free(&script);
    return written;
}

/* clang and lld take their role from the end of their name, and their files from near its folder.
 */
bool copier_add_tool(struct copier *copier, const char *from, const char *to) {
    const char *program =
        arena_format(&copier->arena, "%sreal-%s", folder_of(copier, to), path_name(to));
    char real[PATH_MAX];
    return copier_add(copier, from, program) &&
           copier_add_libraries(copier, realpath(from, real) ? real : from, TOOL_LIBRARIES) &&
           copier_add_launcher(copier, to, program, TOOL_LIBRARIES);
}
