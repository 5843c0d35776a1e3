# shellcheck shell=bash
# The system packages that Signalbox needs on Debian 12+ and Ubuntu 24.04+, in named groups.
# Source this file, then call `install_packages GROUP...`.

# Prints the packages of one group.
package_group() {
    case $1 in
    build)
        echo g++ cmake ninja-build ccache \
            qt6-base-dev qt6-charts-dev qt6-svg-dev qt6-tools-dev qt6-tools-dev-tools qt6-l10n-tools \
            qt6-translations-l10n qt6-qpa-plugins libgl-dev \
            protobuf-compiler libprotobuf-dev libexpected-dev rapidjson-dev fonts-dejavu-core fonts-noto-cjk \
            libssh2-1-dev qtkeychain-qt6-dev libsecret-1-dev pkg-config openssh-client libfreeipmi-dev python3 \
            libyaml-cpp-dev libarchive-dev rclone
        # Some releases split these from qt6-base-dev and from Qt Svg's library; the others have no such package.
        real_packages libqt6opengl6-dev qt6-svg-plugins
        ;;
    test)
        echo librapidcheck-dev python3 xvfb xauth xdotool openbox trayer gnome-keyring dbus-daemon \
            openssh-server openssl libpam-oath oathtool zsh fish tcsh openipmi libopenipmi-dev freeipmi-tools ipmitool \
            python3-jsonschema python3-yaml poppler-utils \
            slurmctld slurmd slurm-client munge podman runc fuse3 \
            desktop-file-utils appstream shared-mime-info libglib2.0-bin man-db
        # The two builds of BusyBox conflict, and Ubuntu comes with the static one.
        command -v busybox >/dev/null || echo busybox
        ;;
    package) echo dpkg-dev patchelf librsvg2-bin ;;
    prove) echo debootstrap lintian desktop-file-utils appstream xvfb xdotool openbox imagemagick fontconfig python3 ;;
    benchmark) echo time rsync ;;
    # For profiles of the CPU and the heap, by hand. Ubuntu has perf in a package for each kernel.
    profile) real_packages linux-perf libjemalloc-dev ;;
    # The runtime has a header that the fuzzers include.
    lint) echo clang-format-16 clang-tidy-16 libclang-rt-16-dev shellcheck flake8 mypy git ;;
    fuzz) echo clang-16 libclang-rt-16-dev ;;
    *)
        echo "There is no package group named '$1'." >&2
        return 1
        ;;
    esac
}

# Prints those of the given names that apt can install, leaving out unknown and virtual ones.
real_packages() {
    command -v apt-cache >/dev/null || return 0
    LC_ALL=C apt-cache policy "$@" 2>/dev/null |
        awk '/^[^ ].*:$/ { sub(/:.*/, ""); name = $0 } $1 == "Candidate:" && $2 != "(none)" { print name }' | sort -u
}

# Prints, on one line, the packages of the given groups that are not installed.
missing_packages() {
    local group packages package missing=()
    for group in "$@"; do
        packages=$(package_group "$group") || return 1
        for package in $packages; do
            # One word per architecture that dpkg knows the package for.
            [[ " $(dpkg-query -W -f '${db:Status-Status} ' "$package" 2>/dev/null)" == *" installed "* ]] ||
                missing+=("$package")
        done
    done
    echo "${missing[*]}"
}

# Prints the services that installing the packages in "$1" would start, now and at each boot.
services_of() {
    local package
    for package in $1; do
        case $package in
        slurmctld | slurmd | munge) echo "$package.service" ;;
        podman) echo podman.{socket,service} podman-auto-update.{timer,service} podman-restart.service ;;
        esac
    done
}

# Installs what is missing from the given groups. When nothing is, it needs neither root nor the network.
install_packages() {
    local missing as_root=()
    missing=$(missing_packages "$@") || return 1
    [[ -n $missing ]] || return 0

    if ! command -v apt-get >/dev/null; then
        echo "This system has no apt-get, so nothing is installed. Going on in case it has the equivalents of" >&2
        echo "these Debian packages: $missing" >&2
        return 0
    fi
    if ((EUID != 0)); then
        if ! command -v sudo >/dev/null; then
            echo "Packages are missing, and there is no sudo to install them. Run this as root, then try again:" >&2
            echo "  apt-get update && apt-get install $missing" >&2
            return 1
        fi
        as_root=(sudo)
    fi

    echo "Missing packages: $missing"
    echo "Updating the package lists${as_root[*]:+ with sudo}."
    # One broken third-party source fails the update, though the lists that matter have arrived.
    "${as_root[@]}" apt-get update -qq || echo "The update failed; trying with the present lists." >&2

    # Only now is it known which of the split packages this release has.
    missing=$(missing_packages "$@") || return 1
    if [[ " $missing " == *" openssh-server "* ]]; then
        # The package would start a server on every interface. Its service, socket and init script all heed this file.
        local marker=/etc/ssh/sshd_not_to_be_run
        echo "The tests need only the sshd program, so $marker keeps the system's SSH service off."
        echo "Delete that file if you want the service."
        "${as_root[@]}" install -D -m 644 /dev/null "$marker" || return 1
    fi
    local unit
    for unit in $(services_of "$missing"); do
        echo "The tests start their own, so the system's $unit is masked. \`systemctl unmask $unit\` undoes that."
        "${as_root[@]}" mkdir -p /etc/systemd/system || return 1
        [[ -e /etc/systemd/system/$unit ]] || "${as_root[@]}" ln -s /dev/null "/etc/systemd/system/$unit" || return 1
    done
    echo "Installing${as_root[*]:+ with sudo}: $missing"
    # shellcheck disable=SC2086  # One argument per package.
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends $missing || {
        echo "The packages could not be installed. Signalbox needs Debian 12+ or Ubuntu 24.04+ (with universe)." >&2
        return 1
    }
}
