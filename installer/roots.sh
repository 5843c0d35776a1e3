# shellcheck shell=bash
# Clean Debian roots. Source this file as root, in a mount namespace of your own: nothing here unmounts.

# Prints the release and the address of the Debian archive that this machine's apt uses.
apt_mirror() {
    local codename
    # shellcheck disable=SC1091
    codename=$(source /etc/os-release && echo "$VERSION_CODENAME")
    # shellcheck disable=SC2016  # These are apt's variables.
    apt-get indextargets --format '$(CODENAME) $(REPO_URI)' "Codename: $codename" "Component: main" | sort -u | head -n 1
}

# bootstrap ROOT RELEASE MIRROR makes the smallest root that has apt, unless an earlier call did.
bootstrap() {
    [[ ! -e $1.done ]] || return 0
    rm -rf --one-file-system "$1"
    debootstrap --variant=minbase "$2" "$1" "$3" >"$1.log" 2>&1 || { tail "$1.log" >&2; return 1; }
    echo force-unsafe-io >"$1/etc/dpkg/dpkg.cfg.d/unsafe-io"
    printf '#!/bin/sh\nexit 101\n' | install /dev/stdin "$1/usr/sbin/policy-rc.d"
    printf '127.0.0.1 localhost %s\n' "$(uname -n)" >"$1/etc/hosts"
    chroot "$1" useradd --create-home --shell /bin/bash user
    touch "$1.done"
}

# mount_root ROOT CHANGES ARCHIVES LAYER... shows the layers at ROOT, topmost first, and keeps what is written in
# CHANGES. ARCHIVES keeps apt's downloads.
mount_root() {
    local root=$1 changes=$2 archives=$3 IFS=:
    shift 3
    mkdir -p "$root" "$changes" "$changes.work" "$archives/partial"
    mount -t overlay overlay -o "lowerdir=$*,upperdir=$changes,workdir=$changes.work" "$root"
    mount -t proc proc "$root/proc"
    # Only these devices, so that nothing in the root can reach a disk.
    mount -t tmpfs -o mode=755 tmpfs "$root/dev"
    cp -a /dev/{null,zero,full,random,urandom,tty,fd,stdin,stdout,stderr} "$root/dev"
    mkdir -m 1777 "$root/dev/"{pts,shm}
    mount -t devpts -o ptmxmode=666 devpts "$root/dev/pts"
    ln -s pts/ptmx "$root/dev/ptmx"
    mount --bind "$archives" "$root/var/cache/apt/archives"
}

# as_root ROOT COMMAND... and as_user ROOT [NAME=VALUE]... COMMAND... pass on nothing of the caller's environment.
as_root() {
    chroot "$1" env -i PATH=/usr/sbin:/usr/bin LANG=C.UTF-8 DEBIAN_FRONTEND=noninteractive "${@:2}" </dev/null
}

as_user() {
    chroot --userspec=user "$1" env -i -C /home/user PATH=/usr/bin HOME=/home/user LANG=C.UTF-8 "${@:2}" </dev/null
}
