/* The limits of a launch that hold on every device. */
#ifndef ANYHIP_CONTRACT_LIMITS_H
#define ANYHIP_CONTRACT_LIMITS_H

enum {
    MAX_BLOCK_THREADS = 1024,
    MAX_BLOCK_SHARED_BYTES = 227 << 10, /* an H100's, which no GPU of NVIDIA's exceeds */
};

#endif
