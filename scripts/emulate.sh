#!/usr/bin/env bash
# emulate.sh PROCESSOR [--borrow-compiler]
# Configures $BUILD/PROCESSOR/tree, a build for another processor whose programs run here under
# qemu-user. The native build in $BUILD must be configured, with Debian's LLVM.
# With --borrow-compiler the kernel compiler runs natively, and LLVM is not downloaded.
set -euo pipefail
cd "$(dirname "$0")/.."

processor=$1
build=$(realpath "${BUILD:-build}")
llvm=/usr/lib/llvm-22
read -ra cmake_flags <<<"${CMAKE_FLAGS:-}"
if ! architecture=$(awk -v name="$processor" '$1 == name { print $4 }' packaging/processors.txt | grep .); then
    echo "emulate.sh: anyhip does not run on this processor, $processor" >&2
    exit 2
fi

packages=(libc6-dev "libstdc++-$(g++ -dumpversion)-dev" libxxhash-dev)
borrow=OFF
if [[ ${2:-} == --borrow-compiler ]]; then borrow=ON; else packages+=(llvm-22-dev libopenblas0-pthread); fi
scripts/sysroot.sh "$build/$processor/sysroot" "$architecture" "${packages[@]}"
# Debian makes this link as it installs the package.
libraries=$build/$processor/sysroot/usr/lib/$processor-linux-gnu
[[ $borrow == ON ]] || ln -sf openblas-pthread/libopenblas.so.0 "$libraries"

grep -qx "ANYHIP_LEND_TO:.*=$processor" "$build/CMakeCache.txt" ||
    cmake -B "$build" --log-level=WARNING -DANYHIP_LEND_TO="$processor"
cmake --build "$build" --target lent-kc
cmake -S . -B "$build/$processor/tree" -G Ninja --log-level=ERROR --toolchain cmake/cross/Toolchain.cmake \
    -DANYHIP_EMULATED="$processor" -DCMAKE_SYSROOT="$build/$processor/sysroot" -DANYHIP_LLVM_ROOT=$llvm \
    -DANYHIP_DOWNLOADS="$build" -DANYHIP_BORROW_COMPILER=$borrow "${cmake_flags[@]}"
