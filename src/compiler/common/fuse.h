/* The choice of which products fuse with a sum. */
#ifndef ANYHIP_COMPILER_COMMON_FUSE_H
#define ANYHIP_COMPILER_COMMON_FUSE_H

#include "compiler/common/unit.h"

bool fuse_products(struct unit *unit);

#endif
