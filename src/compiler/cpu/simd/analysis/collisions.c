#include "compiler/cpu/simd/analysis/collisions.h"

#include "compiler/cpu/simd/analysis/inspect.h"
#include "compiler/cpu/simd/analysis/layout.h"
#include "compiler/cpu/simd/analysis/terms.h"
#include "compiler/cpu/simd/analysis/trials.h"
#include "compiler/ir/ir.h"
#include "compiler/ir/operations.h"
#include "compiler/warp/interaction.h"

/* Addresses are taken modulo the first, which can only add collisions. Trying more accesses than
 * the second takes too long. */
enum { TRACKED_BYTES = 1 << 16, MAX_TRIED_ACCESSES = 256 };

/* Code that is connected without a barrier. */
struct interval {
    struct interval *joined; /* to another, which then stands for both */
    struct values accesses;  /* to shared memory */
    bool meets, is_doubtful;
};

struct byte_use {
    uint32_t trial; /* in which the other members were set */
    uint16_t thread;
    bool is_written, is_common; /* to several threads */
};

struct collision_search {
    struct unit *unit;
    struct byte_use *bytes;
    uint32_t trials; /* one for each warp in each interval */
    size_t accesses;
};

static struct interval *whole(struct interval *interval) {
    while (interval->joined) interval = interval->joined;
    return interval;
}

static void join(struct unit *unit, struct interval *a, struct interval *b) {
    a = whole(a);
    b = whole(b);
    if (a == b) return;
    b->joined = a;
    a->meets |= b->meets;
    a->is_doubtful |= b->is_doubtful;
    VALUES_FOR_EACH (access, b->accesses) values_push(unit, &a->accesses, access);
}

static bool is_harmless_call(LLVMValueRef call) {
    LLVMValueRef callee = ir_callee(call);
    LLVMAttributeRef memory = callee ? ir_attribute(callee, IR_FUNCTION, "memory") : NULL;
    return is_query(call) || (memory && LLVMGetEnumAttributeValue(memory) == 0);
}

/* Plain accesses to global memory keep their order only across a fence. */
static void note(struct unit *unit, struct interval *interval, LLVMValueRef instruction) {
    LLVMValueRef address = ir_address_of(instruction), root = address ? ir_base_of(address) : NULL;
    if (operation_of_call(instruction) == OP_MEET)
        interval->meets = true;
    else if (LLVMIsACallInst(instruction))
        interval->is_doubtful |= !is_harmless_call(instruction);
    else if (address && !is_plain_access(instruction))
        interval->is_doubtful = true;
    else if (address && operation_of_call(root) == OP_SHARED)
        values_push(unit, &interval->accesses, instruction);
    else if (address)
        interval->is_doubtful |= !LLVMIsAArgument(root) && !LLVMIsAAllocaInst(root) &&
                                 !LLVMIsAConstant(root) && !is_query(root);
}

static bool find_offset(const struct terms *terms, const struct thread_place *place,
                        uint64_t *offset) {
    *offset = terms->constant;
    for (const struct term *term = terms->items; term < terms->items + terms->count; term++) {
        uint64_t value;
        /* The extension of a longer one does not reach the bits that count. */
        if (integer_bits(LLVMTypeOf(term->value)) < 16 || !trial_of(term->value, place, &value))
            return false;
        *offset += term->scale * value;
    }
    return operation_of_call(terms->root) == OP_SHARED;
}

static bool collides(struct collision_search *search, LLVMValueRef access, unsigned first_thread) {
    const uint32_t *block = search->unit->variant.block;
    unsigned end = first_thread + search->unit->options.warp_size;
    struct terms terms = terms_of_access(access);
    uint64_t size = stored_bytes(search->unit, accessed_type(access)), offset;
    for (unsigned thread = first_thread; thread < end && thread < block[0] * block[1] * block[2];
         thread++) {
        struct thread_place place = {
            .id = {thread % block[0], thread / block[0] % block[1], thread / block[0] / block[1]}};
        if (!find_offset(&terms, &place, &offset)) return true;
        for (uint64_t i = 0; i < size; i++) {
            struct byte_use *use = &search->bytes[(offset + i) % TRACKED_BYTES];
            if (use->trial != search->trials)
                *use = (struct byte_use){search->trials, .thread = thread};
            use->is_common |= use->thread != thread;
            use->is_written |= LLVMIsAStoreInst(access) != NULL;
            if (use->is_common && use->is_written) return true;
        }
    }
    return false;
}

static bool has_collision(struct collision_search *search, const struct interval *interval) {
    if (interval->joined || !interval->meets) return false;
    search->accesses += interval->accesses.count;
    if (interval->is_doubtful || search->accesses > MAX_TRIED_ACCESSES) return true;
    const uint32_t *block = search->unit->variant.block;
    for (unsigned first = 0; first < block[0] * block[1] * block[2];
         first += search->unit->options.warp_size) {
        search->trials++;
        VALUES_FOR_EACH (access, interval->accesses) {
            if (collides(search, access, first)) return true;
        }
    }
    return false;
}

/* Each block starts an interval, and so does each barrier. */
bool lanes_may_collide(struct unit *unit, const struct cfg *cfg) {
    if (unit->variant.block[0] == 0) return true;
    size_t count = cfg->count;
    struct interval *intervals =
        unit_alloc(unit, count + ir_instructions(unit, unit->kernel).count, sizeof *intervals);
    for (unsigned i = 0; i < cfg->count; i++) {
        const struct cfg_block *block = cfg->blocks[i];
        struct interval *current = whole(&intervals[i]);
        for (LLVMValueRef at = LLVMGetFirstInstruction(block->ref); at;
             at = LLVMGetNextInstruction(at)) {
            if (is_barrier(at))
                current = &intervals[count++];
            else
                note(unit, current, at);
        }
        for (unsigned edge = 0; edge < block->successor_count; edge++)
            join(unit, current, &intervals[block->successors[edge]->index]);
    }
    struct collision_search search = {
        unit, .bytes = unit_alloc(unit, TRACKED_BYTES, sizeof(struct byte_use))};
    for (size_t i = 0; i < count; i++)
        if (has_collision(&search, &intervals[i])) return true;
    return false;
}
