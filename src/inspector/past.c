/* Draws the recording: bars against time, and the plot of a value. */
#include "state.h"

#define MARK_WIDTH 3.0f

static double span_of(const act_inspector *self) {
    const double spans[] = {10, 3, 1, 30};
    return spans[self->zoom % 4];
}

/* The present is at the right, once there is enough past to fill the view. */
static double left_edge(const act_inspector *self) {
    return fmax(0, self->past.now - span_of(self));
}

void act__time_axis(act_inspector *self, act_rect area) {
    if (act__copy_tool(self, &area, "Copy trace")) {
        act__copy(self, act_inspector_write_trace);
    }
    if (act__tool(self, &area, act__phrase("Last %.0f s", span_of(self)).text, false)) {
        self->zoom++;
    }
    phrase range = act__phrase("%.1f s to %.1f s", left_edge(self), self->past.now);
    if (self->past.left_out > 0) {
        range = act__phrase("%s, %zu of a crowd left out", range.text, self->past.left_out);
    }
    act__cut_down(&area, GAP / 2);
    act__label(self, &area, self->is_recording ? range.text : "It is not recording.",
               ACT_FONT_PLAIN, INK_MUTED);
}

/* Or 0, if its end needs no mark. */
static uint32_t end_ink(const bar *drawn) {
    const uint32_t inks[] = {[OUTCOME_CANCELLED] = INK_ORANGE,
                             [OUTCOME_HEARD] = INK_GOOD,
                             [OUTCOME_UNHEARD] = INK_GOLD,
                             [OUTCOME_MISTAKE] = INK_DANGER};
    bool is_grave = drawn->cause == ACT_CAUSE_FORGOTTEN || drawn->cause == ACT_CAUSE_MISTAKE;
    return is_grave || drawn->is_taken_over ? INK_DANGER : inks[drawn->outcome];
}

/* It has no width once it has scrolled away. A long one leaves a gap before the next. */
static act_rect rect_of(const act_inspector *self, const bar *drawn, act_rect area) {
    double scale = (area.width - MARK_WIDTH) / span_of(self);
    float left = (float)(scale * fmax(0, drawn->begin - left_edge(self)));
    float width = (float)(scale * (drawn->end - left_edge(self))) - left;
    width += width > MARK_WIDTH ? -1 : MARK_WIDTH;
    return (act_rect){area.x + left, area.y, width, area.height};
}

void act__bars(act_inspector *self, const bar *latest, act_rect area, bool is_clicked) {
    if (latest->outcome == OUTCOME_NONE || rect_of(self, latest, area).width <= 0) {
        phrase age = act__phrase("%.0f s ago", self->past.now - latest->end);
        const char *text = latest->outcome == OUTCOME_NONE ? "not started" : age.text;
        act__label(self, &area, text, ACT_FONT_PLAIN, INK_FAINT);
        return;
    }
    act__fill(self, area, 2, INK_WELL);
    float last_x = -1;
    for (const bar *next = self->past.bars; next < self->past.bars + MOST_BARS; next++) {
        bool is_shown = act__share_a_row(self, next, latest) && next->is_found == latest->is_found;
        act_rect rect = is_shown ? rect_of(self, next, area) : (act_rect){0};
        if (rect.width <= 0 || (!end_ink(next) && fabsf(rect.x - last_x) < 1)) {
            continue; /* of a crowd that starts together, one is enough */
        }
        last_x = rect.x;
        if (is_clicked && rect_has(act__inset(rect, -MARK_WIDTH, -BUTTON_HEIGHT), self->pointer)) {
            self->picked = next;
        }
        act__fill(self, rect, 2,
                  next == self->picked ? INK_TEXT : FADED(lane_ink(next->lane), 0xb0));
        if (end_ink(next)) {
            act__fill(self, act__inset(act__cut_down(&rect, -MARK_WIDTH), 0, -2), 1, end_ink(next));
        }
    }
}

static void plot_label(act_inspector *self, act_rect area, float side, phrase text) {
    area = act__cut_across(&area, side * LINE_HEIGHT);
    act__label(self, &area, text.text, ACT_FONT_PLAIN, INK_MUTED);
}

void act__plot(act_inspector *self, const bar *drawn, act_rect area) {
    const sample *first = self->past.samples[drawn - self->past.bars];
    const sample *last = first + drawn->sample_count - 1;
    float least = INFINITY;
    float most = -INFINITY;
    for (const sample *next = first; next <= last; next++) {
        for (size_t i = 0; i < drawn->value_count; i++) {
            least = fminf(least, next->values[i]);
            most = fmaxf(most, next->values[i]);
        }
    }
    act__fill(self, area, GAP, INK_WELL);
    area = act__inset(area, GAP, GAP / 2);
    act_rect scale = act__cut_down(&area, 68);
    plot_label(self, scale, -1, act__phrase("%.4g", least));
    plot_label(self, scale, 1, act__phrase("%.4g", most));
    plot_label(self, act__cut_down(&area, -52), -1, act__phrase(" %.2f s", last->time));
    area = act__inset(area, 0, LINE_HEIGHT / 2);
    for (size_t i = drawn->value_count; i-- > 0;) {
        act_point from = {0};
        for (const sample *next = first; next <= last; next++) {
            float across = within(next->time / last->time, 0, 1);
            float down = within((most - next->values[i]) / (most - least), 0, 1);
            act_point to = {area.x + area.width * across, area.y + area.height * down};
            act__line(self, next == first ? to : from, to, lane_ink((int)i));
            from = to;
        }
    }
}
