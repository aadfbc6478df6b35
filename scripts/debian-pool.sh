#!/usr/bin/env bash
# Functions for the scripts that take single files from the pool of a Debian mirror.

# Prints $DEBIAN_MIRROR, or else the mirrors that apt is set up with.
debian_mirrors() {
    if [[ -n ${DEBIAN_MIRROR:-} ]]; then
        echo "$DEBIAN_MIRROR"
        return
    fi
    local codename
    codename=$(sed -n 's/^VERSION_CODENAME=//p' /etc/os-release)
    # shellcheck disable=SC2016 # apt expands these.
    apt-get indextargets --no-release-info --format '$(RELEASE) $(REPO_URI)' 'Component: main' |
        awk -v codename="$codename" '
            ($1 == codename || $1 ~ /^((old)*stable|testing|unstable|sid)$/) && !seen[$2]++ { print $2 }'
}

# debian_download MIRROR CHECKSUM PATH FILE
debian_download() {
    /usr/lib/apt/apt-helper -qq -o APT::Sandbox::User="$(id -un)" download-file \
        "${1%/}/pool/main/$3" "$4" "SHA256:$2"
}
