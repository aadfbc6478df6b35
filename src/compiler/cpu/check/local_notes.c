/* Keeps a note for each element of a local array that stays in memory: whether it is unset.
 *
 *     float sums[4];                  bool notes[4] = {1, 1, 1, 1};
 *     sums[i] += x;     also gets     unset = notes[i];  ...  notes[i] = unset;
 *
 * locals.c says what the notes hold. Needs inlined code. */
#include "compiler/cpu/check/steps.h"

enum {
    MAX_NOTES = 1024,        /* every thread sets them all as it starts */
    MAX_NOTES_PER_WRITE = 64 /* each is a store */
};

static bool only_points_into(struct unit *unit, LLVMValueRef value, LLVMValueRef variable) {
    return (LLVMIsAGetElementPtrInst(value) || LLVMIsAPHINode(value) || LLVMIsASelectInst(value)) &&
           check_origin(unit, value).base == variable;
}

static void note_use(struct unit *unit, LLVMValueRef user, LLVMValueRef pointer,
                     struct local_uses *uses) {
    if (LLVMIsALoadInst(user))
        values_push(unit, &uses->loads, user);
    else if ((LLVMIsAStoreInst(user) && LLVMGetOperand(user, 0) != pointer) ||
             (LLVMIsAMemIntrinsic(user) && LLVMGetOperand(user, 0) == pointer))
        values_push(unit, &uses->writes, user);
    else if (!ir_marks_lifetime(user) && !LLVMIsAMemIntrinsic(user) && !LLVMIsAICmpInst(user))
        uses->escapes = true;
}

static void find_uses(struct unit *unit, LLVMValueRef pointer, struct map *seen,
                      struct local_uses *uses) {
    if (map_get(seen, pointer)) return;
    map_put(seen, pointer, pointer);
    for (LLVMUseRef use = LLVMGetFirstUse(pointer); use; use = LLVMGetNextUse(use)) {
        LLVMValueRef user = LLVMGetUser(use);
        if (only_points_into(unit, user, uses->variable))
            find_uses(unit, user, seen, uses);
        else
            note_use(unit, user, pointer, uses);
    }
}

struct values check_find_births(struct unit *unit, LLVMValueRef variable) {
    struct values births = {0};
    for (LLVMUseRef use = LLVMGetFirstUse(variable); use; use = LLVMGetNextUse(use))
        if (ir_calls_intrinsic(LLVMGetUser(use), "llvm.lifetime.start"))
            values_push(unit, &births, LLVMGetNextInstruction(LLVMGetUser(use)));
    LLVMValueRef next = variable;
    while (LLVMIsAAllocaInst(next)) next = LLVMGetNextInstruction(next);
    if (!births.count) values_push(unit, &births, next);
    return births;
}

static struct memory_access last_access(struct unit *unit, LLVMValueRef instruction) {
    memory_accesses accesses = {0};
    check_find_accesses(unit, instruction, &accesses);
    const struct memory_access last = ARRAY_LAST(&accesses);
    ARRAY_FREE(&accesses);
    return last;
}

struct local_uses check_find_local_uses(struct unit *unit, LLVMValueRef variable) {
    struct local_uses uses = {.variable = variable, .bytes = check_origin(unit, variable).bytes};
    struct map seen = {0};
    find_uses(unit, variable, &seen, &uses);
    map_free(&seen);
    VALUES_FOR_EACH (write, uses.writes)
        uses.is_filled |=
            LLVMIsAMemIntrinsic(write) && last_access(unit, write).site.size == uses.bytes;
    return uses;
}

/* The bytes for each note, which no access splits; or 0 if there would be too many notes. */
static uint64_t find_grain(struct unit *unit, const struct local_uses *uses) {
    uint64_t multiples = uses->bytes, widest = 0;
    const struct values lists[] = {uses->loads, uses->writes};
    for (size_t i = 0; i < COUNT_OF(lists); i++) {
        VALUES_FOR_EACH (instruction, lists[i]) {
            const struct check_site site = last_access(unit, instruction).site;
            if (!site.size || site.size > uses->bytes) return 0;
            multiples |= site.size | site.alignment;
            if (site.size > widest) widest = site.size;
        }
    }
    const uint64_t grain = multiples & -multiples;
    return uses->bytes <= MAX_NOTES * grain && widest <= MAX_NOTES_PER_WRITE * grain ? grain : 0;
}

bool check_add_notes(struct unit *unit, struct local_uses *uses) {
    if (uses->escapes || uses->is_filled || !uses->loads.count) return false;
    uses->grain = find_grain(unit, uses);
    if (!uses->grain) return false;
    const uint64_t count = uses->bytes / uses->grain;
    ir_position_before(unit, uses->variable);
    uses->notes = LLVMBuildAlloca(unit->builder, LLVMArrayType2(unit->i8, count), "");
    const struct values births = check_find_births(unit, uses->variable);
    VALUES_FOR_EACH (birth, births) {
        ir_position_before(unit, birth);
        LLVMBuildMemSet(unit->builder, uses->notes, ir_integer(unit->i8, 1),
                        ir_integer(unit->i64, count), 1);
    }
    return true;
}

/* Before the access. One that strays is reported elsewhere, and takes the last notes. */
static LLVMValueRef first_note(struct unit *unit, const struct local_uses *uses,
                               const struct memory_access *access) {
    LLVMBuilderRef builder = unit->builder;
    ir_position_before(unit, access->instruction);
    LLVMValueRef pointer = LLVMGetOperand(access->instruction, access->pointer_operand);
    LLVMValueRef offsets[] = {
        access->origin.has_offset
            ? ir_integer(unit->i64, (uint64_t)access->origin.offset)
            : LLVMBuildPtrDiff2(builder, unit->i8, pointer, uses->variable, ""),
        ir_integer(unit->i64, uses->bytes - access->site.size)};
    LLVMValueRef offset = ir_call_intrinsic(unit, "llvm.umin", &unit->i64, 1, offsets, 2);
    LLVMValueRef index = LLVMBuildUDiv(builder, offset, ir_integer(unit->i64, uses->grain), "");
    return LLVMBuildGEP2(builder, unit->i8, uses->notes, &index, 1, "");
}

LLVMValueRef check_read_note(struct unit *unit, const struct local_uses *uses, LLVMValueRef load) {
    const struct memory_access access = last_access(unit, load);
    LLVMValueRef note = first_note(unit, uses, &access);
    return LLVMBuildIsNotNull(unit->builder, LLVMBuildLoad2(unit->builder, unit->i8, note, ""), "");
}

void check_write_notes(struct unit *unit, const struct local_uses *uses, LLVMValueRef write,
                       LLVMValueRef is_unset) {
    const struct memory_access access = last_access(unit, write);
    LLVMValueRef first = first_note(unit, uses, &access);
    LLVMValueRef note = LLVMBuildZExt(unit->builder, is_unset, unit->i8, "");
    for (uint64_t i = 0; i < access.site.size / uses->grain; i++)
        LLVMBuildStore(unit->builder, note, ir_offset(unit, first, i));
}
