/* Recognising and calling the operations of operations.def. */
#ifndef ANYHIP_COMPILER_IR_OPERATIONS_H
#define ANYHIP_COMPILER_IR_OPERATIONS_H

#include "compiler/ir/ir.h"

enum operation {
#define OPERATION(id, ...) OP_##id,
#include "contract/operations.def"
#undef OPERATION
    OP_NONE, /* also the number of operations */
};

enum operation_kind { OP_KIND_QUERY, OP_KIND_COLLECTIVE, OP_KIND_SERVICE, OP_KIND_FATAL };
enum operation_shape { OP_SHAPE_VARYING, OP_SHAPE_GANG, OP_SHAPE_BLOCK };
enum operation_memory { OP_MEMORY_ANY, OP_MEMORY_NONE, OP_MEMORY_ORDERS, OP_MEMORY_WATCHES };
enum operation_meets { OP_MEETS_NOBODY, OP_MEETS_MASK, OP_MEETS_ACTIVE, OP_MEETS_BLOCK };

/* The last columns of the table. */
struct operation_traits {
    enum operation_shape shape;
    enum operation_memory memory;
    enum operation_meets meets;
};

/* Of the operation that a value calls. Any other value is varying, and may touch any memory. */
struct operation_traits operation_traits_of(LLVMValueRef value);

/* Such as "__anyhip_barrier". */
const char *operation_symbol(enum operation operation);
enum operation_kind operation_kind(enum operation operation);

/* The operation that a function is, or that an instruction calls; OP_NONE for any other value. */
enum operation operation_of_function(LLVMValueRef function);
enum operation operation_of_call(LLVMValueRef value);

/* 0, 1 or 2: the constant parameter of a call to thread_id, block_id, block_dim or grid_dim. */
unsigned operation_dimension(LLVMValueRef call);

/* The module's declaration, or null if it has none. */
LLVMValueRef operation_find(const struct unit *unit, enum operation operation);

/* The module's declaration, added if need be, with the attributes of its kind. */
LLVMValueRef operation_declare(struct unit *unit, enum operation operation);

/* Calls the operation at the builder's position, with as many arguments as its signature has. */
LLVMValueRef operation_call(struct unit *unit, enum operation operation, LLVMValueRef *arguments);

/* Makes the active lanes of a warp meet before each of the instructions, on the CPU. */
void operation_meet_before(struct unit *unit, struct values instructions);

bool operation_is_called(struct unit *unit, enum operation operation);

/* Puts one thread's fence after each barrier of a block or a warp. LLVM knows that a call cannot
 * touch what a __restrict__ pointer points to, but other threads do meanwhile, and only a fence
 * keeps a value from being carried across. */
void operation_fence_barriers(struct unit *unit);

#endif
