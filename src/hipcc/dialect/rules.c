#include "hipcc/dialect/rules.h"

#include <ctype.h>
#include <string.h>

#define SPACES " \t\r\n\\"

struct refusal {
    struct mending *mending;
    const struct complaint *error, *note;
};

static bool is_in_name(char character) {
    return isalnum((unsigned char)character) || character == '_';
}

static size_t name_length(const char *at) {
    size_t length = 0;
    while (is_in_name(at[length])) length++;
    return length;
}

static const char *after_spaces(const char *at) { return at + strspn(at, SPACES); }

static const char *before_spaces(const char *start, const char *at) {
    while (at > start && strchr(SPACES, at[-1])) at--;
    return at;
}

static bool follows(const char *start, const char *at, const char *text) {
    const size_t length = strlen(text);
    return (size_t)(at - start) >= length && strncmp(at - length, text, length) == 0;
}

static const char *start_of(struct spot spot) { return text_string(&spot.draft->text); }

/* Null if the name is not there as a whole. */
static const char *find_name(const char *from, const char *to, const char *name) {
    for (const char *at = from; at < to; at += is_in_name(*at) ? name_length(at) : 1)
        if (name_length(at) == strlen(name) && string_starts_with(at, name)) return at;
    return NULL;
}

/* Just behind the last of `stops` that comes before the spot. */
static const char *back_to(struct spot spot, const char *stops) {
    const char *at = spot.at;
    while (at > start_of(spot) && !strchr(stops, at[-1])) at--;
    return at;
}

/* Only as far as the line goes, since comments may stand before it. */
static const char *statement_start(struct spot spot) { return back_to(spot, ";{}\n"); }

static const char *statement_end(struct spot spot) { return spot.at + strcspn(spot.at, ";"); }

static struct spot spelling_of(const struct complaint *complaint) {
    return complaint->in_macro.at ? complaint->in_macro : complaint->spot;
}

/* The name that the error's message has after a phrase. */
static const char *named_in(const struct refusal *refusal, const char *after) {
    const char *name = strstr(refusal->error->message, after) + strlen(after);
    return arena_copy(refusal->mending->arena, name, name_length(name));
}

/* k << <grid, block >> >(), as editors format it. No column moves. */
static void close_up_chevrons(const struct refusal *refusal) {
    const struct spot spot = spelling_of(refusal->error);
    const char *open = back_to(spot, ";"), *close = statement_end(spot);
    while (open < close && !string_starts_with(open, "<< <") && !string_starts_with(open, "<<<"))
        open++;
    while (close > open && !string_starts_with(close, ">> >") && !string_starts_with(close, ">>>"))
        close--;
    if (close == open) return;
    if (open[2] == ' ') draft_edit(spot.draft, open, 4, "<<< ");
    if (close[2] == ' ') draft_edit(spot.draft, close, 4, ">>> ");
}

static bool add_template_at(struct spot spot, const char *name) {
    if (!spot.at) return false;
    const char *start = start_of(spot), *end = statement_end(spot);
    for (const char *at = spot.at; (at = find_name(at, end, name)); at += strlen(name)) {
        const char *before = before_spaces(start, at);
        if (*after_spaces(at + strlen(name)) != '<' ||
            !(follows(start, before, "::") || follows(start, before, ".") ||
              follows(start, before, "->")))
            continue;
        draft_edit(spot.draft, at, 0, "template ");
        return true;
    }
    return false;
}

/* tile<T>::load<4>(p) */
static void add_template(const struct refusal *refusal) {
    const char *name = named_in(refusal, "template name '");
    if (!add_template_at(refusal->error->in_macro, name))
        add_template_at(refusal->error->spot, name);
}

/* Steps back over the name's qualifiers, as `outer::tile<T>::~`. */
static const char *qualified_start(struct spot name) {
    const char *start = start_of(name), *at = name.at;
    if (follows(start, at, "~")) at--;
    while (follows(start, before_spaces(start, at), "::")) {
        at = before_spaces(start, before_spaces(start, at) - 2);
        for (int depth = 0; at > start && (depth > 0 || at[-1] == '>'); at--)
            depth += (at[-1] == '>') - (at[-1] == '<');
        at = before_spaces(start, at);
        while (at > start && is_in_name(at[-1])) at--;
    }
    return at;
}

static void add_attributes(const struct complaint *declaration, const char *attributes) {
    const struct spot name = spelling_of(declaration);
    const char *at = qualified_start(name);
    if (!follows(start_of(name), at, attributes)) draft_edit(name.draft, at, 0, attributes);
}

/* nvcc gives a function the attributes of all its declarations. clang refuses a pair in which just
 * one has both __host__ and __device__. */
static void join_attributes(const struct refusal *refusal) {
    const char *message = refusal->error->message;
    if (strstr(message, "__global__")) return;
    add_attributes(string_starts_with(message, "__host__ __device__") ? refusal->note
                                                                      : refusal->error,
                   " __host__ __device__ ");
}

/* A member that is __device__ only where it is declared, or only where it is defined. */
static void share_device(const struct refusal *refusal) {
    add_attributes(refusal->error, " __device__ ");
    add_attributes(refusal->note, " __device__ ");
}

/* #pragma unroll before something that is no loop. */
static void drop_unroll(const struct refusal *refusal) {
    static const char pragma[] = "#pragma unroll";
    const struct spot spot = refusal->error->spot;
    const char *at = spot.at;
    while (at > start_of(spot) && !string_starts_with(at, pragma)) at--;
    if (string_starts_with(at, pragma)) draft_edit(spot.draft, at, strlen(pragma), "//");
}

/* __device__ __shared__ float tile[4]; in a function. */
static void drop_device(const struct refusal *refusal) {
    static const char device[] = "__device__";
    const struct spot spot = refusal->error->spot;
    if (string_starts_with(spot.at, device) &&
        find_name(statement_start(spot), statement_end(spot), "__shared__"))
        draft_edit(spot.draft, spot.at, strlen(device), "");
}

/* extern __shared__ float tile[32]; is as large as the launch says. */
static void drop_size(const struct refusal *refusal) {
    const struct spot spot = refusal->error->spot;
    const char *name = named_in(refusal, "variable '");
    const char *at = find_name(spot.at, statement_end(spot), name);
    if (at) at = after_spaces(at + strlen(name));
    const size_t length = at && *at == '[' ? strcspn(at + 1, "[]\n") : 0;
    if (length > 0 && at[1 + length] == ']') draft_edit(spot.draft, at + 1, length, "");
}

/* Where the brackets that `at` is in close, or one of `stops` stands outside of further ones. */
static const char *end_of_level(const char *at, const char *stops) {
    for (int depth = 0; *at; at++) {
        depth += (strchr("([{", *at) != NULL) - (strchr(")]}", *at) != NULL);
        if (depth < 0 || (depth == 0 && strchr(stops, *at))) break;
    }
    return at;
}

/* case 0: int x = 1; ... case 1:   becomes   case 0: int x; x = 1; ... */
static void split_initialization(const struct refusal *refusal) {
    const struct spot name = refusal->note->spot;
    const char *start = statement_start(name), *end = name.at + name_length(name.at);
    if (refusal->note->in_macro.at || *after_spaces(end) != '=' ||
        *end_of_level(end, ",;") != ';' || find_name(start, name.at, "const") ||
        find_name(start, name.at, "auto"))
        return;
    draft_edit(name.draft, end, 0,
               arena_format(refusal->mending->arena, "; %.*s", (int)(end - name.at), name.at));
}

/* nvcc runs no constructor for a shared variable, so that becomes a reference to plain bytes. A
 * lambda that copies what it uses would then copy the variable. */
static void skip_constructor(const struct refusal *refusal) {
    const struct spot name = refusal->error->spot;
    const char *start = statement_start(name), *end = end_of_level(name.at, "=;");
    const char *shared = find_name(start, name.at, "__shared__");
    const char *copier = strstr(name.at, "[=");
    if (refusal->error->in_macro.at || !shared || *end != ';' ||
        (copier && copier < end_of_level(name.at, "")))
        return;
    const char *storage = find_name(start, name.at, "static");
    if (storage) draft_edit(name.draft, storage, strlen("static"), "");
    draft_edit(name.draft, shared, strlen("__shared__"), "typedef");
    draft_edit(name.draft, name.at, 0, "__anyhip_type_of_");
    draft_edit(name.draft, end + 1, 0,
               arena_format(refusal->mending->arena, " __ANYHIP_SHARED_BYTES(%.*s);",
                            (int)name_length(name.at), name.at));
}

/* cuda::std is the host's library here, and NVIDIA's lets kernels assign pairs and the like. */
static void open_library(const struct refusal *refusal) {
    const struct spot name = refusal->note->spot;
    const char *start = back_to(name, ";{}");
    refusal->mending->opens_library |= find_name(start, name.at, "_GLIBCXX20_CONSTEXPR") != NULL;
    /* These alone lack that mark. */
    if (string_ends_with(name.draft->path, "/bits/stl_pair.h") &&
        string_starts_with(name.at, "operator="))
        add_attributes(refusal->note, " __host__ __device__ ");
}

static const struct {
    const char *error, *note; /* parts of clang's messages; no note if the error is enough */
    void (*mend)(const struct refusal *refusal);
} rules[] = {
    {"expected expression", NULL, close_up_chevrons},
    {"expected '>>>'", NULL, close_up_chevrons},
    {"'template' keyword prior to dependent template name '", NULL, add_template},
    {"' cannot overload __", "previous declaration is here", join_attributes},
    {"out-of-line definition of", "member declaration nearly matches", share_device},
    {"loop to follow '#pragma unroll'", NULL, drop_unroll},
    {"are not allowed on non-static local variables", NULL, drop_device},
    {"' cannot be 'extern'", NULL, drop_size},
    {"cannot jump from switch statement", "jump bypasses variable initialization",
     split_initialization},
    {"initialization is not supported for __shared__", NULL, skip_constructor},
    {"reference to __host__ function", "declared here", open_library},
    {"no viable overloaded", "call to __host__ function", open_library},
    {"no matching", "call to __host__ function", open_library},
};

bool rules_know(const char *messages) {
    for (size_t i = 0; i < COUNT_OF(rules); i++)
        if (strstr(messages, rules[i].error) && (!rules[i].note || strstr(messages, rules[i].note)))
            return true;
    return false;
}

void rules_apply(struct mending *mending, const struct complaint *error,
                 const struct complaint *note) {
    if (!error->spot.at || (note && !note->spot.at)) return;
    for (size_t i = 0; i < COUNT_OF(rules); i++) {
        const bool note_fits =
            note ? rules[i].note && strstr(note->message, rules[i].note) : !rules[i].note;
        if (note_fits && strstr(error->message, rules[i].error))
            rules[i].mend(&(struct refusal){mending, error, note});
    }
}
