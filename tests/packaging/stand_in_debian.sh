#!/bin/sh
# Stands in for the Debian tool by whose name it is called. Files in $MACHINE describe the machine:
#   absent      the packages that are not installed
#   plan.NAME   what apt would also do to install that package
#   default     the chosen BLAS
#   log         gets each change
set -eu
caller=$PWD
cd "$MACHINE"
for last; do :; done

make_package() {
    mkdir -p "$1/DEBIAN" "$1/usr/lib/llvm" "$1/usr/share/doc/$1"
    chmod 755 "$1/DEBIAN"
    printf 'Package: %s\nVersion: 1\nArchitecture: all\nMaintainer: none\nDescription: none\n' "$1" \
        >"$1/DEBIAN/control"
    echo "$3" >"$1/usr/lib/llvm/$2"
    : >"$1/usr/share/doc/$1/copyright"
    dpkg-deb --build "$1" "$caller/$1.deb" >/dev/null
}

case "${0##*/} $*" in
sudo*) cd "$caller" && exec "$@" ;;
dpkg-query*) grep -qxF "$last" absent || echo installed ;;
apt-cache*) printf '%s\n  Depends: libomp5-19\n  Depends: libc6\n' "$last" ;;
"apt-get "*update) ;;
"apt-get --simulate "*) for word; do [ ! -f "plan.$word" ] || cat "plan.$word"; done ;;
"apt-get "*download*)
    make_package libomp-22-dev omp.h '#define UNPACKED 1'
    make_package libomp5-19 libomp.so.5 library
    ;;
"apt-get "*install*)
    echo "$*" >>log
    case $* in *openblas*) echo openblas >default ;; esac
    ;;
*--get-selections) echo "libblas auto $(cat default)" ;;
*--query*) echo "Value: $(cat default)" ;;
*--set*) echo "$last" >default ;;
*) exit 2 ;;
esac
