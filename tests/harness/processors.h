/* What tests expect differently of each kind of processor. */
#ifndef ANYHIP_TESTS_HARNESS_PROCESSORS_H
#define ANYHIP_TESTS_HARNESS_PROCESSORS_H

#ifdef __x86_64__
/* Flags that only the host's side of a source understands. */
#define HOST_LEVEL_FLAG "-march=x86-64-v2"
#define HOST_CODE_FLAG "-mfpmath=sse"
/* The report of an address beyond all that can be mapped. */
#define IMPOSSIBLE_ADDRESS_REPORT "access through a wild"
#else
#define HOST_LEVEL_FLAG "-march=armv8.1-a"
#define HOST_CODE_FLAG "-mno-outline-atomics"
#define IMPOSSIBLE_ADDRESS_REPORT "invalid memory access at"
#endif

#endif
