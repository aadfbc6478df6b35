/* anyhip dump: the code that the kernels in a program, library, object or code object become. */
#include "base/demangle.h"
#include "base/diagnostic.h"
#include "base/file.h"
#include "cli/cli.h"
#include "cli/dump/amd.h"
#include "code/code.h"
#include "contract/image.h"
#include "contract/limits.h"
#include "contract/ptx_abi.h"
#include "contract/settings.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct dump {
    struct variant variant;
    bool for_amd;            /* then the variant means nothing */
    struct architecture gpu; /* whose image is taken where there are several */
    const char *program;
    const char *filter; /* a part of the names of the kernels to show, or null */
    const char *folder; /* for a file per kernel, or null for standard output */
    unsigned attempts, failures;
};

static bool parse_target(const char *text, struct dump *dump) {
    dump->for_amd = !architecture_parse(text, &dump->gpu);
    if (dump->for_amd) return true;
    const bool for_cpu = string_equals(text, "cpu");
    dump->gpu = for_cpu && build_settings()->names_architecture
                    ? build_settings()->native
                    : (struct architecture){.warp_size = 32};
    if (for_cpu) return true;
    dump->variant = (struct variant){TARGET_PTX, .isa = text};
    const char *digits = string_after(text, "sm_");
    return digits && digits[strspn(digits, "0123456789")] == '\0' &&
           strtoul(digits, NULL, 10) >= PTX_OLDEST_ARCHITECTURE;
}

static bool parse_block(const char *text, uint32_t block[3]) {
    block[0] = block[1] = block[2] = 1;
    for (int i = 0; i < 3; i++) {
        char *end = NULL;
        const unsigned long size = strtoul(text, &end, 10);
        if (size == 0 || size > MAX_BLOCK_THREADS) return false;
        block[i] = (uint32_t)size;
        if (*end != ',') return *end == '\0' && block[0] * block[1] * block[2] <= MAX_BLOCK_THREADS;
        text = end + 1;
    }
    return false;
}

static int parse_arguments(char **arguments, struct dump *dump) {
    const char *target = NULL;
    const char *block = NULL;
    for (; *arguments; arguments++) {
        const char *argument = *arguments;
        if (string_starts_with(argument, "--target="))
            target = string_after(argument, "--target=");
        else if (string_starts_with(argument, "--kernel="))
            dump->filter = string_after(argument, "--kernel=");
        else if (string_starts_with(argument, "--block="))
            block = string_after(argument, "--block=");
        else if (string_starts_with(argument, "--output="))
            dump->folder = string_after(argument, "--output=");
        else if (*argument == '-' || dump->program)
            return usage_error("'%s' was not expected", argument);
        else
            dump->program = argument;
    }
    if (!target || !parse_target(target, dump))
        return usage_error("--target must be cpu, a GPU architecture from sm_70 on, or one of "
                           "AMD's such as gfx942");
    if (block && (!string_equals(target, "cpu") || !parse_block(block, dump->variant.block)))
        return usage_error("--block is for the CPU, and takes up to three sizes whose product is "
                           "at most %d",
                           MAX_BLOCK_THREADS);
    return dump->program ? EXIT_SUCCESS : usage_error("no program was named");
}

static bool write_code(const struct dump *dump, const char *title, const char *code) {
    const bool is_ptx = dump->variant.target == TARGET_PTX;
    const char *comment = is_ptx ? "//" : "#";
    char *text = xformat("%s %s\n%s\n", dump->for_amd ? ";" : comment, title, code);
    bool written = true;
    if (dump->folder) {
        char *path = xformat("%s/%u.%s", dump->folder, dump->attempts, is_ptx ? "ptx" : "s");
        if (!folder_create(dump->folder, 0777) || !file_write(path, text, strlen(text), 0666))
            written = report_error("cannot write %s: %s", path, strerror(errno));
        free(path);
    } else {
        (void)fputs(text, stdout);
    }
    free(text);
    return written;
}

static void dump_kernel(struct dump *dump, struct code_module *module, const char *kernel,
                        const char *title) {
    struct code code;
    dump->attempts++;
    if (code_compile_to_text(module, kernel, &dump->variant, &code) != CODE_OK) {
        dump->failures++;
        return;
    }
    dump->failures += !write_code(dump, title, code.bytes);
    code_release(&code);
}

static bool is_wanted(const struct dump *dump, const char *kernel, const char *title) {
    return !dump->filter || strstr(title, dump->filter) || strstr(kernel, dump->filter);
}

static void dump_module(struct dump *dump, const struct image *image) {
    struct code_module *module = NULL;
    if (code_module_open(image->bytes, image->size, &module) != CODE_OK) {
        dump->failures++;
        return;
    }
    const struct manifest *manifest = code_module_manifest(module);
    for (size_t i = 0; i < manifest->kernel_count; i++) {
        const char *kernel = manifest->kernels[i].name;
        char *title = demangle(kernel);
        if (is_wanted(dump, kernel, title)) dump_kernel(dump, module, kernel, title);
        free(title);
    }
    code_module_close(module);
}

static void dump_for_amd(struct dump *dump, const struct image *image) {
    const struct architecture built = image_architecture(image);
    if (!architecture_runs_on(&built, &dump->gpu) && dump->attempts + dump->failures == 0)
        report_warning("the code was built with the macros and the warp size of %s; for that of "
                       "%s, build with --offload-arch=%s",
                       built.processor, dump->gpu.processor, dump->gpu.processor);
    struct amd_listing listing = {0};
    dump->failures += !amd_compile(image, &dump->gpu, &listing);
    ARRAY_FOR_EACH (kernel, &listing.kernels) {
        char *title = demangle(kernel->name);
        struct text code = {0};
        if (is_wanted(dump, kernel->name, title)) {
            dump->attempts++;
            amd_describe_kernel(&listing, kernel, &code);
            dump->failures += !write_code(dump, title, code.data);
        }
        text_free(&code);
        free(title);
    }
    amd_listing_free(&listing);
}

static void dump_images(struct dump *dump, const struct text *file) {
    struct image_set set;
    for (size_t offset = 0; image_find_set(file->data, file->length, &offset, &set);) {
        struct image image;
        if (image_peek(set.bytes, set.size, &dump->gpu, &image)) continue;
        if (dump->for_amd)
            dump_for_amd(dump, &image);
        else
            dump_module(dump, &image);
    }
}

int dump_command(int count, char **arguments) {
    (void)count;
    struct dump dump = {0};
    const int status = parse_arguments(arguments, &dump);
    if (status != EXIT_SUCCESS) return status;

    struct text file = {0};
    if (file_read(dump.program, &file)) {
        dump_images(&dump, &file);
        if (dump.attempts + dump.failures == 0)
            report_error("%s holds no kernel from anyhip's hipcc%s%s", dump.program,
                         dump.filter ? " whose name has " : "", dump.filter ? dump.filter : "");
    } else {
        report_error("cannot read %s: %s", dump.program, strerror(errno));
    }
    text_free(&file);
    return dump.attempts != 0 && dump.failures == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
