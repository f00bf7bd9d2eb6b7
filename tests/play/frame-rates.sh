#!/usr/bin/env bash
# The same input gives the same states at the same times at any frame rate, and so does a replay.
# shellcheck source=tests/play/common.sh
. "$(dirname "$0")/common.sh"

# Run, stop half way, run to the end, go on to level 2, and run its cards, which fall short.
printf '%s space\n' 2 3.3 4 10 11 >presses.input
wanted="0.000 intro 1.500 idle 2.000 active 3.300 idle 4.000 active 9.000 solved 10.000 idle"
wanted+=" 11.000 active 13.700 idle"
for fps in 5 60 144; do
    expect "at $fps fps" "$(play --fps "$fps" --input presses.input)" "$wanted"
done

# The inspector pauses the world for 0.2 s between two presses, whatever the frames are.
printf '%s\n' '0.93 tab' '2.43 p' '2.63 p' '2.74 pad start' >paused.input
for fps in 5 60 144; do
    play --level 5 --fps "$fps" --seconds 3 --size 320x180 --input paused.input >/dev/null
    expect "a pause at $fps fps" "$(grep active states)" "2.540 active"
done

campaign keyboard >campaign.input
wanted=$(play --fps 60 --input campaign.input --record recorded.input)
for fps in 5 144; do
    expect "the campaign at $fps fps" "$(play --fps "$fps" --input campaign.input)" "$wanted"
done
expect "the replay" "$(play --input recorded.input)" "$wanted"
[ ! -e data ] || fail "a headless run saved without --save-dir"
