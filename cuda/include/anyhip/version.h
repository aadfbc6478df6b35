/* The release of CUDA whose interface the headers follow. */
#ifndef ANYHIP_CUDA_VERSION_H
#define ANYHIP_CUDA_VERSION_H

#define ANYHIP_CUDA_MAJOR 12
#define ANYHIP_CUDA_MINOR 6
#define ANYHIP_CUDA_VERSION (ANYHIP_CUDA_MAJOR * 1000 + ANYHIP_CUDA_MINOR * 10)

/* The compute capability of the CPU, and the one that sources are built for by default. */
#define ANYHIP_CUDA_CAPABILITY 80

#endif
