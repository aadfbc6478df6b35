/* cuSPARSE, by way of hipSPARSE. Link with -lcusparse. */
#pragma once

#define CUSPARSEAPI
#define CUSPARSE_VER_MAJOR ANYHIP_CUDA_MAJOR
#define CUSPARSE_VER_MINOR 5
#define CUSPARSE_VERSION (CUSPARSE_VER_MAJOR * 1000 + CUSPARSE_VER_MINOR * 100)

#include <cuComplex.h>
#include <cuda_fp16.h>

#include <anyhip/hip_begin.h>
#include <hipsparse/hipsparse.h>
#include <anyhip/hip_end.h>

#include <anyhip/names/sparse.h>
