// The OpenCL back end: the first device of the first platform.
// BENCH_CL_OPTIONS holds the build options, which must name this folder's parent with -I.
#pragma once

#define CL_TARGET_OPENCL_VERSION 120
#include <CL/cl.h>

#include <cstdio>
#include <cstdlib>

struct dim3 {
    size_t x, y, z;
    dim3(size_t x, size_t y = 1, size_t z = 1) : x(x), y(y), z(z) {}
};
struct alignas(16) float4 {
    float x, y, z, w;
};

#define LAUNCH(kernel, grid, block, ...)                                                           \
    do {                                                                                           \
        static cl_kernel handle = backend::find_kernel(#kernel);                                   \
        backend::launch(handle, grid, block, __VA_ARGS__);                                         \
    } while (0)

namespace backend {

inline const char *source = "#include \"backends/dialect.cl\"\n#include \"" KERNEL_FILE "\"\n";

template <class T> using Pointer = cl_mem;

inline cl_context context;
inline cl_command_queue queue;
inline cl_program program;

inline void check(cl_int status) {
    if (status == CL_SUCCESS) return;
    std::fprintf(stderr, "OpenCL error %d\n", status);
    std::exit(2);
}

// Calls a clCreate* function and checks its status argument.
template <class F, class... Args> auto create(F function, Args... args) {
    cl_int status;
    auto object = function(args..., &status);
    check(status);
    return object;
}

inline void synchronize() { check(clFinish(queue)); }

inline void initialize() {
    cl_platform_id platform;
    cl_device_id device;
    check(clGetPlatformIDs(1, &platform, nullptr));
    check(clGetDeviceIDs(platform, CL_DEVICE_TYPE_ALL, 1, &device, nullptr));
    context = create(clCreateContext, nullptr, 1, &device, nullptr, nullptr);
    queue = create(clCreateCommandQueue, context, device, 0);
    program = create(clCreateProgramWithSource, context, 1, &source, nullptr);
    const char *options = std::getenv("BENCH_CL_OPTIONS");
    cl_int status = clBuildProgram(program, 1, &device, options, nullptr, nullptr);
    if (status != CL_SUCCESS) {
        static char log[1 << 16];
        clGetProgramBuildInfo(program, device, CL_PROGRAM_BUILD_LOG, sizeof log, log, nullptr);
        std::fprintf(stderr, "%s\n", log);
    }
    check(status);
}

inline cl_mem upload(const void *host, size_t bytes) {
    cl_mem device = create(clCreateBuffer, context, CL_MEM_READ_WRITE, bytes, nullptr);
    check(clEnqueueWriteBuffer(queue, device, CL_TRUE, 0, bytes, host, 0, nullptr, nullptr));
    return device;
}

inline void download(void *host, cl_mem device, size_t bytes) {
    check(clEnqueueReadBuffer(queue, device, CL_TRUE, 0, bytes, host, 0, nullptr, nullptr));
}

inline void release(cl_mem device) { check(clReleaseMemObject(device)); }

inline cl_kernel find_kernel(const char *name) { return create(clCreateKernel, program, name); }

template <class... Args> void launch(cl_kernel kernel, dim3 grid, dim3 block, Args... args) {
    cl_uint index = 0;
    (check(clSetKernelArg(kernel, index++, sizeof args, &args)), ...);
    const size_t local[] = {block.x, block.y, block.z};
    const size_t global[] = {grid.x * block.x, grid.y * block.y, grid.z * block.z};
    const cl_uint rank = global[2] > 1 ? 3 : global[1] > 1 ? 2 : 1;
    check(clEnqueueNDRangeKernel(queue, kernel, rank, nullptr, global, local, 0, nullptr, nullptr));
}

} // namespace backend
