/* Removes inline assembly that holds no instruction. Programs use it to restrain the optimiser, and
 * it means the same on any device.
 *
 *     asm volatile("" ::: "memory")    becomes    fence syncscope("singlethread")
 *     asm("" : "+v"(x))                becomes    x
 *
 * Leaves any other assembly for the pass `unsupported`. */
#include "base/text.h"
#include "compiler/front/assembly.h"
#include "compiler/front/passes.h"

#include <string.h>

static bool holds_only_comments(const char *text) {
    for (;;) {
        text += strspn(text, " \t\r\n");
        if (*text != ';' && !string_starts_with(text, "//")) return *text == '\0';
        text = strchrnul(text, '\n');
    }
}

bool front_empty_assembly(struct unit *unit) {
    struct values instructions = ir_module_instructions(unit);
    VALUES_FOR_EACH (call, instructions) {
        const char *text = assembly_text(unit, call);
        if (text && holds_only_comments(text))
            assembly_replace(unit, call, assembly_operands(unit, call));
    }
    LLVMSetModuleInlineAsm2(unit->module, "", 0);
    return true;
}
