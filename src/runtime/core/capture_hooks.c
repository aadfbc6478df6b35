#include "runtime/core/capture_hooks.h"

_Atomic(const struct capture_hooks *) capture_hooks;

hipError_t capture_check(enum capture_conflict conflict, void *subject) {
    const struct capture_hooks *hooks = capture_hooks;
    return hooks ? hooks->check(conflict, subject) : hipSuccess;
}
