/* Turns the raw frames of a finding into the program's own functions and lines. */
#include "base/demangle.h"
#include "base/file.h"
#include "base/path.h"
#include "base/process.h"
#include "cli/check/report.h"

#include <string.h>
#include <unistd.h>

/* Enough to find the call in one's own code; more buries the next note. */
enum { MAX_FRAMES = 4, SYMBOLIZER_MILLISECONDS = 60000 };

/* What one address stands for: several frames where functions were inlined. In the arena. */
struct resolved {
    struct frame *frames;
    size_t count;
};

static bool is_system_library(const char *object) {
    static const char *const names[] = {"libc.so",  "libm.so", "libstdc++",  "libgcc_s",
                                        "ld-linux", "libasan", "libclang_rt"};
    for (size_t i = 0; i < COUNT_OF(names); i++)
        if (string_starts_with(path_name(object), names[i])) return true;
    return false;
}

static const char *key_of(struct report *report, const char *object, const char *address) {
    return arena_format(&report->arena, "%s+%s", object, address);
}

/* addr2line prints "FILE:LINE", with question marks for what it does not know. */
static struct frame parse_frame(struct report *report, const char *function, char *place,
                                const char *fallback) {
    char *name = demangle(*function == '?' ? path_name(fallback) : function);
    struct frame frame = {.function = arena_string(&report->arena, name), .file = ""};
    free(name);
    char *colon = strrchr(place, ':');
    frame.line = colon ? (unsigned)strtoul(colon + 1, NULL, 10) : 0;
    if (frame.line) {
        *colon = '\0';
        frame.file = arena_string(&report->arena, place);
    }
    return frame;
}

/* Each address is followed by two lines for each of its frames. */
static void parse_output(struct report *report, const char *object, char *output) {
    const char *line = strsep(&output, "\n");
    while (line && string_starts_with(line, "0x")) {
        const char *key = key_of(report, object,
                                 arena_format(&report->arena, "0x%llx", strtoull(line, NULL, 16)));
        frame_array frames = {0};
        while ((line = strsep(&output, "\n")) && output && !string_starts_with(line, "0x"))
            ARRAY_PUSH(&frames, parse_frame(report, line, strsep(&output, "\n"), key));
        struct resolved *resolved = ARENA_NEW(&report->arena, struct resolved, 1);
        resolved->frames = ARENA_NEW(&report->arena, struct frame, frames.count);
        ARRAY_FOR_EACH (frame, &frames) resolved->frames[resolved->count++] = *frame;
        string_map_put(&report->host_frames, key, resolved);
        ARRAY_FREE(&frames);
    }
}

/* Looks up all of the finding's addresses in one object, as starting the tool is what costs. */
static void symbolize(struct report *report, const struct reported_finding *finding,
                      const char *object) {
    char *llvm_tool = path_of_llvm_tool("llvm-addr2line");
    string_array arguments = {0};
    const char *start[] = {file_exists(llvm_tool) ? llvm_tool : "addr2line", "-afi", "-e", object};
    for (size_t i = 0; i < COUNT_OF(start); i++) ARRAY_PUSH(&arguments, start[i]);
    ARRAY_FOR_EACH (note, &finding->notes) {
        ARRAY_FOR_EACH (frame, &note->frames) {
            if (frame->object && string_equals(frame->object, object))
                ARRAY_PUSH(&arguments, frame->address);
        }
    }
    ARRAY_PUSH(&arguments, NULL);
    struct text output = {0};
    struct text errors = {0};
    /* With the user's environment, addr2line might ask a debuginfod server about the program. */
    process_run(&(struct invocation){.arguments = arguments.items,
                                     .environment = (const char *[]){NULL},
                                     .timeout_ms = SYMBOLIZER_MILLISECONDS,
                                     .output = &output,
                                     .errors = &errors});
    parse_output(report, object, output.data);
    text_free(&output);
    text_free(&errors);
    ARRAY_FREE(&arguments);
    free(llvm_tool);
}

static void append_resolved(struct report *report, const struct reported_finding *finding,
                            const struct frame *raw, frame_array *frames) {
    if (is_system_library(raw->object)) return;
    const char *key = key_of(report, raw->object, raw->address);
    if (!string_map_get(&report->host_frames, key)) symbolize(report, finding, raw->object);
    const struct resolved *resolved = string_map_get(&report->host_frames, key);
    size_t first = frames->count;
    if (!resolved) ARRAY_PUSH(frames, (struct frame){.function = path_name(key), .file = ""});
    for (size_t i = 0; resolved && i < resolved->count; i++)
        ARRAY_PUSH(frames, resolved->frames[i]);
    for (size_t i = first; i < frames->count; i++)
        if (!frames->items[i].line) frames->items[i].file = raw->object;
}

static bool is_library_code(const struct frame *frame) {
    const char *in_prefix = string_after(frame->file, path_prefix());
    return strstr(frame->function, "__device_stub__") || string_equals(frame->function, "_start") ||
           string_starts_with(frame->file, "/usr/include/") ||
           strstr(frame->file, "/include/c++/") || strstr(frame->file, "/lib/clang/") ||
           (in_prefix && string_starts_with(in_prefix, "/include/"));
}

static const char *plain_path(struct report *report, const char *path) {
    char *real = realpath(path, NULL);
    char *folder = getcwd(NULL, 0);
    if (real) path = arena_string(&report->arena, real);
    const char *rest = folder ? string_after(path, folder) : NULL;
    free(folder);
    free(real);
    return rest && *rest == '/' ? rest + 1 : path;
}

/* Keeps the innermost frame if no frame is the program's. */
static void keep_own_frames(struct report *report, frame_array *frames) {
    size_t kept = 0;
    for (size_t i = 0; i < frames->count && kept < MAX_FRAMES; i++) {
        struct frame frame = frames->items[i];
        if (is_library_code(&frame)) continue;
        frame.file = plain_path(report, frame.file);
        frames->items[kept++] = frame;
    }
    if (frames->count) frames->count = kept ? kept : 1;
}

void report_resolve_frames(struct report *report, struct reported_finding *finding) {
    ARRAY_FOR_EACH (note, &finding->notes) {
        frame_array frames = {0};
        ARRAY_FOR_EACH (frame, &note->frames) {
            if (frame->object)
                append_resolved(report, finding, frame, &frames);
            else
                ARRAY_PUSH(&frames, *frame);
        }
        keep_own_frames(report, &frames);
        ARRAY_FREE(&note->frames);
        note->frames = frames;
    }
}
