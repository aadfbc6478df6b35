// Runs the OpenMP versions under the yardstick's data, timing and checks.
#pragma once

#include <cstdlib>
#include <cstring>

#include "yardstick/by_hand.h"

struct dim3 {
    dim3(int, int = 1, int = 1) {}
};

#define LAUNCH(kernel, grid, block, ...) ((void)grid, (void)block, kernel(__VA_ARGS__))

namespace backend {
template <class T> using Pointer = T *;
inline void initialize() { nothing(0); }
inline void synchronize() {}
template <class T> T *upload(const T *host, size_t bytes) {
    return static_cast<T *>(
        std::memcpy(std::aligned_alloc(64, (bytes + 63) / 64 * 64), host, bytes));
}
inline void download(void *host, const void *device, size_t bytes) {
    std::memcpy(host, device, bytes);
}
inline void release(void *device) { std::free(device); }
} // namespace backend
