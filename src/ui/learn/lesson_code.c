/* Every action remembers the file and line that built it. That is all it takes to light a line. */
#include "ui/learn/screen.h"

#include "inspector/shared.h"

#include <ctype.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

#define SIDE_BY_SIDE_WIDTH 600.0f /* in less, two panes stand one above the other */
#define SECONDS_TO_SEE_A_KNOB 2.0
#define DIMMING_SECONDS 0.7
#define AFTERGLOW 0.4f /* a line drops to this at once, so as not to be taken for a running one */
#define MAX_ACTIONS_VISITED 2000 /* the rest of a swarm would only light the same lines */

/* ---- Reading the file ---- */

const char *lesson_title(const struct lesson *lesson) {
    const char *line = source_find(lesson->file)->lines[0];
    return line + strcspn(line, "0123456789");
}

/* The first line, from line `from` on, that holds the text; or 0. */
static int find_line(const struct lesson_code *code, int from, const char *text) {
    const char *const *lines = code->source->lines;
    for (int line = from; line <= CODE_MAX_LINES && lines[line - 1]; line++) {
        if (strstr(lines[line - 1], text)) {
            return line;
        }
    }
    return 0;
}

/* Joins a comment's lines, from line `first` to the end of their paragraph. */
static void read_paragraph(const struct lesson_code *code, int first, char *text, size_t size) {
    const size_t margin = strlen(" * ");
    const char *const *lines = code->source->lines;
    for (int line = first; line > 0 && strlen(lines[line - 1]) > margin; line++) {
        size_t used = strlen(text);
        snprintf(text + used, size - used, "%s ", lines[line - 1] + margin);
        char *end_of_comment = strstr(text, "*/");
        if (end_of_comment) {
            *end_of_comment = '\0';
            return;
        }
    }
}

/* Gives a knob's value to each line that reads its field. */
static void watch(struct code_view *pane, const char *field, const char *value) {
    struct phrase reading = phrase_of("->%s", field);
    for (int line = 1; line < pane->end; line++) {
        const char *found = strstr(pane->text[line - 1], reading.text);
        const char *after = found ? found + strlen(reading.text) : NULL;
        if (found && !isalnum((unsigned char)*after) && *after != '_') {
            pane->lines[line].value = value;
            pane->lines[line].name_at = (int)(found - pane->text[line - 1]) + 2;
        }
    }
}

/* With two sections, the first pane stops where the second section begins. */
void lesson_code_open(struct ui *ui, struct lesson_code *code, const struct lesson_run *run) {
    *code = (struct lesson_code){.source = source_find(run->lesson->file), .run = run};
    read_paragraph(code, 3, code->idea, sizeof code->idea);
    read_paragraph(code, find_line(code, 1, "/* Try:"), code->try_this, sizeof code->try_this);
    int section = find_line(code, 1, "/* ====");
    int second = find_line(code, section + 1, "/* ====");
    code->each_frame = find_line(code, 1, "/* each frame */");
    code->pane_count = second ? 2 : 1;
    code_open(ui, &code->panes[0], code->source->lines, section ? section : 1);
    if (second) {
        code_open(ui, &code->panes[1], code->source->lines, second);
        code->panes[0].end = second;
    }
    for (int i = 0; i < run->lesson->knob_count; i++) {
        const struct knob *knob = &run->lesson->knobs[i];
        if (knob->kind == KNOB_SLIDER || knob->kind == KNOB_TOGGLE) {
            watch(&code->panes[0], knob->field, code->values[i].text);
            watch(&code->panes[1], knob->field, code->values[i].text);
        }
    }
}

/* ---- Lighting ---- */

static int pane_of(const struct lesson_code *code, int line) {
    return code->pane_count == 2 && line >= code->panes[1].home;
}

static void pin(struct lesson_code *code, int line, double age) {
    if (line && age < code->pinned_age &&
        !code_is_in_view(&code->panes[pane_of(code, line)], line)) {
        code->pinned = line;
        code->pinned_age = age;
    }
}

/* `age` is how long the line has been running, or INFINITY if it took no time. */
static void light(struct lesson_code *code, int line, double age) {
    if (line <= CODE_MAX_LINES) {
        code->has_run[line] = true;
        pin(code, line, age);
    }
}

/* The library cannot say where a hook is, but the lessons name theirs alike: chase_update. */
static void light_hook(struct lesson_code *code, const act_info *info, const char *hook) {
    if (info->kind == ACT_KIND_CUSTOM || info->kind == ACT_KIND_INTERVAL ||
        info->kind == ACT_KIND_INSTANT) {
        struct phrase definition = phrase_of("static void %s_%s(", info->type, hook);
        light(code, find_line(code, 1, definition.text), INFINITY);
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

void lesson_code_show_knob(struct ui *ui, struct lesson_code *code, const struct knob *knob) {
    code->knob_line = find_line(code, code->panes[0].home, phrase_of("->%s", knob->field).text);
    ui_animate(ui, ui_flash(ui, &code->knob_flash, 1, SECONDS_TO_SEE_A_KNOB));
}

/* ---- Every frame ---- */

static void lay_out(struct ui *ui, struct lesson_code *code, struct rect area) {
    if (code->pane_count == 2 && area.width >= SIDE_BY_SIDE_WIDTH) {
        code_lay_out(ui, &code->panes[1], rect_cut_right(&area, area.width / 2));
        code->rule = rect_cut_right(&area, 1);
    } else if (code->pane_count == 2) {
        code_lay_out(ui, &code->panes[1], rect_cut_bottom(&area, (area.height - GAP) / 2));
        code->rule = rect_inset(rect_cut_bottom(&area, GAP), (GAP - 1) / 2);
    }
    code_lay_out(ui, &code->panes[0], area);
}

static void update_lights(struct ui *ui, struct code_view *pane, const bool *has_run) {
    for (int i = 1; i < pane->end; i++) {
        float *glow = &pane->lines[i].light;
        if (has_run[i]) {
            *glow = act_smooth(ui->effects, (uintptr_t)glow, 1, 0);
        } else if (*glow > 0) {
            *glow = AFTERGLOW * act_smooth(ui->effects, (uintptr_t)glow, 0, DIMMING_SECONDS);
        }
    }
}

/* A section that fits stays put. Where only part of it fits, its first lit line is kept in view. */
static void keep_to_section(struct ui *ui, struct code_view *pane) {
    for (int line = pane->home; line < pane->end && !strstr(pane->text[line - 1], "/* ----");
         line++) {
        if (pane->lines[line].light > AFTERGLOW) {
            code_reveal(ui, pane, line);
            return;
        }
    }
}

void lesson_code_update(struct ui *ui, struct lesson_code *code, struct rect area) {
    lay_out(ui, code, area);
    for (int i = 0; i < code->run->lesson->knob_count; i++) {
        code->values[i] = knob_value(code->run, &code->run->lesson->knobs[i]);
    }
    int visits_left = MAX_ACTIONS_VISITED;
    code->pinned_age = INFINITY;
    light_running(code, code->run->list, &visits_left);
    if (code->each_frame) { /* that is the lesson's point, and its actions need no pin */
        code->pinned_age = INFINITY;
        light(code, code->each_frame, 0);
    }
    if (code->knob_flash > 0) {
        pin(code, code->knob_line, -1);
    }
    for (int i = 0; i < code->pane_count; i++) {
        update_lights(ui, &code->panes[i], code->has_run);
        if (!code->panes[i].has_strayed) {
            keep_to_section(ui, &code->panes[i]);
        }
    }
    memset(code->has_run, 0, sizeof code->has_run);
}

void lesson_code_draw(const struct ui *ui, const struct lesson_code *code) {
    code_draw(ui, &code->panes[0]);
    if (code->pane_count == 2) {
        draw_rect(ui->canvas, code->rule, 0, COLOR_EDGE);
        code_draw(ui, &code->panes[1]);
    }
    float shown = ui_glow(ui, &code->pinned, isfinite(code->pinned_age));
    if (shown > 0 && code->pinned) {
        const struct code_view *pane = &code->panes[pane_of(code, code->pinned)];
        struct rect room = pane->area;
        struct rect foot = rect_cut_bottom(&room, code_line_rect(pane, code->pinned).height + GAP);
        draw_push(ui->canvas, 0, 0, shown);
        draw_rect(ui->canvas, rect_inset(foot, -1), RADIUS_CONTROL, COLOR_RAISED);
        code_draw_line(ui, pane, code->pinned, rect_inset(foot, GAP / 2));
        draw_pop(ui->canvas);
    }
}
