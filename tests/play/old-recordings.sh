#!/usr/bin/env bash
# Input recorded by release 1.0.0 still opens, and plays every press as a player's would be today.
# Each recording solves eight levels, and then wanders through menus that have since changed.
# shellcheck source=tests/play/common.sh
. "$(dirname "$0")/common.sh"

for device in keyboard gamepad; do
    recording=$here/fixtures/1.0.0/$device.input
    states=$(play --input "$recording" --save-dir "$device")
    [[ $states == *solved* ]] || fail "the recording by $device solves nothing: $states"

    grep -v '^version' "$recording" >today.input
    expect "the states by $device" "$states" "$(play --input today.input --save-dir "today-$device")"
    expect "the save by $device" "$(cat "$device/save.txt")" "$(cat "today-$device/save.txt")"
done
