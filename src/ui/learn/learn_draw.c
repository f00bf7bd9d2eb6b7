/* How the Learn screen looks. */
#include "ui/learn/screen.h"

#include "platform/window.h"

#include <math.h>
#include <stdio.h>

#define RISE 24.0f
#define FRAME_SECONDS (1.0 / 60)
#define NEWEST_SAMPLE_WEIGHT 0.1

/* Centres a few lines of text on the height of `area`. */
static void draw_wrapped(const struct ui *ui, const char *text, struct rect area,
                         struct text_style style) {
    float height =
        fminf(paragraph_height(ui->canvas, text, area.width, style), 2 * text_line_height(style));
    draw_paragraph(ui->canvas, text, rect_around(rect_center(area), area.width, height + 1), style);
}

static void draw_buttons(const struct learn *learn) {
    for (const struct button *button = learn->menu.buttons;
         button < learn->menu.buttons + LEARN_CHOICES; button++) {
        struct text_style style =
            text_bold(TEXT_SMALL, button->primary ? COLOR_GROUND : COLOR_TEXT);
        if (!button->label) {
            button_draw(learn->ui, button);
        } else if (!button->hidden) {
            struct point middle = rect_center(button_draw_body(learn->ui, button));
            draw_text(learn->ui->canvas, button->label, middle, text_centered(style));
        }
    }
}

static void draw_heading(const struct learn *learn) {
    const struct ui *ui = learn->ui;
    const struct lesson *lesson = learn->run.lesson;
    const struct learn_layout *layout = &learn->layout;
    if (layout->summary.width > 0) {
        draw_text_in(ui->canvas, lesson->title, layout->title, text_bold(TEXT_TITLE, COLOR_TEXT));
        draw_text_in(ui->canvas, lesson->summary, layout->summary,
                     text_regular(TEXT_BODY, COLOR_MUTED));
    } else {
        draw_wrapped(ui, lesson->title, layout->title, text_bold(TEXT_BODY, COLOR_TEXT));
    }
}

static void draw_source(const struct learn *learn) {
    const struct ui *ui = learn->ui;
    draw_rect(ui->canvas, learn->layout.source, RADIUS_PANEL, COLOR_WELL);
    draw_outline(ui->canvas, learn->layout.source, RADIUS_PANEL, 1, color_faded(COLOR_EDGE, 0.6f));
    lesson_code_draw(ui, &learn->code);
    if (learn->layout.file_name.width > 0) {
        struct rect row = rect_moved(rect_inset(learn->layout.file_name, LEARN_PADDING), 0, 2);
        char path[96];
        snprintf(path, sizeof path, "src/%s", learn->code.source->path);
        draw_text_in(ui->canvas, path, row, text_bold(TEXT_SMALL, COLOR_MUTED));
        const char *note =
            learn->code.is_following ? "Lit lines are running" : "Replay scrolls back";
        draw_text_in(ui->canvas, note, row, text_right(text_regular(TEXT_SMALL, COLOR_FAINT)));
    }
}

static void draw_panels(struct learn *learn) {
    const struct ui *ui = learn->ui;
    const struct learn_layout *layout = &learn->layout;
    ui_draw_panel(ui, layout->sketch);
    draw_push(ui->canvas, 0, 0, learn->sketch_shown);
    learn_draw_scene(ui, rect_inset(layout->sketch, GAP / 2), &learn->run);
    draw_pop(ui->canvas);

    if (layout->knobs.width > 0) {
        ui_draw_panel(ui, layout->knobs);
    }
    draw_paragraph(ui->canvas, learn->run.lesson->try_this, layout->try_this,
                   text_regular(TEXT_SMALL, COLOR_GOLD));
    knob_panel_draw(ui, &learn->knobs);
    if (layout->introduction.width > 0) {
        ui_draw_panel(ui, layout->introduction);
        draw_paragraph(ui->canvas, learn->code.introduction,
                       rect_inset(layout->introduction, LEARN_PADDING),
                       text_regular(layout->introduction_size, COLOR_TEXT));
    }
    if (layout->lanes.width > 0) {
        ui_draw_panel(ui, layout->lanes);
        lanes_draw(ui, &learn->lanes, rect_inset(layout->lanes, LEARN_PADDING));
    }
    if (layout->source.width > 0) {
        draw_source(learn);
    }
}

void learn_draw_contents(const void *screen) {
    const struct learn *learn = screen;
    const struct ui *ui = learn->ui;
    for (int i = 0; i < learn->lesson_count; i++) {
        const struct button *button = &learn->contents.menu.buttons[i];
        struct color ink = button->primary ? COLOR_GROUND : COLOR_TEXT;
        struct rect face = rect_inset(button_draw_body(ui, button), GAP / 2);
        char number[16];
        snprintf(number, sizeof number, "%d", i + 1);
        draw_text_in(ui->canvas, number, rect_cut_left(&face, 3.5f * GAP),
                     text_centered(text_bold(TEXT_SMALL, ink)));
        draw_wrapped(ui, button->label, face, text_regular(TEXT_SMALL, ink));
    }
}

/* The whole screen is timed, since in a large window the scene is the lesser part of the drawing.
 * Drawing is queued, so it has to be flushed before the stopwatch is read. */
static void draw_cost(struct learn *learn, double started) {
    struct canvas *canvas = learn->ui->canvas;
    canvas_flush(canvas);
    double sample = stopwatch_seconds() - started;
    learn->draw_seconds +=
        (sample - learn->draw_seconds) * (learn->draw_seconds > 0 ? NEWEST_SAMPLE_WEIGHT : 1);

    double draw = learn->draw_seconds;
    double update = inspector_update_seconds(learn->inspector);
    struct rect area = rect_inset(learn->layout.sketch, GAP);
    char text[96];
    snprintf(text, sizeof text, "update %5.2f ms  draw %5.2f ms", update * 1000, draw * 1000);
    draw_text_in(canvas, text, rect_cut_top(&area, 3 * GAP),
                 (struct text_style){FONT_MONO, TEXT_TINY, COLOR_TEXT, ALIGN_RIGHT});

    bool fits = update + draw < FRAME_SECONDS;
    snprintf(text, sizeof text, "%s 1/60 s. %s costs more.", fits ? "Within" : "Over",
             draw > update ? "Drawing" : "The library");
    draw_text_in(canvas, text, rect_cut_bottom(&area, 2 * GAP),
                 text_centered(text_bold(TEXT_SMALL, fits ? COLOR_GOOD : COLOR_GOLD)));
}

void learn_draw(struct learn *learn) {
    const struct ui *ui = learn->ui;
    if (learn->shown == 0 || !learn->run.scene) {
        return;
    }
    double started = stopwatch_seconds();
    learn_lay_out(learn); /* the window can be resized while the inspector has the world paused */
    draw_push(ui->canvas, 0, 0, learn->shown);
    draw_wash(ui->canvas, ui->area, COLOR_GROUND);
    XRAY(ui, ui->area, "Learn", learn);
    draw_pop(ui->canvas);

    draw_push(ui->canvas, 0, ui_motion(ui, RISE * (1 - learn->panels_shown)), learn->panels_shown);
    draw_heading(learn);
    draw_panels(learn);
    draw_buttons(learn);
    if (learn->run.lesson->shows_cost) {
        draw_cost(learn, started);
    }
    draw_pop(ui->canvas);
    modal_draw(&learn->contents);
}
