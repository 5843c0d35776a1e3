#!/usr/bin/env bash
# A real Slurm cluster on loopback: two nodes with two fake GPUs each, and a cloud node. README.md describes it.
set -euo pipefail
script=$(realpath "${BASH_SOURCE[0]}")
# shellcheck source=tests/testbed/lib.sh
source "${script%/*}/lib.sh"

export PATH=$PATH:/usr/sbin
# The PID namespace makes the kernel end every job along with the cluster. The daemons bind to whatever the machine's
# name resolves to, so they get a name of their own.
isolated=(unshare --mount --uts --pid --fork --mount-proc --kill-child)

usage() { die "Usage: start DIR [admin] [CONFIG_LINE...] | stop DIR"; }

check_requirements() {
    local program
    for program in slurmctld slurmd sbatch munged; do
        command -v "$program" >/dev/null || unavailable "$program is missing; tests/run.sh installs it."
    done
    ((EUID == 0)) || isolated=(sudo -n "${isolated[@]}")
    setsid --wait "${isolated[@]}" true 2>/dev/null ||
        unavailable "Slurm needs root, or sudo without a password, and the right to make namespaces."
}

# write_config PORT CONFIG_LINE... takes that port and the next three. Of two lines for one key, the later wins.
write_config() {
    local hook
    for hook in resume suspend; do
        printf '#!/bin/sh\necho %s >%q\n' "$hook" "$dir/private/power" >"$dir/$hook"
        chmod 755 "$dir/$hook"
    done
    printf 'AutoDetect=off\nName=gpu Type=fake File=%s/private/gpu[0-1]\n' "$dir" >"$dir/gres.conf"
    cat - <(printf '%s\n' "${@:2}") >"$SLURM_CONF" <<END
ClusterName=testbed
SlurmctldHost=localhost(127.0.0.1)
SlurmctldPort=$1
CommunicationParameters=NoCtldInAddrAny,NoInAddrAny
SlurmUser=root
AuthType=auth/munge
AuthInfo=socket=$dir/munge.socket
StateSaveLocation=$dir/private/state
SlurmdSpoolDir=$dir/private/%n
SlurmctldPidFile=$dir/private/state/slurmctld.pid
SlurmdPidFile=$dir/private/%n.pid
PlugStackConfig=$dir/plugstack.conf
ProctrackType=proctrack/linuxproc
TaskPlugin=task/none
MpiDefault=none
MailProg=/bin/true
SelectType=select/cons_tres
SelectTypeParameters=CR_Core_Memory
DefMemPerCPU=100
GresTypes=gpu
SlurmdParameters=config_overrides
SchedulerParameters=batch_sched_delay=0,sched_interval=1,sched_min_interval=0
ReturnToService=2
KillWait=3
MessageTimeout=5
ResumeProgram=$dir/resume
SuspendProgram=$dir/suspend
SuspendTime=5
SuspendTimeout=5
ResumeTimeout=60
SuspendExcNodes=n[1-2]
PrivateData=cloud
NodeName=DEFAULT CPUs=4 RealMemory=2000 Gres=gpu:fake:2
NodeName=n1 NodeHostname=localhost NodeAddr=127.0.0.1 Port=$(($1 + 1))
NodeName=n2 NodeHostname=localhost NodeAddr=127.0.0.1 Port=$(($1 + 2))
NodeName=c1 NodeHostname=localhost NodeAddr=127.0.0.1 Port=$(($1 + 3)) State=CLOUD
PartitionName=gpu Nodes=n[1-2] Default=YES State=UP
PartitionName=burst Nodes=c1 State=UP
END
}

is_bound() { grep -q ":$(printf %04X "$1") 00000000:0000" /proc/net/tcp; }

start() {
    local port="" admin=0
    if [[ ${1:-} == admin ]]; then
        admin=$((EUID ? EUID : 61000))
        shift
    fi
    [[ $dir =~ ^[[:alnum:]/._+-]{1,80}$ ]] || die "The path $dir is too long or too odd for Slurm's sockets."
    check_requirements
    umask 022
    prepare_folder
    chmod 755 "$dir"
    mkdir -p "$dir/private"
    while [[ ! $port ]] || is_bound "$port" || is_bound $((port + 1)) || is_bound $((port + 2)) ||
        is_bound $((port + 3)); do
        port=$((20000 + SRANDOM % 12000))
    done
    write_config "$port" "$@"
    # Without accounting, only root and SlurmUser may change nodes. It has a file of its own, since Slurm's programs
    # refuse a SlurmUser that they cannot look up.
    ((admin == 0)) || sed "s/^SlurmUser=root/SlurmUser=$admin/" "$SLURM_CONF" >"$dir/admin.conf"
    start_server "Cluster ready" "${isolated[@]}" "$script" serve "$dir" "$port" "$admin" ||
        die "Slurm did not start: $(tail -n 5 "$dir/log")"
    echo "$port" >"$dir/port"
}

start_node() {
    mkdir -p "$dir/private/$1"
    setsid slurmd -D -N "$@" </dev/null >>"$dir/log" 2>&1 &
    identify $! >"$dir/private/$1-process.pid"
}

are_nodes_idle() { [[ $(sinfo --noheader --partition=gpu --states=idle --format=%D) == 2 ]]; }

# The controller's hooks only ask for this, since they run as SlurmUser and a node needs root.
switch_cloud_node() {
    local hook
    while read -r hook; do
        if [[ $hook == resume ]]; then
            # The controller counts in whole seconds, and ignores a node that seems to have booted before it asked.
            sleep 2
            start_node c1 -b
        elif ! has_ended private/c1-process; then
            kill "$(cut -d ' ' -f 1 "$dir/private/c1-process.pid")" || true
        fi
    done
}

# serve PORT SLURM_USER_ID runs as root, as the first process of the namespaces.
serve() {
    local private=$dir/private
    (($$ == 1)) || usage
    hostname localhost
    # What root makes there goes with the namespace, so that the caller can delete the folder.
    mount --no-mtab -t tmpfs -o mode=755 tmpfs "$private"
    mknod -m 666 "$private/gpu0" c 1 3
    mknod -m 666 "$private/gpu1" c 1 3
    # The account that sshd.sh gives its sessions when root runs it.
    cat /etc/passwd - >"$private/passwd" <<<"testbed:x:61000:61000::/nonexistent:/bin/bash"
    cat /etc/group - >"$private/group" <<<"testbed:x:61000:"
    echo colleague:x:61002:61002::/nonexistent:/bin/bash >>"$private/passwd"
    mount --no-mtab --bind "$private/passwd" /etc/passwd
    mount --no-mtab --bind "$private/group" /etc/group
    (($2 == 0)) || SLURM_CONF=$dir/admin.conf
    install -d -o "$2" "$private/state"
    mkfifo -m 600 "$private/power"
    chown "$2" "$private/power"
    switch_cloud_node <>"$private/power" &

    (umask 077 && head -c 128 /dev/urandom >"$private/munge.key")
    rm -f "$dir"/munge.socket*
    munged --foreground --force --socket="$dir/munge.socket" --key-file="$private/munge.key" --origin=127.0.0.1 \
        --pid-file="$private/munged.pid" --seed-file="$private/munge.seed" </dev/null &
    wait_until test -S "$dir/munge.socket"
    slurmctld -D -c </dev/null &
    wait_until is_bound "$1"
    start_node n1
    start_node n2
    wait_until are_nodes_idle
    echo "Cluster ready"
    cat >/dev/null
}

(($# >= 2)) || usage
dir=$(realpath -m "$2")
# Without a configuration, Slurm's programs would look for one in DNS.
export SLURM_CONF=$dir/slurm.conf
case $1 in
start) start "${@:3}" ;;
serve) serve "${3:-}" "${4:-0}" ;;
stop) stop_server ;;
*) usage ;;
esac
