/* NVIDIA's architectures, as hipcc and nvcc read them. */
#ifndef ANYHIP_CONTRACT_CUDA_ARCHITECTURE_H
#define ANYHIP_CONTRACT_CUDA_ARCHITECTURE_H

#include "../../cuda/include/anyhip/version.h"

enum { CUDA_DEFAULT_CAPABILITY = ANYHIP_CUDA_CAPABILITY };

/* 86 for sm_86, compute_86 or lto_86, and 90 for sm_90a; 0 for what names no architecture. */
unsigned cuda_capability_of(const char *architecture);

#endif
