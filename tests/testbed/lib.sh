# shellcheck shell=bash
# Starting and stopping a server whose state is in the folder $dir.
#
# A server runs until its standard input closes, and a watcher holds the other end of that pipe. So the server ends
# with its owner, and stopping one that runs as root needs no privilege.

die() {
    echo "${0##*/}: $*" >&2
    exit 1
}

# Ends with the status that tells a test to skip.
unavailable() {
    echo "${0##*/}: $*" >&2
    exit 77
}

# Prints "PID START_TIME" of a live process. The time keeps a recycled pid from passing for it.
identify() {
    local status fields
    { read -r status <"/proc/$1/stat"; } 2>/dev/null || return 1
    read -ra fields <<<"${status##*) }"
    [[ ${fields[0]} != Z ]] && echo "$1 ${fields[19]}"
}

# is_alive NAME tells whether the process in $dir/NAME.pid still runs.
is_alive() {
    local recorded
    { read -r recorded <"${dir:?}/$1.pid"; } 2>/dev/null && [[ $(identify "${recorded% *}") == "$recorded" ]]
}

has_ended() { ! is_alive "$1"; }

# wait_until COMMAND... fails if COMMAND has not succeeded within 30 seconds.
wait_until() {
    local deadline=$((SECONDS + 30))
    until "$@"; do
        ((SECONDS < deadline)) || return 1
        sleep 0.01
    done
}

prepare_folder() {
    mkdir -p "$dir"
    has_ended server || die "A server is already running in $dir."
    identify "${OWNER:-$PPID}" >"$dir/owner.pid" || die "The owner, process ${OWNER:-$PPID}, is not running."
}

watch_owner() {
    identify "$BASHPID" >"$dir/watcher.pid"
    # The redirection keeps `sleep` from holding the pipe open after the watcher has gone.
    while is_alive owner; do sleep "${WATCH_SECONDS:-0.25}" >/dev/null; done
}

has_settled() { grep -q "$1" "$dir/log" || has_ended server; }

# start_server READY_TEXT COMMAND... succeeds once COMMAND has printed READY_TEXT to $dir/log.
start_server() {
    : >"$dir/log"
    rm -f "$dir/watcher.pid"
    # The subshell lets go of the caller's output, whose reader would otherwise wait for the server to end.
    (
        exec >>"$dir/log" 2>&1
        watch_owner </dev/null | setsid "${@:2}" &
        identify $! >"$dir/server.pid" || true
    )
    wait_until test -s "$dir/watcher.pid"
    wait_until has_settled "$1" && is_alive server && return
    stop_server
    return 1
}

stop_server() {
    local pid
    if is_alive watcher; then
        read -r pid _ <"$dir/watcher.pid"
        kill -KILL "$pid" 2>/dev/null || true
    fi
    wait_until has_ended server || die "The server in $dir does not end."
}
