/* What malloc, new and their kin become under --hipstdpar-interpose-alloc: clang redirects the
 * calls to these names. rocThrust has a set too, but its realloc reads past the old block, its
 * posix_memalign reports failure, and its sized delete frees nothing. */
#ifndef ANYHIP_HIP_STDPAR_HEAP_H
#define ANYHIP_HIP_STDPAR_HEAP_H

#define __HIPSTDPAR_INTERPOSE_ALLOC__ 1

#ifndef __HIP_DEVICE_COMPILE__

#include <cerrno>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <hip/hip_runtime_api.h>
#include <malloc.h>
#include <memory_resource>
#include <new>

/* clang turns these into the C library's own functions. */
extern "C" void *__hipstdpar_hidden_memalign(size_t alignment, size_t size) noexcept;
extern "C" void __hipstdpar_hidden_free(void *block) noexcept;

namespace __anyhip::heap {

constexpr size_t usual_alignment = alignof(std::max_align_t);

inline bool devices_reach_all_memory() noexcept {
    static const bool answer = [] {
        int count = 0;
        int reaches = 1;
        if (hipGetDeviceCount(&count) != hipSuccess) return true;
        for (int i = 0; i < count && reaches; i++)
            (void)hipDeviceGetAttribute(&reaches, hipDeviceAttributePageableMemoryAccess, i);
        return reaches != 0;
    }();
    return answer;
}

/* Its blocks have only the runtime's alignment, so `allocate` aligns by itself. */
class managed_memory final : public std::pmr::memory_resource {
    void *do_allocate(size_t size, size_t) override {
        void *block = nullptr;
        if (hipMallocManaged(&block, size) != hipSuccess) throw std::bad_alloc();
        return block;
    }
    void do_deallocate(void *block, size_t, size_t) override { (void)hipFree(block); }
    bool do_is_equal(const memory_resource &other) const noexcept override {
        return this == &other;
    }
};

/* Never destroyed, because destructors of any static object may still free. */
inline std::pmr::memory_resource &pool() {
    struct parts {
        managed_memory source;
        std::pmr::synchronized_pool_resource pool{&source};
    };
    alignas(parts) static char storage[sizeof(parts)];
    static parts *const made = new (storage) parts;
    return made->pool;
}

/* Stands before each managed block. */
struct header {
    char *start;
    size_t bytes;
};

/* Null for a block of the C library's, such as strdup returns. */
inline header *header_of(void *block) noexcept {
    hipPointerAttribute_t attributes{};
    if (!block || devices_reach_all_memory()) return nullptr;
    header *before = static_cast<header *>(block) - 1;
    const bool known = hipPointerGetAttributes(&attributes, before) == hipSuccess;
    return known && attributes.isManaged ? before : nullptr;
}

inline void *no_memory() noexcept {
    errno = ENOMEM;
    return nullptr;
}

inline void *allocate(size_t size, size_t alignment = usual_alignment) noexcept {
    if (devices_reach_all_memory()) return __hipstdpar_hidden_memalign(alignment, size);
    if (alignment < sizeof(header)) alignment = sizeof(header);
    size_t bytes = 0;
    if (__builtin_add_overflow(size, alignment, &bytes) || bytes > PTRDIFF_MAX) return no_memory();
    try {
        char *start = static_cast<char *>(pool().allocate(bytes, sizeof(header)));
        char *block = start + alignment - reinterpret_cast<uintptr_t>(start) % alignment;
        reinterpret_cast<header *>(block)[-1] = {start, bytes};
        return block;
    } catch (const std::bad_alloc &) {
        return no_memory();
    }
}

inline void release(void *block) noexcept {
    if (const header *own = header_of(block))
        pool().deallocate(own->start, own->bytes, sizeof(header));
    else
        __hipstdpar_hidden_free(block);
}

inline size_t capacity_of(void *block) noexcept {
    const header *own = header_of(block);
    return own ? static_cast<size_t>(own->start + own->bytes - static_cast<char *>(block))
               : malloc_usable_size(block);
}

/* Grows by at least a half and shrinks by at least a half, so that small steps copy rarely. */
inline void *resize(void *block, size_t size) noexcept {
    if (!block) return allocate(size);
    const size_t capacity = capacity_of(block);
    if (size <= capacity && size > capacity / 2) return block;
    const size_t ample = capacity + capacity / 2;
    void *moved = size > capacity && size < ample ? allocate(ample) : nullptr;
    if (!moved && size) moved = allocate(size);
    if (moved) std::memcpy(moved, block, size < capacity ? size : capacity);
    if (moved || !size) release(block);
    return moved;
}

inline void *allocate_or_throw(size_t size, size_t alignment = usual_alignment) {
    for (;;) {
        if (void *block = allocate(size, alignment)) return block;
        const std::new_handler handler = std::get_new_handler();
        if (!handler) throw std::bad_alloc();
        handler();
    }
}

#define __ANYHIP_REPLACEMENT extern "C" inline __attribute__((used))

__ANYHIP_REPLACEMENT void *__hipstdpar_malloc(size_t size) { return allocate(size); }
__ANYHIP_REPLACEMENT void *__hipstdpar_aligned_alloc(size_t alignment, size_t size) {
    return allocate(size, alignment);
}
__ANYHIP_REPLACEMENT int __hipstdpar_posix_aligned_alloc(void **result, size_t alignment,
                                                         size_t size) {
    if (alignment < sizeof(void *) || (alignment & (alignment - 1))) return EINVAL;
    void *block = allocate(size, alignment);
    if (block) *result = block;
    return block ? 0 : ENOMEM;
}
__ANYHIP_REPLACEMENT void *__hipstdpar_calloc(size_t count, size_t size) {
    if (__builtin_mul_overflow(count, size, &size)) return no_memory();
    void *block = allocate(size);
    return block ? std::memset(block, 0, size) : nullptr;
}
__ANYHIP_REPLACEMENT void *__hipstdpar_realloc(void *block, size_t size) {
    return resize(block, size);
}
__ANYHIP_REPLACEMENT void *__hipstdpar_realloc_array(void *block, size_t count, size_t size) {
    return __builtin_mul_overflow(count, size, &size) ? no_memory() : resize(block, size);
}
__ANYHIP_REPLACEMENT void __hipstdpar_free(void *block) { release(block); }

__ANYHIP_REPLACEMENT void *__hipstdpar_operator_new(size_t size) { return allocate_or_throw(size); }
__ANYHIP_REPLACEMENT void *__hipstdpar_operator_new_aligned(size_t size, size_t alignment) {
    return allocate_or_throw(size, alignment);
}
__ANYHIP_REPLACEMENT void *__hipstdpar_operator_new_nothrow(size_t size, const void *) {
    return allocate(size);
}
__ANYHIP_REPLACEMENT void *__hipstdpar_operator_new_aligned_nothrow(size_t size, size_t alignment,
                                                                    const void *) {
    return allocate(size, alignment);
}
__ANYHIP_REPLACEMENT void __hipstdpar_operator_delete(void *block) { release(block); }
__ANYHIP_REPLACEMENT void __hipstdpar_operator_delete_sized(void *block, size_t) { release(block); }
__ANYHIP_REPLACEMENT void __hipstdpar_operator_delete_aligned(void *block, size_t) {
    release(block);
}
__ANYHIP_REPLACEMENT void __hipstdpar_operator_delete_aligned_sized(void *block, size_t, size_t) {
    release(block);
}

#undef __ANYHIP_REPLACEMENT

} // namespace __anyhip::heap

#endif
#endif
