/* Makes the entry say that it has started, so that a fault can be traced to it: the driver names no
 * kernel. The hidden parameters are those of contract/ptx_abi.h.
 *
 *     entry(..., address, mark, workspace) { body }    becomes
 *     entry(..., address, mark, workspace) { if (first block && address) *address = mark; body } */
#include "compiler/ptx/passes.h"
#include "contract/ptx_abi.h"

#include <string.h>

/* As assembly, the test does not part the entry's first block. Most blocks branch away on the index
 * that they need anyway, and all if there is no address; running the whole test slows a kernel of
 * short blocks by 5 to 10%. NVIDIA's assembler would turn a shorter test into straight code, so the
 * lane is tested too. */
static const char store_mark[] = "{ .reg .b32 i, k; .reg .pred p;"
                                 " mov.u32 i, %ctaid.x; setp.eq.u64 p, $0, 0;"
                                 " setp.ne.or.u32 p, i, 0, p; @p bra.uni marked;"
                                 " mov.u32 k, %ctaid.y; or.b32 i, i, k;"
                                 " mov.u32 k, %ctaid.z; or.b32 i, i, k;"
                                 " mov.u32 k, %laneid; or.b32 i, i, k; setp.eq.u32 p, i, 0;"
                                 " @p st.relaxed.sys.global.u64 [$0], $1; marked: }";

static void leave_mark(struct unit *unit, LLVMValueRef entry) {
    static const char constraints[] = "l,l";
    const unsigned hidden = LLVMCountParams(entry) - PTX_HIDDEN_PARAMETERS;
    LLVMValueRef arguments[] = {LLVMGetParam(entry, hidden), LLVMGetParam(entry, hidden + 1)};
    LLVMTypeRef types[] = {unit->i64, unit->i64};
    LLVMTypeRef type = LLVMFunctionType(unit->void_type, types, COUNT_OF(types), false);
    LLVMValueRef assembly =
        LLVMGetInlineAsm(type, store_mark, strlen(store_mark), constraints, strlen(constraints),
                         true, false, LLVMInlineAsmDialectATT, false);
    ir_position_at_entry(unit, entry);
    LLVMBuildCall2(unit->builder, type, assembly, arguments, COUNT_OF(arguments), "");
}

bool ptx_marks(struct unit *unit) {
    const struct values functions = ir_functions(unit);
    VALUES_FOR_EACH (function, functions) {
        if (ptx_is_entry(function) && !string_equals(ir_name(function), PTX_REFRESH_SYMBOL))
            leave_mark(unit, function);
    }
    return true;
}
