/* An object compiled with -fgpu-rdc carries its relocatable image in a section that the linker
 * drops, and refers to two symbols named after its unit: the image to register, and the variable
 * for the module's handle. Here the images and variables of all objects become one image and one
 * variable, so the program has one module. That is done for each architecture. */
#include "hipcc/device_link.h"

#include "base/diagnostic.h"
#include "base/path.h"
#include "hipcc/clang.h"
#include "hipcc/link_inputs.h"

#include <string.h>

struct linker {
    struct session *session;
    link_input_array inputs;
    part_array joint; /* the result for each architecture */
};

/* Without --strict, code for another GPU with the same warp size will do. Else NULL. */
static const struct device_part *part_for(const struct link_input *input,
                                          const struct architecture *gpu, bool exact) {
    const struct device_part *best = NULL;
    unsigned best_fit = 0;
    ARRAY_FOR_EACH (part, &input->parts) {
        const struct architecture code = image_architecture(&part->header);
        if (code.warp_size != gpu->warp_size || (exact && !architecture_runs_on(&code, gpu)))
            continue;
        if (architecture_fit(&code, gpu) <= best_fit) continue;
        best_fit = architecture_fit(&code, gpu);
        best = part;
    }
    return best;
}

static const struct link_input *first_without(const struct linker *linker,
                                              const struct architecture *gpu, bool exact) {
    ARRAY_FOR_EACH (input, &linker->inputs)
        if (!part_for(input, gpu, exact)) return input;
    return NULL;
}

static bool link_for(struct linker *linker, const struct image *model) {
    const struct architecture gpu = image_architecture(model);
    struct device_part joint = {*model, session_temporary(linker->session, "device.bc")};
    if (!joint.file) return false;
    uint32_t in_any = 0;
    uint32_t in_all = UINT32_MAX;
    struct tool_job job = llvm_tool_job(linker->session, "llvm-link");
    JOB_ADD(&job, "--disable-verify", IMAGE_READER_OPTION, "-o", joint.file);
    ARRAY_FOR_EACH (input, &linker->inputs) {
        const struct device_part *part = part_for(input, &gpu, false);
        JOB_ADD(&job, part->file);
        in_any |= part->header.flags;
        in_all &= part->header.flags;
    }
    /* One file with -g makes the whole image debuggable; fast math needs all files. */
    joint.header.flags = (in_any & (IMAGE_DEBUG | IMAGE_UNOPTIMIZED | IMAGE_CUDA)) |
                         (in_all & (IMAGE_FAST_MATH | IMAGE_STRICT));
    ARRAY_PUSH(&linker->joint, joint);
    return job_run(linker->session, &job);
}

static bool has_result_like(const struct linker *linker, const struct image *model, bool exact) {
    ARRAY_FOR_EACH (joint, &linker->joint) {
        const struct image *header = &joint->header;
        if (header->warp_size == model->warp_size &&
            (!exact || (string_equals(header->architecture, model->architecture) &&
                        header->features == model->features)))
            return true;
    }
    return false;
}

/* Links for the architectures that all inputs have. Where not `exact`, for each other warp size
 * that they all have. */
static bool link_common(struct linker *linker, bool exact) {
    ARRAY_FOR_EACH (model, &linker->inputs.items->parts) {
        const struct architecture gpu = image_architecture(&model->header);
        if (!has_result_like(linker, &model->header, exact) &&
            !first_without(linker, &gpu, exact) && !link_for(linker, &model->header))
            return false;
    }
    return true;
}

static bool link_bitcode(struct linker *linker) {
    const bool strict = linker->session->options->switches.strict;
    if (!link_common(linker, true) || (!strict && !link_common(linker, false))) return false;
    if (linker->joint.count) return true;
    const struct link_input *first = linker->inputs.items;
    const struct architecture gpu = image_architecture(&first->parts.items->header);
    const struct link_input *other = first_without(linker, &gpu, strict);
    const struct architecture others = image_architecture(&other->parts.items->header);
    return report_error("'%s' was built for %s (warps of %u), but '%s' for %s (warps of %u)",
                        first->origin, architecture_name(&gpu).text, gpu.warp_size, other->origin,
                        architecture_name(&others).text, others.warp_size);
}

static bool write_images(struct linker *linker, const char *output) {
    struct text images = {0};
    bool written =
        parts_to_images(linker->session, &linker->joint, &images) && session_write(output, &images);
    text_free(&images);
    return written;
}

/* Defines PREFIX_UNIT here for every unit in the list of the bitcode's symbols. The labels are
 * weak, so that the result of a partial link can be linked again. */
static void add_labels(struct text *assembly, const char *symbols, const char *prefix) {
    static const char marker[] = "__hip_cuid_";
    for (const char *unit = strstr(symbols, marker); unit; unit = strstr(unit, marker)) {
        unit += strlen(marker);
        char *label = xformat("%s_%.*s", prefix, (int)strcspn(unit, "\n"), unit);
        text_format(assembly, ".weak %s\n.hidden %s\n%s:\n", label, label, label);
        free(label);
    }
}

static bool write_assembly(const char *symbols, const char *image_file, const char *output) {
    struct text assembly = {0};
    text_append(&assembly, ".section .hip_fatbin,\"a\",@progbits\n.p2align 12\n");
    add_labels(&assembly, symbols, "__hip_fatbin");
    text_format(&assembly, ".incbin \"%s\"\n.bss\n.p2align 3\n", path_name(image_file));
    add_labels(&assembly, symbols, "__hip_gpubin_handle");
    text_append(&assembly, ".zero 8\n.section .note.GNU-stack,\"\",@progbits\n");
    bool written = session_write(output, &assembly);
    text_free(&assembly);
    return written;
}

static bool list_symbols(struct session *session, const char *bitcode, struct text *symbols) {
    struct tool_job job = llvm_tool_job(session, "llvm-nm");
    JOB_ADD(&job, "--defined-only", "--just-symbol-name", bitcode);
    job.output = symbols;
    return job_run(session, &job);
}

static bool assemble(struct session *session, const char *assembly, const char *object) {
    struct tool_job job = clang_job(session, STEP_C);
    JOB_ADD(&job, "-I", session->folder, "-c", assembly, "-o", object);
    return job_run(session, &job);
}

static bool make_object(struct linker *linker, const char **object) {
    struct session *session = linker->session;
    const char *images = session_temporary(session, "device.co");
    const char *assembly = session_temporary(session, "device.s");
    *object = session_temporary(session, "device.o");
    struct text symbols = {0};
    bool made = images && link_bitcode(linker) && write_images(linker, images) &&
                list_symbols(session, linker->joint.items->file, &symbols) &&
                write_assembly(text_string(&symbols), images, assembly) &&
                assemble(session, assembly, *object);
    text_free(&symbols);
    return made;
}

static void linker_free(struct linker *linker) {
    link_inputs_free(&linker->inputs);
    ARRAY_FREE(&linker->joint);
}

bool device_link_to_object(struct session *session, const string_array *files,
                           const char **object) {
    *object = NULL;
    if (session->options->switches.dry_run) return true;
    struct linker linker = {.session = session};
    bool linked = link_inputs_collect(session, files, &linker.inputs) &&
                  (!linker.inputs.count || make_object(&linker, object));
    linker_free(&linker);
    return linked;
}

static bool make_code_object(struct linker *linker, const char *output) {
    if (!linker->inputs.count)
        return report_error("the inputs hold no device code that was compiled with -fgpu-rdc");
    if (!link_bitcode(linker)) return false;
    if (linker->session->options->switches.partial_link)
        ARRAY_FOR_EACH (joint, &linker->joint) joint->header.flags |= IMAGE_RELOCATABLE;
    return write_images(linker, output);
}

bool device_link_to_image(struct session *session, const string_array *files, const char *output) {
    if (session->options->switches.dry_run) return true;
    struct linker linker = {.session = session};
    bool linked =
        link_inputs_collect(session, files, &linker.inputs) && make_code_object(&linker, output);
    linker_free(&linker);
    return linked;
}
