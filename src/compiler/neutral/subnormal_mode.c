/* Gives every function its kernel's way with subnormal numbers.
 *
 *     kernel "denormal-fp-math-f32"="preserve-sign"   calls   f, from a file without that flag
 *
 * On AMD the kernel sets the mode of the hardware, so f flushes too. Needs the device library. */
#include "base/text.h"
#include "compiler/ir/conventions.h"
#include "compiler/ir/ir.h"
#include "compiler/neutral/passes.h"
#include "compiler/neutral/subnormals.h"

#include <string.h>

/* The text is "results,operands", or one word for both. AMD's hardware flushes only to a zero of
 * the same sign. */
static struct flushing parse(const char *text) {
    static const char flushes[] = "preserve-sign";
    if (!text) return (struct flushing){0};
    return (struct flushing){.operands = string_ends_with(text, flushes),
                             .results = string_starts_with(text, flushes)};
}

struct subnormal_mode subnormals_mode_of(struct unit *unit, LLVMValueRef function) {
    const char *general = ir_string_attribute(unit, function, SUBNORMALS_ATTRIBUTE);
    const char *single = ir_string_attribute(unit, function, SUBNORMALS_FLOAT_ATTRIBUTE);
    return (struct subnormal_mode){parse(single ? single : general), parse(general)};
}

bool subnormals_are_flushed(struct subnormal_mode mode) {
    return mode.single.operands || mode.single.results || mode.other.operands || mode.other.results;
}

static const char *spell(struct unit *unit, struct flushing flushing) {
    return unit_format(unit, "%s,%s", flushing.results ? "preserve-sign" : "ieee",
                       flushing.operands ? "preserve-sign" : "ieee");
}

static void set_mode(struct unit *unit, LLVMValueRef function, struct subnormal_mode mode) {
    if (!subnormals_are_flushed(mode)) {
        ir_remove_string_attribute(function, SUBNORMALS_ATTRIBUTE);
        ir_remove_string_attribute(function, SUBNORMALS_FLOAT_ATTRIBUTE);
        return;
    }
    ir_set_string_attribute(function, SUBNORMALS_ATTRIBUTE, spell(unit, mode.other));
    ir_set_string_attribute(function, SUBNORMALS_FLOAT_ATTRIBUTE, spell(unit, mode.single));
}

/* False if the unit's kernels have several modes. */
static bool find_mode(struct unit *unit, struct subnormal_mode *mode) {
    bool found = false;
    const struct values functions = ir_functions(unit);
    VALUES_FOR_EACH (function, functions) {
        if (unit->kernel ? function != unit->kernel : !neutral_is_kernel(function)) continue;
        const struct subnormal_mode own = subnormals_mode_of(unit, function);
        if (found && memcmp(&own, mode, sizeof own) != 0) return false;
        *mode = own;
        found = true;
    }
    return true;
}

bool neutral_subnormal_mode(struct unit *unit) {
    struct subnormal_mode mode = {0};
    if (!find_mode(unit, &mode)) return true; /* each function then keeps its file's */
    const struct values functions = ir_functions(unit);
    VALUES_FOR_EACH (function, functions) {
        if (!LLVMGetIntrinsicID(function)) set_mode(unit, function, mode);
    }
    return true;
}
