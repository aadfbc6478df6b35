/* The public calls that find a call by its name. */
#include "runtime/api/result.h"

#include <dlfcn.h>
#include <hip/hip_version.h>
#include <stdio.h>
#include <string.h>

/* NOLINTBEGIN(readability-redundant-parentheses): they belong to __typeof__ */
__typeof__(hipGetProcAddress) hipGetProcAddress_spt;
__typeof__(hipGetDriverEntryPoint) hipGetDriverEntryPoint_spt;
/* NOLINTEND(readability-redundant-parentheses) */

_Static_assert(HIP_GET_PROC_ADDRESS_PER_THREAD_DEFAULT_STREAM == hipEnablePerThreadDefaultStream,
               "both calls take the same flags");

/* Programs pass 100 * major + minor, as documented, or HIP_VERSION. */
static bool is_before_hip_6(int version) { return version < 600; }

static void *with_suffix(void *library, const char *name, const char *suffix) {
    char full[128];
    return snprintf(full, sizeof full, "%s%s", name, suffix) < (int)sizeof full
               ? dlsym(library, full)
               : NULL;
}

static void *own_symbol(const char *name, int version, bool per_thread) {
    static const char anchor;
    Dl_info self;
    void *library = dladdr(&anchor, &self) ? dlopen(self.dli_fname, RTLD_LAZY | RTLD_NOLOAD) : NULL;
    if (!library) return NULL;
    void *symbol = per_thread ? with_suffix(library, name, "_spt") : NULL;
    /* HIP 6 gave some calls a larger structure, under a revised name. */
    if (!symbol && !is_before_hip_6(version)) symbol = with_suffix(library, name, "R0600");
    if (!symbol) symbol = dlsym(library, name);
    dlclose(library);
    return symbol;
}

static hipError_t find_call(const char *name, void **function, int version, uint64_t flags,
                            hipDriverProcAddressQueryResult *result) {
    if (!name || !function || flags > hipEnablePerThreadDefaultStream) return hipErrorInvalidValue;
    bool is_ours = strncmp(name, "hip", 3) == 0 || strncmp(name, "__hip", 5) == 0;
    *function =
        is_ours ? own_symbol(name, version, flags == hipEnablePerThreadDefaultStream) : NULL;
    if (result)
        *result = *function ? HIP_GET_PROC_ADDRESS_SUCCESS : HIP_GET_PROC_ADDRESS_SYMBOL_NOT_FOUND;
    return *function ? hipSuccess : hipErrorInvalidValue;
}

static hipError_t find_entry_point(const char *name, void **function, uint64_t flags,
                                   hipDriverEntryPointQueryResult *result) {
    hipError_t status = find_call(name, function, HIP_VERSION, flags, NULL);
    if (result) *result = status ? hipDriverEntryPointSymbolNotFound : hipDriverEntryPointSuccess;
    return status;
}

static uint64_t per_thread_by_default(uint64_t flags) {
    return flags ? flags : hipEnablePerThreadDefaultStream;
}

hipError_t hipGetProcAddress(const char *name, void **function, int version, uint64_t flags,
                             hipDriverProcAddressQueryResult *result) {
    return api_result(find_call(name, function, version, flags, result));
}

hipError_t hipGetProcAddress_spt(const char *name, void **function, int version, uint64_t flags,
                                 hipDriverProcAddressQueryResult *result) {
    return api_result(find_call(name, function, version, per_thread_by_default(flags), result));
}

hipError_t hipGetDriverEntryPoint(const char *name, void **function, unsigned long long flags,
                                  hipDriverEntryPointQueryResult *result) {
    return api_result(find_entry_point(name, function, flags, result));
}

hipError_t hipGetDriverEntryPoint_spt(const char *name, void **function, unsigned long long flags,
                                      hipDriverEntryPointQueryResult *result) {
    return api_result(find_entry_point(name, function, per_thread_by_default(flags), result));
}
