/* The encoding is the structs themselves, one after the other, with offsets for pointers. */
#include "contract/manifest.h"

#include "contract/facts.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum { PART_ALIGNMENT = 8 };

static int compare_name(const void *name, const void *entry) {
    return strcmp(name, *(const char *const *)entry);
}

const struct manifest_kernel *manifest_find_kernel(const struct manifest *manifest,
                                                   const char *name) {
    if (manifest->kernel_count == 0) return NULL;
    return bsearch(name, manifest->kernels, manifest->kernel_count, sizeof *manifest->kernels,
                   compare_name);
}

const struct manifest_variable *manifest_find_variable(const struct manifest *manifest,
                                                       const char *name) {
    if (manifest->variable_count == 0) return NULL;
    return bsearch(name, manifest->variables, manifest->variable_count, sizeof *manifest->variables,
                   compare_name);
}

void manifest_fill_segment(const struct manifest *manifest, void *segment, uintptr_t address) {
    char *bytes = segment;
    for (size_t i = 0; i < manifest->variable_count; i++) {
        const struct manifest_variable *variable = &manifest->variables[i];
        if (variable->initial) memcpy(bytes + variable->offset, variable->initial, variable->size);
    }
    for (size_t i = 0; i < manifest->relocation_count; i++) {
        uint64_t pointer = address + manifest->relocations[i].target;
        memcpy(bytes + manifest->relocations[i].offset, &pointer, sizeof pointer);
    }
}

/* Appends a part, and makes the pointer at `field` in the encoding hold its offset. */
static size_t write_part(struct text *encoding, size_t field, const void *part, size_t size) {
    static const char padding[PART_ALIGNMENT];
    text_try_append_bytes(encoding, padding, -encoding->length % PART_ALIGNMENT);
    size_t offset = part ? encoding->length : 0;
    if (part) text_try_append_bytes(encoding, part, size);
    if (!encoding->failed) memcpy(encoding->data + field, &offset, sizeof offset);
    return offset;
}

static void write_name(struct text *encoding, size_t field, const char *name) {
    write_part(encoding, field, name, strlen(name) + 1);
}

bool manifest_try_write(const struct manifest *manifest, struct text *output) {
    struct text encoding = {0};
    text_try_append_bytes(&encoding, manifest, sizeof *manifest);
    size_t at = write_part(&encoding, offsetof(struct manifest, kernels), manifest->kernels,
                           manifest->kernel_count * sizeof *manifest->kernels);
    for (size_t i = 0; i < manifest->kernel_count; i++, at += sizeof *manifest->kernels) {
        const struct manifest_kernel *kernel = &manifest->kernels[i];
        write_name(&encoding, at + offsetof(struct manifest_kernel, name), kernel->name);
        write_part(&encoding, at + offsetof(struct manifest_kernel, arguments), kernel->arguments,
                   kernel->argument_count * sizeof *kernel->arguments);
        write_part(&encoding, at + offsetof(struct manifest_kernel, parameters), kernel->parameters,
                   kernel->parameter_count * sizeof *kernel->parameters);
    }
    at = write_part(&encoding, offsetof(struct manifest, variables), manifest->variables,
                    manifest->variable_count * sizeof *manifest->variables);
    for (size_t i = 0; i < manifest->variable_count; i++, at += sizeof *manifest->variables) {
        const struct manifest_variable *variable = &manifest->variables[i];
        write_name(&encoding, at + offsetof(struct manifest_variable, name), variable->name);
        write_part(&encoding, at + offsetof(struct manifest_variable, initial), variable->initial,
                   variable->size);
    }
    write_part(&encoding, offsetof(struct manifest, relocations), manifest->relocations,
               manifest->relocation_count * sizeof *manifest->relocations);
    bool written =
        !encoding.failed && text_try_append_bytes(output, encoding.data, encoding.length);
    text_free(&encoding);
    return written;
}

/* A zero byte follows the copy, so that every name ends. */
struct manifest_reader {
    char *copy;
    size_t size;
    bool damaged;
};

static void *read_part(struct manifest_reader *reader, const void *field, size_t count,
                       size_t item_size) {
    size_t offset = (uintptr_t)field;
    if (count == 0) return NULL;
    if (offset >= sizeof(struct manifest) && offset % PART_ALIGNMENT == 0 &&
        offset <= reader->size && count <= (reader->size - offset) / item_size)
        return reader->copy + offset;
    reader->damaged = true;
    return NULL;
}

static bool lies_within(uint64_t offset, uint64_t size, uint64_t limit) {
    return offset <= limit && size <= limit - offset;
}

static void read_parameters(struct manifest_reader *reader, struct manifest_kernel *kernel) {
    kernel->parameters =
        read_part(reader, kernel->parameters, kernel->parameter_count, sizeof *kernel->parameters);
    reader->damaged |= kernel->parameter_count > FACT_ITEMS - FACT_FIRST_PARAMETER;
    for (uint32_t i = 0; kernel->parameters && i < kernel->parameter_count; i++) {
        const struct manifest_parameter *parameter = &kernel->parameters[i];
        reader->damaged |= parameter->size > sizeof(uint64_t) ||
                           !lies_within(parameter->offset, parameter->size, kernel->argument_bytes);
    }
}

static void read_kernels(struct manifest_reader *reader, struct manifest *manifest) {
    struct manifest_kernel *kernels =
        read_part(reader, manifest->kernels, manifest->kernel_count, sizeof *kernels);
    manifest->kernels = kernels;
    for (size_t i = 0; kernels && i < manifest->kernel_count; i++) {
        struct manifest_kernel *kernel = &kernels[i];
        kernel->name = read_part(reader, kernel->name, 1, 1);
        kernel->arguments =
            read_part(reader, kernel->arguments, kernel->argument_count, sizeof *kernel->arguments);
        for (uint32_t j = 0; kernel->arguments && j < kernel->argument_count; j++)
            reader->damaged |= !lies_within(kernel->arguments[j].offset, kernel->arguments[j].size,
                                            kernel->argument_bytes);
        read_parameters(reader, kernel);
    }
}

static void read_segment(struct manifest_reader *reader, struct manifest *manifest) {
    struct manifest_variable *variables =
        read_part(reader, manifest->variables, manifest->variable_count, sizeof *variables);
    manifest->variables = variables;
    for (size_t i = 0; variables && i < manifest->variable_count; i++) {
        struct manifest_variable *variable = &variables[i];
        variable->name = read_part(reader, variable->name, 1, 1);
        if (variable->initial)
            variable->initial = read_part(reader, variable->initial, variable->size, 1);
        reader->damaged |= !lies_within(variable->offset, variable->size, manifest->segment_bytes);
    }
    manifest->relocations = read_part(reader, manifest->relocations, manifest->relocation_count,
                                      sizeof *manifest->relocations);
    for (size_t i = 0; manifest->relocations && i < manifest->relocation_count; i++)
        reader->damaged |= !lies_within(manifest->relocations[i].offset, sizeof(uint64_t),
                                        manifest->segment_bytes);
}

struct manifest *manifest_read(const void *bytes, size_t size) {
    errno = EINVAL;
    struct manifest *manifest = size >= sizeof *manifest ? calloc(size + 1, 1) : NULL;
    if (!manifest) return NULL;
    memcpy(manifest, bytes, size);
    struct manifest_reader reader = {.copy = (char *)manifest, .size = size};
    read_kernels(&reader, manifest);
    read_segment(&reader, manifest);
    if (!reader.damaged) return manifest;
    free(manifest);
    errno = EINVAL;
    return NULL;
}
