/* Removes calls through pointers, so that a kernel needs no address from another kernel's code, and
 * can be inlined and widened.
 *
 *     r = p(x)    becomes    r = dispatch(x, p)
 *                            dispatch(x, p) { p == f ? f(x) : p == g ? g(x) : trap }
 *
 * f and g are all the functions of that type whose address is taken, so none of them may have been
 * dropped yet. */
#include "compiler/neutral/indirect.h"

#include "compiler/front/load.h"
#include "compiler/ir/operations.h"
#include "compiler/ir/reach.h"

static void add_case(struct unit *unit, LLVMValueRef dispatcher, LLVMValueRef function) {
    LLVMBuilderRef builder = unit->builder;
    unsigned count = LLVMCountParams(function);
    LLVMValueRef *parameters = ARENA_NEW(unit->arena, LLVMValueRef, count + 1);
    LLVMGetParams(dispatcher, parameters);
    LLVMBasicBlockRef match = LLVMAppendBasicBlockInContext(unit->context, dispatcher, "match");
    LLVMBasicBlockRef next = LLVMAppendBasicBlockInContext(unit->context, dispatcher, "next");
    LLVMBuildCondBr(builder, LLVMBuildICmp(builder, LLVMIntEQ, parameters[count], function, ""),
                    match, next);
    LLVMPositionBuilderAtEnd(builder, match);
    LLVMValueRef result = ir_call(unit, function, parameters, count);
    if (LLVMTypeOf(result) == unit->void_type)
        LLVMBuildRetVoid(builder);
    else
        LLVMBuildRet(builder, result);
    LLVMPositionBuilderAtEnd(builder, next);
}

/* The dispatcher takes the pointer after the arguments, where a call has it among its operands. */
static LLVMValueRef make_dispatcher(struct unit *unit, LLVMTypeRef type, struct values callable) {
    unsigned count = LLVMCountParamTypes(type);
    LLVMTypeRef *parameters = ARENA_NEW(unit->arena, LLVMTypeRef, count + 1);
    LLVMGetParamTypes(type, parameters);
    parameters[count] = unit->ptr;
    LLVMValueRef dispatcher =
        LLVMAddFunction(unit->module, "anyhip.dispatch",
                        LLVMFunctionType(LLVMGetReturnType(type), parameters, count + 1, false));
    LLVMSetLinkage(dispatcher, LLVMInternalLinkage);
    ir_add_attribute(dispatcher, IR_FUNCTION, "convergent", 0);
    LLVMAppendBasicBlockInContext(unit->context, dispatcher, "");
    ir_position_at_entry(unit, dispatcher);
    VALUES_FOR_EACH (function, callable) {
        if (LLVMGlobalGetValueType(function) == type) add_case(unit, dispatcher, function);
    }
    operation_call(unit, OP_TRAP, NULL);
    LLVMBuildUnreachable(unit->builder);
    return dispatcher;
}

static void dispatch(struct unit *unit, LLVMValueRef call, LLVMValueRef dispatcher) {
    unsigned count = LLVMCountParams(dispatcher);
    LLVMValueRef *arguments = ARENA_NEW(unit->arena, LLVMValueRef, count);
    for (unsigned i = 0; i < count; i++) arguments[i] = LLVMGetOperand(call, i);
    ir_position_before(unit, call);
    ir_replace(call, ir_call(unit, dispatcher, arguments, count));
}

struct values indirect_to_dispatchers(struct unit *unit) {
    struct values made = {0};
    struct reach_graph graph;
    reach_graph_init(&graph, unit);
    struct map dispatchers = {0}; /* by function type */
    struct values instructions = ir_module_instructions(unit);
    VALUES_FOR_EACH (call, instructions) {
        if (!ir_is_indirect_call(call)) continue;
        LLVMTypeRef type = LLVMGetCalledFunctionType(call);
        if (!map_get(&dispatchers, type)) {
            values_push(unit, &made, make_dispatcher(unit, type, graph.callable));
            map_put(&dispatchers, type, made.items[made.count - 1]);
        }
        dispatch(unit, call, map_get(&dispatchers, type));
    }
    map_free(&dispatchers);
    reach_graph_destroy(&graph);
    LLVMValueRef table = LLVMGetNamedGlobal(unit->module, LOAD_CALLABLE_SYMBOL);
    if (table) LLVMDeleteGlobal(table);
    return made;
}
