# Writes the input of a player who goes through the given level files in order, from a new save.
# On each level they take away the starting cards, lay the file's solution, run it and go on.
# Set `device` to keyboard or gamepad.

function press(key, button, times) {
    for (; times > 0; times--) {
        printf "%.2f %s\n", now, device == "gamepad" ? "pad " button : key
        now += 0.05
    }
}

# The first chapter's palette has all eight of its cards. Later ones have those on offer.
function is_shown(kind) {
    if (offer !~ /emit|await|until|routine/) {
        return kind <= 8
    }
    return offer ~ (" " NAMES[kind]) || (kind <= 4 && offer ~ /move/)
}

# Where a kind of card is in the palette, from 0.
function place(kind,    count) {
    while (--kind > 0) {
        count += is_shown(kind)
    }
    return count
}

function pick(kind) {
    if (device == "gamepad") {
        press("", "a", 1)
        press("", "left", place(focus) - place(kind))
        press("", "right", place(kind) - place(focus))
        press("", "a", 1)
        press("", "b", 1)
        focus = kind
    } else {
        press(substr("awsdefzrgqto", kind, 1), "", 1)
    }
}

function add(card,    parts) {
    split(card, parts, /[-~]/)
    pick(KINDS[card ~ /^x/ ? "x" : parts[1]])
    press("b", "x", card ~ /~/ ? 1 : card ~ /^x/ ? substr(card, 2) - 2 : 0)
    if (parts[2] in COLOURS) { # a new card has the colour last seen
        press("b", "x", (COLOURS[parts[2]] - colour + colours) % colours)
        colour = COLOURS[parts[2]]
        press("y", "look-up", parts[3] - 1)
    }
}

function lay_cards(    lane, count, cards, i) {
    for (lane = 1; lane <= lanes; lane++) {
        press("down", "down", lane > 1)
        press("backspace", "y", split(start[lane_names[lane]], cards, " "))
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

function begin_level() {
    lanes = 0
    shifts = colour = 1
    colours = 3
    split("", start)
}

function play_level() {
    if (!is_shown(focus)) {
        for (focus = 1; !is_shown(focus); focus++) {
        }
    }
    if (++level > 1) {
        lay_cards()
    }
    press("space", "start", 1)
    now += par / 2 + 2 * shifts
    press("space", "start", 1)
    now += 1
    begin_level()
}

function number_words(words, numbers,    list, i) {
    for (i = split(words, list, " "); i > 0; i--) {
        numbers[list[i]] = i
    }
}

BEGIN {
    split("left up down right wait fade zap repeat emit await until routine", NAMES, " ")
    number_words("L U D R W F Z x emit await until routine", KINDS)
    number_words("yellow pink green", COLOURS)
    now = 2
    focus = KINDS["R"]
    begin_level()
}
FNR == 1 && NR > 1 { play_level() }
{ value = substr($0, index($0, ":") + 1) }
$1 == "cards:" { offer = value }
$1 == "colours:" { colours = $2 }
$1 == "par:" { par = $2 }
$1 == "shift" { shifts++ }
$1 == "start" { start[$2] = value }
$1 == "solution" { lane_names[++lanes] = $2; solution[lanes] = value }
END { play_level() }
