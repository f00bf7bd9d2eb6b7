/* Everything drawn here comes from act_inspect. */
#include "ui/inspector/row_draw.h"

#include "ui/code/code_view.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

#define INDENT 12.0f
#define DEEPEST_INDENT 10
#define FOLD_WIDTH 16.0f
#define LANE_WIDTH 40.0f
#define STATUS_WIDTH 76.0f
#define SOURCE_WIDTH 112.0f
#define LEAST_NOTE_WIDTH 80.0f
#define CHIP_HEIGHT 16.0f
#define ROOMY_WIDTH 460.0f /* a narrower row leaves out its source */

struct columns {
    struct rect name, lane, status, source;
};

struct color lane_color(int lane) {
    return COLOR_LANES[(unsigned)lane % (sizeof COLOR_LANES / sizeof *COLOR_LANES)];
}

static struct columns columns_of(struct rect area) {
    struct columns columns;
    columns.source = rect_cut_right(&area, area.width < ROOMY_WIDTH ? 0 : SOURCE_WIDTH);
    columns.status = rect_cut_right(&area, STATUS_WIDTH);
    columns.lane = rect_cut_right(&area, LANE_WIDTH);
    columns.name = area;
    rect_cut_right(&columns.status, GAP);
    return columns;
}

static bool is_type(const act_info *info, const char *type) {
    return strcmp(info->type, type) == 0;
}

static const char *status_word(const act_info *info) {
    const char *words[] = {[ACT_STATUS_FINISHED] = "done",
                           [ACT_STATUS_WAITING] = "waiting",
                           [ACT_STATUS_RUNNING] = "running",
                           [ACT_STATUS_HELD] = "held",
                           [ACT_STATUS_PAUSED] = "paused"};
    if (info->status != ACT_STATUS_RUNNING) {
        return words[info->status];
    }
    if (info->taken_over) {
        return "taken over";
    }
    if (info->kind == ACT_KIND_SCRIPT) {
        return "awaits";
    }
    return is_type(info, "wait_event") ? "listens" : "running";
}

static struct color status_color(const act_info *info) {
    if (info->status == ACT_STATUS_RUNNING) {
        return info->taken_over ? COLOR_DANGER : COLOR_GOOD;
    }
    return info->status == ACT_STATUS_PAUSED ? COLOR_GOLD : COLOR_FAINT;
}

/* ---- A row ---- */

void row_draw_headings(const struct ui *ui, struct rect area) {
    struct columns columns = columns_of(area);
    struct text_style style = text_bold(TEXT_ROW, COLOR_FAINT);
    draw_text_in(ui->canvas, "action", rect_moved(columns.name, FOLD_WIDTH, 0), style);
    draw_text_in(ui->canvas, "lane", columns.lane, style);
    draw_text_in(ui->canvas, "progress", columns.status, style);
    draw_text_in(ui->canvas, "source", columns.source, style);
}

static void draw_fold_mark(const struct ui *ui, struct point at, bool is_folded) {
    const struct point shut[] = {{at.x - 2, at.y - 4}, {at.x + 2, at.y}, {at.x - 2, at.y + 4}};
    const struct point open[] = {{at.x - 4, at.y - 2}, {at.x, at.y + 2}, {at.x + 4, at.y - 2}};
    draw_polyline(ui->canvas, is_folded ? shut : open, 3, 1.5f, COLOR_MUTED);
}

float row_name_left(const struct row *row, struct rect area) {
    int levels = row->depth < DEEPEST_INDENT ? row->depth : DEEPEST_INDENT;
    return area.x + (float)levels * INDENT + FOLD_WIDTH;
}

/* A row with a name gives its type, and a folded one without says what is first inside it. */
static void write_note(const struct row *row, char *note, size_t size) {
    const act_info *info = &row->info;
    const char *first = act_inspect(act_first_child(row->action)).name;
    if (!is_type(info, info->name)) {
        snprintf(note, size, "%s", info->type);
    } else if (row->is_folded && info->children > 1) {
        snprintf(note, size, "%s, and %zu more", first, info->children - 1);
    } else {
        snprintf(note, size, "%s", row->is_folded ? first : "");
    }
}

static void draw_name(const struct ui *ui, const struct row *row, struct rect area) {
    const act_info *info = &row->info;
    for (int level = 0; level < row->depth && level < DEEPEST_INDENT; level++) {
        struct rect indent = rect_cut_left(&area, INDENT);
        struct rect guide = {indent.x + FOLD_WIDTH / 2, indent.y, 1, indent.height};
        draw_rect(ui->canvas, guide, 0, COLOR_RAISED);
    }
    struct rect mark = rect_cut_left(&area, FOLD_WIDTH);
    if (row->has_children) {
        draw_fold_mark(ui, rect_center(mark), row->is_folded);
    }
    rect_cut_right(&area, GAP / 2);
    bool is_running = info->status == ACT_STATUS_RUNNING;
    struct text_style style = text_regular(TEXT_SMALL, is_running ? COLOR_TEXT : COLOR_MUTED);
    rect_cut_left(&area, draw_text_in(ui->canvas, info->name, area, style) + GAP);

    char note[80];
    write_note(row, note, sizeof note);
    struct text_style faint = text_regular(TEXT_ROW, COLOR_FAINT);
    if (area.width >= fminf(text_width(ui->canvas, note, faint), LEAST_NOTE_WIDTH)) {
        draw_text_in(ui->canvas, note, area, faint);
    }
}

/* As on a card, a bar at the end marks an action that blocks. */
static void draw_lane(const struct ui *ui, const act_info *info, struct rect area) {
    char number[16];
    snprintf(number, sizeof number, "%d", info->lane);
    struct color color = lane_color(info->lane);
    struct rect chip = {area.x, rect_center(area).y - CHIP_HEIGHT / 2, 32, CHIP_HEIGHT};
    draw_rect(ui->canvas, chip, 4, color_mix(COLOR_PANEL, color, 0.18f));
    struct rect bar = rect_cut_right(&chip, 4);
    if (info->blocking) {
        draw_rect(ui->canvas, bar, 2, color);
    }
    draw_text_in(ui->canvas, number, chip, text_centered(text_bold(TEXT_ROW, color)));
}

static void draw_playhead(const struct ui *ui, act timeline, struct rect area) {
    double duration = act_duration(timeline);
    float along = duration > 0 ? (float)(act_playhead(timeline) / duration) : 0;
    struct rect track = rect_around(rect_center(area), area.width - GAP, 2);
    draw_rect(ui->canvas, track, 1, COLOR_FAINT);
    struct point knob = {track.x + track.width * along, rect_center(track).y};
    draw_circle(ui->canvas, knob, GAP / 2, COLOR_ACCENT);
}

static void draw_status(const struct ui *ui, const act_info *info, struct rect area) {
    struct color color = status_color(info);
    struct rect bar = rect_around(rect_center(area), area.width, 6);
    bool has_progress = info->progress >= 0 && info->started && info->status != ACT_STATUS_FINISHED;
    if (info->status != ACT_STATUS_RUNNING || !has_progress || info->taken_over) {
        draw_text_in(ui->canvas, status_word(info), area, text_regular(TEXT_ROW, color));
        bar = rect_cut_bottom(&area, 2);
    }
    if (has_progress) {
        draw_rect(ui->canvas, bar, 3, COLOR_RAISED);
        bar.width *= info->progress;
        draw_rect(ui->canvas, bar, 3, color);
    }
}

/* A long file name is cut short, so that the line number always shows. */
static void draw_source(const struct ui *ui, const act_info *info, struct rect area) {
    char line[16];
    snprintf(line, sizeof line, ":%d", info->line);
    struct text_style style = text_regular(TEXT_ROW, COLOR_MUTED);
    const char *slash = strrchr(info->file, '/');
    struct rect name = area;
    name.width -= text_width(ui->canvas, line, style);
    rect_cut_left(&area, draw_text_in(ui->canvas, slash ? slash + 1 : info->file, name, style));
    draw_text_in(ui->canvas, line, area, style);
}

void row_draw(const struct ui *ui, const struct row *row, struct rect area) {
    const act_info *info = &row->info;
    struct columns columns = columns_of(area);
    draw_name(ui, row, columns.name);
    if (info->kind == ACT_KIND_TIMELINE) {
        draw_playhead(ui, row->action, columns.status);
    } else {
        draw_status(ui, info, columns.status);
    }
    if (!act_is_null(act_parent(row->action))) {
        draw_lane(ui, info, columns.lane);
    }
    if (info->file && columns.source.width > 0) {
        draw_source(ui, info, columns.source);
    }
}

/* ---- A sentence ---- */

static void describe_progress(const struct row *row, char *text, size_t size) {
    const act_info *info = &row->info;
    if (info->kind == ACT_KIND_TIMELINE) {
        snprintf(text, size, "its playhead is at %.2f of %.2f s", act_playhead(row->action),
                 act_duration(row->action));
    } else if (!info->started || info->status == ACT_STATUS_FINISHED) {
        snprintf(text, size, "%s", info->status == ACT_STATUS_FINISHED ? "ended" : "yet to start");
    } else if (info->kind == ACT_KIND_SCRIPT) {
        snprintf(text, size, "it waits at line %d, at no cost", info->line);
    } else if (is_type(info, "wait_event")) {
        snprintf(text, size, "it ends at an act_emit");
    } else if (info->taken_over) {
        snprintf(text, size, "a later tween has taken its value");
    } else if (info->kind == ACT_KIND_REPEAT && info->rounds == ACT_FOREVER) {
        snprintf(text, size, "%d rounds played, for ever", info->round);
    } else if (info->kind == ACT_KIND_REPEAT) {
        snprintf(text, size, "%d of %d rounds played", info->round, info->rounds);
    } else if (info->duration >= 0) {
        snprintf(text, size, "%.2f of %.2f s", info->elapsed, info->duration);
    } else {
        snprintf(text, size, "%.1f s so far", info->elapsed);
    }
}

void row_draw_details(const struct ui *ui, const struct row *row, struct rect area) {
    const act_info *info = &row->info;
    if (!info->type) {
        return;
    }
    char progress[64];
    char speed[32] = "";
    char text[192];
    describe_progress(row, progress, sizeof progress);
    if (info->kind != ACT_KIND_NONE && info->speed != 1) {
        snprintf(speed, sizeof speed, ", at speed %g", info->speed);
    }
    snprintf(text, sizeof text, "%s: %s%s%s%s", info->type, progress, speed,
             info->status == ACT_STATUS_HELD ? "; held by a blocking action" : "",
             info->blocking ? "; it blocks its lane" : "");
    rect_cut_left(&area, GAP / 2);
    draw_text_in(ui->canvas, text, area, text_regular(TEXT_SMALL, COLOR_SOFT));
}
