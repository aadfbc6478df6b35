#!/usr/bin/env bash
set -euo pipefail

downloads=${ANYHIP_DOWNLOADS:-$PWD/downloads}
scripts/amd-headers.sh "$downloads/amd"
scripts/sources.sh "$downloads/tools" gloo ocml pocketfft

# shellcheck disable=SC2086 # conda's compilers set this to several words.
cmake -S . -B build -G Ninja --log-level=WARNING $CMAKE_ARGS -DANYHIP_DOWNLOADS="$downloads" \
    -DANYHIP_PORTABLE=OFF -DANYHIP_FOR_CONDA=ON -DANYHIP_LLVM_ROOT="$PREFIX"
cmake --build build
cmake --install build --strip --prefix staged >/dev/null

# clang's own packages have files of these names.
rm staged/bin/{*.cfg,amdgpu-arch,offload-arch}
for file in staged/bin/*; do
    [[ $(readlink "$file") != */llvm-tool ]] || rm "$file"
done
cp -RP staged/. "$PREFIX"
