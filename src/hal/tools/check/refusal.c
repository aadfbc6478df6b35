#include "hal/tools/check/refusal.h"

#include "hal/tools/check/describe.h"

#include <inttypes.h>

static void describe_address(struct finding *finding, const void *address) {
    struct check_region region;
    if (space_offset(address) < SPACE_BYTES)
        describe_memory(finding, space_offset(address));
    else if (space_find_outside(address, &region))
        describe_memory(finding,
                        region.offset + (uint64_t)((const char *)address - region.address));
}

void check_refused_range(const void *address, size_t bytes) {
    struct trace trace = trace_of_caller();
    struct finding finding;
    if (!finding_begin(&finding, FINDING_OUT_OF_BOUNDS, trace_key(&trace), 0)) return;
    finding_note(&finding, &trace, "a copy or fill of %s is out of bounds, and is not done",
                 phrase_bytes(bytes).text);
    describe_address(&finding, address);
    finding_send(&finding);
}

void check_refused_free(const void *address) {
    struct trace trace = trace_of_caller();
    struct finding finding;
    if (!finding_begin(&finding, FINDING_INVALID_FREE, trace_key(&trace), 0)) return;
    finding_note(&finding, &trace,
                 "free of %#" PRIxPTR ", which is no live allocation of this kind",
                 (uintptr_t)address);
    describe_address(&finding, address);
    finding_send(&finding);
}
