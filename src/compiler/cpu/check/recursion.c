/* Finds the recursive calls, and how much of a GPU's stack each takes at least.
 *
 *     int f(int n) { int a[64]; g(a); return n ? f(n - 1) + a[n] : 0; }     272 bytes
 *     int h(int n) { return n ? n * h(n - 1) : 1; }                         none: it becomes a loop
 *
 * What survives optimisation is learnt from an optimised copy of the module. Needs direct calls
 * only, and changes no code. */
#include "compiler/cpu/check/steps.h"
#include "compiler/ir/pass.h"
#include "compiler/ir/reach.h"

#include <llvm-c/Target.h>
#include <string.h>

#define CALL_METADATA "anyhip.call"

/* A GPU's frames are multiples of this, and hold at least the return address. */
enum { FRAME_ALIGNMENT = 16 };

static struct values recursive_calls(struct unit *unit) {
    struct values calls = {0};
    struct reach_graph graph;
    reach_graph_init(&graph, unit);
    struct values functions = ir_functions(unit);
    VALUES_FOR_EACH (callee, functions) {
        if (LLVMIsDeclaration(callee) || callee == unit->kernel) continue;
        struct values reached = reach_from(&graph, callee).functions;
        struct values its_calls = ir_calls_to(unit, callee);
        VALUES_FOR_EACH (call, its_calls) {
            VALUES_FOR_EACH (function, reached) {
                if (function == LLVMGetBasicBlockParent(LLVMGetInstructionParent(call)))
                    values_push(unit, &calls, call);
            }
        }
    }
    reach_graph_destroy(&graph);
    return calls;
}

static bool starts_life_later(LLVMValueRef alloca) {
    for (LLVMUseRef use = LLVMGetFirstUse(alloca); use; use = LLVMGetNextUse(use))
        if (ir_calls_intrinsic(LLVMGetUser(use), "llvm.lifetime.start") &&
            LLVMGetInstructionParent(LLVMGetUser(use)) != LLVMGetInstructionParent(alloca))
            return true;
    return false;
}

/* Variables of inner scopes may share their place. */
static uint64_t frame_bytes(struct unit *unit, LLVMValueRef function) {
    uint64_t outer = 0;
    uint64_t inner = 0;
    struct values instructions = ir_instructions(unit, function);
    VALUES_FOR_EACH (alloca, instructions) {
        if (!LLVMIsAAllocaInst(alloca)) continue;
        uint64_t bytes = check_origin(unit, alloca).bytes;
        if (!starts_life_later(alloca))
            outer += bytes;
        else if (bytes > inner)
            inner = bytes;
    }
    return align_up((outer > inner ? outer : inner) + 1, FRAME_ALIGNMENT);
}

static bool becomes_jump(LLVMValueRef call) {
    LLVMValueRef next = LLVMGetNextInstruction(call);
    if (LLVMIsABranchInst(next) && !LLVMIsConditional(next))
        next = LLVMGetFirstInstruction(LLVMGetSuccessor(next, 0));
    while (LLVMIsAPHINode(next)) next = LLVMGetNextInstruction(next);
    return LLVMIsTailCall(call) && LLVMIsAReturnInst(next);
}

static void read_frames(struct unit *unit, const struct values *calls, struct map *frames) {
    unsigned kind = LLVMGetMDKindIDInContext(unit->context, CALL_METADATA, strlen(CALL_METADATA));
    struct values instructions = ir_module_instructions(unit);
    VALUES_FOR_EACH (call, instructions) {
        LLVMValueRef tag = ir_callee(call) ? LLVMGetMetadata(call, kind) : NULL;
        if (!tag || becomes_jump(call)) continue;
        map_put(frames, calls->items[LLVMConstIntGetZExtValue(LLVMGetOperand(tag, 0))],
                (void *)(uintptr_t)frame_bytes(unit, ir_callee(call)));
    }
}

bool check_measure_recursion(struct unit *unit, struct map *frames) {
    struct values calls = recursive_calls(unit);
    if (!calls.count) return true;
    for (size_t i = 0; i < calls.count; i++) {
        LLVMMetadataRef number = LLVMValueAsMetadata(ir_integer(unit->i32, i));
        ir_set_metadata(unit, calls.items[i], CALL_METADATA,
                        LLVMMDNodeInContext2(unit->context, &number, 1));
    }
    LLVMModuleRef original = unit->module;
    unit->module = LLVMCloneModule(original);
    bool optimised = pass_run_llvm(unit, "default<O2>");
    if (optimised) read_frames(unit, &calls, frames);
    LLVMDisposeModule(unit->module);
    unit->module = original;
    return optimised;
}
