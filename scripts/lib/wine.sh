# shellcheck shell=bash
# For scripts that run Windows programs. Source build.sh first.

# with_wine COMMAND... runs a command with Windows up throughout, in a prefix of our own in $cache.
# Left to itself, Wine's server ends whenever no program is running, and a program that starts at
# that moment fails with "a wine server seems to be running, but I cannot connect to it".
# shellcheck disable=SC2154 # build.sh sets $cache
with_wine() (
    export WINEPREFIX=$cache/wine WINEDEBUG=-all WINEDLLOVERRIDES=mscoree,mshtml,winemenubuilder.exe=
    mkdir -p "$WINEPREFIX"
    # A server keeps the display that it began with, so one that was left behind will not do.
    stop_wine
    trap stop_wine EXIT
    { wineserver --persistent && wine wineboot; } >/dev/null 2>&1 </dev/null
    "$@"
)

# Ends the server of our prefix, if there is one, and no other.
stop_wine() {
    wineserver --kill || true
    wineserver --wait
}
