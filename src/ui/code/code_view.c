/* Which row each line is on, and which rows show. The inspector's library colours and wraps. */
#include "ui/code/code_view.h"

#include "inspector/shared.h"
#include "ui/presses.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

#define ROW_HEIGHT 18.0f
#define SMALLER_TEXT 12.0f
#define NARROW_WIDTH 640.0f /* a view under this gets the smaller text */
#define LIGHT_RADIUS 4.0f
#define LIGHT_EDGE 3.0f
#define BAR_WIDTH 14.0f /* for the mouse; it is drawn thinner */
#define THUMB_WIDTH 4.0f
#define THUMB_LENGTH 64.0f

enum {
    NUMBER_COLUMNS = 5,
    CONTEXT_ROWS = 2,
    ROWS_PER_NOTCH = 3,
    ROWS_PER_PRESS = 5,
};

/* ---- Scrolling moves a target at once, and a tween brings the rows after it ---- */

static float row_of(const struct code_view *view, int line) {
    return (float)view->lines[line].row;
}

static float rows_in_view(const struct code_view *view) {
    return floorf(view->area.height / ROW_HEIGHT);
}

/* Its home can always be at the top, even if that leaves empty rows below the text. */
static float furthest(const struct code_view *view) {
    return fmaxf(row_of(view, view->end) - rows_in_view(view), row_of(view, view->home));
}

static void scroll_to(struct ui *ui, struct code_view *view, float row) {
    row = clamp(row, 0, furthest(view));
    if (row != view->target) {
        view->target = row;
        ui_ease_to(ui, &view->top, row, ui->reduced_motion ? 0 : SECONDS_FADE);
    }
}

static void jump_to(struct ui *ui, struct code_view *view, float row) {
    act_forget(ui->world, &view->top, sizeof view->top); /* which ends a glide */
    view->top = view->target = clamp(row, 0, furthest(view));
}

void code_go_home(struct ui *ui, struct code_view *view) {
    scroll_to(ui, view, row_of(view, view->home));
    view->has_strayed = false;
}

void code_reveal(struct ui *ui, struct code_view *view, int line) {
    float below = ui_is_narrow(ui) ? 2 * CONTEXT_ROWS : CONTEXT_ROWS; /* where more lines wrap */
    float least = row_of(view, line + 1) + below - rows_in_view(view);
    float most = row_of(view, line) - CONTEXT_ROWS;
    scroll_to(ui, view, fminf(fmaxf(view->target, least), most));
}

bool code_is_in_view(const struct code_view *view, int line) {
    return row_of(view, line) >= view->target &&
           row_of(view, line + 1) <= view->target + rows_in_view(view);
}

/* Returns by how many rows the key moves. */
static float take_key(struct input *input, const struct code_view *view) {
    float page = rows_in_view(view) - 1;
    const struct {
        int key, pad_button;
        float rows;
    } moves[] = {
        {KEY_UP, PAD_UP, -ROWS_PER_PRESS},       {KEY_DOWN, PAD_DOWN, ROWS_PER_PRESS},
        {KEY_PAGE_UP, PAD_LEFT_SHOULDER, -page}, {KEY_PAGE_DOWN, PAD_RIGHT_SHOULDER, page},
        {KEY_HOME, KEY_NONE, -INFINITY},         {KEY_END, KEY_NONE, INFINITY},
    };
    for (size_t i = 0; i < sizeof moves / sizeof *moves; i++) {
        if (input_take_either(input, moves[i].key, moves[i].pad_button)) {
            return moves[i].rows;
        }
    }
    return 0;
}

/* The line along which the middle of the scroll bar's thumb travels. */
static struct rect track_of(const struct code_view *view) {
    struct rect area = view->area;
    return rect_around(rect_center(rect_cut_right(&area, BAR_WIDTH)), 0,
                       view->area.height - THUMB_LENGTH);
}

void code_take_input(struct ui *ui, struct code_view *view) {
    struct mouse mouse = input_mouse(ui->input);
    struct rect text = view->area;
    struct rect bar = rect_cut_right(&text, BAR_WIDTH);
    if (!ui_is_narrow(ui)) { /* it is too thin for a finger */
        ui_take_click(ui, view, bar, 1);
    }

    float before = view->target;
    if (ui_is_held(ui, view)) {
        struct rect track = track_of(view);
        scroll_to(ui, view, furthest(view) * (mouse.position.y - track.y) / track.height);
    } else if (mouse.is_dragging && rect_contains(view->area, mouse.pressed_at)) {
        jump_to(ui, view, view->top - mouse.travel.y / ROW_HEIGHT);
    } else if (rect_contains(view->area, mouse.position)) {
        scroll_to(ui, view, view->target - input_take_wheel(ui->input) * ROWS_PER_NOTCH);
    }
    scroll_to(ui, view, view->target + take_key(ui->input, view));
    view->has_strayed |= view->target != before;
}

/* ---- Rows ---- */

/* Until it is laid out, each line has one row. */
void code_open(struct ui *ui, struct code_view *view, const char *const *text, int home) {
    act_forget(ui->world, view, sizeof *view);
    *view = (struct code_view){.text = text, .target = (float)(home - 1)};
    bool in_comment = false;
    for (view->end = 1; view->end <= CODE_MAX_LINES && text[view->end - 1]; view->end++) {
        code_piece piece = {text[view->end - 1], INT_MAX, .in_comment = in_comment};
        while (act__next_piece(&piece)) {
            in_comment = piece.in_comment;
        }
        view->lines[view->end + 1] = (struct code_line){view->end, .starts_in_comment = in_comment};
    }
    view->home = home < view->end ? home : view->end;
}

static void draw_piece(struct canvas *canvas, const struct code_view *view, int line,
                       const code_piece *piece, struct point at) {
    const char *value = view->lines[line].value;
    if ((size_t)piece->at > strlen(view->text[line - 1])) { /* the stand-in */
        struct rect tag = {at.x, at.y - ROW_HEIGHT / 2 + 1, 6 * view->column_width, ROW_HEIGHT - 2};
        draw_rect(canvas, tag, LIGHT_RADIUS, COLOR_GOLD);
        draw_text(canvas, value, rect_center(tag),
                  text_centered(text_bold(TEXT_TINY, COLOR_GROUND)));
        return;
    }
    struct text_style style = view->style;
    bool is_name = value && piece->at == view->lines[line].name_at;
    style.color = is_name ? COLOR_GOLD : (struct color)COLOR_HEX(piece->color >> 8);
    draw_text(canvas, piece->text, at, style);
}

/* Returns the rows that a line takes, and with a canvas draws them from `start`. One with a value
 * gets a stand-in word at its end, so that there is room for the value in the narrowest view. */
static int wrap(const struct code_view *view, int line, struct canvas *canvas, struct point start) {
    code_piece piece = {view->text[line - 1], view->columns,
                        .in_comment = view->lines[line].starts_in_comment};
    char longer[160];
    if (view->lines[line].value) {
        snprintf(longer, sizeof longer, "%s VALUE_", piece.line);
        piece.line = longer;
    }
    while (act__next_piece(&piece)) {
        struct point at = {start.x + (float)piece.column * view->column_width,
                           start.y + (float)piece.row * ROW_HEIGHT};
        if (canvas) {
            draw_piece(canvas, view, line, &piece, at);
        }
    }
    return piece.row + 1;
}

static void rewrap(struct ui *ui, struct code_view *view) {
    int top = 1;
    while (top + 1 < view->end && row_of(view, top + 1) <= view->target) {
        top++;
    }
    for (int line = 1; line < view->end; line++) {
        view->lines[line + 1].row =
            view->lines[line].row + wrap(view, line, NULL, (struct point){0});
    }
    jump_to(ui, view, row_of(view, top));
}

void code_lay_out(struct ui *ui, struct code_view *view, struct rect area) {
    float text_size = area.width < NARROW_WIDTH ? SMALLER_TEXT : TEXT_SMALL;
    view->area = area;
    view->style = (struct text_style){FONT_MONO, text_size, COLOR_TEXT, ALIGN_LEFT};
    view->column_width = fmaxf(1, text_width(ui->canvas, "0", view->style));
    int columns = (int)fmaxf(1, (area.width - BAR_WIDTH) / view->column_width - NUMBER_COLUMNS);
    if (columns != view->columns) {
        view->columns = columns;
        rewrap(ui, view);
    }
    scroll_to(ui, view, view->target); /* a taller view cannot scroll as far */
}

struct rect code_line_rect(const struct code_view *view, int line) {
    float y = view->area.y + (row_of(view, line) - view->top) * ROW_HEIGHT;
    float height = (row_of(view, line + 1) - row_of(view, line)) * ROW_HEIGHT;
    return (struct rect){view->area.x, y, view->area.width - BAR_WIDTH, height};
}

/* ---- Drawing ---- */

void code_draw_line(const struct ui *ui, const struct code_view *view, int line, struct rect area) {
    struct point start = {area.x + NUMBER_COLUMNS * view->column_width, area.y + ROW_HEIGHT / 2};
    float light = view->lines[line].light;
    draw_rect(ui->canvas, area, LIGHT_RADIUS, color_faded(COLOR_ACCENT, 0.22f * light));
    draw_rect(ui->canvas, rect_cut_left(&area, LIGHT_EDGE), 0, color_faded(COLOR_ACCENT, light));

    struct color ink = color_mix(color_mix(COLOR_EDGE, COLOR_FAINT, 0.6f), COLOR_TEXT, light);
    struct point end = {start.x - view->column_width, start.y};
    struct text_style style = {FONT_MONO, TEXT_TINY, ink, ALIGN_RIGHT};
    draw_text(ui->canvas, phrase_of("%d", line).text, end, style);
    wrap(view, line, ui->canvas, start);
}

void code_draw(const struct ui *ui, const struct code_view *view) {
    draw_push_clip(ui->canvas, view->area);
    for (int line = 1; line < view->end; line++) {
        struct rect area = code_line_rect(view, line);
        if (rect_overlap(area, view->area).height > 0) {
            code_draw_line(ui, view, line, area);
        }
    }
    if (furthest(view) > 0) {
        struct rect track = track_of(view);
        struct point thumb = {track.x, track.y + track.height * view->top / furthest(view)};
        draw_rect(ui->canvas, rect_around(thumb, THUMB_WIDTH, THUMB_LENGTH), THUMB_WIDTH / 2,
                  ui_is_held(ui, view) ? COLOR_TEXT : COLOR_FAINT);
    }
    draw_pop(ui->canvas);
}
