/* Which buttons a level gets, where they lie and how they look. */
#include "game/tray/tray.h"

#include <math.h>

#define BUTTON_SPACING 4.0f
#define NARROW_ROW_HEIGHT 42.0f
#define CARD_PITCH 58.0f
#define TOOL_PITCH 72.0f
#define LABEL_WIDTH 80.0f
#define NARROWEST_IN_ONE_ROW 700.0f
#define EVENT_SIZE 10.0f
#define LOCKED_OPACITY 0.4f

enum {
    MOST_IN_A_NARROW_ROW = 9
};

static const struct button BUTTONS[TOOL_END] = {
    [CARD_LEFT] = {.key = 'a'},
    [CARD_UP] = {.key = 'w'},
    [CARD_DOWN] = {.key = 's'},
    [CARD_RIGHT] = {.key = 'd'},
    [CARD_WAIT] = {.key = 'e'},
    [CARD_FADE] = {.key = 'f'},
    [CARD_ZAP] = {.key = 'z'},
    [CARD_REPEAT] = {.key = 'r'},
    [CARD_EMIT] = {.key = 'g'},
    [CARD_AWAIT] = {.key = 'q'},
    [CARD_UNTIL] = {.key = 't'},
    [CARD_ROUTINE] = {.key = 'o'},
    [TOOL_CHANGE] = {.label = "Blocking", .icon = ICON_BLOCKING, .key = 'b', .pad_button = PAD_X},
    [TOOL_SPAN] = {.label = "Span", .icon = ICON_UNTIL, .key = 'y', .pad_button = PAD_LOOK_UP},
    [TOOL_REMOVE] = {.label = "Remove", .icon = ICON_TRASH, .key = KEY_DELETE, .pad_button = PAD_Y},
    [TOOL_UNDO] = {.label = "Undo", .icon = ICON_UNDO, .key = 'u', .pad_button = PAD_LEFT_TRIGGER},
    [TOOL_REDO] = {.label = "Redo", .icon = ICON_REDO},
    [TOOL_RESET] = {.label = "Reset", .icon = ICON_CLEAR},
};

/* The first chapter shows all of its cards, some of them locked, as a promise of what is to come.
 * Once there are more, only those on offer are shown. */
static bool is_shown(const struct allowance *allowance, int use) {
    if (use >= CARD_KIND_COUNT) {
        return use != TOOL_SPAN || allowance->offered[CARD_UNTIL];
    }
    bool has_later_cards = false;
    for (int kind = CARD_EMIT; kind < CARD_KIND_COUNT; kind++) {
        has_later_cards = has_later_cards || allowance->offered[kind];
    }
    return has_later_cards ? allowance->offered[use] : use < CARD_EMIT;
}

void palette_init(struct palette *palette) {
    for (int use = 0; use < TOOL_END; use++) {
        menu_add(&palette->menu, BUTTONS[use]);
    }
    palette->menu.focus = CARD_RIGHT;
}

void palette_open(struct palette *palette, const struct allowance *allowance) {
    struct menu *menu = &palette->menu;
    for (int use = 0; use < TOOL_END; use++) {
        menu->buttons[use].hidden = !is_shown(allowance, use);
    }
    for (int use = 0; menu->buttons[menu->focus].hidden; use++) {
        menu->focus = use;
    }
}

static void name_change_button(struct button *button, const struct card *selected) {
    button->label = BUTTONS[TOOL_CHANGE].label;
    button->icon = BUTTONS[TOOL_CHANGE].icon;
    if (selected && selected->kind == CARD_REPEAT) {
        button->label = "Times";
        button->icon = ICON_REPEAT;
    } else if (selected && card_has_color(selected->kind)) {
        button->label = "Colour";
        button->icon = event_icon(selected->event);
    }
}

void palette_suit(struct palette *palette, const struct editor *editor,
                  const struct card *selected) {
    struct button *buttons = palette->menu.buttons;
    name_change_button(&buttons[TOOL_CHANGE], selected);
    buttons[TOOL_CHANGE].disabled =
        !selected || (card_has_color(selected->kind) && editor->allowance.color_count == 1);
    buttons[TOOL_SPAN].disabled = !selected || selected->kind != CARD_UNTIL;
    buttons[TOOL_REMOVE].disabled = !selected;
    buttons[TOOL_UNDO].disabled = editor->undo_count == 0;
    buttons[TOOL_REDO].disabled = editor->redo_count == 0;
}

struct rect palette_rect(const struct palette *palette, int use) {
    return palette->menu.buttons[use].rect;
}

float palette_height(float width) {
    return width < NARROWEST_IN_ONE_ROW ? 2 * NARROW_ROW_HEIGHT + BUTTON_SPACING : BUTTON_HEIGHT;
}

/* Cards go from the left and tools from the right. When the level changes, each glides across. */
static void lay_out_row(const struct ui *ui, struct button **buttons, int cards, int count,
                        struct rect row) {
    float spacing = row.width / (float)count < BUTTON_HEIGHT ? BUTTON_SPACING / 2 : BUTTON_SPACING;
    row.width += spacing;
    for (int i = 0; i < count; i++) {
        float share = row.width / (float)(count - i);
        if (i == cards) {
            rect_cut_left(&row, fmaxf(share - TOOL_PITCH, 0) * (float)(count - i));
        }
        struct rect place = rect_cut_left(&row, fminf(share, i < cards ? CARD_PITCH : TOOL_PITCH));
        place.width -= spacing;
        buttons[i]->rect = ui_glide_rect(ui, &buttons[i]->rect, place);
    }
}

void palette_lay_out(const struct ui *ui, struct palette *palette, struct rect area) {
    struct button *shown[TOOL_END];
    int count = 0;
    int cards = 0;
    for (int use = 0; use < TOOL_END; use++) {
        struct button *button = &palette->menu.buttons[use];
        button->faded = ui_glow(ui, &button->faded, button->hidden);
        if (!button->hidden) {
            shown[count++] = button;
            cards += use < CARD_KIND_COUNT;
        }
    }
    float wanted = CARD_PITCH * (float)cards + TOOL_PITCH * (float)(count - cards);
    palette->area = area;
    palette->label = rect_cut_left(&area, area.width < wanted + LABEL_WIDTH ? 0 : LABEL_WIDTH);
    if (area.height > BUTTON_HEIGHT) {
        int top = cards < MOST_IN_A_NARROW_ROW ? cards : MOST_IN_A_NARROW_ROW;
        lay_out_row(ui, shown, top, top, rect_cut_top(&area, NARROW_ROW_HEIGHT));
        lay_out_row(ui, shown + top, cards - top, count - top,
                    rect_cut_bottom(&area, NARROW_ROW_HEIGHT));
    } else {
        lay_out_row(ui, shown, cards, count, area);
    }
}

void palette_draw(const struct ui *ui, const struct palette *palette,
                  const struct allowance *allowance, struct color color, enum event_color event) {
    if (palette->label.width > 0) {
        draw_text_in(ui->canvas, "Add", rect_moved(palette->label, GAP, 0),
                     text_bold(TEXT_SMALL, COLOR_MUTED));
    }
    for (int i = 0; i < palette->menu.count; i++) {
        const struct button *button = &palette->menu.buttons[i];
        enum card_kind kind = (enum card_kind)i;
        bool is_card = i < CARD_KIND_COUNT;
        bool is_locked = is_card ? !allowance->offered[kind] : button->disabled;
        if (button->faded >= 1) {
            continue;
        }
        draw_push(ui->canvas, 0, 0,
                  (1 - button->faded) * (is_locked && !button->is_focused ? LOCKED_OPACITY : 1));
        struct rect face = button_draw_body(ui, button);
        if (!is_card) {
            card_draw_symbol(ui, face, button->icon, button->label, COLOR_SOFT);
        } else if (is_locked) {
            card_draw_symbol(ui, face, ICON_LOCK, card_label(kind), COLOR_FAINT);
        } else {
            card_draw_symbol(ui, face, card_icon(kind), card_label(kind), color);
        }
        if (is_card && card_has_color(kind)) {
            struct point corner = {face.x + face.width - GAP, face.y + GAP};
            ui_draw_icon(ui, event_icon(event), corner, EVENT_SIZE, event_tint(event));
        }
        if (!is_locked) {
            card_draw_corner(ui, face, key_name(ui, button->key, button->pad_button).text);
        }
        draw_pop(ui->canvas);
    }
}
