#!/usr/bin/env bash
# Builds the .deb and the tarball.
set -euo pipefail
shopt -s inherit_errexit
umask 022

usage() {
    echo "usage: installer/build.sh [--program FILE] [--output DIR] [deb | tarball]..."
    echo "Installs the missing packages, builds Signalbox, and writes both packages or those named to build/packages."
    echo "With --program it packs a signalbox that was built on this machine."
    exit "$1"
}

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
program='' output=$root/build/packages kinds=()
while (($#)); do
    case $1 in
    --program) program=${2:?needs a file} && shift ;;
    --output) output=${2:?needs a folder} && shift ;;
    deb | tarball) kinds+=("$1") ;;
    -h | --help) usage 0 ;;
    *) usage 2 >&2 ;;
    esac
    shift
done
((${#kinds[@]})) || kinds=(deb tarball)

source "$root/installer/packages.sh"
source "$root/installer/deb.sh"
source "$root/installer/tarball.sh"
install_packages build package

if [[ -z $program ]]; then
    (cd "$root" && cmake --preset release && cmake --build --preset release --target signalbox)
    program=$root/build/release/bin/signalbox
fi
mkdir -p "$output"
output=$(realpath "$output")
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
export SOURCE_DATE_EPOCH=${SOURCE_DATE_EPOCH:-$(git -C "$root" log -1 --format=%ct 2>/dev/null || date +%s)}

# What both packages have.
prefix=$work/prefix
install -D "$program" "$prefix/bin/signalbox"
strip --remove-section=.comment --remove-section=.note "$prefix/bin/signalbox"
python3 -B "$root/installer/share.py" "$prefix/bin/signalbox" "$prefix/share"
for size in 16 24 32 48 64 128 256; do
    rsvg-convert -w $size -h $size "$root/resources/icons/signalbox.svg" |
        install -D -m 644 /dev/stdin "$prefix/share/icons/hicolor/${size}x$size/apps/signalbox.png"
done
version=$("$prefix/bin/signalbox" --version | cut -d ' ' -f 2)

# What Qt loads by name, so that no linker knows of it. The .deb depends on these files, and the tarball has them.
plugins=(platforms/libq{xcb,offscreen}.so {imageformats/libqsvg,iconengines/libqsvgicon}.so
    platforminputcontexts/lib{compose,ibus}platforminputcontextplugin.so)
plugins=("${plugins[@]/#/$(qmake6 -query QT_INSTALL_PLUGINS)/}")
translations=("$(qmake6 -query QT_INSTALL_TRANSLATIONS)"/qtbase_{ru,ja,pt_BR,nl}.qm)
# The Japanese font lacks a few signs, such as ▸ and ₂.
typefaces=(/usr/share/fonts/{opentype/noto/NotoSansCJK-Regular.ttc,truetype/dejavu/DejaVuSans.ttf})
# Libraries of headers alone, which are compiled into the program.
compiled_in=(rapidjson-dev libexpected-dev)

# Prints the packages that own the files. dpkg may know a file of /usr/lib by its path in /lib.
owners_of() {
    local file
    for file in "$@"; do
        file=$(realpath "$file")
        dpkg-query --search "$file" 2>/dev/null || dpkg-query --search "${file#/usr}"
    done | grep -v '^diversion' | cut -d : -f 1 | sort -u
}

for kind in "${kinds[@]}"; do
    "make_$kind"
done
