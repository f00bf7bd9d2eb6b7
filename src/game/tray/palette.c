/* The foot of the tray: the buttons that a level gets or, in a run, a legend for the cards. */
#include "game/tray/tray.h"

#include <math.h>

#define CARD_PITCH 58.0f
#define TOOL_PITCH 72.0f
#define MOST_IN_A_NARROW_ROW 9
#define EVENT_SIZE 10.0f
#define LOCKED_FADE 0.45f
#define SAMPLE_WIDTH 26.0f
#define SAMPLE_HEIGHT 22.0f

static const char CARD_KEYS[CARD_KIND_COUNT + 1] = "awsdefzrgqto"; /* in the order of the kinds */

static const struct button TOOLS[TOOL_END] = {
    [TOOL_CHANGE] = {.label = "Blocking", .icon = ICON_BLOCKING, .key = 'b', .pad_button = PAD_X},
    [TOOL_SPAN] = {.label = "Span", .icon = ICON_UNTIL, .key = 'y', .pad_button = PAD_LOOK_UP},
    [TOOL_REMOVE] = {.label = "Remove", .icon = ICON_TRASH, .key = KEY_DELETE, .pad_button = PAD_Y},
    [TOOL_UNDO] = {.label = "Undo", .icon = ICON_UNDO, .key = 'u', .pad_button = PAD_LEFT_TRIGGER},
    [TOOL_REDO] = {.label = "Redo", .icon = ICON_REDO},
    [TOOL_RESET] = {.label = "Reset", .icon = ICON_CLEAR},
};

/* The first chapter shows all of its cards, some of them locked, as a promise of what is to come.
 * Once there are more, only those on offer are shown. */
static struct button card_button(const struct tray *tray, enum card_kind kind) {
    const bool *offered = tray->editor.allowance.offered;
    bool has_later_cards =
        offered[CARD_EMIT] || offered[CARD_AWAIT] || offered[CARD_UNTIL] || offered[CARD_ROUTINE];
    struct button button = {CARDS[kind].label, CARD_ICONS[kind], .key = CARD_KEYS[kind],
                            .tint = COLOR_LANES[tray->cursor.lane]};
    if (!offered[kind]) {
        button.hidden = has_later_cards || kind >= CARD_EMIT;
        button.icon = ICON_LOCK;
        button.tint = COLOR_FAINT;
        button.faded = LOCKED_FADE;
    }
    return button;
}

void palette_suit(struct tray *tray) {
    const struct editor *editor = &tray->editor;
    const struct card *selected = plan_card(&editor->plan, tray->cursor);
    struct button *buttons = tray->palette.buttons;
    tray->palette.count = TOOL_END;
    for (int use = 0; use < TOOL_END; use++) {
        buttons[use] = use < CARD_KIND_COUNT ? card_button(tray, (enum card_kind)use) : TOOLS[use];
        buttons[use].upright = true;
    }

    struct button *change = &buttons[TOOL_CHANGE];
    if (!selected) {
        change->disabled = buttons[TOOL_REMOVE].disabled = true;
    } else if (selected->kind == CARD_REPEAT) {
        change->label = "Times";
        change->icon = ICON_REPEAT;
    } else if (card_has_color(selected->kind)) {
        change->label = "Colour";
        change->icon = SIGNS[selected->event].icon;
        change->disabled = editor->allowance.color_count == 1;
    }
    buttons[TOOL_SPAN].hidden = !editor->allowance.offered[CARD_UNTIL];
    buttons[TOOL_SPAN].disabled = !selected || selected->kind != CARD_UNTIL;
    buttons[TOOL_UNDO].disabled = editor->undo_count == 0;
    buttons[TOOL_REDO].disabled = editor->redo_count == 0;

    for (int use = 0; buttons[tray->palette.focus].hidden; use++) {
        tray->palette.focus = use;
    }
}

/* Cards go from the left, in line with the columns, and tools from the right, if there is room. In
 * two rows, the cards that would crowd the first join the tools in the second. */
void palette_lay_out(struct tray *tray) {
    struct button *buttons = tray->palette.buttons;
    struct rect row = tray->foot;
    int cards = buttons_shown(buttons, CARD_KIND_COUNT);
    int tools = buttons_shown(buttons, TOOL_END) - cards;
    if (row.height > BUTTON_HEIGHT) {
        int split = CARD_KIND_COUNT;
        while (buttons_shown(buttons, split) > MOST_IN_A_NARROW_ROW) {
            split--;
        }
        float height = (row.height - CARD_SPACING) / 2;
        buttons_arrange(buttons, split, TOOL_END, rect_cut_top(&row, height));
        buttons_arrange(buttons + split, TOOL_END - split, TOOL_END, rect_cut_bottom(&row, height));
    } else if (CARD_PITCH * (float)cards + TOOL_PITCH * (float)tools < tray->cards.width) {
        rect_cut_left(&row, tray->cards.x - row.x);
        buttons_arrange(buttons, CARD_KIND_COUNT, cards,
                        rect_cut_left(&row, CARD_PITCH * (float)cards));
        buttons_arrange(buttons + CARD_KIND_COUNT, TOOL_END - CARD_KIND_COUNT, tools,
                        rect_cut_right(&row, TOOL_PITCH * (float)tools));
    } else {
        menu_spread(&tray->palette, row);
    }
    tray->palette.faded = 1 - tray->opacity * fmaxf(2 * tray->editable - 1, 0);
}

/* The cards that take a colour show the one that they would get. */
static void draw_buttons(const struct tray *tray) {
    const struct button *buttons = tray->palette.buttons;
    if (buttons[0].rect.x >= tray->cards.x) {
        draw_text_in(tray->ui->canvas, "Add", rect_moved(tray->foot, GAP, 0),
                     text_bold(TEXT_SMALL, COLOR_MUTED));
    }
    menu_draw(tray->ui, &tray->palette);
    for (enum card_kind kind = 0; kind < CARD_KIND_COUNT; kind++) {
        struct rect rect = buttons[kind].rect;
        if (card_has_color(kind) && !buttons[kind].hidden) {
            ui_draw_icon(tray->ui, SIGNS[tray->event].icon,
                         (struct point){rect.x + rect.width - GAP, rect.y + GAP}, EVENT_SIZE,
                         SIGNS[tray->event].tint);
        }
    }
}

static void draw_legend(const struct ui *ui, struct rect area) {
    const struct {
        const char *word;
        const char *meaning;
        struct card_look look;
    } entries[] = {
        {"Running", "", {.color = COLOR_ACCENT, .running = 1, .progress = 1}},
        {"Held", "behind a blocking card", {.color = COLOR_ACCENT}},
        {"Finished", "", {.color = COLOR_ACCENT, .finished = 1}},
        {"Unplayed", "never reached", {.color = COLOR_ACCENT, .unreached = 1}},
    };
    struct point pen = {area.x + GAP, area.y + TARGET_SIZE / 2 + 2};
    for (size_t i = 0; i < sizeof entries / sizeof *entries; i++) {
        if (area.height > BUTTON_HEIGHT && i == 2) {
            pen = (struct point){area.x + GAP, pen.y + TARGET_SIZE};
        }
        struct rect sample = {pen.x, pen.y - SAMPLE_HEIGHT / 2, SAMPLE_WIDTH, SAMPLE_HEIGHT};
        card_draw_body(ui, &entries[i].look, sample);
        pen.x += SAMPLE_WIDTH + GAP;
        pen.x += draw_text(ui->canvas, entries[i].word, pen, text_bold(TEXT_SMALL, COLOR_TEXT));
        pen.x += GAP / 2;
        pen.x += MARGIN + draw_text(ui->canvas, entries[i].meaning, pen,
                                    text_regular(TEXT_SMALL, COLOR_MUTED));
    }
}

/* One fades out before the other fades in. */
void palette_draw(const struct tray *tray) {
    draw_push(tray->ui->canvas, 0, 0, fabsf(2 * tray->editable - 1));
    if (tray->editable > 0.5f) {
        draw_buttons(tray);
    } else {
        draw_legend(tray->ui, tray->foot);
    }
    draw_pop(tray->ui->canvas);
}
