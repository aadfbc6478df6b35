#!/usr/bin/env bash
# run-pass.sh FILECHECK MODULE
# Runs the passes and options that the module's first line names, as in "; PASS: fuse --isa=baseline",
# and has LLVM's FileCheck compare the result with the module's CHECK lines.
set -euo pipefail

read -r _ _ passes options <"$2"
read -r -a options <<<"$options"
"$ANYHIP_TEST_PREFIX/libexec/anyhip/anyhip-kc" pass "$passes" "${options[@]}" "$2" | "$1" "$2"
