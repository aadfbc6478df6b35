#!/usr/bin/env bash
# amd-headers.sh FOLDER
# Unpacks the headers of rocPRIM, hipCUB, rocThrust, rocRAND and hipRAND, rocRAND's tables, and
# hipify-perl, into FOLDER, which is laid out like a ROCm installation. They come from a Debian
# mirror, and must match their checksums. Nothing is installed.
set -euo pipefail

folder=${1:?usage: amd-headers.sh FOLDER}
list=$(dirname "$0")/amd-headers.txt
work=$folder.partial

# shellcheck source=/dev/null
source "$(dirname "$0")/debian-pool.sh"

# copy_rocrand_table LIBRARY NAME: AMD ships these constants only inside the compiled library.
copy_rocrand_table() {
    local address size start file_start tables=$work/prefix/share/rocrand
    read -r address size _ < <(nm --dynamic --print-size "$1" | grep -w "rocrand_h_$2") &&
        read -r _ _ _ start _ file_start _ < <(objdump --section-headers "$1" | grep -F ' .rodata ') &&
        mkdir -p "$tables" &&
        dd if="$1" of="$tables/$2.bin" bs=1M iflag=skip_bytes,count_bytes status=none \
            skip=$((0x$address - 0x$start + 0x$file_start)) count=$((0x$size))
}

# unpack MIRROR CHECKSUM NAME PATH
unpack() {
    local archive=$work/$3.deb files=$work/$3
    debian_download "$1" "$2" "$4" "$archive" >"$work/log" 2>&1 || return
    debian_unpack "$archive" "$files" || return
    if [[ $3 == rocrand ]]; then
        # Only a HIP compiler gives vectors a `data`. This sends g++ to the other branch, beside it.
        sed -i 's/^\( *#if\) .*defined(__HIP_PLATFORM_AMD__)$/\1 defined(__HIP__)/' \
            "$files"/usr/include/rocrand/rocrand_{philox4x32_10,threefry2_impl,threefry4_impl}.h || return
    elif [[ $3 == rocrand-tables ]]; then
        local library
        library=$(echo "$files"/usr/lib/*/librocrand.so.1)
        copy_rocrand_table "$library" sobol64_direction_vectors || return
        copy_rocrand_table "$library" mt19937_jump || return
    fi
    mkdir -p "$work/prefix/share/doc/$3" &&
        cp "$files"/usr/share/doc/*/copyright "$work/prefix/share/doc/$3/LICENSE.txt" &&
        rm -rf "${files:?}/usr/lib" "${files:?}/usr/share" &&
        cp -R "$files/usr/." "$work/prefix"
}

# unpack_release MIRROR RELEASE: the libraries include each other, so releases are never mixed.
unpack_release() {
    local release checksum name path
    rm -rf "$work"
    mkdir -p "$work"
    while read -r release checksum name path; do
        [[ $release != "$2" ]] || unpack "$1" "$checksum" "$name" "$path" </dev/null || return
    done <"$list"
}

! cmp -s "$list" "$folder/amd-headers.txt" || exit 0
if [[ -e $folder && ! -e $folder/amd-headers.txt ]]; then
    echo "amd-headers.sh: $folder is there already, and was not made by this script" >&2
    exit 1
fi

trap 'rm -rf "$work"' EXIT
mapfile -t releases < <(awk '/^[0-9]/ && !seen[$1]++ { print $1 }' "$list")
mapfile -t mirrors < <(debian_mirrors)
for release in "${releases[@]}"; do
    for mirror in "${mirrors[@]}"; do
        echo "Unpacking ROCm $release's headers and hipify-perl from Debian into $folder"
        if unpack_release "$mirror" "$release"; then
            cp "$list" "$work/prefix/amd-headers.txt"
            rm -rf "$folder"
            mv -T "$work/prefix" "$folder"
            exit 0
        fi
        grep -m1 -E '^(E|curl):' "$work/log" >&2 || true
    done
done
echo "amd-headers.sh: no Debian mirror has the packages in $list. DEBIAN_MIRROR may name another." >&2
exit 1
