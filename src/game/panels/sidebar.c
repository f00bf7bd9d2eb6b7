/* Builds, animates and draws the sidebar. */
#include "game/panels/sidebar.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

#define PADDING 16.0f
#define LOGO_HEIGHT 72.0f
#define STATES_HEIGHT 32.0f
#define NOTE_PADDING 12.0f

static const struct {
    enum state state;
    enum icon icon;
    const char *label;
    int key;
    int pad_button;
} BUTTONS[] = {
    {STATE_IDLE, ICON_PLAY, "Run", KEY_SPACE, PAD_START},
    {STATE_IDLE, ICON_LEVELS, "Levels", 'l', KEY_NONE},
    {STATE_IDLE, ICON_LEARN, "Learn", KEY_NONE, KEY_NONE},
    {STATE_IDLE, ICON_SETTINGS, "Settings", KEY_NONE, KEY_NONE},
    {STATE_IDLE, ICON_QUIT, "Quit", KEY_NONE, KEY_NONE},

    {STATE_ACTIVE, ICON_STOP, "Stop", KEY_SPACE, PAD_START},
    {STATE_ACTIVE, ICON_PAUSE, "Pause", KEY_ESCAPE, PAD_B},
    {STATE_ACTIVE, ICON_FAST, "Fast", 'f', PAD_X},
    {STATE_ACTIVE, ICON_STEP, "One beat", 'n', PAD_Y},
    {STATE_ACTIVE, ICON_SKIP, "Skip", 's', PAD_RIGHT_SHOULDER},

    {STATE_SOLVED, ICON_RIGHT, "Next", KEY_SPACE, PAD_START},
    {STATE_SOLVED, ICON_UNDO, "Edit cards", KEY_ESCAPE, PAD_B},
    {STATE_SOLVED, ICON_LEVELS, "Levels", 'l', KEY_NONE},
};

void sidebar_init(struct sidebar *sidebar, struct ui *ui) {
    sidebar->ui = ui;
    for (size_t i = 0; i < sizeof BUTTONS / sizeof *BUTTONS; i++) {
        struct menu *menu = &sidebar->menus[BUTTONS[i].state];
        menu_add(menu,
                 (struct button){.label = BUTTONS[i].label,
                                 .icon = BUTTONS[i].icon,
                                 .key = BUTTONS[i].key,
                                 .pad_button = BUTTONS[i].pad_button,
                                 .primary = menu->count == 0 && BUTTONS[i].state != STATE_ACTIVE});
        menu_hide(menu);
    }
}

struct rect sidebar_logo_rect(struct rect area) {
    struct rect inside = rect_inset(area, PADDING);
    return rect_cut_top(&inside, LOGO_HEIGHT - 2 * GAP);
}

void sidebar_lay_out(struct sidebar *sidebar, struct rect area) {
    struct rect inside = rect_inset(area, PADDING);
    rect_cut_top(&inside, LOGO_HEIGHT);
    for (int state = 0; state < STATE_COUNT; state++) {
        menu_stack(&sidebar->menus[state], inside);
    }
}

act sidebar_show_state(struct sidebar *sidebar, enum state state) {
    struct ui *ui = sidebar->ui;
    act marker = act_spring_to(ui->world, &sidebar->state_marker, (float)state, 4, 0.8);
    act arrive = act_serial(act_wait(ui->world, SECONDS_FADE + 2 * SECONDS_STAGGER),
                            menu_slide_in(ui, &sidebar->menus[state]));
    act swap = act_parallel(act_name(marker, "light the state"), arrive);
    for (enum state other = STATE_IDLE; other < STATE_COUNT; other++) {
        if (other != state) {
            menu_rest(ui, &sidebar->menus[other]);
            act_push(swap, menu_slide_out(ui, &sidebar->menus[other]), 0);
        }
    }
    sidebar->swap = act_name(swap, "swap the menus");
    return swap;
}

void sidebar_note(struct sidebar *sidebar, enum icon icon, struct color color, const char *title,
                  const char *text) {
    struct note note = {.icon = icon, .color = color};
    snprintf(note.title, sizeof note.title, "%s", title);
    snprintf(note.text, sizeof note.text, "%s", text);
    if (strcmp(note.title, sidebar->note.title) != 0 ||
        strcmp(note.text, sidebar->note.text) != 0) {
        ui_animate(sidebar->ui, ui_flash(sidebar->ui, &sidebar->note_flash, 1, SECONDS_SLIDE));
    }
    sidebar->note = note;
}

/* The note stands on the bottom of `area`, and is as tall as its words. */
static void draw_note(const struct sidebar *sidebar, struct rect area) {
    const struct ui *ui = sidebar->ui;
    const struct note *note = &sidebar->note;
    struct text_style title_style = text_bold(TEXT_SMALL, note->color);
    struct text_style text_style = text_regular(TEXT_SMALL, COLOR_SOFT);
    float width = area.width - 2 * NOTE_PADDING;
    float indent = ICON_SIZE + GAP;
    float title_height = paragraph_height(ui->canvas, note->title, width - indent, title_style);
    float height = title_height + GAP + paragraph_height(ui->canvas, note->text, width, text_style);
    struct rect card = rect_cut_bottom(&area, fminf(height + 2 * NOTE_PADDING + 1, area.height));

    draw_rect(ui->canvas, card, RADIUS_CONTROL,
              color_mix(COLOR_WELL, note->color, 0.06f + 0.14f * sidebar->note_flash));
    draw_outline(ui->canvas, card, RADIUS_CONTROL, 1, color_faded(note->color, 0.3f));
    struct rect inside = rect_inset(card, NOTE_PADDING);
    struct rect title = rect_cut_top(&inside, title_height);
    struct rect icon = rect_cut_left(&title, indent);
    draw_push(ui->canvas, 0, 0, 1 - 0.6f * sidebar->note_flash);
    ui_draw_icon(ui, note->icon, (struct point){icon.x + ICON_SIZE / 2, icon.y + 9}, ICON_SIZE,
                 note->color);
    title.height = 0;
    draw_paragraph(ui->canvas, note->title, title, title_style);
    rect_cut_top(&inside, GAP);
    draw_paragraph(ui->canvas, note->text, inside, text_style);
    draw_pop(ui->canvas);
}

static void draw_states(const struct sidebar *sidebar, struct rect row) {
    struct canvas *canvas = sidebar->ui->canvas;
    float at = sidebar->ui->reduced_motion ? roundf(sidebar->state_marker) : sidebar->state_marker;
    struct rect cell = rect_inset(row, 3);
    cell.width /= STATE_COUNT;
    draw_rect(canvas, row, row.height / 2, COLOR_WELL);
    draw_rect(canvas, rect_moved(cell, at * cell.width, 0), cell.height / 2, COLOR_ACCENT);
    for (enum state state = 0; state < STATE_COUNT; state++) {
        float lit = clamp(1.5f - 2 * fabsf(at - (float)state), 0, 1);
        struct point middle = rect_center(rect_moved(cell, (float)state * cell.width, 0));
        draw_text(canvas, state_name(state), middle,
                  text_centered(text_bold(TEXT_TINY, color_mix(COLOR_MUTED, COLOR_GROUND, lit))));
    }
}

void sidebar_draw(const struct sidebar *sidebar, struct rect area) {
    struct canvas *canvas = sidebar->ui->canvas;
    struct rect inside = rect_inset(area, PADDING);
    draw_rect(canvas, area, 0, COLOR_PANEL);
    draw_rect(canvas, rect_cut_right(&area, 1), 0, COLOR_RAISED);
    for (int state = 0; state < STATE_COUNT; state++) {
        menu_draw(sidebar->ui, &sidebar->menus[state]);
    }
    draw_states(sidebar, rect_cut_bottom(&inside, STATES_HEIGHT));
    rect_cut_bottom(&inside, 1.5f * GAP);
    rect_cut_top(&inside, LOGO_HEIGHT + (IDLE_QUIT + 1) * (BUTTON_HEIGHT + GAP));
    draw_note(sidebar, inside);
}
