#!/bin/sh
# Runs an example on a virtual display, closes and opens the inspector with a real key, and tunes a
# tween with real clicks. Usage: window.sh PROGRAM TAB-Y ROW-Y BOUNCE-Y
set -eu

export SDL_VIDEODRIVER=x11 SDL_RENDER_DRIVER=software SDL_FRAMEBUFFER_ACCELERATION=0
folder=$(mktemp -d)
tunings=$folder/tunings.txt
"$1" "$tunings" &
program=$!
trap 'kill "$program" 2>/dev/null || true; rm -rf "$folder"' EXIT

window=$(timeout 60 xdotool search --sync --onlyvisible --name "four boxes")
xdotool windowfocus --sync "$window" key --delay 200 Tab Tab

click() {
    xdotool mousemove --window "$window" "$1" "$2" sleep 0.2 click 1 sleep 0.2
}

# A click that comes before its picture is lost, so a slow machine gets more tries.
tries=0
until grep -qs '^to .* out_bounce$' "$tunings"; do
    tries=$((tries + 1))
    if [ "$tries" -gt 30 ]; then
        echo "nothing was tuned" >&2
        exit 1
    fi
    click 60 100 # the door
    sleep 0.3
    click 1020 "$2"
    click 700 "$3"
    click 960 "$4"
    sleep 0.6
done
grep -q '^file  faults.h$' "$tunings"
xdotool key Escape
wait "$program"
