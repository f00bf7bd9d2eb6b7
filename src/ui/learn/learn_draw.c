/* Where the parts of the Learn screen go, and how they look. */
#include "ui/learn/screen.h"

#include "platform/window.h"
#include "ui/learn/stage.h"

#include <math.h>
#include <stdio.h>

#define WIDEST 1380.0f
#define SIDE_MARGIN 20.0f
#define HEADER_HEIGHT 76.0f
#define SOURCE_HEADING_HEIGHT 36.0f
#define INTRODUCTION_HEIGHT 90.0f /* three lines */
#define CONTROL_HEIGHT 40.0f
#define TAB_SIZE 34.0f
#define PADDING 12.0f
#define FRAME_SECONDS (1.0 / 60)
#define NEWEST_SAMPLE_WEIGHT 0.1

static void lay_out_controls(struct learn *learn, struct rect row) {
    int count = 0;
    for (int i = 0; i < BUTTON_BACK; i++) {
        count += learn->buttons[i].label != NULL;
    }
    float width = (row.width + GAP) / (float)count - GAP;
    for (int i = 0; i < BUTTON_BACK; i++) {
        if (learn->buttons[i].label) {
            learn->buttons[i].rect = rect_cut_left(&row, width);
            rect_cut_left(&row, GAP);
        }
    }
}

static void lay_out_header(struct learn *learn, struct rect header) {
    struct rect back = rect_cut_left(&header, CONTROL_HEIGHT);
    learn->buttons[BUTTON_BACK].rect = rect_around(rect_center(back), back.width, back.width);
    for (int i = learn->course.count - 1; i >= 0; i--) {
        struct point middle = rect_center(rect_cut_right(&header, TAB_SIZE));
        learn->tabs[i].rect = rect_around(middle, TAB_SIZE, TAB_SIZE + 2);
        learn->tabs[i].primary = i == learn->chapter;
        rect_cut_right(&header, GAP / 2);
    }
    learn->layout.heading = rect_inset(header, PADDING + 2);
}

void learn_lay_out(struct learn *learn) {
    struct learn_layout *layout = &learn->layout;
    struct rect area = canvas_bounds(learn->ui->canvas);
    rect_cut_bottom(&area, HINT_BAR_HEIGHT + GAP / 2);
    area = rect_around(rect_center(area), fminf(area.width - 2 * SIDE_MARGIN, WIDEST), area.height);
    lay_out_header(learn, rect_cut_top(&area, HEADER_HEIGHT));

    layout->source = rect_cut_right(&area, area.width - (STAGE_WIDTH + GAP) - PADDING);
    layout->code = rect_inset(layout->source, GAP / 2);
    layout->introduction = rect_inset(rect_cut_top(&layout->code, INTRODUCTION_HEIGHT), PADDING);
    layout->source_heading = rect_cut_top(&layout->code, SOURCE_HEADING_HEIGHT);
    rect_cut_bottom(&layout->code, GAP);
    rect_cut_right(&area, PADDING);

    layout->stage = rect_cut_top(&area, STAGE_HEIGHT + GAP);
    rect_cut_top(&area, PADDING);
    lay_out_controls(learn, rect_cut_top(&area, CONTROL_HEIGHT));
    rect_cut_top(&area, PADDING);
    layout->lanes = rect_inset(area, PADDING + 2);
    rect_cut_bottom(&layout->lanes, 2 * PADDING); /* for the key to the cards */
    learn->listing.scroll.view = layout->code;
    learn->lanes.area = layout->lanes;
}

static void draw_labelled(const struct ui *ui, const struct button *button, const char *label) {
    struct text_style style = text_bold(TEXT_SMALL, button->primary ? COLOR_GROUND : COLOR_TEXT);
    draw_text_in(ui->canvas, label, button_draw_body(ui, button), text_centered(style));
}

static void draw_header(const struct learn *learn) {
    const struct ui *ui = learn->ui;
    const struct lesson *lesson = learn_lesson(learn);
    struct rect heading = learn->layout.heading;
    char text[128];
    snprintf(text, sizeof text, "%d  %s", learn_lesson_number(learn), lesson->title);
    draw_text_in(ui->canvas, text, rect_cut_top(&heading, TEXT_TITLE + 2),
                 text_bold(TEXT_TITLE, COLOR_TEXT));
    draw_text_in(ui->canvas, lesson->summary, rect_moved(heading, 0, 2),
                 text_regular(TEXT_BODY, COLOR_MUTED));
    button_draw(ui, &learn->buttons[BUTTON_BACK]);
    for (int i = 0; i < learn->course.count; i++) {
        snprintf(text, sizeof text, "%d", i + 1);
        draw_labelled(ui, &learn->tabs[i], text);
    }
}

static const char *verdict(bool fits, bool drawing_costs_more) {
    if (fits) {
        return drawing_costs_more ? "Both fit in 1/60 s. Drawing costs more than the library."
                                  : "Both fit in 1/60 s. The library costs more than drawing.";
    }
    return drawing_costs_more ? "Drawing is the limit, not the library."
                              : "The library's update is the limit.";
}

static void draw_cost(const struct learn *learn) {
    struct canvas *canvas = learn->ui->canvas;
    double update = inspector_update_seconds(learn->inspector);
    double draw = learn->draw_seconds;
    struct rect area = rect_inset(learn->layout.stage, PADDING);
    char text[96];
    snprintf(text, sizeof text, "update %5.2f ms  draw %5.2f ms", update * 1000, draw * 1000);
    draw_text_in(canvas, text, rect_cut_top(&area, 2 * PADDING),
                 (struct text_style){FONT_MONO, TEXT_SMALL, COLOR_TEXT, ALIGN_RIGHT});

    bool fits = update + draw < FRAME_SECONDS;
    draw_text_in(canvas, verdict(fits, draw > update), rect_cut_bottom(&area, 2 * GAP),
                 text_centered(text_bold(TEXT_SMALL, fits ? COLOR_GOOD : COLOR_GOLD)));
}

static void draw_scene(const struct learn *learn) {
    struct canvas *canvas = learn->ui->canvas;
    draw_push(canvas, 0, 0, learn->stage_shown);
    stage_show(canvas, learn->layout.stage, learn_lesson(learn), learn->scene);
    draw_pop(canvas);
}

static void draw_lanes(const struct learn *learn) {
    const struct ui *ui = learn->ui;
    struct rect panel = learn->layout.lanes;
    panel.height += 2 * PADDING;
    ui_draw_panel(ui, rect_inset(panel, -PADDING - 2));
    lanes_draw(ui, &learn->lanes);
    const char *key = learn->lanes.row_count > 0
                          ? "A bar blocks its lane. Dashes do not. Grey cards are held."
                          : "The list is empty, so it has completed.";
    draw_text_in(ui->canvas, key, rect_cut_bottom(&panel, 2 * GAP),
                 text_regular(TEXT_SMALL, COLOR_FAINT));
}

/* The listing scrolls away from the file's opening words, so they are kept in view above it. */
static void draw_introduction(const struct learn *learn) {
    struct canvas *canvas = learn->ui->canvas;
    const char *text = learn->listing.introduction;
    struct text_style style = text_regular(TEXT_BODY, COLOR_TEXT);
    struct rect area = learn->layout.introduction;
    draw_rect(canvas, rect_inset(area, -PADDING), RADIUS_PANEL - GAP / 2, COLOR_PANEL);
    rect_cut_top(&area,
                 fmaxf(0, area.height - paragraph_height(canvas, text, area.width, style)) / 2);
    draw_paragraph(canvas, text, area, style);
}

static void draw_source(const struct learn *learn) {
    const struct ui *ui = learn->ui;
    struct rect heading = rect_inset(learn->layout.source_heading, GAP);
    rect_cut_left(&heading, GAP / 2);
    char path[96];
    snprintf(path, sizeof path, "src/lessons/%s", learn->listing.chapter->file);
    draw_rect(ui->canvas, learn->layout.source, RADIUS_PANEL, COLOR_WELL);
    draw_outline(ui->canvas, learn->layout.source, RADIUS_PANEL, 1, color_faded(COLOR_EDGE, 0.6f));
    draw_introduction(learn);
    draw_text_in(ui->canvas, path, heading, text_bold(TEXT_SMALL, COLOR_MUTED));
    const char *note = learn->listing.is_following ? "Lit lines built the actions now running"
                                                   : "Replay to follow the lit lines again";
    draw_text_in(ui->canvas, note, heading, text_right(text_regular(TEXT_SMALL, COLOR_FAINT)));
    listing_draw(ui, &learn->listing);
}

static void draw_screen(const struct learn *learn) {
    const struct ui *ui = learn->ui;
    draw_push(ui->canvas, 0, 0, learn->shown);
    draw_rect(ui->canvas, canvas_bounds(ui->canvas), 0, COLOR_GROUND);
    draw_header(learn);
    ui_draw_panel(ui, learn->layout.stage);
    draw_scene(learn);
    for (int i = 0; i < BUTTON_BACK; i++) {
        if (learn->buttons[i].label) {
            draw_labelled(ui, &learn->buttons[i], learn->buttons[i].label);
        }
    }
    draw_lanes(learn);
    draw_source(learn);
    draw_pop(ui->canvas);
}

/* The whole screen is timed, since in a large window the scene is the lesser part of the drawing.
 * Drawing is queued, so it has to be flushed before the stopwatch is read. */
static void draw_screen_timed(struct learn *learn) {
    double started = stopwatch_seconds();
    draw_screen(learn);
    canvas_flush(learn->ui->canvas);
    double sample = stopwatch_seconds() - started;
    learn->draw_seconds = learn->draw_seconds > 0 ? learn->draw_seconds : sample;
    learn->draw_seconds += (sample - learn->draw_seconds) * NEWEST_SAMPLE_WEIGHT;

    draw_push(learn->ui->canvas, 0, 0, learn->shown);
    draw_cost(learn);
    draw_pop(learn->ui->canvas);
}

void learn_draw(struct learn *learn) {
    if (learn->shown == 0 || !learn->scene) {
        return;
    }
    learn_lay_out(learn); /* the window can be resized while the inspector has the world paused */
    if (learn_lesson(learn)->shows_cost) {
        draw_screen_timed(learn);
    } else {
        draw_screen(learn);
    }
}
