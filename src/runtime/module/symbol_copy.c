#include "runtime/module/symbol_copy.h"

#include "runtime/core/target.h"
#include "runtime/memory/transfer_forms.h"
#include "runtime/module/registry.h"

/* `usual` is the direction between the variable and the host. */
static hipError_t find_in_symbol(const void *symbol, size_t bytes, size_t offset,
                                 hipMemcpyKind kind, hipMemcpyKind usual, void **address) {
    size_t size = 0;
    hipError_t status = registry_variable(symbol, address, &size);
    if (status) return status;
    if (offset > size || bytes > size - offset) return hipErrorInvalidValue;
    *address = (char *)*address + offset;
    bool fits = kind == usual || copy_is_within_device(kind) ||
                (kind == hipMemcpyDefault && !target_is_strict());
    return fits ? hipSuccess : hipErrorInvalidMemcpyDirection;
}

struct transfer copy_to_symbol(const void *symbol, const void *from, size_t bytes, size_t offset,
                               hipMemcpyKind kind) {
    void *to = NULL;
    hipError_t status = find_in_symbol(symbol, bytes, offset, kind, hipMemcpyHostToDevice, &to);
    return status ? transfer_refused(status) : copy_1d(to, from, bytes, kind);
}

struct transfer copy_from_symbol(void *to, const void *symbol, size_t bytes, size_t offset,
                                 hipMemcpyKind kind) {
    void *from = NULL;
    hipError_t status = find_in_symbol(symbol, bytes, offset, kind, hipMemcpyDeviceToHost, &from);
    return status ? transfer_refused(status) : copy_1d(to, from, bytes, kind);
}
