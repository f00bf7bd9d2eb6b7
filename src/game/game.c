/* Updates and draws the game. Below that, how it is put together and taken apart. */
#include "game/game.h"

#include "example/states.h"
#include "lessons/lessons.h"
#include "platform/system.h"
#include "ui/presses.h"

#include <stdio.h>
#include <stdlib.h>

static void name_window(const struct game *game) {
    const struct stage *stage = game->table.stage;
    int lesson = learn_lesson_number(game->overlays.learn);
    const char *state = state_name(game->state);
    struct phrase place = phrase_of("%s", stage->level.title);
    if (lesson > 0) {
        place = phrase_of("Lesson %d", lesson);
        system_set_address("lesson", lesson);
    } else if (stage->number > 0) {
        place = phrase_of("Level %d", stage->number);
        /* The intro may be on its way to a lesson. */
        system_set_address("level", game->state == STATE_INTRO ? 0 : stage->number);
    }
    window_set_title(game->window, phrase_of("Lanebots - %s - %s", place.text, state).text);
}

static void lay_out(struct game *game) {
    table_lay_out(&game->table, overlays_cover(&game->overlays));
    overlays_lay_out(&game->overlays, &game->table.layout);
}

void game_update(struct game *game, double seconds) {
    /* The inspector, on Tab, takes some of the area, and can pause the update or step it. */
    bool is_running = inspector_begin_update(&game->inspector, &seconds);
    if (is_running) {
        act_update(game->world, seconds);
        inspector_end_update(&game->inspector);
    }
    lay_out(game); /* for the picture, and so for the presses that are aimed at it */
    name_window(game);
}

/* From back to front. Each part draws nothing while it is faded out, so there is no need to ask
 * which state or screen is up. */
void game_draw(struct game *game) {
    struct overlays *overlays = &game->overlays;
    draw_clear(game->ui.canvas, COLOR_GROUND);
    inspector_begin_draw(&game->inspector);
    if (!learn_covers_canvas(overlays->learn)) {
        table_draw(&game->table);
        overlays_draw(overlays);
    }
    learn_draw(overlays->learn);
    hint_bar_draw(&game->table.hint_bar, game->table.chrome);
    toast_draw(&overlays->toaster, game->table.layout.board);
    inspector_end_draw(&game->inspector);
}

static void connect_parts(struct game *game) {
    struct ui *ui = &game->ui;
    struct toaster *toaster = &game->overlays.toaster;
    *ui = (struct ui){.world = game->world,
                      .canvas = window_canvas(game->window),
                      .input = window_input(game->window),
                      .area = canvas_bounds(window_canvas(game->window)),
                      .effects = act_name(act_list(game->world, false), "effects")};

    game->profile = (struct profile){.ui = ui, .window = game->window, .toaster = toaster};
    save_reset(&game->profile.save);
    table_init(&game->table, ui, &game->profile.save);
    overlays_init(&game->overlays, ui, game->levels, &game->profile);
    toast_init(toaster, ui, act_root(game->world), LANE_TOASTS);
}

static bool open_first_level(struct game *game, struct problem *problem) {
    const struct options *options = &game->options;
    const struct save *save = &game->profile.save;
    struct level *level = &game->guest.level;
    int number = 0;
    if (!options->level_path) {
        number = options->level_number > 0 ? options->level_number : save->current_level;
        level = &game->levels[number - 1];
    }
    bool is_loaded = number > 0
                         ? level_load_shipped(level, game->asset_folder.text, number, problem)
                         : guest_load(&game->guest, options->level_path, problem);
    if (is_loaded) {
        table_open(&game->table, level, number, profile_plan_for(&game->profile, number, level));
    }
    return is_loaded;
}

static void fill_lanes(struct game *game) {
    act root = act_root(game->world);
    game->loading = assets_load(game);
    act_push(root, game->loading, LANE_BACKGROUND);
    act_push(root, watchers(game), LANE_BACKGROUND);
    state_change(game, intro_state(game));
    act_push(root, game->ui.effects, LANE_EFFECTS);
    act_push(root, ui_emit_presses(&game->ui), LANE_PRESSES);
}

static void report_mistake(const char *message, void *user) {
    struct game *game = user;
    game->mistakes++;
    fprintf(stderr, "lanebots: %s\n", message);
}

static bool start(struct game *game, struct problem *problem) {
    if (!files_asset_folder(&game->asset_folder, problem)) {
        return false;
    }
    game->window = window_open(&game->options.window, problem);
    if (!game->window) {
        return false;
    }
    game->world = act_world_create(&(act_config){.on_error = report_mistake, .user = game});
    if (!game->world) {
        return problem_set(problem, "out of memory");
    }
    connect_parts(game);
    game->overlays.learn = learn_create(&game->ui, LESSONS);
    if (!inspector_init(&game->inspector, &game->ui) || !game->overlays.learn) {
        return problem_set(problem, "out of memory");
    }
    const char *tunings = game->options.tunings_path;
    const char *fault = tunings ? act_inspector_keep_tunings(game->inspector.tool, tunings) : NULL;
    if (fault) {
        return problem_set(problem, "%s", fault);
    }
    if (game->options.save_folder || !game->options.window.headless) {
        profile_open(&game->profile, game->options.save_folder);
    }
    if (!open_first_level(game, problem)) {
        return false;
    }
    fill_lanes(game);
    lay_out(game);
    return true;
}

struct game *game_create(const struct options *options, struct problem *problem) {
    struct game *game = calloc(1, sizeof *game);
    if (!game) {
        problem_set(problem, "out of memory");
        return NULL;
    }
    game->options = *options;
    if (!start(game, problem)) {
        game->failure = *problem;
        game_destroy(game, problem);
        return NULL;
    }
    return game;
}

bool game_destroy(struct game *game, struct problem *problem) {
    *problem = game->failure;
    bool is_well = problem->text[0] == '\0';
    if (is_well && game->options.screenshot_path) {
        game_draw(game);
        is_well = window_save_screenshot(game->window, game->options.screenshot_path, problem);
    }
    is_well = is_well && window_end_recording(game->window, problem);

    if (game->world) {
        /* Shutdown hooks start animations, which a world that is being destroyed would refuse. */
        act_cancel(act_root(game->world));
        act_world_destroy(game->world);
    }
    if (game->overlays.learn) {
        learn_destroy(game->overlays.learn);
    }
    inspector_free(&game->inspector);
    sound_close(game->ui.sound);
    window_close(game->window);
    free(game);
    return is_well;
}
