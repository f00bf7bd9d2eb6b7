# shellcheck shell=bash
# For scripts that run Windows programs. Source build.sh first.

# Gives Wine a prefix of its own, in $cache, and keeps Windows up in it until stop_wine. Left to
# itself, Wine's server ends whenever no program is running, and one that starts at that moment
# fails with "a wine server seems to be running, but I cannot connect to it".
# shellcheck disable=SC2154 # build.sh sets $cache
start_wine() {
    export WINEPREFIX=$cache/wine WINEDEBUG=-all WINEDLLOVERRIDES=mscoree,mshtml,winemenubuilder.exe=
    mkdir -p "$WINEPREFIX"
    stop_wine # a server keeps the display that it began with, so an old one will not do
    { wineserver --persistent && wine wineboot; } >/dev/null 2>&1 </dev/null
}

# Ends the server of our prefix, if there is one, and no other.
stop_wine() {
    wineserver --kill || true
    wineserver --wait
}
