/* An internal path of ROCm's that programs include. */
#pragma once

#include <hip/hip_ext_ocp.h>
