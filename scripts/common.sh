# Shared by the scripts in this folder. Source it; it changes to the top of the checkout.
# shellcheck shell=bash

set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

# With these, ccache serves any checkout and precompiled headers too.
export CCACHE_BASEDIR="$PWD"
export CCACHE_NOHASHDIR=1
export CCACHE_PCH_EXTSUM=1
export CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime

# Prints the comment that the running script starts with, and fails.
usage() {
    sed -n '2,/^$/s/^# \?//p' "scripts/$(basename "$0")" >&2
    exit 2
}

# quietly COMMAND...: shows its output only if it fails.
quietly() {
    local log
    log=$("$@" 2>&1) || {
        echo "$log" >&2
        return 1
    }
}

# Sets $scratch to a folder that lasts as long as the script.
make_scratch() {
    scratch=$(mktemp -d)
    trap 'rm -rf --one-file-system "$scratch"' EXIT
}

# need_packages NAME...: installs those of these Debian packages that are missing, saying so first.
need_packages() {
    if ! command -v dpkg-query >/dev/null || ! command -v apt-get >/dev/null; then
        echo "This system has no apt. Camber expects its equivalents of: $*" >&2
        return
    fi
    local package missing=() sudo=()
    for package in "$@"; do
        [[ "$(dpkg-query -W -f '${db:Status-Status}\n' "$package" 2>/dev/null)" =~ (^|$'\n')installed ]] ||
            missing+=("$package")
    done
    ((${#missing[@]} > 0)) || return 0

    echo "Installing the missing packages: ${missing[*]}" >&2
    if ((EUID != 0)); then
        if ! command -v sudo >/dev/null; then
            echo "That needs root, and sudo is not installed. As root, run:" >&2
            echo "  apt-get update && apt-get install ${missing[*]}" >&2
            return 1
        fi
        sudo=(sudo)
    fi
    "${sudo[@]}" apt-get update -qq >&2
    "${sudo[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2
}

# A precompiled header differs from one checkout to the next, and would make everything that uses it
# miss the cache. Ours hold only system headers, so their list and their packages can stand for them.
sum_precompiled_headers() {
    local versions header
    versions=$(dpkg-query -W 'g++*' 'libstdc++*-dev' libc6-dev libeigen3-dev qt6-base-dev \
        libqt6opengl6-dev 2>/dev/null | grep -v -e '-linux-gnu' -e mingw) || return 0
    find "$1" -name cmake_pch.hxx | while read -r header; do
        sha256sum <<<"$versions$(<"$header")" >"$header.gch.sum"
    done
}

# configure PRESET [CMAKE_ARGUMENT...]: configures build/PRESET, through ccache if there is one.
configure() {
    local preset=$1 options=()
    shift
    if command -v ccache >/dev/null; then
        options+=(-DCMAKE_CXX_COMPILER_LAUNCHER=ccache)
    fi
    if [[ -n "${CI:-}" ]]; then
        options+=(-DCAMBER_WARNINGS_AS_ERRORS=ON)
    fi
    quietly cmake --preset "$preset" "${options[@]}" "$@"
    sum_precompiled_headers "build/$preset"
}

# with_display COMMAND...: runs it under a private Xvfb when there is no display.
with_display() {
    if [[ -n "${DISPLAY:-}${WAYLAND_DISPLAY:-}" ]]; then
        "$@"
    else
        xvfb-run --auto-servernum --server-args='-screen 0 1920x1200x24' "$@"
    fi
}

# json_prefix FOLDER: prints an nlohmann_json_DIR for a cross build. It is a copy, since the rest of
# /usr/include is for Linux.
json_prefix() {
    local json=$PWD/$1/json
    mkdir -p "$json/include" "$json/share/cmake"
    cp -ru /usr/include/nlohmann "$json/include"
    cp -ru /usr/share/cmake/nlohmann_json "$json/share/cmake"
    echo "$json/share/cmake/nlohmann_json"
}

# use_libraries windows | portable: sets $cache and $prefix to where scripts/libraries keeps them,
# and $toolchain to the CMake arguments that build with them.
use_libraries() {
    cache=${XDG_CACHE_HOME:-$HOME/.cache}/camber/$1-1
    prefix=$cache/prefix
    local roots=$prefix
    if [[ $1 == portable ]]; then
        export CAMBER_CONDA=$cache/conda
        roots+=";$CAMBER_CONDA"
    fi
    export PKG_CONFIG_LIBDIR=${roots//;//lib/pkgconfig:}/lib/pkgconfig
    # shellcheck disable=SC2034
    toolchain=(--toolchain "$PWD/cmake/$1.cmake" -DCMAKE_FIND_ROOT_PATH="$roots"
        -DCMAKE_PREFIX_PATH="$roots")
}

# build_download windows | portable TARGET...: builds these in build/windows or build/portable.
build_download() {
    scripts/libraries "$1"
    use_libraries "$1"
    local host=()
    [[ $1 == portable ]] || host=(-DQT_HOST_PATH="$cache/conda")
    configure release -B "build/$1" "${toolchain[@]}" "${host[@]}" \
        -DCAMBER_LUA_SOURCE="$cache/sources/lua5.4/src"
    cmake --build "build/$1" --target "${@:2}"
}

# start_download FOLDER SYSTEM: sets $top to a new folder there, with what every download holds.
start_download() {
    local file package
    need_packages fonts-inter
    top=$1/camber-$(sed -n 's/^CMAKE_PROJECT_VERSION:STATIC=//p' "$1/CMakeCache.txt")-$2
    rm -rf "$1"/camber-*-"$2"*
    mkdir -p "$top"/{fonts,licences,plugins,translations}
    printf '[Paths]\nPrefix = .\nPlugins = plugins\nTranslations = translations\n' >"$top/qt.conf"
    for file in translations/camber_*.ts; do
        cp "$cache/conda/share/qt6/translations/qtbase_$(basename "${file#*_}" .ts).qm" "$top/translations"
    done
    cp /usr/share/fonts/opentype/inter/Inter-{Regular,Medium,SemiBold,Bold,Italic}.otf "$top/fonts"
    cp -r examples docs README.md CHANGELOG.md LICENSE THIRD-PARTY.md "$top"
    cp "$prefix"/licences/* /usr/share/common-licenses/{LGPL-3,GPL-3,Apache-2.0,MPL-2.0} "$top/licences"
    for package in fonts-inter libeigen3-dev nlohmann-json3-dev libstb-dev libutfcpp-dev; do
        cp "/usr/share/doc/$package/copyright" "$top/licences/$package.txt"
    done
}

# Installs ESLint and TypeScript outside the checkout, and sets $js_tools to where they are.
need_js_tools() {
    local folder=${XDG_CACHE_HOME:-$HOME/.cache}/camber/js-tools-1
    js_tools=$folder/node_modules
    command -v npm >/dev/null || need_packages nodejs npm
    [[ -x "$js_tools/.bin/tsc" ]] || quietly npm install --ignore-scripts --no-audit --no-fund \
        --prefix "$folder" eslint@8.57.1 typescript@5.6.3 @types/node@18.19.64
}

check_js_types() {
    "$js_tools/.bin/tsc" --allowJs --checkJs --strict --target es2022 --module nodenext \
        --typeRoots "$js_tools/@types" --types node bindings/js/*.js "$@"
}
