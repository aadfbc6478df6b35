/* Any device memory serves as a buffer, so there is nothing to register. */
#include <rccl/rccl.h>

ncclResult_t ncclMemAlloc(void **ptr, size_t size) {
    if (!ptr) return ncclInvalidArgument;
    return hipMalloc(ptr, size) ? ncclUnhandledCudaError : ncclSuccess;
}

ncclResult_t ncclMemFree(void *ptr) { return hipFree(ptr) ? ncclUnhandledCudaError : ncclSuccess; }

ncclResult_t ncclCommRegister(ncclComm_t comm, void *buff, size_t size, void **handle) {
    if (!comm || !handle || (!buff && size)) return ncclInvalidArgument;
    *handle = buff;
    return ncclSuccess;
}

ncclResult_t ncclCommDeregister(ncclComm_t comm, void *handle) {
    (void)handle;
    return comm ? ncclSuccess : ncclInvalidArgument;
}
