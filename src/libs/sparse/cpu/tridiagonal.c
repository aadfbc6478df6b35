/* Tridiagonal systems by LAPACK's gtsv. It overwrites the diagonals, so it is given copies. */
#include "libs/common/openblas.h"
#include "libs/sparse/cpu/routines.h"

#include <stdlib.h>
#include <string.h>

static void copy_column(const struct dense *x, int64_t column, char *packed, bool to_packed) {
    size_t bytes = element_bytes(x->type);
    char *first = (char *)x->values + (x->row_major ? column : column * x->leading) * bytes;
    size_t piece = x->row_major ? bytes : x->rows * bytes;
    for (size_t done = 0; done < x->rows * bytes; done += piece) {
        char *own = first + done * x->leading;
        memcpy(to_packed ? packed + done : own, to_packed ? own : packed + done, piece);
    }
}

/* `spare` has room for three columns. The solutions of a singular system are NaN. */
static bool solve_system(const struct sparse_call *op, int64_t system, char *spare, char *sides,
                         int count, int leading) {
    size_t bytes = element_bytes(op->type), column = op->z.rows * bytes;
    copy_column(&op->x, system, spare, true);
    copy_column(&op->y, system, spare + column, true);
    copy_column(&op->w, system, spare + 2 * column, true);
    int rows = (int)op->z.rows, singular = 0;
    bool found = OPENBLAS(element_letter(op->type), "gtsv", &rows, &count, spare + bytes,
                          spare + column, spare + 2 * column, sides, &leading, &singular);
    for (int j = 0; singular && j < count; j++) memset(sides + bytes * j * leading, 0xff, column);
    return found;
}

hipsparseStatus_t cpu_tridiagonal(const struct sparse_call *op) {
    const struct dense *z = &op->z;
    hipsparseStatus_t status = status_of_load(openblas_load());
    if (status || !z->columns) return status;
    size_t column = z->rows * element_bytes(op->type);
    char *spare = malloc(4 * column);
    if (!spare) return HIPSPARSE_STATUS_ALLOC_FAILED;
    bool shared = op->x.columns < z->columns;
    bool found = !shared || solve_system(op, 0, spare, z->values, (int)z->columns, (int)z->leading);
    for (int64_t system = 0; !shared && found && system < z->columns; system++) {
        copy_column(z, system, spare + 3 * column, true);
        found = solve_system(op, system, spare, spare + 3 * column, 1, (int)z->rows);
        copy_column(z, system, spare + 3 * column, false);
    }
    free(spare);
    return found ? HIPSPARSE_STATUS_SUCCESS : not_supported(op->name, "an OpenBLAS without LAPACK");
}
