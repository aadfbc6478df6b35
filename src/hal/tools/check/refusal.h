/* Reports faults that the runtime answers with an error code, which programs often ignore. */
#ifndef ANYHIP_HAL_TOOLS_CHECK_REFUSAL_H
#define ANYHIP_HAL_TOOLS_CHECK_REFUSAL_H

#include <stddef.h>

void check_refused_range(const void *address, size_t bytes);
void check_refused_free(const void *address);

#endif
