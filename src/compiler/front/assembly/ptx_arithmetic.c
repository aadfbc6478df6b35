/* PTX's instructions that are one call. devlib/assembly/ptx.h says how the library spells them.
 *
 *     fma.rn.ftz.sat.f32 d, a, b, c    becomes    d = saturate(flush(__ptx_fma_f32(flush(a), ...)))
 *     add.f16x2 d, a, b                becomes    __ptx_add_f16, once for each half */
#include "compiler/front/assembly/ptx.h"

struct ptx_meaning {
    struct ptx_instruction *instruction;
    LLVMValueRef function;
    unsigned first; /* the operand that is the first source */
    unsigned lanes; /* 2 for a packed type */
    bool flushes, saturates, rectifies, is_shared;
};

static struct assembly_operand carry(struct ptx_instruction *self) {
    return assembly_register(self->reader, "carry", self->unit->i1);
}

/* An instruction that does not mind the sign is there only for b32 and its kin. */
static LLVMValueRef find_typed(struct ptx_instruction *self, const char *name,
                               unsigned first_type) {
    const char *exact = name;
    const char *plain = name;
    for (unsigned i = first_type; i < self->type_count; i++) {
        const struct ptx_type *type = &self->types[i];
        const bool is_bits = type->kind != 'f' || string_equals(self->opcode, "selp") ||
                             (string_equals(self->opcode, "slct") && i == 0);
        exact = unit_format(self->unit, "%s_%s", exact, type->name);
        plain = is_bits && !(string_equals(self->opcode, "slct") && i == 1)
                    ? unit_format(self->unit, "%s_b%u", plain, type->bits)
                    : unit_format(self->unit, "%s_%s", plain, type->name);
    }
    LLVMValueRef function = assembly_find(self->reader, "__ptx_%s", exact);
    return function ? function : assembly_find(self->reader, "__ptx_%s", plain);
}

static LLVMValueRef flushed(const struct ptx_meaning *meaning, LLVMValueRef value) {
    if (!meaning->flushes || !bits_are_real(LLVMTypeOf(value))) return value;
    return assembly_adjust(meaning->instruction->reader, "flush", value);
}

static LLVMValueRef read_source(const struct ptx_meaning *meaning, unsigned index, unsigned lane) {
    struct ptx_instruction *self = meaning->instruction;
    LLVMTypeRef type = assembly_parameter_type(meaning->function, index);
    const struct assembly_operand *source = &self->operands[meaning->first + index];
    if (type == self->unit->ptr)
        return ptx_pointer(self, meaning->first + index, meaning->is_shared);
    if (meaning->lanes == 1) return flushed(meaning, assembly_read(self->reader, source, type));
    LLVMValueRef pair = assembly_read(self->reader, source, LLVMVectorType(type, 2));
    return flushed(meaning, LLVMBuildExtractElement(self->unit->builder, pair,
                                                    ir_integer(self->unit->i32, lane), ""));
}

static LLVMValueRef compute_lane(const struct ptx_meaning *meaning, unsigned lane,
                                 LLVMValueRef *arguments) {
    struct assembly_reader *reader = meaning->instruction->reader;
    for (unsigned i = 0; i < LLVMCountParams(meaning->function); i++)
        arguments[i] = read_source(meaning, i, lane);
    LLVMValueRef result = flushed(meaning, assembly_call(reader, meaning->function, arguments));
    if (meaning->saturates) result = assembly_adjust(reader, "saturate", result);
    return meaning->rectifies ? assembly_adjust(reader, "rectify", result) : result;
}

static LLVMValueRef joined(struct unit *unit, LLVMValueRef *lanes, unsigned count) {
    if (count == 1) return lanes[0];
    return ir_build_aggregate(unit, LLVMVectorType(LLVMTypeOf(lanes[0]), count), lanes, count);
}

static LLVMValueRef combined(struct ptx_instruction *self, const char *operation,
                             LLVMValueRef flag) {
    if (!operation) return flag;
    LLVMValueRef other = assembly_read(self->reader, &self->operands[3], self->unit->i1);
    LLVMOpcode opcode = string_equals(operation, "and") ? LLVMAnd : LLVMXor;
    if (string_equals(operation, "or")) opcode = LLVMOr;
    return LLVMBuildBinOp(self->unit->builder, opcode, flag, other, "");
}

/* set gives 1.0 or all ones. For a packed source, each half of the target has a result. */
static void write_truths(struct ptx_instruction *self, LLVMValueRef *flags, unsigned lanes) {
    struct unit *unit = self->unit;
    struct ptx_type element = self->types[0];
    element.bits = element.bits * element.count / lanes;
    LLVMTypeRef type = ptx_llvm_type(unit, &element);
    LLVMValueRef truth = element.kind == 'f' ? LLVMConstReal(type, 1) : LLVMConstAllOnes(type);
    for (unsigned i = 0; i < lanes; i++)
        flags[i] = LLVMBuildSelect(unit->builder, flags[i], truth, LLVMConstNull(type), "");
    assembly_write(self->reader, self->operands, joined(unit, flags, lanes), false);
}

/* setp's second target gets the opposite, or the result for the high halves. */
static bool compare(struct ptx_meaning *meaning, bool gives_number) {
    struct ptx_instruction *self = meaning->instruction;
    const char *operation = ptx_take(self, "and or xor");
    if (!ptx_has(self, operation ? 4 : 3, 1 + gives_number)) return false;
    const char *name = unit_format(self->unit, "setp%s", ptx_take_rest(self));
    meaning->function = find_typed(self, name, gives_number);
    if (!meaning->function) return false;
    meaning->lanes = self->types[gives_number].count;
    const struct ptx_type *target = self->types;
    const bool has_each_lane = target->kind != 'f' || target->count == meaning->lanes;
    if (gives_number && (target->bits < 16 || !has_each_lane)) return false;
    LLVMValueRef arguments[2];
    LLVMValueRef flags[2] = {compute_lane(meaning, 0, arguments)};
    flags[1] = meaning->lanes == 2 ? compute_lane(meaning, 1, arguments)
                                   : LLVMBuildNot(self->unit->builder, flags[0], "");
    for (unsigned i = 0; i < 2; i++) flags[i] = combined(self, operation, flags[i]);
    if (gives_number) {
        write_truths(self, flags, meaning->lanes);
        return true;
    }
    assembly_write(self->reader, self->operands, flags[0], false);
    assembly_write(self->reader, &self->second_target, flags[1], false);
    return true;
}

static bool move(struct ptx_instruction *self) {
    const char *vector = ptx_take(self, "v2 v4");
    if (!ptx_has(self, 2, 1)) return false;
    LLVMTypeRef type = ptx_llvm_type(self->unit, self->types);
    const unsigned length = self->types[0].count * (vector ? (unsigned)(vector[1] - '0') : 1);
    if (length > 1) type = LLVMVectorType(type, length);
    assembly_write(self->reader, self->operands,
                   assembly_read(self->reader, &self->operands[1], type), false);
    return true;
}

/* The old shuffles and votes, without "sync", have no mask: they act on the active lanes. */
static void add_implied_operands(struct ptx_instruction *self) {
    const bool has_mask = ptx_take(self, "sync");
    if (!has_mask && assembly_is_among(self->opcode, "shfl vote"))
        self->operands[self->count++] = (struct assembly_operand){0};
    else if (assembly_is_among(self->opcode, "addc subc madc"))
        self->operands[self->count++] = carry(self);
}

static unsigned operands_of(const struct ptx_instruction *self, LLVMValueRef function) {
    return LLVMCountParams(function) + (assembly_result_type(function) != self->unit->void_type);
}

static bool find_meaning(struct ptx_meaning *meaning) {
    struct ptx_instruction *self = meaning->instruction;
    const char *opcode = string_equals(self->opcode, "barrier") ? "bar" : self->opcode;
    const char *name = unit_format(self->unit, "%s%s", opcode, ptx_take_rest(self));
    if (meaning->saturates)
        meaning->function = find_typed(self, unit_format(self->unit, "%s_sat", name), 0);
    meaning->saturates &= !meaning->function;
    if (!meaning->function) meaning->function = find_typed(self, name, 0);
    if (meaning->function && operands_of(self, meaning->function) < self->count)
        meaning->function = assembly_find(self->reader, "%s_more", ir_name(meaning->function));
    return meaning->function && operands_of(self, meaning->function) == self->count;
}

static bool call(struct ptx_meaning *meaning) {
    struct ptx_instruction *self = meaning->instruction;
    const bool carries = ptx_take(self, "cc");
    add_implied_operands(self);
    if (!find_meaning(meaning)) return false;
    meaning->first = assembly_result_type(meaning->function) != self->unit->void_type;
    meaning->lanes = self->type_count ? self->types[0].count : 1;
    if (meaning->lanes == 2 && !meaning->first) return false;
    LLVMValueRef arguments[ASSEMBLY_MOST_OPERANDS];
    LLVMValueRef results[2];
    for (unsigned i = 0; i < meaning->lanes; i++) results[i] = compute_lane(meaning, i, arguments);
    if (meaning->first)
        assembly_write(self->reader, self->operands, joined(self->unit, results, meaning->lanes),
                       false);
    if (!carries && !self->second_target.variable) return true;
    LLVMValueRef flag = assembly_find(self->reader, "%s_flag", ir_name(meaning->function));
    if (!flag) return false;
    const struct assembly_operand target = carries ? carry(self) : self->second_target;
    assembly_write(self->reader, &target, assembly_call(self->reader, flag, arguments), false);
    return true;
}

/* An exact result is as good as an approximate one, and the library's barriers order everything. */
bool ptx_compute(struct ptx_instruction *self) {
    if (string_equals(self->opcode, "mov")) return move(self);
    while (ptx_take(self, "rn approx full aligned cta cluster acquire release relaxed")) continue;
    struct ptx_meaning meaning = {
        .instruction = self,
        .first = 1,
        .flushes = ptx_take(self, "ftz") != NULL,
        .saturates = ptx_take(self, "sat") != NULL,
        .rectifies = ptx_take(self, "relu") != NULL,
        .is_shared = !string_equals(self->opcode, "isspacep") && ptx_take_shared(self),
    };
    if (assembly_is_among(self->opcode, "set setp"))
        return compare(&meaning, string_equals(self->opcode, "set"));
    return call(&meaning);
}
