#include "runtime/texture/reference.h"

#include "base/memory.h"
#include "base/text.h"
#include "runtime/core/status.h"
#include "runtime/memory/transfer_forms.h"
#include "runtime/module/module.h"
#include "runtime/module/registry.h"

#include <string.h>

/* A code object's variable has no host side, so the runtime lends one. */
struct lent_reference {
    textureReference reference;
    hipModule_t module;
    char name[];
};

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static ARRAY(struct lent_reference *) lent;

static void forget_unloaded(void) {
    size_t kept = 0;
    ARRAY_FOR_EACH (entry, &lent) {
        if (object_peek(OBJECT_MODULE, (*entry)->module)) {
            lent.items[kept++] = *entry;
            continue;
        }
        free(*entry);
    }
    lent.count = kept;
}

static textureReference *lend(hipModule_t module, const char *name) {
    ARRAY_FOR_EACH (entry, &lent)
        if ((*entry)->module == module && string_equals((*entry)->name, name))
            return &(*entry)->reference;
    forget_unloaded();
    struct lent_reference *made = malloc(sizeof *made + strlen(name) + 1);
    if (!made || !ARRAY_TRY_PUSH(&lent, made)) {
        free(made);
        return NULL;
    }
    *made = (struct lent_reference){.module = module};
    memcpy(made->name, name, strlen(name) + 1);
    return &made->reference;
}

static hipError_t find_in_module(hipModule_t handle, const char *name, char **address,
                                 size_t *bytes) {
    SCOPED struct module *module = object_acquire(OBJECT_MODULE, handle);
    struct device *device = NULL;
    hipError_t status = module ? device_current(&device) : hipErrorInvalidHandle;
    return status ? status : module_variable(module, device, name, (void **)address, bytes);
}

hipError_t reference_find_on_device(const textureReference *reference, char **address) {
    size_t bytes = 0;
    hipError_t status = registry_variable(reference, (void **)address, &bytes);
    pthread_mutex_lock(&lock);
    ARRAY_FOR_EACH (entry, &lent)
        if (&(*entry)->reference == reference)
            status = find_in_module((*entry)->module, (*entry)->name, address, &bytes);
    pthread_mutex_unlock(&lock);
    return status || bytes == sizeof *reference ? status : hipErrorInvalidSymbol;
}

hipError_t reference_of_module(textureReference **reference, hipModule_t module, const char *name) {
    char *address = NULL;
    size_t bytes = 0;
    hipError_t status = find_in_module(module, name, &address, &bytes);
    if (!status && bytes != sizeof **reference) status = hipErrorNotFound;
    if (status) return status;
    pthread_mutex_lock(&lock);
    *reference = lend(module, name);
    pthread_mutex_unlock(&lock);
    return status_of_allocation(*reference);
}

hipError_t reference_store_binding(const textureReference *reference, hipTextureObject_t object) {
    char *variable = NULL;
    hipTextureObject_t former = NULL;
    hipError_t status = reference_find_on_device(reference, &variable);
    char *field = status ? NULL : variable + offsetof(textureReference, textureObject);
    if (!status)
        status =
            transfer_now(copy_1d((void *)&former, field, sizeof former, hipMemcpyDeviceToHost));
    if (!status)
        status =
            transfer_now(copy_1d(field, (void *)&object, sizeof object, hipMemcpyHostToDevice));
    /* HIP takes the variable as const, yet writes to it. */
    if (!status) ((textureReference *)reference)->textureObject = object;
    texture_destroy(status ? object : former);
    return status;
}

static hipTextureDesc sampling_of(const textureReference *reference) {
    hipTextureDesc sampling = {
        .filterMode = reference->filterMode,
        .readMode = reference->readMode,
        .sRGB = reference->sRGB,
        .normalizedCoords = reference->normalized,
        .maxAnisotropy = reference->maxAnisotropy,
        .mipmapFilterMode = reference->mipmapFilterMode,
        .mipmapLevelBias = reference->mipmapLevelBias,
        .minMipmapLevelClamp = reference->minMipmapLevelClamp,
        .maxMipmapLevelClamp = reference->maxMipmapLevelClamp,
    };
    memcpy(sampling.addressMode, reference->addressMode, sizeof sampling.addressMode);
    return sampling;
}

hipError_t reference_bind(const textureReference *reference, hipResourceDesc resource,
                          size_t *offset) {
    if (!reference) return hipErrorInvalidSymbol;
    hipTextureObject_t object = NULL;
    struct texture_settings settings = {
        .resource = resource, .sampling = sampling_of(reference), .starts_at_any_texel = offset};
    hipError_t status = texture_create(&object, &settings);
    if (!status) status = reference_store_binding(reference, object);
    if (!status && offset) *offset = 0;
    return status;
}
