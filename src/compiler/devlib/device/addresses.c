/* Between a pointer and the 32 bits that AMD has for it in shared and in private memory.
 *
 * The way back goes through an integer, since the result may lie in any variable of that memory. */
#include "device.h"

#define NULL_ADDRESS UINT32_MAX

/* No shared variable lies this far from the origin. Shared memory is aligned to twice as much, so
 * the low half of a flat address is either its offset or is not this small. */
enum { SHARED_REACH = 1 << 19 };

/* The address with these low bits that is nearest to the reference. */
static uint64_t nearest(uint32_t low, const void *reference) {
    return (uint64_t)reference + (uint64_t)(int32_t)(low - (uint32_t)(uint64_t)reference);
}

uint32_t __anyhip_narrow_shared(const void *pointer, const void *origin) {
    const uint32_t offset = (uint32_t)((uint64_t)pointer - (uint64_t)origin);
    return pointer ? offset : NULL_ADDRESS;
}

/* On AMD the low half of a flat address is the offset too, and programs use either. */
void *__anyhip_widen_shared(uint32_t address, const void *origin) {
    const bool is_offset = address + SHARED_REACH < 2 * SHARED_REACH;
    const uint64_t from_offset = (uint64_t)origin + (uint64_t)(int32_t)address;
    const uint64_t from_low_half = nearest(address, origin);
    const uint64_t flat = is_offset ? from_offset : from_low_half;
    return (void *)(address == NULL_ADDRESS ? 0 : flat);
}

uint32_t __anyhip_narrow_private(const void *pointer) {
    return pointer ? (uint32_t)(uint64_t)pointer : NULL_ADDRESS;
}

/* The landmark is another of the thread's variables. */
void *__anyhip_widen_private(uint32_t address, const void *landmark) {
    const uint64_t flat = nearest(address, landmark);
    return (void *)(address == NULL_ADDRESS ? 0 : flat);
}
