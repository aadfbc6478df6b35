#!/usr/bin/env bash
# with-emulator.sh PROCESSOR COMMAND...
# Runs a command for which that processor's programs start under qemu-user. Unless the system does
# so already, only the command's own namespace is told, in which it is root. That needs Linux 6.7.
set -euo pipefail

processor=$1
formats=/proc/sys/fs/binfmt_misc
[[ ! -e $formats/qemu-$processor ]] || exec "${@:2}"

if [[ -z ${ANYHIP_IN_NAMESPACE:-} ]]; then
    if ! unshare --map-root-user --mount mount -t binfmt_misc none $formats 2>/dev/null; then
        echo "with-emulator.sh: this system cannot start $processor programs. It needs user" \
            "namespaces and Linux 6.7, or Debian's qemu-user-binfmt." >&2
        exit 1
    fi
    ANYHIP_IN_NAMESPACE=1 exec unshare --map-root-user --mount "$0" "$@"
fi

# The start of a 64-bit ELF executable or shared object, for any ABI, up to the processor's number.
number=$(awk -v name="$processor" '$1 == name { printf "%02x", $5 }' "$(dirname "$0")/../packaging/processors.txt")
magic='\x7fELF\x02\x01\x01\x00\x00\x00\x00\x00\x00\x00\x00\x00\x02\x00\x'$number'\x00'
mask='\xff\xff\xff\xff\xff\xff\xff\x00\xff\xff\xff\xff\xff\xff\xff\xff\xfe\xff\xff\xff'
mount -t binfmt_misc none $formats
# The flags keep a program's own name, and open the emulator now, for use after a chroot.
printf ':qemu-%s:M::%s:%s:%s:PF' "$processor" "$magic" "$mask" "$(command -v "qemu-$processor")" >$formats/register
exec "${@:2}"
