#!/bin/sh
# Adds this folder's Signalbox to your desktop's menu and to "Open with", or removes it. It needs no root.
set -eu

here=$(dirname "$(readlink -f "$0")")
data=${XDG_DATA_HOME:-$HOME/.local/share}
entry=applications/signalbox.desktop
copies=$(cd "$here/share" && find icons mime -type f)

add() {
    case $here in
    *[%[:cntrl:]]*)
        echo "A menu entry cannot start a program in $here. Move it to a path without % or control characters." >&2
        exit 1
        ;;
    esac
    for file in $copies; do
        install -D -m 644 "$here/share/$file" "$data/$file"
    done
    # Exec is escaped twice: as a quoted argument, and then as any value.
    plain=$(printf '%s' "$here/bin/signalbox" | sed 's/\\/&&/g')
    quoted=$(printf '%s' "$here/bin/signalbox" | sed 's/["`$\\]/\\&/g; s/\\/&&/g')
    mkdir -p "$data/applications"
    {
        grep -Ev '^(Try)?Exec=' "$here/share/$entry"
        printf 'TryExec=%s\nExec="%s" %%F\n' "$plain" "$quoted"
    } >"$data/$entry.new"
    mv "$data/$entry.new" "$data/$entry"
    echo "Signalbox is in the menu. Run this again if you move $here."
}

remove() {
    for file in $entry $copies; do
        rm -f "$data/$file"
    done
    echo "Signalbox is out of the menu. Your settings and jobs are kept, and you can delete $here."
}

case $* in
add) add ;;
remove) remove ;;
*)
    echo "usage: $0 add|remove" >&2
    exit 2
    ;;
esac

# A machine without these programs has no desktop that would read their caches.
if command -v update-mime-database >/dev/null && [ -d "$data/mime/packages" ]; then
    XDG_DATA_HOME=$data update-mime-database "$data/mime"
fi
if command -v update-desktop-database >/dev/null && [ -d "$data/applications" ]; then
    update-desktop-database -q "$data/applications"
fi
# Desktops look for new icons when this folder's time changes.
touch -c "$data/icons/hicolor"
