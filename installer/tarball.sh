# shellcheck shell=bash disable=SC2154  # Part of build.sh, which sets the variables.

# Prints the libraries that the files need, but for the C and C++ runtimes, which must be the machine's own.
libraries_of() {
    local found
    found=$(LD_LIBRARY_PATH='' ldd "$@")
    if grep 'not found' <<<"$found" >&2; then
        return 1
    fi
    awk '$2 == "=>" && $1 !~ /^lib(c|m|dl|rt|pthread|resolv|gcc_s|stdc\+\+)\.so/ { print $3 }' <<<"$found" | sort -u
}

# tarball_licences FOLDER FILE... gathers the notices of the packages that own the files.
tarball_licences() {
    local packages package
    packages=$(owners_of "${@:2}")
    mkdir -p "$1"
    # The notices refer to these texts.
    cp -rL /usr/share/common-licenses "$1"
    echo "Each notice here is that of a system package, made from this source package and version:" >"$1/SOURCES.txt"
    for package in $packages "${compiled_in[@]}"; do
        cp "/usr/share/doc/$package/copyright" "$1/$package.txt"
        dpkg-query -W -f '${Package}\t${source:Package}\t${source:Version}\n' "$package" | head -n 1 >>"$1/SOURCES.txt"
    done
}

tarball_readme() {
    local glibc
    glibc=$(objdump -p "$1/bin/signalbox" "$1"/lib/*.so* | grep -o 'GLIBC_[0-9.]*[0-9]' | sort -V | tail -n 1)
    cat <<END
Signalbox $version charts training logs and launches jobs. It runs from any folder, without root.

  bin/signalbox             opens the window; see bin/signalbox --help
  ./menu-entry.sh add       puts it in your desktop's menu and in "Open with"
  ./menu-entry.sh remove    takes it out again; then delete this folder

It needs Linux on $(uname -m) with glibc ${glibc#*_} and the C++ library of GCC $(g++ -dumpversion), or later ones.
Jobs on this computer need python3, some SSH logins need ssh, and S3 needs rclone.

Signalbox is under the GNU General Public License, version 3 or later: see LICENSE.
The libraries and the fonts are unchanged files of $(source /etc/os-release && echo "$PRETTY_NAME"): see licenses/.
END
}

make_tarball() {
    local name listed libraries plugin
    name=signalbox-$version-linux-$(uname -m)
    local tree=$work/$name
    cp -a "$prefix" "$tree"

    # QtKeychain loads libsecret by name, and a newer one might not fit the GLib that is packed here.
    local secret
    secret=$(pkg-config --variable=libdir libsecret-1)/libsecret-1.so.0
    listed=$(libraries_of "$tree/bin/signalbox" "${plugins[@]}" "$secret")
    mapfile -t libraries <<<"$listed"$'\n'"$secret"
    install -D -m 644 -t "$tree/lib" "${libraries[@]}"
    for plugin in "${plugins[@]}"; do
        install -D -m 644 -t "$tree/lib/plugins/$(basename "$(dirname "$plugin")")" "$plugin"
    done
    install -D -m 644 -t "$tree/share/signalbox/translations" "${translations[@]}"
    install -D -m 644 -t "$tree/share/signalbox/fonts" "${typefaces[@]}"

    # No variable is set, so no child inherits these paths. Unlike RUNPATH, RPATH holds for the plugins' libraries too,
    # and goes before an LD_LIBRARY_PATH that conda or CUDA has set.
    # shellcheck disable=SC2016
    patchelf --force-rpath --set-rpath '$ORIGIN/../lib' "$tree/bin/signalbox"
    printf '[Paths]\nPrefix=..\nPlugins=lib/plugins\nTranslations=share/signalbox/translations\n' >"$tree/bin/qt.conf"

    tarball_licences "$tree/licenses" "${libraries[@]}" "${plugins[@]}" "${translations[@]}" "${typefaces[@]}"
    tarball_readme "$tree" >"$tree/README.txt"
    cp "$root/LICENSE" "$root/installer/menu-entry.sh" "$tree"
    tar -C "$work" --sort=name --owner=0 --group=0 --mtime="@$SOURCE_DATE_EPOCH" -czf "$work/$name.tar.gz" "$name"
    mv "$work/$name.tar.gz" "$output"
    echo "Wrote $output/$name.tar.gz"
}
