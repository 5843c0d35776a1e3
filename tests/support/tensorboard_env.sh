# shellcheck shell=bash
# Source this file to export SIGNALBOX_TENSORBOARD_PYTHON: a Python with the real TensorBoard, which the tests
# and benchmarks compare against. A value that is already set is kept.

# shellcheck source=tests/support/conda_env.sh
source "$(dirname "${BASH_SOURCE[0]}")/conda_env.sh"

provide_tensorboard() {
    # TensorBoard 2.20 imports pkg_resources, which later versions of setuptools drop.
    local prefix
    prefix=$(conda_env tensorboard python=3.12 tensorboard=2.20 tensorboard-data-server tensorboardx 'setuptools<81') ||
        return 1
    export SIGNALBOX_TENSORBOARD_PYTHON=$prefix/bin/python
}

if [[ -z ${SIGNALBOX_TENSORBOARD_PYTHON:-} ]] && ! provide_tensorboard; then
    if [[ ${CI:-} == true ]]; then
        echo "CI must not skip the TensorBoard tests." >&2
        return 1
    fi
    echo "The TensorBoard tests will skip. SIGNALBOX_TENSORBOARD_PYTHON can name a Python that has it." >&2
fi
