/* The few things of which the panel is made. Only a pass that draws reaches the host's canvas. */
#include "state.h"

#include <stdlib.h>
#include <string.h>

#define SCROLL_BAR_WIDTH 10.0f
#define COPIED_SECONDS 1.5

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

/* ---- Drawing ---- */

float act__measure(const act_inspector *self, const char *text, act_font font) {
    return self->host.measure(self->host.user, text, font);
}

void act__fill(act_inspector *self, act_rect rect, float radius, uint32_t ink) {
    float shorter = fminf(rect.width, rect.height);
    if (self->pass == PASS_DRAW && shorter > 0) {
        self->host.rect(self->host.user, rect, fminf(radius, shorter / 2), ink);
    }
}

void act__line(act_inspector *self, act_point from, act_point to, uint32_t ink) {
    if (self->pass == PASS_DRAW) {
        self->host.line(self->host.user, from, to, ink);
    }
}

void act__clip(act_inspector *self, const act_rect *rect_or_null) {
    if (self->pass == PASS_DRAW) {
        self->host.clip(self->host.user, rect_or_null);
    }
}

void act__frame(act_inspector *self, act_rect rect, uint32_t ink) {
    for (int side = -2; side <= 2; side += 4) {
        act__fill(self, act__cut_across(&rect, (float)side), 0, ink);
        act__fill(self, act__cut_down(&rect, (float)side), 0, ink);
    }
}

void act__label(act_inspector *self, act_rect *area, const char *text, act_font font,
                uint32_t ink) {
    for (size_t length = strlen(text); length > 0; length--) {
        if ((text[length] & 0xc0) == 0x80) {
            continue; /* that is inside a UTF-8 letter */
        }
        phrase shown = act__phrase("%.*s%s", (int)length, text, text[length] ? "..." : "");
        float width = act__measure(self, shown.text, font);
        if (width <= area->width) {
            act_point at = {area->x, middle_of(*area).y};
            if (self->pass == PASS_DRAW) {
                self->host.text(self->host.user, shown.text, at, font, ink);
            }
            act__cut_down(area, width + GAP);
            return;
        }
        length = 1 + (size_t)((float)(length - 1) * area->width / width);
    }
}

void act__chip(act_inspector *self, act_rect rect, const char *text, uint32_t face, uint32_t ink) {
    act__fill(self, rect, fminf(7, rect.height / 3), face);
    float spare = rect.width - act__measure(self, text, ACT_FONT_BOLD);
    act__cut_down(&rect, fmaxf(0, floorf(spare / 2)));
    act__label(self, &rect, text, ACT_FONT_BOLD, ink);
}

void act__paragraph(act_inspector *self, act_rect *area, const char *text, uint32_t ink) {
    for (text += strspn(text, " "); *text && area->height >= LINE_HEIGHT;
         text += strspn(text, " ")) {
        act_rect place = act__cut_across(area, LINE_HEIGHT);
        size_t length = area->height < LINE_HEIGHT ? strlen(text) : strcspn(text, " ");
        while (text[length]) {
            size_t longer = length + 1 + strcspn(text + length + 1, " ");
            phrase tried = act__phrase("%.*s", (int)longer, text);
            if (act__measure(self, tried.text, ACT_FONT_PLAIN) > place.width) {
                break;
            }
            length = longer;
        }
        act__label(self, &place, act__phrase("%.*s", (int)length, text).text, ACT_FONT_PLAIN, ink);
        text += length;
    }
}

/* ---- Controls ---- */

void act__add_stop(act_inspector *self, act_rect rect) {
    if (self->stop_count < MOST_STOPS) {
        self->stops[self->stop_count++] = rect;
    }
}

bool act__takes(act_inspector *self, act_rect rect, act_inspector_key key) {
    bool takes = self->pass == PASS_KEY && self->key == key && rect_has(rect, self->focus);
    self->pass = takes ? PASS_IDLE : self->pass;
    return takes;
}

bool act__is_clicked(const act_inspector *self, act_rect rect) {
    return self->pass == PASS_CLICK && rect_has(rect, self->pressed_at) &&
           rect_has(rect, self->pointer);
}

bool act__is_dragged(const act_inspector *self, act_rect rect) {
    return self->pass == PASS_DRAG && rect_has(rect, self->pressed_at);
}

bool act__button(act_inspector *self, act_rect rect, const char *text, bool is_on) {
    uint32_t face = !self->is_touch && rect_has(rect, self->pointer) ? INK_EDGE : INK_RAISED;
    act__chip(self, act__inset(rect, 2, 2), text, is_on ? INK_ACCENT : face,
              is_on ? INK_WELL : INK_TEXT);
    act__add_stop(self, rect);
    if (act__is_clicked(self, rect)) {
        self->focus = NOWHERE; /* so the arrows go on walking the rows */
        return true;
    }
    return self->shows_focus && act__takes(self, rect, ACT_PRESS_ENTER);
}

bool act__tool(act_inspector *self, act_rect *strip, const char *text, bool is_on) {
    float width = ceilf(act__measure(self, text, ACT_FONT_BOLD)) + 2 * GAP;
    return act__button(self, act__cut_down(strip, -fmaxf(BUTTON_HEIGHT, width)), text, is_on);
}

bool act__copy_tool(act_inspector *self, act_rect *strip, const char *text) {
    bool has_copied = self->copied == text && self->clock < self->copied_until;
    if (!self->host.copy || !act__tool(self, strip, has_copied ? "Copied" : text, false)) {
        return false;
    }
    self->copied = text;
    self->copied_until = self->clock + COPIED_SECONDS;
    return true;
}

void act__copy(act_inspector *self, size_t (*write)(const act_inspector *, char *, size_t)) {
    size_t size = write(self, NULL, 0) + 1;
    char *text = malloc(size);
    if (text) {
        write(self, text, size);
        self->host.copy(self->host.user, text);
    }
    free(text);
}

act_rect act__begin_pane(act_inspector *self, pane *begun, act_rect rect) {
    begun->rect = rect;
    act__add_stop(self, rect);
    act_rect rail = act__cut_down(&rect, -SCROLL_BAR_WIDTH);
    float count = (float)begun->count;
    float in_view = rect.height / begun->row_height;
    float top = begun->top;
    if (act__is_dragged(self, rail)) {
        top = count * (self->pointer.y - rail.y) / rail.height - in_view / 2;
    } else if ((act__is_dragged(self, rect) && self->is_dragging) ||
               (self->pass == PASS_WHEEL && rect_has(begun->rect, self->pointer))) {
        top -= self->scrolled / begun->row_height;
    }
    self->is_following &= top == begun->top;
    begun->top = within(top, 0, count - in_view);
    if (in_view < count) {
        act_rect thumb = act__inset(rail, 3, 0);
        thumb.height = fmaxf(20, rail.height * in_view / count);
        thumb.y += (rail.height - thumb.height) * begun->top / (count - in_view);
        act__fill(self, thumb, 2, INK_FAINT);
    }
    act__clip(self, &rect);
    float hidden = fmodf(begun->top, 1) * begun->row_height;
    return (act_rect){rect.x, roundf(rect.y - hidden), rect.width, begun->row_height};
}

int act__rows_asked(act_inspector *self, const pane *asked, bool is_at_top) {
    int page = (int)fmaxf(1, asked->rect.height / asked->row_height - 1);
    const int moves[ACT_PRESS_TOGGLE] = {
        [ACT_PRESS_UP] = is_at_top ? 0 : -1, [ACT_PRESS_DOWN] = 1,
        [ACT_PRESS_PAGE_UP] = -page,         [ACT_PRESS_PAGE_DOWN] = page,
        [ACT_PRESS_HOME] = -asked->count,    [ACT_PRESS_END] = asked->count};
    int move = moves[self->key];
    return move != 0 && act__takes(self, asked->rect, self->key) ? move : 0;
}
