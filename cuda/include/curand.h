/* cuRAND's host API, by way of hipRAND. Link with -lcurand. */
#pragma once

#define CURAND_H_

#include <cuda_runtime.h>

#include <anyhip/hip_begin.h>
#include <hiprand/hiprand.h>
#include <anyhip/hip_end.h>

#include <anyhip/names/rand.h>
