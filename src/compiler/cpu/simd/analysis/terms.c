#include "compiler/cpu/simd/analysis/terms.h"

#include "compiler/cpu/simd/analysis/inspect.h"
#include "compiler/cpu/simd/analysis/layout.h"
#include "compiler/ir/ir.h"
#include "compiler/ir/operations.h"

#include <stdlib.h>

enum { MAX_DEPTH = 10 };

/* Of a wrapping index: its scale, and its distance from another. Far more could overflow. */
enum { WRAPPING_LIMIT = 1 << 16 };

static bool add_term(struct terms *terms, struct term term) {
    for (unsigned i = 0; i < terms->count; i++) {
        struct term *known = &terms->items[i];
        if (known->value != term.value || known->extension != term.extension) continue;
        known->scale += term.scale;
        return true;
    }
    if (terms->count == MAX_TERMS) return false;
    terms->items[terms->count++] = term;
    return true;
}

static uint64_t extended_constant(LLVMValueRef constant, enum extension extension) {
    return extension == EXTEND_ZERO ? LLVMConstIntGetZExtValue(constant)
                                    : (uint64_t)LLVMConstIntGetSExtValue(constant);
}

static bool expand(struct terms *terms, struct term term, unsigned depth);

static bool expand_extension(struct terms *terms, struct term term, unsigned depth) {
    struct term inner = {LLVMGetOperand(term.value, 0),
                         extends_sign(term.value) ? EXTEND_SIGN : EXTEND_ZERO, term.scale};
    if (!terms->may_wrap || terms->wrapping.extension || term.scale - 1 >= WRAPPING_LIMIT ||
        integer_bits(LLVMTypeOf(inner.value)) != 32)
        return expand(terms, inner, depth + 1);
    uint64_t before = terms->constant;
    inner.extension = EXTEND_WRAPPING;
    bool fits = expand(terms, inner, depth + 1);
    int64_t added = (int64_t)(terms->constant - before);
    terms->wrapping = (struct wrapping_index){term.value, term.scale, added / (int64_t)term.scale};
    return fits && added % (int64_t)term.scale == 0;
}

/* Returns false if there are too many terms. */
static bool expand(struct terms *terms, struct term term, unsigned depth) {
    LLVMValueRef value = term.value;
    int64_t number;
    if (constant_of(value, &number)) {
        terms->constant += term.scale * extended_constant(value, term.extension);
        return true;
    }
    LLVMOpcode opcode = is_addition(value) ? LLVMAdd : opcode_of(value);
    if (term.extension == EXTEND_NONE && (opcode == LLVMSExt || opcode == LLVMZExt))
        return expand_extension(terms, term, depth);
    bool is_exact = term.extension == EXTEND_NONE || term.extension == EXTEND_WRAPPING ||
                    cannot_overflow(value, term.extension == EXTEND_SIGN);
    if (depth > MAX_DEPTH || !LLVMIsABinaryOperator(value) || !is_exact)
        return add_term(terms, term);
    struct term a = term, b = term;
    a.value = LLVMGetOperand(value, 0);
    b.value = LLVMGetOperand(value, 1);
    if (opcode == LLVMSub) b.scale = -b.scale;
    if (opcode == LLVMAdd || opcode == LLVMSub)
        return expand(terms, a, depth + 1) && expand(terms, b, depth + 1);
    if ((opcode != LLVMMul && opcode != LLVMShl) || !constant_of(b.value, &number))
        return add_term(terms, term);
    a.scale *=
        opcode == LLVMShl ? 1ULL << (number & 63) : extended_constant(b.value, term.extension);
    return expand(terms, a, depth + 1);
}

static struct terms take_apart(LLVMValueRef pointer, bool may_wrap) {
    struct terms terms = {.root = pointer, .may_wrap = may_wrap};
    for (; LLVMIsAGetElementPtrInst(terms.root); terms.root = LLVMGetOperand(terms.root, 0))
        if (!expand(&terms, (struct term){LLVMGetOperand(terms.root, 1), EXTEND_NONE, 1}, 0))
            return (struct terms){.root = pointer};
    return terms;
}

struct terms terms_of(LLVMValueRef pointer) { return take_apart(pointer, false); }

struct terms terms_of_access(LLVMValueRef access) {
    return terms_of(LLVMGetOperand(access, address_operand(access)));
}

struct terms terms_of_wrapping_access(LLVMValueRef access) {
    return take_apart(LLVMGetOperand(access, address_operand(access)), true);
}

static bool wrap_alike(const struct wrapping_index *a, const struct wrapping_index *b) {
    if (!a->extension || !b->extension) return a->extension == b->extension;
    return opcode_of(a->extension) == opcode_of(b->extension) && a->scale == b->scale &&
           (uint64_t)a->constant - b->constant + WRAPPING_LIMIT < (uint64_t)2 * WRAPPING_LIMIT;
}

bool terms_differ_by_constant(const struct terms *a, const struct terms *b) {
    if (a->root != b->root || a->count != b->count || !wrap_alike(&a->wrapping, &b->wrapping))
        return false;
    for (unsigned i = 0; i < a->count; i++) {
        bool found = false;
        for (unsigned j = 0; j < b->count; j++)
            found |= a->items[i].value == b->items[j].value &&
                     a->items[i].extension == b->items[j].extension &&
                     a->items[i].scale == b->items[j].scale;
        if (!found) return false;
    }
    return true;
}

bool terms_subtract(struct terms *a, const struct terms *b) {
    a->constant -= b->constant;
    for (unsigned i = 0; i < b->count; i++)
        if (!add_term(a,
                      (struct term){b->items[i].value, b->items[i].extension, -b->items[i].scale}))
            return false;
    return true;
}

LLVMValueRef terms_build_sum(struct unit *unit, const struct terms *terms, LLVMTypeRef type) {
    LLVMValueRef sum = ir_integer(type, terms->constant);
    for (const struct term *term = terms->items; term < terms->items + terms->count; term++) {
        if (term->scale == 0) continue;
        LLVMValueRef value =
            LLVMBuildIntCast2(unit->builder, term->value, type, term->extension != EXTEND_ZERO, "");
        value = LLVMBuildMul(unit->builder, value, ir_integer(type, term->scale), "");
        sum = LLVMBuildAdd(unit->builder, value, sum, "");
    }
    return sum;
}

static bool changes_in(const struct cfg *cfg, const struct cfg_loop *loop, LLVMValueRef value) {
    const struct cfg_block *block = cfg_block_of(cfg, value);
    return block && cfg_loop_contains(loop, block);
}

const struct term *terms_find_counter(const struct cfg *cfg, const struct cfg_loop *loop,
                                      const struct terms *terms, LLVMValueRef *step) {
    const struct term *counter = NULL;
    for (unsigned i = 0; i < terms->count; i++) {
        if (!changes_in(cfg, loop, terms->items[i].value)) continue;
        if (counter) return NULL;
        counter = &terms->items[i];
    }
    if (!counter || changes_in(cfg, loop, terms->root) || !LLVMIsAPHINode(counter->value) ||
        cfg_block_of(cfg, counter->value) != loop->header)
        return NULL;
    *step = recurrence_of(loop, counter->value).step;
    return *step && !changes_in(cfg, loop, *step) ? counter : NULL;
}

static bool is_restricted(const struct unit *unit, LLVMValueRef root) {
    for (unsigned i = 0; i < LLVMCountParams(unit->kernel); i++)
        if (root == LLVMGetParam(unit->kernel, i))
            return ir_attribute(unit->kernel, i + 1, "noalias");
    return false;
}

static bool is_known_root(LLVMValueRef root) { return LLVMIsAArgument(root) || is_query(root); }

uint64_t terms_spacing(const struct terms *terms) {
    if (!is_known_root(terms->root)) return 1;
    uint64_t divisor = 0;
    for (unsigned i = 0; i < terms->count; i++)
        for (uint64_t rest = (uint64_t)llabs((int64_t)terms->items[i].scale); rest;) {
            uint64_t remainder = divisor % rest;
            divisor = rest;
            rest = remainder;
        }
    return divisor ? divisor : UINT64_MAX;
}

bool terms_may_be_shared(const struct terms *terms) {
    return !is_known_root(terms->root) || operation_of_call(terms->root) == OP_SHARED;
}

#define FAMILY "anyhip.family"

static unsigned family_kind(const struct unit *unit) {
    return LLVMGetMDKindIDInContext(unit->context, FAMILY, sizeof FAMILY - 1);
}

void accesses_set_family(struct unit *unit, LLVMValueRef access, unsigned loop, unsigned family) {
    LLVMMetadataRef numbers[] = {LLVMValueAsMetadata(ir_integer(unit->i32, loop)),
                                 LLVMValueAsMetadata(ir_integer(unit->i32, family))};
    ir_set_metadata(unit, access, FAMILY, LLVMMDNodeInContext2(unit->context, numbers, 2));
}

void accesses_copy_family(struct unit *unit, LLVMValueRef to, LLVMValueRef from) {
    LLVMSetMetadata(to, family_kind(unit), LLVMGetMetadata(from, family_kind(unit)));
}

static bool are_of_different_families(const struct unit *unit, LLVMValueRef a, LLVMValueRef b) {
    if (!LLVMHasMetadata(a) || !LLVMHasMetadata(b)) return false;
    a = LLVMGetMetadata(a, family_kind(unit));
    b = LLVMGetMetadata(b, family_kind(unit));
    return a && b && a != b && LLVMGetOperand(a, 0) == LLVMGetOperand(b, 0);
}

bool roots_may_overlap(const struct unit *unit, LLVMValueRef a, LLVMValueRef b) {
    if (a == b || !is_known_root(a) || !is_known_root(b)) return true;
    return is_local_pointer(a) == is_local_pointer(b) && !is_restricted(unit, a) &&
           !is_restricted(unit, b);
}

bool accesses_may_overlap(const struct unit *unit, LLVMValueRef a, LLVMValueRef b) {
    if (are_of_different_families(unit, a, b)) return false;
    struct terms first = terms_of_access(a), second = terms_of_access(b);
    if (first.root == second.root && !terms_differ_by_constant(&first, &second)) {
        first = terms_of_wrapping_access(a);
        second = terms_of_wrapping_access(b);
    }
    if (terms_differ_by_constant(&first, &second)) {
        uint64_t ahead = second.constant - first.constant, behind = -ahead;
        if (first.wrapping.extension) {
            ahead &= UINT32_MAX;
            behind &= UINT32_MAX;
        }
        return ahead < stored_bytes(unit, accessed_type(a)) ||
               behind < stored_bytes(unit, accessed_type(b));
    }
    return roots_may_overlap(unit, first.root, second.root);
}
