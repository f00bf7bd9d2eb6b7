# shellcheck shell=bash
# For the tests that run the real binary, which is their first argument. They work in a new, empty
# folder, and so also show that the game starts from anywhere.
set -euo pipefail

here=$(cd "$(dirname "$0")" && pwd)
game=$(cd "$(dirname "$1")" && pwd)/$(basename "$1")
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"
export HOME=$scratch XDG_DATA_HOME=$scratch/data SDL_AUDIODRIVER=dummy

fail() {
    echo "FAILED: $*" >&2
    exit 1
}

# expect WHAT ACTUAL WANTED
expect() {
    [ "$2" = "$3" ] || fail "$1:"$'\n'"got:    $2"$'\n'"wanted: $3"
}

# Plays headless, and prints the state changes on one line. Any word on standard error is a fault.
play() {
    "$game" --headless "$@" >states 2>errors || fail "exit status $? from $*: $(cat errors)"
    [ ! -s errors ] || fail "standard error from $*: $(cat errors)"
    paste -s -d ' ' states
}

# The same without the times.
play_states() {
    play "$@" | sed -E 's/[0-9]+\.[0-9]+ //g'
}

# campaign keyboard|gamepad prints input that solves every level in turn.
campaign() {
    awk -v device="$1" -f "$here/campaign.awk" "$here"/../../assets/levels/*.txt
}
