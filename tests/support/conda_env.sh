# shellcheck shell=bash
# Programs that the tests take from conda-forge, because Debian has none.

# conda_env NAME PACKAGE... prints the prefix of an environment with those packages, which it makes if need be.
conda_env() {
    local cache=${XDG_CACHE_HOME:-$HOME/.cache}/signalbox-dev
    local prefix=$cache/$1
    shift

    # The list is written last, so an interrupted or outdated environment is made again.
    if [[ $(cat "$prefix/signalbox-packages" 2>/dev/null) != "$*" ]]; then
        if ! command -v micromamba >/dev/null; then
            echo "micromamba is not installed, so these cannot be fetched from conda-forge: $*" >&2
            return 1
        fi
        echo "Installing into $prefix from conda-forge: $*" >&2
        rm -rf "$prefix"
        micromamba create --yes --quiet --root-prefix "$cache/micromamba" --prefix "$prefix" \
            --override-channels --channel conda-forge "$@" >&2 || return 1
        echo "$*" >"$prefix/signalbox-packages"
    fi
    echo "$prefix"
}
