#!/usr/bin/env bash
# trial.sh [RELEASE...] [TRIAL...]
# Installs anyhip in each way, in bare roots of Debian that have no LLVM, and runs workout.sh there.
# It needs root and the results of `make package`, and takes the committed source for the clones.
#   releases   bookworm trixie
#   trials     packages wheel tarball conda deb faults clone rootless git
# shellcheck disable=SC2016,SC2317 # Quoted commands run in the roots, and trials are called by name.
set -euo pipefail

here=$(realpath "$(dirname "$0")")
source=$(realpath "$here/../..")
build=$(realpath "${BUILD:-$source/build}")
samples=${SAMPLES:-$source/../shared/samples}
work=$build/trial

# Copies how this machine reaches the network.
make_root() {
    debootstrap --variant=minbase "$1" "$2.partial" >/dev/null
    cp -L /etc/resolv.conf /etc/hosts "$2.partial/etc"
    cp -R /etc/apt/apt.conf.d "$2.partial/etc/apt"
    rm -f "$2.partial"/etc/apt/apt.conf.d/*{packagekit,appstream}*
    mv -T "$2.partial" "$2"
}

prepare_root() {
    local root=$work/$1
    [[ -d $root ]] || make_root "$1" "$root"
    [[ ! -d $root/home/user ]] || return 0
    echo "deb http://deb.debian.org/debian-security $1-security main" >>"$root/etc/apt/sources.list"
    install -D /etc/ssl/certs/ca-certificates.crt "$root/etc/trial/certificates.crt"
    chroot "$root" apt-get -qq update
    chroot "$root" useradd --create-home user
}

leave() {
    [[ -z ${root:-} ]] || umount --lazy "$root"
    root=
}

# enter LAYER [LOWER LAYER]: $root becomes the bare root, with what is written going to the layer.
enter() {
    leave
    root=$work/mount
    mkdir -p "$root" "$work/$1" "$work/overlay" "$work/results"
    mount -t overlay overlay "$root" \
        -o "lowerdir=${2:+$work/$2:}$work/$release,upperdir=$work/$1,workdir=$work/overlay"
    mount -t proc proc "$root/proc"
    mount --rbind /dev "$root/dev"
    mount --rbind /sys "$root/sys"
    share "$here/../.." source
    share "$build/packages" packages
    share "$work/results" results
    [[ ! -d $samples ]] || { share "$samples" samples && share "$build/conda/include" mdspan; }
}

share() { mkdir -p "$root/$2" && mount --bind -o ro "$1" "$root/$2"; }

# as root|user COMMANDS
as() {
    local certificates=/etc/trial/certificates.crt home=/root
    [[ $1 == root ]] || home=/home/$1
    chroot --userspec="$1:$1" "$root" env -i -C "$home" HOME="$home" DEBIAN_FRONTEND=noninteractive \
        PATH=/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin SSL_CERT_FILE="$certificates" \
        PIP_CERT="$certificates" CURL_CA_BUNDLE="$certificates" bash -euxo pipefail -c "$2"
}

apt_install() { as root "apt-get -qq install --yes --no-install-recommends $*"; }

enter_bare() {
    leave
    rm -rf "$work/changes"
    enter changes "${1:-}"
}

# What a developer's machine has: g++, CMake, Git and Python.
enter_workstation() {
    if [[ ! -e $work/$release-tools/usr/bin/git ]]; then
        enter "$release-tools"
        apt_install g++ cmake ninja-build make git python3-venv
    fi
    enter_bare "$release-tools"
}

add_micromamba() {
    install "$(command -v micromamba)" "$root/usr/local/bin"
    install -D "$root/etc/trial/certificates.crt" "$root/etc/ssl/certs/ca-certificates.crt"
}

add_repository() {
    git clone --quiet --no-local "$source" "$root/home/user/anyhip"
    chroot "$root" chown -R user: /home/user
}

# workout root|user FOLDER: with that folder on PATH.
workout() {
    local arguments=
    [[ ! -d $samples ]] || arguments="/samples /mdspan"
    as "$1" "PATH=$2:\$PATH; anyhip info; /source/tests/packaging/workout.sh $arguments"
}

# Bundles two of the workout's programs, and runs them where there is not even a linker.
try_bundles() {
    as "$1" "PATH=$2:\$PATH; mkdir -p /tmp/out; cd /tmp/out; anyhip bundle ~/blas; anyhip bundle ~/rtc"
    rm -rf "$work"/results/*
    mv "$work"/changes/tmp/out/* "$work/results"
    enter_bare
    as user '/results/blas.bundle/blas | grep "dot 20"; /results/rtc.bundle/rtc | grep "root 7"'
}

try_wheel() {
    enter_workstation
    as user 'python3 -m venv env
        TIMEFORMAT="measured: from the wheel to a result in %R s, with %U + %S s of the processor"
        time { env/bin/pip install /packages/*.whl; env/bin/anyhip run /source/examples/saxpy.hip; }
        env/bin/pip install hip-python==7.0.2.555.40
        env/bin/python /source/tests/packaging/hip_python.py'
    workout user '$HOME/env/bin'
    try_bundles user '$HOME/env/bin'
}

try_tarball() {
    enter_workstation
    as user 'sh /packages/install.sh /packages/*.tar.gz first; mv first moved'
    workout user '$HOME/moved/bin'
}

try_conda() {
    enter_bare
    add_micromamba
    as user 'micromamba create -y -p ~/env -c /packages/conda -c conda-forge anyhip cmake ninja python=3.12 pip
        env/bin/pip install hip-python==7.0.2.555.40
        env/bin/python /source/tests/packaging/hip_python.py'
    workout user '$HOME/env/bin'
}

try_deb() {
    enter_bare
    apt_install '/packages/*.deb' libopenblas0 cmake ninja-build
    as user '/opt/anyhip/bin/anyhip info | grep "Gloo: /opt"'
    workout user /opt/anyhip/bin
    try_bundles user /opt/anyhip/bin
}

try_clone() {
    enter_bare
    add_repository
    apt_install make
    as root 'make -C ~user/anyhip run | tail'
    apt_install libopenblas0
    workout root /home/user/anyhip/build/bin
}

try_rootless() {
    enter_bare
    add_repository
    add_micromamba
    apt_install make
    as user 'make -C anyhip run | tail'
    workout user '$HOME/anyhip/build/bin:$HOME/anyhip/build/toolchain/bin'
}

try_git() {
    enter_workstation
    add_repository
    as user 'python3 -m venv env; env/bin/pip install git+file:///home/user/anyhip'
    workout user '$HOME/env/bin'
}

# refused TEXT COMMANDS: they fail with one line, and leave nothing in /small.
refused() {
    as user "if { set +x; $2; } 2>said; then exit 1; fi; set -x; sed -i '/^+ set +x/d' said; cat said
        [[ \$(wc -l <said) == 1 && \$(<said) == *'$1'* && -z \$(ls -A /small) ]]"
}

try_faults() {
    enter_bare
    mkdir "$root/small"
    mount -t tmpfs -o size=20m tmpfs "$root/small"
    as user 'ln -s /packages/*.tar.gz anyhip-0-linux-vax.tar.gz; sh /packages/install.sh /packages/*.tar.gz anyhip'
    refused 'is for vax' 'sh /packages/install.sh anyhip-0-linux-vax.tar.gz /small/anyhip'
    refused 'the disk is full' 'sh /packages/install.sh /packages/*.tar.gz /small/anyhip'
    refused 'not run on this processor' 'PROCESSOR=vax BUILD=/small/build /source/scripts/dependencies.sh build'
    refused 'sudo apt install g++' 'anyhip/bin/hipcc /source/examples/saxpy.hip -o /small/saxpy'
    # hipRTC needs no compiler of the machine's, and without root conda's g++ will do.
    add_micromamba
    as user 'micromamba create -y -p ~/gcc -c conda-forge gxx
        PATH=~/gcc/bin:$PATH anyhip/bin/hipcc /source/examples/saxpy.hip -o saxpy
        PATH=~/gcc/bin:$PATH anyhip/bin/hipcc /source/tests/packaging/project/rtc.c -lhiprtc -o rtc
        ./saxpy; ./rtc'
    refused 'No space left' 'anyhip/bin/anyhip bundle --output=/small/bundle saxpy'
}

# What can be told without installing: size, the C library, this machine's paths, and the workflows.
try_packages() {
    local package newest files=$work/unpacked
    for package in "$build"/packages/*.{whl,tar.gz}; do
        rm -rf "$files"
        mkdir "$files"
        (cd "$files" && cmake -E tar xf "$package")
        newest=$(find "$files" -type f -size +1k \( -perm -u+x -o -name '*.so*' \) -exec objdump -p {} + 2>/dev/null |
            grep -o 'GLIBC_[0-9.]*' | sort -V | tail -n 1) || true
        echo "measured: ${package##*/} has $(($(stat -c %s "$package") / 1000000)) MB and needs $newest"
        (($(stat -c %s "$package") <= 150000000))
        printf '%s\n' GLIBC_2.2 "$newest" GLIBC_2.28 | sort -CV
        if grep -rlF "$source/" "$files"; then return 1; fi
    done
    rm -rf "$files"
    (cd "$source" && "$build/conda/bin/actionlint" .github/workflows/* examples/github-workflow.yml)
}

failed=0
# run TRIAL [RELEASE]: in a process of its own, which ends at a failed command with its mounts.
run() {
    local log=$work/$1${2:+-$2}.log status
    set +e
    unshare --mount "$0" --one "$@" >"$log" 2>&1
    status=$?
    set -e
    grep '^measured: \|^skipped: ' "$log" || true
    if ((status == 0)); then
        echo "passed: $*"
    else
        tail -n 20 "$log"
        echo "FAILED: $*; see $log"
        failed=1
    fi
    rm -rf "$work/changes" "$work/results"
}

if [[ ${1:-} == --one ]]; then
    release=${3:-}
    "try_$2"
    exit
fi

releases=()
trials=()
for word in "$@"; do
    if [[ $word == bookworm || $word == trixie ]]; then
        releases+=("$word")
    elif declare -F "try_$word" >/dev/null; then
        trials+=("$word")
    else
        echo "trial.sh: '$word' is no release or trial" >&2
        exit 2
    fi
done
((${#releases[@]})) || releases=(bookworm trixie)
((${#trials[@]})) || trials=(packages wheel tarball conda deb faults clone rootless git)

mkdir -p "$work"
for trial in "${trials[@]}"; do
    if [[ $trial == packages ]]; then
        run packages
        continue
    fi
    for release in "${releases[@]}"; do
        prepare_root "$release"
        run "$trial" "$release"
    done
done
exit "$failed"
