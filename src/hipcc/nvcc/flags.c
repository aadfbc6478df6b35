#include "hipcc/nvcc/flags.h"

#include "base/memory.h"
#include "base/text.h"

#include <string.h>

#define FLUSH "-fgpu-flush-denormals-to-zero"
#define NO_EFFECT(long_name, short_name, form) {long_name, short_name, form, NVCC_IGNORE, NULL}

static const struct nvcc_flag flags[] = {
    /* What to make. */
    {"compile", "c", NVCC_PLAIN, NVCC_WORDS, "-c"},
    {"device-c", "dc", NVCC_PLAIN, NVCC_WORDS, "-c -fgpu-rdc"},
    {"device-w", "dw", NVCC_PLAIN, NVCC_WORDS, "-c"},
    {"relocatable-device-code", "rdc", NVCC_VALUE, NVCC_IF_TRUE, "-fgpu-rdc"},
    {"device-link", "dlink", NVCC_PLAIN, NVCC_WORDS, "--device-link"},
    {"lib", "lib", NVCC_PLAIN, NVCC_WORDS, "--emit-static-lib"},
    {"shared", "shared", NVCC_PLAIN, NVCC_WORDS, "-shared"},
    {"ptx", "ptx", NVCC_PLAIN, NVCC_CODE_OBJECT, ".ptx"},
    {"cubin", "cubin", NVCC_PLAIN, NVCC_CODE_OBJECT, ".cubin"},
    {"fatbin", "fatbin", NVCC_PLAIN, NVCC_CODE_OBJECT, ".fatbin"},
    {"preprocess", "E", NVCC_PLAIN, NVCC_WORDS, "-E"},
    {"generate-dependencies", "M", NVCC_PLAIN, NVCC_WORDS, "-M"},
    {"generate-nonsystem-dependencies", "MM", NVCC_PLAIN, NVCC_WORDS, "-MM"},
    {"generate-dependencies-with-compile", "MD", NVCC_PLAIN, NVCC_WORDS, "-MD"},
    {"generate-nonsystem-dependencies-with-compile", "MMD", NVCC_PLAIN, NVCC_WORDS, "-MMD"},
    {"generate-dependency-targets", "MP", NVCC_PLAIN, NVCC_WORDS, "-MP"},
    {"dependency-output", "MF", NVCC_VALUE, NVCC_WORDS, "-MF"},
    {"dependency-target-name", "MT", NVCC_VALUE, NVCC_WORDS, "-MT"},
    {"output-file", "o", NVCC_VALUE, NVCC_OUTPUT, NULL},
    {"output-directory", "odir", NVCC_VALUE, NVCC_OUTPUT_FOLDER, NULL},
    {"x", "x", NVCC_VALUE, NVCC_LANGUAGE, NULL},
    {"run", "run", NVCC_PLAIN, NVCC_REFUSE, NULL},
    {"cuda", "cuda", NVCC_PLAIN, NVCC_REFUSE, NULL},
    {"optix-ir", "optix-ir", NVCC_PLAIN, NVCC_REFUSE, NULL},
    {"ltoir", "ltoir", NVCC_PLAIN, NVCC_REFUSE, NULL},
    NO_EFFECT("link", "link", NVCC_PLAIN),

    /* Files and macros. */
    {"include-path", "I", NVCC_LIST, NVCC_JOINED, "-I"},
    {"system-include", "isystem", NVCC_LIST, NVCC_WORDS, "-isystem"},
    {"pre-include", "include", NVCC_LIST, NVCC_WORDS, "-include"},
    {"define-macro", "D", NVCC_LIST, NVCC_JOINED, "-D"},
    {"undefine-macro", "U", NVCC_LIST, NVCC_JOINED, "-U"},
    {"library", "l", NVCC_LIST, NVCC_LIBRARY, NULL},
    {"library-path", "L", NVCC_LIST, NVCC_JOINED, "-L"},
    {"options-file", "optf", NVCC_LIST, NVCC_OPTIONS_FILE, NULL},

    /* Code. -O and -g concern the host alone. */
    {"std", "std", NVCC_VALUE, NVCC_JOINED, "-std="},
    {"optimize", "O", NVCC_VALUE, NVCC_JOINED, "-Xarch_host -O"},
    {"debug", "g", NVCC_PLAIN, NVCC_WORDS, "-Xarch_host -g"},
    {"profile", "pg", NVCC_PLAIN, NVCC_WORDS, "-pg"},
    {"device-debug", "G", NVCC_PLAIN, NVCC_DEVICE_DEBUG, NULL},
    {"generate-line-info", "lineinfo", NVCC_PLAIN, NVCC_WORDS, "-Xarch_device -g"},
    {"gpu-architecture", "arch", NVCC_VALUE, NVCC_ARCHITECTURE, NULL},
    {"generate-code", "gencode", NVCC_VALUE, NVCC_ARCHITECTURE, NULL},
    {"default-stream", "default-stream", NVCC_VALUE, NVCC_DEFAULT_STREAM, NULL},
    {"use_fast_math", "use_fast_math", NVCC_PLAIN, NVCC_WORDS,
     FLUSH " -fgpu-approx-transcendentals"},
    {"ftz", "ftz", NVCC_VALUE, NVCC_IF_TRUE, FLUSH},
    {"fmad", "fmad", NVCC_VALUE, NVCC_IF_FALSE, "-Xarch_device -ffp-contract=off"},
    {"ftemplate-depth", "ftemplate-depth", NVCC_VALUE, NVCC_JOINED, "-ftemplate-depth="},
    {"no-exceptions", "noeh", NVCC_PLAIN, NVCC_WORDS, "-fno-exceptions"},
    {"disable-warnings", "w", NVCC_PLAIN, NVCC_WORDS, "-w"},
    {"compiler-options", "Xcompiler", NVCC_LIST, NVCC_HOST_FLAGS, NULL},
    {"linker-options", "Xlinker", NVCC_LIST, NVCC_LINKER_FLAGS, NULL},
    {"device-as-default-execution-space", "default-device", NVCC_PLAIN, NVCC_WORDS,
     "-include anyhip/default_device.h"},

    {"verbose", "v", NVCC_PLAIN, NVCC_VERBOSE, "-v"},
    {"dryrun", "dryrun", NVCC_PLAIN, NVCC_VERBOSE, "-###"},
    {"version", "V", NVCC_PLAIN, NVCC_REPORT, NULL},
    {"help", "h", NVCC_PLAIN, NVCC_REPORT, NULL},
    {"list-gpu-arch", "arch-ls", NVCC_PLAIN, NVCC_REPORT, NULL},
    {"list-gpu-code", "code-ls", NVCC_PLAIN, NVCC_REPORT, NULL},

    /* These allow less care, or what is always allowed here. */
    NO_EFFECT("prec-div", "prec-div", NVCC_VALUE),
    NO_EFFECT("prec-sqrt", "prec-sqrt", NVCC_VALUE),
    NO_EFFECT("restrict", "restrict", NVCC_PLAIN),
    NO_EFFECT("expt-relaxed-constexpr", "expt-relaxed-constexpr", NVCC_PLAIN),
    NO_EFFECT("expt-extended-lambda", "expt-extended-lambda", NVCC_PLAIN),
    NO_EFFECT("extended-lambda", "extended-lambda", NVCC_PLAIN),
    NO_EFFECT("device-int128", "device-int128", NVCC_PLAIN),
    NO_EFFECT("allow-unsupported-compiler", "allow-unsupported-compiler", NVCC_PLAIN),
    NO_EFFECT("forward-unknown-to-host-compiler", "forward-unknown-to-host-compiler", NVCC_PLAIN),
    NO_EFFECT("forward-unknown-to-host-linker", "forward-unknown-to-host-linker", NVCC_PLAIN),
    NO_EFFECT("forward-unknown-opts", "forward-unknown-opts", NVCC_PLAIN),
    NO_EFFECT("static-global-template-stub", "static-global-template-stub", NVCC_VALUE),
    NO_EFFECT("device-entity-has-hidden-visibility", "device-entity-has-hidden-visibility",
              NVCC_VALUE),

    /* These steer NVIDIA's tools or tune its machine code. */
    NO_EFFECT("compiler-bindir", "ccbin", NVCC_VALUE),
    NO_EFFECT("archiver-binary", "arbin", NVCC_VALUE),
    NO_EFFECT("machine", "m64", NVCC_PLAIN),
    NO_EFFECT("cudart", "cudart", NVCC_VALUE),
    NO_EFFECT("cudadevrt", "cudadevrt", NVCC_VALUE),
    NO_EFFECT("gpu-code", "code", NVCC_VALUE),
    NO_EFFECT("maxrregcount", "maxrregcount", NVCC_VALUE),
    NO_EFFECT("ptxas-options", "Xptxas", NVCC_VALUE),
    NO_EFFECT("nvlink-options", "Xnvlink", NVCC_VALUE),
    NO_EFFECT("archive-options", "Xarchive", NVCC_VALUE),
    NO_EFFECT("fatbin-options", "Xfatbin", NVCC_VALUE),
    NO_EFFECT("Xcudafe", "Xcudafe", NVCC_VALUE),
    NO_EFFECT("Xcicc", "Xcicc", NVCC_VALUE),
    NO_EFFECT("dopt", "dopt", NVCC_VALUE),
    NO_EFFECT("dlink-time-opt", "dlto", NVCC_PLAIN),
    NO_EFFECT("lto", "lto", NVCC_PLAIN),
    NO_EFFECT("no-device-link", "nodlink", NVCC_PLAIN),
    NO_EFFECT("extra-device-vectorization", "extra-device-vectorization", NVCC_PLAIN),
    NO_EFFECT("extensible-whole-program", "ewp", NVCC_PLAIN),
    NO_EFFECT("no-compress", "no-compress", NVCC_PLAIN),
    NO_EFFECT("compress-mode", "compress-mode", NVCC_VALUE),
    NO_EFFECT("threads", "t", NVCC_VALUE),
    NO_EFFECT("split-compile", "split-compile", NVCC_VALUE),
    NO_EFFECT("Ofast-compile", "Ofc", NVCC_VALUE),
    NO_EFFECT("keep", "keep", NVCC_PLAIN),
    NO_EFFECT("keep-dir", "keep-dir", NVCC_VALUE),
    NO_EFFECT("save-temps", "save-temps", NVCC_PLAIN),
    NO_EFFECT("objdir-as-tempdir", "objtemp", NVCC_PLAIN),
    NO_EFFECT("source-in-ptx", "src-in-ptx", NVCC_PLAIN),
    NO_EFFECT("resource-usage", "res-usage", NVCC_PLAIN),
    NO_EFFECT("target-directory", "target-dir", NVCC_VALUE),
    NO_EFFECT("minimal", "minimal", NVCC_PLAIN),

    /* These concern warnings that only NVIDIA's compiler has. */
    NO_EFFECT("Werror", "Werror", NVCC_VALUE),
    NO_EFFECT("Wreorder", "Wreorder", NVCC_PLAIN),
    NO_EFFECT("Wno-deprecated-gpu-targets", "Wno-deprecated-gpu-targets", NVCC_PLAIN),
    NO_EFFECT("Wdefault-stream-launch", "Wdefault-stream-launch", NVCC_PLAIN),
    NO_EFFECT("Wmissing-launch-bounds", "Wmissing-launch-bounds", NVCC_PLAIN),
    NO_EFFECT("Wext-lambda-captures-this", "Wext-lambda-captures-this", NVCC_PLAIN),
    NO_EFFECT("display-error-number", "err-no", NVCC_PLAIN),
    NO_EFFECT("diag-suppress", "diag-suppress", NVCC_VALUE),
    NO_EFFECT("diag-warn", "diag-warn", NVCC_VALUE),
    NO_EFFECT("diag-error", "diag-error", NVCC_VALUE),
};

static bool is_named(const char *name, const char *argument, size_t length) {
    return strlen(name) == length && strncmp(name, argument, length) == 0;
}

const struct nvcc_flag *nvcc_flag_find(const char *argument, const char **value) {
    const char *name = argument + strspn(argument, "-");
    const size_t length = strcspn(name, "=");
    *value = name[length] ? name + length + 1 : NULL;
    for (size_t i = 0; i < COUNT_OF(flags); i++)
        if (is_named(flags[i].long_name, name, length) ||
            is_named(flags[i].short_name, name, length))
            return &flags[i];
    *value = name + 1;
    for (size_t i = 0; i < COUNT_OF(flags) && name == argument + 1; i++)
        if (flags[i].form != NVCC_PLAIN && is_named(flags[i].short_name, name, 1)) return &flags[i];
    return NULL;
}
