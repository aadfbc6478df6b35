/* Creates LLVM's machine for the instruction set, and tells every function about it.
 *
 *     define void @f()    becomes    define void @f() "target-cpu"="..." nounwind ...
 *
 * Needs a neutral module. Leaves unit->machine set. */
#include "compiler/cpu/common/retarget.h"
#include "compiler/cpu/isa/isa.h"
#include "compiler/ir/ir.h"
#include "compiler/neutral/subnormals.h"
#include "contract/host_processor.h"

#include <llvm-c/Target.h>

enum { UNWIND_TABLE_ASYNCHRONOUS = 2 };

/* The cache's key covers the processor's model. A cross compiler knows nothing of it. */
static const char *model_to_tune_for(const struct isa *isa) {
    static const char *name;
    if (name) return name;
    char *own_triple = LLVMGetDefaultTargetTriple();
    name = string_starts_with(own_triple, host_processor.name) ? LLVMGetHostCPUName() : isa->cpu;
    LLVMDisposeMessage(own_triple);
    return name;
}

void cpu_set_function_target(struct unit *unit, LLVMValueRef function) {
    const struct isa *isa = unit->options.isa;
    ir_set_string_attribute(function, "target-cpu", isa->cpu);
    ir_set_string_attribute(function, "tune-cpu", model_to_tune_for(isa));
    if (isa->vector_scale)
        ir_add_attribute(function, IR_FUNCTION, "vscale_range",
                         (uint64_t)isa->vector_scale << 32 | isa->vector_scale);
    if (isa->preferred_vector_bits)
        ir_set_string_attribute(function, "prefer-vector-width", isa->preferred_vector_bits);
    if (unit->processor_flushes)
        ir_set_string_attribute(function, SUBNORMALS_FLOAT_ATTRIBUTE,
                                "preserve-sign,preserve-sign");
    /* A large frame must touch the guard page instead of stepping over it. */
    ir_set_string_attribute(function, "probe-stack", "inline-asm");
    ir_add_attribute(function, IR_FUNCTION, "uwtable", UNWIND_TABLE_ASYNCHRONOUS);
    ir_add_attribute(function, IR_FUNCTION, "nounwind", 0);
}

static bool uses_bfloats(struct unit *unit) {
    struct values instructions = ir_module_instructions(unit);
    VALUES_FOR_EACH (instruction, instructions) {
        if (LLVMGetTypeKind(ir_scalar_type(LLVMTypeOf(instruction))) == LLVMBFloatTypeKind)
            return true;
    }
    return false;
}

static bool create_machine(struct unit *unit) {
    if (unit->options.isa->for_bfloats && uses_bfloats(unit))
        unit->options.isa = unit->options.isa->for_bfloats;
    const struct isa *isa = unit->options.isa;
    isa->initialize_back_end();
    LLVMTargetRef target = NULL;
    if (LLVMGetTargetFromTriple(isa->triple, &target, NULL))
        return unit_error(unit, NULL, "this LLVM has no back end for %s", isa->triple);
    bool plain =
        (unit->options.debug || unit->variant.quick) && unit->variant.target == TARGET_SCALAR;
    unit->machine = LLVMCreateTargetMachine(target, isa->triple, isa->cpu, isa->features,
                                            plain ? LLVMCodeGenLevelNone : LLVMCodeGenLevelDefault,
                                            LLVMRelocPIC, LLVMCodeModelDefault);
    return true;
}

bool cpu_retarget(struct unit *unit) {
    if (!unit->machine && !create_machine(unit)) return false;
    struct values functions = ir_functions(unit);
    VALUES_FOR_EACH (function, functions) {
        if (!LLVMIsDeclaration(function)) cpu_set_function_target(unit, function);
    }
    return true;
}
