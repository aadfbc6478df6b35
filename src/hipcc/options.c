#include "hipcc/options.h"

#include "base/diagnostic.h"
#include "base/path.h"
#include "contract/cuda_architecture.h"
#include "contract/hipcc_flags.h"
#include "contract/settings.h"
#include "hipcc/architectures.h"
#include "hipcc/arguments.h"
#include "hipcc/nvcc/translate.h"

#include <string.h>
#include <strings.h>

static const char *const hip_extensions[] = {".hip", ".cu", ".cuh", NULL};
static const char *const cxx_extensions[] = {".cpp", ".cxx", ".cc", ".C", ".c++", NULL};

struct parser {
    struct options *options;
    string_array arguments;
    size_t next;
    const char *language; /* from the last -x */
    bool cuda;            /* whether that -x named CUDA */
    unsigned steps;       /* to which -Xarch_* restricts the flag at hand */
};

static void add_word(struct parser *parser, enum word_kind kind, const char *text, unsigned steps) {
    ARRAY_PUSH(&parser->options->words,
               (struct command_word){.kind = kind, .text = text, .steps = steps & parser->steps});
}

/* In any letter case. */
static bool is_one_of(const char *string, const char *const *choices) {
    while (*choices && strcasecmp(string, *choices) != 0) choices++;
    return *choices != NULL;
}

/* As in ROCm, C++ sources count as HIP. */
static const char *language_of_cxx(const struct options *options) {
    const char *setting = getenv("HIP_COMPILE_CXX_AS_HIP");
    const bool plain = options->as_clang || options->as_nvcc;
    return plain || (setting && string_equals(setting, "0")) ? "c++" : "hip";
}

/* Such as libm.so.6 */
static bool is_versioned_library(const char *path) {
    const char *suffix = strstr(path_name(path), ".so.");
    return suffix && !suffix[strlen(".so") + strspn(suffix + strlen(".so"), ".0123456789")];
}

/* NULL for what goes to the linker. */
static const char *language_of(const struct parser *parser, const char *path) {
    static const char *const linked[] = {".o", ".a", ".so", ".obj", ".co", ".bc", NULL};
    static const char *const other[] = {".s", ".i", ".ii", ".h", ".hpp", NULL};
    const char *extension = path_extension(path);
    if (is_one_of(extension, linked) || is_versioned_library(path)) return NULL;
    if (parser->language) return parser->language;
    if (string_equals(extension, ".c")) return "c"; /* but .C is C++ */
    if (is_one_of(extension, hip_extensions)) return "hip";
    if (is_one_of(extension, cxx_extensions)) return language_of_cxx(parser->options);
    if (string_equals(path, "-")) return language_of_cxx(parser->options);
    return is_one_of(extension, other) ? "none" : NULL;
}

static void add_input(struct parser *parser, const char *path) {
    const char *language = language_of(parser, path);
    add_word(parser, language ? WORD_SOURCE : WORD_OBJECT, path, language ? 0 : STEP_LINK);
    ARRAY_LAST(&parser->options->words).language = language;
    ARRAY_LAST(&parser->options->words).cuda =
        parser->language ? parser->cuda : strncasecmp(path_extension(path), ".cu", 3) == 0;
}

static void set_language(struct parser *parser, const char *name) {
    parser->cuda = string_equals(name, "cu") || string_equals(name, "cuda");
    if (parser->cuda) name = "hip";
    parser->language = string_equals(name, "none") ? NULL : name;
}

/* Makefiles name ROCm's folders. Such a path must lead to our headers, whether or not ROCm is
 * there. */
static void add_include_folder(struct parser *parser, const char *folder) {
    const char *include = strstr(folder, "/include");
    bool in_rocm = string_starts_with(folder, "/opt/rocm") && include;
    if (in_rocm) {
        struct arena *arena = &parser->options->arena;
        add_word(parser, WORD_FLAG, "-idirafter", STEP_COMPILE);
        add_word(parser, WORD_FLAG, arena_format(arena, "%s%s", path_prefix(), include),
                 STEP_COMPILE);
    }
    add_word(parser, WORD_FLAG, in_rocm ? "-idirafter" : "-I", STEP_COMPILE);
    add_word(parser, WORD_FLAG, folder, STEP_COMPILE);
}

/* Options of AMD's code generator mean nothing here, and some exist only in ROCm's LLVM. */
static void add_llvm_option(struct parser *parser, const char *option) {
    if (string_starts_with(option + strspn(option, "-"), "amdgpu")) return;
    add_word(parser, WORD_FLAG, "-mllvm", STEP_COMPILE);
    add_word(parser, WORD_FLAG, option, STEP_COMPILE);
}

static bool parse_flag(struct parser *parser, const char *argument);

static bool parse_restricted_flag(struct parser *parser, const char *argument, unsigned steps) {
    parser->steps = steps;
    bool parsed = parse_flag(parser, argument);
    parser->steps = STEP_ALL;
    return parsed;
}

static bool act(struct parser *parser, const struct flag *flag, const char *value) {
    struct options *options = parser->options;
    bool reaches_device = parser->steps & STEP_DEVICE;
    switch (flag->action) {
    case ACTION_NONE: break;
    case ACTION_SET:
    case ACTION_CLEAR:
        if (reaches_device)
            *(bool *)((char *)&options->switches + flag->detail) = flag->action == ACTION_SET;
        break;
    case ACTION_GOAL:
        if (flag->detail > options->goal) options->goal = (enum goal)flag->detail;
        break;
    case ACTION_OUTPUT: options->output = value; break;
    case ACTION_LANGUAGE: set_language(parser, value); break;
    case ACTION_ARCHITECTURE: return architectures_change(options, value, true);
    case ACTION_NO_ARCHITECTURE: return architectures_change(options, value, false);
    case ACTION_CUDA_ARCHITECTURE:
        options->cuda_capability = cuda_capability_of(value);
        return options->cuda_capability ||
               report_error("'%s' is not a CUDA architecture such as sm_80", value);
    case ACTION_OPTIMIZE:
        if (reaches_device) options->optimization = value;
        if (reaches_device && flag->detail) options->switches.fast_math = true;
        break;
    case ACTION_DEFINE:
        if (string_starts_with(value, "__HIP_PLATFORM_AMD__")) options->defines_platform = true;
        break;
    case ACTION_INCLUDE_FOLDER: add_include_folder(parser, value); break;
    case ACTION_WORD:
        add_word(parser, (enum word_kind)flag->detail,
                 arena_format(&options->arena, "%s%s", flag->name, value), STEP_LINK);
        break;
    case ACTION_RESTRICT: return parse_restricted_flag(parser, value, (unsigned)flag->detail);
    case ACTION_LLVM_OPTION: add_llvm_option(parser, value); break;
    case ACTION_SAVE_TEMPS:
        options->save_temps = true;
        options->save_temps_by_output = string_equals(value, "=obj");
        break;
    case ACTION_REFUSE: return report_error("%s%s is not supported", flag->name, value);
    }
    return true;
}

static bool parse_flag(struct parser *parser, const char *argument) {
    const struct flag *flag = flag_find(argument);
    const char *value = argument + strlen(flag->name);
    if (flag->steps) add_word(parser, WORD_FLAG, argument, flag->steps);
    if (flag_takes_next_word(argument)) {
        if (parser->next == parser->arguments.count)
            return report_error("%s needs a value", argument);
        value = parser->arguments.items[parser->next++];
        if (flag->steps) add_word(parser, WORD_FLAG, value, flag->steps);
    }
    return act(parser, flag, value);
}

static bool parse_remaining(struct parser *parser) {
    while (parser->next < parser->arguments.count) {
        const char *argument = parser->arguments.items[parser->next++];
        if (argument[0] == '-' && argument[1]) {
            if (!parse_flag(parser, argument)) return false;
        } else if (argument[0]) {
            add_input(parser, argument);
        }
    }
    return true;
}

static bool parse_variable(struct parser *parser, const char *name, unsigned steps) {
    const char *text = getenv(name);
    if (!text || parser->options->as_clang) return true;
    parser->steps = steps;
    return arguments_add_text(&parser->arguments, &parser->options->arena, text) &&
           parse_remaining(parser);
}

/* The flag may stand after the sources. */
static void take_cxx_for_hip(struct options *options) {
    ARRAY_FOR_EACH (word, &options->words)
        if (word->kind == WORD_SOURCE && string_equals(word->language, "c++"))
            word->language = "hip";
}

static bool apply_defaults(struct parser *parser) {
    struct options *options = parser->options;
    options->names_amd_gpu = options->architectures.count > 0;
    if (!architectures_finish(options)) return false;
    /* What is said to be CUDA is not meant for ROCm. */
    if (options->cuda_capability) options->switches.strict = false;
    if (options->switches.standard_parallelism) take_cxx_for_hip(options);
    if (options->switches.emit_llvm && options->goal == GOAL_LINK) options->goal = GOAL_OBJECT;
    const char *verbose = getenv("HIPCC_VERBOSE");
    if (verbose && *verbose && !string_equals(verbose, "0")) options->switches.verbose = true;
    return !(options->switches.device_only && options->switches.host_only) ||
           report_error("the flags ask for only the device side and for only the host side");
}

static bool translate_nvcc_flags(struct parser *parser) {
    struct options *options = parser->options;
    const enum nvcc_outcome outcome = (options->as_nvcc ? nvcc_translate : nvcc_translate_marked)(
        &parser->arguments, &options->arena);
    options->answered = outcome == NVCC_ANSWERED;
    return outcome != NVCC_FAILED;
}

bool options_parse(struct options *options, int argc, char **argv) {
    const char *name = path_name(argv[0]);
    *options = (struct options){.as_clang = strstr(name, "clang") != NULL,
                                .as_c_compiler = string_ends_with(name, "clang"),
                                .as_nvcc = string_equals(name, "nvcc")};
    struct parser parser = {.options = options, .steps = STEP_ALL};
    options->switches.strict = build_settings()->strict;
    bool parsed = !build_settings()->invalid;
    for (int i = 1; i < argc && parsed; i++)
        parsed = arguments_add(&parser.arguments, &options->arena, argv[i]);
    parsed = parsed && translate_nvcc_flags(&parser) && parse_remaining(&parser) &&
             parse_variable(&parser, "HIPCC_COMPILE_FLAGS_APPEND", STEP_COMPILE) &&
             parse_variable(&parser, "HIPCC_LINK_FLAGS_APPEND", STEP_LINK) &&
             apply_defaults(&parser);
    ARRAY_FREE(&parser.arguments);
    return parsed;
}

void options_free(struct options *options) {
    ARRAY_FREE(&options->words);
    ARRAY_FREE(&options->architectures);
    arena_free(&options->arena);
}

bool word_is_hip_source(const struct command_word *word) {
    return word->kind == WORD_SOURCE && string_equals(word->language, "hip");
}

bool is_named_like_source(const char *path) {
    const char *extension = path_extension(path);
    return is_one_of(extension, hip_extensions) || is_one_of(extension, cxx_extensions);
}
