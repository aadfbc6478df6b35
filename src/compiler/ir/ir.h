/* Small conveniences over LLVM's C API. */
#ifndef ANYHIP_COMPILER_IR_IR_H
#define ANYHIP_COMPILER_IR_IR_H

#include "compiler/ir/unit.h"

/* A growing array in the unit's arena. Zeroed, it is empty. */
struct values {
    LLVMValueRef *items;
    size_t count, capacity;
};

void values_push(struct unit *unit, struct values *values, LLVMValueRef value);

#define VALUES_FOR_EACH(value, values)                                                             \
    for (LLVMValueRef *value##_at = (values).items, value;                                         \
         value##_at && value##_at < (values).items + (values).count && ((value) = *value##_at);    \
         value##_at++)

/* Whether an instruction or a global uses the value: constants that nothing uses do not count. */
bool ir_is_used(LLVMValueRef value);

/* Snapshots, so that a pass may add and erase while it walks them. */
struct values ir_functions(struct unit *unit);
struct values ir_variables(struct unit *unit);
struct values ir_instructions(struct unit *unit, LLVMValueRef function);
struct values ir_module_instructions(struct unit *unit);
struct values ir_operands(struct unit *unit, LLVMValueRef user);
struct values ir_calls_to(struct unit *unit, LLVMValueRef function); /* empty for null */

const char *ir_name(LLVMValueRef value);
bool ir_name_starts_with(LLVMValueRef value, const char *prefix);

/* Whether a global has internal or private linkage. */
bool ir_is_local(LLVMValueRef global);

/* Whether the constant is a global or is built from one. */
bool ir_mentions_global(LLVMValueRef constant);

/* The function that `value` calls directly; null if it is no such call. */
LLVMValueRef ir_callee(LLVMValueRef value);

bool ir_is_indirect_call(LLVMValueRef value);

/* An instruction, and no call or phi, whose result follows from its operands alone. */
bool ir_only_computes(LLVMValueRef instruction);

/* The address of a load, store or atomic operation; null for any other value. */
LLVMValueRef ir_address_of(LLVMValueRef value);

/* A load or store that is volatile. */
bool ir_is_volatile_access(LLVMValueRef instruction);

/* A call of llvm.memcpy or llvm.memmove. */
bool ir_is_copy(LLVMValueRef instruction);

/* A call that says where a local's life starts or ends. */
bool ir_marks_lifetime(LLVMValueRef instruction);

/* What getelementptr instructions have made the pointer from. */
LLVMValueRef ir_base_of(LLVMValueRef pointer);

/* Adds the bytes by which a getelementptr moves its pointer. False if an index is not constant. */
bool ir_add_constant_offset(LLVMTargetDataRef layout, LLVMValueRef gep, uint64_t *offset);

/* Whether `value` calls any overload of an intrinsic such as "llvm.fma". */
bool ir_calls_intrinsic(LLVMValueRef value, const char *name);

/* Places the builder before the instruction, with that instruction's debug location. */
void ir_position_before(struct unit *unit, LLVMValueRef instruction);

/* Places the builder in the entry block, after its leading allocas, with no debug location. */
void ir_position_at_entry(struct unit *unit, LLVMValueRef function);

/* Places the builder before the first instruction of the block that is no phi. */
void ir_position_after_phis(struct unit *unit, LLVMBasicBlockRef block);

/* Makes `name`, with `number` unless that is 0, the only option of the loop that `latch` closes. */
void ir_set_loop_option(struct unit *unit, LLVMValueRef latch, const char *name, unsigned number);

/* Gives the instruction's uses to `value`, unless that is null, and erases it. */
void ir_replace(LLVMValueRef instruction, LLVMValueRef value);

/* An integer constant, repeated in every element if `type` is a vector. */
LLVMValueRef ir_integer(LLVMTypeRef type, uint64_t value);

/* The element type of a vector, else the type itself. */
LLVMTypeRef ir_scalar_type(LLVMTypeRef type);

/* `element`, or if `shape` is a vector, one of as many of them. */
LLVMTypeRef ir_type_like(LLVMTypeRef shape, LLVMTypeRef element);

/* The constant, repeated in every element if `type` is a vector. */
LLVMValueRef ir_splat(LLVMTypeRef type, LLVMValueRef constant);

/* An inbounds byte offset from a pointer, at the builder's position. */
LLVMValueRef ir_offset(struct unit *unit, LLVMValueRef pointer, uint64_t bytes);

/* A struct, an array or a vector, at the builder's position. Constants give a constant. */
LLVMValueRef ir_build_aggregate(struct unit *unit, LLVMTypeRef type, LLVMValueRef *members,
                                unsigned count);

/* The same for what a constant expression or aggregate would be with other operands. */
LLVMValueRef ir_build_like_constant(struct unit *unit, LLVMValueRef constant,
                                    LLVMValueRef *operands);

/* The function of that name, declared with `type` if the module has none. */
LLVMValueRef ir_declare(struct unit *unit, const char *name, LLVMTypeRef type);

/* Calls at the builder's position. `overloads` are the types in the intrinsic's full name. */
LLVMValueRef ir_call(struct unit *unit, LLVMValueRef function, LLVMValueRef *arguments,
                     unsigned count);
LLVMValueRef ir_call_intrinsic(struct unit *unit, const char *name, LLVMTypeRef *overloads,
                               unsigned overload_count, LLVMValueRef *arguments, unsigned count);

/* Attributes by their spelling in IR text, on a function or a call. `index` is
 * LLVMAttributeFunctionIndex, LLVMAttributeReturnIndex, or a parameter's position plus one. */
#define IR_FUNCTION ((LLVMAttributeIndex)LLVMAttributeFunctionIndex)
LLVMAttributeRef ir_attribute(LLVMValueRef value, LLVMAttributeIndex index, const char *name);
void ir_add_attribute(LLVMValueRef value, LLVMAttributeIndex index, const char *name,
                      uint64_t number);
void ir_remove_attribute(LLVMValueRef value, LLVMAttributeIndex index, const char *name);

/* Says that a call gives a 32-bit number from `low` up to, but not including, `end`. */
void ir_set_range(struct unit *unit, LLVMValueRef call, uint64_t low, uint64_t end);

/* A function's "key"="text" attributes. The getter gives null where there is none. */
const char *ir_string_attribute(struct unit *unit, LLVMValueRef function, const char *key);
void ir_set_string_attribute(LLVMValueRef function, const char *key, const char *text);
void ir_remove_string_attribute(LLVMValueRef function, const char *key);

void ir_set_metadata(struct unit *unit, LLVMValueRef instruction, const char *kind,
                     LLVMMetadataRef node);

/* The number of an atomic scope such as "workgroup"; "" is the whole system. */
unsigned ir_scope(struct unit *unit, const char *name);

/* Marks a function or call as touching no memory and always returning. */
void ir_mark_pure(LLVMValueRef function);

#endif
