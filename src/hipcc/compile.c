/* A HIP source is compiled to bitcode for each architecture, and to an object that embeds the
 * images of that bitcode. The host side runs beside the others. clang opens the file to embed only
 * after it has parsed the source, so the host side is given a pipe, and waits there for the images.
 */
#include "hipcc/compile.h"

#include "base/diagnostic.h"
#include "base/file.h"
#include "base/path.h"
#include "contract/host_processor.h"
#include "hipcc/architectures.h"
#include "hipcc/clang.h"
#include "hipcc/cuda.h"
#include "hipcc/device_side.h"
#include "hipcc/dialect/mend.h"
#include "hipcc/parts.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

struct source_build {
    struct session *session;
    const struct options *options;
    struct command_word source;
    const char *stem;   /* the source's name without folder and extension */
    const char *output; /* NULL if there is none, or for standard output */
    part_array parts;   /* what the device side has given so far */
    string_array seen;  /* the messages of its sides, without their closing counts */
    struct text held;   /* what is to be printed, unless the source is mended and built again */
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

static const char *device_suffix(struct source_build *unit, const struct architecture *gpu,
                                 const char *extension) {
    return arena_format(&unit->session->arena, "-hip-amdgcn-amd-amdhsa-%s%s",
                        architecture_name(gpu).text, extension);
}

static const char *default_suffix(struct source_build *unit) {
    const struct options *options = unit->options;
    const struct architecture *gpu = architectures_usual(options);
    bool text = options->goal == GOAL_ASSEMBLY;
    if (options->switches.device_only && text) return device_suffix(unit, gpu, ".ll");
    if (options->switches.device_only)
        return device_suffix(unit, gpu, options->switches.emit_llvm ? ".bc" : ".co");
    if (options->switches.emit_llvm) return text ? ".ll" : ".bc";
    return text ? ".s" : ".o";
}

static bool choose_output(struct source_build *unit) {
    const struct options *options = unit->options;
    if (options->goal == GOAL_LINK) {
        unit->output =
            options->switches.device_only
                ? session_temporary(unit->session, "device.co")
                : intermediate_path(unit, arena_format(&unit->session->arena, "-host-%s.o",
                                                       host_processor.triple));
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
    struct tool_job job =
        clang_compile_job(unit->session, &unit->source, cxx ? STEP_HOST : STEP_C, NULL);
    add_dependency_names(unit, &job);
    clang_add_goal(&job, unit->options->goal, output);
    return job;
}

/* The length without clang's closing count, which names the side. */
static size_t length_of_messages(const struct text *errors) {
    const char *start = text_string(errors);
    const char *count = strstr(start, " generated when compiling for ");
    if (!count) return errors->length;
    while (count > start && count[-1] != '\n') count--;
    return (size_t)(count - start);
}

/* Most warnings arise on every side; once is enough. */
static void hold_messages(struct source_build *unit, const struct text *errors) {
    const char *messages =
        arena_copy(&unit->session->arena, text_string(errors), length_of_messages(errors));
    ARRAY_FOR_EACH (earlier, &unit->seen)
        if (*messages && string_equals(*earlier, messages)) return;
    ARRAY_PUSH(&unit->seen, messages);
    text_append(&unit->held, text_string(errors));
}

/* `output` is NULL if there is none, or for standard output. */
static bool compile_for_gpu(struct source_build *unit, const struct architecture *gpu,
                            enum goal goal, const char *output) {
    struct text errors = {0};
    bool compiled = device_side_compile(unit->session, &unit->source, gpu, goal, output, &errors);
    hold_messages(unit, &errors);
    text_free(&errors);
    return compiled;
}

/* Leaves a part for each architecture, unless the goal has no output. */
static bool compile_parts(struct source_build *unit, enum goal goal) {
    static const char *const extensions[] = {[GOAL_OBJECT] = ".bc",
                                             [GOAL_ASSEMBLY] = ".ll",
                                             [GOAL_PREPROCESS] = ".hipi",
                                             [GOAL_DEPENDENCIES] = NULL};
    const struct options *options = unit->options;
    const bool awaits_link = options->switches.relocatable ||
                             (options->switches.device_only && options->goal == GOAL_LINK);
    ARRAY_FOR_EACH (gpu, &options->architectures) {
        struct device_part part = {.header = clang_image_header(options, gpu)};
        if (options->switches.strict) part.header.flags |= IMAGE_STRICT;
        if (unit->source.cuda) part.header.flags |= IMAGE_CUDA;
        if (awaits_link) part.header.flags |= IMAGE_RELOCATABLE;
        if (extensions[goal]) {
            part.file = intermediate_path(unit, device_suffix(unit, gpu, extensions[goal]));
            if (!part.file) return false;
            ARRAY_PUSH(&unit->parts, part);
        }
        if (!compile_for_gpu(unit, gpu, goal, part.file)) return false;
    }
    return true;
}

static bool write_output(const struct source_build *unit, const struct text *contents) {
    return unit->options->switches.dry_run ||
           session_write(unit->output ? unit->output : "-", contents);
}

static bool join_parts(struct source_build *unit, enum goal goal, struct text *output) {
    if (goal != GOAL_OBJECT)
        return parts_to_text(unit->session, &unit->parts, goal == GOAL_ASSEMBLY ? ";" : "//",
                             output);
    return unit->options->switches.emit_llvm ? parts_to_bundle(unit->session, &unit->parts, output)
                                             : parts_to_images(unit->session, &unit->parts, output);
}

/* As with clang, bitcode and texts are bundled only if there are several architectures. */
static bool compile_device_only(struct source_build *unit) {
    const struct options *options = unit->options;
    const enum goal goal = options->goal == GOAL_LINK ? GOAL_OBJECT : options->goal;
    const bool wants_images = goal == GOAL_OBJECT && !options->switches.emit_llvm;
    if (goal == GOAL_DEPENDENCIES || (!wants_images && options->architectures.count == 1))
        return compile_for_gpu(unit, architectures_usual(options), goal, unit->output);
    if (!compile_parts(unit, goal)) return false;
    if (goal == GOAL_SYNTAX) return true;
    struct text output = {0};
    bool written = join_parts(unit, goal, &output) && write_output(unit, &output);
    text_free(&output);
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

static bool send_images(const struct source_build *unit, int descriptor) {
    if (unit->options->goal == GOAL_SYNTAX) return true;
    struct text images = {0};
    /* The host side does not read the pipe if it fails, or has nothing to register. */
    bool sent = parts_to_images(unit->session, &unit->parts, &images) &&
                (file_write_descriptor(descriptor, images.data, images.length) || errno == EPIPE);
    text_free(&images);
    return sent;
}

static bool compile_both_sides(struct source_build *unit) {
    struct session *session = unit->session;
    int ends[2];
    if (pipe2(ends, O_CLOEXEC) != 0) return report_error("cannot make a pipe: %s", strerror(errno));

    struct text host_errors = {0};
    struct tool_job host = host_job(unit, unit->output);
    host.errors = &host_errors;
    add_image_source(unit, &host, ends[0]);
    fcntl(ends[0], F_SETFD, 0); /* inherited by the host side alone */
    job_start(session, &host);
    close(ends[0]);

    const enum goal goal = unit->options->goal == GOAL_SYNTAX ? GOAL_SYNTAX : GOAL_OBJECT;
    bool device_compiled = compile_parts(unit, goal) && send_images(unit, ends[1]);
    if (!device_compiled) job_cancel(&host);
    close(ends[1]);
    bool host_compiled = job_finish(session, &host);
    if (device_compiled) hold_messages(unit, &host_errors);
    text_free(&host_errors);
    return device_compiled && host_compiled;
}

static bool preprocess_host_side(struct source_build *unit, struct text *bundle) {
    struct text host = {0};
    struct tool_job job = host_job(unit, NULL);
    job.output = &host;
    bool preprocessed = job_run(unit->session, &job);
    parts_append_text(bundle, "//", host_processor.bundle_entry, &host);
    text_free(&host);
    return preprocessed;
}

/* In ROCm's format. All must be there, because ccache takes this text for all that is compiled. */
static bool preprocess_both_sides(struct source_build *unit) {
    struct text bundle = {0};
    bool written = compile_parts(unit, GOAL_PREPROCESS) &&
                   join_parts(unit, GOAL_PREPROCESS, &bundle) &&
                   preprocess_host_side(unit, &bundle) && write_output(unit, &bundle);
    text_free(&bundle);
    return written;
}

/* Standard input can be read only once, and every side needs it. */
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
    if (!hip || options->switches.host_only ||
        (options->goal == GOAL_DEPENDENCIES && !options->switches.device_only)) {
        struct tool_job job = host_job(unit, unit->output);
        if (hip && unit->source.cuda) job.errors = &unit->held;
        return job_run(unit->session, &job);
    }
    if (string_equals(unit->source.text, "-") && !save_standard_input(unit)) return false;
    if (options->switches.device_only) return compile_device_only(unit);
    return options->goal == GOAL_PREPROCESS ? preprocess_both_sides(unit)
                                            : compile_both_sides(unit);
}

static void forget_attempt(struct source_build *unit) {
    ARRAY_FREE(&unit->parts);
    ARRAY_FREE(&unit->seen);
    text_free(&unit->held);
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
    bool compiled = compile(&unit);
    if (!compiled && unit.source.cuda &&
        dialect_mend(session, &unit.source, text_string(&unit.held))) {
        forget_attempt(&unit);
        compiled = compile(&unit);
    }
    fputs(text_string(&unit.held), stderr);
    if (!compiled) session_discard(unit.output);
    forget_attempt(&unit);
    ARRAY_FREE(&session->copies);
    session->opens_library = false;
    return compiled;
}
