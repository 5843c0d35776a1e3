# shellcheck shell=bash
# Source this file to export SIGNALBOX_TENSORBOARD_PYTHON: a Python with the real TensorBoard, which the tests
# and benchmarks compare against. A value that is already set is kept.

provide_tensorboard() {
    # TensorBoard 2.20 imports pkg_resources, which later versions of setuptools drop.
    local packages=(python=3.12 tensorboard=2.20 tensorboard-data-server tensorboardx 'setuptools<81')
    local cache=${XDG_CACHE_HOME:-$HOME/.cache}/signalbox-dev
    local prefix=$cache/tensorboard

    # The list is written last, so an interrupted or outdated environment is made again.
    if [[ $(cat "$prefix/signalbox-packages" 2>/dev/null) != "${packages[*]}" ]]; then
        if ! command -v micromamba >/dev/null; then
            echo "micromamba is not installed, so TensorBoard cannot be fetched from conda-forge." >&2
            return 1
        fi
        echo "Installing into $prefix from conda-forge: ${packages[*]}"
        rm -rf "$prefix"
        micromamba create --yes --quiet --root-prefix "$cache/micromamba" --prefix "$prefix" \
            --override-channels --channel conda-forge "${packages[@]}" || return 1
        echo "${packages[*]}" >"$prefix/signalbox-packages"
    fi
    export SIGNALBOX_TENSORBOARD_PYTHON=$prefix/bin/python
}

if [[ -z ${SIGNALBOX_TENSORBOARD_PYTHON:-} ]] && ! provide_tensorboard; then
    if [[ ${CI:-} == true ]]; then
        echo "CI must not skip the TensorBoard tests." >&2
        return 1
    fi
    echo "The TensorBoard tests will skip. SIGNALBOX_TENSORBOARD_PYTHON can name a Python that has it." >&2
fi
