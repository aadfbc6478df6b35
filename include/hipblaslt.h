/* The path that hipify-perl writes. */
#pragma once

#ifdef __ANYHIP_STRICT
#include_next <hipblaslt.h> /* ROCm 7 has none: this is the program's own, or an error */
#else
#include <hipblaslt/hipblaslt.h>
#endif
