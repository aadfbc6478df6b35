/* Device code comes in parts, one for each architecture. This joins them into what is stored. */
#ifndef ANYHIP_HIPCC_PARTS_H
#define ANYHIP_HIPCC_PARTS_H

#include "contract/image.h"
#include "hipcc/session.h"

struct device_part {
    struct image header;
    const char *file; /* bitcode, IR or preprocessed source */
};
typedef ARRAY(struct device_part) part_array;

/* Each appends the parts to `output`, and reports a failure. */

/* A set of images, from bitcode. Under --strict, AMD's back end must accept what is linked. */
bool parts_to_images(struct session *session, const part_array *parts, struct text *output);
/* The files as they are, in a bundle. */
bool parts_to_bundle(struct session *session, const part_array *parts, struct text *output);
/* The texts, between lines that start with `comment`. */
bool parts_to_text(struct session *session, const part_array *parts, const char *comment,
                   struct text *output);

/* One entry of such a text. */
void parts_append_text(struct text *output, const char *comment, const char *name,
                       const struct text *contents);

#endif
