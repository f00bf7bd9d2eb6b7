# shellcheck shell=bash
# Installs what a script needs and the machine lacks. Source it, then name rows of packages.txt:
#
#   require cc meson ninja    stops the script if one is still missing afterwards
#   prefer text-font          carries on without
#
# It keeps to Bash 3.2, which is what macOS has.

packages_table="$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)/packages.txt"

has_program() {
    command -v "$1"
}

has_file() {
    [ -e "$1" ]
}

has_library() {
    pkg-config --exists "$1"
}

# has_font WORD-OF-ITS-FAMILY...
has_font() {
    [ -n "$(fc-list "$*")" ]
}

# has_compiles COMPILER HEADER
has_compiles() {
    local compiler=$1 language=c
    case $1 in
    cc) compiler=${CC:-cc} ;;
    c++) compiler=${CXX:-c++} language=c++ ;;
    esac
    # shellcheck disable=SC2086 # CC may be several words, as in "ccache gcc"
    echo "#include <$2>" | $compiler -E -x "$language" -
}

# has_links COMPILER FLAG
has_links() {
    local program status=0
    program=$(mktemp)
    echo 'int main(void) { return 0; }' | "$1" "$2" -x c - -o "$program" || status=1
    rm -f "$program"
    return "$status"
}

# packages_cell NEED COLUMN
packages_cell() {
    awk -F ' *[|] *' -v need="$1" -v column="$2" \
        '$1 == need { print $column; found = 1 } END { exit !found }' "$packages_table" || {
        echo "$packages_table has no row for '$1'." >&2
        return 1
    }
}

# Prints those of the given needs that are not met.
packages_missing() {
    local need check words
    for need in "$@"; do
        check=$(packages_cell "$need" 2) || return
        read -r -a words <<<"has_$check"
        "${words[@]}" >/dev/null 2>&1 || printf '%s ' "$need"
    done
}

# packages_named COLUMN NEED... prints their packages on one system.
packages_named() {
    local column=$1 need
    shift
    for need in "$@"; do
        packages_cell "$need" "$column"
    done | tr ' ' '\n' | awk '$0 != "-" && !seen[$0]++ { printf "%s ", $0 }'
}

# Prints the column of packages.txt for this system's package manager, or nothing.
packages_column() {
    local column=3 manager
    for manager in apt-get dnf pacman brew; do
        if command -v "$manager" >/dev/null; then
            echo "$column"
            return
        fi
        column=$((column + 1))
    done
}

packages_as_root() {
    if [ "$(id -u)" = 0 ]; then
        "$@"
    elif command -v sudo >/dev/null; then
        sudo "$@"
    else
        echo "There is no sudo here. As root, run: $*" >&2
        return 1
    fi
}

# packages_install NEED... Its output goes to stderr, since stdout is the calling script's own.
packages_install() {
    local column names
    column=$(packages_column)
    [ -n "$column" ] || return 1
    read -r -a names <<<"$(packages_named "$column" "$@")"
    [ "${#names[@]}" -gt 0 ] || return 1

    echo "Installing ${names[*]}"
    case $column in
    3)
        # A source that cannot be refreshed need not stop an install from the others.
        packages_as_root apt-get update -qq || true
        packages_as_root env DEBIAN_FRONTEND=noninteractive \
            apt-get -o DPkg::Lock::Timeout=600 install -y -q --no-install-recommends "${names[@]}"
        ;;
    4) packages_as_root dnf install -y "${names[@]}" ;;
    5) packages_as_root pacman -S --needed --noconfirm "${names[@]}" ;;
    6) brew install "${names[@]}" ;;
    esac
} >&2

# Leaves what is missing even after an attempt to install it in $packages_lacking.
packages_provide() {
    local missing
    packages_lacking=$(packages_missing "$@") || exit 1
    [ -n "$packages_lacking" ] || return 0
    read -r -a missing <<<"$packages_lacking"
    packages_install "${missing[@]}" || true
    packages_lacking=$(packages_missing "${missing[@]}")
    [ -z "$packages_lacking" ]
}

require() {
    local missing
    packages_provide "$@" && return
    read -r -a missing <<<"$packages_lacking"
    cat >&2 <<END
Still missing: ${missing[*]}. Install that and try again. The packages are:
  apt:      $(packages_named 3 "${missing[@]}")
  dnf:      $(packages_named 4 "${missing[@]}")
  pacman:   $(packages_named 5 "${missing[@]}")
  Homebrew: $(packages_named 6 "${missing[@]}")
END
    exit 1
}

prefer() {
    packages_provide "$@" || echo "Carrying on without: $packages_lacking" >&2
}

# The usual sets, for use as in: require "${GAME_NEEDS[@]}" imagemagick
LIBRARY_NEEDS=(cc meson ninja)
# shellcheck disable=SC2034 # for the scripts that source this file
{
    GAME_NEEDS=("${LIBRARY_NEEDS[@]}" pkg-config sdl2 sdl2-ttf sdl2-image fontconfig)
    FONT_NEEDS=(text-font code-font fribidi)
    DISPLAY_NEEDS=(xvfb xauth xdotool setxkbmap)
}
