/* hipSOLVER, by way of LAPACK on the CPU and cuSOLVER on NVIDIA GPUs. Link with -lhipsolver.
 *
 * Matrices are column-major, pivots count from 1, and the routines mean what they do in LAPACK.
 * `info` is in device memory. The Dn forms have cuSOLVER's parameters. The library keeps its own
 * workspace, so a _bufferSize call asks for next to nothing, and `work` may be null. */
#pragma once

#include <hipsolver/internal/hipsolver-cholesky.h>
#include <hipsolver/internal/hipsolver-dense64.h>
#include <hipsolver/internal/hipsolver-eigen.h>
#include <hipsolver/internal/hipsolver-handles.h>
#include <hipsolver/internal/hipsolver-lu.h>
#include <hipsolver/internal/hipsolver-qr.h>
#include <hipsolver/internal/hipsolver-svd.h>
#include <hipsolver/internal/hipsolver-unsupported.h>
#include <hipsolver/internal/hipsolver-version.h>
