/* Keeps the bits of a float that a store cuts short. LLVM stores straight from the wider register,
 * and NVIDIA's assembler then converts the number to an integer, unless a move comes between.
 *
 *     st.b32 [%rd1], %rd2;    becomes    mov.b64 %rd2, %rd2;  st.b32 [%rd1], %rd2;
 *
 * This works on text, since instruction selection makes such stores out of many forms of IR. The
 * assembler drops the moves. */
#include "compiler/ptx/narrow_stores.h"

#include <stdlib.h>
#include <string.h>

/* LLVM names its registers %rs1, %r1 and %rd1. */
static unsigned register_bits(const char *name) {
    if (string_starts_with(name, "%rs")) return 16;
    return string_starts_with(name, "%rd") ? 64 : 32;
}

static void move_wider_registers(const char *store, struct text *output) {
    const char *type = memrchr(store, '.', strcspn(store, " \t")), *values = strchr(store, ']');
    if (!type || !values) return;
    const unsigned long stored_bits = strtoul(type + strlen(".b"), NULL, 10);
    for (const char *name = strstr(values, "%r"); name; name = strstr(name + 1, "%r")) {
        const int length = (int)strcspn(name, ",};");
        if (register_bits(name) > stored_bits)
            text_format(output, "\tmov.b%u \t%.*s, %.*s;\n", register_bits(name), length, name,
                        length, name);
    }
}

void ptx_guard_narrow_stores(char *ptx, struct text *output) {
    while (ptx && *ptx) {
        const char *line = strsep(&ptx, "\n");
        if (string_starts_with(line, "\tst.")) move_wider_registers(line + 1, output);
        text_format(output, "%s\n", line);
    }
}
