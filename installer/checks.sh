# shellcheck shell=bash disable=SC2154  # Part of prove.sh, which sets the variables.
# What must hold for an installed Signalbox. `root` is the clean root, and `signalbox` the program's path in it.

step() { printf -- '-- %s (%d s in)\n' "$1" "$SECONDS"; }
fail() { echo "FAILED: $1" >&2 && exit 1; }
user() { as_user "$root" "$@"; }

# eventually COMPLAINT COMMAND...
eventually() {
    local deadline=$((SECONDS + 120))
    until "${@:2}"; do
        ((SECONDS < deadline)) || fail "$1"
        sleep 0.2
    done
}

# Prints the default program of folders and of YAML files, as GLib and as xdg-open choose it.
default_programs() {
    local type
    for type in inode/directory "$(type_of training.yaml)"; do
        user gio mime "$type" | sed -n 1p
        user xdg-mime query default "$type"
    done
}

type_of() { user gio info -a standard::content-type "$1" | sed -n 's/.*content-type: //p'; }
is_offered() { [[ $(user gio mime "$(type_of "$1")") == *$'\t'signalbox.desktop* ]]; }

check_open_with() {
    step "Open with"
    local file
    for file in logs training.yaml events.out.tfevents.1700000000.node.1.0; do
        is_offered "$file" || fail "Signalbox is not offered for $file."
    done
    ! is_offered .profile || fail "Signalbox is offered for any text."
    [[ $defaults == *thunar*mousepad* ]] || fail "The file manager and the editor were not the defaults: $defaults"
    diff <(echo "$defaults") <(default_programs) || fail "A default program has changed."
}

find_window() { window=$(xdotool search --onlyvisible --name logs 2>/dev/null); }
has_ended() { [[ ! -e /proc/$1/exe ]]; }

# Curves are all that has strong colours in the right half of the window.
shows_curves() {
    import -window "$window" "$1" &&
        (($(convert "$1" -gravity SouthEast -crop 50%x75%+0+0 -colorspace HCL -channel G -separate -threshold 35% \
            -format '%[fx:int(mean*w*h)]' info:) > 500))
}

# check_window NAME COMMAND... has the command open the logs, in Japanese.
check_window() {
    step "The window, in Japanese"
    local window pid fonts
    user DISPLAY="$DISPLAY" LANG=ja_JP.UTF-8 "${@:2}" /home/user/logs >"$pictures/$1.log" 2>&1 &
    eventually "No window has opened: see $pictures/$1.log." find_window
    eventually "No curves are drawn: see $pictures/$1.png." shows_curves "$pictures/$1.png"

    pid=$(xdotool getwindowpid "$window")
    grep -q 'qtbase_ja\.qm$' "/proc/$pid/maps" || fail "Qt's own translation is not loaded."
    grep -q 'libqsvgicon\.so$' "/proc/$pid/maps" || fail "The plugin that draws icons is not loaded."
    mapfile -t fonts < <(find "/proc/$pid/map_files" -lname '*.[ot]t[fc]')
    python3 "$checkout/installer/missing_glyphs.py" "$checkout/translations/signalbox_ja.ts" "${fonts[@]}"

    xdotool windowactivate --sync "$window" key ctrl+q
    eventually "The window does not quit." has_ended "$pid"
}

picture_with_tag() {
    printf 'step,%s\n1,2\n2,1\n' "$1" | user sh -c 'mkdir -p glyphs && cat <&3 >glyphs/metrics.csv' 3<&0
    touch -d 2020-01-01 "$root/home/user/glyphs/metrics.csv"
    user "$signalbox" screenshot glyphs --language ja -o glyphs.png
    identify -format '%#' "$root/home/user/glyphs.png"
}

# Every missing glyph is the same box. Words in Yi, which no font here has, show that this test can tell.
check_glyphs() {
    step "Kanji are drawn"
    local word hashes=()
    for word in ꀀꀁ ꀂꀃ 学習 損失; do
        hashes+=("$(picture_with_tag $word)")
    done
    [[ ${hashes[0]} == "${hashes[1]}" ]] || fail "Pictures differ even without glyphs, so they prove nothing."
    [[ ${hashes[2]} != "${hashes[3]}" ]] || fail "Kanji are drawn as boxes."
}

check_job() {
    step "The example job"
    local id
    user "$signalbox" init my-job >/dev/null
    id=$(user "$signalbox" job submit my-job --host local)
    user timeout 300 "$signalbox" job wait "$id"
    user "$signalbox" job fetch "$id" results
    [[ $(user "$signalbox" export results) == *loss* ]] || fail "The job has logged no loss."
}

# Stand-ins note what they inherit. The one for ssh connects to nothing.
check_children() {
    step "Children inherit no paths"
    local child spies=$root/home/user/spies
    user mkdir spies
    for child in python3 ssh rclone; do
        # shellcheck disable=SC2016
        printf '#!/bin/sh\nenv >"$0.env"\nexit 1\n' | install /dev/stdin "$spies/$child"
    done
    spied() { user PATH=/home/user/spies:/usr/bin XDG_CONFIG_HOME=/home/user/spies timeout 60 "$signalbox" "$@"; }
    {
        spied host add box 127.0.0.1:1 --transport openssh
        spied storage add store --endpoint http://127.0.0.1:1 --service-credentials
        ! spied host check box
        ! spied storage buckets store
        ! spied power sensors
    } >/dev/null 2>&1
    for child in python3 ssh rclone; do
        [[ -s $spies/$child.env ]] || fail "$child was not started."
        ! grep -E '^(LD_|QT_|FONTCONFIG_|XDG_DATA_DIRS)' "$spies/$child.env" || fail "$child inherits a path."
    done
}

user_data() { user find .config/signalbox .local/share/signalbox signalbox -type f -exec md5sum {} + | sort; }

# check_removal COMMAND...
check_removal() {
    step "Removal"
    local data
    data=$(user_data)
    [[ $data == *workspace.json* && $data == *jobs.json* ]] || fail "There are no settings and jobs to keep."
    "$@"
    [[ $(user_data) == "$data" ]] || fail "The user's data has changed."
    ! is_offered logs || fail "Signalbox is still offered."
    diff <(echo "$defaults") <(default_programs) || fail "A default program has changed."
    ! grep . <(find "$root"/{usr,etc} "$root"/home/user/.local/share/{applications,icons,mime} -iname '*signalbox*' \
        2>/dev/null) || fail "These files are left."
}
