/* Small functions that a pass writes, calls or inlines. */
#ifndef ANYHIP_COMPILER_FRONT_HELPERS_H
#define ANYHIP_COMPILER_FRONT_HELPERS_H

#include "compiler/ir/ir.h"

/* Gives a declaration a first block and puts the builder there. It will always be inlined. */
void helper_begin(struct unit *unit, LLVMValueRef function);

/* Places the builder where a function starts, at a line that a call may carry. */
void helper_position_at_start(struct unit *unit, LLVMValueRef function);

/* Calls a function of the device library, and declares it after its arguments. */
#define HELPER_CALL(unit, result, name, ...)                                                       \
    helper_call(unit, result, name, (LLVMValueRef[]){__VA_ARGS__, NULL})
LLVMValueRef helper_call(struct unit *unit, LLVMTypeRef result, const char *name,
                         LLVMValueRef *arguments);

/* What is built from here until helper_end_if runs only under the condition. The builder must be at
 * the end of a block. */
LLVMBasicBlockRef helper_begin_if(struct unit *unit, LLVMValueRef condition);
void helper_end_if(struct unit *unit, LLVMBasicBlockRef after);

/* The GPU that the module was built for, as 0x942 for gfx942; 0 if it does not say. */
unsigned front_architecture(struct unit *unit);

LLVMValueRef helper_function_of(LLVMValueRef instruction);

/* The functions that hold the instructions, each once. */
struct values helper_functions_of(struct unit *unit, struct values instructions);

/* LLVM's passes skip a function that was built with -O0. */
void helper_allow_optimising(LLVMValueRef function);

/* Marks a function for the pass always-inline. False for a kernel, or if it was marked before. */
bool helper_force_inlining(struct unit *unit, LLVMValueRef function);

#endif
