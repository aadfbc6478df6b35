// What both sets of library calls are given.
#pragma once

namespace library {

struct SparseProduct {
    int rows, entries;
    int *starts, *columns;
    double *values, *x, *y;
};

enum Primitive { SORT, SCAN, REDUCE };

} // namespace library
