/* The few things of which the panel is made, drawn through the host. */
#include "state.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#define SCROLL_BAR_WIDTH 10.0f

act_rect act__cut_across(act_rect *area, float height) {
    act_rect strip = *area;
    strip.height = fminf(fabsf(height), area->height);
    area->height -= strip.height;
    strip.y += height < 0 ? area->height : 0;
    area->y += height < 0 ? 0 : strip.height;
    return strip;
}

act_rect act__cut_down(act_rect *area, float width) {
    act_rect strip = *area;
    strip.width = fminf(fabsf(width), area->width);
    area->width -= strip.width;
    strip.x += width < 0 ? area->width : 0;
    area->x += width < 0 ? 0 : strip.width;
    return strip;
}

act_rect act__inset(act_rect rect, float x, float y) {
    return (act_rect){rect.x + x, rect.y + y, fmaxf(0, rect.width - 2 * x),
                      fmaxf(0, rect.height - 2 * y)};
}

void act__fill(act_inspector *self, act_rect rect, float radius, uint32_t color) {
    if (rect.width > 0 && rect.height > 0) {
        self->host.rect(self->host.user, rect, fminf(radius, fminf(rect.width, rect.height) / 2),
                        color);
    }
}

void act__frame(act_inspector *self, act_rect rect, uint32_t color) {
    for (int side = -2; side <= 2; side += 4) {
        act__fill(self, act__cut_across(&rect, (float)side), 0, color);
        act__fill(self, act__cut_down(&rect, (float)side), 0, color);
    }
}

void act__label(act_inspector *self, act_rect *area, const char *text, act_font font,
                uint32_t ink) {
    char shown[208];
    size_t length = strlen(text);
    length = length < sizeof shown - 4 ? length : sizeof shown - 4;
    while (length > 0) {
        if ((text[length] & 0xc0) == 0x80) { /* inside a UTF-8 letter */
            length--;
            continue;
        }
        act__say(WRITER(shown), "%.*s%s", (int)length, text, text[length] ? "..." : "");
        float width = self->host.measure(self->host.user, shown, font);
        if (width <= area->width) {
            act_point at = {area->x, area->y + area->height / 2};
            self->host.text(self->host.user, shown, at, font, ink);
            act__cut_down(area, width + GAP);
            return;
        }
        length = (size_t)((float)(length - 1) * area->width / width);
    }
}

/* Returns the height that it took. With no ink, it only measures. */
float act__paragraph(act_inspector *self, act_rect area, const char *text, uint32_t ink) {
    float top = area.y;
    text += strspn(text, " ");
    while (*text && area.height >= LINE_HEIGHT) {
        char line[200];
        size_t length = strcspn(text, " ");
        for (size_t longer = length; text[longer]; length = longer) {
            longer += 1 + strcspn(text + longer + 1, " ");
            act__say(WRITER(line), "%.*s", (int)longer, text);
            if (self->host.measure(self->host.user, line, ACT_FONT_PLAIN) > area.width) {
                break;
            }
        }
        act_rect place = act__cut_across(&area, LINE_HEIGHT);
        act__say(WRITER(line), "%.*s", (int)(area.height < LINE_HEIGHT ? strlen(text) : length),
                 text);
        if (ink) {
            act__label(self, &place, line, ACT_FONT_PLAIN, ink);
        }
        text += length + strspn(text + length, " ");
    }
    return area.y - top;
}

void act__add_spot(act_inspector *self, spot added) {
    if (self->spot_count < MOST_SPOTS) {
        self->spots[self->spot_count++] = added;
    }
    if (is_same_spot(&added, &self->focus)) {
        self->focus = added;
        if (self->has_keys && self->shows_focus && added.pane != &self->list) {
            act__frame(self, added.rect, INK_TEXT);
        }
    }
}

void act__button(act_inspector *self, act_rect rect, const char *text, bool is_on, press_fn press,
                 int value) {
    bool is_pointed_at = !self->is_touch && rect_has(rect, self->pointer);
    act_rect face = act__inset(rect, 2, 2);
    act__fill(self, face, 7, is_on ? INK_ACCENT : is_pointed_at ? INK_EDGE : INK_RAISED);
    float width = self->host.measure(self->host.user, text, ACT_FONT_BOLD);
    act__cut_down(&face, fmaxf(0, floorf((face.width - width) / 2)));
    act__label(self, &face, text, ACT_FONT_BOLD, is_on ? INK_WELL : INK_TEXT);
    act__add_spot(self, (spot){rect, press, .value = value});
}

static void drag_scroll_bar(act_inspector *self, int is_list, act_point share) {
    pane *moved = is_list ? &self->list : &self->source;
    moved->top = share.y * (float)moved->count - moved->rect.height / moved->row_height / 2;
    self->is_following = false;
}

act_rect act__begin_pane(act_inspector *self, pane *begun, act_rect rect, press_fn press) {
    begun->rect = rect;
    begun->top = within(begun->top, 0, (float)begun->count - rect.height / begun->row_height);
    act__add_spot(self, (spot){rect, press, .pane = begun});
    self->host.clip(self->host.user, &rect);
    float hidden = (begun->top - floorf(begun->top)) * begun->row_height;
    return (act_rect){rect.x, roundf(rect.y - hidden), rect.width - SCROLL_BAR_WIDTH,
                      begun->row_height};
}

void act__end_pane(act_inspector *self, pane *ended) {
    self->host.clip(self->host.user, NULL);
    act_rect area = ended->rect;
    act_rect rail = act__cut_down(&area, -SCROLL_BAR_WIDTH);
    float in_view = rail.height / ended->row_height;
    if (in_view < (float)ended->count) {
        act_rect thumb = act__inset(rail, 3, 0);
        thumb.height = fmaxf(20, rail.height * in_view / (float)ended->count);
        thumb.y += (rail.height - thumb.height) * ended->top / ((float)ended->count - in_view);
        act__fill(self, thumb, 2, INK_FAINT);
        act__add_spot(self, (spot){rail, .drag = drag_scroll_bar, .value = ended == &self->list,
                                   .kind = SPOT_POINTER_ONLY});
    }
}

void act__copy(act_inspector *self, size_t (*write)(const act_inspector *, char *, size_t)) {
    size_t size = write(self, NULL, 0) + 1;
    char *text = malloc(size);
    if (text) {
        write(self, text, size);
        self->host.copy(self->host.user, text);
        self->copied_until = self->clock + 1.5;
    }
    free(text);
}
