/* What the three views share: a list of rows, the selected one in words, and its source. */
#include "state.h"

#include <math.h>

#define INDENT 12.0f
#define DEEPEST_INDENT 8
#define FOLD_WIDTH 16.0f
#define BARS_HEIGHT 12.0f
#define PLOT_HEIGHT 76.0f

/* ---- A row ---- */

static void draw_fold_mark(act_inspector *self, act_rect area, bool is_folded) {
    act_point at = {area.x + area.width / 2, area.y + area.height / 2};
    act_point tip = is_folded ? (act_point){at.x + 2, at.y} : (act_point){at.x, at.y + 2};
    for (int i = 0; i < 2; i++) {
        float side = i == 0 ? -4 : 4;
        act_point end =
            is_folded ? (act_point){at.x - 2, at.y + side} : (act_point){at.x + side, at.y - 2};
        self->host.line(self->host.user, end, tip, INK_MUTED);
    }
}

/* A bar at the end marks an action that blocks. */
static void draw_lane(act_inspector *self, const account *told, act_rect area) {
    act_rect chip = act__inset(area, 3, (area.height - 16) / 2);
    char number[16];
    act__say(WRITER(number), "%d", told->lane);
    act__fill(self, chip, 4, FADED(lane_ink(told->lane), 0x30));
    act__fill(self, act__cut_down(&chip, -3), 1,
              FADED(lane_ink(told->lane), told->blocks ? 0xff : 0));
    float width = self->host.measure(self->host.user, number, ACT_FONT_BOLD);
    act__cut_down(&chip, fmaxf(0, floorf((chip.width + 2 - width) / 2)));
    act__label(self, &chip, number, ACT_FONT_BOLD, lane_ink(told->lane));
}

/* At the right, if there is room. */
static void draw_place(act_inspector *self, site at, act_rect area) {
    char text[96];
    act__say(WRITER(text), "%s:%d", act__base_name(at.file ? at.file : ""), at.line);
    float width = self->host.measure(self->host.user, text, ACT_FONT_PLAIN) + GAP / 2;
    if (at.file && width <= area.width) {
        act_rect place = act__cut_down(&area, -width);
        act__label(self, &place, text, ACT_FONT_PLAIN, INK_FAINT);
    }
}

static void draw_row(act_inspector *self, const row *drawn, act_rect area) {
    account told = act__account_of_row(self, drawn);
    if (self->view == VIEW_PAST) {
        self->bars_area = act__inset(act__cut_across(&area, -BARS_HEIGHT - 2), GAP / 2, 3);
        self->bars_area.y -= 3;
        act__draw_bars(self, drawn->track, self->bars_area);
    }
    act_rect name = act__cut_down(&area, floorf(0.42f * area.width));
    for (int level = 0; !drawn->track && level < drawn->depth && level < DEEPEST_INDENT; level++) {
        act_rect indent = act__cut_down(&name, INDENT);
        act__fill(self, (act_rect){indent.x + FOLD_WIDTH / 2, indent.y, 1, indent.height}, 0,
                  INK_RAISED);
    }
    act_rect fold = act__cut_down(&name, drawn->track ? GAP / 2 : FOLD_WIDTH);
    if (drawn->has_children) {
        draw_fold_mark(self, fold, drawn->is_folded);
    }
    uint32_t ink = told.is_running ? INK_TEXT : INK_MUTED;
    act__label(self, &name, told.title.name, ACT_FONT_PLAIN, ink);
    if (!told.title.name[0] || name.width > 48) {
        act__label(self, &name, told.title.what, ACT_FONT_PLAIN,
                   told.title.name[0] ? INK_FAINT : ink);
    }
    act_rect lane = act__cut_down(&area, self->view == VIEW_TUNING ? GAP : 32);
    if (told.has_lane) {
        draw_lane(self, &told, lane);
    }
    act__cut_down(&area, GAP / 2);
    if (told.progress >= 0 && told.color == INK_MUTED) {
        act_rect meter = act__inset(act__cut_down(&area, 72), 2, (area.height - 6) / 2);
        act__fill(self, meter, 3, INK_WELL);
        meter.width *= told.progress;
        act__fill(self, meter, 3, told.is_running ? INK_GOOD : INK_ACCENT);
    } else {
        act__label(self, &area, told.brief, ACT_FONT_PLAIN, told.color);
    }
    draw_place(self, told.site, area);
}

/* ---- The list ---- */

/* A click selects a row. On its fold mark, or if it was selected already, it folds or unfolds. */
static void click_row(act_inspector *self, int unused) {
    const pane *list = &self->list;
    int number = (int)(list->top + (self->pointer.y - list->rect.y) / list->row_height);
    bool was_selected = number == self->selected_number;
    if (number >= list->count) {
        return;
    }
    act__select_row(self, number);
    self->is_following = false;
    float name_x = list->rect.x + (float)self->selected.depth * INDENT + FOLD_WIDTH;
    if (self->view == VIEW_TUNING) {
        act__edit_selected(self, unused);
    } else if (self->view == VIEW_PAST) {
        act__pick_bar(self);
    } else if (self->selected.has_children && (was_selected || self->pointer.x < name_x)) {
        act__fold_row(self, !self->selected.is_folded);
    }
}

static const char *why_it_is_empty(const act_inspector *self) {
    if (self->filter[0]) {
        return "Nothing matches the filter.";
    }
    return self->view == VIEW_PAST ? "Nothing has happened yet."
                                   : "Whatever has a duration shows here once it has been built.";
}

static void draw_list(act_inspector *self, act_rect area) {
    pane *list = &self->list;
    list->row_height =
        (self->is_touch ? 30.0f : 22.0f) + (self->view == VIEW_PAST ? BARS_HEIGHT : 0);
    if (list->count == 0) {
        act__paragraph(self, act__inset(area, GAP, GAP), why_it_is_empty(self), INK_MUTED);
    }
    act_rect place = act__begin_pane(self, list, area, click_row);
    for (int i = (int)list->top; i < list->count && place.y < area.y + area.height; i++) {
        bool is_pointed_at =
            !self->is_touch && rect_has(place, self->pointer) && rect_has(area, self->pointer);
        if (i == self->selected_number || is_pointed_at) {
            bool has_focus = i == self->selected_number && self->focus.pane == list;
            act__fill(self, place, 6, has_focus ? FADED(INK_EDGE, 0xd0) : INK_RAISED);
        }
        draw_row(self, &self->rows[i], place);
        place.y += place.height;
    }
    act__end_pane(self, list);
}

/* ---- Under it ---- */

static void draw_details(act_inspector *self, const account *told, act_rect area) {
    const row *chosen = &self->selected;
    act_timing timing;
    if (chosen->track
            ? chosen->track->is_tunable
            : told->site.call && act__original_timing(&self->tunings, chosen->action, &timing)) {
        act_rect side = act__cut_down(&area, -60);
        act__button(self, act__cut_across(&side, BUTTON_HEIGHT), "Tune", false, act__edit_selected,
                    0);
    }
    area = act__inset(area, GAP / 2, 0);
    act_rect first = act__cut_across(&area, LINE_HEIGHT);
    act__label(self, &first, told->title.name[0] ? told->title.name : told->title.what,
               ACT_FONT_BOLD, INK_TEXT);
    uint32_t ink = told->color == INK_FAINT ? INK_MUTED : told->color;
    if (self->host.measure(self->host.user, told->brief, ACT_FONT_PLAIN) <= first.width) {
        act__label(self, &first, told->brief, ACT_FONT_PLAIN, ink);
    } else {
        act__cut_across(&area, act__paragraph(self, area, told->brief, ink));
    }
    act__paragraph(self, area, told->more, INK_SOFT);
}

void act__draw_browser(act_inspector *self, act_rect area) {
    bool is_roomy = self->panel.height >= ROOMY_HEIGHT;
    account told = act__account_of_row(self, &self->selected);
    if (has_subject(self) && !self->is_narrowed && !self->filter[0]) {
        act_rect note = act__inset(act__cut_across(&area, LINE_HEIGHT + GAP / 2), GAP / 2, 0);
        act__label(self, &note,
                   self->view == VIEW_TUNING
                       ? "Nothing of it can be tuned, so all rows are shown."
                       : "Nothing has moved it yet, so all actions are shown.",
                   ACT_FONT_PLAIN, INK_GOLD);
    }
    if (self->view == VIEW_PAST) {
        act__draw_axis(self, act__cut_across(&area, BUTTON_HEIGHT));
    } else if (self->view == VIEW_TUNING) {
        act_rect advice = act__inset(act__cut_across(&area, LINE_HEIGHT + GAP / 2), GAP / 2, 0);
        act__label(self, &advice, "Pick a row, and change its timing while the game runs.",
                   ACT_FONT_PLAIN, INK_MUTED);
    }
    bool has_source =
        is_roomy || (self->view == VIEW_NOW && area.height > 260) || !self->past.has_lines;
    float share = self->view == VIEW_NOW && self->is_narrowed ? 0.45f
                  : self->view == VIEW_NOW                    ? 0.36f
                                                              : 0.3f;
    act_rect source = act__cut_across(&area, has_source ? -floorf(share * area.height) : 0);
    const track *owner = self->selected.track;
    if (self->view == VIEW_PAST && owner && owner->plot.count > 1) {
        act_rect room = has_source ? act__cut_across(&source, PLOT_HEIGHT)
                                   : act__cut_across(&area, -0.7f * PLOT_HEIGHT);
        act__draw_plot(self, &owner->plot, act__inset(room, 0, 2));
    }
    float lines = self->view == VIEW_TUNING ? 2.0f : is_roomy ? 4.0f : 3.0f;
    act_rect details = act__cut_across(&area, -lines * LINE_HEIGHT - GAP);
    act__cut_across(&details, GAP / 2);
    draw_list(self, area);
    if (self->list.count > 0) {
        draw_details(self, &told, details);
    }
    if (has_source) {
        act__draw_source(self, told.site, source);
    }
}
