#include "hipcc/device_side.h"

#include "base/path.h"
#include "contract/compiler_protocol.h"
#include "hipcc/clang.h"
#include "hipcc/inline_ptx.h"
#include "hipcc/parts.h"

#include <string.h>
#include <sys/stat.h>

struct device_side {
    struct session *session;
    const struct command_word *source;
    const struct architecture *gpu;
    const char *adapted; /* the preprocessed source, if its PTX needed that */
};

static bool run_clang(const struct device_side *self, enum goal goal, const char *output,
                      const char *flag, struct text *messages) {
    struct tool_job job = clang_compile_job(self->session, self->source, STEP_DEVICE, self->gpu);
    if (self->adapted) {
        job.arguments.count -= 2; /* the language and the source */
        /* The host side has given the warnings, and could name the macros in them. */
        JOB_ADD(&job, "hip-cpp-output", self->adapted, "-w");
    }
    if (goal <= GOAL_ASSEMBLY) JOB_ADD(&job, "-emit-llvm", "-Xclang", "-no-emit-llvm-uselists");
    JOB_ADD(&job, flag);
    clang_add_goal(&job, goal, output);
    job.errors = messages;
    return job_run(self->session, &job);
}

static bool adapt_file(const char *path) {
    struct text source = {0};
    struct text adapted = {0};
    bool done = session_read(path, &source);
    inline_ptx_adapt(text_string(&source), &adapted);
    done = done && session_write(path, &adapted);
    text_free(&source);
    text_free(&adapted);
    return done;
}

/* clang takes preprocessed HIP only as a bundle. */
static bool adapt_ptx(struct device_side *self) {
    struct session *session = self->session;
    struct device_part part = {clang_image_header(session->options, self->gpu),
                               session_temporary(session, "adapted.hipi")};
    struct text messages = {0};
    struct text bundle = {0};
    const bool done = part.file && run_clang(self, GOAL_PREPROCESS, part.file, "-dD", &messages) &&
                      adapt_file(part.file) &&
                      parts_to_text(session, &(part_array){&part, 1, 1}, "//", &bundle) &&
                      session_write(part.file, &bundle);
    if (done) self->adapted = part.file;
    text_free(&messages);
    text_free(&bundle);
    return done;
}

/* A module that the kernel compiler cannot read gets its error when it is loaded. */
static void survey(const struct device_side *self, const char *module, struct text *problems) {
    struct session *session = self->session;
    struct text errors = {0};
    struct tool_job job = {.output = problems, .errors = &errors};
    JOB_ADD(&job, session_keep(session, path_in_prefix(COMPILER_PATH)), "survey",
            arena_format(&session->arena, "--warp-size=%u", self->gpu->warp_size), module);
    if (!job_run(session, &job)) text_truncate(problems, 0);
    text_free(&errors);
}

/* Line tables would slow every build and every launch, so only a source with a problem gets them.
 */
static void survey_with_lines(const struct device_side *self, struct text *problems) {
    const char *module = session_temporary(self->session, "lines.bc");
    struct text messages = {0};
    if (module && run_clang(self, GOAL_OBJECT, module, "-gline-tables-only", &messages)) {
        text_truncate(problems, 0);
        survey(self, module, problems);
    }
    text_free(&messages);
}

static void warn_of_unsupported(const struct device_side *self, const char *module,
                                struct text *messages) {
    struct text problems = {0};
    survey(self, module, &problems);
    if (*text_string(&problems) == '\t') survey_with_lines(self, &problems);
    struct text warnings = {0};
    char *rest = problems.data;
    for (char *line = strsep(&rest, "\n"); line; line = strsep(&rest, "\n")) {
        const char *place = strsep(&line, "\t");
        if (line)
            text_format(&warnings,
                        "%s: warning: %s, so a kernel that reaches it cannot be launched\n",
                        *place ? place : self->source->text, line);
    }
    /* clang's messages end in their count. */
    text_append(&warnings, text_string(messages));
    text_free(messages);
    *messages = warnings;
    text_free(&problems);
}

static bool wants_warnings(const struct options *options) {
    ARRAY_FOR_EACH (word, &options->words)
        if (string_equals(word->text, "-w")) return false;
    return !options->switches.dry_run;
}

static bool is_plain_file(const char *path) {
    struct stat status;
    return path && !string_equals(path, "-") && stat(path, &status) == 0 && S_ISREG(status.st_mode);
}

bool device_side_compile(struct session *session, const struct command_word *source,
                         const struct architecture *gpu, enum goal goal, const char *output,
                         struct text *messages) {
    struct device_side self = {.session = session, .source = source, .gpu = gpu};
    const bool may_hold_ptx = source->cuda || !session->options->switches.strict;
    bool compiled = run_clang(&self, goal, output, NULL, messages);
    if (!compiled && may_hold_ptx && inline_ptx_was_refused(text_string(messages)) &&
        adapt_ptx(&self)) {
        text_truncate(messages, 0);
        compiled = run_clang(&self, goal, output, NULL, messages);
    }
    if (compiled && goal <= GOAL_ASSEMBLY && is_plain_file(output) &&
        wants_warnings(session->options))
        warn_of_unsupported(&self, output, messages);
    return compiled;
}
