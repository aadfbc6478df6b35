#include "compiler/request.h"

#include "base/diagnostic.h"
#include "base/file.h"
#include "compiler/cpu/isa/isa.h"
#include "contract/image.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static const char usage[] =
    "usage: anyhip-kc module FILE                 write the manifest\n"
    "       anyhip-kc kernel [OPTIONS] FILE       write a shared object, or PTX\n"
    "       anyhip-kc pass NAME,... [OPTIONS] FILE  run passes or tables, and write IR\n"
    "       anyhip-kc survey [OPTIONS] FILE       list what is not supported\n"
    "FILE is an image, or a file of bitcode or IR; - is standard input. Options:\n"
    "  " VARIANT_USAGE "\n"
    "  --kernel=NAME  --libdevice=FILE  --warp-size=32|64  --debug\n"
    "  --emit=code|assembly|ir  --dump  --verify  --llvm=-OPTION\n";

static bool choose(const char *value, const char *const *choices, unsigned *choice) {
    for (*choice = 0; choices[*choice]; ++*choice)
        if (string_equals(value, choices[*choice])) return true;
    return false;
}

static bool parse_number(const char *text, uint32_t *number) {
    char *end = NULL;
    *number = (uint32_t)strtoul(text, &end, 10);
    return end != text && *end == '\0';
}

static bool parse_switch(struct unit_options *options, const char *argument) {
    const struct {
        const char *name;
        bool *field;
    } switches[] = {
        {"--debug", &options->debug},
        {"--dump", &options->dump},
        {"--verify", &options->verify},
    };
    for (size_t i = 0; i < COUNT_OF(switches); i++)
        if (string_equals(argument, switches[i].name)) return *switches[i].field = true;
    return false;
}

static bool parse_text(const char *argument, const char *prefix, const char **field) {
    const char *value = string_after(argument, prefix);
    if (value) *field = value;
    return value != NULL;
}

static bool parse_option(struct request *request, const char *argument) {
    static const char *const outputs[] = {"code", "assembly", "ir", NULL};
    struct unit_options *options = &request->options;
    const char *value = NULL;
    if (variant_parse(&request->variant, argument)) return true;
    if (parse_text(argument, "--emit=", &value))
        return choose(value, outputs, &request->output_kind);
    if (parse_text(argument, "--warp-size=", &value))
        return parse_number(value, &options->warp_size);
    if (parse_text(argument, "--llvm=", &value)) {
        ARRAY_PUSH(&request->llvm_options, value);
        return true;
    }
    return parse_text(argument, "--kernel=", &options->kernel) ||
           parse_text(argument, "--libdevice=", &options->libdevice) ||
           parse_switch(options, argument);
}

static bool choose_isa(struct request *request) {
    request->options.isa = isa_find(request->variant.isa);
    if (!request->options.isa) return report_error("bad option '--isa=%s'", request->variant.isa);
    request->options.has_fma = request->options.isa->has_fma;
    return request->step != STEP_KERNEL || request->options.kernel ||
           report_error("the CPU needs --kernel");
}

static bool parse_arguments(struct request *request, int count, char **arguments) {
    static const char *const steps[] = {"module", "kernel", "pass", "survey", NULL};
    if (count < 3 || !choose(arguments[1], steps, &request->step)) return false;
    int next = 2;
    if (request->step == STEP_PASS) request->passes = arguments[next++];
    for (; next < count - 1; next++)
        if (!parse_option(request, arguments[next]))
            return report_error("bad option '%s'", arguments[next]);
    if (request->variant.target != TARGET_PTX && !choose_isa(request)) return false;
    return next == count - 1;
}

/* What is no image is taken for a module; the parser says if it is neither. */
static bool unpack_input(struct request *request) {
    const char *bytes = text_string(&request->input);
    size_t size = request->input.length;
    struct image image;
    if (image_read(bytes, size, &image)) {
        request->module = bytes;
        request->module_size = size;
        return true;
    }
    request->module = image.bitcode;
    request->module_size = image.bitcode_size;
    request->options.warp_size = image.warp_size;
    request->options.debug |=
        !request->variant.check && (image.flags & IMAGE_DEBUG) && (image.flags & IMAGE_UNOPTIMIZED);
    if (image.size == size || image.bytes != bytes) return true;
    request->manifest = manifest_read(bytes + image.size, size - image.size);
    return request->manifest || report_error("the manifest is damaged");
}

enum compiler_status request_read(struct request *request, int count, char **arguments) {
    *request =
        (struct request){.variant = {.target = TARGET_SIMD},
                         .options = {.warp_size = 32, .has_fma = true, .isa = isa_find(NULL)}};
    if (!parse_arguments(request, count, arguments)) {
        (void)fputs(usage, stderr);
        return COMPILER_BAD_USAGE;
    }
    const char *path = arguments[count - 1];
    if (string_equals(path, "-") ? !file_read_descriptor(STDIN_FILENO, &request->input)
                                 : !file_read(path, &request->input)) {
        report_error("cannot read %s: %s", path, strerror(errno));
        return COMPILER_BAD_USAGE;
    }
    return unpack_input(request) ? COMPILER_SUCCEEDED : COMPILER_INVALID_IMAGE;
}

void request_destroy(struct request *request) {
    text_free(&request->input);
    free(request->manifest);
    ARRAY_FREE(&request->llvm_options);
}
