/* The contract between a kernel instrumented for the checker and the checker in libamdhip64.
 *
 * Such kernels live only in the kernel cache, so all of this may change freely. */
#ifndef ANYHIP_CONTRACT_CHECK_ABI_H
#define ANYHIP_CONTRACT_CHECK_ABI_H

#include <stdint.h>

/* A point in the source. Without debug information `line` is 0. */
struct check_place {
    const char *function; /* mangled */
    const char *file;
    const struct check_place *caller; /* or null */
    uint32_t line, column;
};

enum check_action {
    CHECK_READ,
    CHECK_WRITE,
    CHECK_UPDATE, /* an atomic that reads and writes */
    CHECK_OTHER,  /* no access: a barrier, a warp operation, malloc or free */
    /* Not in kernels: in stream order. */
    CHECK_ALLOCATE,
    CHECK_FREE,
};

/* When an atomic write changes memory, given the operand that its hook receives. */
enum check_change {
    CHECK_CHANGES_ALWAYS,
    CHECK_CHANGES_UNLESS_ZERO,
    CHECK_CHANGES_UNLESS_HELD, /* memory holds the operand already */
    CHECK_CHANGES_IF_HELD,
};

enum check_flag {
    /* Meant to be concurrent: atomic, volatile, or part of an idiom that stands for either. */
    CHECK_ATOMIC = 1 << 0,
    CHECK_BLOCK_SCOPE = 1 << 1,
    CHECK_SYSTEM_SCOPE = 1 << 2, /* volatile too */
    CHECK_FENCED = 1 << 3,       /* has release order, and so needs no fence before it */
    /* A volatile read that decides no branch. In shared memory that is a plain read, in code that
     * relies on lockstep. */
    CHECK_VOLATILE_DATA = 1 << 4,
    /* The bytes read may be padding or the rest of a bit field, or are thrown away. */
    CHECK_MAY_BE_UNWRITTEN = 1 << 5,
    CHECK_MAY_BE_PADDING = 1 << 6, /* a byte that is only copied */
    CHECK_POLLS = 1 << 7,          /* may be waiting for another thread */
    CHECK_SPINS = 1 << 8,          /* in a loop that only a change of memory can end */
    /* A store of a sum with the old value, which lanes lose even if they all store the same. */
    CHECK_ACCUMULATES = 1 << 9,
    CHECK_ACQUIRES = 1 << 10,    /* has acquire order, and so needs no fence after it */
    CHECK_UNCONTESTED = 1 << 11, /* an access to shared memory that is proved not to race */
    /* A load and the thread's next store copy a struct, whose unwritten bytes stay so. */
    CHECK_COPIES = 1 << 12,
};

#define CHECK_DYNAMIC_BYTES UINT64_MAX /* the launch's dynamic shared memory */

/* One instruction of the kernel, after inlining. */
struct check_site {
    const struct check_place *place;
    const char *object;      /* the variable that is accessed, in words; null if unknown */
    uint64_t line_key;       /* the same for all sites whose findings are repeats of each other */
    uint64_t variable_bytes; /* of `object`, or CHECK_DYNAMIC_BYTES */
    uint32_t index;          /* in check_kernel.sites */
    uint32_t size;           /* 0 where the hook is given one */
    uint32_t alignment;
    uint32_t action; /* enum check_action */
    uint32_t change; /* enum check_change */
    uint32_t flags;  /* enum check_flag */
};

struct check_kernel {
    const struct check_site *sites;
    uint32_t site_count;
    uint32_t warp_size;
    uint64_t launch_offset; /* of the checker's pointer in the argument buffer */
    uint32_t is_cuda;       /* so the lanes of a warp need not move in lockstep */
};

static inline uint64_t check_launch_offset(uint64_t argument_bytes) {
    return (argument_bytes + 7) & ~UINT64_C(7);
}

/* Starts with two uint64_t: the launch's dynamic shared bytes, and the number that gives the
 * address of a state if added to an address in shared memory divided by CHECK_STATE_BYTES. All of a
 * state's bits are set if its bytes exist and are written. */
struct check_thread;
enum { CHECK_THREAD_BYTES = 64, CHECK_STATE_BYTES = 4 };

/* A thread's first and last acts. `frame` lies above all of its private memory. */
struct check_thread *anyhip_check_enter(const struct check_kernel *kernel, char *frame);
void anyhip_check_exit(struct check_thread *thread);
/* After entering, for each static shared variable. */
void anyhip_check_shared(struct check_thread *thread, const char *address, uint64_t size,
                         const char *name);
/* For functions that could not be inlined. */
struct check_thread *anyhip_check_self(void);

enum { CHECK_STAND_IN_BYTES = 64 << 10 }; /* at an address that stands in for a stray one */

/* An access `offset` bytes into a variable lies outside it or is misaligned. Returns an address
 * to use instead, which the other hooks accept, or null to go on with the original. */
char *anyhip_check_stray(struct check_thread *thread, const struct check_site *site, int64_t offset,
                         uint64_t size, uint64_t variable_bytes);

/* The thread uses a local variable that it has not set. */
void anyhip_check_unset(struct check_thread *thread, const struct check_site *site);

/* Returns the address to read. */
char *anyhip_check_load(struct check_thread *thread, const struct check_site *site, char *address);
/* Likewise, but checks only the address. anyhip_check_load follows if the value is used. */
char *anyhip_check_probe(struct check_thread *thread, const struct check_site *site, char *address);
/* The value of an earlier CHECK_MAY_BE_UNWRITTEN read is used after all. */
void anyhip_check_need(struct check_thread *thread, const struct check_site *site, char *address);
/* These three hooks also write the memory. `lanes` are those that make this store together. */
void anyhip_check_store(struct check_thread *thread, const struct check_site *site, char *address,
                        const char *value, uint64_t lanes);
/* `site` describes the read, and the site after it the write. */
void anyhip_check_copy(struct check_thread *thread, const struct check_site *site, char *to,
                       char *from, uint64_t size);

/* The same in two halves, between which a warp's lanes can meet. `size` is not zero. */
struct check_copy *anyhip_check_begin_copy(struct check_thread *thread,
                                           const struct check_site *site, char *from,
                                           uint64_t size);
void anyhip_check_end_copy(struct check_thread *thread, const struct check_site *site, char *to,
                           struct check_copy *copy, uint64_t size);
void anyhip_check_fill(struct check_thread *thread, const struct check_site *site, char *to,
                       uint32_t byte, uint64_t size);

/* A value that is only copied within shared memory takes along whether it was ever written. The
 * first hook comes before the load, and the second after the store, with the first's result. */
uint32_t anyhip_check_is_written(struct check_thread *thread, const struct check_site *site,
                                 char *address);
void anyhip_check_moved(struct check_thread *thread, const struct check_site *site, char *address,
                        uint32_t written);

/* Before a CHECK_ATOMIC access; returns the address to use. */
char *anyhip_check_atomic(struct check_thread *thread, const struct check_site *site, char *address,
                          uint64_t operand);
/* After one whose result is used. */
void anyhip_check_acquire(struct check_thread *thread, const struct check_site *site,
                          char *address);
/* `scope` is CHECK_BLOCK_SCOPE, CHECK_SYSTEM_SCOPE, or 0 for the device. */
void anyhip_check_fence(struct check_thread *thread, uint32_t scope);

/* Before a loop with a CHECK_SPINS access. */
void anyhip_check_enter_wait(struct check_thread *thread);

void anyhip_check_arrive(struct check_thread *thread, const struct check_site *site);
void anyhip_check_depart(struct check_thread *thread);

/* Before the lanes meet for a _sync function, and after. */
void anyhip_check_offer_mask(struct check_thread *thread, uint64_t mask);
void anyhip_check_match_mask(struct check_thread *thread, const struct check_site *site,
                             uint64_t lanes);

/* HIP's _sync functions, whose mask may name no lane that is not among `lanes`. */
void anyhip_check_name_lanes(struct check_thread *thread, const struct check_site *site,
                             uint64_t mask, uint64_t lanes);
/* CUDA: between two meetings of `lanes`, at an operation that orders those in the mask. */
void anyhip_check_sync_lanes(struct check_thread *thread, uint64_t mask, uint64_t lanes);

/* Around a recursive call, which takes at least `bytes` of a GPU's stack. */
void anyhip_check_call(struct check_thread *thread, const struct check_site *site, uint64_t bytes);
void anyhip_check_return(struct check_thread *thread, uint64_t bytes);

/* These hooks replace the operations of the same names. */
char *anyhip_check_malloc(struct check_thread *thread, const struct check_site *site,
                          uint64_t size);
void anyhip_check_free(struct check_thread *thread, const struct check_site *site, char *address);
int anyhip_check_printf(struct check_thread *thread, const struct check_site *site, char *format,
                        uint64_t *slots, uint32_t count);

/* ---- The SIMD engine, whose gang is then one warp.
 *
 * It may call any hook above for each lane, except the first four. These it calls once for the
 * gang, with the first of the warp's consecutive threads and the active lanes. */

struct check_thread *anyhip_check_gang_enter(const struct check_kernel *kernel, uint32_t thread);
void anyhip_check_gang_exit(struct check_thread *threads, uint64_t lanes);
void anyhip_check_gang_shared(struct check_thread *threads, const char *address, uint64_t size,
                              const char *name);
void anyhip_check_gang_arrive(struct check_thread *threads, const struct check_site *site,
                              uint64_t lanes);
void anyhip_check_gang_depart(struct check_thread *threads, uint64_t lanes);
void anyhip_check_gang_fence(struct check_thread *threads, uint32_t scope);
/* With the arguments of the first active lane, which is reported for all. */
char *anyhip_check_gang_stray(struct check_thread *thread, const struct check_site *site,
                              int64_t offset, uint64_t size, uint64_t variable_bytes);
void anyhip_check_gang_unset(struct check_thread *thread, const struct check_site *site);
/* These lanes will meet no other again, and count as returned. */
void anyhip_check_gang_leave(struct check_thread *threads, uint64_t lanes);
/* For a mask that is the same in all lanes, and so need not be offered. */
void anyhip_check_gang_match_mask(struct check_thread *threads, const struct check_site *site,
                                  uint64_t mask, uint64_t lanes);
void anyhip_check_gang_name_lanes(struct check_thread *threads, const struct check_site *site,
                                  uint64_t mask, uint64_t lanes);

enum { CHECK_GANG_LANES = 64, CHECK_GANG_ELEMENT_BYTES = 16 };

/* What passes between a gang and the hooks of its accesses, by lane. */
struct check_frame {
    char *addresses[CHECK_GANG_LANES];
    char values[CHECK_GANG_LANES * CHECK_GANG_ELEMENT_BYTES];
};

/* Which hook of a single thread the access stands for. */
enum check_gang_use {
    CHECK_GANG_LOAD,
    CHECK_GANG_UNCONTESTED, /* a load at such a site */
    CHECK_GANG_PROBE,
    CHECK_GANG_NEED,
    CHECK_GANG_STORE,
    CHECK_GANG_ADD, /* a relaxed atomic, CHECK_CHANGES_UNLESS_ZERO, whose result is not used */
};

/* These also check the bounds of the site's object, which starts at `variable` unless that is null.
 * The values to store are in the frame.
 *
 * For the active lanes, perhaps none, of a row of `length`. A lane's element lies at `origin` plus
 * its number times the size. The result is an origin at which the whole row can be read. */
char *anyhip_check_load_row(struct check_thread *threads, const struct check_site *site,
                            struct check_frame *frame, const char *variable, uint64_t lanes,
                            char *origin, uint32_t length);
char *anyhip_check_look_at_row(struct check_thread *threads, const struct check_site *site,
                               struct check_frame *frame, const char *variable, uint64_t lanes,
                               char *origin, uint32_t length, uint32_t use);
void anyhip_check_store_row(struct check_thread *threads, const struct check_site *site,
                            struct check_frame *frame, const char *variable, uint64_t lanes,
                            char *origin);
/* All lanes read one element. Returns where. */
char *anyhip_check_load_one(struct check_thread *threads, const struct check_site *site,
                            struct check_frame *frame, const char *variable, uint64_t lanes,
                            char *address, uint32_t use);
/* The addresses are in the frame, and a load fills in its values. */
void anyhip_check_lanes(struct check_thread *threads, const struct check_site *site,
                        struct check_frame *frame, const char *variable, uint64_t lanes,
                        uint32_t use);
/* Takes operands of 64 bits, and replaces the addresses by those to use. */
void anyhip_check_add_lanes(struct check_thread *threads, const struct check_site *site,
                            struct check_frame *frame, const char *variable, uint64_t lanes);

#endif
