/* Where the parts of the Learn screen go. A desktop shows them all at once. On a phone, upright or
 * on its side, the code shares its place with the idea and the lanes. */
#include "ui/learn/screen.h"

#include <math.h>

#define WIDEST 1440.0f
#define LARGE_TEXT_NEEDS_WIDTH 600.0f
#define HEADER_HEIGHT 68.0f
#define FILE_NAME_HEIGHT 28.0f
#define SMALL_TARGET 34.0f /* for a mouse */
#define TOOL_WIDTH 64.0f
#define SKETCH_SHARE 0.3f /* of an upright phone's height, at most */
#define LEAST_SKETCH_HEIGHT 150.0f
#define CONTENTS_WIDTH 560.0f
#define CONTENTS_HEIGHT 540.0f
#define CONTENTS_PITCH (TARGET_SIZE + GAP / 2)

/* Spreads the buttons from `first` to `last` across a strip. */
static void place(struct learn *learn, int first, int last, struct rect strip, float height) {
    int count = last + 1 - first;
    strip = rect_around(rect_center(strip), strip.width, height);
    buttons_arrange(&learn->menu.buttons[first], count, count, strip);
}

static void lay_out_header(struct learn *learn, struct rect header) {
    struct rect pager = rect_cut_right(&header, 3 * TARGET_SIZE + GAP);
    place(learn, LEARN_LEAVE, LEARN_LEAVE, rect_cut_left(&header, TARGET_SIZE), TARGET_SIZE);
    place(learn, LEARN_PREVIOUS, LEARN_NEXT, pager, TARGET_SIZE);
    learn->layout.title = rect_inset(header, header.height < HEADER_HEIGHT ? GAP : GAP + 2);
}

/* Each of these takes what it needs from the top of `*column`, and leaves a gap. */

static struct rect take(struct rect *column, float height) {
    struct rect part = rect_cut_top(column, height);
    rect_cut_top(column, GAP);
    return part;
}

static void lay_out_sketch(struct learn *learn, struct rect *column, float tallest) {
    float scale = fminf(1, (column->width - GAP) / SKETCH_WIDTH);
    learn->layout.sketch = take(column, fminf(SKETCH_HEIGHT * scale + GAP, tallest));
}

static float try_height(const struct learn *learn, float width) {
    struct text_style style = text_regular(TEXT_SMALL, COLOR_TEXT);
    return paragraph_height(learn->ui->canvas, learn->run.lesson->try_this, width, style);
}

static void lay_out_try(struct learn *learn, struct rect *column, float least_height) {
    learn->layout.try_this = take(column, fmaxf(try_height(learn, column->width), least_height));
}

static void lay_out_introduction(struct learn *learn, struct rect *column) {
    struct learn_layout *layout = &learn->layout;
    layout->introduction_size = column->width >= LARGE_TEXT_NEEDS_WIDTH ? TEXT_BODY : TEXT_SMALL;
    float height = paragraph_height(learn->ui->canvas, learn->code.introduction,
                                    column->width - 2 * LEARN_PADDING,
                                    text_regular(layout->introduction_size, COLOR_TEXT));
    layout->introduction = take(column, fminf(height + 2 * LEARN_PADDING, column->height));
}

/* ---- On a desktop ---- */

static void lay_out_knobs_and_tools(struct learn *learn, struct rect *column) {
    struct rect inside = rect_inset(*column, LEARN_PADDING);
    struct rect text = inside;
    struct rect tools = rect_cut_right(&text, 2 * TOOL_WIDTH + GAP);
    rect_cut_left(&tools, GAP);
    place(learn, LEARN_REPLAY, LEARN_SPEED, rect_cut_top(&tools, SMALL_TARGET), SMALL_TARGET);
    lay_out_try(learn, &text, SMALL_TARGET);
    rect_cut_top(&inside, text.y - inside.y);
    float bottom = inside.y + knob_panel_lay_out(&learn->knobs, inside, SMALL_TARGET);
    learn->layout.knobs = take(column, bottom + LEARN_PADDING - column->y);
}

static void lay_out_desktop(struct learn *learn, struct rect area) {
    struct learn_layout *layout = &learn->layout;
    area = rect_around(rect_center(area), fminf(area.width - 2 * GAP, WIDEST), area.height);
    lay_out_header(learn, rect_cut_top(&area, HEADER_HEIGHT));
    layout->summary = rect_cut_bottom(&layout->title, TEXT_BODY + 2);

    struct rect left = rect_cut_left(&area, SKETCH_WIDTH + GAP);
    lay_out_sketch(learn, &left, left.height / 2);
    lay_out_knobs_and_tools(learn, &left);
    layout->lanes = left;

    rect_cut_left(&area, GAP);
    lay_out_introduction(learn, &area);
    layout->source = area;
    layout->file_name = rect_cut_top(&area, FILE_NAME_HEIGHT);
    lesson_code_lay_out(learn->ui, &learn->code, rect_inset(area, GAP / 2));
}

/* ---- On a phone, and beside the inspector ---- */

static void lay_out_page(struct learn *learn, struct rect page) {
    if (learn->shows_idea) {
        lay_out_introduction(learn, &page);
        learn->layout.lanes = page.height >= 2 * TARGET_SIZE - GAP ? page : (struct rect){0};
    } else {
        learn->layout.source = page;
        lesson_code_lay_out(learn->ui, &learn->code, rect_inset(page, GAP / 2));
    }
}

static void lay_out_upright(struct learn *learn, struct rect column) {
    lay_out_header(learn, rect_cut_top(&column, TARGET_SIZE + 2 * GAP));
    lay_out_sketch(learn, &column, column.height * SKETCH_SHARE);
    lay_out_try(learn, &column, 0);
    take(&column, knob_panel_lay_out(&learn->knobs, column, TARGET_SIZE));
    place(learn, LEARN_REPLAY, LEARN_TURN_PAGE, take(&column, TARGET_SIZE), TARGET_SIZE);
    lay_out_page(learn, column);
}

static void lay_out_sideways(struct learn *learn, struct rect right) {
    float tools_need = CORNER_BUTTONS_WIDTH + 3 * (TARGET_SIZE + GAP);
    struct rect left = rect_cut_left(&right, fminf(right.width / 2, right.width - tools_need));
    rect_cut_top(&left, GAP);
    float room = left.height - knob_panel_lay_out(&learn->knobs, left, TARGET_SIZE) - 2 * GAP;
    float room_above_try = room - try_height(learn, left.width) - GAP;
    bool try_fits_left = room_above_try >= LEAST_SKETCH_HEIGHT;
    lay_out_sketch(learn, &left, try_fits_left ? room_above_try : room);
    if (try_fits_left) {
        lay_out_try(learn, &left, 0);
    }
    knob_panel_lay_out(&learn->knobs, left, TARGET_SIZE);

    rect_cut_left(&right, GAP);
    struct rect tools = rect_cut_bottom(&right, HINT_BAR_HEIGHT + GAP / 2);
    rect_cut_right(&tools, CORNER_BUTTONS_WIDTH);
    place(learn, LEARN_REPLAY, LEARN_TURN_PAGE, tools, TARGET_SIZE);
    lay_out_header(learn, rect_cut_top(&right, TARGET_SIZE + 2 * GAP));
    if (!try_fits_left) {
        lay_out_try(learn, &right, 0);
    }
    lay_out_page(learn, right);
}

/* ---- The contents: as few columns as there is height for, but two at least ---- */

void learn_lay_out_contents(void *screen) {
    struct learn *learn = screen;
    struct rect grid = learn->contents.body;
    int rows = (int)clamp(grid.height / CONTENTS_PITCH, 1, ceilf((float)learn->lesson_count / 2));
    float pitch = (grid.width + GAP / 2) / ceilf((float)learn->lesson_count / (float)rows);
    for (int i = 0; i < learn->lesson_count; i++) {
        int column = i / rows;
        struct rect cell = {grid.x, grid.y, pitch - GAP / 2, grid.height / (float)rows - GAP / 2};
        struct button *button = &learn->contents.menu.buttons[i];
        button->rect =
            rect_moved(cell, pitch * (float)column, (cell.height + GAP / 2) * (float)(i % rows));
        button->primary = i + 1 == learn->number;
    }
}

void learn_lay_out(struct learn *learn) {
    struct rect area = learn->ui->area;
    area = rect_around(rect_center(area), area.width - 2 * GAP, area.height);
    learn->layout = (struct learn_layout){0};
    learn->menu.buttons[LEARN_TURN_PAGE].label = learn->shows_idea ? "Code" : "Idea";
    learn->menu.buttons[LEARN_TURN_PAGE].hidden = !ui_is_narrow(learn->ui);
    learn->contents.size =
        (struct point){ui_is_short(learn->ui) ? WIDEST : CONTENTS_WIDTH, CONTENTS_HEIGHT};
    modal_lay_out(&learn->contents, modal_room(learn->ui));
    if (ui_is_short(learn->ui) && area.width > area.height) {
        lay_out_sideways(learn, area);
        return;
    }
    rect_cut_bottom(&area, HINT_BAR_HEIGHT + GAP / 2);
    if (ui_is_narrow(learn->ui)) {
        lay_out_upright(learn, area);
    } else {
        lay_out_desktop(learn, area);
    }
}
