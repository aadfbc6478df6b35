/* Compiles a hipRTC program in two runs of hipcc: the source to textual IR, and the IR to an image.
 *
 * The symbols of name expressions are read from the IR in between. Each expression initialises a
 * variable, its probe, which is taken out again before the second run:
 *
 *     scale<float>   gives   @__anyhip_name_expression_0 = ... ptr @_Z5scaleIfEvPT_ ...
 */
#include "base/clock.h"
#include "base/diagnostic.h"
#include "contract/profile_record.h"
#include "contract/settings.h"
#include "libs/rtc/entry.h"
#include "libs/rtc/key.h"
#include "libs/rtc/options.h"
#include "libs/rtc/prelude.h"
#include "libs/rtc/sources.h"

#include <ctype.h>
#include <string.h>

#define PROBE "__anyhip_name_expression_"
#define OWN_INTEGERS "-D__ANYHIP_RTC_OWN_INTEGERS"

struct rtc_compilation {
    hiprtcProgram program;
    struct rtc_workspace workspace;
    struct rtc_options options; /* for both steps */
    string_array arguments;     /* of the first step */
    bool in_cache;
};

static void append_line_directive(struct text *source, const char *name) {
    text_try_append(source, "#line 1 \"");
    for (; *name; name++) {
        if (strchr("\"\\\r\n", *name))
            text_try_format(source, "\\%03o", *name);
        else
            text_try_append_char(source, *name);
    }
    text_try_append(source, "\"\n");
}

static void append_probe(struct text *source, size_t index, const char *expression) {
    while (isspace((unsigned char)*expression)) expression++;
    append_line_directive(source, "name expression");
    text_try_format(source,
                    "extern \"C\" { __attribute__((device, nodebug)) const volatile void *" PROBE
                    "%zu = (const volatile void *)%s%s; }\n",
                    index, *expression == '&' ? "" : "&", expression);
}

static bool write_source(struct rtc_compilation *unit, const char *path) {
    hiprtcProgram program = unit->program;
    struct text source = {0};
    append_line_directive(&source, program->name);
    text_try_format(&source, "%s\n\n#pragma clang diagnostic ignored \"-Weverything\"\n",
                    string_after_byte_order_mark(program->source));
    for (size_t i = 0; i < program->expressions.count; i++)
        append_probe(&source, i, program->expressions.items[i].expression);
    bool written = workspace_write(&unit->workspace, path, &source);
    text_free(&source);
    return written;
}

/* A header's name may lead anywhere, so clang is told where the text is instead. */
static bool add_header(struct rtc_compilation *unit, size_t index, string_array *arguments) {
    struct rtc_workspace *workspace = &unit->workspace;
    const struct rtc_header *header = &unit->program->headers.items[index];
    const char *path = workspace_path(workspace, workspace_format(workspace, ".%zu", index));
    const char *name = workspace_header_path(workspace, header->name);
    const char *const words[] = {"-Xclang", "-remap-file", "-Xclang",
                                 workspace_format(workspace, "%s;%s", name, path)};
    workspace_add_words(workspace, arguments, words, COUNT_OF(words));
    struct text contents = {.data = (char *)header->contents, .length = strlen(header->contents)};
    return workspace_write(workspace, path, &contents);
}

static struct hash hash_program(hiprtcProgram program) {
    struct hash hash =
        hash_add_string(hash_bytes(program->source, strlen(program->source)), program->name);
    ARRAY_FOR_EACH (header, &program->headers) hash = hash_add_string(hash, header->contents);
    ARRAY_FOR_EACH (name, &program->expressions) hash = hash_add_string(hash, name->expression);
    return hash;
}

/* The identifier must not depend on the temporary folder, or the kernel cache would miss in every
 * run. */
static const char *unit_identifier(struct rtc_compilation *unit) {
    struct hash hash = hash_program(unit->program);
    ARRAY_FOR_EACH (option, &unit->options.words) hash = hash_add_string(hash, *option);
    return workspace_format(&unit->workspace, "-cuid=%s", hash_digits(hash).text);
}

static void add_builtin_headers(struct rtc_workspace *workspace, string_array *arguments) {
    /* Clang's own header comes first, and without the version gives a malloc that traps. */
    const char *const words[] = {
        "-D__HIPCC_RTC__", workspace_format(workspace, "-DHIP_VERSION_MAJOR=%d", HIP_VERSION_MAJOR),
        workspace_format(workspace, "-DHIP_VERSION_MINOR=%d", HIP_VERSION_MINOR), "-include",
        "hip/device/hiprtc_builtins.h"};
    workspace_add_words(workspace, arguments, words, COUNT_OF(words));
}

/* Writes the first step's files, and makes its arguments. */
static bool prepare(struct rtc_compilation *unit) {
    struct rtc_workspace *workspace = &unit->workspace;
    const char *source = workspace_path(workspace, ".hip");
    const char *const first[] = {
        "-I",
        workspace->folder,
        workspace_format(workspace, "-ffile-prefix-map=%s=.", workspace->folder),
        unit_identifier(unit),
        "-fno-color-diagnostics",
        "-S",
        source};
    string_array *arguments = &unit->arguments;
    add_builtin_headers(workspace, arguments);
    workspace_add_words(workspace, arguments, first, COUNT_OF(first));
    if (unit->options.debug) sources_keep(workspace, unit->program, arguments);
    bool written = write_source(unit, source);
    for (size_t i = 0; i < unit->program->headers.count; i++)
        written = written && add_header(unit, i, arguments);
    workspace_add_words(workspace, arguments, unit->options.words.items, unit->options.words.count);
    return written;
}

/* Null if the program gives headers, since one may stand in for a built-in one. */
static const char *find_prelude(struct rtc_compilation *unit, bool own_integers) {
    if (unit->program->headers.count) return NULL;
    struct rtc_workspace *workspace = &unit->workspace;
    string_array options = {0};
    add_builtin_headers(workspace, &options);
    workspace_add_words(workspace, &options, unit->options.words.items, unit->options.words.count);
    if (own_integers) workspace_add_word(workspace, &options, OWN_INTEGERS);
    const char *prelude = prelude_obtain(workspace, &options);
    ARRAY_FREE(&options);
    return prelude;
}

static bool compile_to_text(struct rtc_compilation *unit, bool own_integers, struct text *ir) {
    struct rtc_workspace *workspace = &unit->workspace;
    const size_t count = unit->arguments.count;
    if (own_integers) workspace_add_word(workspace, &unit->arguments, OWN_INTEGERS);
    const char *prelude = find_prelude(unit, own_integers);
    const char *const words[] = {"-Xclang", "-include-pch", "-Xclang", prelude};
    if (prelude) workspace_add_words(workspace, &unit->arguments, words, COUNT_OF(words));
    bool compiled = workspace_run_hipcc(workspace, &unit->arguments, ir);
    unit->arguments.count = count;
    return compiled;
}

static bool tells_of_clashing_types(const char *log) {
    return strstr(log, "redefinition with different types") ||
           strstr(log, "conflicts with declaration already in scope") ||
           strstr(log, "_t' is ambiguous");
}

/* Sources for hipRTC either include <stdint.h>, or have its types with `long long` where it has
 * `long`: from definitions of their own, or from __hip_internal. No built-in header suits both, so
 * a clash gets a second try. */
static bool compile_with_either_integers(struct rtc_compilation *unit, struct text *ir) {
    const bool expects_own = strstr(unit->program->source, "using __hip_internal::int64_t");
    if (compile_to_text(unit, expects_own, ir)) return true;
    struct text *log = &unit->program->log;
    if (!tells_of_clashing_types(text_string(log))) return false;
    text_free(log);
    return compile_to_text(unit, !expects_own, ir);
}

/* Undoes the quoting that LLVM gives to names with unusual characters. */
static const char *read_symbol(struct arena *arena, const char *text) {
    if (*text != '"') return arena_try_copy(arena, text, strcspn(text, " ,)\n"));
    char *symbol = arena_try_copy(arena, text + 1, strcspn(text + 1, "\""));
    if (!symbol) return NULL;
    char *end = symbol;
    for (const char *next = symbol; *next; next++) {
        bool escaped = *next == '\\' && next[1] && next[2];
        *end++ = escaped ? (char)strtol((char[]){next[1], next[2], '\0'}, NULL, 16) : *next;
        if (escaped) next += 2;
    }
    *end = '\0';
    return symbol;
}

/* Turns each probe's line into a comment. */
static void take_out_probes(struct rtc_compilation *unit, struct text *ir) {
    hiprtcProgram program = unit->program;
    static const char marker[] = "\n@" PROBE;
    for (char *line = strstr(ir->data, marker); line; line = strstr(line + 1, marker)) {
        char *rest = NULL;
        size_t index = strtoul(line + strlen(marker), &rest, 10);
        const char *symbol = rest + strcspn(rest, "@\n");
        if (index < program->expressions.count && *symbol == '@') {
            const char *name = read_symbol(&program->arena, symbol + 1);
            program->expressions.items[index].symbol = name;
            unit->workspace.out_of_memory |= !name;
        }
        line[1] = ';';
    }
}

static bool compile_to_image(struct rtc_compilation *unit, const struct text *ir) {
    const char *path = workspace_path(&unit->workspace, ".ll");
    string_array *words = &unit->options.words;
    workspace_add_word(&unit->workspace, words, path);
    if (unit->options.relocatable) workspace_add_word(&unit->workspace, words, "-r");
    return workspace_write(&unit->workspace, path, ir) &&
           workspace_run_hipcc(&unit->workspace, words, &unit->program->image);
}

static bool compile(struct rtc_compilation *unit) {
    struct text ir = {0};
    bool compiled = compile_with_either_integers(unit, &ir);
    if (compiled) take_out_probes(unit, &ir);
    compiled = compiled && compile_to_image(unit, &ir);
    text_free(&ir);
    return compiled && !unit->workspace.out_of_memory && !unit->program->log.failed;
}

static bool make_key(struct rtc_compilation *unit, struct hash *key) {
    *key = hash_program(unit->program);
    return key_add_inputs(&unit->workspace, &unit->arguments, key);
}

/* The result is not kept if a file, or __TIME__, has changed since the key was made. */
static bool compile_and_store(struct rtc_compilation *unit, const struct cache *cache,
                              struct hash key) {
    if (!compile(unit)) return false;
    struct hash key_now;
    if (make_key(unit, &key_now) && hash_equals(key, key_now))
        entry_store(cache, key, unit->program);
    return true;
}

static bool obtain(struct rtc_compilation *unit) {
    const struct cache cache = cache_of_settings();
    struct hash key;
    if (!cache.folder || !make_key(unit, &key)) return compile(unit);
    unit->in_cache = entry_find(&cache, key, unit->program);
    if (unit->in_cache) return true;
    int claim = cache_claim(&cache, key);
    unit->in_cache = entry_find(&cache, key, unit->program);
    bool obtained = unit->in_cache || compile_and_store(unit, &cache, key);
    cache_release(claim);
    return obtained;
}

static void tell_of_time(const struct rtc_compilation *unit, bool succeeded, uint64_t start) {
    profile_compilation(unit->in_cache ? "hiprtcCompileProgram, cached" : "hiprtcCompileProgram",
                        start);
    if (succeeded && settings()->log_compile)
        report("hipRTC program %s: %s in %.1f ms", unit->program->name,
               unit->in_cache ? "found in the cache" : "compiled",
               (double)(clock_nanoseconds() - start) / NANOSECONDS_PER_MILLISECOND);
}

hiprtcResult program_compile(hiprtcProgram program, size_t option_count,
                             const char *const *options) {
    const uint64_t start = clock_nanoseconds();
    text_free(&program->log);
    text_free(&program->image);
    struct rtc_compilation unit = {.program = program};
    bool opened = workspace_open(&unit.workspace, &program->log);
    unit.options = options_gather(&unit.workspace, option_count, options);
    program->relocatable = unit.options.relocatable;

    bool compiled = opened && prepare(&unit) && obtain(&unit);
    ARRAY_FREE(&unit.arguments);
    ARRAY_FREE(&unit.options.words);
    hiprtcResult result =
        workspace_close(&unit.workspace, compiled ? HIPRTC_SUCCESS : HIPRTC_ERROR_COMPILATION);
    if (result) text_free(&program->image);
    tell_of_time(&unit, !result, start);
    return result;
}
