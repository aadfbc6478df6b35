#include "cli/dump/amd.h"

#include "base/diagnostic.h"
#include "base/file.h"
#include "base/path.h"
#include "base/process.h"
#include "contract/amd_back_end.h"

#include <errno.h>
#include <string.h>

#define FUNCTION_MARK "; -- Begin function "
#define KERNEL_REMARK "Function Name: "
#define SYMBOL_CHARACTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_.$"

/* Each with its name in the back end's remarks. */
static const char *const resources[AMD_RESOURCES][2] = {
    {" VGPRs: ", "vector registers"},
    {" AGPRs: ", "accumulation registers"},
    {" TotalSGPRs: ", "scalar registers"},
    {" VGPRs Spill: ", "vector spills"},
    {" SGPRs Spill: ", "scalar spills"},
    {" ScratchSize [bytes/lane]: ", "scratch bytes per thread"},
    {" LDS Size [bytes/block]: ", "shared memory bytes per block"},
    {" Occupancy [waves/SIMD]: ", "occupancy in warps per SIMD"},
};

static bool run_clang(const char *const *arguments, struct text *output, struct text *messages) {
    const struct process_result result = process_run(
        &(struct invocation){.arguments = arguments, .output = output, .errors = messages});
    return process_succeeded(result) ||
           report_error("%s %s\n%s", arguments[0], process_clause(result).text,
                        text_string(messages));
}

static bool write_input(const char *path, const void *data, size_t size) {
    return file_write(path, data, size, 0600) ||
           report_error("cannot write %s: %s", path, strerror(errno));
}

/* A function's own processor would overrule the command line's, and no tool removes attributes. */
static void blank_attribute(char *ir, const char *start) {
    for (char *found = strstr(ir, start); found; found = strstr(found, start)) {
        const size_t length = strlen(start) + strcspn(found + strlen(start), "\"");
        memset(found, ' ', length + (found[length] == '"'));
    }
}

static bool read_as_text(const char *bitcode, struct text *ir) {
    struct text messages = {0};
    char *clang = path_of_llvm_tool("clang");
    const char *const command[] = {clang,     "--target=amdgcn-amd-amdhsa",
                                   "-mllvm",  IMAGE_READER_OPTION,
                                   "-Xclang", "-disable-llvm-passes",
                                   "-S",      "-emit-llvm",
                                   "-o-",     "-nogpulib",
                                   "-xir",    bitcode,
                                   NULL};
    const bool read = run_clang(command, ir, &messages);
    free(clang);
    text_free(&messages);
    return read;
}

static void index_assembly(struct amd_listing *listing, const char *assembly) {
    const char *end = strstr(assembly, "\t.section\t.AMDGPU.gpr_maximums");
    if (!end) end = assembly + strlen(assembly);
    for (const char *mark = strstr(assembly, FUNCTION_MARK); mark;) {
        const char *name = mark + strlen(FUNCTION_MARK);
        const size_t length = strcspn(name, "\n");
        mark = strstr(name, FUNCTION_MARK);
        const char *stop = mark ? memrchr(name, '\n', (size_t)(mark - name)) : end;
        string_map_put(&listing->assembly, arena_copy(&listing->arena, name, length),
                       arena_copy(&listing->arena, name + length, (size_t)(stop - name) - length));
    }
}

static void add_kernel(struct amd_listing *listing, const char *remarks) {
    struct amd_kernel kernel = {.name =
                                    arena_copy(&listing->arena, remarks, strcspn(remarks, " "))};
    const char *assembly = string_map_get(&listing->assembly, kernel.name);
    if (!assembly || !strstr(assembly, ".amdhsa_kernel ")) return;
    for (size_t i = 0; i < AMD_RESOURCES; i++) {
        const char *value = strstr(remarks, resources[i][0]);
        if (!value) continue;
        value += strlen(resources[i][0]);
        kernel.resources[i] = arena_copy(&listing->arena, value, strcspn(value, "[\n"));
    }
    ARRAY_PUSH(&listing->kernels, kernel);
}

static void index_remarks(struct amd_listing *listing, char *remarks) {
    for (char *mark = strstr(remarks, KERNEL_REMARK); mark;) {
        const char *own = mark + strlen(KERNEL_REMARK);
        mark = strstr(own, KERNEL_REMARK);
        if (mark) mark[-1] = '\0';
        add_kernel(listing, own);
    }
}

static void write_formulas(const struct amd_listing *listing, const char *assembly,
                           struct text *source) {
    for (const char *set = strstr(assembly, "\n\t.set "); set; set = strstr(set + 1, "\n\t.set "))
        text_append_bytes(source, set, strcspn(set + 1, "\n") + 1);
    text_append_char(source, '\n');
    ARRAY_FOR_EACH (kernel, &listing->kernels)
        for (size_t i = 0; i < AMD_RESOURCES; i++)
            text_format(source, ".quad %s\n", kernel->resources[i] ? kernel->resources[i] : "0");
}

static void read_values(struct amd_listing *listing, const char *values) {
    ARRAY_FOR_EACH (kernel, &listing->kernels) {
        for (size_t i = 0; i < AMD_RESOURCES && (values = strstr(values, "\t.quad\t")); i++) {
            values += strlen("\t.quad\t");
            if (kernel->resources[i])
                kernel->resources[i] = arena_copy(&listing->arena, values, strcspn(values, "\n"));
        }
        if (!values) return;
    }
}

/* Where a kernel makes calls, the back end gives formulas, which only its assembler works out. */
static bool evaluate(const char *clang, const char *processor, const char *path,
                     const char *assembly, struct amd_listing *listing) {
    struct text source = {0};
    struct text values = {0};
    write_formulas(listing, assembly, &source);
    const char *const command[] = {clang,         "-cc1as",  "-triple",   "amdgcn-amd-amdhsa",
                                   "-target-cpu", processor, "-filetype", "asm",
                                   path,          NULL};
    const bool evaluated =
        write_input(path, source.data, source.length) && run_clang(command, &values, &values);
    if (evaluated) read_values(listing, text_string(&values));
    text_free(&source);
    text_free(&values);
    return evaluated;
}

static bool compile_text(const struct image *header, const char *path, const struct text *ir,
                         struct amd_listing *listing) {
    static const char *const last[] = {"-S", "-o-", "-Rpass-analysis=kernel-resource-usage",
                                       "-fno-caret-diagnostics", NULL};
    string_array command = {0};
    amd_back_end_command(header, path, strstr(ir->data, "\"" IMAGE_STDPAR_ATTRIBUTE "\""),
                         &listing->arena, &command);
    for (size_t i = 0; i < COUNT_OF(last); i++) ARRAY_PUSH(&command, last[i]);
    struct text assembly = {0};
    struct text remarks = {0};
    bool compiled =
        write_input(path, ir->data, ir->length) && run_clang(command.items, &assembly, &remarks);
    if (compiled) index_assembly(listing, text_string(&assembly));
    if (compiled && remarks.data) index_remarks(listing, remarks.data);
    compiled = compiled && evaluate(command.items[0], header->architecture, path,
                                    text_string(&assembly), listing);
    text_free(&assembly);
    text_free(&remarks);
    ARRAY_FREE(&command);
    return compiled;
}

bool amd_compile(const struct image *image, const struct architecture *gpu,
                 struct amd_listing *listing) {
    char *folder = folder_create_temporary(NULL);
    if (!folder) return report_error("cannot create a temporary folder: %s", strerror(errno));
    const char *path = arena_format(&listing->arena, "%s/kernels", folder);
    struct image header = *image;
    struct text ir = {0};
    bool compiled =
        write_input(path, image->bitcode, image->bitcode_size) && read_as_text(path, &ir);
    if (compiled && !string_equals(image->architecture, gpu->processor)) {
        memcpy(header.architecture, gpu->processor, sizeof header.architecture);
        header.features = gpu->features;
        header.warp_size = gpu->warp_size;
        blank_attribute(ir.data, "\"target-cpu\"=\"");
        blank_attribute(ir.data, "\"target-features\"=\"");
    }
    compiled = compiled && compile_text(&header, path, &ir, listing);
    text_free(&ir);
    (void)folder_remove(folder);
    free(folder);
    return compiled;
}

/* A call names its target as SYMBOL@rel32@lo or SYMBOL@gotpcrel32@lo. */
static void add_callees(const char *assembly, struct arena *arena, string_array *functions) {
    for (const char *at = strstr(assembly, "32@lo"); at; at = strstr(at + 1, "32@lo")) {
        const char *end = memrchr(assembly, '@', (size_t)(at - assembly));
        const char *start = end;
        while (start && start > assembly && strchr(SYMBOL_CHARACTERS, start[-1])) start--;
        if (start) ARRAY_PUSH(functions, arena_copy(arena, start, (size_t)(end - start)));
    }
}

void amd_describe_kernel(const struct amd_listing *listing, const struct amd_kernel *kernel,
                         struct text *text) {
    struct arena arena = {0};
    struct string_map seen = {0};
    struct text code = {0};
    string_array functions = {0};
    for (size_t i = 0; i < AMD_RESOURCES; i++)
        if (kernel->resources[i])
            text_format(text, "; %s: %s\n", resources[i][1], kernel->resources[i]);
    ARRAY_PUSH(&functions, kernel->name);
    for (size_t i = 0; i < functions.count; i++) {
        const char *name = functions.items[i];
        if (string_map_get(&seen, name)) continue;
        string_map_put(&seen, name, &seen);
        const char *assembly = string_map_get(&listing->assembly, name);
        if (!assembly && amd_back_end_supplies(name))
            text_format(text, "; not counted: the needs of %s, which ROCm supplies\n", name);
        if (!assembly) continue;
        text_append(&code, assembly);
        add_callees(assembly, &arena, &functions);
    }
    text_append(text, text_string(&code));
    text_free(&code);
    ARRAY_FREE(&functions);
    string_map_free(&seen);
    arena_free(&arena);
}

void amd_listing_free(struct amd_listing *listing) {
    ARRAY_FREE(&listing->kernels);
    string_map_free(&listing->assembly);
    arena_free(&listing->arena);
}
