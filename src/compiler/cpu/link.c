/* From an engine's module to a shared object. Nothing touches the disk. */
#include "compiler/cpu/link.h"
#include "base/array.h"
#include "base/file.h"
#include "base/path.h"
#include "base/process.h"
#include "compiler/cpu/common/weak_order.h"
#include "compiler/cpu/isa/isa.h"
#include "compiler/ir/emit.h"
#include "compiler/ir/ir.h"
#include "compiler/ir/pass.h"
#include "contract/compiler_protocol.h"
#include "contract/parts.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

/* Also where `ld` is a link to lld. */
static bool is_lld(const char *linker) {
    char real[PATH_MAX];
    return realpath(linker, real) && strstr(path_name(real), "lld");
}

/* Kernels import from the runtime, and through it from libm and libgcc. Naming it makes that work
 * also where a program has opened the runtime with RTLD_LOCAL. */
static bool run_linker(struct unit *unit, int object, int library, struct text *output) {
    struct path linker;
    if (!part_find_linker(&linker))
        return unit_error(unit, NULL, "there is no linker; %s", part_advice(PART_LINKER).text);
    /* lld would put a temporary file beside its output, and GNU's linker needs a file. */
    const bool prints = is_lld(linker.text);
    char *runtime = path_in_prefix("lib/libamdhip64.so");
    const char *start[] = {
        linker.text,
        "-shared",
        "-Bsymbolic",
        "-znow",
        "-znoexecstack",
        "--eh-frame-hdr",
        "-o",
        prints ? "-" : unit_format(unit, "/proc/self/fd/%d", library),
        unit_format(unit, "/proc/self/fd/%d", object),
        unit_format(unit, "%s/" COMPILER_LIBRARY_FOLDER "/libkernel-support.a", path_prefix()),
    };
    string_array arguments = {0};
    for (size_t i = 0; i < COUNT_OF(start); i++) ARRAY_PUSH(&arguments, start[i]);
    /* A portable installation may meet a libgcc that is too old to convert halves. */
    struct path builtins;
    if (path_find(&builtins, "%s/" COMPILER_LIBRARY_FOLDER "/libbuiltins.a", path_prefix()))
        ARRAY_PUSH(&arguments, builtins.text);
    if (file_exists(runtime)) ARRAY_PUSH(&arguments, runtime);
    ARRAY_PUSH(&arguments, NULL);
    struct text messages = {0};
    struct process_result result = process_run(&(struct invocation){
        .arguments = arguments.items, .output = prints ? output : &messages, .errors = &messages});
    if (!process_succeeded(result)) {
        char *end = process_describe(result);
        unit_error(unit, NULL, "the linker %s %s\n%s", linker.text, end, text_string(&messages));
        free(end);
    }
    text_free(&messages);
    ARRAY_FREE(&arguments);
    free(runtime);
    return process_succeeded(result);
}

static bool link_object(struct unit *unit, const struct text *code, struct text *output) {
    int object = memfd_create("object", 0);
    int library = memfd_create("library", 0);
    bool linked =
        object >= 0 && library >= 0 && file_write_descriptor(object, code->data, code->length) &&
        run_linker(unit, object, library, output) && file_read_descriptor(library, output);
    if (!linked) unit_error(unit, NULL, "cannot link: %s", strerror(errno));
    if (object >= 0) close(object);
    if (library >= 0) close(library);
    return linked;
}

bool cpu_emit(struct unit *unit, bool assembly, struct text *output) {
    const struct isa *isa = unit->options.isa;
    if (isa->reorders_memory) cpu_weak_order(unit);
    if (isa->finish) isa->finish(unit);
    /* The scheduler compares every pair of a block's memory accesses, up to this many. With its
     * default of 1000, that is half the compile time of a kernel with unrolled barriers. */
    pass_set_llvm_option("-dag-maps-huge-region=128");
    if (assembly) return emit_module(unit, LLVMAssemblyFile, output);
    struct text code = {0};
    bool emitted = emit_module(unit, LLVMObjectFile, &code) && link_object(unit, &code, output);
    text_free(&code);
    return emitted;
}
