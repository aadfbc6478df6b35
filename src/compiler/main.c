/* anyhip-kc, the kernel compiler. The runtime starts it when the cache lacks a manifest or a
 * kernel; contract/compiler_protocol.h says how they talk.
 *
 *   image -> load -> neutral passes -+- cpu passes -+- simd   -+- shared object
 *                                    |              +- scalar -+
 *                                    +- ptx ---------------------- PTX text */
#include "base/diagnostic.h"
#include "base/file.h"
#include "compiler/cpu/cpu.h"
#include "compiler/cpu/link.h"
#include "compiler/cpu/scalar/scalar.h"
#include "compiler/cpu/simd/simd.h"
#include "compiler/front/describe.h"
#include "compiler/front/load.h"
#include "compiler/ir/emit.h"
#include "compiler/ir/pass.h"
#include "compiler/neutral/neutral.h"
#include "compiler/ptx/ptx.h"
#include "compiler/request.h"
#include "compiler/survey.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <unistd.h>

/* Past this the SIMD compiler aborts, and the runtime turns to the scalar engine. Less would do
 * that to large kernels; more would push a small machine into swap first. */
#define SIMD_MEMORY_LIMIT ((rlim_t)4 << 30)

/* For a special version, which nothing waits for. With more it would not finish while kernels keep
 * all cores busy; with less it slows them more. */
enum { SPECIAL_NICENESS = 5 };

static bool (*const compilers[])(struct unit *unit) = {
    [TARGET_SIMD] = simd_compile, [TARGET_SCALAR] = scalar_compile, [TARGET_PTX] = ptx_compile};

static const struct {
    const char *name;
    const struct pass_table *table;
} tables[] = {
    {"neutral", &neutral_passes}, {"cpu", &cpu_passes}, {"simd", &simd_passes},
    {"scalar", &scalar_passes},   {"ptx", &ptx_passes},
};

static bool load_whole(struct unit *unit, const struct request *request) {
    return load_module(unit, request->module, request->module_size) && describe_module(unit);
}

static bool find_entry(struct unit *unit) {
    if (!unit->options.kernel) return true;
    unit->entry = manifest_find_kernel(unit->manifest, unit->options.kernel);
    return unit->entry || unit_error(unit, NULL, "the image has no such kernel");
}

static bool load_for_kernel_step(struct unit *unit, const struct request *request) {
    unit->manifest = request->manifest;
    return (unit->manifest || load_whole(unit, request)) && find_entry(unit) &&
           load_kernel(unit, request->module, request->module_size);
}

static bool emit(struct unit *unit, enum output_kind kind, struct text *output) {
    if (kind == OUTPUT_IR) {
        emit_ir(unit, output);
        return true;
    }
    if (unit->variant.target == TARGET_PTX) return ptx_emit(unit, output);
    return cpu_emit(unit, kind == OUTPUT_ASSEMBLY, output);
}

static bool compile(struct unit *unit, const struct request *request, struct text *output) {
    const enum variant_target target = unit->variant.target;
    unit_note(unit, "%s", target_name(target));
    if (!load_for_kernel_step(unit, request) || !pass_run_table(unit, &neutral_passes))
        return false;
    if (unit->variant.target != TARGET_PTX && !pass_run_table(unit, &cpu_passes)) return false;
    /* The back end turns malformed IR into wrong code more often than into a crash. */
    return compilers[target](unit) && pass_verify(unit, target_name(target)) &&
           emit(unit, request->output_kind, output);
}

static void limit_memory(void) {
#if !defined(__SANITIZE_ADDRESS__) && !defined(__SANITIZE_THREAD__) /* shadow memory would count   \
                                                                     */
    struct rlimit limit;
    if (getrlimit(RLIMIT_DATA, &limit) != 0 || limit.rlim_cur <= SIMD_MEMORY_LIMIT) return;
    limit.rlim_cur = SIMD_MEMORY_LIMIT;
    setrlimit(RLIMIT_DATA, &limit);
#endif
}

static bool run_kernel_step(struct unit *unit, const struct request *request, struct text *output) {
    if (unit->variant.target == TARGET_SIMD) limit_memory();
    if (unit->variant.facts.known) (void)!nice(SPECIAL_NICENESS);
    if (compile(unit, request, output)) return true;
    if (unit->status != UNIT_DECLINED || unit->variant.target != TARGET_SIMD ||
        unit->variant.facts.known)
        return false;
    char *reason = xstrdup(unit->problem);
    struct variant variant = request->variant;
    variant.target = TARGET_SCALAR;
    unit_destroy(unit);
    unit_init(unit, &variant, &request->options);
    bool compiled = compile(unit, request, output);
    unit_note(unit, "fell back: %s", reason);
    free(reason);
    return compiled;
}

static bool run_named(struct unit *unit, const char *name) {
    for (size_t i = 0; i < COUNT_OF(tables); i++) {
        if (string_equals(name, tables[i].name)) return pass_run_table(unit, tables[i].table);
        const struct pass *pass = pass_find(tables[i].table, name);
        if (pass) return pass_run(unit, pass);
    }
    return unit_error(unit, NULL, "there is no pass '%s'", name);
}

static bool run_pass_step(struct unit *unit, const struct request *request, struct text *output) {
    unit->options.verify = true;
    if (!load_whole(unit, request) || !find_entry(unit)) return false;
    char *names = arena_string(unit->arena, request->passes);
    for (const char *name = strsep(&names, ","); name; name = strsep(&names, ","))
        if (!run_named(unit, name)) return false;
    emit_ir(unit, output);
    return true;
}

static bool run_module_step(struct unit *unit, const struct request *request, struct text *output) {
    if (!load_whole(unit, request)) return false;
    manifest_write(unit->manifest, output);
    return true;
}

static bool run_step(struct unit *unit, const struct request *request, struct text *output) {
    if (request->step == STEP_MODULE) return run_module_step(unit, request, output);
    if (request->step == STEP_SURVEY)
        return load_module(unit, request->module, request->module_size) && survey_run(unit, output);
    if (request->step == STEP_PASS) return run_pass_step(unit, request, output);
    return run_kernel_step(unit, request, output);
}

static enum compiler_status serve(const struct request *request) {
    ARRAY_FOR_EACH (option, &request->llvm_options) pass_set_llvm_option(*option);
    struct unit unit;
    unit_init(&unit, &request->variant, &request->options);
    struct text output = {0};
    enum compiler_status status = COMPILER_SUCCEEDED;
    if (!run_step(&unit, request, &output))
        status = unit.manifest ? COMPILER_UNSUPPORTED : COMPILER_INVALID_IMAGE;
    else if (!file_write_descriptor(STDOUT_FILENO, output.data, output.length))
        status = COMPILER_BAD_USAGE;
    const char *message = status == COMPILER_SUCCEEDED ? unit.notes : unit.message;
    if (message) (void)fprintf(stderr, "%s\n", message);
    text_free(&output);
    unit_destroy(&unit);
    return status;
}

int main(int count, char **arguments) {
    diagnostic_set_program("anyhip-kc");
    /* The program that waits for us must leave behind neither us nor our core dump. */
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
    struct request request;
    enum compiler_status status = request_read(&request, count, arguments);
    if (status == COMPILER_SUCCEEDED) status = serve(&request);
    if (request.llvm_options.count > 0) LLVMShutdown(); /* prints what they have gathered */
    request_destroy(&request);
    return (int)status;
}
