/* The action behind every screen. */
#include "game/game.h"

#define SCREEN_PADDING 32.0f
#define TITLE_HEIGHT 32.0f

static void screen_startup(act self, void *state) {
    struct screen *screen = *(struct screen **)state;
    (void)self;
    ui_ease_to(&screen->game->ui, &screen->shown, 1, SECONDS_FADE);
}

static void screen_update(act self, void *state, double dt) {
    struct screen *screen = *(struct screen **)state;
    struct ui *ui = &screen->game->ui;
    (void)dt;
    ui->hints = screen->hints;
    bool is_outside = !rect_contains(screen->panel, input_mouse(ui->input).position);
    if (input_take_either(ui->input, KEY_ESCAPE, PAD_B) ||
        (is_outside && input_take(ui->input, MOUSE_LEFT))) {
        sound_play(ui->sound, SOUND_BACK);
        act_complete(self);
    } else {
        screen->update(screen->game, self);
    }
}

static void screen_shutdown(act self, void *state, bool completed) {
    struct screen *screen = *(struct screen **)state;
    (void)self;
    (void)completed;
    ui_ease_to(&screen->game->ui, &screen->shown, 0, SECONDS_FADE);
}

static const act_custom_type SCREEN = {
    .name = "screen",
    .size = sizeof(struct screen *),
    .startup = screen_startup,
    .update = screen_update,
    .shutdown = screen_shutdown,
};

act screen_open(struct screen *screen, const char *name) {
    return act_block(act_name(act_custom(screen->game->world, &SCREEN, &screen), name));
}

struct rect screen_lay_out(struct screen *screen, float width, float height) {
    struct rect above_hints = canvas_bounds(screen->game->ui.canvas);
    rect_cut_bottom(&above_hints, HINT_BAR_HEIGHT);
    screen->panel = rect_around(rect_center(above_hints), width, height);
    screen->inside = rect_inset(screen->panel, SCREEN_PADDING);
    rect_cut_top(&screen->inside, TITLE_HEIGHT + MARGIN);
    return screen->inside;
}

bool screen_begin_draw(const struct screen *screen, const char *title) {
    if (screen->shown <= 0) {
        return false;
    }
    const struct ui *ui = &screen->game->ui;
    struct rect inside = rect_inset(screen->panel, SCREEN_PADDING);
    ui_begin_overlay(ui, screen->panel, screen->shown);
    draw_text_in(ui->canvas, title, rect_cut_top(&inside, TITLE_HEIGHT),
                 text_bold(TEXT_TITLE, COLOR_TEXT));
    return true;
}
