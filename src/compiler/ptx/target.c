/* Retargets the module to the GPU. Drops debug information, which would make the driver compile
 * slow code.
 *
 *     target triple = (the host's)    becomes    "nvptx64-nvidia-cuda"
 *
 * Needs a neutral module for warps of 32. Leaves unit->machine set. */
#include "base/text.h"
#include "compiler/ir/pass.h"
#include "compiler/ptx/passes.h"
#include "contract/ptx_abi.h"

#include <llvm-c/DebugInfo.h>
#include <llvm-c/Target.h>
#include <stdlib.h>

#define TRIPLE "nvptx64-nvidia-cuda"

/* Each architecture with the oldest PTX that serves it, so that the oldest drivers do. PTX runs on
 * later GPUs too, so one that is not listed takes the row before it. */
static const struct gpu_architecture {
    unsigned long number;
    const char *name, *features;
} architectures[] = {
    {PTX_OLDEST_ARCHITECTURE, "sm_70", "+ptx81"},
    {75, "sm_75", "+ptx81"},
    {80, "sm_80", "+ptx81"},
    {86, "sm_86", "+ptx81"},
    {89, "sm_89", "+ptx81"},
    {90, "sm_90", "+ptx81"},
    {100, "sm_100", "+ptx86"},
    {120, "sm_120", "+ptx87"},
};

static const struct gpu_architecture *find_architecture(const char *name) {
    const char *digits = string_after(name, "sm_");
    if (!digits) return NULL;
    char *end = NULL;
    const unsigned long number = strtoul(digits, &end, 10);
    const struct gpu_architecture *found = NULL;
    for (size_t i = 0; i < COUNT_OF(architectures) && !*end; i++)
        if (architectures[i].number <= number) found = &architectures[i];
    return found;
}

static const struct gpu_architecture *architecture_of(const struct unit *unit) {
    return unit->variant.isa ? find_architecture(unit->variant.isa) : &architectures[0];
}

unsigned long ptx_architecture(const struct unit *unit) { return architecture_of(unit)->number; }

/* Short pointers have 32 bits in shared, constant and local memory. */
static void set_machine(struct unit *unit, bool short_pointers) {
    const struct gpu_architecture *architecture = architecture_of(unit);
    pass_set_llvm_option(short_pointers ? "-nvptx-short-ptr=true" : "-nvptx-short-ptr=false");
    if (unit->machine) LLVMDisposeTargetMachine(unit->machine);
    unit->machine = LLVMCreateTargetMachine(
        LLVMGetTargetFromName("nvptx64"), TRIPLE, architecture->name, architecture->features,
        LLVMCodeGenLevelAggressive, LLVMRelocDefault, LLVMCodeModelDefault);
    LLVMTargetDataRef layout = LLVMCreateTargetDataLayout(unit->machine);
    LLVMSetTarget(unit->module, TRIPLE);
    LLVMSetModuleDataLayout(unit->module, layout);
    LLVMDisposeTargetData(layout);
}

bool ptx_target(struct unit *unit) {
    if (unit->options.warp_size != 32)
        return unit_error(unit, NULL, "it was built for warps of %u, and NVIDIA's have 32 lanes",
                          unit->options.warp_size);
    if (!architecture_of(unit))
        return unit_error(unit, NULL, "'%s' is not a GPU architecture from sm_70 on",
                          unit->variant.isa);
    LLVMInitializeNVPTXTargetInfo();
    LLVMInitializeNVPTXTarget();
    LLVMInitializeNVPTXTargetMC();
    LLVMInitializeNVPTXAsmPrinter();
    /* libdevice's roots and quotients as under nvcc. */
    pass_set_llvm_option("-nvvm-reflect-add=__CUDA_PREC_SQRT=1");
    pass_set_llvm_option("-nvvm-reflect-add=__CUDA_PREC_DIV=1");
    /* Nothing defines the routines that convert 128-bit integers. */
    pass_set_llvm_option("-expand-fp-convert-bits=64");
    /* Sinking arithmetic past the branches of math functions leaves its loads behind, and so can
     * treble the registers. NVIDIA's assembler moves code knowing their number. */
    pass_set_llvm_option("-instcombine-code-sinking=false");
    pass_set_llvm_option("-disable-machine-sink");
    set_machine(unit, true);
    LLVMStripModuleDebugInfo(unit->module);
    return true;
}

/* The pass ptx-pointers: a module that still has an alloca goes back to 64 bits for all pointers.
 * Short pointers save a few registers. But NVIDIA's assembler can keep a small indexed array, such
 * as the one in sinf, out of memory only if it is reached by long ones. */
bool ptx_pointers(struct unit *unit) {
    const struct values instructions = ir_module_instructions(unit);
    VALUES_FOR_EACH (instruction, instructions) {
        if (!LLVMIsAAllocaInst(instruction)) continue;
        set_machine(unit, false);
        break;
    }
    return true;
}
