// What the cases in HIP share.
#pragma once

#include <hip/hip_runtime.h>

#include "case.h"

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

inline void follow(hipStream_t later, hipStream_t earlier) {
    hipEvent_t event;
    CALL(hipEventCreate(&event));
    CALL(hipEventRecord(event, earlier));
    CALL(hipStreamWaitEvent(later, event, 0));
    CALL(hipEventDestroy(event));
}

__device__ inline unsigned global_index() { return blockIdx.x * blockDim.x + threadIdx.x; }

inline void finish_case() {
    CALL(hipGetLastError());
    CALL(hipDeviceSynchronize());
}
