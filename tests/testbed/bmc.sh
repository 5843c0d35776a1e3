#!/usr/bin/env bash
# OpenIPMI's BMC simulator on a loopback port, with one sensor in watts. README.md describes the verbs.
set -euo pipefail
script=$(realpath "${BASH_SOURCE[0]}")
# shellcheck source=tests/testbed/lib.sh
source "${script%/*}/lib.sh"

usage() { die "Usage: start DIR [dcmi] | set DIR WATTS | stop DIR"; }

set_watts() {
    echo "$1" >"$dir/watts.new"
    mv "$dir/watts.new" "$dir/watts"
}

# write_config PORT [LINE]
write_config() {
    cat >"$dir/lan.conf" <<END
name "testbed"
${2:-}
set_working_mc 0x20
startlan 1
  addr 127.0.0.1 $1
  priv_limit admin
  allowed_auths_user md5
  allowed_auths_operator md5
  allowed_auths_admin md5
  guid a123456789abcdefa123456789abcdef
endlan
user 2 true "tbuser" "$(<"$dir/password")" admin 30 md5
END
    # A full sensor record: sensor 1, with thresholds, in unit 6 (watts), ten to a count.
    local record none=000000000000000
    record="01 00 51 01 3a 20 00 01 07 01 7f 40 0b 01 00 00 00 00 00 00 00 06 00 00 0a 00 00 00 00 00 00 00 00 00 ff
            00 00 00 00 00 00 00 00 00 00 00 00 cf $(printf 'Pwr Consumption' | od -An -tx1)"
    cat >"$dir/bmc.emu" <<END
mc_setbmc 0x20
mc_add 0x20 0 no-device-sdrs 0x23 9 8 0x9f 0x1291 0xf02
sel_enable 0x20 1000 0x0a
sensor_add 0x20 0 1 0x0b 0x01 poll 50 file "$dir/watts" div=10
sensor_set_event_support 0x20 0 1 enable scanning per-state $none $none $none $none
main_sdr_add 0x20 $(xargs printf '0x%s ' <<<"$record")
mc_enable 0x20
END
}

is_bound() { grep -q "0100007F:$(printf %04X "$1") " /proc/net/udp; }

start() {
    local plugin="" port=""
    command -v ipmi_sim >/dev/null || unavailable "ipmi_sim is missing; tests/run.sh installs it."
    prepare_folder
    umask 077
    [[ -f $dir/password ]] || od -An -N8 -tx1 /dev/urandom | tr -d ' ' >"$dir/password"
    [[ -f $dir/watts ]] || set_watts 250
    if [[ ${1:-} == dcmi ]]; then
        [[ -f $dir/dcmi.so ]] || cc -shared -fPIC -o "$dir/dcmi.so" "${script%/*}/dcmi_plugin.c"
        plugin="loadlib \"$dir/dcmi.so\" \"$dir/watts\""
    fi
    # Its saved state would override the configuration.
    rm -rf "$dir/state"
    mkdir "$dir/state"
    [[ ! -f $dir/port ]] || port=$(<"$dir/port")
    while [[ ! $port ]] || is_bound "$port"; do port=$((20000 + SRANDOM % 12000)); done
    write_config "$port" "$plugin"
    start_server Listening "$script" serve "$dir" "$port" || die "The simulator did not start: $(tail -n 5 "$dir/log")"
    echo "$port" >"$dir/port"
}

# serve PORT runs the simulator until standard input closes.
serve() {
    ipmi_sim -n -c "$dir/lan.conf" -f "$dir/bmc.emu" -s "$dir/state" </dev/null &
    local simulator=$!
    # The sensor has no value until its file has been polled once.
    wait_until is_bound "$1" && sleep 0.15 && echo Listening && cat >/dev/null
    kill -KILL "$simulator"
    wait
}

(($# >= 2)) || usage
dir=$(realpath -m "$2")
case $1 in
start) start "${3:-}" ;;
serve) serve "$3" ;;
set) set_watts "${3:?}" && sleep 0.15 ;;
stop) stop_server ;;
*) usage ;;
esac
