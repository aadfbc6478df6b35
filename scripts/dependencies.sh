#!/usr/bin/env bash
# dependencies.sh GROUP...
# Installs what is missing on Debian 12 for the groups below, and says so first. Debian's packages
# go through apt (with sudo unless you are root), and the rest into the build tree.
set -euo pipefail

build=${BUILD:-build}
debian=()
python=()
conda=()

for group in "$@"; do
    case $group in
    build)
        debian+=(build-essential cmake ninja-build clang-22 lld-22 llvm-22 llvm-22-dev
            libomp-22-dev libxxhash-dev rocm-device-libs)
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

install_debian() {
    if ! command -v dpkg-query >/dev/null; then
        echo "This is not Debian. Make sure that you have the equivalents of: $*"
        return
    fi
    local package missing=() as_root=()
    for package in $(printf '%s\n' "$@" | sort -u); do
        if [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) != installed* ]]; then
            missing+=("$package")
        fi
    done
    ((${#missing[@]})) || return 0
    echo "Installing from Debian: ${missing[*]}"
    ((EUID == 0)) || as_root=(sudo)
    "${as_root[@]}" apt-get -qq update
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get -qq install --no-install-recommends "${missing[@]}"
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
((${#python[@]} == 0)) || install_python "${python[@]}"
((${#conda[@]} == 0)) || install_conda "${conda[@]}"
