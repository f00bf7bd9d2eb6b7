/* Draws the recording: bars against time, and the plot of a value. */
#include "state.h"

#include <math.h>

#define MARK_WIDTH 3.0f

static double span_of(const act_inspector *self) {
    const double spans[] = {10, 3, 1, 30};
    return spans[self->zoom % 4];
}

/* The present is at the right, once there is enough past to fill the view. */
static float x_of(const act_inspector *self, double time, act_rect area) {
    double share = (time - fmax(0, self->past.now - span_of(self))) / span_of(self);
    return area.x + (area.width - MARK_WIDTH) * (float)fmax(share, -1);
}

static void change_zoom(act_inspector *self, int value) {
    self->zoom += value;
}

static void copy_trace(act_inspector *self, int unused) {
    (void)unused;
    act__copy(self, act_inspector_write_trace);
}

void act__draw_axis(act_inspector *self, act_rect area) {
    char text[96];
    if (self->host.copy) {
        act__button(self, act__cut_down(&area, -96),
                    self->clock < self->copied_until ? "Copied" : "Copy trace", false, copy_trace,
                    0);
    }
    act__say(WRITER(text), "Last %.0f s", span_of(self));
    act__button(self, act__cut_down(&area, -84), text, false, change_zoom, 1);
    writer range = {text, sizeof text, 0};
    act__say(&range, "%.1f s to %.1f s", fmax(0, self->past.now - span_of(self)), self->past.now);
    if (self->past.left_out > 0) {
        act__say(&range, ", %zu of a crowd left out", self->past.left_out);
    }
    act__cut_down(&area, GAP / 2);
    act__label(self, &area, self->is_recording ? text : "It is not recording.", ACT_FONT_PLAIN,
               INK_MUTED);
}

static uint32_t end_ink(const bar *drawn) {
    if (drawn->outcome == OUTCOME_MISTAKE || drawn->cause == ACT_CAUSE_FORGOTTEN ||
        drawn->cause == ACT_CAUSE_MISTAKE || drawn->taken_over_by) {
        return INK_DANGER;
    }
    const uint32_t inks[] = {
        [OUTCOME_CANCELLED] = INK_ORANGE, [OUTCOME_HEARD] = INK_GOOD, [OUTCOME_UNHEARD] = INK_GOLD};
    return inks[drawn->outcome];
}

static act_rect rect_of(const act_inspector *self, const bar *drawn, act_rect area) {
    double end = drawn->outcome == OUTCOME_RUNNING ? self->past.now : drawn->end;
    float right = x_of(self, end, area) + MARK_WIDTH;
    float left = fmaxf(area.x, x_of(self, drawn->begin, area));
    return (act_rect){left, area.y,
                      right - left - (right - left > 2 * MARK_WIDTH ? MARK_WIDTH + 1 : 0),
                      area.height};
}

void act__draw_bars(act_inspector *self, const track *owner, act_rect area) {
    const bar *latest = &owner->latest;
    if (latest->outcome != OUTCOME_RUNNING &&
        (!latest->track || rect_of(self, latest, area).width <= 0)) {
        char text[48];
        act__say(WRITER(text), "%.0f s ago", self->past.now - latest->end);
        act__label(self, &area, latest->track ? text : "not started", ACT_FONT_PLAIN, INK_FAINT);
        return;
    }
    act__fill(self, area, 2, INK_WELL);
    float last_x = -1;
    for (const bar *next = self->past.bars; next < self->past.bars + MOST_BARS; next++) {
        act_rect rect = next->track == owner ? rect_of(self, next, area) : (act_rect){0};
        uint32_t ink = rect.width > 0 ? end_ink(next) : 0;
        if (rect.width <= 0 || (!ink && fabsf(rect.x - last_x) < 1)) {
            continue;
        }
        last_x = rect.x;
        bool is_picked = self->picked.track == owner && self->picked.begin == next->begin;
        act__fill(self, rect, 2, is_picked ? INK_TEXT : FADED(lane_ink(owner->lane), 0xb0));
        if (ink) {
            act__fill(self, act__inset(act__cut_down(&rect, -MARK_WIDTH), 0, -2), 1, ink);
        }
    }
}

/* A click on a bar asks about that run; anywhere else, about the latest. */
void act__pick_bar(act_inspector *self) {
    self->picked = (bar){0};
    for (const bar *next = self->past.bars; next < self->past.bars + MOST_BARS; next++) {
        act_rect rect = act__inset(rect_of(self, next, self->bars_area), -MARK_WIDTH, 0);
        if (next->track == self->selected.track && next->outcome != OUTCOME_RUNNING &&
            self->pointer.x >= rect.x && self->pointer.x <= rect.x + rect.width) {
            self->picked = *next;
        }
    }
}

void act__draw_plot(act_inspector *self, const struct plot *plot, act_rect area) {
    float least = INFINITY;
    float most = -INFINITY;
    for (int i = 0; i < plot->count * plot->values; i++) {
        least = fminf(least, plot->samples[i / plot->values].values[i % plot->values]);
        most = fmaxf(most, plot->samples[i / plot->values].values[i % plot->values]);
    }
    act__fill(self, area, GAP, INK_WELL);
    area = act__inset(area, GAP, GAP / 2);
    act_rect scale = act__cut_down(&area, 56);
    char text[64];
    for (int side = -1; side <= 1; side += 2) {
        act_rect place = act__cut_across(&scale, (float)side * LINE_HEIGHT);
        act__say(WRITER(text), "%.4g", side > 0 ? most : least);
        act__label(self, &place, text, ACT_FONT_PLAIN, INK_MUTED);
    }
    float length = fmaxf(plot->samples[plot->count - 1].time, 0.001f);
    act_rect end = act__cut_down(&area, -52);
    act__say(WRITER(text), " %.2f s", length);
    end = act__cut_across(&end, -LINE_HEIGHT);
    act__label(self, &end, text, ACT_FONT_PLAIN, INK_MUTED);
    area = act__inset(area, 0, LINE_HEIGHT / 2);
    for (int value = plot->values - 1; value >= 0; value--) {
        act_point from = {0};
        for (int i = 0; i < plot->count; i++) {
            float share = (plot->samples[i].values[value] - least) / (most - least);
            act_point to = {area.x + area.width * within(plot->samples[i].time / length, 0, 1),
                            area.y + area.height * (1 - within(share, 0, 1))};
            self->host.line(self->host.user, i > 0 ? from : to, to, lane_ink(value));
            from = to;
        }
    }
}
