#!/usr/bin/env bash
# Every level from a new save, on the keyboard and again on a gamepad.
# shellcheck source=tests/play/common.sh
. "$(dirname "$0")/common.sh"

levels=("$here"/../../assets/levels/*.txt)
wanted="intro idle"
for _ in "${levels[@]}"; do
    wanted+=" active solved idle"
done

for device in keyboard gamepad; do
    campaign "$device" >"$device.input"
    # The ending is now up, so one more Space presses its button and starts no run.
    echo "1200 space" >>"$device.input"
    expect "$device" "$(play_states --input "$device.input" --save-dir "$device" --fps 20)" "$wanted"

    # The next launch has the last level open, with the cards that solved it.
    printf "2 space\n3 s\n" >again.input
    expect "the save made by $device" \
        "$(play_states --input again.input --save-dir "$device")" "intro idle active solved"
    expect "levels solved by $device" "$(grep -c '^best' "$device"/save*.txt)" "${#levels[@]}"
done
diff -r keyboard gamepad || fail "the two devices left different saves"

# The gamepad's other edits. Lane A starts as R D U and lane B as W; both need Moves right.
printf '2 pad %s\n' y y down y up a a a a a b rt lb rb y lt up rt start >edits.input
expect "gamepad edits" "$(play_states --input edits.input --level "$here/fixtures/two-lanes.txt")" \
    "intro idle active solved"
