#!/bin/sh
# clang for the emulated processor. A later --target, as for a GPU, overrides this one.
exec '@linker_launcher@' '@ANYHIP_LLVM_ROOT@/bin/@driver@' '--target=@CMAKE_C_COMPILER_TARGET@' \
    '--sysroot=@CMAKE_SYSROOT@' "$@"
