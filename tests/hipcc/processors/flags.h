/* Flags that only the host's side of a source understands. */
#ifndef ANYHIP_TESTS_HIPCC_PROCESSORS_FLAGS_H
#define ANYHIP_TESTS_HIPCC_PROCESSORS_FLAGS_H

#ifdef __x86_64__
#define HOST_LEVEL_FLAG "-march=x86-64-v2"
#define HOST_CODE_FLAG "-mfpmath=sse"
#else
#define HOST_LEVEL_FLAG "-march=armv8.1-a"
#define HOST_CODE_FLAG "-mno-outline-atomics"
#endif

#endif
