#!/usr/bin/env bash
# Runs jobs with the real PyTorch, Open MPI, Apptainer and Python 2.7, which are too large for CI. It needs root,
# micromamba and the built program, and keeps their environments in the folder that it is given, which all users must
# be able to read. Further arguments name single tests.
set -euo pipefail
(($# >= 1)) || { echo "Usage: ${0##*/} FOLDER [TEST...]" >&2 && exit 2; }
SIGNALBOX_TOOLKITS=$(realpath -m "$1")
export SIGNALBOX_TOOLKITS PYTHONDONTWRITEBYTECODE=1
cd "$(dirname "${BASH_SOURCE[0]}")"

# provide NAME PACKAGE...
provide() {
    [[ -d $SIGNALBOX_TOOLKITS/$1/bin ]] ||
        micromamba create --yes --quiet --prefix "$SIGNALBOX_TOOLKITS/$1" \
            --override-channels --channel conda-forge "${@:2}"
}

provide torch python=3.12 pytorch-cpu numpy
provide mpi openmpi
provide apptainer apptainer
provide py27 python=2.7

# torchrun and mpirun listen on every interface, so they get a network that leads nowhere. Open MPI will not use
# loopback between nodes, hence the pair of interfaces.
network='ip link set lo up; ip address add 127.0.0.2/8 dev lo
    ip link add one type veth peer name two; ip address add 192.0.2.1/32 dev one
    ip link set one up; ip link set two up'
exec unshare --net sh -ec "$network"'; exec "$@"' sh python3 real_toolkits.py -v "${@:2}"
