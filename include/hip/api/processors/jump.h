/* __ANYHIP_JUMP_IF_DEFINED(symbol): the assembly of a function that jumps to a weak symbol, or
 * returns if there is none. */
#ifndef ANYHIP_API_PROCESSORS_JUMP_H
#define ANYHIP_API_PROCESSORS_JUMP_H

#if defined(__x86_64__)
#define __ANYHIP_JUMP_IF_DEFINED(symbol)                                                           \
    ".att_syntax\n"                                                                                \
    "    endbr64\n"                                                                                \
    "    movq " symbol "@GOTPCREL(%rip), %rax\n"                                                   \
    "    testq %rax, %rax\n"                                                                       \
    "    jz 1f\n"                                                                                  \
    "    jmp *%rax\n"                                                                              \
    "1:  ret\n"
#elif defined(__aarch64__)
/* The hint is `bti c`. */
#define __ANYHIP_JUMP_IF_DEFINED(symbol)                                                           \
    "    hint 34\n"                                                                                \
    "    adrp x16, :got:" symbol "\n"                                                              \
    "    ldr x16, [x16, :got_lo12:" symbol "]\n"                                                   \
    "    cbz x16, 1f\n"                                                                            \
    "    br x16\n"                                                                                 \
    "1:  ret\n"
#else
#error "anyhip does not run on this processor"
#endif

#endif
