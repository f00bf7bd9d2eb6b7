/* The names that input files give to keys and gamepad buttons. SDL calls most keys the same, so its
 * keys are looked up by name too. */
#include "platform/window_state.h"

/* In the order of enum key, from KEY_ENTER and from PAD_A. Each ends with NULL. */
static const char *const KEY_NAMES[KEY_F12 - KEY_ENTER + 2] = {
    "enter", "escape", "tab",    "backspace", "delete", "up",  "down", "left", "right",
    "home",  "end",    "pageup", "pagedown",  "f1",     "f2",  "f3",   "f4",   "f5",
    "f6",    "f7",     "f8",     "f9",        "f10",    "f11", "f12"};
static const char *const PAD_NAMES[KEY_COUNT - PAD_A + 1] = {
    "a",  "b",  "x",    "y",    "back",  "start",   "lb",        "rb",        "lt",        "rt",
    "ls", "up", "down", "left", "right", "look-up", "look-down", "look-left", "look-right"};

static const struct {
    const char *name;
    int key;
} OTHER_NAMES[] = {
    {"space", KEY_SPACE},  {"hash", '#'},     {"esc", KEY_ESCAPE}, {"del", KEY_DELETE},
    {"return", KEY_ENTER}, {"keypad +", '+'}, {"keypad -", '-'},   {"keypad enter", KEY_ENTER},
};

static bool is_printable(int character) {
    return character > ' ' && character <= '~';
}

const char *key_spelling(int key) {
    if (key >= KEY_ENTER) {
        return key >= PAD_A ? PAD_NAMES[key - PAD_A] : KEY_NAMES[key - KEY_ENTER];
    }
    if (key == KEY_SPACE) {
        return "space";
    }
    return key == '#' ? "hash" : NULL;
}

int button_from_name(struct span name) {
    int index = span_index(name, PAD_NAMES);
    return index < 0 ? KEY_NONE : PAD_A + index;
}

int key_from_name(struct span name) {
    if (name.length == 1 && is_printable(name.start[0])) {
        return SDL_tolower(name.start[0]);
    }
    for (size_t i = 0; i < SDL_arraysize(OTHER_NAMES); i++) {
        if (span_is(name, OTHER_NAMES[i].name)) {
            return OTHER_NAMES[i].key;
        }
    }
    int index = span_index(name, KEY_NAMES);
    return index < 0 ? KEY_NONE : KEY_ENTER + index;
}

int key_from_keysym(SDL_Keysym keysym) {
    int key = keysym.sym;
    if (!is_printable(key)) {
        key = key_from_name(span_of(SDL_GetKeyName(key)));
    }
    /* A Russian layout has no W at all, and a Hebrew one has an apostrophe in its place. Such a key
     * goes by its place on a US keyboard, which is how SDL names its scancodes. */
    const char *place = SDL_GetScancodeName(keysym.scancode);
    int by_place = SDL_strlen(place) == 1 ? SDL_tolower(place[0]) : KEY_NONE;
    bool is_missing =
        SDL_isalnum(by_place) && SDL_GetScancodeFromKey(by_place) == SDL_SCANCODE_UNKNOWN;
    return key == KEY_NONE || is_missing ? by_place : key;
}
