#include "hipcc/dialect/mend.h"

#include "base/file.h"
#include "base/path.h"
#include "hipcc/architectures.h"
#include "hipcc/clang.h"
#include "hipcc/dialect/rules.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* One error can hide another. Each round parses the source once more. */
enum { MAX_ROUNDS = 8 };

struct mender {
    struct session *session;
    const struct command_word *source;
    struct mending mending;
    ARRAY(struct draft *) drafts;
};

/* A message names a file as it was reached, so one file may have several names. */
static struct draft *find_draft(struct mender *self, const char *name) {
    struct session *session = self->session;
    char path[PATH_MAX];
    if (!realpath(name, path)) return NULL;
    ARRAY_FOR_EACH (draft, &self->drafts)
        if (string_equals((*draft)->path, path)) return *draft;
    struct draft *draft = ARENA_NEW(&session->arena, struct draft, 1);
    draft->path = arena_string(&session->arena, path);
    ARRAY_PUSH(&self->drafts, draft);
    if (!file_read(path, &draft->text)) text_truncate(&draft->text, 0);
    return draft;
}

static size_t cut_number(char *place) {
    char *colon = strrchr(place, ':');
    if (!colon) return 0;
    *colon = '\0';
    return strtoul(colon + 1, NULL, 10);
}

/* Takes apart "FILE:LINE:COLUMN: KIND: MESSAGE". False for any other line. */
static bool read_complaint(struct mender *self, char *line, const char *kind,
                           struct complaint *complaint) {
    char *separator = strstr(line, kind);
    if (!separator) return false;
    *separator = '\0';
    const size_t column = cut_number(line), number = cut_number(line);
    struct draft *draft = number ? find_draft(self, line) : NULL;
    *complaint = (struct complaint){.message = separator + strlen(kind)};
    if (draft) complaint->spot = draft_find(draft, number, column);
    return true;
}

struct error_with_notes {
    ARRAY(struct complaint) complaints;
};

static void apply_rules(struct mender *self, struct error_with_notes *pending) {
    const struct complaint *error = pending->complaints.items;
    for (size_t i = 0; i < pending->complaints.count; i++)
        rules_apply(&self->mending, error, i == 0 ? NULL : &error[i]);
    ARRAY_FREE(&pending->complaints);
}

static void read_messages(struct mender *self, char *messages) {
    struct error_with_notes pending = {0};
    struct complaint next;
    for (char *line = strsep(&messages, "\n"); line; line = strsep(&messages, "\n")) {
        if (read_complaint(self, line, ": error: ", &next)) {
            apply_rules(self, &pending);
            ARRAY_PUSH(&pending.complaints, next);
        } else if (pending.complaints.count > 0 && read_complaint(self, line, ": note: ", &next)) {
            if (string_starts_with(next.message, "expanded from macro"))
                ARRAY_LAST(&pending.complaints).in_macro = next.spot;
            else
                ARRAY_PUSH(&pending.complaints, next);
        }
    }
    apply_rules(self, &pending);
}

/* clang's flag ends the file's name at a semicolon, but knows the file by any link to it. */
static const char *name_for_flag(struct session *session, const char *path) {
    if (!strchr(path, ';')) return path;
    const char *link = session_temporary(session, "original");
    return link && symlink(path, link) == 0 ? link : NULL;
}

static bool save_copy(struct session *session, struct draft *draft) {
    if (draft->copy) return session_write(draft->copy, &draft->text);
    const char *name = name_for_flag(session, draft->path);
    draft->copy = name ? session_temporary(session, path_name(draft->path)) : NULL;
    if (!draft->copy || !session_write(draft->copy, &draft->text)) return false;
    ARRAY_PUSH(&session->copies, arena_format(&session->arena, "%s;%s", name, draft->copy));
    return true;
}

static bool mend_side(struct mender *self, enum step side) {
    struct session *session = self->session;
    struct text messages = {0};
    struct tool_job job =
        clang_compile_job(session, self->source, side,
                          side == STEP_DEVICE ? architectures_usual(session->options) : NULL);
    JOB_ADD(&job, "-w", "-Wno-fatal-errors", "-ferror-limit=0", "-fmacro-backtrace-limit=0",
            "-fmessage-length=0", "-fshow-column", "-fdiagnostics-format=clang",
            "-fno-color-diagnostics", "-fno-caret-diagnostics", "-Xclang",
            "-fno-diagnostics-use-presumed-location");
    if (session->options->switches.dependencies) JOB_ADD(&job, "-MF", "/dev/null");
    clang_add_goal(&job, GOAL_SYNTAX, NULL);
    job.errors = &messages;
    job_run(session, &job);
    read_messages(self, messages.data);
    text_free(&messages);
    bool changed = self->mending.opens_library && !session->opens_library;
    session->opens_library = self->mending.opens_library;
    ARRAY_FOR_EACH (draft, &self->drafts)
        changed |= draft_apply(*draft) && save_copy(session, *draft);
    return changed;
}

bool dialect_mend(struct session *session, const struct command_word *source,
                  const char *messages) {
    if (!rules_know(messages)) return false;
    struct mender self = {.session = session, .source = source, .mending.arena = &session->arena};
    unsigned rounds = 0;
    while (rounds < MAX_ROUNDS && mend_side(&self, STEP_DEVICE)) rounds++;
    while (rounds < MAX_ROUNDS && mend_side(&self, STEP_HOST)) rounds++;
    ARRAY_FOR_EACH (draft, &self.drafts) draft_free(*draft);
    ARRAY_FREE(&self.drafts);
    return rounds > 0;
}
