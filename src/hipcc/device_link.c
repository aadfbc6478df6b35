/* An object compiled with -fgpu-rdc carries its relocatable image in a section that the linker
 * drops, and refers to two symbols named after its unit: the image to register, and the variable
 * for the module's handle. Here the images and variables of all objects become one image and one
 * variable, so the program has one module. As in ROCm, every member of an archive takes part,
 * because device code may need a member that host code does not. */
#include "hipcc/device_link.h"

#include "base/diagnostic.h"
#include "base/file.h"
#include "base/map.h"
#include "base/path.h"
#include "contract/image.h"
#include "hipcc/clang.h"

#include <fcntl.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

struct linker {
    struct session *session;
    string_array bitcode_files;
    struct string_map seen; /* images, by hash: an archive may be named twice */
    struct image joint;     /* the joint image's header so far */
    const char *first_file;
};

static bool merge_header(struct linker *linker, const struct image *image, const char *file) {
    struct image *joint = &linker->joint;
    if (!linker->first_file) {
        linker->first_file = file;
        *joint = *image;
    }
    if (joint->warp_size != image->warp_size)
        return report_error("'%s' was built for %s (warps of %u), but '%s' for %s (warps of %u)",
                            linker->first_file, joint->architecture, joint->warp_size, file,
                            image->architecture, image->warp_size);
    /* One file with -g makes the whole image debuggable; fast math needs all files. */
    uint32_t any = (joint->flags | image->flags) & (IMAGE_DEBUG | IMAGE_UNOPTIMIZED);
    joint->flags = any | (joint->flags & image->flags & IMAGE_FAST_MATH);
    return true;
}

static bool add_image(struct linker *linker, const struct image *image, const char *file) {
    struct hash_digits key = hash_digits(image->hash);
    if (!(image->flags & IMAGE_RELOCATABLE) || string_map_get(&linker->seen, key.text)) return true;
    string_map_put(&linker->seen, key.text, linker);
    const char *path = session_temporary(linker->session, path_name(file));
    ARRAY_PUSH(&linker->bitcode_files, path);
    struct text bitcode = {.data = (char *)image->bitcode, .length = image->bitcode_size};
    return path && merge_header(linker, image, file) && session_write(path, &bitcode);
}

static bool add_images(struct linker *linker, const char *data, size_t size, const char *file) {
    struct image image;
    for (size_t offset = 0; image_find(data, size, &offset, &image);)
        if (!add_image(linker, &image, file)) return false;
    return true;
}

static struct tool_job tool_job(struct session *session, const char *tool) {
    struct tool_job job = {0};
    JOB_ADD(&job, session_keep(session, path_of_llvm_tool(tool)));
    return job;
}

/* A thin archive only names its members. */
static bool add_thin_archive(struct linker *linker, const char *file) {
    struct text members = {0};
    struct tool_job job = tool_job(linker->session, "llvm-ar");
    JOB_ADD(&job, "p", file);
    job.output = &members;
    bool added =
        job_run(linker->session, &job) && add_images(linker, members.data, members.length, file);
    text_free(&members);
    return added;
}

/* Plain bitcode or IR is taken to be compiled as this command line would do it. */
static bool add_bitcode(struct linker *linker, const char *file) {
    struct image header = clang_image_header(linker->session->options);
    ARRAY_PUSH(&linker->bitcode_files, file);
    return merge_header(linker, &header, file);
}

/* What cannot be read is left for the linker to complain about. */
static bool add_file(struct linker *linker, const char *file) {
    static const char thin[] = "!<thin>\n";
    if (linker->session->options->switches.device_only &&
        (string_ends_with(file, ".bc") || string_ends_with(file, ".ll")))
        return add_bitcode(linker, file);
    int descriptor = open(file, O_RDONLY | O_CLOEXEC);
    if (descriptor < 0) return true;
    struct stat status;
    size_t size = fstat(descriptor, &status) == 0 ? (size_t)status.st_size : 0;
    char *data = size ? mmap(NULL, size, PROT_READ, MAP_PRIVATE, descriptor, 0) : MAP_FAILED;
    close(descriptor);
    if (data == MAP_FAILED) return true;
    bool added = strncmp(data, thin, strlen(thin)) == 0 ? add_thin_archive(linker, file)
                                                        : add_images(linker, data, size, file);
    munmap(data, size);
    return added;
}

static bool link_bitcode(struct linker *linker, const char *output) {
    struct tool_job job = tool_job(linker->session, "llvm-link");
    JOB_ADD(&job, "--disable-verify", IMAGE_READER_OPTION);
    ARRAY_FOR_EACH (file, &linker->bitcode_files) JOB_ADD(&job, *file);
    JOB_ADD(&job, "-o", output);
    return job_run(linker->session, &job);
}

static bool write_image(struct linker *linker, const char *bitcode_file, const char *output) {
    struct text image = {0};
    bool written =
        clang_make_image(linker->session->options, linker->joint, bitcode_file, &image) &&
        session_write(output, &image);
    text_free(&image);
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
    struct tool_job job = tool_job(session, "llvm-nm");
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
    const char *bitcode = session_temporary(session, "device.bc");
    const char *image = session_temporary(session, "device.image");
    const char *assembly = session_temporary(session, "device.s");
    *object = session_temporary(session, "device.o");
    struct text symbols = {0};
    bool made = bitcode && link_bitcode(linker, bitcode) && write_image(linker, bitcode, image) &&
                list_symbols(session, bitcode, &symbols) &&
                write_assembly(text_string(&symbols), image, assembly) &&
                assemble(session, assembly, *object);
    text_free(&symbols);
    return made;
}

static bool collect(struct linker *linker, const string_array *files) {
    ARRAY_FOR_EACH (file, files)
        if (!add_file(linker, *file)) return false;
    return true;
}

static void linker_free(struct linker *linker) {
    ARRAY_FREE(&linker->bitcode_files);
    string_map_free(&linker->seen);
}

bool device_link_to_object(struct session *session, const string_array *files,
                           const char **object) {
    *object = NULL;
    if (session->options->switches.dry_run) return true;
    struct linker linker = {.session = session};
    bool linked =
        collect(&linker, files) && (!linker.bitcode_files.count || make_object(&linker, object));
    linker_free(&linker);
    return linked;
}

static bool make_code_object(struct linker *linker, const char *output) {
    if (!linker->bitcode_files.count)
        return report_error("the inputs hold no device code that was compiled with -fgpu-rdc");
    if (linker->session->options->switches.partial_link) linker->joint.flags |= IMAGE_RELOCATABLE;
    const char *bitcode = session_temporary(linker->session, "device.bc");
    return bitcode && link_bitcode(linker, bitcode) && write_image(linker, bitcode, output);
}

bool device_link_to_image(struct session *session, const string_array *files, const char *output) {
    if (session->options->switches.dry_run) return true;
    struct linker linker = {.session = session};
    bool linked = collect(&linker, files) && make_code_object(&linker, output);
    linker_free(&linker);
    return linked;
}
