/* NCCL, whose names RCCL has. Link with -lnccl. */
#pragma once

#include <cuda_bf16.h>

#include <anyhip/hip_begin.h>
#include <rccl/rccl.h>
#include <anyhip/hip_end.h>
