#include "hipcc/cuda.h"

#include "base/file.h"
#include "base/path.h"
#include "contract/cuda_architecture.h"
#include "contract/image.h"

#include <ctype.h>
#include <stdlib.h>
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

/* For a source whose only telling header is Thrust's, which includes the runtime of either. */
static bool calls_hip(const char *path) {
    struct text source = {0};
    bool found = false;
    file_read(path, &source);
    for (const char *at = text_string(&source); !found && (at = strstr(at, "hip")); at++)
        found = (isupper((unsigned char)at[3]) || at[3] == ':') &&
                (at == source.data || !isalnum((unsigned char)at[-1]));
    text_free(&source);
    return found;
}

static bool may_be_cuda(const struct options *options, const struct command_word *source) {
    return word_is_hip_source(source) && !string_ends_with(source->text, ".hip") &&
           can_be_read_twice(source->text) && !options->names_amd_gpu &&
           !options->switches.standard_parallelism && !options->switches.without_headers;
}

bool cuda_is_source(struct session *session, const struct command_word *source) {
    if (session->options->cuda_capability) return true;
    if (!may_be_cuda(session->options, source)) return false;
    bool hip = false, cuda = false, thrust = false;
    struct text list = {0};
    list_includes(session, source, &list);
    char *rest = list.data;
    for (char *path = strsep(&rest, " \n"); path && !hip; path = strsep(&rest, " \n")) {
        hip = is_hip_header(session, path);
        cuda = cuda || is_cuda_header(session, path);
        thrust = thrust || string_starts_with(path, "thrust/");
    }
    text_free(&list);
    return !hip && (cuda || (source->cuda && !(thrust && calls_hip(source->text))));
}

/* Also for the folder of CUB and Thrust in it. Ours lacks this header. */
static bool is_real_toolkit(struct session *session, const char *folder) {
    return file_exists(arena_format(&session->arena, "%s/crt/host_config.h", folder)) ||
           (string_starts_with(path_name(folder), "cccl") &&
            file_exists(arena_format(&session->arena, "%s/../crt/host_config.h", folder)));
}

/* The system's folders come after ours anyway, and hold other headers too. */
static const char *const system_folders[] = {"/usr/local/include", "/usr/include"};

const char *cuda_redirect(struct session *session, const char *word) {
    const char *folder = string_after(word, "-isystem");
    if (!folder) folder = word;
    if (folder[0] == '-' || !strstr(folder, "include") || !is_real_toolkit(session, folder))
        return word;
    for (size_t i = 0; i < COUNT_OF(system_folders); i++)
        if (string_starts_with(folder, system_folders[i])) return word;
    return arena_format(&session->arena, "%.*s%s/cuda/include", (int)(folder - word), word,
                        path_prefix());
}

/* clang searches the folders of CPATH before ours. */
static void redirect_search_path(struct session *session) {
    const char *setting = getenv("CPATH");
    if (!setting) return;
    struct text path = {0};
    char *rest = arena_string(&session->arena, setting);
    for (const char *folder = strsep(&rest, ":"); folder; folder = strsep(&rest, ":"))
        text_format(&path, "%s%s", cuda_redirect(session, folder), rest ? ":" : "");
    setenv("CPATH", text_string(&path), true);
    text_free(&path);
}

/* A HIP program may bring a hip_runtime.h that leads to CUDA. Our headers need the real one, which
 * serves the program too. */
static bool has_own_hip_runtime(struct session *session) {
    bool names_folder = false;
    ARRAY_FOR_EACH (word, &session->options->words) {
        if (names_folder &&
            file_exists(arena_format(&session->arena, "%s/hip/hip_runtime.h", word->text)))
            return true;
        names_folder = string_equals(word->text, "-I");
    }
    return false;
}

void cuda_add_headers(struct session *session, struct tool_job *job) {
    JOB_ADD(job, has_own_hip_runtime(session) ? "-I" : "-isystem",
            session_keep(session, path_in_prefix("cuda/include")));
    redirect_search_path(session);
    for (size_t i = 0; i < COUNT_OF(system_folders); i++)
        if (is_real_toolkit(session, system_folders[i]))
            JOB_ADD(job, "-isystem", session_keep(session, path_in_prefix("cuda/missing")));
}

void cuda_add_language(struct session *session, struct tool_job *job) {
    ARRAY_FOR_EACH (copy, &session->copies)
        JOB_ADD(job, "-Xclang", "-remap-file", "-Xclang", *copy);
    if (session->opens_library)
        JOB_ADD(job, "-D_GLIBCXX20_CONSTEXPR=__attribute__((host, device))");
    const struct options *options = session->options;
    const unsigned capability = options->cuda_capability;
    JOB_ADD(job,
            arena_format(&session->arena, "-D__ANYHIP_CUDA__=%u0",
                         capability ? capability : CUDA_DEFAULT_CAPABILITY),
            "-include", "anyhip/nvcc.h");
    if (options->switches.relocatable) JOB_ADD(job, "-D__CUDACC_RDC__");
    JOB_ADD(job, "-Xclang", "-default-function-attr", "-Xclang", IMAGE_CUDA_ATTRIBUTE);
    /* nvcc accepts what these refuse, or says nothing of it. */
    JOB_ADD(job, "-Wno-c++11-narrowing", "-Wno-register", "-Wno-reserved-user-defined-literal",
            "-Wno-invalid-constexpr", "-Wno-missing-template-arg-list-after-template-kw",
            "-Wno-vla-cxx-extension", "-Wno-error=increment-bool", "-Wno-error=return-mismatch",
            "-Wno-pass-failed", "-Wno-implicit-const-int-float-conversion");
}

static bool links_cuda(const struct options *options) {
    ARRAY_FOR_EACH (word, &options->words)
        if (word->cuda && !options->names_amd_gpu) return true;
    return options->cuda_capability != 0;
}

void cuda_add_library_folder(struct session *session, struct tool_job *job, bool before) {
    if (links_cuda(session->options) == before)
        JOB_ADD(job, "-L", session_keep(session, path_in_prefix("cuda/lib64")));
    /* As the linker's own flag, it comes after the system's folders. */
    if (!before)
        JOB_ADD(job, "-Xlinker", "-L", "-Xlinker",
                session_keep(session, path_in_prefix("cuda/lib64/absent")));
}
