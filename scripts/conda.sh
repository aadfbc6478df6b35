#!/usr/bin/env bash
# Functions that install from conda-forge, and from no other channel.

# conda_run PREFIX PACKAGE...: with whichever installer there is.
conda_run() {
    local tool
    for tool in "${MAMBA_EXE:-micromamba}" mamba "${CONDA_EXE:-conda}" "${CONDA:-}/bin/conda"; do
        command -v "$tool" >/dev/null || continue
        "$tool" install --quiet --yes --prefix "$1" --override-channels --channel conda-forge "${@:2}"
        return
    done
    # pip gives a build this module.
    if "${PYTHON:-python3}" -c 'import rattler' 2>/dev/null; then
        "${PYTHON:-python3}" "$(dirname "${BASH_SOURCE[0]}")/conda_install.py" "$1" "${@:2}"
        return
    fi
    echo "dependencies.sh: micromamba, mamba or conda is needed to install from conda-forge." \
        "None needs root. Without them, \`pip install .\` still works." >&2
    return 1
}

# conda_install PREFIX PACKAGE...: adds what is missing. A first installation that fails is removed.
# $CONDA_CONSTRAINT may hold a condition on a package that is not asked for.
conda_install() {
    local prefix package is_new=false missing=()
    prefix=$(realpath -m "$1")
    for package in "${@:2}"; do
        grep -qsxF "$package" "$prefix/installed" || missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    echo "Installing from conda-forge into $prefix: ${missing[*]}"
    if [[ ! -d $prefix/conda-meta ]]; then
        [[ -e $prefix ]] || is_new=true
        mkdir -p "$prefix/conda-meta"
        : >"$prefix/conda-meta/history"
        [[ -z ${CONDA_CONSTRAINT:-} ]] || echo "$CONDA_CONSTRAINT" >"$prefix/conda-meta/pinned"
    fi
    if ! conda_run "$prefix" "${missing[@]}"; then
        ! $is_new || rm -rf "$prefix"
        return 1
    fi
    conda_keep_licences "$prefix"
    printf '%s\n' "${missing[@]}" >>"$prefix/installed"
}

# The installer leaves them in its cache, which may be gone when a package is made.
conda_keep_licences() {
    local record unpacked
    mkdir -p "$1/licenses"
    for record in "$1"/conda-meta/*.json; do
        [[ -e $record ]] || continue
        unpacked=$(sed -n 's/^ *"extracted_package_dir": "\(.*\)",\?$/\1/p' "$record")
        [[ ! -d $unpacked/info/licenses ]] ||
            cp -RLT "$unpacked/info/licenses" "$1/licenses/$(basename "$record" .json)"
    done
}
