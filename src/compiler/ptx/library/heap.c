/* malloc and free. The driver's own heap has a fixed size, and ROCm's grows, so this one asks the
 * host for memory while the kernel runs.
 *
 * A small block is cut from a chunk, and once freed serves only its own class of size. A large
 * block comes from the host and goes back there. */
#include "compiler/ptx/library/locks.h"
#include "contract/ptx_abi.h"

#include <stddef.h>

extern __attribute__((address_space(1))) struct ptx_heap heap __asm__(PTX_HEAP_SYMBOL);

enum {
    ALIGNMENT = 16,
    /* More strands memory in classes that are no longer used; less asks the host more often. */
    LARGEST_SMALL_BYTES = 1 << 20,
    /* Chunks double between these. Smaller ones stall kernels more often; larger ones lie unused.
     */
    FIRST_CHUNK_BYTES = 8 << 20,
    LARGEST_CHUNK_BYTES = 256 << 20,
    /* The head of a list is a block's address without its zero bits, and above that a count of
     * changes, so that a swap fails if the block has left and come back. */
    ADDRESS_BITS = 44,
    RETRY_NANOSECONDS = 200,
};

/* Comes before the bytes that the program gets. */
struct heap_block_header {
    uint64_t class; /* PTX_HEAP_CLASSES for a large block */
    uint64_t next;  /* while it is free: as in the head of a list */
};

struct heap_chunk {
    uint64_t used, size;
};

#define READ(place) (*(volatile __typeof__(place) *)&(place))

/* ---- The host */

/* The caller holds the mailbox's lock. */
static uint64_t ask_host(enum ptx_heap_wish wish, uint64_t value) {
    volatile struct ptx_heap_mailbox *mailbox = heap.mailbox;
    mailbox->value = value;
    __nvvm_membar_sys();
    mailbox->wish = wish;
    while (mailbox->wish != PTX_HEAP_NOTHING) __nvvm_nanosleep(HOST_WAIT_NANOSECONDS);
    __nvvm_membar_sys();
    return mailbox->value;
}

static uint64_t ask_host_in_turn(enum ptx_heap_wish wish, uint64_t value) {
    lock(&heap.state->mailbox_lock, HOST_WAIT_NANOSECONDS);
    const uint64_t answer = ask_host(wish, value);
    unlock(&heap.state->mailbox_lock);
    return answer;
}

/* ---- Chunks */

/* The caller holds the mailbox's lock. */
static void add_chunk(const struct heap_chunk *full, uint64_t needed) {
    uint64_t size = full ? 2 * READ(full->size) : FIRST_CHUNK_BYTES;
    if (size > LARGEST_CHUNK_BYTES) size = LARGEST_CHUNK_BYTES;
    if (size < FIRST_CHUNK_BYTES) size = FIRST_CHUNK_BYTES;
    for (; size >= needed + sizeof(struct heap_chunk) && size >= LARGEST_SMALL_BYTES; size /= 2) {
        struct heap_chunk *chunk = (struct heap_chunk *)ask_host(PTX_HEAP_ALLOCATE, size);
        if (!chunk) continue;
        *chunk = (struct heap_chunk){sizeof *chunk, size};
        __nvvm_membar_gl();
        READ(heap.state->chunk) = (uint64_t)chunk;
        return;
    }
    FETCH_ADD(heap.state->refusals, 1);
}

/* One thread asks for all that are waiting. False if the host has no more. */
static bool outgrow(const struct heap_chunk *full, uint64_t needed) {
    struct ptx_heap_state *state = heap.state;
    const uint32_t refusals = READ(state->refusals);
    while (READ(state->chunk) == (uint64_t)full) {
        if (READ(state->refusals) != refusals) return false;
        if (try_lock(&state->mailbox_lock)) {
            if (READ(state->chunk) == (uint64_t)full) add_chunk(full, needed);
            unlock(&state->mailbox_lock);
        } else {
            __nvvm_nanosleep(HOST_WAIT_NANOSECONDS);
        }
    }
    return true;
}

static struct heap_block_header *cut(uint64_t bytes) {
    for (;;) {
        struct heap_chunk *chunk = (struct heap_chunk *)READ(heap.state->chunk);
        __nvvm_membar_gl();
        if (chunk) {
            const uint64_t offset = FETCH_ADD(chunk->used, bytes);
            if (offset + bytes <= READ(chunk->size))
                return (struct heap_block_header *)((char *)chunk + offset);
        }
        if (!outgrow(chunk, bytes)) return NULL;
    }
}

/* ---- Free blocks. The nth push and the nth pop of a class use the same list, so threads spread
 * over the lists, and none has to search them. */

static uint64_t address_in(uint64_t head) { return head & (((uint64_t)1 << ADDRESS_BITS) - 1); }

static bool swap_head(uint64_t *list, uint64_t head, uint64_t address) {
    const uint64_t next = ((head >> ADDRESS_BITS) + 1) << ADDRESS_BITS | address;
    return __atomic_compare_exchange_n(list, &head, next, false, __ATOMIC_RELAXED,
                                       __ATOMIC_RELAXED);
}

static void push(struct ptx_heap_class *class, struct heap_block_header *block) {
    uint64_t *list = &class->lists[FETCH_ADD(class->pushes, 1) % PTX_HEAP_LISTS];
    for (;; __nvvm_nanosleep(RETRY_NANOSECONDS)) {
        const uint64_t head = READ(*list);
        READ(block->next) = address_in(head);
        __nvvm_membar_gl();
        if (swap_head(list, head, (uint64_t)block / ALIGNMENT)) break;
    }
    FETCH_ADD(class->available, 1);
}

static struct heap_block_header *pop(struct ptx_heap_class *class) {
    if (READ(class->available) <= 0) return NULL;
    if (FETCH_ADD(class->available, -1) <= 0) {
        FETCH_ADD(class->available, 1);
        return NULL;
    }
    uint64_t *list = &class->lists[FETCH_ADD(class->pops, 1) % PTX_HEAP_LISTS];
    for (;; __nvvm_nanosleep(RETRY_NANOSECONDS)) {
        const uint64_t head = READ(*list);
        __nvvm_membar_gl();
        struct heap_block_header *block =
            (struct heap_block_header *)(address_in(head) * ALIGNMENT);
        if (block && swap_head(list, head, READ(block->next))) return block;
    }
}

/* Rounds the size up to 16, 32, 48 or 64, or from there on to one of four steps in each doubling.
 */
static unsigned classify(uint64_t *size) {
    const uint32_t last = (uint32_t)((*size - 1) / ALIGNMENT);
    const unsigned shift = last < 4 ? 0 : 29 - (unsigned)__builtin_clz(last);
    *size = (uint64_t)(((last >> shift) + 1) << shift) * ALIGNMENT;
    return (4 * shift) + (last >> shift);
}

/* As on ROCm, a size of zero gives null. */
__attribute__((noinline)) void *__anyhip_malloc(uint64_t size) {
    if (size == 0 || size > INT64_MAX) return NULL;
    unsigned class = PTX_HEAP_CLASSES;
    struct heap_block_header *block = NULL;
    if (size > LARGEST_SMALL_BYTES) {
        block =
            (struct heap_block_header *)ask_host_in_turn(PTX_HEAP_ALLOCATE, sizeof *block + size);
    } else {
        class = classify(&size);
        block = pop(&heap.state->classes[class]);
        if (!block) block = cut(sizeof *block + size);
    }
    if (!block) return NULL;
    READ(block->class) = class;
    return block + 1;
}

__attribute__((noinline)) void __anyhip_free(void *address) {
    if (!address) return;
    struct heap_block_header *block = (struct heap_block_header *)address - 1;
    const uint64_t class = READ(block->class);
    if (class == PTX_HEAP_CLASSES)
        ask_host_in_turn(PTX_HEAP_RELEASE, (uint64_t)block);
    else
        push(&heap.state->classes[class], block);
}
