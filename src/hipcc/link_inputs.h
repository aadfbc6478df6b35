/* Finds the relocatable device code among the inputs of a link. */
#ifndef ANYHIP_HIPCC_LINK_INPUTS_H
#define ANYHIP_HIPCC_LINK_INPUTS_H

#include "hipcc/parts.h"

/* The device code of one source. */
struct link_input {
    const char *origin; /* the file that held it */
    part_array parts;   /* of bitcode or IR */
};
typedef ARRAY(struct link_input) link_input_array;

/* Looks through objects, archives and code objects, and for a device-only link also takes plain
 * bitcode and IR. Reports a failure. Either way, the caller frees the inputs. */
bool link_inputs_collect(struct session *session, const string_array *files,
                         link_input_array *inputs);
void link_inputs_free(link_input_array *inputs);

#endif
