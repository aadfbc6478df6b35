/* What the forms of memcpy_async share. */
#pragma once

#include <cuda_runtime.h>

namespace cuda {

/* A size with the promise that it and both addresses are multiples of `Alignment`. */
template <size_t Alignment> struct aligned_size_t {
    static constexpr size_t align = Alignment;
    size_t value;

    explicit constexpr aligned_size_t(size_t bytes) : value(bytes) {}
    constexpr operator size_t() const { return value; }
};

} // namespace cuda

namespace __anyhip {

template <class Size> struct promised_alignment {
    static constexpr size_t bytes = 1;
};
template <size_t Alignment> struct promised_alignment<cuda::aligned_size_t<Alignment>> {
    static constexpr size_t bytes = Alignment;
};

template <class T> struct alignment_of {
    static constexpr size_t bytes = alignof(T);
};
template <> struct alignment_of<void> : promised_alignment<void> {};

struct one_thread {
    static constexpr unsigned size() { return 1; }
    static constexpr unsigned thread_rank() { return 0; }
};

/* Neighbouring ranks copy neighbouring words, which suits both vector units and GPUs. */
template <class Group, class T, class Size>
__ANYHIP_ANYWHERE void copy_together(const Group &group, T *to, const void *from, Size size) {
    constexpr size_t known = alignment_of<T>::bytes | promised_alignment<Size>::bytes;
    constexpr size_t word = known >= 16 ? 16 : known >= 8 ? 8 : known >= 4 ? 4 : known >= 2 ? 2 : 1;
    const size_t bytes = size, whole = bytes / word * word;
    char *target = static_cast<char *>(__builtin_assume_aligned(to, word));
    const char *source = static_cast<const char *>(__builtin_assume_aligned(from, word));
    for (size_t at = group.thread_rank() * word; at < whole; at += group.size() * word)
        __builtin_memcpy(target + at, source + at, word);
    for (size_t at = whole + group.thread_rank(); at < bytes; at += group.size())
        target[at] = source[at];
}

} // namespace __anyhip
