/* The public calls that launch on several devices at once. */
#include "runtime/module/multi_device.h"
#include "runtime/api/result.h"
#include "runtime/module/registry.h"

static hipError_t run_kernels(const hipLaunchParams *launches, int count, unsigned flags,
                              bool cooperative) {
    struct team team = {.count = (unsigned)count, .flags = flags, .cooperative = cooperative};
    hipError_t status = team_check_size(launches, &team);
    for (unsigned i = 0; i < team.count && !status; i++) {
        const hipLaunchParams *each = &launches[i];
        team.parts[i].launch =
            (struct launch){{each->gridDim, each->blockDim, each->sharedMem, each->stream},
                            .arguments = each->args};
        status = registry_function(each->func, &team.parts[i].function);
    }
    return team_run(&team, status);
}

hipError_t hipExtLaunchMultiKernelMultiDevice(hipLaunchParams *launches, int count,
                                              unsigned flags) {
    return api_result(run_kernels(launches, count, flags, false));
}

hipError_t hipLaunchCooperativeKernelMultiDevice(hipLaunchParams *launches, int count,
                                                 unsigned flags) {
    return api_result(run_kernels(launches, count, flags, true));
}

hipError_t hipModuleLaunchCooperativeKernelMultiDevice(hipFunctionLaunchParams *launches,
                                                       unsigned count, unsigned flags) {
    struct team team = {.count = count, .flags = flags, .cooperative = true};
    hipError_t status = team_check_size(launches, &team);
    for (unsigned i = 0; i < count && !status; i++) {
        const hipFunctionLaunchParams *each = &launches[i];
        dim3 grid = {each->gridDimX, each->gridDimY, each->gridDimZ};
        dim3 block = {each->blockDimX, each->blockDimY, each->blockDimZ};
        team.parts[i].launch = (struct launch){{grid, block, each->sharedMemBytes, each->hStream},
                                               .arguments = each->kernelParams};
        status = function_acquire(each->function, &team.parts[i].function);
    }
    return api_result(team_run(&team, status));
}
