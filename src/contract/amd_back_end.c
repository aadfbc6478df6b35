#include "contract/amd_back_end.h"

#include "base/path.h"

static const char *keep(struct arena *arena, char *string) {
    const char *kept = arena_string(arena, string);
    free(string);
    return kept;
}

void amd_back_end_command(const struct image *header, const char *input, bool standard_parallelism,
                          struct arena *arena, string_array *command) {
    const struct architecture gpu = image_architecture(header);
    const char *const words[] = {
        keep(arena, path_of_llvm_tool("clang")), "--target=amdgcn-amd-amdhsa", "-nogpulib",
        arena_format(arena, "-mcpu=%s", architecture_name(&gpu).text),
        gpu.warp_size == 64 ? "-mwavefrontsize64" : "-mno-wavefrontsize64",
        /* Functions that were built with -O0 say so themselves. */
        "-O3",
        /* The front end has given the warnings that do not depend on our headers. */
        "-w",
        /* As for any HIP program: what no kernel reaches is dropped before it can be refused. */
        "-mllvm", "-amdgpu-internalize-symbols", "-mllvm",
        standard_parallelism ? "-amdgpu-enable-hipstdpar=1" : "-amdgpu-enable-hipstdpar=0",
        "-mllvm", IMAGE_READER_OPTION, "-Xclang", "-mlink-builtin-bitcode", "-Xclang",
        keep(arena, path_in_prefix("share/anyhip/ocml.bc")), "-Xclang", "-mlink-builtin-bitcode",
        "-Xclang", keep(arena, path_in_prefix("share/anyhip/amdgpu.bc")), "-x", "ir", input};
    for (size_t i = 0; i < COUNT_OF(words); i++) ARRAY_PUSH(command, words[i]);
}

bool amd_back_end_supplies(const char *symbol) {
    return string_equals(symbol, "printf") || string_starts_with(symbol, "__anyhip_") ||
           string_starts_with(symbol, "__ockl_") || string_starts_with(symbol, "__ocml_");
}
