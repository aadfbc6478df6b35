/* The steps of check_instrument, and what they pass to each other. */
#ifndef ANYHIP_COMPILER_CPU_CHECK_STEPS_H
#define ANYHIP_COMPILER_CPU_CHECK_STEPS_H

#include "base/array.h"
#include "compiler/ir/cfg.h"
#include "compiler/ir/ir.h"
#include "contract/check_abi.h"

enum { CHECK_MAX_ALIGNMENT = 16 }; /* no GPU instruction needs more */

/* prepare.c */

#define CHECK_SOURCE_METADATA "anyhip.source"
/* Stands before each of HIP's _sync functions, and takes its mask. */
#define CHECK_NAMED_LANES_SYMBOL "anyhip.check.named_lanes"

/* Inlines and moves locals into registers, without losing any access that could be at fault. */
bool check_prepare(struct unit *unit);
/* Whether a load or copy stood in the source, rather than being a piece of a struct's copy. */
bool check_is_from_source(struct unit *unit, LLVMValueRef instruction);

/* alignment.c */

void check_restore_alignment(struct unit *unit);

/* copies.c */

void check_split_small_copies(struct unit *unit);
bool check_is_half_of_copy(struct unit *unit, LLVMValueRef instruction);

/* locals.c */

/* Takes whether the value that the next instruction uses was never set. */
#define CHECK_UNSET_SYMBOL "anyhip.check.unset"

void check_mark_unset_locals(struct unit *unit);
/* For the members of arrays and structs, before and again after inlining, which shows more uses. */
void check_mark_unset_members(struct unit *unit);
void check_follow_unset_locals(struct unit *unit);

/* local_notes.c */

struct local_uses {
    LLVMValueRef variable;
    uint64_t bytes;
    struct values loads, writes; /* the writes are stores, copies and fills */
    bool escapes;                /* so it has other uses */
    bool is_filled;              /* one copy or fill writes all of it */
    LLVMValueRef notes;          /* from check_add_notes */
    uint64_t grain;              /* the bytes for each note */
};

/* The instructions before which the variable starts a life with no value. */
struct values check_find_births(struct unit *unit, LLVMValueRef variable);
struct local_uses check_find_local_uses(struct unit *unit, LLVMValueRef variable);
/* Returns false if the variable needs no notes, or they could not be kept. */
bool check_add_notes(struct unit *unit, struct local_uses *uses);
LLVMValueRef check_read_note(struct unit *unit, const struct local_uses *uses, LLVMValueRef load);
void check_write_notes(struct unit *unit, const struct local_uses *uses, LLVMValueRef write,
                       LLVMValueRef is_unset);

/* members.c */

void check_forward_members(struct unit *unit);

/* recursion.c */

/* Maps each recursive call that takes stack on a GPU to the number of bytes. */
bool check_measure_recursion(struct unit *unit, struct map *frames);

/* needs.c */

struct value_needs {
    bool is_certain; /* the load's own block needs the value, and the rest is incomplete */
    bool has_others; /* than those in `blocks` */
    ARRAY(const struct cfg_block *) blocks;
};

/* Storing the value unchanged needs it only if the load stood in the source. */
struct value_needs check_find_needs(const struct cfg *cfg, LLVMValueRef load, bool from_source);

/* origin.c */

enum origin_kind {
    ORIGIN_UNKNOWN,
    ORIGIN_PRIVATE,  /* a local variable or a parameter */
    ORIGIN_CONSTANT, /* nothing can write it */
    ORIGIN_VARIABLE, /* shared or device */
    ORIGIN_DYNAMIC_SHARED,
};

/* What a pointer is derived from. */
struct origin {
    enum origin_kind kind;
    LLVMValueRef base; /* null if it has several */
    uint64_t bytes;    /* of a variable */
    bool has_offset;   /* a constant one */
    int64_t offset;
};

struct origin check_origin(struct unit *unit, LLVMValueRef pointer);
/* Whether `size` bytes certainly lie within the variable. */
bool check_is_within(const struct origin *origin, uint64_t size);
/* Whether other threads may reach the memory and one may write it, so that the hooks must see
 * it. */
bool check_is_public(const struct origin *origin);

/* accesses.c */

/* One side of an instruction that touches memory. A copy has two: its read, then its write. */
struct memory_access {
    LLVMValueRef instruction;
    unsigned pointer_operand;
    LLVMValueRef size; /* an integer */
    struct origin origin;
    struct check_site site; /* the fields from `size` on */
    bool acquires;
    LLVMBasicBlockRef used_from; /* of a load: see check_find_first_need */
    struct values needed_in;     /* of a load: the blocks that check for unwritten bytes instead */
    LLVMValueRef moved_by;   /* of a load: the store that moves its value within shared memory */
    LLVMValueRef spin_entry; /* with CHECK_SPINS: the branch that enters its loop */
};

typedef ARRAY(struct memory_access) memory_accesses;

static inline bool check_is_plain_store(const struct memory_access *access) {
    return LLVMIsAStoreInst(access->instruction) && !(access->site.flags & CHECK_ATOMIC);
}

/* As in a histogram or a sum. */
static inline bool check_only_adds(const struct memory_access *access) {
    return LLVMIsAAtomicRMWInst(access->instruction) &&
           access->site.change == CHECK_CHANGES_UNLESS_ZERO &&
           !(access->site.flags & (CHECK_BLOCK_SCOPE | CHECK_FENCED | CHECK_POLLS));
}

/* Appends the accesses of one instruction, with no flags yet. */
void check_find_accesses(struct unit *unit, LLVMValueRef instruction, memory_accesses *accesses);
/* The accesses of the whole function in the order of its blocks, with their flags. */
memory_accesses check_classify(struct unit *unit, const struct cfg *cfg);
/* As for anyhip_check_fence. Returns false for a fence that orders nothing between warps. */
bool check_fence_scope(struct unit *unit, LLVMValueRef atomic, uint32_t *scope);

/* flow.c */

/* Whether a value, or one computed from it, decides a branch or is compared and swapped. */
bool check_decides(LLVMValueRef value);
/* Whether nothing is done with a value but to move it, or parts of it, around. */
bool check_is_only_moved(LLVMValueRef value);
/* The same for one user, whose result is not followed; and for one that has none to follow. */
bool check_only_moves(LLVMValueRef user);
bool check_only_passes_on(LLVMValueRef user, LLVMValueRef value);
/* If only one side of a later branch uses the load, and nothing before that has an effect, the
 * first block of that side; else null. Threads that take the other side have read nothing that
 * matters. */
LLVMBasicBlockRef check_find_first_need(const struct cfg *cfg, LLVMValueRef load);
/* Whether every iteration is the same as long as memory stays the same. */
bool check_loop_is_steady(struct unit *unit, const struct cfg *cfg, const struct cfg_loop *loop);

/* contests.c */

/* For the kernel's own accesses. */
void check_find_uncontested(struct unit *unit, const struct cfg *cfg, memory_accesses *accesses);

/* lockstep.c */

/* Makes the lanes of a warp meet wherever one could otherwise overtake another's store. */
void check_keep_lockstep(struct unit *unit, const struct cfg *cfg, const memory_accesses *accesses);

/* gangs.c */

/* Whether the code is for the SIMD engine. */
static inline bool check_is_for_gangs(const struct unit *unit) {
    return unit->variant.target == TARGET_SIMD;
}

/* Declines a kernel that the SIMD engine's hooks cannot check as well as the scalar engine's. */
bool check_fits_gangs(struct unit *unit);
/* A gang ends when all its lanes have, but a mask may name those that are on their way out. Adds,
 * and gives, a ballot of such lanes at each branch that they take. */
struct values check_find_departures(struct unit *unit, const struct cfg *cfg);
/* The index of the first thread of the warp, at the kernel's entry. */
LLVMValueRef check_first_of_warp(struct unit *unit);
/* Gives the access the form of common/gang_hooks.h. Returns false if it has none. */
bool check_access_as_gang(struct unit *unit, const struct memory_access *access,
                          LLVMValueRef threads, LLVMValueRef site);

/* sites.c */

struct site_table {
    struct unit *unit;
    LLVMValueRef placeholder; /* stands for the array until it is complete */
    struct values sites;
    struct map equal_sites;    /* from a load's or store's fields to its site */
    struct map places;         /* from a debug location to its constant */
    struct string_map strings; /* to their constants */
    struct map variable_names; /* from an alloca to its name in the source */
};

void site_table_init(struct site_table *table, struct unit *unit);
/* Gives the address of a new site. `origin` may be null. */
LLVMValueRef site_table_add(struct site_table *table, LLVMValueRef instruction,
                            const struct check_site *fields, const struct origin *origin);
/* A constant string that names the variable. */
LLVMValueRef site_table_name(struct site_table *table, const struct origin *origin);
/* Gives the address of the `struct check_kernel`, and frees the table. */
LLVMValueRef site_table_finish(struct site_table *table);

#endif
