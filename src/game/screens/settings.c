/* The settings screen: volume, full screen and reduced motion. */
#include "game/game.h"

#include "game/progress.h"
#include "ui/hints.h"

#include <math.h>
#include <stdio.h>

#define SLIDER_WIDTH 200.0f

enum {
    ROW_VOLUME,
    ROW_FULL_SCREEN,
    ROW_REDUCED_MOTION,
    ROW_BACK
};

enum {
    VOLUME_STEP = 10,
    VOLUME_FULL = 100
};

static const struct hint HINTS[] = {
    {"Arrows", "D-pad", "choose and adjust"},
    {"Enter", "A", "change"},
    {"Esc", "B", "back"},
    {"Tab", "Back", "inspector"},
    {0},
};

static struct rect slider_track(struct rect row) {
    rect_cut_right(&row, MARGIN);
    return rect_around(rect_center(rect_cut_right(&row, SLIDER_WIDTH)), SLIDER_WIDTH, 6);
}

static void set_volume(struct game *game, int volume) {
    volume = (int)clamp((float)volume, 0, VOLUME_FULL);
    if (volume != game->save.settings.volume) {
        game->save.settings.volume = volume;
        progress_note_settings(game);
        sound_play(game->ui.sound, SOUND_CARD_ADD);
        ui_ease_to(&game->ui, &game->settings_screen.volume, (float)volume / VOLUME_FULL,
                   SECONDS_QUICK);
    }
}

static void use_slider(struct game *game, bool is_pressed) {
    const struct menu *menu = &game->settings_screen.screen.menu;
    struct input *input = game->ui.input;
    struct mouse mouse = input_mouse(input);
    struct rect track = slider_track(menu->buttons[ROW_VOLUME].rect);
    int volume = game->save.settings.volume;
    int nudge = menu->focus == ROW_VOLUME ? (int)press_direction(input).x : 0;

    if (mouse.is_down && rect_contains(rect_inset(track, -2 * GAP), mouse.pressed_at)) {
        float share = clamp((mouse.position.x - track.x) / track.width, 0, 1);
        set_volume(game, VOLUME_STEP * (int)roundf(share * VOLUME_FULL / VOLUME_STEP));
    } else if (nudge != 0) {
        input_take_any(input);
        set_volume(game, volume + nudge * VOLUME_STEP);
    } else if (is_pressed) {
        set_volume(game, volume == VOLUME_FULL ? 0 : volume + VOLUME_STEP);
    }
}

static void settings_update(struct game *game, act self) {
    struct settings_screen *shown = &game->settings_screen;
    struct settings *settings = &game->save.settings;
    int pressed = menu_update_modal(&game->ui, &shown->screen.menu);
    use_slider(game, pressed == ROW_VOLUME);
    if (pressed == ROW_FULL_SCREEN) {
        settings->full_screen = !settings->full_screen;
        progress_note_settings(game);
    } else if (pressed == ROW_REDUCED_MOTION) {
        settings->reduced_motion = !settings->reduced_motion;
        progress_note_settings(game);
    } else if (pressed == ROW_BACK) {
        act_complete(self);
    }
    glow_set(&game->ui, &shown->full_screen, settings->full_screen);
    glow_set(&game->ui, &shown->reduced_motion, settings->reduced_motion);
}

void settings_init(struct game *game) {
    struct screen *screen = &game->settings_screen.screen;
    *screen = (struct screen){.game = game, .hints = HINTS, .update = settings_update};
    menu_add(&screen->menu, (struct button){.label = "Volume", .icon = ICON_VOLUME});
    menu_add(&screen->menu, (struct button){.label = "Full screen", .icon = ICON_SCREEN});
    menu_add(&screen->menu, (struct button){.label = "Reduced motion", .icon = ICON_MOTION});
    menu_add(&screen->menu, (struct button){.label = "Done", .icon = ICON_CHECK, .primary = true});
}

act settings_open(struct game *game) {
    game->settings_screen.volume = (float)game->save.settings.volume / VOLUME_FULL;
    game->settings_screen.screen.menu.focus = ROW_VOLUME;
    return screen_open(&game->settings_screen.screen, "settings");
}

void settings_lay_out(struct game *game) {
    struct screen *screen = &game->settings_screen.screen;
    menu_stack(&screen->menu, screen_lay_out(screen, 544, 352));
    screen->menu.buttons[ROW_BACK].rect.y += 2 * GAP;
}

static void draw_slider(const struct game *game, struct rect row) {
    struct canvas *canvas = game->ui.canvas;
    struct rect track = slider_track(row);
    float y = rect_center(track).y;
    char percent[16];
    snprintf(percent, sizeof percent, "%d%%", game->save.settings.volume);
    draw_text(canvas, percent, (struct point){track.x - MARGIN, y},
              text_right(text_regular(TEXT_SMALL, COLOR_MUTED)));
    draw_rect(canvas, track, 3, COLOR_WELL);
    track.width *= game->settings_screen.volume;
    draw_rect(canvas, track, 3, COLOR_ACCENT);
    draw_circle(canvas, (struct point){track.x + track.width, y}, 9, COLOR_TEXT);
}

static void draw_switch(struct canvas *canvas, struct rect row, struct glow on) {
    rect_cut_right(&row, 2 * GAP);
    struct rect track = rect_around(rect_center(rect_cut_right(&row, 44)), 44, 24);
    struct point knob = {track.x + 12 + 20 * on.amount, rect_center(track).y};
    draw_text(canvas, on.on ? "On" : "Off", (struct point){track.x - 1.5f * GAP, knob.y},
              text_right(text_regular(TEXT_SMALL, COLOR_MUTED)));
    draw_rect(canvas, track, 12, color_mix(COLOR_WELL, COLOR_ACCENT, on.amount));
    draw_circle(canvas, knob, 9, COLOR_TEXT);
}

void settings_draw(const struct game *game) {
    const struct settings_screen *shown = &game->settings_screen;
    const struct button *rows = shown->screen.menu.buttons;
    if (screen_begin_draw(&shown->screen, "Settings")) {
        menu_draw(&game->ui, &shown->screen.menu);
        draw_slider(game, rows[ROW_VOLUME].rect);
        draw_switch(game->ui.canvas, rows[ROW_FULL_SCREEN].rect, shown->full_screen);
        draw_switch(game->ui.canvas, rows[ROW_REDUCED_MOTION].rect, shown->reduced_motion);
        ui_end_overlay(&game->ui);
    }
}
