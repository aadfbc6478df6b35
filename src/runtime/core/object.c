#include "runtime/core/object.h"

#include "base/array.h"
#include "base/memory.h"

#include <pthread.h>
#include <stdatomic.h>
#include <stdint.h>

/* A handle and a slot's state share their upper bits, the identity: generation, then kind. Below
 * that, a handle has the slot's index, and a state has the VALID bit and the reference count. */
enum { LOW_BITS = 28, KIND_BITS = 6, CHUNK_SLOTS = 1 << 14 };
#define LOW_MASK ((UINT64_C(1) << LOW_BITS) - 1)
#define KIND_MASK (((UINT64_C(1) << KIND_BITS) - 1) << LOW_BITS)
#define GENERATION_STEP (UINT64_C(1) << (LOW_BITS + KIND_BITS))
#define VALID (UINT64_C(1) << (LOW_BITS - 1))
#define COUNT_MASK (VALID - 1)

struct handle_slot {
    _Atomic uint64_t state;
    _Atomic(struct object *) object; /* written before the state becomes valid */
};

/* Chunks are added under the lock and never freed, so readers need no lock. */
static struct handle_slot *chunks[(LOW_MASK + 1) / CHUNK_SLOTS];
static _Atomic uint32_t slot_count;
static ARRAY(uint32_t) free_slots; /* has room for every slot */
static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;

static struct handle_slot *slot_at(uint64_t index) {
    return &chunks[index / CHUNK_SLOTS][index % CHUNK_SLOTS];
}

uint32_t object_number(const void *object) {
    return (uint32_t)((uintptr_t)((const struct object *)object)->handle & LOW_MASK);
}

static bool add_chunk(uint32_t first) {
    if (first > LOW_MASK || !ARRAY_TRY_RESERVE(&free_slots, first + CHUNK_SLOTS)) return false;
    chunks[first / CHUNK_SLOTS] = calloc(CHUNK_SLOTS, sizeof(struct handle_slot));
    return chunks[first / CHUNK_SLOTS] != NULL;
}

static bool claim_slot(uint32_t *index) {
    pthread_mutex_lock(&lock);
    bool claimed = free_slots.count || slot_count % CHUNK_SLOTS || add_chunk(slot_count);
    if (claimed) *index = free_slots.count ? ARRAY_POP(&free_slots) : slot_count++;
    pthread_mutex_unlock(&lock);
    return claimed;
}

void *object_publish(void *object, enum object_kind kind, void (*destroy)(void *object)) {
    uint32_t index = 0;
    if (!claim_slot(&index)) {
        if (destroy) destroy(object);
        return NULL;
    }
    struct handle_slot *slot = slot_at(index);
    uint64_t generation = (slot->state & ~(KIND_MASK | LOW_MASK)) + GENERATION_STEP;
    uint64_t identity = generation | (uint64_t)kind << LOW_BITS;
    void *handle = (void *)(uintptr_t)(identity | index);
    slot->object = object;
    *slot->object = (struct object){handle, destroy};
    slot->state = identity | VALID | 1;
    return handle;
}

bool object_revoke(void *object) {
    if (!(atomic_fetch_and(&slot_at(object_number(object))->state, ~VALID) & VALID)) return false;
    object_release(object);
    return true;
}

/* Null for bits that were never a handle of that kind. */
static struct handle_slot *slot_of(enum object_kind kind, uint64_t bits) {
    bool plausible = (bits & KIND_MASK) >> LOW_BITS == kind && (bits & LOW_MASK) < slot_count;
    return plausible ? slot_at(bits & LOW_MASK) : NULL;
}

static bool is_valid(uint64_t bits, uint64_t state) {
    return (state & ~COUNT_MASK) == ((bits & ~LOW_MASK) | VALID);
}

void *object_acquire(enum object_kind kind, const void *handle) {
    struct handle_slot *slot = slot_of(kind, (uintptr_t)handle);
    if (!slot) return NULL;
    uint64_t state = slot->state;
    while (is_valid((uintptr_t)handle, state))
        if (atomic_compare_exchange_weak(&slot->state, &state, state + 1)) return slot->object;
    return NULL;
}

void *object_peek(enum object_kind kind, const void *handle) {
    const struct handle_slot *slot = slot_of(kind, (uintptr_t)handle);
    return slot && is_valid((uintptr_t)handle, slot->state) ? slot->object : NULL;
}

void *object_retain(void *object) {
    slot_at(object_number(object))->state++;
    return object;
}

void object_release(void *object) {
    if (!object) return;
    uint32_t index = object_number(object);
    if ((--slot_at(index)->state & COUNT_MASK) != 0) return;
    ((struct object *)object)->destroy(object);
    pthread_mutex_lock(&lock);
    ARRAY_PUSH_RESERVED(&free_slots, index);
    pthread_mutex_unlock(&lock);
}

void object_for_each(enum object_kind kind, void (*visit)(void *object, void *argument),
                     void *argument) {
    for (uint32_t index = 0; index < slot_count; index++) {
        uint64_t handle = (slot_at(index)->state & ~LOW_MASK) | index;
        SCOPED void *object = object_acquire(kind, (void *)(uintptr_t)handle);
        if (object) visit(object, argument);
    }
}
