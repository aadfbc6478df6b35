#include "hipcc/prerequisites.h"

#include "base/diagnostic.h"
#include "base/file.h"
#include "base/process.h"
#include "contract/parts.h"

#include <string.h>

static bool needs_host_compiler(const struct options *options) {
    /* hipRTC needs none, and the other flags say where one is. */
    static const char *const exempt[] = {"-D__HIPCC_RTC__", "--sysroot", "--gcc-",   "-stdlib",
                                         "-nostdinc",       "--config",  "--target", "-target"};
    const bool lacks_c = !file_exists("/usr/include/stdio.h");
    bool needed = false;
    ARRAY_FOR_EACH (word, &options->words) {
        for (size_t i = 0; i < COUNT_OF(exempt); i++)
            if (string_starts_with(word->text, exempt[i])) return false;
        if (word->kind == WORD_SOURCE)
            needed |= word_is_hip_source(word) || string_equals(word->language, "c++") ||
                      (lacks_c && string_equals(word->language, "c"));
        if (word->kind == WORD_OBJECT)
            needed |= !options->switches.device_only && (lacks_c || !options->as_c_compiler);
    }
    return needed && !options->switches.dry_run;
}

/* The first line that the command prints, or null if it fails. */
static char *ask(struct options *options, const char *const *arguments) {
    struct text output = {0};
    const struct process_result result = process_run(
        &(struct invocation){.arguments = arguments, .output = &output, .errors = &output});
    const char *printed = text_string(&output);
    char *line = arena_copy(&options->arena, printed, strcspn(printed, "\n"));
    text_free(&output);
    return process_succeeded(result) ? line : NULL;
}

static void add_flag(struct options *options, unsigned steps, const char *name, const char *value) {
    const char *text = arena_format(&options->arena, "%s%s", name, value);
    ARRAY_PUSH(&options->words,
               (struct command_word){.kind = WORD_FLAG, .text = text, .steps = steps});
}

static const char *folder_of_library(struct options *options, const char *gxx, const char *name) {
    const char *question = arena_format(&options->arena, "-print-file-name=%s", name);
    const char *file = ask(options, (const char *const[]){gxx, question, NULL});
    char real[PATH_MAX];
    if (!file || *file != '/' || !realpath(file, real)) return NULL;
    return arena_copy(&options->arena, real, (size_t)(path_name(real) - 1 - real));
}

/* A g++ from conda or from a cluster's module is in no place where clang looks. */
static bool use_gxx_on_path(struct options *options) {
    struct path gxx;
    if (!path_find_program(&gxx, "g++")) return false;
    const char *home = folder_of_library(options, gxx.text, "libgcc.a");
    const char *libraries = folder_of_library(options, gxx.text, "libstdc++.so");
    const char *sysroot = ask(options, (const char *const[]){gxx.text, "-print-sysroot", NULL});
    if (!home || !libraries) return false;
    add_flag(options, STEP_ALL, "--gcc-install-dir=", home);
    if (sysroot && *sysroot) add_flag(options, STEP_ALL, "--sysroot=", sysroot);
    if (options->switches.static_library || options->switches.partial_link) return true;
    add_flag(options, STEP_LINK, "-L", libraries);
    add_flag(options, STEP_LINK, "-Wl,-rpath,", libraries);
    return true;
}

static bool clang_finds_headers(struct options *options, const char *clang) {
    return ask(options, (const char *const[]){clang, "-fsyntax-only", "-xc++", "-include",
                                              "cstdlib", "/dev/null", NULL});
}

bool prerequisites_find(struct options *options) {
    struct path clang;
    struct path headers;
    if (!part_find_llvm(&clang))
        return report_error("%s is missing; %s", clang.text, part_advice(PART_LLVM).text);
    return !needs_host_compiler(options) || part_find_cxx_headers(&headers) ||
           clang_finds_headers(options, clang.text) || use_gxx_on_path(options) ||
           report_error(
               "a C++ compiler is missing, whose headers and libraries HIP programs use; %s",
               part_advice(PART_HOST_COMPILER).text);
}
