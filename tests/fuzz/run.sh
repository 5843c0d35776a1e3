#!/usr/bin/env bash
# Builds the fuzzers and runs each for a while: `tests/fuzz/run.sh [SECONDS [record|event|table|config|edit|compare]...]`.
# What they learn stays in build/fuzz/corpus. An input that fails is saved in build/fuzz, and repeats the
# failure when it is given to the fuzzer in build/fuzz/bin.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."

seconds=${1:-180}
readers=("${@:2}")
((${#readers[@]})) || readers=(record event table config edit compare)
if [[ ! $seconds =~ ^[1-9][0-9]*$ || ! " ${readers[*]}" =~ ^( (record|event|table|config|edit|compare))+$ ]]; then
    echo "Usage: $0 [SECONDS [record|event|table|config|edit|compare]...]" >&2
    exit 2
fi

source installer/packages.sh
install_packages build fuzz
cmake --preset fuzz
cmake --build --preset fuzz

source tests/fuzz/seeds.sh
write_seeds build/fuzz/corpus

# Clang's packages do not bring LLVM's symbolizer, and without one a report has only addresses.
ASAN_SYMBOLIZER_PATH=$(command -v llvm-symbolizer-16 || command -v addr2line)
export ASAN_SYMBOLIZER_PATH

for reader in "${readers[@]}"; do
    echo "== $reader, for $seconds s"
    UBSAN_OPTIONS=print_stacktrace=1 "build/fuzz/bin/${reader}_fuzzer" "build/fuzz/corpus/$reader" \
        -max_total_time="$seconds" -max_len=2048 -timeout=10 -verbosity=0 -print_funcs=0 -print_final_stats=1 \
        -artifact_prefix="build/fuzz/$reader-"
done
