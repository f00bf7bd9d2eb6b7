#!/usr/bin/env bash
# The real binary in a real window, with real key presses and a real drag. It is recorded, and the
# replay must go the same way. Run it under xvfb-run.
# shellcheck source=tests/play/common.sh
. "$(dirname "$0")/common.sh"

"$game" --size 1280x720 --save-dir first --record played.input 2>window-errors &
process=$!
trap 'kill "$process" 2>/dev/null || true; rm -rf "$scratch"' EXIT

# Waits up to two minutes for the window's title to end with these words.
await() {
    for _ in $(seq 1200); do
        if window=$(xdotool search --onlyvisible --name "^Lanebots - $1\$" 2>/dev/null); then
            return
        fi
        kill -0 "$process" 2>/dev/null || fail "the game ended: $(cat window-errors)"
        sleep 0.1
    done
    fail "the title never became '$1'"
}

await "Level 1 - idle"
xdotool windowfocus --sync "$window"
xdotool key space n # N stops the run at its next beat, however slow this test is
await "Level 1 - active"
xdotool key space
await "Level 1 - idle"
xdotool key space
await "Level 1 - solved"
xdotool key space
await "Level 2 - idle"

# Level 2 starts as R R D. Drag in a Move down, type the rest, and skip the run.
sleep 2 # the palette takes no press until it has come in
xdotool mousemove --window "$window" 489 632 mousedown 1 sleep 0.3 \
    mousemove --window "$window" 520 600 sleep 0.3 \
    mousemove --window "$window" 610 566 sleep 0.3 mouseup 1
xdotool key d d d d w space s
await "Level 2 - solved"

# Back to the cards, to the menu, and through the dialog to quit.
xdotool key Escape Escape Escape Right Return
wait "$process" || fail "exit status $?: $(cat window-errors)"

expect "the replay" "$(play_states --input played.input --save-dir second)" \
    "intro idle active idle active solved idle active solved idle"
diff -r first second || fail "the replay left a different save"

# ALSA with an empty configuration finds no sound card, on any machine.
SDL_AUDIODRIVER=alsa ALSA_CONFIG_PATH=/dev/null "$game" --seconds 2 --fps 20 2>window-errors
expect "ALSA's complaints" "$(grep ALSA window-errors)" ""
