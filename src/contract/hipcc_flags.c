#include "contract/hipcc_flags.h"

#include "base/text.h"

#define SETS(field) ACTION_SET, offsetof(struct switches, field)
#define CLEARS(field) ACTION_CLEAR, offsetof(struct switches, field)
#define ONLY_PASSES ACTION_NONE, 0

enum {
    NOWHERE = 0,
    HOST_CODE = STEP_HOST | STEP_C,
    NOT_DEVICE = HOST_CODE | STEP_LINK,
    CXX_CODE = STEP_DEVICE | STEP_HOST,
};

/* The first match counts, so a name stands before any that it starts with. */
static const struct flag flags[] = {
    /* What to make. */
    {"-c", FORM_PLAIN, NOWHERE, ACTION_GOAL, GOAL_OBJECT},
    {"--compile", FORM_PLAIN, NOWHERE, ACTION_GOAL, GOAL_OBJECT},
    {"-S", FORM_PLAIN, NOWHERE, ACTION_GOAL, GOAL_ASSEMBLY},
    {"-fsyntax-only", FORM_PLAIN, NOWHERE, ACTION_GOAL, GOAL_SYNTAX},
    {"-E", FORM_PLAIN, NOWHERE, ACTION_GOAL, GOAL_PREPROCESS},
    {"-M", FORM_PLAIN, STEP_COMPILE, ACTION_GOAL, GOAL_DEPENDENCIES},
    {"-MM", FORM_PLAIN, STEP_COMPILE, ACTION_GOAL, GOAL_DEPENDENCIES},
    {"--genco", FORM_PLAIN, NOWHERE, SETS(device_only)},
    {"--cuda-device-only", FORM_PLAIN, NOWHERE, SETS(device_only)},
    {"--offload-device-only", FORM_PLAIN, NOWHERE, SETS(device_only)},
    {"--cuda-host-only", FORM_PLAIN, NOWHERE, SETS(host_only)},
    {"--offload-host-only", FORM_PLAIN, NOWHERE, SETS(host_only)},
    {"-emit-llvm", FORM_PLAIN, HOST_CODE, SETS(emit_llvm)},
    {"--gpu-bundle-output", FORM_PLAIN, NOWHERE, CLEARS(unbundled)},
    {"--no-gpu-bundle-output", FORM_PLAIN, NOWHERE, SETS(unbundled)},
    {"--strict", FORM_PLAIN, NOWHERE, SETS(strict)},
    {"--no-strict", FORM_PLAIN, NOWHERE, CLEARS(strict)},
    {"--emit-static-lib", FORM_PLAIN, STEP_LINK, SETS(static_library)},
    {"--device-link", FORM_PLAIN, NOWHERE, SETS(device_link)},
    {"-r", FORM_PLAIN, STEP_LINK, SETS(partial_link)},
    {"-o", FORM_EITHER, NOWHERE, ACTION_OUTPUT, 0},
    {"--output=", FORM_JOINED, NOWHERE, ACTION_OUTPUT, 0},
    {"--output", FORM_SEPARATE, NOWHERE, ACTION_OUTPUT, 0},
    {"-x", FORM_EITHER, NOWHERE, ACTION_LANGUAGE, 0},
    {"--language=", FORM_JOINED, NOWHERE, ACTION_LANGUAGE, 0},
    {"--language", FORM_SEPARATE, NOWHERE, ACTION_LANGUAGE, 0},
    {"-save-temps", FORM_JOINED, NOWHERE, ACTION_SAVE_TEMPS, 0},
    {"--save-temps", FORM_JOINED, NOWHERE, ACTION_SAVE_TEMPS, 0},
    {"-v", FORM_PLAIN, STEP_ALL, SETS(verbose)},
    {"-###", FORM_PLAIN, NOWHERE, SETS(dry_run)},
    {"--version", FORM_PLAIN, STEP_ALL, SETS(version)},
    {"--help", FORM_PLAIN, NOWHERE, SETS(help)},
    {"-h", FORM_PLAIN, NOWHERE, SETS(help)},

    /* The device. */
    {"--offload-arch=", FORM_JOINED, NOWHERE, ACTION_ARCHITECTURE, 0},
    {"--offload-arch", FORM_SEPARATE, NOWHERE, ACTION_ARCHITECTURE, 0},
    {"--amdgpu-target=", FORM_JOINED, NOWHERE, ACTION_ARCHITECTURE, 0},
    {"--cuda-gpu-arch=", FORM_JOINED, NOWHERE, ACTION_ARCHITECTURE, 0},
    {"--cuda-arch=", FORM_JOINED, NOWHERE, ACTION_CUDA_ARCHITECTURE, 0},
    {"-Xnvcc", FORM_SEPARATE, NOWHERE, ACTION_REFUSE,
     0}, /* only without a value does it get here */
    {"--no-offload-arch=", FORM_JOINED, NOWHERE, ACTION_NO_ARCHITECTURE, 0},
    {"--no-cuda-gpu-arch=", FORM_JOINED, NOWHERE, ACTION_NO_ARCHITECTURE, 0},
    {"-mwavefrontsize64", FORM_PLAIN, STEP_DEVICE, ONLY_PASSES},
    {"-mno-wavefrontsize64", FORM_PLAIN, STEP_DEVICE, ONLY_PASSES},
    {"-mprintf-kind=buffered", FORM_PLAIN, NOWHERE, SETS(buffered_printf)},
    {"-mprintf-kind=hostcall", FORM_PLAIN, NOWHERE, CLEARS(buffered_printf)},
    {"-fgpu-rdc", FORM_PLAIN, NOWHERE, SETS(relocatable)},
    {"-fno-gpu-rdc", FORM_PLAIN, NOWHERE, CLEARS(relocatable)},
    {"-Xarch_device", FORM_SEPARATE, NOWHERE, ACTION_RESTRICT, STEP_DEVICE},
    {"-Xarch_host", FORM_SEPARATE, NOWHERE, ACTION_RESTRICT, NOT_DEVICE},
    {"-Xarch_", FORM_BOTH, STEP_DEVICE, ONLY_PASSES},
    {"-nogpuinc", FORM_PLAIN, NOWHERE, SETS(without_headers)},
    {"-no-hip-rt", FORM_PLAIN, NOWHERE, SETS(without_runtime)},
    {"--hipstdpar", FORM_PLAIN, NOWHERE, SETS(standard_parallelism)},
    {"--hipstdpar-interpose-alloc", FORM_PLAIN, NOWHERE, SETS(managed_heap)},
    {"--hipstdpar-path=", FORM_JOINED, NOWHERE, ACTION_INCLUDE_FOLDER, 0},
    {"--hipstdpar-thrust-path=", FORM_JOINED, NOWHERE, ACTION_INCLUDE_FOLDER, 0},
    {"--hipstdpar-prim-path=", FORM_JOINED, NOWHERE, ACTION_INCLUDE_FOLDER, 0},
    {"-fopenmp-targets=", FORM_JOINED, NOWHERE, ACTION_REFUSE, 0},

    /* Code generation, as far as the image records it. */
    {"-Ofast", FORM_PLAIN, STEP_ALL, ACTION_OPTIMIZE, true},
    {"-O", FORM_JOINED, STEP_ALL, ACTION_OPTIMIZE, false},
    {"-ffast-math", FORM_PLAIN, STEP_ALL, SETS(fast_math)},
    {"-fno-fast-math", FORM_PLAIN, STEP_ALL, CLEARS(fast_math)},
    {"-g", FORM_PLAIN, STEP_ALL, SETS(debug)},
    {"-g2", FORM_PLAIN, STEP_ALL, SETS(debug)},
    {"-g3", FORM_PLAIN, STEP_ALL, SETS(debug)},
    {"-g0", FORM_PLAIN, STEP_ALL, CLEARS(debug)},
    {"-ggdb0", FORM_PLAIN, STEP_ALL, CLEARS(debug)},
    {"-ggdb", FORM_JOINED, STEP_ALL, SETS(debug)},
    {"-gdwarf", FORM_JOINED, STEP_ALL, SETS(debug)},

    /* The preprocessor. */
    {"-D", FORM_EITHER, STEP_COMPILE, ACTION_DEFINE, 0},
    {"-I", FORM_EITHER, NOWHERE, ACTION_INCLUDE_FOLDER, 0},
    {"-U", FORM_EITHER, STEP_COMPILE, ONLY_PASSES},
    {"-include-pch", FORM_SEPARATE, STEP_COMPILE, ONLY_PASSES},
    {"-include", FORM_EITHER, STEP_COMPILE, ONLY_PASSES},
    {"--include", FORM_SEPARATE, STEP_COMPILE, ONLY_PASSES},
    {"-imacros", FORM_EITHER, STEP_COMPILE, ONLY_PASSES},
    {"-isystem-after", FORM_EITHER, STEP_COMPILE, ONLY_PASSES},
    {"-isystem", FORM_EITHER, STEP_COMPILE, ONLY_PASSES},
    {"-cxx-isystem", FORM_EITHER, STEP_COMPILE, ONLY_PASSES},
    {"-iquote", FORM_EITHER, STEP_COMPILE, ONLY_PASSES},
    {"-idirafter", FORM_EITHER, STEP_COMPILE, ONLY_PASSES},
    {"-iprefix", FORM_EITHER, STEP_COMPILE, ONLY_PASSES},
    {"-iwithprefixbefore", FORM_EITHER, STEP_COMPILE, ONLY_PASSES},
    {"-iwithprefix", FORM_EITHER, STEP_COMPILE, ONLY_PASSES},
    {"-isysroot", FORM_EITHER, STEP_COMPILE, ONLY_PASSES},
    {"-ivfsoverlay", FORM_EITHER, STEP_COMPILE, ONLY_PASSES},
    {"-Xpreprocessor", FORM_SEPARATE, STEP_COMPILE, ONLY_PASSES},
    {"-std=c++", FORM_JOINED, CXX_CODE, ONLY_PASSES},
    {"-std=gnu++", FORM_JOINED, CXX_CODE, ONLY_PASSES},
    {"--std=c++", FORM_JOINED, CXX_CODE, ONLY_PASSES},
    {"--std=gnu++", FORM_JOINED, CXX_CODE, ONLY_PASSES},
    {"--std", FORM_SEPARATE, STEP_COMPILE, ONLY_PASSES},
    {"-std=", FORM_JOINED, STEP_C, ONLY_PASSES},

    /* Both sides would write the same file, so the host side alone does. */
    {"-MD", FORM_PLAIN, HOST_CODE, SETS(dependencies)},
    {"-MMD", FORM_PLAIN, HOST_CODE, SETS(dependencies)},
    {"-MF", FORM_EITHER, HOST_CODE, SETS(dependency_file)},
    {"-MT", FORM_EITHER, HOST_CODE, SETS(dependency_target)},
    {"-MQ", FORM_EITHER, HOST_CODE, SETS(dependency_target)},
    {"-MJ", FORM_EITHER, HOST_CODE, ONLY_PASSES},
    {"-M", FORM_JOINED, HOST_CODE, ONLY_PASSES},
    {"-Wp,-M", FORM_JOINED, HOST_CODE, ONLY_PASSES},
    {"--serialize-diagnostics", FORM_SEPARATE, HOST_CODE, ONLY_PASSES},
    {"-ftime-trace", FORM_JOINED, HOST_CODE, ONLY_PASSES},

    /* These concern host code only. */
    {"-fsanitize", FORM_JOINED, NOT_DEVICE, ONLY_PASSES},
    {"-fno-sanitize", FORM_JOINED, NOT_DEVICE, ONLY_PASSES},
    {"-flto", FORM_JOINED, NOT_DEVICE, ONLY_PASSES},
    {"-fprofile", FORM_JOINED, NOT_DEVICE, ONLY_PASSES},
    {"-fcoverage-mapping", FORM_PLAIN, NOT_DEVICE, ONLY_PASSES},
    {"-ftest-coverage", FORM_PLAIN, NOT_DEVICE, ONLY_PASSES},
    {"--coverage", FORM_PLAIN, NOT_DEVICE, ONLY_PASSES},
    {"-pg", FORM_PLAIN, NOT_DEVICE, ONLY_PASSES},
    {"-finstrument-function", FORM_JOINED, NOT_DEVICE, ONLY_PASSES},
    {"-fstack-", FORM_JOINED, NOT_DEVICE, ONLY_PASSES},
    {"-fcf-protection", FORM_JOINED, NOT_DEVICE, ONLY_PASSES},
    {"-gsplit-dwarf", FORM_JOINED, NOT_DEVICE, ONLY_PASSES},
    {"-mcmodel=", FORM_JOINED, NOT_DEVICE, ONLY_PASSES},
    {"-mfpmath=", FORM_JOINED, NOT_DEVICE, ONLY_PASSES},
    {"-fxray-", FORM_JOINED, NOT_DEVICE, ONLY_PASSES},
    {"-Xassembler", FORM_SEPARATE, HOST_CODE, ONLY_PASSES},

    /* The linker. */
    {"-l", FORM_EITHER, NOWHERE, ACTION_WORD, WORD_LIBRARY},
    {"-L", FORM_EITHER, NOWHERE, ACTION_WORD, WORD_LIBRARY_FOLDER},
    {"-Wl,", FORM_JOINED, STEP_LINK, ONLY_PASSES},
    {"-Xlinker", FORM_SEPARATE, STEP_LINK, ONLY_PASSES},
    {"-rpath", FORM_SEPARATE, STEP_LINK, ONLY_PASSES},
    {"-z", FORM_SEPARATE, STEP_LINK, ONLY_PASSES},
    {"-u", FORM_SEPARATE, STEP_LINK, ONLY_PASSES},
    {"-e", FORM_SEPARATE, STEP_LINK, ONLY_PASSES},
    {"-T", FORM_EITHER, STEP_LINK, ONLY_PASSES},
    {"-static", FORM_PLAIN, NOWHERE, ACTION_REFUSE, 0},

    /* Others whose value must not be taken for a file. */
    {"-Xclang", FORM_SEPARATE, STEP_COMPILE, ONLY_PASSES},
    {"-Xanalyzer", FORM_SEPARATE, HOST_CODE, ONLY_PASSES},
    {"-mllvm", FORM_SEPARATE, NOWHERE, ACTION_LLVM_OPTION, 0},
    {"-mllvm=", FORM_JOINED, NOWHERE, ACTION_LLVM_OPTION, 0},
    {"--param", FORM_SEPARATE, STEP_COMPILE, ONLY_PASSES},
    {"-target", FORM_SEPARATE, STEP_ALL, ONLY_PASSES},
    {"--sysroot", FORM_SEPARATE, STEP_ALL, ONLY_PASSES},
    {"-resource-dir", FORM_SEPARATE, STEP_ALL, ONLY_PASSES},
    {"-B", FORM_EITHER, STEP_ALL, ONLY_PASSES},

    /* These steer ROCm's device linker, bundler and libraries, and mean nothing here. */
    {"--hip-link", FORM_PLAIN, NOWHERE, ONLY_PASSES},
    {"--offload-link", FORM_PLAIN, NOWHERE, ONLY_PASSES},
    {"--rocm-", FORM_JOINED, NOWHERE, ONLY_PASSES},
    {"--hip-path=", FORM_JOINED, NOWHERE, ONLY_PASSES},
    {"--hip-version=", FORM_JOINED, NOWHERE, ONLY_PASSES},
    {"--hip-device-lib", FORM_JOINED, NOWHERE, ONLY_PASSES},
    {"--hipcc-", FORM_JOINED, NOWHERE, ONLY_PASSES},
    {"--offload-new-driver", FORM_PLAIN, NOWHERE, ONLY_PASSES},
    {"--offload-compress", FORM_JOINED, NOWHERE, ONLY_PASSES},
    {"--offload-jobs=", FORM_JOINED, NOWHERE, ONLY_PASSES},
    {"-parallel-jobs=", FORM_JOINED, NOWHERE, ONLY_PASSES},
    {"-fhip-emit-relocatable", FORM_PLAIN, NOWHERE, ONLY_PASSES},
    {"-foffload-lto", FORM_JOINED, NOWHERE, ONLY_PASSES},
    {"-fgpu-sanitize", FORM_PLAIN, NOWHERE, ONLY_PASSES},
    {"-fno-gpu-sanitize", FORM_PLAIN, NOWHERE, ONLY_PASSES},
    {"-mcode-object-version=", FORM_JOINED, NOWHERE, ONLY_PASSES},
    {"-fuse-cuid=", FORM_JOINED, NOWHERE, ONLY_PASSES},
    {"-Xoffload-linker", FORM_BOTH, NOWHERE, ONLY_PASSES},
};

const struct flag *flag_find(const char *argument) {
    static const struct flag any_other = {"", FORM_JOINED, STEP_ALL, ONLY_PASSES};
    for (size_t i = 0; i < COUNT_OF(flags); i++) {
        bool may_continue = flags[i].form != FORM_PLAIN && flags[i].form != FORM_SEPARATE;
        if (may_continue ? string_starts_with(argument, flags[i].name)
                         : string_equals(argument, flags[i].name))
            return &flags[i];
    }
    return &any_other;
}

bool flag_takes_next_word(const char *argument) {
    const struct flag *flag = flag_find(argument);
    if (flag->form == FORM_EITHER) return string_equals(argument, flag->name);
    return flag->form == FORM_SEPARATE || flag->form == FORM_BOTH;
}
