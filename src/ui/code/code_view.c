/* Which row each line is on, and which are lit. The inspector's library colours and wraps them. */
#include "ui/code/code_view.h"

#include "inspector/code.h"

#include <ctype.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

#define ROW_HEIGHT 18.0f
#define SMALLER_TEXT 12.0f
#define NARROW_WIDTH 640.0f /* a view under this gets the smaller text */
#define DIMMING_SECONDS 0.7
#define AFTERGLOW 0.4f /* a line drops to this at once, so as not to be taken for a running one */
#define LIGHT_RADIUS 4.0f
#define LIGHT_EDGE 3.0f

enum {
    CONTEXT_ROWS = 2,
    NUMBER_COLUMNS = 5,
};

void code_open(struct ui *ui, struct code_view *view, const char *const *text, int first, int end) {
    act_forget(ui->world, view, sizeof *view);
    *view = (struct code_view){.text = text, .scroll = {.row_height = ROW_HEIGHT}};

    bool in_comment = false;
    int line = 1;
    for (; line != end && line <= CODE_MAX_LINES && text[line - 1]; line++) {
        view->lines[line].starts_in_comment = in_comment;
        act__lay_out_code(text[line - 1], INT_MAX, &in_comment, NULL, NULL);
    }
    view->end = line;
    view->first = (int)clamp((float)first, 1, (float)line);
}

void code_add_watch(struct code_view *view, const struct code_watch *watch) {
    char reading[64];
    int length = snprintf(reading, sizeof reading, "->%s", watch->field);
    for (int line = view->first; line < view->end; line++) {
        const char *found = strstr(view->text[line - 1], reading);
        if (found && !isalnum((unsigned char)found[length]) && found[length] != '_') {
            view->lines[line].watch = watch;
            view->lines[line].watched_at = (int)(found - view->text[line - 1]) + 2;
        }
    }
}

static bool has_line(const struct code_view *view, int line) {
    return line >= view->first && line < view->end;
}

/* ---- Rows ---- */

static int line_at_top(const struct code_view *view) {
    int line = view->first;
    while (view->columns > 0 && line + 1 < view->end &&
           (float)view->lines[line + 1].row <= view->scroll.target) {
        line++;
    }
    return line;
}

/* Returns the rows that a line takes. A watched one is wrapped with a stand-in word at its end, so
 * that there is room for the value however narrow the view is. */
static int wrap(const struct code_view *view, int line, code_piece_fn draw, void *user) {
    bool in_comment = view->lines[line].starts_in_comment;
    const char *text = view->text[line - 1];
    char longer[160];
    if (view->lines[line].watch) {
        snprintf(longer, sizeof longer, "%s VALUE_", text);
        text = longer;
    }
    return act__lay_out_code(text, view->columns, &in_comment, draw, user);
}

void code_lay_out(struct ui *ui, struct code_view *view, struct rect area) {
    view->scroll.view = area;
    view->text_size = area.width < NARROW_WIDTH ? SMALLER_TEXT : TEXT_SMALL;
    struct text_style style = {FONT_MONO, view->text_size, COLOR_TEXT, ALIGN_LEFT};
    view->column_width = fmaxf(1, text_width(ui->canvas, "0", style));
    float room = scroll_row_rect(&view->scroll, 0).width / view->column_width;
    int columns = (int)fmaxf(1, room - NUMBER_COLUMNS);
    if (columns != view->columns) {
        int top = line_at_top(view);
        view->columns = columns;
        for (int line = view->first; line < view->end; line++) {
            view->lines[line + 1].row = view->lines[line].row + wrap(view, line, NULL, NULL);
        }
        code_show(ui, view, top);
    }
    scroll_to(ui, &view->scroll, view->scroll.target); /* a taller view cannot scroll as far */
}

void code_show(struct ui *ui, struct code_view *view, int line) {
    if (has_line(view, line)) {
        /* Near the end of the text, that takes some empty rows below it. */
        int row = view->lines[line].row;
        int rows_needed = row + scroll_rows_in_view(&view->scroll);
        int rows_of_text = view->lines[view->end].row;
        view->scroll.rows = rows_needed > rows_of_text ? rows_needed : rows_of_text;
        scroll_jump_to(ui, &view->scroll, (float)row);
    }
}

void code_reveal(struct ui *ui, struct code_view *view, int line) {
    if (has_line(view, line)) {
        int below = ui_is_narrow(ui) ? 2 * CONTEXT_ROWS : CONTEXT_ROWS; /* where more lines wrap */
        scroll_reveal(ui, &view->scroll, view->lines[line + 1].row - 1 + below);
        scroll_reveal(ui, &view->scroll, view->lines[line].row - CONTEXT_ROWS);
    }
}

bool code_is_in_view(const struct code_view *view, int line) {
    float top = view->scroll.target;
    float bottom = top + (float)scroll_rows_in_view(&view->scroll);
    return has_line(view, line) && (float)view->lines[line].row >= top &&
           (float)view->lines[line + 1].row <= bottom;
}

/* ---- Lights ---- */

void code_light(struct code_view *view, int line) {
    if (has_line(view, line)) {
        view->lines[line].stays_lit = true;
    }
}

void code_update_lights(struct ui *ui, struct code_view *view) {
    for (struct code_line *line = view->lines; line < view->lines + view->end; line++) {
        line->is_lit = line->stays_lit;
        line->stays_lit = false;
        if (line->is_lit || line->light > 0) {
            double seconds = line->is_lit ? 0 : DIMMING_SECONDS;
            float glow = act_smooth(ui->effects, (uintptr_t)line, line->is_lit, seconds);
            line->light = line->is_lit ? 1 : AFTERGLOW * glow;
        }
    }
}

/* ---- Drawing ---- */

struct pen {
    struct canvas *canvas;
    const struct code_view *view;
    int line;
    struct point corner;
};

static void draw_piece(const code_piece *piece, void *user) {
    const struct pen *pen = user;
    const struct code_view *view = pen->view;
    const struct code_line *line = &view->lines[pen->line];
    struct point at = {pen->corner.x + (float)(NUMBER_COLUMNS + piece->column) * view->column_width,
                       pen->corner.y + ((float)piece->row + 0.5f) * ROW_HEIGHT};
    if ((size_t)piece->at > strlen(view->text[pen->line - 1])) { /* the stand-in */
        struct rect tag = {at.x, at.y - ROW_HEIGHT / 2 + 1, 6 * view->column_width, ROW_HEIGHT - 2};
        draw_rect(pen->canvas, tag, LIGHT_RADIUS, COLOR_GOLD);
        draw_text(pen->canvas, line->watch->value, rect_center(tag),
                  text_centered(text_bold(TEXT_TINY, COLOR_GROUND)));
        return;
    }
    struct color color = COLOR_HEX(piece->color >> 8);
    color = line->watch && piece->at == line->watched_at ? COLOR_GOLD : color;
    draw_text(pen->canvas, piece->text, at,
              (struct text_style){FONT_MONO, view->text_size, color, ALIGN_LEFT});
}

struct rect code_line_rect(const struct code_view *view, int line) {
    struct rect rect = scroll_row_rect(&view->scroll, view->lines[line].row);
    rect.height *= (float)(view->lines[line + 1].row - view->lines[line].row);
    return rect;
}

void code_draw_line(const struct ui *ui, const struct code_view *view, int line, struct rect area) {
    struct pen pen = {ui->canvas, view, line, {area.x, area.y}};
    float light = view->lines[line].light;
    draw_rect(ui->canvas, area, LIGHT_RADIUS, color_faded(COLOR_ACCENT, 0.22f * light));
    draw_rect(ui->canvas, rect_cut_left(&area, LIGHT_EDGE), 0, color_faded(COLOR_ACCENT, light));

    char number[16];
    snprintf(number, sizeof number, "%d", line);
    struct color ink = color_mix(color_mix(COLOR_EDGE, COLOR_FAINT, 0.6f), COLOR_TEXT, light);
    struct point end = {pen.corner.x + (NUMBER_COLUMNS - 1) * view->column_width,
                        pen.corner.y + ROW_HEIGHT / 2};
    draw_text(ui->canvas, number, end, (struct text_style){FONT_MONO, TEXT_TINY, ink, ALIGN_RIGHT});
    wrap(view, line, draw_piece, &pen);
}

void code_draw(const struct ui *ui, const struct code_view *view) {
    draw_push_clip(ui->canvas, view->scroll.view);
    for (int line = view->first; line < view->end; line++) {
        struct rect area = code_line_rect(view, line);
        if (rect_overlap(area, view->scroll.view).height > 0) {
            code_draw_line(ui, view, line, area);
        }
    }
    draw_pop(ui->canvas);
    scroll_draw_bar(ui, &view->scroll);
}
