/* The checker's address space: the program's allocations and the shadow memory that describes them.
 *
 * Every checked byte has an offset in the space, which finds its shadow. What the checker allocates
 * is mapped twice at that offset: the program holds addresses in a view where device memory cannot
 * be touched, and kernels and copies work through an open view. Memory that lies elsewhere (shared
 * memory, a module's variables, registered host memory) takes an offset for its shadow alone.
 *
 * Offsets are not reused until the space wraps around, so stale pointers stay recognisable. All
 * functions are thread-safe. */
#ifndef ANYHIP_HAL_TOOLS_CHECK_SPACE_H
#define ANYHIP_HAL_TOOLS_CHECK_SPACE_H

#include "hal/cpu/arch.h"
#include "hal/tools/check/finding.h"

#include <stdatomic.h>

#ifndef SPACE_BYTES /* a test makes it small enough to wrap around */
/* With its second view and its shadow, the space takes over nine times as many addresses. */
#define SPACE_BYTES (UINT64_C(1) << (CPU_ADDRESS_BITS < 44 ? CPU_ADDRESS_BITS - 4 : 40))
#endif
/* What the host may touch lies from here on, in pages of its own. */
#define SPACE_HOST_START (SPACE_BYTES / 2)

#define PAGE_BYTES CPU_PAGE_BYTES

enum {
    GRANULE_BYTES = 4, /* what one entry of the shadow describes */
    /* A granule's state has a bit for each byte that was written, and above them a bit for each
     * byte that exists. */
    STATE_WRITTEN = 0x0f,
    STATE_EXISTS = 0xf0,
    STATE_WHOLE = STATE_EXISTS | STATE_WRITTEN,
    LINE_BYTES = 64,
    LINE_GRANULES = LINE_BYTES / GRANULE_BYTES,
    READ_CELLS = 2, /* so that whoever writes finds a reader other than itself */
};

/* See line.h. */
struct shadow_line {
    struct line_record {
        _Atomic uint64_t cell;
        /* From the lowest bits: the granules, where the cell has its lane, and a seal. */
        _Atomic uint64_t detail;
    } writes[2], reads[READ_CELLS];
};
enum { LANE_FIELD_SHIFT = 16, LANE_FIELD_MASK_SHIFT = 24 };

/* The pointers are set once by space_open. Kernels update the entries without a lock: a lost update
 * of a cell can hide a race, but never invents one. */
struct space {
    char *program_view, *open_view;
    int file;                            /* behind both views, from the first region on */
    _Atomic uint8_t *states;             /* by granule */
    _Atomic uint64_t *writes;            /* by granule: the cell of the last write (see job.h) */
    _Atomic uint64_t *reads[READ_CELLS]; /* by granule */
    struct shadow_line *lines;
    /* By page. In the host's half for guard.c; in the device's, if there are several devices, the
     * bit of the one that has the page. */
    _Atomic uint32_t *pages;
    bool has_several_devices; /* set before the first allocation */
};

extern __attribute__((visibility("hidden"))) struct space space;

enum region_kind {
    /* These lie in the space. */
    REGION_DEVICE,
    REGION_HEAP,   /* from malloc in a kernel */
    REGION_MAPPED, /* see mapping.h */
    REGION_MANAGED,
    REGION_PINNED,
    /* These have only their shadow there. */
    REGION_SHARED,
    REGION_VARIABLES,
    REGION_REGISTERED,
    REGION_CODE, /* a compiled kernel, with its constants */
};

struct checked_device;
struct manifest;

struct check_region {
    enum region_kind kind;
    char *address; /* as the program knows it */
    uint64_t offset, size;
    struct checked_device *device; /* null unless it is one device's memory */
    /* The wrapped allocator's memory, which keeps its accounts. REGION_SHARED: see describe.h. */
    void *backing;
    const struct manifest *manifest; /* REGION_VARIABLES */
    uint64_t freed;                  /* 0, or its rank among the regions that were freed */
    bool paused;                     /* a graph has freed it, and may allocate it again */
    struct trace allocated_at, freed_at;
};

/* Leaves the reason for a failure in errno. */
bool space_open(void);

/* Fills in `offset`, and `address` for a region in the space. Returns false if there is no room. */
bool space_add(struct check_region *region);
/* Frees the region of that kind that starts at `address`, and gives a copy of it. */
bool space_remove(enum region_kind kind, const void *address, const struct trace *trace,
                  struct check_region *removed);

/* For device memory that is allocated in stream order. Resuming makes all of it unwritten. */
void space_pause(const void *address, const struct trace *trace);
void space_resume(const void *address, const struct trace *trace);

/* The region nearest to an offset, live or freed. Returns false if there is none at all. */
bool space_find_nearest(uint64_t offset, struct check_region *found);
/* The live region outside the space that holds an address. Shared memory is not found. */
bool space_find_outside(const void *address, struct check_region *found);
/* The function may not call any of the above. */
void space_for_each_live(void (*function)(const struct check_region *region));

/* For ranges of shared memory that start at a granule. space_renew makes a range exist and be
 * unwritten; after space_erase the range does not exist. */
void space_renew(uint64_t offset, uint64_t size);
void space_erase(uint64_t offset, uint64_t size);
/* Of a whole live region. */
void space_mark_written(uint64_t offset, uint64_t size);
/* What the host writes goes unseen, so in its half a page counts as written once anything has
 * touched it. Brings the states of the pages around a range up to date. */
void space_mark_touched_pages(uint64_t offset, uint64_t size);
/* Forgets all accesses. No kernel or copy is running. */
void space_forget_accesses(void);

/* Undoes the mapping of other memory over whole pages of both views. They then do not exist. */
void space_restore(uint64_t offset, uint64_t size);

/* Sets what the host may do with the pages that hold this range. */
bool space_protect(uint64_t offset, uint64_t size, int protection);

/* SPACE_BYTES or more for an address outside the program's view. */
static inline uint64_t space_offset(const void *address) {
    return (uintptr_t)address - (uintptr_t)space.program_view;
}

#endif
