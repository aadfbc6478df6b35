/* Only clang knows which files a source reaches today, so it is asked each time to preprocess,
 * which costs a small part of a compilation. The key covers
 *
 *     what clang says under --verbose   its version, and its arguments after the environment and
 *                                       configuration files have had their say
 *     the preprocessed text             which files were found; __has_include, #embed, __TIME__
 *     those files, as they are          columns and comments, for messages and debug information
 *     files that arguments name         bitcode, plug-ins
 *     the programs' sizes and times     a compiler that was rebuilt under the same version
 */
#include "libs/rtc/key.h"

#include "base/file.h"
#include "base/path.h"
#include "code/cache.h"

#include <ctype.h>
#include <limits.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

struct survey {
    struct rtc_workspace *workspace;
    struct hash key;
    struct text file; /* a buffer for all the files */
};

/* These write files, read files that the preprocessor does not show, or make it show less. */
static bool defeats_survey(const char *argument) {
    static const char *const parts[] = {"-save-temps", "-fmodule",          "-fprebuilt-module",
                                        "vfsoverlay",  "-fdirectives-only", "-frewrite-"};
    for (size_t i = 0; i < COUNT_OF(parts); i++)
        if (strstr(argument, parts[i])) return true;
    return argument[0] == '@' || string_starts_with(argument, "-l");
}

/* Leaves out the workspace's folder, which is new each time. Where clang would write its path with
 * escapes, leaves out the last component. */
static void add_text(struct survey *survey, const char *text, size_t length) {
    const char *folder = survey->workspace->folder;
    for (const char *next = folder; *next; next++)
        if (*next < ' ' || *next > '~' || strchr("\"\\$", *next))
            folder = path_name(survey->workspace->folder);
    const char *end = text + length;
    const size_t skipped = strlen(folder);
    for (const char *found; (found = memmem(text, (size_t)(end - text), folder, skipped));) {
        survey->key = hash_add(survey->key, text, (size_t)(found - text));
        text = found + skipped;
    }
    survey->key = hash_add(survey->key, text, (size_t)(end - text));
}

/* What is no plain file counts as empty. */
static bool add_file(struct survey *survey, const char *path) {
    struct stat status;
    text_truncate(&survey->file, 0);
    bool known = string_starts_with(path, survey->workspace->folder) || stat(path, &status) != 0 ||
                 !S_ISREG(status.st_mode) || file_read(path, &survey->file);
    survey->key = hash_add(survey->key, text_string(&survey->file), survey->file.length);
    return known;
}

static bool add_arguments(struct survey *survey, const string_array *arguments) {
    ARRAY_FOR_EACH (argument, arguments) {
        add_text(survey, *argument, strlen(*argument));
        const char *equals = **argument == '-' ? strchr(*argument, '=') : NULL;
        if (defeats_survey(*argument) || !add_file(survey, equals ? equals + 1 : *argument))
            return false;
    }
    return true;
}

static char read_escape(const char **text) {
    const char *next = *text;
    const bool octal = isdigit((unsigned char)next[0]) && next[1] && next[2];
    *text += octal ? 3 : 1;
    if (octal) return (char)strtol((char[]){next[0], next[1], next[2], '\0'}, NULL, 8);
    if (*next == 'n') return '\n';
    return *next == 't' ? '\t' : *next;
}

/* Reads the name from a line such as `# 1 "a.h" 1 3`, whose first flag says that a file begins. */
static bool read_entered_file(const char *name, char path[PATH_MAX]) {
    size_t length = 0;
    while (*name && *name != '"' && *name != '\n' && length < PATH_MAX - 1) {
        const char next = *name++;
        path[length++] = (char)(next == '\\' && *name ? read_escape(&name) : next);
    }
    path[length] = '\0';
    return string_starts_with(name, "\" 1");
}

/* There is always the built-in header, so a text that names no file was made with -P or the like.
 */
static bool add_included_files(struct survey *survey, const struct text *preprocessed) {
    static const char marker[] = "\n# 1 \"";
    const char *next = text_string(preprocessed);
    const char *end = next + preprocessed->length;
    bool any = false;
    while ((next = memmem(next, (size_t)(end - next), marker, strlen(marker)))) {
        char path[PATH_MAX];
        next += strlen(marker);
        if (!read_entered_file(next, path)) continue;
        if (!add_file(survey, path)) return false;
        any = true;
    }
    return any;
}

static void add_programs(struct survey *survey) {
    const char *const programs[] = {
        workspace_format(survey->workspace, "%s/bin/hipcc", path_prefix()),
        workspace_format(survey->workspace, "%s/lib/libhiprtc.so.7", path_prefix()),
        workspace_format(survey->workspace, "%s/bin/clang++", path_toolchain()),
        workspace_format(survey->workspace, "%s/bin/llvm-link", path_toolchain()),
        workspace_format(survey->workspace, "%s/lib/libclang-cpp.so", path_toolchain()),
        workspace_format(survey->workspace, "%s/lib/libLLVM.so", path_toolchain())};
    survey->key = hash_add_string(survey->key, "hipRTC " ANYHIP_VERSION);
    for (size_t i = 0; i < COUNT_OF(programs); i++)
        survey->key = cache_key_add_program(survey->key, programs[i]);
}

/* Debug information names the working folder. Other programs are the same from any folder. */
static bool add_working_folder(struct survey *survey, const struct text *messages) {
    char folder[PATH_MAX];
    if (!strstr(text_string(messages), "-debug-info-kind")) return true;
    if (!getcwd(folder, sizeof folder)) return false;
    survey->key = hash_add_string(survey->key, folder);
    return true;
}

static bool preprocess(struct rtc_workspace *workspace, const string_array *arguments,
                       struct text *output, struct text *messages) {
    static const char *const last[] = {"-E", "--verbose", "-ffile-compilation-dir=."};
    string_array words = {0};
    workspace_add_words(workspace, &words, arguments->items, arguments->count);
    workspace_add_words(workspace, &words, last, COUNT_OF(last));
    struct text *log = workspace->log;
    workspace->log = messages;
    bool done = workspace_run_hipcc(workspace, &words, output);
    workspace->log = log;
    ARRAY_FREE(&words);
    return done;
}

bool key_add_inputs(struct rtc_workspace *workspace, const string_array *arguments,
                    struct hash *key) {
    struct survey survey = {.workspace = workspace, .key = *key};
    struct text output = {0};
    struct text messages = {0};
    add_programs(&survey);
    bool known = add_arguments(&survey, arguments) &&
                 preprocess(workspace, arguments, &output, &messages) &&
                 add_included_files(&survey, &output) && add_working_folder(&survey, &messages);
    add_text(&survey, text_string(&output), output.length);
    add_text(&survey, text_string(&messages), messages.length);
    *key = survey.key;
    text_free(&survey.file);
    text_free(&output);
    text_free(&messages);
    return known && !workspace->out_of_memory;
}
