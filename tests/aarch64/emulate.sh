#!/usr/bin/env bash
# emulate.sh [short]
# Cross-builds for aarch64 and runs the tests under qemu-user, as several kinds of machine. The short
# form builds only the runtime and this folder's tests, and borrows a native kernel compiler.
set -euo pipefail
cd "$(dirname "$0")/../.."

tree=${BUILD:-build}/aarch64/tree
jobs=${JOBS:-$(nproc)}
read -ra ctest_flags <<<"${CTEST_FLAGS:-}"

# These need tools for aarch64 (gdb, Python, g++, sanitizers, real executables), or fork too often.
native_only='debugging|abi$|coverage|handles|plain_cxx|check/command|starved'

# run QEMU-CPU PAGE-BYTES TESTS
run() {
    echo "==== $1, pages of $2 bytes"
    QEMU_CPU=$1 QEMU_PAGESIZE=$2 ctest --test-dir "$tree" --parallel "$jobs" --output-on-failure \
        --no-tests=error --label-exclude 'nvidia|ptxas' --tests-regex "$3" --exclude-regex "$native_only" \
        "${ctest_flags[@]}"
}

build() { cmake --build "$tree" --parallel "$jobs" --target "$@"; }

# Every target of these folders' tests.
targets_of() {
    ninja -C "$tree" -t targets all | sed -nE "s/^(test-($1)-[a-z0-9_-]*): phony$/\1/p"
}

neon=neoverse-n1
sve() { echo "max,pauth=off,sve-default-vector-length=$(($1 / 8))"; }

# Most of the short form's time is the build's, which optimising would double.
build_type=Release
[[ ${1:-} != short ]] || build_type=None
export CMAKE_FLAGS="${CMAKE_FLAGS:-} -DCMAKE_BUILD_TYPE=$build_type"

scripts/emulate.sh aarch64 --borrow-compiler
build anyhip test-aarch64-differences test-aarch64-signals
run $neon 4096 '^aarch64/'
run "$(sve 128)" 65536 '^aarch64/(differences.simd|signals)'
[[ ${1:-} != short ]] || exit 0

echo "==== with the kernel compiler itself on aarch64"
scripts/emulate.sh aarch64
build anyhip-kc
run $neon 4096 '^aarch64/'

scripts/emulate.sh aarch64 --borrow-compiler
kernels='kernels|simd|cases|compiler'
mapfile -t targets < <(targets_of "$kernels|api|cpu|check")
build product "${targets[@]}" test-support-support
"$tree/tests/support/support" image
run $neon 4096 "^($kernels|api|cpu|check)/"
run "$(sve 128)" 65536 "^($kernels|api|cpu|check)/.*\.simd$"
run "$(sve 256)" 16384 "^(aarch64|$kernels)/.*\.simd$"
run "$(sve 512)" 4096 '^(aarch64|simd)/.*\.simd$'
run cortex-a53 4096 '^(aarch64|simd)/.*\.simd$'
