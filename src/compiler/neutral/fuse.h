/* The choice of which products fuse with a sum. */
#ifndef ANYHIP_COMPILER_NEUTRAL_FUSE_H
#define ANYHIP_COMPILER_NEUTRAL_FUSE_H

#include "compiler/ir/unit.h"

bool fuse_products(struct unit *unit);

#endif
