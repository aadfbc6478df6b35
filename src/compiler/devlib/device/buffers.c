/* Accesses through a buffer resource, and loads straight into shared memory.
 *
 * Each word of an access is checked on its own. Out of bounds, a load gives 0 and a store does
 * nothing. front/buffers.c defines the intrinsics on top of these functions. */
#include "builtins.h"

/* In the resource's second word, then in its fourth. */
enum { STRIDE_SHIFT = 16, STRIDE_MASK = 0x3fff, SWIZZLE_SHIFT = 31 };
enum { GROUP_SHIFT = 21, ADDS_LANE = 1 << 23, IS_RDNA = 1 << 24, CHECK_SHIFT = 28 };

/* How RDNA checks. Earlier GPUs leave these bits clear. */
enum bounds_check { CHECK_RECORD, CHECK_INDEX, CHECK_NOT_EMPTY, CHECK_OFFSET };

/* The bits of a policy that pass by a cache: glc or sc0, dlc, sc1 or a scope, and volatile. */
#define COHERENT 0x8000001dU

#define PLACE                                                                                      \
    uint4 resource, bool is_indexed, uint32_t index, uint32_t offset, uint32_t scalar_offset,      \
        IGNORED uint32_t policy
#define PLACE_AT(word) resource, is_indexed, index, offset + (4 * (word)), scalar_offset, policy

uint4 __amdgcn_make_buffer_rsrc_p8_p0(void *base, uint16_t stride, uint64_t records,
                                      uint32_t flags) {
    const uint64_t address = (uint64_t)base;
    return (uint4){(uint32_t)address, (address >> 32 & 0xffff) | ((uint32_t)stride << STRIDE_SHIFT),
                   (uint32_t)records, flags};
}

uint4 __amdgcn_make_buffer_rsrc_p8_p1(void *base, uint16_t stride, uint64_t records,
                                      uint32_t flags) {
    return __amdgcn_make_buffer_rsrc_p8_p0(base, stride, records, flags);
}

static uint32_t stride_of(uint4 resource) { return resource.y >> STRIDE_SHIFT & STRIDE_MASK; }

static bool is_within(uint4 resource, bool is_indexed, uint32_t index, uint64_t end) {
    const uint32_t records = resource.z;
    const uint32_t stride = stride_of(resource);
    const enum bounds_check check = resource.w >> CHECK_SHIFT & 3;
    const bool has_records = (check == CHECK_RECORD) & is_indexed & (stride != 0);
    const bool in_record = (index < records) & (!(resource.w & IS_RDNA) | (end <= stride));
    const bool otherwise = check == CHECK_NOT_EMPTY ? records != 0 : end <= records;
    if (check == CHECK_INDEX) return index < records;
    return has_records ? in_record : otherwise;
}

/* A swizzled buffer keeps the same word of 8 to 64 records together. */
static uint32_t position_of(uint4 resource, uint32_t index, uint32_t offset) {
    const uint32_t stride = stride_of(resource);
    const uint32_t group = 8U << (resource.w >> GROUP_SHIFT & 3);
    const uint32_t within = index & (group - 1);
    const uint32_t swizzled =
        ((index - within) * stride) + ((offset & ~3U) * group) + (4 * within) + (offset & 3);
    return resource.y >> SWIZZLE_SHIFT ? swizzled : (index * stride) + offset;
}

static char *address_of(uint4 resource, uint32_t index, uint32_t offset, uint32_t scalar_offset) {
    if (resource.w & ADDS_LANE) index += __anyhip_lane_id();
    char *base = (char *)(resource.x | (uint64_t)(resource.y & 0xffff) << 32);
    return base + scalar_offset + position_of(resource, index, offset);
}

/* Null if it is out of bounds. */
void *__anyhip_buffer_address(PLACE, uint32_t bytes) {
    char *address = address_of(resource, index, offset, scalar_offset);
    return is_within(resource, is_indexed, index, (uint64_t)offset + bytes) ? address : 0;
}

typedef uint16_t plain_short __attribute__((may_alias));
typedef uint32_t plain_word __attribute__((may_alias));

#define LOAD(Type, address) (policy & COHERENT ? *(volatile Type *)(address) : *(Type *)(address))
#define STORE(Type, address, value)                                                                \
    (policy & COHERENT ? (void)(*(volatile Type *)(address) = (Type)(value))                       \
                       : (void)(*(Type *)(address) = (Type)(value)))

static uint32_t load_part(const void *address, uint32_t bytes, uint32_t policy) {
    if (bytes == 1) return LOAD(uint8_t, address);
    return bytes == 2 ? LOAD(plain_short, address) : LOAD(plain_word, address);
}

static void store_part(void *address, uint32_t bytes, uint32_t policy, uint32_t value) {
    if (bytes == 1)
        STORE(uint8_t, address, value);
    else if (bytes == 2)
        STORE(plain_short, address, value);
    else
        STORE(plain_word, address, value);
}

/* How many of an access's bytes lie in that word. */
static uint32_t bytes_in_word(uint32_t bytes, uint32_t word) {
    return bytes <= 4 * word ? 0 : __builtin_elementwise_min(bytes - (4 * word), 4U);
}

static __attribute__((always_inline)) uint32_t load_word(PLACE, uint32_t bytes) {
    if (bytes == 0 || !is_within(resource, is_indexed, index, (uint64_t)offset + bytes)) return 0;
    return load_part(address_of(resource, index, offset, scalar_offset), bytes, policy);
}

static __attribute__((always_inline)) void store_word(PLACE, uint32_t bytes, uint32_t value) {
    if (bytes != 0 && is_within(resource, is_indexed, index, (uint64_t)offset + bytes))
        store_part(address_of(resource, index, offset, scalar_offset), bytes, policy, value);
}

#define EACH_WORD(STEP) STEP(0), STEP(1), STEP(2), STEP(3)

uint4 __anyhip_buffer_load(PLACE, uint32_t bytes) {
#define LOADED(word) load_word(PLACE_AT(word), bytes_in_word(bytes, word))
    return (uint4){EACH_WORD(LOADED)};
}

void __anyhip_buffer_store(PLACE, uint32_t bytes, uint4 words) {
#define STORED(word) store_word(PLACE_AT(word), bytes_in_word(bytes, word), words[word])
    EACH_WORD(STORED);
}

/* A byte or a short fills a word, and three words take the room of four. */
static void place_in_shared(char *target, uint32_t bytes, uint4 words) {
    plain_word *own = (plain_word *)(target + (__anyhip_lane_id() * (bytes > 4 ? 16 : 4)));
#define PLACED(word) (bytes_in_word(bytes, word) ? (void)(own[word] = words[word]) : (void)0)
    EACH_WORD(PLACED);
}

void __anyhip_buffer_load_to_shared(PLACE, uint32_t bytes, char *target) {
    place_in_shared(target, bytes, __anyhip_buffer_load(PLACE_AT(0), bytes));
}

void __amdgcn_global_load_lds(const char *source, char *target, uint32_t bytes, int32_t offset,
                              uint32_t policy) {
#define FETCHED(word)                                                                              \
    (bytes_in_word(bytes, word)                                                                    \
         ? load_part(source + offset + (4 * (word)), bytes_in_word(bytes, word), policy)           \
         : 0)
    place_in_shared(target + offset, bytes, (uint4){EACH_WORD(FETCHED)});
}

#define DEFINE_LOAD_TO_LDS(space)                                                                  \
    void __amdgcn_load_to_lds_##space(const char *source, char *target, uint32_t bytes,            \
                                      int32_t offset, uint32_t policy) {                           \
        __amdgcn_global_load_lds(source, target, bytes, offset, policy);                           \
    }
DEFINE_LOAD_TO_LDS(p0)
DEFINE_LOAD_TO_LDS(p1)
