# shellcheck shell=bash disable=SC2154  # Part of build.sh, which sets the variables.

# The field is mandatory. The project has no address, and .invalid is reserved for saying so.
maintainer=${SIGNALBOX_MAINTAINER:-Signalbox project <nobody@signalbox.invalid>}

deb_control() {
    local linked loaded
    # dpkg-shlibdeps insists on a source package around it.
    install -D /dev/null "$work/debian/control"
    linked=$(cd "$work" && dpkg-shlibdeps -O "$1/usr/bin/signalbox")
    loaded=$(owners_of "${plugins[@]}" "${translations[@]}" "${typefaces[@]}" | while read -r package; do
        [[ $linked == *"$package ("* ]] || printf '%s, ' "$package"
    done)
    cat <<END
Package: signalbox
Version: $version
Architecture: $(dpkg --print-architecture)
Maintainer: $maintainer
Installed-Size: $(du -sk --apparent-size "$1/usr" | cut -f 1)
Depends: ${linked#*=}, ${loaded}hicolor-icon-theme, openssh-client, python3
Recommends: libsecret-1-0, rclone, xdg-utils
Section: science
Priority: optional
Description: charts of training logs, and a launcher of training jobs
 Signalbox charts every point of TensorBoard event files and CSV or JSON logs,
 live, beside the power that the training costs. The logs may be on this
 computer, on an SSH host or in an S3 bucket.
 .
 It also checks a job's training.yaml, and launches it on this computer, a GPU
 server or a Slurm cluster. Nothing needs installing on those hosts.
END
}

deb_copyright() {
    cat <<END
Signalbox
Copyright (C) $(date -u -d "@$SOURCE_DATE_EPOCH" +%Y) the Signalbox project

This program is free software under the GNU General Public License, version 3
or later, and comes with no warranty. See /usr/share/common-licenses/GPL-3.

The notices of the libraries that are compiled into it are beside this file.
END
}

make_deb() {
    local tree=$work/debian/signalbox package
    local doc=$tree/usr/share/doc/signalbox
    mkdir -p "$tree/DEBIAN"
    cp -a "$prefix" "$tree/usr"
    # Debian's zsh looks there, and not in the usual folder.
    mv "$tree/usr/share/zsh/"{site-functions,vendor-completions}
    gzip -9n "$tree/usr/share/man/man1/signalbox.1"

    mkdir -p "$doc"
    deb_copyright >"$doc/copyright"
    for package in "${compiled_in[@]}"; do
        cp "/usr/share/doc/$package/copyright" "$doc/copyright.${package%-dev}"
    done
    printf 'signalbox (%s) unstable; urgency=medium\n\n  * Release %s.\n\n -- %s  %s\n' \
        "$version" "$version" "$maintainer" "$(date -uR -d "@$SOURCE_DATE_EPOCH")" | gzip -9n >"$doc/changelog.gz"

    deb_control "$tree" >"$tree/DEBIAN/control"
    (cd "$tree" && find usr -type f -print0 | sort -z | xargs -0 md5sum >DEBIAN/md5sums)
    dpkg-deb --root-owner-group --build "$tree" "$output"
}
