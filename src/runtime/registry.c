/* Registering is cheap and starts nothing: it only notes host addresses and names.
 *
 * An image is unregistered both at dlclose and at exit, and in both cases static destructors that
 * run later may still launch its kernels. So that only marks it as retired. It is removed when the
 * next image arrives, which is the first moment at which its addresses can be reused. */
#include "runtime/registry.h"

#include "base/map.h"
#include "runtime/api.h"
#include "runtime/exit.h"

#include <dlfcn.h>

/* What clang passes to __hipRegisterFatBinary. */
struct image_wrapper {
    uint32_t magic, version;
    const void *image;
};

struct registration {
    struct module *module;
    ARRAY(const void *) host_addresses;
    bool retired;
};

/* A template's instance can be in several images under one host address. The first counts, and the
 * newest follows it. */
struct symbol {
    struct registration *registration;
    const char *name;
    hipFunction_t function; /* once it has been looked up */
    struct symbol *next;
};

static pthread_rwlock_t lock = PTHREAD_RWLOCK_WRITER_NONRECURSIVE_INITIALIZER_NP;
static struct map kernels, variables; /* from a host address to its first symbol */
static ARRAY(struct registration *) registrations;
static size_t retired_count;

typedef ARRAY(struct module *) module_array;

static void add_symbol(struct map *symbols, struct registration *registration,
                       const void *host_address, const char *name) {
    pthread_rwlock_wrlock(&lock);
    struct symbol *first = map_get(symbols, host_address);
    const struct symbol *newest = first && first->next ? first->next : first;
    if (!newest || newest->registration != registration) {
        struct symbol *symbol = xcalloc(1, sizeof *symbol);
        *symbol = (struct symbol){registration, name, .next = first ? first->next : NULL};
        if (first)
            first->next = symbol;
        else
            map_put(symbols, host_address, symbol);
        ARRAY_PUSH(&registration->host_addresses, host_address);
    }
    pthread_rwlock_unlock(&lock);
}

static void remove_symbol(struct map *symbols, const struct registration *registration,
                          const void *host_address) {
    struct symbol *first = map_remove(symbols, host_address), **link = &first;
    while (*link && (*link)->registration != registration) link = &(*link)->next;
    struct symbol *symbol = *link;
    if (symbol) *link = symbol->next;
    free(symbol);
    if (first) map_put(symbols, host_address, first);
}

static void remove_retired(module_array *removed) {
    size_t kept = 0;
    for (size_t i = 0; i < registrations.count; i++) {
        struct registration *registration = registrations.items[i];
        if (!registration->retired) {
            registrations.items[kept++] = registration;
            continue;
        }
        ARRAY_FOR_EACH (host_address, &registration->host_addresses) {
            remove_symbol(&kernels, registration, *host_address);
            remove_symbol(&variables, registration, *host_address);
        }
        ARRAY_PUSH(removed, registration->module);
        ARRAY_FREE(&registration->host_addresses);
        free(registration);
    }
    registrations.count = kept;
    retired_count = 0;
}

/* Never waits, as the caller holds the dynamic loader's lock. A child of fork has no devices to
 * unload from. */
static void close_modules(module_array *modules) {
    ARRAY_FOR_EACH (module, modules)
        if (!module_is_loaded(*module) || runtime_is_running()) module_close(*module);
    ARRAY_FREE(modules);
}

void **__hipRegisterFatBinary(const void *wrapper) {
    struct registration *registration = xcalloc(1, sizeof *registration);
    const void *image = ((const struct image_wrapper *)wrapper)->image;
    platforms_announce_image(image);
    registration->module = module_create(image, NULL);
    module_array removed = {0};
    pthread_rwlock_wrlock(&lock);
    /* Not for a library that is opened again and again, as exit's list never shrinks. */
    if (retired_count)
        remove_retired(&removed);
    else
        exit_wait_from_here();
    ARRAY_PUSH(&registrations, registration);
    pthread_rwlock_unlock(&lock);
    close_modules(&removed);
    return (void **)registration;
}

void __hipUnregisterFatBinary(void **handle) {
    pthread_rwlock_wrlock(&lock);
    ((struct registration *)handle)->retired = true;
    retired_count++;
    pthread_rwlock_unlock(&lock);
}

#define UNUSED __attribute__((unused))

void __hipRegisterFunction(void **handle, const void *host_address, UNUSED const char *unused_name,
                           const char *name, UNUSED unsigned thread_limit,
                           UNUSED void *thread_index, UNUSED void *block_index, UNUSED void *block,
                           UNUSED void *grid, UNUSED int *warp_size) {
    add_symbol(&kernels, (struct registration *)handle, host_address, name);
}

void __hipRegisterVar(void **handle, void *host_address, UNUSED const char *unused_name,
                      const char *name, UNUSED int is_extern, UNUSED size_t bytes,
                      UNUSED int is_constant, UNUSED int is_global) {
    add_symbol(&variables, (struct registration *)handle, host_address, name);
}

void __hipRegisterManagedVar(void **handle, void **storage, const void *initial, const char *name,
                             size_t bytes, unsigned alignment) {
    struct registration *registration = (struct registration *)handle;
    module_add_managed(registration->module, name, storage, initial, bytes, alignment);
    if (*storage) add_symbol(&variables, registration, *storage, name);
}

struct image registry_target(void) {
    /* Libraries register before the executable, so the last image is the program's own. */
    struct image target = {0};
    pthread_rwlock_rdlock(&lock);
    bool found = false;
    for (size_t i = registrations.count; i-- > 0 && !found;)
        found = !registrations.items[i]->retired &&
                !image_read(registrations.items[i]->module->image, IMAGE_SIZE_UNKNOWN, &target);
    pthread_rwlock_unlock(&lock);
    return found ? target : (struct image){.warp_size = 32, .architecture = "gfx1030"};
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
        return *function ? hipSuccess : hipErrorInvalidDeviceFunction;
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
    if (!module) return hipErrorInvalidSymbol;
    status = module_variable(module, device, seen.name, address, bytes);
    if (!status && exposed) module_expose_variable(module, device, seen.name);
    return status_replace(status, hipErrorNotFound, hipErrorInvalidSymbol);
}

hipError_t registry_variable(const void *host_address, void **address, size_t *bytes) {
    return find_variable(host_address, false, address, bytes);
}

hipError_t hipGetSymbolAddress(void **address, const void *symbol) {
    size_t bytes = 0;
    return api_result(address ? find_variable(symbol, true, address, &bytes)
                              : hipErrorInvalidValue);
}

hipError_t hipGetSymbolSize(size_t *bytes, const void *symbol) {
    void *address = NULL;
    return api_result(bytes ? registry_variable(symbol, &address, bytes) : hipErrorInvalidValue);
}
