#!/usr/bin/env bash
# dependencies.sh GROUP...
# Installs what is missing on Debian 12 for the groups below, and says so first. Debian's packages
# go through apt (with sudo unless you are root), and the rest into the build tree.
# Nothing that is installed is removed or replaced.
set -euo pipefail

build=${BUILD:-build}
debian=()
python=()
conda=()
openmp=
amd_headers=
pocketfft=
as_root=()
((EUID == 0)) || as_root=(sudo)

for group in "$@"; do
    case $group in
    build)
        debian+=(build-essential cmake ninja-build clang-22 clang-tools-22 lld-22 llvm-22 llvm-22-dev
            libgloo-dev libxxhash-dev rocm-device-libs)
        openmp=libomp-22-dev
        amd_headers=$build/amd
        pocketfft=$build/tools/pocketfft
        ;;
    test)
        debian+=(gdb libmpfr-dev libclang-rt-22-dev libopenblas0-pthread libopenmpi-dev
            openmpi-bin pkgconf python3 python3-venv)
        python+=(hip-python==7.0.2.555.40)
        ;;
    lint)
        debian+=(clang-format-22 clang-tidy-22 git python3 python3-venv shellcheck
            libopenmpi-dev opencl-c-headers)
        python+=(mypy==2.5.0 ruff==0.17.8 types-gdb==16.3.0.20260712)
        ;;
    bench)
        debian+=(ocl-icd-opencl-dev oclgrind opencl-c-headers python3 python3-venv)
        ;;
    package)
        debian+=(dpkg-dev file)
        ;;
    samples)
        debian+=(python3 python3-venv)
        python+=(pystencils==2.0 pystencilssfg==0.2)
        conda+=(mdspan)
        ;;
    *)
        echo "dependencies.sh: '$group' is not build, test, lint, bench, package or samples" >&2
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
    if ! command -v dpkg-query >/dev/null; then
        echo "This is not Debian. Make sure that you have the equivalents of: $* $openmp"
        return
    fi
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

install_conda() {
    local prefix=$build/conda
    [[ ! -d $prefix/include ]] || return 0
    if ! command -v micromamba >/dev/null; then
        echo "dependencies.sh: micromamba is needed to install from conda-forge: $*" >&2
        exit 1
    fi
    echo "Installing from conda-forge into $prefix: $*"
    micromamba create --quiet --yes --no-deps --prefix "$(realpath -m "$prefix")" -c conda-forge "$@"
}

((${#debian[@]} == 0)) || install_debian "${debian[@]}"
# The rest of anyhip works without them, and CMake says what is missing.
[[ -z $amd_headers ]] || "$(dirname "$0")/amd-headers.sh" "$amd_headers" || true
[[ -z $pocketfft ]] || "$(dirname "$0")/pocketfft.sh" "$pocketfft" || true
((${#python[@]} == 0)) || install_python "${python[@]}"
((${#conda[@]} == 0)) || install_conda "${conda[@]}"
