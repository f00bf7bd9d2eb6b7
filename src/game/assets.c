/* Loading is a script with a loop in it. It runs beside the intro. */
#include "game/game.h"

enum {
    WINDOW_ICON = PICTURE_COUNT + LEVEL_COUNT, /* the last asset */
    ASSETS_PER_FRAME = 32
};

#define PICTURE_FILE(name, file) [name] = (file),
static const char *const FILES[PICTURE_COUNT] = {ALL_ICONS(PICTURE_FILE) ALL_SPRITES(PICTURE_FILE)};

/* The pictures from 1, since ICON_NONE has none; then the levels; then the window's icon. */
static bool load_asset(struct game *game, int index) {
    const char *folder = game->asset_folder.text;
    struct problem *failure = &game->failure;
    struct path path;
    if (index == WINDOW_ICON) {
        return path_join(&path, folder, "icon.svg", failure) &&
               window_set_icon(game->window, path.text, failure);
    }
    if (index >= PICTURE_COUNT) {
        int level = index - PICTURE_COUNT;
        return level_load_shipped(&game->levels[level], folder, level + 1, failure);
    }
    if (path_join(&path, folder, phrase_of("sprites/%s.svg", FILES[index]).text, failure)) {
        game->ui.pictures[index] = sprite_load(game->ui.canvas, path.text, failure);
    }
    return game->ui.pictures[index] != NULL;
}

static void load(act self, void *user) {
    struct game *game = user;
    /* A fixed step takes no breaks, so that its timing is the same at any rate. */
    bool takes_breaks = game->options.window.frames_per_second == 0;
    ACT_LOCALS(self, my, int index;);
    ACT_SCRIPT(self) {
        for (my->index = 1; my->index <= WINDOW_ICON; my->index++) {
            if (!load_asset(game, my->index)) {
                window_quit(game->window);
                return;
            }
            if (takes_breaks && my->index % ASSETS_PER_FRAME == 0) {
                ACT_AWAIT(self, act_wait_frames(self.world, 1));
            }
        }
        if (!game->options.window.headless) {
            game->ui.sound = sound_open();
            sound_set_volume(game->ui.sound, game->profile.save.settings.volume);
        }
    }
}

act assets_load(struct game *game) {
    return act_name(act_script(game->world, load, game), "loading");
}
