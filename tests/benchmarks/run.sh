#!/usr/bin/env bash
# Builds the benchmarks and prints the speed table as Markdown; --help lists the options.
set -euo pipefail

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
table=$root/tests/benchmarks/speed_table.py
if [[ ${1:-} == -h || ${1:-} == --help ]]; then
    exec "$table" --help
fi

# Standard output carries only the table.
{
    source "$root/installer/packages.sh"
    install_packages build test benchmark
    source "$root/tests/support/tensorboard_env.sh"
    (
        cd "$root"
        cmake --preset release -DSIGNALBOX_TESTS=ON
        cmake --build --preset release --target signalbox make_logs window_benchmark
    )
} >&2

exec "$table" "$@"
