#include "libs/rccl/creation.h"

#include "base/diagnostic.h"
#include "libs/common/command.h"
#include "libs/rccl/cpu/join.h"
#include "libs/rccl/nccl.h"

#include <stdlib.h>

struct probe {
    struct library_call base;
    void **context;
};

static int run_probe(const struct library_call *call, void *driver_stream) {
    void **context = ((const struct probe *)call)->context;
    *context = driver_stream ? nccl_current_context() : NULL;
    return driver_stream && !*context ? ncclUnhandledCudaError : ncclSuccess;
}

static void destroy_probe(struct library_call *call) { free(call); }

static const char *status_name(int status) { return ncclGetErrorString((ncclResult_t)status); }

/* Only a command learns what kind of device it is on. */
static ncclResult_t submit_probe(hipStream_t stream, void **context) {
    static const struct library_call_ops ops = {.run = run_probe,
                                                .status_name = status_name,
                                                .destroy = destroy_probe,
                                                .out_of_memory = ncclSystemError};
    struct probe *probe = malloc(sizeof *probe);
    if (!probe) return ncclSystemError;
    library_call_init(&probe->base, &ops, "nccl", "CommInit");
    probe->base.answers_host = true;
    probe->context = context;
    return (ncclResult_t)library_call_submit(
        &probe->base, stream, (struct stream_statuses){ncclInvalidUsage, ncclUnhandledCudaError});
}

ncclResult_t find_device_context(int device, void **context) {
    int before = 0;
    hipStream_t stream = NULL;
    if (hipGetDevice(&before) || hipSetDevice(device)) return ncclUnhandledCudaError;
    ncclResult_t status = ncclUnhandledCudaError;
    if (!hipStreamCreateWithFlags(&stream, hipStreamNonBlocking)) {
        status = submit_probe(stream, context);
        (void)hipStreamDestroy(stream);
    }
    (void)hipSetDevice(before);
    return status;
}

ncclResult_t communicator_create(struct ncclComm **comm, int device, const ncclUniqueId *id,
                                 int rank, int size) {
    void *context = NULL;
    ncclResult_t status = find_device_context(device, &context);
    if (status) return status;
    if (id_is_of_cpu(id) != !context) {
        report_error("RCCL: the unique id is not one that was made for this kind of device");
        return ncclInvalidArgument;
    }
    struct ncclComm *made = calloc(1, sizeof *made + (size * sizeof *made->peers));
    if (!made) return ncclSystemError;
    made->references = 1;
    made->rank = rank;
    made->size = size;
    made->device = device;
    made->id = *id;
    made->context = context;
    *comm = made;
    return ncclSuccess;
}
