#!/usr/bin/env bash
# action.sh identify|install|check
# The steps of action.yml, which sets the variables in capitals.
set -euo pipefail

source=$(realpath "$(dirname "$0")/..")
work=$RUNNER_TEMP/anyhip
pattern="anyhip-*-linux-$(uname -m).tar.gz"

# The key of the caches. A branch's name would stay the same when its contents change.
identify() {
    local hash
    hash=$(cd "$source" && find CMakeLists.txt cmake cuda include packaging scripts src -type f -print0 |
        LC_ALL=C sort -z | xargs -0 sha256sum | sha256sum)
    echo "key=$(uname -m)-${hash:0:16}" >>"$GITHUB_OUTPUT"
}

# From the cache, or from the release that the workflow names, or else built here.
obtain_tarball() {
    mkdir -p "$work/tarball"
    ! compgen -G "$work/tarball/$pattern" >/dev/null || return 0
    if [[ -n ${REF:-} ]] &&
        gh release download "$REF" --repo "$REPOSITORY" --pattern "$pattern" --dir "$work/tarball"; then
        return
    fi
    echo "Building anyhip, which later runs take from the cache"
    make -C "$source" tarball BUILD="$work/build"
    mv "$work"/build/packages/*.tar.gz "$work/tarball"
    rm -rf "$work/build"
}

install() {
    local tarball=${TARBALL:-} name
    if [[ -z $tarball ]]; then
        obtain_tarball
        tarball=$(compgen -G "$work/tarball/$pattern")
    fi
    "$source/packaging/install.sh" "$tarball" "$work/prefix"
    local settings
    settings=$("$work/prefix/bin/anyhip" env)
    eval "$settings"
    echo "$work/prefix/bin" >>"$GITHUB_PATH"
    {
        sed -n 's/^export \([A-Z_]*\)=.*/\1/p' <<<"$settings" | while read -r name; do
            [[ $name == PATH ]] || echo "$name=${!name}"
        done
        echo "ANYHIP_CACHE=$work/kernels"
        echo "ANYHIP_STRICT=$STRICT"
    } >>"$GITHUB_ENV"
    anyhip info
}

check() {
    anyhip check --format=sarif --output="$work/check.sarif" bash -eo pipefail -c "$COMMANDS"
}

case ${1:-} in
identify | install | check) "$1" ;;
*)
    echo "usage: action.sh identify|install|check" >&2
    exit 2
    ;;
esac
