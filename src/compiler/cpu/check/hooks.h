/* Calling the hooks of contract/check_abi.h, and keeping an access within its variable. */
#ifndef ANYHIP_COMPILER_CPU_CHECK_HOOKS_H
#define ANYHIP_COMPILER_CPU_CHECK_HOOKS_H

#include "compiler/cpu/check/steps.h"

/* hooks.c */

enum { MAX_HOOK_PARAMETERS = 6 };

/* Calls anyhip_check_NAME at the builder's position. */
LLVMValueRef check_call_hook(struct unit *unit, const char *name, LLVMTypeRef result,
                             LLVMValueRef *arguments, unsigned count);

#define HOOK(unit, name, result, ...)                                                              \
    check_call_hook(unit, name, (unit)->result, (LLVMValueRef[]){__VA_ARGS__},                     \
                    sizeof((LLVMValueRef[]){__VA_ARGS__}) / sizeof(LLVMValueRef))

LLVMValueRef check_as_word(struct unit *unit, LLVMValueRef integer);

/* Calls the hook with a thread and a site, if the condition holds. */
void check_call_hook_if(struct unit *unit, const char *name, LLVMValueRef condition,
                        LLVMValueRef thread, LLVMValueRef site);

/* confine.c */

struct hook_thread {
    LLVMValueRef own;
    LLVMValueRef any; /* of the block; on the SIMD engine the same in all lanes */
};

bool check_needs_confining(const struct memory_access *access);
/* The access's pointer, or after a report on its variable one that stands in for it. */
LLVMValueRef check_confined_pointer(struct unit *unit, struct hook_thread thread,
                                    const struct memory_access *access, LLVMValueRef site);
/* The same effect for a local or a constant, with a pointer that stays in the variable. Returns
 * false if the access has no such form. */
bool check_confine_in_place(struct unit *unit, struct hook_thread thread,
                            const struct memory_access *access, LLVMValueRef site);

#endif
