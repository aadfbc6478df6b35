/* The findings of a checked run, as `anyhip check` collects and prints them. */
#ifndef ANYHIP_CLI_CHECK_REPORT_H
#define ANYHIP_CLI_CHECK_REPORT_H

#include "base/arena.h"
#include "base/array.h"
#include "base/map.h"
#include "base/text.h"
#include "contract/findings.h"

#include <stdio.h>

struct finding_rule {
    const char *name;
    bool is_error;
    const char *description;
};

extern const struct finding_rule finding_rules[FINDING_KINDS];

struct frame {
    const char *function; /* demangled */
    const char *file; /* relative if it lies in the working folder; on the host without a line, the
                         binary */
    unsigned line, column; /* 0 if unknown */
    /* Until it is resolved, a frame of the host has only these. */
    const char *object, *address;
};

typedef ARRAY(struct frame) frame_array;

struct finding_note {
    const char *text;
    frame_array frames; /* innermost first */
};

struct reported_finding {
    enum finding_kind kind;
    uint64_t key, count;
    ARRAY(struct finding_note) notes; /* at least one */
};

struct report {
    struct arena arena;
    ARRAY(struct reported_finding *) findings;
    struct map by_key;
    struct string_map host_frames; /* frames.c's: what each address stands for */
    const char *program;           /* as the command line names it */
    unsigned processes;
    bool wants_wide_run;  /* a process has code for warps of 64 that did not run */
    bool foreign_runtime; /* a process spoke another version of the protocol */
};

/* collect.c: reads findings up to a line "stop", and prints each new one to `stream`. */
void report_collect(struct report *report, FILE *pipe, FILE *stream);
size_t report_count(const struct report *report, bool errors);
void report_free(struct report *report);

/* frames.c: finds the host's functions and lines, and drops frames that are not the program's. */
void report_resolve_frames(struct report *report, struct reported_finding *finding);

/* plain.c */
void report_print_finding(const struct reported_finding *finding, FILE *stream);
void report_print_summary(const struct report *report, FILE *stream);

/* sarif.c */
void report_append_sarif(const struct report *report, struct text *document);

#endif
