/* Answers keys and the pointer, from the spots that the last picture left. */
#include "state.h"

#include <math.h>
#include <string.h>

#define DRAG_DISTANCE 5.0f
#define SLIDER_NUDGE 0.03f
#define ROWS_A_NOTCH 3.0f

/* ---- Keys ---- */

static float gap_between(float a, float a_size, float b, float b_size) {
    return fmaxf(0, fmaxf(b - a - a_size, a - b - b_size));
}

/* Straight ahead beats near but off to one side. */
static void move_focus(act_inspector *self, act_inspector_key key) {
    act_rect from = self->focus.rect;
    float least = INFINITY;
    for (const spot *next = self->spots; next < self->spots + self->spot_count; next++) {
        act_rect to = next->rect;
        float ahead = key == ACT_PRESS_UP     ? from.y - to.y - to.height
                      : key == ACT_PRESS_DOWN ? to.y - from.y - from.height
                      : key == ACT_PRESS_LEFT ? from.x - to.x - to.width
                                              : to.x - from.x - from.width;
        float aside = key <= ACT_PRESS_DOWN ? gap_between(from.x, from.width, to.x, to.width)
                                            : gap_between(from.y, from.height, to.y, to.height);
        float distance = ahead + 8 * aside + hypotf(to.x - from.x, to.y - from.y) / 100;
        if (ahead > -1 && distance < least && next->kind != SPOT_POINTER_ONLY) {
            least = distance;
            self->focus = *next;
        }
    }
}

static float rows_to_move(const pane *moved, act_inspector_key key, float step) {
    float page = fmaxf(1, floorf(moved->rect.height / moved->row_height) - 1);
    const float moves[] = {[ACT_PRESS_UP] = -step,
                           [ACT_PRESS_DOWN] = step,
                           [ACT_PRESS_PAGE_UP] = -page,
                           [ACT_PRESS_PAGE_DOWN] = page,
                           [ACT_PRESS_HOME] = -(float)moved->count,
                           [ACT_PRESS_END] = (float)moved->count};
    return moves[key];
}

static void go_left(act_inspector *self) {
    if (has_subject(self)) {
        act__choose_mark(self, NULL);
    } else if (self->selected.has_children && !self->selected.is_folded) {
        act__fold_row(self, true);
    } else if (self->view == VIEW_NOW) {
        int parent = self->selected_number;
        while (parent > 0 && self->rows[parent].depth >= self->selected.depth) {
            parent--;
        }
        act__select_row(self, parent);
    }
}

static void walk_rows(act_inspector *self, act_inspector_key key) {
    self->is_following = false;
    self->picked = (bar){0};
    if (key == ACT_PRESS_LEFT) {
        go_left(self);
    } else if (key == ACT_PRESS_RIGHT && self->view == VIEW_TUNING) {
        act__edit_selected(self, 0);
    } else if (key == ACT_PRESS_RIGHT && self->selected.is_folded) {
        act__fold_row(self, false);
    } else if (key == ACT_PRESS_RIGHT || (key == ACT_PRESS_UP && self->selected_number == 0)) {
        move_focus(self, key == ACT_PRESS_UP ? ACT_PRESS_UP : ACT_PRESS_DOWN);
    } else {
        act__select_row(self, self->selected_number + (int)rows_to_move(&self->list, key, 1));
    }
}

static void navigate(act_inspector *self, act_inspector_key key) {
    spot *focus = &self->focus;
    bool is_sideways = key == ACT_PRESS_LEFT || key == ACT_PRESS_RIGHT;
    self->shows_focus = true;
    if (focus->pane == &self->list) {
        walk_rows(self, key);
    } else if (focus->pane && key == ACT_PRESS_LEFT) {
        move_focus(self, ACT_PRESS_UP);
    } else if (focus->pane) {
        focus->pane->top += rows_to_move(focus->pane, key, ROWS_A_NOTCH);
    } else if (focus->kind == SPOT_SLIDER && is_sideways) {
        focus->level =
            within(focus->level + (key == ACT_PRESS_LEFT ? -1.0f : 1.0f) * SLIDER_NUDGE, 0, 1);
        focus->drag(self, focus->value, (act_point){focus->level, 0});
    } else if (key <= ACT_PRESS_RIGHT) {
        move_focus(self, key);
    }
}

/* A control that is no longer drawn hands the focus to the list or, in the editor, to a slider. */
static void keep_focus_in_sight(act_inspector *self) {
    const spot *heir = NULL;
    for (const spot *next = self->spots + self->spot_count; next-- > self->spots;) {
        if (is_same_spot(next, &self->focus)) {
            return;
        }
        heir = next->pane == &self->list || next->kind == SPOT_SLIDER ? next : heir;
    }
    self->focus = heir ? *heir : self->focus;
}

static bool edit_filter(act_inspector *self, act_inspector_key key) {
    size_t length = strlen(self->filter);
    while (length > 0 && (self->filter[--length] & 0xc0) == 0x80) {
        /* A UTF-8 letter goes whole. */
    }
    if (key != ACT_PRESS_ENTER) {
        self->filter[key == ACT_PRESS_ESCAPE ? 0 : length] = '\0';
    }
    if (key != ACT_PRESS_BACKSPACE) {
        self->focus = (spot){.pane = &self->list};
    }
    self->rests = 0;
    return true;
}

bool act_inspector_press(act_inspector *inspector, act_inspector_key key) {
    act_inspector *self = inspector;
    if (!self || (!self->is_open && key != ACT_PRESS_TOGGLE)) {
        return false;
    }
    if (key >= ACT_PRESS_SLOW) {
        act__command(self, (int)key);
        return true;
    }
    if (!self->has_keys) {
        return false;
    }
    act__gather_rows(self);
    keep_focus_in_sight(self);
    if (key <= ACT_PRESS_END) {
        navigate(self, key);
        return true;
    }
    if (self->focus.kind == SPOT_FILTER) {
        return edit_filter(self, key);
    }
    bool presses =
        key == ACT_PRESS_ENTER && self->shows_focus && self->focus.press && !self->focus.pane;
    if (presses) {
        self->focus.press(self, self->focus.value);
    }
    return presses;
}

bool act_inspector_type(act_inspector *inspector, const char *text) {
    act_inspector *self = inspector;
    if (!self || !self->has_keys || self->focus.kind != SPOT_FILTER) {
        return false;
    }
    size_t length = strlen(self->filter);
    if (length + strlen(text) < sizeof self->filter) {
        act__say(&(writer){self->filter, sizeof self->filter, length}, "%s", text);
        self->rests = 0;
    }
    return true;
}

/* ---- The pointer ---- */

static spot spot_at(const act_inspector *self, act_point at) {
    for (const spot *next = self->spots + self->spot_count; next-- > self->spots;) {
        /* A knob hangs over the end of its slider. */
        if (rect_has(act__inset(next->rect, next->drag && !next->value ? -GAP : 0, 0), at)) {
            return *next;
        }
    }
    return (spot){.kind = SPOT_POINTER_ONLY};
}

static void drag(act_inspector *self, act_point from) {
    const spot *held = &self->held;
    act_point at = self->pointer;
    if (held->drag) {
        held->drag(self, held->value,
                   (act_point){(at.x - held->rect.x) / held->rect.width,
                               (at.y - held->rect.y) / held->rect.height});
    } else if (held->pane && self->is_dragging) {
        held->pane->top -= (at.y - from.y) / held->pane->row_height;
        self->is_following = false;
    }
    self->is_dragging |=
        held->drag || hypotf(at.x - self->pressed_at.x, at.y - self->pressed_at.y) > DRAG_DISTANCE;
}

/* A tap that picks a thing does not also press it. The next one does. Until its first touch, a
 * finger is taken for a mouse, which may have picked the thing by arriving there. */
static bool press_down(act_inspector *self, bool was_touch) {
    bool has_picked = !is_editing(self) && (act__point_at_marks(self, self->pointer) ||
                                            (!was_touch && has_subject(self)));
    self->has_keys = rect_has(self->panel, self->pointer);
    self->has_press = self->has_keys || (has_picked && self->is_touch);
    self->shows_focus = self->is_dragging = false;
    self->pressed_at = self->pointer;
    self->held = spot_at(self, self->pointer);
    if (self->held.kind != SPOT_POINTER_ONLY) {
        bool keeps_focus = self->held.pane || self->held.kind != SPOT_BUTTON;
        self->focus = keeps_focus ? self->held : (spot){.pane = &self->list};
    }
    drag(self, self->pointer);
    return self->has_press;
}

bool act_inspector_point(act_inspector *inspector, act_pointer what, act_point at) {
    act_inspector *self = inspector;
    if (!self) {
        return false;
    }
    act_point from = self->pointer;
    bool had_press = self->has_press;
    self->pointer = at;
    self->has_press &= what != ACT_POINTER_UP;
    if (what == ACT_POINTER_DOWN || what == ACT_POINTER_TOUCH) {
        bool was_touch = self->is_touch;
        self->is_touch = what == ACT_POINTER_TOUCH;
        return self->is_open && press_down(self, was_touch);
    }
    if (had_press && what == ACT_POINTER_MOVE) {
        drag(self, from);
    } else if (had_press && self->held.press && rect_has(self->held.rect, at) &&
               !(self->held.pane && self->is_dragging)) {
        self->held.press(self, self->held.value);
    } else if (self->is_open && what == ACT_POINTER_MOVE && !self->is_touch && !is_editing(self)) {
        act__point_at_marks(self, at);
    }
    return had_press;
}

bool act_inspector_scroll(act_inspector *inspector, float notches_up) {
    act_inspector *self = inspector;
    if (!self || !self->is_open || !rect_has(self->panel, self->pointer)) {
        return false;
    }
    pane *moved =
        rect_has(self->list.rect, self->pointer) && !is_editing(self) ? &self->list : &self->source;
    moved->top -= notches_up * ROWS_A_NOTCH;
    self->is_following &= notches_up == 0;
    return true;
}
