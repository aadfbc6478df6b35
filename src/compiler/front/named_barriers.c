/* Gives a kernel the shared memory in which PTX's numbered barriers count, and clears it.
 *
 *     __anyhip_named_barriers()    becomes    a shared array, with __anyhip_clear_barriers(array)
 *                                             at the start of the kernel
 *
 * devlib/assembly/ptx_barriers.c has the barriers. Needs that library, and not yet the device's. */
#include "compiler/front/describe.h"
#include "compiler/front/helpers.h"
#include "compiler/front/passes.h"
#include "compiler/ir/conventions.h"

bool front_named_barriers(struct unit *unit) {
    const struct values calls =
        ir_calls_to(unit, LLVMGetNamedFunction(unit->module, "__anyhip_named_barriers"));
    if (calls.count == 0) return true;
    const unsigned count = DESCRIBE_BARRIER_BYTES / sizeof(uint64_t);
    LLVMTypeRef type = LLVMArrayType2(unit->i64, count);
    LLVMValueRef barriers = LLVMAddGlobal(unit->module, type, NEUTRAL_OWN_PREFIX "barriers");
    LLVMSetSection(barriers, NEUTRAL_SHARED_SECTION);
    LLVMSetLinkage(barriers, LLVMInternalLinkage);
    LLVMSetInitializer(barriers, LLVMGetUndef(type));
    VALUES_FOR_EACH (call, calls) ir_replace(call, barriers);
    const struct values functions = ir_functions(unit);
    VALUES_FOR_EACH (kernel, functions) {
        if (!neutral_is_kernel(kernel) || LLVMIsDeclaration(kernel)) continue;
        helper_position_at_start(unit, kernel);
        HELPER_CALL(unit, unit->void_type, "__anyhip_clear_barriers", barriers,
                    ir_integer(unit->i32, count));
    }
    return true;
}
