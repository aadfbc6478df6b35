/* How the runtime and anyhip-kc talk. Both come from one build, so this may change freely.
 *
 * Standard input holds an image, followed for the kernel step by its manifest. Standard output gets
 * the result. Standard error gets one message: after success, the clauses of the compile log. */
#ifndef ANYHIP_CONTRACT_COMPILER_PROTOCOL_H
#define ANYHIP_CONTRACT_COMPILER_PROTOCOL_H

#define COMPILER_PATH "libexec/anyhip/anyhip-kc"
#define COMPILER_LIBRARY_FOLDER "share/anyhip"

/* LLVM exits with 1 after a fatal error, which counts as a crash. */
enum compiler_status {
    COMPILER_SUCCEEDED = 0,
    COMPILER_BAD_USAGE = 2,
    COMPILER_INVALID_IMAGE = 3,
    COMPILER_UNSUPPORTED = 4,
};

#endif
