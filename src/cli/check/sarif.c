/* Findings as a SARIF 2.1.0 log. A finding's notes are its result's related locations. */
#include "base/json.h"
#include "cli/check/report.h"

#include <ctype.h>
#include <inttypes.h>
#include <string.h>

static const char *level_of(const struct finding_rule *rule) {
    return rule->is_error ? "error" : "warning";
}

static void append_message(struct text *document, const char *name, const char *message) {
    text_format(document, "\"%s\":{\"text\":", name);
    json_append_string(document, message);
    text_append_char(document, '}');
}

static void append_uri(struct text *document, const char *path) {
    text_format(document, "\"uri\":\"%s", *path == '/' ? "file://" : "");
    for (const unsigned char *at = (const unsigned char *)path; *at; at++) {
        if ((*at < 0x80 && isalnum(*at)) || strchr("/-._~", *at))
            text_append_char(document, (char)*at);
        else
            text_format(document, "%%%02X", *at);
    }
    text_append(document, *path == '/' ? "\"" : "\",\"uriBaseId\":\"%SRCROOT%\"");
}

/* The members of a location object. Code scanning refuses one without a file and a line. */
static void append_location(struct text *document, const struct report *report,
                            const struct frame *frame) {
    text_append(document, "\"physicalLocation\":{\"artifactLocation\":{");
    append_uri(document, *frame->file ? frame->file : report->program);
    text_format(document, "},\"region\":{\"startLine\":%u", frame->line ? frame->line : 1);
    if (frame->column) text_format(document, ",\"startColumn\":%u", frame->column);
    text_append(document, "}},");
    text_append(document, "\"logicalLocations\":[{\"kind\":\"function\",\"fullyQualifiedName\":");
    json_append_string(document, frame->function);
    text_append(document, "}]");
}

static void append_related(struct text *document, const struct report *report,
                           const struct reported_finding *finding) {
    text_append(document, ",\"relatedLocations\":[");
    const char *separator = "";
    for (size_t i = 1; i < finding->notes.count; i++) {
        const struct finding_note *note = &finding->notes.items[i];
        if (!note->frames.count) continue;
        text_format(document, "%s{\"id\":%zu,", separator, i);
        append_message(document, "message", note->text);
        text_append_char(document, ',');
        append_location(document, report, &note->frames.items[0]);
        text_append_char(document, '}');
        separator = ",";
    }
    text_append_char(document, ']');
}

static void append_stack(struct text *document, const struct report *report,
                         const frame_array *frames) {
    text_append(document, ",\"stacks\":[{\"frames\":[");
    ARRAY_FOR_EACH (frame, frames) {
        text_append(document, frame == frames->items ? "{\"location\":{" : ",{\"location\":{");
        append_location(document, report, frame);
        text_append(document, "}}");
    }
    text_append(document, "]}]");
}

/* Viewers show a related location only on request, so the message has every note too. */
static void append_whole_message(struct text *document, const struct reported_finding *finding) {
    struct text message = {0};
    ARRAY_FOR_EACH (note, &finding->notes) {
        bool first = note == finding->notes.items;
        text_format(&message, "%s%s", first ? "" : "\n", note->text);
        const struct frame *frame = note->frames.count && !first ? note->frames.items : NULL;
        if (frame && frame->line) text_format(&message, " (%s:%u)", frame->file, frame->line);
    }
    append_message(document, "message", text_string(&message));
    text_free(&message);
}

static void append_result(struct text *document, const struct report *report,
                          const struct reported_finding *finding) {
    const struct finding_rule *rule = &finding_rules[finding->kind];
    const frame_array *frames = &finding->notes.items[0].frames;
    text_format(document,
                "{\"ruleId\":\"%s\",\"ruleIndex\":%u,\"level\":\"%s\",\"occurrenceCount\":%" PRIu64
                ",",
                rule->name, (unsigned)finding->kind, level_of(rule), finding->count);
    append_whole_message(document, finding);
    const struct frame nowhere = {.function = report->program, .file = ""};
    text_append(document, ",\"locations\":[{");
    append_location(document, report, frames->count ? frames->items : &nowhere);
    text_append(document, "}]");
    if (frames->count > 1) append_stack(document, report, frames);
    append_related(document, report, finding);
    text_append_char(document, '}');
}

void report_append_sarif(const struct report *report, struct text *document) {
    text_append(document,
                "{\"$schema\":\"https://json.schemastore.org/sarif-2.1.0.json\","
                "\"version\":\"2.1.0\",\"runs\":[{\"tool\":{\"driver\":{"
                "\"name\":\"anyhip check\",\"version\":\"" ANYHIP_VERSION "\",\"rules\":[");
    for (size_t i = 0; i < FINDING_KINDS; i++) {
        text_format(document, "%s\n{\"id\":\"%s\",\"defaultConfiguration\":{\"level\":\"%s\"},",
                    i ? "," : "", finding_rules[i].name, level_of(&finding_rules[i]));
        append_message(document, "shortDescription", finding_rules[i].description);
        text_append_char(document, '}');
    }
    text_append(document, "\n]}},\"results\":[");
    for (size_t i = 0; i < report->findings.count; i++) {
        text_append(document, i ? ",\n" : "\n");
        append_result(document, report, report->findings.items[i]);
    }
    text_append(document, "\n]}]}\n");
}
