/* The runtime's own linker. In ROCm it takes only SPIR-V, which anyhip cannot read, so a link never
 * gets an input. hipRTC's linker takes bitcode. */
#include "base/diagnostic.h"
#include "base/file.h"
#include "runtime/api/result.h"
#include "runtime/core/object.h"
#include "runtime/core/status.h"

#include <stdlib.h>

static hipError_t create(unsigned count, const hipJitOption *options, void *const *values,
                         hipLinkState_t *link) {
    if (!link || (count && (!options || !values))) return hipErrorInvalidValue;
    for (unsigned i = 0; i < count; i++)
        if (options[i] <= hipJitOptionNumOptions) return hipErrorInvalidValue; /* NVIDIA's */
    struct object *state = malloc(sizeof *state);
    *link = state ? object_publish(state, OBJECT_LINK, free) : NULL;
    return status_of_allocation(*link);
}

hipError_t hipLinkCreate(unsigned option_count, hipJitOption *options, void **values,
                         hipLinkState_t *link) {
    return api_result(create(option_count, options, values, link));
}

static hipError_t add(hipLinkState_t link, hipJitInputType type, bool is_readable) {
    if (type != hipJitInputSpirv) return hipErrorInvalidValue;
    if (!object_peek(OBJECT_LINK, link)) return hipErrorInvalidHandle;
    if (!is_readable) return hipErrorInvalidConfiguration;
    report_error("SPIR-V cannot be linked: compile the source with hipcc or hipRTC");
    return hipErrorNotSupported;
}

hipError_t hipLinkAddData(hipLinkState_t link, hipJitInputType type, void *data, size_t bytes,
                          const char *name, unsigned option_count, hipJitOption *options,
                          void **values) {
    (void)name, (void)option_count, (void)options, (void)values;
    return api_result(data && bytes ? add(link, type, true) : hipErrorInvalidImage);
}

hipError_t hipLinkAddFile(hipLinkState_t link, hipJitInputType type, const char *path,
                          unsigned option_count, hipJitOption *options, void **values) {
    (void)option_count, (void)options, (void)values;
    return api_result(link ? add(link, type, path && file_exists(path)) : hipErrorInvalidHandle);
}

hipError_t hipLinkComplete(hipLinkState_t link, void **image, size_t *bytes) {
    bool is_valid = image && bytes && object_peek(OBJECT_LINK, link);
    return api_result(is_valid ? hipErrorInvalidConfiguration : hipErrorInvalidValue);
}

hipError_t hipLinkDestroy(hipLinkState_t link) {
    SCOPED struct object *state = object_acquire(OBJECT_LINK, link);
    return api_result(state && object_revoke(state) ? hipSuccess : hipErrorInvalidValue);
}
