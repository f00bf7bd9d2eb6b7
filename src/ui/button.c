/* How a button answers the player, and how it looks. */
#include "ui/menu.h"

#include "ui/presses.h"

#define PRESS_SECONDS 0.25
#define LIP 3.0f /* the dark edge under a button, into which it sinks */

void button_press(struct ui *ui, struct button *button) {
    ui_animate(ui, ui_flash(ui, &button->press, 1, PRESS_SECONDS));
    sound_play(ui->sound, SOUND_PRESS);
}

static struct rect drawn_rect(const struct ui *ui, const struct button *button) {
    return rect_moved(button->rect, ui_motion(ui, button->offset.x),
                      ui_motion(ui, button->offset.y));
}

bool button_update(struct ui *ui, struct button *button, bool has_focus, float opacity) {
    struct rect rect = drawn_rect(ui, button);
    bool using_mouse = input_last_device(ui->input) == DEVICE_MOUSE;
    bool pointed_at = rect_contains(rect, input_mouse(ui->input).position);
    button->is_hovered = using_mouse && pointed_at && !button->disabled;
    button->is_focused = has_focus && !using_mouse;

    bool pressed = ui_take_click(ui, button, rect, opacity * (1 - button->faded)) ||
                   input_take_either(ui->input, button->key, button->pad_button) ||
                   (has_focus && input_take_either(ui->input, KEY_ENTER, PAD_A));
    if (pressed && button->disabled) {
        sound_play(ui->sound, SOUND_REFUSE);
        return false;
    }
    if (pressed) {
        button_press(ui, button);
    }
    return pressed;
}

struct rect button_draw_body(const struct ui *ui, const struct button *button) {
    struct rect whole = drawn_rect(ui, button);
    XRAY(ui, whole, button->label ? button->label : "button", button);
    struct rect face = whole;
    face.height -= LIP;
    face.y += LIP * button->press;

    float focus = ui_glow(ui, &button->is_focused, button->is_focused);
    float light = 0.09f * ui_glow(ui, &button->is_hovered, button->is_hovered) + 0.05f * focus;
    struct color fill = button->primary ? COLOR_ACCENT : COLOR_RAISED;
    struct color lip = color_mix(fill, COLOR_BLACK, 0.45f);
    struct rect under = {whole.x, face.y + LIP, whole.width, whole.y + face.height - face.y};
    draw_rect(ui->canvas, under, RADIUS_CONTROL, lip);
    draw_rect(ui->canvas, face, RADIUS_CONTROL,
              color_mix(fill, COLOR_WHITE, light + 0.2f * button->press));
    draw_outline(ui->canvas, rect_inset(whole, -3), RADIUS_CONTROL + 3, 2,
                 color_faded(COLOR_TEXT, focus));
    return face;
}

/* Only if it fits beside the label. */
static void draw_shortcut(const struct ui *ui, const struct button *button, struct rect *face,
                          struct color ink, float label_width) {
    struct key_name name = key_name(ui, button->key, button->pad_button);
    bool fits = label_width + keycap_width(ui, name.text) + GAP / 2 <= face->width;
    if (name.text[0] != '\0' && fits) {
        struct rect cap = rect_cut_right(face, keycap_width(ui, name.text));
        keycap_draw(ui, name.text, (struct point){cap.x, rect_center(cap).y}, ink);
    }
}

void button_draw(const struct ui *ui, const struct button *button) {
    struct rect face = button_draw_body(ui, button);
    struct color ink = button->primary ? COLOR_GROUND : COLOR_TEXT;
    struct color soft_ink = button->primary ? COLOR_GROUND : COLOR_MUTED;
    if (button->disabled) {
        ink = soft_ink = color_faded(COLOR_FAINT, 0.8f);
    }
    if (!button->label) {
        ui_draw_icon(ui, button->icon, rect_center(face), ICON_SIZE, ink);
        return;
    }

    if (button->upright) {
        struct point middle = rect_center(face);
        ui_draw_icon(ui, button->icon, (struct point){middle.x, middle.y - GAP + 1}, ICON_SIZE,
                     soft_ink);
        draw_text(ui->canvas, button->label, (struct point){middle.x, middle.y + 1.5f * GAP - 1},
                  text_centered(text_regular(TEXT_TINY, ink)));
        return;
    }

    float padding = button->compact ? GAP : 1.5f * GAP;
    struct text_style style = text_bold(button->compact ? TEXT_SMALL : TEXT_BODY, ink);
    if (button->icon == ICON_NONE && (button->key == KEY_NONE || ui_is_touched(ui))) {
        draw_text_in(ui->canvas, button->label, face, text_centered(style));
        return;
    }
    rect_cut_left(&face, padding);
    rect_cut_right(&face, button->compact ? GAP / 2 : padding);
    if (button->icon != ICON_NONE) {
        struct rect place = rect_cut_left(&face, ICON_SIZE);
        ui_draw_icon(ui, button->icon, rect_center(place), ICON_SIZE, soft_ink);
        rect_cut_left(&face, padding - 2);
    }
    draw_shortcut(ui, button, &face, soft_ink, text_width(ui->canvas, button->label, style));
    draw_text_in(ui->canvas, button->label, face, style);
}
