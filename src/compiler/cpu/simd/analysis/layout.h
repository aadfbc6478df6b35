/* How a kernel's threads are laid out in vectors, and the placeholders that refer to that layout.
 *
 * A gang is the `width` threads that share a vector. It consists of rows of `row_length` lanes,
 * along which the fastest thread index rises by one and the others stay the same. A group is the
 * blocks, neighbours along x, whose gangs take turns. */
#ifndef ANYHIP_COMPILER_CPU_SIMD_ANALYSIS_LAYOUT_H
#define ANYHIP_COMPILER_CPU_SIMD_ANALYSIS_LAYOUT_H

#include "compiler/cpu/isa/isa.h"
#include "contract/limits.h"

enum { MAX_WIDTH = 64, MAX_ROWS = 8 };

enum { CACHE_LINE_BYTES = 64 };

/* What one lane fetches or stores at once where it accesses neighbouring elements. */
enum { FETCH_BYTES = 16 };

enum gang_order {
    ORDER_BY_BLOCK, /* all gangs of a block, then those of the next */
    ORDER_BY_GANG,  /* the first gang of every block, then the second */
    ORDER_ACROSS,   /* blocks have one thread, and each takes a lane */
};

/* The layout travels from pass to pass as attributes of the kernel. */
struct gang_layout {
    unsigned width;
    unsigned row_length;
    unsigned pitch;           /* lanes for each run of the fastest index; 0 for any block shape */
    unsigned gangs_per_block; /* 0 for any block shape */
    unsigned order;           /* enum gang_order */
    unsigned group_blocks;    /* at most */
    unsigned private_bytes;   /* of a gang */
    unsigned spills;          /* whether the gang is wider than the registers allow */
    unsigned streams;         /* whether any store may bypass the cache */
    unsigned unrolls;         /* whether any loop over lanes asks to be unrolled */
};

struct gang_layout layout_read(struct unit *unit);
void layout_write(struct unit *unit, const struct gang_layout *layout);

static inline unsigned layout_rows(const struct gang_layout *layout) {
    return layout->width / layout->row_length;
}

/* The first dimension in which a block has more than one thread; x if that is not known. */
unsigned layout_fastest_dimension(const struct unit *unit);

/* The 32-bit lanes of one of the CPU's vector registers. */
unsigned layout_native_width(const struct unit *unit);

/* Calls that stand for something only until a later pass of this engine. */
enum placeholder {
    PLACEHOLDER_GANG,        /* the gang's number within its block */
    PLACEHOLDER_ROW,         /* the lane in which the thread's row starts */
    PLACEHOLDER_LANE,        /* the thread's place in its row */
    PLACEHOLDER_BLOCKS_LEFT, /* from the gang's block to the end of the group */
    PLACEHOLDER_PRIVATE,     /* the gang's private memory */
    PLACEHOLDER_THREAD,      /* the worker's struct cpu_thread */
    PLACEHOLDER_YIELD,       /* the other gangs go first, so that memory is walked in order */
    PLACEHOLDER_POLL,        /* the other gangs go first, since this one may be waiting for them */
    PLACEHOLDER_CERTAINLY,   /* see placeholder_certainly */
    PLACEHOLDER_ONLY_LANE,   /* see placeholder_only_lane */
    PLACEHOLDER_GUESS,       /* see placeholder_guess */
    PLACEHOLDER_NONE,
};

LLVMValueRef placeholder_call(struct unit *unit, enum placeholder placeholder);
/* True only if the condition is `outcome` in all lanes, but perhaps false even then. */
LLVMValueRef placeholder_certainly(struct unit *unit, LLVMValueRef condition, bool outcome);
/* The scalar that the gang's one active lane has. */
LLVMValueRef placeholder_only_lane(struct unit *unit, LLVMValueRef value);
/* The integer itself, with the guess that it is linear with that stride. */
LLVMValueRef placeholder_guess(struct unit *unit, LLVMValueRef value, int64_t stride);
enum placeholder placeholder_of_call(LLVMValueRef value);

/* A stop is where a gang hands over to the next: a barrier, a yield or a poll. */
bool is_stop(LLVMValueRef value);

/* A pure call, of an operation or a placeholder, whose result the code around the kernel supplies.
 */
bool is_query(LLVMValueRef value);

/* An update is a function that changes a variable of so many bytes, at its first parameter, and
 * does nothing else. A call of it is atomic. The bytes are 0 for anything but such a call. */
void update_mark(struct unit *unit, LLVMValueRef function, unsigned bytes);
unsigned update_bytes(struct unit *unit, LLVMValueRef call);

/* Whether a pointer is an offset from shared or private memory, which no other worker touches. */
bool is_local_pointer(LLVMValueRef pointer);

#endif
