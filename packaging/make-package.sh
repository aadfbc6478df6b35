#!/usr/bin/env bash
# make-package.sh wheel|tarball|deb|conda
# Makes one package in $BUILD/packages, with a build tree of its own in $BUILD/package-builds.
# $PROCESSOR may name another processor for the wheel and the tarball.
set -euo pipefail
cd "$(dirname "$0")/.."

work=$(realpath -m "${BUILD:-build}/package-builds")
packages=$(realpath -m "${BUILD:-build}/packages")
processor=${PROCESSOR:-$(uname -m)}
export CMAKE_BUILD_PARALLEL_LEVEL=${JOBS:-$(nproc)}
read -ra cmake_flags <<<"${CMAKE_FLAGS:-}"

# A package appears in $packages only once it is whole.
unfinished=$work/unfinished-${1:-}
trap 'rm -rf "$unfinished"' EXIT

need() { PROCESSOR=$(uname -m) BUILD=$work scripts/dependencies.sh "$@"; }

# These change for another processor's package.
portable=portable
platform=manylinux_2_28_$processor
launcher=()
definitions=("ANYHIP_DOWNLOADS=$work")

# For another processor, LLVM and the libraries are Debian's, and so is the C library that they need.
prepare_portable() {
    need portable "$@"
    PATH=$work/toolchain/bin:$PATH
    [[ $processor != "$(uname -m)" ]] || return 0
    local root=$work/$processor/sysroot
    command -v "qemu-$processor" >/dev/null || BUILD=$work DEPENDENCIES=apt scripts/dependencies.sh emulation
    scripts/sysroot.sh "$root" "$(awk -v name="$processor" '$1 == name { print $4 }' packaging/processors.txt)" \
        clang-22 clang-tools-22 libclang-rt-22-dev libomp-22-dev libopenblas0-pthread libxxhash-dev lld-22 llvm-22-dev
    ln -sf "../../$processor-linux-gnu/"{openblas-pthread/libopenblas.so.0,libomp.so.5} "$root/usr/lib/llvm-22/lib"
    ln -sf "$work/toolchain/bin/patchelf" "$root/usr/lib/llvm-22/bin"
    portable=$processor/portable
    platform=auto
    launcher=(scripts/with-emulator.sh "$processor" env "QEMU_LD_PREFIX=$root" "_PYTHON_HOST_PLATFORM=linux-$processor")
    definitions+=("ANYHIP_CROSS_PROCESSOR=$processor" "CMAKE_SYSROOT=$root")
}

is_native() {
    [[ $processor != "$(uname -m)" ]] || return 0
    echo "The $1 is left out: for $processor, it is made on such a machine."
    return 1
}

# pack TREE CMAKE-FLAG...
pack() {
    "${launcher[@]}" cmake -S . -B "$work/$1" -G Ninja --log-level=WARNING \
        "${definitions[@]/#/-D}" "${@:2}" "${cmake_flags[@]}"
    "${launcher[@]}" cmake --build "$work/$1"
    "${launcher[@]}" cpack --config "$work/$1/CPackConfig.cmake" -B "$unfinished"
}

make_wheel() {
    prepare_portable wheel
    "${launcher[@]}" "$work/tools/bin/pip" wheel --verbose --no-deps --no-build-isolation \
        --disable-pip-version-check --config-settings build-dir="$work/$portable" \
        "${definitions[@]/#/--config-settings=cmake.define.}" --wheel-dir "$unfinished/plain" .
    "$work/tools/bin/auditwheel" repair --plat "$platform" --only-plat \
        --wheel-dir "$unfinished" "$unfinished"/plain/*.whl
    mv "$unfinished"/*.whl "$packages"
}

make_tarball() {
    prepare_portable
    pack "$portable" -DANYHIP_PORTABLE=ON
    mv "$unfinished"/*.tar.gz "$packages"
    cp packaging/install.sh "$packages"
}

make_deb() {
    is_native .deb || return 0
    if ! grep -qsx ID=debian /etc/os-release; then
        echo "The .deb is left out: it is made on Debian. One from Debian 12 also serves 13."
        return
    fi
    DEPENDENCIES=apt need build deb
    scripts/sources.sh "$work/tools" gloo
    CFLAGS=-ffile-prefix-map=$PWD/= CXXFLAGS=-ffile-prefix-map=$PWD/= pack debian -DANYHIP_PORTABLE=OFF
    mv "$unfinished"/*.deb "$packages"
}

make_conda() {
    is_native "conda package" || return 0
    need conda
    ANYHIP_VERSION=$(sed -n 's/^project(anyhip VERSION \([0-9.]*\).*/\1/p' CMakeLists.txt) \
        ANYHIP_DOWNLOADS=$work "$work/conda/bin/rattler-build" build --recipe packaging/conda \
        --channel conda-forge --package-format conda:9 --output-dir "$unfinished"
    # With its index, the folder is a channel.
    rm -rf "$packages/conda"
    mkdir "$packages/conda"
    mv "$unfinished"/{noarch,linux-*} "$packages/conda"
    chmod -R a+r "$packages/conda"
}

case ${1:-} in
wheel | tarball | deb | conda)
    rm -rf "$unfinished"
    mkdir -p "$packages" "$unfinished"
    "make_$1"
    ;;
*)
    echo "usage: make-package.sh wheel|tarball|deb|conda" >&2
    exit 2
    ;;
esac
