/* Compiles a hipRTC program in two runs of hipcc: the source to textual IR, and the IR to an image.
 *
 * The symbols of name expressions are read from the IR in between. Each expression initialises a
 * variable, its probe, which is taken out again before the second run:
 *
 *     scale<float>   gives   @__anyhip_name_expression_0 = ... ptr @_Z5scaleIfEvPT_ ...
 */
#include "base/hash.h"
#include "libs/rtc/program.h"
#include "libs/rtc/workspace.h"

#include <ctype.h>
#include <string.h>

#define PROBE "__anyhip_name_expression_"

struct rtc_compilation {
    hiprtcProgram program;
    struct rtc_workspace workspace;
    string_array options; /* for both steps */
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
    const char *name =
        header->name[0] == '/' ? header->name : workspace_path(workspace, header->name);
    const char *const words[] = {"-Xclang", "-remap-file", "-Xclang",
                                 workspace_format(workspace, "%s;%s", name, path)};
    workspace_add_words(workspace, arguments, words, COUNT_OF(words));
    struct text contents = {.data = (char *)header->contents, .length = strlen(header->contents)};
    return workspace_write(workspace, path, &contents);
}

/* The identifier must not depend on the temporary folder, or the kernel cache would miss in every
 * run. */
static const char *unit_identifier(struct rtc_compilation *unit) {
    hiprtcProgram program = unit->program;
    struct hash hash =
        hash_add_string(hash_bytes(program->source, strlen(program->source)), program->name);
    ARRAY_FOR_EACH (header, &program->headers) hash = hash_add_string(hash, header->contents);
    ARRAY_FOR_EACH (option, &unit->options) hash = hash_add_string(hash, *option);
    return workspace_format(&unit->workspace, "-cuid=%s", hash_digits(hash).text);
}

static bool compile_to_text(struct rtc_compilation *unit, struct text *ir) {
    struct rtc_workspace *workspace = &unit->workspace;
    const char *source = workspace_path(workspace, ".hip");
    /* Clang's own header comes first, and without the version gives a malloc that traps. */
    const char *const first[] = {
        "-D__HIPCC_RTC__",
        workspace_format(workspace, "-DHIP_VERSION_MAJOR=%d", HIP_VERSION_MAJOR),
        workspace_format(workspace, "-DHIP_VERSION_MINOR=%d", HIP_VERSION_MINOR),
        "-include",
        "hip/device/hiprtc_builtins.h",
        "-I",
        workspace->folder,
        workspace_format(workspace, "-ffile-prefix-map=%s=.", workspace->folder),
        unit_identifier(unit),
        "-fno-color-diagnostics",
        "-S",
        source};
    string_array arguments = {0};
    workspace_add_words(workspace, &arguments, first, COUNT_OF(first));
    workspace_add_words(workspace, &arguments, unit->options.items, unit->options.count);
    bool compiled = write_source(unit, source);
    for (size_t i = 0; i < unit->program->headers.count; i++)
        compiled = compiled && add_header(unit, i, &arguments);
    compiled = compiled && workspace_run_hipcc(workspace, &arguments, ir);
    ARRAY_FREE(&arguments);
    return compiled;
}

/* Sources for hipRTC either include <stdint.h>, or define its types themselves with `long long`
 * where it has `long`. No built-in header suits both, so a clash gets a second try. */
static bool compile_with_either_integers(struct rtc_compilation *unit, struct text *ir) {
    if (compile_to_text(unit, ir)) return true;
    struct text *log = &unit->program->log;
    if (!strstr(text_string(log), "redefinition with different types")) return false;
    text_free(log);
    workspace_add_word(&unit->workspace, &unit->options, "-D__ANYHIP_RTC_OWN_INTEGERS");
    return compile_to_text(unit, ir);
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
    workspace_add_word(&unit->workspace, &unit->options, path);
    if (unit->program->relocatable) workspace_add_word(&unit->workspace, &unit->options, "-r");
    return workspace_write(&unit->workspace, path, ir) &&
           workspace_run_hipcc(&unit->workspace, &unit->options, &unit->program->image);
}

static void add_option(struct rtc_compilation *unit, const char *option) {
    const char *architecture = string_after(option, "--gpu-architecture");
    if (architecture) option = workspace_format(&unit->workspace, "--offload-arch%s", architecture);
    if (string_equals(option, "-fgpu-rdc")) unit->program->relocatable = true;
    if (string_equals(option, "-fno-gpu-rdc")) unit->program->relocatable = false;
    workspace_add_word(&unit->workspace, &unit->options, option);
}

static void add_options_from_environment(struct rtc_compilation *unit) {
    const char *text = getenv("HIPRTC_COMPILE_OPTIONS_APPEND");
    char *rest = text ? arena_try_string(&unit->workspace.arena, text) : NULL;
    unit->workspace.out_of_memory |= text && !rest;
    for (const char *word = strsep(&rest, " \t\n"); word; word = strsep(&rest, " \t\n"))
        if (*word) add_option(unit, word);
}

hiprtcResult program_compile(hiprtcProgram program, size_t option_count,
                             const char *const *options) {
    text_free(&program->log);
    text_free(&program->image);
    program->relocatable = false;
    struct rtc_compilation unit = {.program = program};
    bool opened = workspace_open(&unit.workspace, &program->log);
    add_option(&unit, "-O3");
    add_options_from_environment(&unit);
    for (size_t i = 0; i < option_count; i++) add_option(&unit, options[i]);

    struct text ir = {0};
    bool compiled = opened && compile_with_either_integers(&unit, &ir);
    if (compiled) take_out_probes(&unit, &ir);
    compiled = compiled && compile_to_image(&unit, &ir);
    text_free(&ir);
    ARRAY_FREE(&unit.options);
    hiprtcResult result =
        workspace_close(&unit.workspace, compiled ? HIPRTC_SUCCESS : HIPRTC_ERROR_COMPILATION);
    if (result) text_free(&program->image);
    return result;
}
