/*     nvcc -O2 -arch=sm_86 -dc -Xcompiler -fPIC,-Wall a.cu
 * becomes
 *     hipcc --cuda-arch=sm_86 ... -Xarch_host -O2 -c -fgpu-rdc -fPIC -Wall a.cu */
#include "hipcc/nvcc/translate.h"

#include "base/diagnostic.h"
#include "base/path.h"
#include "contract/cuda_architecture.h"
#include "hipcc/arguments.h"
#include "hipcc/nvcc/flags.h"
#include "hipcc/nvcc/reports.h"

#include <stdlib.h>
#include <string.h>

/* Of files of options that name each other. */
enum { DEEPEST_OPTIONS_FILE = 16 };

struct translation {
    struct arena *arena;
    string_array words;
    unsigned capability; /* 0 while none is named */
    unsigned depth;
    const char *language, *output, *output_folder, *extension, *last_input;
    bool device_debug, verbose, answered;
};

static void add(struct translation *self, const char *word) { ARRAY_PUSH(&self->words, word); }

static void add_words(struct translation *self, const char *words) {
    char *rest = arena_string(self->arena, words);
    for (const char *word = strsep(&rest, " "); word; word = strsep(&rest, " ")) add(self, word);
}

static bool starts_with_any(const char *string, const char *const *prefixes) {
    while (*prefixes && !string_starts_with(string, *prefixes)) prefixes++;
    return *prefixes != NULL;
}

/* As with nvcc, the preprocessor's flags reach both sides and the optimiser's only the host. */
static void add_host_flag(struct translation *self, const char *flag) {
    static const char *const host_only[] = {
        "-O",       "-g", "-m", "-ffast-math", "-ffp-", "-funsafe-math", "-ffinite-math",
        "-funroll", NULL};
    /* GCC's alone. -Werror is meant for its warnings, which are not clang's. */
    static const char *const dropped[] = {"-Werror",        "-pedantic-errors", "-fno-gnu-unique",
                                          "-fopt-info",     "-ftree-loop",      "-fcx-",
                                          "-fno-var-track", "-fipa-",           NULL};
    if (starts_with_any(flag, dropped)) return;
    if (string_equals(flag, "-v")) nvcc_report_libraries();
    if (starts_with_any(flag, host_only)) add(self, "-Xarch_host");
    add(self, flag);
}

/* The value is what nvcc would put into a shell's command. */
static bool add_tool_flags(struct translation *self, const char *value, bool for_linker) {
    string_array flags = {0};
    const bool read = arguments_add_text(&flags, self->arena, value);
    ARRAY_FOR_EACH (flag, &flags) {
        if (for_linker) add(self, "-Xlinker");
        (for_linker ? add : add_host_flag)(self, *flag);
    }
    ARRAY_FREE(&flags);
    return read;
}

/* One architecture is built: the one that a GPU of the default capability would run, which is the
 * latest that is not above it, or else the earliest. */
static void consider_capability(struct translation *self, unsigned capability) {
    const unsigned chosen = self->capability;
    const bool better = capability <= CUDA_DEFAULT_CAPABILITY
                            ? capability > chosen || chosen > CUDA_DEFAULT_CAPABILITY
                            : !chosen || capability < chosen;
    if (better) self->capability = capability;
}

/* sm_80, native, or arch=compute_80,code=[sm_80,compute_80] */
static bool add_architecture(struct translation *self, const char *value) {
    const char *name = strstr(value, "arch=");
    name = name ? name + strlen("arch=") : value;
    name += strspn(name, "\"");
    name = arena_copy(self->arena, name, strcspn(name, ",\""));
    const bool any = string_equals(name, "native") || string_equals(name, "all") ||
                     string_equals(name, "all-major");
    const unsigned capability = any ? CUDA_DEFAULT_CAPABILITY : cuda_capability_of(name);
    if (!capability) return report_error("'%s' is not a CUDA architecture such as sm_80", name);
    consider_capability(self, capability);
    return true;
}

static bool add_if(struct translation *self, const struct nvcc_flag *flag, const char *value) {
    if (!string_equals(value, "true") && !string_equals(value, "false"))
        return report_error("--%s takes true or false, not '%s'", flag->long_name, value);
    if (string_equals(value, "true") == (flag->action == NVCC_IF_TRUE))
        add_words(self, flag->words);
    return true;
}

static bool set_default_stream(struct translation *self, const char *value) {
    if (string_equals(value, "legacy") || string_equals(value, "null")) return true;
    add_words(self, "-fgpu-default-stream=per-thread -DCUDA_API_PER_THREAD_DEFAULT_STREAM=1");
    return string_equals(value, "per-thread") ||
           report_error("--default-stream takes legacy or per-thread, not '%s'", value);
}

static bool translate_all(struct translation *self, const string_array *arguments);

static bool add_options_file(struct translation *self, const char *path) {
    if (++self->depth > DEEPEST_OPTIONS_FILE) return report_error("'%s' includes itself", path);
    string_array arguments = {0};
    const bool added =
        arguments_add(&arguments, self->arena, arena_format(self->arena, "@%s", path)) &&
        translate_all(self, &arguments);
    ARRAY_FREE(&arguments);
    self->depth--;
    return added;
}

static bool act(struct translation *self, const struct nvcc_flag *flag, const char *value) {
    switch (flag->action) {
    case NVCC_IGNORE: break;
    case NVCC_WORDS:
        add_words(self, flag->words);
        if (flag->form != NVCC_PLAIN) add(self, value);
        break;
    case NVCC_JOINED:
        add_words(self, flag->words);
        ARRAY_LAST(&self->words) =
            arena_format(self->arena, "%s%s", ARRAY_LAST(&self->words), value);
        break;
    case NVCC_IF_TRUE:
    case NVCC_IF_FALSE: return add_if(self, flag, value);
    case NVCC_CODE_OBJECT:
        add(self, "--genco");
        self->extension = flag->words;
        break;
    case NVCC_ARCHITECTURE: return add_architecture(self, value);
    case NVCC_HOST_FLAGS: return add_tool_flags(self, value, false);
    case NVCC_LINKER_FLAGS: return add_tool_flags(self, value, true);
    case NVCC_LIBRARY: /* clang's OpenMP code needs clang's library, which serves GCC's too. */
        add(self, arena_format(self->arena, "-l%s", string_equals(value, "gomp") ? "omp" : value));
        break;
    case NVCC_LANGUAGE: self->language = value; break;
    case NVCC_OUTPUT: self->output = value; break;
    case NVCC_OUTPUT_FOLDER: self->output_folder = value; break;
    case NVCC_DEVICE_DEBUG: self->device_debug = true; break;
    case NVCC_DEFAULT_STREAM: return set_default_stream(self, value);
    case NVCC_OPTIONS_FILE: return add_options_file(self, value);
    case NVCC_VERBOSE:
        add(self, flag->words);
        self->verbose = true;
        break;
    case NVCC_REPORT:
        nvcc_report(flag->long_name);
        self->answered = true;
        break;
    case NVCC_REFUSE: return report_error("--%s is not supported", flag->long_name);
    }
    return true;
}

/* A comma ends an item unless it follows a backslash, or lies between double quotes or in -Wl,...
 */
static size_t length_of_item(const char *list) {
    if (string_starts_with(list, "-Wl,")) return strlen(list);
    size_t length = 0;
    for (bool quoted = false; list[length] && (quoted || list[length] != ','); length++) {
        quoted ^= list[length] == '"';
        length += string_starts_with(list + length, "\\,");
    }
    return length;
}

static bool act_on_list(struct translation *self, const struct nvcc_flag *flag, const char *list) {
    while (*list) {
        const size_t length = length_of_item(list);
        char *item = arena_copy(self->arena, list, length);
        for (char *escape = strstr(item, "\\,"); escape; escape = strstr(escape, "\\,"))
            memmove(escape, escape + 1, strlen(escape));
        if (length > 0 && !act(self, flag, item)) return false;
        list += length + (list[length] == ',');
    }
    return true;
}

static bool translate_all(struct translation *self, const string_array *arguments) {
    for (size_t i = 0; i < arguments->count; i++) {
        const char *argument = arguments->items[i], *value = NULL;
        const bool is_flag = argument[0] == '-' && argument[1];
        const struct nvcc_flag *flag = is_flag ? nvcc_flag_find(argument, &value) : NULL;
        if (!flag) {
            (is_flag ? add_host_flag : add)(self, argument);
            if (!is_flag) self->last_input = argument;
            continue;
        }
        if (flag->form != NVCC_PLAIN && !value && ++i == arguments->count)
            return report_error("%s needs a value", argument);
        if (!value) value = arguments->items[i];
        if (!(flag->form == NVCC_LIST ? act_on_list : act)(self, flag, value)) return false;
    }
    return true;
}

static bool has_word(const struct translation *self, const char *wanted) {
    ARRAY_FOR_EACH (word, &self->words)
        if (string_equals(*word, wanted)) return true;
    return false;
}

/* NULL where hipcc's own choice is nvcc's. */
static const char *output_of(const struct translation *self) {
    const char *extension = self->extension;
    if (!extension && self->output_folder && has_word(self, "-c")) extension = ".o";
    if (self->output || !extension || !self->last_input) return self->output;
    const char *name = path_name(self->last_input);
    return arena_format(self->arena, "%s/%.*s%s", self->output_folder ? self->output_folder : ".",
                        (int)(path_extension(name) - name), name, extension);
}

/* Adds what counts wherever it stood, and then the words. */
static enum nvcc_outcome finish(struct translation *self, string_array *result, bool translated) {
    const unsigned capability = self->capability ? self->capability : CUDA_DEFAULT_CAPABILITY;
    const char *output = output_of(self);
    if (self->verbose) nvcc_report_settings(capability);
    if (self->device_debug)
        add_words(self, "-Xarch_device -O0 -Xarch_device -g -D__CUDACC_DEBUG__");
    ARRAY_PUSH(result, arena_format(self->arena, "--cuda-arch=sm_%u", capability));
    ARRAY_PUSH(result, "-Wno-unknown-warning-option");
    if (self->language) ARRAY_PUSH(result, arena_format(self->arena, "-x%s", self->language));
    if (output) ARRAY_PUSH(result, arena_format(self->arena, "--output=%s", output));
    ARRAY_FOR_EACH (word, &self->words) ARRAY_PUSH(result, *word);
    ARRAY_FREE(&self->words);
    if (!translated) return NVCC_FAILED;
    return self->answered ? NVCC_ANSWERED : NVCC_BUILDS;
}

static bool translate_variable(struct translation *self, const char *name) {
    const char *text = getenv(name);
    string_array arguments = {0};
    const bool translated = !text || (arguments_add_text(&arguments, self->arena, text) &&
                                      translate_all(self, &arguments));
    ARRAY_FREE(&arguments);
    return translated;
}

enum nvcc_outcome nvcc_translate(string_array *arguments, struct arena *arena) {
    struct translation self = {.arena = arena};
    add_words(&self, "-Xarch_host -O0 -Xarch_device -O3");
    bool translated = translate_variable(&self, "NVCC_PREPEND_FLAGS") &&
                      translate_all(&self, arguments) &&
                      translate_variable(&self, "NVCC_APPEND_FLAGS");
    if (translated && !self.answered && !self.last_input)
        translated = report_error("no input file was given; see nvcc --help");
    arguments->count = 0;
    return finish(&self, arguments, translated);
}

enum nvcc_outcome nvcc_translate_marked(string_array *arguments, struct arena *arena) {
    string_array marked = {0};
    size_t kept = 0;
    for (size_t i = 0; i < arguments->count; i++) {
        if (string_equals(arguments->items[i], "-Xnvcc") && i + 1 < arguments->count)
            ARRAY_PUSH(&marked, arguments->items[++i]);
        else
            arguments->items[kept++] = arguments->items[i];
    }
    if (marked.count == 0) return NVCC_BUILDS;
    arguments->count = kept;
    struct translation self = {.arena = arena};
    const bool translated = translate_all(&self, &marked);
    ARRAY_FREE(&marked);
    return finish(&self, arguments, translated);
}
