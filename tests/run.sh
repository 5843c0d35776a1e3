#!/usr/bin/env bash
# Installs what the tests need, builds them and runs them all. Arguments go to ctest: `tests/run.sh -R core`.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

source installer/packages.sh
install_packages build test
source tests/support/tensorboard_env.sh
source tests/support/seaweed_env.sh

# Makes ccache hash relative paths, so that other checkouts share the results.
export CCACHE_BASEDIR=$PWD
cmake --preset release -DSIGNALBOX_TESTS=ON -DSIGNALBOX_WERROR=ON
cmake --build --preset release

log=build/release/Testing/Temporary/LastTest.log
rm -f "$log"
status=0
# More than there are cores, since most tests wait for their servers.
ctest --preset release -j4 "$@" || status=$?

# CTest shows nothing of a test program that passes, even if it skipped most of its cases.
if skips=$(grep -ahsE "^SKIP +:|(^|\.\.\. )skipped ['\"]|^(OK|FAILED) \(.*skipped=" "$log"); then
    printf '\nSkipped:\n%s\n' "$skips"
fi
exit "$status"
