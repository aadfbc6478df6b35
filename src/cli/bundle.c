/* anyhip bundle: a program with what it needs at run time, laid out like an installation.
 *
 *     app.bundle/app                 a script that starts bin/app
 *     app.bundle/lib/                the runtime, and all else that the program loads
 *     app.bundle/libexec/anyhip/     the kernel compiler
 *     app.bundle/lib/anyhip/...      a linker, libdevice, and for hipRTC clang */
#include "base/diagnostic.h"
#include "base/file.h"
#include "cli/bundle/copier.h"
#include "cli/bundle/licences.h"
#include "cli/cli.h"
#include "cli/locate.h"
#include "cli/program.h"
#include "contract/compiler_protocol.h"

#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static const char *in_prefix(struct copier *copier, const char *relative) {
    return arena_format(&copier->arena, "%s/%s", path_prefix(), relative);
}

static bool loads(struct copier *copier, const char *library) {
    glob_t found;
    if (!path_match(copier->folder, arena_format(&copier->arena, "lib/lib%s.so*", library), &found))
        return false;
    globfree(&found);
    return true;
}

static bool locate_needed(enum part part, struct path *found) {
    const struct part_facts *facts = part_facts(part);
    return locate_part(part, found) ||
           report_error("%s is missing, and the bundle needs it for %s; %s", facts->title,
                        facts->purpose, part_advice(part).text);
}

static bool add_kernel_compiler(struct copier *copier) {
    struct path linker;
    struct path libdevice;
    if (!copier_add_tool(copier, in_prefix(copier, COMPILER_PATH), COMPILER_PATH) ||
        !copier_add(copier, in_prefix(copier, COMPILER_LIBRARY_FOLDER), COMPILER_LIBRARY_FOLDER) ||
        !locate_needed(PART_LINKER, &linker) ||
        !copier_add_tool(
            copier, linker.text,
            arena_format(&copier->arena, PATH_OWN_TOOLCHAIN "/bin/%s", path_name(linker.text))))
        return false;
    return !locate_part(PART_LIBDEVICE, &libdevice) ||
           copier_add(copier, libdevice.text, PATH_OWN_TOOLCHAIN "/nvvm/libdevice/libdevice.10.bc");
}

/* ldd does not list these, as the libraries load them on demand. */
static bool add_back_ends(struct copier *copier) {
    static const struct {
        const char *library;
        enum part part;
    } uses[] = {{"hipblas", PART_OPENBLAS},
                {"hipblaslt", PART_OPENBLAS},
                {"hipsolver", PART_OPENBLAS},
                {"rccl", PART_GLOO}};
    for (size_t i = 0; i < COUNT_OF(uses); i++) {
        struct path file;
        const char *to = arena_format(&copier->arena, "lib/%s", part_facts(uses[i].part)->files[0]);
        if (loads(copier, uses[i].library) && !copier_has(copier, to) &&
            !(locate_needed(uses[i].part, &file) && copier_add(copier, file.text, to) &&
              copier_add_libraries(copier, file.text, "lib")))
            return false;
    }
    return true;
}

static bool add_from_toolchain(struct copier *copier, const char *relative) {
    const char *from = arena_format(&copier->arena, "%s/%s", path_toolchain(), relative);
    const char *to = arena_format(&copier->arena, PATH_OWN_TOOLCHAIN "/%s", relative);
    return string_starts_with(relative, "bin/") ? copier_add_tool(copier, from, to)
                                                : copier_add(copier, from, to);
}

static bool add_source_compiler(struct copier *copier) {
    static const char *const files[] = {"bin/clang", "bin/clang++", "bin/llvm-link",
                                        PATH_CLANG_HEADERS};
    struct path clang;
    if (!locate_needed(PART_LLVM, &clang)) return false;
    for (size_t i = 0; i < COUNT_OF(files); i++)
        if (!add_from_toolchain(copier, files[i])) return false;
    const char *hipcc = in_prefix(copier, "bin/hipcc");
    return copier_add(copier, hipcc, "bin/amdclang++") &&
           copier_add_libraries(copier, hipcc, "lib") &&
           copier_add(copier, in_prefix(copier, "include"), "include");
}

static bool fill(struct copier *copier, const char *program) {
    char real[PATH_MAX];
    if (!realpath(program, real))
        return report_error("cannot read '%s': %s", program, strerror(errno));
    if (!copier_add_libraries(copier, real, "lib")) return false;
    if (!loads(copier, "amdhip64") && !loads(copier, "hiprtc"))
        return report_error("'%s' is not linked with HIP", program);
    if (!add_kernel_compiler(copier) || !add_back_ends(copier) ||
        (loads(copier, "hiprtc") && !add_source_compiler(copier)) || !licences_add(copier))
        return false;
    const char *name = path_name(program);
    const char *copy = arena_format(&copier->arena, "bin/%s", name);
    if (copier_has(copier, copy) || copier_has(copier, name) || string_equals(name, "bin"))
        return report_error("a bundle has a file of its own named '%s'; rename the program", name);
    return copier_add(copier, real, copy) && copier_add_launcher(copier, name, copy, "lib");
}

/* The folder gets its name only once it is complete. */
static bool make_bundle(struct copier *copier, const char *program, const char *output) {
    struct stat status;
    if (lstat(output, &status) == 0) return report_error("'%s' is there already", output);
    char *parent = path_folder(output);
    char *work = folder_create_temporary(parent);
    if (!work) report_error("cannot make a folder in '%s': %s", parent, strerror(errno));
    free(parent);
    if (!work) return false;
    copier->folder = arena_format(&copier->arena, "%s/bundle", work);
    const bool made =
        fill(copier, program) && (rename(copier->folder, output) == 0 ||
                                  report_error("cannot make '%s': %s", output, strerror(errno)));
    folder_remove(work);
    free(work);
    return made;
}

int bundle_command(int count, char **arguments) {
    const char *output = count > 0 ? string_after(arguments[0], "--output=") : NULL;
    char **rest = arguments + (output != NULL);
    if (output && !*output) return usage_error("--output names no folder");
    if (!rest[0]) return usage_error("no program was named");
    if (rest[0][0] == '-' || rest[1])
        return usage_error("'%s' was not expected", rest[rest[0][0] != '-']);

    struct copier copier = {0};
    char *folder = output ? arena_string(&copier.arena, output)
                          : arena_format(&copier.arena, "%s.bundle", path_name(rest[0]));
    for (size_t end = strlen(folder); end > 1 && folder[end - 1] == '/';) folder[--end] = '\0';
    sigset_t before;
    program_hold_interruptions(&before);
    const bool made = make_bundle(&copier, rest[0], folder);
    sigprocmask(SIG_SETMASK, &before, NULL);
    if (made) printf("%s/%s\n", folder, path_name(rest[0]));
    ARRAY_FREE(&copier.foreign);
    arena_free(&copier.arena);
    return made ? EXIT_SUCCESS : EXIT_FAILURE;
}
