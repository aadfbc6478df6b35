/* Chooses the x86-64 machine, and tells every function about it. */
#include "compiler/common/ir.h"
#include "compiler/common/neutral.h"
#include "compiler/cpu/cpu.h"

#include <llvm-c/Target.h>

enum { UNWIND_TABLE_ASYNCHRONOUS = 2 };

static const char *const levels[] = {
    [UNIT_ISA_BASELINE] = "x86-64",
    [UNIT_ISA_AVX2] = "x86-64-v3",
    [UNIT_ISA_AVX512] = "x86-64-v4",
};

/* The cache's key covers the processor's model. */
static const char *host_processor(void) {
    static const char *name;
    if (!name) name = LLVMGetHostCPUName();
    return name;
}

void cpu_set_function_target(struct unit *unit, LLVMValueRef function) {
    ir_set_string_attribute(function, "target-cpu", levels[unit->options.isa]);
    ir_set_string_attribute(function, "tune-cpu", host_processor());
    if (unit->options.isa == UNIT_ISA_AVX512)
        ir_set_string_attribute(function, "prefer-vector-width", "512");
    /* A large frame must touch the guard page instead of stepping over it. */
    ir_set_string_attribute(function, "probe-stack", "inline-asm");
    ir_add_attribute(function, IR_FUNCTION, "uwtable", UNWIND_TABLE_ASYNCHRONOUS);
    ir_add_attribute(function, IR_FUNCTION, "nounwind", 0);
}

static bool create_machine(struct unit *unit) {
    LLVMInitializeX86TargetInfo();
    LLVMInitializeX86Target();
    LLVMInitializeX86TargetMC();
    LLVMInitializeX86AsmPrinter();
    LLVMTargetRef target = LLVMGetTargetFromName("x86-64");
    if (!target) return unit_error(unit, NULL, "this LLVM has no x86-64 back end");
    bool for_debugger = unit->options.debug && unit->options.target == UNIT_TARGET_SCALAR;
    unit->machine =
        LLVMCreateTargetMachine(target, NEUTRAL_TRIPLE, levels[unit->options.isa], "",
                                for_debugger ? LLVMCodeGenLevelNone : LLVMCodeGenLevelDefault,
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
