/* Where the parts are that the runtime, the libraries and hipcc would use. */
#ifndef ANYHIP_CLI_LOCATE_H
#define ANYHIP_CLI_LOCATE_H

#include "contract/parts.h"

/* A library is found by loading it, so one that lacks what it needs counts as missing. */
bool locate_part(enum part part, struct path *found);

#endif
