#!/usr/bin/env bash
# packages.sh [wheel] [tarball]
# Installs the results of `make package PROCESSOR=aarch64` in a bare root of Debian for arm64, which
# has no LLVM, and runs the samples there under emulation. It needs Debian, and root.
# shellcheck disable=SC2016 # Quoted commands run in the root.
set -euo pipefail
script=$(realpath "$0")
cd "$(dirname "$script")/../.."

build=$(realpath "${BUILD:-build}")
samples=${SAMPLES:-../shared/samples}
root=$build/aarch64/bare-root

share() { mkdir -p "$root$2" && mount --rbind "$1" "$root$2"; }

# try wheel|tarball: in a mount namespace that ends with it.
try() {
    local install='sh /packages/install.sh /packages/*-aarch64.tar.gz anyhip'
    [[ $1 == tarball ]] || install='python3 -m venv anyhip; anyhip/bin/pip install --no-compile /packages/*_aarch64.whl'
    local workout='anyhip run /source/examples/saxpy.hip | grep "1000000 of 1000000"; echo "skipped: the sample programs"'
    if [[ -d $samples ]]; then
        share "$samples" /samples
        share "$build/conda/include" /mdspan
        workout='/source/tests/packaging/samples.sh /samples /mdspan'
    fi
    # The last two are for the emulator alone.
    for folder in /proc /dev /sys /lib64 "/lib/$(uname -m)-linux-gnu"; do share "$folder" "$folder"; done
    share . /source
    share "$build/packages" /packages
    chroot "$root" /usr/bin/env -i -C /root HOME=/root PATH=/root/anyhip/bin:/usr/bin:/bin \
        /bin/bash -euo pipefail -c "$install; anyhip info; $workout"
}

if [[ ${1:-} == --one ]]; then
    try "$2"
    exit
fi

BUILD=$build PROCESSOR=$(uname -m) scripts/dependencies.sh trial
scripts/sysroot.sh "$root" arm64 bash coreutils dash g++ grep gzip python3-venv sed tar
(($#)) || set -- wheel tarball
for package; do
    rm -rf "$root/root" "$root/tmp"
    mkdir "$root/root" "$root/tmp"
    scripts/with-emulator.sh aarch64 unshare --mount "$script" --one "$package"
    echo "passed: $package"
done
