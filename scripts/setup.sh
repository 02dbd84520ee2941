# shellcheck shell=bash
# What scripts/run, scripts/test and .ci/run share: installing packages, and building.
# All of it reports on standard error and leaves standard input alone, as both belong to swell.

root=$(dirname "$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")")
build=${SWELL_BUILD_DIR:-$root/build}
jobs=$(getconf _NPROCESSORS_ONLN)

build_packages=(gcc g++ make cmake pkg-config libglfw3-dev libcglm-dev libstb-dev libimgui-dev libinih-dev
    libcjson-dev libdeflate-dev libegl-dev libegl-mesa0 libglx-mesa0 libgl1 libgl1-mesa-dri libwayland-dev)
# shellcheck disable=SC2034 # for the scripts that source this one
test_packages=(libcmocka-dev ffmpeg locales xvfb xauth xdotool openbox x11-utils x11-xkb-utils
    glslang-tools spirv-cross sway grim)

say() {
    printf '%s\n' "$*" >&2
}

# Installs what is missing of the build's packages and those named. Other systems are left to CMake.
install_packages() {
    command -v apt-get >/dev/null || return 0
    local package missing=() as_root=()
    for package in "${build_packages[@]}" "$@"; do
        [[ $(dpkg-query -W -f '${db:Status-Abbrev}' "$package" 2>/dev/null) == *[ih]i* ]] || missing+=("$package")
    done
    ((${#missing[@]} > 0)) || return 0

    if ((EUID != 0)); then
        if ! command -v sudo >/dev/null; then
            say "Some packages are missing, and there is no sudo. As root, run: apt-get install ${missing[*]}"
            return 1
        fi
        as_root=(sudo)
    fi
    say "Installing with ${as_root[*]:+sudo }apt-get: ${missing[*]}"
    # One broken source fails the update, though the packages may well be in another.
    "${as_root[@]}" apt-get update -qq </dev/null >&2 || say "Going on with the package lists as they are."
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends "${missing[@]}" </dev/null >&2
}

# Before GLFW 3.4, Debian builds it twice, and the one for Wayland cannot be installed beside the one for X11.
# So it is unpacked where test_window_wayland looks first.
unpack_wayland_glfw() {
    command -v apt-get >/dev/null || return 0
    local folder=$build/tests/wayland-glfw
    if [[ -d $folder ]] || pkg-config --atleast-version=3.4 glfw3; then return 0; fi
    rm -rf "$folder.part"
    mkdir -p "$folder.part"
    (cd "$folder.part" && quietly apt-get download libglfw3-wayland && dpkg-deb --extract ./*.deb .)
    mv "$(dirname "$(find "$folder.part" -name libglfw.so.3)")" "$folder"
    rm -r "$folder.part"
}

# Runs a command, and shows its output only if it fails.
quietly() {
    local output
    output=$("$@" 2>&1 </dev/null) && return 0
    say "$output"
    return 1
}

# configure [CMAKE_OPTION...]
configure() {
    quietly cmake -S "$root" -B "$build" -DCMAKE_BUILD_TYPE=Release "$@"
}

# compile TARGET...
compile() {
    quietly cmake --build "$build" --parallel "$jobs" --target "$@"
}
