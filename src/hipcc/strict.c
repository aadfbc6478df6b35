#include "hipcc/strict.h"

#include "base/demangle.h"
#include "base/diagnostic.h"
#include "contract/amd_back_end.h"
#include "hipcc/clang.h"

#include <string.h>

static bool report_undefined(const char *symbol, const struct image *header) {
    char *name = demangle(symbol);
    report_error("undefined symbol in the device code for %s: %s", header->architecture, name);
    free(name);
    return false;
}

/* Not by linking, since ROCm's libraries are not there to define their part. */
static bool check_symbols(struct session *session, const struct image *header, const char *object) {
    struct text symbols = {0};
    struct tool_job job = llvm_tool_job(session, "llvm-nm");
    JOB_ADD(&job, "--undefined-only", "--no-weak", "--just-symbol-name", "--quiet", object);
    job.output = &symbols;
    bool defined = job_run(session, &job);
    char *rest = symbols.data;
    for (const char *symbol = strsep(&rest, "\n"); symbol; symbol = strsep(&rest, "\n"))
        if (*symbol && !amd_back_end_supplies(symbol)) defined = report_undefined(symbol, header);
    text_free(&symbols);
    return defined;
}

bool strict_check_code(struct session *session, const struct image *header, const char *bitcode) {
    const char *object = session_temporary(session, "amdgpu.o");
    if (!object) return false;
    struct tool_job job = {0};
    amd_back_end_command(header, bitcode, session->options->switches.standard_parallelism,
                         &session->arena, &job.arguments);
    JOB_ADD(&job, "-c", "-o", object);
    if (job_run(session, &job)) return check_symbols(session, header, object);
    return report_error("AMD's back end refuses the device code for %s (--strict)",
                        header->architecture);
}
