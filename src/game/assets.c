/* Loading is a script with a loop in it. It runs beside the intro. */
#include "game/assets.h"

enum {
    ASSET_COUNT = LEVEL_COUNT + PICTURE_COUNT - 1, /* ICON_NONE has no picture */
    ASSETS_PER_FRAME = 32
};

#define PICTURE_FILE(name, file) [name] = (file),
static const char *const FILES[PICTURE_COUNT] = {ALL_ICONS(PICTURE_FILE) ALL_SPRITES(PICTURE_FILE)};

static bool load_picture(struct assets *assets, int picture) {
    struct phrase name = phrase_of("sprites/%s.svg", FILES[picture]);
    struct path path;
    if (!path_join(&path, assets->folder.text, name.text, &assets->failure)) {
        return false;
    }
    assets->ui->pictures[picture] = sprite_load(assets->ui->canvas, path.text, &assets->failure);
    return assets->ui->pictures[picture] != NULL;
}

static bool load_next(struct assets *assets) {
    int index = ++assets->loaded;
    if (index < PICTURE_COUNT) {
        return load_picture(assets, index);
    }
    int level = index - PICTURE_COUNT;
    return level_load_shipped(&assets->levels[level], assets->folder.text, level + 1,
                              &assets->failure);
}

static void load(act self, void *user) {
    struct assets *assets = user;
    ACT_SCRIPT(self) {
        while (assets->loaded < ASSET_COUNT && load_next(assets)) {
            if (assets->takes_breaks && assets->loaded % ASSETS_PER_FRAME == 0) {
                ACT_AWAIT(self, act_wait_frames(self.world, 1));
            }
        }
    }
}

act assets_load(struct assets *assets) {
    return act_name(act_script(assets->ui->world, load, assets), "one asset after another");
}
