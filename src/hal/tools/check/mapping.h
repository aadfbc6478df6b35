/* The checker's hooks for memory that is mapped by hand or belongs to another process. Such memory
 * takes the place of the space's own in both views. */
#ifndef ANYHIP_HAL_TOOLS_CHECK_MAPPING_H
#define ANYHIP_HAL_TOOLS_CHECK_MAPPING_H

#include "hal/mapping.h"

extern const struct mapping_ops check_mapping;

#endif
