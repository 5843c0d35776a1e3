#!/usr/bin/env bash
# A real OpenSSH server on loopback, with an account for each kind of host and login. README.md describes them.
# The accounts exist only in the server's own mount namespace, so the machine's /etc stays as it is.
set -euo pipefail
script=$(realpath "${BASH_SOURCE[0]}")
# shellcheck source=tests/testbed/lib.sh
source "${script%/*}/lib.sh"

accounts=(testbed noisy zsh fish tcsh nopython busybox sftponly noisysftp onesession
    password interactive code passphrase rsa ecdsa certificate colleague)
sftp_server=/usr/lib/openssh/sftp-server
# The PID namespace makes the kernel end every session, and all that it started, along with the server.
isolated=(unshare --mount --pid --fork --mount-proc --kill-child)
read -ra host_key_types <<<"${HOSTKEYS:-ed25519 ecdsa rsa}"

usage() { die "Usage: start DIR [CONFIG_LINE...] | code DIR | stop DIR"; }

check_requirements() {
    local program
    for program in /usr/sbin/sshd ssh-keygen openssl oathtool busybox zsh fish tcsh; do
        command -v "$program" >/dev/null || unavailable "$program is missing; tests/run.sh installs it."
    done
    ((EUID == 0)) || isolated=(sudo -n "${isolated[@]}")
    # The server has no terminal, so a password that sudo remembers for this one would not serve it.
    setsid --wait "${isolated[@]}" true 2>/dev/null ||
        unavailable "The SSH server needs root, or sudo without a password, and the right to make namespaces."
}

# make_key NAME TYPE [OPTION...] keeps an existing key, so that a restarted server is the same host.
make_key() {
    [[ -f $dir/keys/$1 ]] || ssh-keygen -q -C "$1" -f "$dir/keys/$1" -t "$2" -N "" "${@:3}"
}

make_secrets() (
    umask 077
    mkdir -p "$dir/keys"
    [[ -f $dir/password ]] || openssl rand -hex 12 >"$dir/password"
    openssl rand -hex 20 >"$dir/code_secret"
    echo 0 >"$dir/code_counter"

    # RSA keys take most of the start-up time, so they are short and made side by side.
    make_key id_rsa rsa -b 2048 &
    for type in "${host_key_types[@]}"; do
        if [[ $type == rsa ]]; then make_key host_rsa rsa -b 2048; else make_key "host_$type" "$type"; fi
    done
    make_key id_ed25519 ed25519
    make_key id_ecdsa ecdsa
    make_key id_passphrase ed25519 -a 1 -N "$(<"$dir/password")"
    make_key authority ed25519
    make_key certified ed25519
    ssh-keygen -q -s "$dir/keys/authority" -I testbed -n certificate -V -5m:+1d "$dir/keys/certified.pub"
    wait $!
)

login_shell() {
    case $1 in
    zsh | fish | tcsh) echo "/usr/bin/$1" ;;
    busybox) echo /run/busybox/sh ;;
    noisysftp) echo /run/noisysftp ;;
    *) echo /bin/bash ;;
    esac
}

write_accounts() {
    # Root would pass every permission check. Anyone else keeps their uid, so that they can delete what sessions make.
    local uid=$((EUID ? EUID : 61000)) gid=$((EUID ? GROUPS[0] : 61000)) account hash
    hash=$(openssl passwd -6 -in "$dir/password")
    mkdir -p "$dir"/{bin,home,etc/pam.d}
    chmod 755 "$dir" "$dir/bin"
    chmod 700 "$dir/etc"
    chown "$uid:$gid" "$dir/home"

    printf '%s\n' root:x:0:0::/:/bin/false sshd:x:61001:61001::/run/sshd:/bin/false >"$dir/etc/passwd"
    printf '%s\n' root:x:0: "testbed:x:$gid:colleague" colleague:x:61002: >"$dir/etc/group"
    : >"$dir/etc/shadow"
    for account in "${accounts[@]}"; do
        if [[ $account == colleague ]]; then
            echo colleague:x:61002:61002::/run/colleague:/bin/bash
        else
            echo "$account:x:$uid:$gid::$dir/home:$(login_shell "$account")"
        fi >>"$dir/etc/passwd"
        echo "$account:$hash:19000:0:99999:7:::" >>"$dir/etc/shadow"
    done

    # The window lets a test skip codes that it has asked for.
    cat >"$dir/etc/pam.d/sshd" <<END
auth [success=1 default=ignore] pam_succeed_if.so quiet user != code
auth [success=done default=die] pam_oath.so usersfile=/run/codes window=50
auth required pam_unix.so nodelay
account required pam_permit.so
session required pam_permit.so
END
    cat >"$dir/home/.bashrc" <<'END'
if [[ $USER == noisy ]]; then
    printf 'Welcome to the cluster.\nLoading modules...'
    printf 'Warning: your quota is nearly used up.' >&2
fi
END
}

# write_server_config CONFIG_LINE... puts the caller's lines first, since a keyword's first value wins.
write_server_config() {
    local line type variables=""
    for line in "$@"; do
        # Only one SetEnv line applies to an account, and each needs one for its PATH.
        if [[ $line == "SetEnv "* ]]; then variables+=${line#SetEnv}; else echo "$line"; fi
    done
    for type in "${host_key_types[@]}"; do echo "HostKey $dir/keys/host_$type"; done
    # From OpenSSH 9.8 on, a few failed logins would lock the tests out.
    if grep -qi PerSourcePenalties /usr/sbin/sshd; then echo "PerSourcePenalties no"; fi
    cat <<END
ListenAddress 127.0.0.1
PidFile none
LogLevel VERBOSE
MaxStartups 100
AllowUsers ${accounts[*]}
AuthorizedKeysFile /run/authorized_keys
TrustedUserCAKeys $dir/keys/authority.pub
StrictModes no
UsePAM yes
AllowTcpForwarding local
PermitOpen 127.0.0.1:* localhost:*
Subsystem sftp $sftp_server
SetEnv$variables PATH=$dir/bin:/usr/bin:/bin
Match User nopython
    SetEnv$variables PATH=/run/nopython
Match User busybox
    SetEnv$variables PATH=/run/busybox
Match User sftponly
    ForceCommand internal-sftp
Match User onesession
    MaxSessions 1
Match User password
    AuthenticationMethods password
Match User interactive
    AuthenticationMethods keyboard-interactive
Match User code
    AuthenticationMethods publickey,keyboard-interactive
Match User *,!password,!interactive,!code
    AuthenticationMethods publickey
END
}

# client_entry ALIAS USER [LINE]
client_entry() {
    local key=id_ed25519
    case $2 in
    passphrase | rsa | ecdsa) key=id_$2 ;;
    certificate) key=certified ;;
    esac
    printf 'Host %s\n' "$1"
    printf '    %s\n' "User $2" "IdentityFile $dir/keys/$key" "${@:3}"
}

write_client_config() {
    local account
    for account in "${accounts[@]}"; do
        if [[ $account == certificate ]]; then
            client_entry "$account" "$account" "CertificateFile $dir/keys/certified-cert.pub"
        else
            client_entry "$account" "$account"
        fi
    done
    client_entry jumped testbed "ProxyJump testbed"
    client_entry behindcode testbed "ProxyJump code"
    cat <<END
Host *
    HostName 127.0.0.1
    Port $1
    HostKeyAlias testbed
    IdentitiesOnly yes
    IdentityAgent none
    UserKnownHostsFile $dir/known_hosts
    GlobalKnownHostsFile /dev/null
    StrictHostKeyChecking yes
    UpdateHostKeys no
END
}

# Tries ports until sshd can bind one, which no other test can then take. A restart tries its former port first.
listen_on_free_port() {
    local port="" attempt
    [[ ! -f $dir/port ]] || port=$(<"$dir/port")
    for ((attempt = 0; attempt < 20; attempt++)); do
        : "${port:=$((20000 + SRANDOM % 12000))}" # Below the range that outgoing connections use.
        if start_server "Server listening" "${isolated[@]}" "$script" serve "$dir" "$port"; then
            echo "$port" >"$dir/port"
            return
        fi
        grep -q "Address already in use" "$dir/log" || break
        port=""
    done
    die "The server did not start: $(tail -n 5 "$dir/log")"
}

start() {
    local parent=$dir port type
    [[ $dir =~ ^[[:alnum:]/._+-]+$ ]] || die "The path $dir has characters that the configuration files cannot hold."
    check_requirements
    umask 022
    prepare_folder
    while ((EUID == 0)) && parent=${parent%/*} && [[ $parent ]]; do
        [[ $(stat -c %A "$parent") == *[xt] ]] || die "The accounts cannot reach $dir, since $parent is private."
    done
    make_secrets
    write_accounts
    write_server_config "$@" >"$dir/sshd_config"
    listen_on_free_port

    port=$(<"$dir/port")
    write_client_config "$port" >"$dir/ssh_config"
    for type in "${host_key_types[@]}"; do
        echo "testbed,[127.0.0.1]:$port $(<"$dir/keys/host_$type.pub")"
    done >"$dir/known_hosts"
}

# serve PORT runs as root, as the first process of the namespaces.
serve() {
    local name
    (($$ == 1)) || usage
    umask 022
    for name in passwd group shadow pam.d; do mount --no-mtab --bind "$dir/etc/$name" "/etc/$name"; done
    # Covering /var/log keeps test logins out of the machine's records.
    for name in /run /var/log; do mount --no-mtab -t tmpfs -o mode=755 tmpfs "$name"; done

    mkdir /run/{sshd,busybox,nopython}
    install -d -o colleague -g colleague /run/colleague
    busybox --install -s /run/busybox
    ln -s /usr/bin/* /run/nopython
    rm -f /run/nopython/{python,pypy}*
    cat "$dir"/keys/id_*.pub >/run/authorized_keys
    (umask 077 && echo "HOTP code - $(<"$dir/code_secret")" >/run/codes)
    cat >/run/noisysftp <<END
#!/bin/sh
echo "This account is for file transfers only."
case \$2 in $sftp_server | "$sftp_server ") exec $sftp_server ;; esac
exit 1
END
    chmod +x /run/noisysftp

    /usr/sbin/sshd -D -e -f "$dir/sshd_config" -p "$1" </dev/null &
    cat <&0 >/dev/null &
    wait -n
}

next_code() {
    local counter
    is_alive server || die "No server is running in $dir."
    counter=$(<"$dir/code_counter")
    echo $((counter + 1)) >"$dir/code_counter"
    oathtool --hotp --counter "$counter" "$(<"$dir/code_secret")"
}

(($# >= 2)) || usage
dir=$(realpath -m "$2")
case $1 in
start) start "${@:3}" ;;
serve) serve "${3:-}" ;;
code) next_code ;;
stop) stop_server ;;
*) usage ;;
esac
