/* The actions that load sprites, icons, levels and sound. */
#include "game/loading.h"

#include <stdio.h>

#define SECONDS_BEFORE_BAR 1.0

enum {
    ASSET_COUNT = SPRITE_COUNT + (ICON_COUNT - 1) + LEVEL_COUNT,
    ASSETS_PER_FRAME = 32
};

/* A picture if it has a file, and otherwise a level. */
struct asset {
    struct game *game;
    const char *file;
    struct sprite **sprite;
    int level_number;
};

static bool load_picture(struct game *game, const char *file, struct sprite **sprite) {
    char name[64];
    struct path path;
    snprintf(name, sizeof name, "sprites/%s.svg", file);
    if (!path_join(&path, game->assets.text, name, &game->failure)) {
        return false;
    }
    *sprite = sprite_load(game->ui.canvas, path.text);
    return *sprite || problem_set(&game->failure, "%s", platform_error());
}

static void load_asset(act self, void *state) {
    const struct asset *asset = state;
    struct game *game = asset->game;
    int number = asset->level_number;
    bool loaded = asset->file ? load_picture(game, asset->file, asset->sprite)
                              : level_load_shipped(&game->levels[number - 1], game->assets.text,
                                                   number, &game->failure);
    game->loaded += 1.0f / ASSET_COUNT;
    if (!loaded) {
        act_cancel(act_parent(self));
        window_quit(game->window);
    }
}

static const act_instant_type LOAD = {
    .name = "load",
    .size = sizeof(struct asset),
    .execute = load_asset,
};

static void queue_asset(act queue, int *count, struct asset asset) {
    act load = act_instant(queue.world, &LOAD, &asset);
    act_push(queue, act_block(act_name(load, asset.file ? asset.file : "a level")), 0);
    /* Instant actions cost no frame, so without a break they would all land in the first. A fixed
     * step takes no breaks, so that its timing is the same at any rate. */
    bool is_real_time = asset.game->options.window.frames_per_second == 0;
    *count += 1;
    if (is_real_time && *count % ASSETS_PER_FRAME == 0) {
        act_push(queue, act_block(act_wait_frames(queue.world, 1)), 0);
    }
}

static void open_devices(act self, void *user) {
    struct game *game = user;
    struct path icon;
    (void)self;
    if (!path_join(&icon, game->assets.text, "icon.svg", &game->failure)) {
        window_quit(game->window);
    } else if (!window_set_icon(game->window, icon.text)) {
        problem_set(&game->failure, "%s", platform_error());
        window_quit(game->window);
    } else if (!game->options.window.headless) {
        game->ui.sound = sound_open();
        sound_set_volume(game->ui.sound, game->save.settings.volume);
    }
}

static void hide_bar(act self, void *user) {
    struct game *game = user;
    (void)self;
    ui_ease_to(&game->ui, &game->loading_bar, 0, SECONDS_FADE);
}

act load_assets(struct game *game) {
    act_world *world = game->world;
    act queue = act_name(act_list(world, true), "one asset after another");
    int count = 0;
    for (int id = 0; id < SPRITE_COUNT; id++) {
        queue_asset(queue, &count,
                    (struct asset){game, sprite_file(id), &game->art.sprites[id], 0});
    }
    for (enum icon id = ICON_NONE + 1; id < ICON_COUNT; id++) {
        queue_asset(queue, &count, (struct asset){game, icon_file(id), &game->ui.icons[id], 0});
    }
    for (int number = 1; number <= LEVEL_COUNT; number++) {
        queue_asset(queue, &count, (struct asset){game, NULL, NULL, number});
    }
    act_push(queue, act_block(act_name(act_call(world, open_devices, game), "icon and sound")), 0);

    /* The bar races the queue. On any ordinary disk it loses before it is ever seen. */
    act be_patient = act_wait(world, SECONDS_BEFORE_BAR);
    act fade_in = act_fade(world, &game->loading_bar, 1, SECONDS_FADE);
    act never_win = act_list(world, false); /* empty, and never completes */
    act show_bar = act_serial(be_patient, fade_in, never_win);
    act loading = act_race(queue, act_name(show_bar, "show progress if it takes long"));
    return act_name(act_on(loading, ACT_COMPLETED, hide_bar, game), "loading");
}
