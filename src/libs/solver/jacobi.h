/* hipsolverSyevjInfo_t and hipsolverGesvdjInfo_t. */
#ifndef ANYHIP_LIBS_SOLVER_JACOBI_H
#define ANYHIP_LIBS_SOLVER_JACOBI_H

#include "libs/solver/core/jacobi_state.h"

/* Null if the object is not a live one. */
struct jacobi *jacobi_find(void *info);

#endif
