#!/usr/bin/env bash
# instructions.sh FILECHECK ISA
# Compiles instructions.ll, and has LLVM's FileCheck compare the assembly with its comments.
set -euo pipefail

module=$ANYHIP_TEST_SOURCES/instructions.ll
case $2 in
baseline) prefixes=CHECK,EXCLUSIVE ;;
neon) prefixes=CHECK,LSE ;;
*) prefixes=CHECK,LSE,SVE ;;
esac
for kernel in last_block look_up; do
    "$ANYHIP_TEST_PREFIX/libexec/anyhip/anyhip-kc" kernel --target=simd --isa="$2" --block=64,1,1 \
        --kernel=$kernel --emit=assembly "$module"
done | "$1" --check-prefixes=$prefixes "$module"
