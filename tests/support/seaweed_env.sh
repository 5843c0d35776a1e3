# shellcheck shell=bash
# Source this file to export SIGNALBOX_WEED: SeaweedFS's program, which is the testbed's S3 server. A value that is
# already set is kept.

# shellcheck source=tests/support/conda_env.sh
source "$(dirname "${BASH_SOURCE[0]}")/conda_env.sh"

provide_seaweed() {
    local prefix
    prefix=$(conda_env seaweedfs seaweedfs=4.18) && export SIGNALBOX_WEED=$prefix/bin/weed
}

if [[ -z ${SIGNALBOX_WEED:-} ]] && ! provide_seaweed; then
    if [[ ${CI:-} == true ]]; then
        echo "CI must not skip the S3 tests." >&2
        return 1
    fi
    echo "The S3 tests will skip. SIGNALBOX_WEED can name SeaweedFS's weed program." >&2
fi
