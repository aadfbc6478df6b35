/* The scalar engine's matrix products. */
#ifndef ANYHIP_HAL_CPU_MATRIX_H
#define ANYHIP_HAL_CPU_MATRIX_H

#include "contract/cpu_abi.h"

/* Adds A B to C in the lanes' registers. An absent lane has null there, and gives zeros. */
void cpu_matrix_multiply(const struct cpu_product *product,
                         void *const registers[CPU_MATRIX_LANES]);

#endif
