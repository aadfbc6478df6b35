#include "compiler/request.h"

#include "base/diagnostic.h"
#include "base/file.h"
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
    "FILE is an image, or a file of bitcode or IR; - is standard input. Options:\n"
    "  --kernel=NAME  --target=simd|scalar|ptx  --isa=baseline|avx2|avx512  --block=X,Y,Z\n"
    "  --architecture=sm_NN  --libdevice=FILE  --warp-size=32|64  --debug  --watched  --check\n"
    "  --emit=code|assembly|ir  --dump  --verify  --llvm=-OPTION\n";

static bool choose(const char *value, const char *const *choices, unsigned *choice) {
    for (*choice = 0; choices[*choice]; ++*choice)
        if (string_equals(value, choices[*choice])) return true;
    return false;
}

static bool parse_numbers(const char *text, uint32_t *numbers, unsigned count) {
    for (unsigned i = 0; i < count; i++) {
        char *end = NULL;
        numbers[i] = (uint32_t)strtoul(text, &end, 10);
        if (end == text || *end != (i + 1 < count ? ',' : '\0')) return false;
        text = end + 1;
    }
    return true;
}

static bool parse_switch(struct unit_options *options, const char *argument) {
    const struct {
        const char *name;
        bool *field;
    } switches[] = {
        {"--debug", &options->debug},   {"--watched", &options->watched},
        {"--check", &options->check},   {"--dump", &options->dump},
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
    static const char *const targets[] = {"simd", "scalar", "ptx", NULL};
    static const char *const isas[] = {"baseline", "avx2", "avx512", NULL};
    static const char *const outputs[] = {"code", "assembly", "ir", NULL};
    struct unit_options *options = &request->options;
    const char *value = NULL;
    if (parse_text(argument, "--target=", &value)) return choose(value, targets, &options->target);
    if (parse_text(argument, "--isa=", &value)) return choose(value, isas, &options->isa);
    if (parse_text(argument, "--emit=", &value))
        return choose(value, outputs, &request->output_kind);
    if (parse_text(argument, "--block=", &value)) return parse_numbers(value, options->block, 3);
    if (parse_text(argument, "--warp-size=", &value))
        return parse_numbers(value, &options->warp_size, 1);
    if (parse_text(argument, "--llvm=", &value)) {
        ARRAY_PUSH(&request->llvm_options, value);
        return true;
    }
    return parse_text(argument, "--kernel=", &options->kernel) ||
           parse_text(argument, "--architecture=", &options->architecture) ||
           parse_text(argument, "--libdevice=", &options->libdevice) ||
           parse_switch(options, argument);
}

static bool parse_arguments(struct request *request, int count, char **arguments) {
    static const char *const steps[] = {"module", "kernel", "pass", NULL};
    if (count < 3 || !choose(arguments[1], steps, &request->step)) return false;
    int next = 2;
    if (request->step == STEP_PASS) request->passes = arguments[next++];
    for (; next < count - 1; next++)
        if (!parse_option(request, arguments[next]))
            return report_error("bad option '%s'", arguments[next]);
    struct unit_options *options = &request->options;
    options->has_fma = options->target == UNIT_TARGET_PTX || options->isa != UNIT_ISA_BASELINE;
    if (request->step == STEP_KERNEL && !options->kernel)
        return report_error("this step needs --kernel");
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
        !request->options.check && (image.flags & IMAGE_DEBUG) && (image.flags & IMAGE_UNOPTIMIZED);
    if (image.size == size) return true;
    request->manifest = manifest_read(bytes + image.size, size - image.size);
    return request->manifest || report_error("the manifest is damaged");
}

enum compiler_status request_read(struct request *request, int count, char **arguments) {
    *request = (struct request){.options = {.warp_size = 32, .isa = UNIT_ISA_AVX2}};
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
