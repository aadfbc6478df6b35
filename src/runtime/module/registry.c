/* Registering is cheap and starts nothing: it only notes host addresses and names.
 *
 * An image is unregistered both at dlclose and at exit, and in both cases static destructors that
 * run later may still launch its kernels. So unregistering only marks the image as retired. It is
 * removed when the next image arrives, which is the first moment at which its addresses can be
 * reused. */
#include "runtime/module/registry.h"

#include "base/map.h"
#include "base/memory.h"
#include "runtime/core/exit.h"
#include "runtime/core/status.h"
#include "runtime/core/target.h"
#include "runtime/memory/managed_variable.h"
#include "runtime/module/module.h"

#include <dlfcn.h>

struct registration {
    struct module *module;
    ARRAY(const void *) host_addresses;
    bool retired;
    struct registration *next; /* in `retired_images` */
};

/* A template's instance can be in several images under one host address. The first image's symbol
 * is used, and the newest symbol comes second in the list. */
struct symbol {
    struct registration *registration;
    const char *name;
    hipFunction_t function; /* once it has been looked up */
    struct symbol *next;
};

static pthread_rwlock_t lock = PTHREAD_RWLOCK_WRITER_NONRECURSIVE_INITIALIZER_NP;
static struct map kernels, variables; /* from a host address to its first symbol */
static struct registration *retired_images;
static atomic_bool some_lost; /* an image or symbol, for want of memory */

/* Returns whether there was memory. */
static bool add_symbol_locked(struct map *symbols, struct registration *registration,
                              const void *host_address, const char *name) {
    struct symbol *first = map_get(symbols, host_address);
    const struct symbol *newest = first && first->next ? first->next : first;
    if (newest && newest->registration == registration) return true;
    struct symbol *symbol = malloc(sizeof *symbol);
    if (!symbol || !ARRAY_TRY_PUSH(&registration->host_addresses, host_address) ||
        (!first && !map_try_put(symbols, host_address, symbol))) {
        free(symbol);
        return false;
    }
    *symbol = (struct symbol){registration, name, .next = first ? first->next : NULL};
    if (first) first->next = symbol;
    return true;
}

static void add_symbol(struct map *symbols, struct registration *registration,
                       const void *host_address, const char *name) {
    pthread_rwlock_wrlock(&lock);
    if (!registration || !add_symbol_locked(symbols, registration, host_address, name))
        some_lost = true;
    pthread_rwlock_unlock(&lock);
}

static void remove_symbol(struct map *symbols, const struct registration *registration,
                          const void *host_address) {
    struct symbol *first = map_remove(symbols, host_address), **link = &first;
    while (*link && (*link)->registration != registration) link = &(*link)->next;
    struct symbol *symbol = *link;
    if (symbol) *link = symbol->next;
    free(symbol);
    if (first) map_put_reserved(symbols, host_address, first);
}

/* Returns the list of retired images, whose symbols are gone. */
static struct registration *remove_retired(void) {
    pthread_rwlock_wrlock(&lock);
    struct registration *removed = retired_images;
    retired_images = NULL;
    for (const struct registration *each = removed; each; each = each->next) {
        ARRAY_FOR_EACH (host_address, &each->host_addresses) {
            remove_symbol(&kernels, each, *host_address);
            remove_symbol(&variables, each, *host_address);
        }
    }
    pthread_rwlock_unlock(&lock);
    return removed;
}

/* Waits only if memory has run out, as the caller holds the dynamic loader's lock. A child of fork
 * has no devices to unload from. */
static void close_images(struct registration *list) {
    for (struct registration *next = NULL; list; list = next) {
        next = list->next;
        if (!module_is_loaded(list->module) || runtime_is_running()) module_close(list->module);
        ARRAY_FREE(&list->host_addresses);
        free(list);
    }
}

struct registration *registry_add_image(const void *image) {
    const void *likely = target_likely_image(image);
    if (likely) platforms_announce_image(likely);
    struct registration *removed = remove_retired();
    /* Not for a library that is opened again and again, as exit's list never shrinks. */
    if (!removed) exit_wait_from_here();
    close_images(removed);
    struct registration *registration = calloc(1, sizeof *registration);
    if (registration && target_add_image(image)) {
        registration->module = module_create(image, NULL);
        if (registration->module) return registration;
        target_remove_image(image);
    }
    free(registration);
    some_lost = true;
    return NULL;
}

void registry_retire_image(struct registration *registration) {
    if (!registration) return;
    target_remove_image(registration->module->image);
    pthread_rwlock_wrlock(&lock);
    registration->retired = true;
    registration->next = retired_images;
    retired_images = registration;
    pthread_rwlock_unlock(&lock);
}

static hipError_t unknown_address(hipError_t status) {
    return some_lost ? hipErrorOutOfMemory : status;
}

/* What a symbol says, for use without the lock. */
struct sighting {
    hipFunction_t function; /* if set, the others are not */
    struct module *module;  /* with a reference */
    const char *name;
};

static struct sighting look_up(const struct map *symbols, const void *host_address) {
    struct sighting seen = {0};
    pthread_rwlock_rdlock(&lock);
    const struct symbol *symbol = map_get(symbols, host_address);
    while (symbol && symbol->registration->retired && symbol->next) symbol = symbol->next;
    bool retired = symbol && symbol->registration->retired;
    if (symbol && symbol->function && !retired)
        seen.function = symbol->function;
    else if (symbol)
        seen = (struct sighting){NULL, object_retain(symbol->registration->module), symbol->name};
    pthread_rwlock_unlock(&lock);

    Dl_info library;
    if (!retired || dladdr(seen.name, &library)) return seen;
    object_release(seen.module);
    return (struct sighting){0};
}

static void remember_function(const void *host_address, const struct function *function) {
    pthread_rwlock_wrlock(&lock);
    for (struct symbol *symbol = map_get(&kernels, host_address); symbol; symbol = symbol->next)
        if (symbol->registration->module == function->module)
            symbol->function = function->object.handle;
    pthread_rwlock_unlock(&lock);
}

hipError_t registry_function(const void *host_address, struct function **function) {
    hipError_t status = runtime_start();
    if (status) return status;
    struct sighting seen = look_up(&kernels, host_address);
    SCOPED struct module *module = seen.module;
    if (!module) {
        /* As in ROCm, a hipFunction_t serves in place of a host address. */
        *function = object_acquire(OBJECT_FUNCTION, seen.function ? seen.function : host_address);
        return *function ? hipSuccess : unknown_address(hipErrorInvalidDeviceFunction);
    }
    status = module_function(module, seen.name, function);
    if (!status) (*function)->host_address = host_address;
    if (!status) remember_function(host_address, *function);
    return status_replace(status, hipErrorNotFound, hipErrorInvalidDeviceFunction);
}

static hipError_t find_variable(const void *host_address, bool exposed, void **address,
                                size_t *bytes) {
    struct device *device = NULL;
    hipError_t status = device_current(&device);
    if (status) return status;
    struct sighting seen = look_up(&variables, host_address);
    SCOPED struct module *module = seen.module;
    if (!module) return unknown_address(hipErrorInvalidSymbol);
    status = module_variable(module, device, seen.name, address, bytes);
    if (!status && exposed) module_expose_variable(module, device, seen.name);
    return status_replace(status, hipErrorNotFound, hipErrorInvalidSymbol);
}

bool registry_has_variable(const void *host_address) {
    SCOPED struct module *module = look_up(&variables, host_address).module;
    return module != NULL;
}

hipError_t registry_variable(const void *host_address, void **address, size_t *bytes) {
    return find_variable(host_address, false, address, bytes);
}

void registry_add_kernel(struct registration *registration, const void *host_address,
                         const char *name) {
    add_symbol(&kernels, registration, host_address, name);
}

void registry_add_variable(struct registration *registration, const void *host_address,
                           const char *name) {
    add_symbol(&variables, registration, host_address, name);
}

void registry_add_managed(struct registration *registration, const char *name, void **storage,
                          const void *initial, size_t bytes, size_t alignment) {
    if (registration)
        module_add_managed(registration->module, name, storage, initial, bytes, alignment);
    else if (!*storage)
        *storage = managed_variable_create(initial, bytes, alignment); /* for host code */
    if (*storage)
        add_symbol(&variables, registration, *storage, name);
    else
        some_lost = true;
}

hipError_t registry_expose_variable(const void *host_address, void **address, size_t *bytes) {
    return find_variable(host_address, true, address, bytes);
}
