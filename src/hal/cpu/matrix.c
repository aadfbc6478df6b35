#include "hal/cpu/matrix.h"

#include <math.h>
#include <stddef.h>

/* The sums take the products in order and round once for each, as the SIMD engine's do. */
#define DEFINE_MULTIPLY(type, fused)                                                               \
    static type read_##type(void *const registers[], unsigned place) {                             \
        const void *lane = registers[place % CPU_MATRIX_LANES];                                    \
        return lane ? ((const type *)lane)[place / CPU_MATRIX_LANES] : 0;                          \
    }                                                                                              \
    static void multiply_##type(const struct cpu_product *product, void *const registers[],        \
                                unsigned a, unsigned b, unsigned c) {                              \
        void *lane = registers[c % CPU_MATRIX_LANES];                                              \
        if (!lane) return;                                                                         \
        type sum = read_##type(registers, c);                                                      \
        for (unsigned k = 0; k < product->depth; k++)                                              \
            sum = fused(read_##type(registers, a + product->a.columns[k]),                         \
                        read_##type(registers, b + product->b.rows[k]), sum);                      \
        ((type *)lane)[c / CPU_MATRIX_LANES] = sum;                                                \
    }

DEFINE_MULTIPLY(float, fmaf)
DEFINE_MULTIPLY(double, fma)

void cpu_matrix_multiply(const struct cpu_product *product,
                         void *const registers[CPU_MATRIX_LANES]) {
    const struct cpu_matrix *a = &product->a, *b = &product->b, *c = &product->c;
    for (unsigned block = 0; block < product->blocks; block++)
        for (unsigned i = 0; i < product->rows; i++)
            for (unsigned j = 0; j < product->columns; j++)
                (product->of_doubles ? multiply_double : multiply_float)(
                    product, registers, a->blocks[block] + a->rows[i],
                    b->blocks[block] + b->columns[j],
                    c->blocks[block] + c->rows[i] + c->columns[j]);
}
