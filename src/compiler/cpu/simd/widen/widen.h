/* What the parts of the widening pass share. "Source" values belong to the one-thread code that is
 * being read; everything else is the gang's code that is being written.
 *
 * Inactive lanes may hold anything, poison too. No operation may let them reach memory, a mask or a
 * divisor. The mask of the running block is never empty, unless the block only computes. */
#ifndef ANYHIP_COMPILER_CPU_SIMD_WIDEN_WIDEN_H
#define ANYHIP_COMPILER_CPU_SIMD_WIDEN_WIDEN_H

#include "compiler/cpu/simd/analysis/inspect.h"
#include "compiler/cpu/simd/analysis/runs.h"
#include "compiler/ir/ir.h"

/* What a source value has become. */
struct wide_value {
    LLVMValueRef bases[MAX_ROWS]; /* of a linear value */
    LLVMValueRef check;           /* of a guessed one: true if the bases are right */
    LLVMValueRef vector;          /* null until needed, for most linear values */
    unsigned scope; /* in which `vector` was made on demand; 0 if it holds everywhere */
};

struct widener {
    struct unit *unit;
    LLVMBuilderRef builder;
    struct shapes shapes;
    unsigned width, row_length, rows;
    struct map values; /* source value to struct wide_value */
    LLVMValueRef mask; /* the active lanes */
    LLVMBasicBlockRef entry;
    LLVMValueRef nowhere;   /* stack memory that an inactive row may read */
    unsigned scope, scopes; /* each source block, and each side of a choice, has a scope */
    unsigned unlikely;      /* how many choices' unlikely sides the builder is in */
    struct values buffers;  /* stack memory for lane loops */
    size_t buffers_in_use;
    unsigned buffer_uses;    /* since the buffers were new */
    unsigned unrolled_loops; /* over lanes */
    struct run_finder neighbours;
    unsigned vector_work;     /* the kernel's varying instructions */
    struct values prefetched; /* loads */
    unsigned table_pieces;    /* that lookups have loaded */
    struct map streamable;    /* stores that may bypass the cache */
    struct map fetched;       /* the first load of a chunk to what each lane has fetched */
    LLVMValueRef check_frame; /* null until a checked access needs it */
    struct matrix_stages *matrix_stages; /* null until a matrix product needs them */
};

/* values.c: the forms of a value. */

struct wide_value *wide_of(struct widener *w, LLVMValueRef source);
/* A vector for a scalar type; for any other, a struct with a vector for each of its leaves. */
LLVMTypeRef wide_type(const struct widener *w, LLVMTypeRef type);
LLVMValueRef base_of(struct widener *w, LLVMValueRef source, unsigned row);
LLVMValueRef vector_of(struct widener *w, LLVMValueRef source);
/* The scalar of a uniform value, else its vector. */
LLVMValueRef compact_of(struct widener *w, LLVMValueRef source);
/* A linear value's vector, where its guess holds. */
LLVMValueRef vector_from_bases(struct widener *w, LLVMValueRef source);
/* The value in the lowest active lane. */
LLVMValueRef first_active(struct widener *w, LLVMValueRef source);
/* Null for a value that is no guess. */
LLVMValueRef guess_holds(struct widener *w, LLVMValueRef source);
/* The widest instruction set whose registers a gang fills, or else the narrowest. */
const struct isa *fitting_isa(const struct widener *w);
void define_vector(struct widener *w, LLVMValueRef source, LLVMValueRef vector);
void define_uniform(struct widener *w, LLVMValueRef source, LLVMValueRef scalar);
/* The same value in every lane, for any type. */
LLVMValueRef broadcast(struct widener *w, LLVMValueRef scalar);
/* A select on wide values of any type. */
LLVMValueRef blend(struct widener *w, LLVMValueRef mask, LLVMValueRef set, LLVMValueRef clear);

/* leaves.c: structs, arrays and vectors as lists of scalars. */

unsigned leaf_count(LLVMTypeRef type);
void leaf_types(LLVMTypeRef type, LLVMTypeRef *leaves);
void leaves_take(struct unit *unit, LLVMValueRef value, LLVMValueRef *leaves);
LLVMValueRef leaves_assemble(struct unit *unit, LLVMTypeRef type, const LLVMValueRef *leaves);
/* One leaf of a wide value, and a wide value with one leaf replaced. */
LLVMValueRef wide_leaf(struct widener *w, LLVMValueRef wide, unsigned leaf);
LLVMValueRef wide_with_leaf(struct widener *w, LLVMValueRef wide, unsigned leaf, LLVMValueRef part);
/* The vector for an instruction that only moves leaves around; null for any other. */
LLVMValueRef widen_rearrangement(struct widener *w, LLVMValueRef source);

/* branches.c: masks, and control flow within one source instruction. */

bool mask_is_full(LLVMValueRef mask);
LLVMValueRef mask_bits(struct widener *w, LLVMValueRef mask);
LLVMValueRef mask_any(struct widener *w, LLVMValueRef mask);
LLVMValueRef mask_all(struct widener *w, LLVMValueRef mask);
/* The number of the mask's lowest lane. */
LLVMValueRef mask_first(struct widener *w, LLVMValueRef mask);
/* The lanes of `mask` in which `condition` holds, whatever the others have there. */
LLVMValueRef mask_and(struct widener *w, LLVMValueRef mask, LLVMValueRef condition);
/* Whether the condition is false in every active lane. */
LLVMValueRef no_lane_has(struct widener *w, LLVMValueRef condition);
LLVMValueRef row_mask(struct widener *w, unsigned row);
/* The conjunction of two conditions, where null means true. */
LLVMValueRef both(struct widener *w, LLVMValueRef a, LLVMValueRef b);
LLVMBasicBlockRef new_block(struct widener *w);

/* if (condition) { likely } else { unlikely }, each side giving a value or null. */
struct likely_choice {
    LLVMBasicBlockRef otherwise, join, likely_end, unlikely_end;
    LLVMValueRef likely_value;
    unsigned outer_scope;
};

struct likely_choice choice_begin(struct widener *w, LLVMValueRef condition);
/* The same, with how many times likelier the first side is. */
struct likely_choice choice_begin_weighted(struct widener *w, LLVMValueRef condition,
                                           unsigned weight);
void choice_else(struct widener *w, struct likely_choice *choice, LLVMValueRef value);
LLVMValueRef choice_end(struct widener *w, struct likely_choice *choice, LLVMValueRef value);
/* A further value of both sides, right after choice_end. */
LLVMValueRef choice_merge(struct widener *w, const struct likely_choice *choice,
                          LLVMValueRef likely, LLVMValueRef unlikely);

/* addresses.c */

/* `base + index * scale` in each lane, with a vector of 32 or 64 bits. Without a base, the
 * index is the whole address. LLVM's null is no stand-in: it drops accesses at an offset from it.
 */
struct indexed_address {
    LLVMValueRef base, index;
    int64_t scale;
};

struct indexed_address indexed_address(struct widener *w, LLVMValueRef pointer);
/* The same with a source value for the index, which is null if the base is. */
struct indexed_address split_address(struct widener *w, LLVMValueRef pointer);
/* The address in each lane. Inactive lanes get that of the first active one. */
LLVMValueRef *lane_addresses(struct widener *w, LLVMValueRef pointer);
/* The same address with a scale of 1. */
struct indexed_address address_in_bytes(struct widener *w, struct indexed_address address);
/* Whether `gather` can do the load. */
bool can_gather(const struct widener *w, LLVMValueRef load);
/* For as many lanes as the mask has, which are a register or more. */
LLVMValueRef gather(struct widener *w, LLVMValueRef load, struct indexed_address address,
                    LLVMValueRef mask);

/* tables.c: an address with few possible values. */

/* Null unless the load is a lookup in a small table. */
LLVMValueRef load_from_table(struct widener *w, LLVMValueRef load);

/* pieces.c: an address that is linear but for a few steps. Both need has_pieces. */

bool has_pieces(const struct widener *w, LLVMValueRef access);
LLVMValueRef load_in_pieces(struct widener *w, LLVMValueRef load);
void store_in_pieces(struct widener *w, LLVMValueRef store);

/* lanes.c: one lane at a time. */

/* How to get one lane of a value inside a lane loop. */
struct lane_input {
    LLVMTypeRef type;
    LLVMValueRef base;     /* the value itself, or what an index or a stride is added to */
    int64_t stride;        /* for each lane, or for each unit of the index */
    LLVMValueRef *buffers; /* one for each leaf, or the one index */
    LLVMTypeRef index_type;
};

struct lane_loop {
    LLVMValueRef lane;      /* i64 */
    LLVMValueRef remaining; /* the mask's bits, or null if the loop counts through all lanes */
    LLVMBasicBlockRef header;
    LLVMTypeRef result_type;
    LLVMValueRef *results;
};

/* Frees the stack buffers for the next source instruction. */
void lane_buffers_release(struct widener *w);

/* Stack memory for a wide value of that type, and the same with the vector in it. */
LLVMValueRef lane_buffer(struct widener *w, LLVMTypeRef element);
LLVMValueRef lane_buffer_of(struct widener *w, LLVMValueRef vector);
LLVMValueRef lane_buffer_read(struct widener *w, LLVMValueRef buffer, LLVMTypeRef element);
LLVMValueRef stack_variable(struct widener *w, LLVMTypeRef type);

/* A loop over the gang in parts of several lanes, whether they are active or not. */
struct part_loop {
    unsigned lanes;
    LLVMValueRef first; /* the part's first lane, as an i64 */
    LLVMBasicBlockRef before, header;
};

struct part_loop part_loop_begin(struct widener *w, unsigned lanes);
void part_loop_end(struct widener *w, const struct part_loop *loop);
/* The part's place in an array that has an element for each lane. */
LLVMValueRef part_address(struct widener *w, const struct part_loop *loop, LLVMValueRef array,
                          LLVMTypeRef element);
LLVMValueRef part_read(struct widener *w, const struct part_loop *loop, LLVMValueRef array,
                       LLVMTypeRef element);
void part_write(struct widener *w, const struct part_loop *loop, LLVMValueRef array,
                LLVMValueRef vector);

/* Inputs are prepared before the loop begins. */
struct lane_input lane_input_prepare(struct widener *w, LLVMValueRef source);
struct lane_input lane_input_of_vector(struct widener *w, LLVMTypeRef type, LLVMValueRef wide);
struct lane_input lane_input_of_address(struct widener *w, struct indexed_address address);
LLVMValueRef lane_input_get(struct widener *w, const struct lane_input *input, LLVMValueRef lane);
/* Visits the active lanes in rising order. */
struct lane_loop lane_loop_begin(struct widener *w, LLVMTypeRef result_type);
/* Takes this lane's result, and gives the wide one; null for a void type. */
LLVMValueRef lane_loop_end(struct widener *w, struct lane_loop *loop, LLVMValueRef result);
/* Runs a copy of the instruction for each active lane. */
LLVMValueRef widen_by_lanes(struct widener *w, LLVMValueRef source);

/* memory.c: one access by itself, whatever its neighbours. */

LLVMValueRef load_masked(struct widener *w, LLVMValueRef address, LLVMValueRef mask,
                         LLVMValueRef elsewhere);
void store_masked(struct widener *w, LLVMValueRef address, LLVMValueRef mask, LLVMValueRef value);
LLVMValueRef load_alone(struct widener *w, LLVMValueRef load);
void store_alone(struct widener *w, LLVMValueRef store);

/* neighbours.c: accesses to the fields of a struct, or to consecutive elements, made together. */

bool gains_from_neighbours(int64_t bytes, struct shape address);
/* Each returns whether it has dealt with the access, or will with a later one. */
bool load_with_neighbours(struct widener *w, LLVMValueRef load);
bool store_with_neighbours(struct widener *w, LLVMValueRef store);

/* wrapping.c: runs whose index could wrap. */

/* Null for any other run. */
LLVMValueRef no_index_wraps(struct widener *w, const struct field_run *run);
/* Ends a choice whose first side has defined the run's loads. */
void else_load_wrapped(struct widener *w, const struct field_run *run,
                       struct likely_choice *choice);

/* streams.c: large outputs bypass the cache, and long strides are fetched ahead. */

/* Notes what the kernel's stores have in common. */
void streams_prepare(struct widener *w);
/* When a store that fills whole cache lines from `address` should bypass the cache; null if never.
 */
LLVMValueRef streaming_condition(struct widener *w, LLVMValueRef store, LLVMValueRef address);
void make_streaming(struct widener *w, LLVMValueRef vector_store);
void prefetch_later_gang(struct widener *w, LLVMValueRef load);
void prefetch_later_turn(struct widener *w, LLVMValueRef load);

/* checked.c: the calls of common/gang_hooks.h. */

void widen_checked_access(struct widener *w, LLVMValueRef call);
void widen_gang_hook(struct widener *w, LLVMValueRef call);

/* permutes.c */

/* Stands for `values[lanes]`, on vectors of 32-bit integers, until simd_lower_permutes. */
LLVMValueRef vector_permute(struct unit *unit, LLVMValueRef values, LLVMValueRef lanes);

/* One register of `values[lanes]`, at once. The values fill one or more registers. */
LLVMValueRef permute_register(struct unit *unit, const struct isa *isa, LLVMValueRef values,
                              LLVMValueRef lanes);
/* Of `count` candidates, each lane takes the one that its index's bits from `bit` up name. */
LLVMValueRef select_by_bits(struct unit *unit, LLVMValueRef indices, unsigned bit,
                            LLVMValueRef *candidates, unsigned count);

/* One source instruction each. */

void widen_linear(struct widener *w, LLVMValueRef source);
/* Null if only a lane loop can do it. */
LLVMValueRef widen_arithmetic(struct widener *w, LLVMValueRef source);
/* The same, or else by a lane loop. */
LLVMValueRef widen_any(struct widener *w, LLVMValueRef source);
LLVMValueRef widen_division(struct widener *w, LLVMValueRef source);
/* Null for any other call than a square root that is quicker by multiplying. */
LLVMValueRef widen_root(struct widener *w, LLVMValueRef call);
/* Returns whether the instruction is a selection that nearly always goes one way. */
bool widen_special_case(struct widener *w, LLVMValueRef source);
void widen_load(struct widener *w, LLVMValueRef load);
void widen_store(struct widener *w, LLVMValueRef store);
void widen_atomic(struct widener *w, LLVMValueRef atomic);
void widen_update(struct widener *w, LLVMValueRef call);
void widen_warp_operation(struct widener *w, LLVMValueRef call);
void widen_matrix_product(struct widener *w, LLVMValueRef call);

/* A linear value in a row's last lane. */
LLVMValueRef last_of(struct widener *w, LLVMValueRef source, unsigned row);

/* The scalar test that placeholder_certainly stands for. */
LLVMValueRef certainly(struct widener *w, LLVMValueRef condition, bool outcome);

/* A copy of the instruction, with the operands' bases in that row. */
LLVMValueRef copy_for_row(struct widener *w, LLVMValueRef source, unsigned row);

#endif
