/* HIP's device headers take seconds to parse, and most of what hipcc does can be seen without. */
#ifndef ANYHIP_TESTS_HIPCC_QUICK_H
#define ANYHIP_TESTS_HIPCC_QUICK_H

#include "harness/shell.h"

#define QUICK_FLAGS                                                                                \
    "-nogpuinc", "-D__host__=__attribute__((host))", "-D__device__=__attribute__((device))",       \
        "-D__global__=__attribute__((global))", "-include", "hip/hip_runtime_api.h"
#define HIPCC(...) RUN("hipcc", QUICK_FLAGS, __VA_ARGS__)

#endif
