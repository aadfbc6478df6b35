/* hipconfig: tells build systems where things are. Under the names of ROCm's tools that list GPUs,
 * it prints the architecture to compile for. */
#include "base/diagnostic.h"
#include "base/path.h"
#include "base/text.h"
#include "contract/settings.h"
#include "hipcc/identity.h"

#include <stdio.h>

struct fact {
    const char *short_option, *option, *meaning;
    bool has_prefix; /* the value is `before`, the installation's folder, and `after` */
    const char *before, *after;
};

static const struct fact facts[] = {
    {"-v", "--version", "HIP version", false, HIP_VERSION_TEXT, ""},
    {"-p", "--path", "HIP_PATH", true, "", ""},
    {"-R", "--rocmpath", "ROCM_PATH", true, "", ""},
    {"-c", "--compiler", "HIP_COMPILER", false, "clang", ""},
    {"-P", "--platform", "HIP_PLATFORM", false, "amd", ""},
    {"-r", "--runtime", "HIP_RUNTIME", false, "rocclr", ""},
    {"-C", "--cpp_config", "CPP_CONFIG", true, " -D__HIP_PLATFORM_AMD__ -I", "/include"},
    {"-l", "--hipclangpath", "HIP_CLANG_PATH", true, "", "/lib/llvm/bin"},
};

static void print_value(const struct fact *fact) {
    printf("%s%s%s", fact->before, fact->has_prefix ? path_prefix() : "", fact->after);
}

static void print_all(void) {
    for (size_t i = 0; i < COUNT_OF(facts); i++) {
        printf("%s: ", facts[i].meaning);
        print_value(&facts[i]);
        putchar('\n');
    }
    puts("anyhip version: " ANYHIP_VERSION);
}

static void print_help(void) {
    puts("usage: hipconfig [OPTION...]\n\nPrints the values that build systems ask for:");
    for (size_t i = 0; i < COUNT_OF(facts); i++)
        printf("  %s, %-15s %s\n", facts[i].short_option, facts[i].option, facts[i].meaning);
    puts("  -f, --full          all of them (the default)\n"
         "  -n, --newline       end a single value with a newline\n"
         "  -h, --help          this text");
}

static bool is_option(const char *word, const char *short_option, const char *option) {
    return string_equals(word, short_option) || string_equals(word, option);
}

static const struct fact *find_fact(const char *word) {
    for (size_t i = 0; i < COUNT_OF(facts); i++)
        if (is_option(word, facts[i].short_option, facts[i].option)) return &facts[i];
    return NULL;
}

static bool is_gpu_lister(const char *name) {
    return string_equals(name, "rocm_agent_enumerator") || string_equals(name, "amdgpu-arch") ||
           string_equals(name, "offload-arch");
}

int main(int argc, char **argv) {
    diagnostic_set_program("hipconfig");
    if (is_gpu_lister(path_name(argv[0]))) {
        if (build_settings()->invalid) return 1;
        puts(build_settings()->native.processor);
        return 0;
    }
    bool newline = false;
    if (argc == 1) print_all();
    for (int i = 1; i < argc; i++) {
        const struct fact *fact = find_fact(argv[i]);
        if (fact)
            print_value(fact);
        else if (is_option(argv[i], "-f", "--full"))
            print_all();
        else if (is_option(argv[i], "-n", "--newline"))
            newline = true;
        else if (is_option(argv[i], "-h", "--help"))
            print_help();
        else
            return !report_error("unknown option '%s'; see hipconfig --help", argv[i]);
    }
    if (newline) putchar('\n');
    return 0;
}
