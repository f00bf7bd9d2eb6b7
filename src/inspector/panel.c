/* The panel as a whole: its place, its head and foot, and the frame around the X-ray's subject. */
#include "state.h"

#include <string.h>

#define SLOW_SPEED 0.1
#define TAG_HEIGHT 22.0f

static act root_of(const act_inspector *self) {
    return self->tunings.world ? act_root(self->tunings.world) : (act){0};
}

void act__command(act_inspector *self, act_inspector_key key) {
    if (key == ACT_PRESS_SLOW) {
        double speed = act_inspect(root_of(self)).speed;
        act_set_speed(root_of(self), speed == SLOW_SPEED ? self->usual_speed : SLOW_SPEED);
        self->usual_speed = speed == SLOW_SPEED ? 1 : speed;
    } else if (key == ACT_PRESS_PAUSE || key == ACT_PRESS_STEP) {
        self->owes_step = key == ACT_PRESS_STEP;
        self->is_paused = self->owes_step || !self->is_paused;
    } else if (key == ACT_PRESS_MOVE) {
        self->is_moved = !self->is_moved;
    } else if (key == ACT_PRESS_NEXT_MARK) {
        act__choose_next_thing(self, 1);
    } else if (key == ACT_PRESS_TOGGLE) {
        self->is_open = self->has_keys = !self->is_open;
        self->is_paused = false; /* or the game would seem to have hung */
        self->focus = NOWHERE;
        self->thing_count = 0;
        self->panel = (act_rect){0};
        act__choose_thing(self, NULL);
        act__show_view(self, self->view);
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

/* ---- Its parts ---- */

static void subject_frame(act_inspector *self) {
    act_rect frame = act__inset(self->subject.rect, -4, -4);
    act__frame(self, act__inset(frame, -1, -1), INK_WELL);
    act__frame(self, frame, INK_GOLD);
    float width = act__measure(self, self->subject.name, ACT_FONT_BOLD) + 2 * GAP;
    act_rect tag = {fmaxf(frame.x, 0), frame.y - TAG_HEIGHT - 2, width, TAG_HEIGHT};
    tag.y = tag.y < 0 ? fmaxf(frame.y, 0) + GAP / 2 : tag.y;
    act__chip(self, tag, self->subject.name, INK_GOLD, INK_WELL);
}

static void head_bar(act_inspector *self, act_rect area) {
    const struct {
        const char *text;
        act_inspector_key key;
        bool is_on;
    } tools[] = {{"Close", ACT_PRESS_TOGGLE, false},
                 {self->is_docked ? "Move" : NULL, ACT_PRESS_MOVE, false},
                 {"Step", ACT_PRESS_STEP, false},
                 {"Pause", ACT_PRESS_PAUSE, self->is_paused},
                 {"Slow", ACT_PRESS_SLOW, act_inspect(root_of(self)).speed == SLOW_SPEED}};
    for (size_t i = 0; i < sizeof tools / sizeof *tools; i++) {
        if (tools[i].text && act__tool(self, &area, tools[i].text, tools[i].is_on)) {
            act__command(self, tools[i].key);
        }
    }
    act__cut_down(&area, GAP / 2);
    act_rect top = act__cut_across(&area, area.height / 2);
    act__label(self, &top, self->is_paused ? "World paused" : "Inspector", ACT_FONT_BOLD,
               self->is_paused ? INK_GOLD : INK_TEXT);
    phrase time = act__phrase("%.2f s", self->past.now);
    act__label(self, &top, top.width > 64 ? time.text : "", ACT_FONT_CODE, INK_MUTED);
    size_t count = self->tunings.world ? act_count(self->tunings.world) : 0;
    const char *note = self->host.note && area.width > 180 ? self->host.note : "";
    phrase figures = act__phrase("%zu actions %s", count, note);
    act__label(self, &area, figures.text, ACT_FONT_CODE, INK_MUTED);
}

static void tab_bar(act_inspector *self, act_rect area) {
    static const char *const names[] = {"Now", "Last seconds", "Tuning"};
    bool has_trouble = self->past.trouble && act__is_trouble(self->past.trouble);
    float width = floorf(area.width * 0.29f);
    view lit = self->view == VIEW_EDITOR ? VIEW_TUNING : self->view;
    for (view tab = VIEW_NOW; tab <= VIEW_TUNING; tab++) {
        act_rect place = act__cut_down(&area, tab == VIEW_PAST ? area.width - width : width);
        if (act__button(self, place, names[tab], tab == lit)) {
            act__show_view(self, tab);
        }
        if (tab == VIEW_PAST && has_trouble) {
            act_rect badge = act__inset(act__cut_down(&place, -26), 4, (place.height - 18) / 2);
            act__chip(self, badge, "!", INK_DANGER, INK_WELL);
        }
    }
}

static void filter_box(act_inspector *self, act_rect area) {
    size_t length = strlen(self->filter);
    if (length > 0 && act__tool(self, &area, "x", false)) {
        length = 0;
    } else if (act__takes(self, area, ACT_PRESS_BACKSPACE)) {
        while (length > 0 && (self->filter[--length] & 0xc0) == 0x80) {
            /* A UTF-8 letter goes whole. */
        }
    } else if (act__takes(self, area, ACT_PRESS_ESCAPE) ||
               act__takes(self, area, ACT_PRESS_ENTER)) {
        length = self->key == ACT_PRESS_ESCAPE ? 0 : length;
        self->focus = NOWHERE;
    }
    self->rests = self->filter[length] ? 0 : self->rests;
    self->filter[length] = '\0';

    self->filter_box = area;
    act__add_stop(self, area);
    bool is_typing = self->has_keys && rect_has(area, self->focus);
    act__fill(self, act__inset(area, 2, 2), 7, is_typing ? INK_ACCENT : INK_RAISED);
    act__fill(self, act__inset(area, 3, 3), 6, INK_WELL);
    area = act__inset(area, GAP + 2, 0);
    phrase typed = act__phrase("%s%s", self->filter, is_typing ? "|" : "");
    act__label(self, &area, typed.text, ACT_FONT_PLAIN, INK_TEXT);
    act__label(self, &area, typed.text[0] ? "" : "Filter", ACT_FONT_PLAIN, INK_FAINT);
}

static void subject_bar(act_inspector *self, act_rect area) {
    if (act__tool(self, &area, ">", false)) {
        act__choose_next_thing(self, 1);
    }
    if (act__tool(self, &area, "<", false)) {
        act__choose_next_thing(self, -1);
    }
    if (self->subject.part_count > 0 && act__tool(self, &area, "All", false)) {
        act__choose_thing(self, NULL);
    }
    act__cut_down(&area, GAP / 2);
    act__label(self, &area, "X-ray:", ACT_FONT_BOLD, INK_GOLD);
    act__label(self, &area, self->subject.name, ACT_FONT_BOLD, INK_TEXT);
    const char *advice = self->is_touch ? "tap anything" : "point at anything in the game";
    act__label(self, &area, self->subject.part_count > 0 ? "" : advice, ACT_FONT_PLAIN, INK_SOFT);
}

void act__run_pass(act_inspector *self, pass kind) {
    self->pass = kind;
    self->stop_count = 0;
    self->filter_box = (act_rect){0};
    if (self->panel.width <= 0) {
        return; /* it has not been drawn since it was opened */
    }
    act__gather_rows(self);
    if (self->subject.part_count > 0 && self->view != VIEW_EDITOR) {
        subject_frame(self);
    }
    bool is_roomy = self->panel.height >= ROOMY_HEIGHT;
    act__fill(self, self->panel, 0, INK_EDGE);
    act__fill(self, act__inset(self->panel, 1, 1), 0, INK_PANEL);
    act_rect area = act__inset(self->panel, GAP, is_roomy ? GAP : GAP / 2);
    head_bar(self, act__cut_across(&area, BUTTON_HEIGHT + GAP / 2));
    act__cut_across(&area, is_roomy ? GAP / 2 : 0);
    tab_bar(self, act__cut_across(&area, BUTTON_HEIGHT + GAP / 2));
    act__cut_across(&area, is_roomy ? GAP / 2 : 0);
    if (is_roomy && self->host.keys && !self->is_touch) {
        act_rect foot = act__inset(act__cut_across(&area, -LINE_HEIGHT - GAP / 2), GAP / 2, 0);
        foot.y += GAP / 2;
        act__label(self, &foot, self->host.keys, ACT_FONT_PLAIN, INK_FAINT);
    }
    act__paragraph(self, &area, self->tunings.problem.text, INK_DANGER);
    if (self->view == VIEW_EDITOR) {
        act__editor(self, area);
        return;
    }
    act_rect strip = act__cut_across(&area, BUTTON_HEIGHT);
    if (!self->is_touch || self->filter[0]) { /* a finger brings no keyboard */
        float share = self->thing_count > 0 ? 0.26f : 1;
        filter_box(self, act__cut_down(&strip, -floorf(share * strip.width)));
    }
    if (self->thing_count > 0) {
        subject_bar(self, strip);
    }
    act__browser(self, area);
}
