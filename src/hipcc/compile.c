/* A HIP source is compiled twice: to bitcode for the device, and to an object that embeds the image
 * of that bitcode. The two run side by side. clang opens the file to embed only after it has parsed
 * the source, so the host side is given a pipe, and waits at the pipe for the image. */
#include "hipcc/compile.h"

#include "base/diagnostic.h"
#include "base/file.h"
#include "base/path.h"
#include "hipcc/clang.h"
#include "hipcc/cuda.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

struct source_build {
    struct session *session;
    const struct options *options;
    struct command_word source;
    const char *stem;    /* the source's name without folder and extension */
    const char *output;  /* NULL if there is none, or for standard output */
    const char *bitcode; /* the device side's */
};

static const char *without_extension(struct arena *arena, const char *path) {
    return arena_copy(arena, path, (size_t)(path_extension(path) - path));
}

/* With -save-temps, under a name like ROCm's. */
static const char *intermediate_path(struct source_build *unit, const char *suffix) {
    struct session *session = unit->session;
    const struct options *options = unit->options;
    const char *name = arena_format(&session->arena, "%s%s", unit->stem, suffix);
    if (!options->save_temps) return session_temporary(session, name);
    if (!options->save_temps_by_output || !options->output) return name;
    const char *folder = session_keep(session, path_folder(options->output));
    return arena_format(&session->arena, "%s/%s", folder, name);
}

static const char *device_suffix(struct source_build *unit, const char *extension) {
    return arena_format(&unit->session->arena, "-hip-amdgcn-amd-amdhsa-%s%s",
                        unit->options->architecture, extension);
}

static const char *default_suffix(struct source_build *unit) {
    const struct options *options = unit->options;
    bool text = options->goal == GOAL_ASSEMBLY;
    if (options->switches.device_only && text) return device_suffix(unit, ".ll");
    if (options->switches.device_only)
        return device_suffix(unit, options->switches.emit_llvm ? ".bc" : ".co");
    if (options->switches.emit_llvm) return text ? ".ll" : ".bc";
    return text ? ".s" : ".o";
}

static bool choose_output(struct source_build *unit) {
    const struct options *options = unit->options;
    if (options->goal == GOAL_LINK) {
        unit->output = intermediate_path(unit, options->switches.device_only
                                                   ? device_suffix(unit, ".bc")
                                                   : "-host-x86_64-unknown-linux-gnu.o");
        return unit->output != NULL;
    }
    if (options->goal != GOAL_SYNTAX) unit->output = options->output;
    if (!unit->output && options->goal <= GOAL_ASSEMBLY)
        unit->output =
            arena_format(&unit->session->arena, "%s%s", unit->stem, default_suffix(unit));
    return true;
}

/* clang names the dependency file and its target after the output, which may be a temporary. */
static void add_dependency_names(struct source_build *unit, struct tool_job *job) {
    const struct options *options = unit->options;
    struct arena *arena = &unit->session->arena;
    if (!options->switches.dependencies || options->goal > GOAL_ASSEMBLY) return;
    const char *target =
        options->output ? options->output : arena_format(arena, "%s.o", unit->stem);
    if (!options->switches.dependency_file)
        JOB_ADD(job, "-MF", arena_format(arena, "%s.d", without_extension(arena, target)));
    if (!options->switches.dependency_target) JOB_ADD(job, "-MQ", target);
}

static struct tool_job host_job(struct source_build *unit, const char *output) {
    const char *language = unit->source.language;
    bool cxx = word_is_hip_source(&unit->source) || string_starts_with(language, "c++");
    struct tool_job job = clang_compile_job(unit->session, &unit->source, cxx ? STEP_HOST : STEP_C);
    add_dependency_names(unit, &job);
    clang_add_goal(&job, unit->options->goal, output);
    return job;
}

static struct tool_job device_job(struct source_build *unit, enum goal goal, const char *output) {
    struct tool_job job = clang_compile_job(unit->session, &unit->source, STEP_DEVICE);
    if (goal <= GOAL_ASSEMBLY) JOB_ADD(&job, "-emit-llvm", "-Xclang", "-no-emit-llvm-uselists");
    clang_add_goal(&job, goal, output);
    return job;
}

static bool make_image(const struct source_build *unit, struct text *image) {
    struct image header = clang_image_header(unit->options);
    if (unit->options->switches.relocatable) header.flags |= IMAGE_RELOCATABLE;
    return clang_make_image(unit->options, header, unit->bitcode, image);
}

/* With -c the output is an image. On the way to a link, it is plain bitcode. */
static bool compile_device_only(struct source_build *unit) {
    const struct options *options = unit->options;
    bool wants_image = options->goal == GOAL_OBJECT && !options->switches.emit_llvm;
    unit->bitcode =
        wants_image ? intermediate_path(unit, device_suffix(unit, ".bc")) : unit->output;
    if (wants_image && !unit->bitcode) return false;
    struct tool_job job = device_job(unit, options->goal, unit->bitcode);
    if (!job_run(unit->session, &job)) return false;
    if (!wants_image || options->switches.dry_run) return true;
    struct text image = {0};
    bool written = make_image(unit, &image) && session_write(unit->output, &image);
    text_free(&image);
    return written;
}

static void add_image_source(struct source_build *unit, struct tool_job *host, int descriptor) {
    struct arena *arena = &unit->session->arena;
    const char *path = arena_format(arena, "/proc/self/fd/%d", descriptor);
    if (!unit->options->switches.relocatable) {
        JOB_ADD(host, "-Xclang", "-fcuda-include-gpubinary", "-Xclang", path);
        return;
    }
    /* This section is dropped by the linker. In an LTO object the link step could not find the
     * section. */
    JOB_ADD(host, "-fno-lto", "-Xclang", arena_format(arena, "-fembed-offload-object=%s", path));
}

/* The length without clang's closing count, which names the side. */
static size_t length_of_messages(const struct text *errors) {
    const char *start = text_string(errors);
    const char *count = strstr(start, " generated when compiling for ");
    if (!count) return errors->length;
    while (count > start && count[-1] != '\n') count--;
    return (size_t)(count - start);
}

/* Most warnings arise on both sides; once is enough. */
static void print_messages(const struct text *device, const struct text *host, bool device_failed) {
    size_t length = length_of_messages(host);
    bool repeated = length == length_of_messages(device) &&
                    strncmp(text_string(device), text_string(host), length) == 0;
    fputs(text_string(device), stderr);
    if (!device_failed && (!repeated || !length)) fputs(text_string(host), stderr);
}

static bool send_image(const struct source_build *unit, int descriptor) {
    if (unit->options->goal == GOAL_SYNTAX) return true;
    struct text image = {0};
    /* The host side does not read the pipe if it fails, or has nothing to register. */
    bool sent = make_image(unit, &image) &&
                (file_write_descriptor(descriptor, image.data, image.length) || errno == EPIPE);
    text_free(&image);
    return sent;
}

static bool compile_both_sides(struct source_build *unit) {
    struct session *session = unit->session;
    bool only_checks = unit->options->goal == GOAL_SYNTAX;
    unit->bitcode = only_checks ? NULL : intermediate_path(unit, device_suffix(unit, ".bc"));
    if (!only_checks && !unit->bitcode) return false;
    int ends[2];
    if (pipe2(ends, O_CLOEXEC) != 0) return report_error("cannot make a pipe: %s", strerror(errno));

    struct text device_errors = {0};
    struct tool_job device =
        device_job(unit, only_checks ? GOAL_SYNTAX : GOAL_OBJECT, unit->bitcode);
    device.errors = &device_errors;
    job_start(session, &device);

    struct text host_errors = {0};
    struct tool_job host = host_job(unit, unit->output);
    host.errors = &host_errors;
    add_image_source(unit, &host, ends[0]);
    fcntl(ends[0], F_SETFD, 0); /* inherited by the host side alone */
    job_start(session, &host);
    close(ends[0]);

    bool device_compiled = job_finish(session, &device) && send_image(unit, ends[1]);
    if (!device_compiled) job_cancel(&host);
    close(ends[1]);
    bool host_compiled = job_finish(session, &host);
    print_messages(&device_errors, &host_errors, !device_compiled);
    text_free(&device_errors);
    text_free(&host_errors);
    return device_compiled && host_compiled;
}

static bool preprocess_side(struct source_build *unit, struct tool_job job, const char *target,
                            struct text *bundle) {
    job.output = bundle;
    text_format(bundle, "\n// __CLANG_OFFLOAD_BUNDLE____START__ %s\n", target);
    bool preprocessed = job_run(unit->session, &job);
    text_format(bundle, "\n// __CLANG_OFFLOAD_BUNDLE____END__ %s\n", target);
    return preprocessed;
}

/* In ROCm's format. Both must be there, because ccache takes this text for all that is compiled. */
static bool preprocess_both_sides(struct source_build *unit) {
    const char *device = arena_format(&unit->session->arena, "hip-amdgcn-amd-amdhsa--%s",
                                      unit->options->architecture);
    struct text bundle = {0};
    bool written =
        preprocess_side(unit, device_job(unit, GOAL_PREPROCESS, NULL), device, &bundle) &&
        preprocess_side(unit, host_job(unit, NULL), "host-x86_64-unknown-linux-gnu-", &bundle) &&
        (unit->options->switches.dry_run ||
         session_write(unit->output ? unit->output : "-", &bundle));
    text_free(&bundle);
    return written;
}

/* Standard input can be read only once, and both sides need it. */
static bool save_standard_input(struct source_build *unit) {
    struct text contents = {0};
    unit->source.text = session_temporary(unit->session, "stdin");
    bool saved = unit->source.text && file_read_descriptor(STDIN_FILENO, &contents) &&
                 session_write(unit->source.text, &contents);
    text_free(&contents);
    return saved;
}

static bool compile(struct source_build *unit) {
    const struct options *options = unit->options;
    bool hip = word_is_hip_source(&unit->source);
    if (!hip && options->switches.device_only)
        return report_error("'%s' is not HIP, so it has no device side", unit->source.text);
    if (options->switches.device_only) return compile_device_only(unit);
    if (!hip || options->switches.host_only || options->goal == GOAL_DEPENDENCIES) {
        struct tool_job job = host_job(unit, unit->output);
        return job_run(unit->session, &job);
    }
    if (string_equals(unit->source.text, "-") && !save_standard_input(unit)) return false;
    return options->goal == GOAL_PREPROCESS ? preprocess_both_sides(unit)
                                            : compile_both_sides(unit);
}

bool compile_source(struct session *session, const struct command_word *source,
                    const char **object) {
    struct source_build unit = {
        .session = session,
        .options = session->options,
        .source = *source,
        .stem = without_extension(&session->arena, path_name(source->text)),
    };
    unit.source.cuda = cuda_is_source(session, source);
    if (!choose_output(&unit)) return false;
    *object = unit.output;
    if (compile(&unit)) return true;
    session_discard(unit.output);
    return false;
}
