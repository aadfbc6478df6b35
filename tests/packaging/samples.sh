#!/usr/bin/env bash
# samples.sh SAMPLES MDSPAN
# Builds and runs the sample programs with the hipcc on PATH, in the working folder.
set -euo pipefail

# sample SOURCE [HIPCC ARGUMENT...]. Some exit with 0 when they fail.
sample() {
    local output
    hipcc "$@" -o sample
    output=$(./sample 2>&1) && { [[ $output == *PASSED* ]] || ! grep -q PASSED "$1"; } && return
    printf '%s\n' "$1 failed:" "$output"
    exit 1
}

for source in "$1"/*.cpp; do sample "$source"; done
sample "$1/stencil/strict.cpp" "$1/stencil/HipKernels.hip" -std=c++20 -Wall -Werror -I "$2"
