/* What the two halves of the pass simd-drive share: drive.c walks over the blocks, and rounds.c
 * runs the gangs of one group. */
#ifndef ANYHIP_COMPILER_CPU_SIMD_DRIVE_DRIVE_H
#define ANYHIP_COMPILER_CPU_SIMD_DRIVE_DRIVE_H

#include "compiler/cpu/simd/analysis/layout.h"
#include "compiler/cpu/simd/drive/phases.h"

/* The driving function's parameters, after those of the kernel. */
enum driver_parameter {
    DRIVER_SHARED,
    DRIVER_STATES,
    DRIVER_PRIVATE,
    DRIVER_THREAD,
    DRIVER_FIRST,
    DRIVER_COUNT,
    DRIVER_PARAMETERS,
};

struct gang_driver {
    struct unit *unit;
    struct gang_layout layout;
    struct phases phases;
    unsigned kept_gangs; /* that have a state and private memory at one time */
    LLVMValueRef function;
    struct map counterparts; /* of the kernel's parameters and allocas */
    LLVMValueRef parameters[DRIVER_PARAMETERS];
    LLVMValueRef worker, globals, grid_dim[3], block_dim[3];
    LLVMValueRef block_id[3], blocks; /* the group's first block, and how many it has */
};

LLVMBasicBlockRef driver_block(const struct gang_driver *driver);
/* An alloca in the entry block; the builder stays where it is. */
LLVMValueRef driver_variable(const struct gang_driver *driver, LLVMTypeRef type);
/* Tells the worker, for its messages, which block is running. */
void driver_report_block(const struct gang_driver *driver, unsigned dimension, LLVMValueRef id);

/* Runs the group's gangs to their end, from the builder's position, then branches to `done`. */
void rounds_emit(const struct gang_driver *driver, LLVMBasicBlockRef done);

#endif
