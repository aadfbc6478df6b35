/* Gives private arrays a place in the gang's private memory, and addresses private and shared
 * memory by 32-bit offsets, which cannot wrap and so keep their strides.
 *
 *     float a[8]; a[i]            becomes    private + 4 * (i * width + lane)
 *     float b[8]; f(b); b[i]      becomes    private + 32 * lane + 4 * i
 *
 * So lanes at the same index touch neighbours, unless the array's address escapes.
 *
 * Accesses to shared memory stop being volatile or atomic, since one worker makes them all. Their
 * order stays, because the meetings and stops between them do. Needs numbered lanes. Leaves no
 * alloca. */
#include "base/map.h"
#include "base/memory.h"
#include "compiler/cpu/simd/analysis/inspect.h"
#include "compiler/cpu/simd/analysis/layout.h"
#include "compiler/cpu/simd/prepare/copies.h"
#include "compiler/cpu/simd/prepare/passes.h"
#include "compiler/ir/ir.h"
#include "compiler/ir/operations.h"
#include "contract/cpu_abi.h"

#include <llvm-c/Target.h>
#include <stdlib.h>

/* Keeps offsets within 32 bits. */
enum { MAX_PRIVATE_BYTES = 1 << 30 };

/* How far arithmetic on an offset is rewritten. */
enum { MAX_DEPTH = 8 };

/* The pointers that are offsets from one alloca, or from the start of shared memory. */
struct pointer_family {
    struct unit *unit;
    struct values members; /* the roots first, and each after the one it was found from */
    struct map is_member, offsets;
    bool escapes; /* a member was dropped, for mixing with a pointer from elsewhere */
};

static bool passes_pointer_on(LLVMValueRef user) {
    LLVMOpcode opcode = opcode_of(user);
    return opcode == LLVMGetElementPtr || opcode == LLVMPHI || opcode == LLVMSelect ||
           opcode == LLVMFreeze;
}

static void add_member(struct pointer_family *family, LLVMValueRef pointer) {
    if (map_get(&family->is_member, pointer)) return;
    map_put(&family->is_member, pointer, pointer);
    values_push(family->unit, &family->members, pointer);
}

static bool mixes_with_outside_pointer(const struct pointer_family *family, LLVMValueRef member) {
    if (!passes_pointer_on(member)) return false;
    for (int i = 0; i < LLVMGetNumOperands(member); i++) {
        LLVMValueRef operand = LLVMGetOperand(member, i);
        if (LLVMTypeOf(operand) == family->unit->ptr && !LLVMIsUndef(operand) &&
            !map_get(&family->is_member, operand))
            return true;
    }
    return false;
}

static void gather_family(struct pointer_family *family) {
    struct values *members = &family->members;
    for (size_t i = 0; i < members->count; i++)
        for (LLVMUseRef use = LLVMGetFirstUse(members->items[i]); use; use = LLVMGetNextUse(use))
            if (passes_pointer_on(LLVMGetUser(use))) add_member(family, LLVMGetUser(use));
    for (size_t before = 0; before != members->count;) {
        before = members->count;
        members->count = 0;
        for (size_t i = 0; i < before; i++) {
            if (mixes_with_outside_pointer(family, members->items[i]))
                map_remove(&family->is_member, members->items[i]);
            else
                members->items[members->count++] = members->items[i];
        }
        family->escapes |= before != members->count;
    }
}

static void free_family(struct pointer_family *family) {
    map_free(&family->is_member);
    map_free(&family->offsets);
}

/* Each instruction, once, that uses a member other than to derive another. */
static struct values users_of(const struct pointer_family *family) {
    struct values users = {0};
    struct map seen = {0};
    for (size_t i = 0; i < family->members.count; i++)
        for (LLVMUseRef use = LLVMGetFirstUse(family->members.items[i]); use;
             use = LLVMGetNextUse(use)) {
            LLVMValueRef user = LLVMGetUser(use);
            if (passes_pointer_on(user) || map_get(&seen, user)) continue;
            map_put(&seen, user, user);
            values_push(family->unit, &users, user);
        }
    map_free(&seen);
    return users;
}

/* The low 32 bits of a count of bytes, by arithmetic in 32 bits. */
static LLVMValueRef narrowed(struct unit *unit, LLVMValueRef value, unsigned depth) {
    LLVMOpcode opcode = is_addition(value) ? LLVMAdd : opcode_of(value);
    int64_t shift;
    bool shifts =
        opcode == LLVMShl && constant_of(LLVMGetOperand(value, 1), &shift) && (uint64_t)shift < 32;
    if (opcode == LLVMSExt || opcode == LLVMZExt)
        return LLVMBuildIntCast2(unit->builder, LLVMGetOperand(value, 0), unit->i32,
                                 opcode == LLVMSExt, "");
    if (depth > MAX_DEPTH ||
        !(shifts || opcode == LLVMAdd || opcode == LLVMSub || opcode == LLVMMul))
        return LLVMBuildTrunc(unit->builder, value, unit->i32, "");
    LLVMValueRef a = narrowed(unit, LLVMGetOperand(value, 0), depth + 1);
    LLVMValueRef b = narrowed(unit, LLVMGetOperand(value, 1), depth + 1);
    return LLVMBuildBinOp(unit->builder, opcode, a, b, "");
}

static LLVMValueRef offset_of(struct pointer_family *family, LLVMValueRef pointer);

static LLVMValueRef offset_of_phi(struct pointer_family *family, LLVMValueRef phi) {
    ir_position_before(family->unit, phi);
    LLVMValueRef offset = LLVMBuildPhi(family->unit->builder, family->unit->i32, "");
    map_put(&family->offsets, phi, offset);
    for (unsigned i = 0; i < LLVMCountIncoming(phi); i++) {
        LLVMValueRef incoming = offset_of(family, LLVMGetIncomingValue(phi, i));
        LLVMBasicBlockRef block = LLVMGetIncomingBlock(phi, i);
        LLVMAddIncoming(offset, &incoming, &block, 1);
    }
    return offset;
}

static LLVMValueRef offset_of(struct pointer_family *family, LLVMValueRef pointer) {
    struct unit *unit = family->unit;
    LLVMValueRef offset = map_get(&family->offsets, pointer);
    if (offset) return offset;
    if (!passes_pointer_on(pointer)) return ir_integer(unit->i32, 0);
    if (LLVMIsAPHINode(pointer)) return offset_of_phi(family, pointer);
    bool selects = LLVMIsASelectInst(pointer);
    offset = offset_of(family, LLVMGetOperand(pointer, selects));
    LLVMValueRef if_false = selects ? offset_of(family, LLVMGetOperand(pointer, 2)) : NULL;
    ir_position_before(unit, pointer);
    if (selects) {
        offset = LLVMBuildSelect(unit->builder, LLVMGetOperand(pointer, 0), offset, if_false, "");
    } else if (LLVMIsAGetElementPtrInst(pointer)) {
        LLVMValueRef step = narrowed(unit, LLVMGetOperand(pointer, 1), 0);
        offset = LLVMIsNull(offset) ? step : LLVMBuildAdd(unit->builder, offset, step, "");
    }
    map_put(&family->offsets, pointer, offset);
    return offset;
}

static LLVMValueRef accessed_offset(struct pointer_family *family, LLVMValueRef access) {
    LLVMValueRef offset = offset_of(family, LLVMGetOperand(access, address_operand(access)));
    ir_position_before(family->unit, access);
    return offset;
}

/* The offset without its constant terms, which are added to `constant`. */
static LLVMValueRef variable_part(struct unit *unit, LLVMValueRef offset, uint32_t scale,
                                  uint32_t *constant, unsigned depth) {
    int64_t number;
    if (constant_of(offset, &number)) {
        *constant += scale * (uint32_t)number;
        return ir_integer(unit->i32, 0);
    }
    LLVMOpcode opcode = is_addition(offset) ? LLVMAdd : opcode_of(offset);
    bool scales =
        (opcode == LLVMMul || opcode == LLVMShl) && constant_of(LLVMGetOperand(offset, 1), &number);
    if (depth > MAX_DEPTH || (opcode != LLVMAdd && !scales)) return offset;
    if (scales) scale *= opcode == LLVMMul ? (uint32_t)number : 1U << (number & 31);
    LLVMValueRef a = variable_part(unit, LLVMGetOperand(offset, 0), scale, constant, depth + 1);
    LLVMValueRef b = LLVMGetOperand(offset, 1);
    if (!scales) b = variable_part(unit, b, scale, constant, depth + 1);
    if (a == LLVMGetOperand(offset, 0) && b == LLVMGetOperand(offset, 1)) return offset;
    if (!scales && (LLVMIsNull(a) || LLVMIsNull(b))) return LLVMIsNull(a) ? b : a;
    return LLVMBuildBinOp(unit->builder, opcode, a, b, "");
}

/* A small constant stands apart, where an addressing mode adds it for free. What is left still fits
 * in 32 bits. */
static LLVMValueRef local_address(struct unit *unit, LLVMValueRef start, LLVMValueRef offset) {
    uint32_t constant = 0;
    LLVMValueRef variable = variable_part(unit, offset, 1, &constant, 0);
    if (llabs((int32_t)constant) >= MAX_PRIVATE_BYTES)
        return LLVMBuildGEP2(unit->builder, unit->i8, start, &offset, 1, "");
    LLVMValueRef bytes = ir_integer(unit->i64, (int32_t)constant);
    LLVMValueRef address = LLVMBuildGEP2(unit->builder, unit->i8, start, &variable, 1, "");
    return constant ? LLVMBuildGEP2(unit->builder, unit->i8, address, &bytes, 1, "") : address;
}

static void set_address(struct unit *unit, LLVMValueRef access, LLVMValueRef start,
                        LLVMValueRef offset) {
    LLVMSetOperand(access, address_operand(access), local_address(unit, start, offset));
    if (!LLVMIsALoadInst(access) && !LLVMIsAStoreInst(access)) return;
    LLVMSetVolatile(access, false);
    if (!LLVMIsAtomic(access)) return;
    LLVMSetAtomicSingleThread(access, false);
    LLVMSetOrdering(access, LLVMAtomicOrderingNotAtomic);
}

static bool is_accessed_through(const struct pointer_family *family, LLVMValueRef user) {
    int operand = address_operand(user);
    return operand >= 0 && map_get(&family->is_member, LLVMGetOperand(user, operand));
}

static void address_shared_memory(struct unit *unit) {
    struct pointer_family family = {.unit = unit};
    struct values instructions = ir_instructions(unit, unit->kernel);
    for (size_t i = 0; i < instructions.count; i++)
        if (operation_of_call(instructions.items[i]) == OP_SHARED)
            add_member(&family, instructions.items[i]);
    gather_family(&family);
    struct values users = users_of(&family);
    for (size_t i = 0; i < users.count; i++) {
        if (!is_accessed_through(&family, users.items[i])) continue;
        LLVMValueRef offset = accessed_offset(&family, users.items[i]);
        set_address(unit, users.items[i], operation_call(unit, OP_SHARED, NULL), offset);
    }
    free_family(&family);
}

static bool compares_members(const struct pointer_family *family, LLVMValueRef user) {
    return LLVMIsAICmpInst(user) && map_get(&family->is_member, LLVMGetOperand(user, 0)) &&
           map_get(&family->is_member, LLVMGetOperand(user, 1));
}

/* The largest element into which the user's access can be cut; 0 if the address escapes there. */
static uint64_t element_for(const struct pointer_family *family, LLVMValueRef user) {
    if (compares_members(family, user)) return 8;
    if (!LLVMIsALoadInst(user) && !LLVMIsAStoreInst(user)) return copy_piece_bytes(user);
    LLVMTypeRef type = accessed_type(user);
    uint64_t bytes = stored_bytes(family->unit, type);
    bool stores_member =
        LLVMIsAStoreInst(user) && map_get(&family->is_member, LLVMGetOperand(user, 0));
    if (stores_member || !is_scalar_type(type) ||
        LLVMSizeOfTypeInBits(LLVMGetModuleDataLayout(family->unit->module), type) != 8 * bytes)
        return 0;
    uint64_t factors = bytes | LLVMGetAlignment(user) | 8;
    return factors & -factors;
}

/* Finds the alloca's family, and the size of its interleaved elements, or 0. */
static unsigned interleaved_element_bytes(struct unit *unit, LLVMValueRef alloca,
                                          struct pointer_family *family) {
    *family = (struct pointer_family){.unit = unit};
    add_member(family, alloca);
    gather_family(family);
    uint64_t element = family->escapes ? 0 : LLVMGetAlignment(alloca);
    struct values users = users_of(family);
    for (size_t i = 0; i < users.count; i++) {
        uint64_t largest = element_for(family, users.items[i]);
        if (largest < element) element = largest;
    }
    return (unsigned)element;
}

static void expand_copies(struct unit *unit, LLVMValueRef alloca) {
    struct pointer_family family;
    if (interleaved_element_bytes(unit, alloca, &family)) {
        struct values users = users_of(&family);
        for (size_t i = 0; i < users.count; i++)
            if (LLVMIsACallInst(users.items[i])) copy_expand(unit, users.items[i]);
    }
    free_family(&family);
}

/* Where an alloca goes. */
struct private_place {
    unsigned width, element;
    LLVMValueRef start, slot; /* the slot is the lane's number within the gang */
};

static LLVMValueRef piece_address(struct unit *unit, const struct private_place *place,
                                  LLVMValueRef offset, uint64_t skip) {
    LLVMBuilderRef builder = unit->builder;
    LLVMValueRef row = LLVMBuildMul(builder, offset, ir_integer(unit->i32, place->width), "");
    LLVMValueRef column =
        LLVMBuildMul(builder, place->slot, ir_integer(unit->i32, place->element), "");
    if (skip) row = LLVMBuildAdd(builder, row, ir_integer(unit->i32, skip * place->width), "");
    return local_address(unit, place->start, LLVMBuildAdd(builder, row, column, ""));
}

static void interleave_access(struct unit *unit, const struct private_place *place,
                              LLVMValueRef access, LLVMValueRef offset) {
    LLVMBuilderRef builder = unit->builder;
    LLVMTypeRef type = accessed_type(access);
    unsigned bytes = (unsigned)stored_bytes(unit, type);
    bool cut = bytes > place->element, stores = LLVMIsAStoreInst(access);
    LLVMTypeRef whole = cut ? LLVMIntTypeInContext(unit->context, 8 * bytes) : type;
    LLVMTypeRef piece = cut ? LLVMIntTypeInContext(unit->context, 8 * place->element) : type;
    LLVMValueRef value = stores ? reinterpret(unit, LLVMGetOperand(access, 0), whole) : NULL;
    for (uint64_t skip = 0; skip < bytes; skip += place->element) {
        LLVMValueRef address = piece_address(unit, place, offset, skip), part;
        if (stores) {
            part = skip ? LLVMBuildLShr(builder, value, ir_integer(whole, 8 * skip), "") : value;
            part = LLVMBuildTruncOrBitCast(builder, part, piece, "");
            LLVMSetAlignment(LLVMBuildStore(builder, part, address), place->element);
            continue;
        }
        part = LLVMBuildLoad2(builder, piece, address, "");
        LLVMSetAlignment(part, place->element);
        part = LLVMBuildZExtOrBitCast(builder, part, whole, "");
        if (skip) part = LLVMBuildShl(builder, part, ir_integer(whole, 8 * skip), "");
        value = skip ? LLVMBuildOr(builder, value, part, "") : part;
    }
    ir_replace(access, stores ? NULL : reinterpret(unit, value, type));
}

static void interleave(struct pointer_family *family, const struct private_place *place) {
    struct values users = users_of(family);
    for (size_t i = 0; i < users.count; i++) {
        LLVMValueRef user = users.items[i];
        if (!LLVMIsAICmpInst(user))
            interleave_access(family->unit, place, user, accessed_offset(family, user));
    }
}

/* Comparisons of pointers into an interleaved array keep the old offsets, through which nothing is
 * accessed any more. */
static void place_alloca(struct unit *unit, const struct gang_layout *layout, LLVMValueRef alloca) {
    LLVMBuilderRef builder = unit->builder;
    struct pointer_family family;
    struct private_place place = {layout->width, interleaved_element_bytes(unit, alloca, &family),
                                  NULL, NULL};
    ir_position_before(unit, alloca);
    place.slot =
        layout->width > 1 ? placeholder_call(unit, PLACEHOLDER_LANE) : ir_integer(unit->i32, 0);
    if (layout_rows(layout) > 1)
        place.slot = LLVMBuildAdd(builder, placeholder_call(unit, PLACEHOLDER_ROW), place.slot, "");
    place.start =
        ir_offset(unit, placeholder_call(unit, PLACEHOLDER_PRIVATE), layout->private_bytes);
    LLVMValueRef replacement = place.start;
    if (place.element) {
        interleave(&family, &place);
    } else {
        LLVMValueRef size = ir_integer(unit->i32, allocated_bytes(unit, alloca));
        LLVMValueRef bytes = LLVMBuildMul(builder, place.slot, size, "");
        replacement = LLVMBuildGEP2(builder, unit->i8, place.start, &bytes, 1, "");
    }
    ir_replace(alloca, replacement);
    free_family(&family);
}

bool simd_place_local_memory(struct unit *unit) {
    struct gang_layout layout = layout_read(unit);
    struct values allocas = {0}, instructions = ir_instructions(unit, unit->kernel);
    for (size_t i = 0; i < instructions.count; i++)
        if (LLVMIsAAllocaInst(instructions.items[i]))
            values_push(unit, &allocas, instructions.items[i]);
    for (size_t i = 0; i < allocas.count; i++) expand_copies(unit, allocas.items[i]);
    for (size_t i = 0; i < allocas.count; i++) {
        uint64_t bytes = allocated_bytes(unit, allocas.items[i]) * layout.width;
        if (LLVMGetAlignment(allocas.items[i]) > CPU_MEMORY_ALIGNMENT ||
            layout.private_bytes + bytes > MAX_PRIVATE_BYTES)
            return unit_decline(unit, NULL, "a private array is too large or too strictly aligned");
        place_alloca(unit, &layout, allocas.items[i]);
        layout.private_bytes += align_up(bytes, CPU_MEMORY_ALIGNMENT);
    }
    address_shared_memory(unit);
    layout_write(unit, &layout);
    return true;
}
