/* The source of version1.co, which `hipcc --genco` made when images had version 1. That file stands
 * for all that users have stored: never build it again. It reaches most of the operations. */
#include <hip/hip_cooperative_groups.h>
#include <hip/hip_runtime.h>

__constant__ int weights[2] = {3, 5};
__device__ int launches = 40;

struct pair {
    char small;
    double large;
};

extern "C" __global__ void exercise(int *out, pair in, bool fail) {
    __shared__ int mirror[64];
    const unsigned own = threadIdx.x;
    mirror[own] = own * weights[own % 2];
    __syncthreads();
    out += 6 * ((blockIdx.x * blockDim.x) + own);
    out[0] = mirror[63 - own] + gridDim.x + __lane_id();
    out[1] = __syncthreads_count(own % 4 == 0) + __popcll(__ballot(own % 2));
    __syncwarp();
    out[2] = __shfl_xor(own, 1);
    out[3] = static_cast<int>(expf(in.small) + pow(in.large, 3.0));
    int *volatile heap = static_cast<int *>(malloc(sizeof(int)));
    out[4] = heap != nullptr;
    free(heap);
    __builtin_amdgcn_s_sleep(1);
    out[5] = clock64() != 0 && wall_clock64() != 0 && __smid() < 65536;
    if (own == 0) atomicAdd(&launches, 1);
    if (!fail) return;
    printf("%d\n", cooperative_groups::this_grid().is_valid());
    assert(own == 0);
    abort();
}
