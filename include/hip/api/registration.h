/* Clang registers a file's kernels after the file's C++ constructors, which may already launch
 * them. This runs that step ahead of all ordinary constructors too; the runtime ignores the repeat.
 * It is assembly because C++ cannot name the function, which a file without device code does not
 * have. */
#ifndef ANYHIP_API_REGISTRATION_H
#define ANYHIP_API_REGISTRATION_H

#if defined(__HIP__) && !defined(__HIP_DEVICE_COMPILE__) && !defined(__HIPCC_RTC__)
/* Link-time optimisation joins the assembly of several files, and the first then counts. */
__asm__(".ifndef .Lanyhip_register_early\n"
        ".weakref anyhip_module_constructor, __hip_module_ctor\n"
        ".att_syntax\n"
        ".pushsection .text\n"
        ".Lanyhip_register_early:\n"
        "    endbr64\n"
        "    movq anyhip_module_constructor@GOTPCREL(%rip), %rax\n"
        "    testq %rax, %rax\n"
        "    jz 1f\n"
        "    jmp *%rax\n"
        "1:  ret\n"
        ".section .init_array.00102, \"aw\"\n"
        "    .p2align 3\n"
        "    .quad .Lanyhip_register_early\n"
        ".popsection\n"
        ".endif\n");
#endif

#endif
