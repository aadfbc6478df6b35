/* Marks each access through a pointer parameter with the parameters that it cannot overlap.
 *
 *     for (k...) out[i] += in[k]     the load of in[k] gains !alias.scope {in}, !noalias {out}
 *
 * so that LLVM keeps out[i] in a register. Unlike `noalias` on the parameter, this says nothing
 * about barriers, calls or pointers from memory, which therefore stay in order.
 *
 * On a GPU, a load from an allocation that nothing can change meanwhile also gains !invariant.load,
 * which is how NVIDIA's assembler learns that it may move the load. */
#include "compiler/neutral/apart.h"

#include "compiler/ir/operations.h"

#include <string.h>

/* Where a pointer may come from is a set: a bit for each item, and these two, which no pointer
 * parameter has. */
enum { FROM_ELSEWHERE = 1 << 0, FROM_OWN_MEMORY = 1 << 1 };

struct marking {
    struct unit *unit;
    const struct map *roots;
    struct map origins; /* of the instructions that derive a pointer from others */
    LLVMMetadataRef scopes[FACT_ITEMS];
};

static bool derives_pointer(LLVMValueRef value) {
    return LLVMGetTypeKind(LLVMTypeOf(value)) == LLVMPointerTypeKind &&
           (LLVMIsAGetElementPtrInst(value) || LLVMIsAAddrSpaceCastInst(value) ||
            LLVMIsAPHINode(value) || LLVMIsASelectInst(value));
}

static uint32_t origin_of(const struct marking *marking, LLVMValueRef pointer) {
    const size_t item = (size_t)map_get(marking->roots, pointer);
    if (item) return UINT32_C(1) << item;
    if (derives_pointer(pointer)) return (uint32_t)(uintptr_t)map_get(&marking->origins, pointer);
    const enum operation operation = operation_of_call(pointer);
    const bool own = LLVMIsAAllocaInst(pointer) || operation == OP_SHARED ||
                     operation == OP_GLOBALS ||
                     (LLVMIsAConstant(pointer) && ir_mentions_global(pointer));
    return own ? FROM_OWN_MEMORY : FROM_ELSEWHERE;
}

/* Each set only grows, so a value is visited at most once for each bit and operand. */
static void find_origins(struct marking *marking, struct values instructions) {
    struct values work = {0};
    VALUES_FOR_EACH (instruction, instructions)
        if (derives_pointer(instruction)) values_push(marking->unit, &work, instruction);
    for (size_t next = 0; next < work.count; next++) {
        LLVMValueRef pointer = work.items[next];
        uint32_t origin = 0;
        for (unsigned i = 0; i < (unsigned)LLVMGetNumOperands(pointer); i++) {
            LLVMValueRef operand = LLVMGetOperand(pointer, i);
            if (LLVMGetTypeKind(LLVMTypeOf(operand)) == LLVMPointerTypeKind)
                origin |= origin_of(marking, operand);
        }
        if (origin == origin_of(marking, pointer)) continue;
        map_put(&marking->origins, pointer, (void *)(uintptr_t)origin);
        for (LLVMUseRef use = LLVMGetFirstUse(pointer); use; use = LLVMGetNextUse(use))
            if (derives_pointer(LLVMGetUser(use)))
                values_push(marking->unit, &work, LLVMGetUser(use));
    }
}

/* The items that no pointer of this origin overlaps. */
static uint32_t apart_from(const struct marking *marking, uint32_t origin) {
    const struct launch_facts *facts = &marking->unit->variant.facts;
    uint32_t apart = origin && !(origin & FROM_ELSEWHERE) ? facts->pointers & ~origin : 0;
    for (size_t item = FACT_FIRST_PARAMETER; item < FACT_ITEMS; item++) {
        if (origin >> item & 1) apart &= (uint32_t)facts->values[item];
        /* A pointer that is apart from nothing may lead to a variable of the module. */
        if (!(uint32_t)facts->values[item]) apart &= ~(UINT32_C(1) << item);
    }
    return apart & facts->known;
}

/* ---- Scopes */

static LLVMMetadataRef named_node(struct unit *unit, const char *name, LLVMMetadataRef parent) {
    LLVMMetadataRef parts[] = {LLVMMDStringInContext2(unit->context, name, strlen(name)), parent};
    return LLVMMDNodeInContext2(unit->context, parts, parent ? 2 : 1);
}

/* Keeps the scopes that inlining a function with __restrict__ parameters has left. */
static void add_scopes(struct marking *marking, LLVMValueRef access, const char *kind,
                       uint32_t items) {
    struct unit *unit = marking->unit;
    LLVMValueRef before = LLVMGetMetadata(
        access, LLVMGetMDKindIDInContext(unit->context, kind, (unsigned)strlen(kind)));
    const struct values kept = before ? ir_operands(unit, before) : (struct values){0};
    LLVMMetadataRef *scopes = ARENA_NEW(unit->arena, LLVMMetadataRef, kept.count + FACT_ITEMS);
    size_t count = 0;
    VALUES_FOR_EACH (scope, kept) scopes[count++] = LLVMValueAsMetadata(scope);
    for (size_t item = FACT_FIRST_PARAMETER; item < FACT_ITEMS; item++)
        if (items >> item & 1) scopes[count++] = marking->scopes[item];
    if (count)
        ir_set_metadata(unit, access, kind, LLVMMDNodeInContext2(unit->context, scopes, count));
}

static bool is_plain_access(LLVMValueRef instruction) {
    return (LLVMIsALoadInst(instruction) || LLVMIsAStoreInst(instruction)) &&
           !LLVMGetVolatile(instruction) && !LLVMIsAtomic(instruction);
}

static bool is_only_of_parameters(uint32_t origin) {
    return origin && !(origin & (FROM_ELSEWHERE | FROM_OWN_MEMORY));
}

/* ---- What never changes */

static uint32_t written_by_call(const struct marking *marking, LLVMValueRef call) {
    LLVMValueRef callee = ir_callee(call);
    if (!callee) return FROM_ELSEWHERE;
    if (!LLVMIsDeclaration(callee)) return 0; /* its own instructions count */
    if (operation_of_function(callee) != OP_NONE) {
        const enum operation_memory memory = operation_traits_of(call).memory;
        const bool harmless = memory == OP_MEMORY_NONE || memory == OP_MEMORY_ORDERS ||
                              operation_kind(operation_of_function(callee)) == OP_KIND_FATAL;
        return harmless ? 0 : FROM_ELSEWHERE;
    }
    uint32_t written = 0;
    const unsigned count = ir_is_copy(call) ? 1 : LLVMGetNumArgOperands(call);
    for (unsigned i = 0; i < count; i++) {
        LLVMValueRef argument = LLVMGetOperand(call, i);
        if (LLVMGetTypeKind(ir_scalar_type(LLVMTypeOf(argument))) == LLVMPointerTypeKind)
            written |= origin_of(marking, argument);
    }
    return written;
}

static bool is_within_block(struct unit *unit, LLVMValueRef fence) {
    const unsigned scope = LLVMGetAtomicSyncScopeID(fence);
    return scope == ir_scope(unit, "singlethread") || scope == ir_scope(unit, "wavefront") ||
           scope == ir_scope(unit, "workgroup");
}

/* A kernel that can learn of another's progress may then read whatever that one has written. */
static uint32_t changed_by(const struct marking *marking, LLVMValueRef instruction) {
    if (LLVMIsACallInst(instruction)) return written_by_call(marking, instruction);
    if (LLVMIsAFenceInst(instruction))
        return is_within_block(marking->unit, instruction) ? 0 : FROM_ELSEWHERE;
    LLVMValueRef address = ir_address_of(instruction);
    if (!address) return 0;
    if (!is_plain_access(instruction) && LLVMGetFirstUse(instruction)) return FROM_ELSEWHERE;
    return LLVMIsALoadInst(instruction) ? 0 : origin_of(marking, address);
}

static uint32_t find_unchanging(const struct marking *marking, struct values instructions) {
    uint32_t changed = FROM_OWN_MEMORY;
    VALUES_FOR_EACH (instruction, instructions) changed |= changed_by(marking, instruction);
    return apart_from(marking, changed);
}

void apart_mark_accesses(struct unit *unit, const struct map *roots) {
    struct marking marking = {.unit = unit, .roots = roots};
    LLVMMetadataRef domain = named_node(unit, "parameters", NULL);
    for (size_t item = FACT_FIRST_PARAMETER; item < FACT_ITEMS; item++)
        marking.scopes[item] = named_node(unit, unit_format(unit, "parameter %zu", item), domain);
    const struct values instructions = ir_module_instructions(unit);
    find_origins(&marking, instructions);
    const uint32_t unchanging =
        unit->variant.target == TARGET_PTX ? find_unchanging(&marking, instructions) : 0;
    VALUES_FOR_EACH (access, instructions) {
        if (!is_plain_access(access)) continue;
        const uint32_t origin = origin_of(&marking, ir_address_of(access));
        add_scopes(&marking, access, "noalias", apart_from(&marking, origin));
        if (!is_only_of_parameters(origin)) continue;
        add_scopes(&marking, access, "alias.scope", origin);
        if (LLVMIsALoadInst(access) && !(origin & ~unchanging))
            ir_set_metadata(unit, access, "invariant.load",
                            LLVMMDNodeInContext2(unit->context, NULL, 0));
    }
    map_free(&marking.origins);
}
