/* hipcc: a command line in, clang commands out. */
#include "base/diagnostic.h"
#include "base/path.h"
#include "hipcc/clang.h"
#include "hipcc/compile.h"
#include "hipcc/identity.h"
#include "hipcc/link.h"
#include "hipcc/prerequisites.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

static const char help[] =
    "usage: hipcc [OPTION...] FILE...\n"
    "\n"
    "Builds HIP programs that run on the CPU and on NVIDIA GPUs.\n"
    "Takes .hip, .cu and .cpp sources in HIP or CUDA, .c sources, objects and archives.\n"
    "\n"
    "  -o FILE               name the output\n"
    "  -c, -S, -E            stop at an object, at assembly, or after preprocessing\n"
    "  -g                    debug information; without -O, kernels can be stepped in gdb\n"
    "  -O0 ... -O3           optimisation; -O3 unless -g is given\n"
    "  -x LANGUAGE           compile the following files as hip, c++ or c\n"
    "  --offload-arch=NAME   an AMD GPU to build for; " DEFAULT_PROCESSOR " by default\n"
    "  --strict              refuse what ROCm 7 refuses, as ANYHIP_STRICT=1 does\n"
    "  -fgpu-rdc             let device code call across files\n"
    "  --hipstdpar           run the std::execution::par_unseq algorithms on the device\n"
    "  --genco               make a code object for hipModuleLoad\n"
    "  -save-temps           keep each source's bitcode and object\n"
    "  -v, -###              print the commands, and run them or not\n"
    "  @FILE                 read more arguments from FILE\n"
    "  --version, --help\n"
    "\n"
    "Other options go to clang. See also: man hipcc.\n";

static size_t count_words(const struct options *options, enum word_kind kind) {
    size_t count = 0;
    ARRAY_FOR_EACH (word, &options->words) count += word->kind == kind;
    return count;
}

/* Catches what would destroy a file, or be reported once for each side. */
static bool check_input(const struct options *options, const struct command_word *input) {
    struct stat file;
    struct stat output;
    if (string_equals(input->text, "-") || options->switches.dry_run) return true;
    if (stat(input->text, &file) != 0)
        return report_error("cannot read '%s': %s", input->text, strerror(errno));
    if (S_ISDIR(file.st_mode)) return report_error("'%s' is a folder", input->text);
    if (S_ISREG(file.st_mode) && options->output && stat(options->output, &output) == 0 &&
        file.st_dev == output.st_dev && file.st_ino == output.st_ino)
        return report_error("the output would overwrite the input '%s'", input->text);
    if (input->kind == WORD_OBJECT && options->goal != GOAL_LINK)
        report_warning("'%s' is unused, because nothing is linked", input->text);
    return true;
}

static bool check_files(const struct options *options) {
    bool usable = true;
    ARRAY_FOR_EACH (word, &options->words)
        if (word->kind == WORD_SOURCE || word->kind == WORD_OBJECT)
            usable = check_input(options, word) && usable;
    if (!options->output || !usable) return usable;
    if (options->goal != GOAL_LINK && count_words(options, WORD_SOURCE) > 1)
        return report_error("-o names one output, but there are several sources and no link");
    /* A failed build removes its output, so `hipcc -o app.hip` must not get that far. */
    return !is_named_like_source(options->output) || options->goal == GOAL_PREPROCESS ||
           report_error("the output '%s' is named like a source file", options->output);
}

/* For --version, -print-search-dirs and the like. */
static bool ask_clang(struct session *session) {
    if (session->options->switches.version && !session->options->as_clang) {
        puts("HIP version: " HIP_VERSION_TEXT "\nanyhip version: " ANYHIP_VERSION);
        fflush(stdout);
    }
    struct tool_job job = clang_job(session, STEP_LINK);
    /* CMake takes ROCm's folder from what `-v` prints. */
    JOB_ADD(&job, arena_format(&session->arena, "--rocm-path=%s", path_prefix()));
    ARRAY_FOR_EACH (word, &session->options->words)
        if (word->steps & STEP_LINK) JOB_ADD(&job, word->text);
    return job_run(session, &job);
}

static bool build(struct session *session) {
    const struct options *options = session->options;
    size_t inputs = count_words(options, WORD_SOURCE) + count_words(options, WORD_OBJECT) +
                    count_words(options, WORD_LIBRARY);
    if (options->switches.version || (!inputs && !options->output)) return ask_clang(session);
    if (!check_files(options)) return false;
    string_array objects = {0};
    bool built = true;
    ARRAY_FOR_EACH (word, &options->words) {
        if (word->kind != WORD_SOURCE) continue;
        const char *object = NULL;
        built = compile_source(session, word, &object) && built;
        ARRAY_PUSH(&objects, object);
    }
    if (built && options->goal == GOAL_LINK) built = link_program(session, &objects);
    ARRAY_FREE(&objects);
    return built;
}

int main(int argc, char **argv) {
    diagnostic_set_program(string_equals(path_name(argv[0]), "nvcc") ? "nvcc" : "hipcc");
    struct options options;
    bool succeeded = options_parse(&options, argc, argv);
    if (succeeded && options.switches.help) {
        fputs(help, stdout);
    } else if (succeeded && !options.answered && !prerequisites_find(&options)) {
        succeeded = false;
    } else if (succeeded && !options.answered) {
        struct session session;
        session_begin(&session, &options);
        succeeded = build(&session);
        session_end(&session);
    }
    options_free(&options);
    return succeeded ? 0 : 1;
}
