#include "compiler/front/atomics.h"

#include "base/text.h"
#include "compiler/front/bits.h"

enum { NO_OPERATION = -1 };

#define OF(operation) LLVMAtomicRMWBinOp##operation

static const struct atomic_row {
    const char *name;
    int for_unsigned, for_signed, for_real;
} rows[] = {
    {"add", OF(Add), OF(Add), OF(FAdd)},
    {"sub", OF(Sub), OF(Sub), OF(FSub)},
    {"min", OF(UMin), OF(Min), OF(FMin)},
    {"max", OF(UMax), OF(Max), OF(FMax)},
    {"umin", OF(UMin), OF(UMin), NO_OPERATION},
    {"umax", OF(UMax), OF(UMax), NO_OPERATION},
    {"smin", OF(Min), OF(Min), NO_OPERATION},
    {"smax", OF(Max), OF(Max), NO_OPERATION},
    {"fadd", NO_OPERATION, NO_OPERATION, OF(FAdd)},
    {"fmin", NO_OPERATION, NO_OPERATION, OF(FMin)},
    {"fmax", NO_OPERATION, NO_OPERATION, OF(FMax)},
    {"and", OF(And), OF(And), NO_OPERATION},
    {"or", OF(Or), OF(Or), NO_OPERATION},
    {"xor", OF(Xor), OF(Xor), NO_OPERATION},
    {"inc", OF(UIncWrap), OF(UIncWrap), NO_OPERATION},
    {"dec", OF(UDecWrap), OF(UDecWrap), NO_OPERATION},
    {"swap", OF(Xchg), OF(Xchg), OF(Xchg)},
    {"exch", OF(Xchg), OF(Xchg), OF(Xchg)},
    {"wrxchg", OF(Xchg), OF(Xchg), OF(Xchg)},
    {"storexchg", OF(Xchg), OF(Xchg), OF(Xchg)},
};

static int operation_named(const char *name, LLVMTypeRef type, bool is_signed) {
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        if (!string_equals(name, rows[i].name)) continue;
        if (bits_are_real(type)) return rows[i].for_real;
        return is_signed ? rows[i].for_signed : rows[i].for_unsigned;
    }
    return NO_OPERATION;
}

bool atomic_compares(const char *name) {
    return string_equals(name, "cas") || string_equals(name, "cmpswap") ||
           string_equals(name, "cmpst") || string_equals(name, "cmpstore");
}

bool atomic_exists(const char *name, LLVMTypeRef type) {
    const bool is_integer = LLVMGetTypeKind(type) == LLVMIntegerTypeKind;
    if (atomic_compares(name)) return is_integer;
    return (is_integer || bits_are_real(type)) &&
           operation_named(name, type, false) != NO_OPERATION;
}

LLVMValueRef atomic_build(struct unit *unit, const struct named_atomic *atomic,
                          LLVMValueRef address) {
    const unsigned scope = ir_scope(unit, atomic->scope);
    if (!atomic_compares(atomic->name)) {
        const int operation =
            operation_named(atomic->name, LLVMTypeOf(atomic->value), atomic->is_signed);
        return LLVMBuildAtomicRMWSyncScope(unit->builder, (LLVMAtomicRMWBinOp)operation, address,
                                           atomic->value, atomic->ordering, scope);
    }
    const bool acquires = atomic->ordering != LLVMAtomicOrderingMonotonic &&
                          atomic->ordering != LLVMAtomicOrderingRelease;
    LLVMValueRef outcome = LLVMBuildAtomicCmpXchgSyncScope(
        unit->builder, address, atomic->expected, atomic->value, atomic->ordering,
        acquires ? LLVMAtomicOrderingAcquire : LLVMAtomicOrderingMonotonic, scope);
    return LLVMBuildExtractValue(unit->builder, outcome, 0, "");
}
