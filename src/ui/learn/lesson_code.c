/* Every action remembers the file and line that built it. That is all it takes to light a line. */
#include "ui/learn/screen.h"

#include "inspector/playhead.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

#define SIDE_BY_SIDE_WIDTH 600.0f /* in less, two panes stand one above the other */
#define SECONDS_TO_SEE_A_KNOB 2.0

enum {
    MAX_ACTIONS_VISITED = 2000, /* a swarm's first few hundred light the same lines as the rest */
    LINES_PER_PRESS = 5,
};

/* ---- Reading the file ---- */

/* The first line, from line `from` on, that holds the text; or else the one after the last. */
static int find_line(const struct lesson_code *code, int from, const char *text) {
    const char *const *lines = code->source->lines;
    int line = from;
    while (line <= CODE_MAX_LINES && lines[line - 1] && !strstr(lines[line - 1], text)) {
        line++;
    }
    return line;
}

/* The second paragraph of the comment that opens a lesson, joined into one line. */
static void read_introduction(struct lesson_code *code) {
    const char margin[] = " * ";
    char *text = code->introduction;
    text[0] = '\0';
    for (const char *const *line = code->source->lines + 2; strstr(*line, margin) == *line;
         line++) {
        size_t used = strlen(text);
        snprintf(text + used, sizeof code->introduction - used, "%s ", *line + strlen(margin));
    }
    char *end_of_comment = strstr(text, "*/");
    if (end_of_comment) {
        *end_of_comment = '\0';
    }
}

static void read_knobs(struct lesson_code *code) {
    const struct knob *knobs = code->run->lesson->knobs;
    for (int i = 0; i < LESSON_MAX_KNOBS; i++) {
        code->watches[i].field = knobs[i].field;
        knob_print(code->run, &knobs[i], code->watches[i].value, sizeof code->watches[i].value);
    }
}

void lesson_code_open(struct ui *ui, struct lesson_code *code, const struct lesson_run *run) {
    code->source = source_find(run->lesson->file);
    code->run = run;
    code->pinned = 0;
    act_cancel(code->knob_showing);
    code->is_following = true;
    read_introduction(code);
    read_knobs(code);
    int first = find_line(code, 1, "/* ====");
    int second = find_line(code, first + (code->source->lines[first - 1] != NULL), "/* ====");
    code->pane_count = code->source->lines[second - 1] ? 2 : 1;
    for (int i = 0; i < code->pane_count; i++) {
        struct code_pane *pane = &code->panes[i];
        pane->section = i == 0 ? first : second;
        pane->section_end = find_line(code, pane->section, "/* ----");
        code_open(ui, &pane->view, code->source->lines, i == 0 ? 1 : second, i == 0 ? second : 0);
        for (int knob = 0; knob < LESSON_MAX_KNOBS; knob++) {
            if (*code->watches[knob].value) {
                code_add_watch(&pane->view, &code->watches[knob]);
            }
        }
    }
}

void lesson_code_lay_out(struct ui *ui, struct lesson_code *code, struct rect area) {
    read_knobs(code);
    bool is_wide = area.width >= SIDE_BY_SIDE_WIDTH;
    float share = (is_wide ? area.width : area.height + GAP) / (float)code->pane_count;
    for (int i = 0; i < code->pane_count; i++) {
        struct code_pane *pane = &code->panes[i];
        bool is_new = pane->view.columns == 0;
        struct rect place =
            is_wide ? rect_cut_left(&area, share) : rect_cut_top(&area, share - GAP);
        rect_cut_top(&area, is_wide ? 0 : GAP);
        code_lay_out(ui, &pane->view, place);
        if (is_new) {
            code_show(ui, &pane->view, pane->section);
        }
    }
}

/* ---- Lighting ---- */

static int pane_of(const struct lesson_code *code, int line) {
    return code->pane_count == 2 && line >= code->panes[1].section;
}

static void pin(struct lesson_code *code, int line, double age) {
    const struct code_view *view = &code->panes[pane_of(code, line)].view;
    if (age < code->pinned_age && line < view->end && !code_is_in_view(view, line)) {
        code->pinned = line;
        code->pinned_age = age;
    }
}

/* `age` is how long the line has been running, or INFINITY if it took no time. */
static void light(struct lesson_code *code, int line, double age) {
    code_light(&code->panes[pane_of(code, line)].view, line);
    pin(code, line, age);
}

/* The library cannot say where a hook is, but the lessons name theirs alike: chase_update. */
static void light_hook(struct lesson_code *code, const act_info *info, const char *hook) {
    if (info->kind == ACT_KIND_CUSTOM || info->kind == ACT_KIND_INTERVAL ||
        info->kind == ACT_KIND_INSTANT) {
        char definition[96];
        snprintf(definition, sizeof definition, "static void %s_%s(", info->type, hook);
        light(code, find_line(code, 1, definition), INFINITY);
    }
}

/* Lists are left out: they are built by calls that span lines, whose numbers cannot be trusted. */
static bool is_worth_lighting(const struct lesson_code *code, const act_info *info) {
    return info->kind >= ACT_KIND_CUSTOM && info->kind != ACT_KIND_TIMELINE && info->file &&
           strcmp(info->file, code->run->lesson->file) == 0;
}

void lesson_code_hear(act action, act_signal signal, void *code) {
    bool is_end = signal == ACT_COMPLETED || signal == ACT_CANCELLED;
    if (signal != ACT_STARTED && !(is_end && act_state(action))) {
        return;
    }
    act_info info = act_inspect(action);
    if (!info.started || !is_worth_lighting(code, &info)) {
        return;
    }
    if (signal == ACT_STARTED) {
        light(code, info.line, INFINITY);
        light_hook(code, &info, info.kind == ACT_KIND_INSTANT ? "execute" : "startup");
    } else {
        light_hook(code, &info, "shutdown");
    }
}

static void light_running(struct lesson_code *code, act list, int *visits_left) {
    for (act child = act_first_child(list); !act_is_null(child) && *visits_left > 0;
         child = act_next_sibling(child)) {
        --*visits_left;
        act_info info = act__inspect_at_playhead(child);
        if (info.status != ACT_STATUS_RUNNING) {
            continue;
        }
        if (is_worth_lighting(code, &info)) {
            light(code, info.line, info.elapsed);
            light_hook(code, &info, "update");
        }
        light_running(code, child, visits_left);
    }
}

/* ---- Scrolling ---- */

/* A section that fits stays put. Where only part of it fits, its first lit line is kept in view. */
static void keep_to_section(struct ui *ui, struct code_pane *pane) {
    for (int line = pane->section; line < pane->section_end; line++) {
        if (pane->view.lines[line].is_lit) {
            code_reveal(ui, &pane->view, line);
            return;
        }
    }
}

void lesson_code_take_input(struct ui *ui, struct lesson_code *code) {
    int rows = scroll_take_keys(ui, &code->panes[0].view.scroll, LINES_PER_PRESS);
    for (int i = 0; i < code->pane_count; i++) {
        struct scroll *scroll = &code->panes[i].view.scroll;
        scroll_to(ui, scroll, scroll->target + (float)rows);
        if (scroll_take_mouse(ui, scroll) || rows != 0) {
            code->is_following = false;
        }
    }
}

void lesson_code_show_knob(struct ui *ui, struct lesson_code *code, const struct knob *knob) {
    char reading[64];
    snprintf(reading, sizeof reading, "->%s", knob->field);
    code->knob_line = find_line(code, code->panes[0].section, reading);
    act_cancel(code->knob_showing);
    code->knob_showing = act_name(act_wait(ui->world, SECONDS_TO_SEE_A_KNOB), "show the knob");
    ui_animate(ui, code->knob_showing);
}

void lesson_code_go_back(struct ui *ui, struct lesson_code *code) {
    for (int i = 0; i < code->pane_count && !code->is_following; i++) {
        struct code_pane *pane = &code->panes[i];
        scroll_to(ui, &pane->view.scroll, (float)pane->view.lines[pane->section].row);
    }
    code->is_following = true;
}

/* ---- Every frame ---- */

void lesson_code_update(struct ui *ui, struct lesson_code *code) {
    int visits_left = MAX_ACTIONS_VISITED;
    code->pinned_age = INFINITY;
    light_running(code, code->run->list, &visits_left);
    const char *text = code->run->lesson->running_line;
    if (text) { /* that is the lesson's point, and its actions need no pin */
        code->pinned_age = INFINITY;
        light(code, find_line(code, code->panes[0].section, text), 0);
    }
    if (!act_is_finished(code->knob_showing)) {
        pin(code, code->knob_line, -1);
    }
    for (int i = 0; i < code->pane_count; i++) {
        code_update_lights(ui, &code->panes[i].view);
        if (code->is_following) {
            keep_to_section(ui, &code->panes[i]);
        }
    }
}

static void draw_pinned(const struct ui *ui, const struct lesson_code *code) {
    float shown = act_presence(ui->effects, (uintptr_t)&code->pinned, isfinite(code->pinned_age),
                               SECONDS_QUICK);
    if (shown > 0 && code->pinned > 0) {
        const struct code_view *view = &code->panes[pane_of(code, code->pinned)].view;
        struct rect room = view->scroll.view;
        struct rect foot = rect_cut_bottom(&room, code_line_rect(view, code->pinned).height + GAP);
        draw_push(ui->canvas, 0, 0, shown);
        draw_rect(ui->canvas, rect_inset(foot, -1), RADIUS_CONTROL, COLOR_RAISED);
        code_draw_line(ui, view, code->pinned, rect_inset(foot, GAP / 2));
        draw_pop(ui->canvas);
    }
}

void lesson_code_draw(const struct ui *ui, const struct lesson_code *code) {
    for (int i = 0; i < code->pane_count; i++) {
        code_draw(ui, &code->panes[i].view);
    }
    if (code->pane_count == 2) {
        struct rect first = code->panes[0].view.scroll.view;
        struct rect second = code->panes[1].view.scroll.view;
        struct rect rule = second.x > first.x ? rect_cut_right(&first, 1)
                                              : rect_moved(rect_cut_top(&second, 1), 0, -GAP / 2);
        draw_rect(ui->canvas, rule, 0, COLOR_EDGE);
    }
    draw_pinned(ui, code);
}
