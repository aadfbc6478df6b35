#!/usr/bin/env bash
# Functions for the scripts that take single files from the pool of a Debian mirror.

# Prints $DEBIAN_MIRROR, or else the mirrors that apt is set up with and then Debian's own.
debian_mirrors() {
    if [[ -n ${DEBIAN_MIRROR:-} ]]; then
        echo "$DEBIAN_MIRROR"
        return
    fi
    {
        if grep -qsx ID=debian /etc/os-release; then
            # shellcheck disable=SC2016 # apt expands these.
            apt-get indextargets --no-release-info --format '$(RELEASE) $(REPO_URI)' 'Component: main' |
                awk -v codename="$(sed -n 's/^VERSION_CODENAME=//p' /etc/os-release)" '
                    $1 == codename || $1 ~ /^((old)*stable|testing|unstable|sid)$/ { print $2 }'
        fi
        printf 'http://%s.debian.org/debian/\n' deb archive
    } | awk '!seen[$0]++'
}

# debian_download MIRROR CHECKSUM PATH FILE
debian_download() {
    local url=${1%/}/pool/main/$3
    # apt knows the machine's proxies.
    if [[ -x /usr/lib/apt/apt-helper ]]; then
        /usr/lib/apt/apt-helper -qq -o APT::Sandbox::User="$(id -un)" download-file "$url" "$4" "SHA256:$2"
    else
        curl --fail --silent --show-error --location --output "$4" "$url" &&
            sha256sum --check --quiet <<<"$2  $4"
    fi
}

# debian_unpack ARCHIVE FOLDER [MEMBER...]: a package or a tarball. CMake reads both anywhere.
debian_unpack() (
    archive=$(realpath "$1")
    mkdir -p "$2" && cd "$2" || exit
    if [[ $archive == *.deb ]]; then
        cmake -E tar xf "$archive" && cmake -E tar xf data.tar.* "${@:3}" && rm ./*.tar.* debian-binary
    else
        cmake -E tar xf "$archive" "${@:3}"
    fi
)
