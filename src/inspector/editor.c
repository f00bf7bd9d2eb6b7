/* The editor of one call's timing: its curve, its sliders, and the line of C that they make. */
#include "state.h"

#include <math.h>
#include <string.h>

#define SHORTEST_SECONDS 0.02
#define LONGEST_SECONDS 10.0
#define GRAPH_MARGIN 0.45f /* it shows progress from this far below 0 to this far above 1 */
#define REST_SECONDS 0.4   /* between runs of the preview */

/* clang-format off */
enum { SLIDER_SECONDS, SLIDER_FREQUENCY, SLIDER_DAMPING };
enum { FAMILY_LINEAR, FAMILY_BEZIER = 11, FAMILIES }; /* the rest are in act_easing's order */
enum { WAY_IN, WAY_OUT, WAY_IN_OUT, WAYS };
enum { CURVE_PIECES = 64 };
/* clang-format on */

static const struct slider {
    const char *name, *unit;
    double least, most;
} sliders[] = {{"Duration", " s", SHORTEST_SECONDS, LONGEST_SECONDS},
               {"Frequency", " a second", 0.2, 20},
               {"Damping", "", 0.05, 1}};

static act_timing present_timing(act_inspector *self) {
    const tuning *tuned = act__tuning_for(&self->tunings, self->edited.site, &self->edited.timing);
    return tuned ? tuned->to : self->edited.timing;
}

static void change(act_inspector *self, const act_timing *timing) {
    if (self->tunings.world) {
        act__tune(&self->tunings, self->edited.site, &self->edited.timing, timing);
    }
}

/* ---- What the controls do ---- */

void act__edit_selected(act_inspector *self, int unused) {
    (void)unused;
    const row *chosen = &self->selected;
    if (chosen->track || !act_is_finished(chosen->action)) {
        self->edited = chosen->track ? *chosen->track : *act__track_of(&self->past, chosen->action);
        self->view = VIEW_TUNING;
        self->rests = 0;
    }
}

static void go_back(act_inspector *self, int unused) {
    (void)unused;
    self->edited.is_tunable = false;
}

static void reset(act_inspector *self, int unused) {
    (void)unused;
    change(self, &self->edited.timing);
}

static double *number_of(act_timing *timing, int slider) {
    double *numbers[] = {&timing->seconds, &timing->frequency, &timing->damping};
    return numbers[slider];
}

/* A slider is logarithmic, and gives numbers that a person would type. */
static void drag_slider(act_inspector *self, int slider, act_point share) {
    act_timing timing = present_timing(self);
    const struct slider *range = &sliders[slider];
    double number = range->least * pow(range->most / range->least, within(share.x, 0, 1));
    double steps = number < 0.2 ? 1000 : number < 2 ? 100 : 10;
    *number_of(&timing, slider) = round(number * steps) / steps;
    change(self, &timing);
}

static void drag_handle(act_inspector *self, int unused, act_point share) {
    (void)unused;
    act_timing timing = present_timing(self);
    float x = within(share.x, 0, 1);
    float y = (1 - within(share.y, 0, 1)) * (1 + 2 * GRAPH_MARGIN) - GRAPH_MARGIN;
    if (!self->is_dragging) {
        self->handle = hypotf(x - timing.bezier[0], y - timing.bezier[1]) >
                       hypotf(x - timing.bezier[2], y - timing.bezier[3]);
    }
    timing.bezier[2 * self->handle] = roundf(x * 100) / 100;
    timing.bezier[2 * self->handle + 1] = roundf(y * 100) / 100;
    change(self, &timing);
}

static int family_of(const act_timing *timing) {
    return timing->has_bezier ? FAMILY_BEZIER : ((int)timing->easing + WAYS - 1) / WAYS;
}

static int way_of(const act_timing *timing) {
    return timing->has_bezier || !timing->easing ? WAY_OUT : ((int)timing->easing - 1) % WAYS;
}

/* `choice` is a family times WAYS, plus a way. */
static void choose_curve(act_inspector *self, int choice) {
    act_timing old = present_timing(self);
    act_timing timing = {.seconds = old.seconds, .bezier = {0.25f, 0.1f, 0.25f, 1}};
    int family = choice < WAYS ? family_of(&old) : choice / WAYS - 1;
    int way = choice < WAYS ? choice : way_of(&old);
    if (family == FAMILY_BEZIER) {
        timing.has_bezier = true;
    } else if (family != FAMILY_LINEAR) {
        timing.easing = (act_easing)((family - 1) * WAYS + way + 1);
    }
    change(self, timing.has_bezier && old.has_bezier ? &old : &timing);
}

static size_t write_line(const act_inspector *self, char *buffer, size_t size) {
    writer out = {buffer, size, 0};
    act__say(&out, "%s", self->edited_line);
    return out.length;
}

static void copy(act_inspector *self, int is_line) {
    act__copy(self, is_line ? write_line : act_inspector_write_tunings);
}

/* ---- Drawing ---- */

/* A point of the curve, for `t` in 0..1: the share of the time, and of the way. */
static act_point curve_at(const act_timing *timing, float t) {
    if (timing->frequency > 0) {
        double damping = fmin(timing->damping, 0.9999);
        double fade = 2 * acos(-1) * 1.5 * t; /* it lasts 1.5 / (frequency * damping) */
        double tangent = sqrt(1 - damping * damping) / damping;
        double rest = exp(-fade) * (cos(fade * tangent) + sin(fade * tangent) / tangent);
        return (act_point){t, (float)(1 - rest)};
    }
    if (timing->has_bezier) {
        const float *handles = timing->bezier;
        float first = 3 * (1 - t) * (1 - t) * t;
        float second = 3 * (1 - t) * t * t;
        return (act_point){first * handles[0] + second * handles[2] + t * t * t,
                           first * handles[1] + second * handles[3] + t * t * t};
    }
    return (act_point){t, act_easing_at(timing->easing, t)};
}

static act_point on_graph(act_rect graph, float x, float y) {
    float share = within((y + GRAPH_MARGIN) / (1 + 2 * GRAPH_MARGIN), 0, 1);
    return (act_point){graph.x + graph.width * x, graph.y + graph.height * (1 - share)};
}

static void draw_dot(act_inspector *self, act_point at, float radius, uint32_t ink) {
    act__fill(self, (act_rect){at.x - radius, at.y - radius, 2 * radius, 2 * radius}, radius, ink);
}

/* Returns how far along the way it is, at a share of the time. */
static float draw_curve(act_inspector *self, const act_timing *timing, act_rect graph, float time,
                        uint32_t ink) {
    act_point from = {0, 0};
    float along = 1;
    for (int i = 1; i <= CURVE_PIECES; i++) {
        act_point to = curve_at(timing, (float)i / CURVE_PIECES);
        self->host.line(self->host.user, on_graph(graph, from.x, from.y),
                        on_graph(graph, to.x, to.y), ink);
        if (from.x <= time && time < to.x) {
            along = from.y + (to.y - from.y) * (time - from.x) / (to.x - from.x);
        }
        from = to;
    }
    return along;
}

static void draw_graph(act_inspector *self, const act_timing *timing, act_rect area) {
    act__fill(self, area, GAP, INK_WELL);
    act_rect graph = act__inset(area, 1.5f * GAP, GAP);
    act_rect rail = act__cut_down(&graph, -2 * GAP);
    for (int end = 0; end <= 1; end++) {
        act__fill(
            self,
            (act_rect){graph.x, on_graph(graph, 0, (float)end).y, graph.width + rail.width, 1}, 0,
            INK_EDGE);
    }
    double seconds =
        timing->frequency > 0 ? 1.5 / (timing->frequency * timing->damping) : timing->seconds;
    float time = within((float)(fmod(self->clock, seconds + REST_SECONDS) / seconds), 0, 1);
    draw_curve(self, &self->edited.timing, graph, 0, INK_EDGE);
    float along = draw_curve(self, timing, graph, time, INK_ACCENT);
    draw_dot(self, on_graph(graph, time, along), 3, INK_TEXT);
    draw_dot(self, (act_point){rail.x + rail.width, on_graph(graph, 0, along).y}, 6, INK_GOOD);
    for (int i = 0; timing->has_bezier && i < 2; i++) {
        act_point handle = on_graph(graph, timing->bezier[2 * i], timing->bezier[2 * i + 1]);
        self->host.line(self->host.user, on_graph(graph, (float)i, (float)i), handle,
                        FADED(INK_GOLD, 0x90));
        draw_dot(self, handle, 7, INK_GOLD);
        act__add_spot(self, (spot){graph, .drag = drag_handle, .kind = SPOT_POINTER_ONLY});
    }
}

static void draw_slider(act_inspector *self, act_timing timing, int slider, act_rect area) {
    const struct slider *range = &sliders[slider];
    double number = *number_of(&timing, slider);
    char text[64];
    act__say(WRITER(text), "%.3g%s", number, range->unit);
    act_rect words =
        act__inset(act__cut_down(&area, slider == SLIDER_SECONDS ? 132 : 184), GAP / 2, 0);
    act__label(self, &words, range->name, ACT_FONT_PLAIN, INK_MUTED);
    act__label(self, &words, text, ACT_FONT_BOLD, INK_TEXT);
    area = act__inset(area, GAP, 0);
    float level =
        within((float)(log(number / range->least) / log(range->most / range->least)), 0, 1);
    act_rect rail = act__inset(area, 0, (area.height - 6) / 2);
    act__fill(self, rail, 3, INK_RAISED);
    rail.width *= level;
    act__fill(self, rail, 3, INK_ACCENT);
    draw_dot(self, (act_point){rail.x + rail.width, rail.y + 3}, 8, INK_TEXT);
    act__add_spot(self,
                  (spot){area, .drag = drag_slider, .value = slider, level, .kind = SPOT_SLIDER});
}

static void draw_curve_buttons(act_inspector *self, const act_timing *timing, act_rect area) {
    static const char *const ways[WAYS] = {"in", "out", "in-out"};
    static const char *const families[FAMILIES] = {"linear", "quad",    "cubic",  "quart",
                                                   "quint",  "sine",    "expo",   "circ",
                                                   "back",   "elastic", "bounce", "bezier"};
    act_rect cell = {0, 0, floorf(area.width / 3), floorf((area.height - GAP / 2) / 5)};
    for (int i = 0; i < FAMILIES; i++) {
        int down = i / 3;
        cell.x = area.x + (float)(i % 3) * cell.width;
        cell.y = area.y + (float)down * cell.height;
        act__button(self, cell, families[i], i == family_of(timing), choose_curve, (i + 1) * WAYS);
    }
    cell.y = area.y + area.height - cell.height;
    for (int way = 0; !timing->has_bezier && timing->easing && way < WAYS; way++) {
        cell.x = area.x + (float)way * cell.width;
        act__button(self, cell, ways[way], way == way_of(timing), choose_curve, way);
    }
}

static void draw_line_of_c(act_inspector *self, const act_timing *timing, act_rect *area) {
    char advice[256] = "";
    act__edit_call(&self->sources, self->edited.site, &self->edited.timing, timing,
                   WRITER(self->edited_line), WRITER(advice));
    const char *line = self->edited_line + strspn(self->edited_line, " \t");
    act_rect code = act__inset(*area, GAP, GAP / 2);
    float height = act__draw_code(self, line, &(bool){false}, (act_rect){.width = code.width});
    act_rect well = act__cut_across(area, height + GAP);
    act__fill(self, well, GAP, INK_WELL);
    self->host.clip(self->host.user, &well);
    act__draw_code(self, line, &(bool){false}, code);
    self->host.clip(self->host.user, NULL);
    act__cut_across(area, GAP / 2);
    act__cut_across(area, act__paragraph(self, act__inset(*area, GAP / 2, 0), advice, INK_GOLD) +
                              GAP / 2);
}

void act__draw_editor(act_inspector *self, act_rect area) {
    act_timing timing = present_timing(self);
    const track *edited = &self->edited;
    bool is_roomy = self->panel.height >= ROOMY_HEIGHT;
    act_rect strip = act__cut_across(&area, BUTTON_HEIGHT);
    act__button(self, act__cut_down(&strip, 56), "Back", false, go_back, 0);
    if (self->host.copy) {
        bool is_copied = self->clock < self->copied_until;
        act__button(self, act__cut_down(&strip, -76), is_copied ? "Copied" : "Copy C", false, copy,
                    true);
        act__button(self, act__cut_down(&strip, -108), "Copy tunings", false, copy, false);
    }
    act__button(self, act__cut_down(&strip, -56), "Reset", false, reset, 0);
    act__cut_down(&strip, GAP);
    act__label(self, &strip, strip.width > 100 ? edited->title.what : "", ACT_FONT_BOLD, INK_TEXT);

    bool is_spring = timing.frequency > 0;
    for (int slider = is_spring; slider <= (is_spring ? SLIDER_DAMPING : SLIDER_SECONDS);
         slider++) {
        draw_slider(self, timing, slider,
                    act__cut_across(&area, BUTTON_HEIGHT + (is_roomy ? GAP : 0)));
    }
    if (is_spring || edited->timing.can_ease) {
        act_rect graph =
            act__cut_across(&area, within(area.height - 48, 120, is_roomy ? 190 : 164));
        if (!is_spring) {
            draw_curve_buttons(self, &timing,
                               act__cut_down(&graph, -within(graph.width / 2, 200, 260)));
        }
        draw_graph(self, &timing, act__inset(graph, 2, 2));
        act__cut_across(&area, GAP / 2);
    }
    draw_line_of_c(self, &timing, &area);
    if (area.height > 4 * LINE_HEIGHT) {
        act__draw_source(self, edited->site, area);
    }
}
