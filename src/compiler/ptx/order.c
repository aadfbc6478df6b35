/* Puts the blocks of each loop together, with the loop's exit after them. LLVM prints blocks in the
 * order that it finds, and NVIDIA's assembler unrolls only a loop that falls through to its exit.
 *
 *     exit: ...;  loop: ...; if (done) goto exit; goto loop;    becomes
 *     loop: ...; if (!done) goto loop;  exit: ...; */
#include "compiler/ir/cfg.h"
#include "compiler/ptx/passes.h"

bool ptx_order_blocks(struct unit *unit) {
    const struct values functions = ir_functions(unit);
    VALUES_FOR_EACH (function, functions) {
        if (LLVMIsDeclaration(function)) continue;
        struct cfg cfg;
        cfg_build(unit, function, &cfg);
        for (unsigned i = 1; i < cfg.count; i++)
            LLVMMoveBasicBlockAfter(cfg.blocks[i]->ref, cfg.blocks[i - 1]->ref);
        cfg_free(&cfg);
    }
    return true;
}
