#!/usr/bin/env bash
# assemble.sh PROGRAM
# Checks that NVIDIA's assembler takes the PTX of all the program's kernels. Needs no GPU.
set -euo pipefail

if ! command -v ptxas >/dev/null; then
    echo "skipped: ptxas is not installed"
    exit 77
fi
folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT
anyhip dump --target=sm_90 --output="$folder" "$1"
for unit in "$folder"/*.ptx; do
    ptxas -O0 --warning-as-error --suppress-stack-size-warning --gpu-name sm_90 --output-file "$folder/cubin" "$unit" || {
        head -n 1 "$unit"
        exit 1
    }
done
