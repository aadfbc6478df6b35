/* hipcc's link step. */
#ifndef ANYHIP_HIPCC_LINK_H
#define ANYHIP_HIPCC_LINK_H

#include "hipcc/session.h"

/* `objects` holds the object file of each source, in order. */
bool link_program(struct session *session, const string_array *objects);

#endif
