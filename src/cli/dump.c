/* anyhip dump: the code that the kernels in a program, library, object or code object become. */
#include "base/demangle.h"
#include "base/diagnostic.h"
#include "base/file.h"
#include "cli/cli.h"
#include "code/code.h"
#include "contract/image.h"
#include "contract/limits.h"
#include "contract/ptx_abi.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct dump {
    struct variant variant;
    const char *program;
    const char *filter; /* a part of the names of the kernels to show, or null */
    const char *folder; /* for a file per kernel, or null for standard output */
    unsigned attempts, failures;
};

static bool parse_target(const char *text, struct variant *variant) {
    if (string_equals(text, "cpu")) return true;
    *variant = (struct variant){TARGET_PTX, .isa = text};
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
    if (!target || !parse_target(target, &dump->variant))
        return usage_error("--target must be cpu, or a GPU architecture from sm_70 on");
    if (block && (dump->variant.target == TARGET_PTX || !parse_block(block, dump->variant.block)))
        return usage_error("--block is for the CPU, and takes up to three sizes whose product is "
                           "at most %d",
                           MAX_BLOCK_THREADS);
    return dump->program ? EXIT_SUCCESS : usage_error("no program was named");
}

static bool write_code(const struct dump *dump, const char *title, const struct code *code) {
    const bool for_cpu = dump->variant.target != TARGET_PTX;
    char *text = xformat("%s %s\n%s\n", for_cpu ? "#" : "//", title, code->bytes);
    bool written = true;
    if (dump->folder) {
        char *path = xformat("%s/%u.%s", dump->folder, dump->attempts, for_cpu ? "s" : "ptx");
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
    dump->failures += !write_code(dump, title, &code);
    code_release(&code);
}

static void dump_module(struct dump *dump, struct code_module *module) {
    const struct manifest *manifest = code_module_manifest(module);
    for (size_t i = 0; i < manifest->kernel_count; i++) {
        const struct manifest_kernel *kernel = &manifest->kernels[i];
        char *name = demangle(kernel->name);
        if (!dump->filter || strstr(name, dump->filter) || strstr(kernel->name, dump->filter))
            dump_kernel(dump, module, kernel->name, name);
        free(name);
    }
}

static void dump_images(struct dump *dump, const struct text *file) {
    struct image image;
    for (size_t offset = 0; image_find(file->data, file->length, &offset, &image);) {
        struct code_module *module = NULL;
        if (code_module_open(image.bytes, image.size, &module) != CODE_OK) {
            dump->failures++;
            continue;
        }
        dump_module(dump, module);
        code_module_close(module);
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
