#!/usr/bin/env bash
# same-bits.sh FIRST LAST [FUZZ OPTIONS]
# Runs the fuzzer's kernels natively and under emulation, and compares the results bit for bit.
# The seeds take turns on NEON and on SVE of each length. Needs the tree of `make test-aarch64`.
set -euo pipefail
cd "$(dirname "$0")/../.."

native=$(realpath "${BUILD:-build}")
emulated=$native/aarch64/tree
cpus=(neoverse-n1 "max,pauth=off,sve-default-vector-length="{16,32,64})
batch_size=50
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
export ANYHIP_CACHE=$work/cache ANYHIP_DEVICES=cpu

cmake --build "$native" --target fuzz
cmake --build "$emulated" --target fuzz_program roctx64

# build TREE OUTPUT
build() {
    "$1/bin/hipcc" -w -std=c++17 -ffp-contract=off -Itests "$work/kernels.hip" \
        "$1/tests/fuzz/libfuzz_program.a" -o "$2"
}

differing=()
for ((first = $1; first <= $2; first += batch_size)); do
    last=$((first + batch_size - 1 < $2 ? first + batch_size - 1 : $2))
    "$native/tests/fuzz/fuzz" --write="$work" "${@:3}" "$first" "$last"
    build "$native" "$work/native"
    build "$emulated" "$work/emulated"
    for ((seed = first; seed <= last; seed++)); do
        cpu=${cpus[seed % ${#cpus[@]}]}
        ANYHIP_ENGINE=scalar "$work/native" $((seed - first)) device >"$work/expected"
        if ! QEMU_CPU=$cpu ANYHIP_ENGINE=simd "$work/emulated" $((seed - first)) device >"$work/actual" \
            2>"$work/errors" || grep -q 'SIMD compiler' "$work/errors" || ! cmp "$work/expected" "$work/actual"; then
            cat "$work/errors"
            echo "seed $seed differs on $cpu"
            differing+=("$seed")
        fi
    done
    echo "seeds $1 to $last: ${#differing[@]} differ ${differing[*]}"
done
((${#differing[@]} == 0))
