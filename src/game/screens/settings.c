/* The settings screen's script, its slider and its look. */
#include "game/screens/screens.h"

#include "platform/system.h"
#include "ui/presses.h"

#define PANEL_SIZE ((struct point){544, 328})
#define TRACK_RADIUS 12.0f
#define SWITCH_TRAVEL 20.0f

enum {
    VOLUME = MODAL_BACK + 1,
    FULL_SCREEN,
    REDUCED_MOTION
};

enum {
    VOLUME_STEP = 10,
    VOLUME_FULL = 100
};

/* The line along which a button's knob travels. */
static struct rect travel_of(const struct button *button) {
    struct rect row = button->rect;
    float width = button->choice == VOLUME ? 0.32f * row.width : SWITCH_TRAVEL;
    rect_cut_right(&row, 2 * GAP + TRACK_RADIUS);
    return rect_around(rect_center(rect_cut_right(&row, width)), width, 0);
}

static void set_volume(struct settings_screen *screen, int volume) {
    struct settings *settings = &screen->profile->save.settings;
    volume = (int)clamp((float)volume, 0, VOLUME_FULL);
    if (volume != settings->volume) {
        settings->volume = volume;
        profile_note_settings(screen->profile);
        sound_play(screen->modal.ui->sound, SOUND_CARD_ADD);
    }
}

/* A slider follows the mouse, so it polls. */
static void poll_slider(void *user) {
    struct settings_screen *screen = user;
    struct ui *ui = screen->modal.ui;
    struct menu *menu = &screen->modal.menu;
    const struct settings *settings = &screen->profile->save.settings;
    struct rect track = travel_of(menu_find(menu, VOLUME));
    struct mouse mouse = input_mouse(ui->input);
    int nudge = menu->buttons[menu->focus].choice == VOLUME ? (int)press_direction(ui->input).x : 0;

    struct rect reach = rect_around(rect_center(track), track.width + 4 * GAP, BUTTON_HEIGHT);
    if (ui_take_click(ui, screen, reach, screen->modal.shown) || ui_is_held(ui, screen)) {
        float share = clamp((mouse.position.x - track.x) / track.width, 0, 1);
        set_volume(screen, VOLUME_STEP * (int)roundf(share * VOLUME_FULL / VOLUME_STEP));
    } else if (nudge != 0) {
        set_volume(screen, settings->volume + nudge * VOLUME_STEP);
    }
}

static void change_settings(act self, void *user) {
    struct settings_screen *screen = user;
    struct settings *settings = &screen->profile->save.settings;
    ACT_SCRIPT(self) {
        screen->modal.menu.focus = 0;
        act_push(self, ui_poll(screen->modal.ui, "the slider", poll_slider, screen), 1);
        modal_open(&screen->modal, self);
        do {
            ACT_AWAIT(self, modal_choice(&screen->modal));
            /* A click means the slider, or nothing. Enter steps round. */
            bool is_click = input_last_device(screen->modal.ui->input) == DEVICE_MOUSE;
            if (act_awaited(self) == VOLUME && !is_click) {
                set_volume(screen,
                           settings->volume == VOLUME_FULL ? 0 : settings->volume + VOLUME_STEP);
            } else if (act_awaited(self) == FULL_SCREEN) {
                profile_toggle_full_screen(screen->profile);
            } else if (act_awaited(self) == REDUCED_MOTION) {
                settings->reduced_motion = !settings->reduced_motion;
                profile_note_settings(screen->profile);
            }
        } while (act_awaited(self) != MODAL_BACK);
        modal_close(&screen->modal);
    }
}

act settings_show(struct settings_screen *screen) {
    return act_name(act_script(screen->modal.ui->world, change_settings, screen), "settings");
}

static void draw_slider(const struct ui *ui, const struct button *button, float setting,
                        const char *label) {
    struct rect track = rect_inset(travel_of(button), -TRACK_RADIUS);
    draw_text(ui->canvas, label, (struct point){track.x - 1.5f * GAP, rect_center(track).y},
              text_right(text_regular(TEXT_SMALL, COLOR_MUTED)));
    slider_draw(ui, track, ui_glide(ui, button, setting), COLOR_ACCENT);
}

static void draw(const void *user) {
    const struct settings_screen *screen = user;
    const struct ui *ui = screen->modal.ui;
    const struct button *buttons = screen->modal.menu.buttons;
    int volume = screen->profile->save.settings.volume;
    bool is_full = window_is_full_screen(screen->profile->window);
    menu_draw(ui, &screen->modal.menu);
    draw_slider(ui, &buttons[0], (float)volume / VOLUME_FULL, phrase_of("%d%%", volume).text);
    if (!buttons[1].hidden) {
        draw_slider(ui, &buttons[1], is_full, is_full ? "On" : "Off");
    }
    draw_slider(ui, &buttons[2], ui->reduced_motion, ui->reduced_motion ? "On" : "Off");
}

void settings_init(struct settings_screen *screen, struct profile *profile) {
    struct menu *menu = &screen->modal.menu;
    screen->profile = profile;
    modal_init(&screen->modal, profile->ui, "Settings", PANEL_SIZE);
    screen->modal.is_list = true;
    screen->modal.draw = draw;
    screen->modal.screen = screen;
    menu_add(menu, (struct button){"Volume", ICON_VOLUME, .choice = VOLUME});
    menu_add(menu, (struct button){"Full screen", ICON_SCREEN, .choice = FULL_SCREEN,
                                   .hidden = !system_has_full_screen()});
    menu_add(menu, (struct button){"Reduced motion", ICON_MOTION, .choice = REDUCED_MOTION});
    menu_add(menu, (struct button){"Done", ICON_CHECK, MODAL_BACK, .primary = true});
}
