#include "hipcc/clang.h"

#include "base/file.h"
#include "base/hash.h"
#include "base/path.h"
#include "hipcc/architectures.h"
#include "hipcc/cuda.h"

#include <limits.h>
#include <string.h>
#include <unistd.h>

static bool optimizes_by_default(const struct options *options) {
    return !options->as_clang && !options->switches.debug;
}

static bool is_unoptimized(const struct options *options) {
    if (!options->optimization) return !optimizes_by_default(options);
    return string_equals(options->optimization, "0") || string_equals(options->optimization, "g");
}

struct tool_job llvm_tool_job(struct session *session, const char *tool) {
    struct tool_job job = {0};
    JOB_ADD(&job, session_keep(session, path_of_llvm_tool(tool)));
    return job;
}

struct tool_job clang_job(struct session *session, enum step step) {
    bool plain_c = step == STEP_C || session->options->as_c_compiler;
    struct tool_job job = llvm_tool_job(session, plain_c ? "clang" : "clang++");
    /* One command line serves several steps, so each sees flags that are not for it. */
    JOB_ADD(&job, "-Qunused-arguments");
    return job;
}

/* Names the translation unit's static kernels and variables. The name must be the same on both
 * sides, and differ between any two objects of a program, even two made from one source. */
static const char *unit_identifier(struct session *session, const struct command_word *source) {
    const struct options *options = session->options;
    char folder[PATH_MAX];
    struct hash hash =
        hash_add_string((struct hash){0}, getcwd(folder, sizeof folder) ? folder : "");
    hash = hash_add_string(hash, options->output ? options->output : "");
    ARRAY_FOR_EACH (word, &options->words) hash = hash_add_string(hash, word->text);
    hash = hash_add_string(hash, source->text);
    return arena_format(&session->arena, "-cuid=%s", hash_digits(hash).text);
}

static void add_hip_headers(struct session *session, struct tool_job *job) {
    JOB_ADD(
        job, "-isystem",
        arena_format(&session->arena, "%s/" PATH_CLANG_HEADERS "/cuda_wrappers", path_toolchain()));
    /* Without the macro, as on ROCm, __fmul_rn may fuse and the directed roundings are missing. */
    if (!session->options->switches.strict) JOB_ADD(job, "-DOCML_BASIC_ROUNDED_OPERATIONS");
    JOB_ADD(job, "-include", "__clang_hip_runtime_wrapper.h");
}

static void adapt_amd_libraries(struct tool_job *job) {
    /* Unlike ROCm's clang, ours warns of rocPRIM's own old types wherever a TempStorage is named.
     */
    JOB_ADD(job, "-DROCPRIM_NO_DEPRECATION_WARNINGS");
    /* rocRAND would write a multiplication in AMD's assembly. */
    JOB_ADD(job, "-DROCRAND_DISABLE_INLINE_ASM");
    /* ROCm 5's libraries compare a property that HIP 6 removed with 908, to avoid a fault of that
     * chip. Any small number will do. */
    if (HAS_ROCM5_HEADERS) JOB_ADD(job, "-DgcnArch=asicRevision");
}

/* clang then compiles every function for the device too, and rocThrust's header adds overloads of
 * the standard algorithms. The kernel compiler objects only to what a kernel reaches. */
static void add_standard_parallelism(struct session *session, struct tool_job *job) {
    JOB_ADD(job, "-Xclang", "--hipstdpar", "-idirafter",
            session_keep(session, path_in_prefix("include/thrust/system/hip/hipstdpar")),
            "-include", "hipstdpar_lib.hpp");
    JOB_ADD(job, "-Xclang", "-default-function-attr", "-Xclang", IMAGE_STDPAR_ATTRIBUTE);
    /* Without the macro, rocThrust leaves out its own replacements of malloc and new. */
    if (session->options->switches.managed_heap)
        JOB_ADD(job, "-Xclang", "--hipstdpar-interpose-alloc", "-U__HIPSTDPAR_INTERPOSE_ALLOC__",
                "-include", "hip/stdpar_heap.h");
}

/* The host side is told of all, so that clang checks their names even where it is compiled alone.
 */
static void add_architectures(struct session *session, struct tool_job *job,
                              const struct architecture *gpu) {
    struct arena *arena = &session->arena;
    ARRAY_FOR_EACH (each, &session->options->architectures)
        if (!gpu || each == gpu)
            JOB_ADD(job, arena_format(arena, "--offload-arch=%s", architecture_name(each).text));
    /* clang no longer defines these macros, without which libraries assume warps of 64. */
    const unsigned warp_size = (gpu ? gpu : architectures_usual(session->options))->warp_size;
    JOB_ADD(job, arena_format(arena, "-D__AMDGCN_WAVEFRONT_SIZE=%u", warp_size),
            arena_format(arena, "-D__AMDGCN_WAVEFRONT_SIZE__=%u", warp_size));
}

static void add_hip_flags(struct session *session, struct tool_job *job,
                          const struct command_word *source, enum step step) {
    const struct options *options = session->options;
    JOB_ADD(job, "-nogpuinc", "-nogpulib", "--no-offload-new-driver", "-fhip-new-launch-api",
            unit_identifier(session, source));
    /* ROCm's clang is older and does not warn of __device__ on deduction guides, as mdspan has. */
    JOB_ADD(job, "-Wno-deprecated-attributes");
    adapt_amd_libraries(job);
    if (!options->switches.without_headers) add_hip_headers(session, job);
    if (source->cuda)
        cuda_add_language(session, job);
    else if (!options->switches.strict)
        JOB_ADD(job, "-isystem", session_keep(session, path_in_prefix("cuda/hipified")));
    if (options->switches.standard_parallelism) add_standard_parallelism(session, job);
    if (options->switches.relocatable) JOB_ADD(job, "-fgpu-rdc");
    if (step == STEP_HOST) {
        JOB_ADD(job, "--cuda-host-only");
        return;
    }
    if (options->switches.buffered_printf) JOB_ADD(job, "-D__ANYHIP_BUFFERED_PRINTF");
    /* The kernel compiler needs IR that no pass has touched, with printf as a plain call. */
    JOB_ADD(job, "--cuda-device-only", "--no-gpu-bundle-output", "-fno-builtin-printf", "-Xclang",
            "-disable-llvm-passes");
}

const char *clang_own_openmp(struct session *session) {
    const char *folder = session_keep(session, path_in_prefix("lib/anyhip/openmp"));
    return file_exists(arena_format(&session->arena, "%s/libomp.so", folder)) ? folder : NULL;
}

struct tool_job clang_compile_job(struct session *session, const struct command_word *source,
                                  enum step step, const struct architecture *gpu) {
    const struct options *options = session->options;
    struct tool_job job = clang_job(session, step);
    if (source->cuda) cuda_add_headers(session, &job);
    /* Named again, /usr/include would move before the C++ library's headers and break them. */
    if (!string_equals(path_prefix(), "/usr"))
        JOB_ADD(&job, "-isystem", session_keep(session, path_in_prefix("include")));
    const char *openmp = clang_own_openmp(session);
    if (openmp) JOB_ADD(&job, "-idirafter", openmp);
    JOB_ADD(&job, "-D__ANYHIP__");
    if (options->switches.strict) JOB_ADD(&job, "-D__ANYHIP_STRICT");
    if (!options->defines_platform && !source->cuda) JOB_ADD(&job, "-D__HIP_PLATFORM_AMD__");
    if (optimizes_by_default(options)) JOB_ADD(&job, "-O3");
    if (isatty(STDERR_FILENO) && !getenv("NO_COLOR")) JOB_ADD(&job, "-fcolor-diagnostics");
    if (word_is_hip_source(source)) {
        add_architectures(session, &job, gpu);
        add_hip_flags(session, &job, source, step);
    }
    ARRAY_FOR_EACH (word, &options->words) {
        const bool addressed = gpu && architecture_is_addressed(gpu, word->text);
        const char *text = source->cuda ? cuda_redirect(session, word->text) : word->text;
        if (word->steps & step) JOB_ADD(&job, addressed ? "-Xarch_device" : text);
    }
    JOB_ADD(&job, "-x", source->language, source->text);
    return job;
}

void clang_add_goal(struct tool_job *job, enum goal goal, const char *output) {
    static const char *const flags[] = {[GOAL_LINK] = "-c",       [GOAL_OBJECT] = "-c",
                                        [GOAL_ASSEMBLY] = "-S",   [GOAL_SYNTAX] = "-fsyntax-only",
                                        [GOAL_PREPROCESS] = "-E", [GOAL_DEPENDENCIES] = "-E"};
    JOB_ADD(job, flags[goal]);
    if (output) JOB_ADD(job, "-o", output);
}

struct image clang_image_header(const struct options *options, const struct architecture *gpu) {
    struct image header = {.warp_size = gpu->warp_size, .features = gpu->features};
    if (options->switches.debug) header.flags |= IMAGE_DEBUG;
    if (is_unoptimized(options)) header.flags |= IMAGE_UNOPTIMIZED;
    if (options->switches.fast_math) header.flags |= IMAGE_FAST_MATH;
    memcpy(header.architecture, gpu->processor, sizeof header.architecture);
    return header;
}
