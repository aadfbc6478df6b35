/* Findings as text, in the form of a compiler's messages, which editors can follow. */
#include "cli/check/report.h"

#include <inttypes.h>

static void append_place(struct text *text, const struct frame *frame) {
    if (!frame->line) {
        text_append(text, frame->function);
        return;
    }
    text_format(text, "%s:%u", frame->file, frame->line);
    if (frame->column) text_format(text, ":%u", frame->column);
}

static void append_note(struct text *text, const struct finding_note *note, const char *severity,
                        const char *rule) {
    if (note->frames.count) {
        append_place(text, &note->frames.items[0]);
        text_append(text, ": ");
    }
    text_format(text, "%s: %s", severity, note->text);
    if (rule) text_format(text, " [%s]", rule);
    text_append_char(text, '\n');
    for (size_t i = 1; i < note->frames.count; i++) {
        const struct frame *caller = &note->frames.items[i];
        text_format(text, "      called from %s", caller->function);
        if (caller->line) {
            text_append(text, " at ");
            append_place(text, caller);
        }
        text_append_char(text, '\n');
    }
}

void report_print_finding(const struct reported_finding *finding, FILE *stream) {
    const struct finding_rule *rule = &finding_rules[finding->kind];
    struct text text = {0};
    append_note(&text, &finding->notes.items[0], rule->is_error ? "error" : "warning", rule->name);
    for (size_t i = 1; i < finding->notes.count; i++) {
        text_append(&text, "  ");
        append_note(&text, &finding->notes.items[i], "note", NULL);
    }
    (void)fputs(text_string(&text), stream);
    (void)fflush(stream);
    text_free(&text);
}

static void append_count(struct text *text, size_t count, const char *noun) {
    if (count)
        text_format(text, "%zu %s%s", count, noun, count == 1 ? "" : "s");
    else
        text_format(text, "no %ss", noun);
}

void report_print_summary(const struct report *report, FILE *stream) {
    struct text text = {0};
    text_append(&text, "anyhip check: ");
    append_count(&text, report_count(report, true), "error");
    text_append(&text, ", ");
    append_count(&text, report_count(report, false), "warning");
    text_append_char(&text, '\n');
    ARRAY_FOR_EACH (entry, &report->findings) {
        const struct reported_finding *finding = *entry;
        const frame_array *frames = &finding->notes.items[0].frames;
        if (finding->count == 1) continue;
        text_format(&text, "  %s", finding_rules[finding->kind].name);
        if (frames->count) {
            text_append(&text, " at ");
            append_place(&text, &frames->items[0]);
        }
        text_format(&text, " happened %" PRIu64 " times\n", finding->count);
    }
    (void)fputs(text_string(&text), stream);
    text_free(&text);
}
