/* The pass that puts loops over gangs and blocks around the code of a gang. */
#ifndef ANYHIP_COMPILER_CPU_SIMD_DRIVE_PASSES_H
#define ANYHIP_COMPILER_CPU_SIMD_DRIVE_PASSES_H

#include "compiler/ir/unit.h"

bool simd_drive(struct unit *unit);

#endif
