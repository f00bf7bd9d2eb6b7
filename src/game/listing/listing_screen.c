/* The listing's script, and its look. */
#include "game/listing/listing.h"

#include "platform/system.h"
#include "ui/presses.h"

#include <math.h>
#include <string.h>

#define PANEL_SIZE ((struct point){880, 1000})
#define BUTTONS_WIDTH 400.0f

enum {
    COPY = MODAL_BACK + 1
};

static const struct hint HINTS[] = {
    {"Up, Down", "D-pad", "scroll"},
    {"C", "X", "copy"},
    {"Esc", "B", "back"},
    {0},
};

static void label_copy_button(struct listing_screen *screen, const char *label, enum icon icon) {
    struct button *button = menu_find(&screen->modal.menu, COPY);
    button->label = label;
    button->icon = icon;
}

static void poll_view(void *user) {
    struct listing_screen *screen = user;
    struct ui *ui = screen->modal.ui;
    code_take_input(ui, &screen->view);
    if (input_take_with(ui->input, 'c', MODIFIER_CONTROL)) {
        menu_choose(ui, &screen->modal.menu, COPY);
    }
}

static void show_listing(act self, void *user) {
    struct listing_screen *screen = user;
    struct modal *modal = &screen->modal;
    ACT_SCRIPT(self) {
        modal->menu.focus = 0;
        label_copy_button(screen, "Copy", ICON_CODE);
        act_push(self, ui_poll(modal->ui, "scroll the listing", poll_view, screen), 1);
        modal_open(modal, self);

        ACT_AWAIT(self, modal_choice(modal));
        while (act_awaited(self) == COPY) {
            ACT_AWAIT(self, clipboard_copy(self.world, screen->program.text));
            if (act_awaited(self) == COPY_DONE) {
                label_copy_button(screen, "Copied", ICON_CHECK);
            } else {
                label_copy_button(screen, "Not copied", ICON_WARNING);
            }
            ACT_AWAIT(self, modal_choice(modal));
        }
        modal_close(modal);
    }
}

static void cut_into_lines(struct listing_screen *screen) {
    char *rest = memcpy(screen->cut_text, screen->program.text, strlen(screen->program.text) + 1);
    int count = 0;
    for (char *end = strchr(rest, '\n'); end && count < CODE_MAX_LINES; end = strchr(rest, '\n')) {
        *end = '\0';
        screen->lines[count++] = rest;
        rest = end + 1;
    }
    screen->lines[count] = NULL;
}

act listing_screen_show(struct listing_screen *screen, const struct level *level,
                        const struct plan *plan) {
    struct ui *ui = screen->modal.ui;
    program_write(&screen->program, level, plan);
    cut_into_lines(screen);
    code_open(ui, &screen->view, screen->lines, screen->program.cards_line);
    screen->modal.lay_out(screen);
    return act_name(act_script(ui->world, show_listing, screen), "my cards as C");
}

static void lay_out(void *user) {
    struct listing_screen *screen = user;
    struct modal *modal = &screen->modal;
    if (!screen->view.text) {
        return; /* it has never been shown */
    }
    struct rect inside = modal->body;
    struct rect buttons = rect_cut_bottom(&inside, BUTTON_HEIGHT);
    menu_spread(&modal->menu, rect_cut_right(&buttons, fminf(BUTTONS_WIDTH, buttons.width)));
    rect_cut_bottom(&inside, 2 * GAP);
    code_lay_out(modal->ui, &screen->view, rect_inset(inside, GAP / 2));
}

static void draw(const void *user) {
    const struct listing_screen *screen = user;
    const struct modal *modal = &screen->modal;
    draw_rect(modal->ui->canvas, rect_inset(screen->view.area, -GAP / 2), RADIUS_CONTROL,
              COLOR_WELL);
    code_draw(modal->ui, &screen->view);
    menu_draw(modal->ui, &modal->menu);
}

void listing_screen_init(struct listing_screen *screen, struct ui *ui) {
    struct menu *menu = &screen->modal.menu;
    modal_init(&screen->modal, ui, "My cards as C", PANEL_SIZE);
    screen->modal.dimming = 1;
    screen->modal.lay_out = lay_out;
    screen->modal.draw = draw;
    screen->modal.screen = screen;
    menu->hints = HINTS;
    menu_add(menu, (struct button){"Copy", ICON_CODE, COPY, 'c', PAD_X, .primary = true});
    menu_add(menu, (struct button){"Done", .choice = MODAL_BACK});
}
