/* The panel as a whole: its place, its head and foot, and the frame around the X-ray's subject. */
#include "state.h"

#include <math.h>

#define SLOW_SPEED 0.1
#define TAG_HEIGHT 22.0f

static bool is_slow(const act_inspector *self) {
    return self->tunings.world && act_inspect(act_root(self->tunings.world)).speed == SLOW_SPEED;
}

static void choose_view(act_inspector *self, int chosen) {
    self->edited.is_tunable &= self->view != VIEW_TUNING;
    self->view = (view)chosen;
    self->picked = (bar){0};
    self->selected = (row){0};
    self->selected_number = self->rests = 0;
    self->list.top = 0;
    self->reading_until = 0;
    self->is_following = true;
}

void act__command(act_inspector *self, int key) {
    if (key == ACT_PRESS_SLOW && self->tunings.world) {
        act root = act_root(self->tunings.world);
        double speed = is_slow(self) ? self->usual_speed : SLOW_SPEED;
        self->usual_speed = is_slow(self) ? 1 : act_inspect(root).speed;
        act_set_speed(root, speed);
    } else if (key == ACT_PRESS_PAUSE || key == ACT_PRESS_STEP) {
        self->owes_step = key == ACT_PRESS_STEP;
        self->is_paused = self->owes_step || !self->is_paused;
    } else if (key == ACT_PRESS_MOVE) {
        self->is_moved = !self->is_moved;
    } else if (key == ACT_PRESS_NEXT_MARK) {
        act__choose_next_mark(self, 1);
    } else if (key == ACT_PRESS_TOGGLE) {
        self->is_open = self->has_keys = !self->is_open;
        self->is_paused = false; /* or the game would seem to have hung */
        self->focus = (spot){.pane = &self->list};
        self->mark_count = self->spot_count = 0;
        self->panel = (act_rect){0};
        act__choose_mark(self, NULL);
        if (!is_editing(self)) {
            choose_view(self, (int)self->view);
        }
    }
}

act_rect act_inspector_dock(act_inspector *inspector, float width, float height) {
    act_rect screen = {0, 0, width, height};
    float side = inspector && inspector->is_moved ? 1 : -1;
    if (inspector) {
        inspector->is_docked = true;
    }
    if (height > width) {
        return act__cut_across(&screen, side * roundf(fmaxf(0.5f * height, 340)));
    }
    float least = within(0.5f * width, 340, 520);
    return act__cut_down(&screen, side * roundf(within(0.4f * width, least, 800)));
}

/* ---- Drawing ---- */

static void draw_subject_frame(act_inspector *self) {
    const mark *thing = &self->subject.mark;
    act_rect frame = act__inset(thing->rect, -4, -4);
    act__frame(self, act__inset(frame, -1, -1), INK_WELL);
    act__frame(self, frame, INK_GOLD);
    float width = self->host.measure(self->host.user, thing->name, ACT_FONT_BOLD) + 2 * GAP;
    act_rect tag = {fmaxf(frame.x, 0), frame.y - TAG_HEIGHT - 2, width, TAG_HEIGHT};
    tag.y = tag.y < 0 ? fmaxf(frame.y, 0) + GAP / 2 : tag.y;
    act__fill(self, tag, 6, INK_GOLD);
    act__cut_down(&tag, GAP);
    act__label(self, &tag, thing->name, ACT_FONT_BOLD, INK_WELL);
}

static void draw_head(act_inspector *self, act_rect area) {
    float width = area.width < 440 ? -48 : -54;
    act__button(self, act__cut_down(&area, width), "Close", false, act__command, ACT_PRESS_TOGGLE);
    if (self->is_docked) {
        act__button(self, act__cut_down(&area, width), "Move", false, act__command, ACT_PRESS_MOVE);
    }
    act__button(self, act__cut_down(&area, width + 4), "Step", false, act__command, ACT_PRESS_STEP);
    act__button(self, act__cut_down(&area, width - 4), "Pause", self->is_paused, act__command,
                ACT_PRESS_PAUSE);
    act__button(self, act__cut_down(&area, width), "Slow", is_slow(self), act__command,
                ACT_PRESS_SLOW);

    act__cut_down(&area, GAP / 2);
    act_rect top = act__cut_across(&area, area.height / 2);
    act__label(self, &top, self->is_paused ? "World paused" : "Inspector", ACT_FONT_BOLD,
               self->is_paused ? INK_GOLD : INK_TEXT);
    char figures[128];
    const act_world *world = self->tunings.world;
    act__say(WRITER(figures), "%.2f s", self->past.now);
    act__label(self, &top, top.width > 64 ? figures : "", ACT_FONT_CODE, INK_MUTED);
    act__say(WRITER(figures), "%zu actions %s", world ? act_count(world) : 0,
             self->host.note && area.width > 180 ? self->host.note : "");
    act__label(self, &area, figures, ACT_FONT_CODE, INK_MUTED);
}

static void draw_tabs(act_inspector *self, act_rect area) {
    static const char *const names[] = {"Now", "Last seconds", "Tuning"};
    int troubles = 0;
    for (int i = 0; i < self->past.track_count; i++) {
        troubles += act__is_trouble(&self->past.tracks[i]);
    }
    float width = floorf(area.width * 0.29f);
    for (int tab = VIEW_NOW; tab <= VIEW_TUNING; tab++) {
        act_rect place = act__cut_down(&area, tab == VIEW_PAST ? area.width - width : width);
        act__button(self, place, names[tab], tab == (int)self->view, choose_view, tab);
        if (tab == VIEW_PAST && troubles > 0) {
            act_rect badge = act__inset(act__cut_down(&place, -26), 4, (place.height - 18) / 2);
            act__fill(self, badge, 9, INK_DANGER);
            act__cut_down(&badge,
                          floorf(9 - self->host.measure(self->host.user, "!", ACT_FONT_BOLD) / 2));
            act__label(self, &badge, "!", ACT_FONT_BOLD, INK_WELL);
        }
    }
}

static void clear_filter(act_inspector *self, int unused) {
    (void)unused;
    self->filter[0] = '\0';
    self->rests = 0;
}

static void draw_filter(act_inspector *self, act_rect area) {
    if (self->filter[0]) {
        act__button(self, act__cut_down(&area, -BUTTON_HEIGHT), "x", false, clear_filter, 0);
    }
    bool is_typing = self->has_keys && self->focus.kind == SPOT_FILTER;
    act__fill(self, act__inset(area, 2, 2), 7, is_typing ? INK_ACCENT : INK_RAISED);
    act__fill(self, act__inset(area, 3, 3), 6, INK_WELL);
    act__add_spot(self, (spot){area, .value = 1, .kind = SPOT_FILTER});
    act_rect text = act__inset(area, GAP + 2, GAP);
    act__label(self, &text, self->filter, ACT_FONT_PLAIN, INK_TEXT);
    if (is_typing) {
        act__fill(self,
                  (act_rect){text.x - (self->filter[0] ? GAP - 1 : 0), text.y, 1, text.height}, 0,
                  INK_TEXT);
    } else if (!self->filter[0]) {
        act__label(self, &text, "Filter", ACT_FONT_PLAIN, INK_FAINT);
    }
}

static void draw_subject_bar(act_inspector *self, act_rect area) {
    act__button(self, act__cut_down(&area, -BUTTON_HEIGHT), ">", false, act__choose_next_mark, 1);
    act__button(self, act__cut_down(&area, -BUTTON_HEIGHT), "<", false, act__choose_next_mark, -1);
    if (has_subject(self)) {
        act__button(self, act__cut_down(&area, -44), "All", false, act__choose_next_mark, 0);
    }
    act__cut_down(&area, GAP / 2);
    act__label(self, &area, "X-ray:", ACT_FONT_BOLD, INK_GOLD);
    if (has_subject(self)) {
        act__label(self, &area, self->subject.mark.name, ACT_FONT_BOLD, INK_TEXT);
    } else {
        act__label(self, &area, self->is_touch ? "tap anything" : "point at anything in the game",
                   ACT_FONT_PLAIN, INK_SOFT);
    }
}

/* A tuning whose call has been edited since would otherwise do nothing, with no word of why. */
static void draw_tunings_state(act_inspector *self, act_rect *area) {
    char text[640] = "";
    for (int i = 0; self->view == VIEW_TUNING && !is_editing(self) && i < self->tunings.count;
         i++) {
        if (!self->tunings.all[i].has_matched) {
            act__say(WRITER(text), "Nothing has matched this tuning yet: %s",
                     self->tunings.all[i].call);
        }
    }
    const char *shown = self->tunings.problem[0] ? self->tunings.problem : text;
    act_rect room = act__inset(*area, GAP / 2, 0);
    room.height = 3 * LINE_HEIGHT;
    act__cut_across(area, act__paragraph(self, room, shown, shown == text ? INK_GOLD : INK_DANGER));
}

void act_inspector_draw(act_inspector *inspector, act_rect panel) {
    act_inspector *self = inspector;
    if (!self || !self->host.rect) {
        return;
    }
    self->mark_count = self->are_marks_old ? 0 : self->mark_count;
    self->are_marks_old = true;
    self->panel = panel;
    self->spot_count = 0;
    self->rests -= self->rests > 0;
    act__gather_rows(self);
    if (has_subject(self) && !is_editing(self)) {
        draw_subject_frame(self);
    }

    bool is_roomy = panel.height >= ROOMY_HEIGHT;
    act__fill(self, panel, 0, INK_EDGE);
    act__fill(self, act__inset(panel, 1, 1), 0, INK_PANEL);
    act_rect area = act__inset(panel, GAP, is_roomy ? GAP : GAP / 2);
    draw_head(self, act__cut_across(&area, BUTTON_HEIGHT + GAP / 2));
    act__cut_across(&area, is_roomy ? GAP / 2 : 0);
    draw_tabs(self, act__cut_across(&area, BUTTON_HEIGHT + GAP / 2));
    act__cut_across(&area, is_roomy ? GAP / 2 : 0);
    if (is_roomy && self->host.keys && !self->is_touch) {
        act_rect foot = act__inset(act__cut_across(&area, -LINE_HEIGHT - GAP / 2), GAP / 2, 0);
        foot.y += GAP / 2;
        act__label(self, &foot, self->host.keys, ACT_FONT_PLAIN, INK_FAINT);
    }
    draw_tunings_state(self, &area);
    if (is_editing(self)) {
        act__draw_editor(self, area);
        return;
    }
    act_rect strip = act__cut_across(&area, BUTTON_HEIGHT);
    if (!self->is_touch || self->filter[0]) { /* a finger brings no keyboard */
        draw_filter(self, act__cut_down(&strip, self->mark_count > 0 ? -floorf(0.26f * strip.width)
                                                                     : strip.width));
    }
    if (self->mark_count > 0) {
        draw_subject_bar(self, strip);
    }
    act__draw_browser(self, area);
}
