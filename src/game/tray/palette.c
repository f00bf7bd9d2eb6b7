/* Which buttons a level gets, where they lie and how they look. */
#include "game/tray/palette.h"

#include "game/tray/card_face.h"
#include "ui/hints.h"

#include <math.h>

#define BUTTON_SPACING 4.0f
#define NARROW_ROW_HEIGHT 42.0f
#define CARD_PITCH 58.0f
#define TOOL_PITCH 72.0f
#define LABEL_WIDTH 80.0f
#define NARROWEST_IN_ONE_ROW 700.0f
#define SIGNAL_SIZE 10.0f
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

static int find_button(const struct palette *palette, int use) {
    for (int i = 0; i < palette->menu.count; i++) {
        if (palette->uses[i] == use) {
            return i;
        }
    }
    return MENU_NOTHING;
}

void palette_open(struct ui *ui, struct palette *palette, const struct allowance *allowance) {
    int focused = palette->menu.count > 0 ? palette->uses[palette->menu.focus] : CARD_RIGHT;
    act_forget(ui->world, palette, sizeof *palette);
    *palette = (struct palette){0};
    for (int use = 0; use < TOOL_END; use++) {
        if (is_shown(allowance, use)) {
            palette->menu.focus = use == focused ? palette->menu.count : palette->menu.focus;
            palette->uses[palette->menu.count] = use;
            palette->card_count += use < CARD_KIND_COUNT;
            menu_add(&palette->menu, BUTTONS[use]);
        }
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
    for (int i = palette->card_count; i < palette->menu.count; i++) {
        struct button *button = &palette->menu.buttons[i];
        switch (palette->uses[i]) {
        case TOOL_CHANGE:
            name_change_button(button, selected);
            button->disabled =
                !selected || (card_has_color(selected->kind) && editor->allowance.color_count == 1);
            break;
        case TOOL_SPAN:
            button->disabled = !selected || selected->kind != CARD_UNTIL;
            break;
        case TOOL_REMOVE:
            button->disabled = !selected;
            break;
        case TOOL_UNDO:
            button->disabled = editor->undo_count == 0;
            break;
        case TOOL_REDO:
            button->disabled = editor->redo_count == 0;
            break;
        default:
            break;
        }
    }
}

struct rect palette_rect(const struct palette *palette, int use) {
    int button = find_button(palette, use);
    return button == MENU_NOTHING ? (struct rect){0} : palette->menu.buttons[button].rect;
}

enum card_kind palette_card_at(const struct palette *palette, struct point point) {
    for (int i = 0; i < palette->card_count; i++) {
        if (rect_contains(palette->menu.buttons[i].rect, point)) {
            return (enum card_kind)palette->uses[i];
        }
    }
    return CARD_KIND_COUNT;
}

float palette_height(float width) {
    return width < NARROWEST_IN_ONE_ROW ? 2 * NARROW_ROW_HEIGHT + BUTTON_SPACING : BUTTON_HEIGHT;
}

/* The buttons from `first` up to `end`: cards from the left and tools from the right. */
static void lay_out_row(struct palette *palette, int first, int end, struct rect row) {
    int tools_from = (int)clamp((float)palette->card_count, (float)first, (float)end);
    bool is_crowded = row.width / (float)(end - first) < BUTTON_HEIGHT;
    float spacing = is_crowded ? BUTTON_SPACING / 2 : BUTTON_SPACING;
    row.width += spacing;
    float card_pitch = fminf(CARD_PITCH, row.width / (float)(end - first));
    for (int i = first; i < tools_from; i++) {
        palette->menu.buttons[i].rect = rect_cut_left(&row, card_pitch);
    }
    for (int i = end - 1; i >= tools_from; i--) {
        float pitch = fminf(TOOL_PITCH, row.width / (float)(i + 1 - tools_from));
        palette->menu.buttons[i].rect = rect_cut_right(&row, pitch);
    }
    for (int i = first; i < end; i++) {
        palette->menu.buttons[i].rect.width -= spacing;
    }
}

void palette_lay_out(struct palette *palette, struct rect area) {
    int count = palette->menu.count;
    float wanted =
        CARD_PITCH * (float)palette->card_count + TOOL_PITCH * (float)(count - palette->card_count);
    palette->area = area;
    palette->label = rect_cut_left(&area, area.width < wanted + LABEL_WIDTH ? 0 : LABEL_WIDTH);
    if (area.height > BUTTON_HEIGHT) {
        int on_top = (int)fminf((float)palette->card_count, MOST_IN_A_NARROW_ROW);
        lay_out_row(palette, 0, on_top, rect_cut_top(&area, NARROW_ROW_HEIGHT));
        lay_out_row(palette, on_top, count, rect_cut_bottom(&area, NARROW_ROW_HEIGHT));
    } else {
        lay_out_row(palette, 0, count, area);
    }
}

/* A gamepad has no letters to press, and a finger has no keys at all. */
static void draw_key(const struct ui *ui, const struct button *button, struct rect face) {
    bool on_gamepad = input_last_device(ui->input) == DEVICE_GAMEPAD;
    struct key_name name = key_name(on_gamepad ? button->pad_button : button->key);
    if (!ui_is_touched(ui)) {
        card_draw_corner(ui, face, name.text);
    }
}

void palette_draw(const struct ui *ui, const struct palette *palette,
                  const struct allowance *allowance, struct color color, enum event_color signal) {
    if (palette->label.width > 0) {
        draw_text_in(ui->canvas, "Add", rect_moved(palette->label, GAP, 0),
                     text_bold(TEXT_SMALL, COLOR_MUTED));
    }
    for (int i = 0; i < palette->menu.count; i++) {
        const struct button *button = &palette->menu.buttons[i];
        enum card_kind kind = (enum card_kind)palette->uses[i];
        bool is_card = i < palette->card_count;
        bool is_locked = is_card ? !allowance->offered[kind] : button->disabled;
        draw_push(ui->canvas, 0, 0, is_locked ? LOCKED_OPACITY * (1 + button->focus.amount) : 1);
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
            ui_draw_icon(ui, event_icon(signal), corner, SIGNAL_SIZE, event_tint(signal));
        }
        if (!is_locked) {
            draw_key(ui, button, face);
        }
        draw_pop(ui->canvas);
    }
}
