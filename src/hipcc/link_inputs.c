/* As in ROCm, every member of an archive takes part, because device code may need a member that
 * host code does not. */
#include "hipcc/link_inputs.h"

#include "base/diagnostic.h"
#include "base/map.h"
#include "base/path.h"
#include "hipcc/architectures.h"
#include "hipcc/clang.h"

#include <fcntl.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

struct gatherer {
    struct session *session;
    link_input_array *inputs;
    struct string_map seen; /* images, by hash: an archive may be named twice */
};

/* To the last input. */
static bool add_part(struct gatherer *gatherer, struct image header, const void *code,
                     size_t size) {
    struct link_input *input = &ARRAY_LAST(gatherer->inputs);
    const char *path = session_temporary(gatherer->session, path_name(input->origin));
    ARRAY_PUSH(&input->parts, (struct device_part){header, path});
    return path && session_write(path, &(struct text){.data = (char *)code, .length = size});
}

static bool add_set(struct gatherer *gatherer, struct image_set set, const char *file) {
    struct image_walk walk = image_walk(set.bytes, set.size);
    struct image image;
    if (!image_next(&walk, &image) || !(image.flags & IMAGE_RELOCATABLE)) return true;
    struct hash_digits key = hash_digits(image.hash);
    if (string_map_get(&gatherer->seen, key.text)) return true;
    string_map_put(&gatherer->seen, key.text, gatherer);
    ARRAY_PUSH(gatherer->inputs, (struct link_input){.origin = file});
    do {
        if (!add_part(gatherer, image, image.bitcode, image.bitcode_size)) return false;
    } while (image_next(&walk, &image));
    return true;
}

static bool add_sets(struct gatherer *gatherer, const char *data, size_t size, const char *file) {
    struct image_set set;
    for (size_t offset = 0; image_find_set(data, size, &offset, &set);)
        if (!add_set(gatherer, set, file)) return false;
    return true;
}

/* A thin archive only names its members. */
static bool add_thin_archive(struct gatherer *gatherer, const char *file) {
    struct text members = {0};
    struct tool_job job = llvm_tool_job(gatherer->session, "llvm-ar");
    JOB_ADD(&job, "p", file);
    job.output = &members;
    bool added =
        job_run(gatherer->session, &job) && add_sets(gatherer, members.data, members.length, file);
    text_free(&members);
    return added;
}

/* Plain bitcode or IR is taken to be compiled as this command line would do it. */
static bool add_entry(struct gatherer *gatherer, struct bundle_entry entry) {
    const struct options *options = gatherer->session->options;
    const char *whole = arena_copy(&gatherer->session->arena, entry.name, entry.name_length);
    const char *name = strstr(whole, "-gfx");
    struct architecture architecture;
    if (!name || architecture_parse(name + 1, &architecture)) return true;
    ARRAY_FOR_EACH (each, &options->architectures)
        if (architecture_runs_on(&architecture, each)) architecture.warp_size = each->warp_size;
    return add_part(gatherer, clang_image_header(options, &architecture), entry.bytes, entry.size);
}

/* Moves `*rest` past the entry. */
static bool next_text_entry(const char **rest, struct bundle_entry *entry) {
    const char *start = strstr(*rest, "\n;" BUNDLE_TEXT_START);
    const char *end = start ? strstr(start, "\n;" BUNDLE_TEXT_END) : NULL;
    if (!end) return false;
    entry->name = start + strlen("\n;" BUNDLE_TEXT_START);
    entry->name_length = strcspn(entry->name, "\n");
    entry->bytes = entry->name + entry->name_length;
    entry->size = (size_t)(end - entry->bytes);
    *rest = end + 1;
    return true;
}

static bool add_plain_code(struct gatherer *gatherer, const struct text *code, const char *file) {
    const struct options *options = gatherer->session->options;
    ARRAY_PUSH(gatherer->inputs, (struct link_input){.origin = file});
    struct bundle_reader reader;
    struct bundle_entry entry;
    const char *rest = text_string(code);
    const bool binary = bundle_open(&reader, rest, code->length);
    while (binary ? bundle_next(&reader, &entry) : next_text_entry(&rest, &entry))
        if (!add_entry(gatherer, entry)) return false;
    part_array *parts = &ARRAY_LAST(gatherer->inputs).parts;
    if (binary && (reader.truncated || !parts->count))
        return report_error("'%s' is truncated, or holds no device code", file);
    if (!parts->count)
        ARRAY_PUSH(parts, (struct device_part){
                              clang_image_header(options, architectures_usual(options)), file});
    return true;
}

static bool add_plain_file(struct gatherer *gatherer, const char *file) {
    struct text code = {0};
    bool added = session_read(file, &code) && add_plain_code(gatherer, &code, file);
    text_free(&code);
    return added;
}

/* What cannot be read is left for the linker to complain about. */
static bool add_file(struct gatherer *gatherer, const char *file) {
    if (gatherer->session->options->switches.device_only &&
        (string_ends_with(file, ".bc") || string_ends_with(file, ".ll")))
        return add_plain_file(gatherer, file);
    int descriptor = open(file, O_RDONLY | O_CLOEXEC);
    if (descriptor < 0) return true;
    struct stat status;
    size_t size = fstat(descriptor, &status) == 0 ? (size_t)status.st_size : 0;
    char *data = size ? mmap(NULL, size, PROT_READ, MAP_PRIVATE, descriptor, 0) : MAP_FAILED;
    close(descriptor);
    if (data == MAP_FAILED) return true;
    bool added = begins_with(data, size, "!<thin>\n") ? add_thin_archive(gatherer, file)
                                                      : add_sets(gatherer, data, size, file);
    munmap(data, size);
    return added;
}

bool link_inputs_collect(struct session *session, const string_array *files,
                         link_input_array *inputs) {
    struct gatherer gatherer = {.session = session, .inputs = inputs};
    bool collected = true;
    ARRAY_FOR_EACH (file, files) collected = collected && add_file(&gatherer, *file);
    string_map_free(&gatherer.seen);
    return collected;
}

void link_inputs_free(link_input_array *inputs) {
    ARRAY_FOR_EACH (input, inputs) ARRAY_FREE(&input->parts);
    ARRAY_FREE(inputs);
}
