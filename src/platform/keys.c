/* The table of keys and gamepad buttons, and ways to look things up in it. */
#include "platform/keys.h"

struct named_key {
    const char *name;
    int key;
    int sdl;
};

static const struct named_key named_keys[] = {
    {"space", KEY_SPACE, SDLK_SPACE},
    {"hash", '#', SDLK_HASH},
    {"enter", KEY_ENTER, SDLK_RETURN},
    {"return", KEY_ENTER, SDLK_KP_ENTER},
    {"escape", KEY_ESCAPE, SDLK_ESCAPE},
    {"esc", KEY_ESCAPE, SDLK_ESCAPE},
    {"tab", KEY_TAB, SDLK_TAB},
    {"backspace", KEY_BACKSPACE, SDLK_BACKSPACE},
    {"delete", KEY_DELETE, SDLK_DELETE},
    {"del", KEY_DELETE, SDLK_DELETE},
    {"up", KEY_UP, SDLK_UP},
    {"down", KEY_DOWN, SDLK_DOWN},
    {"left", KEY_LEFT, SDLK_LEFT},
    {"right", KEY_RIGHT, SDLK_RIGHT},
    {"home", KEY_HOME, SDLK_HOME},
    {"end", KEY_END, SDLK_END},
    {"pageup", KEY_PAGE_UP, SDLK_PAGEUP},
    {"pagedown", KEY_PAGE_DOWN, SDLK_PAGEDOWN},
    {"f1", KEY_F1, SDLK_F1},
    {"f2", KEY_F1 + 1, SDLK_F2},
    {"f3", KEY_F1 + 2, SDLK_F3},
    {"f4", KEY_F1 + 3, SDLK_F4},
    {"f5", KEY_F1 + 4, SDLK_F5},
    {"f6", KEY_F1 + 5, SDLK_F6},
    {"f7", KEY_F1 + 6, SDLK_F7},
    {"f8", KEY_F1 + 7, SDLK_F8},
    {"f9", KEY_F1 + 8, SDLK_F9},
    {"f10", KEY_F1 + 9, SDLK_F10},
    {"f11", KEY_F11, SDLK_F11},
    {"f12", KEY_F12, SDLK_F12},

    {"a", PAD_A, SDL_CONTROLLER_BUTTON_A},
    {"b", PAD_B, SDL_CONTROLLER_BUTTON_B},
    {"x", PAD_X, SDL_CONTROLLER_BUTTON_X},
    {"y", PAD_Y, SDL_CONTROLLER_BUTTON_Y},
    {"back", PAD_BACK, SDL_CONTROLLER_BUTTON_BACK},
    {"start", PAD_START, SDL_CONTROLLER_BUTTON_START},
    {"lb", PAD_LEFT_SHOULDER, SDL_CONTROLLER_BUTTON_LEFTSHOULDER},
    {"rb", PAD_RIGHT_SHOULDER, SDL_CONTROLLER_BUTTON_RIGHTSHOULDER},
    {"lt", PAD_LEFT_TRIGGER, SDL_CONTROLLER_BUTTON_INVALID},
    {"rt", PAD_RIGHT_TRIGGER, SDL_CONTROLLER_BUTTON_INVALID},
    {"ls", PAD_LEFT_STICK, SDL_CONTROLLER_BUTTON_LEFTSTICK},
    {"up", PAD_UP, SDL_CONTROLLER_BUTTON_DPAD_UP},
    {"down", PAD_DOWN, SDL_CONTROLLER_BUTTON_DPAD_DOWN},
    {"left", PAD_LEFT, SDL_CONTROLLER_BUTTON_DPAD_LEFT},
    {"right", PAD_RIGHT, SDL_CONTROLLER_BUTTON_DPAD_RIGHT},
    {"look-up", PAD_LOOK_UP, SDL_CONTROLLER_BUTTON_INVALID},
    {"look-down", PAD_LOOK_DOWN, SDL_CONTROLLER_BUTTON_INVALID},
    {"look-left", PAD_LOOK_LEFT, SDL_CONTROLLER_BUTTON_INVALID},
    {"look-right", PAD_LOOK_RIGHT, SDL_CONTROLLER_BUTTON_INVALID},
};

bool key_is_on_gamepad(int key) {
    return key >= PAD_A;
}

static bool is_printable(int character) {
    return character > ' ' && character <= '~';
}

int key_from_code(int code, bool on_gamepad) {
    for (size_t i = 0; i < SDL_arraysize(named_keys); i++) {
        if (named_keys[i].sdl == code && key_is_on_gamepad(named_keys[i].key) == on_gamepad) {
            return named_keys[i].key;
        }
    }
    return KEY_NONE;
}

int key_from_name(struct span name, bool on_gamepad) {
    if (!on_gamepad && name.length == 1 && is_printable(name.start[0])) {
        return SDL_tolower(name.start[0]);
    }
    for (size_t i = 0; i < SDL_arraysize(named_keys); i++) {
        if (span_is(name, named_keys[i].name) &&
            key_is_on_gamepad(named_keys[i].key) == on_gamepad) {
            return named_keys[i].key;
        }
    }
    return KEY_NONE;
}

static const struct named_key *find_by_key(int key) {
    for (size_t i = 0; i < SDL_arraysize(named_keys); i++) {
        if (named_keys[i].key == key) {
            return &named_keys[i];
        }
    }
    return NULL;
}

/* The character in that place on a US keyboard, which is how SDL names its scancodes. */
static int us_character_at(SDL_Scancode scancode) {
    const char *name = SDL_GetScancodeName(scancode);
    return SDL_strlen(name) == 1 ? SDL_tolower(name[0]) : KEY_NONE;
}

static bool is_missing_from_layout(int character) {
    return SDL_isalnum(character) && SDL_GetScancodeFromKey(character) == SDL_SCANCODE_UNKNOWN;
}

int key_from_keysym(SDL_Keysym keysym) {
    if (keysym.sym == SDLK_KP_PLUS || keysym.sym == SDLK_KP_MINUS) {
        return keysym.sym == SDLK_KP_PLUS ? '+' : '-';
    }
    int named = key_from_code(keysym.sym, false);
    if (named != KEY_NONE) {
        return named;
    }
    /* A Russian layout has no W at all, and a Hebrew one has an apostrophe in its place. */
    int by_place = us_character_at(keysym.scancode);
    return is_printable(keysym.sym) && !is_missing_from_layout(by_place) ? keysym.sym : by_place;
}

int key_to_sdl(int key) {
    const struct named_key *named = find_by_key(key);
    return named ? named->sdl : key;
}

const char *key_spelling(int key) {
    const struct named_key *named = find_by_key(key);
    return named ? named->name : NULL;
}
