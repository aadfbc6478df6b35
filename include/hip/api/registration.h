/* Clang registers a file's kernels after the file's C++ constructors, which may already launch
 * them. This runs that step ahead of all ordinary constructors too; the runtime ignores the repeat.
 * It is assembly because C++ cannot name the function, which a file without device code does not
 * have. */
#ifndef ANYHIP_API_REGISTRATION_H
#define ANYHIP_API_REGISTRATION_H

#if defined(__HIP__) && !defined(__HIP_DEVICE_COMPILE__) && !defined(__HIPCC_RTC__)
#include "processors/jump.h"

/* Link-time optimisation joins the assembly of several files, and the first then counts. */
__asm__(".ifndef .Lanyhip_register_early\n"
        ".weakref anyhip_module_constructor, __hip_module_ctor\n"
        ".pushsection .text\n"
        ".p2align 2\n"
        ".Lanyhip_register_early:\n" __ANYHIP_JUMP_IF_DEFINED(
            "anyhip_module_constructor") ".section .init_array.00102, \"aw\"\n"
                                         "    .p2align 3\n"
                                         "    .quad .Lanyhip_register_early\n"
                                         ".popsection\n"
                                         ".endif\n");
#endif

#endif
