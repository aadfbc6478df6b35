#include "hal/tools/check/finding.h"

#include "base/array.h"
#include "base/diagnostic.h"
#include "base/file.h"
#include "base/hash.h"
#include "base/map.h"
#include "base/path.h"

#include <dlfcn.h>
#include <errno.h>
#include <execinfo.h>
#include <fcntl.h>
#include <inttypes.h>
#include <limits.h>
#include <link.h>
#include <pthread.h>
#include <stdatomic.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

enum { MAX_OWN_FRAMES = 20 };

static const char *const kind_names[] = {
#define FINDING(id, name, is_error, description) name,
#include "contract/findings.def"
#undef FINDING
};

struct tally {
    uint64_t key, unsent;
};

/* Set once by finding_connect. */
static const char *pipe_path;
static char program_path[PATH_MAX];
static struct dl_find_object own_library;

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static struct map tallies;             /* by key; under `lock` */
static ARRAY(struct tally *) repeated; /* with unsent repeats; has room for all; under `lock` */

static bool is_own(const void *code) {
    return code >= own_library.dlfo_map_start && code < own_library.dlfo_map_end;
}

/* The libraries that submit commands, such as hipBLAS, lie in this library's folder. */
static bool is_sibling(void *code) {
    struct dl_find_object object;
    if (!own_library.dlfo_link_map || _dl_find_object(code, &object) != 0) return false;
    const char *own = own_library.dlfo_link_map->l_name;
    const char *name = path_name(object.dlfo_link_map->l_name);
    size_t folder = (size_t)(name - object.dlfo_link_map->l_name);
    bool is_library = string_starts_with(name, "libhip") || string_starts_with(name, "libroc") ||
                      string_starts_with(name, "librccl");
    return is_library && folder == (size_t)(path_name(own) - own) &&
           strncmp(own, object.dlfo_link_map->l_name, folder) == 0;
}

struct trace trace_of_caller(void) {
    void *stack[MAX_OWN_FRAMES + TRACE_FRAMES];
    int depth = backtrace(stack, COUNT_OF(stack));
    struct trace trace = {0};
    /* In a program built with a sanitizer, its wrapper of backtrace comes first. */
    int from = depth > 0 && !is_own(stack[0]);
    for (int to = 0; from < depth && to < TRACE_FRAMES; from++)
        if (!is_own(stack[from]) && (to > 0 || !is_sibling(stack[from])))
            trace.frames[to++] = (uintptr_t)stack[from] - 1;
    return trace;
}

struct trace trace_of_signal(uintptr_t instruction) {
    void *stack[MAX_OWN_FRAMES + TRACE_FRAMES];
    int depth = backtrace(stack, COUNT_OF(stack));
    int from = 0;
    while (from < depth && (uintptr_t)stack[from] != instruction) from++;
    struct trace trace = {.frames = {instruction}};
    for (int to = 1; from + to < depth && to < TRACE_FRAMES; to++)
        trace.frames[to] = (uintptr_t)stack[from + to] - 1;
    return trace;
}

/* Address randomisation keeps the offset within a page. */
uint64_t trace_key(const struct trace *trace) {
    struct hash hash = {0};
    if (trace->place) {
        hash = hash_add_string(hash, trace->place->function);
        return hash.low + trace->place->line;
    }
    for (int i = 0; i < TRACE_FRAMES; i++) {
        uintptr_t offset = trace->frames[i] % 4096;
        hash = hash_add(hash, &offset, sizeof offset);
    }
    return hash.low;
}

static bool write_locked(int pipe, const char *lines, size_t length) {
    while (flock(pipe, LOCK_EX) != 0)
        if (errno != EINTR) return false;
    bool written = file_write_descriptor(pipe, lines, length);
    /* Closing would not do: a child that was forked meanwhile shares the lock. */
    (void)flock(pipe, LOCK_UN);
    return written;
}

/* Opens the pipe every time, since the program may close descriptors that it does not know. */
static bool send_lines(const char *lines, size_t length) {
    int pipe = open(pipe_path, O_WRONLY | O_NONBLOCK | O_CLOEXEC);
    if (pipe < 0) return false;
    bool sent = fcntl(pipe, F_SETFL, 0) == 0 && write_locked(pipe, lines, length);
    close(pipe);
    return sent;
}

bool finding_connect(const char *pipe) {
    static const char start[] = "start\t" FINDINGS_VERSION "\n";
    pipe_path = pipe;
    if (readlink("/proc/self/exe", program_path, sizeof program_path - 1) < 0) *program_path = 0;
    _dl_find_object((void *)&own_library, &own_library);
    (void)trace_of_caller(); /* loads the unwinder, which a signal handler had better not */
    return send_lines(start, sizeof start - 1);
}

void finding_ask_for_wide_run(const char *pipe) {
    if (!pipe_path) pipe_path = pipe;
    (void)send_lines("wide\n", strlen("wide\n"));
}

hipError_t finding_out_of_memory(void) {
    static const char lines[] =
        "finding\tincomplete\t0\n"
        "note\tthe checker ran out of memory, so the program is not fully checked\nend\n";
    static atomic_bool sent;
    if (!sent) sent = send_lines(lines, sizeof lines - 1);
    return hipErrorOutOfMemory;
}

static void add_field(struct text *lines, const char *field) {
    text_try_append_char(lines, '\t');
    for (; *field; field++)
        text_try_append_char(lines, *field == '\t' || *field == '\n' ? ' ' : *field);
}

static bool add_tally(uint64_t key) {
    struct tally *tally = calloc(1, sizeof *tally);
    if (tally && ARRAY_TRY_RESERVE(&repeated, tallies.count + 1) &&
        map_try_put_integer(&tallies, key, tally)) {
        tally->key = key;
        return true;
    }
    free(tally);
    finding_out_of_memory();
    return false;
}

static bool is_first(uint64_t key) {
    pthread_mutex_lock(&lock);
    struct tally *tally = map_get_integer(&tallies, key);
    bool first = !tally && add_tally(key);
    if (tally && tally->unsent++ == 0) ARRAY_PUSH_RESERVED(&repeated, tally);
    pthread_mutex_unlock(&lock);
    return first;
}

bool finding_begin(struct finding *finding, enum finding_kind kind, uint64_t key,
                   uint64_t other_key) {
    uint64_t parts[] = {kind, key < other_key ? key : other_key, key < other_key ? other_key : key};
    uint64_t whole = hash_bytes(parts, sizeof parts).low;
    if (!is_first(whole)) return false;
    *finding = (struct finding){0};
    text_try_format(&finding->lines, "finding\t%s\t%" PRIx64 "\n", kind_names[kind], whole);
    return true;
}

static void add_host_frame(struct text *lines, uintptr_t frame) {
    struct dl_find_object object;
    if (_dl_find_object((void *)frame, &object) != 0 || is_own((void *)frame)) return;
    const struct link_map *file = object.dlfo_link_map;
    char path[PATH_MAX];
    text_try_append(lines, "host");
    add_field(lines, *file->l_name && realpath(file->l_name, path) ? path : program_path);
    text_try_format(lines, "\t0x%" PRIxPTR "\n", frame - file->l_addr);
}

static void add_frames(struct text *lines, const struct trace *trace) {
    for (const struct check_place *place = trace->place; place; place = place->caller) {
        text_try_append(lines, "device");
        add_field(lines, place->function);
        add_field(lines, place->file);
        text_try_format(lines, "\t%u\t%u\n", place->line, place->column);
    }
    for (int i = 0; i < TRACE_FRAMES && trace->frames[i]; i++)
        add_host_frame(lines, trace->frames[i]);
}

void finding_note(struct finding *finding, const struct trace *trace, const char *format, ...) {
    struct text note = {0};
    va_list arguments;
    va_start(arguments, format);
    text_try_vformat(&note, format, arguments);
    va_end(arguments);
    text_try_append(&finding->lines, "note");
    add_field(&finding->lines, text_string(&note));
    text_try_append_char(&finding->lines, '\n');
    finding->lines.failed |= note.failed;
    text_free(&note);
    if (trace) add_frames(&finding->lines, trace);
}

void finding_send(struct finding *finding) {
    text_try_append(&finding->lines, "end\n");
    if (finding->lines.failed)
        finding_out_of_memory();
    else if (!send_lines(finding->lines.data, finding->lines.length))
        report_error("a finding is missing from the checker's report: %s", strerror(errno));
    text_free(&finding->lines);
}

void finding_send_repeats(void) {
    struct text lines = {0};
    pthread_mutex_lock(&lock);
    while (repeated.count) {
        struct tally *tally = ARRAY_POP(&repeated);
        text_try_format(&lines, "repeats\t%" PRIx64 "\t%" PRIu64 "\n", tally->key, tally->unsent);
        tally->unsent = 0;
    }
    pthread_mutex_unlock(&lock);
    if (lines.failed) finding_out_of_memory();
    if (lines.length) send_lines(lines.data, lines.length);
    text_free(&lines);
}
