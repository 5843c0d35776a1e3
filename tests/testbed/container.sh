#!/usr/bin/env bash
# Podman with a store of its own, and an image that is made from this machine's Python. README.md describes it.
set -euo pipefail
script=$(realpath "${BASH_SOURCE[0]}")
# shellcheck source=tests/testbed/lib.sh
source "${script%/*}/lib.sh"

python=/usr/bin/python3

usage() { die "Usage: start DIR | stop DIR"; }

make_image() {
    local root=$dir/rootfs library applet
    library=$("$python" -c 'import os; print(os.path.dirname(os.__file__))')
    mkdir -p "$root"/{bin,etc,proc,sys,dev,root,usr/bin,var/tmp} "$root$library"
    mkdir -m 1777 "$root/tmp"
    tar -C "$library" --exclude={test,'config-*',idlelib,lib2to3,ensurepip,tkinter,pydoc_data,distutils,venv} \
        --exclude={sitecustomize.py,asyncio,unittest,xml,email} -cf - . | tar -C "$root$library" -xf -
    cp "$python" "$root/usr/bin/python3"
    cp "$(command -v busybox)" "$root/bin/busybox"
    for applet in $(busybox --list); do [[ -e $root/bin/$applet ]] || ln -s busybox "$root/bin/$applet"; done
    { ldd "$python" "$root/bin/busybox" 2>/dev/null || true; } | awk '/^\t/' | grep -o '/[^ ]*' | sort -u |
        xargs cp --parents --dereference -t "$root"
    echo root:x:0:0::/root:/bin/sh >"$root/etc/passwd"
    echo root:x:0: >"$root/etc/group"
    echo testbed >"$root/etc/image"
    tar -C "$root" --owner=0 --group=0 -cf "$dir/image.tar" .
}

# Each user has a store, and gets the image at their first use of it.
write_program() {
    : >"$dir/registries.conf"
    cat >"$dir/containers.conf" <<END
[containers]
netns = "none"
log_driver = "k8s-file"
default_sysctls = []
default_ulimits = ["nofile=1024:1024", "nproc=4096:4096"]
[engine]
runtime = "runc"
cgroup_manager = "cgroupfs"
events_logger = "none"
lock_type = "file"
pull_policy = "never"
END
    cat >"$dir/bin/podman" <<END
#!/bin/bash
own=$dir/users/\$UID
export CONTAINERS_CONF=$dir/containers.conf CONTAINERS_REGISTRIES_CONF=$dir/registries.conf
export HOME=\$own TMPDIR=\$own XDG_RUNTIME_DIR=\$own/run
podman=($(command -v podman) --root "\$own/store" --runroot "\$own/run" --tmpdir "\$own/tmp" --storage-driver vfs
    --network-config-dir "\$own/networks" --log-level fatal)
if [[ ! -e \$own/ready ]]; then
    mkdir -p "\$own/run"
    flock "\$own/lock" "\${podman[@]}" import -q $dir/image.tar localhost/testbed </dev/null >/dev/null || exit
    : >"\$own/ready"
fi
exec "\${podman[@]}" "\$@"
END
    chmod 755 "$dir/bin/podman"
}

start() {
    local program
    [[ $dir =~ ^[[:alnum:]/._+-]{1,30}$ ]] || die "The path $dir is too long or too odd for Podman's sockets."
    for program in podman runc busybox "$python"; do
        command -v "$program" >/dev/null || unavailable "$program is missing; tests/run.sh installs it."
    done
    umask 022
    prepare_folder
    chmod 755 "$dir"
    mkdir -p "$dir/bin"
    mkdir -m 1777 "$dir/users"
    make_image
    write_program
    start_server Ready "$script" serve "$dir" || die "Podman did not start: $(tail -n 5 "$dir/log")"
    if ! "$dir/bin/podman" run --rm localhost/testbed python3 -c pass >>"$dir/log" 2>&1; then
        stop_server
        unavailable "Podman cannot run a container here: $(tail -n 1 "$dir/log")"
    fi
}

# There is no daemon. This only removes the caller's containers at the end, and the process that holds the namespace
# of a Podman without root.
serve() {
    echo Ready
    cat >/dev/null
    "$dir/bin/podman" rm --all --force --time 0
    ((EUID == 0)) || "$dir/bin/podman" system migrate
}

(($# >= 2)) || usage
dir=$(realpath -m "$2")
case $1 in
start) start ;;
serve) serve ;;
stop) stop_server ;;
*) usage ;;
esac
