#!/usr/bin/env bash
# run-on.sh simd|scalar|nvidia PROGRAM [ARGUMENTS]
# Runs a HIP program on one engine or device. On `simd` it fails if a kernel fell back to the
# scalar engine, and on `nvidia` it exits with 77 (skipped) if the machine has no such GPU.
set -uo pipefail

place=$1
shift
case $place in
simd)
    output=$(mktemp)
    trap 'rm -f "$output"' EXIT
    ANYHIP_DEVICES=${ANYHIP_DEVICES:-cpu} ANYHIP_ENGINE=simd ANYHIP_LOG=compile "$@" 2>&1 |
        tee "$output" || exit
    if grep -aq 'fell back' "$output"; then
        echo "FAILED: a kernel did not run on the SIMD engine"
        exit 1
    fi
    ;;
scalar)
    ANYHIP_DEVICES=${ANYHIP_DEVICES:-cpu} ANYHIP_ENGINE=scalar exec "$@"
    ;;
nvidia)
    if [[ ! -e /dev/nvidiactl && ! -e /dev/dxg ]]; then
        echo "skipped: no NVIDIA GPU"
        exit 77
    fi
    ANYHIP_DEVICES=nvidia exec "$@"
    ;;
*)
    echo "run-on.sh: '$place' is not simd, scalar or nvidia" >&2
    exit 2
    ;;
esac
