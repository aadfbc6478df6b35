#include "runtime/memory/address_space.h"

#include "runtime/core/peer.h"
#include "runtime/core/status.h"
#include "runtime/core/wait.h"
#include "runtime/memory/allocator.h"

enum { HOST_USER = MAX_DEVICES };

struct mapped_piece {
    struct physical_memory *memory;
    hipMemAccessFlags access[HOST_USER + 1]; /* by a device's number */
};

/* For all changes to reservations and mappings. No wait for a device happens under it. */
static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;

hipError_t addresses_reserve(size_t bytes, size_t alignment, void *wanted, void **address) {
    hipError_t status = runtime_start();
    if (status) return status;
    if (!is_mapping_size(bytes) || alignment & (alignment - 1)) return hipErrorInvalidValue;
    if (bytes > MAX_ALLOCATION_BYTES || alignment > MAX_ALLOCATION_BYTES)
        return hipErrorOutOfMemory;
    /* A CPU can map memory in a GPU's addresses, but not the other way round. */
    struct device *provider = device_for_shared_memory(device_at(0));
    provider->active = true;
    void *base = NULL;
    status = BACKEND_CALL(provider->inner, mapping->reserve, bytes, alignment, wanted, &base);
    if (status) return status;
    status = reservation_add(&(struct allocation){base, bytes, .provider = provider});
    if (status)
        BACKEND_CALL(provider->inner, mapping->unreserve, base, bytes);
    else
        *address = base;
    return status;
}

static bool find_mapping(const void *address, struct allocation *mapping) {
    return allocation_find(address, mapping) && mapping->origin == ORIGIN_MAPPED;
}

static hipError_t add_mapping(char *address, size_t bytes, struct mapped_piece *piece) {
    struct allocation reserved;
    const struct physical_memory *memory = piece->memory;
    if (!reservation_find(address, &reserved) || bytes > allocation_room(&reserved, address))
        return hipErrorInvalidValue;
    struct allocation made = {address,       bytes,          memory->description.kind,
                              ORIGIN_MAPPED, memory->device, memory->device,
                              .piece = piece};
    hipError_t status = allocation_add(&made);
    if (status)
        return status_replace(status, hipErrorHostMemoryAlreadyRegistered, hipErrorInvalidValue);
    status = BACKEND_CALL(memory->device->inner, mapping->map, address, bytes, memory->inner);
    if (status) allocation_remove(address, ORIGIN_MAPPED, &made);
    return status;
}

static void free_piece(struct mapped_piece *piece) {
    physical_end_use(piece->memory, PHYSICAL_MAPPED);
    free(piece);
}

hipError_t addresses_map(void *address, size_t bytes, struct physical_memory *memory) {
    size_t most = memory->description.bytes;
    if (!is_mapping_size(bytes) || (most && bytes > most) || (uintptr_t)address % mapping_grain())
        return hipErrorInvalidValue;
    struct mapped_piece *piece = calloc(1, sizeof *piece);
    if (!piece) return hipErrorOutOfMemory;
    if (!physical_add_use(memory, PHYSICAL_MAPPED)) {
        free(piece);
        return hipErrorInvalidValue;
    }
    piece->memory = memory;
    pthread_mutex_lock(&lock);
    hipError_t status = add_mapping(address, bytes, piece);
    pthread_mutex_unlock(&lock);
    if (status) free_piece(piece);
    return status;
}

static bool is_whole_mappings(const char *address, size_t bytes) {
    struct allocation mapping;
    for (size_t done = 0; done < bytes; done += mapping.bytes)
        if (!find_mapping(address + done, &mapping) || mapping.base != address + done ||
            mapping.bytes > bytes - done)
            return false;
    return bytes > 0;
}

/* Visits each mapping that overlaps the range, in order. The caller holds the lock. */
#define FOR_EACH_MAPPING(mapping, start, length)                                                   \
    for (struct allocation mapping = {.base = (start)}; allocation_find_first(                     \
             (mapping).base + (mapping).bytes, (char *)(start) + (length), &(mapping));)

/* The devices whose queued work may need more than `kept` of the range. */
static uint32_t users_of(char *address, size_t bytes, hipMemAccessFlags kept) {
    uint32_t users = 0;
    pthread_mutex_lock(&lock);
    FOR_EACH_MAPPING (mapping, address, bytes) {
        if (mapping.origin != ORIGIN_MAPPED || mapping.access <= kept) continue;
        users |= mapping.lent ? UINT32_MAX : device_bit(mapping.device);
        for (int i = 0; i < device_count(); i++)
            if (mapping.piece->access[i] > kept) users |= device_bit(device_at(i));
    }
    pthread_mutex_unlock(&lock);
    return users;
}

/* A device's fault does not stand in the way, as nothing runs there any more. */
static hipError_t wait_for(uint32_t users) {
    for (int i = 0; i < device_count(); i++)
        if (users >> i & 1 && device_wait(device_at(i), true) == hipErrorIllegalState)
            return hipErrorIllegalState;
    return hipSuccess;
}

static hipError_t check_whole(const char *address, size_t bytes) {
    hipError_t status = runtime_start();
    return status || is_whole_mappings(address, bytes) ? status : hipErrorInvalidValue;
}

static void remove_mappings(char *address, size_t bytes) {
    FOR_EACH_MAPPING (mapping, address, bytes) {
        if (!allocation_remove(mapping.base, ORIGIN_MAPPED, &mapping)) continue;
        BACKEND_CALL(mapping.provider->inner, mapping->unmap, mapping.base, mapping.bytes);
        free_piece(mapping.piece);
    }
}

hipError_t addresses_unmap(void *address, size_t bytes) {
    hipError_t status = check_whole(address, bytes);
    if (!status) status = wait_for(users_of(address, bytes, hipMemAccessFlagsProtNone));
    if (status) return status;
    pthread_mutex_lock(&lock);
    status = check_whole(address, bytes);
    if (!status) remove_mappings(address, bytes);
    pthread_mutex_unlock(&lock);
    return status;
}

hipError_t addresses_free(void *address, size_t bytes) {
    struct allocation reserved;
    hipError_t status = runtime_start();
    if (status) return status;
    if (!reservation_find(address, &reserved) || reserved.base != address ||
        reserved.bytes != bytes)
        return hipErrorInvalidValue;
    status = wait_for(users_of(address, bytes, hipMemAccessFlagsProtNone));
    if (status) return status;
    pthread_mutex_lock(&lock);
    bool removed = reservation_remove(address);
    if (removed) remove_mappings(address, bytes);
    pthread_mutex_unlock(&lock);
    if (removed) BACKEND_CALL(reserved.provider->inner, mapping->unreserve, address, bytes);
    return removed ? hipSuccess : hipErrorInvalidValue;
}

/* ---- Access */

static hipError_t find_user(hipMemLocation location, struct device **user) {
    return status_replace(location_find(location, user), hipErrorInvalidDevice,
                          hipErrorInvalidValue);
}

static hipMemAccessFlags *access_of(struct mapped_piece *piece, const struct device *user) {
    return &piece->access[user ? user->ordinal : HOST_USER];
}

/* To a GPU that provides pinned memory, the CPU devices are the host. Null stands for that. */
static struct backend_device *backend_user(const struct allocation *mapping, int number) {
    if (number >= device_count()) return NULL;
    struct device *user = device_at(number);
    return devices_share_platform(user, mapping->provider) ? user->inner : NULL;
}

static hipError_t check_user(const struct allocation *mapping, const struct device *user) {
    if (mapping->kind == MEMORY_PINNED) return hipSuccess;
    if (!user) return hipErrorInvalidValue;
    return user == mapping->device || peer_is_reachable(user, mapping->device)
               ? hipSuccess
               : hipErrorInvalidDevice;
}

static hipError_t check_access(char *address, size_t bytes, const hipMemAccessDesc *access) {
    struct device *user = NULL;
    if (access->flags > hipMemAccessFlagsProtRead &&
        access->flags != hipMemAccessFlagsProtReadWrite)
        return hipErrorInvalidValue;
    hipError_t status = find_user(access->location, &user);
    FOR_EACH_MAPPING (mapping, address, bytes)
        if (!status) status = check_user(&mapping, user);
    return status;
}

static hipError_t note_access(struct allocation *mapping, void *widest) {
    mapping->access = *(hipMemAccessFlags *)widest;
    return hipSuccess;
}

static hipError_t change_access(const struct allocation *mapping, const hipMemAccessDesc *access) {
    struct device *user = NULL;
    (void)find_user(access->location, &user);
    hipMemAccessFlags *own = access_of(mapping->piece, user);
    if (*own == access->flags) return hipSuccess;
    struct access_change change = {backend_user(mapping, user ? user->ordinal : HOST_USER),
                                   access->flags, access->flags};
    for (int i = 0; i <= HOST_USER; i++) {
        const hipMemAccessFlags *other = &mapping->piece->access[i];
        if (other == own) continue;
        if (*other > change.widest) change.widest = *other;
        if (*other > change.flags && backend_user(mapping, i) == change.user) change.flags = *other;
    }
    hipError_t status = BACKEND_CALL(mapping->provider->inner, mapping->set_access, mapping->base,
                                     mapping->bytes, change);
    if (status) return status;
    *own = access->flags;
    return allocation_edit(mapping->base, note_access, &change.widest);
}

hipError_t addresses_set_access(void *address, size_t bytes, const hipMemAccessDesc *access,
                                size_t count) {
    hipError_t status = check_whole(address, bytes);
    for (size_t i = 0; i < count && !status; i++) status = check_access(address, bytes, &access[i]);
    for (size_t i = 0; i < count && !status; i++)
        status = wait_for(users_of(address, bytes, access[i].flags));
    if (status) return status;
    pthread_mutex_lock(&lock);
    status = check_whole(address, bytes);
    FOR_EACH_MAPPING (mapping, address, bytes) {
        for (size_t i = 0; i < count && !status; i++) status = change_access(&mapping, &access[i]);
    }
    pthread_mutex_unlock(&lock);
    return status;
}

hipError_t addresses_get_access(const void *address, hipMemLocation location,
                                hipMemAccessFlags *flags) {
    struct device *user = NULL;
    hipError_t status = find_user(location, &user);
    if (status) return status;
    struct allocation mapping;
    pthread_mutex_lock(&lock);
    bool found = find_mapping(address, &mapping);
    if (found) *flags = *access_of(mapping.piece, user);
    pthread_mutex_unlock(&lock);
    return found ? hipSuccess : hipErrorInvalidValue;
}

hipError_t addresses_get_memory(const void *address, struct physical_memory **memory) {
    hipError_t status = runtime_start();
    if (status) return status;
    struct allocation mapping;
    pthread_mutex_lock(&lock);
    *memory = find_mapping(address, &mapping) ? object_retain(mapping.piece->memory) : NULL;
    pthread_mutex_unlock(&lock);
    return *memory ? hipSuccess : hipErrorInvalidValue;
}
