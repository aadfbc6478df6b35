/* What a build needs of the machine: LLVM, and the host's headers and libraries of C and C++. */
#ifndef ANYHIP_HIPCC_PREREQUISITES_H
#define ANYHIP_HIPCC_PREREQUISITES_H

#include "hipcc/options.h"

/* Returns false, after one message, if something is missing. Where clang would find no C++ library
 * by itself, adds the flags that lead it to that of the g++ on PATH. */
bool prerequisites_find(struct options *options);

#endif
