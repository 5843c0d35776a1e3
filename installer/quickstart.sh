#!/usr/bin/env bash
# Installs what Signalbox needs, builds it and opens it.
set -euo pipefail

if [[ ${1:-} == -h || ${1:-} == --help ]]; then
    echo "usage: installer/quickstart.sh [LOCATION...]"
    echo "Installs the missing packages, builds Signalbox and opens it on the LOCATIONs, or on the demo."
    echo "Without a display it saves a screenshot instead."
    exit 0
fi

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
source "$root/installer/packages.sh"
install_packages build

# In a subshell, because the locations are relative to the caller's directory.
(
    cd "$root"
    cmake --preset release
    cmake --build --preset release --target signalbox desktop_files
)
signalbox=$root/build/release/bin/signalbox
echo "Built $signalbox"

if [[ -n ${DISPLAY:-}${WAYLAND_DISPLAY:-} ]]; then
    exec "$signalbox" "${@:-demo}"
fi
screenshot=$root/build/screenshot.png
"$signalbox" screenshot "${@:---demo}" -o "$screenshot"
echo "There is no display, so a screenshot of the window is in $screenshot"
