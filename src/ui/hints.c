/* Names keys and draws them as caps. */
#include "ui/ui.h"

#include <ctype.h>
#include <math.h>

#define KEYCAP_HEIGHT 22.0f
#define KEYCAP_PADDING 7.0f

static const char *const NAMES[KEY_COUNT] = {
    [KEY_SPACE] = "Space",
    [KEY_ENTER] = "Enter",
    [KEY_ESCAPE] = "Esc",
    [KEY_TAB] = "Tab",
    [KEY_DELETE] = "Del",
    [PAD_A] = "A",
    [PAD_B] = "B",
    [PAD_X] = "X",
    [PAD_Y] = "Y",
    [PAD_START] = "Start",
    [PAD_BACK] = "Back",
    [PAD_LEFT_STICK] = "LS",
    [PAD_LEFT_SHOULDER] = "LB",
    [PAD_RIGHT_SHOULDER] = "RB",
    [PAD_LEFT_TRIGGER] = "LT",
    [PAD_RIGHT_TRIGGER] = "RT",
};

struct phrase key_name(const struct ui *ui, int key, int pad_button) {
    key = input_last_device(ui->input) == DEVICE_GAMEPAD ? pad_button : key;
    bool is_letter = key > ' ' && key <= '~';
    if (ui_is_touched(ui) || (!is_letter && !NAMES[key])) {
        return (struct phrase){""};
    }
    return is_letter ? phrase_of("%c", toupper(key)) : phrase_of("%s", NAMES[key]);
}

float keycap_width(const struct ui *ui, const char *name) {
    float text = text_width(ui->canvas, name, text_bold(TEXT_TINY, COLOR_TEXT));
    return fmaxf(KEYCAP_HEIGHT, text + 2 * KEYCAP_PADDING);
}

float keycap_draw(const struct ui *ui, const char *name, struct point at, struct color ink) {
    struct rect cap = {at.x, at.y - KEYCAP_HEIGHT / 2, keycap_width(ui, name), KEYCAP_HEIGHT};
    draw_rect(ui->canvas, cap, 6, color_faded(ink, 0.14f));
    draw_text(ui->canvas, name, rect_center(cap), text_centered(text_bold(TEXT_TINY, ink)));
    return cap.width;
}

void hints_draw(const struct ui *ui, struct rect row) {
    bool on_gamepad = input_last_device(ui->input) == DEVICE_GAMEPAD;
    struct point pen = {row.x, rect_center(row).y};
    struct text_style style = text_regular(TEXT_SMALL, COLOR_MUTED);
    for (const struct hint *hint = ui->hints; hint && hint->label; hint++) {
        const char *name = on_gamepad ? hint->button : hint->key;
        float room = row.x + row.width - pen.x - text_width(ui->canvas, hint->label, style);
        if (name && keycap_width(ui, name) + GAP <= room) {
            pen.x += keycap_draw(ui, name, pen, COLOR_TEXT) + GAP;
            pen.x += draw_text(ui->canvas, hint->label, pen, style) + 2 * GAP;
        }
    }
}
