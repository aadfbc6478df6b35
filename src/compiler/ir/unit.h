/* One compilation: a module on its way from an image to one target's code.
 *
 * Every pass takes the unit and returns whether to go on. A pass that stops says why through
 * unit_error or unit_decline. */
#ifndef ANYHIP_COMPILER_IR_UNIT_H
#define ANYHIP_COMPILER_IR_UNIT_H

#include "base/arena.h"
#include "contract/manifest.h"
#include "contract/variant.h"

#include <llvm-c/Core.h>
#include <llvm-c/TargetMachine.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

struct isa;

/* What a compilation needs besides the variant. */
struct unit_options {
    const char *kernel;    /* the mangled name; null keeps the whole module */
    const struct isa *isa; /* the CPU's that the variant names, or else the host's usual one */
    const char *libdevice; /* PTX: the path of libdevice, or null */
    uint32_t warp_size;
    bool debug;   /* built without optimisation: keep every function and variable */
    bool has_fma; /* the target multiplies and adds in one instruction */
    bool dump;    /* print the module to stderr after each pass */
    bool verify;  /* verify the module after each pass */
};

/* A variable that the CPU's passes have replaced by an offset from an operation's result. */
struct placed_variable {
    const char *name;
    uint64_t offset;
    uint64_t size;         /* 0 for dynamic shared memory */
    LLVMMetadataRef debug; /* its DIGlobalVariableExpression, or null */
};

struct placed_variables {
    struct placed_variable *items;
    size_t count;
};

enum unit_status { UNIT_OK, UNIT_DECLINED, UNIT_FAILED };

struct unit {
    struct variant variant;
    struct unit_options options;
    struct arena *arena; /* lives as long as the unit */
    LLVMContextRef context;
    LLVMModuleRef module;
    LLVMBuilderRef builder;       /* shared: each user first sets its position and debug location */
    LLVMTargetMachineRef machine; /* null until a target is chosen; the unit owns it */
    LLVMTypeRef void_type, i1, i8, i16, i32, i64, f32, f64, ptr;

    /* Of the whole image. Null while the libraries are built. */
    const struct manifest *manifest;

    /* The function that options.kernel names, with external linkage and its original parameters,
     * and the manifest's entry for it, which has their offsets and sizes. Null without one. */
    LLVMValueRef kernel;
    const struct manifest_kernel *entry;

    /* The kernel, or without one any function, was written in CUDA and has CUDA's meaning. */
    bool is_cuda;
    bool processor_flushes; /* the kernel gets CPU_KERNEL_FLUSHES */

    struct placed_variables shared;  /* from __anyhip_shared() */
    struct placed_variables globals; /* from __anyhip_globals() */

    enum unit_status status;
    const char *message; /* why it was declined or failed */
    const char *problem; /* the same without the kernel's name */
    const char *notes;   /* for the compile log */
};

/* Creates the context and builder, but no module. */
void unit_init(struct unit *unit, const struct variant *variant,
               const struct unit_options *options);
void unit_destroy(struct unit *unit);

/* Makes `module` the unit's, disposes of the one before and finds the kernel in it. */
void unit_set_module(struct unit *unit, LLVMModuleRef module);

/* Zeroed memory from the arena. Neither returns null: the compiler exits when memory runs out. */
void *unit_alloc(struct unit *unit, size_t count, size_t size);
char *unit_format(struct unit *unit, const char *format, ...) PRINTF_LIKE(2);

/* The kernel cannot be compiled. The message gains the kernel's name, and the file and line (else
 * the function) of `where`, which is an instruction, a function or null. Returns false. */
bool unit_error(struct unit *unit, LLVMValueRef where, const char *format, ...) PRINTF_LIKE(3);

/* This target cannot compile the kernel, but another may. Returns false. */
bool unit_decline(struct unit *unit, LLVMValueRef where, const char *format, ...) PRINTF_LIKE(3);

/* The text that unit_error would record, without failing the unit. */
char *unit_describe(struct unit *unit, LLVMValueRef kernel, LLVMValueRef where,
                    const char *problem);

/* Adds a clause, such as "width 32", to the kernel's line under ANYHIP_LOG=compile. */
void unit_note(struct unit *unit, const char *format, ...) PRINTF_LIKE(2);

#endif
