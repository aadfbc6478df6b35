/* anyhip env: shell commands that lead builds made for ROCm to this installation. */
#include "base/path.h"
#include "base/text.h"
#include "cli/cli.h"
#include "cli/quote.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const struct variable {
    const char *name;
    const char *in_prefix;
    bool is_list; /* of folders, to which ours is added at the front */
} variables[] = {
    {"ROCM_PATH", "", false},
    {"ROCM_HOME", "", false},
    {"HIP_PATH", "", false},
    {"HIP_CLANG_PATH", "/lib/llvm/bin", false},
    {"HIPCXX", "/lib/llvm/bin/clang++", false},
    {"PATH", "/bin", true},
    {"CMAKE_PREFIX_PATH", "", true},
    {"PKG_CONFIG_PATH", "/lib/pkgconfig", true},
    {"LD_LIBRARY_PATH", "/lib", true},
};

/* Leaves out the folder that `value` starts as, so that a second `eval` changes nothing. */
static void append_other_folders(struct text *value, const char *folders) {
    const size_t own_length = value->length;
    for (const char *at = folders && *folders ? folders : NULL; at;) {
        const size_t length = strcspn(at, ":");
        if (length != own_length || strncmp(at, value->data, length) != 0)
            text_format(value, ":%.*s", (int)length, at);
        at = at[length] ? at + length + 1 : NULL;
    }
}

static void print_variable(const struct variable *variable) {
    struct text value = {0};
    text_format(&value, "%s%s", path_prefix(), variable->in_prefix);
    if (variable->is_list) append_other_folders(&value, getenv(variable->name));
    char *word = quote_for_shell(text_string(&value));
    printf("export %s=%s\n", variable->name, word);
    free(word);
    text_free(&value);
}

int env_command(int count, char **arguments) {
    if (count != 0) return usage_error("'%s' was not expected", arguments[0]);
    /* Every program would then load its libraries from a folder that is not only ours. */
    const bool shares_lib = path_prefix_is_conda() || string_equals(path_prefix(), "/usr");
    for (size_t i = 0; i < COUNT_OF(variables); i++) {
        if (!shares_lib || !string_equals(variables[i].name, "LD_LIBRARY_PATH"))
            print_variable(&variables[i]);
    }
    puts("export HIP_PLATFORM=amd");
    return EXIT_SUCCESS;
}
