#!/usr/bin/env bash
# Installs, uses and removes the packages in clean roots, which have no source tree.
set -Eeuo pipefail
shopt -s inherit_errexit

usage() {
    echo "usage: sudo installer/prove.sh [--roots DIR] [--logs DIR] [--mirror RELEASE URL] [PACKAGE]..."
    echo "A PACKAGE is a .deb or a .tar.gz; the default is those in build/packages. The logs are charted."
    echo "The roots are kept for the next run, by default in build/roots. The default mirror is this machine's."
    exit "$1"
}

checkout=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
source "$checkout/installer/packages.sh"
source "$checkout/installer/roots.sh"
source "$checkout/installer/checks.sh"

arguments=("$@") packages=() mirror=()
roots=$checkout/build/roots logs=$checkout/../shared/samples/events
while (($#)); do
    case $1 in
    --roots) roots=${2:?needs a folder} && shift ;;
    --logs) logs=${2:?needs a folder} && shift ;;
    --mirror) mirror=("${2:?needs a release}" "${3:?needs a URL}") && shift 2 ;;
    *.deb | *.tar.gz) packages+=("$1") ;;
    -h | --help) usage 0 ;;
    *) usage 2 >&2 ;;
    esac
    shift
done
((${#packages[@]})) || packages=("$checkout"/build/packages/signalbox*.{deb,tar.gz})
for package in "${packages[@]}"; do
    [[ -f $package ]] || fail "There is no $package. installer/build.sh makes the packages."
done
[[ -d $logs ]] || fail "Name a folder of training logs with --logs."
((EUID == 0)) || fail "Only root can make the roots."

# As the first process of new namespaces, so that every mount and process ends with this script.
if [[ -z ${SIGNALBOX_UNSHARED:-} ]]; then
    install_packages prove
    SIGNALBOX_UNSHARED=1 exec unshare --mount --pid --fork --kill-child --mount-proc "$0" "${arguments[@]}"
fi
trap 'exit 130' INT TERM
trap 'echo "FAILED in ${FUNCNAME[*]}: $BASH_COMMAND" >&2' ERR

apt_get() { as_root "$root" apt-get -y "$@" >"$roots/apt.log" 2>&1 || fail "$(tail "$roots/apt.log")"; }

# `base` has only apt. The layer `desktop` adds a file manager and an editor, but no Qt, Python or Japanese font.
make_layers() {
    step "The clean roots"
    ((${#mirror[@]})) || read -ra mirror < <(apt_mirror) || fail "apt knows no mirror. Name one with --mirror."
    bootstrap "$roots/base" "${mirror[@]}"
    [[ ! -e $roots/desktop.done ]] || return 0
    root=$roots/desktop.root
    rm -rf --one-file-system "$roots/desktop"
    mount_root "$root" "$roots/desktop" "$roots/archives" "$roots/base"
    apt_get update
    apt_get install --no-install-recommends thunar mousepad libglib2.0-bin xdg-utils desktop-file-utils
    umount --recursive "$root"
    touch "$roots/desktop.done"
}

# fresh_root PACKAGE LAYER... makes a root with the package in /tmp, and some files in the user's home.
fresh_root() {
    root=$(mktemp -d "$roots/scratch/XXXXXX")/root
    mount_root "$root" "$root.changes" "$roots/archives" "${@:2}"
    install -m 644 "$1" "$root/tmp"
    cp -rL --preserve=timestamps "$logs" "$root/home/user/logs"
    echo "name: a" >"$root/home/user/training.yaml"
    printf '\30\0\0\0' >"$root/home/user/events.out.tfevents.1700000000.node.1.0"
    as_root "$root" chown -R user: /home/user
}

prove_deb() {
    step "lintian"
    lintian --allow-root --fail-on error "$1"

    step "Installing $1"
    fresh_root "$1" "$roots/desktop" "$roots/base"
    defaults=$(default_programs)
    apt_get update
    # Without what is only recommended, to show that the dependencies suffice.
    apt_get install --no-install-recommends "/tmp/${1##*/}"
    signalbox=/usr/bin/signalbox
    desktop-file-validate "$root/usr/share/applications/signalbox.desktop"
    appstreamcli validate --no-net "$root"/usr/share/metainfo/*Signalbox*

    check_open_with
    check_window deb gio launch /usr/share/applications/signalbox.desktop
    check_glyphs
    check_job
    check_removal apt_get purge signalbox
}

# Into a folder whose name needs quoting.
unpack() {
    # shellcheck disable=SC2016
    folder='/home/user/my "apps" $1/学習'
    signalbox=$folder/bin/signalbox
    user mkdir -p "$folder"
    user tar -xf "/tmp/${1##*/}" -C "$folder" --strip-components 1
}

prove_tarball() {
    step "Unpacking $1 where there are no graphics libraries or fonts"
    fresh_root "$1" "$roots/base"
    unpack "$1"
    check_window tarball-bare "$signalbox"
    check_glyphs
    check_children

    step "Unpacking it on a desktop"
    fresh_root "$1" "$roots/desktop" "$roots/base"
    defaults=$(default_programs)
    apt_get update
    apt_get install --no-install-recommends python3
    unpack "$1"
    user "$folder/menu-entry.sh" add
    desktop-file-validate "$root/home/user/.local/share/applications/signalbox.desktop"

    check_open_with
    check_window tarball gio launch /home/user/.local/share/applications/signalbox.desktop
    check_glyphs
    check_job
    # shellcheck disable=SC2016
    check_removal user sh -c '"$0/menu-entry.sh" remove && rm -r "$0"' "$folder"
}

mkdir -p "$roots"
roots=$(realpath "$roots")
exec 9>"$roots/lock"
flock --nonblock 9 || fail "Another run is using $roots."
pictures=$roots/pictures
mkdir -p "$pictures" "$roots/scratch"
mount -t tmpfs -o size=4g tmpfs "$roots/scratch"
make_layers

# The server is outside the roots, which reach it by its abstract socket.
read -r display < <(Xvfb -displayfd 1 -nolisten tcp -nolisten unix -noreset -screen 0 1440x900x24 2>/dev/null)
export DISPLAY=:$display
read -r < <(HOME=$roots/scratch openbox --startup 'echo ready' 2>/dev/null)

for package in "${packages[@]}"; do
    case $package in
    *.deb) prove_deb "$package" ;;
    *) prove_tarball "$package" ;;
    esac
done
step "Passed. Pictures of the window are in $pictures"
