/* cuSOLVER, by way of hipSOLVER. Link with -lcusolver. */
#pragma once

#define CUSOLVER_COMMON_H_

#include <cublas_v2.h>

#include <anyhip/hip_begin.h>
#include <hipsolver/hipsolver.h>
#include <anyhip/hip_end.h>

#include <anyhip/names/solver.h>
