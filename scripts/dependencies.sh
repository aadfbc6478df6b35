#!/usr/bin/env bash
# dependencies.sh GROUP...
# Installs what is missing for the groups below, and says so first. Nothing that is installed is
# removed or replaced. $DEPENDENCIES may say where compilers and libraries come from:
#   apt     Debian's packages, with sudo unless you are root. The default on Debian 12 and 13.
#   conda   conda-forge's, in the build tree. The default elsewhere, and without root.
#   own     you have installed them. The default with an LLVM of your own.
# All else goes into the build tree.
set -euo pipefail

scripts=$(dirname "$0")
# shellcheck source=/dev/null
source "$scripts/conda.sh"

build=${BUILD:-build}
PATH=$(realpath -m "$build")/toolchain/bin:$(realpath -m "$build")/conda/bin:$PATH
debian=()
toolchain=() # what conda-forge has in place of those
python=()
conda=()
sources=()
openmp=
as_root=()
((EUID == 0)) || as_root=(sudo)

processor=${PROCESSOR:-$(uname -m)}
if ! platform=$(awk -v name="$processor" '$1 == name { print $3 }' "$scripts/../packaging/processors.txt" | grep .); then
    echo "dependencies.sh: anyhip does not run on this processor, $processor" >&2
    exit 1
fi

# want_build GLIBC: the oldest C library that a build with conda-forge's toolchain is for.
want_build() {
    debian+=(build-essential cmake ninja-build clang-22 clang-tools-22 lld-22 llvm-22 llvm-22-dev
        libgloo-dev libxxhash-dev)
    toolchain+=(clangxx=22 clang-tools=22 lld=22 llvmdev=22 llvm-openmp=22 "sysroot_$platform<=$1"
        cmake ninja libopenblas patchelf xxhash)
    command -v curl >/dev/null || [[ -x /usr/lib/apt/apt-helper ]] || toolchain+=(curl)
    openmp=libomp-22-dev
    sources+=(ocml pocketfft)
}

for group in "$@"; do
    case $group in
    build)
        want_build "$(getconf GNU_LIBC_VERSION | cut -d ' ' -f 2)"
        ;;
    portable)
        DEPENDENCIES=conda
        # With ICU, LLVM's libxml2 would add a tenth to the packages.
        toolchain_constraint='icu <0.0a0'
        want_build 2.28
        ;;
    test)
        debian+=(gdb libmpfr-dev libclang-rt-22-dev libopenblas0-pthread libopenmpi-dev
            openmpi-bin pkgconf python3 python3-venv)
        toolchain+=(gdb gxx mpfr openmpi perl pkg-config python=3.12)
        python+=(hip-python==7.0.2.555.40 rocm-bindings-hip==10.0.0.0.1.2)
        ;;
    lint)
        debian+=(clang-format-22 clang-tidy-22 git python3 python3-venv shellcheck
            libopenmpi-dev opencl-c-headers)
        python+=(mypy==2.5.0 ruff==0.17.8 types-gdb==16.3.0.20260712)
        ;;
    bench)
        debian+=(libtbb-dev ocl-icd-opencl-dev opencl-c-headers python3 python3-venv)
        ;;
    emulation)
        debian+=(qemu-user "binutils-${processor//_/-}-linux-gnu")
        ;;
    wheel)
        conda+=(python=3.12)
        python+=(auditwheel==6.8.2 scikit-build-core==1.2.1)
        ;;
    deb)
        debian+=(dpkg-dev file)
        ;;
    conda)
        conda+=(rattler-build)
        ;;
    samples)
        debian+=(python3 python3-venv)
        python+=(pystencils==2.0 pystencilssfg==0.2)
        conda+=(mdspan)
        ;;
    trial)
        debian+=(debootstrap)
        conda+=(actionlint mdspan)
        ;;
    *)
        echo "dependencies.sh: '$group' is not build, portable, test, lint, bench, emulation," \
            "wheel, deb, conda, samples or trial" >&2
        exit 2
        ;;
    esac
done

is_installed() {
    [[ $(dpkg-query -W -f '${db:Status-Status}' "$1" 2>/dev/null) == installed* ]]
}

# Prints what installing the packages would do to those that are there. Debian's own fixes to the
# same release do not count: a library's headers often come only with the latest of those.
harm_from() {
    LC_ALL=C apt-get --simulate install --no-install-recommends "$@" | awk '
        function release(version) {
            gsub(/[][()]/, "", version)
            sub(/-[^-]*$|\+deb[0-9]+u[0-9]+$/, "", version)
            return version
        }
        $1 == "Remv" || $1 == "Purg" { print "  remove " $2 }
        $1 == "Inst" && $3 ~ /^\[/ && release($3) != release($4) {
            print "  replace " $2 " " release($3) " by " release($4)
        }'
}

# A new BLAS or MPI makes itself the machine's default. This keeps the ones that were.
install_keeping_defaults() {
    local before name target
    before=$(update-alternatives --get-selections)
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get -qq install --no-install-recommends --no-remove "$@"
    while read -r name _ target; do
        if [[ -n $target ]] && ! update-alternatives --query "$name" | grep -xF "Value: $target" >/dev/null; then
            "${as_root[@]}" update-alternatives --quiet --set "$name" "$target"
        fi
    done <<<"$before"
}

# Debian allows one version of LLVM's OpenMP at a time. hipcc finds this copy by itself.
unpack_openmp() {
    local folder=$build/lib/anyhip/openmp work=$build/openmp.partial runtime archive
    runtime=$(LC_ALL=C apt-cache depends "$openmp" | awk '$1 ~ /Depends:/ && $2 ~ /^libomp5/ { print $2; exit }')
    echo "Unpacking into $folder, since they conflict with what is installed: $openmp $runtime"
    rm -rf "$work"
    mkdir -p "$work/openmp" "${folder%/*}"
    (cd "$work" && apt-get -qq download "$openmp" "$runtime")
    for archive in "$work"/*.deb; do dpkg-deb --extract "$archive" "$work/files"; done
    find "$work/files" -type f \( -name 'omp*.h' -o -name libomp.so.5 \) -exec cp {} "$work/openmp" \;
    cp "$work/files/usr/share/doc/$runtime/copyright" "$work/openmp"
    ln -s libomp.so.5 "$work/openmp/libomp.so"
    mv -T "$work/openmp" "$folder"
    rm -rf "$work"
}

install_debian() {
    local package harm missing=()
    for package in $(printf '%s\n' "$@" | sort -u); do
        is_installed "$package" || missing+=("$package")
    done
    if [[ -e $build/lib/anyhip/openmp ]] || { [[ -n $openmp ]] && is_installed "$openmp"; }; then openmp=; fi
    [[ ${#missing[@]} -gt 0 || -n $openmp ]] || return 0
    "${as_root[@]}" apt-get -qq update
    if [[ -n $openmp ]]; then
        if harm=$(harm_from "$openmp") && [[ -z $harm ]]; then missing+=("$openmp"); else unpack_openmp; fi
    fi
    ((${#missing[@]})) || return 0
    harm=$(harm_from "${missing[@]}")
    if [[ -n $harm ]]; then
        printf '%s\n' "dependencies.sh: nothing was installed, because apt would" "$harm" \
            "If you want that, run: apt-get install --no-install-recommends ${missing[*]}" >&2
        exit 1
    fi
    echo "Installing from Debian: ${missing[*]}"
    install_keeping_defaults "${missing[@]}"
}

install_python() {
    local tools=$build/tools requirement missing=()
    [[ -x $tools/bin/pip ]] || python3 -m venv "$tools"
    for requirement in "$@"; do
        grep -qsxF "$requirement" "$tools/installed" || missing+=("$requirement")
    done
    ((${#missing[@]})) || return 0
    echo "Installing from PyPI into $tools: ${missing[*]}"
    "$tools/bin/pip" install --quiet --no-compile --disable-pip-version-check "${missing[@]}"
    printf '%s\n' "${missing[@]}" >>"$tools/installed"
}

may_use_apt() {
    grep -qsxE 'VERSION_CODENAME=(bookworm|trixie)' /etc/os-release || return
    if ((EUID == 0)) || sudo -n true 2>/dev/null || id -nG | grep -qw sudo; then return 0; fi
    local package
    for package in "${debian[@]}"; do is_installed "$package" || return; done
    openmp=
}

# A build tree stays with the compilers that it was configured for.
choose_origin() {
    if [[ -d $build/toolchain ]]; then
        DEPENDENCIES=conda
    elif may_use_apt; then
        DEPENDENCIES=apt
    elif [[ -e $build/build.ninja || ${CMAKE_FLAGS:-} == *ANYHIP_LLVM_ROOT* ]]; then
        DEPENDENCIES=own
    else
        DEPENDENCIES=conda
    fi
}

install_toolchain() {
    CONDA_CONSTRAINT=${toolchain_constraint:-} conda_install "$build/toolchain" "$@"
    ln -sf ../libexec/llvm/FileCheck "$build/toolchain/bin"
    sources+=(gloo)
}

[[ -n ${DEPENDENCIES:-} ]] || choose_origin
case $DEPENDENCIES in
apt) ((${#debian[@]} == 0)) || install_debian "${debian[@]}" ;;
conda) ((${#toolchain[@]} == 0)) || install_toolchain "${toolchain[@]}" ;;
own) ((${#debian[@]} == 0)) || echo "Make sure that you have the equivalents of: ${debian[*]} $openmp" ;;
*)
    echo "dependencies.sh: DEPENDENCIES is '$DEPENDENCIES', not apt, conda or own" >&2
    exit 2
    ;;
esac
((${#conda[@]} == 0)) || conda_install "$build/conda" "${conda[@]}"
((${#python[@]} == 0)) || install_python "${python[@]}"
((${#sources[@]})) || exit 0
# A clone works without most of these, and CMake says what is missing. A package must be whole.
complete=true
"$scripts/amd-headers.sh" "$build/amd" || complete=false
for name in "${sources[@]}"; do "$scripts/sources.sh" "$build/tools" "$name" || complete=false; done
$complete || [[ " $* " != *" portable "* ]]
