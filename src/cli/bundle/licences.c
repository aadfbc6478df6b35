#include "cli/bundle/licences.h"

#include "base/path.h"
#include "base/process.h"

#include <glob.h>
#include <string.h>

static bool add_own(struct copier *copier) {
    static const char *const patterns[] = {"anyhip/LICENSE*", "anyhip/licenses"};
    bool added = true;
    for (size_t i = 0; added && i < COUNT_OF(patterns); i++) {
        glob_t found;
        if (!path_match(path_prefix(), arena_format(&copier->arena, "share/doc/%s", patterns[i]),
                        &found))
            continue;
        for (size_t k = 0; added && k < found.gl_pathc; k++) {
            const char *file = found.gl_pathv[k];
            added = copier_add(copier, file,
                               arena_format(&copier->arena, "licenses/anyhip/%s", path_name(file)));
        }
        globfree(&found);
    }
    return added;
}

/* dpkg-query prints "PACKAGE[:ARCHITECTURE]: FILE", and may know a file of /usr/lib as one of /lib.
 */
static bool add_debians(struct copier *copier, size_t count) {
    string_array arguments = {0};
    ARRAY_PUSH(&arguments, "dpkg-query");
    ARRAY_PUSH(&arguments, "--search");
    for (size_t i = 0; i < count; i++) {
        const char *file = copier->foreign.items[i];
        ARRAY_PUSH(&arguments, file);
        if (string_starts_with(file, "/usr/")) ARRAY_PUSH(&arguments, file + strlen("/usr"));
    }
    ARRAY_PUSH(&arguments, NULL);
    struct text output = {0};
    struct text errors = {0};
    process_run(
        &(struct invocation){.arguments = arguments.items, .output = &output, .errors = &errors});
    bool added = true;
    for (char *lines = output.data; added && lines;) {
        char *package = strsep(&lines, "\n");
        package[strcspn(package, ":,")] = '\0';
        struct path licence;
        if (*package && path_find(&licence, "/usr/share/doc/%s/copyright", package))
            added = copier_add(copier, licence.text,
                               arena_format(&copier->arena, "licenses/%s", package));
    }
    text_free(&output);
    text_free(&errors);
    ARRAY_FREE(&arguments);
    return added;
}

bool licences_add(struct copier *copier) {
    struct text list = {0};
    text_append(&list, "Besides files of anyhip " ANYHIP_VERSION
                       ", this folder holds copies of the following.\n"
                       "Their licences apply to whoever passes it on.\n\n");
    ARRAY_FOR_EACH (file, &copier->foreign) text_format(&list, "%s\n", *file);
    const bool added = copier_write(copier, "licenses/README", list.data, false) &&
                       add_debians(copier, copier->foreign.count) && add_own(copier);
    text_free(&list);
    return added;
}
