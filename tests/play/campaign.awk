# Writes the input of a player who goes through the given level files in order, from a new save.
# On each level they take away the starting cards, lay the file's solution, run it and go on.
# Set `device` to keyboard or gamepad.

function press(key, button, times) {
    for (; times > 0; times--) {
        printf "%.2f %s\n", now, device == "gamepad" ? "pad " button : key
        now += 0.05
    }
}

function add(card,    kind) {
    kind = index("LUDRWFZx", substr(card, 1, 1))
    if (device == "gamepad") {
        press("", "a", 1)
        press("", "left", focus - kind)
        press("", "right", kind - focus)
        press("", "a", 1)
        press("", "b", 1)
        focus = kind
    } else {
        press(substr("awsdefzr", kind, 1), "", 1)
    }
    press("b", "x", card ~ /~/ ? 1 : card ~ /^x/ ? substr(card, 2) - 2 : 0)
}

function lay_cards(    lane, count, cards, i) {
    for (lane = 1; lane <= lanes; lane++) {
        press("down", "down", lane > 1)
        press("backspace", "y", split(start[lane], cards, " "))
    }
    press("up", "up", lanes - 1)
    for (lane = 1; lane <= lanes; lane++) {
        press("down", "down", lane > 1)
        count = split(solution[lane], cards, " ")
        for (i = 1; i <= count; i++) {
            add(cards[i])
        }
    }
}

function play_level() {
    if (++level > 1) {
        lay_cards()
    }
    press("space", "start", 1)
    now += par / 2 + 2
    press("space", "start", 1)
    now += 1
    lanes = 0
    split("", start)
}

BEGIN { now = 2; focus = 4 }
FNR == 1 && NR > 1 { play_level() }
$1 == "par:" { par = $2 }
$1 == "start" { start[index("ABCD", substr($2, 1, 1))] = substr($0, index($0, ":") + 1) }
$1 == "solution" { solution[++lanes] = substr($0, index($0, ":") + 1) }
END { play_level() }
