/* Lets a segmented sort write over its input. CUB's manual forbids that, but it works there and
 * programs rely on it, whereas rocPRIM's first pass would overwrite what it has yet to read.
 * hipCUB's calls prefer these overloads to rocPRIM's, so they come before its headers. */
#pragma once

#include <anyhip/hip_begin.h>
#include <rocprim/device/device_segmented_radix_sort.hpp>

namespace __anyhip {

/* Takes a copy of each input that is also an output, at the start of the temporary storage. */
struct sort_inputs {
    char *storage;
    size_t &bytes;
    int count;
    hipStream_t stream;
    size_t taken = 0;
    hipError_t error = hipSuccess;

    template <class T> const T *apart(const T *input, T *output) {
        if (input != output || count <= 0) return input;
        const size_t start = taken, size = sizeof(T) * count;
        taken += (size + 255) / 256 * 256;
        if (!storage || error != hipSuccess) return input;
        error = taken > bytes
                    ? hipErrorInvalidValue
                    : hipMemcpyAsync(storage + start, input, size, hipMemcpyDefault, stream);
        return reinterpret_cast<const T *>(storage + start);
    }

    template <class Sort> hipError_t run(Sort sort) {
        if (error != hipSuccess) return error;
        size_t rest = storage ? bytes - taken : 0;
        error = sort(storage ? storage + taken : nullptr, rest);
        if (!storage) bytes = taken + rest;
        return error;
    }
};

} // namespace __anyhip

namespace rocprim {

#define __ANYHIP_SORTS(keys_only, pairs)                                                           \
    template <class Key, class Offsets>                                                            \
    hipError_t keys_only(void *storage, size_t &bytes, const Key *keys, Key *sorted_keys,          \
                         int count, int segments, Offsets begins, Offsets ends, unsigned low_bit,  \
                         unsigned end_bit, hipStream_t stream, bool debug) {                       \
        __anyhip::sort_inputs inputs{static_cast<char *>(storage), bytes, count, stream};          \
        keys = inputs.apart(keys, sorted_keys);                                                    \
        return inputs.run([&](void *rest, size_t &rest_bytes) {                                    \
            return keys_only<default_config>(rest, rest_bytes, keys, sorted_keys, count, segments, \
                                             begins, ends, low_bit, end_bit, stream, debug);       \
        });                                                                                        \
    }                                                                                              \
    template <class Key, class Value, class Offsets>                                               \
    hipError_t pairs(void *storage, size_t &bytes, const Key *keys, Key *sorted_keys,              \
                     const Value *values, Value *sorted_values, int count, int segments,           \
                     Offsets begins, Offsets ends, unsigned low_bit, unsigned end_bit,             \
                     hipStream_t stream, bool debug) {                                             \
        __anyhip::sort_inputs inputs{static_cast<char *>(storage), bytes, count, stream};          \
        keys = inputs.apart(keys, sorted_keys);                                                    \
        values = inputs.apart(values, sorted_values);                                              \
        return inputs.run([&](void *rest, size_t &rest_bytes) {                                    \
            return pairs<default_config>(rest, rest_bytes, keys, sorted_keys, values,              \
                                         sorted_values, count, segments, begins, ends, low_bit,    \
                                         end_bit, stream, debug);                                  \
        });                                                                                        \
    }
__ANYHIP_SORTS(segmented_radix_sort_keys, segmented_radix_sort_pairs)
__ANYHIP_SORTS(segmented_radix_sort_keys_desc, segmented_radix_sort_pairs_desc)

} // namespace rocprim

#include <anyhip/hip_end.h>
