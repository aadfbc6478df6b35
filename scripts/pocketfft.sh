#!/usr/bin/env bash
# pocketfft.sh FOLDER
# Unpacks pocketfft's header and licence into FOLDER. Debian has them only in the source of NumPy,
# which comes from apt's mirrors, or from $DEBIAN_MIRROR, and must match its checksum.
set -euo pipefail

# shellcheck source=/dev/null
source "$(dirname "$0")/debian-pool.sh"

# Debian 13. Mirrors keep this file for as long as that release is supported.
path=n/numpy/numpy_2.2.4+ds.orig.tar.xz
checksum=ac467c20fa0cc89602c2ccffef0f6c63f25e54a4fc202e66a8eea75843dc0101
inside=numpy-2.2.4/numpy/fft/pocketfft

folder=${1:?usage: pocketfft.sh FOLDER}
[[ ! -e $folder/pocketfft_hdronly.h ]] || exit 0
if [[ ! -x /usr/lib/apt/apt-helper ]]; then
    echo "This is not Debian. Put pocketfft_hdronly.h and its LICENSE.md into $folder."
    exit 0
fi

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
mapfile -t mirrors < <(debian_mirrors)
for mirror in "${mirrors[@]}"; do
    echo "Unpacking pocketfft from Debian into $folder"
    debian_download "$mirror" "$checksum" "$path" "$work/numpy.tar.xz" || continue
    tar -xf "$work/numpy.tar.xz" -C "$work" --no-same-owner "$inside"
    mkdir -p "$folder"
    mv "$work/$inside"/{LICENSE.md,pocketfft_hdronly.h} "$folder"
    exit 0
done
echo "pocketfft.sh: no Debian mirror has $path. DEBIAN_MIRROR may name another." >&2
exit 1
