# shellcheck shell=bash
# The Debian packages for each purpose, and how to get them.

packages_for() {
    case $1 in
    build)
        echo g++ cmake ninja-build pkg-config libcli11-dev libdeflate-dev libeigen3-dev \
            libfmt-dev libopenimageio-dev libpugixml-dev libspng-dev libstb-dev libtbb-dev \
            libxsimd-dev libxxhash-dev libyaml-cpp-dev nlohmann-json3-dev
        ;;
    test)
        echo catch2 git imagemagick openimageio-tools libfilament-tools python3 python3-pil \
            glslang-tools libegl-dev libgles-dev libegl-mesa0 libgl1-mesa-dri libdevil-dev \
            locales godot3 godot3-server xvfb xauth chromium git-lfs pre-commit
        # Node.js often comes from elsewhere, in a package that conflicts with Debian's.
        command -v npm >/dev/null || echo nodejs npm
        ;;
    bench) echo python3 time imagemagick openimageio-tools libfilament-tools ;;
    lint)
        echo clang clang-format clang-tidy libclang-rt-dev shellcheck flake8 mypy dpkg-dev file \
            g++-mingw-w64-x86-64-posix
        ;;
    esac
}

install_packages() {
    local purpose package wanted=() missing=() as_root=()
    for purpose in "$@"; do
        for package in $(packages_for "$purpose"); do wanted+=("$package"); done
    done
    if ! command -v apt-get >/dev/null; then
        name_missing_packages "${wanted[@]}"
        return
    fi
    for package in "${wanted[@]}"; do
        [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed* ]] ||
            missing+=("$package")
    done
    [ ${#missing[@]} -gt 0 ] || return 0
    echo "Installing: ${missing[*]}"
    [ "$(id -u)" -eq 0 ] || as_root=(sudo)
    "${as_root[@]}" apt-get update -qq
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends "${missing[@]}"
}

# Without apt, only CMake can tell whether the libraries are there.
name_missing_packages() {
    local trial status=0
    [ ! -f build/build.ninja ] || return 0
    trial=$(mktemp -d)
    cmake -S . -B "$trial" -G Ninja -DRAMPKIT_TESTS=OFF >/dev/null || status=$?
    rm -rf "$trial"
    [ "$status" -ne 0 ] || return 0
    echo "There is no apt here. Install your system's versions of these Debian packages:" >&2
    echo "  $*" >&2
    return 1
}

install_node_packages() {
    if [ tests/package-lock.json -nt tests/node_modules/.package-lock.json ]; then
        npm ci --prefix tests --no-audit --no-fund
    fi
}
