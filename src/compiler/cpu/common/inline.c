/* Inlines all that fits a budget into the kernel.
 *
 *     kernel calls f, g and r    becomes    kernel with f and g in it, calling r, which recurses
 *
 * A function with a barrier or a warp operation is inlined whatever its size, unless it recurses.
 * Needs direct calls only. Leaves the control flow within each function as it was. */
#include "compiler/cpu/common/lockstep.h"

#include "base/map.h"
#include "compiler/ir/conventions.h"
#include "compiler/ir/ir.h"
#include "compiler/ir/operations.h"
#include "compiler/ir/pass.h"
#include "compiler/warp/footprints.h"
#include "compiler/warp/interaction.h"

/* Instructions in the kernel after inlining. More costs seconds of compile time; with less, large
 * kernels keep calls, which the SIMD engine makes lane by lane. */
enum { INLINE_BUDGET = 60000 };

/* The same for functions that deal with other threads through memory, since one such call sends the
 * kernel to the scalar engine. Much more is too large for the SIMD engine anyway. */
enum { ORDERED_INLINE_BUDGET = 4 * INLINE_BUDGET };

/* A function no larger than this costs less inlined than called. */
enum { ALWAYS_INLINED_SIZE = 64 };

struct inline_candidate {
    LLVMValueRef ref;
    struct values callees; /* one entry for each call to a defined function */
    size_t own_size, callers;
    bool recursive;
    bool collective; /* it or a callee has an operation that only works inlined */
    bool ordered;    /* lanes can tell in which order they run it */
    bool inlined;
    size_t size; /* with its inlined callees; 0 until measured */
    const struct inline_candidate *visitor;
};

struct call_graph {
    struct inline_candidate *functions;
    size_t count;
    struct map by_ref;
    bool inlines_ordered; /* whatever their size */
};

static void describe(struct unit *unit, struct call_graph *graph,
                     struct inline_candidate *function) {
    struct values instructions = ir_instructions(unit, function->ref);
    function->own_size = instructions.count;
    for (size_t i = 0; i < instructions.count; i++) {
        LLVMValueRef callee = ir_callee(instructions.items[i]);
        if (!callee) continue;
        function->collective |= is_collective(instructions.items[i]);
        struct inline_candidate *called = map_get(&graph->by_ref, callee);
        if (!called) continue;
        called->callers++;
        values_push(unit, &function->callees, callee);
        ir_remove_attribute(instructions.items[i], IR_FUNCTION, "noinline");
        ir_remove_attribute(instructions.items[i], IR_FUNCTION, "alwaysinline");
    }
}

static void explore(struct call_graph *graph, struct inline_candidate *root,
                    const struct inline_candidate *from) {
    for (size_t i = 0; i < from->callees.count; i++) {
        struct inline_candidate *callee = map_get(&graph->by_ref, from->callees.items[i]);
        root->recursive |= callee == root;
        root->collective |= callee->collective;
        if (callee->visitor == root) continue;
        callee->visitor = root;
        explore(graph, root, callee);
    }
}

static void build_graph(struct unit *unit, struct call_graph *graph) {
    struct values defined = {0};
    for (LLVMValueRef ref = LLVMGetFirstFunction(unit->module); ref; ref = LLVMGetNextFunction(ref))
        if (!LLVMIsDeclaration(ref)) values_push(unit, &defined, ref);
    graph->count = defined.count;
    graph->functions = unit_alloc(unit, graph->count, sizeof *graph->functions);
    struct footprints footprints;
    footprints_find(unit, &footprints);
    for (size_t i = 0; i < graph->count; i++) {
        struct footprint footprint = footprint_of(&footprints, defined.items[i]);
        graph->functions[i].ordered = footprint.observes || (footprint.makes & footprint.awaits);
        graph->functions[i].ref = defined.items[i];
        map_put(&graph->by_ref, defined.items[i], &graph->functions[i]);
    }
    footprints_free(&footprints);
    for (size_t i = 0; i < graph->count; i++) describe(unit, graph, &graph->functions[i]);
    for (size_t i = 0; i < graph->count; i++)
        explore(graph, &graph->functions[i], &graph->functions[i]);
}

/* Such as the math library's path for huge arguments. */
static bool is_rare(const struct inline_candidate *function) {
    return ir_attribute(function->ref, IR_FUNCTION, "cold") &&
           ir_attribute(function->ref, IR_FUNCTION, "noinline") && !function->collective &&
           !function->ordered;
}

/* The size with inlined callees. A callee above `limit` stays a call, unless it is called once or
 * is collective. */
static size_t measure(struct call_graph *graph, struct inline_candidate *function, size_t limit) {
    if (function->size) return function->size;
    size_t size = function->own_size;
    for (size_t i = 0; i < function->callees.count; i++) {
        struct inline_candidate *callee = map_get(&graph->by_ref, function->callees.items[i]);
        if (callee->recursive || is_rare(callee)) continue;
        size_t callee_size = measure(graph, callee, limit);
        callee->inlined = callee_size <= limit || callee->callers == 1 || callee->collective ||
                          (callee->ordered && graph->inlines_ordered);
        if (callee->inlined && size < SIZE_MAX / 4) size += callee_size;
    }
    return function->size = size;
}

/* Returns the size of all functions that remain. */
static size_t fit_to_budget(struct call_graph *graph) {
    for (size_t limit = INLINE_BUDGET;; limit /= 2) {
        size_t total = 0;
        for (size_t i = 0; i < graph->count; i++) graph->functions[i].size = 0;
        for (size_t i = 0; i < graph->count; i++) measure(graph, &graph->functions[i], limit);
        for (size_t i = 0; i < graph->count; i++)
            if (!graph->functions[i].inlined) total += graph->functions[i].size;
        if (total <= INLINE_BUDGET || limit <= ALWAYS_INLINED_SIZE) return total;
    }
}

static void choose_inlined(struct call_graph *graph) {
    graph->inlines_ordered = true;
    if (fit_to_budget(graph) <= ORDERED_INLINE_BUDGET) return;
    graph->inlines_ordered = false;
    fit_to_budget(graph);
}

static bool has_shared_memory(struct unit *unit) {
    struct values variables = ir_variables(unit);
    VALUES_FOR_EACH (variable, variables) {
        if (neutral_is_shared(variable)) return true;
    }
    return operation_is_called(unit, OP_SHARED);
}

static bool inline_chosen(struct unit *unit, bool *recurses) {
    struct call_graph graph = {0};
    build_graph(unit, &graph);
    choose_inlined(&graph);
    for (size_t i = 0; i < graph.count; i++) {
        const struct inline_candidate *function = &graph.functions[i];
        *recurses |= function->recursive;
        if (!is_rare(function)) ir_remove_attribute(function->ref, IR_FUNCTION, "noinline");
        if (function->inlined)
            ir_add_attribute(function->ref, IR_FUNCTION, "alwaysinline", 0);
        else
            ir_remove_attribute(function->ref, IR_FUNCTION, "alwaysinline");
    }
    map_free(&graph.by_ref);
    return pass_run_llvm(unit, "always-inline,globaldce");
}

bool lockstep_inline(struct unit *unit) {
    /* early-cse would give a load the value from before another lane's store. */
    const char *tidy = has_shared_memory(unit) ? "instsimplify" : "early-cse";
    if (!pass_run_llvm(unit, unit_format(unit, "globaldce,function(sroa<preserve-cfg>,%s)", tidy)))
        return false;
    bool recurses = false;
    if (!inline_chosen(unit, &recurses)) return false;
    /* Constant arguments often end a recursion at once, as in the constexpr functions of rocWMMA.
     */
    return !recurses || (pass_run_llvm(unit, "function(sroa<preserve-cfg>),ipsccp<no-func-spec>") &&
                         inline_chosen(unit, &recurses));
}
