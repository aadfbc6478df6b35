#pragma once

#include <cuda_runtime.h>

#include <anyhip/hip_begin.h>
#include <hip/hip_fp16.h>
#include <anyhip/hip_end.h>
