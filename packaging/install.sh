#!/bin/sh
# install.sh TARBALL FOLDER
# Installs anyhip's tarball under FOLDER, wholly or not at all. In a clone, the first argument may
# be a build tree.
set -eu

fail() {
    echo "install.sh: $*" >&2
    exit 1
}

[ $# = 2 ] || fail "usage: install.sh TARBALL FOLDER"
source=$1
prefix=$2
[ -e "$source" ] || fail "there is no $source"

case $source in
*-linux-*.tar.gz)
    processor=${source##*-linux-}
    processor=${processor%.tar.gz}
    [ "$processor" = "$(uname -m)" ] ||
        fail "$source is for $processor, but this machine's processor is $(uname -m)"
    ;;
esac

# The outermost folder that this run creates, which a failure removes again.
made=
folder=$prefix
while [ ! -e "$folder" ]; do
    made=$folder
    folder=$(dirname -- "$folder")
done
stage=
trap 'rm -rf -- ${stage:+"$stage"} ${made:+"$made"}' EXIT
trap 'exit 1' HUP INT TERM

# attempt COMMAND...: after a failure, one line that names the cause.
attempt() {
    said=$(LC_ALL=C "$@" 2>&1) && return
    case $said in
    *"No space left"* | *"quota exceeded"* | *"Wrote only"*) said="the disk is full" ;;
    *) said=$(printf '%s\n' "$said" | grep -v '^\(-- \|$\)' | head -n 3 | tr -s '\n ' '  ') ;;
    esac
    fail "nothing was installed in $prefix: $said"
}

# walk ACTION FROM TO: for the outermost entries that are not a folder on both sides.
walk() {
    for entry in "$2"/* "$2"/.[!.]*; do
        [ -e "$entry" ] || [ -L "$entry" ] || continue
        if [ -d "$entry" ] && [ ! -L "$entry" ] && [ -d "$3/${entry##*/}" ] &&
            [ "${entry##*/}" != toolchain ]; then
            walk "$1" "$entry" "$3/${entry##*/}"
        else
            "$1" "$entry" "$3/${entry##*/}"
        fi
    done
}

check_place() {
    [ -w "${2%/*}" ] || fail "nothing was installed in $prefix: ${2%/*} cannot be written"
    [ ! -d "$2" ] || [ -L "$2" ] || [ "${2##*/}" = toolchain ] ||
        fail "nothing was installed in $prefix: the folder $2 is in the way"
}

move() {
    [ "${2##*/}" != toolchain ] || rm -rf -- "$2"
    mv -fT -- "$1" "$2"
}

# Everything is first written beside its place, so that only renaming is left.
attempt mkdir -p -- "$prefix"
attempt mktemp -d "$prefix/.anyhip.XXXXXX"
stage=$said
if [ -d "$source" ]; then
    attempt env DESTDIR= cmake --install "$source" --prefix "$(realpath -- "$stage")"
else
    attempt tar -xf "$source" -C "$stage" --strip-components=1 --no-same-owner
    attempt "$stage/bin/anyhip" --version
fi
walk check_place "$stage" "$prefix"
trap '' HUP INT TERM
walk move "$stage" "$prefix"
made=
echo "Installed anyhip in $prefix. To use it, run: eval \"\$('$prefix/bin/anyhip' env)\""
