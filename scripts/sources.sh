#!/usr/bin/env bash
# sources.sh FOLDER NAME...
# Unpacks other people's code that goes into anyhip's libraries, each with its licence, into
# FOLDER/NAME. It comes from a Debian mirror, and must match its checksum.
set -euo pipefail

# shellcheck source=/dev/null
source "$(dirname "$0")/debian-pool.sh"

# Sets where the archive is, and what to take from it.
describe() {
    case $1 in
    pocketfft) # Debian has it only in the source of NumPy.
        path=n/numpy/numpy_2.2.4+ds.orig.tar.xz
        checksum=ac467c20fa0cc89602c2ccffef0f6c63f25e54a4fc202e66a8eea75843dc0101
        members=(numpy-2.2.4/numpy/fft/pocketfft/{LICENSE.md,pocketfft_hdronly.h})
        ;;
    ocml) # One version for every build, so that math functions give the same bits everywhere.
        path=r/rocm-device-libs/rocm-device-libs_5.2.3-2_amd64.deb
        checksum=c3fba847565141ac15b72164cbb3513bb919b1b5c15244112489d36fd5a75a79
        members=('./usr/lib/*/amdgcn/bitcode/ocml.bc' ./usr/share/doc/rocm-device-libs/copyright)
        ;;
    gloo)
        path=g/gloo/gloo_0.0~git20231202.5354032.orig.tar.xz
        checksum=66d6fadb7b07cfcff08f74ae2acfab504e780d6b7536ee74d2011718cda25030
        members=(gloo LICENSE)
        ;;
    *)
        echo "sources.sh: '$1' is not pocketfft, ocml or gloo" >&2
        exit 2
        ;;
    esac
}

unpack() {
    local mirror member archive=$work/${path##*/}
    for mirror in $(debian_mirrors); do
        debian_download "$mirror" "$checksum" "$path" "$archive" || continue
        debian_unpack "$archive" "$work/files" "${members[@]}"
        mkdir "$work/$1"
        # shellcheck disable=SC2086 # A member may be a pattern.
        for member in "${members[@]}"; do mv "$work"/files/$member "$work/$1"; done
        mv -T "$work/$1" "$folder/$1"
        return
    done
    echo "sources.sh: no Debian mirror has $path. DEBIAN_MIRROR may name another." >&2
    exit 1
}

folder=${1:?usage: sources.sh FOLDER NAME...}
work=$folder/sources.partial
trap 'rm -rf "$work"' EXIT
for name in "${@:2}"; do
    [[ ! -d $folder/$name ]] || continue
    describe "$name"
    echo "Unpacking $name from Debian into $folder/$name"
    rm -rf "$work"
    mkdir -p "$work"
    unpack "$name"
done
