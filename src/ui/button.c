/* How a button looks, and a slider on its face. */
#include "ui/menu.h"

#define LIP 3.0f /* the dark edge under a button, into which it sinks */

struct rect button_rect(const struct ui *ui, const struct button *button) {
    return rect_moved(button->rect, ui_motion(ui, button->offset.x),
                      ui_motion(ui, button->offset.y));
}

struct rect button_draw_body(const struct ui *ui, const struct button *button) {
    struct rect whole = button_rect(ui, button);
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

/* The label goes under the icon, and the shortcut in the corner, each only if it fits. */
static void draw_upright(const struct ui *ui, const struct button *button, struct rect face,
                         struct color ink, struct color soft_ink) {
    struct point middle = rect_center(face);
    struct text_style style = text_centered(text_regular(TEXT_TINY, ink));
    if (text_width(ui->canvas, button->label, style) <= face.width + GAP / 2) {
        draw_text(ui->canvas, button->label, (struct point){middle.x, middle.y + 1.5f * GAP},
                  style);
        middle.y -= GAP - 1;
    }
    ui_draw_icon(ui, button->icon, middle, ICON_SIZE,
                 button->tint.alpha > 0 ? button->tint : soft_ink);

    struct phrase key = key_name(ui, button->key, button->pad_button);
    style = text_regular(TEXT_TINY, soft_ink);
    float room = fmaxf((face.width - ICON_SIZE - GAP) / 2, TEXT_SMALL); /* a letter always fits */
    if (!button->disabled && text_width(ui->canvas, key.text, style) <= room) {
        draw_text(ui->canvas, key.text, (struct point){face.x + GAP / 2, face.y + GAP}, style);
    }
}

/* The icon, the label and, if it fits, the shortcut. A label by itself goes in the middle. */
static void draw_in_a_line(const struct ui *ui, const struct button *button, struct rect face,
                           struct color ink, struct color soft_ink) {
    float padding = button->compact ? GAP : 1.5f * GAP;
    struct text_style style = text_bold(button->compact ? TEXT_SMALL : TEXT_BODY, ink);
    struct rect line = face;
    rect_cut_left(&line, padding);
    rect_cut_right(&line, button->compact ? GAP / 2 : padding);
    if (button->icon != ICON_NONE) {
        struct rect place = rect_cut_left(&line, ICON_SIZE);
        ui_draw_icon(ui, button->icon, rect_center(place), ICON_SIZE, soft_ink);
        rect_cut_left(&line, padding - 2);
    }
    struct phrase key = key_name(ui, button->key, button->pad_button);
    float room = line.width - text_width(ui->canvas, button->label, style) - GAP / 2;
    if (key.text[0] != '\0' && keycap_width(ui, key.text) <= room) {
        struct rect cap = rect_cut_right(&line, keycap_width(ui, key.text));
        keycap_draw(ui, key.text, (struct point){cap.x, rect_center(cap).y}, soft_ink);
    } else if (button->icon == ICON_NONE) {
        line = face;
        style.align = ALIGN_CENTER;
    }
    draw_text_in(ui->canvas, button->label, line, style);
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
    } else if (button->upright) {
        draw_upright(ui, button, face, ink, soft_ink);
    } else {
        draw_in_a_line(ui, button, face, ink, soft_ink);
    }
}

void slider_draw(const struct ui *ui, struct rect track, float share, struct color color) {
    float radius = track.height / 2;
    draw_rect(ui->canvas, track, radius, COLOR_WELL);
    track.width -= (1 - share) * (track.width - track.height);
    draw_rect(ui->canvas, track, radius, color_faded(color, fminf(10 * share, 1)));
    struct point handle = rect_center(rect_cut_right(&track, track.height));
    draw_circle(ui->canvas, handle, fmaxf(radius - 3, 5), COLOR_TEXT);
}
