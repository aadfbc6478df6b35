#include "hipcc/cuda.h"

#include "base/file.h"
#include "base/path.h"
#include "contract/cuda_architecture.h"
#include "contract/image.h"

#include <string.h>
#include <sys/stat.h>

static bool is_in_prefix(struct session *session, const char *folder, const char *header) {
    return file_exists(arena_format(&session->arena, "%s/%s/%s", path_prefix(), folder, header));
}

/* The path may lead through a folder that the command line names. */
static bool is_hip_header(struct session *session, const char *path) {
    for (const char *rest = path; rest; rest = strchr(rest, '/')) {
        rest += *rest == '/';
        bool amd = string_starts_with(rest, "hip") || string_starts_with(rest, "roc") ||
                   string_starts_with(rest, "rccl");
        if (amd && is_in_prefix(session, "include", rest)) return true;
    }
    return false;
}

/* Both have a Thrust. A header that was found is the program's own. */
static bool is_cuda_header(struct session *session, const char *path) {
    return is_in_prefix(session, "cuda/include", path) && !is_in_prefix(session, "include", path) &&
           !file_exists(path);
}

/* Without system folders this takes milliseconds, and names what is not found as it was written.
 * The errors that follow from missing macros do not stop the list. */
static void list_includes(struct session *session, const struct command_word *source,
                          struct text *list) {
    struct text errors = {0};
    struct tool_job job = {0};
    JOB_ADD(&job, session_keep(session, path_of_llvm_tool("clang++")), "-w", "-ferror-limit=0",
            "-nostdinc", "-nogpuinc", "-nogpulib", "--cuda-host-only", "-D__HIP_PLATFORM_AMD__",
            "-D__ANYHIP__", "-M", "-MG");
    /* The device side's flags ask for no files of dependencies. */
    ARRAY_FOR_EACH (word, &session->options->words)
        if (word->steps & STEP_DEVICE) JOB_ADD(&job, word->text);
    JOB_ADD(&job, "-x", "hip", source->text);
    ARRAY_PUSH(&job.arguments, NULL);
    process_run(
        &(struct invocation){.arguments = job.arguments.items, .output = list, .errors = &errors});
    ARRAY_FREE(&job.arguments);
    text_free(&errors);
}

static bool can_be_read_twice(const char *path) {
    struct stat status;
    return !string_equals(path, "-") && stat(path, &status) == 0 && S_ISREG(status.st_mode);
}

bool cuda_is_source(struct session *session, const struct command_word *source) {
    const struct options *options = session->options;
    if (options->cuda_capability) return true;
    if (!word_is_hip_source(source) || string_ends_with(source->text, ".hip") ||
        !can_be_read_twice(source->text) || options->switches.standard_parallelism ||
        options->switches.without_headers || options->switches.strict)
        return false;
    bool cuda = source->cuda;
    bool hip = false;
    struct text list = {0};
    list_includes(session, source, &list);
    char *rest = list.data;
    for (char *path = strsep(&rest, " \n"); path && !hip; path = strsep(&rest, " \n")) {
        hip = is_hip_header(session, path);
        cuda = cuda || is_cuda_header(session, path);
    }
    text_free(&list);
    return cuda && !hip;
}

void cuda_add_headers(struct session *session, struct tool_job *job) {
    JOB_ADD(job, "-isystem", session_keep(session, path_in_prefix("cuda/include")));
}

void cuda_add_language(struct session *session, struct tool_job *job) {
    unsigned capability = session->options->cuda_capability;
    JOB_ADD(job,
            arena_format(&session->arena, "-D__ANYHIP_CUDA__=%u0",
                         capability ? capability : CUDA_DEFAULT_CAPABILITY),
            "-include", "anyhip/nvcc.h");
    JOB_ADD(job, "-Xclang", "-default-function-attr", "-Xclang", IMAGE_CUDA_ATTRIBUTE);
}
