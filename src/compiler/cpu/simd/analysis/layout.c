#include "compiler/cpu/simd/analysis/layout.h"

#include "base/memory.h"
#include "base/text.h"
#include "compiler/cpu/simd/analysis/inspect.h"
#include "compiler/ir/ir.h"
#include "compiler/ir/operations.h"

#include <stdlib.h>

static const struct {
    const char *attribute;
    size_t offset;
} fields[] = {
    {"anyhip-width", offsetof(struct gang_layout, width)},
    {"anyhip-row-length", offsetof(struct gang_layout, row_length)},
    {"anyhip-pitch", offsetof(struct gang_layout, pitch)},
    {"anyhip-gangs-per-block", offsetof(struct gang_layout, gangs_per_block)},
    {"anyhip-order", offsetof(struct gang_layout, order)},
    {"anyhip-group-blocks", offsetof(struct gang_layout, group_blocks)},
    {"anyhip-private-bytes", offsetof(struct gang_layout, private_bytes)},
    {"anyhip-spills", offsetof(struct gang_layout, spills)},
    {"anyhip-streams", offsetof(struct gang_layout, streams)},
    {"anyhip-unrolls", offsetof(struct gang_layout, unrolls)},
};

static unsigned *field_of(struct gang_layout *layout, size_t field) {
    return (unsigned *)((char *)layout + fields[field].offset);
}

struct gang_layout layout_read(struct unit *unit) {
    struct gang_layout layout = {.width = 1, .row_length = 1, .group_blocks = 1};
    for (size_t i = 0; i < COUNT_OF(fields); i++) {
        const char *text = ir_string_attribute(unit, unit->kernel, fields[i].attribute);
        if (text) *field_of(&layout, i) = (unsigned)strtoul(text, NULL, 10);
    }
    return layout;
}

void layout_write(struct unit *unit, const struct gang_layout *layout) {
    struct gang_layout copy = *layout;
    for (size_t i = 0; i < COUNT_OF(fields); i++)
        ir_set_string_attribute(unit->kernel, fields[i].attribute,
                                unit_format(unit, "%u", *field_of(&copy, i)));
}

unsigned layout_fastest_dimension(const struct unit *unit) {
    for (unsigned dimension = 0; dimension < 3; dimension++)
        if (unit->variant.block[dimension] != 1) return dimension;
    return 0;
}

unsigned layout_native_width(const struct unit *unit) { return unit->options.isa->vector_lanes; }

static const char *const placeholder_symbols[] = {
    [PLACEHOLDER_GANG] = "anyhip.gang",           [PLACEHOLDER_ROW] = "anyhip.row",
    [PLACEHOLDER_LANE] = "anyhip.lane",           [PLACEHOLDER_BLOCKS_LEFT] = "anyhip.blocks_left",
    [PLACEHOLDER_PRIVATE] = "anyhip.private",     [PLACEHOLDER_THREAD] = "anyhip.thread",
    [PLACEHOLDER_YIELD] = "anyhip.yield",         [PLACEHOLDER_POLL] = "anyhip.poll",
    [PLACEHOLDER_CERTAINLY] = "anyhip.certainly", [PLACEHOLDER_ONLY_LANE] = "anyhip.only_lane.",
    [PLACEHOLDER_GUESS] = "anyhip.guess.",
};

static LLVMTypeRef placeholder_type(const struct unit *unit, enum placeholder placeholder) {
    if (placeholder >= PLACEHOLDER_YIELD) return unit->void_type;
    return placeholder >= PLACEHOLDER_PRIVATE ? unit->ptr : unit->i32;
}

LLVMValueRef placeholder_call(struct unit *unit, enum placeholder placeholder) {
    LLVMValueRef function =
        ir_declare(unit, placeholder_symbols[placeholder],
                   LLVMFunctionType(placeholder_type(unit, placeholder), NULL, 0, false));
    ir_add_attribute(function, IR_FUNCTION, "nounwind", 0);
    if (placeholder >= PLACEHOLDER_YIELD) {
        ir_add_attribute(function, IR_FUNCTION, "convergent", 0);
    } else {
        ir_mark_pure(function);
        ir_add_attribute(function, IR_FUNCTION, "speculatable", 0);
    }
    return ir_call(unit, function, NULL, 0);
}

LLVMValueRef placeholder_certainly(struct unit *unit, LLVMValueRef condition, bool outcome) {
    LLVMTypeRef types[] = {unit->i1, unit->i1};
    LLVMValueRef function = ir_declare(unit, placeholder_symbols[PLACEHOLDER_CERTAINLY],
                                       LLVMFunctionType(unit->i1, types, 2, false));
    return ir_call(unit, function, (LLVMValueRef[]){condition, ir_integer(unit->i1, outcome)}, 2);
}

/* Its symbol ends in the type of its arguments and its result. */
static LLVMValueRef call_overload(struct unit *unit, enum placeholder placeholder,
                                  LLVMValueRef *arguments, unsigned count) {
    LLVMTypeRef type = LLVMTypeOf(arguments[0]), types[] = {type, type};
    const char *name = unit_format(unit, "%s%d.%u", placeholder_symbols[placeholder],
                                   LLVMGetTypeKind(type), integer_bits(type));
    return ir_call(unit, ir_declare(unit, name, LLVMFunctionType(type, types, count, false)),
                   arguments, count);
}

LLVMValueRef placeholder_only_lane(struct unit *unit, LLVMValueRef value) {
    return call_overload(unit, PLACEHOLDER_ONLY_LANE, &value, 1);
}

LLVMValueRef placeholder_guess(struct unit *unit, LLVMValueRef value, int64_t stride) {
    return call_overload(unit, PLACEHOLDER_GUESS,
                         (LLVMValueRef[]){value, ir_integer(LLVMTypeOf(value), stride)}, 2);
}

enum placeholder placeholder_of_call(LLVMValueRef value) {
    LLVMValueRef callee = ir_callee(value);
    if (!callee || !ir_name_starts_with(callee, "anyhip.")) return PLACEHOLDER_NONE;
    for (enum placeholder placeholder = 0; placeholder < PLACEHOLDER_NONE; placeholder++)
        if (placeholder >= PLACEHOLDER_ONLY_LANE
                ? ir_name_starts_with(callee, placeholder_symbols[placeholder])
                : string_equals(ir_name(callee), placeholder_symbols[placeholder]))
            return placeholder;
    return PLACEHOLDER_NONE;
}

bool is_stop(LLVMValueRef value) {
    enum placeholder placeholder = placeholder_of_call(value);
    return placeholder == PLACEHOLDER_YIELD || placeholder == PLACEHOLDER_POLL ||
           operation_of_call(value) == OP_BARRIER;
}

bool is_query(LLVMValueRef value) {
    enum operation operation = operation_of_call(value);
    if (operation != OP_NONE) return operation_kind(operation) == OP_KIND_QUERY;
    return placeholder_of_call(value) < PLACEHOLDER_YIELD;
}

#define UPDATE_ATTRIBUTE "anyhip-update-bytes"

void update_mark(struct unit *unit, LLVMValueRef function, unsigned bytes) {
    ir_set_string_attribute(function, UPDATE_ATTRIBUTE, unit_format(unit, "%u", bytes));
}

unsigned update_bytes(struct unit *unit, LLVMValueRef call) {
    LLVMValueRef callee = ir_callee(call);
    const char *text = callee ? ir_string_attribute(unit, callee, UPDATE_ATTRIBUTE) : NULL;
    return text ? (unsigned)strtoul(text, NULL, 10) : 0;
}

bool is_local_pointer(LLVMValueRef pointer) {
    pointer = ir_base_of(pointer);
    return LLVMIsAAllocaInst(pointer) || operation_of_call(pointer) == OP_SHARED ||
           placeholder_of_call(pointer) == PLACEHOLDER_PRIVATE;
}
