/* Links the device code of objects that were compiled with -fgpu-rdc. */
#ifndef ANYHIP_HIPCC_DEVICE_LINK_H
#define ANYHIP_HIPCC_DEVICE_LINK_H

#include "hipcc/session.h"

/* Looks through objects and archives. Sets `*object` to one more object to link, which holds the
 * joint image, or to NULL if none of them has relocatable device code. */
bool device_link_to_object(struct session *session, const string_array *files, const char **object);

/* Writes the joint image as a code object. Here the files may also be plain bitcode or IR. */
bool device_link_to_image(struct session *session, const string_array *files, const char *output);

#endif
