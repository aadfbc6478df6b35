/* The source of version1_part.o, which `hipcc -O1 -fPIC -fgpu-rdc -c` made when images had version
 * 1. Never build it again: it stands for an old library that is linked with new device code. */
#include <hip/hip_runtime.h>

extern __device__ int new_function(int value);

__managed__ int result;

__global__ void call_new_code(int value) { result = new_function(value) + threadIdx.x; }

extern "C" int run_stored_part(int value) {
    call_new_code<<<1, 1>>>(value);
    return hipDeviceSynchronize() == hipSuccess ? result : -1;
}
