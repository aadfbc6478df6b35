/* hipSPARSE, on the CPU and by way of cuSPARSE on NVIDIA GPUs. Link with -lhipsparse. */
#pragma once

#include <hipsparse/hipsparse-auxiliary.h>
#include <hipsparse/hipsparse-generic.h>
#include <hipsparse/hipsparse-typed.h>
#include <hipsparse/hipsparse-unsupported.h>
#include <hipsparse/hipsparse-version.h>
