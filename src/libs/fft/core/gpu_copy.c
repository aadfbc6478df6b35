#include "libs/fft/core/gpu_copy.h"

struct cuda_library fft_driver = {CUDA_LIBRARY("cu", PART_DRIVER),
                                  .missing = "hipFFT on an NVIDIA GPU needs NVIDIA's driver",
                                  .not_initialized = 3, .not_supported = 801};

enum { BLOCK_THREADS = 256 };

/* The kernel knows these offsets. Its first axis leads from a real part to the imaginary one. */
struct copy_arguments {
    uint64_t from, to, count;
    double scale;
    uint64_t real_bytes;
    struct {
        uint64_t length, from_stride, to_stride;
    } axes[1 + FFT_AXES];
};
_Static_assert(offsetof(struct copy_arguments, axes) == 40 && sizeof(struct copy_arguments) == 160,
               "the kernel's offsets");

/* Each thread copies one real number. */
static const char kernel_text[] = ".version 6.0\n"
                                  ".target sm_50\n"
                                  ".address_size 64\n"
                                  ".visible .entry copy(.param .align 8 .b8 arguments[160]) {\n"
                                  "  .reg .pred stop;\n"
                                  "  .reg .u32 block, threads, thread;\n"
                                  "  .reg .u64 index, word, from, to, axis, end, place;\n"
                                  "  .reg .f64 scale, wide;\n"
                                  "  .reg .f32 factor, narrow;\n"
                                  "  mov.u32 block, %ctaid.x;\n"
                                  "  mov.u32 threads, %ntid.x;\n"
                                  "  mov.u32 thread, %tid.x;\n"
                                  "  cvt.u64.u32 index, thread;\n"
                                  "  mad.wide.u32 index, block, threads, index;\n"
                                  "  ld.param.u64 word, [arguments+16];\n"
                                  "  setp.ge.u64 stop, index, word;\n"
                                  "  @stop ret;\n"
                                  "  ld.param.u64 from, [arguments];\n"
                                  "  ld.param.u64 to, [arguments+8];\n"
                                  "  mov.u64 axis, arguments;\n"
                                  "  add.u64 end, axis, 120;\n"
                                  "next_axis:\n"
                                  "  ld.param.u64 word, [axis+40];\n"
                                  "  rem.u64 place, index, word;\n"
                                  "  div.u64 index, index, word;\n"
                                  "  ld.param.u64 word, [axis+48];\n"
                                  "  mad.lo.u64 from, place, word, from;\n"
                                  "  ld.param.u64 word, [axis+56];\n"
                                  "  mad.lo.u64 to, place, word, to;\n"
                                  "  add.u64 axis, axis, 24;\n"
                                  "  setp.eq.u64 stop, axis, end;\n"
                                  "  @!stop bra next_axis;\n"
                                  "  ld.param.f64 scale, [arguments+24];\n"
                                  "  ld.param.u64 word, [arguments+32];\n"
                                  "  setp.eq.u64 stop, word, 4;\n"
                                  "  @stop bra single;\n"
                                  "  ld.global.f64 wide, [from];\n"
                                  "  mul.f64 wide, wide, scale;\n"
                                  "  st.global.f64 [to], wide;\n"
                                  "  ret;\n"
                                  "single:\n"
                                  "  cvt.rn.f32.f64 factor, scale;\n"
                                  "  ld.global.f32 narrow, [from];\n"
                                  "  mul.f32 narrow, narrow, factor;\n"
                                  "  st.global.f32 [to], narrow;\n"
                                  "  ret;\n"
                                  "}\n";

int fft_copier_run(struct fft_copier *copier, const struct fft_array *to,
                   const struct fft_array *from, size_t real_bytes, double scale) {
    int status = 0;
    if (!copier->module)
        status = CUDA_CALL(&fft_driver, "ModuleLoadData", &copier->module, kernel_text);
    if (!status && !copier->kernel)
        status =
            CUDA_CALL(&fft_driver, "ModuleGetFunction", &copier->kernel, copier->module, "copy");
    if (status) return status;
    uint64_t parts = from->imaginary ? 2 : 1;
    struct copy_arguments arguments = {
        .from = (uintptr_t)from->real,
        .to = (uintptr_t)to->real,
        .count = parts * fft_array_count(from),
        .scale = scale,
        .real_bytes = real_bytes,
        .axes = {{parts, (uintptr_t)from->imaginary - (uintptr_t)from->real,
                  (uintptr_t)to->imaginary - (uintptr_t)to->real}}};
    for (int axis = 0; axis < FFT_AXES; axis++) {
        arguments.axes[1 + axis].length = from->lengths[axis];
        arguments.axes[1 + axis].from_stride = from->strides[axis];
        arguments.axes[1 + axis].to_stride = to->strides[axis];
    }
    void *parameters[] = {&arguments};
    size_t blocks = (arguments.count + BLOCK_THREADS - 1) / BLOCK_THREADS;
    return CUDA_CALL(&fft_driver, "LaunchKernel", copier->kernel, blocks, 1, 1, BLOCK_THREADS, 1, 1,
                     0, copier->stream, parameters, NULL);
}

void fft_copier_destroy(struct fft_copier *copier) {
    if (!copier->module) return;
    /* The stream may be gone. The second version of this function takes a context. */
    CUDA_CALL(&fft_driver, "CtxSynchronize", NULL);
    CUDA_CALL(&fft_driver, "ModuleUnload", copier->module);
}
