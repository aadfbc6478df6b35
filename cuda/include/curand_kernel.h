/* cuRAND's device API, by way of hipRAND's. */
#pragma once

#include <curand.h>

#include <anyhip/hip_begin.h>
#include <hiprand/hiprand_kernel.h>
#include <anyhip/hip_end.h>

#include <anyhip/names/rand_kernel.h>
