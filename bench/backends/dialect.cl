// The kernels' dialect in OpenCL C. Thread indices are computed in int as in HIP; -DWIDE_INDEX uses
// size_t and get_global_id instead. Which is faster varies by kernel.
#pragma OPENCL EXTENSION cl_khr_fp64 : enable
#define KERNEL __kernel
#define WARP_KERNEL __kernel __attribute__((intel_reqd_sub_group_size(32)))
#define DEVICE static inline
#define GLOBAL __global
#define SHARED __local
#define SYNC() barrier(CLK_LOCAL_MEM_FENCE)
#define TID_X get_local_id(0)
#define TID_Y get_local_id(1)
#define BID_X get_group_id(0)
#define BID_Y get_group_id(1)
#ifdef WIDE_INDEX
#define INDEX size_t
#define GID(d) get_global_id(d)
#else
#define INDEX int
#define GID(d) ((int)get_group_id(d) * (int)get_local_size(d) + (int)get_local_id(d))
#endif
#define GID_X GID(0)
#define GID_Y GID(1)
#define GID_Z GID(2)
#define GRID_THREADS_X ((INDEX)get_global_size(0))
#define atomicAdd atomic_add
#define cosf cos
#define expf exp
#define fabsf fabs
#define fmaxf fmax
#define logf log
#define powf pow
#define rsqrtf rsqrt
#define sqrtf sqrt
#define make_float4 (float4)
// Intel's runtime is many times faster with this than with the shuffles that HIP uses.
#define warp_sum sub_group_reduce_add
