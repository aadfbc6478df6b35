/* The kernels, one for each engine and form, and the same work as a loop on the host. */
#include "libs/rand/kernels/counted.h"
#include "libs/rand/kernels/interleaved.h"
#include "libs/rand/kernels/jumps.h"
#include "libs/rand/kernels/mt19937.h"
#include "libs/rand/kernels/mtgp.h"
#include "libs/rand/kernels/sobol.h"

#include <rocrand/rocrand_mtgp32_11213.h>

#include <utility>

/* Keeps a grid below HIP's limit of 2^32 threads. */
constexpr size_t MOST_BLOCKS = size_t{1} << 23;

template <class Layout, rand_form FORM>
__global__ __launch_bounds__(LANES) void rocrand_fill(const rand_job job, size_t first_block) {
    Layout::run_block(job, FORM, first_block + blockIdx.x);
}

template <class Layout, int... FORMS>
static const void *kernel_of(rand_form form, std::integer_sequence<int, FORMS...>) {
    void (*const kernels[])(rand_job, size_t) = {rocrand_fill<Layout, rand_form(FORMS)>...};
    return reinterpret_cast<const void *>(kernels[form]);
}

template <class Layout> static hipError_t launch(const rand_job *job, hipStream_t stream) {
    const void *kernel =
        kernel_of<Layout>(job->form, std::make_integer_sequence<int, RAND_FORMS>());
    size_t blocks = Layout::blocks(*job);
    hipError_t error = hipSuccess;
    for (size_t first = 0; first < blocks && !error; first += MOST_BLOCKS) {
        void *arguments[] = {const_cast<rand_job *>(job), &first};
        error = hipLaunchKernel(kernel, least(blocks - first, MOST_BLOCKS), LANES, arguments, 0,
                                stream);
    }
    return error;
}

template <class Layout> static void run_on_host(const rand_job *job) {
    size_t blocks = Layout::blocks(*job);
    for (size_t block = 0; block < blocks; block++) Layout::run_block(*job, job->form, block);
}

template <class Layout> static struct rand_engine_facts facts_of() {
    return {true, Layout::state_bytes,
            [](const rand_job *job) { return Layout::progress_after(*job); }, launch<Layout>,
            run_on_host<Layout>};
}

struct rand_engine_facts rand_engine_facts(rand_engine engine) {
    switch (engine) {
    case RAND_XORWOW: return facts_of<interleaved_layout<RAND_XORWOW, xorwow_engine>>();
    case RAND_MRG32K3A:
        return facts_of<interleaved_layout<RAND_MRG32K3A, rocrand_state_mrg32k3a>>();
    case RAND_MRG31K3P:
        return facts_of<interleaved_layout<RAND_MRG31K3P, rocrand_state_mrg31k3p>>();
    case RAND_PHILOX:
        return facts_of<counted_layout<RAND_PHILOX, rocrand_state_philox4x32_10, 4>>();
    case RAND_THREEFRY2X32:
        return facts_of<counted_layout<RAND_THREEFRY2X32, rocrand_state_threefry2x32_20, 2>>();
    case RAND_THREEFRY4X32:
        return facts_of<counted_layout<RAND_THREEFRY4X32, rocrand_state_threefry4x32_20, 4>>();
#if HAS_NEWER_ENGINES
    case RAND_LFSR113: return facts_of<interleaved_layout<RAND_LFSR113, lfsr113_engine>>();
    case RAND_THREEFRY2X64:
        return facts_of<counted_layout<RAND_THREEFRY2X64, rocrand_state_threefry2x64_20, 2>>();
    case RAND_THREEFRY4X64:
        return facts_of<counted_layout<RAND_THREEFRY4X64, rocrand_state_threefry4x64_20, 4>>();
#endif
    case RAND_SOBOL32: return facts_of<sobol_layout<RAND_SOBOL32>>();
    case RAND_SOBOL64: return facts_of<sobol_layout<RAND_SOBOL64>>();
    case RAND_MTGP32: return facts_of<mtgp_layout>();
    case RAND_MT19937: return facts_of<mt19937_layout>();
    default: return {};
    }
}

/* As much as fits among a kernel's arguments, in a whole number of words for each lane. */
struct upload_chunk {
    unsigned words[3 * LANES];
};

__global__ void rocrand_upload(unsigned *to, const upload_chunk chunk, unsigned words) {
    for (unsigned i = threadIdx.x; i < words; i += LANES) to[i] = chunk.words[i];
}

hipError_t rand_upload(void *to, const void *from, size_t bytes, hipStream_t stream) {
    hipError_t error = hipSuccess;
    for (size_t done = 0; done < bytes && !error; done += sizeof(upload_chunk)) {
        upload_chunk chunk = {};
        unsigned words = least(bytes - done, sizeof chunk) / sizeof(unsigned);
        memcpy(&chunk, static_cast<const char *>(from) + done, words * sizeof(unsigned));
        void *place = static_cast<char *>(to) + done, *arguments[] = {&place, &chunk, &words};
        error = hipLaunchKernel(reinterpret_cast<const void *>(rocrand_upload), 1, LANES, arguments,
                                0, stream);
    }
    return error;
}

const void *rand_mtgp_parameters(size_t *bytes) {
    *bytes = mtgp_layout::TWISTERS * sizeof *mtgp32dc_params_fast_11213;
    return mtgp32dc_params_fast_11213;
}
