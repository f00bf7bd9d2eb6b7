/* What the three views share: a list of rows, the selected one in words, and its source. */
#include "state.h"

#define INDENT 12.0f
#define DEEPEST_INDENT 8
#define FOLD_WIDTH 16.0f
#define BARS_HEIGHT 12.0f
#define PLOT_HEIGHT 76.0f

/* ---- A row ---- */

static void indent_and_fold_mark(act_inspector *self, const row *drawn, act_rect *area) {
    for (int level = 0; level < drawn->depth && level < DEEPEST_INDENT; level++) {
        act_rect indent = act__cut_down(area, INDENT);
        act_rect guide = {indent.x + FOLD_WIDTH / 2, indent.y, 1, indent.height};
        act__fill(self, guide, 0, INK_RAISED);
    }
    act_point at = middle_of(act__cut_down(area, FOLD_WIDTH));
    act_point way = drawn->is_folded ? (act_point){2, 0} : (act_point){0, 2};
    act_point tip = {at.x + way.x, at.y + way.y};
    for (int side = -2; drawn->has_children && side <= 2; side += 4) {
        act_point end = {at.x - way.x + (float)side * way.y, at.y - way.y + (float)side * way.x};
        act__line(self, end, tip, INK_MUTED);
    }
}

/* A bar at the end marks an action that blocks. */
static void lane_chip(act_inspector *self, int lane, bool blocks, act_rect area) {
    act_rect chip = act__inset(area, 3, (area.height - 16) / 2);
    uint32_t ink = lane_ink(lane);
    act__chip(self, chip, act__phrase("%d", lane).text, FADED(ink, 0x30), ink);
    act__fill(self, act__cut_down(&chip, blocks ? -3 : 0), 1, ink);
}

static void draw_row(act_inspector *self, const row *drawn, act_rect area) {
    identity who = act__identity_of_row(self, drawn);
    reason why = act__explain_row(self, drawn);
    act_info live = act__inspect_at_playhead(self->view == VIEW_NOW ? drawn->action : (act){0});
    act_rect name = act__cut_down(&area, floorf(0.42f * area.width));
    if (drawn->bar) {
        act__cut_down(&name, GAP / 2);
    } else {
        indent_and_fold_mark(self, drawn, &name);
    }
    uint32_t ink = why.ink == INK_FAINT ? INK_MUTED : INK_TEXT;
    act__label(self, &name, act__name_of(&who).text, ACT_FONT_PLAIN, ink);
    if (who.name[0] && name.width > 48) {
        act__label(self, &name, act__what_of(&who).text, ACT_FONT_PLAIN, INK_FAINT);
    }

    act_rect lane = act__cut_down(&area, self->view >= VIEW_TUNING ? GAP : 32);
    if (self->view == VIEW_NOW && !act_is_null(act_parent(drawn->action))) {
        lane_chip(self, live.lane, live.blocking, lane);
    } else if (self->view == VIEW_PAST && drawn->bar && who.kind != ACT_KIND_NONE) {
        lane_chip(self, drawn->bar->lane, false, lane);
    }
    act__cut_down(&area, GAP / 2);
    if (live.progress >= 0 && why.ink == INK_MUTED) { /* it has nothing to explain */
        act_rect meter = act__inset(act__cut_down(&area, 72), 2, (area.height - 6) / 2);
        act__fill(self, meter, 3, INK_WELL);
        meter.width *= live.progress;
        act__fill(self, meter, 3, live.kind == ACT_KIND_TIMELINE ? INK_ACCENT : INK_GOOD);
    } else {
        act__label(self, &area, why.brief.text, ACT_FONT_PLAIN, why.ink);
    }

    phrase place = act__place_of(who.site);
    float width = act__measure(self, place.text, ACT_FONT_PLAIN) + GAP / 2;
    if (width <= area.width) {
        area = act__cut_down(&area, -width);
        act__label(self, &area, place.text, ACT_FONT_PLAIN, INK_FAINT);
    }
}

/* ---- The list ---- */

static void edit_selected(act_inspector *self) {
    self->view = VIEW_EDITOR;
    self->focus = NOWHERE;
}

/* A click selects a row. On its fold mark, or if it was selected already, it folds or unfolds. */
static void click_row(act_inspector *self, int number) {
    bool was_selected = number == self->selected_number;
    act__choose_row(self, number);
    float name_x = self->list.rect.x + (float)self->selected.depth * INDENT + FOLD_WIDTH;
    if (self->view == VIEW_TUNING) {
        edit_selected(self);
    } else if (self->selected.has_children && (was_selected || self->pointer.x < name_x)) {
        act__fold_row(self, !self->selected.is_folded);
    }
}

static void go_left(act_inspector *self) {
    if (self->subject.part_count > 0) {
        act__choose_thing(self, NULL);
    } else if (self->selected.has_children && !self->selected.is_folded) {
        act__fold_row(self, true);
    } else if (self->view == VIEW_NOW) {
        int parent = self->selected_number;
        while (parent > 0 && self->rows[parent].depth >= self->selected.depth) {
            parent--;
        }
        act__choose_row(self, parent);
    }
}

static void walk_rows(act_inspector *self, act_rect area) {
    int move = act__rows_asked(self, &self->list, self->selected_number == 0);
    bool can_edit = self->view == VIEW_TUNING && self->chosen.is_tunable;
    if (move != 0) {
        act__choose_row(self, self->selected_number + move);
    } else if (act__takes(self, area, ACT_PRESS_LEFT)) {
        go_left(self);
    } else if (can_edit && act__takes(self, area, ACT_PRESS_RIGHT)) {
        edit_selected(self);
    } else if (self->selected.is_folded && act__takes(self, area, ACT_PRESS_RIGHT)) {
        act__fold_row(self, false);
    }
}

static void row_list(act_inspector *self, act_rect area) {
    pane *list = &self->list;
    float bars_height = self->view == VIEW_PAST ? BARS_HEIGHT : 0;
    list->row_height = (self->is_touch ? 30.0f : 22.0f) + bars_height;
    self->home = area;
    act_rect place = act__begin_pane(self, list, area);
    for (int i = (int)list->top; i < list->count && place.y < area.y + area.height; i++) {
        bool is_pointed_at = rect_has(place, self->pointer) && rect_has(area, self->pointer);
        bool is_clicked = is_pointed_at && act__is_clicked(self, place) && !self->is_dragging;
        if (is_clicked) {
            click_row(self, i);
        }
        if (i == self->selected_number || (is_pointed_at && !self->is_touch)) {
            bool has_focus = i == self->selected_number && rect_has(area, self->focus);
            act__fill(self, place, 6, has_focus ? FADED(INK_EDGE, 0xd0) : INK_RAISED);
        }
        act_rect words = place;
        if (self->view == VIEW_PAST) {
            act_rect bars = act__inset(act__cut_across(&words, -bars_height - 2), GAP / 2, 3);
            bars.y -= 3;
            act__bars(self, self->rows[i].bar, bars, is_clicked);
        }
        draw_row(self, &self->rows[i], words);
        place.y += place.height;
    }
    act__clip(self, NULL);
    walk_rows(self, area);
}

/* ---- Around it ---- */

static void row_details(act_inspector *self, const identity *who, act_rect area) {
    reason why = act__explain_row(self, &self->selected);
    act_rect first = act__cut_across(&area, BUTTON_HEIGHT);
    if (self->chosen.is_tunable && act__tool(self, &first, "Tune", false)) {
        edit_selected(self);
    }
    first = act__inset(first, GAP / 2, 0);
    area = act__inset(area, GAP / 2, 0);
    act__label(self, &first, act__name_of(who).text, ACT_FONT_BOLD, INK_TEXT);
    uint32_t ink = why.ink == INK_FAINT ? INK_MUTED : why.ink;
    if (act__measure(self, why.brief.text, ACT_FONT_PLAIN) <= first.width) {
        act__label(self, &first, why.brief.text, ACT_FONT_PLAIN, ink);
    } else {
        act__paragraph(self, &area, why.brief.text, ink);
    }
    act__paragraph(self, &area, why.more.text, INK_SOFT);
}

/* Why the list is not what one would expect. */
static phrase list_notice(const act_inspector *self) {
    if (self->filter[0]) {
        return act__phrase("%s", self->list.count == 0 ? "Nothing matches the filter." : "");
    }
    if (self->subject.part_count > 0 && !self->is_narrowed) {
        return self->view == VIEW_TUNING
                   ? (phrase){"Nothing of it can be tuned, so all rows are shown."}
                   : (phrase){"Nothing has moved it yet, so all actions are shown."};
    }
    for (int i = 0; self->view == VIEW_TUNING && i < self->tunings.count; i++) {
        const tuning *tuned = &self->tunings.all[i];
        if (!tuned->has_matched) { /* its call may have been edited since */
            return act__phrase("Nothing has matched this tuning yet: %s", tuned->call);
        }
    }
    return act__phrase("%s", self->list.count == 0 ? "There is nothing to show yet." : "");
}

void act__browser(act_inspector *self, act_rect area) {
    act_rect room = act__inset(area, GAP / 2, 0);
    act__paragraph(self, &room, list_notice(self).text, INK_GOLD);
    act__cut_across(&area, room.y - area.y);
    if (self->view == VIEW_PAST) {
        act__time_axis(self, act__cut_across(&area, BUTTON_HEIGHT));
    } else if (self->view == VIEW_TUNING) {
        act_rect advice = act__inset(act__cut_across(&area, LINE_HEIGHT + GAP / 2), GAP / 2, 0);
        act__label(self, &advice, "Pick a row, and change its timing while the game runs.",
                   ACT_FONT_PLAIN, INK_MUTED);
    }
    bool is_roomy = self->panel.height >= ROOMY_HEIGHT;
    bool has_source =
        is_roomy || (self->view == VIEW_NOW && area.height > 260) || !self->past.has_lines;
    float share = self->is_narrowed ? 0.45f : 0.36f;
    share = self->view == VIEW_NOW ? share : 0.3f;
    act_rect source = act__cut_across(&area, has_source ? -floorf(share * area.height) : 0);
    const bar *run = self->picked ? self->picked : self->selected.bar;
    if (self->view == VIEW_PAST && run && run->sample_count > 1) {
        room = has_source ? act__cut_across(&source, PLOT_HEIGHT)
                          : act__cut_across(&area, -0.7f * PLOT_HEIGHT);
        act__plot(self, run, act__inset(room, 0, 2));
    }
    float lines = is_roomy ? 3 : 2;
    lines = self->view == VIEW_TUNING ? 0 : lines;
    act_rect details = act__cut_across(&area, -BUTTON_HEIGHT - lines * LINE_HEIGHT);
    row_list(self, area);
    identity who = act__identity_of_row(self, &self->selected);
    if (self->list.count > 0) {
        row_details(self, &who, details);
    }
    if (has_source) {
        act__source_pane(self, who.site, source);
    }
}
