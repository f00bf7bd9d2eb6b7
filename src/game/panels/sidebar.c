/* Places, animates and draws the sidebar. */
#include "game/panels/panels.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

#define ROW_HEIGHT 44.0f
#define ROW_GAP 6.0f
#define NOTE_PADDING 12.0f
#define BOX_WIDTH 48.0f
#define BOX_HEIGHT 18.0f

void sidebar_init(struct sidebar *sidebar, struct ui *ui) {
    sidebar->ui = ui;
    for (enum state state = 0; state < STATE_COUNT; state++) {
        sidebar->menus[state] = menu_for_state(state);
        sidebar->openings[state] = menu_opening(ui, &sidebar->menus[state]);
    }
}

/* One under another, but for the compact ones, which come last and lie two to a row. */
static void stack_buttons(struct menu *menu, struct rect area) {
    int i = 0;
    for (; i < menu->count && !menu->buttons[i].compact; i++) {
        menu->buttons[i].rect = rect_cut_top(&area, ROW_HEIGHT);
        rect_cut_top(&area, ROW_GAP);
    }
    buttons_arrange(menu->buttons + i, menu->count - i, 2, area);
}

void sidebar_lay_out(struct sidebar *sidebar, const struct layout *layout, float opacity) {
    bool is_bar = ui_is_narrow(sidebar->ui);
    for (struct menu *menu = sidebar->menus; menu < sidebar->menus + STATE_COUNT; menu++) {
        menu->faded = 1 - opacity;
        for (int i = 0; i < menu->count; i++) {
            menu->buttons[i].upright = is_bar;
        }
        if (is_bar) {
            menu_spread(menu, layout->menu);
        } else {
            stack_buttons(menu, layout->menu);
        }
    }
}

void sidebar_show_state(struct sidebar *sidebar, enum state state) {
    struct ui *ui = sidebar->ui;
    act others_leave = act_list(ui->world, true);
    for (enum state other = 0; other < STATE_COUNT; other++) {
        if (other != state) {
            act_push(others_leave, opening_backwards(sidebar->openings[other]), 0);
        }
    }
    act_cancel(sidebar->swap);
    sidebar->swap = act_serial(others_leave, opening_forwards(sidebar->openings[state]));
    ui_animate(ui, act_name(sidebar->swap, "swap the menus"));
    sidebar->state = state;
}

void sidebar_note(struct sidebar *sidebar, enum icon icon, struct color color, const char *title,
                  const char *text) {
    struct note *note = &sidebar->note;
    if (strcmp(note->title, title) != 0 || strcmp(note->text, text) != 0) {
        ui_animate(sidebar->ui, ui_flash(sidebar->ui, &note->newness, 1, SECONDS_QUICK));
    }
    note->icon = icon;
    note->color = color;
    snprintf(note->title, sizeof note->title, "%s", title);
    snprintf(note->text, sizeof note->text, "%s", text);
}

/* The note stands on the bottom of its room, and is as tall as its words. */
static void draw_note(const struct sidebar *sidebar, const struct layout *layout) {
    const struct ui *ui = sidebar->ui;
    const struct note *note = &sidebar->note;
    struct rect card = layout->note;
    float padding = ui_is_narrow(ui) ? 0.75f * GAP : NOTE_PADDING;
    struct rect body = rect_inset(card, padding);
    struct rect title = {body.x + ICON_SIZE + GAP, body.y, body.width - ICON_SIZE - GAP, 0};
    struct text_style bold = text_bold(TEXT_SMALL, note->color);
    rect_cut_top(&body, paragraph_height(ui->canvas, note->title, title.width, bold) + padding / 2);
    struct text_style plain =
        ui_fit_text(ui, note->text, body, text_regular(TEXT_SMALL, COLOR_SOFT));

    /* It is laid out from the top of its room, and then let down by what it has to spare. */
    float spare = body.height - paragraph_height(ui->canvas, note->text, body.width, plain);
    card.height =
        ui_glide(ui, &note->text, card.height - (layout->is_cramped ? fminf(spare, 0) : spare));
    float drop = layout->is_cramped ? 0 : layout->note.height - card.height;
    body.height = 0;
    bool is_shown = !layout->is_cramped || note->icon == ICON_WARNING;
    draw_push(ui->canvas, 0, drop, ui_glow(ui, note, is_shown));
    draw_rect(ui->canvas, card, RADIUS_CONTROL, color_mix(COLOR_WELL, note->color, 0.06f));
    draw_outline(ui->canvas, card, RADIUS_CONTROL, 1, color_faded(note->color, 0.3f));

    struct point sign = {body.x + ICON_SIZE / 2, title.y + text_line_height(bold) / 2};
    draw_push_clip(ui->canvas, card);
    draw_push(ui->canvas, 0, 0, 1 - note->newness);
    ui_draw_icon(ui, note->icon, sign, ICON_SIZE, note->color);
    draw_paragraph(ui->canvas, note->title, title, bold);
    draw_paragraph(ui->canvas, note->text, body, plain);
    draw_pop(ui->canvas);
    draw_pop(ui->canvas);
    draw_pop(ui->canvas);
}

const char *state_name(enum state state) {
    static const char *const NAMES[STATE_COUNT] = {"intro", "idle", "active", "solved"};
    return NAMES[state];
}

/* The state machine, with the present state lit:
 *
 *     intro -> idle <-> active
 *                ^         v
 *                +------ solved
 */
static void draw_chart(const struct ui *ui, enum state present, struct rect area) {
    float left = area.x + BOX_WIDTH / 2;
    float right = area.x + area.width - BOX_WIDTH / 2;
    float top = area.y + BOX_HEIGHT / 2;
    float bottom = area.y + area.height - BOX_HEIGHT / 2;
    const struct point at[STATE_COUNT] = {
        {left, top}, {rect_center(area).x, top}, {right, top}, {right, bottom}};

    draw_sprite(ui->canvas, ui->pictures[ICON_ARROWS], area, COLOR_FAINT);
    draw_text(ui->canvas, "state machine", (struct point){area.x, bottom},
              text_regular(TEXT_TINY, COLOR_MUTED));
    for (enum state state = 0; state < STATE_COUNT; state++) {
        struct rect box = rect_around(at[state], BOX_WIDTH, BOX_HEIGHT);
        float light = ui_glow(ui, state_name(state), state == present);
        struct color ink = color_mix(COLOR_MUTED, COLOR_ACCENT, light);
        draw_rect(ui->canvas, box, 4, color_faded(ink, 0.2f * light));
        draw_outline(ui->canvas, box, 4, 1, color_mix(COLOR_EDGE, ink, light));
        draw_text(ui->canvas, state_name(state), at[state],
                  text_centered(text_bold(TEXT_TINY, ink)));
    }
}

void sidebar_draw(const struct sidebar *sidebar, const struct layout *layout) {
    const struct ui *ui = sidebar->ui;
    struct rect area = layout->sidebar;
    draw_rect(ui->canvas, area, 0, COLOR_PANEL);
    draw_rect(ui->canvas, ui_is_narrow(ui) ? rect_cut_bottom(&area, 1) : rect_cut_right(&area, 1),
              0, COLOR_RAISED);
    draw_push_clip(ui->canvas, area);
    for (int state = 0; state < STATE_COUNT; state++) {
        menu_draw(ui, &sidebar->menus[state]);
    }
    draw_pop(ui->canvas);
    if (layout->chart.height > 0) {
        draw_chart(ui, sidebar->state, layout->chart);
    }
    draw_note(sidebar, layout);
}
