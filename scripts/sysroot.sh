#!/usr/bin/env bash
# sysroot.sh FOLDER ARCHITECTURE PACKAGE...
# Unpacks Debian's packages for another processor, and all that they need, into FOLDER. apt works
# there on lists of its own, so the machine's packages and settings stay as they are.
set -euo pipefail

root=$(realpath -m "$1")
architecture=$2
shift 2
state=$root.apt

missing=()
for package in "$@"; do grep -qsxF "$package" "$state/unpacked" || missing+=("$package"); done
((${#missing[@]})) || exit 0
echo "Unpacking Debian's $architecture packages into $root: ${missing[*]}"

mkdir -p "$root" "$state/lists/partial" "$state/archives/partial"
touch "$state/status"
apt=(apt-get -qq -o "APT::Architecture=$architecture" -o "APT::Architectures=$architecture"
    -o "Dir::State=$state" -o "Dir::State::status=$state/status" -o "Dir::Cache=$state"
    -o Debug::NoLocking=true -o "APT::Sandbox::User=$(id -un)" -o Acquire::Languages=none)
# The machine's hooks act on the machine's own lists.
printf '#clear %s;\n' APT::Update::Post-Invoke APT::Update::Post-Invoke-Success >"$state/apt.conf"
apt+=(-c "$state/apt.conf")
"${apt[@]}" update
"${apt[@]}" install --download-only --no-install-recommends "${missing[@]}"

for archive in "$state"/archives/*.deb; do
    [[ -e $archive ]] || continue
    dpkg-deb --fsys-tarfile "$archive" |
        tar -x -C "$root" --keep-directory-symlink --exclude=./usr/share/{man,locale}
    rm "$archive"
done

# An absolute link would lead out of the folder.
find "$root" -type l -lname '/*' -print0 | while IFS= read -rd '' link; do
    ln -sfn "$(realpath -ms --relative-to="${link%/*}" "$root$(readlink "$link")")" "$link"
done
printf '%s\n' "${missing[@]}" >>"$state/unpacked"
