#!/usr/bin/env bash
# make-package.sh wheel|tarball|deb|conda
# Makes one package in $BUILD/packages, with a build tree of its own in $BUILD/package-builds.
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

need() { BUILD=$work scripts/dependencies.sh "$@"; }

# pack TREE CMAKE-FLAG...
pack() {
    cmake -S . -B "$work/$1" -G Ninja --log-level=WARNING -DANYHIP_DOWNLOADS="$work" "${@:2}" "${cmake_flags[@]}"
    cmake --build "$work/$1"
    cpack --config "$work/$1/CPackConfig.cmake" -B "$unfinished"
}

make_wheel() {
    need portable wheel
    PATH=$work/toolchain/bin:$PATH
    "$work/tools/bin/pip" wheel --verbose --no-deps --no-build-isolation --disable-pip-version-check \
        --config-settings build-dir="$work/portable" --config-settings cmake.define.ANYHIP_DOWNLOADS="$work" \
        --wheel-dir "$unfinished/plain" .
    "$work/tools/bin/auditwheel" repair --plat "manylinux_2_28_$processor" --only-plat \
        --wheel-dir "$unfinished" "$unfinished"/plain/*.whl
    mv "$unfinished"/*.whl "$packages"
}

make_tarball() {
    need portable
    PATH=$work/toolchain/bin:$PATH
    pack portable -DANYHIP_PORTABLE=ON
    mv "$unfinished"/*.tar.gz "$packages"
    cp packaging/install.sh "$packages"
}

make_deb() {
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
