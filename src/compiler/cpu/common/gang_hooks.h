/* The calls through which the checker's pass talks to the SIMD engine. See contract/check_abi.h.
 *
 *     anyhip_check_gang_NAME(...)                                   is made by the first lane alone
 *     anyhip.check.access(threads, site, p, variable, use, value)   an access at p
 *
 * A load gives the value, and CHECK_GANG_ADD the address to use. A value is an integer of 1, 2, 4
 * or 8 bytes, a pointer, or 3 or 4 words in a vector. */
#ifndef ANYHIP_COMPILER_CPU_COMMON_GANG_HOOKS_H
#define ANYHIP_COMPILER_CPU_COMMON_GANG_HOOKS_H

#include "compiler/ir/ir.h"
#include "contract/check_abi.h"

#define GANG_ACCESS_PREFIX "anyhip.check.access."

enum gang_access_operand {
    GANG_THREADS,
    GANG_SITE,
    GANG_POINTER,
    GANG_VARIABLE,
    GANG_USE,
    GANG_VALUE, /* to store or add; else any */
    GANG_OPERANDS,
};

static inline bool is_gang_hook(LLVMValueRef value) {
    LLVMValueRef callee = ir_callee(value);
    return callee && ir_name_starts_with(callee, "anyhip_check_gang_");
}

static inline bool is_gang_access(LLVMValueRef value) {
    LLVMValueRef callee = ir_callee(value);
    return callee && ir_name_starts_with(callee, GANG_ACCESS_PREFIX);
}

static inline enum check_gang_use gang_access_use(LLVMValueRef access) {
    return (enum check_gang_use)LLVMConstIntGetZExtValue(LLVMGetOperand(access, GANG_USE));
}

static inline bool gang_access_reads(LLVMValueRef access) {
    return gang_access_use(access) < CHECK_GANG_STORE;
}

#endif
