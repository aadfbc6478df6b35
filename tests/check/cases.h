// Programs for the checker's tests. Each holds many cases, and runs the one that is named:
//
//     PROGRAM CASE [mended]
//
// A comment of the form `// CASE: RULE` marks a line that the checker must name for that case,
// unless it is mended. Without an argument a program lists its cases.
#pragma once

#include <hip/hip_runtime.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define REQUIRE(condition)                                                                         \
    ((condition) ? (void)0 : (printf("line %d: failed: %s\n", __LINE__, #condition), exit(3)))
#define CALL(call) REQUIRE((call) == hipSuccess)

struct Case {
    static inline Case *first = nullptr;
    const char *name;
    void (*run)(bool mended);
    Case *next;

    Case(const char *name, void (*run)(bool)) noexcept : name(name), run(run), next(first) {
        first = this;
    }
};

#define CASE(name)                                                                                 \
    static void name##_run(bool);                                                                  \
    static Case name##_case(#name, name##_run);                                                    \
    static void name##_run([[maybe_unused]] bool mended)

enum class Memory { device, unwritten, managed, pinned };

// `count` elements, zeroed unless `unwritten`.
template <class T> class Buffer {
  public:
    explicit Buffer(size_t count, Memory kind = Memory::device) : kind(kind) {
        const size_t bytes = count * sizeof(T);
        if (kind == Memory::managed)
            CALL(hipMallocManaged(&data, bytes));
        else if (kind == Memory::pinned)
            CALL(hipHostMalloc(&data, bytes));
        else
            CALL(hipMalloc(&data, bytes));
        if (kind != Memory::unwritten) CALL(hipMemset(data, 0, bytes));
        CALL(hipDeviceSynchronize());
    }
    Buffer(const Buffer &) = delete;
    ~Buffer() { CALL(kind == Memory::pinned ? hipHostFree(data) : hipFree(data)); }

    operator T *() const { return data; }
    T fetch(size_t index) const {
        T value;
        CALL(hipMemcpy(&value, data + index, sizeof value, hipMemcpyDefault));
        return value;
    }

  private:
    T *data = nullptr;
    Memory kind;
};

struct Stream {
    hipStream_t handle = nullptr;

    explicit Stream(unsigned flags = hipStreamNonBlocking) {
        CALL(hipStreamCreateWithFlags(&handle, flags));
    }
    Stream(const Stream &) = delete;
    ~Stream() { CALL(hipStreamDestroy(handle)); }
    operator hipStream_t() const { return handle; }
};

__device__ inline unsigned global_index() { return blockIdx.x * blockDim.x + threadIdx.x; }

inline int run_case(int count, char **arguments) {
    for (const Case *each = Case::first; each; each = each->next) {
        if (count < 2) {
            puts(each->name);
        } else if (strcmp(each->name, arguments[1]) == 0) {
            each->run(count > 2);
            CALL(hipGetLastError());
            CALL(hipDeviceSynchronize());
            return 0;
        }
    }
    return count < 2 ? 0 : 2;
}
