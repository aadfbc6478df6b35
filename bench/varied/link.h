// An element of a linked list, the same in kernels and on the host.
#pragma once

struct Link {
    int next, value; // The last one has -1 for `next`.
};
