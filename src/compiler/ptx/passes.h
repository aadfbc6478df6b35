/* The passes of the PTX target, and what they share. */
#ifndef ANYHIP_COMPILER_PTX_PASSES_H
#define ANYHIP_COMPILER_PTX_PASSES_H

#include "base/map.h"
#include "compiler/ir/ir.h"

enum ptx_space { PTX_GENERIC = 0, PTX_GLOBAL = 1, PTX_SHARED = 3, PTX_CONSTANT = 4, PTX_LOCAL = 5 };

bool ptx_target(struct unit *unit);
bool ptx_subnormals(struct unit *unit);
bool ptx_entries(struct unit *unit);
bool ptx_small_floats(struct unit *unit);
bool ptx_inline(struct unit *unit);
bool ptx_meetings(struct unit *unit);
bool ptx_turns(struct unit *unit);
bool ptx_lockstep(struct unit *unit);
bool ptx_keep_subnormal_sums(struct unit *unit);
bool ptx_shared(struct unit *unit);
bool ptx_variables(struct unit *unit);
bool ptx_choose_constants(struct unit *unit);
bool ptx_bank(struct unit *unit);
bool ptx_segment(struct unit *unit);
bool ptx_marks(struct unit *unit);
bool ptx_order_blocks(struct unit *unit);
bool ptx_stack(struct unit *unit);
bool ptx_tensor_cores(struct unit *unit);
bool ptx_relayouts(struct unit *unit);
bool ptx_link(struct unit *unit);
bool ptx_copies(struct unit *unit);
bool ptx_atomics(struct unit *unit);
bool ptx_approximations(struct unit *unit);
bool ptx_unrolling(struct unit *unit);
bool ptx_conversions(struct unit *unit);
bool ptx_pointers(struct unit *unit);

/* Defines what the unit lacks from our library. */
bool ptx_link_library(struct unit *unit);

/* The place in the data segment of a variable that ptx_variables has left there; else null. */
const struct manifest_variable *ptx_place_of(struct unit *unit, LLVMValueRef global);

/* 90 for sm_90. */
unsigned long ptx_architecture(const struct unit *unit);

bool ptx_is_entry(LLVMValueRef function);

/* Gives a function or variable the name under which the back end looks for `name`. */
void ptx_set_symbol(LLVMValueRef global, const char *name);

/* Adds to `reached` every function, variable and constant that leads to `value`. */
void ptx_find_dependents(LLVMValueRef value, struct map *reached);

/* The variable, parameter or other pointer that `pointer` is an offset from. */
LLVMValueRef ptx_base_of(LLVMValueRef pointer);

/* When threads make a plain load. If no write can fall between them, an address gives one value. */
enum ptx_timing { PTX_ANY_TIME, PTX_BETWEEN_WRITES };

/* Adds to `varying` the function's values that may differ between threads through the flow of data.
 * Divergent control flow is the caller's to account for, with ptx_mark_varying. */
void ptx_find_varying(struct unit *unit, LLVMValueRef function, enum ptx_timing timing,
                      struct map *varying);
void ptx_mark_varying(struct unit *unit, LLVMValueRef value, struct map *varying);

#endif
