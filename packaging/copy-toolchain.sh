#!/usr/bin/env bash
# copy-toolchain.sh TOOLCHAIN PREFIX PROCESSOR TOOL...
# Copies the tools, OpenBLAS, OpenMP, what they load and their licences into an installation, from a
# conda environment or from usr/lib/llvm-22 of unpacked Debian packages. Each finds its libraries in
# ../lib.
set -euo pipefail

from=$1
prefix=$2
processor=$3
to=$prefix/lib/anyhip/toolchain
PATH=$from/bin:$PATH
copied=()
debian=
library_folders=("$from/lib")
if [[ ! -d $from/conda-meta ]]; then
    debian=$(realpath "$from/../../..")
    library_folders+=("$debian"{/usr,}"/lib/$processor-linux-gnu")
fi

# The machine's C++ library may be older than LLVM needs, and must not stand in for this one.
private_name() {
    case $1 in
    libstdc++.so.*) echo "${1/.so/-anyhip.so}" ;;
    *) echo "$1" ;;
    esac
}

# conda writes its folder into some files, such as for libxml2's catalogue. Slashes take its place.
forget_origin() {
    local offset
    for offset in $({ LC_ALL=C grep -obaF "$from" "$1" || true; } | cut -d : -f 1); do
        printf %s "$from" | tr -c / / | dd of="$1" bs=1 seek="$offset" conv=notrunc status=none
    done
}

# Prints nothing for what every machine has: the C library, and a libgcc that will do.
find_library() {
    [[ ! $1 =~ ^(ld-linux|lib(c|m|dl|rt|pthread|resolv|gcc_s)\.) ]] || return 0
    local folder
    for folder in "${library_folders[@]}"; do
        [[ ! -e $folder/$1 ]] || { echo "$folder/$1" && return; }
    done
}

# copy FILE TARGET: a program or library, and what it loads.
copy() {
    [[ ! -e $2 ]] || return 0
    local library original private
    copied+=("$(realpath --relative-to "$from" "$1")")
    mkdir -p "${2%/*}"
    llvm-strip --strip-unneeded -o "$2" "$1"
    forget_origin "$2"
    # shellcheck disable=SC2016 # The loader expands it.
    [[ -z $debian ]] || patchelf --set-rpath '$ORIGIN/../lib' "$2"
    for library in $(patchelf --print-needed "$1"); do
        original=$(find_library "$library")
        [[ -n $original ]] || continue
        private=$(private_name "$library")
        if [[ ! -e $to/lib/$private ]]; then
            copy "$original" "$to/lib/$private"
            [[ $private == "$library" ]] || patchelf --set-soname "$private" "$to/lib/$private"
        fi
        [[ $private == "$library" ]] || patchelf --replace-needed "$library" "$private" "$2"
    done
}

copy_compiler_runtimes() {
    local file target
    for file in "$from"/lib/clang/22/lib/*/libclang_rt.{asan,lsan,ubsan_standalone,profile}*.a*; do
        target=$to/${file#"$from"/}
        mkdir -p "${target%/*}"
        if [[ $file == *.a ]]; then llvm-strip --strip-debug -o "$target" "$file"; else cp "$file" "$target"; fi
    done
    file=$from/lib/clang/22/lib/linux/libclang_rt.builtins-$processor.a
    llvm-strip --strip-debug -o "$prefix/share/anyhip/libbuiltins.a" "$file"
    copied+=("${file#"$from"/}")
}

# Of the packages that own the copied files, and of xxHash, which is linked into anyhip's own.
copy_conda_licences() {
    local record package folder=$1
    # shellcheck disable=SC2062 # The patterns come from the pipe.
    printf '"%s"\n' "${copied[@]}" lib/libxxhash.a |
        grep -lF --file=- "$from"/conda-meta/*.json | while read -r record; do
        package=$(basename "$record" .json)
        echo "$package: $(sed -n 's/^ *"license": "\(.*\)",$/\1/p' "$record")"
        [[ ! -d $from/licenses/$package ]] || cp -R "$from/licenses/$package" "$folder"
    done >"$folder/conda-forge-packages.txt"
    # GCC's packages have only their exception to the GPL, whose text binutils has.
    cp -RT "$from/share/licenses" "$folder/gcc"
    cp "$from"/licenses/ld_impl*/COPYING3 "$folder/gcc"
}

# Of all the unpacked packages, since nothing records which one owns a file.
copy_debian_licences() {
    (cd "$debian/usr/share/doc" && find -L . -name copyright -exec cp -L --parents -t "$1" {} +)
    cp -RL /usr/share/common-licenses "$1"
}

licences=$prefix/share/doc/anyhip/licenses
rm -rf "$to" "$prefix/lib/anyhip/openmp" "$licences"
for tool in "${@:4}"; do
    file=$from/bin/$tool
    [[ -e $file ]] || file=${file%-22}
    copy "$file" "$to/bin/$tool"
done
copy "$from/lib/libopenblas.so.0" "$to/lib/libopenblas.so.0"
copy "$from/lib/libomp.so" "$prefix/lib/anyhip/openmp/libomp.so"
[[ -n $debian ]] || cp "$from"/include/omp*.h "$prefix/lib/anyhip/openmp" # Debian's are among clang's
mkdir -p "$to/lib/clang/22"
cp -RL "$from"/lib/clang/22/{include,share} "$to/lib/clang/22"
copy_compiler_runtimes
mkdir -p "$licences"
if [[ -n $debian ]]; then copy_debian_licences "$licences"; else copy_conda_licences "$licences"; fi
