# A toolchain file, for a build whose programs run on this machine under qemu-user.
# scripts/emulate.sh prepares the tree and sets these:
#   ANYHIP_EMULATED         the processor
#   CMAKE_SYSROOT           its packages
#   ANYHIP_DOWNLOADS        the native build tree, which lends the compiler's bitcode
#   ANYHIP_BORROW_COMPILER  whether it also lends the kernel compiler
set(CMAKE_TRY_COMPILE_PLATFORM_VARIABLES ANYHIP_EMULATED ANYHIP_LLVM_ROOT)

set(CMAKE_SYSTEM_NAME Linux)
set(CMAKE_SYSTEM_PROCESSOR ${ANYHIP_EMULATED})
set(CMAKE_C_COMPILER "${ANYHIP_LLVM_ROOT}/bin/clang")
set(CMAKE_CXX_COMPILER "${ANYHIP_LLVM_ROOT}/bin/clang++")
set(CMAKE_C_COMPILER_TARGET ${ANYHIP_EMULATED}-linux-gnu)
set(CMAKE_CXX_COMPILER_TARGET ${ANYHIP_EMULATED}-linux-gnu)
set(CMAKE_EXE_LINKER_FLAGS_INIT -fuse-ld=lld)
set(CMAKE_SHARED_LINKER_FLAGS_INIT -fuse-ld=lld)
set(CMAKE_FIND_ROOT_PATH_MODE_PROGRAM NEVER)
set(CMAKE_FIND_ROOT_PATH_MODE_LIBRARY ONLY)
