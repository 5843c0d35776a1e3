#!/usr/bin/env bash
# SeaweedFS as an S3 server on loopback ports, with one key and the bucket "bucket". README.md describes the verbs.
set -euo pipefail
script=$(realpath "${BASH_SOURCE[0]}")
# shellcheck source=tests/testbed/lib.sh
source "${script%/*}/lib.sh"

usage() { die "Usage: start DIR | rclone DIR ARGUMENT... | stop DIR"; }

weed=${SIGNALBOX_WEED:-${XDG_CACHE_HOME:-$HOME/.cache}/signalbox-dev/seaweedfs/bin/weed}

# The remote tb: is this server.
run_rclone() {
    env -u AWS_CA_BUNDLE AWS_EC2_METADATA_DISABLED=true \
        rclone --config "$dir/rclone.conf" --retries 1 --low-level-retries 3 --timeout 20s "$@"
}

# It takes eight ports in a row.
are_taken() {
    local offset
    for offset in {0..7}; do
        grep -qs ":$(printf %04X $(($1 + offset))) [0-9A-F]*:0000 0A " /proc/net/tcp{,6} && return
    done
    return 1
}

takes_objects() {
    run_rclone mkdir tb:bucket && run_rclone copyto "$dir/key_id" tb:bucket/.ready &&
        run_rclone deletefile tb:bucket/.ready
}

start() {
    local port=""
    [[ -x $weed ]] || unavailable "SeaweedFS is missing; tests/run.sh installs it."
    command -v rclone >/dev/null || unavailable "rclone is missing; tests/run.sh installs it."
    prepare_folder
    umask 077
    mkdir -p "$dir/data"
    [[ -f $dir/key_id ]] || echo "tb$(od -An -N6 -tx1 /dev/urandom | tr -d ' ')" >"$dir/key_id"
    [[ -f $dir/secret ]] || od -An -N16 -tx1 /dev/urandom | tr -d ' ' >"$dir/secret"
    [[ ! -f $dir/port ]] || port=$(<"$dir/port")
    while [[ ! $port ]] || are_taken "$port"; do port=$((20000 + SRANDOM % 1500 * 8)); done
    cat >"$dir/s3.json" <<END
{"identities": [{"name": "tb", "actions": ["Admin", "Read", "Write", "List"],
                 "credentials": [{"accessKey": "$(<"$dir/key_id")", "secretKey": "$(<"$dir/secret")"}]}]}
END
    cat >"$dir/rclone.conf" <<END
[tb]
type = s3
provider = Other
env_auth = false
region = us-east-1
endpoint = http://127.0.0.1:$port
access_key_id = $(<"$dir/key_id")
secret_access_key = $(<"$dir/secret")
END
    start_server "Start Seaweed S3 API" "$script" serve "$dir" "$port" ||
        die "SeaweedFS did not start: $(tail -n 5 "$dir/log")"
    if ! wait_until takes_objects 2>>"$dir/log"; then
        stop_server
        die "SeaweedFS takes no objects: $(tail -n 5 "$dir/log")"
    fi
    echo "$port" >"$dir/port"
}

# serve PORT runs the server until standard input closes.
serve() {
    # By default it would use the machine's outside address, report its use to its makers and open an Iceberg port.
    # Until it is 15 seconds old, it makes uploads after the first one wait.
    WEED_MASTER_VOLUME_GROWTH_COPY_1=1 "$weed" -logtostderr=true server -dir="$dir/data" -ip=127.0.0.1 -ip.bind=127.0.0.1 \
        -master.telemetry=false -master.peers=none -master.volumeSizeLimitMB=512 -volume.max=200 \
        -volume.minFreeSpace=0 -volume.preStopSeconds=0 \
        -s3 -s3.config="$dir/s3.json" -s3.port="$1" -s3.port.grpc=$(($1 + 1)) -s3.port.iceberg=0 \
        -master.port=$(($1 + 2)) -master.port.grpc=$(($1 + 3)) -volume.port=$(($1 + 4)) -volume.port.grpc=$(($1 + 5)) \
        -filer.port=$(($1 + 6)) -filer.port.grpc=$(($1 + 7)) \
        -filer.localSocket="$dir/filer.sock" -s3.localSocket="$dir/s3.sock" </dev/null &
    local server=$!
    cat >/dev/null
    # After SIGTERM it takes over ten seconds to end.
    kill -KILL "$server" 2>/dev/null || true
    wait "$server" || true
    rm -f /tmp/seaweedfs-{s3-grpc-$(($1 + 1)),master-grpc-$(($1 + 3)),volume-grpc-$(($1 + 5)),filer-grpc-$(($1 + 7))}.sock
}

(($# >= 2)) || usage
dir=$(realpath -m "$2")
case $1 in
start) start ;;
serve) serve "$3" ;;
rclone) run_rclone "${@:3}" ;;
stop) stop_server ;;
*) usage ;;
esac
