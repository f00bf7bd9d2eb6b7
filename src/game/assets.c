/* Loading is a script with a loop in it. It runs beside the intro. */
#include "game/assets.h"

#define SECONDS_BEFORE_BAR 1.0
#define BAR_WIDTH 240.0f
#define BAR_HEIGHT 4.0f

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

/* On any ordinary disk, loading ends and cancels this long before the bar is seen. */
static act show_bar_if_slow(act_world *world, float *bar) {
    act show =
        act_serial(act_wait(world, SECONDS_BEFORE_BAR), act_fade(world, bar, 1, SECONDS_FADE));
    return act_name(show, "show progress if it takes long");
}

static void load(act self, void *user) {
    struct assets *assets = user;
    ACT_SCRIPT(self) {
        act_push(self, show_bar_if_slow(self.world, &assets->bar), 1);
        while (assets->loaded < ASSET_COUNT && load_next(assets)) {
            if (assets->takes_breaks && assets->loaded % ASSETS_PER_FRAME == 0) {
                ACT_AWAIT(self, act_wait_frames(self.world, 1));
            }
        }
        ui_ease_to(assets->ui, &assets->bar, 0, SECONDS_FADE);
    }
}

act assets_load(struct assets *assets) {
    return act_name(act_script(assets->ui->world, load, assets), "one asset after another");
}

void assets_draw_progress(const struct assets *assets) {
    struct canvas *canvas = assets->ui->canvas;
    struct rect area = assets->ui->area;
    struct point middle = rect_center(rect_cut_bottom(&area, area.height / 3));
    struct rect bar = rect_around(middle, BAR_WIDTH, BAR_HEIGHT);
    draw_rect(canvas, bar, BAR_HEIGHT / 2, color_faded(COLOR_RAISED, assets->bar));
    bar.width *= (float)assets->loaded / ASSET_COUNT;
    draw_rect(canvas, bar, BAR_HEIGHT / 2, color_faded(COLOR_ACCENT, assets->bar));
}
