// Diffusion on a ring that is split over MPI ranks. After each step, neighbours exchange their
// edge cells. The CPU device's memory is host memory, so its pointers go straight to MPI.
//
//     OMPI_CXX=hipcc mpicxx halo_exchange.hip -o halo_exchange
//     ANYHIP_DEVICES=cpu mpirun -n 2 --map-by slot:PE=4 ./halo_exchange
//
// Each rank runs its kernels on the cores that mpirun has bound it to: four each, here.
#define OMPI_SKIP_MPICXX
#include <hip/hip_runtime.h>
#include <mpi.h>

#include <cstdio>
#include <utility>
#include <vector>

constexpr int CELLS = 1 << 14; // of one rank, with a halo cell on each side
constexpr int STEPS = 50;
constexpr int BLOCK = 256;

static void check(hipError_t status) {
    if (status == hipSuccess) return;
    std::fprintf(stderr, "HIP error: %s\n", hipGetErrorString(status));
    MPI_Abort(MPI_COMM_WORLD, 1);
}

static unsigned initial(int cell) { return cell * 2654435761u >> 8; }

// Whole numbers, so that the result can be compared exactly.
__host__ __device__ unsigned blend(unsigned left, unsigned middle, unsigned right) {
    return (left + 2 * middle + right) / 4;
}

__global__ void diffuse(unsigned *next, const unsigned *now) {
    const unsigned i = 1 + blockIdx.x * blockDim.x + threadIdx.x;
    next[i] = blend(now[i - 1], now[i], now[i + 1]);
}

static void exchange_halos(unsigned *cells, int left, int right) {
    MPI_Sendrecv(cells + 1, 1, MPI_UNSIGNED, left, 0, cells + CELLS + 1, 1, MPI_UNSIGNED, right, 0,
                 MPI_COMM_WORLD, MPI_STATUS_IGNORE);
    MPI_Sendrecv(cells + CELLS, 1, MPI_UNSIGNED, right, 1, cells, 1, MPI_UNSIGNED, left, 1,
                 MPI_COMM_WORLD, MPI_STATUS_IGNORE);
}

static std::vector<unsigned> solve_my_part(int rank, int ranks) {
    std::vector<unsigned> part(CELLS);
    for (int i = 0; i < CELLS; i++) part[i] = initial(rank * CELLS + i);
    unsigned *now = nullptr, *next = nullptr;
    check(hipMalloc(&now, (CELLS + 2) * sizeof *now));
    check(hipMalloc(&next, (CELLS + 2) * sizeof *next));
    check(hipMemcpy(now + 1, part.data(), CELLS * sizeof *now, hipMemcpyHostToDevice));
    for (int step = 0; step < STEPS; step++) {
        exchange_halos(now, (rank + ranks - 1) % ranks, (rank + 1) % ranks);
        diffuse<<<CELLS / BLOCK, BLOCK>>>(next, now);
        check(hipDeviceSynchronize()); // MPI knows nothing of streams
        std::swap(now, next);
    }
    check(hipMemcpy(part.data(), now + 1, CELLS * sizeof *now, hipMemcpyDeviceToHost));
    check(hipFree(now));
    check(hipFree(next));
    return part;
}

static std::vector<unsigned> solve_whole_ring(int size) {
    std::vector<unsigned> now(size), next(size);
    for (int i = 0; i < size; i++) now[i] = initial(i);
    for (int step = 0; step < STEPS; step++) {
        for (int i = 0; i < size; i++)
            next[i] = blend(now[(i + size - 1) % size], now[i], now[(i + 1) % size]);
        now.swap(next);
    }
    return now;
}

int main(int argc, char **argv) {
    int rank = 0, ranks = 0, cores = 0, wrong = 0;
    MPI_Init(&argc, &argv);
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    MPI_Comm_size(MPI_COMM_WORLD, &ranks);
    check(hipDeviceGetAttribute(&cores, hipDeviceAttributeMultiprocessorCount, 0));

    const std::vector<unsigned> part = solve_my_part(rank, ranks);
    const std::vector<unsigned> ring = solve_whole_ring(ranks * CELLS);
    for (int i = 0; i < CELLS; i++) wrong += part[i] != ring[rank * CELLS + i];
    std::printf("rank %d of %d, on %d cores: %d cells are wrong\n", rank, ranks, cores, wrong);
    MPI_Finalize();
    return wrong != 0;
}
