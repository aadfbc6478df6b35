#include "compiler/front/initial.h"

#include "base/array.h"
#include "compiler/ir/ir.h"

#include <llvm-c/Target.h>
#include <string.h>

struct initial_writer {
    struct unit *unit;
    const struct manifest *manifest;
    LLVMTargetDataRef layout;
    const struct manifest_variable *variable;
    char *bytes;
    ARRAY(struct manifest_relocation) relocations;
};

/* A number, or if `relative` an offset in the segment. */
struct constant_address {
    uint64_t value;
    bool relative;
};

static bool evaluate(const struct initial_writer *writer, LLVMValueRef constant,
                     struct constant_address *address) {
    if (LLVMIsNull(constant)) return true;
    if (LLVMIsAConstantInt(constant)) {
        address->value += LLVMConstIntGetZExtValue(constant);
        return true;
    }
    if (LLVMIsAGlobalValue(constant)) {
        const struct manifest_variable *target =
            manifest_find_variable(writer->manifest, ir_name(constant));
        if (!target || address->relative) return false;
        *address = (struct constant_address){address->value + target->offset, true};
        return true;
    }
    if (!LLVMIsAConstantExpr(constant)) return false;
    LLVMValueRef first = LLVMGetOperand(constant, 0);
    switch (LLVMGetConstOpcode(constant)) {
    case LLVMAddrSpaceCast:
    case LLVMBitCast:
    case LLVMIntToPtr:
    case LLVMPtrToInt: return evaluate(writer, first, address);
    case LLVMGetElementPtr:
        return evaluate(writer, first, address) &&
               ir_add_constant_offset(writer->layout, constant, &address->value);
    case LLVMAdd:
        return evaluate(writer, first, address) &&
               evaluate(writer, LLVMGetOperand(constant, 1), address);
    default: return false;
    }
}

/* A pointer into shared or private memory: a number, or the null pointer, which has all bits set.
 */
static bool write_short_address(struct initial_writer *writer, LLVMValueRef constant,
                                uint64_t offset) {
    struct constant_address address = {0};
    if (!evaluate(writer, constant, &address) || address.relative) return false;
    const uint32_t value =
        LLVMGetConstOpcode(constant) == LLVMAddrSpaceCast ? UINT32_MAX : (uint32_t)address.value;
    memcpy(writer->bytes + offset, &value, sizeof value);
    return true;
}

static bool write_address(struct initial_writer *writer, LLVMValueRef constant, uint64_t offset) {
    struct constant_address address = {0};
    if (LLVMStoreSizeOfType(writer->layout, LLVMTypeOf(constant)) == sizeof(uint32_t))
        return write_short_address(writer, constant, offset);
    if (LLVMStoreSizeOfType(writer->layout, LLVMTypeOf(constant)) != sizeof address.value ||
        !evaluate(writer, constant, &address))
        return false;
    if (address.relative)
        ARRAY_PUSH(&writer->relocations,
                   (struct manifest_relocation){writer->variable->offset + offset, address.value});
    else
        memcpy(writer->bytes + offset, &address.value, sizeof address.value);
    return true;
}

/* The builder folds constants, so nothing is inserted anywhere. */
static void write_number(struct initial_writer *writer, LLVMValueRef constant, uint64_t offset) {
    struct unit *unit = writer->unit;
    unsigned bits = (unsigned)LLVMSizeOfTypeInBits(writer->layout, LLVMTypeOf(constant));
    LLVMTypeRef type = LLVMIntTypeInContext(unit->context, bits);
    LLVMValueRef number = LLVMConstBitCast(constant, type);
    for (unsigned low = 0; low < bits; low += 64) {
        LLVMValueRef rest = LLVMBuildLShr(unit->builder, number, ir_integer(type, low), "");
        uint64_t word =
            LLVMConstIntGetZExtValue(LLVMBuildIntCast2(unit->builder, rest, unit->i64, false, ""));
        memcpy(writer->bytes + offset + (low / 8), &word,
               bits - low < 64 ? (bits - low + 7) / 8 : sizeof word);
    }
}

static bool write_constant(struct initial_writer *writer, LLVMValueRef constant, uint64_t offset) {
    if (LLVMIsNull(constant) || LLVMIsAUndefValue(constant)) return true;
    if (LLVMIsAConstantInt(constant) || LLVMIsAConstantFP(constant)) {
        write_number(writer, constant, offset);
        return true;
    }
    if (LLVMIsAConstantDataSequential(constant)) {
        size_t size = 0;
        const char *bytes = LLVMGetRawDataValues(constant, &size);
        memcpy(writer->bytes + offset, bytes, size);
        return true;
    }
    if (LLVMIsAGlobalValue(constant) || LLVMIsAConstantExpr(constant))
        return write_address(writer, constant, offset);
    for (unsigned i = 0; i < (unsigned)LLVMGetNumOperands(constant); i++) {
        LLVMValueRef element = LLVMGetOperand(constant, i);
        uint64_t at = LLVMIsAConstantStruct(constant)
                          ? LLVMOffsetOfElement(writer->layout, LLVMTypeOf(constant), i)
                          : i * LLVMABISizeOfType(writer->layout, LLVMTypeOf(element));
        if (!write_constant(writer, element, offset + at)) return false;
    }
    return true;
}

static bool write_variable(struct initial_writer *writer, struct manifest_variable *variable) {
    struct unit *unit = writer->unit;
    LLVMValueRef global = LLVMGetNamedGlobal(unit->module, variable->name);
    LLVMValueRef value = global ? LLVMGetInitializer(global) : NULL;
    if (!value || LLVMIsNull(value) || LLVMIsAUndefValue(value) || variable->size == 0) return true;
    writer->variable = variable;
    variable->initial = writer->bytes = unit_alloc(unit, variable->size, 1);
    return write_constant(writer, value, 0) ||
           unit_error(unit, NULL, "the initial value of '%s' is not supported", variable->name);
}

bool initial_describe(struct unit *unit, struct manifest *manifest,
                      struct manifest_variable *variables) {
    struct initial_writer writer = {
        .unit = unit,
        .manifest = manifest,
        .layout = LLVMGetModuleDataLayout(unit->module),
    };
    bool written = true;
    for (size_t i = 0; written && i < manifest->variable_count; i++)
        written = write_variable(&writer, &variables[i]);
    manifest->relocation_count = writer.relocations.count;
    if (writer.relocations.count > 0)
        manifest->relocations =
            arena_copy(unit->arena, writer.relocations.items,
                       writer.relocations.count * sizeof *manifest->relocations);
    ARRAY_FREE(&writer.relocations);
    return written;
}
