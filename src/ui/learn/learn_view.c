/* Where the parts of the Learn screen go, and how they look. A desktop shows them all at once. On a
 * phone, upright or on its side, the code shares its place with the idea and the lanes. */
#include "ui/learn/screen.h"

#include "platform/window.h"

#include <math.h>

#define WIDEST 1440.0f
#define PADDING 12.0f
#define FILE_NAME_HEIGHT 28.0f
#define TOOL_WIDTH 96.0f
#define SKETCH_SHARE 0.3f /* of an upright phone's height, at most */
#define CONTENTS_WIDTH 560.0f
#define CONTENTS_HEIGHT 540.0f
#define RISE 24.0f
#define FRAME_SECONDS (1.0 / 60)

/* ---- Laying out. What is given a `*column` takes from its top, and leaves a gap. ---- */

static struct rect take(struct rect *column, float height) {
    struct rect part = rect_cut_top(column, height);
    rect_cut_top(column, GAP);
    return part;
}

/* Spreads the buttons from `first` to `last` across a strip. */
static void place(struct learn *learn, int first, int last, struct rect strip) {
    int count = last + 1 - first;
    strip = rect_around(rect_center(strip), strip.width, TARGET_SIZE);
    buttons_arrange(&learn->menu.buttons[first], count, count, strip);
}

static void lay_out_header(struct learn *learn, struct rect *column) {
    struct rect header = rect_cut_top(column, TARGET_SIZE + 2 * GAP);
    place(learn, LEARN_LEAVE, LEARN_LEAVE, rect_cut_left(&header, TARGET_SIZE));
    place(learn, LEARN_PREVIOUS, LEARN_NEXT, rect_cut_right(&header, 3 * TARGET_SIZE + GAP));
    learn->layout.title = rect_inset(header, GAP);
}

/* The sketch gives way to the "Try" and the knobs under it. */
static void lay_out_play(struct learn *learn, struct rect *column, float tallest_sketch) {
    float try_height = paragraph_height(learn->ui->canvas, learn->code.try_this, column->width,
                                        text_regular(TEXT_SMALL, COLOR_GOLD));
    float room = column->height - try_height - knobs_lay_out(&learn->knobs, *column) - 3 * GAP;
    float wanted = SKETCH_HEIGHT * (column->width - GAP) / SKETCH_WIDTH + GAP;
    learn->layout.sketch = take(column, clamp(wanted, 0, fminf(room, tallest_sketch)));
    learn->layout.try_this = take(column, try_height);
    take(column, knobs_lay_out(&learn->knobs, *column));
}

static struct text_style idea_style(const struct ui *ui) {
    return text_regular(ui_is_narrow(ui) ? TEXT_SMALL : TEXT_BODY, COLOR_TEXT);
}

static void lay_out_idea(struct learn *learn, struct rect *column) {
    float height = paragraph_height(learn->ui->canvas, learn->code.idea,
                                    column->width - 2 * PADDING, idea_style(learn->ui));
    learn->layout.idea = take(column, fminf(height + 2 * PADDING, column->height));
}

static void lay_out_desktop(struct learn *learn, struct rect area) {
    lay_out_header(learn, &area);
    place(learn, LEARN_REPLAY, LEARN_SPEED, rect_cut_right(&learn->layout.title, 2 * TOOL_WIDTH));

    struct rect left = rect_cut_left(&area, SKETCH_WIDTH + GAP);
    lay_out_play(learn, &left, left.height / 2);
    learn->layout.lanes = left;

    rect_cut_left(&area, GAP);
    lay_out_idea(learn, &area);
    learn->layout.source = area;
    rect_cut_top(&area, FILE_NAME_HEIGHT);
    lesson_code_update(learn->ui, &learn->code, rect_inset(area, GAP / 2));
}

static void lay_out_page(struct learn *learn, struct rect page) {
    if (learn->shows_idea) {
        lay_out_idea(learn, &page);
        learn->layout.lanes = page.height >= 2 * TARGET_SIZE - GAP ? page : (struct rect){0};
    } else {
        learn->layout.source = page;
        lesson_code_update(learn->ui, &learn->code, rect_inset(page, GAP / 2));
    }
}

static void lay_out_upright(struct learn *learn, struct rect column) {
    lay_out_header(learn, &column);
    lay_out_play(learn, &column, fminf(column.height * SKETCH_SHARE, SKETCH_HEIGHT + GAP));
    place(learn, LEARN_REPLAY, LEARN_TURN_PAGE, take(&column, TARGET_SIZE));
    lay_out_page(learn, column);
}

/* The tools stand in the hint bar. */
static void lay_out_sideways(struct learn *learn, struct rect right) {
    float tools_need = CORNER_BUTTONS_WIDTH + 3 * (TARGET_SIZE + GAP);
    struct rect left = rect_cut_left(&right, fminf(right.width / 2, right.width - tools_need));
    rect_cut_top(&left, GAP);
    lay_out_play(learn, &left, SKETCH_HEIGHT + GAP);

    rect_cut_left(&right, GAP);
    struct rect tools = rect_cut_bottom(&right, HINT_BAR_HEIGHT + GAP / 2);
    rect_cut_right(&tools, CORNER_BUTTONS_WIDTH);
    place(learn, LEARN_REPLAY, LEARN_TURN_PAGE, tools);
    lay_out_header(learn, &right);
    lay_out_page(learn, right);
}

void learn_lay_out(struct learn *learn) {
    const struct ui *ui = learn->ui;
    if (learn->shown == 0) {
        return;
    }
    float width = fminf(ui->area.width - 2 * GAP, WIDEST);
    struct rect area = rect_around(rect_center(ui->area), width, ui->area.height);
    learn->layout = (struct learn_layout){0};
    learn->menu.buttons[LEARN_TURN_PAGE].label = learn->shows_idea ? "Code" : "Idea";
    learn->menu.buttons[LEARN_TURN_PAGE].hidden = !ui_is_narrow(ui);
    learn->contents.size =
        (struct point){ui_is_short(ui) ? WIDEST : CONTENTS_WIDTH, CONTENTS_HEIGHT};
    modal_lay_out(&learn->contents, modal_room(ui));
    if (ui_is_short(ui) && area.width > area.height) {
        lay_out_sideways(learn, area);
        return;
    }
    rect_cut_bottom(&area, HINT_BAR_HEIGHT + GAP / 2);
    if (ui_is_narrow(ui)) {
        lay_out_upright(learn, area);
    } else {
        lay_out_desktop(learn, area);
    }
}

/* As few columns as there is height for, but two at least. */
void learn_lay_out_contents(void *contents) {
    struct modal *modal = contents;
    float rows = fmaxf(1, floorf(modal->body.height / (TARGET_SIZE + GAP / 2)));
    int columns = (int)fmaxf(2, ceilf((float)modal->menu.count / rows));
    buttons_arrange(modal->menu.buttons, modal->menu.count, columns, modal->body);
}

/* ---- Drawing ---- */

/* Centres a line or two on the height of `area`. */
static void draw_wrapped(const struct ui *ui, const char *text, struct rect area,
                         struct text_style style) {
    float height =
        fminf(paragraph_height(ui->canvas, text, area.width, style), 2 * text_line_height(style));
    draw_paragraph(ui->canvas, text, rect_around(rect_center(area), area.width, height + 1), style);
}

void learn_draw_contents(const void *contents) {
    const struct modal *modal = contents;
    for (int i = 0; i < modal->menu.count; i++) {
        const struct button *button = &modal->menu.buttons[i];
        struct color ink = button->primary ? COLOR_GROUND : COLOR_TEXT;
        struct rect face = rect_inset(button_draw_body(modal->ui, button), GAP);
        draw_wrapped(modal->ui, button->label, face, text_regular(TEXT_SMALL, ink));
    }
}

static void draw_source(const struct ui *ui, const struct lesson_code *code, struct rect area) {
    draw_rect(ui->canvas, area, RADIUS_PANEL, COLOR_WELL);
    draw_outline(ui->canvas, area, RADIUS_PANEL, 1, color_faded(COLOR_EDGE, 0.6f));
    lesson_code_draw(ui, code);
    if (!ui_is_narrow(ui)) {
        struct rect row = rect_inset(rect_cut_top(&area, FILE_NAME_HEIGHT + GAP / 2), PADDING);
        bool has_strayed = code->panes[0].has_strayed || code->panes[1].has_strayed;
        draw_text_in(ui->canvas, phrase_of("src/%s", code->source->path).text, row,
                     text_bold(TEXT_SMALL, COLOR_MUTED));
        draw_text_in(ui->canvas, has_strayed ? "Replay scrolls back" : "Lit lines are running", row,
                     text_right(text_regular(TEXT_SMALL, COLOR_FAINT)));
    }
}

static void draw_panels(struct learn *learn) {
    const struct ui *ui = learn->ui;
    const struct learn_layout *layout = &learn->layout;
    ui_draw_panel(ui, layout->sketch);
    draw_push(ui->canvas, 0, 0, learn->sketch_shown);
    learn_draw_scene(ui, rect_inset(layout->sketch, GAP / 2), &learn->run);
    draw_pop(ui->canvas);

    draw_paragraph(ui->canvas, learn->code.try_this, layout->try_this,
                   text_regular(TEXT_SMALL, COLOR_GOLD));
    knobs_draw(ui, &learn->knobs);
    if (layout->idea.width > 0) {
        ui_draw_panel(ui, layout->idea);
        draw_paragraph(ui->canvas, learn->code.idea, rect_inset(layout->idea, PADDING),
                       idea_style(ui));
    }
    if (layout->lanes.width > 0) {
        ui_draw_panel(ui, layout->lanes);
        learn_draw_lanes(learn, rect_inset(layout->lanes, PADDING));
    }
    if (layout->source.width > 0) {
        draw_source(ui, &learn->code, layout->source);
    }
}

/* The whole screen is timed, since in a large window the scene is the lesser part of the drawing.
 * Drawing is queued, so it has to be flushed before the stopwatch is read. */
static void draw_cost(const struct ui *ui, struct rect area, double started) {
    canvas_flush(ui->canvas);
    float sample = (float)(stopwatch_seconds() - started);
    double draw = act_smooth(ui->effects, (uintptr_t)ui->canvas, sample, 1); /* so as to be read */
    double update = ui->inspector->update_seconds;
    struct phrase times = phrase_of("update %5.2f ms  draw %5.2f ms", update * 1000, draw * 1000);
    draw_text_in(ui->canvas, times.text, rect_cut_top(&area, 3 * GAP),
                 (struct text_style){FONT_MONO, TEXT_TINY, COLOR_TEXT, ALIGN_RIGHT});

    bool fits = update + draw < FRAME_SECONDS;
    struct phrase verdict = phrase_of("%s 1/60 s. %s costs more.", fits ? "Within" : "Over",
                                      draw > update ? "Drawing" : "The library");
    draw_text_in(ui->canvas, verdict.text, rect_cut_bottom(&area, 2 * GAP),
                 text_centered(text_bold(TEXT_SMALL, fits ? COLOR_GOOD : COLOR_GOLD)));
}

void learn_draw(struct learn *learn) {
    const struct ui *ui = learn->ui;
    if (learn->shown == 0) {
        return;
    }
    double started = stopwatch_seconds();
    draw_push(ui->canvas, 0, 0, learn->shown);
    draw_wash(ui->canvas, ui->area, COLOR_GROUND);
    XRAY(ui, ui->area, "Learn", learn);
    draw_pop(ui->canvas);

    draw_push(ui->canvas, 0, ui_motion(ui, RISE * (1 - learn->panels_shown)), learn->panels_shown);
    draw_wrapped(ui, lesson_title(learn->run.lesson), learn->layout.title,
                 text_bold(ui_is_narrow(ui) ? TEXT_BODY : TEXT_TITLE, COLOR_TEXT));
    draw_panels(learn);
    menu_draw(ui, &learn->menu);
    if (learn->run.lesson->shows_cost) {
        draw_cost(ui, rect_inset(learn->layout.sketch, GAP), started);
    }
    draw_pop(ui->canvas);
    modal_draw(&learn->contents);
}
