/* The editor of one call's timing: its sliders, its curve, and the line of C that they make. */
#include "state.h"

#include <string.h>

#define GRAPH_MARGIN 0.45f /* it shows progress from this far below 0 to this far above 1 */
#define REST_SECONDS 0.4   /* between runs of the preview */
#define SLIDER_NUDGE 0.03
#define SLIDER_WORDS_WIDTH 144.0f

enum {
    CURVE_PIECES = 64,
    FAMILY_BEZIER = 11, /* the families before it are in act_easing's order */
    WAY_OUT = 1,
    WAYS = 3,
};

static void dot(act_inspector *self, act_point at, float radius, uint32_t ink) {
    act__fill(self, (act_rect){at.x - radius, at.y - radius, 2 * radius, 2 * radius}, radius, ink);
}

/* It is logarithmic, and gives numbers that a person would type. Returns its place. */
static act_rect slider(act_inspector *self, act_rect area, const char *name, const char *unit,
                       double *number, double least, double most) {
    act_rect words = act__inset(act__cut_down(&area, SLIDER_WORDS_WIDTH), GAP / 2, 0);
    act__label(self, &words, name, ACT_FONT_PLAIN, INK_MUTED);
    act__label(self, &words, act__phrase("%.3g%s", *number, unit).text, ACT_FONT_BOLD, INK_TEXT);
    act__add_stop(self, area);
    act_rect rail = act__inset(area, GAP, (area.height - 6) / 2);
    double level = within((float)(log(*number / least) / log(most / least)), 0, 1);
    double wanted = level;
    if (act__is_dragged(self, area)) {
        wanted = (self->pointer.x - rail.x) / rail.width;
    } else if (act__takes(self, area, ACT_PRESS_LEFT) || act__takes(self, area, ACT_PRESS_RIGHT)) {
        wanted += self->key == ACT_PRESS_LEFT ? -SLIDER_NUDGE : SLIDER_NUDGE;
    }
    if (wanted != level) {
        double exact = least * pow(most / least, within((float)wanted, 0, 1));
        double steps = exact < 2 ? 100 : 10;
        steps = exact < 0.2 ? 1000 : steps;
        *number = round(exact * steps) / steps;
    }
    act__fill(self, rail, 3, INK_RAISED);
    rail.width *= (float)level;
    act__fill(self, rail, 3, INK_ACCENT);
    dot(self, (act_point){rail.x + rail.width, rail.y + 3}, 8, INK_TEXT);
    return area;
}

/* ---- The curve ---- */

static void set_curve(act_timing *timing, int family, int way) {
    bool is_easing = family > 0 && family < FAMILY_BEZIER;
    *timing = (act_timing){.seconds = timing->seconds,
                           .easing = (act_easing)(is_easing ? (family - 1) * WAYS + way + 1 : 0),
                           .has_bezier = family == FAMILY_BEZIER,
                           .bezier = {0.25f, 0.1f, 0.25f, 1}};
}

static void curve_buttons(act_inspector *self, act_timing *timing, act_rect area) {
    static const char *const ways[] = {"in", "out", "in-out"};
    static const char *const families[] = {"linear", "quad",    "cubic",  "quart",
                                           "quint",  "sine",    "expo",   "circ",
                                           "back",   "elastic", "bounce", "bezier"};
    int easing = timing->has_bezier ? 0 : (int)timing->easing;
    int family = timing->has_bezier ? FAMILY_BEZIER : (easing + WAYS - 1) / WAYS;
    int way = easing > 0 ? (easing - 1) % WAYS : WAY_OUT;
    float width = floorf(area.width / WAYS);
    float height = floorf((area.height - GAP / 2) / 5);
    act_rect strip = {0};
    for (int i = 0; i <= FAMILY_BEZIER; i++) {
        strip = i % WAYS == 0 ? act__cut_across(&area, height) : strip;
        if (act__button(self, act__cut_down(&strip, width), families[i], i == family) &&
            i != family) {
            set_curve(timing, i, way);
        }
    }
    strip = act__cut_across(&area, -height);
    for (int i = 0; easing > 0 && i < WAYS; i++) {
        if (act__button(self, act__cut_down(&strip, width), ways[i], i == way)) {
            set_curve(timing, family, i);
        }
    }
}

static act_point on_graph(act_rect graph, float x, float y) {
    float share = within((y + GRAPH_MARGIN) / (1 + 2 * GRAPH_MARGIN), 0, 1);
    return (act_point){graph.x + graph.width * x, graph.y + graph.height * (1 - share)};
}

/* The curve is that of a real tween, in a world of its own. Returns where that is just now. */
static act_point curve_line(act_inspector *self, act_timing timing, act_rect graph, uint32_t ink) {
    act_world *world = act_world_create(NULL);
    act_point from = on_graph(graph, 0, 0);
    if (!world) {
        return from;
    }
    float value = 0;
    act tween = timing.frequency > 0 ? act_spring_to(world, &value, 1, 1, 1)
                                     : act_tween_to(world, &value, 1, 1);
    timing.seconds = fmax(timing.seconds, 0.001);
    act_set_timing(tween, &timing);
    double seconds = act_duration(tween);
    act timeline = act_timeline(tween);
    for (int i = 1; i <= CURVE_PIECES; i++) {
        act_seek(timeline, seconds * i / CURVE_PIECES);
        act_point to = on_graph(graph, (float)i / CURVE_PIECES, value);
        act__line(self, from, to, ink);
        from = to;
    }
    act_seek(timeline, fmod(self->clock, seconds + REST_SECONDS));
    act_point now = on_graph(graph, (float)(act_playhead(timeline) / seconds), value);
    act_world_destroy(world);
    return now;
}

/* A drag takes the handle that is nearer as it begins. */
static void bezier_handles(act_inspector *self, float *bezier, act_rect graph) {
    if (act__is_dragged(self, graph)) {
        float x = within((self->pointer.x - graph.x) / graph.width, 0, 1);
        float up = within(1 - (self->pointer.y - graph.y) / graph.height, 0, 1);
        float y = up * (1 + 2 * GRAPH_MARGIN) - GRAPH_MARGIN;
        if (!self->is_dragging) {
            self->handle =
                hypotf(x - bezier[0], y - bezier[1]) > hypotf(x - bezier[2], y - bezier[3]);
        }
        bezier[2 * self->handle] = roundf(x * 100) / 100;
        bezier[2 * self->handle + 1] = roundf(y * 100) / 100;
    }
    for (int i = 0; i < 2; i++) {
        act_point handle = on_graph(graph, bezier[2 * i], bezier[2 * i + 1]);
        act__line(self, on_graph(graph, (float)i, (float)i), handle, FADED(INK_GOLD, 0x90));
        dot(self, handle, 7, INK_GOLD);
    }
}

static void curve_graph(act_inspector *self, act_timing *timing, act_rect area) {
    act__fill(self, area, GAP, INK_WELL);
    act_rect graph = act__inset(area, 1.5f * GAP, GAP);
    for (int end = 0; end <= 1; end++) {
        float y = on_graph(graph, 0, (float)end).y;
        act__fill(self, (act_rect){graph.x, y, graph.width, 1}, 0, INK_EDGE);
    }
    act_rect rail = act__cut_down(&graph, -2 * GAP);
    curve_line(self, self->chosen.timing, graph, INK_EDGE);
    act_point now = curve_line(self, *timing, graph, INK_ACCENT);
    dot(self, now, 3, INK_TEXT);
    dot(self, (act_point){rail.x + rail.width, now.y}, 6, INK_GOOD);
    if (timing->has_bezier) {
        bezier_handles(self, timing->bezier, graph);
    }
}

/* ---- The whole ---- */

static void editor_tools(act_inspector *self, act_timing *timing, const char *line,
                         act_rect strip) {
    if (act__button(self, act__cut_down(&strip, 56), "Back", false)) {
        self->view = VIEW_TUNING;
        self->rests = 0;
    }
    if (act__copy_tool(self, &strip, "Copy C")) {
        self->host.copy(self->host.user, line);
    }
    if (act__copy_tool(self, &strip, "Copy tunings")) {
        act__copy(self, act_inspector_write_tunings);
    }
    if (act__tool(self, &strip, "Reset", false)) {
        *timing = self->chosen.timing;
    }
    act__cut_down(&strip, GAP);
    phrase what = act__what_of(&self->chosen.who);
    act__label(self, &strip, strip.width > 100 ? what.text : "", ACT_FONT_BOLD, INK_TEXT);
}

void act__editor(act_inspector *self, act_rect area) {
    site call = self->chosen.who.site;
    const act_timing *original = &self->chosen.timing;
    act_timing before = act__tuned_timing(&self->tunings, call, original);
    act_timing timing = before;
    char line[1024];
    phrase advice = act__edit_call(&self->tunings.sources, call, original, &timing, WRITER(line));
    editor_tools(self, &timing, line, act__cut_across(&area, BUTTON_HEIGHT));

    bool is_roomy = self->panel.height >= ROOMY_HEIGHT;
    bool is_spring = timing.frequency > 0;
    act_rect strip = act__cut_across(&area, BUTTON_HEIGHT + (is_roomy ? GAP : 0));
    if (is_spring) {
        self->home = slider(self, strip, "Frequency", " Hz", &timing.frequency, 0.2, 20);
        slider(self, act__cut_across(&area, strip.height), "Damping", "", &timing.damping, 0.05, 1);
    } else {
        self->home = slider(self, strip, "Duration", " s", &timing.seconds, 0.02, 10);
    }
    if (is_spring || original->can_ease) {
        strip = act__cut_across(&area, within(area.height - 48, 120, is_roomy ? 190 : 164));
        if (!is_spring) {
            curve_buttons(self, &timing, act__cut_down(&strip, -within(strip.width / 2, 200, 260)));
        }
        curve_graph(self, &timing, act__inset(strip, 2, 2));
    }
    if (!act__is_same_timing(&timing, &before)) {
        act__tune(&self->tunings, call, original, &timing);
        act__listen(self);
    }

    act_rect room = act__inset(area, GAP, GAP);
    act_rect code = act__code_line(self, line + strspn(line, " \t"), &(bool){false}, room);
    act__fill(self, act__inset(code, -GAP, -GAP / 2), GAP, FADED(INK_ACCENT, 0x18));
    act__cut_across(&area, code.height + 2 * GAP);
    act__paragraph(self, &area, advice.text, INK_GOLD);
    act__cut_across(&area, GAP / 2);
    if (area.height > 4 * LINE_HEIGHT) {
        act__source_pane(self, call, area);
    }
}
