/* A copy that the threads of a group share. It is complete for all of them when the call returns.
 */
#pragma once

#include <hip/hip_cooperative_groups.h>

#ifdef __HIP__

namespace __anyhip {

/* Neighbouring ranks copy neighbouring elements, which suits both vector units and GPUs. */
template <class Group, class T>
__ANYHIP_DEVICE void copy_elements(const Group &group, T *to, const T *from, __SIZE_TYPE__ count) {
    /* The last tile of a block may have fewer threads than its type says. */
    const unsigned threads = static_cast<const cooperative_groups::thread_group &>(group).size();
    for (__SIZE_TYPE__ i = group.thread_rank(); i < count; i += threads)
        __builtin_memcpy(to + i, from + i, sizeof(T));
}

template <class Group>
__ANYHIP_DEVICE void copy_bytes(const Group &group, void *to, const void *from,
                                __SIZE_TYPE__ bytes) {
    copy_elements(group, static_cast<char *>(to), static_cast<const char *>(from), bytes);
}

template <class Group, class T>
__ANYHIP_DEVICE void copy_bytes(const Group &group, T *to, const T *from, __SIZE_TYPE__ bytes) {
    const __SIZE_TYPE__ whole = bytes / sizeof(T);
    copy_elements(group, to, from, whole);
    copy_bytes(group, static_cast<void *>(to + whole), from + whole, bytes % sizeof(T));
}

} // namespace __anyhip

namespace cooperative_groups {

template <class Group, class T>
__ANYHIP_DEVICE void memcpy_async(const Group &group, T *to, const T *from, __SIZE_TYPE__ bytes) {
    __anyhip::copy_bytes(group, to, from, bytes);
    group.sync();
}

/* Copies as many elements as both sides hold. */
template <class Group, class T>
__ANYHIP_DEVICE void memcpy_async(const Group &group, T *to, __SIZE_TYPE__ to_count, const T *from,
                                  __SIZE_TYPE__ from_count) {
    __anyhip::copy_elements(group, to, from, to_count < from_count ? to_count : from_count);
    group.sync();
}

} // namespace cooperative_groups
#endif
