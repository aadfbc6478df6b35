#include "hipcc/parts.h"

#include "hipcc/strict.h"

#include <string.h>

static const char *entry_name(struct session *session, const struct device_part *part,
                              bool linked) {
    const struct architecture architecture = image_architecture(&part->header);
    return arena_format(&session->arena, "%s%s", linked ? BUNDLE_LINKED_CODE : BUNDLE_UNLINKED_CODE,
                        architecture_name(&architecture).text);
}

static bool read_image(const struct device_part *part, struct text *image) {
    struct text bitcode = {0};
    struct image header = part->header;
    bool found = session_read(part->file, &bitcode);
    header.bitcode = bitcode.data;
    header.bitcode_size = bitcode.length;
    if (found) image_write(&header, image);
    text_free(&bitcode);
    return found;
}

static bool make_bundle(struct session *session, const part_array *parts, bool of_images,
                        struct text *output) {
    struct bundle_entry *entries = ARENA_NEW(&session->arena, struct bundle_entry, parts->count);
    struct text *contents = ARENA_NEW(&session->arena, struct text, parts->count);
    bool made = true;
    for (size_t i = 0; i < parts->count && made; i++) {
        const struct device_part *part = &parts->items[i];
        const bool linked = of_images && !(part->header.flags & IMAGE_RELOCATABLE);
        const char *name = entry_name(session, part, linked);
        made = of_images ? read_image(part, &contents[i]) : session_read(part->file, &contents[i]);
        entries[i] =
            (struct bundle_entry){name, strlen(name), contents[i].data, contents[i].length};
    }
    if (made && !bundle_try_write(entries, parts->count, output)) out_of_memory();
    for (size_t i = 0; i < parts->count; i++) text_free(&contents[i]);
    return made;
}

bool parts_to_images(struct session *session, const part_array *parts, struct text *output) {
    ARRAY_FOR_EACH (part, parts)
        if (session->options->switches.strict && !(part->header.flags & IMAGE_RELOCATABLE) &&
            !strict_check_code(session, &part->header, part->file))
            return false;
    if (session->options->switches.dry_run) return true;
    if (parts->count == 1 && session->options->switches.unbundled)
        return read_image(parts->items, output);
    return make_bundle(session, parts, true, output);
}

bool parts_to_bundle(struct session *session, const part_array *parts, struct text *output) {
    return session->options->switches.dry_run || make_bundle(session, parts, false, output);
}

void parts_append_text(struct text *output, const char *comment, const char *name,
                       const struct text *contents) {
    text_format(output, "\n%s" BUNDLE_TEXT_START "%s\n", comment, name);
    text_append_bytes(output, text_string(contents), contents->length);
    text_format(output, "\n%s" BUNDLE_TEXT_END "%s\n", comment, name);
}

bool parts_to_text(struct session *session, const part_array *parts, const char *comment,
                   struct text *output) {
    if (session->options->switches.dry_run) return true;
    ARRAY_FOR_EACH (part, parts) {
        struct text contents = {0};
        bool found = session_read(part->file, &contents);
        parts_append_text(output, comment, entry_name(session, part, false), &contents);
        text_free(&contents);
        if (!found) return false;
    }
    return true;
}
