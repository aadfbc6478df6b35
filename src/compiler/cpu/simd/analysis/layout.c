#include "compiler/cpu/simd/analysis/layout.h"

#include "base/memory.h"
#include "base/text.h"
#include "compiler/ir/ir.h"
#include "compiler/ir/operations.h"

#include <stdlib.h>

static const struct {
    const char *attribute;
    size_t offset;
} fields[] = {
    {"anyhip-width", offsetof(struct layout, width)},
    {"anyhip-row-length", offsetof(struct layout, row_length)},
    {"anyhip-pitch", offsetof(struct layout, pitch)},
    {"anyhip-gangs-per-block", offsetof(struct layout, gangs_per_block)},
    {"anyhip-order", offsetof(struct layout, order)},
    {"anyhip-group-blocks", offsetof(struct layout, group_blocks)},
    {"anyhip-private-bytes", offsetof(struct layout, private_bytes)},
    {"anyhip-streams", offsetof(struct layout, streams)},
    {"anyhip-unrolls", offsetof(struct layout, unrolls)},
};

static unsigned *field_of(struct layout *layout, size_t field) {
    return (unsigned *)((char *)layout + fields[field].offset);
}

struct layout layout_read(struct unit *unit) {
    struct layout layout = {.width = 1, .row_length = 1, .group_blocks = 1};
    for (size_t i = 0; i < COUNT_OF(fields); i++) {
        const char *text = ir_string_attribute(unit, unit->kernel, fields[i].attribute);
        if (text) *field_of(&layout, i) = (unsigned)strtoul(text, NULL, 10);
    }
    return layout;
}

void layout_write(struct unit *unit, const struct layout *layout) {
    struct layout copy = *layout;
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

static const char *const mark_symbols[] = {
    [MARK_GANG] = "anyhip.gang",           [MARK_ROW] = "anyhip.row",
    [MARK_LANE] = "anyhip.lane",           [MARK_BLOCKS_LEFT] = "anyhip.blocks_left",
    [MARK_PRIVATE] = "anyhip.private",     [MARK_THREAD] = "anyhip.thread",
    [MARK_YIELD] = "anyhip.yield",         [MARK_POLL] = "anyhip.poll",
    [MARK_CERTAINLY] = "anyhip.certainly",
};

static LLVMTypeRef mark_type(const struct unit *unit, enum mark mark) {
    if (mark >= MARK_YIELD) return unit->void_type;
    return mark >= MARK_PRIVATE ? unit->ptr : unit->i32;
}

LLVMValueRef mark_call(struct unit *unit, enum mark mark) {
    LLVMValueRef function = ir_declare(unit, mark_symbols[mark],
                                       LLVMFunctionType(mark_type(unit, mark), NULL, 0, false));
    ir_add_attribute(function, IR_FUNCTION, "nounwind", 0);
    if (mark >= MARK_YIELD) {
        ir_add_attribute(function, IR_FUNCTION, "convergent", 0);
    } else {
        ir_mark_pure(function);
        ir_add_attribute(function, IR_FUNCTION, "speculatable", 0);
    }
    return ir_call(unit, function, NULL, 0);
}

LLVMValueRef mark_certainly(struct unit *unit, LLVMValueRef condition, bool outcome) {
    LLVMTypeRef types[] = {unit->i1, unit->i1};
    LLVMValueRef function =
        ir_declare(unit, mark_symbols[MARK_CERTAINLY], LLVMFunctionType(unit->i1, types, 2, false));
    return ir_call(unit, function, (LLVMValueRef[]){condition, ir_integer(unit->i1, outcome)}, 2);
}

enum mark mark_of_call(LLVMValueRef value) {
    LLVMValueRef callee = ir_callee(value);
    if (!callee || !ir_name_starts_with(callee, "anyhip.")) return MARK_NONE;
    for (enum mark mark = 0; mark < MARK_NONE; mark++)
        if (string_equals(ir_name(callee), mark_symbols[mark])) return mark;
    return MARK_NONE;
}

bool is_stop(LLVMValueRef value) {
    enum mark mark = mark_of_call(value);
    return mark == MARK_YIELD || mark == MARK_POLL || operation_of_call(value) == OP_BARRIER;
}

bool is_query(LLVMValueRef value) {
    enum operation operation = operation_of_call(value);
    if (operation != OP_NONE) return operation_kind(operation) == OP_KIND_QUERY;
    return mark_of_call(value) < MARK_YIELD;
}

bool is_local_pointer(LLVMValueRef pointer) {
    pointer = ir_base_of(pointer);
    return LLVMIsAAllocaInst(pointer) || operation_of_call(pointer) == OP_SHARED ||
           mark_of_call(pointer) == MARK_PRIVATE;
}
