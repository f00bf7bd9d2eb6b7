# shellcheck shell=bash
# What scripts/build-web and scripts/build-windows share. No package holds SDL for those targets, so
# it is compiled from Debian's source packages, once, and kept in $cache.

# shellcheck source=scripts/lib/build.sh
. "$(dirname "${BASH_SOURCE[0]}")/build.sh"

sdl_sources=$cache/sdl-sources
SDL_PACKAGES=(libsdl2 freetype libsdl2-ttf libsdl2-image) # each may need those before it
# Debian's Emscripten keeps its Node modules here, where only Debian's own Node would look.
export NODE_PATH=/usr/share/nodejs

# require_for_port NEED...
require_for_port() {
    command -v apt-get >/dev/null || {
        echo "The ports are built from Debian's source packages, so this needs a system with apt." >&2
        exit 1
    }
    require meson ninja pkg-config cmake dpkg-source fontconfig text-font code-font "$@"
}

# Runs apt-get on a state of its own, in the working folder, whose sources are the system's with
# "deb" turned to "deb-src". It needs no root and changes nothing in /etc.
apt_for_sources() {
    apt-get -q -o Dir::Etc::sourcelist=/dev/null -o Dir::Etc::sourceparts="$PWD/apt/sources" \
        -o Dir::State::lists="$PWD/apt/lists" -o Dir::Cache="$PWD/apt/cache" "$@"
}

fetch_sdl_sources() (
    [ ! -e "$sdl_sources/fetched" ] || return 0
    echo "Fetching the source of SDL and FreeType" >&2
    rm -rf "$sdl_sources"
    mkdir -p "$sdl_sources"/apt/{sources,lists/partial,cache} && cd "$sdl_sources" || return
    # shellcheck disable=SC2016 # apt fills these in
    apt-get indextargets --no-release-info --format 'deb-src $(REPO_URI) $(RELEASE) $(COMPONENT)' |
        grep -E '/(debian|ubuntu)[a-z-]*/ .* (main|universe)$' | sort -u >apt/sources/system.list
    quietly apt_for_sources update &&
        quietly apt_for_sources source --download-only "${SDL_PACKAGES[@]}" ||
        return
    for package in "${SDL_PACKAGES[@]}"; do
        quietly dpkg-source --extract "$package"_*.dsc "$package" || return
    done
    rm -rf apt ./*_*
    touch fetched
)

# write_pc_file PREFIX NAME PACKAGE LINKER-FLAG... Older SDL2_ttf and SDL2_image write one only for a
# shared library.
write_pc_file() {
    cat >"$1/lib/pkgconfig/$2.pc" <<END
Name: $2
Description: $2, as a static library
Version: $(dpkg-parsechangelog -l "$sdl_sources/$3/debian/changelog" -S Version)
Requires: sdl2
Libs: -L$1/lib -l$2 ${*:4}
END
}

# build_sdl PORT installs the libraries and their .pc files in $cache/sdl-PORT, each by its own CMake
# build. They are built again when packaging/sdl.cmake, which has their options, changes.
build_sdl() {
    local prefix=$cache/sdl-$1 options=$root/packaging/sdl.cmake package cmake
    ! cmp -s "$options" "$prefix/made-with.cmake" || return 0
    fetch_sdl_sources || return
    echo "Compiling SDL for $1. This is done once, and takes a few minutes." >&2
    case $1 in
    web) cmake=(emcmake cmake) ;;
    windows) cmake=(cmake -DCMAKE_SYSTEM_NAME=Windows) ;;
    esac
    rm -rf "$prefix"
    for package in "${SDL_PACKAGES[@]}"; do
        quietly "${cmake[@]}" -G Ninja -S "$sdl_sources/$package" -B "$prefix/build/$package" \
            -DPORT="$1" -DCMAKE_INSTALL_PREFIX="$prefix" -DCMAKE_FIND_ROOT_PATH="$prefix" \
            -C "$options" && quietly ninja -C "$prefix/build/$package" install || return
    done
    write_pc_file "$prefix" SDL2_ttf libsdl2-ttf -lfreetype
    write_pc_file "$prefix" SDL2_image libsdl2-image
    rm -rf "$prefix/build"
    cp "$options" "$prefix/made-with.cmake"
}

# build_port PORT compiles the game in build-PORT/meson. Warnings are errors if $WERROR is true.
build_port() {
    local folder=$root/build-$1/meson
    build_sdl "$1" || return
    export PKG_CONFIG_LIBDIR=$cache/sdl-$1/lib/pkgconfig PKG_CONFIG_PATH=
    configure "$folder" --cross-file "$root/packaging/$1/cross.ini" --buildtype=release \
        -Ddemo=enabled -Dtests=disabled -Dwerror="${WERROR:-false}" --wrap-mode=nofallback &&
        quietly meson compile -C "$folder" --ninja-args=--quiet,-k0 lanebots
}

# copy_licences FOLDER PACKAGE... makes FOLDER/licences, for all that is in both ports and for the
# Debian packages that are named.
copy_licences() {
    local folder=$1/licences package
    shift
    mkdir "$folder"
    cp "$root/LICENSE" "$folder/lanebots.txt"
    for package in "${SDL_PACKAGES[@]}"; do
        cp "$sdl_sources/$package/debian/copyright" "$folder/$package.txt"
    done
    for package in fonts-inter fonts-jetbrains-mono "$@"; do
        cp "/usr/share/doc/$package/copyright" "$folder/$package.txt"
    done
    cp /usr/share/common-licenses/Apache-2.0 "$folder/Apache-2.0.txt" # those files refer to it
    cp "$root/packaging/licences.txt" "$folder/README.txt"
}
