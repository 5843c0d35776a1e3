#!/usr/bin/env bash
# A slow and unreliable link to a loopback port. README.md describes the verbs.
set -euo pipefail
here=$(dirname "$(realpath "${BASH_SOURCE[0]}")")
# shellcheck source=tests/testbed/lib.sh
source "$here/lib.sh"

usage() {
    die "Usage: start DIR TARGET_PORT RTT_MS | up|stall|cut|bytes|stop DIR
       cut-after|stall-after|reset-after-upload DIR BYTES"
}

# Sends one command. The proxy answers once it is in effect.
ask() {
    local answer
    is_alive server || die "No proxy is running in $dir."
    exec 3<>"/dev/tcp/127.0.0.1/$(<"$dir/control_port")"
    echo "$*" >&3
    read -r -t 30 answer <&3 || die "The proxy in $dir does not answer."
    echo "$answer"
}

(($# >= 2)) || usage
verb=$1
dir=$(realpath -m "$2")
shift 2

case $verb in
start)
    [[ $* =~ ^[0-9]+\ [0-9]+(\.[0-9]+)?$ ]] || usage
    prepare_folder
    start_server Listening python3 "$here/delay_proxy.py" "$dir" "$@" || die "$(tail -n 5 "$dir/log")"
    ;;
up | stall | cut) ask "$verb" >/dev/null ;;
cut-after | stall-after | reset-after-upload)
    [[ $* =~ ^[0-9]+$ ]] || usage
    ask "$verb" "$1" >/dev/null
    ;;
bytes) ask bytes ;;
stop) stop_server ;;
*) usage ;;
esac
