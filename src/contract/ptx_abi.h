/* The contract between PTX from the kernel compiler and the back end that loads it. PTX lives only
 * in the kernel cache, so this may change freely.
 *
 * Each kernel is compiled alone, as a unit. A module's variables are one data segment that the back
 * end allocates, so all units share one instance of each.
 *
 * An entry takes the kernel's arguments, but for those of size zero, and then three more: an
 * address, a mark of 64 bits, and a pointer to the grid workspace. Unless the address is null, the
 * entry stores the mark there as it starts.
 *
 * A unit has each of the variables below only if it needs it, and the back end sets them. */
#ifndef ANYHIP_CONTRACT_PTX_ABI_H
#define ANYHIP_CONTRACT_PTX_ABI_H

#include "base/memory.h"

#include <stdint.h>

/* Compute capability 7.0: the first with scoped atomics and masks that hold across branches. */
#define PTX_OLDEST_ARCHITECTURE 70

/* The low bits of a turn's number (compiler/ptx/turns.c) say what its lanes do first. */
enum ptx_turn_kind { PTX_TURN_PLAIN, PTX_TURN_BARRIER, PTX_TURN_BARRIER_COUNT, PTX_TURN_KINDS = 4 };

#define PTX_HIDDEN_PARAMETERS 3
#define PTX_GRID_WORKSPACE_BYTES 64

/* Starts a comment that goes on with "ENTRY BYTES". That entry keeps static shared variables in the
 * first BYTES of its dynamic shared memory, so each launch must ask for that much more. */
#define PTX_RESERVE_COMMENT "// anyhip reserves dynamic shared memory: "

/* The kernel recurses or calls alloca, so the assembler cannot know how much stack it needs. */
#define PTX_OPEN_STACK_COMMENT "// anyhip cannot bound the stack"

/* The BYTES of the entry's comment in `ptx`; 0 without one. */
uint32_t ptx_reserved_bytes(const char *ptx, const char *entry);

/* ---- Variables */

/* Holds the address of the data segment. */
#define PTX_SEGMENT_SYMBOL "__anyhip_segment"

/* The unit's copies of __constant__ variables, in the constant bank. One block of the unit's
 * refreshing entry, given the addresses of the bank and the segment, brings them up to date. */
#define PTX_BANK_SYMBOL "__anyhip_bank"
#define PTX_BANK_BYTES 65536
#define PTX_REFRESH_SYMBOL "__anyhip_refresh"

/* What that entry copies: rows of three 64-bit numbers, which are an offset in the bank, one in the
 * segment, and a size. All are multiples of PTX_BANK_GRAIN, and the size in the last row is zero.
 */
#define PTX_BANK_TABLE_SYMBOL "__anyhip_bank_table"
#define PTX_BANK_GRAIN 16

/* ---- Faults */

#define PTX_CULPRIT_SYMBOL "__anyhip_culprit"

/* Before a trap or a failed assertion ends a kernel, the kernel stores its number at the address.
 */
struct ptx_culprit {
    uint32_t *address; /* in pinned memory */
    uint32_t kernel;
};

/* ---- printf passes records to the host through a ring of 64-bit words, and waits while it is
 * full.
 *
 * A record is the number of slots, the number of its answer or else PTX_ANSWERS, the slots, the
 * format, and the strings of those %s whose slot is not null. Each text ends with a zero byte and
 * is padded to whole words. A record travels in adjacent pieces, so that it may exceed the ring.
 * The first word of a piece, which is written last, holds the piece's length in words, and
 * PTX_PIECE_CONTINUES unless it ends the record. */
#define PTX_RING_WORDS (1U << 17)
#define PTX_PIECE_WORDS (PTX_RING_WORDS / 4)
#define PTX_PIECE_CONTINUES ((uint64_t)1 << 32)
#define PTX_ANSWERS 1024

struct ptx_ring {
    uint64_t consumed;              /* words so far; the host writes it, with release */
    uint64_t answers[PTX_ANSWERS];  /* the host stores the length of a record's text plus one */
    uint64_t words[PTX_RING_WORDS]; /* zero where free */
};

struct ptx_printer_state {
    uint64_t reserved; /* words so far */
    uint32_t answers_taken;
    uint32_t answer_locks[PTX_ANSWERS];
};

#define PTX_PRINTER_SYMBOL "__anyhip_printer"

struct ptx_printer {
    struct ptx_printer_state *state; /* in device memory; starts as zeros */
    struct ptx_ring *ring;           /* in pinned memory */
};

/* ---- malloc cuts small blocks from chunks, and asks the host for chunks and for large blocks. */

enum ptx_heap_wish {
    PTX_HEAP_NOTHING,
    PTX_HEAP_ALLOCATE, /* `value` is a size, and becomes an address or zero */
    PTX_HEAP_RELEASE,  /* `value` is an address */
};

/* The kernel writes `wish` last. The host answers, then resets `wish` to PTX_HEAP_NOTHING. */
struct ptx_heap_mailbox {
    uint64_t wish, value;
};

#define PTX_HEAP_CLASSES 64
/* Lists of free blocks for each class of size. Fewer make threads contend; more only take room. */
#define PTX_HEAP_LISTS 512

struct ptx_heap_class {
    int64_t available;
    uint32_t pushes, pops;
    uint64_t lists[PTX_HEAP_LISTS];
};

struct ptx_heap_state {
    uint64_t chunk;    /* the address of the chunk that is being cut, or zero */
    uint32_t refusals; /* how often the host had no new chunk */
    uint32_t mailbox_lock;
    struct ptx_heap_class classes[PTX_HEAP_CLASSES];
};

#define PTX_HEAP_SYMBOL "__anyhip_heap"

struct ptx_heap {
    struct ptx_heap_state *state;     /* in device memory; starts as zeros */
    struct ptx_heap_mailbox *mailbox; /* in pinned memory */
};

/* ---- Names and files */

/* The name of a kernel or variable in PTX, which allows fewer characters. The caller frees it. */
MUST_CHECK char *ptx_try_symbol(const char *name);
static inline char *ptx_symbol(const char *name) {
    char *symbol = ptx_try_symbol(name);
    if (!symbol) out_of_memory();
    return symbol;
}

/* The path of NVIDIA's math library, or null if it is not installed. Thread-safe. */
const char *ptx_libdevice(void);

#endif
