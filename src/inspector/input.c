/* Decides whether an input is the inspector's, and gives the panel a pass to answer it. */
#include "state.h"

#include <string.h>

#define DRAG_DISTANCE 5.0f
#define NOTCH_HEIGHT 60.0f

/* ---- Keys ---- */

/* Puts the focus in the middle of its control, where a small change of layout leaves it on that. */
static act_rect find_focus(act_inspector *self) {
    act_rect found = self->home;
    for (int i = 0; i < self->stop_count; i++) {
        found = rect_has(self->stops[i], self->focus) ? self->stops[i] : found;
    }
    self->focus = middle_of(found);
    return found;
}

/* Straight ahead beats near but off to one side. Returns false if nothing lies that way. */
static bool move_focus(act_inspector *self, act_inspector_key key) {
    act_rect from = find_focus(self);
    float least = INFINITY;
    for (int i = 0; i < self->stop_count; i++) {
        act_rect to = self->stops[i];
        float above = from.y - to.y - to.height;
        float below = to.y - from.y - from.height;
        float left = from.x - to.x - to.width;
        float right = to.x - from.x - from.width;
        const float ahead[] = {above, below, left, right}; /* in the order of the keys */
        float aside = key <= ACT_PRESS_DOWN ? fmaxf(left, right) : fmaxf(above, below);
        float apart = hypotf(to.x - from.x, to.y - from.y);
        float distance = ahead[key] + 8 * fmaxf(0, aside) + apart / 100;
        if (ahead[key] > -1 && distance < least) {
            least = distance;
            self->focus = middle_of(to);
        }
    }
    return least < INFINITY;
}

bool act_inspector_press(act_inspector *inspector, act_inspector_key key) {
    if (inspector && (key == ACT_PRESS_TOGGLE || (inspector->is_open && key >= ACT_PRESS_SLOW))) {
        act__command(inspector, key);
        return true;
    }
    if (!inspector || !inspector->has_keys) {
        return false;
    }
    act__run_pass(inspector, PASS_IDLE); /* the last input may have changed the layout */
    find_focus(inspector);
    inspector->key = key;
    inspector->shows_focus |= key <= ACT_PRESS_END;
    act__run_pass(inspector, PASS_KEY);
    bool is_taken = inspector->pass != PASS_KEY;
    if (!is_taken && key <= ACT_PRESS_RIGHT && !move_focus(inspector, key)) {
        /* As in reading, the end of a line leads to the next. */
        bool goes_on = key == ACT_PRESS_RIGHT || key == ACT_PRESS_DOWN;
        move_focus(inspector, goes_on ? ACT_PRESS_DOWN : ACT_PRESS_UP);
    }
    return is_taken || key <= ACT_PRESS_END;
}

bool act_inspector_type(act_inspector *inspector, const char *text) {
    if (!inspector || !inspector->has_keys || !rect_has(inspector->filter_box, inspector->focus)) {
        return false;
    }
    size_t length = strlen(inspector->filter);
    if (length + strlen(text) < sizeof inspector->filter) {
        memcpy(inspector->filter + length, text, strlen(text) + 1);
        inspector->rests = 0;
    }
    return true;
}

void act_inspector_draw(act_inspector *inspector, act_rect panel) {
    if (!inspector || !inspector->host.rect) {
        return;
    }
    inspector->thing_count = inspector->are_things_old ? 0 : inspector->thing_count;
    inspector->are_things_old = true;
    inspector->panel = panel;
    inspector->rests -= inspector->rests > 0;
    act__run_pass(inspector, PASS_DRAW);
    act_rect focus = find_focus(inspector);
    /* The list shows its focus in the selected row. */
    bool is_on_list = inspector->view != VIEW_EDITOR && rect_has(inspector->home, inspector->focus);
    if (inspector->has_keys && inspector->shows_focus && !is_on_list) {
        act__frame(inspector, focus, INK_TEXT);
    }
}

/* ---- The pointer ---- */

/* A tap that picks a thing does not also press it. The next one does. Until its first touch, a
 * finger is taken for a mouse, which may have picked the thing by arriving there. */
static void press_down(act_inspector *self, bool is_touch) {
    bool was_mouse = !self->is_touch;
    self->is_touch = is_touch;
    bool has_picked = act__point_at_things(self) || (was_mouse && self->subject.part_count > 0);
    self->has_keys = rect_has(self->panel, self->pointer);
    self->has_press = self->has_keys || (has_picked && is_touch && self->view != VIEW_EDITOR);
    self->shows_focus = self->is_dragging = false;
    self->focus = self->pressed_at = self->pointer;
}

bool act_inspector_point(act_inspector *inspector, act_pointer what, act_point at) {
    if (!inspector) {
        return false;
    }
    bool is_down = what == ACT_POINTER_DOWN || what == ACT_POINTER_TOUCH;
    inspector->scrolled = is_down ? 0 : at.y - inspector->pointer.y;
    inspector->pointer = at;
    if (inspector->is_open && is_down) {
        press_down(inspector, what == ACT_POINTER_TOUCH);
    }
    if (!inspector->has_press) {
        if (inspector->is_open && what == ACT_POINTER_MOVE && !inspector->is_touch) {
            act__point_at_things(inspector);
        }
        return false;
    }
    act_point from = inspector->pressed_at;
    inspector->is_dragging |= hypotf(at.x - from.x, at.y - from.y) > DRAG_DISTANCE;
    act__run_pass(inspector, what == ACT_POINTER_UP ? PASS_CLICK : PASS_DRAG);
    inspector->has_press = what != ACT_POINTER_UP;
    return true;
}

bool act_inspector_scroll(act_inspector *inspector, float notches_up) {
    if (!act_inspector_is_open(inspector) || !rect_has(inspector->panel, inspector->pointer)) {
        return false;
    }
    if (notches_up != 0) {
        inspector->scrolled = notches_up * NOTCH_HEIGHT;
        act__run_pass(inspector, PASS_WHEEL);
    }
    return true;
}
