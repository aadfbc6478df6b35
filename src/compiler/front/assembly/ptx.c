/* PTX, statement by statement: scopes, labels, guards and branches.
 *
 *     @p add.s32 a, a, 1;    becomes    if (p) a = __ptx_add_b32(a, 1) */
#include "compiler/front/assembly/ptx.h"

#include <string.h>

/* Hints, and waits for copies, which are done at once here. */
static bool does_nothing(const char *name) {
    static const char *const prefixes[] = {
        ".pragma",        "prefetch",    "applypriority",         "discard.",
        "pmevent",        "setmaxnreg",  "cp.async.commit_group", "cp.async.wait_",
        "griddepcontrol", "fence.proxy", "fence.mbarrier_init",   "mbarrier.inval",
    };
    for (size_t i = 0; i < COUNT_OF(prefixes); i++)
        if (string_starts_with(name, prefixes[i])) return true;
    return false;
}

static void perform(struct assembly_reader *reader, const struct ptx_scopes *scopes,
                    const char *name) {
    struct ptx_instruction self = {.reader = reader, .unit = reader->unit, .name = name};
    ptx_split_name(&self);
    ptx_parse_operands(&self, scopes);
    if (reader->failed) return;
    if (!ptx_access_memory(&self) && !ptx_multiply_matrices(&self) && !ptx_convert(&self) &&
        !ptx_compute(&self))
        assembly_fail(reader);
    if (*ptx_take_rest(&self)) assembly_fail(reader);
}

static void perform_if(struct assembly_reader *reader, const struct ptx_scopes *scopes,
                       const char *name, LLVMValueRef guard) {
    const bool could_skip = reader->may_skip;
    LLVMBasicBlockRef after = helper_begin_if(reader->unit, guard);
    reader->may_skip = true;
    perform(reader, scopes, name);
    reader->may_skip = could_skip;
    helper_end_if(reader->unit, after);
}

/* Spaces may stand before a modifier. */
static const char *read_name(struct assembly_reader *reader) {
    const char *name = assembly_word(reader);
    for (unsigned i = 0; i < ASSEMBLY_MOST_OPERANDS && assembly_peek(reader) == '.'; i++)
        name = unit_format(reader->unit, "%s%s", name, assembly_word(reader));
    return name;
}

static void read_instruction(struct assembly_reader *reader, struct ptx_scopes *scopes) {
    if (assembly_accept(reader, ".reg")) {
        ptx_declare(reader, scopes);
        return;
    }
    LLVMValueRef guard = NULL;
    if (assembly_accept(reader, "@")) {
        const struct assembly_operand predicate = ptx_parse_operand(reader, scopes);
        guard = assembly_read(reader, &predicate, reader->unit->i1);
    }
    const char *name = read_name(reader);
    if (does_nothing(name)) return;
    if (assembly_is_among(name, "bra bra.uni"))
        assembly_branch(reader, assembly_word(reader), guard);
    else if (guard)
        perform_if(reader, scopes, name, guard);
    else
        perform(reader, scopes, name);
}

static bool is_closed(const char *text) {
    for (unsigned depth = 1; (text = strpbrk(text, "{}")); text++) {
        depth = *text == '{' ? depth + 1 : depth - 1;
        if (depth == 0) return true;
    }
    return false;
}

static bool read_label(struct assembly_reader *reader) {
    const char *start = reader->at;
    const char *name = assembly_word(reader);
    if (!*name || !assembly_accept(reader, ":")) {
        reader->at = start;
        return false;
    }
    assembly_place_label(reader, name);
    return true;
}

void ptx_read_statement(struct assembly_reader *reader, const char *text) {
    struct ptx_scopes scopes = {0};
    reader->at = text;
    while (!reader->failed && assembly_peek(reader) != '\0') {
        if (assembly_accept(reader, "{")) {
            scopes.depth += scopes.depth > 0 || is_closed(reader->at);
        } else if (assembly_accept(reader, "}")) {
            ptx_close_scope(&scopes);
        } else if (!assembly_accept(reader, ";") && !read_label(reader)) {
            const char *end = strchrnul(reader->at, ';');
            reader->instruction =
                arena_copy(reader->unit->arena, reader->at, (size_t)(end - reader->at));
            reader->at = reader->instruction;
            read_instruction(reader, &scopes);
            reader->at = end;
        }
    }
    string_map_free(&scopes.by_name);
}
